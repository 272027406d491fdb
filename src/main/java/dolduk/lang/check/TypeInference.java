package dolduk.lang.check;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Operator;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Infers the one type of each variable, register and procedure. The first value assigned to a symbol decides its type;
 * a symbol that is never assigned takes the type that its uses suggest. However, a symbol that receives both truths
 * (true or false) and sets is a truth, whichever comes first, because a set can stand for a condition. Any other
 * conflict is reported later, when the expressions are checked.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
final class TypeInference {
    /**
     * Says where an expression's type comes from. Either its outermost operation fixes the type, or the type is that of
     * the symbol {@code shared}, as when the expression just reads a variable.
     */
    private record TypeSource(Type fixed, @Nullable Symbol shared) {
        Type type() {
            return shared == null ? fixed : shared.type();
        }
    }

    private record Fact(Symbol symbol, Type type) {}

    private final Symbols symbols;
    private final List<Fact> given = new ArrayList<>();
    private final List<Fact> suggested = new ArrayList<>();
    private final Map<Symbol, List<Symbol>> flowsInto = new HashMap<>();
    private final Map<Symbol, List<Symbol>> likeEachOther = new HashMap<>();
    private final Set<Symbol> truths = new HashSet<>();

    TypeInference(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Returns the type of an expression. {@link #solve} must have run first. */
    Type typeOf(Expr expr, Scope scope) {
        return expr instanceof Name name && scope.letter(name.text()) != null
                ? Type.NUMBER
                : sourceOf(expr, scope.procedure()).type();
    }

    void read(Procedure procedure, List<Stmt> statements) {
        Stmt.walk(statements, stmt -> {
            statement(stmt, procedure);
            for (Expr expr : stmt.head()) {
                uses(expr, procedure);
            }
        });
    }

    /** Sets the types of the registers, the globals, and these procedures with their variables. */
    void solve(List<Procedure> procedures) {
        findTruths();
        for (Fact fact : given) {
            spread(fact, false);
        }
        for (Fact fact : suggested) {
            spread(fact, true);
        }
        List<Symbol> rest = new ArrayList<>(symbols.registers());
        rest.addAll(symbols.globals());
        for (Procedure procedure : procedures) {
            rest.addAll(procedure.parameters());
            rest.addAll(procedure.variables());
            rest.add(procedure);
        }
        // If nothing calls a procedure, as in a library, each of its parameters takes the type of whatever it is passed
        // on to or compared with.
        for (Symbol symbol : rest) {
            for (Symbol other : likeEachOther.getOrDefault(symbol, List.of())) {
                spread(new Fact(other, symbol.type()), true);
            }
        }
        for (Symbol symbol : rest) {
            spread(new Fact(symbol, holdsMembers(symbol) ? Type.SET : Type.NUMBER), true);
        }
    }

    /**
     * Finds the symbols that are assigned a truth (true or false). It leaves out any that the program also uses as a
     * set, so that the error is reported once, at the mistaken assignment, and not at every use.
     */
    private void findTruths() {
        Set<Symbol> usedAsSets = new HashSet<>(ofType(suggested, Type.SET));
        Deque<Symbol> reached = new ArrayDeque<>(ofType(given, Type.TRUTH));
        while (!reached.isEmpty()) {
            Symbol symbol = reached.remove();
            if (!holdsMembers(symbol) && !usedAsSets.contains(symbol) && truths.add(symbol)) {
                reached.addAll(flowsInto.getOrDefault(symbol, List.of()));
            }
        }
    }

    private static List<Symbol> ofType(List<Fact> facts, Type type) {
        return facts.stream()
                .filter(fact -> fact.type == type)
                .map(Fact::symbol)
                .toList();
    }

    private void spread(Fact fact, boolean guess) {
        Deque<Symbol> reached = new ArrayDeque<>(List.of(fact.symbol));
        while (!reached.isEmpty()) {
            Symbol symbol = reached.remove();
            boolean fits =
                    holdsMembers(symbol) ? fact.type == Type.SET || fact.type == Type.POSITION : fact.type.isStorable();
            if (fact.type == Type.SET && truths.contains(symbol)) {
                spread(new Fact(symbol, Type.TRUTH), guess);
            } else if (symbol.type() == Type.UNKNOWN && fits) {
                symbol.settle(fact.type, guess);
                reached.addAll(flowsInto.getOrDefault(symbol, List.of()));
                reached.addAll(guess ? likeEachOther.getOrDefault(symbol, List.of()) : List.of());
            }
        }
    }

    private static boolean holdsMembers(Symbol symbol) {
        return symbol instanceof Register || (symbol instanceof Variable variable && variable.isRegister());
    }

    private void statement(Stmt stmt, Procedure procedure) {
        if (stmt instanceof Stmt.Move move
                && move.target() instanceof Apply target
                && symbols.amount(target.callee().text()) != null) {
            suggest(sourceOf(move.source(), procedure), Type.NUMBER);
        } else if (stmt instanceof Stmt.Place place) {
            suggest(sourceOf(place.head().get(1), procedure), Type.TEXT);
            suggest(sourceOf(place.head().get(2), procedure), Type.SET);
        } else if (stmt instanceof Stmt.Carry carry) {
            suggest(carry.head(), Type.SET, procedure);
        } else if (stmt instanceof Stmt.Move move && Words.changesBoard(move.source(), move.target())) {
            suggest(sourceOf(move.target(), procedure), Type.SET);
        } else if (stmt instanceof Stmt.Move move) {
            give(sourceOf(move.target(), procedure).shared, sourceOf(move.source(), procedure));
        } else if (stmt instanceof Stmt.Add add) {
            give(sourceOf(add.target(), procedure).shared, sourceOf(add.value(), procedure));
        } else if (stmt instanceof Stmt.Get get) {
            suggest(get.head(), Type.SET, procedure);
            get.variables().forEach(name -> give(sourceOf(name, procedure).shared, fixed(Type.TEXT)));
            for (Expr coordinate : get.coordinates()) {
                give(sourceOf(coordinate, procedure).shared, fixed(Type.NUMBER));
            }
        } else if (stmt instanceof Stmt.Return returned && !returned.head().isEmpty()) {
            give(procedure, sourceOf(returned.head().get(0), procedure));
        } else if (stmt instanceof Stmt.Agree agree) {
            give(sourceOf(agree.variable(), procedure).shared, fixed(Type.SET));
        } else if (stmt instanceof Stmt.Score score) {
            suggest(score.head(), Type.NUMBER, procedure);
        }
    }

    private void uses(Expr expr, Procedure procedure) {
        for (Expr part : expr.parts()) {
            uses(part, procedure);
        }
        if (expr instanceof Expr.Prefix prefix) {
            suggest(prefix.parts(), prefix.operator() == '-' ? Type.NUMBER : Type.SET, procedure);
        } else if (expr instanceof Expr.Of) {
            suggest(expr.parts(), Type.SET, procedure);
        } else if (expr instanceof Expr.Binary binary) {
            operands(binary, procedure);
        } else if (expr instanceof Apply apply) {
            arguments(apply, procedure);
        }
    }

    private void operands(Expr.Binary binary, Procedure procedure) {
        Operator operator = binary.operator();
        TypeSource left = sourceOf(binary.left(), procedure);
        TypeSource right = sourceOf(binary.right(), procedure);
        boolean within = operator == Operator.WITHIN || operator == Operator.NOT_WITHIN;
        if (within && right.fixed == Type.NUMBERS) {
            suggest(left, Type.NUMBER);
        } else if (within || operator == Operator.EQUAL || operator == Operator.NOT_EQUAL) {
            suggest(left, right.fixed);
            suggest(right, left.fixed);
            if (left.shared != null && right.shared != null) {
                link(likeEachOther, left.shared, right.shared);
                link(likeEachOther, right.shared, left.shared);
            }
            if (within) {
                suggest(binary.parts(), Type.SET, procedure);
            }
        } else if (operator != Operator.AND && operator != Operator.OR) {
            suggest(binary.parts(), operator.joinsSets() ? Type.SET : Type.NUMBER, procedure);
        }
    }

    private void arguments(Apply apply, Procedure caller) {
        Procedure callee = symbols.callee(apply.callee());
        List<Expr> arguments = apply.arguments();
        BuiltIn builtIn = symbols.builtInForm(apply.callee().text(), caller);
        if (callee == null || builtIn != null) {
            List<Type> wanted = builtIn != null
                    ? builtIn.parameters()
                    : symbols.amount(apply.callee().text()) != null ? List.of(Type.SET, Type.TEXT) : List.of();
            for (int i = 0; i < arguments.size(); i++) {
                suggest(sourceOf(arguments.get(i), caller), i < wanted.size() ? asValue(wanted.get(i)) : Type.NUMBER);
            }
            return;
        }
        for (int i = 0; i < Math.min(arguments.size(), callee.parameters().size()); i++) {
            Variable parameter = callee.parameters().get(i);
            TypeSource argument = sourceOf(arguments.get(i), caller);
            give(parameter, argument);
            if (parameter.isRegister()) {
                give(argument.shared, new TypeSource(Type.UNKNOWN, parameter));
            }
        }
    }

    private void give(@Nullable Symbol target, TypeSource value) {
        if (target != null && value.type() != Type.UNKNOWN) {
            given.add(new Fact(target, value.type()));
        } else if (target != null && value.shared != null) {
            link(flowsInto, value.shared, target);
            link(likeEachOther, target, value.shared);
        }
    }

    private static void link(Map<Symbol, List<Symbol>> links, Symbol from, Symbol to) {
        links.computeIfAbsent(from, unseen -> new ArrayList<>()).add(to);
    }

    private void suggest(List<Expr> exprs, Type type, Procedure procedure) {
        for (Expr expr : exprs) {
            suggest(sourceOf(expr, procedure), type);
        }
    }

    private void suggest(TypeSource source, Type type) {
        if (source.shared != null) {
            suggested.add(new Fact(source.shared, type));
        }
    }

    private TypeSource sourceOf(Expr expr, Procedure procedure) {
        if (expr instanceof Name name) {
            return named(name.text(), procedure);
        }
        if (expr instanceof Apply apply) {
            return applied(apply, procedure);
        }
        if (expr instanceof Expr.Points points) {
            Name alone = points.alone();
            return alone != null && symbols.value(alone.text(), procedure) != null
                    ? named(alone.text(), procedure)
                    : fixed(Type.SET);
        }
        if (expr instanceof Expr.Quantified quantified) {
            return Families.isWhole(quantified, false) ? sourceOf(quantified.body(), procedure) : fixed(Type.TRUTH);
        }
        if (expr instanceof Expr.Prefix prefix) {
            return fixed(prefix.operator() == 'n' || prefix.operator() == '-' ? Type.NUMBER : Type.SET);
        }
        if (expr instanceof Expr.Binary binary) {
            Operator operator = binary.operator();
            Type other = operator == Operator.RANGE ? Type.NUMBERS : Type.TRUTH;
            return fixed(operator.joinsSets() ? Type.SET : operator.isArithmetic() ? Type.NUMBER : other);
        }
        if (expr instanceof Expr.Of || expr instanceof Expr.Not) {
            return fixed(expr instanceof Expr.Of ? Type.SET : Type.TRUTH);
        }
        return fixed(Values.literal(expr).type());
    }

    private TypeSource named(String name, Procedure procedure) {
        Symbol symbol = symbols.value(name, procedure);
        if (symbol != null) {
            return new TypeSource(Type.UNKNOWN, symbol);
        }
        BuiltIn builtIn = symbols.builtInValue(name, procedure);
        if (builtIn != null || Words.isLetter(name)) {
            return fixed(builtIn != null ? builtIn.result() : Type.NUMBER);
        }
        return fixed(
                Words.isColourOrEmpty(name) ? Type.COLOUR : symbols.amount(name) != null ? Type.SET : Type.UNKNOWN);
    }

    private TypeSource applied(Apply apply, Procedure procedure) {
        String name = apply.callee().text();
        Symbol symbol = Families.holder(apply, symbols, Scope.of(procedure));
        symbol = symbol != null ? symbol : symbols.callee(apply.callee());
        BuiltIn builtIn = symbols.builtInForm(name, procedure);
        if (symbol != null && builtIn == null) {
            return new TypeSource(Type.UNKNOWN, symbol);
        }
        return fixed(
                builtIn != null
                        ? asValue(builtIn.result())
                        : Words.isPointForm(apply) || symbols.piece(name) != null
                                ? Type.SET
                                : symbols.amount(name) != null ? Type.NUMBER : Type.UNKNOWN);
    }

    /**
     * Returns the type that a value has when it is stored or passed. For a family (a numbered list), that is the type
     * of a member.
     */
    private static Type asValue(Type type) {
        return type.isFamily() ? type.member() : type;
    }

    private static TypeSource fixed(Type type) {
        return new TypeSource(type, null);
    }
}
