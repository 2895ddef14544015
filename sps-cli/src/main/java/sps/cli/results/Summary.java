package sps.cli.results;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.CaseFormat;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.arena.Comparison;
import sps.core.arena.EntrantSpec;
import sps.core.arena.Pairing;
import sps.core.arena.Placing;
import sps.core.arena.Progress;
import sps.core.arena.Results;
import sps.wording.Phrases;

/** A tournament's results and each entrant's spec, with the words and figures that the table and the report share. */
public record Summary(Results results, String rulesName, Mode mode, List<EntrantSpec> specs) {
    static final String TERMS =
            "A match's return is wins minus losses. A bot's is its population return: the mean over opponents."
                    + " Exploitability is the loss against the hardest opponent; lower is better.";

    /** Who meets whom. */
    public enum Mode {
        TOURNAMENT,
        GAUNTLET,
        COMPARISON
    }

    /** A bot's matches against all that it met. */
    record Matches(long won, long drawn, long lost) {
        @Override
        public String toString() {
            return won + "-" + drawn + "-" + lost;
        }
    }

    String title() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, mode.name());
    }

    String settings() {
        long matches = results.progress().total();
        return Phrases.count(matches, "match") + " of " + Phrases.count(results.rounds(), "round") + ", rules "
                + rulesName + ", seed " + results.seed();
    }

    /** Says how far a stopped tournament got. */
    public Optional<String> shortfall() {
        Progress progress = results.progress();
        return progress.isComplete()
                ? Optional.empty()
                : Optional.of("Stopped after " + progress.finished() + " of " + progress.total() + " matches.");
    }

    /** The bots that meet all the others, if only some do. */
    List<String> challengers() {
        return results.labels().subList(0, mode == Mode.COMPARISON ? 2 : mode == Mode.GAUNTLET ? 1 : 0);
    }

    List<Placing> ranking() {
        return mode == Mode.COMPARISON ? results.ranking(challengers()) : results.ranking();
    }

    Optional<String> caveat() {
        String name = results.labels().get(0);
        return mode == Mode.GAUNTLET && results.ranking().size() > 2
                ? Optional.of(name + " met all the others, and each of them met only " + name + ".")
                : Optional.empty();
    }

    Optional<Comparison> comparison() {
        return mode == Mode.COMPARISON ? results.comparison() : Optional.empty();
    }

    /** Says what came of {@code --compare}. */
    public Optional<String> verdict() {
        return comparison().map(comparison -> new VerdictWords(comparison, hasForfeits()).sentences());
    }

    /** Holds a bot's spec, unless its label says it already. */
    List<String> spec(String label) {
        String spec = specs.get(results.labels().indexOf(label)).spec();
        return spec.equals(label) ? List.of() : List.of(spec);
    }

    /** Gives a bot's pairings by opponent, in the order of the command line. */
    Map<String, Pairing> pairingsOf(String label) {
        return results.pairings().stream()
                .filter(pairing -> pairing.player().equals(label))
                .collect(toImmutableMap(Pairing::opponent, pairing -> pairing));
    }

    Matches matches(Placing placing) {
        Collection<Pairing> own = pairingsOf(placing.label()).values();
        return new Matches(
                own.stream().mapToLong(Pairing::won).sum(),
                own.stream().mapToLong(Pairing::drawn).sum(),
                own.stream().mapToLong(Pairing::lost).sum());
    }

    String intervalNote() {
        if (results.pairings().stream().anyMatch(pairing -> pairing.matches() < 2)) {
            return "A 95% interval needs two matches or more for each pair.";
        }
        return hasForfeits() ? "A figure that includes a forfeit has no interval." : "Intervals are 95%.";
    }

    /** Says whether any bot forfeited a match. */
    public boolean hasForfeits() {
        return results.ranking().stream().anyMatch(placing -> placing.forfeits() > 0);
    }
}
