package sps.core.game.table;

import sps.core.play.Score;

/** A score as it is stored: wins, draws, losses, points and the other side's points, between spaces. */
public final class ScoreText {
    private ScoreText() {}

    /** Writes a score. */
    public static String of(Score score) {
        return score.wins() + " " + score.draws() + " " + score.losses() + " " + score.points() + " "
                + score.opponentPoints();
    }

    /** Reads one, or throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException}. */
    public static Score parse(String text) {
        String[] n = text.split(" ", 5);
        return new Score(
                Long.parseLong(n[0]),
                Long.parseLong(n[1]),
                Long.parseLong(n[2]),
                Long.parseLong(n[3]),
                Long.parseLong(n[4]));
    }
}
