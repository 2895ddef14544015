package sps.cli.review;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.function.DoubleUnaryOperator;
import sps.cli.page.Template;
import sps.cli.review.PairReview.NamedReview;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The page of {@code --report}: one file with nothing to fetch. Its script finds the rounds in attributes, which the
 * template escapes like every other value, and writes only text.
 */
record ReviewPage(String title, LogReview log) {
    record Pair(PairReview review, Curve curve, List<Side> sides) {}

    /** The points and the level line are in a box of 1,000 by 100. */
    record Curve(String points, double level, String highest, String lowest, long rounds) {}

    record Side(NamedReview named, List<Share> mix, List<String> steps) {}

    record Share(Shape shape, double width) {
        String percent() {
            return Math.round(width) + "%";
        }
    }

    String html() {
        return Template.fill(ReviewPage.class, "review.html", this);
    }

    int keptRounds() {
        return log.pairs().stream()
                .flatMap(pair -> pair.kept().stream())
                .mapToInt(Excerpt::rounds)
                .sum();
    }

    boolean isCut() {
        return keptRounds() < log.rounds();
    }

    boolean onlyTheStepperDraws() {
        return log.matches() == 1 && !isCut();
    }

    /** For each shape against each, a digit that is the gain in lead plus 1; so the script judges no round itself. */
    String gains() {
        Rules rules = log.table().rules();
        return Lists.cartesianProduct(rules.shapes(), rules.shapes()).stream()
                .map(met -> String.valueOf(rules.outcome(met.get(0), met.get(1)).payoff() + 1))
                .collect(joining());
    }

    List<Pair> pairs() {
        return Lists.transform(
                log.pairs(),
                pair -> new Pair(
                        pair, curve(pair.tally().meanLead()), Lists.transform(pair.sides(), ReviewPage::side)));
    }

    private static Curve curve(NavigableMap<Long, Double> points) {
        double highest = Collections.max(points.values());
        double lowest = Collections.min(points.values());
        DoubleUnaryOperator height = lead -> highest == lowest ? 50 : 100 * (highest - lead) / (highest - lowest);
        long rounds = points.lastKey();
        String path = points.entrySet().stream()
                .map(point -> String.format(
                        Locale.ROOT,
                        "%.0f,%.1f",
                        1000.0 * (double) point.getKey() / (double) rounds,
                        height.applyAsDouble(point.getValue())))
                .collect(joining(" "));
        return new Curve(path, height.applyAsDouble(0), LeadChart.signed(highest), LeadChart.signed(lowest), rounds);
    }

    private static Side side(NamedReview named) {
        double rounds = (double) named.review().rounds();
        List<Share> mix = named.review().mix().entrySet().stream()
                .map(shape -> new Share(shape.getKey(), 100.0 * (double) shape.getValue() / rounds))
                .toList();
        return new Side(named, mix, Lists.transform(List.of(Outcome.values()), named.review()::describeAfter));
    }
}
