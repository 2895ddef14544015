package sps.core.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * All that saved text holds, laid out as {@code docs/formats.md} says.
 *
 * @param played the finished rounds
 * @param player the player's choice for the next round, if made
 * @param opponent the opponent's, if made; never both
 * @param nonce what seals the opponent's choice, if it was sealed
 * @param ending how play was stopped, if that was before the policy ended it
 * @param scoring the policy, which is saved if it is built in
 */
record Snapshot(
        Transcript played,
        @Nullable Shape player,
        @Nullable Shape opponent,
        @Nullable String nonce,
        Ending ending,
        @Nullable ScoringPolicy scoring) {
    /** Format 1 has only the first two. */
    enum Ending {
        OPEN,
        QUIT,
        FIRST_RESIGNED,
        SECOND_RESIGNED;

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Returns the saved policy, for a caller who has named none. */
    ScoringPolicy ownScoring() {
        if (scoring == null) {
            throw new InvalidInputException(
                    "The saved text holds no scoring policy, as it was saved in format 1 or with"
                            + " a policy that is not built in. Give resume the policy.");
        }
        return scoring;
    }

    String write(Envelope envelope) {
        if (played.rounds().size() > SavedLines.MOST_ROUNDS) {
            throw new IllegalStateException(envelope.tooLong().getMessage());
        }
        return envelope.pack(out -> {
            boolean builtIn = (scoring instanceof TieBreak longer ? longer.usual() : scoring) instanceof Until
                    || scoring instanceof UntilQuit;
            out.write(ending.word() + (builtIn ? " " + scoring : "") + "\n");
            writeIds(out, played, player);
            writeIds(out, played.opposite(), opponent);
            out.write((nonce == null ? "" : nonce) + "\n" + played.rules().text());
        });
    }

    private static void writeIds(PrintWriter out, Transcript side, @Nullable Shape waiting) {
        String gap = "";
        for (Round round : side.rounds()) {
            out.append(gap).append(round.player().id());
            gap = " ";
        }
        out.write(waiting == null ? "\n" : gap + waiting.id() + "\n");
    }

    static Snapshot read(Envelope envelope, String saved) {
        try (Reader contents = new InputStreamReader(envelope.open(saved), UTF_8)) {
            return read(envelope, new SavedLines(envelope, contents));
        } catch (IOException notZlib) {
            throw envelope.unreadable();
        }
    }

    private static Snapshot read(Envelope envelope, SavedLines lines) throws IOException {
        List<String> state = lines.words();
        Ending ending = Stream.of(Ending.values())
                .filter(known -> state.indexOf(known.word()) == 0 && state.size() <= 2)
                .filter(known -> envelope == Envelope.DUEL || known != Ending.SECOND_RESIGNED)
                .findFirst()
                .orElseThrow(() -> envelope.damaged("a part is missing"));
        List<String> playerIds = lines.words();
        List<String> opponentIds = lines.words();
        List<String> seal = lines.words();
        Rules rules = lines.table();
        List<Shape> players = shapes(envelope, rules, playerIds);
        List<Shape> opponents = shapes(envelope, rules, opponentIds);
        int ahead = opponents.size() - players.size();
        boolean againstSource = envelope == Envelope.MATCH;
        if (ahead > 1 || ahead < (againstSource ? 0 : -1)) {
            throw envelope.damaged("one side has too many shapes");
        }
        String nonce = seal.size() == 1 ? seal.get(0) : null;
        if (!seal.isEmpty() && !(againstSource && ahead == 1 && nonce != null && nonce.matches("[0-9a-f]{32}"))) {
            throw envelope.damaged("its seal does not fit");
        }
        int rounds = Math.min(players.size(), opponents.size());
        Transcript played = Transcript.of(rules, players.subList(0, rounds), opponents.subList(0, rounds));
        Shape player = ahead < 0 ? players.get(rounds) : null;
        Shape opponent = ahead > 0 ? opponents.get(rounds) : null;
        ScoringPolicy scoring = state.size() == 2 ? policy(envelope, state.get(1)) : null;
        return new Snapshot(played, player, opponent, nonce, ending, scoring);
    }

    private static ScoringPolicy policy(Envelope envelope, String word) {
        try {
            return ScoringPolicy.parse(word);
        } catch (InvalidInputException unknown) {
            throw envelope.damaged("its scoring cannot be read");
        }
    }

    private static List<Shape> shapes(Envelope envelope, Rules rules, List<String> ids) {
        Map<String, Shape> byId = rules.shapes().stream().collect(toMap(Shape::id, shape -> shape));
        if (!byId.keySet().containsAll(ids)) {
            throw envelope.damaged("it names a shape that its table lacks");
        }
        return ids.stream().map(byId::get).toList();
    }
}
