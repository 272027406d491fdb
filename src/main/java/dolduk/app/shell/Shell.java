package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Settings;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The interactive shell, which runs entries until {@code quit} or the end of the input. An error in an entry neither ends the shell nor changes the game. */
public final class Shell {
    /** Describes what the shell opens with.
     *
     * @param programName the name that {@code reload} loads; null if the user named no program, in which case {@code program} is one with no rules
     * @param input the file that holds the game; null for an empty board
     * @param debugging whether to pause before the first statement instead of playing the input */
    public record Start(
            Program program,
            @Nullable String programName,
            @Nullable String input,
            Settings settings,
            boolean debugging) {}

    final Workspace workspace;
    final Screen screen;
    final Help help = new Help();
    final History history = new History();
    private final EntryReader entries;

    private final Start start;
    private final LastValue lastValue;
    private final Scripts scripts;
    private final Keyboard keyboard;
    private final GameCommands game;
    private final SearchCommands searches;
    private final StepCommands steps;
    private final TriggerCommands triggers;

    /** This entry is run again when the user types an empty line at a terminal. */
    private String repeated = "";

    private boolean quitting;

    /** Creates a shell that reads its entries from a script. */
    public Shell(Host host, Start start, InputStream script) {
        this(host, start, shell -> new Pipe(script, host));
    }

    /** Creates a shell at which a person types. */
    public Shell(Host host, Start start, ShellTerminal terminal) {
        this(
                host,
                start,
                shell -> new LineEditor(
                        terminal, shell.workspace, shell.entries, new Completion(shell.workspace, shell.help), host));
    }

    /** The keyboard is made during construction, since the line editor needs parts of the shell. */
    private Shell(Host host, Start start, Function<Shell, Keyboard> opener) {
        this.start = start;
        this.workspace = new Workspace(host, start);
        this.screen = new Screen(host, workspace);
        this.entries = new EntryReader(workspace);
        this.keyboard = opener.apply(this);
        this.lastValue = new LastValue(workspace);
        this.scripts = new Scripts(host, workspace);
        this.game = new GameCommands(host, workspace, screen, keyboard);
        this.searches = new SearchCommands(host, workspace, screen);
        this.steps = new StepCommands(workspace, screen);
        this.triggers = new TriggerCommands(workspace, screen);
    }

    public void run() {
        try (keyboard) {
            greet();
            for (String entry; !quitting && (entry = entries.next(keyboard, prompt())) != null; ) {
                if (history.isEmpty() && !keyboard.isTerminal()) {
                    Scripts.refuseGame(entry, start);
                }
                obeySafely(entry.isBlank() && keyboard.isTerminal() && !entries.hasPending() ? repeated : entry);
                history.add(entry);
            }
        }
    }

    /** Tells whether an entry has asked to quit since this method was last called. */
    boolean takeQuit() {
        boolean asked = quitting;
        quitting = false;
        return asked;
    }

    private void greet() {
        View view = workspace.view();
        if (keyboard.isTerminal()) {
            screen.say(tr(
                    "Dolduk (돌둑): {0}, {1}. Type help, or quit.",
                    view.program().name(), view.position().geometry().shape()));
        }
        Pause pause = workspace.begin();
        boolean news = pause.refusal() != null
                || pause.error() != null
                || !pause.notes().isEmpty();
        if (news || view.isInTurn() || view.turn() > 0 || !view.program().takesMoves()) {
            game.opened(new Workspace.Opened(List.of(), pause));
        }
    }

    private String prompt() {
        View view = workspace.view();
        if (view.isInTurn()) {
            return tr("turn {0}", view.turn()) + "> ";
        }
        return workspace.hasProgram() && view.place().span() != null
                ? view.side().worded() + " " + (view.turn() + 1) + "> "
                : "dolduk> ";
    }

    /** Runs an entry and prints any error. Returns true if there was none. */
    boolean obeySafely(String entry) {
        try {
            obey(entry);
            return true;
        } catch (UserError mistake) {
            screen.mistake(mistake);
        } catch (ProgramException e) {
            e.diagnostics().forEach(screen::diagnostic);
            screen.say(tr("nothing is loaded: the program and the game are as they were"));
        } catch (InvalidPathException e) {
            screen.mistake(
                    new UserError(tr("{0} cannot be a file's name here", e.getInput()), tr("is the locale UTF-8?")));
        } catch (RuntimeException fault) {
            // If the fault is that the output has closed, printing this throws again and so ends
            // the shell.
            screen.mistake(new UserError(
                    tr("this is a fault in Dolduk: {0}", fault), tr("please report it with the lines you typed")));
        }
        return false;
    }

    private void obey(String entry) {
        Command command = entries.command(entry);
        String argument = Command.argument(entry);
        boolean again = command != null && command.repeats() && StepCommands.isCount(argument);
        repeated = again ? entry : command == Command.STEP ? "step" : command == Command.LIST ? "list" : "";
        if (command != Command.LIST) {
            steps.forgetListing();
        }
        if (command == null) {
            enter(entry);
        } else if (!argument.isEmpty() && !command.takesArgument() && command != Command.QUIT) {
            throw new UserError(tr("{0} takes nothing after it", command), tr("help {0} says what it does", command));
        } else {
            obey(command, argument);
        }
    }

    private void obey(Command command, String argument) {
        Debugger debugger = workspace.debugger();
        switch (command) {
            case PLAY -> game.play(argument);
            case AGREE -> game.agree(argument);
            case UNDO -> game.undo();
            case LEGAL -> game.legal();
            case WHY -> game.why(argument);
            case BEST -> searches.best(argument);
            case SOLVE -> searches.solve(argument);
            case OPEN -> game.open(argument);
            case BOARD -> lastValue.substituteIn(argument, game::board);
            case REGS -> screen.state();
            case PRINT ->
                lastValue.substituteIn(
                        needed(argument, command + " n-ALL(black)"),
                        text -> screen.reply(lastValue.keep(debugger.evaluate(text))));
            case LOAD -> game.load(argument);
            case RELOAD -> game.opened(workspace.reload());
            case SET -> game.set(argument);
            case SAVE -> new SaveCommand(workspace, screen, keyboard).run(argument);
            case RESET -> game.opened(workspace.reset());
            case RUN -> runAgain();
            case BREAK, TBREAK -> triggers.breakAt(argument, command == Command.TBREAK);
            case DELETE -> triggers.clear(argument.replace("breakpoints", "").strip());
            case DISABLE, ENABLE -> triggers.enable(argument, command == Command.ENABLE);
            case INFO -> info(argument);
            case UNTIL -> steps.until(argument);
            case FRAME -> steps.frame(argument);
            case HISTORY ->
                screen.say(history.latest(argument.isEmpty() ? Long.MAX_VALUE : StepCommands.count(argument)));
            case SOURCE -> scripts.source(argument, this::obeySafely, () -> quitting);
            case WATCH -> triggers.watch(needed(argument, tr("watch NAME")));
            case BREAKS -> triggers.list();
            case CLEAR -> triggers.clear(argument);
            case STEP -> step(argument);
            case NEXT -> steps.run(StepMode.NEXT, argument);
            case FINISH -> steps.run(StepMode.FINISH, argument);
            case JUMP -> steps.run(StepMode.JUMP, argument);
            case TURN -> steps.run(StepMode.TURN, argument);
            case CONTINUE -> steps.resume();
            case BACK -> steps.back(argument);
            case REWIND -> screen.pause(debugger.rewind());
            case WHERE -> screen.where();
            case UP, DOWN -> steps.up(command == Command.UP ? 1 : -1, argument);
            case LIST -> steps.list(argument);
            case TRACE -> steps.trace(argument);
            case HELP -> help(argument);
            case QUIT -> quitting = true;
        }
    }

    private void runAgain() {
        screen.say(workspace.resetToStart());
        steps.resume();
    }

    /** Shows the help on a topic. After {@code NAME??}, it lists the source of a label or a procedure instead. */
    private void help(String topic) {
        String name = topic.replaceFirst("(?<=.)\\?$", "");
        if (!name.equals(topic) && workspace.view().landmarks().containsKey(name)) {
            steps.list(name);
        } else {
            screen.say(help.on(name, workspace.view()));
        }
    }

    /** Runs {@code info}. It accepts gdb's subjects, such as {@code breakpoints}, and any prefix of them. */
    private void info(String subject) {
        if (!subject.isEmpty() && ("breakpoints".startsWith(subject) || "watchpoints".startsWith(subject))) {
            triggers.list();
        } else if (!subject.isEmpty() && ("registers".startsWith(subject) || "locals".startsWith(subject))) {
            screen.state();
        } else {
            throw new UserError(tr("info takes breakpoints, registers or locals"), "");
        }
    }

    private void step(String argument) {
        if (StepCommands.isCount(argument)) {
            steps.run(StepMode.STEP, argument);
        } else {
            screen.pause(workspace.debugger().stepInto(game.moves(argument)));
        }
    }

    private static String needed(String argument, String example) {
        if (argument.isEmpty()) {
            throw new UserError(tr("an expression is needed"), tr("write {0}", example));
        }
        return argument;
    }

    private void enter(String entry) {
        if (EntryReader.isComment(entry)) {
            return;
        }
        try {
            lastValue.substituteIn(
                    entry,
                    text -> screen.reply(lastValue.keep(workspace.debugger().enter(text))));
        } catch (UserError mistake) {
            throw UnknownCommand.in(entry, workspace.view().names().keySet()).orElse(mistake);
        }
        if (entry.strip().equals("q")) {
            screen.aside(tr("q is the opponent of p; quit leaves the shell"));
        }
    }
}
