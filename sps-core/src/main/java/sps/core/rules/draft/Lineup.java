package sps.core.rules.draft;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Words;

/** A table's shapes in order, with the id, the key and the other words that pick each. */
public final class Lineup {
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";

    private final List<String> names;
    private final @Nullable String[] keys;
    private final Map<String, Integer> indexByWord = new HashMap<>();

    Lineup(List<String> names, Map<Integer, String> chosenKeys) {
        this.names = names;
        this.keys = new String[names.size()];
        for (int index = 0; index < names.size(); index++) {
            indexByWord.put(Words.fold(names.get(index)), index);
            indexByWord.put(Naming.lookupForm(names.get(index)), index);
        }
        if (names.contains("Rock") != names.contains("Stone")) {
            int index = Math.max(names.indexOf("Rock"), names.indexOf("Stone"));
            indexByWord.put("rock", index);
            indexByWord.put("stone", index);
        }
        for (Map.Entry<Integer, String> chosen : chosenKeys.entrySet()) {
            if (!claim(chosen.getKey(), chosen.getValue())) {
                throw new Refusal("The key " + chosen.getValue() + " of " + names.get(chosen.getKey())
                        + " is another shape's name.");
            }
        }
        // Everybody's initial comes before anybody's second letter, and those before the rest of the alphabet.
        shareOut(name -> Character.toString(name.codePointAt(0)));
        shareOut(name -> name);
        shareOut(name -> ALPHABET);
    }

    /** Gives each shape that has no key the first free one of the letters that its name offers. */
    private void shareOut(UnaryOperator<String> offered) {
        for (int index = 0; index < keys.length; index++) {
            for (int letter : Words.codePoints(Words.fold(offered.apply(names.get(index))))) {
                // Letters without a capital, such as Chinese ones, are not on a key of their own.
                if (keys[index] == null && Character.isLetter(letter) && Character.toUpperCase(letter) != letter) {
                    claim(index, Words.titleCase(Character.toString(letter)));
                }
            }
        }
    }

    private boolean claim(int index, String key) {
        String word = Words.fold(key);
        if (Naming.RESERVED.contains(word) || indexByWord.getOrDefault(word, index) != index) {
            return false;
        }
        indexByWord.put(word, index);
        keys[index] = key;
        return true;
    }

    /** Returns a shape's word in files and protocols. */
    public String id(int index) {
        String name = names.get(index);
        boolean standsForRock = name.equals("Stone") && !names.contains("Rock");
        return standsForRock ? "rock" : Words.lowerCase(name).replace(' ', '-');
    }

    /** Returns a shape's key, or null if there was none left for it. */
    @Nullable
    public String key(int index) {
        return keys[index];
    }

    /** Returns the shape that each folded key, name and id picks. */
    public Map<String, Integer> indexByWord() {
        return indexByWord;
    }

    /** Writes the first line of the table's text. */
    public String shapesLine() {
        StringJoiner line = new StringJoiner(", ", "shapes: ", "");
        for (int index = 0; index < keys.length; index++) {
            line.add(keys[index] == null ? names.get(index) : names.get(index) + " (" + keys[index] + ")");
        }
        return line.toString();
    }
}
