package sps.core.host.party;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Orders the matches in which everybody meets everybody, so that as few as possible have somebody from the one before.
 * Among three people both later matches do, among four two of the six, and among more none.
 */
final class OrderOfPlay {

    private final List<Pair> order = new ArrayList<>();
    private final List<Pair> all = new ArrayList<>();

    private OrderOfPlay(int people) {
        for (int first = 0; first < people; first++) {
            for (int second = first + 1; second < people; second++) {
                all.add(new Pair(first, second));
            }
        }
    }

    static List<Pair> among(int people) {
        OrderOfPlay search = new OrderOfPlay(people);
        int running = 0;
        while (!search.completes(running)) {
            running++;
        }
        return List.copyOf(search.order);
    }

    /**
     * Orders what is left once somebody has come or gone. A search could take too long then, so each next match is simply
     * the one whose people have most to play, of those that spare the last two.
     */
    static List<Pair> after(List<Pair> played, List<Pair> open) {
        List<Pair> order = new ArrayList<>(played);
        List<Pair> left = new ArrayList<>(open);
        while (!left.isEmpty()) {
            Pair next = Collections.min(
                    left,
                    Comparator.<Pair, Boolean>comparing(
                                    pair -> !order.isEmpty() && pair.shares(order.get(order.size() - 1)))
                            .thenComparingLong(
                                    pair -> -left.stream().filter(pair::shares).count()));
            left.remove(next);
            order.add(next);
        }
        return order.subList(played.size(), order.size());
    }

    /** Tries first those who have played least. */
    private boolean completes(int runningAllowed) {
        List<Pair> open = all.stream()
                .filter(pair -> !order.contains(pair))
                .sorted(Comparator.comparingLong(pair -> played(pair.first()) + played(pair.second())))
                .toList();
        for (Pair next : open) {
            int left = runningAllowed - (!order.isEmpty() && next.shares(order.get(order.size() - 1)) ? 1 : 0);
            order.add(next);
            if (left >= 0 && completes(left)) {
                return true;
            }
            order.remove(next);
        }
        return open.isEmpty();
    }

    private long played(int person) {
        return order.stream().filter(pair -> pair.has(person)).count();
    }
}
