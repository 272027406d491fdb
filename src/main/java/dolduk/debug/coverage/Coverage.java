package dolduk.debug.coverage;

import dolduk.board.Move;
import dolduk.debug.trace.Turns;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Records which of a program's statements and branches are reached during play, by running each turn again under an
 * observer. Any thread may add turns, with any values of the program's options.
 */
public final class Coverage {
    /**
     * The coverage of one statement in the source. A statement with {@code p/q} runs once for each player, so it
     * compiles to two copies, which share one site.
     */
    private static final class Site {
        final Span span;
        final boolean branches;

        /**
         * Whether full coverage needs the condition to have been false. It does not for a {@code rif} (a repeating
         * {@code if}) without {@code else}, which is often used as a plain loop.
         */
        final boolean needsFalse;

        volatile boolean reached;
        volatile boolean wasTrue;
        volatile boolean wasFalse;

        Site(Step step) {
            span = step.span();
            branches = step.action().branches();
            needsFalse = step.action() == Step.Action.IF || !step.otherwise().isEmpty();
        }
    }

    private final CheckedProgram checked;
    private final IdentityHashMap<Step, Site> sites = new IdentityHashMap<>();

    private final Observer watcher = new Observer() {
        @Override
        public void before(Step step) {
            Site site = sites.get(step);
            if (site != null && !site.reached) {
                site.reached = true;
            }
        }

        @Override
        public void decided(Step branch, boolean holds) {
            Site site = Objects.requireNonNull(sites.get(branch));
            if (holds && !site.wasTrue) {
                site.wasTrue = true;
            } else if (!holds && !site.wasFalse) {
                site.wasFalse = true;
            }
        }
    };

    public Coverage(Program program) {
        checked = program.rules().checked();
        Map<Span, Site> written = new HashMap<>();
        for (Step step : checked.steps()) {
            if (step.action() != Step.Action.LABEL) {
                sites.put(step, written.computeIfAbsent(step.span(), span -> new Site(step)));
            }
        }
    }

    /** Adds every turn of a game from its start, including a final turn that is refused or fails. */
    public void addGame(Program program, Setup setup, List<RecordEntry> steps) {
        DeepThread.call(() -> {
            watch(setup.newEngine(program), setup, null);
            Replay replay = new Replay(program, setup, steps);
            for (; replay.hasNext(); replay.next()) {
                if (replay.peek() instanceof RecordEntry.Play play) {
                    addTurn(replay.game(), play.move());
                }
            }
            return replay;
        });
    }

    /** Adds the turn of one move, and leaves the game as it was. */
    public void addTurn(Game game, Move move) {
        watch(game.engine(), game.setup(), move);
    }

    private void watch(Engine engine, Setup setup, @Nullable Move move) {
        try {
            DeepThread.call(() -> Turns.rehearse(engine, setup, move, watcher));
        } catch (RunError reportedByThePlainRun) {
            // The statements that the turn reached before it failed have already been recorded.
        }
    }

    /**
     * Returns the coverage of each file, the program's own first. In a file that the program imports, only the
     * procedures that ran are counted.
     */
    public List<FileCoverage> files() {
        List<FileCoverage> files = new ArrayList<>();
        for (Source source : checked.sources()) {
            boolean own = source.equals(checked.source());
            List<Site> counted = new ArrayList<>();
            for (Procedure routine : checked.routines()) {
                Set<Site> inside = sitesOf(routine, source);
                if (own || inside.stream().anyMatch(site -> site.reached)) {
                    counted.addAll(inside);
                }
            }
            if (!counted.isEmpty()) {
                files.add(summary(source, counted));
            }
        }
        return files;
    }

    private Set<Site> sitesOf(Procedure routine, Source source) {
        Set<Site> found = new LinkedHashSet<>();
        Step.walk(routine.body(), step -> {
            Site site = sites.get(step);
            if (site != null && site.span.source().equals(source)) {
                found.add(site);
            }
        });
        return found;
    }

    private static FileCoverage summary(Source source, List<Site> counted) {
        counted.sort(Comparator.comparingInt(site -> site.span.start()));
        List<FileCoverage.Miss> misses = new ArrayList<>();
        int reached = 0;
        int branches = 0;
        int taken = 0;
        for (Site site : counted) {
            reached += site.reached ? 1 : 0;
            branches += (site.branches ? 1 : 0) + (site.needsFalse ? 1 : 0);
            taken += (site.wasTrue ? 1 : 0) + (site.needsFalse && site.wasFalse ? 1 : 0);
            FileCoverage.Lack lack = lack(site);
            if (lack != null) {
                misses.add(new FileCoverage.Miss(site.span, lack));
            }
        }
        return new FileCoverage(source, counted.size(), reached, branches, taken, misses);
    }

    private static FileCoverage.@Nullable Lack lack(Site site) {
        if (!site.reached) {
            return FileCoverage.Lack.REACHED;
        } else if (site.branches && !site.wasTrue) {
            return FileCoverage.Lack.TRUE;
        }
        return site.needsFalse && !site.wasFalse ? FileCoverage.Lack.FALSE : null;
    }
}
