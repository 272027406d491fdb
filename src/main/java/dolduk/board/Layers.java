package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Layer;
import dolduk.board.Equipment.Quantity;
import dolduk.diagnostic.UserError;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Holds the pieces, marks and numbers of one {@link Position}. It is immutable, and a changed copy shares every array
 * that did not change. Callers must not change the arrays that it returns.
 *
 * <p>A <em>layer</em> is the set of points of one kind of piece, such as the kings, or of one mark, such as the ko
 * point. A <em>number</em> is a count that a rule program declares, such as the seeds in each pit. A <em>counter</em>
 * is a single number, such as a half-move clock, that is ignored when positions are compared.
 */
public final class Layers {
    static final Layers NONE = new Layers(Equipment.NONE, 0, new long[0][], new int[0][]);

    private final Equipment equipment;

    /** The first {@code pieces} entries of {@link #sets} belong to pieces, and the rest to marks. */
    private final int pieces;

    private final long[][] sets;
    private final int[][] numbers;

    private Layers(Equipment equipment, int pieces, long[][] sets, int[][] numbers) {
        this.equipment = equipment;
        this.pieces = pieces;
        this.sets = sets;
        this.numbers = numbers;
    }

    static Layers blank(Equipment equipment, Geometry geometry) {
        long[][] sets = new long[equipment.layers().size()][];
        Arrays.fill(sets, geometry.none());
        int[][] numbers = new int[equipment.numbers().size()][];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = new int[equipment.cells(equipment.numbers().get(i).form(), geometry)];
        }
        return new Layers(equipment, equipment.pieces().size(), sets, numbers);
    }

    public Equipment equipment() {
        return equipment;
    }

    public int setCount() {
        return sets.length;
    }

    public int numberCount() {
        return numbers.length;
    }

    /** Returns the points of one of the equipment's layers. */
    public long[] set(int layer) {
        return sets[layer];
    }

    /** Returns all the values of one declared number, laid out as its {@link Form} describes. */
    public int[] cells(int number) {
        return numbers[number];
    }

    /** Returns the non-zero values of a number that has a value on each point, in reading order. */
    public Map<Point, Integer> onPoints(int number, Geometry geometry) {
        Map<Point, Integer> values = new LinkedHashMap<>();
        for (int index = 0; index < numbers[number].length; index++) {
            if (numbers[number][index] != 0) {
                values.put(geometry.point(index), numbers[number][index]);
            }
        }
        return values;
    }

    /** Returns how many of each piece a side has in hand, keyed by the piece's letter. Counts of 0 are left out. */
    public Map<String, Integer> inHand(int number, Colour side) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (int piece = 0; piece < pieces; piece++) {
            int value = numbers[number][Equipment.handCell(Position.code(side), piece)];
            if (value != 0) {
                values.put(equipment.layers().get(piece).sign(), value);
            }
        }
        return values;
    }

    /** Returns a mask in which bit i is set if layer i is a kind of piece and contains the point at this index. */
    public long piecesAt(int index) {
        long found = 0;
        for (int piece = 0; piece < pieces; piece++) {
            found |= (sets[piece][index >> 6] >>> index & 1) << piece;
        }
        return found;
    }

    /** Returns the letter of the first kind of piece that stands at the index, or an empty string. */
    public String kindAt(int index) {
        for (int piece = 0; piece < pieces; piece++) {
            if (Bits.has(sets[piece], index) && equipment.layers().get(piece).isKind()) {
                return equipment.layers().get(piece).sign();
            }
        }
        return "";
    }

    Layers withSet(int layer, long[] points) {
        long[][] changed = sets.clone();
        changed[layer] = points;
        return new Layers(equipment, pieces, changed, numbers);
    }

    Layers withCells(int number, int[] cells) {
        int[][] changed = numbers.clone();
        changed[number] = cells;
        return new Layers(equipment, pieces, sets, changed);
    }

    /**
     * Returns a copy in which the points belong to just the kinds of piece in {@code wanted}, where bit i stands for
     * layer i. Marks are unchanged.
     */
    Layers placed(long[] points, long wanted) {
        long[][] changed = sets;
        for (int piece = 0; piece < pieces; piece++) {
            boolean gains = (wanted >>> piece & 1) != 0;
            if (gains || Bits.meet(sets[piece], points)) {
                changed = changed == sets ? sets.clone() : changed;
                changed[piece] = gains ? Bits.union(sets[piece], points) : Bits.difference(sets[piece], points);
            }
        }
        return changed == sets ? this : new Layers(equipment, pieces, changed, numbers);
    }

    /** Returns these layers with no piece at the index. */
    Layers cleared(int index, Geometry geometry) {
        return pieces == 0 ? this : placed(geometry.surroundings(index).single(), 0);
    }

    /**
     * Returns a copy in which the piece at index {@code from} has moved to index {@code to}, replacing any piece there.
     * Marks stay where they are.
     */
    Layers carried(int from, int to) {
        if (pieces == 0) {
            return this;
        }
        long[][] changed = sets.clone();
        for (int piece = 0; piece < pieces; piece++) {
            changed[piece] = Bits.moved(sets[piece], from, to);
        }
        return new Layers(equipment, pieces, changed, numbers);
    }

    public boolean isCounter(int number) {
        return equipment.numbers().get(number).form() == Form.COUNTER;
    }

    /** Compares these layers with others of the same equipment, as a {@code Comparator} does. Counters are ignored. */
    public int order(Layers other) {
        int order = 0;
        for (int i = 0; order == 0 && i < sets.length; i++) {
            order = Arrays.compare(sets[i], other.sets[i]);
        }
        for (int i = 0; order == 0 && i < numbers.length; i++) {
            for (int cell = 0; order == 0 && cell < numbers[i].length && !isCounter(i); cell++) {
                order = Integer.compare(numbers[i][cell], other.numbers[i][cell]);
            }
        }
        return order;
    }

    /**
     * Tells whether both objects hold the same pieces, marks and numbers, ignoring counters. The layers of different
     * programs are matched by their signs.
     */
    @SuppressWarnings("ReferenceEquality") // The identity test is only a shortcut.
    boolean holdsSameAs(Layers other) {
        if (this == other) {
            return true;
        }
        boolean alike = equipment == other.equipment || equipment.equals(other.equipment);
        return alike ? order(other) == 0 : contents().equals(other.contents());
    }

    /**
     * Returns an entry for each point of each layer, and for each non-zero value of a number other than a counter. The
     * entries do not depend on the order in which the program declares its layers and numbers.
     */
    private Set<List<Object>> contents() {
        Set<List<Object>> contents = new HashSet<>();
        for (int i = 0; i < sets.length; i++) {
            for (int index : Bits.indexes(sets[i])) {
                contents.add(List.of(equipment.layers().get(i).sign(), index));
            }
        }
        for (int i = 0; i < numbers.length; i++) {
            for (int cell = 0; cell < numbers[i].length && !isCounter(i); cell++) {
                if (numbers[i][cell] != 0) {
                    contents.add(List.of(equipment.numbers().get(i), cellKey(i, cell), numbers[i][cell]));
                }
            }
        }
        return contents;
    }

    private int cellKey(int number, int cell) {
        return equipment.numbers().get(number).form() == Form.HAND
                ? 2 * equipment.layers().get(cell / 2).sign().charAt(0) + cell % 2
                : cell;
    }

    /**
     * Returns a hash that is consistent with {@link #holdsSameAs}. The hash is a sum, so the order of declarations,
     * empty sets and zeros do not affect it.
     */
    long hash() {
        long hash = 0;
        for (int i = 0; i < sets.length; i++) {
            long sign = equipment.layers().get(i).sign().hashCode();
            for (int w = 0; w < sets[i].length; w++) {
                hash += sets[i][w] * weight(sign * 64 + w);
            }
        }
        for (int i = 0; i < numbers.length; i++) {
            for (int cell = 0; cell < numbers[i].length && !isCounter(i); cell++) {
                hash += numbers[i][cell] == 0 ? 0 : numbers[i][cell] * weight(~cellKey(i, cell));
            }
        }
        return hash ^ hash >>> 32;
    }

    private static long weight(long key) {
        long mixed = key * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L | 1;
    }

    /**
     * Returns the same contents for another equipment. Layers are matched by their signs, and numbers by their names.
     *
     * @param strict whether contents that the other equipment cannot hold cause a {@link UserError}; if false, they are
     *     dropped
     */
    Layers convertedTo(Equipment other, Geometry geometry, boolean strict) {
        Layers result = blank(other, geometry);
        for (int i = 0; i < sets.length; i++) {
            Layer layer = equipment.layers().get(i);
            int target = other.layers().contains(layer) ? other.layers().indexOf(layer) : other.layerOf(layer.sign());
            if (target >= 0) {
                result.sets[target] = Bits.union(result.sets[target], sets[i]);
            } else if (strict && !Bits.isEmpty(sets[i])) {
                throw new UserError(
                        tr(
                                "the position has points marked {0}, and the program has no such piece or mark",
                                layer.sign()),
                        tr("a program declares one as in piece KINGS \"{0}\"", layer.sign()));
            }
        }
        for (int i = 0; i < numbers.length; i++) {
            Quantity number = equipment.numbers().get(i);
            int target = other.numbers().indexOf(number);
            if (target >= 0 && (number.form() != Form.HAND || equipment.pieces().equals(other.pieces()))) {
                result.numbers[target] = numbers[i];
            } else if (strict && !isCounter(i) && Arrays.stream(numbers[i]).anyMatch(value -> value != 0)) {
                throw new UserError(
                        tr("the position has the number {0}, and the program has none like it", number.name()), "");
            }
        }
        return result;
    }
}
