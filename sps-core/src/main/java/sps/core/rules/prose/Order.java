package sps.core.rules.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.internal.Words;

/** Which way round to take the words that are not known to mean a win or a loss. */
enum Order {
    UNSTATED,
    WINNER_FIRST,
    LOSER_FIRST;

    private static final Pattern LINE = Pattern.compile("order ?[:：=]? ?(winner|loser)s?[ -]first");
    private static final Pattern ATTEMPT =
            Pattern.compile(LINE + "|order ?[:：](.* )?(winners?|loo?sers?|first|last)\\b.*");

    static boolean isStatedBy(Line line) {
        return ATTEMPT.matcher(Words.fold(line.text())).matches();
    }

    /** Returns the order once this line has stated it. */
    Order after(Line line) {
        Matcher said = LINE.matcher(Words.fold(line.text()));
        if (!said.matches()) {
            throw line.fault("Write 'order: winner first' or 'order: loser first'.");
        }
        Order stated = said.group(1).equals("winner") ? WINNER_FIRST : LOSER_FIRST;
        if (this != UNSTATED && stated != this) {
            throw line.fault("An earlier line gives the opposite order.");
        }
        return stated;
    }
}
