package sps.cli.players;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import sps.core.host.HeadToHead;
import sps.core.host.PlayerRecord;
import sps.core.review.Habit;
import sps.core.review.Review;

/** Players' records for other programs. New fields go at the end of their object. */
final class PlayersExport {
    private PlayersExport() {}

    static Object all(List<PlayerRecord> players) {
        return Lists.transform(
                players,
                player -> totals(player).put("unfinished", player.unfinished()).build());
    }

    static Object one(PlayerRecord player) {
        Review review = player.review();
        return totals(player)
                .put("opponents", Lists.transform(player.opponents(), PlayersExport::results))
                .put("habits", Lists.transform(review.habits(), Habit::toString))
                .put("luck", review.luck())
                .put("unfinished", player.unfinished())
                .put("foretold", review.foretold())
                .put("foretold_by_chance", Math.round(review.foretoldByChance()))
                .put("readable", review.isReadable())
                .build();
    }

    private static ImmutableMap.Builder<String, Object> totals(PlayerRecord player) {
        return ImmutableMap.<String, Object>builder()
                .put("name", player.name())
                .put("matches", player.matches())
                .putAll(ImmutableMap.of("won", player.won(), "drawn", player.drawn(), "lost", player.lost()))
                .put("rounds", player.rounds())
                .put("longest_winning_run", player.longestWinningRun());
    }

    private static Object results(HeadToHead met) {
        return ImmutableMap.of(
                "opponent", met.opponent(),
                "person", met.isPerson(),
                "won", met.won(),
                "drawn", met.drawn(),
                "lost", met.lost());
    }
}
