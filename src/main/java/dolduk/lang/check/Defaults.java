package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Preset;
import dolduk.lang.ir.RecordFormat;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Term;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Phrase;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the declarations that give a game its default settings: {@code komi}, {@code record} and {@code when}. */
final class Defaults {
    private final SyntaxTree tree;
    private final Diagnostics diagnostics;

    Defaults(SyntaxTree tree, Diagnostics diagnostics) {
        this.tree = tree;
        this.diagnostics = diagnostics;
    }

    double komi() {
        Phrase declaration = Declarations.only(diagnostics, tree.komis(), tr("the komi"));
        if (declaration == null) {
            return 0;
        }
        Name points = declaration.words().get(0);
        if (points.text().matches("-?[0-9]{1,9}(\\.[0-9]{1,9})?")) {
            return Double.parseDouble(points.text());
        }
        diagnostics.error(
                points.span(),
                tr("the komi is a number, not {0}", points.text()),
                tr("write it as: {0}", Keywords.usage("komi")));
        return 0;
    }

    @Nullable
    RecordFormat record() {
        Phrase declaration = Declarations.only(diagnostics, tree.records(), tr("the format of records"));
        if (declaration == null) {
            return null;
        }
        Name format = declaration.words().get(0);
        int game = declaration.words().size() > 1
                ? RecordText.number(declaration.words().get(1).text())
                : 0;
        String usage = tr("write it as: {0}", Keywords.usage("record"));
        if (!RecordFormat.NAMES.contains(format.text())) {
            diagnostics.error(format.span(), tr("games cannot be saved as {0}", format.text()), usage);
        } else if (format.text().equals("sgf") && game < 1) {
            diagnostics.error(declaration.span(), tr("sgf needs the game's GM number"), usage);
        } else if (game < 0 || (game > 0 && !List.of("sgf", "pdn").contains(format.text()))) {
            diagnostics.error(
                    declaration.words().get(1).span(), tr("{0} has no such number for a game", format.text()), usage);
        }
        return new RecordFormat(format.text(), game);
    }

    List<Preset> presets(Symbols symbols, Shape board) {
        List<Preset> presets = new ArrayList<>();
        for (SyntaxTree.When when : tree.whens()) {
            Map<Option, Term> defaults = new LinkedHashMap<>();
            List<SyntaxTree.Setting> sides = new ArrayList<>();
            Colour first = first(when);
            for (SyntaxTree.Setting setting : when.defaults()) {
                String name = setting.option().text();
                if (symbols.option(name) == null && (name.equals("ROWS") || name.equals("COLS"))) {
                    sides.add(setting);
                } else if (!name.equals("p")) {
                    defaults.putAll(checked(setting, symbols));
                }
            }
            Size size = sides.isEmpty() ? null : size(sides, board);
            checked(when.condition(), symbols).forEach((option, value) -> {
                if (defaults.containsKey(option)) {
                    diagnostics.error(
                            when.condition().option().span(),
                            tr("when cannot set the option that it tests"),
                            tr("remove it"));
                }
                presets.add(new Preset(option, Option.spell(value), defaults, size, first));
            });
        }
        return List.copyOf(presets);
    }

    /** Returns the side that the declaration makes move first, as in {@code p = white}, or null if it names none. */
    private @Nullable Colour first(SyntaxTree.When when) {
        for (SyntaxTree.Setting setting : when.defaults()) {
            Span value = setting.value().span();
            if (setting.option().text().equals("p")) {
                if (!value.text().matches("black|white")) {
                    diagnostics.error(value, tr("{0} is not black or white", Problem.quote(value.text())), "");
                }
                return Colour.parse(value.text());
            }
        }
        return null;
    }

    /**
     * Returns the size that these settings of {@code ROWS} and {@code COLS} give the board, or null if the board cannot
     * have that size.
     */
    private @Nullable Size size(List<SyntaxTree.Setting> sides, Shape board) {
        Size size = board.size();
        Span place = sides.get(0).value().span();
        for (SyntaxTree.Setting side : sides) {
            int length = RecordText.number(side.value().span().text());
            if (length < 1 || length > Size.MAX) {
                diagnostics.error(side.value().span(), tr("a board has 1 to {0} rows and columns", Size.MAX), "");
                return null;
            }
            size = side.option().text().equals("ROWS")
                    ? new Size(length, size.columns())
                    : new Size(size.rows(), length);
        }
        try {
            return board.within(size).size();
        } catch (UserError misfit) {
            diagnostics.error(
                    place, misfit.problem().message(), misfit.problem().hint());
            return null;
        }
    }

    /**
     * Checks a setting such as {@code KO = simple}, and returns it as a map with one entry. The map is empty if the
     * program has no such option, or if the option cannot take that value.
     */
    private Map<Option, Term> checked(SyntaxTree.Setting setting, Symbols symbols) {
        Name name = setting.option();
        Option option = symbols.option(name.text());
        if (option == null) {
            if (!tree.unparsedNames().contains(name.text())) {
                diagnostics.error(
                        name.span(),
                        tr("no option is named {0}", name.text()),
                        Spelling.advice(
                                name.span(),
                                name.text(),
                                Words.namesOf(symbols.options()),
                                tr("write it as: {0}", Keywords.usage("option"))));
            }
            return Map.of();
        }
        Expr written = setting.value();
        String text = written instanceof Name word ? word.text() : Option.spell(Values.literal(written));
        Term value = option.parse(text).orElse(null);
        // An importing program may declare an imported option again with fewer choices. The imported "when" lines may
        // then name a choice that no longer exists, which is not an error.
        boolean replaced = !option.span().source().equals(name.span().source())
                && !name.span().source().equals(tree.source());
        if (value == null && !replaced) {
            diagnostics.error(written.span(), option.whyNot(text), "");
        }
        return value == null ? Map.of() : Map.of(option, value);
    }
}
