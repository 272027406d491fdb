package dolduk.app.load;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.record.OptionSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Sets a program's options. */
public final class Options {
    private Options() {}

    /** Reads the values of {@code --set}. */
    public static List<OptionSetting> parseAll(List<String> texts) {
        List<OptionSetting> settings = new ArrayList<>();
        for (String text : texts) {
            OptionSetting setting = OptionSetting.parse(text);
            if (setting == null) {
                throw new UserError(tr("'{0}' gives no option a value", text), tr("write NAME=VALUE"));
            }
            settings.add(setting);
        }
        return settings;
    }

    /** Throws {@link UserError} if the program has no such option, or the option no such value. */
    public static Program applyAll(Program program, List<OptionSetting> settings) {
        Program changed = program;
        for (OptionSetting setting : settings) {
            changed = changed.withOption(setting.name(), setting.value());
        }
        return changed;
    }

    /** For options that were kept, perhaps for another program. One that does not fit is a warning about the file. */
    public static Program applyFitting(
            Program program, Map<String, String> options, String file, List<Problem> warnings) {
        Program changed = program;
        for (Map.Entry<String, String> option : options.entrySet()) {
            try {
                changed = changed.withOption(option.getKey(), option.getValue());
            } catch (UserError misfit) {
                String why = misfit.problem().message();
                warnings.add(Problem.warning(
                        file, tr("{0}={1} is not set: {2}", option.getKey(), option.getValue(), why), ""));
            }
        }
        return changed;
    }
}
