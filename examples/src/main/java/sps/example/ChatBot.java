package sps.example;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Duel;
import sps.core.play.Duel.Side;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * Plays users by private message, and holds duels between them. It remembers nothing but saved text, so it can be
 * restarted between any two messages. Hand it one message at a time.
 */
public final class ChatBot {
    private static final Rules RULES = Rules.named("standard");
    private static final ScoringPolicy SCORING = ScoringPolicy.firstToWins(2);
    private static final String HELP = "Say 'play' and then rock, paper or scissors to play me,"
            + " or 'duel NAME SHAPE' to play a friend. It is " + SCORING.description() + ".";

    private final Map<String, String> saved;
    private final BiConsumer<String, String> send;

    /**
     * Makes a bot.
     *
     * @param saved where matches wait between messages; users must not see it
     * @param send takes a user's name and a private message for them
     */
    public ChatBot(Map<String, String> saved, BiConsumer<String, String> send) {
        this.saved = saved;
        this.send = send;
    }

    /**
     * Answers a private message.
     *
     * @param sender the user's name, which is one word in any case
     * @param message what they wrote
     */
    public void receive(String sender, String message) {
        String user = sender.toLowerCase(Locale.ROOT);
        String[] words = message.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
        try {
            if (words.length == 3 && words[0].equals("duel") && !words[1].equals(user)) {
                duel(user, words[1], RULES.shape(words[2]));
            } else if (words.length == 1 && words[0].equals("play")) {
                sealNextMove(user, Match.recorded(RULES, SCORING, opponent()));
            } else if (saved.containsKey(user) && RULES.find(message).isPresent()) {
                play(user, Match.resume(saved.get(user), SCORING, opponent()), RULES.shape(message));
            } else {
                send.accept(user, HELP);
            }
        } catch (InvalidInputException unfit) {
            send.accept(user, String.valueOf(unfit.getMessage()));
        }
    }

    /** No seed need be kept: resuming teaches a new champion the rounds, and a sealed move is in the saved text. */
    private static ChoiceSource opponent() {
        return Bots.champion(ChoiceSource.freshSeed());
    }

    private void sealNextMove(String user, Match match) {
        String commitment = match.nextTurn().commitment();
        saved.put(user, match.save());
        send.accept(user, "I have chosen, and my seal is " + commitment + ". Your move?");
    }

    private void play(String user, Match match, Shape shape) {
        Round round = match.nextTurn().play(shape);
        send.accept(user, report(round, match.score(), match.result()));
        send.accept(user, "My seal was the SHA-256 of " + round.reveal().orElseThrow());
        if (match.isOver()) {
            saved.remove(user);
        } else {
            sealNextMove(user, match);
        }
    }

    private void duel(String user, String friend, Shape shape) {
        // Sides go by the alphabet, so that the two names alone find the duel and say who is who.
        Side side = user.compareTo(friend) < 0 ? Side.FIRST : Side.SECOND;
        String first = side == Side.FIRST ? user : friend;
        String second = side == Side.FIRST ? friend : user;
        String key = first + " " + second;
        Duel duel = saved.containsKey(key) ? Duel.resume(saved.get(key), SCORING) : Duel.start(RULES, SCORING);
        if (duel.hasChosen(side)) {
            send.accept(user, "You have already chosen. It is " + friend + "'s move.");
            return;
        }
        Optional<Round> round = duel.choose(side, shape);
        if (duel.isOver()) {
            saved.remove(key);
        } else {
            saved.put(key, duel.save());
        }
        if (round.isEmpty()) {
            send.accept(user, "Your move stays secret until " + friend + " has chosen.");
            send.accept(friend, user + " has chosen. Answer with 'duel " + user + " SHAPE'.");
        } else {
            send.accept(first, report(round.get(), duel.score(), duel.result()));
            send.accept(
                    second,
                    report(round.get(), duel.score().opposite(), duel.result().map(Outcome::opposite)));
        }
    }

    private static String report(Round round, Score score, Optional<Outcome> result) {
        String standing = result.map(outcome -> outcome == Outcome.WIN ? "You win the match, " : "You lose the match, ")
                .orElse("Your score is ");
        return round.reason().orElse("Both chose " + round.player()) + ". " + standing + score.points() + "-"
                + score.opponentPoints() + ".";
    }
}
