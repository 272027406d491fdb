package dolduk.check;

import dolduk.syntax.Expr;
import java.util.List;
import java.util.Set;

/** The names that the language gives a meaning. */
public final class Words {
    /** The built-ins that take brackets, apart from the point forms. */
    public static final List<String> BUILT_INS =
            List.of("ACT", "preACT", "reACT", "RE", "PRE", "ALL", "PARTS", "SHIFT", "COUNT");

    public static final List<String> VALUES = List.of("BOARD", "ROWS", "COLS", "TURN");

    /** What a point can hold, as a program says it. */
    private static final Set<String> CONTENTS = Set.of("p", "q", "r", "black", "white", "p/q", "q/p");

    private Words() {}

    static boolean isContent(String name) {
        return CONTENTS.contains(name);
    }

    static boolean isContent(Expr expr) {
        return expr instanceof Expr.Name name && isContent(name.text());
    }

    static boolean isPair(String name) {
        return name.equals("p/q") || name.equals("q/p");
    }

    static boolean isPointForm(Expr.Apply apply) {
        return isContent(apply.callee().text()) || apply.callee().text().equals("at");
    }

    static boolean isAnonymous(String name) {
        return name.equals("m") || name.equals("n");
    }

    /** Whether the name can be a search letter. */
    static boolean isLetter(String name) {
        return name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z' && !"pqrszc".contains(name);
    }

    /** Whether a {@code move} puts stones or empties points, where another would assign. */
    static boolean places(Expr source, Expr target) {
        return isContent(source) || !(target instanceof Expr.Name);
    }
}
