package sps.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.cli.art.ReviewChart;
import sps.cli.art.Stage;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.game.Game;
import sps.core.host.Ladder;
import sps.core.host.OpponentName;
import sps.core.host.PlayerRecord;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.review.BothSides;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.Phrases;
import sps.wording.RivalWording;
import sps.wording.RuleWording;
import sps.wording.SaluteWording;

/** The words of one player's classic match. {@link Stage} shows its rounds and its end. */
final class ClassicView extends MatchView {
    private static final int MOST_SHAPES_TO_EXPLAIN_UNASKED = 7;

    private final Setup setup = match.setup();
    private final String name = match.name();
    private final OpponentName opponent = match.opponent();
    private final Stage stage = new Stage(dialogue, name, opponent.label());
    private final boolean withInstructions;

    /** Only those who are new to the evening need the instructions. */
    ClassicView(Sitting match, Dialogue dialogue, boolean withInstructions) {
        super(match, dialogue);
        this.withInstructions = withInstructions;
    }

    @Override
    void showStart() {
        String greeting = setup.isDuel()
                ? "Hello, " + name + " and " + opponent.inSentence() + "! You play each other, "
                : "Hello, " + name + "! You play " + opponent.inSentence() + " (" + Wording.opponent(setup) + "), ";
        dialogue.paragraph(Ink.BOLD, greeting + game.scoring().description() + ".");
        if (withInstructions) {
            explainHowToPlay();
            tellOfMemory();
        }
        dialogue.out().println();
    }

    private void explainHowToPlay() {
        ScoringPolicy scoring = game.scoring();
        if (game.choices().size() <= MOST_SHAPES_TO_EXPLAIN_UNASKED) {
            showHelp();
        }
        int forDraw = scoring.points(Outcome.DRAW);
        String order = setup.isDuel() ? "What you type stays unseen." : opponent.startingSentence() + " chooses first.";
        dialogue.say("A win scores " + Phrases.count(scoring.points(Outcome.WIN), "point") + ", and a draw "
                + (forDraw == 0 ? "none" : forDraw + " each") + ". " + order);
        dialogue.say("Type a key or a word, then Enter. H shows the rules, G your play, and Q "
                + (scoring.endsByQuitting() ? "ends the game." : "stops."));
    }

    @Override
    void openRound() {
        stage.heading("Round " + (match.score().rounds() + 1));
    }

    @Override
    String prompt() {
        List<Shape> shapes = game.choices();
        List<String> phrases = new ArrayList<>();
        if (setup.isDuel()) {
            phrases.add((match.hasChosen(Duel.Side.FIRST) ? opponent.label() : name) + ":");
        }
        for (int i = 0; i < shapes.size(); i++) {
            int left = shapes.size() - 1 - i;
            phrases.add(Wording.withKey(shapes.get(i)) + (left == 0 ? "?" : left == 1 ? " or" : ","));
        }
        Look look = dialogue.look();
        return look.paint(Ink.BOLD, String.join("\n", Text.flow(phrases, look.columns() - 1))) + " ";
    }

    @Override
    void show(Round round) {
        if (dialogue.look().plain()) {
            dialogue.say(name + " chose " + round.player() + ". " + opponent.startingSentence() + " chose "
                    + round.opponent() + ".");
        } else {
            stage.reveal(round);
        }
        String verdict = switch (round.outcome()) {
            case WIN -> name + " wins the round.";
            case DRAW -> "The round is a draw.";
            case LOSS -> opponent.startingSentence() + " wins the round.";
        };
        stage.remark(ink(round.outcome()), RuleWording.reason(round) + ". " + verdict);
        RivalWording.expectation(match)
                .ifPresent(aside -> stage.remark(dialogue.look().plain() ? Ink.NONE : Ink.CYAN, aside));
        stage.scores(match);
        SaluteWording.endedByADraw(round, match).ifPresent(dialogue::say);
    }

    @Override
    void showStatistics() {
        stage.scores(match);
        match.transcript().filter(played -> !played.rounds().isEmpty()).ifPresent(played -> {
            BothSides sides = BothSides.of(played);
            Optional<BothSides> longer = match.record()
                    .filter(player -> !setup.isDuel() && player.tellsMoreThan(sides.own()))
                    .map(PlayerRecord::bothSides);
            review(name, longer.orElse(sides), longer.isPresent());
            if (setup.isDuel()) {
                review(opponent.label(), sides.opposite(), false);
            }
        });
    }

    private void review(String person, BothSides sides, boolean ofAllMatches) {
        dialogue.say(Ink.CYAN, "How " + person + " has played " + (ofAllMatches ? "in all matches" : "this match"));
        new ReviewChart(sides, ofAllMatches, dialogue).printShort();
    }

    @Override
    void showHelp() {
        List<String> rules = game.choices().stream()
                .map(shape -> RuleWording.victories(game.rules(), shape))
                .toList();
        String together = String.join(" ", rules);
        (Text.width(together) <= dialogue.look().columns() ? List.of(together) : rules).forEach(dialogue::say);
    }

    @Override
    void refuse(String typed, String suggestion) {
        String advice = "'" + typed + "' is not a shape." + suggestion + " Type a key or a whole word, or Q to stop.";
        boolean rockByHabit = typed.equalsIgnoreCase("r")
                && game.rules().equals(Game.classic().rules());
        dialogue.say(Ink.YELLOW, rockByHabit ? "R is not a key in this game: Stone is S and Scissors is X." : advice);
    }

    /** Between two people no round is bad news. */
    private Ink ink(Outcome outcome) {
        return Wording.ink(setup.isDuel() && outcome == Outcome.LOSS ? Outcome.WIN : outcome);
    }

    @Override
    void showEnd(boolean botHasFailed) {
        if (botHasFailed) {
            return;
        }
        String salute = SaluteWording.salute(match);
        match.result()
                .ifPresentOrElse(
                        result -> stage.plaque(ink(result), salute, setup.isDuel() || result != Outcome.LOSS),
                        () -> dialogue.say(Ink.YELLOW, salute));
        RivalWording.howOftenRight(match).ifPresent(dialogue::say);
        // A script can seat thousands of players, and must not have the ledger read for each.
        if (match.result().isPresent() && (dialogue.out().isTerminal() || setup.remembersPlayers())) {
            match.runningScore()
                    .map(met -> SaluteWording.runningScore(name, opponent.label(), met))
                    .ifPresent(matches -> dialogue.say(SaluteWording.inASentence(matches)));
            Ladder.after(match)
                    .ifPresent(next -> dialogue.say(Ink.FAINT, "For the next one up: sps --opponent " + next));
        }
    }
}
