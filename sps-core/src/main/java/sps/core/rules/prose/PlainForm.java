package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;

/**
 * Reads lines of one rule each: a name, any words at all, and a name. Where that gives a whole table and no line hides
 * more, the verbs stay just as they were typed. The digests in the hall of fame depend on that.
 */
final class PlainForm {
    private static final Set<String> PAIRING =
            Words.setOf("vs, v, versus, against, gegen, tegen, contre, contra, contro");

    private PlainForm() {}

    /** Fills the reading, and returns each line's rule as the table spells it. */
    static List<Sentence> read(List<Line> lines, ReadTable reading) {
        List<Sentence> sentences = new ArrayList<>();
        for (Line line : lines) {
            Sentence split;
            try {
                split = Sentence.split(line.text(), reading.draft().lookupForms());
            } catch (Refusal notARule) {
                throw new NotUnderstood(line, String.valueOf(notARule.getMessage()));
            }
            sentences.add(reading.add(line, split, Verdict.of(split.verb()), ReadTable.Place.LINE));
        }
        return sentences;
    }

    /** Says whether a line that was read as one rule may be several, a match and its result, or a row of a grid. */
    static boolean hidesMore(List<Sentence> sentences, Draft draft) {
        Lexer lexer = new Lexer(draft.names());
        Set<Set<String>> plainlyDecided = new HashSet<>();
        for (Sentence sentence : sentences) {
            if (lexer.tokens(sentence.verb()).stream().noneMatch(Token::isName)) {
                plainlyDecided.add(Set.of(sentence.first(), sentence.second()));
            }
        }
        return sentences.stream()
                .anyMatch(rule -> Set.of("1", "0", "-1").contains(rule.verb())
                        || hidesMore(rule, lexer.tokens(rule.verb()), plainlyDecided));
    }

    private static boolean hidesMore(Sentence sentence, List<Token> verb, Set<Set<String>> plainlyDecided) {
        // As in "Paper beats Rock, because paper covers Rock".
        boolean restatesItself = verb.stream().anyMatch(token -> names(token, sentence.first()));
        for (int i = 0; i < verb.size(); i++) {
            Token token = verb.get(i);
            if (!token.isName() || names(token, sentence.first())) {
                continue;
            }
            boolean endsAClause = i + 1 < verb.size() && !runsOn(verb.get(i + 1));
            // "Fox vs Hunter: Hunter", or "Fox against Hunter gives Hunter".
            boolean isAMatch = names(token, sentence.second())
                    && !restatesItself
                    && (endsAClause || PAIRING.contains(verb.get(0).key()));
            // A third shape is only a word of the verb if the verb runs on, or another line decides that pair.
            boolean isASecondRule = !names(token, sentence.second())
                    && (plainlyDecided.isEmpty()
                            || (endsAClause && !plainlyDecided.contains(Set.of(sentence.first(), token.text()))));
            if (isAMatch || isASecondRule || (sentence.kind() != Sentence.Kind.WIN && !token.isSpeltAsArticle())) {
                return true;
            }
        }
        return false;
    }

    private static boolean names(Token token, String shape) {
        return token.isName() && token.text().equals(shape);
    }

    private static boolean runsOn(Token token) {
        return token.isName() || (token.isWord() && !token.joins() && !Lexer.isSign(token.text()));
    }
}
