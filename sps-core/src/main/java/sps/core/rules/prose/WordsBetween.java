package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;

/**
 * The tokens between two names. After a rule's last shape they have three parts: in "Air <i>pockets, of course, and
 * absorbs</i> Water", the tail is "pockets", the aside is "of course", and the lead is "absorbs".
 */
record WordsBetween(List<Token> tokens) {
    /** Returns what stands before each name of a passage, and last what stands after them all. */
    static List<WordsBetween> allOf(List<Token> passage) {
        List<WordsBetween> gaps = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= passage.size(); end++) {
            if (end == passage.size() || passage.get(end).isName()) {
                gaps.add(new WordsBetween(passage.subList(start, end)));
                start = end + 1;
            }
        }
        return gaps;
    }

    boolean joins() {
        return tokens.stream().anyMatch(Token::joins);
    }

    boolean hasWords() {
        return tokens.stream().anyMatch(Token::isWeighty);
    }

    WordsBetween tail() {
        return new WordsBetween(tokens.subList(0, firstJoint()));
    }

    WordsBetween aside() {
        return new WordsBetween(tokens.subList(firstJoint(), leadStart()));
    }

    WordsBetween lead() {
        return new WordsBetween(tokens.subList(leadStart(), tokens.size()));
    }

    /** Says whether these words end as "loses to:" does. */
    boolean endsInLabel() {
        return hasWords() && ":：".contains(tokens.get(tokens.size() - 1).key());
    }

    private int firstJoint() {
        return (int) tokens.stream().takeWhile(token -> !token.joins()).count();
    }

    private int leadStart() {
        int firstJoint = firstJoint();
        int start = Math.max(firstJoint, tokens.size() - (endsInLabel() ? 1 : 0));
        while (start > firstJoint && !tokens.get(start - 1).isComma()) {
            start--;
        }
        while (start < tokens.size() && tokens.get(start).joins()) {
            start++;
        }
        return start;
    }

    /** Returns the words as a verb: without commas at either end, or the English article of the name that follows. */
    String verb() {
        int start = 0;
        int end = tokens.size();
        while (start < end && tokens.get(start).isComma()) {
            start++;
        }
        while (start < end && (tokens.get(end - 1).isComma() || isEnglishArticle(tokens.get(end - 1)))) {
            end--;
        }
        return Token.text(tokens.subList(start, end));
    }

    /** Carries a verb on to the next item of a list, which has articles of its own. */
    WordsBetween withArticlesOf(WordsBetween item) {
        int end = tokens.size();
        while (end > 1 && tokens.get(end - 1).isArticle()) {
            end--;
        }
        List<Token> carried = new ArrayList<>(tokens.subList(0, end));
        carried.addAll(item.tokens);
        return new WordsBetween(carried);
    }

    private static boolean isEnglishArticle(Token token) {
        return token.isArticle() && List.of("the", "a", "an").contains(token.key());
    }

    String text() {
        return Token.text(tokens);
    }
}
