package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The equipment is what a program's positions hold besides stones: kinds of piece (such as kings), marks on points
 * (such as the ko point) and numbers (such as the seeds in each pit).
 *
 * @param layers the pieces, followed by the marks; each is one set of points in a position
 * @param landmarks the regions that diagrams draw; they never change, so a position stores nothing for them
 * @param starter the side that the program's {@code start} declaration names, or null if there is no such declaration
 */
public record Equipment(
        List<Layer> layers,
        List<Quantity> numbers,
        List<Landmark> landmarks,
        @Nullable Colour starter) {
    public static final Equipment NONE = new Equipment(List.of(), List.of(), List.of(), null);

    /** {@link #piecesOf} returns this value for a text with a character that is no piece's sign. */
    public static final long NO_SUCH_PIECE = -1;

    /**
     * A layer is a named set of points. It is either a kind of piece, such as the kings, which moves with its stones;
     * or a mark, such as the ko point, which stays on its points whatever stands there.
     *
     * @param sign the character that represents the layer in files and programs
     * @param blackGlyph the character that shows the layer on a point that has a black stone or no stone
     */
    public record Layer(String name, boolean isPiece, String sign, String blackGlyph, String whiteGlyph) {
        public static Layer mark(String name, String sign) {
            return new Layer(name, false, sign, sign, sign);
        }

        /**
         * Tells whether this layer is a piece whose sign is a letter, such as {@code K}. A piece with another sign,
         * such as {@code +} for "promoted", only modifies a lettered piece.
         */
        public boolean isKind() {
            return isPiece && Character.isLetter(sign.charAt(0));
        }
    }

    /**
     * A landmark is a constant region, such as a throne, that is drawn like a mark while its points are empty.
     *
     * @param points the region's points, as {@link NamedPoints} reads them in the style {@code coords}
     */
    public record Landmark(Layer mark, String points, Coords coords) {
        /** Returns the points on which the landmark can be seen in this position. */
        public List<Point> visibleIn(Position position) {
            return NamedPoints.parse(points, coords, position.size()).stream()
                    .filter(point -> position.contains(point) && position.at(point) == null)
                    .toList();
        }
    }

    /**
     * A quantity is a number that the program declares. A position stores its values in an array, whose elements are
     * called cells. The form decides how many cells there are.
     */
    public record Quantity(String name, Form form) {}

    public enum Form {
        /** Each point has a value, which is stored in the cell at the point's index. */
        POINTS,
        /** Each side has a value, which is stored in the cell at the side's {@link Position#code}. */
        SIDES,
        /** Each side has a value for each kind of piece, at {@link #handCell}. */
        HAND,
        /** There is a single value, which is ignored when positions are compared. */
        COUNTER
    }

    public Equipment {
        layers = List.copyOf(layers);
        numbers = List.copyOf(numbers);
        landmarks = List.copyOf(landmarks);
    }

    /**
     * Tells whether there are no kinds of piece, marks, numbers or landmarks, so that positions have only plain stones.
     */
    public boolean isEmpty() {
        return layers.isEmpty() && numbers.isEmpty() && landmarks.isEmpty();
    }

    /** Returns everything that a diagram draws with a character: the pieces, then the marks, and then the landmarks. */
    public List<Layer> drawn() {
        return landmarks.isEmpty()
                ? layers
                : Stream.concat(layers.stream(), landmarks.stream().map(Landmark::mark))
                        .toList();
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

    /**
     * Returns the index of the piece that has this sign, or -1 if there is none. A letter may be in upper or lower
     * case.
     */
    public int pieceOf(char sign) {
        char capital = sign >= 'a' && sign <= 'z' ? Character.toUpperCase(sign) : sign;
        for (int i = 0; i < layers.size() && layers.get(i).isPiece; i++) {
            if (layers.get(i).sign.charAt(0) == capital) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index of the piece that has this letter, or -1 if the text is not a piece's letter. */
    public int kindOf(String letter) {
        int piece = letter.length() == 1 ? pieceOf(letter.charAt(0)) : -1;
        return piece >= 0 && layers.get(piece).isKind() ? piece : -1;
    }

    /**
     * Returns a mask in which bit i is set if the text, such as {@code K} or {@code +P}, has the sign of layer i.
     * Returns {@link #NO_SUCH_PIECE} if some character is no piece's sign.
     */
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

    /** Returns the index of the cell of a {@link Form#HAND} that counts how many of one piece a side holds. */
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

    /**
     * Returns the index in {@code numbers} of the quantity whose values diagrams write on the points, or -1 if they
     * list every quantity below the board.
     */
    public int drawnNumber(Shape shape) {
        boolean digitsAreFree =
                drawn().stream().noneMatch(layer -> (layer.blackGlyph + layer.whiteGlyph).matches(".*[-0-9].*"));
        return digitsAreFree && shape.isFull() && !shape.kind().hasHexCells()
                ? numbers.stream().map(Quantity::form).toList().indexOf(Form.POINTS)
                : -1;
    }

    Equipment plus(Layer mark) {
        List<Layer> more = new ArrayList<>(layers);
        more.add(mark);
        return new Equipment(more, numbers, landmarks, starter);
    }
}
