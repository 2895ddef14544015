package sps.core.game;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.internal.Names;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;

/** Reads a list with one person a line, as people type it or a spreadsheet gives it. What could be two things is refused. */
final class NameLines {
    /** Many times what any party's names take. */
    private static final int MOST_CHARACTERS = 50_000;

    private static final String OF_NAMES =
            "(?:(?:full|student|pupil|player)(?:'?s)? )?names?|students?|pupils?|players?|participants?|people|nom|nombre|nome|naam|namn|navn|имя";
    private static final Pattern HEADING = Pattern.compile("(?iu)(?:" + OF_NAMES + "):?");
    private static final Pattern PART_OF_A_NAME = Pattern.compile("(?i)(?:first|given|last|family|sur|fore)[ _]?name");

    /** A bullet or a number that is set off by a mark. A number and a space alone may begin a name, as in 50 Cent. */
    private static final Pattern MARKER = Pattern.compile("^(?:[-*•–·] +|[(#]?[0-9]+ ?[-.):–] *(?![0-9])|#[0-9]+ +)");

    private static final Pattern BARE_NUMBER = Pattern.compile("^[0-9]+ +");
    private static final Pattern NO_NAME = Pattern.compile("(?i)[-=_#*.:()0-9 ]*|sep=.?|total:? *[0-9]*");
    private static final Pattern QUOTED = Pattern.compile("\\s*\"((?:[^\"]|\"\")*+)\"\\s*(?=[\t;,]|$)");

    private record Row(int line, String text) {
        InvalidInputException fault(String cause) {
            return new InvalidInputException("Line " + line + ": " + cause);
        }

        /** Splits it at some separators, which mean nothing within quotes. */
        List<String> cells(String separators) {
            List<String> cells = new ArrayList<>();
            for (int at = 0, end; at <= text.length(); at = end + 1) {
                Matcher quoted = QUOTED.matcher(text).region(at, text.length());
                boolean isQuoted = quoted.lookingAt();
                end = isQuoted ? quoted.end() : at;
                while (end < text.length() && !isQuoted && separators.indexOf(text.charAt(end)) < 0) {
                    end++;
                }
                cells.add(Padding.trim(isQuoted ? quoted.group(1).replace("\"\"", "\"") : text.substring(at, end)));
            }
            return cells;
        }

        /** Without a heading, a comma belongs to the name unless it sets off a number or nothing. */
        List<String> words() {
            Row bare = new Row(line, text.replaceAll("^([0-9 ]*,)+|(,[0-9 .]*)+$", ""));
            return bare.cells("\t;").stream()
                    .filter(NO_NAME.asMatchPredicate().negate())
                    .toList();
        }

        /** Lists the columns that it heads as the name, or else as its parts. */
        List<Integer> headed(String separators) {
            List<String> cells = cells(separators);
            List<Integer> parts = columns(cells, PART_OF_A_NAME).toList();
            Stream<Integer> whole = columns(cells, HEADING).limit(parts.size() > 1 ? 0 : 1);
            return Stream.concat(whole, parts.stream()).sorted().toList();
        }

        private static Stream<Integer> columns(List<String> cells, Pattern title) {
            return IntStream.range(0, cells.size())
                    .boxed()
                    .filter(at -> title.matcher(cells.get(at)).matches());
        }

        boolean isATitle() {
            return Padding.trim(text).matches("#+ .*|.*:");
        }

        InvalidInputException titleOrPerson(String advice) {
            return fault("Is '" + Padding.trim(text) + "' a title or a person? " + advice);
        }
    }

    private NameLines() {}

    static boolean areIn(String text) {
        return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
    }

    static List<String> read(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new InvalidInputException("That is too long for a list of names: it has over 50,000 characters.");
        }
        List<Row> rows = rowsOf(text);
        for (Row row : rows) {
            if (!row.headed("\t;,").isEmpty()) {
                return below(row, rows);
            }
        }
        if (rows.size() == 1) {
            return PlayerNames.listedInALine(List.of(Padding.trim(rows.get(0).text)));
        }
        List<Row> unnumbered =
                rows.stream().filter(row -> !row.text.matches("\\s*[0-9].*")).toList();
        if (rows.size() > 2 && !rows.get(0).isATitle() && unnumbered.equals(rows.subList(0, 1))) {
            throw rows.get(0).titleOrPerson("The others have numbers. Delete it, or give it one.");
        }
        return checked(rows.stream().dropWhile(Row::isATitle), NameLines::onlyNameIn);
    }

    private static List<String> below(Row heading, List<Row> rows) {
        for (Row row : rows.subList(0, rows.indexOf(heading))) {
            boolean isSetApart = rows.stream().noneMatch(next -> next.line == row.line + 1);
            if (!isSetApart && !row.isATitle() && !row.text.matches(".*[0-9].*")) {
                throw row.titleOrPerson("It stands above the heading. Delete it, or move it down.");
            }
        }
        List<String> titles = heading.cells("\t;,");
        Stream<Row> people = rows.stream().filter(row -> row.line > heading.line && !titles.equals(row.cells("\t;,")));
        return checked(people, row -> nameIn(row, heading));
    }

    private static List<Row> rowsOf(String text) {
        List<Row> rows = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            Row row = new Row(++number, line.replace("\uFEFF", "").replace('\u00A0', ' '));
            if (line.indexOf('\uFFFD') >= 0 || line.indexOf(0) >= 0) {
                throw row.fault("It is not text in UTF-8. Save the list as UTF-8, or from a spreadsheet as CSV UTF-8.");
            }
            if (row.cells("\t;,").stream().anyMatch(cell -> cell.matches("\"[^\"]*"))) {
                throw row.fault("A quote is not closed. A name cannot run over two lines.");
            }
            if (!row.words().isEmpty()) {
                rows.add(row);
            }
        }
        return rows;
    }

    private static String onlyNameIn(Row row) {
        if (row.words().size() > 1 || row.words().get(0).matches(".*,\\S.*,\\S.*|.*,\\S*[0-9].*")) {
            throw row.fault("It has several columns. Keep only the names, or head their column Name.");
        }
        return row.words().get(0);
    }

    private static String nameIn(Row row, Row heading) {
        String separator = heading.text.contains("\t") ? "\t" : heading.text.contains(";") ? ";" : ",";
        if (heading.cells(separator).size() == 1) {
            return onlyNameIn(row);
        }
        List<String> cells = row.cells(separator);
        if (cells.stream().skip(heading.cells(separator).size()).anyMatch(cell -> !cell.isEmpty())) {
            throw row.fault("It has more cells than the heading. A name with a comma in it needs quotes here.");
        }
        String name = Padding.trim(heading.headed(separator).stream()
                .filter(at -> at < cells.size())
                .map(cells::get)
                .collect(joining(" ")));
        if (name.isEmpty() && !NO_NAME.matcher(row.words().get(0)).matches()) {
            throw row.fault("It has nothing in the column of names.");
        }
        return name;
    }

    private static List<String> checked(Stream<Row> people, Function<Row, String> nameIn) {
        Map<Row, String> names = new LinkedHashMap<>();
        people.forEach(row -> names.put(row, MARKER.matcher(nameIn.apply(row)).replaceFirst("")));
        boolean areNumbered = names.values().stream().allMatch(BARE_NUMBER.asPredicate());
        Map<String, Row> seen = new HashMap<>();
        List<String> checked = new ArrayList<>();
        names.forEach((row, text) -> {
            String name;
            try {
                name = PlayerNames.check(
                        (areNumbered ? BARE_NUMBER.matcher(text).replaceFirst("") : text).replaceAll(" {2,}", " "));
            } catch (InvalidInputException unfit) {
                throw row.fault(String.valueOf(unfit.getMessage()));
            }
            Row first = name.isEmpty() ? null : seen.putIfAbsent(Names.key(name), row);
            if (first != null) {
                throw row.fault(name + " is on line " + first.line + " too. Everybody needs a name of their own.");
            }
            if (!name.isEmpty() && !NO_NAME.matcher(name).matches()) {
                checked.add(name);
            }
        });
        return checked;
    }
}
