package dolduk.board;

import org.jspecify.annotations.Nullable;

/** Converts values to text, as a program's {@code display} statement prints them. */
public final class Notation {
    private final Geometry geometry;
    private final Coords coords;
    private final @Nullable String[] names;

    public Notation(Geometry geometry, Coords coords) {
        this.geometry = geometry;
        this.coords = coords;
        this.names = new String[geometry.indexLimit()];
    }

    public Coords coords() {
        return coords;
    }

    public String point(int index) {
        String name = names[index];
        if (name == null) {
            name = coords.format(geometry.point(index), geometry.size());
            names[index] = name;
        }
        return name;
    }

    public String part(Part part) {
        return part instanceof Point point ? coords.format(point, geometry.size()) : part.toString();
    }

    /**
     * Writes one of the interpreter's values: a number, boolean, text, colour, position or set of points. Null stands
     * for something that is not there, such as a point off the board, and is written as the empty set. A position takes
     * several lines.
     *
     * @param asPoint whether a set represents a single point, and so is written without braces
     */
    public String value(@Nullable Object value, boolean asPoint) {
        if (value instanceof Position position) {
            return String.join("\n", Diagram.lines(position, coords));
        }
        if (!(value instanceof long[] set)) {
            return value == null ? "{}" : value.toString();
        }
        int first = Bits.next(set, 0);
        if (asPoint && first >= 0) {
            return point(first);
        }
        StringBuilder text = new StringBuilder("{");
        for (int index = first; index >= 0; index = Bits.next(set, index + 1)) {
            text.append(index == first ? "" : " ").append(point(index));
        }
        return text.append('}').toString();
    }
}
