package dolduk.lang.check;

import dolduk.diagnostic.Source;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program together with the programs that it names with {@code use}. */
final class LinkedProgram {
    private final SyntaxTree own;
    private final SyntaxTree whole;
    private final List<LinkedProgram> used;
    private final Map<String, SyntaxTree.Procedure> usedProcedures;
    private final boolean incomplete;

    /**
     * Creates a linked program.
     *
     * @param used every program that this one uses, directly or not, each listed once
     */
    LinkedProgram(
            SyntaxTree own,
            SyntaxTree whole,
            List<LinkedProgram> used,
            Map<String, SyntaxTree.Procedure> usedProcedures,
            boolean incomplete) {
        this.usedProcedures = usedProcedures;
        this.incomplete = incomplete;
        this.own = own;
        this.whole = whole;
        this.used = used;
    }

    static LinkedProgram alone(SyntaxTree tree) {
        return new LinkedProgram(tree, tree, List.of(), Map.of(), false);
    }

    /** Returns the syntax of this program's own file. */
    SyntaxTree own() {
        return own;
    }

    /**
     * Returns the syntax of all the files, merged as if they were one. Each span still points into its original file.
     */
    SyntaxTree whole() {
        return whole;
    }

    List<LinkedProgram> used() {
        return used;
    }

    /**
     * Returns the procedure that a call such as {@code used F(X)} means in the file where it is written, or null. Such
     * a call means the F that the file brought in with {@code use}, even if the file has replaced it.
     */
    SyntaxTree.@Nullable Procedure usedProcedure(Expr.Name callee) {
        return file(callee.span().source()).usedProcedures.get(callee.text().substring(Expr.Name.USED.length()));
    }

    /** Returns the used program that has this source, or else this program. */
    LinkedProgram file(Source source) {
        return used.stream()
                .filter(other -> other.own.source().equals(source))
                .findFirst()
                .orElse(this);
    }

    /** Whether one of the used programs could not be read. */
    boolean isIncomplete() {
        return incomplete;
    }

    /** Returns this program's source, followed by those of the used programs. */
    List<Source> sources() {
        List<Source> sources = new ArrayList<>(List.of(own.source()));
        for (LinkedProgram other : used) {
            sources.add(other.own.source());
        }
        return List.copyOf(sources);
    }

    /**
     * Returns, for each imported file, the names whose declarations must be hidden from it. These are one-letter names
     * and names of built-ins that are declared only by files which it does not import. Otherwise a program's
     * {@code get r(i, j)}, which makes i and j globals, would silently stop a library's {@code p(i, j)} from looping
     * through all rows and columns.
     */
    Map<Source, Set<String>> unseenNames() {
        if (used.isEmpty()) {
            return Map.of();
        }
        Map<Source, Set<String>> taken = new HashMap<>();
        Set<String> all = takenNames();
        for (LinkedProgram file : used) {
            Set<String> names = file.takenNames();
            taken.put(file.own.source(), names);
            all.addAll(names);
        }
        Map<Source, Set<String>> unseen = new HashMap<>();
        for (LinkedProgram file : used) {
            Set<String> names = new HashSet<>(all);
            for (Source known : file.sources()) {
                names.removeAll(taken.getOrDefault(known, Set.of()));
            }
            unseen.put(file.own.source(), names);
        }
        return unseen;
    }

    /**
     * Returns the names that this file declares, or assigns as globals, and that would otherwise be built-ins or the
     * loop variables of conditions (such as i in {@code ALL(p)i}).
     */
    private Set<String> takenNames() {
        Set<String> names = globals(own.main(), List.of());
        for (SyntaxTree.Option option : own.options()) {
            names.add(option.name().text());
        }
        own.equipment().forEach(item -> names.add(item.name().text()));
        List<Expr.Apply> headers = new ArrayList<>(own.registers());
        for (SyntaxTree.Procedure procedure : own.procedures()) {
            headers.add(procedure.header());
            names.addAll(globals(procedure.body(), procedure.header().arguments()));
        }
        names.removeIf(name -> !Words.isLetter(name) && BuiltIn.named(name, false) == null);
        for (Expr.Apply header : headers) {
            if (BuiltIn.named(header.callee().text(), true) != null) {
                names.add(header.callee().text());
            }
        }
        return names;
    }

    private static Set<String> globals(List<Stmt> body, List<Expr> parameters) {
        List<Expr> assigned = new ArrayList<>();
        List<Expr> owned = new ArrayList<>(parameters);
        Stmt.walk(body, stmt -> {
            assigned.addAll(Declarations.targets(stmt));
            owned.addAll(stmt instanceof Stmt.Local local ? local.names() : List.of());
        });
        Set<String> globals = new HashSet<>(Families.texts(assigned));
        Families.texts(owned).forEach(globals::remove);
        return globals;
    }
}
