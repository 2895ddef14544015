package sps.cli.art;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Output;
import sps.cli.terminal.Text;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.rules.Shape;

/** Draws a classic match: the hands facing each other, the score bars, and the winner's plaque. */
public final class Stage {
    private static final int WIDEST = 76;
    private static final int LONGEST_BAR = 40;
    private static final int LONGEST_LABEL = 24;

    private static final Ink PLAYER_INK = Ink.CYAN;
    private static final Ink OPPONENT_INK = Ink.MAGENTA;
    private static final Duration BEAT = Duration.ofMillis(120);

    private final Output out;
    private final Look look;
    private final String label;
    private final String opponent;

    /** Takes the names of the player, on the left, and of the opponent. */
    public Stage(Output out, Look look, String name, String opponent) {
        this.opponent = opponent;
        this.out = out;
        this.look = look;
        this.label = name;
    }

    private int width() {
        return Math.min(WIDEST, look.columns());
    }

    private String shortened(String name) {
        return Text.fit(name, Math.min(LONGEST_LABEL, width() / 3));
    }

    /** Draws a rule with a title in it. */
    public void heading(String title) {
        String dash = look.glyph("─", "-");
        out.println(
                look.paint(Ink.FAINT, dash.repeat(2) + " " + title + " " + dash.repeat(width() - 4 - title.length())));
    }

    /** Draws both hands, and the verdict beneath them. */
    public void reveal(Round round, Ink ink, String verdict) {
        if (look.animated()) {
            countIn();
        }
        out.println();
        List<String> left = Hands.draw(round.player(), look, width(), false);
        List<String> right = Hands.draw(round.opponent(), look, width(), true);
        int gap = width() - 2 * Text.width(left.get(0));
        for (int row = 0; row < left.size(); row++) {
            String between = look.paint(Ink.FAINT, Text.centre(row == left.size() / 2 ? "vs" : "", gap));
            out.println(look.paint(PLAYER_INK, left.get(row))
                    + between
                    + look.paint(OPPONENT_INK, right.get(row).stripTrailing()));
        }
        out.println(look.paint(PLAYER_INK, Text.padEnd(caption(label, round.player()), half() + 2))
                + look.paint(OPPONENT_INK, Text.padStart(caption(opponent, round.opponent()), half())));
        out.println();
        remark(ink, verdict);
    }

    /** Writes a sentence in the middle, with room beneath it. */
    public void remark(Ink ink, String sentence) {
        for (String line : Text.wrap(sentence, width())) {
            out.println(look.paint(ink, Text.centre(line, width()).stripTrailing()));
        }
        out.println();
    }

    /** Keeps to one line, so that typing ahead or a narrow window cannot scramble the screen. */
    private void countIn() {
        for (String beat : List.of("One...", " two...", " three!")) {
            out.print(look.paint(Ink.FAINT, beat));
            out.flush();
            Uninterruptibles.sleepUninterruptibly(BEAT);
        }
        out.print("\r\033[K");
    }

    private int half() {
        return width() / 2 - 1;
    }

    /** Where both do not fit, the shape matters more than the name. */
    private String caption(String name, Shape shape) {
        String both = shortened(name) + ": " + shape.name();
        return Text.fit(Text.width(both) <= half() ? both : shape.name(), half());
    }

    /** Draws each side's points. */
    public void scoreBars(Sitting match) {
        int labelWidth = Math.max(Text.width(shortened(label)), Text.width(shortened(opponent)));
        scoreBar(
                Text.padStart(shortened(label), labelWidth),
                PLAYER_INK,
                match.progress(),
                match.score().points());
        scoreBar(
                Text.padStart(shortened(opponent), labelWidth),
                OPPONENT_INK,
                match.opponentProgress(),
                match.score().opponentPoints());
    }

    private void scoreBar(String owner, Ink ink, OptionalDouble progress, long points) {
        String bar = "";
        int cells = Math.min(LONGEST_BAR, width() - Text.width(owner) - 12);
        if (progress.isPresent()) {
            int filled = (int) Math.round(progress.getAsDouble() * cells);
            bar = look.paint(ink, look.glyph("■", "#").repeat(filled))
                    + look.paint(Ink.FAINT, look.glyph("·", ".").repeat(cells - filled))
                    + " ";
        }
        int indent = (width() - Text.width(owner) - (progress.isPresent() ? cells + 5 : 4)) / 2;
        out.println(" ".repeat(indent) + look.paint(ink, owner) + "  " + bar
                + look.paint(Ink.BOLD, Text.padStart(Long.toString(points), 2)));
    }

    /** Draws a sentence in a frame, between stars if somebody has something to celebrate. */
    public void plaque(Ink ink, String text, boolean starred) {
        String edge = look.glyph("═", "=").repeat(width() - 2);
        String side = look.glyph("║", "|");
        String star = starred ? look.glyph("★", "*") : " ";
        out.println(look.paint(ink, look.glyph("╔", "+") + edge + look.glyph("╗", "+")));
        for (String line : Text.wrap(text, width() - 12)) {
            out.println(look.paint(ink, side + Text.centre(star + "  " + line + "  " + star, width() - 2) + side));
        }
        out.println(look.paint(ink, look.glyph("╚", "+") + edge + look.glyph("╝", "+")));
    }
}
