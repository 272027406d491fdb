package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Merges one program with those that it brings in with {@code use}. A declaration replaces any of the same name in the
 * programs that its file uses, directly or not. Two declarations of one name are an error if neither replaces the
 * other.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
final class Linker {
    /**
     * Holds the name and the syntax node of one declaration: an option, a register, a procedure, a {@code show}, a
     * {@code piece}, a {@code number}, a {@code counter} or a {@code region}.
     *
     * @param key a string that is equal for declarations that can replace each other
     */
    private record Declared(String key, Name name, Object syntax) {
        Source source() {
            return name.span().source();
        }
    }

    private final SyntaxTree own;
    private final Diagnostics diagnostics;
    private final IdentityHashMap<SyntaxTree.Use, LinkedProgram> direct = new IdentityHashMap<>();
    private final Map<Source, LinkedProgram> used = new LinkedHashMap<>();
    private final Set<String> unparsedNames = new HashSet<>();
    private boolean incomplete;

    Linker(SyntaxTree own, Diagnostics diagnostics) {
        this.own = own;
        this.diagnostics = diagnostics;
    }

    void add(SyntaxTree.Use use, LinkedProgram program) {
        direct.put(use, program);
        unparsedNames.addAll(program.whole().unparsedNames());
        incomplete |= program.isIncomplete();
        used.put(program.own().source(), program);
        for (LinkedProgram further : program.used()) {
            used.put(further.own().source(), further);
        }
    }

    /**
     * Records that a used program could not be read. It may have declared any name, so no name is reported as unknown.
     */
    void addUnreadable() {
        incomplete = true;
    }

    LinkedProgram finish() {
        if (own.uses().isEmpty()) {
            return LinkedProgram.alone(own);
        }
        unparsedNames.addAll(own.unparsedNames());
        for (SyntaxToken token : incomplete ? own.concrete().tokens() : List.<SyntaxToken>of()) {
            unparsedNames.add(token.plain());
        }
        List<Phrase> boards = own.boards();
        List<Phrase> lines = new ArrayList<>();
        List<Phrase> coords = own.coords();
        List<Phrase> komis = own.komis();
        List<Phrase> records = own.records();
        List<SyntaxTree.Aspect> looks = own.looks();
        List<SyntaxTree.Aspect> advice = own.advice();
        List<Stmt> main = own.main();
        // The board and the coordinates come from the first program that declares them, taking this program and then
        // those that it uses, in order. The look-up stops after the first used program that has main statements: if
        // that program declares no board or coordinates, its statements were written for the defaults.
        boolean hasBoard = !boards.isEmpty();
        boolean pastMain = false;
        for (SyntaxTree.Use use : own.uses()) {
            LinkedProgram program = direct.get(use);
            if (program != null && !pastMain) {
                SyntaxTree other = program.whole();
                if (!hasBoard) {
                    boards = other.boards();
                    lines.addAll(other.lines());
                    hasBoard = !boards.isEmpty() || !lines.isEmpty();
                }
                coords = coords.isEmpty() ? other.coords() : coords;
                komis = komis.isEmpty() ? other.komis() : komis;
                records = records.isEmpty() ? other.records() : records;
                looks = Looks.inherit(looks, other.looks(), !hasStatements(main));
                advice = hasStatements(main) ? advice : AdviceLines.inherit(advice, other.advice());
                main = hasStatements(main) ? main : withStart(main, other.main());
                pastMain = hasStatements(other.main());
            }
        }
        lines.addAll(own.lines());
        List<Declared> all = declarations();
        SyntaxTree whole = new SyntaxTree(
                own.source(),
                own.uses(),
                boards,
                lines,
                coords,
                komis,
                records,
                only(SyntaxTree.Show.class, all),
                looks,
                advice,
                only(SyntaxTree.Item.class, all),
                withUsedChoices(only(SyntaxTree.Option.class, all)),
                whens(),
                only(Apply.class, all),
                main,
                only(SyntaxTree.Procedure.class, all),
                unparsedNames,
                own.unfinished());
        return new LinkedProgram(own, whole, List.copyOf(used.values()), usedProcedures(), incomplete);
    }

    private static boolean hasStatements(List<Stmt> main) {
        return !main.stream().allMatch(Stmt.Start.class::isInstance);
    }

    /**
     * Returns a used program's main statements. If the list {@code start} is not empty, its {@code start} declaration
     * is put first and the used program's own is dropped.
     */
    private static List<Stmt> withStart(List<Stmt> start, List<Stmt> used) {
        return Stream.concat(
                        start.stream(), used.stream().filter(stmt -> start.isEmpty() || !(stmt instanceof Stmt.Start)))
                .toList();
    }

    /** Returns the programs that this one names with {@code use}, each merged with those that it uses. */
    private List<SyntaxTree> usedTrees() {
        return own.uses().stream()
                .filter(direct::containsKey)
                .map(use -> requireNonNull(direct.get(use)).whole())
                .toList();
    }

    /** Returns the procedures that this program brings in, by name, including those that it replaces. */
    private Map<String, SyntaxTree.Procedure> usedProcedures() {
        Map<String, SyntaxTree.Procedure> procedures = new HashMap<>();
        for (SyntaxTree tree : usedTrees()) {
            tree.procedures()
                    .forEach(each ->
                            procedures.putIfAbsent(each.header().callee().text(), each));
        }
        return procedures;
    }

    /**
     * Returns the {@code when} declarations of all the files. If this file declares an option again, the defaults that
     * the used programs' {@code when} lines give that option are dropped.
     */
    private List<SyntaxTree.When> whens() {
        List<String> redeclared =
                own.options().stream().map(option -> option.name().text()).toList();
        List<SyntaxTree.When> whens = new ArrayList<>();
        for (SyntaxTree tree : usedTrees()) {
            for (SyntaxTree.When when : tree.whens()) {
                whens.add(new SyntaxTree.When(
                        when.condition(),
                        when.defaults().stream()
                                .filter(setting ->
                                        !redeclared.contains(setting.option().text()))
                                .toList()));
            }
        }
        whens.addAll(own.whens());
        return whens;
    }

    /**
     * Tells whether this program replaces main statements or a procedure of a program that it uses. If so, a game
     * record's name for its rules, such as "japanese", no longer describes the game that this program plays.
     */
    private boolean changesTheGame() {
        Set<String> brought = usedProcedures().keySet();
        return !own.main().isEmpty()
                || own.procedures().stream()
                        .anyMatch(
                                each -> brought.contains(each.header().callee().text()));
    }

    /** Returns the used programs' declarations that nothing replaces, followed by this program's own. */
    private List<Declared> declarations() {
        Map<String, List<Source>> declarers = new HashMap<>();
        for (LinkedProgram program : used.values()) {
            for (Declared each : declaredIn(program.own())) {
                declarers.computeIfAbsent(each.key, unseen -> new ArrayList<>()).add(each.source());
            }
        }
        List<Declared> ownOnes = declaredIn(own);
        for (Declared each : ownOnes) {
            declarers.remove(each.key);
        }
        List<Declared> kept = new ArrayList<>();
        Map<String, Declared> first = new HashMap<>();
        Set<Source> done = new HashSet<>();
        for (SyntaxTree.Use use : own.uses()) {
            LinkedProgram program = direct.get(use);
            for (Declared each : program == null ? List.<Declared>of() : declaredIn(program.whole())) {
                List<Source> rivals = declarers.get(each.key);
                if (rivals == null || done.contains(each.source()) || isReplaced(each, rivals)) {
                    continue;
                }
                Declared earlier = first.putIfAbsent(each.key, each);
                if (earlier == null || earlier.source().equals(each.source())) {
                    kept.add(each);
                } else {
                    clash(use, earlier, each);
                }
            }
            done.addAll(program == null ? List.of() : program.sources());
        }
        kept.addAll(ownOnes);
        return kept;
    }

    /**
     * If an option of a used program is declared again with only one of its choices, adds the other choices back. So
     * {@code option KO = positional} changes only the default, and the used code can still test for the other choices.
     * A used program's {@code given option}, whose value comes from a game record, keeps that property only if this
     * program does not {@linkplain #changesTheGame change the game}.
     */
    private List<SyntaxTree.Option> withUsedChoices(List<SyntaxTree.Option> options) {
        Map<String, SyntaxTree.Option> brought = new HashMap<>();
        for (SyntaxTree tree : usedTrees()) {
            tree.options().forEach(option -> brought.putIfAbsent(option.name().text(), option));
        }
        boolean sameGame = !changesTheGame();
        List<SyntaxTree.Option> result = new ArrayList<>();
        for (SyntaxTree.Option option : options) {
            SyntaxTree.Option earlier = brought.get(option.name().text());
            List<Expr> choices = new ArrayList<>(earlier == null ? List.of() : earlier.values());
            Expr first = option.values().get(0);
            int place = option.values().size() == 1 && first instanceof Name word
                    ? Families.texts(choices).indexOf(word.text())
                    : -1;
            if (place >= 0) {
                choices.remove(place);
                choices.add(0, first);
            }
            boolean isOwn = option.name().span().source().equals(own.source());
            boolean inherited = sameGame && earlier != null && earlier.given() && (place >= 0 || !isOwn);
            result.add(new SyntaxTree.Option(
                    option.name(), place >= 0 ? choices : option.values(), inherited || (isOwn && option.given())));
        }
        return result;
    }

    private boolean isReplaced(Declared declared, List<Source> rivals) {
        return rivals.stream()
                .map(used::get)
                .anyMatch(rival -> rival != null && rival.sources().indexOf(declared.source()) > 0);
    }

    private void clash(SyntaxTree.Use use, Declared one, Declared other) {
        String what = one.syntax instanceof SyntaxTree.Show ? tr("the mark of {0}", one.name.text()) : one.name.text();
        diagnostics.error(
                use.span(),
                tr(
                        "{0} comes from two programs: {1}, and {2}",
                        what,
                        one.name.span().lineSeenFrom(own.source()),
                        other.name.span().lineSeenFrom(own.source())),
                tr("rename one of them, or declare your own here, which replaces both"));
    }

    /**
     * Lists a tree's declarations. Registers and procedures share one namespace; options have a second, {@code show}
     * declarations a third, and the names from {@code piece}, {@code number}, {@code counter} and {@code region} a
     * fourth.
     */
    private static List<Declared> declaredIn(SyntaxTree tree) {
        List<Declared> declared = new ArrayList<>();
        for (SyntaxTree.Option option : tree.options()) {
            declared.add(new Declared("option " + option.name().text(), option.name(), option));
        }
        for (SyntaxTree.Show show : tree.shows()) {
            declared.add(new Declared("show " + show.variable().text(), show.variable(), show));
        }
        for (SyntaxTree.Item item : tree.equipment()) {
            declared.add(new Declared("item:" + item.name().text(), item.name(), item));
        }
        for (Apply register : tree.registers()) {
            declared.add(new Declared(register.callee().text(), register.callee(), register));
        }
        for (SyntaxTree.Procedure procedure : tree.procedures()) {
            Name name = procedure.header().callee();
            declared.add(new Declared(name.text(), name, procedure));
        }
        return declared;
    }

    private static <T> List<T> only(Class<T> kind, List<Declared> declarations) {
        return declarations.stream()
                .map(Declared::syntax)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
