package sps.core.bots.champion;

/** How much speaks for each place of the {@link Cycle} being one side's next shape. */
class Evidence {
    float first;
    float second;
    float third;

    final float total() {
        return first + second + third;
    }

    /** Returns the greatest share, and a little less so that the fuller of two equally sharp counts wins. */
    final float sharpness() {
        return Math.max(first, Math.max(second, third)) / (total() + 1e-3f);
    }

    final void add(Evidence more) {
        set(first + more.first, second + more.second, third + more.third);
    }

    final void set(Evidence like) {
        set(like.first, like.second, like.third);
    }

    final void set(float newFirst, float newSecond, float newThird) {
        first = newFirst;
        second = newSecond;
        third = newThird;
    }
}
