package sps.core.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Transcript;

/** The computer through one evening. It carries on from match to match, so resuming one needs those before it. */
final class Computer {
    private final Game game;
    private final @Nullable Long seed;

    /** Null for the rival, who is made anew for each person. */
    private final @Nullable ChoiceSource source;

    /** Null if the computer's play cannot be repeated anyway, or the evening has grown too long to keep. */
    private @Nullable List<Transcript> earlier;

    private long earlierRounds;

    Computer(Setup setup, @Nullable String seed) {
        this.game = setup.game();
        this.seed = seed == null ? null : game.parseSeed(seed);
        if (setup.remembersPlayers()) {
            this.source = null;
            return;
        }
        this.source = this.seed == null
                ? setup.opponent().source(game)
                : setup.opponent().source(game, this.seed);
        boolean repeatable = seed != null || setup.opponent().spec().startsWith("script:");
        this.earlier = repeatable ? new ArrayList<>() : null;
    }

    /** Takes the computer through the matches of an evening that is being resumed. */
    void catchUp(List<Transcript> matches) {
        if (source == null) {
            return;
        }
        for (Transcript played : matches) {
            Match match = Match.after(played, game.scoring(), source);
            // Whoever quits does so after the computer has chosen once more.
            if (!match.isOver()) {
                match.nextTurn();
            }
            note(Optional.of(played));
        }
    }

    /** Takes a match that is over; empty if it was too long to record. */
    void note(Optional<Transcript> played) {
        earlierRounds += played.map(match -> match.rounds().size() + 1).orElse(RecordedContest.MOST_ROUNDS_KEPT + 1);
        if (earlierRounds > RecordedContest.MOST_ROUNDS_KEPT) {
            earlier = null;
        }
        if (earlier != null) {
            earlier.add(played.orElseThrow());
        }
    }

    List<Transcript> earlier() {
        return earlier == null ? List.of() : List.copyOf(earlier);
    }

    ChoiceSource sourceFor(String name, Records records, Keeper match) {
        return source != null
                ? source
                : RivalsPast.rival(seed == null ? ChoiceSource.freshSeed() : seed, name, game.rules(), records, match);
    }
}
