package sps.cli.review;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import sps.core.review.Habit;
import sps.options.Keywords;

/** The review of a log for other programs. New fields go at the end of their object. */
final class ReviewExport {
    private ReviewExport() {}

    static Object of(LogReview log) {
        return log.pairs().stream()
                .flatMap(pair -> pair.sides().stream())
                .map(side -> ImmutableMap.of(
                        "player", side.name(),
                        "opponent", side.opponent(),
                        "rounds", side.review().rounds(),
                        "verdict", Keywords.of(side.sides().verdict()),
                        "habits", Lists.transform(side.review().habits(), Habit::toString),
                        "luck", side.review().luck(),
                        "foretold", side.review().foretold(),
                        "foretold_by_chance", Math.round(side.review().foretoldByChance()),
                        "readable", side.review().isReadable(),
                        "rules", log.table().name()))
                .toList();
    }
}
