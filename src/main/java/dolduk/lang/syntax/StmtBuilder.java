package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.antlr.DoldukBaseVisitor;
import dolduk.lang.syntax.antlr.DoldukParser;
import dolduk.lang.syntax.antlr.DoldukParser.QuantifierContext;
import java.util.List;

/** Turns the {@code item} nodes of ANTLR's parse tree into the {@link Stmt}s that have no block. */
final class StmtBuilder extends DoldukBaseVisitor<Stmt> {
    private final Tokenizer tokens;
    private final ExprBuilder exprs;
    private final Diagnostics diagnostics;

    StmtBuilder(Tokenizer tokens, ExprBuilder exprs, Diagnostics diagnostics) {
        this.tokens = tokens;
        this.exprs = exprs;
        this.diagnostics = diagnostics;
    }

    @Override
    public Stmt visitLabel(DoldukParser.LabelContext context) {
        return new Stmt.Label(tokens.span(context), exprs.name(context.name()));
    }

    @Override
    public Stmt visitGoto(DoldukParser.GotoContext context) {
        return new Stmt.Goto(tokens.span(context), exprs.name(context.name()));
    }

    @Override
    public Stmt visitMove(DoldukParser.MoveContext context) {
        return new Stmt.Move(tokens.span(context), exprs.visit(context.source), exprs.visit(context.target));
    }

    @Override
    public Stmt visitPlace(DoldukParser.PlaceContext context) {
        Expr kind = context.TEXT() != null
                ? exprs.text(context.TEXT().getSymbol())
                : context.call() != null ? exprs.apply(context.call()) : exprs.name(context.kind);
        return new Stmt.Place(
                tokens.span(context), List.of(exprs.name(context.side), kind, exprs.visit(context.expr())));
    }

    @Override
    public Stmt visitCarry(DoldukParser.CarryContext context) {
        return new Stmt.Carry(tokens.span(context), List.of(exprs.visit(context.source), exprs.visit(context.target)));
    }

    @Override
    public Stmt visitAdd(DoldukParser.AddContext context) {
        Expr target = context.name() != null ? exprs.name(context.name()) : exprs.apply(context.call());
        int pluses = context.pluses == null ? 0 : context.pluses.getText().length();
        return new Stmt.Add(tokens.span(context), exprs.visit(context.expr()), target, pluses);
    }

    @Override
    public Stmt visitDelete(DoldukParser.DeleteContext context) {
        QuantifierContext head = context.quantifier();
        if (head != null && (head.kind.getType() != DoldukParser.FOR_ALL || head.expr() != null)) {
            diagnostics.error(
                    tokens.span(head),
                    tr("delete takes only a plain A(…), which means every member"),
                    tr("to delete some members, write rif < … R(p)i … > { delete R(p)i }"));
        }
        List<Apply> targets = context.call().stream().map(exprs::apply).toList();
        return new Stmt.Delete(tokens.span(context), head == null ? List.of() : exprs.letters(head), targets);
    }

    @Override
    public Stmt visitChange(DoldukParser.ChangeContext context) {
        return new Stmt.Change(tokens.span(context), exprs.name(context.name(0)), exprs.name(context.name(1)));
    }

    @Override
    public Stmt visitGet(DoldukParser.GetContext context) {
        List<Stmt.Get.Choice> words = context.word().stream()
                .map(word -> new Stmt.Get.Choice(
                        exprs.text(word.start),
                        word.variable == null ? null : exprs.name(word.variable),
                        word.label == null ? null : exprs.name(word.label)))
                .toList();
        return new Stmt.Get(
                tokens.span(context),
                context.THEN() != null,
                context.call() == null ? null : exprs.apply(context.call()),
                context.expr() == null ? null : exprs.visit(context.expr()),
                words,
                context.onPass == null ? null : exprs.name(context.onPass),
                context.onStuck == null ? null : exprs.name(context.onStuck),
                context.wording() == null
                        ? null
                        : Wording.of(exprs.texts(context.wording()).stream()
                                .map(Expr.Text::value)
                                .toList()));
    }

    @Override
    public Stmt visitDisplay(DoldukParser.DisplayContext context) {
        return new Stmt.Display(tokens.span(context), exprs.list(context.exprs()));
    }

    @Override
    public Stmt visitInvoke(DoldukParser.InvokeContext context) {
        return new Stmt.Call(tokens.span(context), exprs.apply(context.call()));
    }

    @Override
    public Stmt visitReturn(DoldukParser.ReturnContext context) {
        return new Stmt.Return(
                tokens.span(context), context.expr() == null ? List.of() : List.of(exprs.visit(context.expr())));
    }

    @Override
    public Stmt visitLocal(DoldukParser.LocalContext context) {
        return new Stmt.Local(
                tokens.span(context), context.name().stream().map(exprs::name).toList());
    }

    @Override
    public Stmt visitEnd(DoldukParser.EndContext context) {
        return new Stmt.End(tokens.span(context));
    }

    @Override
    public Stmt visitRefuse(DoldukParser.RefuseContext context) {
        return new Stmt.Refuse(tokens.span(context), exprs.list(context.exprs()));
    }

    @Override
    public Stmt visitWin(DoldukParser.WinContext context) {
        return new Stmt.Win(tokens.span(context), exprs.name(context.name()));
    }

    @Override
    public Stmt visitDraw(DoldukParser.DrawContext context) {
        return new Stmt.Win(tokens.span(context), null);
    }

    @Override
    public Stmt visitScore(DoldukParser.ScoreContext context) {
        return new Stmt.Score(tokens.span(context), List.of(exprs.visit(context.black), exprs.visit(context.white)));
    }

    @Override
    public Stmt visitAgree(DoldukParser.AgreeContext context) {
        return new Stmt.Agree(tokens.span(context), exprs.name(context.name()));
    }

    @Override
    public Stmt visitVoid(DoldukParser.VoidContext context) {
        return new Stmt.Annul(tokens.span(context), exprs.list(context.exprs()));
    }
}
