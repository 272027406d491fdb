package dolduk.lang.check;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Symbol;
import dolduk.lang.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tests on names: the colours, letters and point forms, which are part of the notation. See also {@link BuiltIn}. */
public final class Words {
    /** What a point can hold, as a program says it. */
    private static final Set<String> CONTENTS = Set.of("p", "q", "r", "black", "white", "p/q", "q/p");

    private Words() {}

    public static boolean isContent(String name) {
        return CONTENTS.contains(name);
    }

    public static boolean isContent(Expr expr) {
        return expr instanceof Expr.Name name && isContent(name.text());
    }

    /** Whether {@code p/q} or {@code q/p} stands anywhere in these. */
    static boolean mentionsPair(List<? extends Expr> exprs) {
        for (Expr expr : exprs) {
            if (expr instanceof Expr.Name name ? Expr.Name.isPair(name.text()) : mentionsPair(expr.parts())) {
                return true;
            }
        }
        return false;
    }

    /** The letter of a pair that this pass reads, the left one unless it is pass 2; any other name as it is. */
    public static String inPass(String name, int pass) {
        return !Expr.Name.isPair(name) ? name : pass == 2 ? name.substring(2) : name.substring(0, 1);
    }

    public static boolean isPointForm(Expr.Apply apply) {
        return isContent(apply.callee().text()) || apply.callee().text().equals(BuiltIn.AT.word());
    }

    /** Whether it belongs to the notation, so that it can name no register or procedure. */
    static boolean isNotation(String name) {
        BuiltIn builtIn = BuiltIn.named(name, true);
        return isContent(name)
                || name.equals("A")
                || name.equals("E")
                || (builtIn != null && builtIn.hiding() == BuiltIn.Hiding.FORBIDDEN);
    }

    /** The built-ins that a misspelt name may have meant. */
    static List<String> builtIns(boolean withBrackets) {
        List<String> words = new ArrayList<>();
        for (BuiltIn builtIn : BuiltIn.values()) {
            if (builtIn.takesBrackets() == withBrackets && !isNotation(builtIn.word())) {
                words.add(builtIn.word());
            }
        }
        return words;
    }

    static List<String> namesOf(List<? extends Symbol> symbols) {
        List<String> names = new ArrayList<>();
        for (Symbol symbol : symbols) {
            names.add(symbol.name());
        }
        return names;
    }

    public static boolean isAnonymous(String name) {
        return name.equals("m") || name.equals("n");
    }

    /** Whether the name can be a search letter. */
    public static boolean isLetter(String name) {
        return name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z' && !"pqrszc".contains(name);
    }

    /** Whether a {@code move} puts stones or empties points, where another would assign. */
    static boolean places(Expr source, Expr target) {
        return isContent(source) || !(target instanceof Expr.Name);
    }
}
