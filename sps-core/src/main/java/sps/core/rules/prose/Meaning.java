package sps.core.rules.prose;

import java.util.regex.Pattern;
import sps.core.internal.Words;

/** What the words between two shapes say of the first. Only whole phrases are known, as any further word may turn one. */
enum Meaning {
    WIN,
    LOSS,
    TIE,
    /** A result that is denied or qualified, or none at all. */
    UNCLEAR,
    /** "vs", which leaves it to a closing result. */
    MATCH,
    /** Real tables have odd verbs in any language, and most put the winner first. */
    UNKNOWN,
    ARROW_TO_THE_LEFT,
    /** A known win beside words that are not known. */
    LIKELY_WIN,
    /** Likewise a loss, or the passive of a verb that is not known. */
    LIKELY_LOSS;

    /** "Counter" is not here, as it is used both ways. */
    private static final String WINS = ">+|＞|wins? (against|over|vs\\.?|versus)"
            + "|(is |are )?((strong|effective) against|(stronger|better) than)"
            + "|(beat|blunt|break|cover|crush|cut|decapitate|defeat|destroy|disprove|eat|kill|poison|smash"
            + "|trump|vapori[sz]e|wrap)(e?s)?";

    private static final String DEFEATED = "(beat|beaten|blunted|broken|countered|covered|crushed|cut|decapitated"
            + "|defeated|destroyed|disprove[dn]|eaten|killed|poisoned|smashed|trumped|vapori[sz]ed|wrapped)";

    private static final String LOSSES = "<+|＜|(loo?ses?|lost) (out )?(to|with|against|vs\\.?|versus)|fears"
            + "|(bow|die|fall|submit|succumb|surrender|yield)s? to|gives? way to"
            + "|(is |are )?(weak (to|against|vs\\.?|versus)|(weaker|worse|less|lower) than|(inferior|vulnerable) to"
            + "|no match for|(afraid|scared) of)"
            + "|(is |are |gets? )?" + DEFEATED + " by";

    private static final String TIES = "ties?|equals|(ties?|draws?|stalemates?) (with|against)"
            + "|(is |are )?((tied|drawn|even|level) with|equal (to|with))";

    private static final Pattern KNOWN_WIN = whole(WINS);
    private static final Pattern KNOWN_LOSS = whole(LOSSES);
    private static final Pattern KNOWN_TIE = whole("=+|≈|" + TIES);
    private static final Pattern ENDS_IN_A_TIE = Pattern.compile(".* (" + TIES + ")");

    /** A passive needs its "is", since "Home envied by Devil" is a win. So are "is unharmed by" and "is feared by". */
    private static final Pattern ENDS_IN_A_LOSS = Pattern.compile(".* (" + LOSSES + ")|(.* )?loo?ses?( \\w+)?"
            + "|.*\\b(loses?|weak|weaker|victim|prey)\\b.* (to|against|than)"
            + "|.*\\b(is|are|was|were|be|gets?|got) (" + DEFEATED + " .*|(?!(un\\w+ed|feared|\\w+ing) by).* by)");

    private static final Pattern RESULT =
            Pattern.compile("[<>=]|\\b(beaten|defeated|wins?|los(es?|ing|t)|tie[sd]?|draws?|weak|" + WINS + ")\\b");

    /** No verb of a table is longer, and the patterns above would be slow on a whole line. */
    private static final int LONGEST = 200;

    private static Pattern whole(String phrases) {
        return Pattern.compile("(always )?(" + phrases + ")( the| an?)?");
    }

    static Meaning of(String verb) {
        String phrase = Words.fold(verb);
        if (KNOWN_WIN.matcher(phrase).matches()) {
            return WIN;
        }
        if (KNOWN_LOSS.matcher(phrase).matches()) {
            return LOSS;
        }
        if (KNOWN_TIE.matcher(phrase).matches()) {
            return TIE;
        }
        // As in "does not beat", "beats everything but" and "usually ties with".
        if ((speaksOfAResult(phrase) && (Doubt.isIn(phrase) || phrase.matches(".* (and|but|or|other than)")))
                || phrase.length() > LONGEST
                || ENDS_IN_A_TIE.matcher(phrase).matches()
                || phrase.matches(".*[?？↔≠].*|<[-=]*>|[<←].* .*|(vs?\\.?|versus) .*")) {
            return UNCLEAR;
        }
        if (phrase.matches("vs?\\.?|versus|\\+")) {
            return MATCH;
        }
        if (phrase.matches("[^>→ ]*[<←][^>→ ]*")) {
            return ARROW_TO_THE_LEFT;
        }
        return ENDS_IN_A_LOSS.matcher(phrase).matches() && !phrase.matches(".*(not|n't|never) .*")
                ? LIKELY_LOSS
                : UNKNOWN;
    }

    /** Reads a column's heading, or what stands before a colon. There "Poison" may tell what poisons the shape. */
    static Meaning ofLabel(String label) {
        return switch (Words.fold(label)) {
            case "win", "wins", "strength", "strengths" -> WIN;
            case "loss", "losses", "lose", "loses", "weakness", "weaknesses" -> LOSS;
            case "tie", "draw", "draws" -> TIE;
            default -> label.matches("(?i)\\p{L}+(?<!s)") && of(label) == WIN ? UNKNOWN : of(label);
        };
    }

    static boolean speaksOfAResult(String words) {
        return RESULT.matcher(Words.fold(words)).find();
    }

    /** Returns what is left of this meaning when words that are not known stand beside the rule. */
    Meaning hedged() {
        return this == WIN ? LIKELY_WIN : this == LOSS ? LIKELY_LOSS : this;
    }

    boolean isGuess() {
        return this == UNKNOWN || this == ARROW_TO_THE_LEFT || this == LIKELY_WIN || this == LIKELY_LOSS;
    }

    boolean putsTheLoserFirst() {
        return this == LOSS || this == ARROW_TO_THE_LEFT || this == LIKELY_LOSS;
    }
}
