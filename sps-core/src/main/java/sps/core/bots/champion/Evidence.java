package sps.core.bots.champion;

/** How much speaks for each place of the {@link Cycle} being one side's next shape, kept up to date round by round. */
abstract class Evidence {
    float first;
    float second;
    float third;

    /** Takes in a round that the {@link Trail} already holds, and weighs the next. */
    abstract void see(int own, int other);

    final float total() {
        return first + second + third;
    }

    final void set(float newFirst, float newSecond, float newThird) {
        first = newFirst;
        second = newSecond;
        third = newThird;
    }
}
