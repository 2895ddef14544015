package sps.cli.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;
import sps.cli.terminal.Text;
import sps.core.rules.Rules;

class TournamentCommandTest {
    @TempDir
    Path home;

    private Result run(String words, String... more) {
        List<String> args = new ArrayList<>(List.of(("tournament " + words).split(" ")));
        args.addAll(List.of(more));
        return Sps.in(home).run(args.toArray(String[]::new));
    }

    private String file(String name) {
        return home.resolve(name).toString();
    }

    private String read(String name) throws IOException {
        return Files.readString(home.resolve(name));
    }

    @Test
    void theTableRanksByPopulationReturn() {
        Result result = run("script:rock script:rock P=script:paper --rounds 10 --matches 2 --seed 5");
        assertThat(result.out()).startsWith("""
                Tournament: 6 matches of 10 rounds, rules standard, seed 5
                ╭───┬───────────────┬─────────────┬────────────────┬───────╮
                │ # │ Bot           │      Return │ Exploitability │ W-D-L │
                ├───┼───────────────┼─────────────┼────────────────┼───────┤
                │ 1 │ P             │ +10.0 ± 0.0 │ -10.0 (steady) │ 4-0-0 │
                │ 2 │ script:rock   │  -5.0 ± 0.0 │  10.0 (steady) │ 0-2-2 │
                │ 2 │ script:rock#2 │  -5.0 ± 0.0 │  10.0 (steady) │ 0-2-2 │
                """);
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    @Test
    void csvHasBothDirectionsOfEachPairThatMet() {
        assertThat(run("--gauntlet r=script:rock p=script:paper s=script:scissors --format csv")
                        .out())
                .isEqualTo("""
                        player,opponent,matches,rounds,mean,stderr,forfeits,won,drawn,lost\r
                        r,p,100,1000,-1000.0,0.0,0,0,0,100\r
                        r,s,100,1000,1000.0,0.0,0,100,0,0\r
                        p,r,100,1000,1000.0,0.0,0,100,0,0\r
                        s,r,100,1000,-1000.0,0.0,0,0,0,100\r
                        """);
    }

    @Test
    void jsonHoldsTheSameAndTheSeed() {
        String json = run("r=script:rock p=script:paper --matches 1 --seed -3 --format json")
                .out();
        assertThat(json.replaceAll("\\s", "").replace('"', '\''))
                .startsWith(
                        "{'seed':-3,'rules':'standard','complete':true,'pairings':[{'player':'r','opponent':'p',"
                                + "'matches':1,'rounds':1000,'mean':-1000.0,'stderr':null,'forfeits':0,'won':0,'drawn':0,'lost':1},")
                .contains("'ranking':[{'rank':1,'label':'p','population_return':{'value':1000.0,'stderr':null,");
    }

    @Test
    void aPickedSeedIsReportedAndRepeatsTheRun() {
        Result picked = run("uniform uniform --matches 3 --format csv");
        String seed = picked.err().replaceAll("\\D", "");
        assertThat(run("uniform uniform --matches 3 --format csv --seed " + seed))
                .isEqualTo(new Result(0, picked.out(), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "csv", "json"})
    void oneThreadAndTwoGiveTheSameBytes(String format) throws IOException {
        String words = "uniform uniform script:fire,air --rules rps-7 --rounds 40 --seed 9 --format " + format;
        Result one = run(words, "--threads=1", "--log", file("1.csv"), "--report", file("1.html"));
        Result two = run(words, "--threads=2", "--log", file("2.csv"), "--report", file("2.html"));
        assertThat(one.status()).isZero();
        assertThat(two).isEqualTo(one);
        assertThat(read("2.csv")).hasLineCount(1 + 3 * 100 * 40).isEqualTo(read("1.csv"));
        assertThat(read("2.html")).isEqualTo(read("1.html"));
    }

    @Test
    void theLogHasEveryRoundScoredByTheChosenTable() throws IOException {
        run(
                "a=script:sponge,fire,rock b=script:paper,water,rock --rules rps-7 --rounds 3 --matches 2 --log",
                file("log"));
        assertThat(read("log").lines())
                .hasSize(7)
                .startsWith(
                        "match,player,round,player_shape,opponent_shape,outcome,player_score,opponent_score,opponent,rules",
                        "1,a,1,sponge,paper,win,1,0,b,rps-7",
                        "1,a,2,fire,water,loss,1,1,b,rps-7",
                        "1,a,3,rock,rock,draw,1,1,b,rps-7",
                        "2,a,1,sponge,paper,win,1,0,b,rps-7");
    }

    @ParameterizedTest
    @CsvSource({"de-DE,csv", "de-DE,json", "ar-EG,csv", "ar-EG,json", "tr-TR,table"})
    void theLocaleChangesNoByte(String language, String format) throws IOException {
        String words = "UNIFORM uniform --matches 7 --seed 1 --move-timeout 0.5 --format " + format;
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.ENGLISH);
            Result english = run(words, "--report", file("en.html"), "--log", file("en.csv"));
            Locale.setDefault(Locale.forLanguageTag(language));
            assertThat(run(words, "--report", file("other.html"), "--log", file("other.csv")))
                    .isEqualTo(english);
            assertThat(english.out()).containsPattern("\\d\\.\\d");
        } finally {
            Locale.setDefault(before);
        }
        assertThat(read("other.html")).isEqualTo(read("en.html"));
        assertThat(read("other.csv")).isEqualTo(read("en.csv"));
    }

    @Test
    void labelsStayText() throws IOException {
        String words = "=1+1=uniform a,\"b\"=uniform <html><b>Al=uniform %s=uniform 山田=uniform --matches 2 --rounds 5";
        Result table = run(words, "@|red x|@=uniform", "--report", file("page"), "--log", file("log"));
        assertThat(table.out()).contains(" =1+1 ", " a,\"b\" ", " <html><b>Al ", " %s ", " @|red x|@ ");
        assertThat(table.linesWith("│").stream().map(Text::width).distinct()).hasSize(1);
        assertThat(run(words, "--format=csv").out()).contains("\n'=1+1,\"a,\"\"b\"\"\",2,5,");
        assertThat(run(words, "--format=json").out()).contains("\"=1+1\"", "\"a,\\\"b\\\"\"");
        assertThat(read("log")).contains("\n1,'=1+1,1,", ",\"a,\"\"b\"\"\",standard\r\n");
        assertThat(read("page"))
                .contains("&lt;html&gt;&lt;b&gt;Al", "a,&quot;b&quot;", ">%s<")
                .doesNotContain("<b>Al", "a,\"b");
    }

    @Test
    void theReportDrawsEveryBotAndPairAndFetchesNothing() throws IOException {
        run("r=script:rock p=script:paper q=script:paper --rounds 10 --report", file("page"));
        assertThat(read("page"))
                .contains("<i class=\"bar loss\" style=\"left:0.00%;width:66.67%\">", "class=\"error\"")
                .contains(
                        "title=\"r against p: -10.0 ± 0.0, 100 played, 0 won, 0 drawn, 100 lost\" data-label=\"p\">-10.0<",
                        "p against q: 0.0")
                .doesNotContain("<script", "src=", "href=", "url(", "@import");
    }

    @Test
    void aGauntletsReportHasATileForEachOpponentHardestFirst() throws IOException {
        run("--gauntlet r=script:rock s=script:scissors p=script:paper --report", file("page"));
        assertThat(read("page")).containsSubsequence("<span>p</span><b>-1000.0</b>", "<span>s</span><b>+1000.0</b>");
    }

    @Test
    void aProgramThatCannotStartForfeitsAndTheRestGoesOn() throws IOException {
        Result result = run(
                "r=script:rock p=script:paper --format csv",
                "x=exec:'" + file("missing") + "' a=b",
                "--report",
                file("page"));
        assertThat(result.lines())
                .contains("p,r,100,1000,1000.0,0.0,0,100,0,0", "x,r,100,1000,-1000.0,0.0,100,0,0,100");
        assertThat(result.err())
                .contains("x forfeits match 2 against r in round 1: " + file("missing") + " could not be started");
        assertThat(read("page")).contains("could not be started");
        assertThat(result.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --gauntlet                  | two bots or more
            unifrom                     | Did you mean uniform?
            script:lizard               | no shape 'lizard'
            =uniform                    | label cannot be blank
            exec:                       | needs a command
            exec:'a                     | closing ' is missing
            uniform --rounds 0          | rounds must be 1 or more
            uniform --matches 1.5       | --matches takes a whole number, not '1.5'
            uniform --threads 9999999999| too large for --threads
            uniform --seed x            | A seed is a whole number
            uniform --move-timeout 0    | from 0.001 to 86400
            uniform --move-timeout NaN  | from 0.001 to 86400
            uniform --rules nowhere     | no rule table or file 'nowhere'
            uniform --compare           | two bots and one opponent or more
            markov markov --compare --gauntlet | Choose one
            uniform --report .          | it is a folder
            uniform --report no/such/x  | there is no folder
            """)
    void aWrongArgumentIsExplainedAndLeavesNoFile(String words, String cause) {
        Result result = run("uniform " + words, "--log", file("log"));
        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(result.status()).isEqualTo(2);
        assertThat(home.resolve("log")).doesNotExist();
    }

    @Test
    void aSeedTooLongForJavaScriptIsAlsoGivenAsText() {
        assertThat(run("uniform uniform --matches 1 --seed 1234567890123456789 --format json")
                        .out())
                .contains("\"seed\": 1234567890123456789,", "\"seed_text\": \"1234567890123456789\"");
    }

    @Test
    void theReportSaysWhatEachLabelledBotIs() throws IOException {
        run("a=script:rock a=script:paper markov --matches 2 --rounds 5 --report", file("page"));
        assertThat(read("page"))
                .contains(
                        "<span>a</span><span class=\"spec\">script:rock<",
                        "<span>a#2</span><span class=\"spec\">script:paper<")
                .doesNotContain("\"spec\">markov");
    }

    @Test
    void aForfeitLeavesNoClaimOfAnInterval() {
        String broken = "x=exec:'" + file("missing") + "'";
        assertThat(run("uniform --rounds 5", broken).out()).doesNotContain("95%", "±", "steady");
        assertThat(run("uniform --rounds 5 --format json", broken).out())
                .contains("\"low\": null")
                .doesNotContainPattern("\"low\": [-\\d]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exec:python3 'FILE'", "exec:bot '--model=FILE'", "--rules=FILE"})
    void theReportMayNotReplaceWhatTheTournamentReads(String argument) throws IOException {
        String text = Rules.named("standard").text();
        Files.writeString(home.resolve("precious"), text);
        Result result =
                run("uniform uniform", argument.replace("FILE", file("precious")), "--report", file("./precious"));
        assertThat(result.err()).containsPattern("Cannot write the report .*(needs it|not a report)");
        assertThat(result.status()).isEqualTo(2);
        assertThat(read("precious")).isEqualTo(text);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aReportKeepsItsLinkAndItsPermissions() throws IOException {
        Path real = Files.writeString(home.resolve("real"), "<!DOCTYPE html>\n<title>sps: old</title>");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(home.resolve("link"), real);
        run("uniform uniform --matches 1 --report", link.toString());
        assertThat(link).isSymbolicLink();
        assertThat(real).content().contains("<title>sps: Tournament");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void theReportMayNotReplaceTheLog() {
        assertThat(run("uniform uniform --log", file("same"), "--report", file("./same"))
                        .err())
                .contains("the log goes there");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskCostsTheReportButNotTheResults() {
        Result result = run("uniform uniform --matches 2 --report /dev/full");
        assertThat(result.err()).contains("Cannot write the report /dev/full").hasLineCount(1);
        assertThat(result.out()).contains("uniform#2");
        assertThat(result.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mine.java | java:Mine.java
            mine.py   | "exec:python3 mine.py"
            ./mine    | java:FILE.java or exec:COMMAND
            """)
    void aFileWithoutItsPrefixIsToldWhichToWrite(String spec, String suggestion) {
        assertThat(Sps.in(home).run("tournament", spec, "markov").err())
                .contains("script:SHAPES, mix:WEIGHTS. For a bot of your own, write " + suggestion + ".");
    }
}
