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
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Checks the declarations that say what the board is and how it is shown. */
final class Boards {
    private static final int MOST_LINES = 10_000;

    private final Diagnostics diagnostics;

    Boards(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Returns the declared board, or a 19 by 19 board if the declaration is missing or wrong. */
    Shape shape(SyntaxTree tree) {
        Shape shape = Shape.square(Size.square(19));
        Phrase board = Declarations.only(diagnostics, tree.boards(), tr("the board's size"));
        if (board != null) {
            try {
                shape = Shape.parse(Families.texts(board.words()), Coords.GTP);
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
        if (rectangle.kind() != Shape.Kind.SQUARE || rectangle.torus()) {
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
        List<List<Point>> lines = new ArrayList<>();
        Map<Point, Set<Point>> neighbours = new TreeMap<>();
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

    /** Checks the {@code show} declarations. Type inference must have run first. */
    List<CheckedProgram.Mark> marks(SyntaxTree tree, Symbols symbols, Procedure main) {
        List<CheckedProgram.Mark> marks = new ArrayList<>();
        Map<String, Span> shown = new HashMap<>();
        for (SyntaxTree.Show show : tree.shows()) {
            Name name = show.variable();
            Variable variable = symbols.variable(name.text(), main);
            Span earlier = shown.putIfAbsent(name.text(), show.span());
            if (earlier != null) {
                Declarations.twice(diagnostics, show.span(), tr("the mark of {0}", name.text()), earlier);
            } else if (variable == null) {
                // A used program may show a variable that only its own main statements set. If those statements were
                // replaced, the variable no longer exists, which is not an error.
                if (show.span().source().equals(tree.source())) {
                    notAVariable(name, symbols, tree);
                }
            } else if (variable.type() != Type.SET) {
                diagnostics.error(
                        name.span(),
                        tr("show marks the points of a set, and {0} holds {1}", name.text(), variable.type()),
                        tr("keep the points in a variable of their own"));
            } else if (!isMark(show.mark().value())) {
                diagnostics.error(
                        show.mark().span(),
                        tr("a mark is one character that can be seen"),
                        tr("write it as show {0} as \"K\"", name.text()));
            } else {
                marks.add(new CheckedProgram.Mark(variable, show.mark().value()));
            }
        }
        return List.copyOf(marks);
    }

    private void notAVariable(Name name, Symbols symbols, SyntaxTree tree) {
        String text = name.text();
        if (symbols.register(text) != null) {
            diagnostics.error(
                    name.span(),
                    tr("show takes a variable, and {0} is a register", text),
                    tr("keep the points in a variable, with add … to NAME"));
        } else if (!tree.unparsedNames().contains(text)) {
            List<String> known = symbols.globals().stream().map(Variable::name).toList();
            diagnostics.error(
                    name.span(),
                    tr("no global variable is named {0}", text),
                    Spelling.advice(name.span(), text, known, tr("give it points with add … to {0}", text)));
        }
    }

    private static boolean isMark(String text) {
        return text.codePointCount(0, text.length()) == 1
                && !Character.isSpaceChar(text.codePointAt(0))
                && !text.isBlank()
                && TerminalText.printable(text).equals(text)
                && TerminalText.width(text) > 0;
    }
}
