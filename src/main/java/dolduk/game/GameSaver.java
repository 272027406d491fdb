package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dolduk.Internal;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Option;
import dolduk.record.AtomicFile;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.moves.MoveListWriter;
import dolduk.record.moves.MoveLists;
import dolduk.record.pdn.PdnWriter;
import dolduk.record.read.Format;
import dolduk.record.sgf.HexDialect;
import dolduk.record.sgf.SgfKind;
import dolduk.record.sgf.SgfWriter;
import dolduk.runtime.engine.StateKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Saves a game so that nothing is lost in reading it back: as SGF or PDN if one of them can hold it, and otherwise as a move list. */
@Internal
public final class GameSaver {
    public record Commented(GameRecord game, String comment) {}

    public record Written(Format format, String text) {}

    private static final int OPENING_BYTES = 1 << 16;

    /** Matches the file names that saved games have. */
    private static final Pattern SAVED_NAME = Pattern.compile("(?is).*\\.(sgf|moves|pdn)");

    /** Matches the start of a saved game. */
    private static final Pattern SAVED_TEXT = Pattern.compile(
            "(?:\u00ef\u00bb\u00bf)?\\s*+(?:\\(\\s*;\\s*[A-Z]+\\[|\\[[A-Z]\\w* \"|(?:#.*+\\s++)*+@(?:board|coords) )",
            Pattern.UNIX_LINES);

    private GameSaver() {}

    /**
     * Writes the game, and says in which format. A name that ends in {@code .moves} asks for a move list.
     *
     * @param comment empty for none
     */
    public static Format save(Path file, Program program, Coords coords, GameRecord game, String comment) {
        return saveAll(file, program, coords, List.of(new Commented(game, comment)));
    }

    /** Writes several games into one file, and says in which format. */
    public static Format saveAll(Path file, Program program, Coords coords, List<Commented> games) {
        Written written = text(Format.ofName(file.toString()), program, coords, games);
        AtomicFile.write(file, written.text);
        return written.format;
    }

    /** Returns the text that saving the games would write. The format is the one asked for, if that can hold the games. */
    public static Written text(@Nullable Format asked, Program program, Coords coords, List<Commented> games) {
        Format format = format(asked, program, games);
        List<String> texts = new ArrayList<>();
        for (Commented each : games) {
            texts.add(
                    switch (format) {
                        case PDN -> pdn(program, each.game, each.comment);
                        case SGF -> sgf(program, each.game, each.comment);
                        default -> MoveListWriter.write(each.game, settings(program, each.game), coords, each.comment);
                    });
        }
        return new Written(format, String.join(format == Format.MOVES ? MoveLists.SEPARATOR + "\n" : "\n", texts));
    }

    /** Chooses the format that was asked for if it can hold all the games, and otherwise one that can. */
    private static Format format(@Nullable Format asked, Program program, List<Commented> games) {
        if (asked == Format.MOVES) {
            return asked;
        } else if ((asked == Format.PDN || showsKingsAlone(program))
                && isRectangle(program)
                && games.stream().allMatch(each -> pdnWriter(program, each.game).fits())) {
            return Format.PDN;
        }
        return games.stream().allMatch(each -> hasSgf(program, each.game)) ? Format.SGF : Format.MOVES;
    }

    private static PdnWriter pdnWriter(Program program, GameRecord game) {
        return new PdnWriter(game.withSettings(settings(program, game)));
    }

    private static String pdn(Program program, GameRecord game, String comment) {
        Result result = result(program, game);
        return pdnWriter(program, game).write(result != null, result == null ? null : result.winner(), comment);
    }

    /** Tells whether SGF can hold the whole game. */
    public static boolean hasSgf(Program program, GameRecord game) {
        return fitsSgf(program, game) || kind(program, game) == SgfKind.HEX;
    }

    /** Writes the game as SGF, whatever the program. Each of its moves must be a point or a pass. */
    public static String sgf(Program program, GameRecord game, String comment) {
        return SgfWriter.write(
                game.withStart(firstBoard(program, game)), comment, kind(program, game), program.coords());
    }

    /** Returns the SGF game type that is named like the program, or like one that it uses. The default is Go, which every editor opens. */
    private static SgfKind kind(Program program, GameRecord game) {
        for (Source source : program.rules().checked().sources()) {
            SgfKind kind = SgfKind.named(source.name().replaceAll("(?s).*[/\\\\]|\\.rule$", ""));
            if (kind != null && (kind != SgfKind.HEX || HexDialect.fits(game))) {
                return kind;
            }
        }
        return SgfKind.GO;
    }

    /** Returns the starting board to save. It includes the stones that the program sets up itself, since other software would not add them. If starting the program on those stones would give a different state, it returns the record's own board instead. */
    private static Position firstBoard(Program program, GameRecord game) {
        try {
            Setup setup = Setup.of(game.start()).withFirst(game.firstSide());
            Game begun = program.start(setup);
            if (begun.isOver() || begun.position().equals(game.start())) {
                return game.start();
            }
            Game again = program.start(Setup.of(begun.position()).withFirst(game.firstSide()));
            boolean same = begun.next() == game.firstSide()
                    && again.output().equals(begun.output())
                    && Arrays.equals(state(again), state(begun));
            return same ? begun.position() : game.start();
        } catch (RunException failure) {
            return game.start();
        }
    }

    private static long[] state(Game game) {
        StateKey key = new StateKey();
        game.engine().writePosition(key);
        game.engine().writeState(key);
        return Arrays.copyOf(key.words(), key.length());
    }

    /** Fails if the file holds something other than a saved game. */
    public static void requireReplaceable(Path file) {
        if (!Files.isRegularFile(file) || SAVED_NAME.matcher(file.toString()).matches()) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String opening = new String(in.readNBytes(OPENING_BYTES), ISO_8859_1);
            if (!opening.isEmpty() && !SAVED_TEXT.matcher(opening).lookingAt()) {
                throw new UserError(
                        tr("saving would overwrite {0}, which is not a saved game", file),
                        tr("name another file, or delete that one first"));
            }
        } catch (IOException e) {
            throw UserError.ofIo(file.toString(), tr("cannot tell whether it is a saved game"), e);
        }
    }

    /** Tells whether the game has only what plain SGF can express: a rectangular board, no marks, and moves that are a point or a pass. */
    private static boolean fitsSgf(Program program, GameRecord game) {
        return isRectangle(program)
                && game.marks().isEmpty()
                && !TypedMoves.syntax(program).hasParts()
                && game.moves().stream()
                        .allMatch(move ->
                                move.isPlain() && move.points().stream().allMatch(Size.square(Size.MAX)::contains));
    }

    /** Tells whether the program's only mark is PDN's mark for kings. That distinguishes draughts from other games on the dark squares. */
    private static boolean showsKingsAlone(Program program) {
        return program.rules().checked().marks().stream()
                .map(CheckedProgram.Mark::character)
                .collect(Collectors.toSet())
                .equals(PdnWriter.MARKS);
    }

    /** Returns the game's result, or null if it has none. */
    private static @Nullable Result result(Program program, GameRecord game) {
        Setup setup = Setup.of(game.start()).withFirst(game.firstSide()).withMarks(game.marks());
        Replay replay = new Replay(program, setup, game.steps()).finish();
        return replay.hasStarted() ? replay.game().result().orElse(null) : null;
    }

    private static boolean isRectangle(Program program) {
        return BoardFit.isPlain(program.shape())
                && BoardFit.isPlain(program.rules().checked().shape());
    }

    /** Returns what a saved game must state: the board, unless only the program can declare it, and the options that are not at their defaults. */
    public static RecordSettings settings(Program program, GameRecord game) {
        Map<String, String> changed = new LinkedHashMap<>(program.options());
        for (Option option : program.rules().checked().symbols().options()) {
            changed.remove(option.name(), Option.spell(option.defaultValue()));
        }
        Shape shape = program.shape().within(game.size());
        return new RecordSettings(shape.kind() == Shape.Kind.LINES ? null : shape, changed);
    }
}
