package sps.example;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import sps.core.rules.InvalidInputException;

/**
 * Plays users by private message, and holds duels between them. It remembers nothing but text in a {@link Store}, so it can be
 * restarted between any two messages, and any number of threads and programs may take messages at once.
 */
public final class ChatBot {
    private static final String HELP = "Say 'play' and then rock, paper or scissors to play me, or 'resign' to give up."
            + " Say 'duel NAME SHAPE' to play a friend, and 'withdraw NAME' or 'resign NAME' to stop. It is "
            + Terms.SCORING.description() + ".";

    private final BiConsumer<String, String> send;
    private final RivalMatches matches;
    private final Duels duels;

    /**
     * Makes a bot.
     *
     * @param store where matches and duels wait
     * @param send takes a user's name and a private message for them
     * @param clock decides when a duel has waited too long
     */
    public ChatBot(Store store, BiConsumer<String, String> send, Clock clock) {
        this.send = send;
        this.matches = new RivalMatches(store, send);
        this.duels = new Duels(store, send, clock);
    }

    /**
     * Answers a private message.
     *
     * @param sender the user's name, which is one word in any case
     * @param message what they wrote
     */
    public void receive(String sender, String message) {
        String user = sender.toLowerCase(Locale.ROOT);
        List<String> words = List.of(message.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        try {
            switch (words.get(0) + "/" + words.size()) {
                case "play/1" -> matches.start(user);
                case "resign/1" -> matches.resign(user);
                case "duel/3" -> duels.choose(user, words.get(1), Terms.RULES.shape(words.get(2)));
                case "withdraw/2" -> duels.withdraw(user, words.get(1));
                case "resign/2" -> duels.resign(user, words.get(1));
                default ->
                    Terms.RULES
                            .find(message)
                            .ifPresentOrElse(shape -> matches.play(user, shape), () -> send.accept(user, HELP));
            }
        } catch (InvalidInputException unfit) {
            send.accept(user, String.valueOf(unfit.getMessage()));
        }
    }

    /** Ends the duels that have waited too long, and tells their people. Call it now and then. */
    public void expireDuels() {
        duels.expireAll();
    }
}
