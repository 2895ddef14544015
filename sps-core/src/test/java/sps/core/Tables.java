package sps.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;
import sps.core.rules.Rules;

/** Generates rule tables of 3 to 12 shapes, balanced or not, with ties or without, and with awkward names. */
public final class Tables implements ArbitrarySupplier<Rules> {
    private static final List<String> NAMES = List.of(
            "Rock",
            "Stone",
            "Dry Grass",
            "Grass",
            "Zoë",
            "山田",
            "C++",
            "C#",
            "<b>",
            "=1+1",
            "A",
            "X",
            "7",
            "Jack-o'-lantern",
            "U.F.O.",
            "Ruler",
            "Straße",
            "Огонь",
            "✊",
            "Big Bad Wolf",
            "Shapes");
    private static final List<String> VERBS = List.of("beats", "puts out", "écrase", "runs rings round", "is > than");

    @Override
    public Arbitrary<Rules> get() {
        return Combinators.combine(
                        Arbitraries.of(NAMES)
                                .list()
                                .uniqueElements()
                                .ofMinSize(3)
                                .ofMaxSize(12),
                        Arbitraries.longs(),
                        Arbitraries.of(0.0, 0.0, 0.3, 0.9))
                .as(Tables::table);
    }

    /** Each shape beats the next, so none is unbeatable; a coin decides the other pairs. */
    public static Rules table(List<String> names, long seed) {
        return table(names, seed, 0);
    }

    /** The same, but this share of the other pairs tie. */
    public static Rules table(List<String> names, long seed, double ties) {
        Random random = new Random(seed);
        Rules.Builder builder = Rules.builder();
        names.forEach(builder::shape);
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                if (ties > 0 && b > a + 1 && b - a < names.size() - 1 && random.nextDouble() < ties) {
                    builder.tie(names.get(b), names.get(a));
                    continue;
                }
                boolean forward = b == a + 1 || (b - a < names.size() - 1 && random.nextBoolean());
                builder.rule(
                        names.get(forward ? a : b),
                        VERBS.get(random.nextInt(VERBS.size())),
                        names.get(forward ? b : a));
            }
        }
        return builder.build();
    }

    /** The sentences of a ring in which each shape beats the next half. In an even ring, opposite shapes tie. */
    public static String ring(int size) {
        List<String> lines = new ArrayList<>();
        for (int a = 0; a < size; a++) {
            for (int step = 1; step <= size / 2; step++) {
                lines.add("Shape" + a + (2 * step == size ? " ties with" : " beats") + " Shape" + (a + step) % size);
            }
        }
        return String.join("\n", lines);
    }
}
