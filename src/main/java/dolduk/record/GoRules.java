package dolduk.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a record of Go names, in any of the spellings that servers and editors use.
 *
 * @param name one of the six names in {@link #KNOWN}; the record's own text if it is not recognised; null if the text
 *     names no rules
 * @param options the individual options that the record also states, as KataGo's rule strings do
 * @param exact whether the record's rules are exactly the named rules, and not merely closest to them
 */
@SuppressWarnings("Untranslated") // These strings are part of the file formats.
public record GoRules(@Nullable String name, Map<String, String> options, boolean exact) {
    /**
     * Holds one rule set's name in Dolduk, its name in SGF, and a pattern that matches the ways in which records name
     * it.
     */
    private record Known(String name, String sgf, Pattern words) {
        Known(String name, String sgf, String words) {
            this(name, sgf, Pattern.compile(words));
        }
    }

    private static final List<Known> KNOWN = List.of(
            new Known("japanese", "Japanese", "japan|nihon|^(jp|jpn|jap|ja|territory|tang)$|日本|일본|日韩|日韓|数目"),
            new Known("korean", "Korean", "korea|^(kr|kor)$|한국|韓国|韓國|韩国"),
            new Known("chinese", "Chinese", "chinese|china|^(cn|chn|zh|area)$|中国|中國|중국|数子"),
            new Known("aga", "AGA", "\\b(aga|bga|american|british|french)\\b"),
            new Known("nz", "NZ", "new ?zealand|\\b(nz|ing|ings|goe|sst)\\b|应氏|應氏|응씨"),
            new Known("tromp_taylor", "Tromp-Taylor", "tromp|^tt$"));

    /** These words name rules, such as Ing's, that are only approximated by one of the six known rule sets. */
    private static final Pattern INEXACT =
            Pattern.compile("\\b(ings?|goe|sst|old|ancient|tang|tax|button)\\b|[应應]氏|응씨");

    /**
     * Collections also put the terms of a match in the rules field. A text that matches this pattern names no rules.
     */
    private static final Pattern NO_RULES = Pattern.compile("^\\W*$|handicap|uchikomi|unknown|^(none|other|default)$");

    private static final Pattern KATAGO = Pattern.compile(
            "ko(simple|positional|situational)score(area|territory)(?:tax(none|seki|all))?sui([01])(button1)?(?:whb(n1?|n 1|0))?(?:fpok1)?");

    public static GoRules parse(String written) {
        String text =
                written.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]+", " ").strip();
        Matcher spelledOut = KATAGO.matcher(text);
        if (spelledOut.matches()) {
            return ofKataGo(spelledOut);
        }
        for (Known known : KNOWN) {
            if (known.words.matcher(text).find()) {
                return new GoRules(known.name, Map.of(), !INEXACT.matcher(text).find());
            }
        }
        return new GoRules(
                text.isEmpty()
                                || (text.matches("\\p{ASCII}*")
                                        && NO_RULES.matcher(text).find())
                        ? null
                        : written.strip(),
                Map.of(),
                true);
    }

    private static GoRules ofKataGo(Matcher parts) {
        boolean area = parts.group(2).equals("area");
        String compensation = Objects.requireNonNullElse(parts.group(6), "0");
        String tax = Objects.requireNonNullElse(parts.group(3), "none");
        return new GoRules(
                !area ? "japanese" : compensation.equals("n") ? "chinese" : compensation.equals("0") ? "nz" : "aga",
                new TreeMap<>(
                        Map.of("KO", parts.group(1), "SUICIDE", parts.group(4).equals("1") ? "allowed" : "forbidden")),
                parts.group(5) == null && (tax.equals("none") || (!area && tax.equals("seki"))));
    }

    /**
     * Returns the game with these rules set. If the rules are only an approximation, they are marked as assumed.
     *
     * @param counted whether the record has a score or territory marks; if such a record names no rules, Japanese rules
     *     are assumed
     */
    public GameRecord appliedTo(GameRecord game, boolean counted) {
        if (name == null) {
            return counted ? game.withFacts(game.facts().assumingRules("japanese")) : game;
        }
        Map<String, String> all = new LinkedHashMap<>(options);
        all.putAll(game.settings().options());
        return game.withSettings(new RecordSettings(game.settings().board(), all))
                .withFacts(exact ? game.facts().withRules(name) : game.facts().assumingRules(name));
    }

    /** Returns the name as SGF's {@code RU} spells it. */
    public static String inSgf(String name) {
        return KNOWN.stream()
                .filter(known -> known.name.equals(name))
                .map(Known::sgf)
                .findFirst()
                .orElse(name);
    }
}
