package sps.example;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;
import sps.core.play.Duel;
import sps.core.play.Duel.Side;
import sps.core.play.Round;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** The chat bot's duels between users. Each is stored as its deadline, a space and its saved text. */
final class Duels {
    private static final Duration PATIENCE = Duration.ofDays(1);

    /** Sides go by the alphabet, so that the two names alone find a duel and say who is who. */
    private record Pair(String first, String second) {
        static Pair of(String user, String friend) {
            if (user.equals(friend)) {
                throw new InvalidInputException("You cannot duel yourself. Say 'play' to play me.");
            }
            return user.compareTo(friend) < 0 ? new Pair(user, friend) : new Pair(friend, user);
        }

        Side sideOf(String user) {
            return user.equals(first) ? Side.FIRST : Side.SECOND;
        }

        String key() {
            return "duel " + first + " " + second;
        }
    }

    private final Store store;
    private final BiConsumer<String, String> send;
    private final Clock clock;

    Duels(Store store, BiConsumer<String, String> send, Clock clock) {
        this.store = store;
        this.send = send;
        this.clock = clock;
    }

    void choose(String user, String friend, Shape shape) {
        Pair pair = Pair.of(user, friend);
        Slot slot = slotOf(pair);
        Duel duel = slot.text().isEmpty() ? Duel.start(Terms.RULES, Terms.SCORING) : duelIn(slot);
        if (duel.hasChosen(pair.sideOf(user))) {
            throw new InvalidInputException("You have already chosen. It is " + friend + "'s move.");
        }
        Optional<Round> round = duel.choose(pair.sideOf(user), shape);
        slot.replace(duel.isOver() ? "" : clock.instant().plus(PATIENCE) + " " + duel.save());
        if (round.isEmpty()) {
            send.accept(user, "Your move stays secret until " + friend + " has chosen.");
            send.accept(friend, user + " has chosen. Answer within a day with 'duel " + user + " SHAPE'.");
        } else {
            send.accept(pair.first, Terms.report(round.get(), duel.score(), duel.result()));
            send.accept(
                    pair.second,
                    Terms.report(
                            round.get(), duel.score().opposite(), duel.result().map(Outcome::opposite)));
        }
    }

    void withdraw(String user, String friend) {
        Pair pair = Pair.of(user, friend);
        Slot slot = slotOf(pair);
        if (duelIn(slot).score().rounds() > 0) {
            throw new InvalidInputException("The duel has begun. Play on, or say 'resign " + friend + "'.");
        }
        slot.replace("");
        tellBoth(pair, user + " has called the duel off.");
    }

    void resign(String user, String friend) {
        Pair pair = Pair.of(user, friend);
        Slot slot = slotOf(pair);
        String news = forfeit(pair, duelIn(slot), user, " has resigned. ");
        slot.replace("");
        tellBoth(pair, news);
    }

    void expireAll() {
        for (String key : store.keys()) {
            String[] words = key.split(" ", -1);
            if (words[0].equals("duel")) {
                slotOf(new Pair(words[1], words[2]));
            }
        }
    }

    private static Duel duelIn(Slot slot) {
        if (slot.text().isEmpty()) {
            throw new InvalidInputException("You two have no duel open.");
        }
        return Duel.resume(slot.text().split(" ", 2)[1]);
    }

    /** Ends a duel whose time is up. Only somebody who has taken part, and keeps the other waiting, loses by it. */
    private Slot slotOf(Pair pair) {
        Slot slot = Slot.read(store, pair.key());
        if (slot.text().isEmpty()
                || clock.instant().isBefore(Instant.parse(slot.text().split(" ", 2)[0]))) {
            return slot;
        }
        Duel duel = duelIn(slot);
        String news = duel.score().rounds() > 0 && (duel.hasChosen(Side.FIRST) || duel.hasChosen(Side.SECOND))
                ? forfeit(
                        pair, duel, duel.hasChosen(Side.FIRST) ? pair.second : pair.first, " did not answer in time. ")
                : "The duel of " + pair.first + " and " + pair.second + " has expired.";
        if (slot.tryToReplace("")) {
            tellBoth(pair, news);
        }
        return Slot.read(store, pair.key());
    }

    private static String forfeit(Pair pair, Duel duel, String loser, String cause) {
        duel.resign(pair.sideOf(loser));
        return loser + cause + (duel.result().orElseThrow() == Outcome.WIN ? pair.first : pair.second) + " wins.";
    }

    private void tellBoth(Pair pair, String news) {
        send.accept(pair.first, news);
        send.accept(pair.second, news);
    }
}
