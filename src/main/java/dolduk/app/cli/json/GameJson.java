package dolduk.app.cli.json;

import dolduk.app.cli.output.GameFailure;
import dolduk.app.cli.output.GameOutcome;
import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Colour;
import dolduk.board.Equipment;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.record.input.InputGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** This class builds the JSON of one game, as {@code run} prints it. */
public final class GameJson {
    private GameJson() {}

    /** Returns the fields {@code input} and {@code game}, which say where a game came from. */
    public static Json source(InputGame game) {
        return new Json().put("input", game.input()).put("game", game.number());
    }

    public static Json of(GameOutcome outcome) {
        Game game = outcome.game();
        Setup setup = outcome.setup();
        Json json = source(outcome.input()).put("status", outcome.status());
        String recorded = outcome.recorded().isEmpty() ? null : outcome.recorded();
        if (game != null) {
            json.put("moves", game.moves())
                    .put("next", game.next())
                    .put("result", game.result().orElse(null))
                    .put("recorded", recorded)
                    .put("board", game.position().rows());
            if (!game.marks().isEmpty()) {
                json.put("marks", marks(game));
            }
            if (!game.position().equipment().numbers().isEmpty()) {
                json.put("numbers", numbers(game));
            }
        } else {
            json.put("moves", 0)
                    .put("next", setup == null ? null : setup.first())
                    .put("result", null)
                    .put("recorded", recorded)
                    .put("board", setup == null ? List.of() : setup.position().rows());
        }

        if (game != null && !game.agreed().isEmpty()) {
            json.put(
                    "agreed",
                    MoveText.points(game.agreed().stream().map(Move::at).toList(), game.setup()));
        }
        if (outcome.stuck()) {
            json.put("stuck", true);
        }
        json.put("output", outcome.output());
        List<Move> legal = outcome.legal();
        if (legal != null) {
            json.put("legal", setup == null ? List.of() : MoveText.points(legal, setup));
        }
        GameFailure failure = outcome.failure();
        Refusal refusal = outcome.refusal();
        json.put("error", failure == null ? null : failure.summary())
                .put("refusal", refusal == null || setup == null ? null : refusal(refusal, setup));
        return outcome.difference() == null
                ? json
                : json.put("difference", outcome.differs() ? outcome.difference() : null);
    }

    private static Json numbers(Game game) {
        Position position = game.position();
        Json json = new Json();
        for (int number = 0; number < position.layers().numberCount(); number++) {
            Equipment.Quantity declared = position.equipment().numbers().get(number);
            String name = declared.name();
            Json values = new Json();
            if (declared.form() == Equipment.Form.COUNTER) {
                json.put(name, position.number(name));
                continue;
            } else if (declared.form() == Equipment.Form.POINTS) {
                position.layers()
                        .onPoints(number, position.geometry())
                        .forEach((point, value) -> values.put(MoveText.point(Move.at(point), game.setup()), value));
            } else {
                for (Colour side : Colour.values()) {
                    values.put(
                            side.toString(),
                            declared.form() == Equipment.Form.SIDES
                                    ? (Object) position.number(name, side)
                                    : position.hand(name, side));
                }
            }
            json.put(name, values);
        }
        return json;
    }

    private static Json marks(Game game) {
        Json json = new Json();
        for (Map.Entry<String, List<Point>> mark : game.marks().entrySet()) {
            List<String> points = new ArrayList<>();
            for (Point point : mark.getValue()) {
                points.add(MoveText.point(Move.at(point), game.setup()));
            }
            json.put(mark.getKey(), points);
        }
        return json;
    }

    private static Json refusal(Refusal refusal, Setup setup) {
        Move move = refusal.move();
        Span place = refusal.place();
        return new Json()
                .put("move", refusal.number())
                .put("colour", refusal.colour())
                .put("point", move == null ? null : MoveText.point(move, setup))
                .put("reason", refusal.reason())
                .put("file", place == null ? null : place.source().name())
                .put("line", place == null ? null : place.line())
                .put("path", refusal.path());
    }
}
