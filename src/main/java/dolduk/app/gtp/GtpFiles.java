package dolduk.app.gtp;

import dolduk.board.Move;
import dolduk.diagnostic.UserError;
import dolduk.game.GameSaver;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.record.RecordEntry;
import dolduk.record.TargetFile;
import dolduk.record.read.Format;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers {@code loadsgf} and {@code printsgf}. */
@SuppressWarnings("Untranslated") // GTP answers in English.
final class GtpFiles {
    private static final String CANNOT_LOAD = "cannot load file";
    private static final String CANNOT_SAVE = "cannot save file";

    private final GtpSession session;

    private final Consumer<String> warnings;

    /** This says whether {@code printsgf} may overwrite a file even if that would lose a user's data. */
    private boolean force;

    GtpFiles(GtpSession session, Consumer<String> warnings) {
        this.session = session;

        this.warnings = warnings;
    }

    /** Loads a file's game, and replays the moves that come before {@code moveNumber}. */
    void load(String name, int moveNumber) throws GtpFailure {
        Session opened = open(name);
        opened.warnings().forEach(warning -> warnings.accept(warning.summary()));
        opened.rewind();
        GtpGame loaded = new GtpGame(opened);
        Replay replay = opened.replay();
        while (replay.hasNext() && (loaded.moves() + 1 < moveNumber || replay.peek() instanceof RecordEntry.Setup)) {
            loaded.redo();
            requireAccepted(name, loaded, replay.refusal());
        }
        resume(name, loaded, replay.untried(), moveNumber);
        session.replace(loaded);
    }

    /** Plays the record's moves that follow the end of the game. As with {@code play}, only a game that was ended by two passes can resume. */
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

    private Session open(String name) throws GtpFailure {
        try {
            return session.open(plainFile(name, CANNOT_LOAD));
        } catch (UserError e) {
            throw new GtpFailure(CANNOT_LOAD, String.valueOf(e.getMessage()));
        }
    }

    /** Returns the path, and rejects a pipe or a device, which might never end or might be the command stream itself. */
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

    void setForce(boolean force) {
        this.force = force;
    }

    String sgf() throws GtpFailure {
        Session current = session.current().session();
        GameSaver.Written written = GameSaver.text(
                Format.SGF, current.program(), current.setup().coords(), List.of(current.describe(current.played())));
        if (written.format() != Format.SGF) {
            throw new GtpFailure("cannot print as SGF", "SGF has no place for this board or these moves; name a file");
        }
        return written.text();
    }

    /** Writes the game as {@code --save} would. */
    void save(String name) throws GtpFailure {
        Path file = plainFile(name, CANNOT_SAVE);
        try {
            Session current = session.current().session();
            current.save(new TargetFile(file, force), current.played());
        } catch (UserError e) {
            throw new GtpFailure(CANNOT_SAVE, String.valueOf(e.getMessage()));
        }
    }
}
