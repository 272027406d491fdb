package dolduk.app.gtp;

import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.GameSaver;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code loadsgf} and {@code printsgf}. */
@SuppressWarnings("Untranslated") // GTP answers in English.
final class GtpFiles {
    private static final String CANNOT_LOAD = "cannot load file";
    private static final String CANNOT_SAVE = "cannot save file";

    private final GtpSession session;
    private final BiFunction<Path, Size, GameRecord> reader;
    private final Consumer<String> warnings;

    GtpFiles(GtpSession session, BiFunction<Path, Size, GameRecord> reader, Consumer<String> warnings) {
        this.session = session;
        this.reader = reader;
        this.warnings = warnings;
    }

    /** Replays a file's first game up to, but without, the move of that number. */
    void load(String name, int moveNumber) throws GtpFailure {
        GameRecord record = read(name);
        record.warnings().forEach(warning -> warnings.accept(warning.summary()));
        record.settings().options().forEach((option, value) -> {
            if (!value.equals(session.game().program().options().get(option))) {
                warnings.accept(
                        name + ": " + option + "=" + value + " is not set: loadsgf changes no option; use --set");
            }
        });
        Setup setup = session.setup(record.start(), record.firstSide()).withMarks(record.marks());
        List<RecordEntry> steps = Replay.withPasses(session.game().program(), setup, record.steps());
        Replay replay = new Replay(session.game().program(), setup, steps);
        GtpGame loaded = new GtpGame(replay.game());
        while (replay.hasNext() && (loaded.moves() + 1 < moveNumber || replay.peek() instanceof RecordEntry.Setup)) {
            RecordEntry entry = replay.peek();
            Position before = loaded.game().position();
            replay.next();
            requireAccepted(name, loaded, replay.orThrow().refusal());
            if (entry instanceof RecordEntry.Play play) {
                loaded.note(before, play.move());
            }
        }
        resume(name, loaded, steps.subList(replay.taken().size(), steps.size()), moveNumber);
        session.replace(loaded, record.komi());
    }

    /** Plays what follows the game's end, as far as {@code play} would take it. */
    private void resume(String name, GtpGame loaded, List<RecordEntry> rest, int moveNumber) throws GtpFailure {
        List<Move> moves = RecordEntry.moves(rest);
        for (int i = 0; i < moves.size() && loaded.moves() + 1 < moveNumber; i++) {
            if (rest.get(i) instanceof RecordEntry.Setup || (loaded.game().isOver() && !loaded.isEndedByPasses())) {
                warnings.accept(name + ": the game is over after move " + loaded.moves() + "; the rest is not played");
                return;
            }
            requireAccepted(name, loaded, loaded.play(moves.get(i)).orElse(null));
        }
    }

    private static void requireAccepted(String name, GtpGame loaded, @Nullable Refusal refusal) throws GtpFailure {
        if (refusal != null) {
            throw new GtpFailure(
                    CANNOT_LOAD, name + ": move " + (loaded.moves() + 1) + " is refused: " + refusal.reason());
        }
    }

    private GameRecord read(String name) throws GtpFailure {
        try {
            return reader.apply(plainFile(name, CANNOT_LOAD), session.size());
        } catch (UserError e) {
            throw new GtpFailure(CANNOT_LOAD, String.valueOf(e.getMessage()));
        }
    }

    /** A pipe or a device could be the command stream itself, or never end. */
    private static Path plainFile(String name, String failure) throws GtpFailure {
        try {
            Path file = Path.of(name);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new GtpFailure(failure, name + ": this is not a plain file");
            }
            return file;
        } catch (InvalidPathException e) {
            throw new GtpFailure(failure, String.valueOf(e.getMessage()));
        }
    }

    String sgf() throws GtpFailure {
        GameRecord record = record();
        if (!GameSaver.hasSgf(session.game().program(), record)) {
            throw new GtpFailure("cannot print as SGF", "SGF has no place for this board or these moves; name a file");
        }
        return GameSaver.sgf(session.game().program(), record, "");
    }

    /** Writes the game as {@code --save} would. */
    void save(String name) throws GtpFailure {
        Path file = plainFile(name, CANNOT_SAVE);
        try {
            GameSaver.requireReplaceable(file);
            GameSaver.save(
                    file, session.game().program(), session.game().setup().coords(), record(), "");
        } catch (UserError e) {
            throw new GtpFailure(CANNOT_SAVE, String.valueOf(e.getMessage()));
        }
    }

    private GameRecord record() {
        Game game = session.game();
        return new StartingPoint(game.program(), game.setup().withKomi(session.komi()), game.steps()).record();
    }
}
