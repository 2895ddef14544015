package sps.cli.play;

import java.util.StringJoiner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.RuleWording;

/** The quick game: one line a round. Scripts read this wording, so it is fixed. */
final class QuickGame implements MatchView {
    private final Setup setup;
    private final Dialogue dialogue;
    private final MatchLoop loop;
    private final String prompt;

    QuickGame(Setup setup, Dialogue dialogue, MatchLoop loop) {
        this.setup = setup;
        this.dialogue = dialogue;
        this.loop = loop;
        StringJoiner choices = new StringJoiner(", ", "Choose: [", ", Quit]: ");
        for (Shape shape : setup.game().choices()) {
            choices.add(shape.name().startsWith(shape.key().orElse("")) ? shape.name() : Wording.withKey(shape));
        }
        Look look = dialogue.look();
        String line = choices.toString();
        this.prompt = look.paint(
                Ink.BLUE, look.isNarrow() ? String.join("\n", Text.wrap(line.strip(), look.columns())) + " " : line);
    }

    void play(Records records) {
        play(Host.open(setup, records).seat());
    }

    /** The output is fixed, so what there is to say of leaving and resuming goes beside it. */
    void resume(Sitting match) {
        loop.tellAside(Wording.welcomeBack(match));
        play(match);
    }

    private void play(Sitting match) {
        Wording.memory(match).ifPresent(loop::tellAside);
        loop.play(match, this);
        showStatistics(match);
        if (!setup.game().scoring().endsByQuitting()) {
            match.result().map(QuickGame::verdict).ifPresent(this::result);
        }
        Wording.wayBack(match).ifPresent(loop::tellAside);
    }

    private static String verdict(Outcome outcome) {
        return outcome == Outcome.DRAW ? "The match is a tie" : winner(outcome) + " the match";
    }

    private static String winner(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "Human wins";
            case DRAW -> "tie";
            case LOSS -> "Computer wins";
        };
    }

    @Override
    public String prompt() {
        return prompt;
    }

    @Override
    public Ink typing() {
        return Ink.RED;
    }

    @Override
    public void show(Round round, Sitting match) {
        result("Computer: " + RuleWording.keyOrName(round.opponent()) + ", Human: "
                + RuleWording.keyOrName(round.player()) + ", " + winner(round.outcome()));
    }

    @Override
    public void showStatistics(Sitting match) {
        Score score = match.score();
        result("Computer wins: " + score.losses() + ", Human wins: " + score.wins());
        if (setup.game().scoring().points(Outcome.DRAW) > 0) {
            result("Computer points: " + score.opponentPoints() + ", Human points: " + score.points());
        }
    }

    @Override
    public void showHelp() {
        for (Shape shape : setup.game().choices()) {
            dialogue.say(RuleWording.victories(setup.game().rules(), shape));
        }
    }

    @Override
    public void refuse(String typed, String suggestion) {
        dialogue.say(Ink.YELLOW, "'" + typed + "' is not a choice." + suggestion + " Type its key or the whole word.");
    }

    private void result(String line) {
        dialogue.out().println(dialogue.look().paint(Ink.GREEN, line));
    }
}
