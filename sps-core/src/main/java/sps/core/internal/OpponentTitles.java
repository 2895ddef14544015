package sps.core.internal;

import java.util.Map;

/** The built-in opponents whose name for a player is not their spec. */
public final class OpponentTitles {
    private static final Map<String, String> BY_SPEC =
            Map.of("uniform", "Random", "equilibrium", "Best mix", "frequency", "Counter", "markov", "Pattern spotter");

    private OpponentTitles() {}

    /** Returns an opponent's title, or its spec if it has none. */
    public static String of(String spec) {
        return BY_SPEC.getOrDefault(spec, spec);
    }

    /** Says whether a text is a spec or its title, in any case, with spaces or hyphens. */
    public static boolean names(String text, String spec) {
        return text.equalsIgnoreCase(spec) || text.replace('-', ' ').equalsIgnoreCase(of(spec));
    }
}
