package sps.cli.review;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.DoubleUnaryOperator;
import sps.cli.page.Template;
import sps.core.review.BothSides;
import sps.core.review.Review;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The page of {@code --report}: one file with nothing to fetch. Its script finds the rounds in attributes, which the
 * template escapes like every other value, and writes only text.
 */
final class ReviewPage {
    record Pair(PairReview review, List<Excerpt.Kept> kept, List<Link> result, Curve curve, List<SideSection> sides) {
        boolean hasKept() {
            return !kept.isEmpty();
        }
    }

    /** Only a match that the page holds can be linked to. */
    record Link(String text, long match, boolean linked) {}

    /** The points and the level line are in a box of 1,000 by 100. */
    record Curve(String points, double level, String highest, String lowest, long rounds) {}

    record SideSection(String name, List<Share> mix, List<String> steps, Review own, String luck) {}

    record Share(String shape, double width, String percent) {}

    private ReviewPage() {}

    static String of(String title, LogReview log) {
        Rules rules = log.table().rules();
        Excerpt excerpt = log.excerpt();
        return Template.fill(
                ReviewPage.class,
                "review.html",
                Map.of(
                        "title",
                        title,
                        "extent",
                        log.extent(),
                        "caveats",
                        log.caveats(),
                        "shapes",
                        rules.shapes().stream().map(Shape::name).toList(),
                        "gains",
                        gains(rules),
                        "keptRounds",
                        excerpt.rounds(),
                        "cut",
                        excerpt.rounds() < log.rounds(),
                        "onlyTheStepperDraws",
                        log.matches() == 1 && excerpt.rounds() == log.rounds(),
                        "pairs",
                        log.pairs().stream()
                                .map(pair -> pair(pair, excerpt.matchesOf(pair)))
                                .toList()));
    }

    /** For each shape against each, a digit that is the gain in lead plus 1; so the script judges no round itself. */
    private static String gains(Rules rules) {
        StringBuilder digits = new StringBuilder();
        for (Shape own : rules.shapes()) {
            rules.shapes()
                    .forEach(other -> digits.append(rules.outcome(own, other).payoff() + 1));
        }
        return digits.toString();
    }

    private static Pair pair(PairReview pair, List<Excerpt.Kept> kept) {
        return new Pair(
                pair,
                kept,
                pair.result().stream()
                        .map(part -> new Link(
                                part.text(),
                                part.match(),
                                kept.stream().anyMatch(match -> match.number == part.match())))
                        .toList(),
                curve(pair.tally().meanLead()),
                pair.sides().stream()
                        .map(side -> side(side.name(), side.sides()))
                        .toList());
    }

    private static Curve curve(NavigableMap<Long, Double> points) {
        DoubleSummaryStatistics leads =
                points.values().stream().mapToDouble(lead -> lead).summaryStatistics();
        double span = leads.getMax() - leads.getMin();
        DoubleUnaryOperator height = lead -> span == 0 ? 50 : 100 * (leads.getMax() - lead) / span;
        long rounds = points.lastKey();
        String path = points.entrySet().stream()
                .map(point -> String.format(
                        Locale.ROOT,
                        "%.0f,%.1f",
                        1000.0 * (double) point.getKey() / (double) rounds,
                        height.applyAsDouble(point.getValue())))
                .collect(joining(" "));
        return new Curve(
                path,
                height.applyAsDouble(0),
                LeadChart.signed(leads.getMax()),
                LeadChart.signed(leads.getMin()),
                rounds);
    }

    private static SideSection side(String name, BothSides sides) {
        Review review = sides.own();
        List<Share> mix = new ArrayList<>();
        review.mix().forEach((shape, count) -> {
            double percent = 100.0 * (double) count / (double) review.rounds();
            mix.add(new Share(shape.name(), percent, Math.round(percent) + "%"));
        });
        List<String> steps =
                Arrays.stream(Outcome.values()).map(review::describeAfter).toList();
        return new SideSection(name, mix, steps, review, sides.describeLuck());
    }
}
