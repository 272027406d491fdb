package dolduk.board;

/** A stone's colour, and the side that plays it. */
public enum Colour {
    BLACK,
    WHITE;

    public Colour opposite() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** {@code black} or {@code white} */
    @Override
    public String toString() {
        return this == BLACK ? "black" : "white";
    }
}
