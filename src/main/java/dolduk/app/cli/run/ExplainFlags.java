package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.TraceText;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Jump;
import dolduk.debug.trace.Tracer;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** Implements {@code run --trace} and {@code run --why}. Each replays the game after the ordinary run has finished. */
public final class ExplainFlags {
    /** In a batch, each game's trace is held in memory until it can be printed in order, so its length is limited. */
    private static final int LINES_HELD = 200_000;

    @Option(
            names = "--trace",
            description = "Write each jump, label fallen into, call and return on stderr, with its cause.")
    boolean trace;

    @Option(names = "--why", description = "Explain the last turn: the conditions that decided it, and their values.")
    boolean why;

    /** Prints the trace at once for a single game. In a batch it adds the trace to {@code held}, to be printed in order. */
    void trace(Session session, boolean alone, Streams streams, List<String> held) {
        if (!trace) {
            return;
        }
        TraceText text = new TraceText(
                session.setup(), session.program().rules().checked().source());
        if (alone) {
            trace(session, jump -> streams.tell(text.jump(jump)));
        } else {
            String prefix = TerminalText.printable(session.name()) + ": ";
            trace(session, jump -> {
                if (held.size() <= LINES_HELD) {
                    held.add(prefix
                            + (held.size() < LINES_HELD
                                    ? text.jump(jump)
                                    : tr("the trace is cut here; run this game alone for all of it")));
                }
            });
        }
    }

    private static void trace(Session session, Consumer<Jump> sink) {
        Tracer.traceStart(session.program(), session.setup(), sink);
        for (Replay again = StartingPoint.of(session).replay(); again.hasNext(); again.next()) {
            if (again.peek() instanceof RecordEntry.Play play) {
                Tracer.trace(again.game(), play.move(), sink);
            }
        }
    }

    /** Explains the last turn if {@code --why} was given. In a batch, only games that end in a refusal or an error are explained.
     *
     * @param refusalShown whether the lines above have stated a refusal, which is then not repeated */
    List<String> explanation(Session played, boolean alone, boolean refusalShown, TextStyle style) {
        Replay replay = played.replay();
        if (!why || !(alone || replay.refusal() != null || replay.error() != null)) {
            return List.of();
        }
        ExplanationRenderer renderer = new ExplanationRenderer(
                ExplanationRenderer.SCREEN.width(), ExplanationRenderer.SCREEN.height(), style, false);
        Explanation last = Explainer.explainLast(played.program(), played.setup(), replay.taken());
        if (!refusalShown) {
            return renderer.of(last).lines();
        }
        // In a batch, a game's one-line report does not list the program's labels that execution passed through, so the
        // explanation must.
        return (alone ? renderer.conditions(last) : renderer.grounds(last)).lines();
    }
}
