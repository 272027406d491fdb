package dolduk.lang.editor;

import dolduk.board.Coords;
import dolduk.lang.check.Words;
import dolduk.lang.editor.Suggestions.Kind;
import dolduk.lang.editor.Suggestions.Suggestion;
import dolduk.lang.ir.AdviceLine;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.RecordFormat;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.StatementStart;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.format.SignStyle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Lists the completions that can follow the tokens of a line. */
final class Candidates {
    private final Symbols symbols;
    private final Scope scope;
    private final List<String> shipped;
    private final List<Suggestion> found = new ArrayList<>();

    Candidates(SourceIndex index, int offset, List<String> shipped) {
        this.shipped = shipped;
        this.symbols = index.analysis().program().symbols();
        Procedure procedure = index.procedureAt(offset);
        CheckedStatement statement = index.statementBefore(offset);
        this.scope = statement != null && statement.scope().procedure().equals(procedure)
                ? statement.scope()
                : Scope.of(procedure);
    }

    List<Suggestion> after(List<SyntaxToken> before) {
        int count = before.size();
        String last = count == 0 ? "" : before.get(count - 1).plain();
        String secondLast = count < 2 ? "" : before.get(count - 2).plain();
        String first = count == 0 ? "" : before.get(0).plain();
        Option option = count > 1 && before.get(count - 1).isEqualOrUnequal()
                ? symbols.comparedOption(secondLast, scope)
                : null;
        if (last.equals("goto")) {
            labels();
        } else if (last.equals("call")) {
            names(Role.PROCEDURE, symbols.procedures());
        } else if (count == 1 && first.equals("use")) {
            words(Kind.PROGRAM, shipped);
        } else if (count == 1 && first.equals("start")) {
            words(Kind.BUILT_IN, List.of("black", "white"));
        } else if (count == 1 && first.equals("coords")) {
            words(Kind.KEYWORD, Coords.words());
        } else if (first.equals("look")
                && before.stream().noneMatch(token -> token.plain().matches("[=:(]"))) {
            words(Kind.KEYWORD, count == 1 || last.equals(",") ? Look.ASPECTS : Look.COLOURS);
        } else if (count == 1 && first.equals("advise")) {
            words(Kind.KEYWORD, AdviceLine.WORDS);
        } else if (count == 1 && first.equals("record")) {
            words(Kind.KEYWORD, RecordFormat.NAMES);
        } else if (first.equals("board") && !last.equals(":")) {
            words(
                    Kind.KEYWORD,
                    count == 1
                            ? List.of("hexagon", "triangle")
                            : List.of("by", "diagonal", "hex", "torus", "lines", "without"));
        } else if (option != null && !option.choices().isEmpty()) {
            for (String choice : option.choices()) {
                found.add(new Suggestion(Kind.NAME, choice, choice, Role.CHOICE, option));
            }
        } else if (StatementStart.isAfter(secondLast, last, count) || (count == 1 && first.equals("then"))) {
            words(Kind.KEYWORD, Keywords.USAGE.keySet());
            words(Kind.KEYWORD, new TreeSet<>(Keywords.CONTEXTUAL_USAGE.keySet()));
            words(Kind.KEYWORD, List.of("else"));
        } else {
            values();
        }
        return found;
    }

    private void labels() {
        for (Map<String, Label> block : scope.labels()) {
            names(Role.LABEL, block.values());
        }
    }

    private void values() {
        for (Variable own : scope.procedure().variables()) {
            names(own.kind() == Variable.Kind.LOCAL ? Role.LOCAL : Role.PARAMETER, List.of(own));
        }
        names(Role.GLOBAL, symbols.globals());
        names(Role.GLOBAL, symbols.amounts());
        names(Role.GLOBAL, symbols.regions());
        names(Role.OPTION, symbols.options());
        names(Role.REGISTER, symbols.registers());
        names(Role.PROCEDURE, symbols.procedures());
        for (String word : Vocabulary.BUILT_INS) {
            if (Words.isColourOrEmpty(word)
                    || symbols.builtInForm(word, scope.procedure()) != null
                    || symbols.builtInValue(word, scope.procedure()) != null) {
                words(Kind.BUILT_IN, List.of(word));
            }
        }
        List<String> inner = new ArrayList<>(Keywords.ALL);
        inner.removeAll(Keywords.USAGE.keySet());
        inner.addAll(List.of("!in", "goto", "stuck", "as", "used"));
        words(Kind.KEYWORD, inner);
        for (Map.Entry<String, String> pair : SignStyle.PAIRS) {
            found.add(new Suggestion(Kind.SYMBOL, pair.getKey(), pair.getValue(), null, null));
        }
    }

    private void names(Role role, Collection<? extends Symbol> declared) {
        for (Symbol symbol : declared) {
            found.add(new Suggestion(Kind.NAME, symbol.name(), symbol.name(), role, symbol));
        }
    }

    private void words(Kind kind, Collection<String> words) {
        for (String word : words) {
            found.add(new Suggestion(kind, word, word, null, null));
        }
    }
}
