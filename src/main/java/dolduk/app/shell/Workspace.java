package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.load.Options;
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
import dolduk.diagnostic.UserError;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.record.read.Format;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The program and the input that the shell has open. Whatever fails to load leaves them as they were. */
final class Workspace {
    /** @param pause null if there is nothing to show but the notes */
    record Opened(List<String> notes, @Nullable Pause pause) {}

    private final Host host;
    private final boolean debugging;
    private final Map<String, String> settings;
    private @Nullable String programName;
    private GameRecord input;

    /** A kind of board that was asked for at the prompt, and that stands in for any program's own. */
    private @Nullable Shape shape;

    /** The same, from the input. It lasts as long as that input does. */
    private @Nullable Shape inputBoard;

    private volatile Debugger debugger;
    private volatile @Nullable SearchControl search;

    Workspace(Host host, Shell.Start start) {
        this.host = host;
        this.debugging = start.debugging();
        this.settings = new LinkedHashMap<>(start.settings());
        this.programName = start.programName();
        this.input = start.input();
        this.inputBoard = start.inputBoard();
        this.debugger = fresh(start.program(), input);
    }

    Debugger debugger() {
        return debugger;
    }

    View view() {
        return debugger.view();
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

    /** The control for a search, which {@link #interrupt} stops. */
    SearchControl newSearch() {
        SearchControl control = new SearchControl(Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
        search = control;
        return control;
    }

    private Debugger fresh(Program program, GameRecord record) {
        StartingPoint start = host.start(program, record);
        return new Debugger(program, start.setup(), start.steps());
    }

    /** Takes a debugger that has not run to where the shell opens. */
    Pause begin() {
        return debugging ? debugger.run(StepMode.STEP) : debugger.playQueued();
    }

    private Opened restart(Program program, GameRecord record) {
        Debugger next = fresh(program, record);
        List<String> notes = worded(next.adopt(debugger), next);

        debugger = next;
        input = record;
        return new Opened(notes, begin());
    }

    private static List<String> worded(List<ReloadNote> notes, Debugger debugger) {
        NoteText text = new NoteText(debugger.view().setup(), debugger.view().source());
        return notes.stream().map(text::of).toList();
    }

    /** Back to how the input was opened. */
    Opened reset() {
        return restart(view().program(), input);
    }

    Opened reshape(Shape wanted) {
        Program program = view().program();
        boolean sameKind = wanted.isSameKind(program.shape());
        if (!view().record().steps().isEmpty() || !input.steps().isEmpty() || !isEmpty(input.start())) {
            throw new UserError(
                    sameKind
                            ? tr("the board cannot change its size under a game")
                            : tr("the board cannot change its shape under a game"),
                    tr(
                            "undo the game first, or start with {0}",
                            sameKind && wanted.isFull() ? "--size " + wanted.size() : "--board \"" + wanted + "\""));
        }
        GameRecord empty = GameRecord.of(Position.empty(wanted.size()), input.toMove(), input.komi(), List.of());
        Opened opened = restart(sameKind ? program : program.withShape(wanted), empty);
        shape = sameKind && shape == null && inputBoard == null ? null : wanted;
        inputBoard = null;
        return opened;
    }

    private static boolean isEmpty(Position position) {
        return position.stones(Colour.BLACK).isEmpty()
                && position.stones(Colour.WHITE).isEmpty();
    }

    /** For a program that judges a position: puts more stones on the board, and runs it again. */
    Opened add(List<Move> moves) {
        return restart(view().program(), input.then(moves));
    }

    Opened load(String file) {
        String path = withHome(file);
        boolean shipped = Program.shipped().contains(file);
        if (!shipped && !path.endsWith(".rule")) {
            Program program = inputBoard == null
                    ? view().program()
                    : view().program()
                            .withShape(
                                    shape != null
                                            ? shape
                                            : view().program().rules().checked().shape());
            Host.Input read = inputIn(path, program);
            if (read != null) {
                return open(read, program);
            }
        }
        Opened opened = replay(host.program(path));
        programName = path;
        return opened;
    }

    /** Starts on a game, and keeps the board and the options that it has changed in the program. */
    private Opened open(Host.Input read, Program before) {
        Program program = read.program();
        Opened opened = restart(program, read.record());
        inputBoard = program.shape().equals(before.shape()) ? null : program.shape();
        program.options().forEach((name, value) -> {
            if (!value.equals(before.options().get(name))) {
                settings.put(name, value);
            }
        });
        return opened;
    }

    /** Null if the file is no record, and is not named like one. */
    private Host.@Nullable Input inputIn(String path, Program program) {
        try {
            return host.input(path, program);
        } catch (UserError noRecord) {
            if (Format.ofName(path) != null) {
                throw noRecord;
            }
            return null;
        }
    }

    Opened reload() {
        if (programName == null) {
            throw new UserError(tr("no program is loaded"), tr("load one, as in load go"));
        }
        return replay(host.program(programName));
    }

    Opened set(String name, String value) {
        Program changed = view().program().withOption(name, value);
        settings.put(name, value);
        return replay(changed);
    }

    private Opened replay(Program loaded) {
        List<String> notes = new ArrayList<>();
        Program program = configured(loaded, notes);
        Debugger old = debugger;
        GameRecord played = view().record();
        boolean untouched = played.steps().isEmpty() && input.equals(host.emptyRecord(view().program()));
        GameRecord record = untouched && shape == null ? host.emptyRecord(program) : input;
        if (program.takesMoves() != view().program().takesMoves()) {
            Opened opened = restart(program, played.steps().isEmpty() ? record : played);
            notes.addAll(opened.notes);
            return new Opened(notes, opened.pause);
        }
        Debugger next = fresh(program, record);
        notes.addAll(worded(next.adopt(old), next));
        debugger = next;
        input = record;
        notes.addAll(worded(next.replay(old), next));

        return new Opened(notes, next.view().place().kind() == StopKind.UNSTARTED ? begin() : null);
    }

    private Program configured(Program loaded, List<String> notes) {
        Shape board = inputBoard != null ? inputBoard : shape;
        List<Problem> unset = new ArrayList<>();
        Program program = Options.applyFitting(board == null ? loaded : loaded.withShape(board), settings, "", unset);
        unset.forEach(warning -> notes.add(warning.message()));
        return program;
    }

    /** Gives the number of moves written. */
    int save(Path file) {
        GameRecord record = view().record();
        GameSaver.save(file, view().program(), view().setup().coords(), record, "");
        return record.moves().size();
    }

    static String withHome(String file) {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return file.startsWith("~/") ? home + file.substring(1) : file;
    }
}
