package sps.core.records.disk;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/** The fields between a line's tabs. Each is cut out when it is asked for, since many lines are passed over at a glance. */
final class Fields extends AbstractList<String> {
    private final String text;
    private int[] ends = new int[18];
    private int count;

    Fields(String text) {
        this.text = text;
        for (int tab = 0, from = 0; tab >= 0; from = tab + 1) {
            tab = text.indexOf('\t', from);
            ends = count < ends.length ? ends : Arrays.copyOf(ends, 2 * count);
            ends[count++] = tab < 0 ? text.length() : tab;
        }
    }

    @Override
    public String get(int index) {
        return text.substring(index == 0 ? 0 : ends[index - 1] + 1, ends[Objects.checkIndex(index, count)]);
    }

    @Override
    public int size() {
        return count;
    }
}
