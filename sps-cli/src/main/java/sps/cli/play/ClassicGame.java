package sps.cli.play;

import java.util.List;
import java.util.Optional;
import sps.cli.art.Banner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Wording;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;
import sps.wording.MatchCommand;

/** An evening of the classic game: a welcome, one player after another, and the final table. */
final class ClassicGame {
    private enum Another {
        PLAYER,
        REMATCH,
        REVIEW,
        NOBODY
    }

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
        playFrom(host.setup().typed(Setup.Part.NAME).or(this::askName).map(host::seat));
    }

    void resume() {
        dialogue.say(Ink.BOLD, Wording.welcomeBack(host.current()));
        playFrom(Optional.of(host.current()));
    }

    private void playFrom(Optional<Sitting> first) {
        Optional<Sitting> next = first;
        boolean rematch = false;
        while (next.isPresent()) {
            Sitting match = next.get();
            ClassicView view = new ClassicView(dialogue, match);
            view.play(match, loop, !rematch);
            Another another = askForAnother();
            while (another == Another.REVIEW) {
                view.showStatistics(match);
                another = askForAnother();
            }
            rematch = another == Another.REMATCH;
            next = rematch
                    ? Optional.of(host.seat(match.name()))
                    : another == Another.PLAYER ? askName().map(host::seat) : Optional.empty();
        }
        FinalTable.print(FinalTable.TITLE, host.leaderboard(), List.of(), dialogue);
    }

    private Optional<String> askName() {
        return dialogue.ask(Ink.BOLD, "What is your name? ", host::nameFor);
    }

    private Another askForAnother() {
        if (dialogue.hasEnded() || loop.botHasFailed()) {
            return Another.NOBODY;
        }
        dialogue.out().println();
        dialogue.say(Ink.FAINT, "Type r for a rematch, or g to see how you played.");
        return dialogue.ask(Ink.BOLD, "Another player? (y/N) ", ClassicGame::another)
                .orElse(Another.NOBODY);
    }

    private static Another another(String typed) {
        if (isAnswer(typed, "yes")) {
            return Another.PLAYER;
        }
        if (isAnswer(typed, "rematch")) {
            return Another.REMATCH;
        }
        if (MatchCommand.STATISTICS.isMeantBy(typed)) {
            return Another.REVIEW;
        }
        if (typed.isEmpty() || isAnswer(typed, "no") || MatchCommand.QUIT.isMeantBy(typed)) {
            return Another.NOBODY;
        }
        throw new InvalidInputException("Please answer y or n. For a rematch, type r.");
    }

    private static boolean isAnswer(String typed, String word) {
        return typed.equalsIgnoreCase(word) || typed.equalsIgnoreCase(word.substring(0, 1));
    }
}
