package sps.core;

import java.util.Arrays;
import java.util.List;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Lets tests read like play. */
public final class Plays {
    public static final Rules CLASSIC = Game.classic().rules();

    private Plays() {}

    public static ChoiceSource script(Rules rules, String... words) {
        return ChoiceSource.scripted(Arrays.stream(words).map(rules::shape).toList());
    }

    public static Match classicAgainst(String... words) {
        return Match.start(CLASSIC, Game.classic().scoring(), script(CLASSIC, words));
    }

    /** Plays classic's keys, and returns the last round. */
    public static Round play(Match match, String keys) {
        Round last = null;
        for (String key : keys.split("")) {
            last = match.nextTurn().play(CLASSIC.shape(key));
        }
        return last;
    }

    /** Rounds of classic, from each side's keys. */
    public static Transcript transcript(String player, String opponent) {
        return Transcript.of(CLASSIC, shapes(player), shapes(opponent));
    }

    private static List<Shape> shapes(String keys) {
        return Arrays.stream(keys.split("")).map(CLASSIC::shape).toList();
    }

    /** The keys of a source's next shapes. */
    public static String keysOf(ChoiceSource source, Game game, int rounds) {
        Match match = Match.start(game.rules(), Game.quick().scoring(), source);
        StringBuilder keys = new StringBuilder();
        for (int i = 0; i < rounds; i++) {
            keys.append(match.nextTurn()
                    .play(game.choices().get(0))
                    .opponent()
                    .key()
                    .orElseThrow());
        }
        return keys.toString();
    }
}
