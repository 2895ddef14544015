package sps.core.rules.draft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** Likewise each verb, by how it was typed. */
    private final Map<String, String> verbs = new HashMap<>();

    /** By the indexes of their first and second shapes. Wins have the winner first, and ties the earlier shape. */
    private final List<@Nullable Sentence[]> rules = new ArrayList<>();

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
        enrol(name);
        if (key != null) {
            keys.put(indexOf(name), key);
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
        String first = spelling(typed.first());
        String verb = verbs.computeIfAbsent(typed.verb(), Naming::verb);
        Sentence spelt = new Sentence(first, verb, spelling(typed.second()), typed.kind());
        Sentence rule = spelt.winnerFirst();
        if (Naming.lookupForm(rule.first()).equals(Naming.lookupForm(rule.second()))) {
            throw new Refusal(rule.first() + (rule.isTie() ? " always ties with itself." : " cannot beat itself."));
        }
        enrol(spelt.first(), spelt.second());
        indexBySpelling.put(typed.first(), indexOf(spelt.first()));
        indexBySpelling.put(typed.second(), indexOf(spelt.second()));
        boolean isTurned = rule.isTie() && indexOf(rule.first()) > indexOf(rule.second());
        decide(isTurned ? Sentence.tie(rule.second(), rule.first()) : rule, mayReword);
    }

    private void decide(Sentence rule, boolean mayReword) {
        int first = indexOf(rule.first());
        int second = indexOf(rule.second());
        Sentence earlier = ruleOn(first, second);
        boolean agrees = earlier != null
                && earlier.kind() == rule.kind()
                && earlier.first().equals(rule.first());
        if (earlier != null && !(mayReword ? agrees : earlier.equals(rule))) {
            String advice = mayReword && !earlier.isTie() && !rule.isTie()
                    ? " Read as wins, they contradict each other: in every clause the winner must come first."
                    : "";
            throw new Refusal(
                    "'" + rule.text() + "' decides a pair that '" + earlier.text() + "' has already decided." + advice);
        }
        if (earlier == null || earlier.verb().equals(Sentence.BEATS)) {
            rules.get(first)[second] = rule;
        }
    }

    private @Nullable Sentence ruleOn(int one, int other) {
        return rules.get(one)[other] != null ? rules.get(one)[other] : rules.get(other)[one];
    }

    private String spelling(String typed) {
        String name = indexBySpelling.containsKey(typed) ? typed : Naming.name(typed);
        int index = indexOf(name);
        if (index < 0 && shapesDeclared) {
            throw new Refusal(Spelling.unknown("shape", typed, names));
        }
        return index < 0 ? name : names.get(index);
    }

    /** Adds those of these names that are new, or none if there is no room for them all. */
    private void enrol(String... mentioned) {
        List<String> fresh = new ArrayList<>(List.of(mentioned));
        fresh.removeIf(name -> indexOf(name) >= 0);
        if (names.size() + fresh.size() > MOST_SHAPES) {
            throw new Refusal(fresh.get(MOST_SHAPES - names.size()) + " is one shape too many: a table has at most "
                    + MOST_SHAPES + ".");
        }
        for (String name : fresh) {
            indexByLookupForm.put(Naming.lookupForm(name), names.size());
            indexBySpelling.put(name, names.size());
            names.add(name);
            rules.add(new Sentence[MOST_SHAPES]);
        }
    }

    private int indexOf(String name) {
        Integer known = indexBySpelling.get(name);
        return known != null ? known : indexByLookupForm.getOrDefault(Naming.lookupForm(name), -1);
    }

    /** Refuses a table that is too small, or has an undecided pair or an unbeatable shape. */
    public void requireWhole() {
        if (names.size() < FEWEST_SHAPES) {
            throw new Refusal("A table needs at least " + FEWEST_SHAPES + " shapes, and this has " + names.size()
                    + ". Write one rule a line, such as: Paper covers Rock.");
        }
        List<String> undecided = new ArrayList<>();
        for (int one = 0; one < names.size(); one++) {
            boolean mayLose = false;
            for (int other = 0; other < names.size(); other++) {
                boolean isOpen = one != other && ruleOn(one, other) == null;
                mayLose |= isOpen || verb(other, one) != null;
                if (isOpen && one < other) {
                    undecided.add(names.get(one) + " against " + names.get(other));
                }
            }
            if (!mayLose) {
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
        return rules.stream().flatMap(Arrays::stream).filter(Objects::nonNull).toList();
    }

    /** Returns the words with which one shape beats another, or null if it does not. */
    @Nullable
    public String verb(int winner, int loser) {
        Sentence rule = rules.get(winner)[loser];
        return rule == null || rule.isTie() ? null : rule.verb();
    }
}
