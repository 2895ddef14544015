package sps.core.host;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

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

    /** Tries first those who have played least. */
    private boolean completes(int runningAllowed) {
        List<Pair> open = all.stream()
                .filter(pair -> !order.contains(pair))
                .sorted(Comparator.comparingLong(pair -> played(pair.first) + played(pair.second)))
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
