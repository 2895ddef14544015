package sps.core.rules.prose;

import java.util.regex.Pattern;
import sps.core.internal.Words;

/** The words that deny, question or qualify. Text that holds one is never passed over, wherever it stands. */
final class Doubt {
    static final String SYMBOLS = "❌❎👎✗✘🚫⛔❓❔⁉¬≠";

    private static final Pattern ANY = Pattern.compile("[?？" + SYMBOLS + "]|n't\\b|\\b(no|not|never|cannot|none|neither"
            + "|nor|if|unless|except|only|until|sometimes|usually|rarely|seldom|maybe|might|almost|perhaps|false|wrong|reversed?"
            + "|opposite|backwards|other way|loser)\\b");

    private Doubt() {}

    static boolean isIn(String text) {
        return ANY.matcher(Words.fold(text)).find();
    }
}
