package dolduk.diagnostic.text;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.Map;

/** The Korean messages of {@code ko.json}. That file is an object of sections, and each section maps English to Korean. */
public final class Catalogue {
    /** The section that holds every message of the web pages' scripts and markup. */
    static final String SCRIPTS = "Scripts";

    private static final JsonObject SECTIONS =
            JsonParser.parseString(Resources.text(Catalogue.class, "ko.json")).getAsJsonObject();

    /** The entries of all the sections together. */
    static final Map<String, String> KOREAN = allEntries();

    private Catalogue() {}

    /** Returns the entries that a web page must carry for its scripts. */
    public static JsonObject forScripts() {
        return SECTIONS.getAsJsonObject(SCRIPTS).deepCopy();
    }

    /**
     * Returns the Korean for the messages of the shipped rule programs, such as their reasons for refusing a move. A
     * web page embeds these entries too.
     */
    @SuppressWarnings("Untranslated") // This is the name of a section.
    public static JsonObject forPrograms() {
        return SECTIONS.getAsJsonObject("Shipped programs").deepCopy();
    }

    private static Map<String, String> allEntries() {
        Map<String, String> entries = new HashMap<>();
        for (String section : SECTIONS.keySet()) {
            SECTIONS.getAsJsonObject(section)
                    .asMap()
                    .forEach((english, korean) -> entries.put(english, korean.getAsString()));
        }
        return entries;
    }
}
