package dolduk.app.web.page;

import dolduk.board.Position;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.debug.value.Snapshot;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Records a program's variables and registers (its lists of sets or positions) for the replay page. Each turn stores
 * only its changes, so that a register that grows all game is not written again for every turn.
 */
final class Memory {
    /** One item of a list is written as three integers, which take about this many bytes of JSON. */
    private static final int MEMBER_BYTES = 20;

    private static final int MOST_MEMBERS = 2000;

    /** This is written in place of a value that does not fit the page's budget. */
    private static final Object NOT_RECORDED = false;

    /**
     * Describes how one list changed in a turn. Each member (an item of the list) is written as its row (the turn that
     * added it, or 0 if the register does not group its items by turn), its subscript and its value.
     *
     * @param kept how many of the recorded members, from the first, stay as they were
     * @param size how many members there really are; the last ones may have been left out
     */
    record ListChange(int list, int kept, List<List<Object>> added, int size, List<List<Object>> deleted) {}

    /** Holds one turn's changes. Each item of {@code variables} is a variable's index and its new value. */
    record Changes(List<ListChange> lists, List<List<Object>> variables) {}

    /** Holds the members of one list that have been recorded, which are its first ones, and the list's true size. */
    private record Contents(List<Member> members, int size) {}

    private final SetTable sets;
    private final ByteBudget budget;
    private final Map<Integer, Contents> recordedLists = new HashMap<>();
    private final Map<Integer, Object> recordedValues = new HashMap<>();

    Memory(SetTable sets, ByteBudget budget) {
        this.sets = sets;
        this.budget = budget;
    }

    /** Copies as much of the engine's state as a page could show. A later rollback does not change the copy. */
    static Snapshot snapshot(Engine engine) {
        return Snapshot.of(engine, engine.rules().checked().symbols()).copy(MOST_MEMBERS);
    }

    Changes record(Snapshot now, DeletedMembers deletedMembers) {
        List<List<Object>> variables = recordVariables(now.globals());
        List<ListChange> changes = new ArrayList<>();
        for (int list = 0; list < now.registers().size(); list++) {
            RegisterContents contents = now.registers().get(list);
            Contents before = recordedLists.getOrDefault(list, new Contents(List.of(), 0));
            List<Member> members = contents.members();
            int kept = Member.commonStart(before.members(), members);
            budget.nextList();
            List<List<Object>> added = written(members.subList(kept, members.size()));
            List<List<Object>> deleted = written(deletedMembers.of(list, members));
            Contents after = new Contents(members.subList(0, kept + added.size()), contents.size());
            recordedLists.put(list, after);
            if (!after.equals(before) || !deleted.isEmpty()) {
                changes.add(new ListChange(list, kept, added, contents.size(), deleted));
            }
        }
        return new Changes(changes, variables);
    }

    /** Encodes the members in order, and stops when the budget runs out. */
    private List<List<Object>> written(List<Member> members) {
        List<List<Object>> written = new ArrayList<>();
        for (Member member : members) {
            if (!budget.affords(MEMBER_BYTES + sets.cost(member.value()))) {
                break;
            }
            written.add(List.of(member.row(), member.number(), sets.addValue(member.value())));
        }
        return written;
    }

    private List<List<Object>> recordVariables(List<Binding> values) {
        budget.nextList();
        List<List<Object>> changes = new ArrayList<>();
        for (int place = 0; place < values.size(); place++) {
            Object value = written(values.get(place).value());
            if (!Objects.equals(recordedValues.put(place, value), value)) {
                changes.add(List.of(place, value));
            }
        }
        return changes;
    }

    private Object written(Object value) {
        if (value instanceof long[] || value instanceof Position) {
            return budget.affords(sets.cost(value)) ? sets.addValue(value) : NOT_RECORDED;
        }
        return value instanceof String text ? '"' + PageText.clipped(text) + '"' : value.toString();
    }
}
