package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.FenText;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Resolver;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.optimise.ObservedState;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Rules;
import dolduk.runtime.interpreter.Executable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A checked rule program with its options set. It is immutable, and any number of games and threads may share it. */
public final class Program {
    private final CheckedProgram checked;
    private final List<Diagnostic> warnings;
    /** These are the options that have been set. The others have their defaults. */
    private final Map<Option, Term> settings;
    /**
     * This cache is keyed by the options' values. All the copies of one program share it, so that a batch of records
     * compiles each set of options only once.
     */
    private final Map<List<String>, Executable> compiled;

    private final Executable executable;
    private final Shape shape;

    private Program(
            List<Diagnostic> warnings,
            Map<Option, Term> settings,
            Map<List<String>, Executable> compiled,
            Executable executable,
            Shape shape) {
        this.compiled = compiled;
        this.checked = executable.checked();
        this.warnings = warnings;
        this.settings = settings;
        this.executable = executable;
        this.shape = shape;
    }

    /**
     * Loads a file or, if there is no such file, the shipped program of that name.
     *
     * @throws IOException with a message for the user, if neither exists or the file cannot be read
     * @throws ProgramException if the program has errors
     */
    public static Program load(String pathOrName) throws IOException {
        ProgramFiles files = new ProgramFiles();
        return of(files.find(pathOrName), files);
    }

    /** Loads a file, whose encoding is detected. */
    public static Program load(Path file) throws IOException {
        ProgramFiles files = new ProgramFiles();
        return of(files.read(file), files);
    }

    /**
     * Loads a program from a text. Messages refer to the program by {@code name}. Its {@code use} lines can name
     * shipped programs but not files, because a text has no folder to resolve a path against.
     *
     * @throws ProgramException if the program has errors
     */
    public static Program parse(String name, String text) {
        ProgramFiles files = new ProgramFiles();
        return of(files.text(name, text), files);
    }

    /**
     * Loads a program from its source. The resolver finds the programs that its {@code use} lines name.
     *
     * @throws ProgramException if the program has errors
     */
    @Internal
    public static Program of(Source source, Resolver resolver) {
        Analysis analysis = DeepThread.call(() -> Analysis.of(source, resolver));
        if (analysis.hasErrors()) {
            throw new ProgramException(analysis.diagnostics());
        }
        CheckedProgram checked = analysis.program();
        Map<List<String>, Executable> compiled = new HashMap<>();
        return new Program(
                analysis.diagnostics(),
                Map.of(),
                compiled,
                compile(checked, Map.of(), compiled),
                checked.shapeFor(Map.of()));
    }

    private static Executable compile(
            CheckedProgram checked, Map<Option, Term> settings, Map<List<String>, Executable> compiled) {
        Map<Option, Term> values = checked.optionValues(settings);
        synchronized (compiled) {
            return compiled.computeIfAbsent(
                    values.values().stream().map(Option::spell).toList(), unseen -> new Executable(checked, values));
        }
    }

    /** Returns the names of the shipped games, which {@link #load(String)} finds without a file. */
    public static List<String> shipped() {
        return ProgramFiles.SHIPPED;
    }

    /**
     * Returns this program with one option changed.
     *
     * @throws IllegalArgumentException with a message for the user, if there is no such option or value
     */
    public Program with(String name, String value) {
        try {
            return withOption(name, value);
        } catch (UserError wrong) {
            throw illegal(wrong);
        }
    }

    /** Returns this program with one option changed, or throws {@link UserError} if there is no such option or value. */
    Program withOption(String name, String value) {
        Option option = option(name);
        Term constant = constant(option, value);
        Map<Option, Term> changed = new HashMap<>(settings);
        changed.put(option, constant);
        // The board's declared size may depend on an option, so it is computed again, unless the caller has replaced
        // the board.
        Shape board = shape.equals(checked.shapeFor(settings)) ? checked.shapeFor(changed) : shape;
        return new Program(warnings, changed, compiled, compile(checked, changed, compiled), board);
    }

    /** Throws {@link UserError} unless the program has the option, and the option can take the value. */
    @Internal
    public void checkOption(String name, String value) {
        constant(option(name), value);
    }

    private Option option(String name) {
        for (Option option : checked.symbols().options()) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        String known = options().isEmpty()
                ? trc("options", "it has none")
                : trc("options", "it has {0}", String.join(", ", options().keySet()));
        String hint = Spelling.suggest(name, options().keySet(), known);
        throw new UserError(tr("{0} has no option {1}; {2}", name(), name, hint), "");
    }

    private static Term constant(Option option, String value) {
        return option.parse(value).orElseThrow(() -> new UserError(option.whyNot(value), ""));
    }

    /**
     * Returns this program on another board, written as in a declaration: {@code hexagon 5}, or {@code 9 by 9 torus}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text does not describe a board
     */
    public Program withBoard(String board) {
        try {
            return withShape(Shape.parse(board));
        } catch (UserError wrong) {
            throw illegal(wrong);
        }
    }

    @Internal
    public Program withShape(Shape other) {
        return other.equals(shape) ? this : new Program(warnings, settings, compiled, executable, other);
    }

    /**
     * Returns this program compiled so that it a search of the game tree can read the expressions and statements that
     * {@code observed} lists. The optimiser might otherwise drop state that they depend on.
     */
    @Internal
    public Program observing(ObservedState observed) {
        return new Program(
                warnings, settings, compiled, new Executable(checked, checked.optionValues(settings), observed), shape);
    }

    /** Converts a user's error into the exception that the public API throws for a bad argument. */
    static IllegalArgumentException illegal(UserError wrong) {
        return new IllegalArgumentException(wrong.problem().message(), wrong);
    }

    /** Returns each option's value, in the order they are declared. */
    public Map<String, String> options() {
        Map<String, String> options = new LinkedHashMap<>();
        checked.optionValues(settings).forEach((option, value) -> options.put(option.name(), Option.spell(value)));
        return Collections.unmodifiableMap(options);
    }

    /** Returns the value that an option would have if it were not set, while the others stay as they are. */
    @Internal
    public String defaultOf(Option option) {
        Map<Option, Term> others = new HashMap<>(settings);
        others.remove(option);
        return Option.spell(checked.optionValues(others).getOrDefault(option, option.defaultValue()));
    }

    /** Returns the options that are not at their defaults, in the order they are declared. */
    @Internal
    public Map<String, String> changedOptions() {
        Map<String, String> changed = new LinkedHashMap<>(options());
        checked.symbols().options().forEach(option -> changed.remove(option.name(), defaultOf(option)));
        return changed;
    }

    /**
     * Returns the words that a move can contain, such as {@code swap} or {@code queen}, in alphabetical order. A
     * {@code get} (the statement that reads a move) that is unreachable under the current options is ignored.
     */
    @Internal
    public List<String> words() {
        FlowGraph flow = new FlowGraph(DeepThread.call(() -> Plan.optimised(checked.optionValues(settings))
                .body(checked.main())
                .steps()));
        Set<FlowGraph.Node> reached = flow.reachableFrom(List.of(flow.entry()));
        return flow.steps().stream()
                .filter(step -> step.action() == Step.Action.GET && reached.contains(flow.node(step)))
                .flatMap(get -> get.offer().words().stream().map(Offer.Choice::word))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the komi that the program declares, or 0. */
    public double komi() {
        return checked.komi();
    }

    public String name() {
        return checked.source().name();
    }

    /** Returns the program's warnings and notes, in source order. */
    public List<Diagnostic> warnings() {
        return warnings;
    }

    /** Returns the size of the board, which is 19 by 19 unless the program declares a board or the caller replaces it. */
    public Size size() {
        return shape.size();
    }

    @Internal
    public Shape shape() {
        return shape;
    }

    @Internal
    public Equipment equipment() {
        return checked.equipment();
    }

    @Internal
    public Look look() {
        return checked.look();
    }

    /** Returns the style of coordinates that the program declares. */
    public Coords coords() {
        return checked.coords();
    }

    /**
     * Tells whether the program has a {@code get}, the statement that waits for a move. A program without one only
     * evaluates its starting position.
     */
    public boolean takesMoves() {
        return checked.takesMoves();
    }

    /**
     * Starts a game on an empty board of the program's size. The side that the program's {@code start} declaration
     * names moves first, and by default that is Black.
     */
    public Game start() {
        return start(Setup.of(size()).withCoords(coords()).withKomi(komi()));
    }

    /**
     * Returns the setup of a position that is written as a FEN, with this program's board, coordinates and komi.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is not a valid position for this
     *     program
     */
    public Setup setup(String fen) {
        try {
            FenText read = FenText.parse(fen, Position.empty(shape).equipped(equipment()));
            Setup setup = Setup.of(read.position()).withCoords(coords()).withKomi(komi());
            return read.toMove() == null ? setup : setup.withFirst(read.toMove());
        } catch (UserError wrong) {
            throw illegal(wrong);
        }
    }

    /**
     * Starts a game, and runs the program until it waits for the first move or ends. The board's size and stones come
     * from the setup, and the board's shape comes from the program.
     *
     * @throws IllegalArgumentException if the setup does not fit that shape
     * @throws RunException if the program has a run-time error
     */
    public Game start(Setup setup) {
        try {
            return new Game(this, setup.on(this));
        } catch (UserError misfit) {
            throw illegal(misfit);
        }
    }

    /** Returns the side that moves first if the input names none. */
    Colour first() {
        return checked.firstFor(settings);
    }

    @Internal
    public Rules rules() {
        return executable;
    }
}
