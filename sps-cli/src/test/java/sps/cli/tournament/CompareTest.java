package sps.cli.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.cli.Result;
import sps.cli.Sps;

class CompareTest {
    /** Against rock, paper gains 10 on rock. Against paper it gains 10 too, and against scissors it loses 20. */
    private static final String PAPER_AND_ROCK = "P=script:paper R=script:rock ";

    @TempDir
    Path home;

    private Result compare(String words, String... more) {
        String[] args = ("tournament --compare --rounds 10 --seed 1 " + words).split(" ");
        return Sps.in(home).run(Stream.concat(Stream.of(args), Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void theVerdictNamesTheDifferenceAndWhereItComesFrom() {
        Result result = compare(PAPER_AND_ROCK + "a=script:rock b=script:scissors --plain");
        assertThat(result.lines())
                .containsSubsequence(
                        "Against: b, P: -10.0, R: +10.0, Difference: -20.0 ± 0.0.",
                        "Against: a, P: +10.0, R: 0.0, Difference: +10.0 ± 0.0.",
                        "P is worse than R. The difference in population return is -5.0 (95% interval -5.0 to -5.0)."
                                + " Most of it is against b. Against a, P is clearly better.");
        assertThat(result.status()).isZero();
    }

    @Test
    void anUnclearRunSaysWhatWouldHelp() {
        assertThat(compare("uniform uniform markov --plain").out())
                .containsPattern("cannot tell uniform and uniform#2 apart.*about \\d+ matches for each pair");
        assertThat(compare("script:rock script:rock script:paper --plain").out())
                .contains("no difference to go by");
        assertThat(compare("uniform uniform --plain", "exec:'" + home.resolve("missing") + "'")
                        .out())
                .contains("A forfeit leaves it without an interval");
    }

    @Test
    void jsonGainsTheComparisonAndCsvLeavesItToStandardError() {
        assertThat(compare(PAPER_AND_ROCK + "a=script:rock --format json")
                        .out()
                        .replaceAll("\\s", "")
                        .replace('"', '\''))
                .endsWith("'comparison':{'first':'P','second':'R','difference':{'value':10.0,'stderr':0.0,'low':10.0,"
                        + "'high':10.0},'verdict':'better','matches_to_tell':null,'opponents':[{'opponent':'a',"
                        + "'difference':{'value':10.0,'stderr':0.0,'low':10.0,'high':10.0}}]}}");
        Result csv = compare(PAPER_AND_ROCK + "a=script:rock --format csv");
        assertThat(csv.lines()).hasSize(5);
        assertThat(csv.err()).contains("P is better than R.");
    }

    @Test
    void theReportGivesTheVerdictWithLabelsAsText() throws IOException {
        Path page = home.resolve("page");
        compare("<i>P=script:paper <b>R=script:rock <u>a=script:rock --report", page.toString());
        assertThat(Files.readString(page))
                .contains("&lt;i&gt;P is better than &lt;b&gt;R.")
                .doesNotContain("<i>P", "<b>R", "<u>a");
    }

    @Test
    void aVerdictNamesTheOpponentsOfWhichItIsNotTrue() {
        assertThat(compare(PAPER_AND_ROCK + "a=script:rock b=script:paper c=script:rock d=script:scissors --plain")
                        .out())
                .contains("P is better than R.", " Against d, P is clearly worse.");
        assertThat(compare(PAPER_AND_ROCK + "a=script:rock b=script:paper d=script:scissors --plain")
                        .out())
                .contains("cannot tell", " Against a and b, P is clearly better. Against d, P is clearly worse.");
        assertThat(compare(PAPER_AND_ROCK + "a=script:rock d=script:scissors --plain --matches 2")
                        .out())
                .doesNotContain("clearly");
    }

    @Test
    void oneOfManyIntervalsThatMissesByLuckIsNotNamed() {
        String out = compare("uniform ".repeat(42) + "--matches 20 --plain").out();

        assertThat(Pattern.compile("Difference: [+-]([0-9.]+) ± ([0-9.]+)\\.")
                        .matcher(out)
                        .results())
                .anyMatch(row -> Double.parseDouble(row.group(1)) > Double.parseDouble(row.group(2)));
        assertThat(out).doesNotContain("clearly");
    }

    @Test
    void theReportGivesTheOpponentsSpecsToo() throws IOException {
        Path page = home.resolve("page");

        compare(PAPER_AND_ROCK + "a=script:scissors --report", page.toString());

        assertThat(Files.readString(page)).contains("<span>a</span><span class=\"spec\">script:scissors</span>");
    }

    @Test
    void theReportRanksOnlyTheTwo() throws IOException {
        Path page = home.resolve("page");

        compare(PAPER_AND_ROCK + "a=script:paper --report", page.toString());

        assertThat(Pattern.compile("faint\">(\\d)</td><th scope=\"row\"><span>(\\w+)")
                        .matcher(Files.readString(page))
                        .results())
                .map(row -> row.group(1) + " " + row.group(2))
                .containsExactly("1 P", "2 R");
    }
}
