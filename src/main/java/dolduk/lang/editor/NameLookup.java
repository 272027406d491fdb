package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Words;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what each name in a text refers to. It works from tokens, so it also handles lines that did not parse.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions. A
 * <em>table</em> is a register that keeps a separate list for each turn.
 */
final class NameLookup {
    private final SourceIndex index;
    private final Symbols symbols;
    /** Holds the text's tokens, without spaces, comments and line endings. */
    private final List<SyntaxToken> tokens;
    /**
     * Holds the offsets of the names in {@code use} and {@code line} declarations. Those name a program or points of
     * the board, and so are not looked up.
     */
    private final Set<Integer> foreign = new HashSet<>();

    /**
     * Holds the offsets of the region names in {@code look} declarations. The parser cannot tell such a name from one
     * of the keywords of {@code look}.
     */
    private final Set<Integer> regions = new HashSet<>();

    private final List<Mention> found = new ArrayList<>();

    private NameLookup(SourceIndex index) {
        this.index = index;
        Analysis analysis = index.analysis();
        this.symbols = analysis.program().symbols();
        this.tokens = index.tokens().stream()
                .filter(token -> !token.kind().isTrivia())
                .toList();
        for (SyntaxTree.Use use : analysis.tree().uses()) {
            foreign.add(use.span().start());
        }
        for (SyntaxTree.Aspect aspect : analysis.tree().looks()) {
            for (Expr argument : aspect.arguments()) {
                if (argument instanceof Expr.Name name && symbols.region(name.text()) != null) {
                    regions.add(name.span().start());
                }
            }
        }
        for (SyntaxTree.Phrase line : analysis.tree().lines()) {
            for (Expr.Name point : line.words()) {
                foreign.add(point.span().start());
            }
        }
    }

    /** Returns a mention for every name, in source order. */
    static List<Mention> mentions(SourceIndex index) {
        NameLookup lookup = new NameLookup(index);
        for (int i = 0; i < lookup.tokens.size(); i++) {
            lookup.read(i);
        }
        return lookup.found;
    }

    private void read(int i) {
        SyntaxToken token = tokens.get(i);
        Span span = token.span();
        if (foreign.contains(span.start())) {
            return;
        }
        switch (regions.contains(span.start()) ? TokenKind.NAME : token.kind()) {
            case LABEL -> found.add(label(span, token.plain()));
            case CALLEE ->
                found.add(
                        text(i - 1).equals("used") && tokens.get(i - 1).kind() == TokenKind.KEYWORD
                                ? used(span, token.plain())
                                : form(span, token.plain(), text(i + 2)));
            case NAME -> name(i);
            case SUBSCRIPT -> letters(token);
            default -> {}
        }
    }

    private void name(int i) {
        SyntaxToken token = tokens.get(i);
        Mention choice = choice(i);
        if (choice != null) {
            found.add(choice);
        } else if (listsLetters(i)) {
            letters(token);
        } else {
            Mention value = value(token.span(), token.plain());
            boolean isPoint = value.symbol() == null
                    && text(i - 1).equals("{")
                    && text(i + 1).equals("}")
                    && token.plain().matches("[A-Za-z]{1,2}[0-9]+");
            if (!isPoint) {
                found.add(value);
            }
        }
    }

    /** Whether token {@code i} lists a quantifier's letters, as {@code ij} does in {@code A(ij)}. */
    private boolean listsLetters(int i) {
        int first = i;
        while (first >= 2
                && text(first - 1).equals(",")
                && tokens.get(first - 2).kind() == TokenKind.NAME) {
            first -= 2;
        }
        return first > 0 && tokens.get(first - 1).kind() == TokenKind.QUANTIFIER_OPEN;
    }

    private void letters(SyntaxToken token) {
        String letters = token.plain();
        Span whole = token.span();
        boolean oneForOne = letters.length() == whole.end() - whole.start();
        for (int i = 0; oneForOne && i < letters.length(); i++) {
            Span span = whole.source().span(whole.start() + i, whole.start() + i + 1);
            String letter = letters.substring(i, i + 1);
            // In a declaration such as T(p/q)mn, the subscripts only show whether a register is a table, so they refer
            // to nothing.
            found.add(index.statementAt(span.start()) == null ? letter(span, letter, null) : value(span, letter));
        }
    }

    private Mention label(Span span, String name) {
        CheckedStatement statement = index.statementAt(span.start());
        Label label = statement == null ? null : statement.scope().label(name);
        if (statement != null && label == null && statement.step() != null) {
            // The checker accepts, with a warning, a jump whose label is misspelt by one letter.
            for (Label target : statement.step().targets()) {
                label = Spelling.oneLetterApart(name, target.name()) ? target : label;
            }
        }
        return of(span, name, Role.LABEL, label);
    }

    private Mention used(Span span, String name) {
        return of(span, name, Role.PROCEDURE, symbols.callee(new Expr.Name(span, Expr.Name.USED + name)));
    }

    private Mention form(Span span, String name, String firstArgument) {
        Procedure procedure = index.procedureAt(span.start());
        Variable parameter = procedure.registerParameter(name, Words.inPass(firstArgument, 1));
        Variable first = procedure.registerParameter(name);
        if (first != null && (parameter != null || symbols.register(name) == null)) {
            // A procedure may take both colours of a register, as the two parameters Q(p) and Q(q). They share one
            // name, so both count as declared at the first.
            Span declared =
                    Objects.requireNonNull(index.tokenAt(first.span().start())).span();
            return new Mention(span, name, Role.PARAMETER, parameter != null ? parameter : first, declared);
        }
        if (Words.isColourOrEmpty(name)) {
            return of(span, name, Role.COLOUR, null);
        }
        if (symbols.builtInForm(name, procedure) != null) {
            return of(span, name, Role.BUILT_IN, null);
        }
        Symbol symbol = symbols.piece(name) != null ? symbols.piece(name) : symbols.form(name);
        if (symbol instanceof Variable || symbol instanceof Amount) {
            return of(span, name, Role.GLOBAL, symbol);
        }
        return of(span, name, symbol instanceof Register ? Role.REGISTER : Role.PROCEDURE, symbol);
    }

    private Mention value(Span span, String name) {
        CheckedStatement statement = index.statementAt(span.start());
        Mention letter = statement == null ? null : searched(span, name, statement);
        if (letter != null) {
            return letter;
        }
        Procedure procedure = index.procedureAt(span.start());
        Symbol symbol = symbols.value(name, procedure);
        if (symbol instanceof Variable variable) {
            Role own = variable.kind() == Variable.Kind.LOCAL ? Role.LOCAL : Role.PARAMETER;
            return of(span, name, variable.isGlobal() ? Role.GLOBAL : own, variable);
        } else if (symbol != null) {
            return of(span, name, symbol instanceof Option ? Role.OPTION : Role.GLOBAL, symbol);
        } else if (symbols.amount(name) != null) {
            return of(span, name, Role.GLOBAL, symbols.amount(name));
        } else if (Words.isColourOrEmpty(name)) {
            return of(span, name, Role.COLOUR, null);
        } else if (symbols.builtInValue(name, procedure) != null) {
            return of(span, name, Role.BUILT_IN, null);
        }
        return of(span, name, Words.isLetter(name) ? Role.LETTER : Role.GLOBAL, null);
    }

    /**
     * Returns the name as a mention of a search letter, such as i in {@code ALL(p)i}, or null if no condition or
     * quantifier here uses it as a loop variable.
     */
    private @Nullable Mention searched(Span span, String name, CheckedStatement statement) {
        if (name.length() != 1) {
            return null;
        }
        Span listed = listing(span, name, statement);
        Variable inner = null;
        for (Binder binder : statement.innerLetters()) {
            Variable letter = binder.letter();
            Span first = letter.span();
            boolean chosenPerPoint = listed == null
                    && !Words.isAnonymous(name)
                    && first.start() < span.start()
                    && listing(first, name, statement) == null;
            if (letter.name().equals(name) && (first.equals(listed != null ? listed : span) || chosenPerPoint)) {
                inner = letter;
            }
        }
        if (listed != null || inner != null) {
            return inner != null ? letter(span, name, inner) : new Mention(span, name, Role.LETTER, null, listed);
        }
        Binder outer = statement.withOwnLetters().letter(name);
        return outer == null ? null : letter(span, name, outer.letter());
    }

    /**
     * Returns where the innermost quantifier, {@code A(…)} or {@code E(…)}, around the span lists this letter, or null.
     */
    private static @Nullable Span listing(Span span, String name, CheckedStatement statement) {
        List<Expr.Name> letters = new ArrayList<>();
        if (statement.stmt() instanceof Stmt.Delete delete) {
            letters.addAll(delete.every());
        }
        for (Expr expr : statement.around(span)) {
            if (expr instanceof Expr.Quantified quantified) {
                letters.addAll(quantified.letters());
            }
        }
        Span listed = null;
        for (Expr.Name letter : letters) {
            listed = letter.text().equals(name) ? letter.span() : listed;
        }
        return listed;
    }

    /**
     * Returns token {@code i} as a mention of an option's choice, such as {@code simple} in
     * {@code option KO = simple | positional} or in the test {@code KO = simple}. Returns null if it is not one.
     */
    private @Nullable Mention choice(int i) {
        int first = i;
        while (text(first - 1).equals("|")) {
            first -= 2;
        }
        Option before = optionAcross(first - 1, first - 2);
        Option option = before != null ? before : optionAcross(i + 1, i + 2);
        String word = text(i);
        if (option == null || !option.hasChoice(word)) {
            return null;
        }
        return new Mention(
                tokens.get(i).span(),
                word,
                Role.CHOICE,
                option,
                option.parse(word).orElseThrow().span());
    }

    /** Returns the option that token {@code name} refers to, if token {@code sign} is = or ≠, and otherwise null. */
    private @Nullable Option optionAcross(int sign, int name) {
        if (text(name).isEmpty() || !tokens.get(sign).isEqualOrUnequal()) {
            return null;
        } else if (text(name - 1).equals("option") && name < sign) {
            return symbols.option(text(name));
        }
        int offset = tokens.get(name).span().start();
        CheckedStatement statement = index.statementAt(offset);
        return symbols.comparedOption(
                text(name), statement == null ? Scope.of(index.procedureAt(offset)) : statement.withOwnLetters());
    }

    private String text(int i) {
        return i >= 0 && i < tokens.size() ? tokens.get(i).plain() : "";
    }

    private static Mention letter(Span span, String name, @Nullable Variable letter) {
        return of(span, name, Role.LETTER, letter);
    }

    private static Mention of(Span span, String name, Role role, @Nullable Symbol symbol) {
        return new Mention(span, name, role, symbol, symbol == null ? null : symbol.span());
    }
}
