package dolduk.lang.check;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Symbol;
import dolduk.lang.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Classifies the names that are part of the notation: colours, search letters (loop variables, such as i in
 * {@code ALL(p)i}) and the names that pick a point by row and column (such as p in {@code p(i, j)}). See also
 * {@link BuiltIn}.
 */
public final class Words {
    /** Lists the names for what a point can hold. The name r means that it is empty. */
    private static final Set<String> COLOURS_AND_EMPTY = Set.of("p", "q", "r", "black", "white", "p/q", "q/p");

    private Words() {}

    public static boolean isColourOrEmpty(String name) {
        return COLOURS_AND_EMPTY.contains(name);
    }

    public static boolean isColourOrEmpty(Expr expr) {
        return expr instanceof Expr.Name name && isColourOrEmpty(name.text());
    }

    /** Whether {@code p/q} or {@code q/p} occurs anywhere in these expressions. */
    static boolean mentionsPair(List<? extends Expr> exprs) {
        for (Expr expr : exprs) {
            if (expr instanceof Expr.Name name ? Expr.Name.isPair(name.text()) : mentionsPair(expr.parts())) {
                return true;
            }
        }
        return false;
    }

    /**
     * A statement that mentions {@code p/q} or {@code q/p} runs twice, in passes 1 and 2. This returns the colour that
     * the pair means in the given pass: {@code p/q} gives q in pass 2, and otherwise p. Any other name is returned
     * unchanged.
     */
    public static String inPass(String name, int pass) {
        return !Expr.Name.isPair(name) ? name : pass == 2 ? name.substring(2) : name.substring(0, 1);
    }

    public static boolean isPointForm(Expr.Apply apply) {
        return isColourOrEmpty(apply.callee().text()) || apply.callee().text().equals(BuiltIn.AT.word());
    }

    /** Whether the name is part of the notation, so that no register (stored list) or procedure may have it. */
    static boolean isReserved(String name) {
        return isColourOrEmpty(name) || name.equals("A") || name.equals("E") || name.equals(BuiltIn.AT.word());
    }

    /** Returns the names of the built-ins, as candidates for a spelling suggestion. */
    static List<String> builtIns(boolean withBrackets) {
        return Stream.of(BuiltIn.values())
                .filter(builtIn -> builtIn.takesBrackets() == withBrackets && builtIn != BuiltIn.AT)
                .map(BuiltIn::word)
                .toList();
    }

    static List<String> namesOf(List<? extends Symbol> symbols) {
        return symbols.stream().map(Symbol::name).collect(Collectors.toCollection(ArrayList::new));
    }

    public static boolean isAnonymous(String name) {
        return name.equals("m") || name.equals("n");
    }

    /** Whether the name can be a search letter. */
    public static boolean isLetter(String name) {
        return name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z' && !"pqrszc".contains(name);
    }

    /**
     * Whether a {@code move SOURCE to TARGET} statement changes points on the board, rather than assigning a variable.
     */
    static boolean changesBoard(Expr source, Expr target) {
        return isColourOrEmpty(source) || !(target instanceof Expr.Name);
    }
}
