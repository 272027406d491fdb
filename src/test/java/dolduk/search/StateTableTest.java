package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StateTableTest {
    private static long[] key(int number) {
        return new long[] {7, (long) number * number};
    }

    @Test
    void keysWithOneHashAreToldApart() {
        int keys = 300_000;
        StateTable table = new StateTable(Starts.unlimited());
        Set<Long> hashes = new HashSet<>();
        int mistaken = 0;
        for (int number = 0; number < keys; number++) {
            hashes.add(StateTable.hash(key(number), 2));
            mistaken += table.find(key(number), 2) == StateTable.ABSENT ? 0 : 1;
            table.add(key(number), 2);
        }
        for (int number = 0; number < keys; number++) {
            mistaken += table.find(key(number), 2) == number ? 0 : 1;
        }
        assertThat(hashes.size()).as("some hashes collide").isLessThan(keys);
        assertThat(mistaken).isZero();
    }
}
