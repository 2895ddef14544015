package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A table in the making. Each step is checked as it comes, and the whole at the end. */
final class Draft {
    private static final int FEWEST_SHAPES = 3;
    private static final int MOST_SHAPES = 101;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final Map<Integer, String> keys = new HashMap<>();
    private final Map<Integer, Sentence> sentenceByPair = new TreeMap<>();
    private boolean shapesDeclared;

    void declare(String typedName, @Nullable String typedKey) {
        String name = Naming.name(typedName);
        String key = typedKey == null ? null : Naming.key(typedKey);
        if (indexOf(name) >= 0) {
            throw new InvalidInputException(name + " is listed twice.");
        }
        if (key != null && keys.containsValue(key)) {
            throw new InvalidInputException(name + " cannot have the key " + key + ": another shape has it.");
        }
        requireRoomFor(List.of(name));
        int index = enrol(name);
        if (key != null) {
            keys.put(index, key);
        }
        shapesDeclared = true;
    }

    void decide(String line) {
        Sentence sentence = Sentence.split(line, indexByName.keySet());
        if (Words.fold(sentence.verb()).equals(Sentence.TIES_WITH)) {
            tie(sentence.winner(), sentence.loser());
        } else {
            decide(sentence.winner(), sentence.verb(), sentence.loser());
        }
    }

    void decide(String winner, String verb, String loser) {
        add(new Sentence(spelling(winner), Naming.verb(verb), spelling(loser)));
    }

    void tie(String one, String other) {
        add(Sentence.tie(spelling(one), spelling(other)));
    }

    private void add(Sentence sentence) {
        if (Naming.lookupForm(sentence.winner()).equals(Naming.lookupForm(sentence.loser()))) {
            throw new InvalidInputException(
                    sentence.winner() + (sentence.tied() ? " always ties with itself." : " cannot beat itself."));
        }
        requireRoomFor(List.of(sentence.winner(), sentence.loser()));
        Sentence earlier =
                sentenceByPair.putIfAbsent(pair(enrol(sentence.winner()), enrol(sentence.loser())), sentence);
        if (earlier != null && !earlier.equals(sentence) && !(earlier.tied() && sentence.tied())) {
            throw new InvalidInputException(
                    "'" + sentence.text() + "' decides a pair that '" + earlier.text() + "' has already decided.");
        }
    }

    private String spelling(String typed) {
        String name = Naming.name(typed);
        int index = indexOf(name);
        if (index < 0 && shapesDeclared) {
            throw InvalidInputException.unknown("shape", typed, names);
        }
        return index < 0 ? name : names.get(index);
    }

    private void requireRoomFor(List<String> mentioned) {
        int count = names.size();
        for (String name : mentioned) {
            if (indexOf(name) < 0 && ++count > MOST_SHAPES) {
                throw new InvalidInputException(
                        name + " is one shape too many: a table has at most " + MOST_SHAPES + ".");
            }
        }
    }

    private int enrol(String name) {
        if (indexByName.putIfAbsent(Naming.lookupForm(name), names.size()) == null) {
            names.add(name);
        }
        return indexOf(name);
    }

    private int indexOf(String name) {
        return indexByName.getOrDefault(Naming.lookupForm(name), -1);
    }

    private static int pair(int one, int other) {
        return Math.min(one, other) * MOST_SHAPES + Math.max(one, other);
    }

    Rules finish() {
        int size = names.size();
        if (size < FEWEST_SHAPES) {
            throw new InvalidInputException("A table needs at least " + FEWEST_SHAPES + " shapes, and this has " + size
                    + ". Write one rule a line, such as: Paper covers Rock.");
        }
        requireEveryPairDecided();
        Lineup lineup = new Lineup(names, keys);
        @Nullable String[] verbs = new String[size * size];
        for (Sentence sentence : sentenceByPair.values()) {
            requireOneReading(sentence);
            if (!sentence.tied()) {
                verbs[indexOf(sentence.winner()) * size + indexOf(sentence.loser())] = sentence.verb();
            }
        }
        return new Rules(write(lineup, verbs), lineup, verbs);
    }

    private void requireEveryPairDecided() {
        List<String> undecided = new ArrayList<>();
        for (int one = 0; one < names.size(); one++) {
            int held = 0;
            for (int other = 0; other < names.size(); other++) {
                Sentence sentence = sentenceByPair.get(pair(one, other));
                if (sentence == null && one < other) {
                    undecided.add(names.get(one) + " against " + names.get(other));
                } else if (sentence != null
                        && (sentence.tied() || sentence.winner().equals(names.get(one)))) {
                    held++;
                }
            }
            if (held == names.size() - 1) {
                throw new InvalidInputException(names.get(one) + " is unbeatable: every shape must lose to another.");
            }
        }
        if (!undecided.isEmpty()) {
            String advice = shapesDeclared
                    ? ""
                    : " If a name has several words, list the shapes first: 'shapes: Fire, Water, Dry Grass'.";
            throw new InvalidInputException("No rule decides " + Words.few(undecided) + "." + advice);
        }
    }

    private void requireOneReading(Sentence sentence) {
        if (!Sentence.split(sentence.text(), indexByName.keySet()).verb().equals(sentence.verb())) {
            throw new InvalidInputException(
                    "'" + sentence.text() + "' reads two ways, as its verb runs into a name. Reword the verb.");
        }
    }

    // The hall of fame groups games by a digest of this text, so its layout must never change.
    private String write(Lineup lineup, @Nullable String[] verbs) {
        StringBuilder text = new StringBuilder(lineup.shapesLine()).append('\n');
        for (int cell = 0; cell < verbs.length; cell++) {
            String verb = verbs[cell];
            int one = cell / names.size();
            int other = cell % names.size();
            if (verb != null) {
                text.append(new Sentence(names.get(one), verb, names.get(other)).text())
                        .append('\n');
            } else if (one < other && verbs[other * names.size() + one] == null) {
                text.append(Sentence.tie(names.get(one), names.get(other)).text())
                        .append('\n');
            }
        }
        RuleBytes.requireWithinLimit(text.toString().getBytes(UTF_8).length);
        return text.toString();
    }
}
