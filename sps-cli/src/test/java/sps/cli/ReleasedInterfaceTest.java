package sps.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What scripts rely on. Cases may be added here, and never changed or removed. */
class ReleasedInterfaceTest {
    private static final String LOG_COLUMNS =
            "match,player,round,player_shape,opponent_shape,outcome,player_score,opponent_score,opponent";
    private static final String SCORE_COLUMNS =
            "rank,name,points,opponent_points,wins,draws,losses,rules,rules_digest,scoring,opponent,seeded,played_at";
    private static final String PAIRING_COLUMNS = "player,opponent,matches,rounds,mean,stderr,forfeits";
    private static final String TOURNAMENT = "tournament a=script:rock script:paper --matches 2 --rounds 3 --seed 1";

    @TempDir
    Path home;

    private Result run(String commandLine, String... typed) {
        String[] args = commandLine.isEmpty() ? new String[0] : commandLine.split(" ");
        for (int i = 0; i < args.length; i++) {
            args[i] = args[i].replace("HOME", home.toString());
        }
        return Sps.in(home).typing(typed).run(args);
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<String> fields(String json) {
        return matches("\\w+(?=\":)", json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | ''
            0 | -h
            0 | --help
            0 | -V
            0 | --version
            0 | -hV
            0 | -help
            0 | --help --bogus
            0 | --
            0 | play
            0 | play -V
            0 | --game classic
            0 | --game=QUICK
            0 | play --game menu --seed 4294967295
            0 | --until points:3
            0 | --until wins:2
            0 | --until rounds:5
            0 | --until quit
            0 | --opponent uniform
            0 | --opponent frequency
            0 | --opponent markov
            0 | --opponent champion
            0 | --opponent script:rock,paper
            0 | --seed -1
            0 | --seed 18446744073709551615
            0 | --name Ann
            0 | --name=
            0 | --name --x
            0 | --name @ann
            0 | --name scores
            2 | --seed 1 scores
            0 | --rules standard
            0 | --rules lizard-spock
            0 | --rules rps-7
            0 | --rules well
            0 | --prove
            0 | --prove=false
            0 | --no-save
            0 | --log HOME/log.csv
            0 | --color auto
            0 | --color always
            0 | --color NEVER
            0 | --plain
            0 | scores
            0 | scores --all --plain --color never
            0 | scores --format table
            0 | scores --format csv
            0 | scores --format JSON
            0 | rules
            0 | rules well --plain --color never
            0 | opponents --plain --color never
            0 | completion
            0 | gui --help
            1 | gui
            0 | tournament uniform markov --matches 1 --rounds 2 --threads 1 --seed -3 --move-timeout 0.5
            0 | tournament --gauntlet a=uniform uniform champion --matches 1 --rounds 2 --rules well --plain --color never
            0 | tournament uniform markov --matches 1 --rounds 2 --format csv --log HOME/log.csv --report HOME/page.html
            1 | tournament uniform exec:HOME/missing --matches 1 --rounds 2
            2 | tournament uniform
            2 | tournament uniform markov --matches 0
            2 | tournament uniform markov --rounds x
            2 | tournament uniform markov --threads 0
            2 | tournament uniform markov --move-timeout 0
            2 | tournament uniform markov --report HOME
            2 | --game poker
            2 | --until wins:0
            1 | --opponent exec:HOME/missing
            2 | --opponent script:lizard
            2 | --seed x
            2 | --seed=
            2 | --name
            2 | --rules HOME/missing.txt
            2 | --log HOME
            2 | --color sometimes
            2 | --bogus
            2 | bogus
            2 | scores --format xml
            2 | rules bogus
            """)
    void everyFlagKeepsItsExitStatus(int status, String commandLine) {
        Result result = run(commandLine);

        assertThat(result.status()).as(result.err()).isEqualTo(status);
    }

    @Test
    void classicAsksTheSameQuestionsInTheSameOrder() {
        String name = "What is your name? ";
        String shape = "Scissors (X), Paper (P) or Stone (S)? ";
        String another = "Another player? (y/N) ";

        Result result = run(
                "--until wins:2 --opponent script:rock",
                "Ann,p,typo,,g,h,p,maybe,y,,q,yes,Bo,x,x,n,unread".split(",", -1));

        assertThat(result.linesWith("? "))
                .containsExactly(
                        name + "Ann",
                        shape + "p",
                        shape + "typo",
                        shape,
                        shape + "g",
                        shape + "h",
                        shape + "p",
                        another + "maybe",
                        another + "y",
                        name,
                        shape + "q",
                        another + "yes",
                        name + "Bo",
                        shape + "x",
                        shape + "x",
                        another + "n");
    }

    @Test
    void theLogsKeepTheirColumns() throws IOException {
        run("--game quick --opponent script:rock --log HOME/game.csv", "p");
        run(TOURNAMENT + " --log HOME/tournament.csv");

        assertThat(Files.readAllLines(home.resolve("game.csv")))
                .containsExactly(LOG_COLUMNS + ",rules", "1,Player 1,1,paper,rock,win,1,0,script:rock,standard");
        assertThat(Files.readAllLines(home.resolve("tournament.csv")))
                .startsWith(LOG_COLUMNS + ",rules", "1,a,1,rock,paper,loss,0,1,script:paper,standard");
    }

    @Test
    void theScoresKeepTheirColumns() {
        run("--name Ann --until wins:1 --opponent script:rock", "p");

        List<String> csv = run("scores --format csv").lines();
        assertThat(csv.get(0)).startsWith(SCORE_COLUMNS);
        assertThat(csv.get(1)).startsWith("1,Ann,1,0,1,0,0,classic,837588be7e5b5014,wins:1,script:rock,false,2");
        assertThat(fields(run("scores --format json").out())).startsWith(SCORE_COLUMNS.split(","));
    }

    @Test
    void aTournamentKeepsItsColumns() {
        List<String> csv = run(TOURNAMENT + " --format csv").lines();
        assertThat(csv.get(0)).startsWith(PAIRING_COLUMNS);
        assertThat(csv.get(1)).startsWith("a,script:paper,2,3,-3.0,0.0,0");

        assertThat(fields(run(TOURNAMENT + " --format json").out()))
                .startsWith(("seed,rules,complete,pairings," + PAIRING_COLUMNS).split(","))
                .containsSequence(("ranking,rank,label,population_return,value,stderr,low,high,"
                                + "exploitability,value,stderr,low,high,hardest_opponent,forfeits")
                        .split(","));
    }

    @Test
    void aSeededTournamentOfBotsThatDoNotLearnKeepsItsResults() {
        assertThat(run("tournament uniform script:rock,paper --matches 5 --rounds 100 --seed 7 --format csv")
                        .lines()
                        .get(1))
                .startsWith("uniform,\"script:rock,paper\",5,100,-6.4,3.414674,0");
    }
}
