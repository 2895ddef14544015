package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;

/**
 * A line of a rule file that says something.
 *
 * @param typed as it stands in the file
 * @param text without its {@link Markup}
 */
record Line(int number, String typed, String text) {
    private static final Pattern BREAK = Pattern.compile("\\R");

    static List<Line> allOf(String file) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String typed : BREAK.split(file, -1)) {
            number++;
            String text = Markup.strip(Markup.withoutMarkdown(Words.tidy(typed)));
            Line line = new Line(number, typed, text);
            if (Words.hasTooManyMarks(text)) {
                throw line.fault("A letter has more accents than a name or a verb can hold.");
            }
            if (!text.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** A number without a stop could be a shape, so it is dropped only if the lines count 1, 2, 3 to the end. */
    static List<Line> withoutBareNumbers(List<Line> lines) {
        List<Line> bare = new ArrayList<>();
        int count = 0;
        for (Line line : lines) {
            String number = (count + 1) + " ";
            String rest = line.text.startsWith(number) ? Markup.strip(line.text.substring(number.length())) : "";
            boolean oneIsAShape = line.text.endsWith(" 1");
            if (oneIsAShape || (rest.isEmpty() && count > 0)) {
                return lines;
            }
            bare.add(rest.isEmpty() ? line : new Line(line.number, line.typed, rest));
            count += rest.isEmpty() ? 0 : 1;
        }
        return bare;
    }

    /** Says whether the line was typed with one of these marks at its end. */
    boolean endsIn(String marks) {
        String stripped = typed.stripTrailing();
        return marks.indexOf(stripped.charAt(stripped.length() - 1)) >= 0;
    }

    InvalidInputException fault(String cause) {
        return new InvalidInputException("Line " + number + ": " + cause);
    }

    InvalidInputException fault(InvalidInputException cause) {
        return fault(String.valueOf(cause.getMessage()));
    }

    /** Runs a step, and blames this line for whatever it refuses. */
    void blame(Runnable step) {
        try {
            step.run();
        } catch (InvalidInputException e) {
            throw fault(e);
        }
    }
}
