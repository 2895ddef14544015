package sps.swing.art;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Two arms that face each other, shake their fists and open them. The game never waits for this. */
public final class Arms extends JComponent {
    private static final double NANOS = 420e6;

    /** The share of the animation that the fists stay shut. */
    private static final double SHAKE = 0.55;

    private final Timer frames = new Timer(15, event -> advance());
    private final HandColours player;
    private final HandColours opponent;
    private Set<Duel.Side> sealed = Set.of();
    private @Nullable Round round;
    private @Nullable Outcome celebrated;
    private long started;
    private double progress = 1;

    /** Takes the colours of the arms on the left and on the right. */
    public Arms(HandColours player, HandColours opponent) {
        this.player = player;
        this.opponent = opponent;
    }

    /** Shuts both fists, and puts a seal on those that have chosen. */
    public void conceal(Set<Duel.Side> chosen) {
        round = null;
        sealed = chosen;
        progress = 1;
        repaint();
    }

    /** Shows a round's shapes, after a shake of the fists if it is animated. */
    public void reveal(Round shown, boolean animated) {
        round = shown;
        sealed = Set.of();
        started = System.nanoTime();
        progress = animated ? 0 : 1;
        if (animated) {
            frames.restart();
        }
        repaint();
    }

    /** Puts the trophy between the hands. */
    public void celebrate(Outcome result) {
        celebrated = result;
    }

    private void advance() {
        progress = Math.min(1, Math.max(progress, (System.nanoTime() - started) / NANOS));
        if (!isMoving()) {
            frames.stop();
        }
        repaint();
    }

    /** Says whether the animation is still running. */
    public boolean isMoving() {
        return progress < 1;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double size = Math.min(getHeight() * 1.05, getWidth() * (celebrated == null ? 0.37 : 0.27));
        Optional<Round> open = Optional.ofNullable(progress < SHAKE ? null : round);
        if (celebrated != null) {
            Brush.with(graphics, g -> Emblems.confetti(g, getSize()));
        }
        Brush.with(graphics, g -> paintArm(g, open.map(Round::player), player, size, false));
        Brush.with(graphics, g -> paintArm(g, open.map(Round::opponent), opponent, size, true));
        if (celebrated != null) {
            HandColours winner = celebrated == Outcome.LOSS ? opponent : player;
            double cup =
                    Math.min(getHeight() * 0.9, getWidth() * 0.27) * (0.6 + 0.4 * Math.sin(progress * Math.PI / 2));
            Brush.with(graphics, g -> {
                g.translate((getWidth() - cup) / 2, (getHeight() - cup) / 2);
                Emblems.trophy(g, cup, HandColours.PLAYER.wearing(winner.sleeve()));
            });
        }
    }

    private void paintArm(Graphics2D g, Optional<Shape> shape, HandColours colours, double size, boolean fromRight) {
        double reach = getWidth() * (celebrated == null ? 0.475 : 0.355);
        double unit = size / Hand.SIZE;
        double thrust = progress < SHAKE ? 0 : size * 0.08 * Math.sin(Math.PI * (progress - SHAKE) / (1 - SHAKE));
        double middle = reach - size / 2 + thrust;
        double lift = progress < SHAKE ? size * 0.12 * Math.sin(4 * Math.PI * progress / SHAKE) : 0;
        Hand hand = shape.flatMap(shown -> Hand.of(shown.id())).orElse(Hand.ROCK);
        Optional<Shape> held = shape.filter(shown -> Hand.of(shown.id()).isEmpty());
        double y = getHeight() / 2.0 + size * 0.02;
        // A fist draws back to make room for what it holds out.
        double wrist = held.isPresent() ? middle - size * 0.42 : middle;
        Brush.with(g, arm -> {
            arm.translate(fromRight ? getWidth() : 0, y);
            arm.scale(fromRight ? -1 : 1, 1);
            arm.rotate(-Math.atan2(lift, middle));
            arm.translate(wrist, 0);
            arm.rotate(Math.PI / 2);
            arm.scale(unit, unit);
            arm.translate(-Hand.SIZE / 2, -Hand.SIZE / 2);
            hand.outstretched().paint(arm, colours, Math.max(1, wrist / unit));
        });
        if (sealed.contains(fromRight ? Duel.Side.SECOND : Duel.Side.FIRST)) {
            double wax = size * 0.4;
            g.translate((fromRight ? getWidth() - middle : middle) - wax / 2, y - wax / 2);
            Emblems.seal(g, wax, false);
        }
        held.ifPresent(thing -> {
            double x = fromRight ? getWidth() - middle - size * 0.1 : middle + size * 0.1;
            if (ShapeArt.isDrawn(thing)) {
                g.translate(x, y - size * 0.04);
                g.scale(fromRight ? -1 : 1, 1);
                ShapeArt.paint(g, thing, colours, 0, 0, size * 0.86);
            } else {
                ShapeArt.paintBadge(g, thing, true, x, y, size * 0.78);
            }
        });
    }
}
