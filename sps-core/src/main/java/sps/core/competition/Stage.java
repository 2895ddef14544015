package sps.core.competition;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sps.core.game.Standing;
import sps.core.game.table.Rows;

/**
 * How some people stand who each meet every other: a league itself, or one of its play-offs. All who are there are judged
 * against the same opponents, so a leaver's matches count only if the leaver has met them all.
 */
final class Stage {
    private final List<String> present;
    private final List<Fixture> matches;
    private final Set<String> gone;
    private final Map<String, Standing> rows = new HashMap<>();

    /** For each person, how many of those who are there they have met. */
    private final Map<String, Integer> met = new HashMap<>();

    /** Those who have lost to or drawn with anybody who is there. */
    private final Set<String> held = new HashSet<>();

    Stage(List<String> members, Set<String> gone, List<Fixture> matches) {
        this.present = members.stream().filter(name -> !gone.contains(name)).toList();
        this.matches = matches;
        this.gone = gone;
        members.forEach(name -> rows.put(name, Rows.empty(name)));
        List<Fixture> sides = matches.stream()
                .filter(match -> !match.isOpen())
                .flatMap(match -> Stream.of(match, match.opposite()))
                .toList();
        for (Fixture side : sides) {
            if (!gone.contains(side.second())) {
                met.merge(side.first(), 1, Integer::sum);
                if (!side.winner().equals(Optional.of(side.first()))) {
                    held.add(side.first());
                }
            }
        }
        for (Fixture side : sides) {
            // A leaver has no place, so their own row shows all that they played.
            if (gone.contains(side.first()) || isAYardstick(side.second())) {
                rows.put(side.first(), side.addedTo(row(side.first())));
            }
        }
    }

    private boolean isAYardstick(String name) {
        return !gone.contains(name) || toPlay(name) == 0;
    }

    private int toPlay(String name) {
        return present.size() - (gone.contains(name) ? 0 : 1) - met.getOrDefault(name, 0);
    }

    private boolean hasBeatenAll(String name) {
        return toPlay(name) == 0 && !held.contains(name);
    }

    boolean has(String name) {
        return rows.containsKey(name);
    }

    Standing row(String name) {
        return rows.getOrDefault(name, Rows.empty(name));
    }

    boolean counts(Fixture result) {
        return matches.stream().anyMatch(result::isSameAs)
                && isAYardstick(result.first())
                && isAYardstick(result.second());
    }

    boolean isComplete() {
        long amongThosePresent = matches.stream()
                .filter(match -> !gone.contains(match.first()) && !gone.contains(match.second()))
                .count();
        Set<Set<String>> pairs = new HashSet<>();
        return amongThosePresent == present.size() * (present.size() - 1L) / 2
                && matches.stream().allMatch(match -> pairs.add(Set.of(match.first(), match.second())));
    }

    /** Says whether its remaining matches, if it has any, cannot change who comes first. */
    boolean isDecided() {
        return present.stream().allMatch(name -> toPlay(name) == 0)
                || contenders().size() == 1;
    }

    /** Whoever has beaten all who are there comes first, however they did against leavers. */
    int compare(String one, String other) {
        if (has(one) != has(other)) {
            return has(one) ? -1 : 1;
        }
        int bySweep = Boolean.compare(hasBeatenAll(other), hasBeatenAll(one));
        return bySweep != 0 ? bySweep : Rows.byMerit(row(one), row(other));
    }

    List<String> contenders() {
        return present.stream()
                .filter(name -> present.stream().noneMatch(other -> isOutOfReach(other, name)))
                .toList();
    }

    /** A match can be won by any margin, so that decides only between two who have no more to play. */
    private boolean isOutOfReach(String leader, String chaser) {
        if (hasBeatenAll(leader) || toPlay(leader) + toPlay(chaser) == 0) {
            return compare(leader, chaser) < 0;
        }
        return held.contains(chaser) && Rows.merit(row(leader)) > Rows.merit(row(chaser)) + 2L * toPlay(chaser);
    }
}
