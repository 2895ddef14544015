package sps.benchmarks.population;

/** One match of an opponent. Shapes are their indexes in the table. The two calls alternate. */
interface Bot {
    int ROUNDS = 1000;

    int choose();

    void see(int own, int other);
}
