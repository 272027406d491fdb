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
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Builds the checked form of a {@code get} statement, which waits for a player to enter a point or a word such as
 * "swap". A move may consist of several such inputs.
 */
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
        @SuppressWarnings("Untranslated") // These are keywords.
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
        Map<String, Offer.Choice> words = words(get);
        Offer.Choice pass = words.remove(Word.PASS.text());
        // If the point was written wrongly, the get is treated as accepting any point, so that the statements after it
        // do not seem unreachable.
        Offer.Form taken = point != null && form == null ? Offer.Form.ANY : form;
        return Step.get(
                get.span(),
                context.scope,
                new Offer(
                        get.continues(),
                        taken,
                        List.copyOf(words.values()),
                        chosen(get),
                        pass == null ? null : pass.label(),
                        onStuck(get),
                        get.prompt()),
                terms);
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
            if (variable != null && variable.isOnBoard() && variable.type() == Type.NUMBER) {
                context.error(
                        name.span(),
                        tr("get cannot set the counter {0}", variable.name()),
                        tr("give the variable another name"));
            }
            if (variable != null) {
                variables.add(context.values.fit(Term.read(variable, name.span()), Type.NUMBER));
            }
        }
        return variables;
    }

    /**
     * Returns the variable after {@code as}, in which the get stores the word that was played, or null if there is
     * none.
     */
    private @Nullable Variable chosen(Stmt.Get get) {
        Variable chosen = null;
        for (Name name : get.variables()) {
            Variable variable = context.symbols.variable(name.text(), context.scope.procedure());
            if (!name.text().equals(get.variables().get(0).text())) {
                context.error(
                        name.span(),
                        tr("a get keeps its word in one variable"),
                        tr("write {0}", get.variables().get(0).text()));
            } else if (variable != null && variable.type() != Type.TEXT) {
                context.error(
                        name.span(),
                        tr("as keeps a word, and {0} holds {1}", name.text(), variable.type()),
                        tr("give the variable another name"));
            } else {
                chosen = variable;
            }
        }
        return chosen;
    }

    /**
     * Returns the words, such as "swap", that the get accepts as input, in alphabetical order. The get's
     * {@code else goto}, which handles a pass, is listed under the word "pass".
     */
    private Map<String, Offer.Choice> words(Stmt.Get get) {
        Map<String, Offer.Choice> words = new TreeMap<>();
        List<Expr.Text> waiting = new ArrayList<>();
        for (Stmt.Get.Choice choice : get.words()) {
            waiting.add(choice.word());
            if (choice.variable() != null || choice.label() != null) {
                waiting.forEach(word -> add(word.value(), word.span(), choice.label(), get, words));
                waiting.clear();
            }
        }
        if (!waiting.isEmpty()) {
            context.error(
                    waiting.get(waiting.size() - 1).span(),
                    tr("nothing says what happens after this word"),
                    tr("follow it with goto LABEL, or with as VARIABLE"));
        }
        if (get.onPass() != null) {
            add(Word.PASS.text(), get.onPass().span(), get.onPass(), get, words);
        }
        return words;
    }

    private void add(String spelling, Span span, @Nullable Name label, Stmt.Get get, Map<String, Offer.Choice> words) {
        if (!Word.isWord(spelling)) {
            context.error(
                    span,
                    tr("a word is one or more letters, with no digit, space or sign"),
                    tr("choose one that cannot be taken for a point, such as \"swap\""));
            return;
        }
        Word word = new Word(spelling);
        Label target = label == null ? null : labels.target(label);
        if (word.isPass() && label == null) {
            context.error(span, tr("a pass must jump"), tr("write it as: {0}", Keywords.usage("get")));
        } else if (word.isPass() && label != null && get.continues()) {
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
        } else {
            words.put(word.text(), new Offer.Choice(word.text(), spelling, target));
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
