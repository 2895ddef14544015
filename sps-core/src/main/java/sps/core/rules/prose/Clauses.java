package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Sentence;

/**
 * Reads the rules of one passage.
 *
 * <pre>
 * passage  = clause { "," ( clause | sequel ) | chain }
 * clause   = subjects verb NAME  |  subjects "tie"        Fox fools Mayor
 * subjects = NAME { "," NAME }
 * sequel   = [ verb ] NAME                                ..., loses to Hunter and Wolf
 * chain    = ( sign | the same verb | ", which" verb ) NAME     ... &gt; Hunter
 * </pre>
 *
 * <p>A comma here is any mark or conjunction that joins. A verb may hold names, as "brings rain to rust" does. Other
 * words round a clause are passed over, unless they speak of a result. That loses no rule unnoticed, because the table
 * must still decide every pair.
 */
final class Clauses {
    /** Fewer words than this, on a line of their own, may be a rule for shapes that are not known. */
    private static final int SHORTEST_REMARK = 5;

    /** After this many verbs for one subject, "cloud blocks Sun" is taken for one more. */
    private static final int VERBS_IN_A_LONG_LIST = 4;

    private final List<Token> passage;
    private final List<Token> names;
    private final List<WordsBetween> gaps;
    private final List<String> shapes;
    private final Draft draft;

    /** The index of the first name not yet read, and of the gap before it. */
    private int next;

    private List<Token> subjects = List.of();
    private int clauses;
    private int verbs;
    private WordsBetween verb = new WordsBetween(List.of());
    private Verdict verdict = Verdict.WIN;
    private boolean hasPlainVerb;

    private Clauses(List<Token> passage, List<String> shapes, Draft draft) {
        this.passage = passage;
        this.names = passage.stream().filter(Token::isName).toList();
        this.gaps = WordsBetween.allOf(passage);
        this.shapes = shapes;
        this.draft = draft;
    }

    static void read(List<List<Token>> passages, List<String> shapes, Draft draft) {
        Set<Integer> linesWithNames = new HashSet<>();
        passages.forEach(passage -> passage.stream()
                .filter(Token::isName)
                .forEach(name -> linesWithNames.add(name.line().number())));
        boolean anyPlainVerb = false;
        for (List<Token> passage : passages) {
            Line line = passage.get(0).line();
            if (passage.stream().anyMatch(Token::isName)) {
                Clauses clauses = new Clauses(passage, shapes, draft);
                clauses.passage();
                anyPlainVerb |= clauses.hasPlainVerb;
            } else if (passage.size() < SHORTEST_REMARK && !linesWithNames.contains(line.number())) {
                throw line.fault(
                        Words.quoted(Token.text(passage)) + " names none of the shapes. Put # before a remark.");
            }
        }
        if (!anyPlainVerb && !draft.sentences().isEmpty()) {
            throw passages.get(0)
                    .get(0)
                    .line()
                    .fault("Every rule has a third shape in its verb, and may be two rules."
                            + " Write one rule a line, with the winner first.");
        }
    }

    private void passage() {
        boolean isBareHeading = passage.stream().noneMatch(Token::isWord) && names.size() == 1;
        if (isBareHeading) {
            return;
        }
        refuseMatchAndResult();
        // With one name, what is wrong is that the other is not known.
        if (names.size() > 1) {
            passOver(gaps.get(0));
        }
        clause();
        while (next < names.size()) {
            WordsBetween gap = gaps.get(next);
            if (!gap.joins() || startsRelative(gap.lead())) {
                chain(gap);
            } else if (startsClause(gap)) {
                passOverTail(gap);
                passOver(gap.lead());
                clause();
            } else {
                passOverTail(gap);
                refuseUnknownItems(gap.aside());
                sequel(gap.lead());
            }
        }
        if (verbs > 0) {
            WordsBetween rest = gaps.get(next);
            passOverTail(rest);
            passOver(rest.lead());
            refuseUnknownItems(new WordsBetween(rest.tokens()
                    .subList(rest.tail().tokens().size(), rest.tokens().size())));
        }
    }

    private void clause() {
        clauses++;
        int first = next++;
        while (next < names.size() && gaps.get(next).joins() && !gaps.get(next).hasWords()) {
            next++;
        }
        Set<String> seen = new HashSet<>();
        subjects = names.subList(first, next).stream()
                .filter(name -> seen.add(name.text()))
                .toList();
        if (next == names.size()) {
            tie();
            return;
        }
        // Some languages put the verb last.
        boolean verbIsLast = gaps.get(next).tokens().isEmpty() && lastOfRun(next) == next;
        useVerb(verbIsLast ? gaps.get(next + 1).tail() : verbFrom(gaps.get(next)), "");
        rule();
    }

    private void tie() {
        if (subjects.size() < 2 || !Verdict.isATie(gaps.get(next).text())) {
            throw missingShape();
        }
        for (int i = 1; i < subjects.size(); i++) {
            for (Token other : subjects.subList(0, i)) {
                Sentence tie = Sentence.tie(other.text(), subjects.get(i).text());
                other.line().blame(() -> draft.merge(tie));
            }
        }
        hasPlainVerb = true;
    }

    private void sequel(WordsBetween lead) {
        WordsBetween own = verbFrom(lead);
        String before = Words.fold(verb.verb());
        boolean repeatsPreposition = before.endsWith(" " + Words.fold(own.verb()));
        if (!own.hasWords() && lastOfRun(next) == next) {
            verb = verb.withArticlesOf(own);
        } else if (!repeatsPreposition) {
            // In "is covered by Paper and melted by Fire", the second verb shares the first one's "is".
            useVerb(own, verdict == Verdict.LOSS && before.endsWith(" by") ? "is " : "");
        }
        rule();
    }

    private void chain(WordsBetween gap) {
        List<Token> lead = gap.lead().tokens();
        subjects = List.of(names.get(next - 1));
        useVerb(verbFrom(gap.joins() ? new WordsBetween(lead.subList(1, lead.size())) : gap), "");
        rule();
    }

    private void useVerb(WordsBetween words, String auxiliary) {
        verbs++;
        verb = words;
        verdict = Verdict.of(auxiliary + words.verb());
    }

    /** Sets the subjects against the shape that ends this run of names, and moves past it. */
    private void rule() {
        int last = lastOfRun(next);
        hasPlainVerb |= last == next;
        Token object = names.get(last);
        next = last + 1;
        for (Token subject : subjects) {
            object.line().blame(() -> draft.merge(verdict.sentence(subject.text(), verb.verb(), object.text())));
        }
    }

    /** Of names that nothing joins or chains, the last is the rule's shape and the others are part of its verb. */
    private int lastOfRun(int first) {
        String firstVerb = gaps.get(first).verb();
        int last = first;
        while (last + 1 < names.size() && !gaps.get(last + 1).joins() && !chains(gaps.get(last + 1), firstVerb)) {
            last++;
        }
        return last;
    }

    private static boolean chains(WordsBetween gap, String firstVerb) {
        String words = gap.verb();
        return !words.isEmpty() && (words.equalsIgnoreCase(firstVerb) || Lexer.isSign(words));
    }

    private WordsBetween verbFrom(WordsBetween start) {
        List<Token> tokens = new ArrayList<>(start.tokens());
        for (int name = next, last = lastOfRun(next); name < last; name++) {
            tokens.add(names.get(name));
            tokens.addAll(gaps.get(name + 1).tokens());
        }
        return new WordsBetween(tokens);
    }

    private static boolean startsRelative(WordsBetween lead) {
        return !lead.tokens().isEmpty() && lead.tokens().get(0).isRelative();
    }

    /** Words before a subject are taken for a verb, unless the passage has already shown itself a run of clauses. */
    private boolean startsClause(WordsBetween gap) {
        boolean verbAndShapeFollow = next + 1 < names.size()
                && !gaps.get(next + 1).joins()
                && gaps.get(next + 1).hasWords();
        return verbAndShapeFollow && (clauses > 1 || (!gap.lead().hasWords() && verbs < VERBS_IN_A_LONG_LIST));
    }

    private void passOverTail(WordsBetween gap) {
        // In "Rock meets Paper, Paper wins", it is the shape before the word that wins.
        if (Set.of("wins", "win").contains(Words.fold(gap.tail().text()))) {
            throw unclear();
        }
        passOver(gap.tail());
        passOver(gap.aside());
    }

    private void passOver(WordsBetween words) {
        if (!words.tokens().isEmpty() && Verdict.isTouchedBy(words.text())) {
            throw unclear();
        }
    }

    private void refuseMatchAndResult() {
        if (names.size() == 3
                && names.subList(0, 2).stream()
                        .anyMatch(name -> name.text().equals(names.get(2).text()))) {
            throw unclear();
        }
    }

    /** One word between the commas of a list was meant as a shape. */
    private void refuseUnknownItems(WordsBetween items) {
        for (List<Token> piece : Passages.pieces(items.tokens())) {
            if (piece.size() == 1 && piece.get(0).isWeighty()) {
                throw unknown(piece.get(0));
            }
        }
    }

    private InvalidInputException missingShape() {
        List<Token> before =
                gaps.get(0).tokens().stream().filter(Token::isWeighty).toList();
        List<Token> after =
                gaps.get(next).tokens().stream().filter(Token::isWeighty).toList();
        if (after.size() > 1) {
            return unknown(after.get(after.size() - 1));
        }
        return before.size() > 1
                ? unknown(before.get(0))
                : names.get(next - 1).line().fault(Sentence.notARule(Token.text(passage)));
    }

    private InvalidInputException unknown(Token word) {
        return word.line()
                .fault(InvalidInputException.unknown(
                        "shape",
                        word.text(),
                        shapes.stream().map(Words::titleCase).toList()));
    }

    private InvalidInputException unclear() {
        return names.get(Math.max(0, next - 1)).line().fault(Verdict.unclear(Token.text(passage)));
    }
}
