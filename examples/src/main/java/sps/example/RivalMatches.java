package sps.example;

import java.util.function.BiConsumer;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.review.BothSides;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Shape;

/** The chat bot's own matches. Each is stored as its saved text, a space, and what to say of the waiting move afterwards. */
final class RivalMatches {
    private final Store store;
    private final Pasts pasts;
    private final BiConsumer<String, String> send;

    RivalMatches(Store store, BiConsumer<String, String> send) {
        this.store = store;
        this.pasts = new Pasts(store);
        this.send = send;
    }

    void start(String user) {
        Slot slot = slotOf(user);
        if (!slot.text().isEmpty()) {
            throw new InvalidInputException("Our match is still open. Send a shape to go on, or say 'resign' first.");
        }
        ChoiceSource rival = rival(user);
        send.accept(user, sealNextMove(slot, Match.recorded(Terms.RULES, Terms.SCORING, rival), rival));
    }

    void play(String user, Shape shape) {
        Slot slot = slotOf(user);
        ChoiceSource rival = rival(user);
        Match match = resume(slot, rival);
        Round round = match.nextTurn().play(shape);
        // The round and the next seal are stored in one step, before a word is said of either.
        String onward = match.isOver() ? close(user, slot, match) : sealNextMove(slot, match, rival);
        String expected = slot.text().replaceFirst("\\S+", "");
        send.accept(user, Terms.report(round, match.score(), match.result()) + expected);
        send.accept(user, "My seal was the SHA-256 of " + round.reveal().orElseThrow());
        send.accept(user, onward);
    }

    void resign(String user) {
        Slot slot = slotOf(user);
        Match match = resume(slot, ChoiceSource.uniform());
        match.resign();
        send.accept(user, Terms.standing(match.score(), match.result()) + " " + close(user, slot, match));
    }

    private Slot slotOf(String user) {
        return Slot.read(store, "match " + user);
    }

    private static Match resume(Slot slot, ChoiceSource rival) {
        if (slot.text().isEmpty()) {
            throw new InvalidInputException("We have no match open. Say 'play' to start one.");
        }
        return Match.resume(slot.text().split(" ", 2)[0], rival);
    }

    /** What the rival expects gives its move away, and a rival with another seed may expect otherwise: so it is stored. */
    private static String sealNextMove(Slot slot, Match match, ChoiceSource rival) {
        String commitment = match.nextTurn().commitment();
        slot.replace(match.save()
                + Bots.expectation(rival)
                        .map(aim -> " I expected " + aim.shape()
                                + aim.reason().map(why -> ": " + why).orElse("") + ".")
                        .orElse(" I was guessing."));
        return "I have chosen, and my seal is " + commitment + ". Your move?";
    }

    private String close(String user, Slot slot, Match match) {
        slot.replace("");
        pasts.add(user, match.transcript());
        BothSides.Builder all = BothSides.builder();
        pasts.of(user).forEach(all::add);
        BothSides review = all.build();
        String lead = review.own().habits().stream()
                .findFirst()
                .map(habit -> habit.headline() + ". " + habit.tip() + " ")
                .orElse("");
        return "Over all our matches, " + verdict(review) + ". " + lead + "Say 'play' for a new one.";
    }

    private static String verdict(BothSides review) {
        return switch (review.verdict()) {
            case TOO_FEW_ROUNDS -> "there are too few rounds to tell how you play";
            case NO_HABIT -> "nothing gave you away";
            case SLIGHT_HABIT -> "you gave a little away";
            case PLAIN_HABIT -> "you were easy to read";
            case OUTPLAYED -> "I won by more than luck";
        };
    }

    /** No seed need be kept: resuming teaches a new rival the rounds, and a sealed move is in the saved text. */
    private ChoiceSource rival(String user) {
        return Bots.rival(ChoiceSource.freshSeed(), pasts.of(user), pasts.ofAllBut(user));
    }
}
