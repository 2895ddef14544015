package sps.swing.flow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.game.Standing;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.play.Round;
import sps.core.records.Board;
import sps.core.records.HallOfFame;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.swing.Desk;
import sps.swing.Flags;

/** The presenters, with no Swing component behind them. */
class EveningTest {
    @TempDir
    Path home;

    private final List<String> shown = new ArrayList<>();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Recorder view = new Recorder();
    private BackgroundFiles files;
    private MatchPresenter match;

    private void begin(String... args) {
        files = new BackgroundFiles(Records.in(home), background::add, Runnable::run);
        HostedEvening.begin(view, Flags.parse(args).setup(Records.in(home).savedTables()::preview));
        catchUp();
    }

    private void catchUp() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    private void type(String keys) {
        for (String key : keys.chars().mapToObj(Character::toString).toList()) {
            if (key.equals("q")) {
                match.quit();
            } else {
                match.play(
                        match.game().rules().shape(key),
                        round -> shown.add(round.outcome().name()));
            }
        }
    }

    private List<Board> saved() throws IOException {
        catchUp();
        return HallOfFame.in(home).read().boards();
    }

    private List<Round> rounds() {
        return match.sitting().transcript().orElseThrow().rounds();
    }

    private String computersKeys() {
        return String.join(
                "",
                rounds().stream()
                        .map(round -> round.opponent().key().orElseThrow())
                        .toList());
    }

    @Test
    void tenDrawsAreASharedVictory() {
        begin("--opponent", "script:stone", "--name", "Ann");
        type("ssssssssss");
        assertThat(shown).endsWith("A shared victory! Ann and the computer finish 10-10.");
    }

    @Test
    void sLosesToPaperInClassicAndWinsInTheOthers() {
        for (String game : List.of("classic", "quick", "menu")) {
            begin("--game", game, "--opponent", "script:paper");
            type("S");
        }
        assertThat(shown).filteredOn(line -> !line.startsWith("match")).containsExactly("LOSS", "WIN", "WIN");
    }

    @Test
    void menuPicksASeedThatPlaysTheSameMatchAgain() {
        begin("--game", "menu");
        type("r".repeat(30));
        String first = computersKeys();
        begin("--game", "menu", "--seed", match.evening().terms().replaceAll(".*seed ", ""));
        type("p".repeat(30));
        assertThat(computersKeys()).isEqualTo(first);
    }

    @Test
    void keysAfterTheWinningMoveChangeNothing() throws IOException {
        begin("--opponent", "script:scissors", "--until", "wins:1");
        type("sssq");
        assertThat(shown).containsExactly("match of Player 1", "Congratulations, Player 1! You win 1-0.");
        assertThat(saved().get(0).entries()).hasSize(1);
    }

    @Test
    void qAbandonsClassicButFinishesQuick() {
        begin("--opponent", "script:scissors");
        type("sq");
        assertThat(match.sitting().result()).isEmpty();
        begin("--game", "quick", "--opponent", "script:scissors");
        type("rq");
        assertThat(match.sitting().result()).contains(Outcome.WIN);
    }

    @Test
    void theComputerCarriesOnForTheNextPlayer() {
        begin("--opponent", "script:scissors,paper", "--until", "wins:1");
        type("s");
        assertThatThrownBy(() -> ((HostedEvening) match.evening()).admit("x".repeat(41)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("too long");
        ((HostedEvening) match.evening()).admit(" ");
        catchUp();
        type("s");
        assertThat(((HostedEvening) match.evening()).host().standings())
                .extracting(Standing::name)
                .containsExactly("Player 1", "Player 2");
        assertThat(((HostedEvening) match.evening()).host().standings())
                .extracting(row -> row.isBest() ? "BEST" : row.isWorst() ? "WORST" : "")
                .containsExactly("BEST", "WORST");
    }

    @Test
    void aPlayerIsSeatedInTheBackgroundAndOnlyOnce() {
        begin("--opponent", "rival", "--until", "rounds:1");
        type("s");
        shown.clear();
        ((HostedEvening) match.evening()).rematch();
        ((HostedEvening) match.evening()).rematch();
        match.evening().showTable();
        assertThat(shown).isEmpty();
        catchUp();
        assertThat(shown).containsExactly("match of Player 1");
    }

    @Test
    void aGameIsSavedInTheBackgroundWithItsCategory() throws IOException {
        begin("--seed", "42", "--name", "Zoë", "--until", "rounds:1", "--rules", "well");
        type("w");
        assertThat(home).isEmptyDirectory();
        Board board = saved().get(0);
        assertThat(board.entries().get(0).name()).isEqualTo("Zoë");
        assertThat(Wording.board(board, saved())).isEqualTo("Well · most wins in 1 round · against Random · seeded");
    }

    @Test
    void onlyFinishedClassicGamesAreSavedAndOnlyIfWanted() throws IOException {
        begin("--no-save", "--until", "rounds:1");
        type("p");
        begin("--game", "quick", "--until", "rounds:1");
        type("p");
        begin();
        type("pq");
        assertThat(saved()).isEmpty();
    }

    @Test
    void aFailedSaveIsToldAndTheGameGoesOn() {
        home = Desk.write(home.resolve("not-a-folder"), "");
        begin("--until", "rounds:1");
        type("p");
        background.remove().run();
        assertThat(shown).last().asString().contains("was not saved");
        ((HostedEvening) match.evening()).admit("Bob");
        catchUp();
        assertThat(shown).endsWith("match of Bob");
    }

    @Test
    void theSealShownBeforeARoundOpensToItsText() {
        begin("--prove", "--opponent", "script:stone");
        String commitment = match.sealed().orElseThrow().commitment();
        type("p");
        String reveal = match.opened().orElseThrow().reveal().orElseThrow();
        assertThat(reveal).startsWith("1:rock:");
        assertThat(Hashing.sha256().hashString(reveal, UTF_8)).hasToString(commitment);
        assertThat(Wording.proof(match.opened().orElseThrow()))
                .isEqualTo("Commitment: " + commitment + "\nReveal: " + reveal);
        assertThat(match.sealed().orElseThrow().commitment()).isNotEqualTo(commitment);
    }

    @Test
    void nothingIsSealedUnlessAsked() {
        begin();
        type("p");
        assertThat(match.sealed()).isEmpty();
        assertThat(rounds().get(0).reveal()).isEmpty();
    }

    private final class Recorder implements Navigator {
        @Override
        public BackgroundFiles files() {
            return files;
        }

        @Override
        public void back() {
            shown.add("back");
        }

        @Override
        public void showParty(PartyEvening evening) {
            shown.add("party");
        }

        @Override
        public void showWelcome(Setup setup) {
            shown.add("welcome");
        }

        @Override
        public void showPartySetup(Setup terms, List<String> people, String text, boolean isKnockout) {
            shown.add("set-up");
        }

        @Override
        public void ask(String question, String yes, Runnable action) {
            shown.add(question);
        }

        @Override
        public void showMatch(MatchPresenter started) {
            match = started;
            shown.add("match of " + started.sitting().name());
        }

        @Override
        public void showSalute(MatchPresenter ended) {
            shown.add(MatchWording.salute(ended));
        }

        @Override
        public void showNextPlayer(HostedEvening evening) {
            shown.add("next player");
        }

        @Override
        public void showStandings(HostedEvening evening) {
            shown.add("standings");
        }

        @Override
        public void showEditor(Optional<NamedRules> saved, Optional<NamedRules> opened) {
            shown.add("editor");
        }

        @Override
        public void warn(String trouble) {
            shown.add(trouble);
        }
    }
}
