package sps.cli.play;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sps.cli.export.RoundLog;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.wording.MatchCommand;
import sps.wording.Phrases;
import sps.wording.SaluteWording;

/** Carries typed lines to a match, and its rounds to a view and the log. All three games share it. */
record MatchLoop(
        Dialogue dialogue, @Nullable RoundLog log, @Nullable OwnBot bot) {
    private static final int LONGEST_QUOTE = 39;

    /** Plays a match, new or resumed, from its greeting to its last words. */
    void play(MatchView view) {
        Sitting match = view.match;
        Score score = match.score();
        if (score.rounds() > 0) {
            String standing =
                    "After " + Phrases.count(score.rounds(), "round") + " it is " + SaluteWording.points(score)
                            + " against " + match.opponent().inSentence();
            view.tell(Ink.BOLD, "Welcome back, " + match.name() + "! " + standing + ".");
        }
        view.showStart();
        playRounds(match, view, dialogue.terminal());
        if (bot != null) {
            bot.tellFailure(match, dialogue.terminal()::warn);
        }
        view.showEnd(botHasFailed());
        if (match.canBeResumed()) {
            view.tell(Ink.NONE, "To go on with it, run: " + Wording.howToResume(match.name()));
        }
    }

    private void playRounds(Sitting match, MatchView view, Terminal terminal) {
        // Held for the whole of a duel, so that keys typed ahead of a prompt stay unseen too.
        if (match.setup().isDuel()) {
            terminal.in().hideTyping();
        }
        try {
            while (!match.isOver() && !botHasFailed()) {
                view.openRound();
                Optional<Round> round = askForShape(match, view).flatMap(shape -> play(shape, match, view));
                round.ifPresentOrElse(played -> log(played, match), match::quit);
                // Before the last round is shown, so that a stuck screen cannot lose the result.
                if (match.isOver()) {
                    match.keep().forEach(terminal::warn);
                }
                round.ifPresent(played -> show(played, view));
            }
        } finally {
            terminal.in().showTyping();
            // A failed read or write leaves the match as Q does.
            match.quit();
            match.keep().forEach(terminal::warn);
        }
    }

    /** Says whether somebody's own bot has failed, after which nothing more is played. */
    boolean botHasFailed() {
        return bot != null && bot.hasFailed();
    }

    /** In a duel the second person is asked now, and may quit. */
    private Optional<Round> play(Shape shape, Sitting match, MatchView view) {
        if (!match.setup().isDuel()) {
            return Optional.of(match.play(shape));
        }
        match.choose(Duel.Side.FIRST, shape);
        return askForShape(match, view).flatMap(second -> match.choose(Duel.Side.SECOND, second));
    }

    /** Empty if the player quits or the input ends. */
    private Optional<Shape> askForShape(Sitting match, MatchView view) {
        Rules rules = view.game.rules();
        String seal = match.commitment()
                .map(hash -> dialogue.look().paint(Ink.FAINT, "Commitment: " + hash) + "\n")
                .orElse("");
        while (true) {
            String typed = dialogue.prompt(seal + view.prompt(), view.typing(), Function.identity())
                    .orElse("quit");
            Optional<Shape> shape = rules.find(typed);
            MatchCommand command = MatchCommand.of(typed).orElse(null);
            if (shape.isPresent() || command == MatchCommand.QUIT) {
                return shape;
            } else if (command == MatchCommand.HELP) {
                view.showHelp();
            } else if (command == MatchCommand.STATISTICS) {
                view.showStatistics();
            } else if (!typed.isEmpty() && match.setup().isDuel()) {
                // To quote a typo would give the choice away.
                dialogue.say(Ink.YELLOW, "That is not a shape. Type a key or a whole word, or Q to stop.");
            } else if (!typed.isEmpty()) {
                Optional<String> suggestion = rules.nearest(typed).map(meant -> " Did you mean " + meant.name() + "?");
                view.refuse(Text.fit(Typed.visible(typed), LONGEST_QUOTE), suggestion.orElse(""));
            }
        }
    }

    private void log(Round round, Sitting match) {
        if (log != null) {
            Setup setup = match.setup();
            String opponent = setup.isDuel() ? match.opponent().label() : Wording.opponent(setup);
            String rules = setup.table().map(NamedRules::name).orElse("standard");
            log.write(match.number(), match.name(), opponent, round, match.score(), rules);
            log.flush();
        }
    }

    private void show(Round round, MatchView view) {
        view.show(round);
        round.reveal().ifPresent(text -> dialogue.draw(Ink.FAINT, "Reveal: " + text));
        dialogue.out().println();
    }
}
