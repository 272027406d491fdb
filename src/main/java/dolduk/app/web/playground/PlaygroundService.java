package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.app.report.Json;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.step.StepMode;
import dolduk.debug.trigger.Location;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Language;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Result;
import dolduk.game.RunException;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.game.TypedMoves;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.input.InputGame;
import dolduk.record.read.Format;
import dolduk.record.read.RecordReader;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.StartingPoint;
import dolduk.search.play.PlayerSpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers the playground's JSON requests, which {@code protocol.js} lists with their replies. Each of the page's workers holds one instance. The class also runs on a JVM. */
public final class PlaygroundService {
    private final Map<String, String> library;
    private final Consumer<String> progress;
    private @Nullable OpenGame game;

    /** The last program is cached, and is loaded again only when the texts in {@link #loadedFrom} change. */
    private @Nullable Program loaded;

    private List<Object> loadedFrom = List.of();

    /** Creates the service.
     *
     * @param library a JSON object that maps each shipped program's name to its text
     * @param progress receives the interim results of a search, as JSON */
    public PlaygroundService(String library, Consumer<String> progress) {
        this.library = Work.texts(JsonParser.parseString(library));
        this.progress = progress;
    }

    /** Answers one request. If it fails, nothing changes and the reply has only {@code errors}. */
    public String answer(String request) {
        JsonObject fields = JsonParser.parseString(request).getAsJsonObject();
        Language language = fields.has("language") ? Language.ofLocale(text(fields, "language")) : Language.ENGLISH;
        return language.during(() -> attempt(fields));
    }

    private String attempt(JsonObject request) {
        try {
            return DeepThread.call(() -> reply(request)).toString();
        } catch (UserError wrong) {
            return errors(wrong.problems().stream().map(Places::of).toList());
        } catch (ProgramException wrong) {
            return errors(wrong.diagnostics().stream()
                    .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                    .map(Places::of)
                    .toList());
        } catch (RunException failure) {
            return errors(List.of(Places.of(failure.diagnostic())));
        }
    }

    private static String errors(List<Json> errors) {
        return new Json().put("errors", errors).toString();
    }

    private Json reply(JsonObject request) {
        String ask = text(request, "ask");
        return switch (ask) {
            case "decode" -> ProgramText.decode(text(request, "name"), text(request, "bytes"));
            case "colours" -> ProgramText.colours(text(request, "text"));
            case "recognise" -> ProgramText.recognise(text(request, "text"));
            case "check" -> ProgramText.check(new Shelf(library, work(request)));
            case "read" ->
                read(work(request), text(request, "name"), Base64.getDecoder().decode(text(request, "bytes")));
            case "hover" ->
                ProgramText.hover(
                        new Shelf(library, work(request)),
                        text(request, "file"),
                        request.get("offset").getAsInt());
            case "fits" -> fits(work(request));
            case "open" -> open(work(request));
            case "solve" -> question(request).solve();
            case "cycle" -> question(request).cycle();
            case "best" -> question(request).best(player(request, "player"), number(request, "seed"));
            case "playout" -> question(request).playout(number(request, "games"), number(request, "seed"));
            case "match" ->
                question(request)
                        .match(
                                player(request, "a"),
                                player(request, "b"),
                                number(request, "games"),
                                number(request, "seed"));
            default -> inGame(ask, request, Objects.requireNonNull(game));
        };
    }

    private static Json inGame(String ask, JsonObject request, OpenGame game) {
        return switch (ask) {
            case "state" -> new GameReply(game).state();
            case "preview" -> new GameReply(game).preview(move(request, game));
            case "legal" -> new GameReply(game).legal();
            case "machine" -> new GameReply(game).machine();
            case "evaluate" -> new GameReply(game).evaluate(text(request, "text"));
            case "why" ->
                WhyReply.of(
                        game.debugger()
                                .why(game.program().takesMoves() ? game.view().turn() : 0),
                        game.program().look());
            case "save" -> save(game, request);
            default -> {
                change(ask, request, game);
                yield new GameReply(game).state();
            }
        };
    }

    private static void change(String ask, JsonObject request, OpenGame game) {
        switch (ask) {
            case "play" ->
                game.play(
                        move(request, game),
                        request.has("stepwise") && request.get("stepwise").getAsBoolean());
            case "agree" ->
                game.agree(
                        request.has("point")
                                ? BoardShape.point(
                                        request.get("point").getAsInt(),
                                        game.line().size())
                                : null);
            case "guessDead" -> game.guessDead();
            case "cut" -> game.cut();
            case "goTo" -> game.goTo(request.get("at").getAsInt());
            case "step" -> game.step(StepMode.valueOf(text(request, "mode").toUpperCase(Locale.ROOT)));
            case "back" -> game.back();
            case "rewind" -> game.rewind();
            case "breakpoints" ->
                game.setBreakpoints(request.getAsJsonArray("lines").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(each -> new Location.Line(
                                text(each, "file"), each.get("line").getAsInt()))
                        .toList());
            default -> throw new IllegalArgumentException("there is no request " + ask);
        }
    }

    private static Move move(JsonObject request, OpenGame game) {
        Program program = game.program();
        Size size = game.line().size();
        JsonElement given = request.get("move");
        List<Move> moves = given.isJsonArray()
                ? List.of(Places.move(given.getAsJsonArray(), size))
                : game.debugger()
                        .spellOut(TypedMoves.read("move", given.getAsString(), program, size, program.coords()));
        if (moves.size() != 1) {
            throw new UserError(tr("one move is needed"), tr("write a point such as D4 or 16,4, or pass"));
        }
        return request.has("colour") ? moves.get(0).by(colour(text(request, "colour"))) : moves.get(0);
    }

    /**
     * Loads the program that {@code work} holds, with the board and options that the program declares and not those
     * that the user chose.
     */
    private Program program(Work work) {
        List<Object> texts = List.of(work.name(), work.source(), work.files());
        if (loaded == null || !texts.equals(loadedFrom)) {
            Shelf shelf = new Shelf(library, work);
            loaded = Program.of(shelf.own(), shelf);
            loadedFrom = texts;
        }
        return loaded;
    }

    private Json fits(Work work) {
        List<Problem> warnings = new ArrayList<>();
        Program program = work.open(program(work), warnings).program();
        return new Json()
                .put("board", program.shape())
                .put("warnings", warnings.stream().map(Places::of).toList());
    }

    private Json open(Work work) {
        List<Problem> warnings = new ArrayList<>();
        OpenGame opened = new OpenGame(work.open(program(work), warnings), work.at());
        GameReply reply = new GameReply(opened);
        Json fields = new Json()
                .put("rules", reply.rules())
                .put("state", reply.state())
                .put("warnings", warnings.stream().map(Places::of).toList());
        game = opened;
        return fields;
    }

    /**
     * Returns a copy of {@code work} whose game is the first game in the file. The page's current board, komi and
     * options serve only as defaults, which the file overrides, because they belong to the game that is being replaced.
     */
    private Json read(Work work, String name, byte[] bytes) {
        Program program = work.settings(program(work), new ArrayList<>()).configure(program(work));
        InputGame input = InputGame.firstIn(name, RecordReader.open(name, bytes, Settings.NONE.readOptions(program)));
        // An option that the program does not accept is still passed to the page, so that the user is warned of it when
        // the game opens.
        RecordSettings recorded = input.orThrow().settings();
        Double komi = input.orThrow().statedKomi() == null ? work.komi() : null;
        Settings fitting = Settings.NONE.withOptions(recorded.options()).fitting(program, name, new ArrayList<>());
        Session session = Session.open(
                program,
                input.with(input.orThrow()
                        .withSettings(new RecordSettings(recorded.board(), fitting.options(), recorded.implied()))),
                Settings.NONE.withKomi(komi));
        return new Json()
                .put("work", work.withGame(session, recorded.options()).json())
                .put("annotated", mayHaveNotes(name, bytes, input.orThrow()))
                .put("warnings", session.warnings().stream().map(Places::of).toList());
    }

    /** Tells whether a file may hold comments or variations. The readers skip variations, which are written in brackets. */
    private static boolean mayHaveNotes(String name, byte[] bytes, GameRecord read) {
        return Format.ofName(name) != null
                || !read.info().comments().isEmpty()
                || new String(bytes, UTF_8).contains("(");
    }

    /**
     * Writes the game as a record, with the players, event and result from the request's {@code info}. If a side has
     * resigned, the resignation replaces that result.
     */
    private static Json save(OpenGame game, JsonObject request) {
        GameInfo info = request.has("info") ? GameInfo.ofFields(Work.texts(request.get("info"))) : GameInfo.NONE;
        String resigned = request.has("resigned") ? text(request, "resigned") : "";
        if (!resigned.isEmpty()) {
            info = info.withResult(new Result(colour(resigned).opposite(), null) + "R");
        }
        Program program = game.program();
        GameSaver.Written written =
                GameSaver.text(null, program, program.coords(), List.of(new GameSaver.Described(game.line(), info)));
        return new Json()
                .put("ending", written.format().name().toLowerCase(Locale.ROOT))
                .put("text", written.text());
    }

    private Question question(JsonObject request) {
        Work work = work(request);
        Session session = work.open(program(work), new ArrayList<>());
        return new Question(StartingPoint.of(session.upTo(work.at())), known -> progress.accept(known.toString()));
    }

    private static Work work(JsonObject request) {
        return Work.of(request.getAsJsonObject("work"));
    }

    private static PlayerSpec player(JsonObject request, String name) {
        return PlayerSpec.parse(text(request, name));
    }

    private static Colour colour(String name) {
        return Colour.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static long number(JsonObject request, String name) {
        return request.get(name).getAsLong();
    }

    private static String text(JsonObject request, String name) {
        return request.get(name).getAsString();
    }
}
