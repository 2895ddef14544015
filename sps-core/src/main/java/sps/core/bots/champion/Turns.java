package sps.core.bots.champion;

/**
 * Learns which turn of one arrow comes next, after each last turn and outcome. A program that changes its turn by a rule
 * keeps to none for long, so weights that fade with time never catch up with it.
 */
final class Turns implements Mixer {
    /** Such a program learns too, so only the last few visits to a case count. */
    private static final float KEEP = Fading.keep(8);

    /** The square of how many rounds must agree before the forecast is fairly sure. */
    private static final float DOUBT = 12;

    private final int arrow;
    private final Arrows turns = new Arrows(Cycle.SIZE * Cycle.SIZE);
    private int now;

    Turns(int arrow) {
        this.arrow = arrow;
    }

    @Override
    public void mix(Arrows row) {
        float x = turns.x[now];
        float y = turns.y[now];
        row.addCapped(x * row.x[arrow] - y * row.y[arrow], x * row.y[arrow] + y * row.x[arrow], x * x + y * y + DOUBT);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        float x = row.x[arrow];
        float y = row.y[arrow];
        turns.trackTurn(now, x, y, Cycle.x(other), Cycle.y(other), KEEP);
        int pointedAt = x > Cycle.towards(1, x, Math.abs(y)) ? 0 : y > 0 ? 1 : 2;
        now = Cycle.minus(own, other) * Cycle.SIZE + Cycle.minus(other, pointedAt);
    }
}
