package sps.cli.review;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import sps.cli.export.Json;
import sps.core.review.Habit;

/** The review of a log for other programs. New fields go at the end of their object. */
final class ReviewExport {
    private ReviewExport() {}

    static Object of(LogReview log) {
        return log.pairs().stream()
                .flatMap(pair -> pair.sides().stream())
                .map(side -> Json.object(
                        List.of("player", "opponent", "rounds", "verdict", "habits", "luck"),
                        List.of(
                                side.name(),
                                side.opponent(),
                                side.review().rounds(),
                                side.sides().verdict().name().toLowerCase(Locale.ROOT),
                                Lists.transform(side.review().habits(), Habit::toString),
                                side.review().luck())))
                .toList();
    }
}
