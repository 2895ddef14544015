package sps.core.rules.stored;

import static java.util.Collections.disjoint;

import java.util.List;
import java.util.Set;
import sps.core.internal.Words;

/** The verbs that 1.1.0 did not take for a win. A word that is added here changes the text of stored tables. */
final class OddVerbs {
    private static final Set<String> LAST_WORDS = Words.setOf("lose, loses, losing, lost, loss, fears");
    private static final Set<String> WEAK = Words.setOf("lose, loses, lost, weak, weaker");
    private static final Set<String> AFTER_WEAK = Words.setOf("to, against, versus, vs, than");
    private static final Set<String> LOSSES = Words.setOf("""
            afraid of, bow to, bows to, die to, dies to, fall to, falls to, give way, gives way, inferior to,
            less than, lose out, lose to, loses from, loses out, loses to, lost to, lower than, no match, prey to,
            scared of, submit to, submits to, succumb to, succumbs to, surrender to, surrenders to, victim to,
            vulnerable to, worse than, yield to, yields to""");
    private static final Set<String> TIES = Words.setOf("""
            draw against, draw with, drawn with, draws against, draws with, equal to, equal with, even with,
            level with, stalemates with, tie against, tie with, tied with, ties against, ties with""");
    private static final Set<String> WINS = Words.setOf("beat, beats, defeat, defeats, win, wins");
    private static final Set<String> AUXILIARIES = Words.setOf("is, are, was, were, be, been, get, gets, got");
    private static final Set<String> ODD_PARTICIPLES = Words.setOf("""
            beat, bent, blown, bound, burnt, caught, cut, dug, fought, held, hit, hurt, outdone, outrun, overcome, put,
            shot, slain, split, struck, stung, sunk, swept, thrown, torn, undone, upset, worn""");
    private static final Set<String> DEFEATS = Words.setOf("""
            beat, beaten, defeated, countered, blunted, broken, covered, crushed, cut, decapitated, destroyed,
            disproved, disproven, eaten, killed, poisoned, smashed, vaporised, vaporized, wrapped""");
    private static final Set<String> UNDOINGS = Words.setOf("""
            uncovered, undercut, undermined, undone, unlocked, unmasked, unplugged, unraveled, unravelled, unscrewed,
            unseated, untied""");

    private OddVerbs() {}

    static boolean readsAsAWin(String verb) {
        List<String> words = Words.lettersOf(verb);
        boolean pointsLeft = verb.contains("<") || verb.contains("←");
        boolean pointsRight = verb.contains(">") || verb.contains("→");
        if (words.isEmpty()) {
            return !pointsLeft && !verb.contains("↔") && (pointsRight || !(verb.contains("=") || verb.contains("≈")));
        }
        if (pointsLeft && !pointsRight) {
            return false;
        }
        String last = words.get(words.size() - 1);
        boolean negated = false;
        boolean loses = LAST_WORDS.contains(last)
                || (AFTER_WEAK.contains(last) && !disjoint(WEAK, words))
                || (last.equals("by") && isPassive(words));
        boolean ties = List.of("tie", "ties", "equals").contains(last);
        String before = "";
        for (String word : words) {
            negated |= List.of("not", "never", "cannot").contains(word) || word.endsWith("n't");
            loses |= LOSSES.contains(before + " " + word);
            ties |= TIES.contains(before + " " + word);
            before = word;
        }
        if (loses || ties) {
            return loses && negated;
        }
        if (words.size() == 1) {
            return !negated && !last.equals("vs") && !last.equals("versus");
        }
        return negated ? disjoint(WINS, words) : disjoint(AUXILIARIES, words) || disjoint(DEFEATS, words);
    }

    private static boolean isPassive(List<String> words) {
        boolean afterAuxiliary = false;
        for (String word : words) {
            boolean participle = word.endsWith("ed") || word.endsWith("en") || ODD_PARTICIPLES.contains(word);
            if (participle && word.startsWith("un") && !UNDOINGS.contains(word)) {
                return false;
            }
            if (DEFEATS.contains(word) || (afterAuxiliary && participle && !AUXILIARIES.contains(word))) {
                return true;
            }
            afterAuxiliary |= AUXILIARIES.contains(word);
        }
        return false;
    }
}
