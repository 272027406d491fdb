package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Term;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Operator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the search letters of a condition, and puts them in scope. A <em>search letter</em> is a one-letter name with
 * no value yet, such as i in {@code ALL(p)i}, whose values the interpreter tries in turn. This class works out each
 * letter's <em>domain</em>, the values that it runs through, and the order in which the letters are searched.
 */
final class LetterSearch {
    private static final class Letter {
        final Name first;
        /** Holds the {@code low..high} that the condition gives the letter, if any. */
        @Nullable
        Expr range;
        /**
         * Holds the first expression that uses the letter by itself as a coordinate or a subscript, as {@code p(i, j)}
         * uses i. The field {@code place} says which coordinate or subscript it is, counting from 0.
         */
        @Nullable
        Apply site;

        int place;
        boolean started;

        Letter(Name first) {
            this.first = first;
        }
    }

    private final Context context;
    private final Map<String, Letter> letters = new LinkedHashMap<>();
    private final List<Binder> binders = new ArrayList<>();
    /**
     * This is true if a quantifier such as {@code A(ij)} lists the letters, in which case {@link #scan} must not
     * collect any other letter.
     */
    private final boolean listed;

    private LetterSearch(Context context, boolean listed) {
        this.context = context;
        this.listed = listed;
    }

    /**
     * Brings into scope, and returns, the condition's letters that have no value yet. It leaves out m and n, each use
     * of which is a separate search for "some" value.
     */
    static List<Binder> named(Context context, Expr condition) {
        LetterSearch search = new LetterSearch(context, false);
        search.scan(condition, Set.of(), false);
        return search.bindAll();
    }

    /** Brings into scope, and returns, the letters that a quantifier such as {@code A(ij)} lists. */
    static List<Binder> of(Context context, Expr.Quantified quantified) {
        LetterSearch search = new LetterSearch(context, true);
        for (Name name : quantified.letters()) {
            Letter letter = new Letter(name);
            letter.range = quantified.range();
            if (!Words.isLetter(name.text())) {
                context.error(
                        name.span(),
                        tr("{0} cannot be a search letter", name.text()),
                        tr("use any letter but p, q, r, s, z and c"));
            } else if (search.letters.putIfAbsent(name.text(), letter) != null) {
                context.error(name.span(), tr("the letter {0} is listed twice", name.text()), tr("remove one"));
            }
        }
        search.scan(quantified.body(), Set.of(), false);
        return search.bindAll();
    }

    /**
     * Records how the expression uses each letter.
     *
     * @param hidden the letters that an inner quantifier binds
     * @param perPoint whether this is the right side of a comparison under a quantifier that runs through the points of
     *     a set, such as {@code A(z)}. A letter that first appears there is searched again for each point, so it is not
     *     collected here.
     */
    private void scan(Expr expr, Set<String> hidden, boolean perPoint) {
        if (expr instanceof Name name) {
            meet(name, hidden, perPoint);
        } else if (expr instanceof Expr.Quantified quantified) {
            scanQuantified(quantified, hidden, perPoint);
        } else if (expr instanceof Apply apply) {
            for (int i = 0; i < apply.arguments().size(); i++) {
                scan(apply.arguments().get(i), hidden, perPoint);
                if (Words.isPointForm(apply) && apply.arguments().get(i) instanceof Name name) {
                    standsIn(meet(name, hidden, perPoint), apply, i);
                }
            }
            for (int i = 0; i < apply.subscripts().size(); i++) {
                standsIn(meet(apply.subscripts().get(i), hidden, perPoint), apply, i);
            }
        } else {
            if (expr instanceof Expr.Binary binary && binary.operator() == Operator.WITHIN && isRange(binary.right())) {
                ranges(binary.left() instanceof Name name ? meet(name, hidden, perPoint) : null, binary);
            }
            for (Expr part : expr.parts()) {
                scan(part, hidden, perPoint);
            }
        }
    }

    private void scanQuantified(Expr.Quantified quantified, Set<String> hidden, boolean perPoint) {
        if (Conditions.isPointwise(quantified) && quantified.body() instanceof Expr.Binary comparison) {
            scan(comparison.left(), hidden, perPoint);
            scan(comparison.right(), hidden, true);
            return;
        }
        if (quantified.range() != null) {
            scan(quantified.range(), hidden, perPoint);
        }
        Set<String> inner = new HashSet<>(hidden);
        for (Name own : quantified.letters()) {
            inner.add(own.text());
        }
        scan(quantified.body(), inner, perPoint);
    }

    static boolean isRange(Expr expr) {
        return expr instanceof Expr.Binary binary && binary.operator() == Operator.RANGE;
    }

    private @Nullable Letter meet(Name name, Set<String> hidden, boolean perPoint) {
        String text = name.text();
        if (hidden.contains(text)) {
            return null;
        }
        if (!listed && !perPoint && !Words.isAnonymous(text) && context.isFree(text)) {
            letters.putIfAbsent(text, new Letter(name));
        }
        return letters.get(text);
    }

    private static void standsIn(@Nullable Letter letter, Apply site, int place) {
        if (letter != null && letter.site == null) {
            letter.site = site;
            letter.place = place;
        }
    }

    private void ranges(@Nullable Letter letter, Expr.Binary test) {
        if (letter != null && letter.range != null) {
            context.error(
                    test.span(),
                    tr(
                            "the letter {0} already has the range {1}",
                            letter.first.text(), letter.range.span().text()),
                    tr("keep one range, and narrow it with < or >"));
        } else if (letter != null) {
            letter.range = test.right();
        }
    }

    private List<Binder> bindAll() {
        for (Letter letter : letters.values()) {
            bind(letter);
        }
        return List.copyOf(binders);
    }

    private void bind(Letter letter) {
        if (letter.started || (!listed && letter.range == null && letter.site == null)) {
            return;
        }
        letter.started = true;
        if (letter.range != null) {
            bindAllIn(letter.range);
        } else if (letter.site != null && !Words.isPointForm(letter.site)) {
            letter.site.arguments().forEach(this::bindAllIn);
            letter.site.subscripts().subList(0, letter.place).forEach(this::bindAllIn);
        }
        String outer = context.letterBeingBound;
        context.letterBeingBound = letter.first.text();
        Term domain = context.closed(() -> domain(letter));
        context.letterBeingBound = outer;
        Binder binder = context.binder(letter.first.text(), letter.first.span(), domain);
        binders.add(binder);
        context.scope = context.scope.with(binder);
        context.searched.add(letter.first.text());
    }

    private void bindAllIn(Expr expr) {
        Letter letter = expr instanceof Name name ? letters.get(name.text()) : null;
        if (letter != null) {
            bind(letter);
        }
        expr.parts().forEach(this::bindAllIn);
    }

    private Term domain(Letter letter) {
        if (letter.range != null) {
            return context.values.range(letter.range);
        }
        if (letter.site == null) {
            String name = letter.first.text();
            return context.error(
                    letter.first.span(),
                    tr("nothing says what {0} runs through", name),
                    tr("use it as a subscript or alone as a coordinate, or write ({0} in 1..4)", name));
        }
        return Words.isPointForm(letter.site)
                ? Forms.axis(letter.place, letter.first.span())
                : context.families.domain(letter.site, letter.place);
    }
}
