package sps.core.rules.prose;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sps.core.internal.Words;

/** What the words between two shapes say of the first. Only the signs and English phrases here are known. */
enum Verdict {
    WIN,
    LOSS,
    TIE,
    UNCLEAR,
    /** Real tables have odd verbs in any language, and most put the winner first. */
    LIKELY_WIN,
    /** An arrow that points left. */
    LIKELY_LOSS;

    /** A whole phrase, since any further word could turn it round. "Counter" is not here, as it is used both ways. */
    private static final Pattern KNOWN_WIN = Pattern.compile("(always )?(wins? (against|over|vs|versus)"
            + "|(is |are )?((strong|effective) against|(stronger|better) than)"
            + "|(beat|blunt|break|cover|crush|cut|decapitate|defeat|destroy|disprove|eat|kill|poison|smash"
            + "|trump|vapori[sz]e|wrap)(e?s)?)( the| an?)?");

    /** An exception, or advice such as "beat it with": a win is spoken of, but not the first shape's over the second. */
    private static final Pattern OTHER_WIN = Pattern.compile(
            "\\b(all|(every|any)(thing|one|body))( else| others)? (except|but|save|apart from|other than)\\b"
                    + "|\\b(beat|counter|defeat|kill)( it| them| this)? (with|using|by \\w+ing)$");

    private static final Pattern LAST_PART =
            Pattern.compile("(?i)(?:[(),;:–—]| - | and (?!.* by$)| but )(?=[^(),;:–—]*[\\p{L}<>=→←])");
    private static final Pattern NOUN_AS_LABEL = Pattern.compile("(?i)\\P{L}*+\\p{L}++(?<!s) ?[:：=–—-]");

    private static final Set<String> LOSING = Words.setOf("lose, loses, losing, lost, loss, fears");
    /** One of these loses to what follows one of {@link #TOWARDS}, whatever stands between them. */
    private static final Set<String> FAILING = Words.setOf("lose, loses, looses, lost, weak, weaker");

    private static final Set<String> TOWARDS = Words.setOf("to, against, versus, vs, than");
    private static final Set<String> LOSING_PAIRS = Words.setOf("""
            lose to, loses to, lost to, loose to, looses to, lose with, loses with, loses out, lose out, loses from,
            worse than, less than, lower than, inferior to,
            vulnerable to, yields to, yield to, succumbs to, succumb to, surrenders to, surrender to, submits to,
            submit to, bows to, bow to, falls to, fall to, dies to, die to, gives way, give way, victim to, prey to,
            no match, afraid of, scared of""");

    private static final Set<String> TYING = Words.setOf("tie, ties, equals");
    private static final Set<String> TYING_PAIRS = Words.setOf("""
            tie with, ties with, tied with, tie against, ties against, draw with, draws with, drawn with,
            draw against, draws against, equal to, equal with, even with, level with, stalemates with""");

    private static final Set<String> NEGATIONS = Words.setOf("not, never, cannot");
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

    /** Only the last part of "(afraid of light) beats" is about the second shape, and the whole must bear it out. */
    static Verdict of(String verb) {
        Verdict whole = ofPhrase(verb);
        String[] parts = LAST_PART.split(verb, -1);
        Verdict last = parts.length == 1 ? whole : ofPhrase(parts[parts.length - 1]);
        if (last != whole && !Collections.disjoint(List.of(whole, last), List.of(LOSS, TIE))) {
            return UNCLEAR;
        }
        // "Frog - Poison: Owl" may tell what poisons Frog.
        boolean mayBeANoun =
                (whole == WIN || whole == LOSS) && NOUN_AS_LABEL.matcher(verb).matches();
        return mayBeANoun ? (whole == WIN ? LIKELY_WIN : LIKELY_LOSS) : whole;
    }

    private static Verdict ofPhrase(String verb) {
        List<String> words = Words.lettersOf(verb);
        boolean pointsLeft = verb.contains("<") || verb.contains("←");
        boolean pointsRight = verb.contains(">") || verb.contains("→");
        if (pointsLeft && !pointsRight) {
            return verb.matches("<+") ? LOSS : LIKELY_LOSS;
        }
        String phrase = String.join(" ", words);
        if (verb.matches("([>＞]|&gt;)+") || KNOWN_WIN.matcher(phrase).matches()) {
            return WIN;
        }
        if (words.isEmpty()) {
            boolean level = !pointsRight && (verb.contains("=") || verb.contains("≈"));
            return pointsLeft || verb.contains("↔") ? UNCLEAR : level ? TIE : LIKELY_WIN;
        }
        if (OTHER_WIN.matcher(phrase).find()) {
            return UNCLEAR;
        }
        String last = words.get(words.size() - 1);
        boolean endsInAWin = pointsRight || KNOWN_WIN.matcher(last).matches();
        if (endsInAWin && (holdsPair(words, LOSING_PAIRS) || holdsPair(words, TYING_PAIRS))) {
            return UNCLEAR;
        }
        if (LOSING.contains(last)
                || (holdsAny(words, FAILING) && TOWARDS.contains(last))
                || holdsPair(words, LOSING_PAIRS)
                || (last.equals("by") && isPassive(words))) {
            return isNegated(words) ? LIKELY_WIN : LOSS;
        }
        if (TYING.contains(last) || holdsPair(words, TYING_PAIRS)) {
            return isNegated(words) ? UNCLEAR : TIE;
        }
        boolean deniesAWin = isNegated(words)
                && (words.size() == 1 || holdsAny(words, WINNING) || phrase.matches(".* (strong|effective) against"));
        boolean onlyPairsThem = words.size() == 1 && (last.equals("vs") || last.equals("versus"));
        // As in "gets wrapped in", where it is not certain who does the wrapping.
        boolean suffers = holdsAny(words, AUXILIARIES) && holdsAny(words, DEFEATS) && !isNegated(words);
        return deniesAWin || onlyPairsThem || suffers ? UNCLEAR : LIKELY_WIN;
    }

    boolean isGuess() {
        return this == LIKELY_WIN || this == LIKELY_LOSS;
    }

    /** Says whether words that stand outside the verb could change who wins. */
    static boolean isTouchedBy(String remark) {
        List<String> words = Words.lettersOf(remark);
        return holdsAny(words, LOSING) || holdsAny(words, Set.of("loser", "beaten", "defeated")) || isATie(remark);
    }

    /** Says whether stray words may be a rule of their own, as in "To beat Frog, play Owl". */
    static boolean holdsAWin(String words) {
        return holdsAny(Words.lettersOf(words), Set.of("beat", "beats", "defeat", "defeats"));
    }

    /** Says whether words after a list of shapes make them tie, as in "Rock and Well draw". */
    static boolean isATie(String remark) {
        List<String> words = Words.lettersOf(remark);
        return holdsAny(words, Set.of("tie", "ties", "tied", "draw", "draws")) && !isNegated(words);
    }

    private static boolean isPassive(List<String> words) {
        boolean afterAuxiliary = false;
        for (String word : words) {
            boolean participle = word.endsWith("ed") || word.endsWith("en") || ODD_PARTICIPLES.contains(word);
            if (word.equals("feared") || (participle && word.startsWith("un") && !UNDOINGS.contains(word))) {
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
        return words.stream().anyMatch(word -> NEGATIONS.contains(word) || word.endsWith("n't"));
    }

    private static boolean holdsAny(List<String> words, Set<String> wanted) {
        return !Collections.disjoint(wanted, words);
    }

    private static boolean holdsPair(List<String> words, Set<String> pairs) {
        return IntStream.range(1, words.size()).anyMatch(i -> pairs.contains(words.get(i - 1) + " " + words.get(i)));
    }
}
