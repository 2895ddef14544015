package sps.core.rules.prose;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.internal.Spelling;
import sps.core.internal.Words;
import sps.core.rules.prose.ReadTable.Place;
import sps.core.rules.prose.ReadTable.Said;

/**
 * Tells the shapes of a file that does not list them from words that were left over. A shape stands before the verb in
 * one rule and after it in another. A word that keeps to one side, as "obviously" would, needs a rule of its own. Its
 * verb must hold no name, and either stand between two such shapes too, or be the line's first and known or borne out
 * by a list.
 */
final class Evidence {
    /** These often stand at one end of a clause. Only a place at both makes a shape of one. */
    private static final Set<String> UNLIKELY_NAMES = Words.setOf("""
            if, when, what, who, you, it, itself, them, everything, anything, nothing, everyone, everybody, nobody, all,
            none, n/a, else, others, too, wins, win, to, with, against, over, vs, versus, by, than, in""");

    private final List<Said> rules;
    private final Map<String, Integer> counts = new LinkedHashMap<>();

    Evidence(List<Said> rules) {
        this.rules = rules;
        rules.forEach(one -> one.pair().forEach(name -> counts.merge(name, 1, Integer::sum)));
    }

    static boolean isUnlikelyName(String word) {
        return UNLIKELY_NAMES.contains(Words.fold(word));
    }

    /** Lists the names that lack evidence, each with the first line that holds it, in the file's order. */
    Map<String, Line> doubts() {
        Set<String> twoSided = rules.stream().map(one -> one.rule().first()).collect(toCollection(HashSet::new));
        twoSided.retainAll(rules.stream().map(one -> one.rule().second()).collect(toSet()));
        List<Said> own = rules.stream().filter(one -> one.place() != Place.LIST).toList();
        Set<String> verbs = own.stream()
                .filter(one -> twoSided.containsAll(one.pair()))
                .map(one -> one.rule().verb())
                .collect(toSet());
        Map<String, Line> doubts = new LinkedHashMap<>();
        Set<String> listed = new HashSet<>();
        for (Said one : rules) {
            listed.add(one.place() == Place.LIST ? one.rule().second() : "");
            one.pair().forEach(name -> doubts.putIfAbsent(name, one.line()));
        }
        doubts.keySet().removeAll(twoSided);
        Lexer lexer = new Lexer(counts.keySet());
        Set<Integer> begun = new HashSet<>();
        for (Said one : own) {
            boolean isListed = listed.contains(one.rule().second())
                    && twoSided.contains(one.rule().first());
            boolean isBorneOut = begun.add(one.line().number()) && (!one.guessed() || isListed);
            boolean standsAlone = !twoSided.isEmpty() && one.pair().stream().noneMatch(this::recurs);
            if (!doubts.isEmpty()
                    && !standsAlone
                    && (isBorneOut || verbs.contains(one.rule().verb()))
                    && lexer.tokens(one.rule().verb()).stream().noneMatch(Token::isName)) {
                one.pair().stream().filter(name -> !isUnlikelyName(name)).forEach(doubts::remove);
            }
        }
        return doubts;
    }

    /** A shape has two rules at least. If a name with one is much like another, and no longer, it is blamed as a slip. */
    void blameSlip(String fault) {
        for (Said one : rules) {
            for (String slip : one.pair().stream().filter(name -> !recurs(name)).toList()) {
                List<String> others = counts.keySet().stream()
                        .filter(name -> !one.pair().contains(name) && (recurs(name) || name.length() >= slip.length()))
                        .toList();
                Spelling.nearest(slip, others).ifPresent(meant -> {
                    throw one.line().fault("Did you mean " + meant + ", where it says '" + slip + "'? " + fault);
                });
            }
        }
    }

    private boolean recurs(String name) {
        return counts.getOrDefault(name, 0) > 1;
    }
}
