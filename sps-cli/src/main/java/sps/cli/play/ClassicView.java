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
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.review.BothSides;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.Phrases;
import sps.wording.RivalWording;
import sps.wording.RuleWording;
import sps.wording.SaluteWording;

/** The words of one player's classic match. {@link Stage} adds the pictures. */
final class ClassicView implements MatchView {
    private static final int MOST_SHAPES_TO_EXPLAIN_UNASKED = 7;

    private final Game game;
    private final Setup setup;
    private final OpponentName opponent;
    private final Dialogue dialogue;
    private final Look look;
    private final String name;
    private final Stage stage;

    ClassicView(Dialogue dialogue, Sitting match) {
        this.setup = match.setup();
        this.game = setup.game();
        this.opponent = match.opponent();
        this.dialogue = dialogue;
        this.look = dialogue.look();
        this.name = match.name();
        this.stage = new Stage(dialogue.out(), look, name, opponent.label());
    }

    /** Plays a match from its greeting to its salute. Only those who are new to the evening need the instructions. */
    void play(Sitting match, MatchLoop loop, boolean withInstructions) {
        showInstructions(match, withInstructions);
        loop.play(match, this);
        if (!loop.botHasFailed()) {
            showEnd(match);
        }
    }

    private void showInstructions(Sitting match, boolean inFull) {
        dialogue.out().println();
        String greeting = setup.isDuel()
                ? "Hello, " + name + " and " + opponent.inSentence() + "! You play each other, "
                : "Hello, " + name + "! You play " + opponent.inSentence() + " (" + Wording.opponent(setup) + "), ";
        dialogue.say(Ink.BOLD, greeting + game.scoring().description() + ".");
        if (inFull) {
            explainHowToPlay();
            Wording.memory(match).ifPresent(notice -> dialogue.say(Ink.FAINT, notice));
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
    public void openRound(long number) {
        if (look.plain()) {
            dialogue.say("Round " + number + ".");
        } else {
            stage.heading("Round " + number);
        }
    }

    @Override
    public String prompt() {
        return prompt(List.of());
    }

    @Override
    public String promptFor(String person) {
        return prompt(List.of(person + ":"));
    }

    private String prompt(List<String> lead) {
        List<Shape> shapes = game.choices();
        List<String> phrases = new ArrayList<>(lead);
        for (int i = 0; i < shapes.size(); i++) {
            int left = shapes.size() - 1 - i;
            phrases.add(Wording.withKey(shapes.get(i)) + (left == 0 ? "?" : left == 1 ? " or" : ","));
        }
        return look.paint(Ink.BOLD, String.join("\n", Text.flow(phrases, look.columns() - 1))) + " ";
    }

    @Override
    public void show(Round round, Sitting match) {
        String verdict = RuleWording.reason(round) + ". "
                + switch (round.outcome()) {
                    case WIN -> name + " wins the round.";
                    case DRAW -> "The round is a draw.";
                    case LOSS -> opponent.startingSentence() + " wins the round.";
                };
        if (look.plain()) {
            dialogue.say(name + " chose " + round.player().name() + ". " + opponent.startingSentence() + " chose "
                    + round.opponent().name() + ".");
            dialogue.say(ink(round.outcome()), verdict);
        } else {
            stage.reveal(round, ink(round.outcome()), verdict);
        }
        RivalWording.expectation(match).ifPresent(this::showAside);
        showScore(match);
        SaluteWording.endedByADraw(round, match).ifPresent(dialogue::say);
    }

    @Override
    public void showStatistics(Sitting match) {
        showScore(match);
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

    private void showAside(String aside) {
        if (look.plain()) {
            dialogue.say(aside);
        } else {
            stage.remark(Ink.CYAN, aside);
        }
    }

    private void showScore(Sitting match) {
        if (look.plain()) {
            Score score = match.score();
            dialogue.say("Score: " + name + " " + score.points() + ", " + opponent.label() + " "
                    + score.opponentPoints() + ".");
        } else {
            stage.scoreBars(match);
        }
    }

    @Override
    public void showHelp() {
        List<String> rules = game.choices().stream()
                .map(shape -> RuleWording.victories(game.rules(), shape))
                .toList();
        String together = String.join(" ", rules);
        (Text.width(together) <= look.columns() ? List.of(together) : rules).forEach(dialogue::say);
    }

    @Override
    public void refuse(String typed, String suggestion) {
        boolean rockByHabit = typed.equalsIgnoreCase("r")
                && game.rules().equals(Game.classic().rules());
        dialogue.say(
                Ink.YELLOW,
                rockByHabit
                        ? "R is not a key in this game: Stone is S and Scissors is X."
                        : "'" + typed + "' is not a shape." + suggestion
                                + " Type a key or a whole word, or Q to stop.");
    }

    /** Between two people no round is bad news. */
    private Ink ink(Outcome outcome) {
        return Wording.ink(setup.isDuel() && outcome == Outcome.LOSS ? Outcome.WIN : outcome);
    }

    private void showEnd(Sitting match) {
        String salute = SaluteWording.salute(match);
        match.result().ifPresentOrElse(result -> salute(result, salute), () -> dialogue.say(Ink.YELLOW, salute));
        RivalWording.howOftenRight(match).ifPresent(dialogue::say);
        // A script can seat thousands of players, and must not have the journal read for each.
        if (match.result().isPresent() && (dialogue.out().isTerminal() || setup.remembersPlayers())) {
            match.runningScore()
                    .map(met -> SaluteWording.runningScore(name, opponent.label(), met))
                    .ifPresent(matches -> dialogue.say(SaluteWording.inASentence(matches)));
            Ladder.after(match)
                    .ifPresent(next -> dialogue.say(Ink.FAINT, "For the next one up: sps --opponent " + next));
        }
        Wording.wayBack(match).ifPresent(dialogue::say);
    }

    private void salute(Outcome result, String salute) {
        if (look.plain()) {
            dialogue.say(ink(result), salute);
        } else {
            stage.plaque(ink(result), salute, setup.isDuel() || result != Outcome.LOSS);
        }
    }
}
