package sps.cli.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.cli.export.RoundLog;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.wording.MatchCommand;

/** Carries typed lines to a match, and its rounds to a view and the log. All three games share it. */
final class MatchLoop {
    private static final int LONGEST_QUOTE = 39;

    private final Dialogue dialogue;
    private final @Nullable RoundLog log;
    private final @Nullable OwnBot bot;
    private final Consumer<String> warn;

    MatchLoop(Dialogue dialogue, @Nullable RoundLog log, @Nullable OwnBot bot, Consumer<String> warn) {
        this.dialogue = dialogue;
        this.log = log;
        this.bot = bot;
        this.warn = warn;
    }

    /** Says something apart from the game's own output. */
    void tellAside(String sentence) {
        warn.accept(sentence);
    }

    void play(Sitting match, MatchView view) {
        Setup setup = match.setup();
        Rules rules = setup.game().rules();
        // Held for the whole of a duel, so that keys typed ahead of a prompt stay unseen too.
        if (setup.isDuel()) {
            dialogue.terminal().in().hideTyping();
        }
        try {
            while (!match.isOver() && !botHasFailed()) {
                view.openRound(match.score().rounds() + 1);
                Optional<Round> round = setup.isDuel() ? askBoth(match, rules, view) : askPlayer(match, rules, view);
                round.ifPresentOrElse(played -> log(played, match), match::quit);
                // Before the last round is shown, so that a stuck screen cannot lose the result.
                if (match.isOver()) {
                    match.keep().forEach(warn);
                }
                round.ifPresent(played -> show(played, match, view));
            }
        } finally {
            dialogue.terminal().in().showTyping();
            // A failed read or write leaves the match as Q does.
            match.quit();
            match.keep().forEach(warn);
        }
        if (bot != null) {
            bot.tellFailure(match, warn);
        }
    }

    /** Says whether somebody's own bot has failed, after which nothing more is played. */
    boolean botHasFailed() {
        return bot != null && bot.hasFailed();
    }

    private Optional<Round> askPlayer(Sitting match, Rules rules, MatchView view) {
        String seal = match.commitment()
                .map(hash -> proof("Commitment: " + hash) + "\n")
                .orElse("");
        Supplier<Optional<String>> ask =
                () -> dialogue.prompt(seal + view.prompt(), view.typing(), Function.identity());
        Consumer<String> refuse = typed -> view.refuse(
                Text.fit(Typed.visible(typed), LONGEST_QUOTE),
                rules.nearest(typed)
                        .map(meant -> " Did you mean " + meant.name() + "?")
                        .orElse(""));
        return askForShape(ask, refuse, match, rules, view).map(match::play);
    }

    private Optional<Round> askBoth(Sitting match, Rules rules, MatchView view) {
        return askUnseen(match.name(), match, rules, view).flatMap(first -> {
            match.choose(Duel.Side.FIRST, first);
            return askUnseen(match.opponent().label(), match, rules, view)
                    .flatMap(second -> match.choose(Duel.Side.SECOND, second));
        });
    }

    private Optional<Shape> askUnseen(String name, Sitting match, Rules rules, MatchView view) {
        Supplier<Optional<String>> ask = () -> dialogue.prompt(view.promptFor(name), Ink.NONE, Function.identity());
        // To quote a typo would give the choice away.
        Consumer<String> refuse =
                typed -> dialogue.say(Ink.YELLOW, "That is not a shape. Type a key or a whole word, or Q to stop.");
        return askForShape(ask, refuse, match, rules, view);
    }

    /** Empty if the player quits or the input ends. */
    private static Optional<Shape> askForShape(
            Supplier<Optional<String>> ask, Consumer<String> refuse, Sitting match, Rules rules, MatchView view) {
        while (true) {
            String typed = ask.get().orElse("quit");
            Optional<Shape> shape = rules.find(typed);
            MatchCommand command = MatchCommand.of(typed).orElse(null);
            if (shape.isPresent() || command == MatchCommand.QUIT) {
                return shape;
            } else if (command == MatchCommand.HELP) {
                view.showHelp();
            } else if (command == MatchCommand.STATISTICS) {
                view.showStatistics(match);
            } else if (!typed.isEmpty()) {
                refuse.accept(typed);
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

    private void show(Round round, Sitting match, MatchView view) {
        view.show(round, match);
        round.reveal().ifPresent(text -> dialogue.out().println(proof("Reveal: " + text)));
        dialogue.out().println();
    }

    private String proof(String line) {
        return dialogue.look().paint(Ink.FAINT, line);
    }
}
