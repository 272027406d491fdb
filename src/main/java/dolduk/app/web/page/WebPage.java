package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dolduk.diagnostic.text.Catalogue;
import dolduk.diagnostic.text.Resources;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a page as one self-contained HTML file. Each page has a folder in {@code src/main/js}. The build copies that folder's
 * markup to the resources under {@code /dolduk/web}, and bundles its scripts and styles into {@code bundle} beside the markup.
 */
public final class WebPage {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    /** The bundler ends each file with a link to its source map, which a page does not carry. */
    private static final Pattern SOURCE_MAP_LINK = Pattern.compile("(?m)^/[/*]# sourceMappingURL=.*");

    private WebPage() {}

    /**
     * Returns the page with this name, carrying the data as JSON. The page's content security policy allows only its own style
     * and script.
     */
    static String of(String name, Object data) {
        return of(name, data, "");
    }

    /**
     * Returns a page that needs a wider content security policy.
     *
     * @param extraPolicy the text to append to the policy, which otherwise ends with the sources of {@code script-src}
     */
    public static String of(String name, Object data, String extraPolicy) {
        String style = bundled(name + "/bundle/index.css");
        String script = bundled(name + "/bundle/index.js");
        String policy = "default-src 'none'; style-src " + digest(style) + "; script-src " + digest(script);
        // Gson escapes < > and &, so no text can close the element that holds the JSON.
        Gson gson = new Gson();
        Map<String, String> slots = Map.ofEntries(
                Map.entry("policy", (policy + " " + extraPolicy).strip()),
                Map.entry("style", style),
                Map.entry("body", text(name + "/" + name + ".html")),
                Map.entry("korean", gson.toJson(Catalogue.forScripts())),
                Map.entry("phrases", gson.toJson(Catalogue.forPrograms())),
                Map.entry("data", gson.toJson(data)),
                Map.entry("script", script));
        return SLOT.matcher(text("shared/document.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")));
    }

    /**
     * Reads a resource, whose path starts from {@code /dolduk/web} unless it begins with a slash. Line endings become \n, as
     * they do in a browser before it checks a digest.
     */
    public static String text(String path) {
        return Resources.text(WebPage.class, path.startsWith("/") ? path : "/dolduk/web/" + path)
                .replace("\r\n", "\n");
    }

    private static String bundled(String path) {
        return SOURCE_MAP_LINK.matcher(text(path)).replaceAll("");
    }

    private static String digest(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
