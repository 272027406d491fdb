package dolduk.record.read;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.grid.DiagramReader;
import dolduk.record.grid.Drawing;
import dolduk.record.grid.DrawingReader;
import dolduk.record.grid.SenseiReader;
import dolduk.record.moves.GibReader;
import dolduk.record.moves.ListDirectives;
import dolduk.record.moves.MoveLists;
import dolduk.record.moves.NgfReader;
import dolduk.record.moves.PsqReader;
import dolduk.record.moves.TranscriptReader;
import dolduk.record.moves.UgfReader;
import dolduk.record.othello.BoardStringReader;
import dolduk.record.othello.GgfReader;
import dolduk.record.othello.OthelloPgnReader;
import dolduk.record.pdn.PdnReader;
import dolduk.record.pdn.PdnSignature;
import dolduk.record.pgn.FenReader;
import dolduk.record.pgn.PgnReader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table of record formats. A new format needs only its reader and a constant here, since recognition, folder
 * search, {@code --format}, help and messages all use this table.
 */
public enum Format {
    /**
     * {@link RecordReader} scans SGF as bytes, so this constant's {@code read} is called only for a file in which no
     * SGF game was found.
     */
    SGF("SGF", List.of(".sgf"), List.of()) {
        @Override
        GameRecord read(Source source, ReadOptions options) {
            throw noSgfGame(source.name());
        }
    },
    GIB("GIB", List.of(".gib"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return line.equals("\\HS") || line.equals("\\GS");
        }

        @Override
        GameRecord read(Source source, ReadOptions options) {
            return new GibReader(source).read();
        }
    },
    NGF("NGF", List.of(".ngf"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return NgfReader.isMove(line);
        }

        @Override
        boolean fitsHeader(Source source) {
            return NgfReader.hasHeader(source);
        }

        @Override
        GameRecord read(Source source, ReadOptions options) {
            return new NgfReader(source).read();
        }
    },
    PSQ("PSQ", List.of(".psq"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return line.regionMatches(true, 0, "Piskvorky", 0, "Piskvorky".length());
        }

        @Override
        GameRecord read(Source source, ReadOptions options) {
            return PsqReader.read(source);
        }
    },
    UGF("UGF", List.of(".ugf", ".ugi"), List.of("ugi")) {
        @Override
        boolean isSignature(String line) {
            return line.equalsIgnoreCase("[Header]");
        }

        @Override
        GameRecord read(Source source, ReadOptions options) {
            return new UgfReader(source).read();
        }
    },
    PDN("PDN", List.of(".pdn"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return PdnSignature.marks(line);
        }

        @Override
        boolean fitsHeader(Source source) {
            return true;
        }

        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new PdnReader(source, options.board().size());
        }
    },
    /**
     * No line proves that a text is PGN, since other formats have the same tags. So any text with tags is taken for PGN
     * unless another format recognises it.
     */
    PGN("PGN", List.of(".pgn"), List.of()) {
        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return OthelloPgnReader.suits(options.board(), options.moves())
                    ? new OthelloPgnReader(source, options.board())
                    : new PgnReader(source, options.board(), options.moves());
        }
    },
    /** This format has one position on each line, in FEN or EPD. */
    FEN("FEN", List.of(".fen", ".epd"), List.of("epd")) {
        @Override
        boolean isSignature(String line) {
            return FenReader.isPosition(line);
        }

        @Override
        boolean fitsHeader(Source source) {
            return true;
        }

        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new FenReader(source, options.board(), options.moves());
        }
    },
    GGF("GGF", List.of(".ggf"), List.of()) {
        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new GgfReader(source, options.board());
        }
    },
    /** WTHOR is binary, so {@link RecordReader} opens it without decoding any text. */
    WTHOR("WTHOR", List.of(".wtb"), List.of("wtb")) {
        @Override
        GameRecord read(Source source, ReadOptions options) {
            throw new IllegalStateException("WTHOR is not text");
        }
    },
    /** This format has one Othello position on each line. */
    BOARDS(null, List.of(".obf"), List.of("obf")) {
        @Override
        boolean isSignature(String line) {
            return line.length() > 60 && BoardStringReader.isBoard(line);
        }

        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new BoardStringReader(source, options.board());
        }
    },
    /** This format is the {@code $$} diagrams of Sensei's Library, the Go wiki. */
    SENSEI(null, List.of(), List.of()) {
        @Override
        boolean isSignature(String line) {
            return SenseiReader.isDiagramLine(line);
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new SenseiReader(source, options.board());
        }
    },
    /** This format has one game on each line, written without spaces, as in {@code f5d6c3}. */
    TRANSCRIPTS(null, List.of(), List.of("transcript")) {
        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new TranscriptReader(source, options.board());
        }
    },
    /** This format is one position, drawn as a grid of digits or as a diagram. */
    GRID(null, List.of(".in"), List.of("diagram")) {
        @Override
        GameRecord read(Source source, ReadOptions options) {
            Drawing drawing = options.drawing();
            DrawingReader drawn = drawing != null && drawing.isSpecial() ? new DrawingReader(source, drawing) : null;
            Colour named = drawing == null ? null : drawing.namedToMove(source.text());
            return drawn != null && drawn.recognises()
                    ? drawn.read()
                    : new DiagramReader(source, options.board()).read(named);
        }
    },
    MOVES(null, List.of(".moves"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return line.equals(MoveLists.SEPARATOR) || ListDirectives.startsAt(line, 0);
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            boolean guessed = options.format() == null && ofName(source.name()) != this;
            return new MoveLists(source, options.board(), options.moves(), guessed);
        }
    };

    private final @Nullable String title;

    @SuppressWarnings("ImmutableEnumChecker") // The list comes from List.of, so it is immutable.
    private final List<String> endings;

    @SuppressWarnings("ImmutableEnumChecker") // The list comes from List.of, so it is immutable.
    private final List<String> aliases;

    /**
     * Describes a format.
     *
     * @param title the format's name in messages, or null if it follows no named standard
     * @param endings the file extensions that are read when the input is a folder
     * @param aliases the words that {@code --format} accepts besides the constant's name
     */
    Format(@Nullable String title, List<String> endings, List<String> aliases) {
        this.title = title;
        this.endings = endings;
        this.aliases = aliases;
    }

    /** Whether this stripped line can occur only in this format. It is called for every line, so it must be fast. */
    boolean isSignature(String line) {
        return false;
    }

    /**
     * Whether the text starts as this format does. It is asked only of a file that has the format's extension but no
     * line for which {@link #isSignature} is true.
     */
    boolean fitsHeader(Source source) {
        return false;
    }

    /** Whether a file may hold any number of games, and so be large. */
    boolean isCollection() {
        return false;
    }

    /** Reads the text's first game. Each constant overrides either this method or {@link #games}. */
    GameRecord read(Source source, ReadOptions options) {
        return games(source, options).next();
    }

    /**
     * Returns the text's games, of which there is at least one. For an unreadable game, {@code next} throws, and the
     * following call gives the game after it.
     */
    Iterator<GameRecord> games(Source source, ReadOptions options) {
        return List.of(read(source, options)).iterator();
    }

    /** Returns the format that a file's extension suggests, ignoring case, or null. */
    public static @Nullable Format ofName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.endings.stream().anyMatch(name::endsWith))
                .findFirst()
                .orElse(null);
    }

    /** Returns the format with this name or alias, ignoring case, or null. */
    public static @Nullable Format named(String word) {
        String name = word.toLowerCase(Locale.ROOT);
        for (Format format : values()) {
            if (format.toString().equals(name) || format.aliases.contains(name)) {
                return format;
            }
        }
        return null;
    }

    public static List<String> names() {
        return Arrays.stream(values()).map(Format::toString).toList();
    }

    public static List<String> allEndings() {
        return Arrays.stream(values())
                .flatMap(format -> format.endings.stream())
                .toList();
    }

    static List<String> titles() {
        return Arrays.stream(values())
                .map(format -> format.title)
                .filter(Objects::nonNull)
                .toList();
    }

    static UserError noSgfGame(String file) {
        return new UserError(file, tr("the file holds no SGF game"), tr("a game opens with (; and a property"));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
