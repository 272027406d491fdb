package dolduk.debug.prompt;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.NamedPoints;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.Setup;
import dolduk.lang.check.Prompt;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbols;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.PromptCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles text typed at the debugger's prompt. Unlike a program, such text may name points directly, as in {@code D4}
 * or {@code {C3 D4}}.
 */
public final class PromptCompiler {
    private static final String POINT = "[A-Z]{1,2}\\d{1,2}";
    private static final String TEXT = "\"[^\"]*+\"";
    private static final String LIST = "\\{[ ,.]*+(?:" + POINT + "[ ,.]*+)++\\}";
    private static final Pattern TEXT_OR_LIST = Pattern.compile(TEXT + "|(" + LIST + ")");
    /** Matches a set as it is printed under {@code --coords rowcol}, such as <code>{1,1 3,3}</code>. */
    private static final Pattern TEXT_OR_PAIRS = Pattern.compile(TEXT + "|\\{((?: *+\\d{1,2},\\d{1,2})++) *+\\}");

    private static final Pattern NAME =
            Pattern.compile(TEXT + "|" + LIST + "|(ACT\\( *+)?(?<![\\p{L}\\d_])(" + POINT + ")(?![\\p{L}\\d_(])");

    private final String origin;
    private final Engine engine;
    private final Inspector inspector;
    private final Setup setup;
    private final Prompt prompt;

    /** Holds the text of the entries that declared something, so that {@link #adopt} can repeat them after a reload. */
    private final List<String> accepted = new ArrayList<>();

    private final TypedDeclarations declarations = new TypedDeclarations();

    public PromptCompiler(Engine engine, Inspector inspector, Setup setup) {
        this("prompt", engine, inspector, setup);
    }

    /** Creates a compiler whose error messages give {@code origin} as the name of the text. */
    public PromptCompiler(String origin, Engine engine, Inspector inspector, Setup setup) {
        this.origin = origin;
        this.engine = engine;
        this.inspector = inspector;
        this.setup = setup;
        this.prompt = new Prompt(engine.rules().checked(), engine.geometry().size(), setup.coords());
    }

    /** Checks and compiles an entry, and throws {@link UserError} if it has errors. */
    public CompiledEntry prepare(String text, Scope scope) {
        return prepare(text, scope, false);
    }

    private CompiledEntry prepare(String text, Scope scope, boolean asCondition) {
        try {
            return prepareAsWritten(text, scope, asCondition);
        } catch (UserError mistake) {
            String spelled = withPoints(text, scope);
            if (spelled.equals(text)) {
                throw mistake;
            }
            return prepareAsWritten(spelled, scope, asCondition).typedAs(text);
        }
    }

    /** Compiles text that must be one expression, and throws {@link UserError} otherwise. */
    public CompiledEntry prepareQuery(String text, Scope scope) {
        CompiledEntry ready = prepare(text, scope);
        if (ready.entry().queries().isEmpty()) {
            throw new UserError(
                    tr("{0} is not an expression", text), tr("type a statement or a declaration by itself"));
        }
        return ready;
    }

    /**
     * Compiles text as the condition of an {@code if}. It may give several values, since it can loop over variables,
     * and it holds if any of them is true.
     */
    public CompiledEntry prepareCondition(String text, Scope scope) {
        CompiledEntry ready = prepare(text, scope, true);
        if (ready.entry().queries().isEmpty()) {
            throw new UserError(
                    tr("this is no condition: {0}", text),
                    tr("write what could stand in an if, as in \"n-ALL(black) > 3\""));
        }
        return ready;
    }

    private CompiledEntry prepareAsWritten(String text, Scope scope, boolean asCondition) {
        Source source = new Source(origin, text);
        Diagnostics diagnostics = new Diagnostics();
        PromptEntry entry = prompt.check(source, scope, asCondition, diagnostics);
        if (diagnostics.hasErrors()) {
            throw UserError.of(diagnostics.inSourceOrder());
        }
        PromptCode code = inspector.compile(entry, source.span(0, source.line(1).length()));
        return new CompiledEntry(text, text, entry, code, diagnostics.inSourceOrder());
    }

    private String withPoints(String text, Scope scope) {
        String paired = replaced(
                TEXT_OR_PAIRS,
                text,
                set -> set.group(1) == null
                        ? set.group()
                        : "{at(" + String.join(") & at(", set.group(1).strip().split(" +")) + ")}");
        return replaced(NAME, paired, name -> pointForm(name, scope));
    }

    /** Returns the text with its lists of points in the program's style of coordinates, which the user may have overridden. */
    private String inProgramCoords(String text) {
        Size size = engine.geometry().size();
        Coords own = engine.rules().checked().coords();
        Coords lettered = own == Coords.ROWCOL ? Coords.GTP : own;
        return replaced(
                TEXT_OR_LIST,
                text,
                list -> list.group(1) == null
                        ? list.group()
                        : replaced(
                                Pattern.compile(POINT),
                                list.group(),
                                name -> NamedPoints.renamed(name.group(), setup.coords(), lettered, size)));
    }

    /**
     * Replaces each match. Unlike in {@link Matcher#replaceAll}, {@code $} and backslashes in a replacement are
     * literal.
     */
    private static String replaced(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Matcher match = pattern.matcher(text); match.find(); copied = match.end()) {
            result.append(text, copied, match.start()).append(replacement.apply(match));
        }
        return result.append(text, copied, text.length()).toString();
    }

    private String pointForm(MatchResult match, Scope scope) {
        String name = match.group(2);
        Point point = name == null
                ? null
                : setup.coords().parse(name, engine.geometry().size()).orElse(null);
        if (point == null || !engine.position().contains(point) || symbols().value(name, scope.procedure()) != null) {
            return match.group();
        }
        Colour stone = engine.position().at(point);
        String form = match.group(1) == null ? "at" : match.group(1) + (stone == null ? "r" : stone.toString());
        return form + "(" + point.row() + ", " + point.column() + ")";
    }

    public boolean isHeader(String line, Scope scope) {
        return prompt.isHeader(withPoints(line, scope), scope);
    }

    /** Makes the names that the entry declares or assigns available to later entries. */
    public void accept(CompiledEntry ready) {
        Symbols grown = ready.entry().symbols();
        if (!ready.entry().declared().isEmpty()
                || grown.globals().size() > symbols().globals().size()) {
            accepted.add(ready.text());
        }
        if (!ready.entry().declared().isEmpty()) {
            declarations.add(inProgramCoords(ready.inFull()));
        }
        prompt.accept(ready.entry());
    }

    /** Returns the text of each declaration and procedure that has been accepted, in the order that a program needs. */
    public List<String> declarations() {
        return declarations.texts();
    }

    /**
     * Repeats the declarations that were typed under an earlier program, and returns the entries that are no longer
     * valid.
     */
    public List<String> adopt(PromptCompiler old) {
        List<String> lost = new ArrayList<>();
        for (String text : old.accepted) {
            try {
                accept(prepare(text, Scope.of(engine.rules().checked().main())));
            } catch (UserError mistake) {
                lost.add(text);
            }
        }
        return lost;
    }

    public Symbols symbols() {
        return prompt.symbols();
    }
}
