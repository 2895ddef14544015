package sps.core.records.disk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Transcripts as the journal writes them: {@code paper,rock scissors,rock}. No id holds a space, comma or semicolon. */
public final class Moves {
    private Moves() {}

    /** Writes a pair of ids for each round, the player's first. */
    static String write(Transcript played) {
        StringJoiner rounds = new StringJoiner(" ");
        for (Round round : played.rounds()) {
            rounds.add(round.player().id() + "," + round.opponent().id());
        }
        return rounds.toString();
    }

    static int count(String moves) {
        int rounds = 0;
        for (int comma = moves.indexOf(','); comma >= 0; comma = moves.indexOf(',', comma + 1)) {
            rounds++;
        }
        return rounds;
    }

    /** Reads what {@link #write} wrote, or throws {@link InvalidInputException}. */
    public static Transcript read(String moves, Rules rules) {
        return read(moves, rules, Integer.MAX_VALUE - 1);
    }

    /** Reads no further than so many rounds. */
    public static Transcript read(String moves, Rules rules, int most) {
        Map<String, Shape> byId = new HashMap<>();
        for (Shape shape : rules.shapes()) {
            byId.put(shape.id(), shape);
        }
        List<Shape> player = new ArrayList<>();
        List<Shape> opponent = new ArrayList<>();
        List<String> rounds = moves.isEmpty() ? List.of() : List.of(moves.split(" ", most + 1));
        for (String round : rounds.subList(0, Math.min(most, rounds.size()))) {
            int comma = round.indexOf(',');
            Shape own = byId.get(round.substring(0, Math.max(0, comma)));
            Shape other = byId.get(round.substring(comma + 1));
            if (own == null || other == null) {
                throw new InvalidInputException("A kept match holds the round '" + round + "', which its table lacks.");
            }
            player.add(own);
            opponent.add(other);
        }
        return Transcript.of(rules, player, opponent);
    }

    /** Reads several matches, each closed by a semicolon, as the journal's format 1 holds them. */
    public static List<Transcript> readAll(String matches, Rules rules) {
        List<String> closed = List.of(matches.split(";", -1));
        return closed.subList(0, closed.size() - 1).stream()
                .map(moves -> read(moves, rules))
                .toList();
    }
}
