package sps.core.game;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;

/** What a player may be called, and when two names are one person's. */
public final class PlayerNames {
    private static final int LONGEST = 40;

    private PlayerNames() {}

    /**
     * Checks a name.
     *
     * @param typed what the player typed
     * @return the name, trimmed; empty if nothing in it can be seen
     * @throws InvalidInputException if it is over 40 characters long or holds a control character
     */
    public static String check(String typed) {
        String trimmed = Padding.trim(typed);
        int length = trimmed.codePointCount(0, trimmed.length());
        if (length > LONGEST) {
            throw new InvalidInputException(
                    "That name is too long: it has " + length + " characters, and the limit is " + LONGEST + ".");
        }
        if (ControlCharacters.occurIn(trimmed)) {
            throw new InvalidInputException("A name cannot hold a control character, as '" + trimmed + "' does.");
        }
        return Names.isInvisible(trimmed) ? "" : trimmed;
    }

    /**
     * Reads a list of names that a shell has cut into words, where somebody may have typed commas, as in {@code Ann, Bo and
     * Cy}. Among several words, one such as {@code Smith, John} was put in quotes, and stays whole.
     *
     * <p>A text of several lines, such as a file or a pasted column, has one person a line. A heading, numbers, bullets and
     * blank rows are not names.
     *
     * @param words the arguments, or all that was typed into one field
     * @return the names, which have been checked only if they were in lines
     * @throws InvalidInputException if commas part some of the words and not others, or with the line and the cause if a
     *     line cannot be used
     */
    public static List<String> listedIn(List<String> words) {
        if (words.stream().noneMatch(NameLines::areIn)) {
            return listedInALine(words);
        }
        return words.stream()
                .flatMap(word -> (NameLines.areIn(word) ? NameLines.read(word) : listedInALine(List.of(word))).stream())
                .toList();
    }

    static List<String> listedInALine(List<String> words) {
        Pattern parting = Pattern.compile(words.size() == 1 ? "[,，、]" : "^,|,(?! )|[，、]");
        if (words.stream().noneMatch(word -> parting.matcher(word).find())) {
            return List.copyOf(words);
        }
        // A line break stands for where the shell cut.
        String list = String.join("\n", words).replaceFirst("\\sand\\s(?=[^,]*$)", ",");
        List<String> names = Stream.of(list.split("[,，、]", -1))
                .map(Padding::trim)
                .filter(name -> !name.isEmpty())
                .toList();
        names.stream().filter(name -> name.contains("\n")).findFirst().ifPresent(unsure -> {
            throw new InvalidInputException(
                    "Is '" + unsure.replace('\n', ' ')
                            + "' one person or more? Put a comma between all the people, and quotes round a name of several words.");
        });
        return names;
    }

    /**
     * {@return a key to look a person up by, which is the same for their name in any letter case and Unicode normal form}
     *
     * @param name as it was typed
     */
    public static String key(String name) {
        return Names.key(name);
    }

    /**
     * {@return whether two names have the same {@link #key}}
     *
     * @param name as it was typed
     * @param other likewise
     */
    public static boolean areOnePerson(String name, String other) {
        return key(name).equals(key(other));
    }
}
