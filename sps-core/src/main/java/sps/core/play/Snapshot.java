package sps.core.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * All that saved text holds, laid out as {@code docs/formats.md} says.
 *
 * @param played the finished rounds
 * @param player the player's choice for the next round, if made
 * @param opponent the opponent's, if made; never both
 * @param nonce what seals the opponent's choice, if it was sealed
 * @param quit whether play was stopped before the policy ended it
 */
record Snapshot(
        Transcript played,
        @Nullable Shape player,
        @Nullable Shape opponent,
        @Nullable String nonce,
        boolean quit) {
    private static final String OPEN = "open";
    private static final String QUIT = "quit";
    private static final int PARTS = 5;

    String write(Envelope envelope) {
        StringJoiner players = new StringJoiner(" ");
        StringJoiner opponents = new StringJoiner(" ");
        for (Round round : played.rounds()) {
            players.add(round.player().id());
            opponents.add(round.opponent().id());
        }
        if (player != null) {
            players.add(player.id());
        }
        if (opponent != null) {
            opponents.add(opponent.id());
        }
        return envelope.pack(String.join(
                "\n",
                quit ? QUIT : OPEN,
                players.toString(),
                opponents.toString(),
                nonce == null ? "" : nonce,
                played.rules().text()));
    }

    static Snapshot read(Envelope envelope, String saved) {
        String[] parts = envelope.unpack(saved).split("\n", PARTS);
        if (parts.length < PARTS || !(parts[0].equals(OPEN) || parts[0].equals(QUIT))) {
            throw envelope.damaged("a part is missing");
        }
        Rules rules = Rules.parse(parts[4]);
        List<Shape> players = shapes(envelope, rules, parts[1]);
        List<Shape> opponents = shapes(envelope, rules, parts[2]);
        int ahead = opponents.size() - players.size();
        boolean againstSource = envelope == Envelope.MATCH;
        if (ahead > 1 || ahead < (againstSource ? 0 : -1)) {
            throw envelope.damaged("one side has too many shapes");
        }
        String nonce = parts[3].isEmpty() ? null : parts[3];
        if (nonce != null && !(againstSource && ahead == 1 && nonce.matches("[0-9a-f]{32}"))) {
            throw envelope.damaged("its seal does not fit");
        }
        int rounds = Math.min(players.size(), opponents.size());
        return new Snapshot(
                Transcript.of(rules, players.subList(0, rounds), opponents.subList(0, rounds)),
                ahead < 0 ? players.get(rounds) : null,
                ahead > 0 ? opponents.get(rounds) : null,
                nonce,
                parts[0].equals(QUIT));
    }

    private static List<Shape> shapes(Envelope envelope, Rules rules, String ids) {
        Map<String, Shape> byId = new HashMap<>();
        for (Shape shape : rules.shapes()) {
            byId.put(shape.id(), shape);
        }
        List<Shape> shapes = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(ids, " "); words.hasMoreTokens(); ) {
            Shape shape = byId.get(words.nextToken());
            if (shape == null) {
                throw envelope.damaged("it names a shape that its table lacks");
            }
            shapes.add(shape);
        }
        return shapes;
    }
}
