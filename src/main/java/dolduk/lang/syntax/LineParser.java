package dolduk.lang.syntax;

import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.List;
import java.util.function.Supplier;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Runs ANTLR's parser over one line of tokens. The result is null if the line does not parse. */
final class LineParser {
    private final DoldukParser parser = new DoldukParser(null);
    private int stoppedAt;

    LineParser() {
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
    }

    DoldukParser.@Nullable LineContext line(List<Token> tokens) {
        return parse(tokens, parser::line);
    }

    DoldukParser.@Nullable ExpressionContext expression(List<Token> tokens) {
        return parse(tokens, parser::expression);
    }

    /** Returns the index of the token at which the last failed parse stopped. */
    int stoppedAt() {
        return stoppedAt;
    }

    /**
     * Parses the tokens by one rule of the grammar. It tries ANTLR's fast SLL mode first, which is nearly always
     * enough, and then full LL, which is needed to tell an empty block from an empty set.
     */
    private <T> @Nullable T parse(List<Token> tokens, Supplier<T> rule) {
        for (PredictionMode mode : List.of(PredictionMode.SLL, PredictionMode.LL)) {
            parser.setTokenStream(new CommonTokenStream(new ListTokenSource(tokens)));
            parser.getInterpreter().setPredictionMode(mode);
            try {
                return rule.get();
            } catch (ParseCancellationException failure) {
                stoppedAt = failure.getCause() instanceof RecognitionException cause
                        ? cause.getOffendingToken().getTokenIndex()
                        : 0;
            }
        }
        return null;
    }
}
