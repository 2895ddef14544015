package sps.cli.art;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Output;
import sps.cli.terminal.Text;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Shape;

/**
 * Draws a classic match: the hands facing each other, the score bars, and the winner's plaque. With a plain look, all
 * but the hands become sentences.
 *
 * @param player the name on the left
 * @param opponent the name on the right
 */
public record Stage(Dialogue screen, String player, String opponent) {
    private static final int WIDEST = 76;
    private static final int LONGEST_BAR = 40;
    private static final int LONGEST_LABEL = 24;
    private static final Ink PLAYER_INK = Ink.CYAN;
    private static final Ink OPPONENT_INK = Ink.MAGENTA;
    private static final Duration BEAT = Duration.ofMillis(120);

    private int width() {
        return Math.min(WIDEST, screen.look().columns());
    }

    private String shortened(String name) {
        return Text.fit(name, Math.min(LONGEST_LABEL, width() / 3));
    }

    /** Draws a rule with a title in it. */
    public void heading(String title) {
        if (screen.look().plain()) {
            screen.say(title + ".");
            return;
        }
        String dash = screen.look().glyph("─", "-");
        screen.draw(Ink.FAINT, dash.repeat(2) + " " + title + " " + dash.repeat(width() - 4 - title.length()));
    }

    /** Draws both hands, with room beneath them. */
    public void reveal(Round round) {
        Look look = screen.look();
        Output out = screen.out();
        if (look.animated()) {
            countIn(out);
        }
        out.println();
        List<String> left = Hands.draw(round.player(), look, width(), false);
        List<String> right = Hands.draw(round.opponent(), look, width(), true);
        int gap = width() - 2 * Text.width(left.get(0));
        for (int row = 0; row < left.size(); row++) {
            String between = look.paint(Ink.FAINT, Text.centre(row == left.size() / 2 ? "vs" : "", gap));
            String facing = look.paint(OPPONENT_INK, right.get(row).stripTrailing());
            out.println(look.paint(PLAYER_INK, left.get(row)) + between + facing);
        }
        int half = width() / 2 - 1;
        out.println(look.paint(PLAYER_INK, Text.padEnd(caption(player, round.player(), half), half + 2))
                + look.paint(OPPONENT_INK, Text.padStart(caption(opponent, round.opponent(), half), half)));
        out.println();
    }

    /** Writes a sentence in the middle, with room beneath it. */
    public void remark(Ink ink, String sentence) {
        if (screen.look().plain()) {
            screen.say(ink, sentence);
            return;
        }
        Text.wrap(sentence, width())
                .forEach(line -> screen.draw(ink, Text.centre(line, width()).stripTrailing()));
        screen.out().println();
    }

    /** Keeps to one line, so that typing ahead or a narrow window cannot scramble the screen. */
    private void countIn(Output out) {
        for (String beat : List.of("One...", " two...", " three!")) {
            out.print(screen.look().paint(Ink.FAINT, beat));
            out.flush();
            Uninterruptibles.sleepUninterruptibly(BEAT);
        }
        out.print("\r\033[K");
    }

    /** Where both do not fit, the shape matters more than the name. */
    private String caption(String name, Shape shape, int room) {
        String both = shortened(name) + ": " + shape.name();
        return Text.fit(Text.width(both) <= room ? both : shape.name(), room);
    }

    /** Draws each side's points. */
    public void scores(Sitting match) {
        Score score = match.score();
        if (screen.look().plain()) {
            screen.say(
                    "Score: " + player + " " + score.points() + ", " + opponent + " " + score.opponentPoints() + ".");
        } else {
            scoreBar(player, PLAYER_INK, match.progress(), score.points());
            scoreBar(opponent, OPPONENT_INK, match.opponentProgress(), score.opponentPoints());
        }
    }

    private void scoreBar(String owner, Ink ink, OptionalDouble progress, long points) {
        Look look = screen.look();
        int labelWidth = Math.max(Text.width(shortened(player)), Text.width(shortened(opponent)));
        int cells = Math.min(LONGEST_BAR, width() - labelWidth - 12);
        String bar = progress.isPresent() ? look.bar(ink, progress.getAsDouble(), cells) + " " : "";
        String indent = " ".repeat((width() - labelWidth - (progress.isPresent() ? cells + 5 : 4)) / 2);
        String label = look.paint(ink, Text.padStart(shortened(owner), labelWidth));
        screen.out().println(indent + label + "  " + bar + look.paint(Ink.BOLD, Text.padStart("" + points, 2)));
    }

    /** Draws a sentence in a frame, between stars if somebody has something to celebrate. */
    public void plaque(Ink ink, String text, boolean starred) {
        Look look = screen.look();
        if (look.plain()) {
            screen.say(ink, text);
            return;
        }
        String edge = look.glyph("═", "=").repeat(width() - 2);
        String side = look.glyph("║", "|");
        String star = starred ? look.glyph("★", "*") : " ";
        screen.draw(ink, look.glyph("╔", "+") + edge + look.glyph("╗", "+"));
        for (String line : Text.wrap(text, width() - 12)) {
            screen.draw(ink, side + Text.centre(star + "  " + line + "  " + star, width() - 2) + side);
        }
        screen.draw(ink, look.glyph("╚", "+") + edge + look.glyph("╝", "+"));
    }
}
