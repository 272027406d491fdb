package dolduk.compat;

import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;

/**
 * Lists a build's public API, one signature a line, as {@code TYPE: signature}. The compiler reads the class files, since
 * reflection cannot see {@code @Internal}.
 */
final class ApiSignatures {
    private static final Pattern DOCUMENTED_TYPE = Pattern.compile("`([a-z.]+\\.)?([A-Z]\\w*)`");

    private ApiSignatures() {}

    static List<String> of(Path checkout, String classPath) throws IOException {
        List<String> options = List.of("-proc:none", "-classpath", classPath);
        Elements elements = ((JavacTask)
                        ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null))
                .getElements();
        List<String> lines = new ArrayList<>();
        for (String name : documentedTypes(checkout.resolve("docs/java.md"))) {
            describe(Objects.requireNonNull(elements.getTypeElement(name), name + " is gone"), lines);
        }
        return lines.stream().map(ApiSignatures::shortened).sorted().toList();
    }

    /** Reads the types in the first column of the manual's table. A name with no package shares that of the name before it. */
    private static List<String> documentedTypes(Path manual) throws IOException {
        List<String> types = new ArrayList<>();
        for (String row : Files.readAllLines(manual)) {
            Matcher name = DOCUMENTED_TYPE.matcher(row.startsWith("| `") ? row.substring(0, row.indexOf('|', 1)) : "");
            String prefix = null;
            while (name.find()) {
                prefix = name.group(1) == null ? prefix : name.group(1);
                if (prefix != null) {
                    types.add("dolduk." + prefix + name.group(2));
                }
            }
        }
        return types;
    }

    private static void describe(TypeElement type, List<String> lines) {
        String owner = type.getQualifiedName() + ": ";
        String components = joined(type.getRecordComponents(), each -> each.asType() + " " + each.getSimpleName());
        lines.add(owner + modifiers(type) + " " + type.getKind().name().toLowerCase(Locale.ROOT)
                + typeParameters(type.getTypeParameters()) + (components.isEmpty() ? "" : "(" + components + ")"));
        if (type.getSuperclass().getKind() != TypeKind.NONE) {
            lines.add(owner + "extends " + type.getSuperclass());
        }
        type.getInterfaces().forEach(each -> lines.add(owner + "implements " + each));
        int ordinal = 0;
        for (Element member : type.getEnclosedElements()) {
            if (!isApi(member)) {
                continue;
            }
            if (member instanceof TypeElement nested) {
                describe(nested, lines);
            } else if (member instanceof ExecutableElement method) {
                lines.add(owner + signature(method));
            } else if (member.getKind() == ElementKind.ENUM_CONSTANT) {
                lines.add(owner + "constant " + ordinal++ + " " + member.getSimpleName());
            } else if (member.getKind() == ElementKind.FIELD) {
                lines.add(owner + modifiers(member) + " " + member.asType() + " " + member.getSimpleName());
            }
        }
    }

    private static boolean isApi(Element member) {
        return (member.getModifiers().contains(Modifier.PUBLIC)
                        || member.getModifiers().contains(Modifier.PROTECTED))
                && member.getAnnotationMirrors().stream()
                        .noneMatch(mark -> mark.getAnnotationType().toString().equals("dolduk.Internal"));
    }

    private static String signature(ExecutableElement method) {
        String name = method.getKind() == ElementKind.CONSTRUCTOR
                ? "new"
                : method.getReturnType() + " " + method.getSimpleName();
        String parameters = joined(method.getParameters(), Element::asType);
        String thrown = joined(method.getThrownTypes(), each -> each);
        return modifiers(method) + typeParameters(method.getTypeParameters()) + " " + name + "("
                + (method.isVarArgs() ? parameters.replaceAll("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    /** Lists the modifiers that matter to callers. A method's {@code final} does not matter in a final class. */
    private static String modifiers(Element element) {
        boolean finalIsMoot = element instanceof ExecutableElement
                && element.getEnclosingElement().getModifiers().contains(Modifier.FINAL);
        return element.getModifiers().stream()
                .filter(each -> each != Modifier.SYNCHRONIZED && !(each == Modifier.FINAL && finalIsMoot))
                .map(Modifier::toString)
                .collect(joining(" "));
    }

    private static String typeParameters(List<? extends TypeParameterElement> parameters) {
        return parameters.isEmpty()
                ? ""
                : " <" + joined(parameters, each -> each + " extends " + each.getBounds()) + ">";
    }

    private static <T> String joined(List<? extends T> items, Function<T, Object> text) {
        return items.stream().map(item -> text.apply(item).toString()).collect(joining(", "));
    }

    /** Drops the JDK's package names, and type annotations, which only some compilers read from a class file. */
    private static String shortened(String line) {
        return line.replaceAll("@[\\w.]+ ", "").replaceAll("\\bjava\\.([a-z]+\\.)+", "");
    }
}
