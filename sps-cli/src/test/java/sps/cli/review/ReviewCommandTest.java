package sps.cli.review;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sps.cli.Result;
import sps.cli.Sps;

class ReviewCommandTest extends LogTesting {
    private static final String LOG = """
            match,player,round,player_shape,opponent_shape,outcome,player_score,opponent_score,opponent
            1,'=Zoë,1,paper,rock,win,1,0,Bo
            1,'=Zoë,2,paper,rock,win,2,0,Bo
            1,'=Zoë,3,rock,rock,draw,2,0,Bo
            2,'=Zoë,1,scissors,rock,loss,0,1,Bo
            """;

    private static final String PARTY = HEADER.replace("\n", ",opponent\n") + """
            1,Ann,1,paper,rock,win,Zoë
            1,ANN,2,paper,rock,win,Zoe\u0308
            2,Cy,1,rock,paper,loss,ann
            3,ZOË,1,scissors,paper,win,Ann
            """;

    @Test
    void eachSidesHabitsAreFound() {
        play("r=mix:rock=8,paper=1,scissors=1 win-stay --matches 3 --rounds 200");
        assertThat(review("--plain").out())
                .containsSubsequence(
                        "3 matches, 600 rounds",
                        "How r played",
                        "Favours Rock",
                        "How win-stay played",
                        "After a win, tends to play the same shape");
    }

    @Test
    void theLeadIsDrawnRoundByRound() {
        play("a=script:paper,paper,rock,scissors,scissors,scissors b=script:rock --matches 2 --rounds 6");
        assertThat(review("--match=2").out()).contains("""
                In match 2, a ended behind by 1 round.
                The lead of a, in rounds won less rounds lost:
                +2 │    ████████
                   │████████████████
                 0 ┼────────────────────────
                -1 │                    ████
                                     round 6
                """);
    }

    @Test
    void overMatchesTheLeadIsAMeanInWhichAnEndedMatchKeepsItsLast() throws IOException {
        assertThat(reviewOf(LOG, "--plain").out())
                .contains("Of 2 matches, =Zoë ended ahead in 1, level in 0 and behind in 1.")
                .contains("The best was match 1 (+2), and the worst match 2 (-1).")
                .contains(": 0 after round 1, +0.5 after round 2, +0.5 after round 3.");
    }

    @Test
    void aLongMatchIsThinnedButEndsExactly() {
        play("script:paper script:rock --matches 1 --rounds 5001");
        assertThat(review("--plain").out()).contains("+1008 after round 1008", "+5001 after round 5001.");
    }

    @Test
    void aGamesLogIsRead() {
        Sps.in(home)
                .typing("s", "s")
                .run("--name=Ann", "--until=wins:2", "--opponent=script:scissors", "--log=" + log());
        assertThat(review("--plain").out()).contains("rules standard", "Ann against script:scissors", "Rock 2 (100%)");
    }

    @Test
    void aPartysLogNamesBothSidesOfEachMatch() {
        Sps.in(home)
                .typing("p", "s", "", "p", "s", "", "p", "s", "", "n")
                .run("party", "Ann", "Bo", "Cy", "--until=wins:1", "--log=" + log());

        assertThat(review("--plain").out())
                .contains("3 matches", "How Ann played", "How Bo played", "How Cy played")
                .doesNotContain("Opponent");
    }

    @Test
    void anOldLogWithoutOpponentsReadsAsBefore() throws IOException {
        assertThat(reviewOf(HEADER + "1,Ann,1,paper,rock,win\n2,Bo,1,rock,rock,draw\n")
                        .out())
                .contains("Ann against Opponent", "Bo against Opponent");
    }

    @Test
    void aPersonIsTheSameInAnySpellingAndEitherSeat() throws IOException {
        assertThat(reviewOf(PARTY, "--plain").out())
                .containsSubsequence(
                        "Ann against Zoë",
                        "Ann ended ahead in 1, level in 0 and behind in 1.",
                        "Paper 3 (100%)",
                        "Cy against ann")
                .doesNotContain("ZOË");
    }

    @Test
    void onePlayerIsReviewedAloneAndFromTheirSide() throws IOException {
        assertThat(reviewOf(PARTY, "--plain", "--player=zoë").out())
                .contains("2 matches, 3 rounds", "Zoë against Ann", "How Zoë played", "Rock 2 (67%)")
                .doesNotContain("How Ann", "Cy");
        assertRefused(review("--player=Bo"), "Nobody in it is called 'Bo'. Match 1 is 'Ann' against 'Zoë'.");
        assertRefused(review("--player=Cy", "--match=3"), "Nobody in that match is called 'Cy'.");
    }

    @Test
    void jsonHasAnObjectForEachSideOfEachPair() throws IOException {
        play("a=script:rock b=script:paper --matches 1 --rounds 8");

        assertThat(review("--format=json").out().replaceAll("\\s+", " "))
                .startsWith("""
                        [ { "player": "a", "opponent": "b", "rounds": 8, "verdict": "plain_habit", "habits": [ "Favours \
                        Rock: 8 of 8 rounds (100%), where chance would give 33%. An opponent would play Paper more." ], \
                        "luck": 1.0, "foretold": 8, "foretold_by_chance": 3, "readable": true, "rules": "standard" }, \
                        { "player": "b", "opponent": "a", "rounds": 8,""")
                .containsPattern("\"luck\": 1.524\\d*E-4, \"foretold\": 7, [^}]* } ] $");
        assertThat(reviewOf(PARTY, "--format=json", "--player=Ann").out().split("\"player\": \"[Aa]nn\"", -1))
                .hasSize(3);
        assertRefused(review("--format=csv"), "csv");
    }

    @Test
    void theBestMixOnWellHasNoHabitAndRockIsWarnedOf() {
        play("equilibrium uniform --rules well --matches 1 --rounds 1000");

        assertThat(review("--plain").out())
                .containsSubsequence(
                        "How equilibrium played",
                        "No habit stands out",
                        "How uniform played",
                        "Played Rock, which is never worth playing",
                        "would lose this badly")
                .doesNotContain("play Rock");
    }

    @Test
    void withoutRoomForATableTheStepsAreSentences() throws IOException {
        String sentence = "After a win came the same shape again once and what loses to the last shape once.";

        assertThat(reviewOf(LOG, "--plain").out()).contains(sentence);
        assertThat(Sps.in(home)
                        .onScreen(40)
                        .run("review", log().toString(), "--color=never")
                        .out()
                        .replace('\n', ' '))
                .contains(sentence);
        assertThat(review().out()).containsPattern("What loses to the last shape +│ +1 │");
    }

    @Test
    void thePageDrawsOneMatchsCurveOnce() throws IOException {
        Path page = home.resolve("page.html");

        reviewOf(LOG, "--match=1", "--report=" + page);
        assertThat(Files.readString(page)).containsOnlyOnce("<polyline");
        review("--report=" + page);
        assertThat(Files.readString(page)).contains("<polyline points=", "The mean lead of");
    }

    @Test
    void aResumedMatchStartsWhereItsLogDoes() throws IOException {
        assertThat(reviewOf(HEADER + "3,Ann,7,paper,rock,win\n", "--plain").out())
                .contains("has match 3 only from round 7", "+1 after round 7.")
                .doesNotContain("0 after round");
    }

    @Test
    void entrantsThatDifferOnlyInCaseAreTwoPlayers() {
        play("Bot=script:rock bot=script:paper uniform --matches 1 --rounds 20");

        assertThat(review("--plain").out())
                .contains("Bot against bot#2", "Bot against uniform", "bot#2 against uniform");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            player_shape,opponent_shape/paper,rock/rock,rock                         | In match 1, Player ended ahead by 1
            player_shape,opponent_shape,outcome/r,r,Tie/r,p,lose/r,p,lost/p,r,won    | In match 1, Player ended behind by 1
            round,player_shape,opponent_shape/1,p,r/2,p,r/1,r,p                      | The best was match 1 (+2), and the worst match 2 (-1)
            match,player_shape,opponent_shape/4,p,r/4,p,r/7,r,p                      | The best was match 4 (+2), and the worst match 7 (-1)
            player,player_shape,opponent_shape/Ann,p,r/ann,p,r/Bo,r,p                | In match 2, Bo ended behind by 1
            """)
    void whatCanBeWorkedOutIsNotDemanded(String log, String result) throws IOException {
        assertThat(reviewOf(log.replace('/', '\n'), "--plain").out()).contains(result);
    }

    @Test
    void aHalfPlayedMatchMayComeAfterAnotherPairs() throws IOException {
        String log = HEADER + "1,A,1,rock,rock,draw\n2,B,4,paper,rock,win\n2,B,5,paper,rock,win\n";

        assertThat(reviewOf(log, "--plain").out()).contains("2 matches, 3 rounds", "has match 2 only from round 4");
    }

    @Test
    void aReportReplacesOnlyAReport() throws IOException {
        Path other = Files.writeString(home.resolve("other.csv"), LOG);
        Path page = Files.writeString(home.resolve("mine.html"), "<!DOCTYPE html><title>My page</title>");

        assertRefused(reviewOf(LOG, "--report=" + other), "it holds something that is not a report of sps");
        assertRefused(review("--report=" + page), "not a report of sps");
        assertThat(other).usingCharset(UTF_8).hasContent(LOG);
    }

    @Test
    void pairsPastTheLimitAreOwnedUpToAndCanBeAskedFor() throws IOException {
        String rows = IntStream.rangeClosed(1, 102)
                .mapToObj(n -> n + ",P" + n + ",1,rock,rock,draw\n")
                .collect(joining());
        assertThat(reviewOf(HEADER + rows, "--plain").out())
                .contains("leaves out 2 of the matches", "P100 against")
                .doesNotContain("P101");
        assertThat(review("--match=102").out()).contains("P102 against");
    }

    static Stream<Named<UnaryOperator<String>>> savedAgain() {
        return Stream.of(
                Named.of("a byte order mark and CR LF", log -> "\uFEFF" + log.replace("\n", "\r\n")),
                Named.of("CR", log -> log.replace('\n', '\r')),
                Named.of("semicolons", log -> "sep=;\n" + log.replace(',', ';')),
                Named.of("tabs", log -> log.replace(',', '\t')),
                Named.of("quotes", log -> "\uFEFF" + log.replaceAll("[^,\n]+", "\"$0\"")),
                Named.of("a title and empty rows", log -> "My bots,,\n\n" + log.replace("\n", "\n,,,\n")),
                Named.of("more columns", log -> log.replaceAll("(?m)^(.+)$", ",$1,note")),
                Named.of("a title with a column's name", log -> "Player shapes by round\nPlayer shape,,\n" + log),
                Named.of("a title with a stray quote", log -> "\"Best of 5\n" + log),
                Named.of(
                        "a line break in the first heading",
                        log -> "\"my; own;\nnotes\"" + log.replaceAll("(?m)^(.+)$", ",$1")),
                Named.of("a line break in the last", log -> log.replace("opponent\n", "opponent,\"my\r\nnotes\"\n")),
                Named.of("a line break in ours", log -> log.replace("player_shape", "\"player\nshape\"")),
                Named.of("spaces", log -> log.replace(",", " , ")),
                Named.of("decimals", log -> log.replaceAll("(\\d),", "$1.0,")),
                Named.of(
                        "capitals",
                        log -> log.replace("player_shape", "Player Shape")
                                .replace("rock", "Rock")
                                .replace("win", "WIN")),
                Named.of("no apostrophes", log -> log.replace("'", "")));
    }

    @ParameterizedTest
    @MethodSource("savedAgain")
    void aLogThatASpreadsheetSavedReadsTheSame(UnaryOperator<String> change) throws IOException {
        assertThat(reviewOf(change.apply(LOG)))
                .isEqualTo(reviewOf(LOG))
                .extracting(Result::status)
                .isEqualTo(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,A,3,rock,rock,draw     | Line 3: Round 3 of match 1 follows round 1 of match 1. If the rows were sorted
            2,A,2,rock,rock,draw     | Round 2 of match 2 follows
            1,B,2,rock,rock,draw     | A name changes
            1,A,2.000,rock,rock,draw | Its round is '2.000'
            1,A,2,rock               | Its opponent_shape is missing
            1,A,B,2,rock,rock,draw   | more cells than the header
            1,"A,2,rock,rock,draw    | Line 3: A quote is not closed
            1,A,2,fox,rock,win       | no shape 'fox'
            1,A,2,rock,rock,even     | Its outcome is 'even', and must be win, draw or loss
            1,A,2,rock,rock,lose     | rock against rock is a draw
            Total,,,,,               | Its match is 'Total'
            """)
    void aRowThatDoesNotFitIsNamed(String row, String cause) throws IOException {
        assertRefused(reviewOf(HEADER + "1,A,1,rock,rock,draw\n" + row + "\n"), cause);
    }

    @Test
    void whatIsNoLogIsNamed() throws IOException {
        assertRefused(review(), "Cannot read the log");
        assertRefused(sps(Stream.of("review")), "Name the log");
        assertRefused(reviewOf(""), "not a round log");
        assertRefused(reviewOf("x".repeat(1 << 20)), "not a round log");
        assertRefused(reviewOf(HEADER), "holds no rounds");
        assertRefused(reviewOf("round," + LOG), "Line 1: The header has the column round twice.");
        assertRefused(reviewOf(HEADER.replace("_shape", "_move")), "lacks player_shape and opponent_shape.");
        assertRefused(reviewOf(HEADER + "1,\"" + "x\n".repeat(1 << 20)), "Line 2: The row is too long");
        assertRefused(reviewOf(LOG, "--match=3"), "Its first match is 1, and its last 2");
        assertRefused(review("--match=x"), "--match takes");
        assertRefused(review("--report=" + log()), "it is the log");
        Files.writeString(log(), LOG, UTF_16);
        assertRefused(review(), "save it as CSV UTF-8");
    }

    @Test
    void thePageHoldsTheRoundsFetchesNothingAndKeepsNamesAsText() throws IOException {
        Path page = home.resolve("page.html");
        Result result = reviewOf(LOG.replace("Bo", "</script><b x=\"\u001b[2J"), "--report=" + page);
        assertThat(result.out()).contains("</script><b x=\"").doesNotContain("\u001b");
        assertThat(Files.readString(page))
                .contains("data-shapes=\"" + Base64.getEncoder().encodeToString(new byte[] {1, 0, 1, 0, 0, 0}))
                .contains("data-gains=\"102210021\"", "&lt;/script&gt;&lt;b x=&quot;")
                .containsOnlyOnce("</script>")
                .doesNotContainPattern("href=\"[^#]")
                .doesNotContain(List.of("<b x", "src=", "url(", "@import", "innerHTML"));
    }

    @Test
    void thePageLinksTheBestAndWorstMatchAndItsMenuGivesResults() throws IOException {
        Path page = home.resolve("page.html");

        reviewOf(LOG, "--report=" + page);

        assertThat(Files.readString(page))
                .containsSubsequence(
                        "The best was match 1 (+2), and the worst match 2 (-1).",
                        "<a href=\"#stepper\" data-match=\"1\">Step through match 1</a>",
                        "<a href=\"#stepper\" data-match=\"2\">Step through match 2</a>")
                .containsPattern("<option value=\"1\"[^>]*>Match 1: ahead by 2 rounds<")
                .containsPattern("<option value=\"2\"[^>]*>Match 2: behind by 1 round<");
    }

    @Test
    void longNamesAreShortenedAndStillToldApart() throws IOException {
        String rows = IntStream.rangeClosed(1, 17)
                .mapToObj(n -> n + "," + "x".repeat(60_000) + n + ",1,rock,rock,draw\n")
                .collect(joining());
        assertThat(reviewOf(HEADER + rows, "--plain").out().split("x... against Opponent", -1))
                .hasSize(18);
        assertThat(review("--match=17", "--plain").out())
                .contains("x... against Opponent")
                .hasSizeLessThan(5000);
    }
}
