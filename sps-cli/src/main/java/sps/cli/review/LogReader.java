package sps.cli.review;

import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.options.Keywords;

/** Checks a round log row by row, against itself and a rule table, and hands on its rounds. Only the shapes are needed. */
final class LogReader {
    private static final String ORDER =
            " If the rows were sorted or filtered, sort all of them by match and then by round.";

    /** The words that logs have for an outcome. */
    private static final Map<Outcome, Pattern> OUTCOMES = Map.of(
            Outcome.WIN, Pattern.compile("(?i)w(ins?|on)?"),
            Outcome.DRAW, Pattern.compile("(?i)d(raw[ns]?|rew)?|t(ie[ds]?)?"),
            Outcome.LOSS, Pattern.compile("(?i)l(oss|oses?|ost)?"));

    private final Sheet sheet;
    private final Optional<String> table;
    private @Nullable LoggedMatch match;
    private long round;

    /** Reads as far as the first round. */
    LogReader(Reader text) throws IOException {
        sheet = new Sheet(text);
        if (!sheet.next()) {
            throw new InvalidInputException("It holds no rounds.");
        }
        table = sheet.filled(Column.RULES);
    }

    /** The name of the table, which a log from before 3.0.0 does not give. */
    Optional<String> table() {
        return table;
    }

    long line() {
        return sheet.line();
    }

    /** Stops at a round that was not played on the review's table, though the log may be sound, and returns the cause. */
    Optional<String> readTo(LogReview review) throws IOException {
        NamedRules rules = review.table();
        do {
            follow(review);
            String player = sheet.text(Column.PLAYER_SHAPE).orElseThrow();
            String opponent = sheet.text(Column.OPPONENT_SHAPE).orElseThrow();
            Optional<String> outcome = sheet.text(Column.OUTCOME);
            Shape own = rules.rules().find(player).orElse(null);
            Shape other = rules.rules().find(opponent).orElse(null);
            if (own == null || other == null) {
                return Optional.of("The rules " + rules.name() + " have no shape "
                        + Sheet.quoted(own == null ? player : opponent) + ".");
            }
            Outcome due = rules.rules().outcome(own, other);
            if (outcome.isPresent() && !outcome.get().equalsIgnoreCase(due.name()) && outcome(outcome.get()) != due) {
                return Optional.of(
                        "The outcome is " + Sheet.quoted(outcome.get()) + ", but in the rules " + rules.name() + ", "
                                + own.id() + " against " + other.id() + " is a " + Keywords.of(due) + ".");
            }
            review.add(own, other);
        } while (sheet.next());
        return Optional.empty();
    }

    private Outcome outcome(String cell) {
        return OUTCOMES.entrySet().stream()
                .filter(words -> words.getValue().matcher(cell).matches())
                .findFirst()
                .orElseThrow(() -> sheet.fault("Its outcome is " + Sheet.quoted(cell)
                        + ", and must be win, draw or loss. Without that column, it is worked out."))
                .getKey();
    }

    private void follow(LogReview review) {
        LoggedMatch row = row();
        boolean same = match != null && row.number() == match.number();
        // A party may play other matches before one that was left half played.
        boolean isResumed = match != null && !same && !match.hasTheSidesOf(row.player(), row.opponent());
        boolean isNext = isResumed || row.firstRound() == (same ? round + 1 : 1);
        if (match != null && (row.number() < match.number() || !isNext)) {
            throw sheet.fault("Round " + row.firstRound() + " of match " + row.number() + " follows round " + round
                    + " of match " + match.number() + "." + ORDER);
        }
        round = row.firstRound();
        if (match == null || !same) {
            requireTheSameTable();
            match = row;
            review.startMatch(row);
        } else if (!match.hasTheSidesOf(row.player(), row.opponent())) {
            throw sheet.fault("A name changes in the middle of match " + match.number() + ", which began as "
                    + Sheet.quoted(match.player()) + " against " + Sheet.quoted(match.opponent()) + ".");
        }
    }

    /** Where matches have no numbers, one starts with a round 1, or failing those with other names. */
    private LoggedMatch row() {
        long number = sheet.count(Column.MATCH);
        String player = sheet.text(Column.PLAYER).orElse("Player");
        String opponent = sheet.text(Column.OPPONENT).orElse("Opponent");
        long told = sheet.count(Column.ROUND);
        if (match == null) {
            return new LoggedMatch(Math.max(1, number), player, opponent, Math.max(1, told));
        }
        if (number == 0) {
            number = match.number() + ((told == 0 ? !match.hasTheSidesOf(player, opponent) : told == 1) ? 1 : 0);
        }
        return new LoggedMatch(number, player, opponent, told > 0 ? told : number == match.number() ? round + 1 : 1);
    }

    private void requireTheSameTable() {
        Optional<String> other = sheet.filled(Column.RULES).filter(name -> !name.equalsIgnoreCase(table.orElse("")));
        if (other.isPresent()) {
            throw sheet.fault("Its rules are " + Sheet.quoted(other.get()) + ", and the first round's are "
                    + table.map(Sheet::quoted).orElse("not named")
                    + ". Keep each table's rounds in a log of their own.");
        }
    }
}
