package sps.wording;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.competition.Bracket;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.game.Standing;
import sps.core.host.Leaderboard;
import sps.core.host.Party;

/** What is said of a party. */
public final class PartyWording {
    private PartyWording() {}

    /** Names its kind: "party" or "knockout". */
    public static String kind(boolean isKnockout) {
        return isKnockout ? "knockout" : "party";
    }

    /** Names it with its size: "a knockout of 28". */
    public static String title(Party party) {
        return "a " + kind(party.isKnockout()) + " of "
                + party.competition().table().size();
    }

    /** Gives the day on which it was opened. */
    public static LocalDate day(Party party) {
        return LocalDate.ofInstant(party.openedAt(), ZoneId.systemDefault());
    }

    /** Says how it ended, or how far it has come. */
    public static String outcome(Party party) {
        Competition now = party.competition();
        return !now.isOver()
                ? "Left " + progress(now)
                : now.winners().isEmpty() ? "No winner" : "Won by " + Phrases.listed(now.winners(), "and");
    }

    /** Names a match: "Ann against Bo". */
    public static String sides(Fixture match) {
        return match.first() + " against " + match.second();
    }

    /** Places a match that is ready: "match 2 of 6". */
    public static String place(Fixture match, Competition party) {
        int played = party.results().size();
        return "match " + (played + 1) + " of " + (played + party.matchesLeft())
                + (match.playOff() > 0 ? ", a play-off" : isAtTheFinal(party) ? ", the final" : "");
    }

    /** Says whether the one match that is ready decides a knockout. */
    public static boolean isAtTheFinal(Competition party) {
        return party.bracket().isPresent() && party.matchesLeft() == 1 && !party.isOver();
    }

    /** Says how far it has come: "after 1 of 6 matches". */
    public static String progress(Competition party) {
        int played = party.results().size();
        return "after " + played + " of " + Phrases.count(played + party.matchesLeft(), "match");
    }

    /** Tells a result: "Ann beat Bo 10-4". */
    public static String result(Fixture match) {
        Fixture won = match.winner().equals(Optional.of(match.second())) ? match.opposite() : match;
        String points =
                won.score().map(score -> " " + SaluteWording.points(score)).orElse("");
        return won.first() + (won.winner().isPresent() ? " beat " : " drew with ") + won.second() + points;
    }

    /** Tells the results that a league's table does not hold: those of play-offs, and of leavers who did not meet everybody. */
    public static List<String> besideTheTable(Competition party) {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        for (Fixture match : party.results()) {
            if (match.playOff() > 0 || !party.counts(match)) {
                String reason = match.playOff() == 0
                        ? "Not counted, as somebody went home before meeting everybody"
                        : match.playOff() == 1 ? "Play-off" : "Play-off " + match.playOff();
                byReason.computeIfAbsent(reason, first -> new ArrayList<>()).add(result(match));
            }
        }
        return byReason.entrySet().stream()
                .map(line -> line.getKey() + ": " + String.join(". ", line.getValue()) + ".")
                .toList();
    }

    /** Names those who may have a play-off. */
    public static String levelAtTheTop(Party party) {
        return Phrases.listed(party.levelAtTheTop(), "and") + " are level at the top.";
    }

    /** Asks before a party is ended early. */
    public static String reallyEnd(Party party) {
        return "End the " + kind(party.isKnockout()) + " for good, with "
                + Phrases.count(party.competition().matchesLeft(), "match") + " unplayed?";
    }

    /** Says why a party that is over has no winner. */
    public static String noTrophy(Party party) {
        return party.competition().matchesLeft() > 0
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

    /** Tells the first three places, with a sentence for each that somebody has. */
    public static List<String> podium(Leaderboard people) {
        return IntStream.rangeClosed(1, 3)
                .filter(place -> !inPlace(place, people).isEmpty())
                .mapToObj(place -> "Place " + place + ": " + Phrases.listed(inPlace(place, people), "and") + ".")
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
        if (known.isEmpty()) {
            return "";
        }
        if (meeting.winner().isEmpty()) {
            return meeting.isDecided()
                    ? " " + Phrases.listed(known, "and") + " went home."
                    : " " + String.join(" plays ", known) + (known.size() == 1 ? " has no opponent yet." : ".");
        }
        Optional<String> walkover = meeting.loser().map(loser -> " has a walkover, as " + loser + " went home");
        String unplayed = meeting.winner().get() + walkover.orElse(" has a bye");
        return " " + meeting.match().map(PartyWording::result).orElse(unplayed) + ".";
    }
}
