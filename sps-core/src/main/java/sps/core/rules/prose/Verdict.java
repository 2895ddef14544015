package sps.core.rules.prose;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.draft.Sentence;

/**
 * What the words between two shapes say of the first. Real tables have odd verbs in any language, so everything is a
 * win except the symbols and English phrases that are known here.
 */
enum Verdict {
    WIN,
    LOSS,
    TIE,
    UNCLEAR;

    private static final Set<String> LOSING = Words.setOf("lose, loses, losing, lost, loss, fears");
    /** One of these loses to what follows one of {@link #TOWARDS}, whatever stands between them. */
    private static final Set<String> FAILING = Words.setOf("lose, loses, lost, weak, weaker");

    private static final Set<String> TOWARDS = Words.setOf("to, against, versus, vs, than");
    private static final Set<String> LOSING_PAIRS = Words.setOf("""
            lose to, loses to, lost to, loses out, lose out, loses from,
            worse than, less than, lower than, inferior to,
            vulnerable to, yields to, yield to, succumbs to, succumb to, surrenders to, surrender to, submits to,
            submit to, bows to, bow to, falls to, fall to, dies to, die to, gives way, give way, victim to, prey to,
            no match, afraid of, scared of""");

    private static final Set<String> TYING = Words.setOf("tie, ties, equals");
    private static final Set<String> TYING_PAIRS = Words.setOf("""
            tie with, ties with, tied with, tie against, ties against, draw with, draws with, drawn with,
            draw against, draws against, equal to, equal with, even with, level with, stalemates with""");

    private static final Set<String> WINNING = Words.setOf("beat, beats, defeat, defeats, win, wins");
    private static final Set<String> AUXILIARIES = Words.setOf("is, are, was, were, be, been, get, gets, got");
    private static final Set<String> ODD_PARTICIPLES = Words.setOf("""
            beat, bent, blown, bound, burnt, caught, cut, dug, fought, held, hit, hurt, outdone, outrun, overcome, put,
            shot, slain, split, struck, stung, sunk, swept, thrown, torn, undone, upset, worn""");

    /** These are passive even without "is". Others need it, as in real tables "Home envied by Devil" is a win. */
    private static final Set<String> DEFEATS = Words.setOf("""
            beat, beaten, defeated, countered, blunted, broken, covered, crushed, cut, decapitated, destroyed,
            disproved, disproven, eaten, killed, poisoned, smashed, vaporised, vaporized, wrapped""");

    /** Any other participle in "un" says that nothing happened, as "unharmed" does. */
    private static final Set<String> UNDOINGS = Words.setOf("""
            uncovered, undercut, undermined, undone, unlocked, unmasked, unplugged, unraveled, unravelled, unscrewed,
            unseated, untied""");

    static Verdict of(String verb) {
        List<String> words = Words.lettersOf(verb);
        boolean pointsLeft = verb.contains("<") || verb.contains("←");
        boolean pointsRight = verb.contains(">") || verb.contains("→");
        if (pointsLeft && !pointsRight) {
            return LOSS;
        }
        if (words.isEmpty()) {
            boolean level = !pointsRight && (verb.contains("=") || verb.contains("≈"));
            return pointsLeft || verb.contains("↔") ? UNCLEAR : level ? TIE : WIN;
        }
        String last = words.get(words.size() - 1);
        if (LOSING.contains(last)
                || (holdsAny(words, FAILING) && TOWARDS.contains(last))
                || holdsPair(words, LOSING_PAIRS)
                || (last.equals("by") && isPassive(words))) {
            return isNegated(words) ? WIN : LOSS;
        }
        if (TYING.contains(last) || holdsPair(words, TYING_PAIRS)) {
            return isNegated(words) ? UNCLEAR : TIE;
        }
        boolean deniesAWin = isNegated(words) && (words.size() == 1 || holdsAny(words, WINNING));
        boolean onlyPairsThem = words.size() == 1 && (last.equals("vs") || last.equals("versus"));
        // As in "gets wrapped in", where it is not certain who does the wrapping.
        boolean suffers = holdsAny(words, AUXILIARIES) && holdsAny(words, DEFEATS) && !isNegated(words);
        return deniesAWin || onlyPairsThem || suffers ? UNCLEAR : WIN;
    }

    /** Says whether words that stand outside the verb could change who wins. */
    static boolean isTouchedBy(String remark) {
        List<String> words = Words.lettersOf(remark);
        return holdsAny(words, LOSING) || holdsAny(words, Set.of("loser", "beaten", "defeated")) || isATie(remark);
    }

    /** Says whether words after a list of shapes make them tie, as in "Rock and Well draw". */
    static boolean isATie(String remark) {
        List<String> words = Words.lettersOf(remark);
        return holdsAny(words, Set.of("tie", "ties", "tied", "draw", "draws")) && !isNegated(words);
    }

    static String unclear(String text) {
        return Words.quoted(text) + " does not say plainly who wins. Put the winner first, as in 'Paper beats Rock',"
                + " or write 'Rock ties with Well'.";
    }

    /** Makes the rule of two shapes and the words that gave this verdict. */
    Sentence sentence(String first, String verb, String second) {
        return new Sentence(
                first,
                verb,
                second,
                switch (this) {
                    case WIN -> Outcome.WIN;
                    case LOSS -> Outcome.LOSS;
                    case TIE -> Outcome.DRAW;
                    case UNCLEAR -> throw new InvalidInputException(unclear(first + " " + verb + " " + second));
                });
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

    private static boolean isNegated(List<String> words) {
        for (String word : words) {
            if (word.equals("not") || word.equals("never") || word.equals("cannot") || word.endsWith("n't")) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsAny(List<String> words, Set<String> wanted) {
        return !Collections.disjoint(wanted, words);
    }

    private static boolean holdsPair(List<String> words, Set<String> pairs) {
        for (int i = 1; i < words.size(); i++) {
            if (pairs.contains(words.get(i - 1) + " " + words.get(i))) {
                return true;
            }
        }
        return false;
    }
}
