package sps.core.rules.prose;

import java.util.List;
import java.util.Set;
import sps.core.internal.Words;

/** Tells the lines above and below the rules from a rule, even one that has a slip in it. */
final class Titles {
    private static final int FEWEST_NAMES_IN_A_LIST = 3;
    private static final Set<String> TITLE_WORDS =
            Words.setOf("rules, game, play, shapes, table, version, variant, edition, welcome");

    private Titles() {}

    static List<Line> dropFrom(List<Line> lines, Lexer lexer) {
        return lines.stream().dropWhile(line -> isTitle(lexer.tokens(line))).toList();
    }

    /** What follows a table is a remark, unless it names a shape and has the look of a rule. */
    static boolean isARuleAfterATable(List<Token> passage) {
        long names = passage.stream().filter(Token::isName).count();
        boolean isShaped = passage.size() <= ShapeFinder.WORDS_IN_A_RULE
                || passage.get(passage.size() - 1).isName();
        String text = Token.text(passage);
        return names > 1 || (names == 1 && (isShaped || Verdict.holdsAWin(text) || Verdict.isTouchedBy(text)));
    }

    private static boolean isTitle(List<Token> tokens) {
        List<WordsBetween> gaps = WordsBetween.allOf(tokens);
        int names = gaps.size() - 1;
        if (names == 0) {
            // A heading such as "Loser Verb Winner" would turn every rule round.
            return tokens.isEmpty() || !tokens.get(0).key().startsWith("loser");
        }
        List<WordsBetween> between = gaps.subList(1, names);
        if (between.stream().anyMatch(WordsBetween::hasWords)
                || Verdict.isATie(gaps.get(names).text())) {
            return false;
        }
        // Words before a list with commas may be a rule: "Bomb wrecks Rock, Paper and Scissors".
        long shapes = tokens.stream()
                .filter(Token::isName)
                .map(Token::text)
                .distinct()
                .count();
        boolean listsTheShapes = shapes >= FEWEST_NAMES_IN_A_LIST
                && (!gaps.get(0).hasWords() || between.stream().noneMatch(WordsBetween::joins));
        return listsTheShapes || tokens.stream().anyMatch(token -> token.isWord() && TITLE_WORDS.contains(token.key()));
    }
}
