package sps.core.host.evening;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Orders the matches in which everybody meets everybody, so that as few as possible have somebody from the one before.
 * Among three people both later matches do, among four two of the six, and among more none.
 */
final class OrderOfPlay {
    /** Two people, by their places in the list of guests. */
    record Pair(int first, int second) {
        boolean shares(Pair other) {
            return has(other.first) || has(other.second);
        }

        boolean has(int person) {
            return first == person || second == person;
        }
    }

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

    /** Tries first those who have played least, and then those who have waited longest. */
    private boolean completes(int runningAllowed) {
        List<Pair> open = all.stream()
                .filter(pair -> !order.contains(pair))
                .sorted(Comparator.<Pair>comparingLong(pair -> played(pair.first) + played(pair.second))
                        .thenComparingInt(pair -> lastPlayed(pair.first) + lastPlayed(pair.second)))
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

    private int lastPlayed(int person) {
        return IntStream.range(0, order.size())
                .filter(match -> order.get(match).has(person))
                .max()
                .orElse(-1);
    }
}
