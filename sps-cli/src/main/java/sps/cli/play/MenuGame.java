package sps.cli.play;

import java.util.Optional;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Output;
import sps.cli.terminal.Wording;
import sps.core.game.Contest;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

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

    void play(Contest unlessSeedIsTyped) {
        String greeted = setup.firstName()
                .filter(name -> !name.isEmpty())
                .map(name -> ", " + name)
                .orElse("");
        dialogue.say(Ink.BOLD, "Welcome to Rock, Paper, Scissors" + greeted + "!");
        Contest contest = askForSeed().map(setup::contest).orElse(unlessSeedIsTyped);
        String name = contest.nameFor(setup.firstName().orElse(""));
        Match match = contest.start(name);
        if (dialogue.hasEnded()) {
            match.quit();
        } else {
            showHelp();
        }
        loop.play(match, name, this, () -> {});
        showStatistics(match);
        if (!setup.game().scoring().endsByQuitting()) {
            match.result().ifPresent(result -> dialogue.say(Wording.ink(result), verdict(result, "match")));
        }
    }

    private Optional<Long> askForSeed() {
        if (setup.seed().isPresent() || !setup.opponent().asksForSeed(setup.game())) {
            return Optional.empty();
        }
        return dialogue.ask(question("Seed (Enter picks one): "), Ink.NONE, this::readSeed);
    }

    private long readSeed(String typed) {
        if (!typed.isEmpty()) {
            return setup.game().parseSeed(typed);
        }
        long seed = setup.game().freshSeed();
        dialogue.say(Ink.NONE, "The seed is " + seed + ".");
        return seed;
    }

    private String question(String text) {
        return dialogue.look().paint(Ink.CYAN, text);
    }

    private static String verdict(Outcome outcome, String what) {
        return switch (outcome) {
            case WIN -> "You win the " + what + "!";
            case DRAW -> "The " + what + " is a tie.";
            case LOSS -> "The computer wins the " + what + ".";
        };
    }

    @Override
    public String prompt() {
        return question("Your choice: ");
    }

    @Override
    public void show(Round round, Match match) {
        dialogue.say(
                Ink.NONE,
                "You chose " + round.player().name() + ". The computer chose "
                        + round.opponent().name() + ".");
        String reason = round.reason().map(text -> text + ". ").orElse("");
        dialogue.say(Wording.ink(round.outcome()), reason + verdict(round.outcome(), "round"));
    }

    @Override
    public void showStatistics(Match match) {
        dialogue.say(Ink.BOLD, Wording.statistics(match.score()));
        if (setup.game().scoring().points(Outcome.DRAW) > 0) {
            dialogue.say(
                    Ink.BOLD,
                    "Your points: " + match.score().points() + ", Computer's points: "
                            + match.score().opponentPoints());
        }
    }

    @Override
    public void showHelp() {
        Output out = dialogue.out();
        out.println();
        for (Shape shape : setup.game().choices()) {
            out.println(Wording.keyOrName(shape) + " -- Choose " + shape.name());
        }
        out.println("G -- Display current Game statistics");
        out.println("H -- Display this Help menu");
        out.println("Q -- Quit");
        out.println();
    }

    @Override
    public void refuse(String typed) {
        dialogue.say(Ink.YELLOW, "Error: '" + typed + "' is not on the menu.");
        showHelp();
    }
}
