package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Move;
import dolduk.board.NumberText;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.RecordFormat;
import dolduk.record.Checksum;
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordSettings;
import dolduk.record.ResultText;
import dolduk.record.TargetFile;
import dolduk.record.Territory;
import dolduk.record.moves.MoveListWriter;
import dolduk.record.moves.MoveLists;
import dolduk.record.pdn.PdnWriter;
import dolduk.record.pgn.PgnWriter;
import dolduk.record.read.Format;
import dolduk.record.sgf.HexDialect;
import dolduk.record.sgf.SgfKind;
import dolduk.record.sgf.SgfWriter;
import dolduk.runtime.engine.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Saves a game so that reading it back loses nothing. The format is the one that the program declares if that format
 * can hold the game, and otherwise Dolduk's own move list.
 */
@Internal
public final class GameSaver {
    /**
     * A game with its descriptive fields, such as the players' names. If the program computes a result, that result is
     * saved in place of the result in {@code info}.
     */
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

    /**
     * Writes the games into one file, and returns the format that was used. The file's extension selects the preferred
     * format.
     */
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

    /**
     * Returns the text that saving the games would write, and its format. The requested format is used if it can hold
     * the games.
     */
    public static Written text(@Nullable Format asked, Program program, Coords coords, List<Described> games) {
        List<Described> whole =
                games.stream().map(each -> completed(program, each)).toList();
        Format format = format(asked, program, whole);
        List<String> texts = new ArrayList<>();
        for (Described each : whole) {
            GameRecord game = each.game;
            GameInfo info = each.info;
            texts.add(
                    switch (format) {
                        case PDN -> pdnWriter(program, game).write(info, names(program, game, MoveNames::numbered));
                        case PGN -> new PgnWriter(game).write(info, names(program, game, MoveNames::algebraic));
                        case SGF ->
                            SgfWriter.write(
                                    withoutClaim(program, game).withStart(firstBoard(program, game)),
                                    info,
                                    sgfGame(program),
                                    program.coords());
                        default -> MoveListWriter.write(game, game.settings(), coords, info);
                    });
        }
        return new Written(format, String.join(format == Format.MOVES ? MoveLists.SEPARATOR + "\n" : "\n", texts));
    }

    /** Chooses the first format that can hold all the games: the one asked for, the program's own, or a move list. */
    private static Format format(@Nullable Format asked, Program program, List<Described> games) {
        for (Format format : Arrays.asList(asked, Format.named(declared(program).name()))) {
            // PGN must not go into a .pdn file. The two formats look so alike that the reader would trust the
            // extension.
            boolean misleads = asked == Format.PDN && format == Format.PGN;
            if (format != null
                    && !misleads
                    && games.stream().allMatch(each -> fits(format, program, each.game, each.info))) {
                return format;
            }
        }
        return Format.MOVES;
    }

    private static boolean fits(Format format, Program program, GameRecord game, GameInfo info) {
        if (game.steps().stream().anyMatch(step -> step instanceof RecordEntry.Setup setup && !setup.hasOnlyStones())) {
            return format == Format.MOVES;
        }
        if (game.beginsWithSetup() && hidesItsStart(program, game)) {
            return format == Format.MOVES;
        }
        boolean hasNumbers = !NumberText.lines(game.start(), Coords.GTP).isEmpty();
        // If a format cannot store the komi, the game is read back with the program's default komi.
        boolean usualKomi = game.komi() == program.komi();
        return switch (format) {
            case SGF ->
                !hasNumbers
                        && (game.facts().handicap() == 0 || sgfGame(program) == SgfKind.GO.number)
                        && (sgfGame(program) == SgfKind.HEX.number
                                ? usualKomi && HexDialect.fits(game)
                                : fitsSgf(program, withoutClaim(program, game)));
            case PDN ->
                !hasNumbers
                        && usualKomi
                        && isRectangle(program)
                        && mayBeDraughts(program)
                        && pdnWriter(program, game).fits(info);
            case PGN ->
                usualKomi
                        && declared(program).name().equals("pgn")
                        && game.start()
                                .geometry()
                                .shape()
                                .equals(program.rules().checked().shape())
                        && new PgnWriter(game).fits(info);
            default -> format == Format.MOVES;
        };
    }

    /**
     * Tells whether the program could read its games back from PDN. A PDN file always names a kind of draughts as its
     * rules. That suits a program that declares {@code record pdn}, and a program that declares no format and has no
     * {@code given} option to receive the name.
     */
    private static boolean mayBeDraughts(Program program) {
        RecordFormat declared = program.rules().checked().record();
        return declared == null
                ? program.rules().checked().symbols().givenOption() == null
                : declared.name().equals("pdn");
    }

    private static PdnWriter pdnWriter(Program program, GameRecord game) {
        return new PdnWriter(PdnKings.forFile(game, program), MoveNames.gameType(program));
    }

    private static List<String> names(Program program, GameRecord game, BiFunction<Game, Move, String> notation) {
        return MoveNames.ofAll(program, setup(game).withCoords(program.coords()), game.steps(), notation);
    }

    /**
     * Returns the program's {@code record} declaration. The default is SGF with {@code GM[1]} (Go), which every SGF
     * editor opens.
     */
    private static RecordFormat declared(Program program) {
        RecordFormat declared = program.rules().checked().record();
        return declared == null || Format.named(declared.name()) == null ? new RecordFormat("sgf", 1) : declared;
    }

    /** Returns the {@code GM} number that the program's games have in SGF. */
    static int sgfGame(Program program) {
        return declared(program).name().equals("sgf") ? declared(program).game() : 1;
    }

    /** Returns the starting board to save. It includes the stones that the program sets up itself, since other software would not add them. If starting the program on those stones would give a different state, it returns the record's own board instead. */
    private static Position firstBoard(Program program, GameRecord game) {
        try {
            Setup setup = Setup.of(game.start()).withFirst(game.firstSide());
            Game begun = program.start(setup);
            if (begun.isOver() || begun.position().equals(game.start())) {
                return game.start();
            }
            Position stones = begun.position().reducedTo(Equipment.NONE);
            Game again = program.start(Setup.of(stones).withFirst(game.firstSide()));
            boolean same = begun.next() == game.firstSide()
                    && again.output().equals(begun.output())
                    && Arrays.equals(state(again), state(begun));
            return same ? stones : game.start();
        } catch (RunException failure) {
            return game.start();
        }
    }

    /**
     * Tells whether the program's real starting position differs from {@link #firstBoard}. Only a move list can then
     * store a change made by hand before the first move. Other formats merge that change into the starting board, which
     * would replace the position that the program sets up.
     */
    private static boolean hidesItsStart(Program program, GameRecord game) {
        try {
            return !program.start(setup(game)).position().equals(firstBoard(program, game));
        } catch (RunException failure) {
            return false;
        }
    }

    private static long[] state(Game game) {
        StateKey key = new StateKey();
        game.engine().writePosition(key);
        game.engine().writeState(key);
        return Arrays.copyOf(key.words(), key.length());
    }

    /**
     * Removes the last move if it is a claim that voids the game, as for a triple ko. SGF has no such move, but the
     * claim is restored when a record with the result {@code Void} is read.
     */
    private static GameRecord withoutClaim(Program program, GameRecord game) {
        int last = game.steps().size() - 1;
        if (last < 0
                || !(game.steps().get(last) instanceof RecordEntry.Play play)
                || play.move().isPlain()) {
            return game;
        }
        List<RecordEntry> before = game.steps().subList(0, last);
        Replay replay = new Replay(program, setup(game), before).finish();
        boolean claims = replay.error() == null
                && replay.refusal() == null
                && RecordEnding.claimOfVoid(replay.game())
                        .filter(claim -> claim.parts().equals(play.move().parts()))
                        .isPresent();
        return claims ? game.withSteps(before) : game;
    }

    /**
     * Tells whether the game has only what plain SGF can express: a rectangular board, no kinds of piece or marked
     * points, and moves that are a point or a pass.
     */
    private static boolean fitsSgf(Program program, GameRecord game) {
        return isRectangle(program)
                && game.marks().isEmpty()
                && !TypedMoves.syntax(program).hasParts()
                && game.moves().stream()
                        .allMatch(move ->
                                move.isPlain() && move.points().stream().allMatch(Size.square(Size.MAX)::contains));
    }

    private static Setup setup(GameRecord game) {
        return Setup.of(game.start())
                .withFirst(game.firstSide())
                .withKomi(game.komi())
                .withHandicap(game.facts().handicap());
    }

    /**
     * Returns the game as it is to be written: with the program's settings, the final result and the final territory. A
     * recorded score is kept if the dead stones that it was counted with are unknown.
     */
    private static Described completed(Program program, Described described) {
        Option given = program.rules().checked().symbols().givenOption();
        GameRecord game = described
                .game
                .withSettings(settings(program, described.game))
                .withRules(given == null ? null : program.options().get(given.name()))
                .withKomi(
                        program.komi() == 0 && described.game.komi() == 0
                                ? null
                                : Double.valueOf(described.game.komi()));
        GameFacts facts = game.facts().withResult(ResultText.spelled(described.info.result()));
        Replay replay = program.takesMoves() ? new Replay(program, setup(game), game.steps()).finish() : null;
        if (replay == null || !replay.hasStarted()) {
            return new Described(game, described.info);
        }
        RecordEnding.agree(replay, game.withFacts(facts));
        Game ended = replay.game();
        if (ended.counting() == Counting.UNMARKED && described.info.result().equals(ResultText.UNKNOWN)) {
            return new Described(game, described.info);
        }
        boolean agreed = ended.counting() == Counting.AGREED;
        return new Described(
                game.withFacts(facts.withAgreed(agreed ? ended.agreed() : null)
                        .withTerritory(
                                agreed ? Territory.of(ended.taken().board(), ended.agreed()) : facts.territory())),
                ended.result()
                        .map(result -> described.info.withResult(result.toString()))
                        .orElse(described.info));
    }

    private static boolean isRectangle(Program program) {
        return BoardFit.isPlain(program.shape())
                && BoardFit.isPlain(program.rules().checked().shape());
    }

    /**
     * Returns the settings that a saved game must state: the board, and the options that are not at their defaults. A
     * board that is defined by listing its lines, as in Nine Men's Morris, is left out, because only a program can
     * declare such a board.
     */
    public static RecordSettings settings(Program program, GameRecord game) {
        Shape shape = program.shape().within(game.size());
        return new RecordSettings(shape.kind() == Shape.Kind.LINES ? null : shape, program.changedOptions());
    }
}
