package sps.cli.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sps.cli.art.Banner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;
import sps.wording.MatchCommand;

/** An evening of the classic game: a welcome, one player after another, and the final table. */
record ClassicGame(Host host, Dialogue dialogue, MatchLoop loop) {
    private enum Another {
        PLAYER,
        REMATCH,
        REVIEW,
        NOBODY
    }

    void play() {
        Banner.print(dialogue);
        playFrom(host.setup().typed(Setup.Part.NAME).or(this::askName).map(host::seat));
    }

    void playFrom(Optional<Sitting> first) {
        Optional<Sitting> next = first;
        boolean rematch = false;
        while (next.isPresent()) {
            ClassicView view = new ClassicView(next.get(), dialogue, !rematch);
            loop.play(view);
            Another another = askForAnother();
            while (another == Another.REVIEW) {
                view.showStatistics();
                another = askForAnother();
            }
            rematch = another == Another.REMATCH;
            next = rematch
                    ? Optional.of(host.seat(view.match.name()))
                    : another == Another.PLAYER ? askName().map(host::seat) : Optional.empty();
        }
        new FinalTable(host.leaderboard(), dialogue).print(FinalTable.TITLE, List.of());
    }

    private Optional<String> askName() {
        return dialogue.ask(Ink.BOLD, "What is your name? ", host::nameFor);
    }

    private Another askForAnother() {
        if (dialogue.hasEnded() || loop.botHasFailed()) {
            return Another.NOBODY;
        }
        dialogue.paragraph(Ink.FAINT, "Type r for a rematch, or g to see how you played.");
        return dialogue.ask(Ink.BOLD, "Another player? (y/N) ", ClassicGame::another)
                .orElse(Another.NOBODY);
    }

    private static Another another(String typed) {
        String word = MatchCommand.of(typed).map(MatchCommand::key).orElse(typed);
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "y", "yes" -> Another.PLAYER;
            case "r", "rematch" -> Another.REMATCH;
            case "g" -> Another.REVIEW;
            case "", "n", "no", "q" -> Another.NOBODY;
            default -> throw new InvalidInputException("Please answer y or n. For a rematch, type r.");
        };
    }
}
