package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.NoteText;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import dolduk.debug.step.ReloadNote;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.TargetFile;
import dolduk.record.input.InputFiles;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.record.read.Format;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the program and the input that the shell has open. A load that fails leaves both unchanged. */
final class Workspace {
    /** Holds what to show after a game has been opened. The pause is null if only the notes are to be shown. */
    record Opened(List<String> notes, @Nullable Pause pause) {}

    private final Host host;
    private final boolean debugging;

    /** This is the program as it was loaded, with the board and options that it declares. */
    private Program program;

    private @Nullable String programName;

    /** These are the user's settings from the command line and the prompt. They are kept when another program or input is loaded. */
    private Settings settings;

    /** The input as it was opened. The debugger holds what has been played since. */
    private Session session;

    private volatile Debugger debugger;
    private volatile @Nullable SearchControl search;

    Workspace(Host host, Shell.Start start) {
        this.host = host;
        this.debugging = start.debugging();
        this.program = start.program();
        this.programName = start.programName();
        this.settings = start.settings().forOtherInputs();
        String input = start.input();
        this.session = input == null ? Session.open(program, start.settings()) : read(input, start.settings());
        this.debugger = debuggerFor(session);
    }

    Debugger debugger() {
        return debugger;
    }

    View view() {
        return debugger.view();
    }

    /** Returns the name or path by which the program was loaded, or null if none was. */
    @Nullable
    String programName() {
        return programName;
    }

    boolean hasProgram() {
        return programName != null;
    }

    void interrupt() {
        debugger.interrupt();
        SearchControl latest = search;
        if (latest != null) {
            latest.stop(StopReason.INTERRUPT);
        }
    }

    /** Returns the control for a search, which {@link #interrupt} stops. */
    SearchControl newSearch() {
        SearchControl control = new SearchControl(Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
        search = control;
        return control;
    }

    private Session read(String file, Settings asked) {
        InputGames games = new InputGames(List.of(file), InputStream.nullInputStream(), asked.readOptions(program));
        return Session.open(program, games.only(asked.game()).first(), asked);
    }

    private Debugger debuggerFor(Session opened) {
        opened.warnings().forEach(warning -> host.tell(Renderer.render(warning, host.style())));
        return new Debugger(opened);
    }

    /** Returns the settings without the options that the loaded program lacks. Those stay in {@link #settings} for a later program. */
    private Settings applicable(Settings asked) {
        return asked.fitting(program, "", new ArrayList<>());
    }

    /**
     * Runs a new debugger to the point at which the shell first prompts, which is the first statement or the end of the
     * input.
     */
    Pause begin() {
        return debugging ? debugger.run(StepMode.STEP) : debugger.playQueued();
    }

    /** Replaces the game, and keeps the breakpoints, watches and declarations. */
    private Opened restart(Session opened) {
        List<String> notes = replaceGame(opened);
        return new Opened(notes, begin());
    }

    /** Replaces the game without running any of it, and returns the notes to show. */
    private List<String> replaceGame(Session opened) {
        Debugger next = debuggerFor(opened);
        List<String> notes = worded(next.adopt(debugger), next);
        debugger = next;
        session = opened;
        return notes;
    }

    private static List<String> worded(List<ReloadNote> notes, Debugger debugger) {
        NoteText text = new NoteText(debugger.view().setup(), debugger.view().source());
        return notes.stream().map(text::of).toList();
    }

    /** Restarts the game from the input as it was first opened. */
    Opened reset() {
        return restart(session.reload(program, applicable(settings)));
    }

    /** Goes back to before the program's first statement, with the input's moves queued, and returns the notes to show. */
    List<String> resetToStart() {
        return replaceGame(session.reload(program, applicable(settings)));
    }

    /** Changes the board of a game that has not begun. */
    Opened reshape(Shape wanted) {
        GameRecord input = session.record();
        boolean sameKind = wanted.isSameKind(session.program().shape());
        if (!view().record().steps().isEmpty() || !input.steps().isEmpty() || !isEmpty(input.start())) {
            throw new UserError(
                    sameKind
                            ? tr("the board cannot change its size under a game")
                            : tr("the board cannot change its shape under a game"),
                    tr(
                            "undo the game first, or start with {0}",
                            sameKind && wanted.isFull() ? "--size " + wanted.size() : "--board \"" + wanted + "\""));
        }
        // A change of size alone applies only to this game, so that a record of any size can still
        // be loaded.
        boolean sizeAlone = settings.board() == null && wanted.isSameKind(program.shape());
        Settings changed = settings.withSize(null).withBoard(sizeAlone ? null : wanted);
        GameRecord empty = GameRecord.of(Position.empty(wanted.size()), input.toMove(), input.komi(), List.of())
                .withSettings(new RecordSettings(
                        null, input.settings().options(), input.settings().implied()));
        Opened opened = restart(Session.open(program, InputGame.of(session.name(), empty), applicable(changed)));
        settings = changed;
        return opened;
    }

    private static boolean isEmpty(Position position) {
        return position.stones(Colour.BLACK).isEmpty()
                && position.stones(Colour.WHITE).isEmpty();
    }

    /**
     * Puts more stones on the board of a program that takes no moves and only assesses a position, and runs it again.
     */
    Opened add(List<Move> moves) {
        return restart(session.with(session.record().then(moves)));
    }

    /** Loads the file as a game record if it is one, and otherwise as a program. */
    Opened load(String file, @Nullable Long number) {
        if (file.equals(InputFiles.STDIN)) {
            throw new UserError(tr("load cannot read stdin"), tr("name a file"));
        }
        String path = withHome(file);
        Session game = Program.shipped().contains(file) || path.endsWith(".rule") ? null : gameIn(path, number);
        if (game != null) {
            return restart(game);
        }
        Opened opened = replay(host.program(path), settings);
        programName = path;
        return opened;
    }

    /**
     * Opens a file's game. If the file cannot be read as a game record, this throws if its name has a record's
     * extension, and otherwise returns null.
     */
    private @Nullable Session gameIn(String path, @Nullable Long number) {
        try {
            return read(path, applicable(settings).withGame(number));
        } catch (UserError noRecord) {
            if (number != null || Format.ofName(path) != null) {
                throw noRecord;
            }
            return null;
        }
    }

    Opened reload() {
        if (programName == null) {
            throw new UserError(tr("no program is loaded"), tr("load one, as in load go"));
        }
        return replay(host.program(programName), settings);
    }

    Opened set(String name, String value) {
        program.checkOption(name, value);
        return replay(program, settings.withOption(name, value));
    }

    /** Plays the game so far again, under another program or other settings, and notes what comes out differently. */
    private Opened replay(Program loaded, Settings asked) {
        List<Problem> unset = new ArrayList<>();
        GameRecord played = view().record();
        boolean sameKind = loaded.takesMoves() == program.takesMoves();
        Settings fitting = asked.fitting(loaded, "", unset);
        Session kept = sameKind || played.steps().isEmpty() ? session : session.with(played);
        Session opened = played.steps().isEmpty() && isOnFirstBoard()
                ? Session.open(loaded, fitting)
                : kept.reload(loaded, fitting);

        Debugger old = debugger;
        Debugger next = debuggerFor(opened);
        List<String> notes =
                new ArrayList<>(unset.stream().map(Problem::message).toList());
        notes.addAll(worded(next.adopt(old), next));
        program = loaded;
        settings = asked;
        session = opened;
        debugger = next;
        if (sameKind) {
            notes.addAll(worded(next.replay(old), next));
        }
        return new Opened(notes, next.view().place().kind() == StopKind.UNSTARTED ? begin() : null);
    }

    /**
     * Tells whether the input is just the program's default empty board. If it is, a newly loaded program may replace
     * that board with the one that it declares.
     */
    private boolean isOnFirstBoard() {
        GameRecord input = session.record();
        return input.settings().equals(RecordSettings.NONE)
                && input.equals(Session.open(program, applicable(settings)).record());
    }

    /** Saves the game so far, and returns the number of moves written. */
    int save(TargetFile file) {
        GameRecord record = view().record();
        session.save(file, record);
        return record.moves().size();
    }

    static String withHome(String file) {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return file.startsWith("~/") ? home + file.substring(1) : file;
    }
}
