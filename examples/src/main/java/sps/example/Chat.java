package sps.example;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Stands in for a chat service and its database: hands {@link ChatBot} one message, and keeps its texts in a file. */
public final class Chat {
    private Chat() {}

    /**
     * Prints the bot's answers to one message.
     *
     * @param args the file, the sender's name, and the words of the message
     * @throws IOException if the file cannot be read or written
     */
    public static void main(String[] args) throws IOException {
        if (args.length < 3) {
            System.err.println("Usage: Chat FILE USER MESSAGE");
            System.exit(2);
        }
        Path file = Path.of(args[0]);
        Properties stored = new Properties();
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                stored.load(in);
            }
        }
        Map<String, String> saved = new HashMap<>();
        stored.stringPropertyNames().forEach(key -> saved.put(key, stored.getProperty(key)));

        ChatBot bot =
                new ChatBot(saved, (user, text) -> System.out.println("to " + user + ": " + text), Clock.systemUTC());
        bot.expireDuels();
        bot.receive(args[1], String.join(" ", List.of(args).subList(2, args.length)));

        stored.clear();
        stored.putAll(saved);
        try (Writer out = Files.newBufferedWriter(file)) {
            stored.store(out, null);
        }
    }
}
