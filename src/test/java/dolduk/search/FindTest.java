package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.find.Find;
import dolduk.search.find.Goal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** These tests compare {@link Find}, which merges states, with a brute-force search through every game. */
class FindTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 60);
    private static final int DEPTH = 4;

    /** Returns the first game of exactly that many more moves after which the condition is true at a prompt. */
    private static boolean extend(Game game, CompiledEntry condition, int moves, List<Move> played) {
        if (moves == 0) {
            List<Boolean> values = new ArrayList<>();
            condition.code().run(0, false, () -> false, (query, value) -> values.add(Boolean.TRUE.equals(value)));
            game.engine().undo();
            return values.contains(true);
        }
        for (Move move : game.legalMoves()) {
            game.play(move);
            played.add(move);
            if (extend(game, condition, moves - 1, played)) {
                return true;
            }
            played.remove(played.size() - 1);
            game.undo();
        }
        return false;
    }

    private static List<String> conditions(Program program) {
        List<String> conditions = new ArrayList<>(List.of("n-ACT(p) = 2", "n-ACT(q) = 1 And TURN = 3"));
        Symbols symbols = program.rules().checked().symbols();
        for (Variable global : symbols.globals()) {
            if (global.type() == Type.NUMBER || global.type() == Type.SET) {
                conditions.add((global.type() == Type.SET ? "n-" : "") + global.name() + " = 2");
            }
        }
        symbols.registers().forEach(register -> conditions.add("COUNT(" + register.name() + "(q)) = 2"));
        if (symbols.amount("HAND") != null) {
            conditions.addAll(List.of("TIMES(BOARD, H(black)) = 2", "HAND(q) + SEEDS(ALL(p)) = 1 And CLOCK = 1"));
        }
        return conditions;
    }

    /** Compares the two searches on one program, and returns whether they found a game of several moves. */
    private static boolean check(StartingPoint start, String where, String text) {
        Game game = start.game();
        CompiledEntry condition = new PromptCompiler(
                        game.engine(), game.engine().inspector(), start.setup())
                .prepareCondition(
                        where, Scope.of(start.program().rules().checked().main()));
        List<Move> expected = new ArrayList<>();
        boolean exists = false;
        for (int moves = 1; moves <= DEPTH && !exists; moves++) {
            exists = extend(game, condition, moves, expected);
        }
        if (exists) {
            Goal goal = new Goal(where, null, null, false);
            SearchControl control = new SearchControl(1, 100_000);
            assertThat(Find.shortest(Find.observing(start, goal, control), goal, control)
                            .orThrow())
                    .as("%s under%n%s", where, text)
                    .contains(expected);
        }
        return expected.size() > 1;
    }

    @Test
    void agreesWithAPlainSearchOnGeneratedPrograms() {
        int deep = DeepThread.call(() -> {
            int count = 0;
            for (int seed = 0; seed < PROGRAMS; seed++) {
                RandomRules rules = new RandomRules(seed * 7919L);
                String text = seed % 4 == 0 ? rules.plainProgramWithPieces() : rules.program();
                StartingPoint start = Starts.written(text);
                for (String where : conditions(start.program())) {
                    count += check(start, where, text) ? 1 : 0;
                }
            }
            return count;
        });
        assertThat(deep).as("games of several moves").isGreaterThan(PROGRAMS);
    }
}
