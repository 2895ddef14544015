package sps.core.records.facts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.game.table.ScoreText;
import sps.core.internal.ControlCharacters;
import sps.core.play.Duel;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/**
 * A match, as far as it was played. One that is resumed gets a further line with the same id.
 *
 * @param begun when it was first seated, in milliseconds since 1970
 * @param kept when this line was written, likewise
 * @param second null against the computer
 * @param position how far a repeatable computer had come before this match, or empty: a number of steps, or from
 *     1.1.0 the evening's earlier matches, each closed by a semicolon. For the rival, its right and all its expectations, as in 3/5
 * @param moves the rounds; empty for one that is in the hall of fame alone, or is too long to keep
 * @param result the first person's; null if the match was left
 * @param fame the score with which it stands in the hall of fame, if it does
 */
public record KeptMatch(
        long id,
        long begun,
        long kept,
        Person first,
        @Nullable Person second,
        Terms terms,
        String position,
        String moves,
        @Nullable Outcome result,
        @Nullable Score fame)
        implements Fact {
    /** The rounds of a longer match are not kept. */
    public static final int MOST_ROUNDS = 100_000;

    static final String KIND = "match";
    static final int FIELDS = 17;

    private static final List<String> RESULTS = List.of("won", "drawn", "lost");
    private static final List<Outcome> OUTCOMES = List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS);

    /**
     * A match's set-up.
     *
     * @param opponent the computer's spec; empty in a duel
     * @param seed empty if there was none
     */
    public record Terms(
            String game, String tableName, String digest, String length, String opponent, String seed, boolean proved) {
        /** Refuses a digest that is anything but a number, since it becomes a file's name. */
        public Terms {
            Fact.id(digest);
        }

        /** Returns what all matches that differ only in their seed have in common. */
        public Terms unseeded() {
            return seed.isEmpty() ? this : new Terms(game, tableName, digest, length, opponent, "", proved);
        }

        /** Returns what all games on one board of the hall of fame have in common. */
        public List<String> board() {
            return List.of(tableName, digest, length, opponent, seed.isEmpty() ? "unseeded" : "seeded");
        }

        List<String> fields() {
            return List.of(game, tableName, digest, length, opponent, seed, proved ? "proved" : "unproved");
        }

        /** Reads seven fields. */
        public static Terms parse(List<String> field) {
            String opponent = ControlCharacters.mask(field.get(4));
            boolean proved = field.get(6).equals("proved");
            return new Terms(field.get(0), field.get(1), field.get(2), field.get(3), opponent, field.get(5), proved);
        }
    }

    /** Says at a glance whether a line is a match, or a party's step, that has nothing for the hall of fame. */
    public static boolean isOutsideTheHall(List<String> fields) {
        return fields.size() >= FIELDS ? fields.get(FIELDS - 1).equals("-") : fields.indexOf(Step.KIND) == 0;
    }

    /** Says at a glance whether a line is a game of an earlier release's hall of fame, which took no time and has no rounds. */
    static boolean isFromAnOldHall(List<String> fields) {
        return fields.size() == FIELDS
                && fields.get(14).isEmpty()
                && fields.get(2).equals(fields.get(3));
    }

    /** Reads a result, or throws {@link IndexOutOfBoundsException}. */
    public static @Nullable Outcome result(String word) {
        return word.equals("left") ? null : OUTCOMES.get(RESULTS.indexOf(word));
    }

    /** Counts the rounds. */
    public int rounds() {
        int rounds = 0;
        for (int comma = moves.indexOf(','); comma >= 0; comma = moves.indexOf(',', comma + 1)) {
            rounds++;
        }
        return rounds;
    }

    /** Plays its rounds again, or throws {@link InvalidInputException} if they do not fit. */
    public Score score(Rules rules, ScoringPolicy scoring) {
        return Duel.after(Transcript.parse(rules, moves), scoring).score();
    }

    /** Reads no further than so many rounds, as one of its people saw them, or throws {@link InvalidInputException}. */
    public Transcript opening(Rules rules, int mostRounds, boolean asSecond) {
        int end = 0;
        for (int round = 0; round < mostRounds && end >= 0; round++) {
            end = moves.indexOf(' ', end + 1);
        }
        Transcript played = Transcript.parse(rules, end < 0 ? moves : moves.substring(0, end));
        return asSecond ? played.opposite() : played;
    }

    @Override
    public List<Person> people() {
        return second == null ? List.of(first) : List.of(first, second);
    }

    @Override
    public List<String> fields() {
        List<String> fields =
                new ArrayList<>(List.of(KIND, Fact.digits(id), Long.toString(begun), Long.toString(kept)));
        Collections.addAll(fields, first.digits(), second == null ? "" : second.digits());
        fields.addAll(terms.fields());
        Collections.addAll(fields, position, moves, result == null ? "left" : RESULTS.get(OUTCOMES.indexOf(result)));
        fields.add(fame == null ? "-" : ScoreText.of(fame));
        return fields;
    }

    static KeptMatch parse(List<String> field, People people) {
        return new KeptMatch(
                Fact.id(field.get(1)),
                Long.parseLong(field.get(2)),
                Long.parseLong(field.get(3)),
                people.numbered(field.get(4)),
                field.get(5).isEmpty() ? null : people.numbered(field.get(5)),
                Terms.parse(field.subList(6, 13)),
                field.get(13),
                field.get(14),
                result(field.get(15)),
                field.get(16).equals("-") ? null : ScoreText.parse(field.get(16)));
    }
}
