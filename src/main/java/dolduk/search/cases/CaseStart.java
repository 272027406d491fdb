package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.record.SettingText;
import dolduk.record.cases.CaseLine;
import dolduk.record.cases.CaseLine.Kind;
import dolduk.record.grid.Drawing;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.record.moves.ListDirectives;
import dolduk.record.pgn.FenReader;
import dolduk.record.read.Format;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the settings and the input from the first lines of a test case, and opens a session with them. */
final class CaseStart {
    private final CaseContext context;
    private final List<CaseLine> lines;
    private final Settings settings;

    /** Reads the settings from the lines that come before the case's first move or check. */
    CaseStart(List<CaseLine> lines, CaseContext context) {
        this.context = context;
        this.lines = lines;
        Settings own = Settings.NONE;
        for (CaseLine line : lines) {
            own = withLine(own, line);
        }
        this.settings = context.settings().overriddenBy(own);
        CaseLine size = line(Kind.SIZE);
        if (size != null) {
            size.blaming(() -> settings.sizeFor(context.program()));
        }
    }

    private Settings withLine(Settings before, CaseLine line) {
        return switch (line.kind()) {
            case BOARD -> before.withBoard(line.blaming(() -> Shape.parse(line.words())));
            case SIZE -> before.withSize(line.read(Size::parse));
            case KOMI -> before.withKomi(line.read(SettingText::komi));
            case HANDICAP -> before.withHandicap(line.read(SettingText::handicap));
            case TO_MOVE -> before.withFirst(line.read(SettingText::side));
            case COORDS -> before.withCoords(line.read(text -> SettingText.oneOf(Coords.values(), text)));
            case SET ->
                line.blaming(() -> {
                    OptionSetting option = OptionSetting.typed(line.value().text());
                    context.program().checkOption(option.name(), option.value());
                    return before.withOption(option.name(), option.value());
                });
            default -> before;
        };
    }

    /** Returns the last line of that kind, or null if there is none. */
    @Nullable
    CaseLine line(Kind kind) {
        return lines.stream()
                .filter(line -> line.kind() == kind)
                .reduce((first, second) -> second)
                .orElse(null);
    }

    /** Opens the game that the case starts with. */
    Session open() {
        Session session = openInput();
        for (CaseLine line : lines) {
            if (line.kind() == Kind.SETUP || line.kind() == Kind.MARK || line.kind() == Kind.NUMBER) {

                GameRecord changed = ListDirectives.applied(
                        line.span(), session.record(), session.setup().coords(), false);
                session = line.blaming(() -> open(InputGame.of("", changed)));
            }
        }
        return session;
    }

    private Session openInput() {
        CaseLine named = line(Kind.INPUT);
        CaseLine position = line(Kind.POSITION);
        if (named != null) {
            return open(games(named).first());
        } else if (position == null) {
            return Session.open(context.program(), settings);
        }
        GameRecord drawn = diagram(
                position,
                context.program(),
                Position.empty(context.program().shape())
                        .equipped(context.program().equipment()));
        Size size = settings.sizeFor(context.program());
        if (!drawn.size().equals(size) && (settings.size() != null || line(Kind.BOARD) != null)) {
            throw new UserError(
                    position.span(),
                    tr("the diagram is {0}, but the board is {1}", drawn.size(), size),
                    tr("make them the same"));
        }
        return position.blaming(() -> open(InputGame.of("", drawn)));
    }

    /** Returns the games of the file or folder that the line names. */
    InputGames games(CaseLine line) {
        return new InputGames(
                List.of(context.path(line).toString()),
                InputStream.nullInputStream(),
                settings.readOptions(context.program()));
    }

    Session open(InputGame input) {
        return Session.open(context.program(), input, settings);
    }

    /**
     * Reads the diagram or the FEN below a line. It need not have the game's board size, so that the caller can report
     * a wrong size as a difference. Any of the program's counts (such as men in hand) that it leaves out is taken from
     * the position {@code omitted}.
     */
    GameRecord diagram(CaseLine line, Program program, Position omitted) {
        ReadOptions usual = settings.readOptions(program);
        BoardHints hints = usual.board();
        Drawing drawing = usual.drawing();
        Function<Format, ReadOptions> options = format -> new ReadOptions(
                new BoardHints(hints.size(), false, hints.declared(), hints.asked(), program.equipment()),
                format,
                UTF_8,
                usual.moves(),
                drawing == null ? null : drawing.omitting(omitted),
                usual.sgfGame());
        return line.diagram(bytes -> {
            boolean isOnTheLine = !line.value().text().isEmpty();
            Format format =
                    isOnTheLine || FenReader.isPosition(new String(bytes, UTF_8).strip()) ? Format.FEN : Format.GRID;
            return RecordReader.open(line.span().source().name(), bytes, options.apply(format))
                    .next();
        });
    }
}
