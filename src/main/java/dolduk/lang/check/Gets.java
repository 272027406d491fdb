package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Word;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds the step of a {@code get}. */
final class Gets {
    private static final int MOST_WORDS = 1000;

    private final Context context;
    private final Labels labels;
    private final Set<String> allWords = new HashSet<>();

    Gets(Context context, Labels labels) {
        this.context = context;
        this.labels = labels;
    }

    Step build(Stmt.Get get, boolean inBlock) {
        @SuppressWarnings("Untranslated") // Keywords.
        String keyword = get.continues() ? "then get" : "get";
        if (context.atPrompt) {
            context.error(
                    get.span(),
                    tr("{0} cannot be typed at the prompt", keyword),
                    tr("to give the program a move, use play"));
        } else if (!context.scope.procedure().isMain() || inBlock) {
            context.error(
                    get.span(),
                    inBlock
                            ? tr("{0} cannot stand in a block", keyword)
                            : tr("{0} cannot stand in a procedure", keyword),
                    tr("put it among the main statements, under a label, and goto that label"));
        } else if (context.scope.pass() != 0) {
            context.error(
                    get.span(),
                    tr("{0} cannot run once for each colour", keyword),
                    tr("write p or q in place of the pair"));
        }
        Expr.Apply point = get.point();
        Offer.Form form = point == null ? null : form(point);
        List<Term> terms = point == null || form == null ? new ArrayList<>() : variables(point);
        if (get.among() != null) {
            Term among = context.values.set(get.among());
            if (terms.size() == 2) {
                terms.add(among);
            }
        }
        Map<String, Label> words = words(get);
        Label onPass = words.remove(Word.PASS.text());
        List<Offer.Choice> choices = words.entrySet().stream()
                .map(word -> new Offer.Choice(word.getKey(), word.getValue()))
                .toList();
        // A wrong point form is treated as accepting any point, so that the steps after it do not seem unreachable.
        Offer.Form taken = point != null && form == null ? Offer.Form.ANY : form;
        return Step.get(
                get.span(), context.scope, new Offer(get.continues(), taken, choices, onPass, onStuck(get)), terms);
    }

    private Offer.@Nullable Form form(Expr.Apply point) {
        List<String> names = Families.texts(point.arguments());
        Offer.Form form = switch (point.callee().text()) {
            case "r" -> Offer.Form.EMPTY;
            case "p" -> Offer.Form.OWN;
            case "q" -> Offer.Form.OTHER;
            case "black" -> Offer.Form.BLACK;
            case "white" -> Offer.Form.WHITE;
            case "at" -> Offer.Form.ANY;
            default -> null;
        };
        if (form == null) {
            context.error(
                    point.callee().span(),
                    tr("get takes a point form: r, p, q, black, white or at"),
                    tr("write get r(a, b); for the points of a set, get at(a, b)of X"));
        } else if (point.side() != null
                || !point.subscripts().isEmpty()
                || names.size() != 2
                || names.contains("")
                || names.get(0).equals(names.get(1))) {
            context.error(
                    point.span(),
                    tr("get sets two variables to the move's row and column"),
                    tr("write get {0}(a, b)", point.callee().text()));
            return null;
        }
        return form;
    }

    private List<Term> variables(Expr.Apply point) {
        List<Term> variables = new ArrayList<>();
        for (Expr name : point.arguments()) {
            Variable variable = context.symbols.variable(((Name) name).text(), context.scope.procedure());
            if (variable != null) {
                variables.add(context.values.fit(Term.read(variable, name.span()), Type.NUMBER));
            }
        }
        return variables;
    }

    /**
     * Maps each accepted word to its label, in alphabetical order. An {@code else goto} is entered as the word "pass".
     */
    private Map<String, Label> words(Stmt.Get get) {
        Map<String, Label> words = new TreeMap<>();
        for (Stmt.Get.Choice choice : get.words()) {
            Expr.Text written = choice.word();
            if (Word.isWord(written.value())) {
                add(new Word(written.value()), written.span(), choice.label(), get, words);
            } else {
                context.error(
                        written.span(),
                        tr("a word is one or more letters, with no digit, space or sign"),
                        tr("choose one that cannot be taken for a point, such as \"swap\""));
            }
        }
        if (get.onPass() != null) {
            add(Word.PASS, get.onPass().span(), get.onPass(), get, words);
        }
        return words;
    }

    private void add(Word word, Span span, Name label, Stmt.Get get, Map<String, Label> words) {
        Label target = labels.target(label);
        if (word.isPass() && get.continues()) {
            context.error(
                    span,
                    tr("then get takes no pass"),
                    tr("to let the move stop here, offer a word, as in Or \"stop\" goto {0}", label.text()));
        } else if (words.containsKey(word.text())) {
            context.error(
                    span,
                    tr("this get already takes {0}", word),
                    word.isPass()
                            ? tr("\"pass\" goto and else goto are the same: keep one")
                            : tr("remove one; the case of a word does not count"));
        } else if (allWords.add(word.text()) && allWords.size() > MOST_WORDS) {
            context.error(
                    span, tr("a program has at most 1,000 different words"), tr("let a point stand for the choice"));
        } else if (target != null) {
            words.put(word.text(), target);
        }
    }

    private @Nullable Label onStuck(Stmt.Get get) {
        Name label = get.onStuck();
        if (label != null && get.continues()) {
            context.error(
                    label.span(),
                    tr("then get has no stuck"),
                    tr("a move that cannot be finished is simply not legal; put stuck on the move's first get"));
            return null;
        }
        return label == null ? null : labels.target(label);
    }
}
