package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Option;
import dolduk.record.Checksum;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.TargetFile;
import dolduk.record.moves.MoveListWriter;
import dolduk.record.moves.MoveLists;
import dolduk.record.pdn.PdnWriter;
import dolduk.record.read.Format;
import dolduk.record.sgf.HexDialect;
import dolduk.record.sgf.SgfKind;
import dolduk.record.sgf.SgfWriter;
import dolduk.runtime.engine.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Saves a game so that nothing is lost in reading it back: as SGF or PDN if one of them can hold it, and otherwise as a move list. */
@Internal
public final class GameSaver {
    /** A game with what is to be said about it. If the program gives the game a result, that replaces the one in {@code info}. */
    public record Described(GameRecord game, GameInfo info) {}

    public record Written(Format format, String text) {}

    private GameSaver() {}

    /** Fails if games cannot be saved in the file. A command calls this before long work, so as to fail early. */
    public static void check(TargetFile file) {
        if (file.path().toString().toLowerCase(Locale.ROOT).endsWith(".rule")) {
            throw new UserError(
                    tr("{0} is named like a program, so a game is not saved in it", file.path()),
                    tr("name another file"));
        }
        file.check();
    }

    /** Writes the games into one file, and returns its format. The file's extension asks for a format. */
    public static Format save(TargetFile file, Program program, Coords coords, List<Described> games) {
        check(file);
        Written written = text(Format.ofName(file.path().toString()), program, coords, games);
        Checksum checksum = switch (written.format) {
            case SGF -> Checksum.SGF;
            case MOVES -> Checksum.MOVE_LIST;
            default -> Checksum.TAG;
        };
        file.write(checksum.addTo(written.text));
        return written.format;
    }

    /** Returns the text that saving the games would write. The format is the one asked for, if that can hold the games. */
    public static Written text(@Nullable Format asked, Program program, Coords coords, List<Described> games) {
        Format format = format(asked, program, games);
        List<String> texts = new ArrayList<>();
        for (Described each : games) {
            GameRecord game = each.game.withSettings(settings(program, each.game));
            Result result = result(program, game);
            GameInfo info = result == null ? each.info : each.info.withResult(result.toString());
            texts.add(
                    switch (format) {
                        case PDN -> new PdnWriter(game).write(info);
                        case SGF ->
                            SgfWriter.write(
                                    game.withStart(firstBoard(program, game)),
                                    info,
                                    kind(program, game),
                                    program.coords());
                        default -> MoveListWriter.write(game, game.settings(), coords, info);
                    });
        }
        return new Written(format, String.join(format == Format.MOVES ? MoveLists.SEPARATOR + "\n" : "\n", texts));
    }

    /** Chooses the format that was asked for if it can hold all the games, and otherwise one that can. */
    private static Format format(@Nullable Format asked, Program program, List<Described> games) {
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

    /** Tells whether SGF can hold the whole game. */
    private static boolean hasSgf(Program program, GameRecord game) {
        return fitsSgf(program, game) || kind(program, game) == SgfKind.HEX;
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
        if (!program.takesMoves()) {
            return null;
        }
        Setup setup = Setup.of(game.start())
                .withFirst(game.firstSide())
                .withKomi(game.komi())
                .withMarks(game.marks());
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
