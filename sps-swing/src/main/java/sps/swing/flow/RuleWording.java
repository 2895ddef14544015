package sps.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** The sentences that describe a rule table. */
public final class RuleWording {
    private static final int MOST_RULES_QUOTED = 3;
    private static final double SMALLEST_SHARE_SHOWN = 0.001;

    private RuleWording() {}

    /** Gives the rule for two shapes, in the table's own verb. */
    public static String rule(Rules rules, Shape own, Shape other) {
        return switch (rules.outcome(own, other)) {
            case WIN -> own + " " + rules.verb(own, other) + " " + other;
            case DRAW -> draw(own, other);
            case LOSS -> other + " " + rules.verb(other, own) + " " + own;
        };
    }

    static String draw(Shape own, Shape other) {
        return own.equals(other) ? "Both chose " + own : own + " draws with " + other;
    }

    /** Says how a file was read. Its own verbs are left out, as they could hide that it was read backwards. */
    public static String reading(Rules rules) {
        List<String> wins = new ArrayList<>();
        for (Shape own : rules.shapes()) {
            for (Shape other : rules.shapes()) {
                if (rules.outcome(own, other) == Outcome.WIN) {
                    wins.add(own + " beats " + other);
                }
            }
        }
        String more = wins.size() > MOST_RULES_QUOTED ? ", and more under Rules." : ".";
        return "Read as: " + String.join(", ", wins.subList(0, MOST_RULES_QUOTED)) + more;
    }

    /** Gives the best mix and the shapes that have no part in it; on a large table, only the chosen shape's part. */
    public static String bestMix(Rules rules, Shape chosen) {
        Map<Shape, Double> mix = rules.bestMix();
        if (rules.isBalanced()) {
            return "Best mix: every shape equally often.";
        }
        boolean few = mix.size() <= Wording.FEW_SHAPES;
        List<String> shares = new ArrayList<>();
        List<String> useless = new ArrayList<>();
        if (!few) {
            shares.add(mix.values().stream().filter(share -> share > 0).count() + " of the shapes");
        }
        mix.forEach((shape, share) -> {
            boolean shown = few || shape.equals(chosen);
            if (shown && share > 0) {
                shares.add(shape + " " + percent(share));
            } else if (shown) {
                useless.add(shape.name());
            }
        });
        return "Best mix: " + String.join(few ? ", " : ", with ", shares) + "."
                + (useless.isEmpty() ? "" : "\nNever worth playing: " + String.join(", ", useless) + ".");
    }

    private static String percent(double share) {
        return share < SMALLEST_SHARE_SHOWN ? "under 0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
