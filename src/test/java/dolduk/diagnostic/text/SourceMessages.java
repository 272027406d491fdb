package dolduk.diagnostic.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dolduk.app.cli.command.CommandParser;
import dolduk.app.cli.output.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import picocli.CommandLine;

/** Scans Dolduk's source for translatable messages, and for English text that bypasses translation. */
final class SourceMessages extends TreeScanner<Void, Void> {
    /** A message in the source. Its {@code plural} is null unless the English depends on a count. */
    record Message(String key, String english, String plural, String place) {}

    /**
     * This suppression marks a declaration whose English is never translated, such as the words of a protocol or a
     * format.
     */
    private static final String EXEMPT = "\"Untranslated\"";

    private static final Pattern PROSE =
            Pattern.compile("(?s)(.*[ (\\[]|)[A-Za-z]?[a-z][,:;]? [a-z]+.*|.*[a-z]{2} [a-z]{2}.*| [a-z]{2,} ");

    /** These exceptions report bugs to a programmer, so their text is not translated. */
    private static final Set<String> FAULTS = Set.of(
            "IllegalStateException",
            "IllegalArgumentException",
            "UnsupportedOperationException",
            "AssertionError",
            "LinkageError");

    final List<Message> messages = new ArrayList<>();

    /** Each entry gives a place in the source and what is wrong there. */
    final List<String> strays = new ArrayList<>();

    private final SourcePositions positions;
    private CompilationUnitTree unit;

    private SourceMessages(SourcePositions positions) {
        this.positions = positions;
    }

    static SourceMessages read() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"));
                StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            List<Path> sources = files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(sources));
            SourceMessages found = new SourceMessages(Trees.instance(task).getSourcePositions());
            for (CompilationUnitTree unit : task.parse()) {
                found.unit = unit;
                found.scan(unit, null);
            }
            found.addHelp(CommandParser.commandLine(""));
            return found;
        }
    }

    private void addHelp(CommandLine command) {
        for (String text : Usage.messages(command.getCommandSpec())) {
            messages.add(new Message(text, text, null, "cli/help of " + command.getCommandName()));
        }
        command.getSubcommands().values().forEach(this::addHelp);
    }

    private String place(Tree tree) {
        return unit.getSourceFile().getName().replace('\\', '/').replace("src/main/java/dolduk/", "") + ":"
                + unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        String name = call.getMethodSelect().toString().replace("Messages.", "");
        int first = name.equals("trn") || name.startsWith("Plural.") ? 1 : 0;
        int count = switch (name) {
            case "tr", "marktr", "Plural.of", "Plural.grouped" -> 1;
            case "trc", "trn" -> 2;
            default -> 0;
        };
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (i < first || i >= first + count) {
                scan(arguments.get(i), null);
            } else {
                texts.add(literal(arguments.get(i)));
            }
        }
        if (texts.contains(null)) {
            strays.add(place(call) + " " + name + " needs a literal");
        } else if (count > 0) {
            messages.add(message(name, texts, place(call)));
        }
        return scan(call.getMethodSelect(), null);
    }

    private static Message message(String method, List<String> texts, String place) {
        String first = texts.get(0);
        return switch (method) {
            case "trc" -> new Message(first + Messages.CONTEXT_END + texts.get(1), texts.get(1), null, place);
            case "trn" -> new Message(first, first, texts.get(1), place);
            case "tr", "marktr" -> new Message(first, first, null, place);
            default -> new Message("{0} " + first, "{0} " + first, "{0} " + first + "s", place);
        };
    }

    /** Returns the value of a string literal or a concatenation of literals, and null for any other expression. */
    private static String literal(ExpressionTree tree) {
        if (tree instanceof BinaryTree sum) {
            String left = literal(sum.getLeftOperand());
            String right = literal(sum.getRightOperand());
            return left == null || right == null ? null : left + right;
        }
        return tree instanceof LiteralTree literal && literal.getValue() instanceof String text ? text : null;
    }

    @Override
    public Void visitLiteral(LiteralTree literal, Void unused) {
        if (literal.getValue() instanceof String text && PROSE.matcher(text).matches()) {
            strays.add(place(literal) + " " + literal);
        }
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        return FAULTS.contains(creation.getIdentifier().toString()) ? null : super.visitNewClass(creation, null);
    }

    /** Annotations are skipped, because the help texts in them, and in constants like {@code INPUT_HELP}, are read from picocli's model. */
    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        return isExempt(type.getModifiers()) ? null : super.visitClass(type, null);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        return isExempt(method.getModifiers()) ? null : super.visitMethod(method, null);
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        boolean isHelp = variable.getName().toString().endsWith("_HELP");
        return isHelp || isExempt(variable.getModifiers()) ? null : super.visitVariable(variable, null);
    }

    private static boolean isExempt(ModifiersTree modifiers) {
        return modifiers.getAnnotations().toString().contains(EXEMPT);
    }
}
