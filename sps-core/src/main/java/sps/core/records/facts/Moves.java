package sps.core.records.disk;

import java.util.List;
import sps.core.play.Transcript;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** What the journal needs of {@link Transcript#text()} besides reading it whole. No id holds a semicolon. */
public final class Moves {
    private Moves() {}

    static int count(String moves) {
        int rounds = 0;
        for (int comma = moves.indexOf(','); comma >= 0; comma = moves.indexOf(',', comma + 1)) {
            rounds++;
        }
        return rounds;
    }

    /** Reads no further than so many rounds, or throws {@link InvalidInputException}. */
    static Transcript opening(String moves, Rules rules, int most) {
        int end = 0;
        for (int round = 0; round < most && end >= 0; round++) {
            end = moves.indexOf(' ', end + 1);
        }
        return Transcript.parse(rules, end < 0 ? moves : moves.substring(0, end));
    }

    /** Reads several matches, each closed by a semicolon, as the journal's format 1 holds them. */
    public static List<Transcript> readAll(String matches, Rules rules) {
        List<String> closed = List.of(matches.split(";", -1));
        return closed.subList(0, closed.size() - 1).stream()
                .map(moves -> Transcript.parse(rules, moves))
                .toList();
    }
}
