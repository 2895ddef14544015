package sps.core.review;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import sps.core.internal.Lead;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** A review's pictures in English, the same in every locale. */
final class Sentences {
    private static final int LONGEST_LIST = 7;

    private Sentences() {}

    static String mix(Map<Shape, Long> mix, long rounds) {
        List<String> shares = mix.entrySet().stream()
                .sorted(Map.Entry.<Shape, Long>comparingByValue().reversed())
                .map(shape -> shape.getKey() + " " + share(shape.getValue(), rounds))
                .toList();
        return "In " + count(rounds, "round") + ": " + list(shares) + ".";
    }

    static String steps(Outcome outcome, Map<Step, Long> steps) {
        long all = steps.values().stream().mapToLong(Long::longValue).sum();
        if (all == 0) {
            return "No round has followed " + result(outcome) + " yet.";
        }
        List<String> taken = steps.entrySet().stream()
                .filter(step -> step.getValue() > 0)
                .map(step -> step.getKey().description() + " "
                        + (step.getValue() == 1 ? "once" : count(step.getValue(), "time")))
                .toList();
        return "After " + result(outcome) + " came " + list(taken) + ".";
    }

    static String lead(Lead lead) {
        String now = lead.now() == 0
                ? "Level"
                : (lead.now() > 0 ? "Ahead by " : "Behind by ") + number(Math.abs(lead.now()));
        return now + " after " + count(lead.rounds(), "round") + "; " + furthest(lead.highest(), "ahead") + ", and "
                + furthest(-lead.lowest(), "behind") + ".";
    }

    private static String furthest(long rounds, String way) {
        return (rounds == 0 ? "never " : "at most " + number(rounds) + " ") + way;
    }

    static String luck(double luck, boolean balanced, String deed) {
        String often;
        if (luck < 1e-6) {
            often = "less than once in a million tries";
        } else if (luck < 0.01) {
            often = "about once in " + number(Math.round(1 / luck)) + " tries";
        } else {
            often = (luck > 0.99 ? "over 99%" : percent(luck, 0)) + " of the time";
        }
        return (balanced ? "Random play" : "The best mix") + " against the same shapes would " + deed + " " + often
                + ".";
    }

    static String habits(int habits, long rounds, boolean tooFewRounds, boolean readable) {
        if (tooFewRounds) {
            return count(rounds, "round") + (rounds == 1 ? " is" : " are") + " too few to tell a habit from chance.";
        }
        return (habits > 0 ? count(habits, "habit") : readable ? "No habit that has a name" : "No habit")
                + (habits > 1 ? " stand" : " stands") + " out from chance in " + count(rounds, "round") + ".";
    }

    static String foretold(Rate foretold, boolean balanced, boolean mayBeLuck) {
        long byChance = Math.round(foretold.expected());
        return "A learner foretold " + number(foretold.count()) + " of " + count(foretold.outOf(), "shape")
                + ", where " + (balanced ? "chance" : "the best mix") + " would give " + number(byChance) + "."
                + (mayBeLuck && foretold.count() > byChance ? " That could be luck." : "");
    }

    static String familiar(Rate foretold) {
        return " But when three rounds came again, it foretold " + number(foretold.count()) + " of "
                + number(foretold.outOf()) + ".";
    }

    static String rounds(int back) {
        return (back == 2 ? "two" : back) + " rounds";
    }

    /** Leads up to a shape of so many rounds back. */
    static String after(int back) {
        return back == 1 ? "after " : rounds(back) + " after ";
    }

    static String capital(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
    }

    static String result(Outcome outcome) {
        return "a " + outcome.name().toLowerCase(Locale.ROOT);
    }

    static String list(List<?> things) {
        List<String> items = things.stream().map(String::valueOf).toList();
        if (items.size() == 1) {
            return items.get(0);
        }
        boolean cut = items.size() > LONGEST_LIST;
        int named = cut ? LONGEST_LIST - 1 : items.size() - 1;
        return String.join(", ", items.subList(0, named)) + " and "
                + (cut ? items.size() - named + " more shapes" : items.get(named));
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String percent(double share, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f%%", 100 * share);
    }

    private static String share(long count, long all) {
        return number(count) + " (" + percent((double) count / all, 0) + ")";
    }

    static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
