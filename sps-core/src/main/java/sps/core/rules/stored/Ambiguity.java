package sps.core.rules.stored;

import java.util.List;
import java.util.regex.Pattern;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Sentence;

/**
 * Says whether a table's sentences could be misread. These are the doubts of the reader of 1.1.0, which chose the form
 * of every text that has been stored. Whatever the reader has learnt since, a table must keep its form.
 */
final class Ambiguity {
    private static final String QUOTES = "\"“”";

    private Ambiguity() {}

    static boolean isIn(String shapesLine, List<Sentence> sentences, Draft draft) {
        boolean simple = true;
        for (Sentence rule : sentences) {
            if (!rule.isTie() && !OddVerbs.readsAsAWin(rule.verb())) {
                return true;
            }
            simple &= isSimple(rule.first())
                    && isSimple(rule.verb())
                    && isSimple(rule.second())
                    && !draft.lookupForms().contains(rule.verb());
        }
        // Most tables end here, which spares the start of a game all the patterns below.
        if (simple) {
            return false;
        }
        Pattern emphasis = Pattern.compile("(?<![\\w*`])(\\*{1,3}+|_{1,3}+|`)(?! )(.{1,200}?)(?<! )\\1(?![\\w*`])");
        for (Sentence rule : sentences) {
            String line = rule.text();
            if (!Sentence.split(line, draft.lookupForms())
                            .equals(Sentence.win(rule.first(), rule.verb(), rule.second()))
                    || (QUOTES.indexOf(line.charAt(0)) >= 0 && QUOTES.indexOf(line.charAt(line.length() - 1)) >= 0)
                    || emphasis.matcher(line).find()
                    || ShapesLine.is(line)
                    || List.of("1", "0", "-1").contains(rule.verb())) {
                return true;
            }
        }
        return emphasis.matcher(shapesLine).find()
                || looksLikeANumberedList(sentences)
                || new NamesInVerbs(draft.names()).suggestMoreRules(sentences);
    }

    private static boolean isSimple(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c > 'z' || !(i == 0 ? Character.isLetter(c) : Character.isLetterOrDigit(c))) {
                return false;
            }
        }
        return true;
    }

    /** As with the shapes 1 Up, 2 Up and 3 Up. */
    private static boolean looksLikeANumberedList(List<Sentence> sentences) {
        int count = 0;
        for (Sentence rule : sentences) {
            boolean countsOn = rule.text().startsWith(count + 1 + " ");
            if (rule.text().endsWith(" 1") || (count > 0 && !countsOn)) {
                return false;
            }
            count += countsOn ? 1 : 0;
        }
        return count > 0;
    }
}
