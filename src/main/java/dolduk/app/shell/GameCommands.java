package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.MoveText;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.StateText;
import dolduk.app.report.debug.TraceText;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Shape;
import dolduk.debug.explain.Explanation;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.MoveFailed;
import dolduk.debug.step.Pause;
import dolduk.debug.step.View;
import dolduk.debug.trace.ProcedureCall;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.UserError;
import dolduk.game.TypedMoves;
import dolduk.record.TypedPoints;
import dolduk.runtime.engine.Agreement;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Implements the shell commands that play, explain and load. */
final class GameCommands {
    /** Matches an argument that starts like a board declaration, and so cannot be an expression. */
    private static final Pattern SHAPE = Pattern.compile("(\\d+ +by|(hexagon|triangle) +\\d+)\\b.*");

    private static final Pattern GAME_FLAG = Pattern.compile("(?<!\\S)--game[ =]+([1-9]\\d{0,8})(?!\\S)");

    private static final Pattern PLAYED = Pattern.compile("(?:move +)?(\\d{1,9})");

    private final Host host;
    private final Workspace workspace;
    private final Screen screen;
    private final Keyboard keyboard;
    /**
     * These are the procedure calls that were shown with numbers in the last explanation. The {@code open} command
     * expands one by its number.
     */
    private List<ProcedureCall> calls = List.of();

    /**
     * This formats {@link #calls} using the board and program that they ran on, which the shell may since have
     * replaced.
     */
    private TraceText callsText;

    GameCommands(Host host, Workspace workspace, Screen screen, Keyboard keyboard) {
        this.host = host;
        this.workspace = workspace;
        this.screen = screen;
        this.keyboard = keyboard;
        this.callsText = screen.traceText();
    }

    private Debugger debugger() {
        return workspace.debugger();
    }

    private View view() {
        return workspace.view();
    }

    List<Move> moves(String text) {
        List<Move> moves = debugger()
                .spellOut(TypedMoves.read(
                        "prompt",
                        text,
                        view().program(),
                        view().position().size(),
                        view().setup().coords()));
        if (moves.isEmpty()) {
            throw new UserError(tr("a move is needed"), tr("write a point such as D4 or 16,4, or pass"));
        }
        return moves;
    }

    void play(String argument) {
        List<Move> moves = moves(argument);
        if (!view().program().takesMoves()) {
            opened(workspace.add(moves));
            return;
        }
        int before = view().turn();
        Pause pause = debugger().play(moves);
        if (view().isInTurn()) {
            screen.pause(pause);
            return;
        }
        screen.say(pause.output());
        if (view().turn() != before) {
            boardWithLastMove();
        }
        screen.happened(pause.withoutOutput());
        screen.say(screen.standing());
    }

    private void boardWithLastMove() {
        Move last = view().latestMove();
        screen.board(last == null ? List.of() : last.points());
    }

    void agree(String argument) {
        debugger().agree(TypedPoints.read(argument, view().setup().coords(), view().position()));
        Agreement agreed = view().agreement();
        screen.board(agreed == null ? List.of() : agreed.points());
        screen.say(screen.standing());
    }

    void undo() {
        screen.happened(debugger().undo());
        boardWithLastMove();
        screen.say(screen.standing());
    }

    void legal() {
        try {
            screen.say(MoveText.legal(debugger().legal(), view().setup()));
        } catch (MoveFailed failed) {
            Diagnostic cause = failed.error().diagnostic();
            String name = screen.name(failed.move());
            throw UserError.of(List.of(Diagnostic.error(
                    cause.span(),
                    tr("in trying {0}: {1}", name, cause.message()),
                    tr("step {0} goes into that turn", name))));
        }
    }

    void why(String argument) {
        boolean all = argument.matches("(.* )?all( .*)?");
        String subject = argument.replaceFirst("\\ball\\b", "").strip();
        Matcher played = PLAYED.matcher(subject);
        Explanation explanation;
        if (subject.isEmpty()) {
            explanation = debugger().why();
        } else if (played.matches()) {
            explanation = debugger().why(Integer.parseInt(played.group(1)));
        } else if (moves(subject).size() > 1) {
            throw new UserError(tr("why takes one move"), tr("play the others first"));
        } else {
            explanation = debugger().why(moves(subject).get(0));
        }
        ExplanationRenderer.Text text =
                new ExplanationRenderer(keyboard.width(), keyboard.height() - 1, host.style(), all).of(explanation);
        String more = text.omitted() == 0
                ? ""
                : tr("{0} lists {1} more", ("why " + subject).strip() + " all", text.omitted());
        callsText = new TraceText(explanation.setup(), explanation.source());
        show(text, more);
        pointAtEarlierMove(explanation);
    }

    /** Adds a hint when {@code why} names an occupied point, since the user probably means the move that put the stone there. */
    private void pointAtEarlierMove(Explanation explanation) {
        Move asked = explanation.move();
        Point point = asked == null || !asked.isPlain() ? null : asked.point();
        if (point == null
                || !explanation.reasons().isEmpty()
                || explanation.refusal() == null
                || !explanation.board().contains(point)
                || explanation.board().at(point) == null) {
            return;
        }
        List<Move> played = view().record().moves();
        for (int number = played.size(); number > 0; number--) {
            if (Objects.equals(played.get(number - 1).point(), point)) {
                screen.hint(tr("That stone is move {0}; why move {0} explains how it was judged.", number));
                return;
            }
        }
    }

    void open(String argument) {
        if (calls.isEmpty()) {
            throw new UserError(
                    tr("there is no folded call to open"), tr("why numbers its calls as [1], [2] and so on"));
        }

        int number = argument.isEmpty()
                ? calls.size()
                : argument.matches("\\[?\\d{1,9}]?") ? Integer.parseInt(argument.replaceAll("\\D", "")) : 0;
        for (int i = 0; i < calls.size(); i++) {
            ProcedureCall call = calls.get(i);
            boolean meant = argument.equals(call.procedure().name()) || argument.equals(callsText.title(call));
            number = meant ? i + 1 : number;
        }
        if (number < 1 || number > calls.size()) {
            throw new UserError(
                    tr("there is no call {0}", argument), tr("the calls are numbered from 1 to {0}", calls.size()));
        }
        ExplanationRenderer.Text text = new ExplanationRenderer(
                        keyboard.width(), Integer.MAX_VALUE, host.style(), false)
                .of(calls.get(number - 1), callsText);
        List<ProcedureCall> earlier = calls;
        show(text, "");
        calls = calls.isEmpty() ? earlier : calls;
    }

    private void show(ExplanationRenderer.Text text, String more) {
        text.lines().forEach(host::print);
        calls = text.calls();
        String opens = calls.isEmpty() ? "" : tr("open N opens the call [N]");
        if (!opens.isEmpty() || !more.isEmpty()) {
            screen.hint("(" + opens + (opens.isEmpty() || more.isEmpty() ? "" : "; ") + more + ")");
        }
    }

    void board(String argument) {
        if (SHAPE.matcher(argument).matches()) {
            opened(workspace.reshape(Shape.parse(argument)));
        } else if (argument.isEmpty()) {
            screen.board(List.of());
        } else {
            Reply reply = debugger().evaluate(argument);
            screen.board(reply.points());
            if (reply.points().isEmpty()) {
                List<String> answer = new StateText(view().setup()).answer(reply);
                screen.hint(
                        answer.size() == 1
                                ? tr("nothing to mark: {0} is {1}", argument, answer.get(0))
                                : tr("nothing to mark: {0} is not a set of points", argument));
            }
        }
    }

    void load(String argument) {
        Matcher game = GAME_FLAG.matcher(argument);
        Long number = game.find() ? Long.valueOf(game.group(1)) : null;
        String name = fileName(game.replaceFirst("").strip(), tr("write load go, load mine.rule or load game.sgf"));
        opened(workspace.load(name, number));
    }

    void set(String argument) {
        // In gdb, set var NAME = VALUE assigns a variable.
        String assignment = argument.replaceFirst("^var(iable)? +(?=[^ =].*=)", "");
        String[] parts = assignment.split(assignment.equals(argument) ? " *= *| +" : " *= *", 2);
        if (parts.length < 2) {
            throw new UserError(
                    tr("set needs an option and a value"), tr("write set NAME=VALUE; regs lists the options"));
        }
        boolean variable = !assignment.equals(argument) || view().names().containsKey(parts[0]);
        if (variable && !view().program().options().containsKey(parts[0])) {
            throw new UserError(
                    tr("{0} is not one of the program's options", parts[0]),
                    tr("assign a variable with move {0} to {1}", parts[1], parts[0]));
        }
        opened(workspace.set(parts[0], parts[1]));
    }

    static String fileName(String argument, String hint) {
        if (argument.isEmpty()) {
            throw new UserError(tr("a file's name is needed"), hint);
        }
        return argument.replaceFirst("^([\"'])(.+)\\1$", "$2");
    }

    /** Shows where a game stands after it has been opened or replayed. The output of the replayed moves is not shown. */
    void opened(Workspace.Opened opened) {
        Pause pause = opened.pause();
        opened.notes().forEach(screen::say);
        if (pause != null && view().isInTurn()) {
            screen.pause(pause);
            return;
        }
        if (pause != null) {
            if (keyboard.isTerminal() && view().turn() > 0) {
                boardWithLastMove();
            }
            screen.happened(view().program().takesMoves() ? pause.withoutOutput() : pause);
        }
        screen.say(screen.standing());
    }
}
