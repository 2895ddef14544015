package sps.cli.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.Rules;

class LogTableTest extends LogTesting {
    @ParameterizedTest
    @ValueSource(strings = {"lizard-spock", "rps-7", "well"})
    void theTableOfAnOlderLogIsAssumedFromItsShapesAndThatIsTold(String table) throws IOException {
        play("uniform uniform --matches 1 --rounds 100 --rules " + table);
        String told = "The log names no table, so " + table + " is assumed.";

        assertThat(reviewOf(Files.readString(log()).replaceAll("(?m),[^,\n]*$", ""))
                        .out())
                .contains("rules " + table, told);
        assertThat(review("--format=json").err()).contains(told);
        assertThat(review("--format=json", "--rules=" + table).err()).isEmpty();
    }

    @Test
    void aLogNamesItsTableThoughNobodyPlayedItsFourthShape() {
        play("mix:paper=1,scissors=1 script:paper --rules well --matches 1");

        assertThat(review("--plain").out())
                .contains("rules well", "Avoids Well")
                .doesNotContain("Avoids Rock", "assumed");
    }

    @Test
    void aRuleFileIsFoundBesideItsLogOrAskedFor() throws IOException {
        Path rules = Files.writeString(home.resolve("pond.txt"), "Owl beats Frog\nFrog beats Moth\nMoth beats Owl");
        play("uniform markov --matches 1 --rules " + rules);
        assertThat(review().out()).contains("rules pond.txt");

        Path moved =
                Files.move(rules, Files.createDirectory(home.resolve("away")).resolve("pond.txt"));
        assertRefused(review(), "It was played on the rules 'pond.txt', which cannot be opened.");
        assertRefused(reviewOf(Files.readString(log()).replace("pond.txt", moved.toString())), "cannot be opened");
        assertThat(review("--rules=" + moved).status()).isZero();
    }

    @Test
    void oneLogHoldsOneTable() throws IOException {
        assertRefused(
                reviewOf("match,player_shape,opponent_shape,rules\n1,rock,rock,well\n2,rock,rock,standard\n"),
                "Line 3: Its rules are 'standard', and the first round's are 'well'.");
    }

    @Test
    void anyOtherTableMustBeGiven() throws IOException {
        Path rules = Files.writeString(
                home.resolve("backwards.txt"), "Rock beats Paper\nPaper beats Scissors\nScissors beat Rock");
        assertRefused(reviewOf(HEADER + "1,Ann,1,rock,paper,win\n"), "rock against paper is a loss. Give the table");
        assertThat(review("--rules=" + rules).out()).contains("ahead by 1 round");
        assertRefused(review("--rules=" + rules, "--report=" + rules), "not a report of sps");
    }

    @Test
    void aLargeTableLeavesRoomForFewerPairs() throws IOException {
        Rules.Builder ring = Rules.builder();
        IntStream.range(0, 101 * 50)
                .forEach(pair -> ring.rule("S" + pair / 50, "beats", "S" + (pair / 50 + pair % 50 + 1) % 101));
        Path rules = Files.writeString(home.resolve("ring.txt"), ring.build().text());
        String rows = IntStream.rangeClosed(1, 20)
                .mapToObj(n -> n + ",P" + n + ",1,s0,s0,draw\n")
                .collect(joining());

        assertThat(reviewOf(HEADER + rows, "--format=json", "--rules=" + rules).err())
                .contains("Only the first 14 pairs");
    }
}
