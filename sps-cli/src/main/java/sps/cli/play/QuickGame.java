package sps.cli.play;

import java.util.StringJoiner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.RuleWording;

/** The quick game: one line a round. Scripts read this wording, so it is fixed. */
final class QuickGame extends MatchView {
    private final String prompt;

    QuickGame(Sitting match, Dialogue dialogue) {
        super(match, dialogue);
        StringJoiner choices = new StringJoiner(", ", "Choose: [", ", Quit]: ");
        for (Shape shape : game.choices()) {
            choices.add(shape.name().startsWith(shape.key().orElse("")) ? shape.name() : Wording.withKey(shape));
        }
        Look look = dialogue.look();
        String line = choices.toString();
        this.prompt = look.paint(
                Ink.BLUE, look.isNarrow() ? String.join("\n", Text.wrap(line.strip(), look.columns())) + " " : line);
    }

    /** The output is fixed, so what there is to say of leaving and resuming goes beside it. */
    @Override
    void tell(Ink ink, String sentence) {
        dialogue.terminal().warn(sentence);
    }

    @Override
    void showStart() {
        tellOfMemory();
    }

    @Override
    String prompt() {
        return prompt;
    }

    @Override
    Ink typing() {
        return Ink.RED;
    }

    @Override
    void show(Round round) {
        String computer = RuleWording.keyOrName(round.opponent());
        String human = RuleWording.keyOrName(round.player());
        dialogue.draw(Ink.GREEN, "Computer: " + computer + ", Human: " + human + ", " + winner(round.outcome()));
    }

    private static String winner(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "Human wins";
            case DRAW -> "tie";
            case LOSS -> "Computer wins";
        };
    }

    @Override
    void showStatistics() {
        Score score = match.score();
        dialogue.draw(Ink.GREEN, "Computer wins: " + score.losses() + ", Human wins: " + score.wins());
        if (game.scoring().points(Outcome.DRAW) > 0) {
            dialogue.draw(
                    Ink.GREEN, "Computer points: " + score.opponentPoints() + ", Human points: " + score.points());
        }
    }

    @Override
    void showHelp() {
        game.choices().forEach(shape -> dialogue.say(RuleWording.victories(game.rules(), shape)));
    }

    @Override
    void refuse(String typed, String suggestion) {
        dialogue.say(Ink.YELLOW, "'" + typed + "' is not a choice." + suggestion + " Type its key or the whole word.");
    }

    @Override
    void showEnd(boolean botHasFailed) {
        showStatistics();
        match.result()
                .filter(result -> !game.scoring().endsByQuitting())
                .map(result -> result == Outcome.DRAW ? "The match is a tie" : winner(result) + " the match")
                .ifPresent(verdict -> dialogue.draw(Ink.GREEN, verdict));
    }
}
