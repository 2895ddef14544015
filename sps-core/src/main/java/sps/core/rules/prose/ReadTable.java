package sps.core.rules.prose;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;
import sps.core.rules.stored.ShapesLine;

/** The table that is read from a file, and which of its rules are a guess. */
public final class ReadTable {
    /** The largest table has 5,050, and may say each from both sides. */
    static final int MOST_RULES = 25_000;

    final Roles roles = new Roles();
    private final Draft draft = new Draft();
    private final Order order;
    private final List<Said> said = new ArrayList<>();
    private final List<Sentence> guesses = new ArrayList<>();
    private final Map<String, Meaning> verdictByVerb = new HashMap<>();

    ReadTable(Order order, List<Line> shapesLines) {
        this.order = order;
        for (Line line : shapesLines) {
            try {
                ShapesLine.read(line.text()).forEach(shape -> draft.declare(shape.name(), shape.key()));
            } catch (Refusal unfit) {
                throw line.fault(String.valueOf(unfit.getMessage()));
            }
        }
    }

    /** Returns the table. */
    public Draft draft() {
        return draft;
    }

    /** Lists, in the file's order and words, the rules that no known word, heading or order line vouches for. */
    public List<Sentence> guesses() {
        return guesses;
    }

    /** A large table uses few verbs many times. */
    Meaning meaning(String verb) {
        return verdictByVerb.computeIfAbsent(verb, Meaning::of);
    }

    void add(Said rule) {
        Sentence words = rule.words();
        if (rule.meaning() == Meaning.UNCLEAR) {
            throw NotUnderstood.quoting(rule.line(), Words.quoted(words.verb()) + " does not say plainly who wins.");
        }
        if (said.size() == MOST_RULES) {
            throw rule.line().fault("The file passes the limit of 25,000 rules.");
        }
        // "Owl vs Owl: tie" goes without saying.
        if (!words.first().equals(words.second()) || !rule.passage().winner().equals(Passage.NOBODY)) {
            said.add(rule);
            roles.mention(rule.line(), words.first());
            roles.mention(rule.line(), words.second());
        }
    }

    /**
     * Decides which way each rule runs, and refuses what is no table.
     *
     * @param reversed whether to turn round every rule that is a guess
     */
    ReadTable whole(boolean reversed) {
        requireOneOrder();
        // Where each line is one rule its verb stays as it was typed, since the hall of fame's digests depend on that.
        boolean asTyped = said.stream().noneMatch(one -> one.typedVerb().isEmpty());
        Set<String> sure = pairsOf(Said::isSure);
        List<Sentence> rules = new ArrayList<>();
        for (Said one : said) {
            boolean isSettled = order != Order.UNSTATED && one.meaning().isGuess();
            boolean isGuess =
                    order == Order.UNSTATED && !one.isSure() && !(sure.contains(one.pair()) && one.isOnlyAVerb());
            boolean loserFirst =
                    isSettled ? order == Order.LOSER_FIRST : one.meaning().putsTheLoserFirst() != (isGuess && reversed);
            Sentence rule = one.decided(
                    loserFirst, asTyped ? one.typedVerb() : one.words().verb());
            rules.add(rule);
            roles.note(rule, one.inner());
            if (isGuess) {
                String words = (one.words().verb() + " " + one.passage().aside()).strip();
                guesses.add(new Sentence(
                        Words.titleCase(rule.first()), words, Words.titleCase(rule.second()), rule.kind()));
            }
        }
        if (draft.names().isEmpty()) {
            roles.requireShapes();
        }
        requireVerbsToHideNoRule();
        for (int i = 0; i < rules.size(); i++) {
            try {
                draft.merge(rules.get(i));
            } catch (Refusal unfit) {
                throw said.get(i).line().fault(String.valueOf(unfit.getMessage()));
            }
        }
        try {
            draft.requireWhole();
        } catch (Refusal fault) {
            throw guesses.isEmpty() || !String.valueOf(fault.getMessage()).contains("unbeatable")
                    ? fault
                    : new Refusal(fault.getMessage()
                            + " If the rules name the loser first, add the line 'order: loser first'.");
        }
        return this;
    }

    private Set<String> pairsOf(Predicate<Said> wanted) {
        return said.stream().filter(wanted).map(Said::pair).collect(toSet());
    }

    /** An order line overrules no word that is known, and cannot serve for arrows that point both ways. */
    private void requireOneOrder() {
        Meaning contrary = order == Order.WINNER_FIRST ? Meaning.LIKELY_LOSS : Meaning.LIKELY_WIN;
        boolean anyUnknown = said.stream().anyMatch(one -> one.meaning() == Meaning.UNKNOWN);
        for (Said one : order == Order.UNSTATED ? List.<Said>of() : said) {
            if (one.meaning() == contrary || (anyUnknown && one.meaning() == Meaning.ARROW_TO_THE_LEFT)) {
                throw NotUnderstood.quoting(one.line(), "it seems to run the other way from the order line.");
            }
        }
    }

    /** In "Owl hunts Frog unlike Moth", Frog is only a word of the verb if a plainer rule decides Owl against Frog. */
    private void requireVerbsToHideNoRule() {
        Set<String> decided = pairsOf(one -> one.inner().isEmpty());
        for (Said one : said) {
            for (String name : one.inner()) {
                // A table may have a shape called A, and still use "a" in its verbs.
                List<String> harmless =
                        List.of("A", one.words().first(), one.words().second());
                if (!harmless.contains(name) && !decided.contains(one.pairWith(name))) {
                    throw NotUnderstood.quoting(one.line(), Words.titleCase(name) + " stands inside its verb.");
                }
            }
        }
    }
}
