package dolduk.app.cli;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Language;
import java.util.ArrayList;
import java.util.List;

/** This class handles {@code --lang} before the command line is parsed, so that help and usage errors obey it too. */
final class LanguageChoice {
    private static final String FLAG = "--lang";

    private LanguageChoice() {}

    /** Makes the chosen language current, and returns the other arguments. JSON and GTP are always in English. */
    static List<String> apply(List<String> arguments, Streams streams) {
        streams.language().use();
        List<String> rest = new ArrayList<>(arguments);
        for (int i = 0; i < rest.size() && !rest.get(i).equals("--"); ) {
            if (rest.get(i).equals(FLAG)) {
                rest.remove(i);
                streams.chooseLanguage(named(i < rest.size() ? rest.remove(i) : ""));
            } else if (rest.get(i).startsWith(FLAG + "=")) {
                streams.chooseLanguage(named(rest.remove(i).substring(FLAG.length() + 1)));
            } else {
                i++;
            }
        }
        boolean forPrograms = rest.contains("--json") || rest.indexOf("gtp") == 0;
        boolean english = forPrograms && !rest.contains("--help") && !rest.contains("-h");
        (english ? Language.ENGLISH : streams.language()).use();
        return rest;
    }

    private static Language named(String code) {
        for (Language language : Language.values()) {
            if (language.code().equalsIgnoreCase(code)) {
                return language;
            }
        }
        throw new UserError(tr("--lang takes ko or en, not '{0}'", code), "");
    }
}
