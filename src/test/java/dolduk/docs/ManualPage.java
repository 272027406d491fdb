package dolduk.docs;

import dolduk.game.Program;
import dolduk.game.ProgramException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Tries the examples of one Markdown page. A {@code dolduk} block must check without errors, and is saved for later
 * commands if its fence names a file, as a {@code java} or {@code text} block is. A {@code console} block's commands must print what it shows.
 */
final class ManualPage {
    private ManualPage() {}

    /** Returns the faults in the page's examples, each starting with its location. */
    static List<String> faults(Path page, Path emptyFolder) throws IOException, InterruptedException {
        List<String> faults = new ArrayList<>();
        List<ShownCommand> commands = new ArrayList<>();
        Scratch scratch = new Scratch(emptyFolder);
        for (Fence fence : Fence.in(Files.readAllLines(page))) {
            String place = page + ":" + fence.line() + ": ";
            if (fence.language().equals("console")) {
                List<ShownCommand> block = ShownCommand.in(fence);
                block.forEach(scratch::add);
                commands.addAll(block);
            } else if (fence.language().equals("dolduk")) {
                // A program that uses another file cannot be checked alone. The page's commands
                // check it once both are saved.
                if (fence.argument().isEmpty() || !fence.text().contains("use \"")) {
                    check(fence, place, faults);
                }
                if (!fence.argument().isEmpty()) {
                    scratch.save(fence);
                }
            } else if (!fence.argument().isEmpty() && fence.language().matches("java|text")) {
                scratch.save(fence);
            } else if (fence.language().isEmpty()) {
                faults.add(place + "say what the block is: console, dolduk, sh, text or another language");
            }
        }
        for (ShownCommand command : ShownCommand.inTables(Files.readAllLines(page))) {
            scratch.add(command);
            commands.add(command);
        }
        String complaint = scratch.run();
        if (!complaint.isEmpty()) {
            faults.add(page + ": " + complaint);
        }
        for (ShownCommand command : commands) {
            String output = scratch.output(command);
            if (!command.isShownBy(output)) {
                faults.add(page + ":" + command.line() + ": $ " + command.text() + "\n--- the page shows\n"
                        + String.join("\n", command.shown()) + "\n--- but it printed\n" + output);
            }
        }
        return faults;
    }

    private static void check(Fence program, String place, List<String> faults) {
        try {
            Program.parse("block", program.text());
        } catch (ProgramException errors) {
            faults.add(place + "the program has errors\n" + errors.getMessage());
        }
    }
}
