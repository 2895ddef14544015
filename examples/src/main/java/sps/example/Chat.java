package sps.example;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** Stands in for a chat service and its database: hands {@link ChatBot} one message, and keeps its texts in a file. */
public final class Chat {
    private Chat() {}

    /**
     * Prints the bot's answers to one message.
     *
     * @param args the file, the sender's name, and the words of the message
     */
    public static void main(String[] args) {
        if (args.length < 3) {
            System.err.println("Usage: Chat FILE USER MESSAGE");
            System.exit(2);
        }

        ChatBot bot = new ChatBot(
                new FileStore(Path.of(args[0])),
                (user, text) -> System.out.println("to " + user + ": " + text),
                Clock.systemUTC());
        bot.expireDuels();
        bot.receive(args[1], String.join(" ", List.of(args).subList(2, args.length)));
    }
}
