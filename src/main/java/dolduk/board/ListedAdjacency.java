package dolduk.board;

import java.util.List;

/**
 * Stores a set of neighbours for each point. It is used where bit shifts cannot find the neighbours: on a torus, and on
 * a board that is declared by its lines.
 */
final class ListedAdjacency extends Adjacency {
    private final long[][] neighbours;

    private ListedAdjacency(Geometry geometry) {
        this.neighbours = new long[geometry.indexLimit()][geometry.none().length];
    }

    static Adjacency ofLines(Geometry geometry) {
        ListedAdjacency adjacency = new ListedAdjacency(geometry);
        for (List<Point> line : geometry.shape().lines()) {
            for (int i = 1; i < line.size(); i++) {
                adjacency.join(geometry.index(line.get(i - 1)), geometry.index(line.get(i)));
            }
        }
        return adjacency;
    }

    static Adjacency ofTorus(Geometry geometry) {
        ListedAdjacency adjacency = new ListedAdjacency(geometry);
        int diagonals = geometry.shape().kind().diagonals();
        for (int index : Bits.indexes(geometry.all())) {
            int row = geometry.row(index);
            int column = geometry.column(index);
            adjacency.join(index, geometry.locate(row, column + 1));
            adjacency.join(index, geometry.locate(row + 1, column));
            if (diagonals > 0) {
                adjacency.join(index, geometry.locate(row + 1, column - 1));
            }
            if (diagonals == 2) {
                adjacency.join(index, geometry.locate(row + 1, column + 1));
            }
        }
        return adjacency;
    }

    private void join(int a, int b) {
        if (a != b) {
            Bits.add(neighbours[a], b);
            Bits.add(neighbours[b], a);
        }
    }

    @Override
    public long[] touching(long[] set, long[] among) {
        long[] result = Bits.blank(set);
        for (int index = Bits.next(set, 0); index >= 0; index = Bits.next(set, index + 1)) {
            for (int w = 0; w < result.length; w++) {
                result[w] |= neighbours[index][w] & among[w];
            }
        }
        return result;
    }

    @Override
    void grow(long[] component, long pending, long[] region) {
        for (long[] front = touching(component, region); !Bits.isEmpty(front); front = touching(front, region)) {
            for (int w = 0; w < component.length; w++) {
                front[w] &= ~component[w];
                component[w] |= front[w];
            }
        }
    }

    @Override
    public boolean reaches(int seed, long[] region, long[] target) {
        if (Bits.meet(neighbours[seed], target)) {
            return true;
        }
        long[] component = Bits.blank(region);
        Bits.add(component, seed);
        grow(component, 1L << (seed >> 6), region);
        return !Bits.isEmpty(touching(component, target));
    }
}
