package sps.core.bots.champion;

import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Whose;

/** A count that the other side might keep, of one side's shapes after a run, and the shapes that now lead it. */
final class Leaders {
    /** As a span: the latest follower alone. */
    static final int LATEST = -1;

    final Whose side;
    final int span;

    /** The leaders as bits, which only a small table has room for, and the latest follower does not need. */
    int set;

    /** How many shapes lead, which is none while the count is empty. */
    int level;

    /** The first leader in the table's order, and the one that was counted last, which three shapes do without. */
    int first;

    int latest;
    private final Recall recall;
    private final int run;
    private final @Nullable Leaders fallback;
    private long wipedAt = -RoundBits.ROUNDS;
    private long foundAt = -1;

    /** Takes how many of the latest rounds are counted, and the count to turn to while this one is empty. */
    Leaders(Recall recall, int run, Whose side, int span, @Nullable Leaders fallback) {
        this.recall = recall;
        this.run = run;
        this.side = side;
        this.span = span;
        this.fallback = fallback;
    }

    /** Returns this count as it would be if it had been wiped so many rounds ago. */
    Leaders wiped(int rounds) {
        Leaders twin = new Leaders(recall, run, side, span, null);
        twin.wipedAt = foundAt + 1 - rounds;
        return twin;
    }

    /** Returns this count, brought up to date. If it is empty, the first fallback that is not may stand in. */
    Leaders now(boolean orFallback) {
        if (foundAt != recall.past.played) {
            foundAt = recall.past.played;
            set = level = first = latest = 0;
            int found = recall.orNone(run);
            if (found > 0 && span == LATEST) {
                int age = recall.latest(found, 0);
                first = latest = recall.past.shape(side, age);
                level = age < foundAt - wipedAt ? 1 : 0;
            } else if (found > 0 || run == 0) {
                find(found, recall.count(side, found, (int) Math.min(span, foundAt - wipedAt)));
            }
        }
        return orFallback && level == 0 && fallback != null ? fallback.now(true) : this;
    }

    private void find(int found, float[] counts) {
        float most = 1;
        for (int shape = counts.length - 1; shape >= 0; shape--) {
            if (counts[shape] >= most) {
                set = (counts[shape] > most ? 0 : set) | 1 << shape;
                level = (counts[shape] > most ? 0 : level) + 1;
                first = shape;
                most = counts[shape];
            }
        }
        latest = first;
        for (int age = -1; level > 1 && counts.length > Cycle.SIZE && (age < 0 || counts[latest] < most); ) {
            age = recall.latest(found, age + 1);
            latest = recall.past.shape(side, age);
        }
    }
}
