package sps.example;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import sps.core.rules.InvalidInputException;

/**
 * Plays users by private message, and holds duels and knockouts between them. It remembers nothing but text in a {@link Store}, so it can be
 * restarted between any two messages, and any number of threads and programs may take messages at once.
 */
public final class ChatBot {
    private static final String HELP = "Say 'play' and then rock, paper or scissors to play me, or 'resign' to give up."
            + " Say 'duel NAME SHAPE' to play a friend, and 'withdraw NAME' or 'resign NAME' to stop."
            + " Say 'knockout TITLE NAME NAME...' to hold one, and 'cup TITLE SHAPE' to play in it. It is "
            + Terms.SCORING.description() + ".";

    private final BiConsumer<String, String> send;
    private final RivalMatches matches;
    private final Duels duels;
    private final Knockouts knockouts;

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
        this.knockouts = new Knockouts(store, send);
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
            switch (words.get(0) + "/" + Math.min(4, words.size())) {
                case "play/1" -> matches.start(user);
                case "resign/1" -> matches.resign(user);
                case "duel/3" -> duels.choose(user, words.get(1), Terms.RULES.shape(words.get(2)));
                case "withdraw/2" -> duels.withdraw(user, words.get(1));
                case "resign/2" -> duels.resign(user, words.get(1));
                case "knockout/4" -> knockouts.open(words.get(1), words.subList(2, words.size()));
                case "cup/3" -> knockouts.choose(words.get(1), user, Terms.RULES.shape(words.get(2)));
                default ->
                    Terms.RULES
                            .find(message)
                            .ifPresentOrElse(shape -> matches.play(user, shape), () -> send.accept(user, HELP));
            }
        } catch (InvalidInputException unfit) {
            send.accept(user, String.valueOf(unfit.getMessage()));
        }
    }

    /** Ends the duels that have waited too long, and takes in any knockout's result that a restart has held up. Call it now and then. */
    public void expireDuels() {
        duels.expireAll();
        knockouts.catchUp();
    }
}
