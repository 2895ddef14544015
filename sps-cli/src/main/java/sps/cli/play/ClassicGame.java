package sps.cli.play;

import java.util.Optional;
import sps.cli.art.Banner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.core.game.Contest;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;

/** An evening of the classic game: a welcome, one player after another, and the final table. */
final class ClassicGame {
    private final Host host;
    private final Dialogue dialogue;
    private final MatchLoop loop;

    ClassicGame(Host host, Dialogue dialogue, MatchLoop loop) {
        this.host = host;
        this.dialogue = dialogue;
        this.loop = loop;
    }

    void play() {
        Banner.print(dialogue.out(), dialogue.look());
        Optional<String> name = host.setup().typed(Setup.Part.NAME).or(this::askName);
        while (name.isPresent()) {
            playMatch(host.seat(name.get()));
            name = wantsAnother() ? askName() : Optional.empty();
        }
        FinalTable.print(host.standings(), dialogue);
    }

    private Optional<String> askName() {
        return dialogue.ask(question("What is your name? "), Ink.NONE, Contest::checkName);
    }

    private void playMatch(Sitting match) {
        ClassicView view = new ClassicView(host.setup(), dialogue, match);
        view.showInstructions();
        loop.play(match, host.setup().game().rules(), view);
        view.showEnd(match);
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
