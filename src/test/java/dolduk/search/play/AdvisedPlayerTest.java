package dolduk.search.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import dolduk.search.TurnFailed;
import dolduk.search.mcts.Guide;
import dolduk.search.mcts.MoveStats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The player follows a program's advice, and passes and resigns as a person would. */
class AdvisedPlayerTest {
    /** Black has the left four columns, and White the right two. Both are alive. */
    private static final String SETTLED = ".X.XO. X.XXOO .XXXO. X.XXOO .X.XO. XXXXOO";

    /** With a komi of 10.5, Black wins by 1.5 once the stone on A4 is gone, and loses if it is counted as alive. */
    private static final String ONE_DEAD = "XX.XO. .XXXOO O.XXO. .XXXOO XX.XO. .XXXOO";

    private static Choice choice(String player, StartingPoint place, int threads) {
        try (Player made = PlayerSpec.parse(player).builtIn(new SearchControl(threads, Long.MAX_VALUE))) {
            made.newGame(1);
            return made.choose(place, place.game().next()).orElseThrow();
        }
    }

    private static Choice choice(StartingPoint place) {
        return choice("mcts:300", place, 1);
    }

    private static StartingPoint played(StartingPoint start, String moves) {
        Game game = start.game();
        for (String move : moves.isEmpty() ? new String[0] : moves.split(" ")) {
            assertThat(game.play(game.parseMove(move))).as(move).isEmpty();
        }
        return StartingPoint.of(game);
    }

    private static StartingPoint go(String diagram, Colour first, double komi, String moves) {
        String[] rows = diagram.split(" ", -1);
        Position position = Position.empty(new Size(rows.length, rows[0].length()));
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char stone = rows[row].charAt(column);
                Colour colour = stone == '.' ? null : stone == 'X' ? Colour.BLACK : Colour.WHITE;
                position = position.with(colour, List.of(new Point(row + 1, column + 1)));
            }
        }
        Program go = Starts.of("go", 1, 1).program();
        return played(StartingPoint.of(go, Setup.of(position).withFirst(first).withKomi(komi)), moves);
    }

    private static String spelled(StartingPoint place, Choice choice) {
        return place.game().formatMove(choice.move());
    }

    @Test
    void takesALooseQueenAndLeavesAGuardedPawn() {
        Program program = Starts.of("chess", 8, 8).program();
        StartingPoint chess = StartingPoint.of(program, Setup.of(program.size()).withFirst(Colour.WHITE));
        StartingPoint loose = played(chess, "E2-E4 E7-E5 G1-F3 D8-H4");
        assertThat(spelled(loose, choice("mcts:40", loose, 1))).isEqualTo("Nxh4");
        StartingPoint guarded = played(chess, "E2-E4 E7-E5 G1-F3 B8-C6");
        assertThat(spelled(guarded, choice("mcts:40", guarded, 1))).isNotEqualTo("Nxe5");
    }

    @Test
    void evaluatingThousandsOfMovesCountsAsManyIterations() {
        Choice choice = choice("mcts:20", Starts.of("amazons", 8, 8), 1);
        assertThat(choice.iterations()).isEqualTo(20);
        assertThat(choice.stats().stream().mapToLong(MoveStats::visits).sum()).isBetween(1L, 4L);
    }

    @Test
    void theNumberOfThreadsChangesNothing() {
        for (StartingPoint start : List.of(Starts.of("draughts", 8, 8), Starts.of("go", 4, 4))) {
            assertThat(choice("mcts:400", start, 3)).isEqualTo(choice("mcts:400", start, 1));
        }
    }

    @Test
    void movesOfEqualWorthAreNotTakenInReadingOrder() {
        StartingPoint start = Starts.written("board 1 by 2\nM:\nget at(a, b)\nchange (q, p)\ngoto M\nadvise worth = 0");
        Set<Move> chosen = new HashSet<>();
        try (Player player = PlayerSpec.parse("mcts:2").builtIn(Starts.unlimited())) {
            for (int seed = 0; seed < 20; seed++) {
                player.newGame(seed);
                chosen.add(player.choose(start, Colour.BLACK).orElseThrow().move());
            }
        }
        assertThat(chosen).hasSize(2);
    }

    @Test
    void theUnadvisedPlayerPlaysAsIfThereWereNoAdvice() {
        StartingPoint plain = Starts.written("use tictactoe");
        StartingPoint advised = Starts.written("use tictactoe\nadvise worth = 500 * n-p(1, 2)");
        assertThat(choice("unadvised:50", advised, 1)).isEqualTo(choice("mcts:50", plain, 1));
        assertThat(spelled(advised, choice("mcts:50", advised, 1))).isEqualTo("B3");
    }

    @Test
    void adviceComesWithTheMainStatementsUnlessItIsDropped() {
        assertThat(guide("use go")).isEqualTo(Guide.POINTS);
        assertThat(guide("use go\nadvise worth = n-ALL(p)")).isEqualTo(Guide.WORTH);
        assertThat(guide("use go\nadvise none")).isEqualTo(Guide.RULES);
        assertThat(guide("use go\nget r(a, b)\nmove p to r(a, b)")).isEqualTo(Guide.RULES);
    }

    @Test
    void aProgramMayReplaceWhatTheUsedAdviceReliesOn() {
        Program program = Program.parse("own.rule", "use go\nIS_WASTED(MANY, MORE)\n  return MANY + MORE");
        assertThat(program.rules().checked().advice()).hasSize(4);
    }

    private static Guide guide(String text) {
        return Guide.of(Program.parse("own.rule", text));
    }

    @Test
    void anErrorInAdviceIsReportedAtItsLine() {
        for (String advice : List.of("worth = 1 / n-r(1, 1)", "urgent = at(1 / n-r(1, 1), 1)")) {
            assertThatThrownBy(() -> choice(Starts.written("use tictactoe\nadvise " + advice)))
                    .isInstanceOfSatisfying(
                            TurnFailed.class,
                            failed -> assertThat(failed.diagnostic().span().line())
                                    .isEqualTo(2));
        }
    }

    @Test
    void doesNotPassWhileTheOpponentCanStillTakeAStoneAndWin() {
        String inAtari = "...OOOX.. ..OOXX.X. ..OXX.X.. ..OOOX... ...OX.... ..OX.X... ..OOX.... ..OXX.X.. ..OOX....";
        assertThat(choice("mcts:4000", go(inAtari, Colour.BLACK, 7.5, ""), 1).move())
                .isNotEqualTo(Move.PASS);
    }

    @Test
    void passesWhenItIsAheadAndNothingIsLeft() {
        assertThat(choice(go(SETTLED, Colour.BLACK, 0.5, "")).move()).isEqualTo(Move.PASS);
        assertThat(choice(go(SETTLED, Colour.WHITE, 0.5, "pass")).move()).isEqualTo(Move.PASS);
    }

    @Test
    void takesDeadStonesBeforeItPassesIfTheyWouldCostTheGame() {
        Game game = go(ONE_DEAD, Colour.WHITE, 10.5, "pass").game();
        List<String> moves = new ArrayList<>();
        while (!game.isOver()) {
            Move move = choice(StartingPoint.of(game)).move();
            moves.add(game.formatMove(move));
            game.play(move);
            game.play(Move.PASS);
        }
        assertThat(moves).containsExactlyInAnyOrder("A5", "B4", "A3", "pass");
        assertThat(game.result().orElseThrow().toString()).isEqualTo("B+1.5");
    }

    @Test
    void doesNotPassForAWinThatCountsItsOwnDeadStone() {
        assertThat(choice(go(ONE_DEAD, Colour.BLACK, 10.5, "pass")).move()).isNotEqualTo(Move.PASS);
    }

    @Test
    void resignsALostGameButNotOneThatHasJustBegun() {
        assertThat(choice(go(SETTLED, Colour.WHITE, 0.5, "")).resigns()).isFalse();
        StartingPoint walls = played(Starts.of("go", 6, 6), "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 B2 F3 B5 F5");
        assertThat(choice(walls).resigns()).isFalse();
        StartingPoint lost = played(walls, "B3");
        try (Opponent opponent = new Opponent(PlayerSpec.parse("mcts:300"), Duration.ofSeconds(1), 1)) {
            assertThatThrownBy(() -> opponent.choose(lost, Colour.WHITE))
                    .isInstanceOfSatisfying(
                            Forfeit.class, forfeit -> assertThat(forfeit.why()).isEqualTo(new Forfeit.Resigned()));
        }
    }

    @Test
    void resignsOnlyWhenFarBehindInWorth() {
        assertThat(choice(blackBehindBy(1500)).resigns()).isTrue();
        assertThat(choice(blackBehindBy(900)).resigns()).isFalse();
    }

    private static StartingPoint blackBehindBy(int worth) {
        String game = "board 3 by 3\nM:\nget at(a, b)\nchange (q, p)\ngoto M\nadvise worth = %d when p = white";
        return played(Starts.written(game.formatted(worth)), "A1 A1 A1 A1");
    }
}
