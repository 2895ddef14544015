package sps.core.competition;

import static java.util.Objects.requireNonNull;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.game.Standing;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.InvalidInputException;

/**
 * A league or a knockout: who meets whom, and who wins. The matches are played elsewhere, and their results come in any
 * order.
 *
 * <pre>{@code
 * Competition cup = Competition.knockout(List.of("Ann", "Bo", "Cy", "Di"));
 * while (!cup.isOver()) {
 *     for (Fixture match : cup.ready()) {
 *         cup = cup.withResult(match, play(match.first(), match.second()));
 *     }
 * }
 * cup.winners();
 * }</pre>
 *
 * <p>It takes 2 to 256 people. A name is any text of up to 200 characters, and is compared exactly. Immutable, and equal
 * by value: a change gives a new competition, and one that is refused throws.
 */
public final class Competition {
    private static final int MOST_PEOPLE = 256;
    private static final int LONGEST_NAME = 200;

    final Format format;
    final boolean isEnded;

    Competition(Format format, boolean isEnded) {
        this.format = format;
        this.isEnded = isEnded;
    }

    /**
     * {@return a league, in which everybody meets everybody once} People rank by matches won, a draw counting half, and
     * then by margin.
     *
     * @param names different names
     * @throws InvalidInputException if they are too few or too many, or one is too long or comes twice
     */
    public static Competition league(List<String> names) {
        List<String> people = checked(names, 2);
        return new Competition(new League(people, Set.of(), OrderOfPlay.among(people, 0)), false);
    }

    /**
     * {@return a knockout, in which whoever loses is out} Its matches need {@linkplain ScoringPolicy#withTieBreak() a
     * winner}.
     *
     * @param names different names, of which the first get any byes
     * @throws InvalidInputException as {@link #league} does
     */
    public static Competition knockout(List<String> names) {
        return new Competition(new Knockout(checked(names, 2), Set.of(), List.of()), false);
    }

    /**
     * {@return names in an order drawn by {@code SecureRandom}, in which every order is as likely as any other}
     *
     * @param names the people of a competition that is about to begin
     */
    public static List<String> byLot(List<String> names) {
        List<String> drawn = new ArrayList<>(names);
        Collections.shuffle(drawn, new SecureRandom());
        return List.copyOf(drawn);
    }

    /**
     * {@return a saved competition, as it was}
     *
     * @param saved what {@link #save()} gave, in this release or an earlier one
     * @throws InvalidInputException if the text is damaged, is not a competition's or has a newer format
     */
    public static Competition resume(String saved) {
        return SavedCompetition.read(saved);
    }

    static List<String> checked(List<String> names, int fewest) {
        if (names.size() < fewest || names.size() > MOST_PEOPLE) {
            throw new InvalidInputException(
                    "A competition takes 2 to " + MOST_PEOPLE + " people, not " + names.size() + ".");
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
                throw new InvalidInputException("A name in a competition has at most " + LONGEST_NAME + " characters.");
            }
            if (!seen.add(name)) {
                throw new InvalidInputException(
                        "Everybody needs a name of their own, and two are called " + name + ".");
            }
        }
        return List.copyOf(names);
    }

    /** {@return one line of ASCII for {@link #resume}, with a format version and a checksum} */
    public String save() {
        return SavedCompetition.write(this);
    }

    /** {@return the people who have not gone home, in the order of the draw} */
    public List<String> present() {
        return format.present();
    }

    /** {@return every match that could be played now, in a good order} In a league that is all those without a result. */
    public List<Fixture> ready() {
        return isEnded ? List.of() : format.ready();
    }

    /** {@return the matches that have a result, in the order of the draw} Byes and walkovers are not matches. */
    public List<Fixture> results() {
        return format.results();
    }

    /** {@return how many matches are still to play if nobody comes or goes, or were when it was {@link #ended()}} */
    public int matchesLeft() {
        return format.matchesLeft();
    }

    /**
     * {@return this competition with a match that has been played out} The side with more points has won.
     *
     * @param match one that is {@link #ready()}
     * @param score from its first side
     * @throws IllegalStateException if the match is not ready, as when it has a result already
     * @throws IllegalArgumentException for a draw in a knockout or a play-off
     */
    public Competition withResult(Fixture match, Score score) {
        return with(match.scored(score));
    }

    /**
     * {@return this competition with a win that has no score, as for a match played elsewhere or resigned}
     *
     * @param match one that is {@link #ready()}
     * @param winner one of its people
     * @throws IllegalStateException if the match is not ready, as when it has a result already
     * @throws InvalidInputException if the winner is neither of its people
     */
    public Competition withWinner(Fixture match, String winner) {
        return with(match.wonBy(requireNonNull(winner, "winner")));
    }

    private Competition with(Fixture result) {
        Fixture drawn = find(result, ready()).orElseThrow(() -> {
            String why = find(result, results()).isPresent() ? " has a result already" : " is not ready to be played";
            return new IllegalStateException(result + why);
        });
        if (result.winner().isEmpty() && (format instanceof Knockout || result.playOff() > 0)) {
            throw new IllegalArgumentException(result + " needs a winner; play it under withTieBreak()");
        }
        return new Competition(format.withResult(result.seenBy(drawn.first())), false);
    }

    private static Optional<Fixture> find(Fixture match, List<Fixture> among) {
        return among.stream().filter(requireNonNull(match, "match")::isSameAs).findFirst();
    }

    /**
     * {@return this competition with a result taken back} It goes on, even if it had been {@link #ended()}.
     *
     * @param match one that has a result
     * @throws IllegalStateException if it has none, or a later round or a play-off has a result that depends on it
     */
    public Competition withoutResult(Fixture match) {
        Fixture result = find(match, results()).orElseThrow(() -> new IllegalStateException(match + " has no result"));
        Format before = format.withoutResult(result)
                .orElseThrow(() -> new IllegalStateException("a later match depends on " + match));
        return new Competition(before, false);
    }

    /**
     * {@return this competition once somebody has gone home} If they have not played, they were never there. In a league
     * they have no place, and their matches {@linkplain #counts count} only if they have met everybody who is still
     * there. In a knockout their place is the round that they reached, and their opponent goes through.
     *
     * @param name somebody who is there
     * @throws InvalidInputException if they are not
     * @throws IllegalStateException if it has been {@link #ended()}
     */
    public Competition without(String name) {
        if (!present().contains(requireNonNull(name, "name"))) {
            throw InvalidInputException.unknown("guest", name, present());
        }
        return new Competition(running().without(name), false);
    }

    /**
     * {@return this competition once somebody has come, or come back} A league takes newcomers until a play-off begins. A
     * knockout takes none, but a leaver can come back until their opponent has played on.
     *
     * @param name somebody who is not there
     * @throws InvalidInputException with the reason why they cannot come
     * @throws IllegalStateException if it has been {@link #ended()}
     */
    public Competition with(String name) {
        if (!format.gone().contains(requireNonNull(name, "name"))) {
            checked(Stream.concat(format.people().stream(), Stream.of(name)).toList(), 1);
        }
        return new Competition(running().with(name), false);
    }

    private Format running() {
        if (isEnded) {
            throw new IllegalStateException("the competition has been ended");
        }
        return format;
    }

    /** {@return those who may have a play-off; nobody unless all of a league has been played and several lead} */
    public List<String> levelAtTheTop() {
        List<String> leaders = isEnded || matchesLeft() > 0 ? List.of() : format.contenders();
        return leaders.size() > 1 ? leaders : List.of();
    }

    /**
     * {@return this league with a play-off, in which those level at the top meet once more} Its matches only order them.
     *
     * @throws IllegalStateException if nobody is {@link #levelAtTheTop()}
     */
    public Competition withPlayOff() {
        if (levelAtTheTop().isEmpty()) {
            throw new IllegalStateException("nobody is level at the top");
        }
        return new Competition(((League) format).withPlayOff(), false);
    }

    /**
     * {@return this competition, over} Those who are level at the top share the win. If matches were still to come, it goes
     * only to somebody who could not have been caught.
     */
    public Competition ended() {
        return isOver() ? this : new Competition(format, true);
    }

    /** {@return whether nothing is left to play or to decide} A level league waits for {@link #withPlayOff()} or {@link #ended()}. */
    public boolean isOver() {
        return isEnded || (matchesLeft() == 0 && levelAtTheTop().isEmpty());
    }

    /** {@return who has won; nobody until it is over} A league's winner has won a match. */
    public List<String> winners() {
        return isOver() ? format.winners() : List.of();
    }

    /**
     * {@return somebody's place, from 1, which level people share} In a knockout it is the round reached: 2 for the final,
     * 3 for the semi-finals, 5 for the quarter-finals. It is empty for somebody who is still in a knockout, has left a league
     * or has no result that counts in it, or was never there.
     *
     * @param name anybody's
     */
    public OptionalInt placeOf(String name) {
        requireNonNull(name, "name");
        return table().stream()
                .filter(row -> row.name().equals(name))
                .map(Standing::rank)
                .findFirst()
                .orElse(OptionalInt.empty());
    }

    /** {@return a row for each person, best first, with the matches that count for them} A play-off's are left out. */
    public List<Standing> table() {
        return format.table(isOver());
    }

    /**
     * {@return whether a result has a say in the places, as it has unless a league's leaver did not meet everybody}
     *
     * @param result one of {@link #results()}
     */
    public boolean counts(Fixture result) {
        return format.counts(requireNonNull(result, "result"));
    }

    /** {@return the bracket of a knockout; empty for a league} */
    public Optional<Bracket> bracket() {
        return format instanceof Knockout knockout ? Optional.of(knockout.tree()) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Competition same && format.equals(same.format) && isEnded == same.isEnded;
    }

    @Override
    public int hashCode() {
        return Objects.hash(format, isEnded);
    }

    /** Returns the table, for messages. */
    @Override
    public String toString() {
        return "Competition" + table();
    }
}
