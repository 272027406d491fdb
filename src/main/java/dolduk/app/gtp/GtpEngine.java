package dolduk.app.gtp;

import dolduk.app.report.ChoiceText;
import dolduk.app.report.GameText;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.debug.explain.Explainer;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Result;
import dolduk.game.RunException;
import dolduk.game.Settings;
import dolduk.game.Setup;
import dolduk.record.sgf.HexDialect;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.MoveStats;
import dolduk.search.play.Choice;
import dolduk.search.play.Forfeit;
import dolduk.search.play.Opponent;
import dolduk.search.play.Vertices;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers GTP commands. A command that fails changes nothing. */
@SuppressWarnings("Untranslated") // GTP answers in English.
public final class GtpEngine {
    private interface Query {
        String answer(Request request) throws GtpFailure;
    }

    private interface Action {
        void perform(Request request) throws GtpFailure;
    }

    /** A command and the code that answers it.
     *
     * @param arguments the usage text, in which {@code [NAME]} is optional and {@code NAME...} may be repeated */
    private record Command(String arguments, Query query) {
        boolean takes(int count) {
            long most = arguments.isEmpty()
                    ? 0
                    : arguments.chars().filter(c -> c == ' ').count() + 1;
            long optional = arguments.chars().filter(c -> c == '[').count();
            return count >= most - optional && (count <= most || arguments.endsWith("..."));
        }
    }

    /** GoGui and HexGui build a menu from this text. Each line has the kind of answer, a label and the command. */
    private static final String ANALYSES =
            "string/Why/dolduk-why %m %p\nplist/Legal Moves/all_legal %m\nstring/Score/final_score";

    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final GtpSession session;
    private final GtpFiles files;
    private final Random random;
    private final Consumer<String> log;
    private final Opponent opponent;
    private boolean quit;

    /**
     * @param opponent answers {@code genmove}
     * @param random places the handicap stones that have no fixed point
     * @param log takes what the protocol has no room for, such as why a move is illegal, one printable line at a time
     */
    public GtpEngine(
            Program program,
            Settings settings,
            Opponent opponent,
            String version,
            Random random,
            Consumer<String> log) {
        this.session = new GtpSession(program, settings);
        this.opponent = opponent;
        this.random = random;
        this.log = line -> log.accept(TerminalText.printable(line));
        this.files = new GtpFiles(session, this.log);
        addAdministration(version);
        addSetup();
        addPlay();
        addExtensions();
    }

    /** Answers commands until {@code quit} or the end of the input. The consumer must add the two newlines that end each response. */
    public void serve(Reader in, Consumer<String> responses) throws IOException {
        while (!quit) {
            Optional<Request> request = Request.read(in);
            if (request.isEmpty()) {
                return;
            }
            responses.accept(respond(request.get()));
        }
    }

    private String respond(Request request) {
        try {
            return response("=", request, answer(request));
        } catch (GtpFailure failure) {
            if (!failure.detail().isEmpty()) {
                log.accept(request.name() + ": " + failure.detail());
            }
            return response("?", request, String.valueOf(failure.getMessage()));
        } catch (RunException failure) {
            return response("?", request, failure.diagnostic().toString());
        }
    }

    /** Formats a response. It drops blank lines, because in GTP an empty line ends the response. */
    private static String response(String sign, Request request, String text) {
        String lines = text.lines()
                .filter(line -> !line.isBlank())
                .map(TerminalText::printable)
                .collect(Collectors.joining("\n"));
        return sign + request.id() + (text.startsWith("\n") ? " \n" : " ") + lines;
    }

    private String answer(Request request) throws GtpFailure {
        Command command = commands.get(request.name());
        if (command == null) {
            throw new GtpFailure("unknown command");
        }
        if (request.cut()) {
            throw GtpFailure.syntax("the line is longer than " + Request.LONGEST + " characters");
        }
        if (!command.takes(request.arguments().size())) {
            throw GtpFailure.syntax("expected " + (command.arguments.isEmpty() ? "no arguments" : command.arguments));
        }
        return command.query.answer(request);
    }

    /** Sets whether {@code printsgf} may overwrite a file even if that would lose a user's data. */
    public void setForce(boolean force) {
        files.setForce(force);
    }

    private void addAdministration(String version) {
        fact("protocol_version", () -> "2");
        fact("name", () -> "Dolduk");
        fact("version", () -> version);
        query("known_command", "NAME", request -> String.valueOf(commands.containsKey(request.word(0))));
        fact("list_commands", () -> String.join("\n", commands.keySet()));
        action("quit", "", request -> quit = true);
        action(
                "time_settings",
                "MAIN OVERTIME STONES",
                request -> session.clock().set(request.decimal(0), request.decimal(1), request.count(2)));
        action("time_left", "COLOUR SECONDS [STONES]", request -> {
            int moves = request.arguments().size() == 3 ? request.count(2) : 0;
            session.clock().setLeft(request.colour(0), request.decimal(1), moves);
        });
    }

    private void addSetup() {
        action("boardsize", "COLUMNS [ROWS]", request -> {
            if (request.arguments().size() == 1) {
                session.resize(request.count(0));
            } else {
                session.resize(request.count(0), request.count(1));
            }
        });
        action("clear_board", "", request -> session.clear(session.size()));
        action("komi", "POINTS", request -> session.game().setKomi(request.decimal(0)));
        query("fixed_handicap", "STONES", request -> format(session.fixedHandicap(request.count(0))));
        query("place_free_handicap", "STONES", request -> format(session.freeHandicap(request.count(0), random)));
        action("set_free_handicap", "[POINT]...", request -> session.chosenHandicap(vertices(request)));
        action("loadsgf", "FILE [MOVE_NUMBER]", request -> {
            int stop = request.arguments().size() == 2 ? request.count(1) : Integer.MAX_VALUE;
            files.load(request.word(0), stop);
        });
        query("printsgf", "[FILE]", request -> {
            if (request.arguments().isEmpty() || request.word(0).equals("-")) {
                return files.sgf();
            }
            files.save(request.word(0));
            return "";
        });
    }

    private void addPlay() {
        action("play", "COLOUR POINT", this::play);
        query("genmove", "COLOUR", request -> generate(request, true));
        query("reg_genmove", "COLOUR", request -> generate(request, false));
        action("undo", "", request -> undo());
        query("is_legal", "COLOUR POINT", request -> isLegal(request.move(vertices(), session.game())) ? "1" : "0");
        query("all_legal", "COLOUR", request -> legalMoves(request.colour(0)));
        query("final_score", "", request -> finalScore());
        query("final_status_list", "STATUS", request -> stones(request.word(0)));
        fact("showboard", () -> "\n" + String.join("\n", GameText.board(session.game(), null)));
    }

    private void addExtensions() {
        GoGuiRules rules = new GoGuiRules(session);
        fact("gogui-rules_game_id", rules::gameId);
        fact("gogui-rules_board_size", rules::boardSize);
        fact("gogui-rules_board", rules::board);
        fact("gogui-rules_board_gfx", rules::boardGraphics);
        fact("gogui-rules_legal_moves", rules::legalMoves);
        fact("gogui-rules_side_to_move", rules::sideToMove);
        fact("gogui-rules_captured_count", rules::capturedCount);
        fact("gogui-rules_final_result", rules::finalResult);
        fact("gogui-analyze_commands", () -> ANALYSES);
        fact("hexgui-analyze_commands", () -> {
            session.nameHexCells(Coords.TOP);
            return ANALYSES;
        });
        fact("all_legal_moves", rules::legalMoves);
        action("dolduk-agree", "[POINT]...", request -> agree(vertices(request)));
        query("dolduk-why", "[COLOUR] [POINT]", request -> why(moveToExplain(request)));
    }

    private void query(String name, String arguments, Query query) {
        commands.put(name, new Command(arguments, query));
    }

    private void fact(String name, Supplier<String> answer) {
        query(name, "", request -> answer.get());
    }

    private void action(String name, String arguments, Action action) {
        query(name, arguments, request -> {
            action.perform(request);
            return "";
        });
    }

    private Setup setup() {
        return session.game().setup();
    }

    private Vertices vertices() {
        return session.current().vertices();
    }

    private String format(List<Point> points) {
        return session.current().formatPoints(points);
    }

    private List<Move> vertices(Request request) throws GtpFailure {
        List<Move> vertices = new ArrayList<>();
        for (int i = 0; i < request.arguments().size(); i++) {
            vertices.add(request.vertex(i, vertices()));
        }
        return vertices;
    }

    /** Answers {@code play}. Hex controllers also send a swap of sides or a resignation as a move, and neither changes the board. */
    private void play(Request request) throws GtpFailure {
        Colour side = request.colour(0);
        String word = request.word(1).toLowerCase(Locale.ROOT);
        boolean dialect = vertices().isHexDialect() && vertices().parse(word).isEmpty();
        if (dialect && word.equals(HexDialect.SWAP_SIDES)) {
            session.current().swapSides();
        } else if (!dialect || !word.equals("resign")) {
            Move move = request.move(vertices(), session.game());
            session.current().moveBy(side, () -> {
                play(move);
                return move;
            });
        }
    }

    private boolean isLegal(Move move) {
        return session.current().resumed(() -> session.game().isLegal(move));
    }

    private String generate(Request request, boolean plays) throws GtpFailure {
        Colour side = request.colour(0);
        return session.current().moveBy(side, () -> generate(side, plays));
    }

    private void play(Move move) throws GtpFailure {
        Optional<Refusal> refusal = session.current().play(move);
        if (refusal.isPresent()) {
            throw new GtpFailure("illegal move", refusal.get().reason());
        }
    }

    /** Answers {@code genmove}, and plays the move if {@code plays} is true. A side with no legal move resigns, but passes if the game is over and it has not lost. */
    private String generate(Colour side, boolean plays) throws GtpFailure {
        long began = System.nanoTime();
        List<Move> legal = session.current().movesToGenerate(side);
        if (legal.isEmpty()) {
            Colour winner = session.game().result().map(Result::winner).orElse(side);
            return session.game().isOver() && winner == side ? "pass" : "resign";
        }
        Move move;
        try {
            move = preferred(side)
                    .filter(legal::contains)
                    .findFirst()
                    .orElseGet(() -> legal.get(random.nextInt(legal.size())));
        } catch (Forfeit forfeit) {
            log.accept(ChoiceText.forfeit("the engine", forfeit.why(), setup()));
            return "resign";
        }
        if (plays) {
            play(move);
            session.current().noteGenerated();
            session.clock().charge(side, Duration.ofNanos(System.nanoTime() - began));
        }
        return session.current().format(List.of(move));
    }

    /**
     * Lists the player's choice and then its alternatives. An alternative is needed if the player chooses Hex's swap
     * move after the controller has already swapped sides, since the program does not know of that swap and still
     * allows the move.
     */
    private Stream<Move> preferred(Colour side) throws GtpFailure {
        try {
            opponent.setTimeShare(session.clock()
                    .share(side, session.current().emptyPoints().size())
                    .orElse(null));
            Choice choice =
                    opponent.choose(StartingPoint.of(session.game()), side).orElseThrow();
            return Stream.concat(
                            Stream.of(choice.move()), choice.stats().stream().map(MoveStats::move))
                    .map(move -> move.by(side));
        } catch (UserError error) {
            throw new GtpFailure("cannot generate a move", error.problem().summary());
        }
    }

    private void undo() throws GtpFailure {
        if (!session.current().undo()) {
            throw new GtpFailure("cannot undo");
        }
    }

    /** Lists the legal moves without the pass, as GNU Go does. */
    private String legalMoves(Colour side) {
        GtpGame game = session.current();
        return game.format(game.resumed(() -> game.legalMoves(side)).stream()
                .filter(move -> !move.isPass())
                .toList());
    }

    /**
     * Answers {@code final_status_list} with one chain on each line. A chain is dead only if the players have agreed
     * that it is, and no chain is reported as seki.
     */
    private String stones(String status) throws GtpFailure {
        return switch (status.toLowerCase(Locale.ROOT)) {
            case "alive" -> chains(false);
            case "dead" -> chains(true);
            case "seki" -> "";
            default -> throw GtpFailure.syntax("'" + status + "' is not alive, dead or seki");
        };
    }

    /** Lists either the chains that have been agreed to be dead, or all the others, a chain to a line. */
    private String chains(boolean dead) {
        Set<Point> agreed = new HashSet<>(session.game().agreed());
        return session.current().chains().stream()
                .filter(chain -> agreed.containsAll(chain) == dead)
                .map(this::format)
                .collect(Collectors.joining("\n"));
    }

    private void agree(List<Move> vertices) throws GtpFailure {
        if (!session.game().takesAgreement()) {
            throw new GtpFailure("cannot agree", "the game has not ended at an agree statement");
        }
        try {
            session.game()
                    .agreeOn(vertices.stream()
                            .flatMap(move -> move.points().stream())
                            .toList());
        } catch (UserError wrong) {
            throw new GtpFailure("cannot agree", wrong.problem().message());
        }
    }

    private String finalScore() throws GtpFailure {
        return session.current()
                .resultIfPassed()
                .orElseThrow(() -> new GtpFailure("cannot score", "the program has given no result"))
                .toString();
    }

    private Move moveToExplain(Request request) throws GtpFailure {
        return switch (request.arguments().size()) {
            case 0 ->
                session.current()
                        .lastRefused()
                        .orElseThrow(() -> new GtpFailure("no move has been refused here; name one"));
            case 1 ->
                Move.of(request.move(0, session.game().next(), vertices(), session.game())
                        .parts());
            default -> request.move(vertices(), session.game());
        };
    }

    private String why(Move move) {
        return String.join(
                "\n",
                ExplanationRenderer.SCREEN
                        .of(session.current().resumed(() -> Explainer.explain(session.game(), move)))
                        .lines());
    }
}
