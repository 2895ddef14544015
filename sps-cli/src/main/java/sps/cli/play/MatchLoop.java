package sps.cli.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sps.cli.export.RoundLog;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.play.Round;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Carries typed lines to a match, and its rounds to a view and the log. All three games share it. */
final class MatchLoop {

    private final Dialogue dialogue;
    private final @Nullable RoundLog log;
    private final Consumer<String> warn;

    MatchLoop(Dialogue dialogue, @Nullable RoundLog log, Consumer<String> warn) {
        this.warn = warn;
        this.dialogue = dialogue;
        this.log = log;
    }

    static boolean isCommand(String typed, String word) {
        return typed.equalsIgnoreCase(word) || typed.equalsIgnoreCase(word.substring(0, 1));
    }

    void play(Sitting match, Rules rules, MatchView view) {
        while (!match.isOver()) {
            view.openRound(match.score().rounds() + 1);
            Optional<Round> round = askForShape(match, rules, view).map(match::play);
            round.ifPresentOrElse(played -> log(played, match), match::quit);
            // Before the last round is shown, so that a closed screen cannot lose the result.
            if (match.isOver()) {
                match.keep().forEach(warn);
            }
            round.ifPresent(played -> show(played, match, view));
        }
    }

    /** Empty if the player quits or the input ends. */
    private Optional<Shape> askForShape(Sitting match, Rules rules, MatchView view) {
        String prompt = match.commitment()
                        .map(hash -> proof("Commitment: " + hash) + "\n")
                        .orElse("")
                + view.prompt();
        while (true) {
            String typed =
                    dialogue.ask(prompt, view.typing(), Function.identity()).orElse("quit");
            Optional<Shape> shape = rules.find(typed);
            if (shape.isPresent() || isCommand(typed, "quit")) {
                return shape;
            } else if (isCommand(typed, "help")) {
                view.showHelp();
            } else if (typed.equalsIgnoreCase("g")) {
                view.showStatistics(match);
            } else if (!typed.isEmpty()) {
                view.refuse(Text.fit(Typed.visible(typed), Text.COLUMNS / 2));
            }
        }
    }

    private void log(Round round, Sitting match) {
        if (log != null) {
            log.write(match.number(), match.name(), round, match.score(), List.of());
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
