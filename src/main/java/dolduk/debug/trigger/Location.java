package dolduk.debug.trigger;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a breakpoint pauses. */
public sealed interface Location {
    /**
     * Pauses before the first statement on this line, or on the next line that has one.
     *
     * @param file a file name in a form that {@link Location#source} accepts
     */
    record Line(String file, int number) implements Location {}

    /** Pauses at a label, or on entering a procedure. */
    record Named(String name) implements Location {}

    /**
     * Pauses when the turn of a move begins.
     *
     * @param number the move's number, 0 for the program's start, or null for every move
     */
    record MoveStart(@Nullable Integer number) implements Location {}

    /**
     * Finds one of the program's files by name. The folder and {@code .rule} may be left out, and an empty name means
     * the program's own file.
     */
    static Source source(CheckedProgram program, String file) {
        List<String> names = program.sources().stream().map(Source::name).toList();
        int found = file.isEmpty() ? 0 : names.indexOf(file);
        for (int i = 0; i < names.size() && found < 0; i++) {
            String path = "/" + names.get(i).replace('\\', '/');
            found = path.endsWith("/" + file) || path.endsWith("/" + file + ".rule") ? i : -1;
        }
        if (found < 0) {
            throw new UserError(
                    tr("this program uses no file named {0}", file), tr("its files are {0}", String.join(", ", names)));
        }
        return program.sources().get(found);
    }
}
