package dolduk.app.report.editor;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.lsp.project.Renaming;
import dolduk.diagnostic.Edit;

/** Formats the titles of quick fixes, and the reasons why a rename is refused. */
public final class EditText {
    private EditText() {}

    /** Returns the title of a quick fix. */
    public static String title(Edit edit) {
        String old = edit.span().text().strip();
        String fresh = edit.text().strip();
        if (old.isEmpty()) {
            return tr("Insert '{0}'", fresh);
        }
        return fresh.isEmpty() ? tr("Remove '{0}'", old) : tr("Change '{0}' to '{1}'", old, fresh);
    }

    public static String cannotRename(Renaming.Obstacle obstacle, String old, String fresh) {
        return switch (obstacle) {
            case NOTATION -> tr("{0} is part of the notation, and cannot be renamed", old);
            case SHIPPED -> tr("{0} cannot be renamed, since a shipped program mentions it", old);
            case NOT_A_NAME ->
                tr("'{0}' cannot be a name: it must be letters, digits and _, and no keyword or colour", fresh);
            case CHANGES_MEANING ->
                tr("with {0} in place of {1} the program would mean something else; choose another name", fresh, old);
        };
    }
}
