package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Expr.Quantifier;
import dolduk.lang.syntax.antlr.DoldukBaseVisitor;
import dolduk.lang.syntax.antlr.DoldukParser;
import dolduk.lang.syntax.antlr.DoldukParser.CallContext;
import dolduk.lang.syntax.antlr.DoldukParser.ExprsContext;
import dolduk.lang.syntax.antlr.DoldukParser.NameContext;
import dolduk.lang.syntax.antlr.DoldukParser.OptionValueContext;
import dolduk.lang.syntax.antlr.DoldukParser.QuantifierContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns ANTLR's expressions into {@link Expr}s. */
final class ExprBuilder extends DoldukBaseVisitor<Expr> {
    private static final Pattern SUBSCRIPT = Pattern.compile("\\[[0-9]+]|.");

    private final Tokenizer tokens;
    private final Diagnostics diagnostics;

    ExprBuilder(Tokenizer tokens, Diagnostics diagnostics) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
    }

    Name name(NameContext context) {
        return new Name(tokens.span(context), Tokenizer.composedText(context.start));
    }

    private Name callee(DoldukParser.CallContext call) {
        Name name = name(call.callee);
        return call.USED() == null ? name : new Name(name.span(), Name.USED + name.text());
    }

    List<Expr> list(@Nullable ExprsContext context) {
        return context == null
                ? List.of()
                : context.expr().stream().map(this::visit).toList();
    }

    Apply apply(CallContext context) {
        return new Apply(
                tokens.span(context),
                callee(context),
                context.side == null ? null : name(context.side),
                list(context.exprs()),
                context.SUBSCRIPT() == null ? List.of() : letters(context.stop));
    }

    List<Name> letters(QuantifierContext context) {
        List<Name> letters = new ArrayList<>();
        for (NameContext name : context.name()) {
            String text = name.getText();
            if (text.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
                letters.addAll(letters(name.start));
            } else {
                diagnostics.error(
                        tokens.span(name),
                        tr("A(…) and E(…) take lower-case letters, not {0}", text),
                        tr("write A(i), A(ij) or A(k in 1..4); A and E cannot name a procedure or a register"));
            }
        }
        return List.copyOf(letters);
    }

    /**
     * Splits a token into one name for each letter, so that {@code mn} gives {@code m} and {@code n}. A subscript such
     * as {@code [12]} gives the single name {@code 12}.
     */
    private List<Name> letters(Token token) {
        Span all = tokens.span(token);
        List<Name> letters = new ArrayList<>();
        for (Matcher each = SUBSCRIPT.matcher(token.getText()); each.find(); ) {
            Span span = all.source().span(all.start() + each.start(), all.start() + each.end());
            letters.add(new Name(span, each.group().replace("[", "").replace("]", "")));
        }
        return List.copyOf(letters);
    }

    long number(Span span, String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException tooLong) {
            diagnostics.error(
                    span, tr("this number does not fit in 64 bits"), tr("the largest is {0}", Long.MAX_VALUE));
            return 1;
        }
    }

    Expr.Text text(Token token) {
        String quoted = token.getText();
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < quoted.length() - 1; i++) {
            boolean escape = quoted.charAt(i) == '\\' && "\"\\".indexOf(quoted.charAt(i + 1)) >= 0;
            text.append(quoted.charAt(escape ? ++i : i));
        }
        return new Expr.Text(tokens.span(token), text.toString());
    }

    @Override
    public Expr visitOptionValue(OptionValueContext context) {
        Span span = tokens.span(context);
        if (context.NUMBER() != null) {
            return new Expr.Numeral(span, number(span, context.getText()));
        }
        if (context.name() != null) {
            return name(context.name());
        }
        return context.TEXT() != null
                ? text(context.start)
                : new Expr.Truth(span, context.getText().equals("true"));
    }

    @Override
    public Expr visitOf(DoldukParser.OfContext context) {
        if (visit(context.expr(0)) instanceof Apply point) {
            return new Expr.Of(tokens.span(context), point, visit(context.expr(1)));
        }
        diagnostics.error(
                tokens.span(context.expr(0)), tr("only a point stands before of"), tr("for two sets, write X ∩ Y"));
        return new Expr.Broken(tokens.span(context));
    }

    @Override
    public Expr visitPrefix(DoldukParser.PrefixContext context) {
        Span span = tokens.span(context);
        // The minus sign is made part of the numeral, since otherwise the most negative number could not be written.
        if (context.MINUS() != null && context.expr() instanceof DoldukParser.NumberContext) {
            return new Expr.Numeral(span, number(span, context.getText()));
        }
        return new Expr.Prefix(span, context.op.getText().charAt(0), visit(context.expr()));
    }

    @Override
    public Expr visitBinary(DoldukParser.BinaryContext context) {
        Operator operator = Objects.requireNonNull(Tokenizer.operator(context.op));
        return new Expr.Binary(tokens.span(context), operator, visit(context.expr(0)), visit(context.expr(1)));
    }

    @Override
    public Expr visitNot(DoldukParser.NotContext context) {
        return new Expr.Not(tokens.span(context), visit(context.expr()));
    }

    @Override
    public Expr visitQuantified(DoldukParser.QuantifiedContext context) {
        QuantifierContext head = context.quantifier();
        Quantifier quantifier = switch (head.kind.getType()) {
            case DoldukParser.FOR_ALL -> Quantifier.FOR_ALL;
            case DoldukParser.EXISTS -> Quantifier.EXISTS;
            default -> Quantifier.NOT_FOR_ALL;
        };
        List<Name> letters = letters(head);
        if (letters.isEmpty()) {
            return new Expr.Broken(tokens.span(context));
        }
        Expr range = head.expr() == null ? null : visit(head.expr());
        return new Expr.Quantified(tokens.span(context), quantifier, letters, range, visit(context.expr()));
    }

    @Override
    public Expr visitEmptySet(DoldukParser.EmptySetContext context) {
        return new Expr.EmptySet(tokens.span(context));
    }

    @Override
    public Expr visitListed(DoldukParser.ListedContext context) {
        return points(context.points());
    }

    Expr.Points points(DoldukParser.PointsContext context) {
        List<List<Name>> areas = new ArrayList<>();
        for (DoldukParser.AreaContext area : context.area()) {
            areas.add(area.POINT().stream()
                    .map(corner -> new Name(tokens.span(corner.getSymbol()), corner.getText()))
                    .toList());
        }
        return new Expr.Points(tokens.span(context), areas);
    }

    @Override
    public Expr visitGroup(DoldukParser.GroupContext context) {
        return visit(context.expr());
    }

    @Override
    public Expr visitApplied(DoldukParser.AppliedContext context) {
        return apply(context.call());
    }

    @Override
    public Expr visitNamed(DoldukParser.NamedContext context) {
        return name(context.name());
    }

    @Override
    public Expr visitNumber(DoldukParser.NumberContext context) {
        return new Expr.Numeral(tokens.span(context), number(tokens.span(context), context.getText()));
    }

    @Override
    public Expr visitText(DoldukParser.TextContext context) {
        return text(context.start);
    }

    @Override
    public Expr visitTruth(DoldukParser.TruthContext context) {
        return new Expr.Truth(tokens.span(context), context.getText().equals("true"));
    }

    List<Expr.Text> texts(DoldukParser.WordingContext wording) {
        return wording.TEXT().stream().map(each -> text(each.getSymbol())).toList();
    }
}
