package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.internal.Words;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Refusal;

/**
 * A line of a rule file that says something.
 *
 * @param typed as it stands in the file, but for colours
 * @param text without its {@link Markup}, or a closing "(Owl wins)"
 * @param winner the {@link Naming#lookupForm} of the name in that; empty if there is none
 */
record Line(int number, String typed, String text, String winner) {
    /** Room for the largest table on one line. */
    private static final int LONGEST = 300_000;

    private static final Pattern BREAK = Pattern.compile("\\R");
    /** What a terminal leaves in text that is copied from it. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*+m");

    private static final String LEADS_TO = "(?:[(,:;=→⇒–—]| ?[-=]>| -) ?(?:so )?(?:the )?";
    private static final Pattern RESULT = Pattern.compile("(?i) ?" + LEADS_TO + "([^(),:;=→⇒>]{1,40}) wins?[.!]?\\)?$");
    private static final Pattern MATCH = Pattern.compile("(?i)(.{1,80}?) (?:vs?\\.?|versus|\\+) (.{1,40}?) ?" + LEADS_TO
            + "(?:(.{1,40}) wins?|(?:a )?(?:tie|draw))[.!]?\\)?");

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
            throw new Line(number, "", "", "").fault("It passes the limit of 300,000 characters in a line.");
        }
        String typed = COLOUR.matcher(row).replaceAll("");
        String text = asARule(Markup.strip(Markup.withoutMarkdown(Words.tidy(typed))))
                .replace("&lt;", "<")
                .replace('＜', '<');
        Matcher result = RESULT.matcher(text);
        return text.toLowerCase(Locale.ROOT).contains(" win") && result.find() && result.start() > 0
                ? new Line(number, typed, text.substring(0, result.start()), Naming.lookupForm(result.group(1)))
                : new Line(number, typed, text, "");
    }

    /** Rewords "Frog vs Owl: Owl wins". Of "Owl vs Owl: tie" nothing is left, as it goes without saying. */
    private static String asARule(String text) {
        Matcher match = MATCH.matcher(text);
        if (!match.matches()) {
            return text;
        }
        String first = Words.fold(match.group(1));
        String second = Words.fold(match.group(2));
        if (match.group(3) == null) {
            return first.equals(second) ? "" : match.group(1) + " ties with " + match.group(2);
        }
        String winner = Words.fold(match.group(3));
        boolean secondWins = second.equals(winner);
        return secondWins || first.equals(winner) || first.endsWith(": " + winner)
                ? match.group(1) + (secondWins ? " loses to " : " beats ") + match.group(2)
                : text;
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
            bare.add(rest.isEmpty() ? line : new Line(line.number, line.typed, rest, line.winner));
            count += rest.isEmpty() ? 0 : 1;
        }
        return bare;
    }

    /** Says whether the line was typed with one of these marks at its end. */
    boolean endsIn(String marks) {
        String stripped = typed.stripTrailing();
        return marks.indexOf(stripped.charAt(stripped.length() - 1)) >= 0;
    }

    Refusal fault(String cause) {
        return new Refusal("Line " + number + ": " + cause);
    }

    Refusal fault(Refusal cause) {
        return fault(String.valueOf(cause.getMessage()));
    }
}
