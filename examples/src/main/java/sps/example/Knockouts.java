package sps.example;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.play.Duel;
import sps.core.play.Duel.Side;
import sps.core.play.Round;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * The chat bot's knockouts. Each is one saved {@link Competition}, and each of its matches a saved duel under a key of its
 * own, so that they can all be played at once. A duel stays when it is over, and so no restart can lose its result.
 */
final class Knockouts {
    private static final String KEY = "knockout ";

    private final Store store;
    private final BiConsumer<String, String> send;

    Knockouts(Store store, BiConsumer<String, String> send) {
        this.store = store;
        this.send = send;
    }

    void open(String title, List<String> users) {
        Competition cup = Competition.knockout(users);
        if (!store.replace(KEY + title, "", cup.save())) {
            throw new InvalidInputException("The title " + title + " has been taken.");
        }
        cup.ready().forEach(match -> call(title, match));
    }

    void choose(String title, String user, Shape shape) {
        Fixture match = collect(title).ready().stream()
                .filter(ready -> ready.first().equals(user) || ready.second().equals(user))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("You have no match to play in " + title + " now."));
        Side side = match.first().equals(user) ? Side.FIRST : Side.SECOND;
        Slot slot = slotOf(title, match);
        Duel duel = duelIn(slot);
        if (duel.isOver() || duel.hasChosen(side)) {
            throw new InvalidInputException("You have already chosen.");
        }
        Optional<Round> round = duel.choose(side, shape);
        slot.replace(duel.save());
        round.ifPresentOrElse(
                played -> {
                    send.accept(match.first(), Terms.report(played, duel.score(), duel.result()));
                    send.accept(
                            match.second(),
                            Terms.report(
                                    played,
                                    duel.score().opposite(),
                                    duel.result().map(Outcome::opposite)));
                },
                () -> send.accept(user, "Your move stays secret until your opponent has chosen."));
        collect(title);
    }

    void catchUp() {
        store.keys().stream().filter(key -> key.startsWith(KEY)).forEach(key -> collect(key.substring(KEY.length())));
    }

    /** Takes in the duels that are over. Whichever message stores a result also tells what follows from it. */
    private Competition collect(String title) {
        while (true) {
            Slot slot = Slot.read(store, KEY + title);
            if (slot.text().isEmpty()) {
                throw new InvalidInputException("There is no knockout called " + title + ".");
            }
            Competition before = Competition.resume(slot.text());
            Competition after = before;
            for (Fixture match : before.ready()) {
                Duel duel = duelIn(slotOf(title, match));
                after = duel.isOver() ? after.withResult(match, duel.score()) : after;
            }
            if (after.equals(before)) {
                return after;
            }
            if (slot.tryToReplace(after.save())) {
                after.ready().stream()
                        .filter(match -> !before.ready().contains(match))
                        .forEach(match -> call(title, match));
                after.winners()
                        .forEach(winner -> before.present()
                                .forEach(user -> send.accept(user, winner + " has won " + title + "!")));
                return after;
            }
        }
    }

    private void call(String title, Fixture match) {
        for (Fixture own : List.of(match, match.opposite())) {
            send.accept(own.first(), "You meet " + own.second() + ". Play with 'cup " + title + " SHAPE'.");
        }
    }

    private Slot slotOf(String title, Fixture match) {
        return Slot.read(store, "cup " + title + " " + match.first() + " " + match.second());
    }

    private static Duel duelIn(Slot slot) {
        return slot.text().isEmpty() ? Duel.start(Terms.RULES, Terms.SCORING.withTieBreak()) : Duel.resume(slot.text());
    }
}
