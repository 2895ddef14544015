package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.draft.Sentence;

/** Holds a file without a shapes line to its rule: a shape is a word that both wins and loses. */
final class Roles {
    private final Map<String, List<Line>> mentions = new LinkedHashMap<>();
    private final Set<String> winners = new HashSet<>();
    private final Set<String> losers = new HashSet<>();
    private final Set<String> inVerbs = new HashSet<>();

    void mention(Line line, String name) {
        linesOf(name).add(line);
    }

    private List<Line> linesOf(String name) {
        return mentions.computeIfAbsent(name, unseen -> new ArrayList<>());
    }

    void note(Sentence rule, List<String> inItsVerb) {
        inVerbs.addAll(inItsVerb);
        if (!rule.isTie()) {
            winners.add(rule.winnerFirst().first());
            losers.add(rule.winnerFirst().second());
        }
    }

    List<String> names() {
        return List.copyOf(mentions.keySet());
    }

    /** Refuses the line of a word that is no shape. A word that is left over recurs, or pushes a shape into the verb. */
    void requireShapes() {
        names().stream()
                .filter(name -> !winners.contains(name) || !losers.contains(name))
                .min(Comparator.<String, Boolean>comparing(inVerbs::contains)
                        .thenComparing(name -> -linesOf(name).size())
                        .thenComparing(String::length))
                .ifPresent(stray -> {
                    String cause = Words.quoted(stray) + " is left over, or is a shape that never "
                            + (winners.contains(stray) ? "loses." : "wins.") + NotUnderstood.slip(stray, names());
                    throw NotUnderstood.quoting(linesOf(stray).get(0), stray.isEmpty() ? "a name is missing." : cause);
                });
    }
}
