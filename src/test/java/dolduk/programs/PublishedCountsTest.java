package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.app.cli.Cli;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the counts in docs/games.md, which names their sources. The slow ones run only with {@code -Ddeep=true}. */
class PublishedCountsTest {
    @ParameterizedTest
    @CsvSource({
        "breakthrough, 3, 22 484 11132 256036 6182818",
        "amazons, 1, 2176 4307152",
        "morris, 3, 24 552 12144 255024 5140800",
        "connect-four, 6, 7 49 343 2401 16807 117649 823536 5673234",
        "draughts, 6, 7 49 302 1469 7361 36768 179740 845931 3963680",
        "chess, 3, 20 400 8902 197281 4865609"
    })
    void eachDepthHasItsCount(String program, int quick, String published) {
        String[] counts = published.split(" ", -1);
        for (int depth = 1; depth <= (Boolean.getBoolean("deep") ? counts.length : quick); depth++) {
            assertThat(Cli.dolduk("count", program, "--perft", "--depth", depth).out())
                    .startsWith(grouped(Long.parseLong(counts[depth - 1])) + " ");
        }
    }

    /** The counts of the deepest level are those in Fairy-Stockfish's tests/perft.sh, and the engine gave the others. */
    @ParameterizedTest
    @CsvSource({
        "janggi, rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1, 2, 32 1024 33000 1065277",
        "janggi, 1n1kaabn1/cr2N4/5C1c1/p1pNp3p/9/9/P1PbP1P1P/3r1p3/4A4/R1BA1KB1R b - - 0 1, 3, 2 61 2644 76763",
        "xiangqi, rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1, 2, 44 1920 79666 3290240",
        "xiangqi, 4kcP1N/8n/3rb4/9/9/9/9/3p1A3/4K4/5CB2 w - - 0 1, 3, 13 272 3707 92741",
        "minishogi, rbsgk/4p/5/P4/KGSBR[-] w 0 1, 4, 14 181 2512 35401 533203"
    })
    void eachPositionHasItsCount(String program, String fen, int quick, String published) {
        String[] counts = published.split(" ", -1);
        int depth = Boolean.getBoolean("deep") ? counts.length : quick;
        assertThat(Cli.withInput(fen)
                        .run("count", program, "-", "--perft", "--depth", depth)
                        .out())
                .startsWith(grouped(Long.parseLong(counts[depth - 1])) + " ");
    }

    /** The counts are those in the tests of rhalbersma/dctl. */
    @ParameterizedTest
    @CsvSource({
        "international, 5, 9 81 658 4265 27117 167140 1049442",
        "brazilian, 6, 7 49 302 1469 7473 37628 187302 907830",
        "russian, 6, 7 49 302 1469 7482 37986 190146 929899"
    })
    void eachKindOfDraughtsHasItsCounts(String rules, int quick, String published) {
        String[] counts = published.split(" ", -1);
        int depth = Boolean.getBoolean("deep") ? counts.length : quick;
        assertThat(Cli.dolduk("count", "draughts", "--set", "RULES=" + rules, "--perft", "--distinct", "--depth", depth)
                        .out())
                .startsWith(grouped(Long.parseLong(counts[depth - 1])) + " ");
    }

    @ParameterizedTest
    @CsvSource({"many-paths.pdn, 1, 14", "woldouby.pdn, 9, 22369"})
    void jumpsThatTakeTheSamePiecesCountOnce(String file, int depth, long count) {
        assertThat(Cli.dolduk(
                                "count",
                                "draughts",
                                Shared.path("cases/inputs/" + file),
                                "--perft",
                                "--distinct",
                                "--depth",
                                depth)
                        .out())
                .startsWith(grouped(count) + " ");
    }

    @Test
    void aRingOfJumpsIsTwoMovesUnlessTheyMustBeDistinct() {
        Cli ring = Cli.withInput("[FEN \"B:W6,7,14,15,32:BK2\"]");
        assertThat(ring.run("count", "draughts", "-", "--depth", 1).out()).startsWith("2 ");
        assertThat(ring.run("count", "draughts", "-", "--depth", 1, "--distinct")
                        .out())
                .startsWith("1 ");
    }

    static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
