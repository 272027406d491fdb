package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.SyntaxTree.Procedure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Splits the statements outside any block into the main statements and the procedures. A line such as {@code F(X)},
 * called a header, starts a procedure. So a call that lacks the word {@code call} looks like a header, and this class
 * detects and reports that mistake.
 */
final class ProcedureSplitter {
    private final List<Stmt> main = new ArrayList<>();
    /**
     * A section is a header with the statements below it. This list holds every section, whether its header really
     * starts a procedure or is a call that lacks the word {@code call}.
     */
    private final List<Procedure> sections = new ArrayList<>();

    void add(Stmt stmt) {
        (sections.isEmpty() ? main : sections.get(sections.size() - 1).body()).add(stmt);
    }

    void header(Apply header) {
        sections.add(new Procedure(header, new ArrayList<>()));
    }

    boolean isEmpty() {
        return main.stream().allMatch(Stmt.Start.class::isInstance) && sections.isEmpty();
    }

    /**
     * Returns the main statements. Call {@link #procedures} first, since it moves the statements below a mistaken
     * header back here.
     */
    List<Stmt> main() {
        return List.copyOf(main);
    }

    List<Procedure> procedures(Diagnostics diagnostics) {
        Map<String, Procedure> definitions = definitions();
        List<Procedure> procedures = new ArrayList<>();
        List<Stmt> current = main;
        for (Procedure section : sections) {
            Apply header = section.header();
            Procedure definition = definitions.get(header.callee().text());
            if (definition != null
                    && definition.header().span().start() == header.span().start()) {
                procedures.add(section);
                current = section.body();
                continue;
            }
            diagnostics.error(
                    header.span(),
                    definition == null
                            ? tr(
                                    "this line starts a procedure, but {0} does not list parameters",
                                    header.span().text())
                            : tr(
                                    "this line starts a second procedure named {0}; the other is on line {1}",
                                    header.callee().text(),
                                    definition.header().span().line()),
                    tr("to run it, write call {0}", header.span().text()),
                    Edit.before(header.span(), "call "));
            current.add(new Stmt.Broken(header.span()));
            if (definition != null) {
                current.add(new Stmt.Call(header.span(), header));
            }
            current.addAll(section.body());
        }
        return List.copyOf(procedures);
    }

    /**
     * Returns the section that defines each name. If two sections have the same name, the earlier is the definition.
     * The exception is when the earlier one is the first section, and the main statements above it do not end by
     * jumping or stopping. Its header was then meant as a call.
     */
    private Map<String, Procedure> definitions() {
        Set<String> later = new HashSet<>();
        Map<String, Procedure> definitions = new HashMap<>();
        boolean mainStops = !main.isEmpty() && stops(main.get(main.size() - 1));
        for (int i = sections.size() - 1; i >= 0; i--) {
            Procedure section = sections.get(i);
            String name = section.header().callee().text();
            if (listsParameters(section.header()) && (later.add(name) || i > 0 || mainStops)) {
                definitions.put(name, section);
            }
        }
        return definitions;
    }

    private static boolean stops(Stmt last) {
        return last instanceof Stmt.End || last instanceof Stmt.Goto || last instanceof Stmt.Call;
    }

    private static boolean listsParameters(Apply header) {
        for (Expr argument : header.arguments()) {
            boolean register = argument instanceof Apply apply
                    && apply.arguments().size() == 1
                    && apply.arguments().get(0) instanceof Expr.Name;
            if (!register && !(argument instanceof Expr.Name)) {
                return false;
            }
        }
        return header.side() == null && header.subscripts().isEmpty();
    }
}
