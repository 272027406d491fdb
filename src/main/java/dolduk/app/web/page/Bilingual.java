package dolduk.app.web.page;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.diagnostic.text.Language;
import java.util.function.Supplier;

/**
 * Writes a page's data in both languages, for {@code language.js}. Only a value that differs between them is written
 * twice, as <code>{en, ko}</code>.
 */
final class Bilingual {
    private static final Gson GSON = new Gson();

    private Bilingual() {}

    /** Calls the supplier once in each language, and merges the two results. */
    static JsonElement of(Supplier<?> data) {
        Supplier<JsonElement> json = () -> GSON.toJsonTree(data.get());
        return merged(Language.ENGLISH.during(json), Language.KOREAN.during(json));
    }

    private static JsonElement merged(JsonElement english, JsonElement korean) {
        if (english.equals(korean)) {
            return english;
        }
        if (english instanceof JsonArray list && korean instanceof JsonArray other && list.size() == other.size()) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, merged(list.get(i), other.get(i)));
            }
            return list;
        }
        if (english instanceof JsonObject fields
                && korean instanceof JsonObject other
                && fields.keySet().equals(other.keySet())) {
            fields.entrySet().forEach(field -> field.setValue(merged(field.getValue(), other.get(field.getKey()))));
            return fields;
        }
        JsonObject both = new JsonObject();
        both.add(Language.ENGLISH.code(), english);
        both.add(Language.KOREAN.code(), korean);
        return both;
    }
}
