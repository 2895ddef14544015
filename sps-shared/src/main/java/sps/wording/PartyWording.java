package sps.wording;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.game.Standing;
import sps.core.host.Bracket;
import sps.core.host.Leaderboard;
import sps.core.host.Party;

/** What is said of a party. */
public final class PartyWording {
    private PartyWording() {}

    /** Names its kind: "party" or "knockout". */
    public static String kind(boolean isKnockout) {
        return isKnockout ? "knockout" : "party";
    }

    /** Names a match: "Ann against Bo". */
    public static String sides(Party.Fixture match) {
        return match.first() + " against " + match.second();
    }

    /** Places the next match: "match 2 of 6". */
    public static String nextMatch(Party party) {
        boolean isFinal = party.bracket()
                .filter(bracket -> bracket.decidedRounds() == bracket.rounds().size() - 1)
                .isPresent();
        return "match " + (party.played() + 1) + " of " + party.matches()
                + (party.isPlayOff() ? ", a play-off" : isFinal ? ", the final" : "");
    }

    /** Says how far it has come: "after 1 of 6 matches". */
    public static String progress(int played, int matches) {
        return "after " + played + " of " + Phrases.count(matches, "match");
    }

    /** Names those who may have a play-off. */
    public static String levelAtTheTop(Party party) {
        return Phrases.listed(party.levelAtTheTop(), "and") + " are level at the top.";
    }

    /** Asks before a party is ended early. */
    public static String reallyEnd(Party party) {
        return "End the " + kind(party.isKnockout()) + " for good, with "
                + Phrases.count(party.matches() - party.played(), "match") + " unplayed?";
    }

    /** Says why a party that is over has no winner. */
    public static String noTrophy(Party party) {
        return party.played() < party.matches()
                ? "Nobody has the trophy, as it was still open."
                : "Nobody has the trophy, as nobody in first place won a match.";
    }

    /** Lists who stands on a step of the podium. */
    public static List<String> inPlace(int place, Leaderboard people) {
        return people.rows().stream()
                .filter(row -> row.rank().orElse(0) == place)
                .map(Standing::name)
                .toList();
    }

    /** Names a round of a knockout by its meetings. */
    public static String title(List<Bracket.Meeting> round) {
        return switch (round.size()) {
            case 1 -> "Final";
            case 2 -> "Semi-finals";
            case 4 -> "Quarter-finals";
            default -> "Last " + 2 * round.size();
        };
    }

    /** Tells a bracket, with a line for each round that anybody has reached. */
    public static List<String> inSentences(Bracket bracket) {
        return bracket.rounds().stream()
                .filter(round ->
                        round.stream().anyMatch(meeting -> !inASentence(meeting).isEmpty()))
                .map(round -> title(round) + ":"
                        + round.stream().map(PartyWording::inASentence).collect(joining()))
                .toList();
    }

    private static String inASentence(Bracket.Meeting meeting) {
        List<String> known = Stream.of(meeting.first(), meeting.second())
                .flatMap(Optional::stream)
                .toList();
        if (meeting.winner().isEmpty()) {
            return known.isEmpty()
                    ? ""
                    : " " + String.join(" plays ", known) + (known.size() == 1 ? " waits for an opponent." : ".");
        }
        String winner = " " + meeting.winner().orElseThrow();
        if (meeting.isBye()) {
            return winner + " has a bye.";
        }
        String loser = meeting.loser().orElseThrow();
        return meeting.score()
                .map(score -> meeting.winner().equals(meeting.first()) ? score : score.opposite())
                .map(score -> winner + " beat " + loser + " " + SaluteWording.points(score) + ".")
                .orElse(winner + " has a walkover, as " + loser + " went home.");
    }
}
