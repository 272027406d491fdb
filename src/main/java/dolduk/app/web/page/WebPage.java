package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dolduk.diagnostic.text.Resources;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes one file, which needs nothing else, of the markup, styles and scripts in this package's resource folder. */
public final class WebPage {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\{[^}]*}) from \"\\./([\\w-]+\\.js)\";");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:class|const|function) (\\w+))");

    private WebPage() {}

    /**
     * Puts the markup of a body into {@code document.html}, with the styles, the script and the data as JSON. Its content
     * security policy allows that style and that script alone.
     */
    public static String of(String markup, List<String> styles, String module, Object data) {
        return ofScript(markup, styles, script(module), "", data);
    }

    /**
     * The same with a script that is already linked.
     *
     * @param allowed what the policy goes on with, after the script's digest
     */
    public static String ofScript(String markup, List<String> styles, String script, String allowed, Object data) {
        String style = styles.stream().map(WebPage::text).collect(Collectors.joining("\n"));
        String policy = "default-src 'none'; style-src " + digest(style) + "; script-src " + digest(script)
                + (allowed.isEmpty() ? "" : " " + allowed);
        // Gson writes < > & as escapes, so no text can close the element that holds it.
        Map<String, String> slots = Map.of(
                "body",
                text(markup),
                "policy",
                policy,
                "style",
                style,
                "script",
                script,
                "data",
                new Gson().toJson(data));
        return SLOT.matcher(text("document.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")));
    }

    private static String digest(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    /** A resource. A browser reads every line ending as \n before it checks a digest, so a CRLF checkout must not matter. */
    public static String text(String name) {
        return Resources.text(WebPage.class, name.startsWith("/") ? name : "/dolduk/page/" + name)
                .replace("\r\n", "\n");
    }

    /**
     * A module and all that it imports as one script, so that the build needs no Node.js. The modules may use only
     * {@code import { a, b } from "./file.js"} and {@code export} before a declaration, and must form no circle.
     */
    @SuppressWarnings("Untranslated") // It is JavaScript.
    private static String script(String module) {
        Map<String, String> linked = new LinkedHashMap<>();
        link(module, linked);
        return "const modules = {};\n" + String.join("", linked.values());
    }

    private static void link(String module, Map<String, String> linked) {
        if (linked.containsKey(module)) {
            return;
        }
        String text = text(module);
        IMPORT.matcher(text).results().forEach(imported -> link(imported.group(2), linked));
        String exported =
                EXPORT.matcher(text).results().map(export -> export.group(2)).collect(Collectors.joining(", "));
        String body = EXPORT.matcher(IMPORT.matcher(text).replaceAll("const $1 = modules[\"$2\"];"))
                .replaceAll("$1");
        linked.put(module, "modules[\"" + module + "\"] = (() => {\n" + body + "return { " + exported + " };\n})();\n");
    }
}
