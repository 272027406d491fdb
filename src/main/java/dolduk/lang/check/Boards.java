package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Adjacency;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Sides;
import dolduk.lang.ir.Symbols;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Checks the declarations that say what the board is and how its points are written. */
final class Boards {
    private static final int MOST_LINES = 10_000;

    private final Diagnostics diagnostics;

    Boards(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Finds the options that give the board's rows and columns, such as {@code PITS} in {@code board 2 by PITS}. */
    static Sides sides(SyntaxTree tree, Symbols symbols) {
        List<String> words = tree.boards().isEmpty()
                ? List.of()
                : Families.texts(tree.boards().get(0).words());
        return words.size() > 2 && words.get(1).equals("by")
                ? new Sides(symbols.option(words.get(0)), symbols.option(words.get(2)))
                : new Sides(null, null);
    }

    /** Returns the declared board, or a 19 by 19 board if the declaration is missing or wrong. */
    Shape shape(SyntaxTree tree, Coords coords, Sides sides) {
        Shape shape = Shape.square(Size.square(19));
        Phrase board = Declarations.only(diagnostics, tree.boards(), tr("the board's size"));
        if (board != null) {
            try {
                shape = Shape.parse(sides.withDefaults(Families.texts(board.words())), coords);
            } catch (UserError wrong) {
                diagnostics.error(
                        board.span(), wrong.problem().message(), wrong.problem().hint());
                return shape;
            }
        }
        return tree.lines().isEmpty() ? shape : withLines(shape, tree.lines());
    }

    private Shape withLines(Shape rectangle, List<Phrase> declarations) {
        Span first = declarations.get(0).span();
        if (rectangle.kind() != Shape.Kind.LINES && !rectangle.equals(Shape.square(rectangle.size()))) {
            diagnostics.error(
                    first,
                    tr("lines say which points are neighbours, so they cannot stand on the board {0}", rectangle),
                    tr("declare a plain one, such as board 7 by 7"));
            return rectangle;
        } else if (declarations.size() > MOST_LINES) {
            diagnostics.error(
                    declarations.get(MOST_LINES).span(),
                    tr("a board has at most 10,000 lines"),
                    tr("one line can join many points"));
            return rectangle;
        }
        List<List<Point>> lines = new ArrayList<>(rectangle.lines());
        Map<Point, Set<Point>> neighbours = new TreeMap<>();
        for (List<Point> ruled : lines) {
            for (int i = 1; i < ruled.size(); i++) {
                joins(ruled.get(i - 1), ruled.get(i), neighbours);
                joins(ruled.get(i), ruled.get(i - 1), neighbours);
            }
        }
        for (Phrase declaration : declarations) {
            lines.add(line(declaration, rectangle.size(), neighbours));
        }
        return rectangle.withLines(lines);
    }

    private List<Point> line(Phrase declaration, Size size, Map<Point, Set<Point>> neighbours) {
        List<Point> line = new ArrayList<>();
        for (Name name : declaration.words()) {
            Point point = Coords.GTP.parse(name.text(), size).orElse(null);
            Point before = line.isEmpty() ? null : line.get(line.size() - 1);
            if (point == null) {
                diagnostics.error(
                        name.span(),
                        tr("{0} is not a point", name.text()),
                        tr("a line's points are written like D4, with no column I and row 1 at the bottom"));
            } else if (!size.contains(point)) {
                diagnostics.error(
                        name.span(), tr("{0} is off the {1} board", name.text(), size), tr("declare a larger board"));
            } else if (before != null && before.equals(point)) {
                diagnostics.error(name.span(), tr("{0} cannot be next to itself", name.text()), tr("remove one"));
            } else if (before != null && !(joins(before, point, neighbours) && joins(point, before, neighbours))) {
                diagnostics.error(
                        name.span(),
                        tr("a point has at most {0} neighbours", Adjacency.MOST_NEIGHBOURS),
                        tr("remove a line"));
            } else {
                line.add(point);
            }
        }
        return List.copyOf(line);
    }

    /** Records a neighbour of the point, and returns whether the point is still within the limit on neighbours. */
    private static boolean joins(Point point, Point neighbour, Map<Point, Set<Point>> neighbours) {
        Set<Point> known = neighbours.computeIfAbsent(point, unseen -> new TreeSet<>());
        known.add(neighbour);
        return known.size() <= Adjacency.MOST_NEIGHBOURS;
    }

    Coords coords(SyntaxTree tree) {
        Phrase declaration = Declarations.only(diagnostics, tree.coords(), tr("the style of coordinates"));
        if (declaration == null) {
            return Coords.GTP;
        }
        Name word = declaration.words().get(0);
        Coords style = Coords.named(word.text());
        if (style != null) {
            return style;
        }
        List<String> known = Coords.words();
        diagnostics.error(
                word.span(),
                tr("{0} is no style of coordinates", word.text()),
                Spelling.advice(word.span(), word.text(), known, tr("the styles are {0}", String.join(", ", known))));
        return Coords.GTP;
    }
}
