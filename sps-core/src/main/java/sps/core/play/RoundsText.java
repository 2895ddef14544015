package sps.core.play;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Rounds as text, for the ledger and for embedders: {@code paper,rock scissors,rock}. No id holds a space or a comma. */
final class RoundsText {
    private static final int LONGEST_QUOTE = 90;

    private RoundsText() {}

    static String write(Transcript played) {
        StringJoiner rounds = new StringJoiner(" ");
        for (Round round : played.rounds()) {
            rounds.add(round.player().id() + "," + round.opponent().id());
        }
        return rounds.toString();
    }

    /** It makes no string for a round, since a rival's past is read anew for each request. */
    static Transcript read(Rules rules, String padded) {
        String text = Padding.trim(padded);
        Recording recording = new Recording(rules, 0);
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            int comma = start;
            for (; end < text.length() && text.charAt(end) > ' '; end++) {
                comma = text.charAt(end) == ',' ? end : comma;
            }
            if (end > start) {
                Shape player = withId(rules, text, start, comma);
                Shape opponent = withId(rules, text, comma + 1, end);
                if (player == null || opponent == null) {
                    throw refusal(recording.transcript(), text.substring(start, Math.min(end, start + LONGEST_QUOTE)));
                }
                recording.add(player, opponent);
            }
        }
        return recording.transcript();
    }

    private static @Nullable Shape withId(Rules rules, String text, int start, int end) {
        for (Shape shape : rules.shapes()) {
            if (shape.id().length() == end - start && text.startsWith(shape.id(), start)) {
                return shape;
            }
        }
        return null;
    }

    private static InvalidInputException refusal(Transcript before, String round) {
        String cause = round.matches("[^,]+,[^,]+")
                ? "names a shape that the table lacks. Is the text damaged, or of another table?"
                : "is not two shape ids with a comma between them.";
        return new InvalidInputException(
                "Round " + (before.rounds().size() + 1) + ", '" + ControlCharacters.mask(round) + "', " + cause);
    }
}
