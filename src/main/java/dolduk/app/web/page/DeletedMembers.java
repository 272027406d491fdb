package dolduk.app.web.page;

import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.runtime.engine.Engine;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Remembers every member that the registers (the program's lists of sets or positions) held during one turn. Many
 * programs clear their working registers before the turn ends, and the page shows those members too.
 */
final class DeletedMembers {
    private static final int MOST_DELETIONS = 50;

    /** The key is the index of a list among a snapshot's registers. */
    private final Map<Integer, Set<Member>> held = new HashMap<>();

    private int deletions;

    void beforeDeletion(Engine engine) {
        if (deletions++ < MOST_DELETIONS) {
            List<RegisterContents> lists = Memory.snapshot(engine).registers();
            for (int list = 0; list < lists.size(); list++) {
                held.computeIfAbsent(list, unused -> new LinkedHashSet<>())
                        .addAll(lists.get(list).members());
            }
        }
    }

    /** Returns the members that this list held earlier in the turn and no longer holds. */
    List<Member> of(int list, List<Member> present) {
        Set<Member> gone = new LinkedHashSet<>(held.getOrDefault(list, Set.of()));
        present.forEach(gone::remove);
        return List.copyOf(gone);
    }
}
