package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sps.core.internal.Spelling;
import sps.core.internal.Words;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.ReadTable.Place;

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
 * must still decide every pair, and their line is blamed if it does not.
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
    private final ReadTable reading;

    /** The index of the first name not yet read, and of the gap before it. */
    private int next;

    private List<String> subjects = List.of();
    private int clauses;
    private int verbs;
    private WordsBetween verb = new WordsBetween(List.of());
    private Verdict verdict = Verdict.WIN;
    private boolean hasPlainVerb;

    private Clauses(List<Token> passage, List<String> shapes, ReadTable reading) {
        this.passage = passage;
        this.names = passage.stream().filter(Token::isName).toList();
        this.gaps = WordsBetween.allOf(passage);
        this.shapes = shapes;
        this.reading = reading;
    }

    /** Fills the reading, and returns it whole. */
    static ReadTable read(List<List<Token>> passages, List<String> shapes, ReadTable reading) {
        Set<Integer> linesWithNames = new HashSet<>();
        passages.forEach(passage -> passage.stream()
                .filter(Token::isName)
                .forEach(name -> linesWithNames.add(name.line().number())));
        boolean anyPlainVerb = !reading.draft().sentences().isEmpty();
        for (List<Token> passage : passages) {
            Line line = passage.get(0).line();
            if (passage.stream().anyMatch(Token::isName)) {
                Clauses clauses = new Clauses(passage, shapes, reading);
                clauses.passage();
                anyPlainVerb |= clauses.hasPlainVerb;
            } else if (passage.size() < SHORTEST_REMARK && !linesWithNames.contains(line.number())) {
                throw new NotUnderstood(
                        line, Words.quoted(Token.text(passage)) + " names none of the shapes. Put # before a remark.");
            }
        }
        if (!anyPlainVerb && !reading.draft().sentences().isEmpty()) {
            throw new NotUnderstood(
                    passages.get(0).get(0).line(), "Every rule has a third shape in its verb, and may be two rules.");
        }
        return reading.whole();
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
            refuseUnknownItems(rest.aside());
            refuseUnknownItems(rest.lead());
        }
    }

    private void clause() {
        clauses++;
        int first = next++;
        while (next < names.size() && gaps.get(next).joins() && !gaps.get(next).hasWords()) {
            next++;
        }
        subjects =
                names.subList(first, next).stream().map(Token::text).distinct().toList();
        if (next == names.size()) {
            tie();
            return;
        }
        // Some languages put the verb last.
        boolean verbIsLast = gaps.get(next).tokens().isEmpty() && lastOfRun(next) == next;
        WordsBetween own = verbIsLast ? gaps.get(next + 1).tail() : verbFrom(gaps.get(next));
        // As in "Owl is weak to Moth, Moth to Frog".
        if (repeatsPreposition(own) && verdict == Verdict.LOSS) {
            throw unclear();
        }
        useVerb(own, "");
        rule(!verbIsLast);
    }

    private void tie() {
        if (subjects.size() < 2 || !Verdict.isATie(gaps.get(next).text())) {
            throw unknown(passage);
        }
        for (int i = 1; i < subjects.size(); i++) {
            for (String other : subjects.subList(0, i)) {
                reading.add(
                        names.get(next - 1).line(), Sentence.tie(other, subjects.get(i)), Verdict.TIE, Place.CLAUSE);
            }
        }
        hasPlainVerb = true;
    }

    private void sequel(WordsBetween lead) {
        WordsBetween own = verbFrom(lead);
        if (!own.hasWords() && lastOfRun(next) == next) {
            verb = verb.withArticlesOf(own);
        } else if (!repeatsPreposition(own)) {
            // In "is covered by Paper and melted by Fire", the second verb shares the first one's "is".
            useVerb(own, verdict == Verdict.LOSS && Words.fold(verb.verb()).endsWith(" by") ? "is " : "");
        }
        rule(own.hasWords());
    }

    private boolean repeatsPreposition(WordsBetween words) {
        return Words.fold(verb.verb()).endsWith(" " + Words.fold(words.verb()));
    }

    private void chain(WordsBetween gap) {
        List<Token> lead = gap.lead().tokens();
        subjects = List.of(names.get(next - 1).text());
        useVerb(verbFrom(gap.joins() ? new WordsBetween(lead.subList(1, lead.size())) : gap), "");
        rule(true);
    }

    private void useVerb(WordsBetween words, String auxiliary) {
        verbs++;
        verb = words;
        verdict = Verdict.of(auxiliary + words.verb() + (words.endsInLabel() ? ":" : ""));
    }

    /** Sets the subjects against the shape that ends this run of names, and moves past it. */
    private void rule(boolean hasOwnVerb) {
        int last = lastOfRun(next);
        hasPlainVerb |= last == next;
        Token object = names.get(last);
        boolean mayHideAName = verb.tail().hasWords() && verb.joins() && !verb.endsInLabel();
        if (last > next || mayHideAName || gaps.get(last + 1).tail().hasWords()) {
            reading.noteWordy(object.line());
        }
        // As in "Owl beats, obviously, Frog".
        boolean mayBeAnAside = names.size() > 2 && verb.text().endsWith(",");
        Place place = hasOwnVerb && subjects.size() == 1 && !mayBeAnAside ? Place.CLAUSE : Place.LIST;
        next = last + 1;
        for (String subject : subjects) {
            reading.add(object.line(), Sentence.win(subject, verb.verb(), object.text()), verdict, place);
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
        return verbAndShapeFollow
                && (clauses > 1 || gap.endsInLabel() || (!gap.lead().hasWords() && verbs < VERBS_IN_A_LONG_LIST));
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
        if (words.hasWords()) {
            Line line = words.tokens().get(words.tokens().size() - 1).line();
            if (Verdict.isTouchedBy(words.text()) || Verdict.holdsAWin(words.text())) {
                throw NotUnderstood.unclear(line, Token.text(passage));
            }
            reading.noteWordy(line);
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
                throw unknown(piece);
            }
        }
    }

    /** These words lack a shape. It is at one of their ends, if it is only misspelt. */
    private IllegalArgumentException unknown(List<Token> words) {
        List<String> known = shapes.stream().map(Words::titleCase).toList();
        Token last = words.get(words.size() - 1);
        for (Token end : List.of(words.get(0), last)) {
            if (end.isWeighty() && Spelling.nearest(end.text(), known).isPresent()) {
                return end.line().fault(Refusal.unknownShape(end.text(), known));
            }
        }
        String more = " The shapes were taken to be " + Words.few(known) + ". Any other needs a rule against each, and";
        return NotUnderstood.quoting(last.line(), more + " a place in the list after 'shapes:'.");
    }

    private NotUnderstood unclear() {
        return NotUnderstood.unclear(names.get(Math.max(0, next - 1)).line(), Token.text(passage));
    }
}
