package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.records.HallOfFame;

@Tag("window")
class SameAsTerminalIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "--game classic --seed 42, xpsxpsxpsx",
        "--game quick --seed -7 --until wins:4, rpsrrppssrpsrrppss",
        "--game menu --seed 2147483648, rpsrrppssrps",
        "--game classic --seed 5 --rules lizard-spock --opponent champion, rkplsrkpls",
    })
    void theSameSeedAndMovesGiveTheSameScoreAfterEveryRound(String options, String moves) throws Exception {
        String[] args = (options + " --name Ann").split(" ");
        Path log = home.resolve("log.csv");
        List<String> command = Jars.command(Jars.TERMINAL, args);
        command.addAll(List.of("--log", log.toString()));
        Jars.Run terminal = Jars.run(home, String.join("\n", moves.split("")) + "\n", command);
        assertThat(terminal.status()).as(terminal.err()).isZero();
        List<String> rounds = Files.readAllLines(log).stream().skip(1).toList();
        assertThat(rounds).hasSizeGreaterThanOrEqualTo(4);

        try (Player player = new Player(home, args)) {
            player.type("\n").sees("Round 1");
            for (int round = 0; round < rounds.size(); round++) {
                player.type(moves.substring(round, round + 1));
                String[] cells = rounds.get(round).split(",");
                assertThat(Player.look(() -> Parts.visible(player.frame, JLabel.class).stream()
                                .map(label -> label.getAccessibleContext().getAccessibleName())
                                .toList()))
                        .contains(
                                "Score of Ann: " + cells[6],
                                "Score of " + (options.contains("champion") ? "Champion: " : "Random: ") + cells[7]);
            }
        }
        // A classic game from each front end lands on one board, level.
        assertThat(HallOfFame.in(home).read().boards())
                .hasSize(options.contains("classic") ? 1 : 0)
                .allSatisfy(board -> assertThat(board.entries())
                        .extracting(entry -> entry.rank())
                        .containsExactly(1, 1));
    }
}
