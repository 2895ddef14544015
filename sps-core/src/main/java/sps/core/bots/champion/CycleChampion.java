package sps.core.bots.champion;

import java.util.List;
import java.util.random.RandomGenerator;
import sps.core.bots.simple.Strategy;
import sps.core.bots.simple.Table;

/**
 * The champion on three shapes. One row of arrows fills from left to right: the {@link Predictors}, {@link Momentum},
 * the {@link Mirror}, and then the mixers, which read what stands before them. All but the predictors then vote.
 */
public final class CycleChampion implements Strategy {
    /** A rival learner must react fast to hold its own, so the mirror has a short memory and backs its leader hard. */
    private static final int MIRROR_MEMORY = 24;

    private static final float MIRROR_EAGERNESS = 2;

    /** One hedge for players who stay as they are, and one for players who keep changing. */
    private static final int LONG_MEMORY = 4096;

    private static final int SHORT_MEMORY = 16;
    private static final float EAGERNESS = 1;

    /** Momentum, the mirror, three mixers and their blend. */
    private static final int VOTERS = 6;

    /** Momentum opens with a majority, which fades over the ten rounds or so that the mixers need. */
    private static final float OPENING_BONUS = 1.5f;

    private static final float OPENING_KEEP = Fading.keep(10);

    private final Table table;
    private final int[] shapeAt = new int[Cycle.SIZE];
    private final int[] placeOf = new int[Cycle.SIZE];
    private final Predictors predictors = new Predictors();
    private final Momentum momentum;
    private final int firstVoter = predictors.size();
    private final Arrows arrows = new Arrows(firstVoter + VOTERS);
    private final Mirror mirror;
    private final List<Mixer> mixers;
    private final Votes votes;
    private float openingBonus = OPENING_BONUS;

    /** Starts with no rounds seen, on a table whose three shapes beat each other in a cycle. */
    public CycleChampion(Table table, RandomGenerator random) {
        this.table = table;
        this.momentum = new Momentum(random);
        // The cycle starts anywhere, so that no shape is special, and the first move is a fair throw.
        int shape = random.nextInt(Cycle.SIZE);
        for (int place = 0; place < Cycle.SIZE; place++) {
            shapeAt[place] = shape;
            placeOf[shape] = place;
            shape = table.counters(shape)[0];
        }
        mirror = new Mirror(new Hedge(arrows, firstVoter + 1, MIRROR_MEMORY, MIRROR_EAGERNESS));
        int inputs = firstVoter + 2;
        mixers = List.of(
                new Regression(arrows, inputs),
                new Hedge(arrows, inputs, LONG_MEMORY, EAGERNESS),
                new Hedge(arrows, inputs, SHORT_MEMORY, EAGERNESS),
                new Blend(arrows, firstVoter, arrows.size() - 1));
        votes = new Votes(VOTERS, Cycle.SIZE, random);
    }

    @Override
    public int choose() {
        predictors.predict(arrows);
        int index = firstVoter;
        momentum.predict(arrows, index++);
        mirror.mix(arrows, index++);
        for (Mixer mixer : mixers) {
            mixer.mix(arrows, index++);
        }
        for (int voter = 0; voter < VOTERS; voter++) {
            votes.advise(voter, shapeAt[Cycle.reply(arrows.x[firstVoter + voter], arrows.y[firstVoter + voter])]);
        }
        return votes.decide(openingBonus);
    }

    @Override
    public void see(int own, int other) {
        votes.see(table, other);
        openingBonus = Fading.fade(openingBonus, OPENING_KEEP);
        mirror.learn(placeOf[own]);
        for (Mixer mixer : mixers) {
            mixer.learn(placeOf[other]);
        }
        momentum.see(placeOf[other]);
        predictors.see(placeOf[own], placeOf[other]);
    }
}
