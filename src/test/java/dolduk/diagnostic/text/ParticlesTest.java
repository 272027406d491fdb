package dolduk.diagnostic.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticlesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            흑 | 이(가) | 흑이
            활로 | 을(를) | 활로를
            돌 | (으)로 | 돌로
            백 | (으)로 | 백으로
            패 | (이)라는 | 패라는
            D4 | 은(는) | D4는
            D10 | 은(는) | D10은
            C7 | (으)로 | C7로
            3 | 과(와) | 3과
            p | 을(를) | p를
            r | 을(를) | r을
            m | (으)로 | m으로
            TURN | 은(는) | TURN은
            BOARD | 은(는) | BOARD는
            ACT | 이(가) | ACT가
            LINE | 이(가) | LINE이
            get | 을(를) | get을
            go.rule | (으)로 | go.rule로
            game.sgf | 을(를) | game.sgf를
            ACT(p) | 은(는) | ACT(p)는
            'black | '을(를) | 'black'을
            ⊆ | 을(를) | ⊆를
            碁 | 을(를) | 碁을(를)
            """)
    void followTheSoundBeforeThem(String word, String pattern, String expected) {
        StringBuilder text = new StringBuilder(word);
        int rest = Particles.append(pattern, 0, text);
        assertThat(text + pattern.substring(rest)).isEqualTo(expected);
    }
}
