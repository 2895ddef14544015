package sps.core.competition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Orders the matches in which everybody meets everybody, so that as few as possible have somebody from the one before.
 * Among three people both later matches do, among four two of the six, and among more none.
 */
final class OrderOfPlay {
    /** For 2 to 8 people, by their places in the draw. Nobody waits long in these, or falls far behind in matches. */
    private static final List<String> SCHEDULES = List.of(
            "01",
            "01 02 12",
            "01 23 02 13 03 12",
            "01 23 04 12 34 02 13 24 03 14",
            "01 23 45 02 13 04 15 24 35 12 03 14 05 34 25",
            "01 23 45 06 12 34 56 02 13 46 05 14 25 36 04 15 26 03 16 24 35",
            "01 23 45 67 02 13 46 57 03 12 47 56 04 15 26 37 05 14 27 36 07 16 24 35 06 17 25 34");

    /** With more, ordering them anew would take too long, and there is no need. */
    private static final int MOST_TO_REORDER = 28;

    private OrderOfPlay() {}

    static List<Fixture> among(List<String> people, int playOff) {
        if (people.size() - 2 >= SCHEDULES.size()) {
            return roundACircle(people, playOff);
        }
        return Stream.of(SCHEDULES.get(people.size() - 2).split(" ", -1))
                .map(two -> new Fixture(people.get(two.charAt(0) - '0'), people.get(two.charAt(1) - '0'), playOff))
                .toList();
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
     * Puts what is left after what has been played, once somebody has come or gone. Each next match is the one
     * whose people have most to play, of those that spare the last two.
     */
    static List<Fixture> after(List<Fixture> played, List<Fixture> open) {
        List<Fixture> order = new ArrayList<>(played);
        List<Fixture> left = new ArrayList<>(open);
        Comparator<Fixture> restedFirst =
                Comparator.comparing(match -> !order.isEmpty() && match.shares(order.get(order.size() - 1)));
        Comparator<Fixture> busiestFirst = Comparator.comparingLong(
                match -> -left.stream().filter(match::shares).count());
        while (!left.isEmpty() && left.size() <= MOST_TO_REORDER) {
            Fixture next = Collections.min(left, restedFirst.thenComparing(busiestFirst));
            left.remove(next);
            order.add(next);
        }
        order.addAll(left);
        return order;
    }
}
