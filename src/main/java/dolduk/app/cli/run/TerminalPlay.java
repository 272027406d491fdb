package dolduk.app.cli.run;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.ChoiceText;
import dolduk.app.report.CountText;
import dolduk.app.report.GameText;
import dolduk.app.report.LookText;
import dolduk.app.report.MoveText;
import dolduk.app.report.RefusalText;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.RunException;
import dolduk.game.Session;
import dolduk.game.TypedMoves;
import dolduk.game.WrittenMoves;
import dolduk.record.RecordEntry;
import dolduk.record.TypedPoints;
import dolduk.record.notation.MoveSyntax;
import dolduk.search.StartingPoint;
import dolduk.search.play.Choice;
import dolduk.search.play.Forfeit;
import dolduk.search.play.Opponent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks a person for moves until the game is over or the person quits. The whole dialogue is on stderr. */
public final class TerminalPlay {
    private final Session session;
    private final Game game;
    private final Streams streams;
    private final TextStyle style;
    private final MoveSyntax syntax;

    /** The game had this many moves before the person began to play. Those moves cannot be taken back. */
    private final int given;

    private int linesShown;
    private @Nullable Opponent opponent;

    /** The computer plays this side. It is null when there is no computer player. */
    private @Nullable Colour opposed;

    private boolean forfeited;

    public TerminalPlay(Session session, Streams streams) {
        this.session = session;
        this.game = session.game();
        this.given = game.moves();
        this.streams = streams;
        this.style = streams.errStyle();
        this.syntax = TypedMoves.syntax(game.program());
    }

    /** Plays with a computer player, which answers for one side. */
    void playAgainst(Opponent player, Colour side) {
        opponent = player;
        opposed = side;
        play();
    }

    /** Plays until the game is over or the person stops. The last board is left to the caller to show. */
    public void play() {
        BufferedReader keyboard = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
        if (!game.isOver()) {
            LookText.introduction(game.program().look()).forEach(streams::note);
            streams.note(help());
            answer();
        }
        if (goesOn()) {
            show();
        }
        while (goesOn() || isCounting()) {
            streams.prompt(style.bold(
                    isCounting()
                            ? tr("dead stones") + "> "
                            : GameText.name(game, game.next()) + " " + (game.moves() + 1) + "> "));
            String line = readLine(keyboard);
            if (line == null || (line.matches("(?i)quit|exit|q") && syntax.word(line) == null)) {
                break;
            } else if (isCounting() && line.matches("(?i)|done")) {
                break;
            }
            try {
                obey(line);
            } catch (UserError e) {
                streams.tell(printable(e.problem().message()) + "\n" + style.faint(help()));
            } catch (RunException e) {
                streams.tell(e.diagnostic());
            }
        }
    }

    private String help() {
        if (isCounting()) {
            return tr(
                    "Type points to mark or unmark them as dead, undo to play on, or an empty line to accept the count.");
        }
        String moves = syntax.hasParts()
                ? tr(
                        "Type a move with - between its parts, or legal, undo or quit. 'legal B2' lists the moves that start at B2.")
                : tr("Type a move (a point, row,column or pass), or legal, undo or quit.");
        List<String> words = game.program().words();
        return words.isEmpty() ? moves : moves + " " + tr("This game also takes {0}.", WordList.and(words));
    }

    /**
     * Tells whether the game has ended and is waiting for the players to name points, such as the dead stones in Go.
     */
    private boolean isCounting() {
        return game.takesAgreement() && game.moves() > given;
    }

    private boolean goesOn() {
        return !game.isOver() && !forfeited;
    }

    /** Plays the computer's moves for as long as it is the computer's turn. */
    private void answer() {
        while (opponent != null && goesOn() && game.next() == opposed) {
            Colour side = game.next();
            try {
                Move move = opponent.choose(StartingPoint.of(game), side)
                        .map(Choice::move)
                        .orElse(null);
                if (move == null) {
                    streams.tell(ChoiceText.noMove(game));
                    return;
                }
                session.play(move);
                streams.tell(style.bold(ChoiceText.plays(game, side, move)));
            } catch (Forfeit forfeit) {
                streams.tell(ChoiceText.forfeit(side.toString(), forfeit.why(), game.setup()));
                forfeited = true;
            }
        }
    }

    /**
     * Takes back the person's last move, and any moves that the opponent has made since. Returns false if the person
     * has played none.
     */
    private boolean undo() {
        for (int back = 1; back <= game.moves() - given; back++) {
            if (Objects.requireNonNull(game.moveBack(back)).colour() != opposed) {
                for (int i = 0; i < back; i++) {
                    session.undo();
                }
                return true;
            }
        }
        return false;
    }

    /** Returns the next line, or null at the end of the input. */
    private @Nullable String readLine(BufferedReader keyboard) {
        try {
            String line = keyboard.readLine();
            if (line == null) {
                streams.tell("");
            }
            return line == null ? null : line.strip();
        } catch (IOException e) {
            throw UserError.ofIo("stdin", tr("cannot read it"), e);
        }
    }

    private void obey(String written) {
        String line = written.toLowerCase(Locale.ROOT);
        if (syntax.words().contains(line)) {
            playAll(typed(line));
            return;
        } else if (line.startsWith("legal ")) {
            listLegal(RecordEntry.moves(typed(line.substring("legal ".length()))));
            return;
        }
        switch (line) {
            case "", "help", "?" -> streams.tell(help());
            case "legal" -> listLegal(List.of());
            case "undo" -> {
                if (undo()) {
                    linesShown = game.output().size();
                    show();
                } else {
                    streams.tell(game.moves() == given ? tr("no move has been played") : tr("you have played no move"));
                }
            }
            default -> {
                if (isCounting()) {
                    TypedPoints.read(written, game.setup().coords(), game.position())
                            .forEach(game::toggle);
                    showCount();
                } else {
                    playAll(typed(written));
                }
            }
        }
    }

    private void showCount() {
        streams.tellLines(GameText.board(game, null, style));
        streams.tell(GameText.standing(game) + "; "
                + CountText.agreed(game.agreed(), game.taken().board(), game.setup()));
    }

    private List<RecordEntry> typed(String text) {
        return TypedMoves.read(
                "stdin",
                text,
                game.program(),
                game.position().size(),
                game.setup().coords());
    }

    /** Lists the legal moves that begin with what has been typed so far. */
    private void listLegal(List<Move> typed) {
        List<Part> start = typed.stream().flatMap(move -> move.parts().stream()).toList();
        List<Move> moves = game.legalMoves().stream()
                .filter(move -> Collections.indexOfSubList(move.parts(), start) == 0)
                .toList();
        streams.tell(MoveText.legal(moves, game.setup()));
    }

    private void playAll(List<RecordEntry> written) {
        List<RecordEntry> left = new ArrayList<>(written);
        int before = game.moves();
        Refusal refusal = null;
        while (!left.isEmpty() && refusal == null && goesOn()) {
            // The opponent moves between the typed moves, so each typed move is resolved only when its turn comes.
            left.addAll(0, new WrittenMoves(game.engine()).spellOut(List.of(left.remove(0))));
            refusal = session.play(((RecordEntry.Play) left.remove(0)).move()).orElse(null);
            if (refusal == null) {

                answer();
            }
        }
        if (game.moves() > before && goesOn()) {
            show();
        } else if (game.moves() > before && isCounting()) {
            showCount();
            streams.tell(help());
        } else if (game.moves() > before) {
            streams.tellLines(LookText.readings(game));
        }
        if (refusal != null) {
            streams.tellLines(RefusalText.inFull(refusal, game.setup(), style));
        }
    }

    private void show() {
        List<String> output = game.output();
        for (; linesShown < output.size(); linesShown++) {
            streams.tell(printable(output.get(linesShown)));
        }
        streams.tellLines(GameText.board(game, game.moves() == given ? null : game.moveBack(1), style));
        streams.tellLines(LookText.readings(game));
        if (game.isStuck()) {
            streams.tell(style.yellow(GameText.stuck(game)));
        }
    }

    /** Counts the lines of the program's output that the person has already seen. */
    public int linesShown() {
        return linesShown;
    }

    public Session session() {
        return session;
    }
}
