package sps.cli.review;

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
final class LogReview implements LogReader.Listener {
    private static final int MOST_PAIRS = 100;

    /** A review counts each shape after each, so a table of over 38 shapes leaves room for fewer pairs. */
    private static final int MOST_PAIRS_OF_SHAPES = 150_000;

    private static final int MOST_CHARACTERS_IN_NAMES = 1_000_000;

    private final NamedRules table;
    private final boolean guessed;
    private final int mostPairs;
    private final OptionalLong onlyMatch;
    private final @Nullable String onlyPlayer;
    private final Map<List<String>, PairReview> pairs = new LinkedHashMap<>();
    private final Excerpt excerpt = new Excerpt();
    private @Nullable PairTally current;
    private @Nullable LoggedMatch first;
    private @Nullable LoggedMatch unwanted;
    private boolean seatsSwapped;
    private long lastNumber;
    private long matches;
    private long rounds;
    private long passedOver;
    private int charactersInNames;

    LogReview(NamedRules table, boolean guessed, OptionalLong onlyMatch, @Nullable String onlyPlayer) {
        this.table = table;
        this.guessed = guessed;
        int shapes = table.rules().shapes().size();
        this.mostPairs = Math.min(MOST_PAIRS, MOST_PAIRS_OF_SHAPES / (shapes * shapes));
        this.onlyMatch = onlyMatch;
        this.onlyPlayer = onlyPlayer;
    }

    @Override
    public void startMatch(LoggedMatch logged) {
        first = first == null ? logged : first;
        lastNumber = logged.number();
        current = null;
        if (onlyMatch.orElse(lastNumber) != lastNumber) {
            return;
        }
        List<String> seated = logged.people();
        int seat = onlyPlayer == null ? 0 : seated.indexOf(PlayerNames.key(onlyPlayer));
        if (seat < 0) {
            unwanted = unwanted == null ? logged : unwanted;
            return;
        }
        // Two who meet again in each other's seats are still one pair.
        List<String> swapped = List.of(seated.get(1), seated.get(0));
        seatsSwapped = seat == 1 || (!pairs.containsKey(seated) && pairs.containsKey(swapped));
        LoggedMatch match = seatsSwapped ? logged.opposite() : logged;
        List<String> names = seatsSwapped ? swapped : seated;
        boolean bothSides = onlyPlayer == null || swapped.equals(seated);
        if (pairs.size() == mostPairs && !pairs.containsKey(names)) {
            passedOver++;
            return;
        }
        if (!pairs.containsKey(names)) {
            charactersInNames += match.player().length() + match.opponent().length();
        }
        if (charactersInNames > MOST_CHARACTERS_IN_NAMES) {
            throw new InvalidInputException(
                    "By match " + match.number()
                            + ", the names of its pairs pass the limit of 1,000,000 characters. --match N reviews any one match.");
        }
        matches++;
        PairReview pair = pairs.computeIfAbsent(names, unmet -> PairReview.of(table.rules(), match, bothSides));
        current = pair.tally();
        current.startMatch(match.number(), match.firstRound());
        excerpt.startMatch(match, pair);
    }

    @Override
    public void add(Shape player, Shape opponent) {
        if (current != null) {
            rounds++;
            Shape own = seatsSwapped ? opponent : player;
            Shape other = seatsSwapped ? player : opponent;
            current.add(own, other);
            excerpt.add(own, other);
        }
    }

    LogReview requireRounds() {
        if (first == null) {
            throw new InvalidInputException("It holds no rounds.");
        }
        if (matches == 0 && onlyPlayer != null && unwanted != null) {
            throw new InvalidInputException("Nobody " + (onlyMatch.isPresent() ? "in that match" : "in it")
                    + " is called " + Sheet.quoted(onlyPlayer) + ". Match " + unwanted.number() + " is "
                    + Sheet.quoted(unwanted.player()) + " against " + Sheet.quoted(unwanted.opponent()) + ".");
        }
        if (matches == 0) {
            throw new InvalidInputException("It has no round of match " + onlyMatch.orElseThrow()
                    + ". Its first match is " + first.number() + ", and its last " + lastNumber + ".");
        }
        return this;
    }

    NamedRules table() {
        return table;
    }

    List<PairReview> pairs() {
        return List.copyOf(pairs.values());
    }

    Excerpt excerpt() {
        return excerpt;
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
        List<String> caveats = new ArrayList<>();
        if (guessed) {
            caveats.add("The log names no table, so " + table + " is assumed. If another was played, give --rules.");
        }
        if (first != null
                && first.firstRound() > 1
                && !first.equals(unwanted)
                && onlyMatch.orElse(first.number()) == first.number()) {
            caveats.add("The log starts at round " + first.firstRound() + " of match " + first.number()
                    + ", and the lead counts from there.");
        }
        if (passedOver > 0) {
            caveats.add("Only the first " + mostPairs + " pairs are reviewed, which leaves out " + passedOver
                    + " of the matches. --match N reviews any one.");
        }
        return caveats;
    }
}
