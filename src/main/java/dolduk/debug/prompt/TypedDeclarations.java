package dolduk.debug.prompt;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Parser;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the options, registers (stored lists) and procedures that are typed at the debugger's prompt, so that they
 * can be saved as a program.
 */
final class TypedDeclarations {
    private final List<String> declarations = new ArrayList<>();

    /** Holds the latest definition of each procedure, by its name. */
    private final Map<String, String> procedures = new LinkedHashMap<>();

    /** Adds what a valid entry declares, and leaves out its statements. */
    void add(String entry) {
        SyntaxTree tree = Parser.parse(new Source("", entry), new Diagnostics());
        List<Span> headers =
                tree.procedures().stream().map(each -> each.header().span()).toList();
        for (int i = 0; i < headers.size(); i++) {
            int end = i + 1 < headers.size() ? headers.get(i + 1).start() : entry.length();
            procedures.put(
                    tree.procedures().get(i).header().callee().text(),
                    entry.substring(headers.get(i).start(), end).strip());
        }
        int end = !tree.main().isEmpty()
                ? tree.main().get(0).span().start()
                : headers.isEmpty() ? entry.length() : headers.get(0).start();
        entry.substring(0, end).lines().filter(line -> !line.isBlank()).forEach(declarations::add);
    }

    /** Returns the declarations and then the procedures, each of which has a blank line above it. */
    List<String> texts() {
        List<String> texts = new ArrayList<>(declarations);
        procedures.values().forEach(procedure -> texts.add("\n" + procedure));
        return texts;
    }
}
