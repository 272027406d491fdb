package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.ValueText;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.debug.prompt.Answer;
import dolduk.debug.prompt.Reply;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Setup;
import dolduk.lang.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the value that the shell printed last, which {@code _} stands for unless the program has a variable of that name. */
final class LastValue {
    /**
     * Matches a string literal or a comment, in which {@code _} has no special meaning. Outside those, it captures
     * {@code _}, or gdb's {@code $} or {@code $_}.
     */
    private static final Pattern UNDERSCORE =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|#.*|(?<![\\p{L}\\d_$])(\\$?_|\\$)(?![\\p{L}\\d_(:$])");

    private final Workspace workspace;

    /** This is the value as program text, or null if it cannot be written so. */
    private @Nullable String literal;

    LastValue(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Keeps the reply's value if it has one, and returns the reply. */
    Reply keep(Reply reply) {
        Answer answer = reply.answer();
        if (answer != null && answer.term().type() != Type.NOTHING) {
            literal = literal(answer, workspace.view().setup());
        }
        return reply;
    }

    private static @Nullable String literal(Answer answer, Setup setup) {
        ValueText values = new ValueText(setup);
        Type type = answer.term().type();
        if (answer.listsMatches()) {
            return String.valueOf(answer.count() > 0);
        } else if (type == Type.SET || type == Type.SETS) {
            String set = values.line(setup.position().geometry().setOf(answer.points()));
            // A single point is written without braces, so that it is also valid where a point is required and a set is
            // not, as in ACT(_).
            boolean named = answer.term().isPoint() && answer.points().size() == 1 && setup.coords() != Coords.ROWCOL;
            return named ? values.part(answer.points().get(0)) : set;
        }
        Object value = answer.count() == 1 ? answer.rows().get(0).value() : null;
        if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        } else if (value == null || value instanceof Position || type.isFamily()) {
            return null;
        }
        return value instanceof Long number && number < 0 ? "(" + number + ")" : value.toString();
    }

    /**
     * Replaces {@code _} in the typed text by the last value, and runs the action on the result. An error would then
     * quote text that the user did not type, so its hint mentions the replacement.
     */
    void substituteIn(String typed, Consumer<String> action) {
        String text = substituted(typed);
        try {
            action.accept(text);
        } catch (UserError mistake) {
            if (text.equals(typed)) {
                throw mistake;
            }
            List<Problem> problems = new ArrayList<>(mistake.problems());
            Problem first = mistake.problem();
            String note = tr("you typed {0}, and the last value was put in", typed.strip());
            String hint = first.hint().isEmpty() ? note : first.hint() + "; " + note;
            problems.set(0, new Problem(first.severity(), first.file(), first.excerpt(), first.message(), hint));
            throw new UserError(mistake.kind(), problems);
        }
    }

    /** Returns program text with the value in place of each {@code _}. Text that declares or assigns {@code _} is unchanged. */
    private String substituted(String text) {
        if (!(text.contains("_") || text.contains("$"))
                || workspace.view().names().containsKey("_")
                || workspace.debugger().accepts(text)) {
            return text;
        }
        return UNDERSCORE
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(match.group(1) == null ? match.group() : value()));
    }

    private String value() {
        if (literal == null) {
            throw new UserError(
                    tr("_ has no value"),
                    tr("it stands for the last set, number, truth, colour or text that was printed"));
        }
        return literal;
    }
}
