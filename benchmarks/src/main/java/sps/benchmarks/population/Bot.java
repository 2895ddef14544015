package sps.benchmarks.population;

/** One match of an opponent. Shapes are 0, 1 and 2, and each beats the one before. The two calls alternate. */
interface Bot {
    int SHAPES = 3;
    int ROUNDS = 1000;

    int choose();

    void see(int own, int other);

    /** Returns the shape so many steps up the cycle; one step gives the shape that beats this one. */
    static int turn(int shape, int steps) {
        return (shape + steps) % SHAPES;
    }

    /** Returns 1 for a win, 0 for a draw and -1 for a loss. */
    static int payoff(int own, int other) {
        return (own - other + 4) % SHAPES - 1;
    }
}
