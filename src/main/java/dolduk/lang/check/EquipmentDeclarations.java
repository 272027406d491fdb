package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Equipment;
import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Layer;
import dolduk.board.FenText;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Region;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the {@code piece}, {@code number}, {@code counter}, {@code region}, {@code show} and {@code start}
 * declarations. From them it builds the {@link Equipment}, which says what the game's positions hold besides stones.
 */
final class EquipmentDeclarations {
    /**
     * A {@code piece} declaration may give one of these characters in place of a letter such as "K". They have no other
     * meaning in a FEN or a diagram.
     */
    private static final String SIGNS = "+~'!^=";

    private final SyntaxTree tree;
    private final Symbols symbols;
    private final Declarations declarations;
    private final Diagnostics diagnostics;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Equipment.Quantity> numbers = new ArrayList<>();

    EquipmentDeclarations(SyntaxTree tree, Symbols symbols, Declarations declarations, Diagnostics diagnostics) {
        this.tree = tree;
        this.symbols = symbols;
        this.declarations = declarations;
        this.diagnostics = diagnostics;
    }

    /**
     * Adds the names that {@code piece}, {@code number}, {@code counter} and {@code region} declare to the symbols.
     * Call it before {@link Declarations} creates globals for the other names that the program assigns.
     */
    void declare(NameAdvice board) {
        Map<String, Span> values = new HashMap<>();
        for (SyntaxTree.Item item : tree.equipment()) {
            Name name = item.name();
            Span earlier = values.putIfAbsent(name.text(), name.span());
            if (earlier != null) {
                Declarations.twice(diagnostics, name.span(), name.text(), earlier);
            } else if (item instanceof SyntaxTree.Quantity number && number.form() != Form.COUNTER) {
                if (declarations.declaresForm(name, marktr("number"))) {
                    symbols.add(new Amount(name.text(), name.span(), number.form(), numbers.size()));
                    numbers.add(new Equipment.Quantity(name.text(), number.form()));
                }
            } else if (declarations.declaresValue(name)) {
                value(item, board);
            }
        }
        symbols.setEquipment(new Equipment(layers, numbers, List.of(), null));
        for (Amount amount : symbols.amounts()) {
            if (amount.form() == Form.HAND && layers.stream().noneMatch(Layer::isKind)) {
                diagnostics.error(
                        amount.span(),
                        tr("{0} counts pieces by their letters, and the program has none", amount.name()),
                        symbols.equipment().lettersHint());
            }
        }
    }

    private void value(SyntaxTree.Item item, NameAdvice board) {
        Name name = item.name();
        if (item instanceof SyntaxTree.Region region) {
            symbols.add(new Region(name.text(), name.span(), BoardTerms.points(region.points(), board, diagnostics)));
            return;
        }
        Variable variable = symbols.addGlobal(name.text(), name.span());
        variable.settle(item instanceof SyntaxTree.Piece ? Type.SET : Type.NUMBER, false);
        if (item instanceof SyntaxTree.Piece piece) {
            variable.putOnBoard(layers.size());
            layers.add(layer(piece));
        } else {
            variable.putOnBoard(numbers.size());
            numbers.add(new Equipment.Quantity(name.text(), Form.COUNTER));
        }
    }

    private Layer layer(SyntaxTree.Piece piece) {
        String sign = piece.sign().value();
        if (!sign.matches("[A-Z]") && !(sign.length() == 1 && SIGNS.contains(sign))) {
            diagnostics.error(
                    piece.sign().span(),
                    tr("a piece has one capital letter, or one of the signs {0}", SIGNS),
                    tr(
                            "to draw it otherwise, write it as piece {0} \"K\" as \"♚\"",
                            piece.name().text()));
            sign = "?";
        } else {
            requireUnused(piece.sign());
        }
        for (Expr.Text glyph : piece.glyphs()) {
            if (!isVisible(glyph.value()) || glyph.value().matches("[.\\[\\]|/\\\\-]")) {
                diagnostics.error(
                        glyph.span(),
                        tr("a glyph is one character that can be seen, other than a dot, a bracket or a line"),
                        tr("write it as: {0}", Keywords.usage("piece")));
            } else if (!glyph.value().equals(sign)) {
                requireUnused(glyph);
            }
        }
        List<String> glyphs = piece.glyphs().isEmpty()
                ? List.of(sign)
                : piece.glyphs().stream().map(Expr.Text::value).toList();
        return new Layer(piece.name().text(), true, sign, glyphs.get(0), glyphs.get(glyphs.size() - 1));
    }

    /** Reports a character that already stands for a piece, since a diagram could not then be read back. */
    private void requireUnused(Expr.Text character) {
        for (Layer other : layers) {
            if (other.isPiece()
                    && List.of(other.sign(), other.blackGlyph(), other.whiteGlyph())
                            .contains(character.value())) {
                diagnostics.error(
                        character.span(),
                        tr("{0} already stands for the piece {1}", character.value(), other.name()),
                        tr("choose another character"));
                return;
            }
        }
    }

    /**
     * Completes the equipment with the sets that {@code show} draws on the board, and with the side that moves first.
     * It also checks the starting position. Type inference must have run first.
     */
    void finish(Procedure main, Shape shape) {
        Map<String, Span> shown = new HashMap<>();
        Map<SyntaxTree.Show, Region> regions = new LinkedHashMap<>();
        for (SyntaxTree.Show show : tree.shows()) {
            Span earlier = shown.putIfAbsent(show.variable().text(), show.span());
            Region region = symbols.region(show.variable().text());
            if (earlier != null) {
                Declarations.twice(
                        diagnostics,
                        show.span(),
                        tr("the mark of {0}", show.variable().text()),
                        earlier);
            } else if (region != null) {
                regions.put(show, region);
            } else {
                mark(show, symbols.variable(show.variable().text(), main));
            }
        }
        Stmt.Start start = !tree.main().isEmpty() && tree.main().get(0) instanceof Stmt.Start first ? first : null;
        List<Equipment.Landmark> landmarks = new ArrayList<>();
        regions.forEach((show, region) -> landmarks.add(landmark(show, region)));
        symbols.setEquipment(new Equipment(layers, numbers, landmarks, start == null ? null : side(start.side())));
        if (start != null && start.position() != null && !diagnostics.hasErrors()) {
            position(start.position(), shape);
        }
    }

    /**
     * Checks a {@code show} declaration that draws a region. Call it after the {@code show} declarations of variables
     * have been added, so that it can detect a character that is used twice.
     */
    private Equipment.Landmark landmark(SyntaxTree.Show show, Region region) {
        String sign = show.mark().value();
        if (!isVisible(sign)) {
            notVisible(show);
        }
        requireUnused(show.mark());
        layers.stream()
                .filter(layer -> !layer.isPiece() && layer.sign().equals(sign))
                .findFirst()
                .ifPresent(mark -> diagnostics.error(
                        show.mark().span(),
                        tr("{0} already stands for the mark {1}", sign, mark.name()),
                        tr("choose another character")));
        return new Equipment.Landmark(
                Layer.mark(region.name(), sign),
                region.points().text(),
                region.points().coords());
    }

    private void notVisible(SyntaxTree.Show show) {
        diagnostics.error(
                show.mark().span(),
                tr("a mark is one character that can be seen"),
                tr("write it as show {0} as \"K\"", show.variable().text()));
    }

    private void mark(SyntaxTree.Show show, @Nullable Variable variable) {
        Name name = show.variable();
        if (variable == null) {
            // An imported program may have a "show" line for a variable that only its own main statements assign. If
            // those statements were replaced, the variable no longer exists, which is not an error.
            if (show.span().source().equals(tree.source())) {
                notAVariable(name);
            }
        } else if (variable.type() != Type.SET) {
            diagnostics.error(
                    name.span(),
                    tr("show marks the points of a set, and {0} holds {1}", name.text(), variable.type()),
                    tr("keep the points in a variable of their own"));
        } else if (!isVisible(show.mark().value())) {
            notVisible(show);
        } else if (!variable.isOnBoard()) {
            requireUnused(show.mark());
            variable.putOnBoard(layers.size());
            layers.add(Layer.mark(name.text(), show.mark().value()));
        } else if (variable.span().source().equals(show.span().source())) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is a piece, so it is shown already", name.text()),
                    tr("to draw it otherwise, write it as piece {0} \"K\" as \"♚\"", name.text()));
        } else {
            Layer piece = layers.get(variable.boardIndex());
            layers.set(
                    variable.boardIndex(),
                    new Layer(
                            piece.name(),
                            true,
                            piece.sign(),
                            show.mark().value(),
                            show.mark().value()));
        }
    }

    private void notAVariable(Name name) {
        String text = name.text();
        if (symbols.register(text) != null) {
            diagnostics.error(
                    name.span(),
                    tr("show takes a variable, and {0} is a register", text),
                    tr("keep the points in a variable, with add … to NAME"));
        } else if (symbols.amount(text) != null) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is a number of the position, so it is shown already", text),
                    tr("remove this declaration"));
        } else if (!tree.unparsedNames().contains(text)) {
            List<String> known = Stream.concat(symbols.globals().stream(), symbols.regions().stream())
                    .map(Symbol::name)
                    .toList();
            diagnostics.error(
                    name.span(),
                    tr("no global variable is named {0}", text),
                    Spelling.advice(name.span(), text, known, tr("give it points with add … to {0}", text)));
        }
    }

    private static boolean isVisible(String text) {
        return text.codePointCount(0, text.length()) == 1
                && !Character.isSpaceChar(text.codePointAt(0))
                && !text.isBlank()
                && TerminalText.printable(text).equals(text)
                && TerminalText.width(text) > 0;
    }

    private Colour side(Name side) {
        if (!side.text().equals("black") && !side.text().equals("white")) {
            diagnostics.error(
                    side.span(),
                    tr("start names the side that moves first, black or white"),
                    tr("write it as: {0}", Keywords.usage("start")));
        }
        return side.text().equals("white") ? Colour.WHITE : Colour.BLACK;
    }

    private void position(Expr.Text written, Shape shape) {
        Equipment equipment = symbols.equipment();
        try {
            Colour toMove = FenText.parse(written.value(), Position.empty(shape).equipped(equipment))
                    .toMove();
            if (toMove != null && toMove != equipment.first()) {
                diagnostics.error(
                        written.span(),
                        tr("the side that start names moves first, and a FEN calls it w"),
                        tr("give that side the capitals, and write w"));
            }
        } catch (UserError wrong) {
            diagnostics.error(
                    written.span(), wrong.problem().message(), wrong.problem().hint());
        }
    }
}
