package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.UserError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON that {@code check} prints. */
public final class CheckJson {
    private CheckJson() {}

    /**
     * Returns the report on one program. {@code failure} is why it could not be loaded, and counts among the errors.
     */
    public static Json of(
            String program, int errors, int warnings, List<Diagnostic> found, @Nullable UserError failure) {
        return new Json()
                .put("program", program)
                .put("errors", errors)
                .put("warnings", warnings)
                .put("diagnostics", found.stream().map(CheckJson::diagnostic).toList())
                .put("error", failure == null ? null : failure.getMessage());
    }

    private static Json diagnostic(Diagnostic diagnostic) {
        return new Json()
                .put("severity", diagnostic.severity())
                .put("line", diagnostic.span().line())
                .put("column", diagnostic.span().column())
                .put("message", diagnostic.message())
                .put("mend", diagnostic.mend().isEmpty() ? null : diagnostic.mend())
                .put("file", diagnostic.span().source().name());
    }
}
