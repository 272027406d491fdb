package dolduk.app.web.page;

import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.runtime.engine.Engine;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the registers held during one turn. Many programs clear their working registers before they wait. */
final class DeletedMembers {
    private static final int MOST_DELETIONS = 50;

    /** By the list's place among a snapshot's registers. */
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

    /** The members that this list held at some time, and that are not among its present ones. */
    List<Member> of(int list, List<Member> present) {
        Set<Member> gone = new LinkedHashSet<>(held.getOrDefault(list, Set.of()));
        present.forEach(gone::remove);
        return List.copyOf(gone);
    }
}
