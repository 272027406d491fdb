package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;
import static dolduk.diagnostic.text.Messages.trn;

import dolduk.board.NumberText;
import dolduk.board.Position;
import dolduk.debug.prompt.Answer;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.Place;
import dolduk.debug.step.View;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.Plural;
import dolduk.game.Setup;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Renders the state of a paused game, and the results of what the user types in the debugger, as lines of text.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public final class StateText {
    private static final int MEMBERS_LISTED = 12;
    private static final int MOST_ANSWER_LINES = 400;

    private final ValueText values;

    public StateText(Setup setup) {
        this.values = new ValueText(setup);
    }

    /**
     * Lists the side to move, the options, the counts that the program declares with {@code number} (such as seeds),
     * the globals and the registers, and then the variables of the selected call frame.
     */
    public List<String> state(View view) {
        Snapshot state = view.state();
        List<String> lines = new ArrayList<>();
        lines.add("p = " + state.side() + ", q = " + state.side().opposite() + ", TURN = " + view.turn());
        view.program().options().forEach((name, value) -> lines.add(tr("option {0} = {1}", name, value)));
        for (int number = 0; number < state.board().layers().numberCount(); number++) {
            if (!state.board().layers().isCounter(number)) {
                lines.add(NumberText.line(state.board(), number, view.setup().coords()));
            }
        }
        state.globals()
                .forEach(global -> lines.add(
                        global.value() instanceof long[] set
                                ? global.variable().name() + " = " + values.line(set)
                                : values.binding(global)));
        for (int i = 0; i < state.registers().size(); i += 2) {
            List<RegisterContents> colours = state.registers().subList(i, i + 2);
            if (colours.stream().allMatch(contents -> contents.size() == 0)) {
                lines.add(colours.get(0).register().name() + "(p/q): " + tr("no member"));
            } else {
                colours.forEach(contents -> lines.addAll(members(contents)));
            }
        }
        Place place = view.place();
        place.locals().forEach(local -> lines.add(tr("local {0}", values.binding(local))));
        place.letters().forEach(letter -> lines.add(tr("letter {0}", values.binding(letter))));
        return lines;
    }

    /**
     * Writes each of a register's latest sets as an equation, such as {@code R(black)[2] = {E5}}. Positions are only
     * counted.
     */
    private List<String> members(RegisterContents contents) {
        List<Member> members = contents.members();
        String name = contents.expression();
        if (members.isEmpty() || members.get(0).value() instanceof Position) {
            return List.of(name + ": " + (members.isEmpty() ? tr("no member") : Plural.of(members.size(), "position")));
        }
        int hidden = Math.max(0, members.size() - MEMBERS_LISTED);
        List<String> lines = new ArrayList<>();
        if (hidden > 0) {
            lines.add(name + ": " + tr("{0} earlier, and then", hidden));
        }
        for (Member member : members.subList(hidden, members.size())) {
            lines.add(name + ValueText.number(member) + " = " + values.line(member.value()));
        }
        return lines;
    }

    /** Lists what the user's typed input changed and declared. */
    public List<String> effects(Reply reply) {
        List<String> lines = new ArrayList<>();
        reply.changes().forEach(change -> lines.add(values.change(change)));
        for (PromptEntry.Declaration declaration : reply.declared()) {
            lines.add(
                    switch (declaration.kind()) {
                        case OPTION -> tr("defined the option {0}", declaration.text());
                        case REGISTER -> tr("defined the register {0}", declaration.text());
                        case PROCEDURE -> tr("defined the procedure {0}", declaration.text());
                    });
        }
        return lines;
    }

    /**
     * Renders an expression's value, or whether a condition holds and which values satisfy it. Any other input gives no
     * lines.
     */
    public List<String> answer(Reply reply) {
        Answer answer = reply.answer();
        if (answer == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        long count = answer.count();
        if (answer.listsMatches()) {
            lines.add(
                    count == 0
                            ? trc("condition", "false")
                            : trn(count, "true, {0} match:", "true, {0} matches:", count));
        } else if (count == 0 && answer.term().type() != Type.NOTHING) {
            lines.add(tr("absent"));
        }
        List<String> body = new ArrayList<>();
        answer.rows().forEach(row -> body.addAll(row(answer, row)));
        int listed = Math.min(body.size(), MOST_ANSWER_LINES);
        lines.addAll(body.subList(0, listed));
        long unlisted = body.size() - listed + answer.unlisted();
        if (unlisted > 0) {
            lines.add("  " + tr("… and {0} more", unlisted));
        }
        return lines;
    }

    private List<String> row(Answer answer, Answer.Row row) {
        List<String> labels = new ArrayList<>();
        if (row.pass() > 0) {
            labels.add(tr("pass {0}", row.pass()));
        }
        for (Binding letter : row.letters()) {
            labels.add(answer.listsMatches() ? values.binding(letter) : values.withoutMember(letter));
        }
        String label = String.join(", ", labels);
        if (answer.listsMatches()) {
            return List.of("  " + label);
        }
        String lead = label.isEmpty() ? "" : label + ": ";
        Term term = answer.term();
        List<Member> members = row.members();
        if (members == null) {
            return List.of((lead + values.inFull(row.value(), term.isPoint())).split("\n", -1));
        }
        List<String> lines = new ArrayList<>();
        lines.add(lead
                + (term.type() == Type.SETS
                        ? values.inFull(row.value(), false)
                        : Plural.of(members.size(), "position")));
        if (members.size() > 1 || term.op() == Op.MEMBERS) {
            members.forEach(member -> lines.add("  " + values.member(member)));
        }
        return lines;
    }
}
