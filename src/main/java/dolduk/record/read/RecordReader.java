package dolduk.record.read;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.Limits;
import dolduk.record.RecordText;
import dolduk.record.grid.Drawing;
import dolduk.record.grid.DrawingReader;
import dolduk.record.moves.GibReader;
import dolduk.record.moves.ListDirectives;
import dolduk.record.moves.TagPairs;
import dolduk.record.othello.GgfReader;
import dolduk.record.othello.WthorReader;
import dolduk.record.sgf.SgfGame;
import dolduk.record.sgf.SgfScanner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Reads the games of one file, one at a time. The first call of {@link #next} always gives a game or an error, and an
 * unreadable game does not stop those after it.
 */
public final class RecordReader {
    private static final int BINARY_SAMPLE = 512;

    /** This many bytes at the start of a large file are examined to tell whether its format can hold many games. */
    private static final int OPENING = 1 << 16;

    private final String name;
    private final ReadOptions options;
    private final byte[] bytes;
    private final @Nullable SgfScanner collection;
    private boolean started;

    /** This iterator serves every format but SGF. It is null until the first game is asked for. */
    private @Nullable Iterator<GameRecord> games;

    private RecordReader(String name, byte[] saved, ReadOptions options) {
        this.name = name;
        this.bytes = options.format() == Format.WTHOR ? saved : ColourCodes.strip(saved);
        boolean guessing = options.format() == null && !opensAsOtherText(bytes);
        this.options = guessing && GgfReader.opens(bytes) ? options.withFormat(Format.GGF) : options;
        boolean maybeSgf =
                this.options.format() == null ? guessing && !GibReader.opens(bytes) : options.format() == Format.SGF;
        SgfScanner scanner = maybeSgf ? new SgfScanner(name, bytes) : null;
        this.collection = scanner != null && scanner.hasNext() ? scanner : null;
    }

    /**
     * Tells whether the file opens with a PGN tag, or with a move list's directive such as {@code @komi}. Any SGF in
     * such a file is only text in a name or a comment.
     */
    private static boolean opensAsOtherText(byte[] bytes) {
        String opening = new String(bytes, 0, Math.min(bytes.length, OPENING), UTF_8).replace("\uFEFF", "");
        return opening.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .limit(1)
                .anyMatch(line -> TagPairs.isTag(line) || ListDirectives.startsAt(line, 0));
    }

    public static RecordReader open(Path file, ReadOptions options) {
        String name = file.toString();
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            requireSize(name, attributes.size());
            // A plain file's length is known, so it can be read without making a second copy of its bytes.
            if (attributes.isRegularFile()) {
                return open(name, Files.readAllBytes(file), options);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return open(name, in, options);
            }
        } catch (IOException e) {
            throw UserError.ofIo(name, tr("cannot read it"), e);
        }
    }

    /** Reads the stream to its end, and fails if it is longer than {@link Limits#FILE_BYTES}. */
    public static RecordReader open(String name, InputStream in, ReadOptions options) {
        try {
            return open(name, in.readNBytes(Limits.FILE_BYTES + 1), options);
        } catch (IOException e) {
            throw UserError.ofIo(name, tr("cannot read it"), e);
        }
    }

    public static RecordReader open(String name, byte[] bytes, ReadOptions options) {
        requireSize(name, bytes.length);
        if (isArchive(bytes)) {
            throw new UserError(
                    name,
                    tr("this is a compressed archive, not a record"),
                    tr("unpack it first; only a zip that is named as an INPUT is read as it is"));
        }
        Format format = options.format();
        if (format == null ? WthorReader.opens(bytes) || Format.ofName(name) == Format.WTHOR : format == Format.WTHOR) {
            return new RecordReader(name, bytes, options.withFormat(Format.WTHOR));
        }
        // SGF is scanned as bytes, so UTF-16, UTF-32 and any encoding that the user names are converted to UTF-8.
        Charset given = options.encoding();
        String encoding = given != null ? given.name() : UniversalDetector.detectCharsetFromBOM(bytes);
        if (given != null || (encoding != null && !encoding.equals("UTF-8"))) {
            String text = Encodings.exactly(name, bytes, Objects.requireNonNull(encoding));
            return new RecordReader(name, text.getBytes(UTF_8), options);
        }
        if (isBinary(bytes)) {
            throw new UserError(
                    name, tr("the file is not text"), tr("name its encoding with --encoding, or save it as UTF-8"));
        }
        return new RecordReader(name, bytes, options);
    }

    /** Refuses a file that is too large to be read. */
    public static void requireSize(String name, long bytes) {
        if (bytes > Limits.FILE_BYTES) {
            throw new UserError(
                    name,
                    tr("the file is larger than {0} MB, which is the limit", Limits.FILE_BYTES / Limits.MEGABYTE),
                    tr("split it into several files, and name their folder"));
        }
    }

    private static boolean isArchive(byte[] bytes) {
        boolean zip = bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
        return zip || (bytes.length > 1 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B);
    }

    /**
     * Whether the file starts with many control bytes. A binary file must be rejected here, since by chance some of it
     * would look like SGF. Runs of zeros, which may be padding, do not count.
     */
    private static boolean isBinary(byte[] bytes) {
        int controls = 0;
        for (int i = 1; i < Math.min(bytes.length, BINARY_SAMPLE); i++) {
            controls += bytes[i - 1] >= 0 && bytes[i - 1] < '\b' && bytes[i] != 0 ? 1 : 0;
        }
        return controls > BINARY_SAMPLE / 64;
    }

    /** Whether the file holds nothing but white space. */
    public boolean isBlank() {
        for (byte b : bytes) {
            if (!RecordText.isAsciiBlank(b)) {
                return false;
            }
        }
        return true;
    }

    public boolean hasNext() {
        return collection == null ? !started || (games != null && games.hasNext()) : collection.hasNext();
    }

    public GameRecord next() {
        started = true;
        BoardHints board = options.board();
        GameRecord game =
                collection == null ? games().next() : new SgfGame(collection.next(), board, options.sgfGame()).read();
        if (board.sizeFixed() && !game.size().equals(board.size())) {
            throw new UserError(
                    name,
                    tr("the board is {0}, but --size says {1}", game.size(), board.size()),
                    tr("leave out --size"));
        }
        return FirstVersion.migrated(game, bytes, options);
    }

    private Iterator<GameRecord> games() {
        if (games == null) {
            Format format = options.format();
            if (format == Format.SGF) {
                throw Format.noSgfGame(name);
            } else if (format == Format.WTHOR) {
                games = new WthorReader(name, bytes, options.board());
                return games;
            } else if (bytes.length > Limits.ONE_GAME_BYTES) {
                format = collectionFormat();
            }
            Source source = RecordText.decode(name, bytes);
            if (source.text().isBlank()) {
                throw new UserError(name, tr("the file is empty"), "");
            }
            format = format == null ? recognise(source) : format;
            games = format.games(source.text().indexOf('\uFFFD') < 0 ? source : withBadBytes(format, source), options);
        }
        return games;
    }

    /**
     * Handles a file in which some bytes did not decode. PGN and PDN are decoded again, and a grid or a move list is
     * refused. In the other formats such bytes can only spoil a name, so the source is kept.
     */
    private Source withBadBytes(Format format, Source source) {
        String encoding = source.detectedEncoding();
        return switch (format) {
            // The PGN standard, on which PDN is based, prescribes ISO-8859-1.
            case PGN, PDN ->
                Encodings.fits(bytes, encoding) ? source : RecordText.source(name, new String(bytes, ISO_8859_1));
            // A garbled word in these formats might have named the side to move, so it must not be skipped.
            case GRID, MOVES -> RecordText.source(name, Encodings.exactly(name, bytes, encoding));
            default -> source;
        };
    }

    private Format collectionFormat() {
        Format format = options.format() != null
                ? options.format()
                : Recogniser.recognise(RecordText.decode(name, Arrays.copyOf(bytes, OPENING)), Format.ofName(name));
        if (format == null || !format.isCollection()) {
            throw new UserError(
                    name,
                    tr(
                            "the file is no collection of games, and is larger than the {0} MB limit of the other formats",
                            Limits.ONE_GAME_BYTES / Limits.MEGABYTE),
                    "");
        }
        return format;
    }

    private Format recognise(Source source) {
        Format named = Format.ofName(name);

        Format format = Recogniser.recognise(source, named);
        if (format == null || format == Format.MOVES || format == Format.GRID) {
            Format own = Recogniser.byNotation(source, options);
            if (own != null && (named == null || named == own)) {
                return own;
            }
        }
        Drawing drawing = options.drawing();
        if (drawing != null
                && drawing.isSpecial()
                && (format == null || format == Format.MOVES)
                && named != Format.MOVES
                && source.text().lines().noneMatch(line -> ListDirectives.startsAt(line, 0))
                && new DrawingReader(source, drawing).recognises()) {
            return Format.GRID;
        }
        if (format == null) {
            int first = source.text().length() - source.text().stripLeading().length();
            throw new UserError(
                    source.span(first, first + 1),
                    tr("this is not an {0} record, a grid or a list of moves", WordList.or(Format.titles())),
                    tr("name the format with --format to hear what is wrong with it"));
        }
        return format;
    }
}
