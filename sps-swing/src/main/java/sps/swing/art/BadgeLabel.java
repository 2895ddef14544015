package sps.swing.art;

import com.google.common.collect.Lists;
import java.awt.Font;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.rules.Shape;

/** The few letters that stand for a shape without a picture, and for no other of its table. */
final class BadgeLabel {
    private static final int MOST_LETTERS = 4;
    private static final Pattern LETTER = Pattern.compile("\\X");

    private BadgeLabel() {}

    /** A name that the font cannot draw gives way to the shape's key, or to its number. */
    static String of(Shape shape, Font font) {
        String label = among(shape.name(), Lists.transform(shape.rules().shapes(), Shape::name));
        return font.canDisplayUpTo(label) < 0 ? label : shape.key().orElse("#" + (shape.index() + 1));
    }

    private static String among(String name, List<String> all) {
        String initials = initials(name);
        String first = start(name, 1);
        List<String> alike = all.stream()
                .filter(other -> other.startsWith(first) && initials(other).equals(initials))
                .toList();
        if (alike.size() == 1) {
            return initials;
        }
        for (int letters : List.of(3, MOST_LETTERS)) {
            if (Collections.frequency(Lists.transform(all, other -> start(other, letters)), start(name, letters))
                    == 1) {
                return start(name, letters);
            }
        }
        return initials + (alike.indexOf(name) + 1);
    }

    /** The first letters of the first and last words, or the first two letters of a single word. */
    private static String initials(String name) {
        int lastWord = name.lastIndexOf(' ') + 1;
        return lastWord > 0 ? start(name, 1) + start(name.substring(lastWord), 1) : start(name, 2);
    }

    private static String start(String text, int letters) {
        Matcher letter = LETTER.matcher(text);
        int end = 0;
        for (int count = 0; count < letters && letter.find(); count++) {
            end = letter.end();
        }
        return text.substring(0, end).strip();
    }
}
