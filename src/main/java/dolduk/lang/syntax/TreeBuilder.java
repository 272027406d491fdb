package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Form;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.antlr.DoldukParser;
import dolduk.lang.syntax.antlr.DoldukParser.ItemContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.antlr.v4.runtime.tree.Trees;

/** Gathers a program's lines into a {@link SyntaxTree}: each item is a declaration, part of a block, or a statement. */
final class TreeBuilder {
    private final Tokenizer tokens;
    private final Diagnostics diagnostics;
    private final ExprBuilder exprs;
    private final StmtBuilder stmts;
    private final ProcedureSplitter topLevel = new ProcedureSplitter();
    private final BlockBuilder blocks;
    private final List<SyntaxTree.Use> uses = new ArrayList<>();
    private final List<SyntaxTree.Phrase> boards = new ArrayList<>();
    private final List<SyntaxTree.Phrase> lines = new ArrayList<>();
    private final List<SyntaxTree.Phrase> coords = new ArrayList<>();
    private final List<SyntaxTree.Phrase> komis = new ArrayList<>();
    private final List<SyntaxTree.Phrase> records = new ArrayList<>();
    private final List<SyntaxTree.When> whens = new ArrayList<>();
    private final List<SyntaxTree.Show> shows = new ArrayList<>();
    private final List<SyntaxTree.Aspect> looks = new ArrayList<>();
    private final List<SyntaxTree.Aspect> advice = new ArrayList<>();
    private final List<SyntaxTree.Option> options = new ArrayList<>();
    private final List<SyntaxTree.Item> equipment = new ArrayList<>();
    private final List<Apply> registers = new ArrayList<>();
    private final Set<String> unparsedNames = new HashSet<>();

    TreeBuilder(Tokenizer tokens, Diagnostics diagnostics) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
        this.exprs = new ExprBuilder(tokens, diagnostics);
        this.stmts = new StmtBuilder(tokens, exprs, diagnostics);
        this.blocks = new BlockBuilder(topLevel, diagnostics);
    }

    BlockBuilder blocks() {
        return blocks;
    }

    /** Whether only declarations have been read so far. */
    boolean hasNoStatements() {
        return topLevel.isEmpty() && blocks.depth() == 0;
    }

    void line(DoldukParser.LineContext line) {
        boolean statementBefore = false;
        boolean opensBlock = false;
        boolean getBefore = false;
        for (ItemContext item : line.item()) {
            if (getBefore && item instanceof DoldukParser.ElseContext && blocks.depth() == 0) {
                diagnostics.error(
                        tokens.span(item),
                        tr("a get has one else, which only jumps; and stuck comes last"),
                        tr("write it as: {0}", Keywords.usage("get")));
            }
            getBefore = item instanceof DoldukParser.GetContext;
            boolean statement = item(item);
            opensBlock |= item.stop.getType() == DoldukParser.LBRACE;
            if (statement && statementBefore && !opensBlock) {
                diagnostics.error(tokens.span(item), tr("one statement a line"), tr("start a new line here"));
            }
            statementBefore = statement;
        }
    }

    /**
     * Records a placeholder for a line that did not parse, so that it causes no further errors on later lines.
     *
     * @return whether the line starts an {@code if}, {@code rif} or {@code suppose} but has no brace
     */
    boolean brokenLine(List<Token> line) {
        int opened = 0;
        boolean hasBrace = false;
        boolean hasBlockKeyword = false;
        for (Token token : line) {
            int type = token.getType();
            opened += Tokenizer.braceChange(token);
            hasBrace |= Tokenizer.braceChange(token) != 0;
            hasBlockKeyword |= type == DoldukParser.IF || type == DoldukParser.RIF || type == DoldukParser.SUPPOSE;
            unparsedNames.add(Tokenizer.composedText(token));
        }
        boolean lacksBrace = hasBlockKeyword && !hasBrace;
        blocks.brokenLine(tokens.span(line), lacksBrace ? 1 : opened, hasBlockKeyword || hasBrace);
        return lacksBrace;
    }

    SyntaxTree finish(boolean unfinished) {
        blocks.finish();
        List<SyntaxTree.Procedure> procedures = topLevel.procedures(diagnostics);
        return tree(topLevel.main(), procedures, unfinished);
    }

    /**
     * Returns a tree without statements, for a text whose parsing was abandoned. Checking only the statements that were
     * read would cause misleading errors.
     */
    SyntaxTree declarationsOnly() {
        return tree(List.of(), List.of(), false);
    }

    private SyntaxTree tree(List<Stmt> main, List<SyntaxTree.Procedure> procedures, boolean unfinished) {
        return new SyntaxTree(
                tokens.source(),
                List.copyOf(uses),
                List.copyOf(boards),
                List.copyOf(lines),
                List.copyOf(coords),
                List.copyOf(komis),
                List.copyOf(records),
                List.copyOf(shows),
                List.copyOf(looks),
                List.copyOf(advice),
                List.copyOf(equipment),
                List.copyOf(options),
                List.copyOf(whens),
                List.copyOf(registers),
                main,
                procedures,
                Set.copyOf(unparsedNames),
                unfinished);
    }

    /** Adds one item of a line, and returns whether it is a statement that should have the line to itself. */
    private boolean item(ItemContext item) {
        Span span = tokens.span(item);
        if (item instanceof DoldukParser.BranchContext branch) {
            boolean repeats = branch.keyword.getType() == DoldukParser.RIF;
            blocks.open(tokens.span(item.start, branch.close), repeats, exprs.visit(branch.expr()));
        } else if (item instanceof DoldukParser.SupposeContext) {
            blocks.open(tokens.span(item.start), false, null);
        } else if (item instanceof DoldukParser.ElseContext) {
            blocks.startElse(span);
        } else if (item instanceof DoldukParser.CloseContext) {
            blocks.close(span);
        } else if (item instanceof DoldukParser.HeaderContext header) {
            header(exprs.apply(header.call()));
        } else if (item instanceof DoldukParser.UseContext) {
            requireOutsideBlocks(span);
            boolean isFile = item.stop.getType() == DoldukParser.TEXT;
            String name = isFile ? exprs.text(item.stop).value() : Tokenizer.composedText(item.stop);
            uses.add(new SyntaxTree.Use(tokens.span(item.stop), name, isFile));
        } else if (item instanceof DoldukParser.BoardContext) {
            boards.add(phrase(item));
        } else if (item instanceof DoldukParser.BoardLinesContext several) {
            lines.addAll(
                    several.boardLine().size() < 2
                            ? List.of(phrase(item))
                            : several.boardLine().stream()
                                    .map(line -> phrase(line, line.start))
                                    .toList());
        } else if (item instanceof DoldukParser.StartContext start) {
            start(start);
        } else if (!items(item).isEmpty()) {
            requireOutsideBlocks(span);
            equipment.addAll(items(item));
        } else if (item instanceof DoldukParser.CoordsContext) {
            coords.add(phrase(item));
        } else if (item instanceof DoldukParser.KomiContext) {
            komis.add(phrase(item));
        } else if (item instanceof DoldukParser.RecordContext) {
            records.add(phrase(item));
        } else if (item instanceof DoldukParser.WhenContext when) {
            requireOutsideBlocks(span);
            List<SyntaxTree.Setting> all = when.setting().stream()
                    .map(each -> new SyntaxTree.Setting(exprs.name(each.name()), exprs.visit(each.optionValue())))
                    .toList();
            whens.add(new SyntaxTree.When(all.get(0), all.subList(1, all.size())));
        } else if (item instanceof DoldukParser.ShowContext show) {
            requireOutsideBlocks(span);
            shows.add(new SyntaxTree.Show(span, exprs.name(show.name()), exprs.text(show.stop)));
        } else if (item instanceof DoldukParser.LookContext look) {
            requireOutsideBlocks(span);
            look.aspect().forEach(aspect -> looks.add(aspect(aspect)));
        } else if (item instanceof DoldukParser.AdviseContext advise) {
            requireOutsideBlocks(span);
            advice.add(aspect(advise.aspect()));
        } else if (item instanceof DoldukParser.OptionContext option) {
            requireOutsideBlocks(span);
            List<Expr> values = option.optionValue().stream().map(exprs::visit).toList();
            options.add(new SyntaxTree.Option(exprs.name(option.name()), values, option.GIVEN() != null));
        } else {
            blocks.add(stmts.visit(item));
            return !(item instanceof DoldukParser.LabelContext);
        }
        return false;
    }

    private SyntaxTree.Aspect aspect(DoldukParser.AspectContext aspect) {
        List<Expr> words = new ArrayList<>();
        for (ParseTree child : aspect.children) {
            if (child instanceof DoldukParser.NameContext name) {
                words.add(exprs.name(name));
            } else if (child instanceof DoldukParser.PointsContext points) {
                words.add(exprs.points(points));
            } else if (child instanceof DoldukParser.WordingContext wording && !wording.equals(aspect.faces)) {
                words.addAll(exprs.texts(wording));
            } else if (child.getPayload() instanceof Token token && token.getType() == DoldukParser.TEXT) {
                words.add(exprs.text(token));
            } else if (child.getPayload() instanceof Token token && token.getType() == DoldukParser.NUMBER) {
                words.add(new Expr.Name(tokens.span(token), token.getText()));
            }
        }
        return new SyntaxTree.Aspect(
                tokens.span(aspect),
                words.get(0),
                List.copyOf(words.subList(1, words.size())),
                aspect.faces == null ? List.of() : exprs.texts(aspect.faces),
                aspect.value == null ? null : exprs.visit(aspect.value),
                aspect.condition == null ? null : exprs.visit(aspect.condition));
    }

    private SyntaxTree.Phrase phrase(ItemContext declaration) {
        return phrase(declaration, (Token) leaves(declaration).get(1).getPayload());
    }

    /** Returns the declaration's tokens from the given one on, as words. */
    private SyntaxTree.Phrase phrase(ParserRuleContext declaration, Token first) {
        requireOutsideBlocks(tokens.span(declaration));
        List<Expr.Name> words = new ArrayList<>();
        for (ParseTree leaf : leaves(declaration)) {
            Token word = (Token) leaf.getPayload();
            if (word.getStartIndex() >= first.getStartIndex()) {
                words.add(new Expr.Name(tokens.span(word), word.getText()));
            }
        }
        return new SyntaxTree.Phrase(tokens.span(declaration), List.copyOf(words));
    }

    private static List<ParseTree> leaves(ParseTree rule) {
        return Trees.getDescendants(rule).stream()
                .filter(TerminalNode.class::isInstance)
                .toList();
    }

    private void start(DoldukParser.StartContext start) {
        Expr.Name side = exprs.name(start.name());
        Expr.Text position =
                start.TEXT() == null ? null : exprs.text(start.TEXT().getSymbol());
        Span head = tokens.span(start.start).to(position == null ? side.span() : position.span());
        if (start.LBRACE() == null) {
            blocks.add(new Stmt.Start(head, side, position, List.of()));
        } else {
            blocks.openStart(head, body -> new Stmt.Start(head, side, position, body));
        }
    }

    /**
     * Returns what the item declares if it is a {@code piece}, {@code number}, {@code counter} or {@code region}
     * declaration, and otherwise an empty list.
     */
    private List<? extends SyntaxTree.Item> items(ItemContext item) {
        if (item instanceof DoldukParser.PiecesContext pieces) {
            return pieces.piece().stream().map(this::piece).toList();
        } else if (item instanceof DoldukParser.NumbersContext numbers) {
            return numbers.quantity().stream()
                    .map(each -> new SyntaxTree.Quantity(
                            exprs.name(each.name()),
                            each.PIECE() != null ? Form.HAND : each.PAIR() != null ? Form.SIDES : Form.POINTS))
                    .toList();
        } else if (item instanceof DoldukParser.CountersContext counters) {
            return counters.name().stream()
                    .map(name -> new SyntaxTree.Quantity(exprs.name(name), Form.COUNTER))
                    .toList();
        }
        return item instanceof DoldukParser.RegionContext region
                ? List.of(new SyntaxTree.Region(exprs.name(region.name()), exprs.points(region.points())))
                : List.of();
    }

    private SyntaxTree.Piece piece(DoldukParser.PieceContext piece) {
        List<Expr.Text> texts =
                piece.TEXT().stream().map(text -> exprs.text(text.getSymbol())).toList();
        return new SyntaxTree.Piece(exprs.name(piece.name()), texts.get(0), texts.subList(1, texts.size()));
    }

    /**
     * {@code R(p/q)} declares a register (a list for each colour); any other call that stands alone starts a procedure.
     */
    private void header(Apply header) {
        if (header.isRegisterHeader()) {
            requireOutsideBlocks(header.span());
            registers.add(header);
        } else if (blocks.depth() == 0) {
            topLevel.header(header);
        } else {
            blocks.nestingError(
                    header.span(),
                    tr("a procedure cannot start inside a block"),
                    tr(
                            "to run it, write call {0}; to define it, close the block first",
                            header.span().text()),
                    Edit.before(header.span(), "call "));
            blocks.add(new Stmt.Broken(header.span()));
            unparsedNames.add(header.callee().text());
        }
    }

    private void requireOutsideBlocks(Span declaration) {
        if (blocks.depth() > 0) {
            diagnostics.error(
                    declaration, tr("a declaration cannot stand in a block"), tr("move it to the top of the program"));
        }
    }
}
