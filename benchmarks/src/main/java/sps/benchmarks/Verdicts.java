package sps.benchmarks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.TreeMap;
import java.util.stream.LongStream;
import sps.core.arena.Entrant;
import sps.core.arena.Tournament;
import sps.core.game.Game;
import sps.core.game.Opponent;

/** Counts the verdicts of one comparison under the seeds 1 to 1,000. */
public final class Verdicts {
    private Verdicts() {}

    /**
     * Prints the counts.
     *
     * @param args the matches for each pair, the rounds in a match, and the specs of three or more built-in bots
     */
    public static void main(String[] args) {
        Game game = Game.quick();
        Tournament.Builder builder =
                Tournament.builder().compare().matches(Long.parseLong(args[0])).rounds(Long.parseLong(args[1]));
        for (int i = 2; i < args.length; i++) {
            Opponent bot = Opponent.parse(args[i]);
            builder.add(Entrant.of(bot.spec(), seed -> bot.source(game, seed)));
        }
        System.out.println(LongStream.rangeClosed(1, 1000)
                .mapToObj(seed -> builder.seed(seed)
                        .build()
                        .run()
                        .comparison()
                        .orElseThrow()
                        .verdict())
                .collect(groupingBy(verdict -> verdict, TreeMap::new, counting()))
                .toString());
    }
}
