package dolduk.app.cli.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.GameFlags;
import dolduk.app.cli.flags.InputFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.input.InputGames;
import dolduk.app.load.Options;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.cases.CaseLine;
import dolduk.record.cases.CaseLine.Kind;
import dolduk.record.moves.ListDirectives;
import dolduk.record.read.Format;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/** The lines that open a case. Each is read by the code that reads the flag, directive or file of the same meaning. */
final class CaseStart {
    private final CaseContext context;
    private final List<CaseLine> lines;
    private final InputFlags input = new InputFlags();
    private final GameFlags flags;
    private final Program program;

    /** @param lines those before the first move or check */
    CaseStart(List<CaseLine> lines, CaseContext context) {
        this.context = context;
        this.lines = lines;
        this.flags = context.game()
                .overriddenBy(
                        line(Kind.BOARD) != null,
                        value(Kind.SIZE, new FlagValues.BoardSize()),
                        value(Kind.KOMI, new FlagValues.Komi()),
                        value(Kind.TO_MOVE, new FlagValues.Side()),
                        value(Kind.COORDS, new FlagValues.CoordsStyle()));
        this.program = configured(context.program());
        CaseLine size = line(Kind.SIZE);
        if (size != null) {
            at(size, () -> flags.size(program));
        }
    }

    /** Does the work, and gives any fault that has no place of its own the place of that line. */
    static <T> T at(CaseLine line, Supplier<T> work) {
        try {
            return work.get();
        } catch (UserError fault) {
            Problem problem = fault.problem();
            boolean elsewhere = !problem.file().isEmpty()
                    && !problem.file().equals(line.span().source().name());
            throw problem.excerpt() != null || elsewhere
                    ? fault
                    : new UserError(line.span(), problem.message(), problem.hint());
        }
    }

    GameFlags flags() {
        return flags;
    }

    /** The last line of that kind, if there is one. */
    @Nullable
    CaseLine line(Kind kind) {
        return lines.stream()
                .filter(line -> line.kind() == kind)
                .reduce((first, second) -> second)
                .orElse(null);
    }

    private <T> @Nullable T value(Kind kind, ITypeConverter<T> converter) {
        CaseLine line = line(kind);
        return line == null ? null : value(line, converter);
    }

    static <T> T value(CaseLine line, ITypeConverter<T> converter) {
        try {
            return converter.convert(line.value().text());
        } catch (Exception misfit) {
            throw line.wrong(String.valueOf(misfit.getMessage()));
        }
    }

    private Program configured(Program base) {
        Program changed = base;
        for (CaseLine line : lines) {
            Program before = changed;
            if (line.kind() == Kind.BOARD) {
                changed = at(line, () -> before.withShape(Shape.parse(line.words())));
            } else if (line.kind() == Kind.SET) {
                changed = at(
                        line,
                        () -> Options.applyAll(
                                before, Options.parseAll(List.of(line.value().text()))));
            }
        }
        return changed;
    }

    /** The game that the case starts with, and the program as the case sets it. */
    InputFlags.Opening open() {
        CaseLine named = line(Kind.INPUT);
        CaseLine drawn = line(Kind.POSITION);
        InputFlags.Opening opening;
        if (named != null) {
            opening = open(games(named).next());
        } else if (drawn != null) {
            opening = new InputFlags.Opening(program, position(drawn, program));
        } else {
            opening = new InputFlags.Opening(program, fitted("", flags.emptyRecord(program), program));
        }
        GameRecord record = opening.record();
        for (CaseLine line : lines) {
            if (line.kind() == Kind.SETUP || line.kind() == Kind.MARK) {
                GameRecord changed = ListDirectives.applied(line.span(), record, flags.coords(program));
                record = at(line, () -> fitted("", changed, opening.program()));
            }
        }
        return new InputFlags.Opening(opening.program(), record);
    }

    /** The games of the file or folder that the line names. */
    InputGames games(CaseLine line) {
        return new InputGames(
                List.of(context.path(line).toString()),
                InputStream.nullInputStream(),
                input.readOptions(program, new ProgramFlags(), flags));
    }

    /** A record's game, under its own board and options where the case says nothing of them. */
    InputFlags.Opening open(InputGame entry) {
        Program adapted = configured(context.flags().loading.under(entry, context.program(), new ArrayList<>()));
        return new InputFlags.Opening(adapted, input.complete(entry, adapted, flags));
    }

    private GameRecord position(CaseLine line, Program under) {
        GameRecord drawn = diagram(line, under);
        Size size = flags.size(under);
        if (!drawn.size().equals(size) && (flags.fixesSize() || line(Kind.BOARD) != null)) {
            throw new UserError(
                    line.span(),
                    tr("the diagram is {0}, but the board is {1}", drawn.size(), size),
                    tr("make them the same"));
        }
        return at(line, () -> fitted("", drawn, under));
    }

    private GameRecord fitted(String name, GameRecord record, Program under) {
        return input.complete(InputGame.of(name, record), under, flags);
    }

    /** Reads the rows as a file in which they stand alone, in the same lines and columns, so that faults are rightly placed. */
    GameRecord diagram(CaseLine line, Program under) {
        StringBuilder text = new StringBuilder();
        int number = 1;
        for (Span row : line.rows()) {
            text.append("\n".repeat(row.line() - number))
                    .append(" ".repeat(row.column() - 1))
                    .append(row.text());
            number = row.line();
        }
        ReadOptions usual = input.readOptions(under, new ProgramFlags(), flags);
        BoardHints hints = usual.board();
        ReadOptions options = new ReadOptions(
                new BoardHints(hints.size(), false, hints.declared(), hints.asked()),
                Format.GRID,
                UTF_8,
                usual.moves(),
                usual.drawing());
        String name = line.span().source().name();
        GameRecord drawn = at(
                line,
                () -> RecordReader.open(name, text.toString().getBytes(UTF_8), options)
                        .next());
        for (Problem warning : drawn.warnings()) {
            if (warning.excerpt() != null) {
                Span row = line.rows().stream()
                        .filter(each -> each.line() == warning.excerpt().line())
                        .findFirst()
                        .orElse(line.span());
                throw new UserError(row, warning.message(), warning.hint());
            }
        }
        return drawn;
    }
}
