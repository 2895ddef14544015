package sps.core.bots.rival;

import java.util.Arrays;
import java.util.List;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.alike.Translation;

/** The first rounds of a remembered match, as indexes of the table that is now being played. */
final class Opening {
    private final byte[] person;
    private final byte[] opponent;
    private final boolean won;

    Opening(Transcript match, Translation translation) {
        List<Round> rounds = match.rounds();
        person = new byte[Math.min(rounds.size(), Memory.OPENING)];
        opponent = new byte[person.length];
        int lead = 0;
        for (int i = 0; i < person.length; i++) {
            Round round = rounds.get(i);
            person[i] = (byte) translation.index(round.player());
            opponent[i] = (byte) translation.index(round.opponent());
            lead += round.outcome().payoff();
        }
        won = lead > 0;
    }

    int length() {
        return person.length;
    }

    int person(int round) {
        return person[round];
    }

    int opponent(int round) {
        return opponent[round];
    }

    /** Whether the person won more of these rounds than they lost. */
    boolean won() {
        return won;
    }

    int fingerprint() {
        return 31 * Arrays.hashCode(person) + Arrays.hashCode(opponent);
    }
}
