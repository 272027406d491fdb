package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.text.Language;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static Session tictactoe(String moves) throws IOException {
        return Session.open(Program.load("tictactoe"), Settings.NONE.withMoves(moves));
    }

    @Test
    void movesThatAreTakenBackCanBePlayedAgain() throws IOException {
        Session session = tictactoe("A1 B2 C3");
        assertThat(List.of(session.undo(), session.undo(), session.undo(), session.undo()))
                .containsExactly(true, true, true, false);
        assertThat(List.of(session.redo(), session.redo(), session.redo(), session.redo()))
                .containsExactly(true, true, true, false);
        assertThat(session.game().position().rows()).containsExactly("..X", ".O.", "X..");
    }

    @Test
    void onlyAnAcceptedMoveDiscardsWhatWasTakenBack() throws IOException {
        Session session = tictactoe("A1 B2 C3");
        session.undo();
        session.undo();
        assertThat(session.play(Move.at(new Point(3, 1)))).isPresent();
        assertThat(session.redo()).isTrue();
        assertThat(session.play(Move.at(new Point(1, 1)))).isEmpty();
        assertThat(session.redo()).isFalse();
        assertThat(session.game().position().rows()).containsExactly("X..", ".O.", "X..");
    }

    @Test
    void aRefusalIsWordedInTheLanguageOfWhoeverReadsIt() throws IOException {
        Refusal refusal = tictactoe("A1").play(Move.at(new Point(3, 1))).orElseThrow();
        assertThat(refusal.reason()).isEqualTo("the point is occupied");
        assertThat(Language.KOREAN.during(refusal::reason)).containsPattern("[가-힣]");
    }
}
