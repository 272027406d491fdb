package dolduk.browser;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the interpreter on the class path to WebAssembly, and puts it in a folder with TeaVM's runtime. */
public final class BrowserBuild {
    private BrowserBuild() {}

    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        Path wasm = folder.resolve("interpreter.wasm");
        TeaVMTool tool = new TeaVMTool();
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setMainClass(BrowserEntry.class.getName());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(wasm.getFileName().toString());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        tool.getTransformers().add(Substitution.class.getName());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            Files.deleteIfExists(wasm);
            throw new IllegalStateException(
                    "the playground reaches code that a browser cannot run; avoid it, or add to Substitutes");
        }
        try (InputStream runtime =
                TeaVMTool.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")) {
            Files.copy(runtime, folder.resolve("runtime.js"), StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
