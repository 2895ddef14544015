package sps.core.host.party;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import sps.core.play.Score;

/** One thing that happened in a party. A party is stored as its events, and is got back by taking them again. */
public record Event(Kind kind, List<Long> numbers) {
    /** What happened, which decides what the numbers mean. */
    public enum Kind {
        /** A person came, or came back. */
        CAME,
        /** A person went home. */
        WENT,
        /** Two people sat down to the match whose id in the journal follows. */
        SEATED,
        /** That match ended with the first one's wins, draws, losses and points, and the other's points. */
        FINISHED,
        /** Those who were level at the top began a play-off. */
        PLAYOFF,
        /** Nothing more will be played. */
        ENDED
    }

    /** Makes an event of a kind and its numbers. */
    public static Event of(Kind kind, long... numbers) {
        return new Event(kind, LongStream.of(numbers).boxed().toList());
    }

    /** Makes the event of a match's end. */
    public static Event finished(Score score) {
        return of(Kind.FINISHED, score.wins(), score.draws(), score.losses(), score.points(), score.opponentPoints());
    }

    /** Reads what {@link #text()} wrote, or throws {@link IllegalArgumentException}. */
    public static Event parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        return new Event(
                Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                words.stream().skip(1).map(Long::valueOf).toList());
    }

    /** Writes the kind and the numbers, with spaces between. */
    public String text() {
        return kind.name().toLowerCase(Locale.ROOT)
                + numbers.stream().map(number -> " " + number).collect(joining());
    }

    long number(int place) {
        if (place >= numbers.size()) {
            throw new IllegalArgumentException("'" + text() + "' lacks a number");
        }
        return numbers.get(place);
    }
}
