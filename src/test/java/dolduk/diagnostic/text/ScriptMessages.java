package dolduk.diagnostic.text;

import com.google.gson.JsonParser;
import dolduk.diagnostic.text.SourceMessages.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the messages in the web pages' scripts and markup, and any English in the scripts that is not a message. */
final class ScriptMessages {
    private static final String STRING = "(\"(?:[^\"\\\\\n]|\\\\.)*+\")";
    private static final Pattern COMMENT = Pattern.compile("(?ms)/\\*.*?\\*/|^\\s*//[^\n]*");
    private static final Pattern CALL =
            Pattern.compile("\\b(?:(tr|trc)\\(|(trn)\\([^\",]+,)\\s*" + STRING + "(?:,\\s*" + STRING + ")?");

    /** This matches a call whose English is no literal, or a quoted sentence. Lists of CSS classes have no capital. */
    private static final Pattern STRAY = Pattern.compile("\\btr[cn]?\\(.*|(?<!Error\\()[\"`][A-Z][a-z]* [a-z].*");

    private static final Pattern UNTRANSLATED =
            Pattern.compile("<noscript>.*?</noscript>|<[^>]* translate=\"no\">[^<]*");
    private static final Pattern TAG_AND_TEXT = Pattern.compile("(<[^>]*>)([^<]*)");
    private static final Pattern LABEL = Pattern.compile(" (?:title|aria-label)=\"([^\"]*)\"");
    private static final Pattern CONTEXT = Pattern.compile(" data-context=\"([^\"]*)\"");

    final List<Message> messages = new ArrayList<>();

    /** Each entry is a file and the offending text in it. */
    final List<String> strays = new ArrayList<>();

    private ScriptMessages() {}

    static ScriptMessages read() throws IOException {
        ScriptMessages found = new ScriptMessages();
        try (Stream<Path> files = Files.walk(Path.of("src/main/js"))) {
            for (Path file : files.sorted().toList()) {
                String name = file.toString();
                if (name.endsWith(".js")) {
                    found.scanScript(Files.readString(file), name);
                } else if (name.endsWith(".html") && !file.endsWith("document.html")) {
                    found.scanMarkup(Files.readString(file), name);
                }
            }
        }
        return found;
    }

    private void scanScript(String script, String file) {
        String code = COMMENT.matcher(script).replaceAll("");
        CALL.matcher(code).results().forEach(call -> {
            String first = unquoted(call.group(3));
            if (call.group(2) != null) {
                messages.add(new Message(first, first, unquoted(call.group(4)), file));
            } else if (call.group(1).equals("trc")) {
                add(first + Messages.CONTEXT_END, unquoted(call.group(4)), file);
            } else {
                add("", first, file);
            }
        });
        STRAY.matcher(CALL.matcher(code).replaceAll(""))
                .results()
                .forEach(stray -> strays.add(file + " " + stray.group()));
    }

    private void scanMarkup(String markup, String file) {
        TAG_AND_TEXT
                .matcher(UNTRANSLATED.matcher(markup).replaceAll(""))
                .results()
                .forEach(element -> {
                    Matcher context = CONTEXT.matcher(element.group(1));
                    String prefix = context.find() ? context.group(1) + Messages.CONTEXT_END : "";
                    LABEL.matcher(element.group(1)).results().forEach(label -> add(prefix, label.group(1), file));
                    String text = element.group(2);
                    if (text.matches("(?s).*[a-z]{2}.*") && !text.equals("Dolduk")) {
                        add(prefix, text, file);
                    }
                });
    }

    private void add(String keyPrefix, String english, String file) {
        messages.add(new Message(keyPrefix + english, english, null, file));
    }

    private static String unquoted(String literal) {
        return JsonParser.parseString(literal).getAsString();
    }
}
