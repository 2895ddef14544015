package sps.core.competition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Orders the matches in which everybody meets everybody, so that as few as possible have somebody from the one before.
 * Among three people both later matches do, among four two of the six, and among more none.
 */
final class OrderOfPlay {
    /** Those of eight people. With more a search would take too long, and there is no need of one. */
    private static final int MOST_MATCHES_TO_SEARCH = 28;

    private final List<Fixture> order = new ArrayList<>();
    private final List<Fixture> all = new ArrayList<>();
    private final Map<String, Integer> played = new HashMap<>();

    private OrderOfPlay(List<String> people, int playOff) {
        for (int first = 0; first < people.size(); first++) {
            for (int second = first + 1; second < people.size(); second++) {
                all.add(new Fixture(people.get(first), people.get(second), playOff));
            }
        }
    }

    static List<Fixture> among(List<String> people, int playOff) {
        OrderOfPlay search = new OrderOfPlay(people, playOff);
        if (search.all.size() > MOST_MATCHES_TO_SEARCH) {
            return roundACircle(people, playOff);
        }
        int running = 0;
        while (!search.completes(running)) {
            running++;
        }
        return List.copyOf(search.order);
    }

    /** Makes rounds in which nobody plays twice: one seat stays, and the others turn by one for each round. */
    private static List<Fixture> roundACircle(List<String> people, int playOff) {
        int turning = people.size() - 1 + people.size() % 2;
        List<Fixture> order = new ArrayList<>();
        for (int round = 0; round < turning; round++) {
            for (int step = turning < people.size() ? 0 : 1; step <= turning / 2; step++) {
                int across = step == 0 ? turning : (round - step + turning) % turning;
                order.add(new Fixture(people.get((round + step) % turning), people.get(across), playOff));
            }
        }
        return order;
    }

    /**
     * Puts what is left after what has been played, once somebody has come or gone. A search could take too long then, so
     * each next match is simply the one whose people have most to play, of those that spare the last two.
     */
    static List<Fixture> after(List<Fixture> played, List<Fixture> open) {
        List<Fixture> order = new ArrayList<>(played);
        List<Fixture> left = new ArrayList<>(open);
        while (!left.isEmpty() && left.size() <= MOST_MATCHES_TO_SEARCH) {
            Fixture next = Collections.min(
                    left,
                    Comparator.<Fixture, Boolean>comparing(
                                    match -> !order.isEmpty() && match.shares(order.get(order.size() - 1)))
                            .thenComparingLong(match ->
                                    -left.stream().filter(match::shares).count()));
            left.remove(next);
            order.add(next);
        }
        order.addAll(left);
        return order;
    }

    /** Tries first those who have played least. */
    private boolean completes(int runningAllowed) {
        List<Fixture> open = new ArrayList<>(all);
        open.removeAll(order);
        open.sort(Comparator.comparingInt(
                match -> played.getOrDefault(match.first(), 0) + played.getOrDefault(match.second(), 0)));
        for (Fixture next : open) {
            int left = runningAllowed - (!order.isEmpty() && next.shares(order.get(order.size() - 1)) ? 1 : 0);
            order.add(next);
            count(next, 1);
            if (left >= 0 && completes(left)) {
                return true;
            }
            order.remove(order.size() - 1);
            count(next, -1);
        }
        return open.isEmpty();
    }

    private void count(Fixture match, int change) {
        played.merge(match.first(), change, Integer::sum);
        played.merge(match.second(), change, Integer::sum);
    }
}
