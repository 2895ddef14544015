package sps.core.rules.prose;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;

/** The table that is read from a file, and how sure each of its rules is. */
public final class ReadTable {
    /** The largest table has 5,050, and may say each from both sides. */
    static final int MOST_RULES = 25_000;

    private static final Set<String> NOBODY = Words.setOf("nobody, no-one, neither");

    private record Said(Line line, Sentence rule, boolean guessed) {
        boolean isWonBy(String name) {
            return rule.isTie()
                    ? NOBODY.contains(name)
                    : name.equals(Naming.lookupForm(rule.winnerFirst().first()));
        }

        Set<String> pair() {
            return Set.of(rule.first(), rule.second());
        }
    }

    private final Draft draft = new Draft();
    private final Order order;
    private final List<Said> said = new ArrayList<>();
    private final Set<Verdict> guesses = EnumSet.noneOf(Verdict.class);
    private final TreeSet<Line> wordy = new TreeSet<>(Comparator.comparingInt(Line::number));

    ReadTable(Order order) {
        this.order = order;
    }

    /** Returns the table. */
    public Draft draft() {
        return draft;
    }

    /** Lists, in the file's order and words, the rules that no known word, heading or order line vouches for. */
    public List<Sentence> guesses() {
        Set<Set<String>> settled = new HashSet<>();
        for (Said one : said) {
            if (!one.guessed || order.isStated() || one.isWonBy(one.line.winner())) {
                settled.add(one.pair());
            }
        }
        return said.stream()
                .filter(one -> settled.add(one.pair()))
                .map(Said::rule)
                .toList();
    }

    /** Adds a rule, and returns it as the table spells it. The kind of {@code typed} does not count. */
    Sentence add(Line line, Sentence typed, Verdict verdict, boolean mayReword) {
        if (verdict == Verdict.UNCLEAR) {
            throw NotUnderstood.unclear(line, typed.text());
        }
        if (verdict.isGuess() && guesses.add(verdict) && guesses.size() > 1 && order.isStated()) {
            throw new NotUnderstood(line, "One order line cannot settle rules that point both ways.");
        }
        if (said.size() == MOST_RULES) {
            throw line.fault("The file passes the limit of 25,000 rules.");
        }
        if (Words.lettersOf(typed.verb()).size() > (verdict.isGuess() ? 2 : 4)) {
            noteWordy(line);
        }
        boolean firstWins = verdict.isGuess() ? order.letsFirstWin(verdict) : verdict == Verdict.WIN;
        Sentence.Kind kind =
                verdict == Verdict.TIE ? Sentence.Kind.TIE : firstWins ? Sentence.Kind.WIN : Sentence.Kind.LOSS;
        Sentence rule = new Sentence(typed.first(), typed.verb(), typed.second(), kind);
        try {
            Sentence spelt = mayReword ? draft.merge(rule) : draft.add(rule);
            said.add(new Said(line, spelt, verdict.isGuess()));
            return spelt;
        } catch (Refusal refused) {
            boolean contradicts = isShape(rule.first())
                    && isShape(rule.second())
                    && !rule.first().equals(rule.second());
            throw wordy.contains(line) && !contradicts ? NotUnderstood.unclear(line, line.text()) : line.fault(refused);
        }
    }

    /** Notes a line with more words than a rule needs, of which one may have been mistaken for a shape. */
    void noteWordy(Line line) {
        wordy.add(line);
    }

    /** Holds each "(Owl wins)" against the rules of its line. */
    void requireAgreement() {
        Map<Line, Boolean> agrees = new LinkedHashMap<>();
        for (Said one : said) {
            if (isShape(one.line.winner()) || NOBODY.contains(one.line.winner())) {
                agrees.merge(one.line, one.isWonBy(one.line.winner()), Boolean::logicalOr);
            }
        }
        agrees.forEach((line, agreed) -> {
            if (!agreed) {
                throw new NotUnderstood(
                        line,
                        Words.quoted(Words.tidy(line.typed()))
                                + " does not say plainly who wins: its two halves disagree.");
            }
        });
    }

    /** Refuses the first wordy line, unless the shapes are clearly real ones: those both win and lose. */
    void requireRealShapes() {
        List<Sentence> wins =
                draft.sentences().stream().filter(rule -> !rule.isTie()).toList();
        Set<String> real = wins.stream().map(Sentence::first).collect(toCollection(HashSet::new));
        real.retainAll(wins.stream().map(Sentence::second).collect(toSet()));
        if (!wordy.isEmpty() && !real.containsAll(draft.names())) {
            throw new NotUnderstood(wordy.first(), Words.quoted(wordy.first().text()) + " was not understood.");
        }
    }

    private boolean isShape(String name) {
        return draft.lookupForms().contains(Naming.lookupForm(name));
    }
}
