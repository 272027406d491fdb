package dolduk.record.read;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.grid.DiagramReader;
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
import dolduk.record.othello.PgnReader;
import dolduk.record.pdn.PdnReader;
import dolduk.record.pdn.PdnSignature;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table of formats. A new one needs its reader and a row here: recognition, the search of folders, {@code --format}, help and
 * messages all read this table. A row has methods and not lambdas, so that a reader is loaded only when it is used.
 */
public enum Format {
    /** A collection is found and read as bytes, by {@link RecordReader}. Text that gets here holds no game. */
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
            return line.regionMatches(true, 0, "PM", 0, 2) && NgfReader.isMove(line);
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
    /** Othello's. It has no signature: a text with tags is taken for it unless another row claims that. */
    PGN("PGN", List.of(".pgn"), List.of()) {
        @Override
        boolean isCollection() {
            return true;
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new PgnReader(source, options.board());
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
    /** It is binary, and read by {@link RecordReader}. */
    WTHOR("WTHOR", List.of(".wtb"), List.of("wtb")) {
        @Override
        GameRecord read(Source source, ReadOptions options) {
            throw new IllegalStateException("WTHOR is not text");
        }
    },
    /** Othello positions, one a line. */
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
    /** The diagrams of Sensei's Library. */
    SENSEI(null, List.of(), List.of()) {
        @Override
        boolean isSignature(String line) {
            return line.contains("$$") && SenseiReader.isDiagramLine(line);
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            return new SenseiReader(source, options.board());
        }
    },
    /** Glued points, a game a line. */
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
    /** A grid of digits or a diagram. */
    GRID(null, List.of(".in"), List.of("diagram")) {
        @Override
        GameRecord read(Source source, ReadOptions options) {
            DrawingReader drawn = options.drawing() == null ? null : new DrawingReader(source, options.drawing());
            return drawn != null && drawn.recognises()
                    ? drawn.read()
                    : new DiagramReader(source, options.board()).read();
        }
    },
    MOVES(null, List.of(".moves"), List.of()) {
        @Override
        boolean isSignature(String line) {
            return line.startsWith("@") && (line.equals(MoveLists.SEPARATOR) || ListDirectives.startsAt(line, 0));
        }

        @Override
        Iterator<GameRecord> games(Source source, ReadOptions options) {
            boolean guessed = options.format() == null && ofName(source.name()) != this;
            return new MoveLists(source, options.board(), options.moves(), guessed);
        }
    };

    private final @Nullable String title;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> endings;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> aliases;

    /**
     * @param title what messages call a record in this format; null for grids and move lists, which follow no standard
     * @param endings those that a folder is searched for
     * @param aliases what {@code --format} takes beside the row's own name
     */
    Format(@Nullable String title, List<String> endings, List<String> aliases) {
        this.title = title;
        this.endings = endings;
        this.aliases = aliases;
    }

    /** Whether a line, stripped of white space, occurs in this format alone. It is asked of every line, so it must be quick. */
    boolean isSignature(String line) {
        return false;
    }

    /** Whether a file that has this format's ending, but no signature line, opens as the format does. */
    boolean fitsHeader(Source source) {
        return false;
    }

    /** Whether a file may hold any number of games, and so be large. */
    boolean isCollection() {
        return false;
    }

    /** The one game of a text. A row has this or {@link #games}. */
    GameRecord read(Source source, ReadOptions options) {
        return games(source, options).next();
    }

    /** The games of a text, at least one. A game that cannot be read is thrown by {@code next}, which still moves past it. */
    Iterator<GameRecord> games(Source source, ReadOptions options) {
        return List.of(read(source, options)).iterator();
    }

    /** The format that a file's name suggests, in either case. */
    public static @Nullable Format ofName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        for (Format format : values()) {
            for (String ending : format.endings) {
                if (name.endsWith(ending)) {
                    return format;
                }
            }
        }
        return null;
    }

    /** The format with this name or alias, in either case. */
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
