package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;
import sps.core.rules.stored.ShapesLine;

/** The table that is read from a file, and how sure each of its rules is. */
public final class ReadTable {
    /** The largest table has 5,050, and may say each from both sides. */
    static final int MOST_RULES = 25_000;

    private static final Set<String> NOBODY = Words.setOf("nobody, no-one, neither");

    /** A slip makes two shapes of one. More doubtful names than that are no slip. */
    private static final int DOUBTS_FROM_A_SLIP = 2;

    /** Where a rule stands. */
    enum Place {
        /** Alone on its line, in a file of such lines. */
        LINE,
        /** With a verb or a column of its own. */
        CLAUSE,
        /** Among commas, sharing its verb. */
        LIST
    }

    record Said(Line line, Sentence rule, boolean guessed, Place place) {
        boolean isWonBy(String name) {
            return rule.isTie()
                    ? NOBODY.contains(name)
                    : name.equals(Naming.lookupForm(rule.winnerFirst().first()));
        }

        List<String> pair() {
            return List.of(rule.first(), rule.second());
        }
    }

    private final Draft draft = new Draft();
    private final Order order;
    private final boolean declared;
    private final List<Said> said = new ArrayList<>();
    private final Set<Verdict> guesses = EnumSet.noneOf(Verdict.class);
    private final Set<Line> wordy = new LinkedHashSet<>();

    ReadTable(Order order, List<Line> shapesLines) {
        this.order = order;
        this.declared = !shapesLines.isEmpty();
        for (Line line : shapesLines) {
            try {
                ShapesLine.read(line.text()).forEach(shape -> draft.declare(shape.name(), shape.key()));
            } catch (Refusal unfit) {
                throw line.fault(unfit);
            }
        }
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
                settled.add(Set.copyOf(one.pair()));
            }
        }
        return said.stream()
                .filter(one -> settled.add(Set.copyOf(one.pair())))
                .map(Said::rule)
                .toList();
    }

    /** Adds a rule, and returns it as the table spells it. The kind of {@code typed} does not count. */
    Sentence add(Line line, Sentence typed, Verdict verdict, Place place) {
        if (verdict == Verdict.UNCLEAR) {
            throw NotUnderstood.unclear(line, typed.text());
        }
        if (verdict.isGuess() && guesses.add(verdict) && guesses.size() > 1 && order.isStated()) {
            throw new NotUnderstood(line, "One order line cannot settle rules that point both ways.");
        }
        if (said.size() == MOST_RULES) {
            throw line.fault("The file passes the limit of 25,000 rules.");
        }
        boolean firstWins = verdict.isGuess() ? order.letsFirstWin(verdict) : verdict == Verdict.WIN;
        Sentence.Kind kind =
                verdict == Verdict.TIE ? Sentence.Kind.TIE : firstWins ? Sentence.Kind.WIN : Sentence.Kind.LOSS;
        Sentence rule = new Sentence(typed.first(), typed.verb(), typed.second(), kind);
        try {
            Sentence spelt = place == Place.LINE ? draft.add(rule) : draft.merge(rule);
            said.add(new Said(line, spelt, verdict.isGuess(), place));
            return spelt;
        } catch (Refusal refused) {
            // Of two rules that clash, the one among stray words is likelier to have been misread.
            List<String> pair = List.of(Words.titleCase(rule.first()), Words.titleCase(rule.second()));
            Line culprit = said.stream()
                    .filter(one -> wordy.contains(one.line) && pair.containsAll(one.pair()))
                    .map(Said::line)
                    .findFirst()
                    .orElse(line);
            boolean isNoName = place == Place.LINE && String.join("", pair).matches(".*[(),;:].*");
            throw wordy.contains(culprit) || isNoName ? NotUnderstood.quoting(culprit, "") : line.fault(refused);
        }
    }

    /** Notes a line with words that are neither a rule's names nor its verb. */
    void noteWordy(Line line) {
        wordy.add(line);
    }

    /** Refuses what is no table. The table itself is blamed only if every line, and every shape, is beyond doubt. */
    ReadTable whole() {
        requireAgreement();
        Evidence evidence = new Evidence(declared ? List.of() : said);
        Map<String, Line> doubts = evidence.doubts();
        if (doubts.size() > DOUBTS_FROM_A_SLIP) {
            throw NotUnderstood.quoting(doubts.values().iterator().next(), "");
        }
        String fault = fault(evidence);
        String ifSo = fault.isEmpty() ? ", list all the shapes first, after 'shapes:'." : ": " + fault;
        doubts.forEach((name, line) -> {
            String question = "In " + Words.quoted(line.text()) + ", is '" + name + "' a shape? If so" + ifSo;
            throw Evidence.isUnlikelyName(name) ? NotUnderstood.quoting(line, "") : new NotUnderstood(line, question);
        });
        if (fault.isEmpty()) {
            return this;
        }
        throw wordy.isEmpty()
                ? new Refusal(fault)
                : NotUnderstood.quoting(wordy.iterator().next(), " As it was read: " + fault);
    }

    private String fault(Evidence evidence) {
        try {
            draft.requireWhole();
            return "";
        } catch (Refusal complaint) {
            String fault = String.valueOf(complaint.getMessage());
            evidence.blameSlip(fault);
            return fault.contains("unbeatable") && guesses().stream().anyMatch(rule -> rule.kind() == Sentence.Kind.WIN)
                    ? fault + " If the rules name the loser first, add the line 'order: loser first'."
                    : fault;
        }
    }

    /** Holds each "(Owl wins)" against the rules of its line. */
    private void requireAgreement() {
        Map<Line, Boolean> agrees = new LinkedHashMap<>();
        for (Said one : said) {
            if (isShape(one.line.winner()) || NOBODY.contains(one.line.winner())) {
                agrees.merge(one.line, one.isWonBy(one.line.winner()), Boolean::logicalOr);
            }
        }
        agrees.forEach((line, agreed) -> {
            if (!agreed) {
                String whole = Words.quoted(Words.tidy(line.typed()));
                throw new NotUnderstood(line, whole + " was not understood. As it was read, its two halves disagree.");
            }
        });
    }

    private boolean isShape(String name) {
        return draft.lookupForms().contains(Naming.lookupForm(name));
    }
}
