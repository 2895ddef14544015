package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import sps.core.internal.Words;
import sps.core.rules.draft.Refusal;

/**
 * A line of a rule file that says something.
 *
 * @param typed as it stands in the file, but for colours
 * @param text without its {@link Markup}
 */
record Line(int number, String typed, String text) {
    /** Room for the largest table on one line. */
    private static final int LONGEST = 300_000;

    private static final Pattern BREAK = Pattern.compile("\\R");
    /** What a terminal leaves in text that is copied from it. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*+m");

    static List<Line> allOf(String file) {
        List<Line> lines = new ArrayList<>();
        Iterator<String> rows = BREAK.splitAsStream(file).iterator();
        for (int number = 1; rows.hasNext(); number++) {
            Line line = of(number, rows.next());
            if (Words.hasTooManyMarks(line.text)) {
                throw line.fault("A letter has more accents than a name or a verb can hold.");
            }
            if (!line.text.isEmpty() && lines.add(line) && lines.size() > ReadTable.MOST_RULES) {
                throw line.fault("The file passes the limit of 25,000 lines.");
            }
        }
        return lines;
    }

    private static Line of(int number, String row) {
        if (row.length() > LONGEST && !row.startsWith("#")) {
            throw new Line(number, "", "").fault("It passes the limit of 300,000 characters in a line.");
        }
        String typed = COLOUR.matcher(row).replaceAll("");
        String text = Markup.strip(Markup.withoutMarkdown(Words.tidy(typed)));
        return new Line(number, typed, text.replace("&lt;", "<").replace("&gt;", ">"));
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

    Refusal fault(String cause) {
        return new Refusal("Line " + number + ": " + cause);
    }
}
