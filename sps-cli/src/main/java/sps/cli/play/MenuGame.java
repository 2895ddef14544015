package sps.cli.play;

import java.util.Optional;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Output;
import sps.cli.terminal.Wording;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.RuleWording;

/** The menu game: a seed, a menu, and statistics on request. */
final class MenuGame extends MatchView {
    MenuGame(Sitting match, Dialogue dialogue) {
        super(match, dialogue);
    }

    /** Greets the player, and asks for any seed that the set-up lacks. */
    static Host welcome(Setup setup, Records records, Dialogue dialogue) {
        String name = Typed.trim(setup.typed(Setup.Part.NAME).orElse(""));
        dialogue.say(Ink.BOLD, "Welcome to Rock, Paper, Scissors" + (name.isEmpty() ? "" : ", " + name) + "!");
        if (!setup.asksForSeed()) {
            return Host.open(setup, records);
        }
        Optional<Host> seeded = dialogue.ask(Ink.CYAN, "Seed (Enter picks one): ", typed -> {
            if (!typed.isEmpty()) {
                return Host.open(setup.with(Setup.Part.SEED, typed), records);
            }
            Host host = Host.open(setup, records);
            dialogue.say("The seed is " + host.seed().orElseThrow() + ".");
            return host;
        });
        return seeded.orElseGet(() -> Host.open(setup, records));
    }

    @Override
    void showStart() {
        tellOfMemory();
        if (dialogue.hasEnded()) {
            match.quit();
        } else {
            showHelp();
        }
    }

    @Override
    String prompt() {
        return dialogue.look().paint(Ink.CYAN, "Your choice: ");
    }

    @Override
    void show(Round round) {
        String opponent = match.opponent().startingSentence();
        dialogue.say("You chose " + round.player() + ". " + opponent + " chose " + round.opponent() + ".");
        String reason = round.reason().map(text -> text + ". ").orElse("");
        dialogue.say(Wording.ink(round.outcome()), reason + verdict(round.outcome(), "round"));
    }

    private String verdict(Outcome outcome, String what) {
        return switch (outcome) {
            case WIN -> "You win the " + what + "!";
            case DRAW -> "The " + what + " is a tie.";
            case LOSS -> match.opponent().startingSentence() + " wins the " + what + ".";
        };
    }

    @Override
    void showStatistics() {
        Score score = match.score();
        dialogue.say(Ink.BOLD, "Wins: " + score.wins() + ", Losses: " + score.losses() + ", Ties: " + score.draws());
        if (game.scoring().points(Outcome.DRAW) > 0) {
            String theirs = match.opponent().label() + "'s points: " + score.opponentPoints();
            dialogue.say(Ink.BOLD, "Your points: " + score.points() + ", " + theirs);
        }
    }

    @Override
    void showHelp() {
        Output out = dialogue.out();
        out.println();
        for (Shape shape : game.choices()) {
            out.println(RuleWording.keyOrName(shape) + " -- Choose " + shape.name());
        }
        out.println("G -- Display current Game statistics");
        out.println("H -- Display this Help menu");
        out.println("Q -- Quit");
        out.println();
    }

    @Override
    void refuse(String typed, String suggestion) {
        dialogue.say(Ink.YELLOW, "Error: '" + typed + "' is not on the menu." + suggestion);
        showHelp();
    }

    @Override
    void showEnd(boolean botHasFailed) {
        showStatistics();
        if (!game.scoring().endsByQuitting()) {
            match.result().ifPresent(result -> dialogue.say(Wording.ink(result), verdict(result, "match")));
        }
    }
}
