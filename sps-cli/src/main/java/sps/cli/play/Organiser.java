package sps.cli.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sps.core.competition.Fixture;
import sps.core.game.PlayerNames;
import sps.core.host.Party;
import sps.core.rules.InvalidInputException;
import sps.wording.PartyWording;

/** Takes what an organiser types about a party's people and results, and says what it has done. */
record Organiser(Party party, Consumer<String> tell) {

    /** Lists the matches that are next for both their people, each of whom has a number that stays theirs. */
    List<String> readyNow() {
        List<String> guests = party.guests();
        Set<String> called = new HashSet<>();
        List<String> ready = new ArrayList<>();
        for (Fixture match : party.toCome()) {
            if (Collections.disjoint(called, List.of(match.first(), match.second()))) {
                ready.add("[" + (guests.indexOf(match.first()) + 1) + "] " + match.first() + " against ["
                        + (guests.indexOf(match.second()) + 1) + "] " + match.second() + ".");
            }
            called.addAll(List.of(match.first(), match.second()));
        }
        return ready;
    }

    /** Reads a list of people. A guest's name is one person, even if it holds a comma. */
    List<String> people(List<String> typed) {
        return typed.stream().allMatch(this::isAGuest) ? typed : PlayerNames.listedIn(typed);
    }

    private boolean isAGuest(String typed) {
        return party.guests().stream().anyMatch(guest -> PlayerNames.areOnePerson(guest, typed));
    }

    /** Finds the next match of a name or a number, with that person first; or the match of "Ann against Bo". */
    Fixture matchOf(String typed) {
        String[] two = isAGuest(typed) ? new String[] {typed} : typed.split("(?i)\\s+against\\s+", 2);
        Fixture next = party.nextMatchOf(nameOf(two[0]));
        if (two.length == 1) {
            return next;
        }
        String other = party.nextMatchOf(nameOf(two[1])).first();
        String one = next.first();
        return party.toCome().stream()
                .flatMap(match -> Stream.of(match, match.opposite()))
                .filter(match -> match.first().equals(one) && match.second().equals(other))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(one + " has no match to play against " + other + "."));
    }

    private String nameOf(String typed) {
        int number = typed.matches("[0-9]{1,3}") && !isAGuest(typed) ? Integer.parseInt(typed) : 0;
        return number >= 1 && number <= party.guests().size() ? party.guests().get(number - 1) : typed;
    }

    void won(String typed) {
        // If another program has got there first, the party's own trouble says so.
        if (party.wonByFirst(matchOf(typed))) {
            party.lastResult().ifPresent(last -> tell.accept(PartyWording.result(last) + "."));
        }
    }

    void undo() {
        Optional<Fixture> last = party.lastResult();
        if (party.undo()) {
            tell.accept("Taken back: " + PartyWording.result(last.orElseThrow()) + ".");
        }
    }
}
