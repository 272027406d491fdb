package dolduk.diagnostic;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.record.GameInfo;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    private static final String KOREAN = "# 흑과 백이 번갈아 돌을 놓는다.\r\nmove 2 to 점수\r\ndisplay \"돌둑\", 점수\r\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aProgramWithAByteOrderMarkRuns(String charset) throws IOException {
        assertThat(dolduk("run", saved("a.rule", "\uFEFF" + KOREAN, charset)).out())
                .isEqualTo("돌둑 2\n");
    }

    @Test
    void aProgramInCp949Runs() throws IOException {
        assertThat(dolduk("run", saved("a.rule", KOREAN, "x-windows-949")).out())
                .isEqualTo("돌둑 2\n");
    }

    @Test
    void shortUtf8IsNeverTakenForAnotherEncoding() {
        String signs = "⊆⊄≠≤∩●○×·…’éàü圍棋黒段のルая\u00A0";
        Random random = new Random(1);
        for (int trial = 0; trial < 3000; trial++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? "" : "display the stone ");
            for (int left = random.nextInt(8); left > 0; left--) {
                text.append(
                        random.nextBoolean()
                                ? (char) ('가' + random.nextInt(11_172))
                                : signs.charAt(random.nextInt(signs.length())));
                text.append(random.nextBoolean() ? "" : " p-X ");
            }
            assertThat(Encodings.text(text.toString().getBytes(UTF_8))).isEqualTo(text.toString());
        }
    }

    @Test
    void aProgramThatDoesNotDecodeNamesTheEncodingAndTheFlag() throws IOException {
        Path program = saved("a.rule", "display \"café au lait\"\n", "windows-1252");
        Cli.Result refused = dolduk("run", program);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("a.rule:1:13", "cannot be read as x-windows-949", "--encoding");
        assertThat(dolduk("run", program, "--encoding", "cp1252").out()).isEqualTo("café au lait\n");
        assertThat(dolduk("check", program, "--encoding", "cp1252").exitCode()).isZero();
        assertThat(dolduk("fmt", "--check", program, "--encoding", "cp1252").exitCode())
                .isZero();
    }

    @Test
    void anErrorAmongGarbledCharactersNamesTheEncodingAndTheFlag() throws IOException {
        Path grid = saved("a.txt", "＋●○＋\n●＋＋＋\n＋＋○●\n", "Shift_JIS");
        assertThat(dolduk("run", "go", grid).err()).contains("was read as", "--encoding");
    }

    @Test
    void theFlagForARecordLeavesAUtf8ProgramAlone() throws IOException {
        Path program = saved("a.rule", KOREAN, "UTF-8");
        Path record = saved("a.sgf", "(;SZ[9]PB[表])", "Shift_JIS");
        assertThat(dolduk("run", program, record, "--encoding", "shift_jis").out())
                .contains("돌둑 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.sgf | (;SZ[9]PB[José Müller];B[cc])
            a.pdn | [GameType "21"]~[Black "José Müller"]~1. 11-15 *
            a.pgn | [Event "Paris"]~[Black "José Müller"]~1. F5 D6 *
            """)
    void latin1IsTheDefaultOfSgfAndPgn(String name, String text) throws IOException {
        assertThat(info(saved(name, text.replace('~', '\n'), "ISO-8859-1")).black())
                .isEqualTo("José Müller");
    }

    @Test
    void chineseServersRecordsGiveChineseText() {
        assertThat(info(Shared.path("corpus/as-saved/gb2312.gib")).toString()).contains("harpmaster(3段)", "白11目胜");
        assertThat(info(Shared.path("corpus/as-saved/gb2312.ngf")).toString()).contains("韩国十段战");
    }

    @Test
    void aKomiInJapaneseWordsIsReadInTheFilesEncoding() {
        Path file = Shared.path("corpus/as-saved/sjis-noca-nihonkiin.sgf");
        assertThat(RecordReader.open(file, ReadOptions.of(Size.square(19), Coords.GTP))
                        .next()
                        .komi())
                .isEqualTo(6.5);
    }

    private static GameInfo info(Path file) {
        return RecordReader.open(file, ReadOptions.of(Size.square(8), Coords.GTP))
                .next()
                .info();
    }

    private Path saved(String name, String text, String charset) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(Charset.forName(charset)));
    }
}
