package sps.core.rules.draft;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Spelling;
import sps.core.internal.Words;

/** A table in the making. Each step is checked as it comes, and the whole at the end. */
public final class Draft {
    public static final int FEWEST_SHAPES = 3;
    public static final int MOST_SHAPES = 101;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexByLookupForm = new HashMap<>();
    private final Map<Integer, String> keys = new HashMap<>();

    /** Each name, and each way that it has been typed, so that no spelling is tidied and checked twice. */
    private final Map<String, Integer> indexBySpelling = new HashMap<>();

    /** Wins have the winner first, and ties the earlier shape. */
    private final Map<Integer, Sentence> sentenceByPair = new HashMap<>();

    private boolean shapesDeclared;

    /** Adds a shape ahead of the rules, which may then name no other. */
    public void declare(String typedName, @Nullable String typedKey) {
        String name = Naming.name(typedName);
        String key = typedKey == null ? null : Naming.key(typedKey);
        if (indexOf(name) >= 0) {
            throw new Refusal(name + " is listed twice.");
        }
        if (key != null && keys.containsValue(key)) {
            throw new Refusal(name + " cannot have the key " + key + ": another shape has it.");
        }
        requireRoomFor(List.of(name));
        int index = enrol(name);
        if (key != null) {
            keys.put(index, key);
        }
        shapesDeclared = true;
    }

    /** Adds a rule, which may only repeat an earlier one word for word. */
    public void add(Sentence typed) {
        add(typed, false);
    }

    /** Adds a rule, which may say an earlier one again in other words. A verb of the table's own outranks "beats". */
    public void merge(Sentence typed) {
        add(typed, true);
    }

    private void add(Sentence typed, boolean mayReword) {
        Sentence spelt = new Sentence(
                spelling(typed.first()), Naming.verb(typed.verb()), spelling(typed.second()), typed.kind());
        Sentence rule = spelt.winnerFirst();
        if (Naming.lookupForm(rule.first()).equals(Naming.lookupForm(rule.second()))) {
            throw new Refusal(rule.first() + (rule.isTie() ? " always ties with itself." : " cannot beat itself."));
        }
        requireRoomFor(List.of(spelt.first(), spelt.second()));
        int first = enrol(spelt.first());
        int second = enrol(spelt.second());
        indexBySpelling.put(typed.first(), first);
        indexBySpelling.put(typed.second(), second);
        decide(
                pair(first, second),
                rule.isTie() && first > second ? Sentence.tie(rule.second(), rule.first()) : rule,
                mayReword);
    }

    private void decide(int pair, Sentence rule, boolean mayReword) {
        Sentence earlier = sentenceByPair.putIfAbsent(pair, rule);
        if (earlier == null || earlier.equals(rule)) {
            return;
        }
        boolean agrees = earlier.kind() == rule.kind() && earlier.first().equals(rule.first());
        if (!agrees || !mayReword) {
            String advice = mayReword && !earlier.isTie() && !rule.isTie()
                    ? " Read as wins, they contradict each other: in every clause the winner must come first."
                    : "";
            throw new Refusal(
                    "'" + rule.text() + "' decides a pair that '" + earlier.text() + "' has already decided." + advice);
        }
        if (earlier.verb().equals(Sentence.BEATS)) {
            sentenceByPair.put(pair, rule);
        }
    }

    private String spelling(String typed) {
        Integer known = indexBySpelling.get(typed);
        if (known != null) {
            return names.get(known);
        }
        String name = Naming.name(typed);
        int index = indexOf(name);
        if (index < 0 && shapesDeclared) {
            throw new Refusal(Spelling.unknown("shape", typed, names));
        }
        return index < 0 ? name : names.get(index);
    }

    private void requireRoomFor(List<String> mentioned) {
        int count = names.size();
        for (String name : mentioned) {
            if (indexOf(name) < 0 && ++count > MOST_SHAPES) {
                throw new Refusal(name + " is one shape too many: a table has at most " + MOST_SHAPES + ".");
            }
        }
    }

    private int enrol(String name) {
        if (indexOf(name) < 0) {
            indexByLookupForm.put(Naming.lookupForm(name), names.size());
            indexBySpelling.put(name, names.size());
            names.add(name);
        }
        return indexOf(name);
    }

    private int indexOf(String name) {
        Integer known = indexBySpelling.get(name);
        return known != null ? known : indexByLookupForm.getOrDefault(Naming.lookupForm(name), -1);
    }

    private static int pair(int one, int other) {
        return Math.min(one, other) * MOST_SHAPES + Math.max(one, other);
    }

    /** Refuses a table that is too small, or has an undecided pair or an unbeatable shape. */
    public void requireWhole() {
        if (names.size() < FEWEST_SHAPES) {
            throw new Refusal("A table needs at least " + FEWEST_SHAPES + " shapes, and this has " + names.size()
                    + ". Write one rule a line, such as: Paper covers Rock.");
        }
        List<String> undecided = new ArrayList<>();
        for (int one = 0; one < names.size(); one++) {
            int held = 0;
            for (int other = 0; other < names.size(); other++) {
                Sentence sentence = sentenceByPair.get(pair(one, other));
                if (sentence == null && one < other) {
                    undecided.add(names.get(one) + " against " + names.get(other));
                } else if (sentence != null
                        && (sentence.isTie() || sentence.first().equals(names.get(one)))) {
                    held++;
                }
            }
            if (held == names.size() - 1) {
                throw new Refusal(names.get(one) + " is unbeatable: every shape must lose to another.");
            }
        }
        if (!undecided.isEmpty()) {
            throw new Refusal("No rule decides " + Words.screenful(undecided) + ".");
        }
    }

    /** Lists the shapes in order. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /** Returns the {@link Naming#lookupForm} of each shape. */
    public Set<String> lookupForms() {
        return indexByLookupForm.keySet();
    }

    /** Shares out the keys. */
    public Lineup lineup() {
        return new Lineup(names(), keys);
    }

    /** Lists the rules in the order of their first shapes, and then of their second. */
    public List<Sentence> sentences() {
        List<Sentence> sentences = new ArrayList<>();
        for (int one = 0; one < names.size(); one++) {
            for (int other = 0; other < names.size(); other++) {
                Sentence sentence = sentenceByPair.get(pair(one, other));
                if (sentence != null && sentence.first().equals(names.get(one))) {
                    sentences.add(sentence);
                }
            }
        }
        return sentences;
    }

    /** Puts the verb for "a beats b" at {@code a * size + b}. */
    @Nullable
    public String[] verbs() {
        @Nullable String[] verbs = new String[names.size() * names.size()];
        for (Sentence sentence : sentenceByPair.values()) {
            if (!sentence.isTie()) {
                verbs[indexOf(sentence.first()) * names.size() + indexOf(sentence.second())] = sentence.verb();
            }
        }
        return verbs;
    }
}
