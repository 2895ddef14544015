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
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.RuleWording;

/** The menu game: a seed, a menu, and statistics on request. */
final class MenuGame implements MatchView {
    private final Setup setup;
    private final Dialogue dialogue;
    private final MatchLoop loop;

    MenuGame(Setup setup, Dialogue dialogue, MatchLoop loop) {
        this.setup = setup;
        this.dialogue = dialogue;
        this.loop = loop;
    }

    void play(Records records) {
        String name = Typed.trim(setup.typed(Setup.Part.NAME).orElse(""));
        dialogue.say(Ink.BOLD, "Welcome to Rock, Paper, Scissors" + (name.isEmpty() ? "" : ", " + name) + "!");
        play(openAfterAnySeed(records).seat());
    }

    void resume(Sitting match) {
        dialogue.say(Ink.BOLD, Wording.welcomeBack(match));
        play(match);
    }

    private void play(Sitting match) {
        Wording.memory(match).ifPresent(notice -> dialogue.say(Ink.FAINT, notice));
        if (dialogue.hasEnded()) {
            match.quit();
        } else {
            showHelp();
        }
        loop.play(match, this);
        showStatistics(match);
        if (!setup.game().scoring().endsByQuitting()) {
            match.result().ifPresent(result -> dialogue.say(Wording.ink(result), verdict(result, "match", match)));
        }
        Wording.wayBack(match).ifPresent(dialogue::say);
    }

    private Host openAfterAnySeed(Records records) {
        Optional<Host> asked = setup.asksForSeed()
                ? dialogue.ask(Ink.CYAN, "Seed (Enter picks one): ", typed -> open(typed, records))
                : Optional.empty();
        return asked.orElseGet(() -> Host.open(setup, records));
    }

    private Host open(String typedSeed, Records records) {
        if (!typedSeed.isEmpty()) {
            return Host.open(setup.with(Setup.Part.SEED, typedSeed), records);
        }
        Host host = Host.open(setup, records);
        dialogue.say("The seed is " + host.seed().orElseThrow() + ".");
        return host;
    }

    private static String verdict(Outcome outcome, String what, Sitting match) {
        return switch (outcome) {
            case WIN -> "You win the " + what + "!";
            case DRAW -> "The " + what + " is a tie.";
            case LOSS -> match.opponent().startingSentence() + " wins the " + what + ".";
        };
    }

    @Override
    public String prompt() {
        return dialogue.look().paint(Ink.CYAN, "Your choice: ");
    }

    @Override
    public void show(Round round, Sitting match) {
        dialogue.say(
                "You chose " + round.player().name() + ". " + match.opponent().startingSentence() + " chose "
                        + round.opponent().name() + ".");
        String reason = round.reason().map(text -> text + ". ").orElse("");
        dialogue.say(Wording.ink(round.outcome()), reason + verdict(round.outcome(), "round", match));
    }

    @Override
    public void showStatistics(Sitting match) {
        dialogue.say(Ink.BOLD, Wording.statistics(match.score()));
        if (setup.game().scoring().points(Outcome.DRAW) > 0) {
            dialogue.say(
                    Ink.BOLD,
                    "Your points: " + match.score().points() + ", "
                            + match.opponent().label() + "'s points: "
                            + match.score().opponentPoints());
        }
    }

    @Override
    public void showHelp() {
        Output out = dialogue.out();
        out.println();
        for (Shape shape : setup.game().choices()) {
            out.println(RuleWording.keyOrName(shape) + " -- Choose " + shape.name());
        }
        out.println("G -- Display current Game statistics");
        out.println("H -- Display this Help menu");
        out.println("Q -- Quit");
        out.println();
    }

    @Override
    public void refuse(String typed, String suggestion) {
        dialogue.say(Ink.YELLOW, "Error: '" + typed + "' is not on the menu." + suggestion);
        showHelp();
    }
}
