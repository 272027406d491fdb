package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The equipment is what a program's positions hold besides stones: kinds of piece, marks and numbers.
 *
 * @param layers the pieces, followed by the marks; each is one set of points in a position
 * @param starter the side that the program's {@code start} names, or null if it has none
 */
public record Equipment(
        List<Layer> layers,
        List<Quantity> numbers,
        @Nullable Colour starter) {
    public static final Equipment NONE = new Equipment(List.of(), List.of(), null);

    /** {@link #piecesOf} returns this value for a text that spells no pieces. */
    public static final long NO_SUCH_PIECE = -1;

    /**
     * A layer is a piece, which belongs to the stone on a point, or a mark, which belongs to the point.
     *
     * @param sign the character that stands for it in files and programs
     * @param blackGlyph the character that is drawn on a black stone, or on an empty point
     */
    public record Layer(String name, boolean isPiece, String sign, String blackGlyph, String whiteGlyph) {
        public static Layer mark(String name, String sign) {
            return new Layer(name, false, sign, sign, sign);
        }

        /** Tells whether this is a piece with a letter, and not with a sign such as {@code +} that only qualifies one. */
        public boolean isKind() {
            return isPiece && Character.isLetter(sign.charAt(0));
        }
    }

    /** A quantity is a declared number, which has one value for each cell of its form. */
    public record Quantity(String name, Form form) {}

    public enum Form {
        /** Each point has a value, whose cell is the point's index. */
        POINTS,
        /** Each side has a value, whose cell is the side's {@link Position#code}. */
        SIDES,
        /** Each side has a value for each kind of piece, at {@link #handCell}. */
        HAND,
        /** There is one value, which does not count when positions are compared. */
        COUNTER
    }

    public Equipment {
        layers = List.copyOf(layers);
        numbers = List.copyOf(numbers);
    }

    /** Tells whether a position holds stones alone. */
    public boolean isEmpty() {
        return layers.isEmpty() && numbers.isEmpty();
    }

    public List<Layer> pieces() {
        return layers.stream().filter(Layer::isPiece).toList();
    }

    /** Returns the side that moves first when the input does not say. */
    public Colour first() {
        return starter == null ? Colour.BLACK : starter;
    }

    /** Returns the side that FEN writes in capitals, and calls {@code w}. */
    public Colour capitals() {
        return starter == null ? Colour.WHITE : starter;
    }

    /** Returns the index of the first layer that has this sign, or -1. */
    public int layerOf(String sign) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).sign.equals(sign)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index of the layer that has this name, or -1. */
    public int layerNamed(String name) {
        return layers.stream().map(Layer::name).toList().indexOf(name);
    }

    /** Returns the index of the number that has this name, or -1. */
    public int numberNamed(String name) {
        return numbers.stream().map(Quantity::name).toList().indexOf(name);
    }

    /** Returns the index of the piece that has this letter, in either case, or this sign. Returns -1 if there is none. */
    public int pieceOf(char sign) {
        char capital = sign >= 'a' && sign <= 'z' ? Character.toUpperCase(sign) : sign;
        for (int i = 0; i < layers.size() && layers.get(i).isPiece; i++) {
            if (layers.get(i).sign.charAt(0) == capital) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index of the piece whose letter the text is, or -1. */
    public int kindOf(String letter) {
        int piece = letter.length() == 1 ? pieceOf(letter.charAt(0)) : -1;
        return piece >= 0 && layers.get(piece).isKind() ? piece : -1;
    }

    /** Returns a bit for each piece in a text such as {@code K} or {@code +P}, or else {@link #NO_SUCH_PIECE}. */
    public long piecesOf(String signs) {
        long pieces = 0;
        for (int i = 0; i < signs.length(); i++) {
            int piece = pieceOf(signs.charAt(i));
            if (piece < 0) {
                return NO_SUCH_PIECE;
            }
            pieces |= 1L << piece;
        }
        return pieces;
    }

    /** Returns the letter of the piece that a word names, as {@code queen} names {@code QUEENS}, or null. */
    public @Nullable String pieceNamed(String word) {
        for (Layer piece : layers) {
            if (piece.isKind() && (piece.name.equalsIgnoreCase(word) || piece.name.equalsIgnoreCase(word + "s"))) {
                return piece.sign;
            }
        }
        return null;
    }

    /** Returns a hint that lists the pieces' letters. */
    public String lettersHint() {
        List<String> signs = pieces().stream().map(Layer::sign).toList();
        return signs.isEmpty()
                ? tr("a program declares one as in piece KINGS \"K\"")
                : tr("the pieces are {0}", String.join(" ", signs));
    }

    /** Returns the cell of a {@link Form#HAND} that holds one side's number of one piece. */
    public static int handCell(int side, int piece) {
        return 2 * piece + side;
    }

    int cells(Form form, Geometry geometry) {
        return switch (form) {
            case POINTS -> geometry.indexLimit();
            case SIDES -> 2;
            case HAND -> 2 * pieces().size();
            case COUNTER -> 1;
        };
    }

    /** Returns the index of the number that diagrams write on the points, or -1 if all are listed below the board. */
    public int drawnNumber(Shape shape) {
        boolean digitsAreFree =
                layers.stream().noneMatch(layer -> (layer.blackGlyph + layer.whiteGlyph).matches(".*[-0-9].*"));
        return digitsAreFree && shape.isFull() && !shape.kind().hasHexCells()
                ? numbers.stream().map(Quantity::form).toList().indexOf(Form.POINTS)
                : -1;
    }

    Equipment plus(Layer mark) {
        List<Layer> more = new ArrayList<>(layers);
        more.add(mark);
        return new Equipment(more, numbers, starter);
    }
}
