package sps.cli.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sps.cli.export.RoundLog;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Turn;
import sps.core.rules.Shape;

/** Carries typed lines to a match, and its rounds to a view and the log. All three games share it. */
final class MatchLoop {
    private final Setup setup;
    private final Dialogue dialogue;
    private final @Nullable RoundLog log;
    private long matches;

    MatchLoop(Setup setup, Dialogue dialogue, @Nullable RoundLog log) {
        this.setup = setup;
        this.dialogue = dialogue;
        this.log = log;
    }

    static boolean isCommand(String typed, String word) {
        return typed.equalsIgnoreCase(word) || typed.equalsIgnoreCase(word.substring(0, 1));
    }

    /** {@code whenOver} runs before the last round is shown, so that a closed screen cannot lose the result. */
    void play(Match match, String player, MatchView view, Runnable whenOver) {
        matches++;
        while (!match.isOver()) {
            Turn turn = match.nextTurn();
            view.openRound(turn.number());
            Optional<Round> round = askForShape(turn, match, view).map(turn::play);
            round.ifPresentOrElse(played -> log(player, played, match), match::quit);
            if (match.isOver()) {
                whenOver.run();
            }
            round.ifPresent(played -> show(played, match, view));
        }
    }

    /** Empty if the player quits or the input ends. */
    private Optional<Shape> askForShape(Turn turn, Match match, MatchView view) {
        String prompt = (setup.prove() ? proof("Commitment: " + turn.commitment()) + "\n" : "") + view.prompt();
        while (true) {
            String typed =
                    dialogue.ask(prompt, view.typing(), Function.identity()).orElse("quit");
            Optional<Shape> shape = setup.game().rules().find(typed);
            if (shape.isPresent() || isCommand(typed, "quit")) {
                return shape;
            } else if (isCommand(typed, "help")) {
                view.showHelp();
            } else if (typed.equalsIgnoreCase("g")) {
                view.showStatistics(match);
            } else if (!typed.isEmpty()) {
                view.refuse(Text.fit(Text.visible(typed), Text.COLUMNS / 2));
            }
        }
    }

    private void log(String player, Round round, Match match) {
        if (log != null) {
            log.write(matches, player, round, match.score(), List.of());
            log.flush();
        }
    }

    private void show(Round round, Match match, MatchView view) {
        view.show(round, match);
        round.reveal().ifPresent(text -> dialogue.out().println(proof("Reveal: " + text)));
        dialogue.out().println();
    }

    private String proof(String line) {
        return dialogue.look().paint(Ink.FAINT, line);
    }
}
