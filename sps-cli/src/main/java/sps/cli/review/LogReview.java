package sps.cli.review;

import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.records.NamedRules;
import sps.core.review.PairTally;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Shape;
import sps.wording.Phrases;

/** All that is kept of a log while it is read, in bounded memory: counts for each pair, and its first rounds. */
final class LogReview {
    private static final int MOST_PAIRS = 100;

    /** A review counts each shape after each, so a table of over 38 shapes leaves room for fewer pairs. */
    private static final int MOST_PAIRS_OF_SHAPES = 150_000;

    private static final int MATCHES_ON_A_PAGE = 1000;
    private static final int ROUNDS_ON_A_PAGE = 250_000;

    private final NamedRules table;
    private final int mostPairs;
    private final OptionalLong onlyMatch;
    private final @Nullable String onlyPlayer;
    private final Map<List<HashCode>, PairReview> pairs = new LinkedHashMap<>();
    private final List<String> assumptions = new ArrayList<>();
    private @Nullable PairTally current;
    private @Nullable Excerpt excerpt;
    private @Nullable LoggedMatch unwanted;
    private boolean seatsSwapped;
    private long firstNumber;
    private long lastNumber;
    private long matches;
    private long rounds;
    private long passedOver;

    LogReview(NamedRules table, boolean guessed, OptionalLong onlyMatch, @Nullable String onlyPlayer) {
        this.table = table;
        int shapes = table.rules().shapes().size();
        this.mostPairs = Math.min(MOST_PAIRS, MOST_PAIRS_OF_SHAPES / (shapes * shapes));
        this.onlyMatch = onlyMatch;
        this.onlyPlayer = onlyPlayer;
        if (guessed) {
            assumptions.add(
                    "The log names no table, so " + table + " is assumed. If another was played, give --rules.");
        }
    }

    void startMatch(LoggedMatch logged) {
        lastNumber = logged.number();
        firstNumber = firstNumber == 0 ? lastNumber : firstNumber;
        current = null;
        if (onlyMatch.orElse(lastNumber) != lastNumber) {
            return;
        }
        List<HashCode> seated = List.of(person(logged.player()), person(logged.opponent()));
        int seat = onlyPlayer == null ? 0 : seated.indexOf(person(onlyPlayer));
        if (seat < 0) {
            unwanted = unwanted == null ? logged : unwanted;
            return;
        }
        // Two who meet again in each other's seats are still one pair.
        List<HashCode> swapped = Lists.reverse(seated);
        seatsSwapped = seat == 1 || (!pairs.containsKey(seated) && pairs.containsKey(swapped));
        List<HashCode> people = seatsSwapped ? swapped : seated;
        if (pairs.size() == mostPairs && !pairs.containsKey(people)) {
            passedOver++;
            return;
        }
        LoggedMatch match = seatsSwapped ? logged.opposite() : logged;
        boolean bothSides = onlyPlayer == null || swapped.equals(seated);
        PairReview pair = pairs.computeIfAbsent(people, unmet -> PairReview.of(table.rules(), match, bothSides));
        current = pair.tally();
        current.startMatch(match.number(), match.firstRound());
        excerpt = matches++ < MATCHES_ON_A_PAGE && rounds < ROUNDS_ON_A_PAGE ? pair.keep(match) : null;
        if (match.firstRound() > 1 && assumptions.size() < MOST_PAIRS) {
            assumptions.add("The log has match " + match.number() + " only from round " + match.firstRound()
                    + ", and its lead counts from there.");
        }
    }

    /** Says who somebody is, however their name is spelt, in a few bytes, however long it is. */
    private static HashCode person(String name) {
        return Hashing.murmur3_128().hashUnencodedChars(PlayerNames.key(name));
    }

    void add(Shape player, Shape opponent) {
        if (current != null) {
            rounds++;
            Shape own = seatsSwapped ? opponent : player;
            Shape other = seatsSwapped ? player : opponent;
            current.add(own, other);
            if (excerpt != null) {
                excerpt.add(own, other, current.latestLead(), rounds <= ROUNDS_ON_A_PAGE);
            }
        }
    }

    LogReview requireRounds() {
        if (matches == 0 && onlyPlayer != null && unwanted != null) {
            throw new InvalidInputException("Nobody " + (onlyMatch.isPresent() ? "in that match" : "in it")
                    + " is called " + Sheet.quoted(onlyPlayer) + ". Match " + unwanted.number() + " is "
                    + Sheet.quoted(unwanted.player()) + " against " + Sheet.quoted(unwanted.opponent()) + ".");
        }
        if (matches == 0) {
            throw new InvalidInputException("It has no round of match " + onlyMatch.orElseThrow()
                    + ". Its first match is " + firstNumber + ", and its last " + lastNumber + ".");
        }
        return this;
    }

    NamedRules table() {
        return table;
    }

    List<PairReview> pairs() {
        return List.copyOf(pairs.values());
    }

    long matches() {
        return matches;
    }

    long rounds() {
        return rounds;
    }

    String extent() {
        return (onlyMatch.isPresent() ? "match " + onlyMatch.getAsLong() : Phrases.count(matches, "match")) + ", "
                + Phrases.count(rounds, "round") + ", rules " + table;
    }

    /** Says what the review assumes, and what it leaves out. */
    List<String> caveats() {
        List<String> caveats = new ArrayList<>(assumptions);
        if (passedOver > 0) {
            caveats.add("Only the first " + mostPairs + " pairs are reviewed, which leaves out " + passedOver
                    + " of the matches. --match N reviews any one.");
        }
        return caveats;
    }
}
