package sps.cli.play;

import java.io.IOException;
import java.util.Optional;
import sps.cli.art.Banner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.core.game.Contest;
import sps.core.play.Match;
import sps.core.records.HallOfFame;
import sps.core.rules.InvalidInputException;

/** An evening of the classic game: a welcome, one player after another, and the final table. */
final class ClassicGame {
    private final Setup setup;
    private final Dialogue dialogue;
    private final MatchLoop loop;
    private final Terminal terminal;

    ClassicGame(Setup setup, Dialogue dialogue, MatchLoop loop, Terminal terminal) {
        this.setup = setup;
        this.dialogue = dialogue;
        this.loop = loop;
        this.terminal = terminal;
    }

    void play(Contest contest) {
        Banner.print(dialogue.out(), dialogue.look());
        Optional<String> name = setup.firstName().map(contest::nameFor).or(() -> askName(contest));
        while (name.isPresent()) {
            playMatch(contest, name.get());
            name = wantsAnother() ? askName(contest) : Optional.empty();
        }
        FinalTable.print(contest.standings(), dialogue);
    }

    private Optional<String> askName(Contest contest) {
        return dialogue.ask(question("What is your name? "), Ink.NONE, contest::nameFor);
    }

    private void playMatch(Contest contest, String name) {
        Match match = contest.start(name);
        ClassicView view = new ClassicView(setup, dialogue, name);
        view.showInstructions();
        loop.play(match, name, view, () -> save(name, match));
        view.showEnd(match);
    }

    private void save(String name, Match match) {
        if (setup.save() && HallOfFame.keeps(setup.game(), match)) {
            try {
                terminal.hallOfFame().get().save(name, match.score(), setup.category());
            } catch (IOException | InvalidInputException e) {
                terminal.warn(String.valueOf(e.getMessage()));
            }
        }
    }

    private boolean wantsAnother() {
        return !dialogue.hasEnded()
                && dialogue.ask("\n" + question("Another player? (y/N) "), Ink.NONE, ClassicGame::isYes)
                        .orElse(false);
    }

    private static boolean isYes(String typed) {
        boolean yes = MatchLoop.isCommand(typed, "yes");
        if (!yes && !typed.isEmpty() && !MatchLoop.isCommand(typed, "no") && !MatchLoop.isCommand(typed, "quit")) {
            throw new InvalidInputException("Please answer y or n.");
        }
        return yes;
    }

    private String question(String text) {
        return dialogue.look().paint(Ink.BOLD, text);
    }
}
