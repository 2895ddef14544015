package sps.core.records.disk;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/** The fields between a line's tabs. Each is cut out when it is asked for, since many lines are passed over at a glance. */
final class Fields extends AbstractList<String> {
    private final String text;
    private final String[] above;
    private int[] ends = new int[18];
    private int count;

    /** Most fields are as in the line above, and are not made again. It takes those of late, by their column. */
    Fields(String text, String[] above) {
        this.text = text;
        this.above = above;
        for (int tab = 0, from = 0; tab >= 0; from = tab + 1) {
            tab = text.indexOf('\t', from);
            ends = count < ends.length ? ends : Arrays.copyOf(ends, 2 * count);
            ends[count++] = tab < 0 ? text.length() : tab;
        }
    }

    @Override
    public String get(int index) {
        int to = ends[Objects.checkIndex(index, count)];
        int from = index == 0 ? 0 : ends[index - 1] + 1;
        int column = index % above.length;
        if (above[column].length() != to - from || !text.startsWith(above[column], from)) {
            above[column] = text.substring(from, to);
        }
        return above[column];
    }

    @Override
    public int size() {
        return count;
    }
}
