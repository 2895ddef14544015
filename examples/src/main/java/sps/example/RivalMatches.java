package sps.example;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Shape;

/** The chat bot's own matches, played by the rival on pasts that it stores itself. */
final class RivalMatches {
    /** The rival reads no more than this. */
    private static final int REMEMBERED = 200;

    private static final String EVERYBODY = "pasts";

    private final Map<String, String> store;
    private final BiConsumer<String, String> send;

    RivalMatches(Map<String, String> store, BiConsumer<String, String> send) {
        this.store = store;
        this.send = send;
    }

    void start(String user) {
        if (store.containsKey("match " + user)) {
            send.accept(user, "Our match is still open. Send a shape to go on, or say 'resign' first.");
        } else {
            sealNextMove(user, Match.recorded(Terms.RULES, Terms.SCORING, rival(user)));
        }
    }

    void play(String user, Shape shape) {
        Match match = resume(user);
        Round round = match.nextTurn().play(shape);
        send.accept(user, Terms.report(round, match.score(), match.result()));
        send.accept(user, "My seal was the SHA-256 of " + round.reveal().orElseThrow());
        if (match.isOver()) {
            close(user, match);
        } else {
            sealNextMove(user, match);
        }
    }

    void resign(String user) {
        close(user, resume(user));
        send.accept(user, "You have resigned. Say 'play' for a new match.");
    }

    private Match resume(String user) {
        String saved = store.get("match " + user);
        if (saved == null) {
            throw new InvalidInputException("We have no match open. Say 'play' to start one.");
        }
        return Match.resume(saved, rival(user));
    }

    private void sealNextMove(String user, Match match) {
        String commitment = match.nextTurn().commitment();
        store.put("match " + user, match.save());
        send.accept(user, "I have chosen, and my seal is " + commitment + ". Your move?");
    }

    /** A past is a line for each match: the user, a colon and the rounds. */
    private void close(String user, Match match) {
        for (String key : List.of("past " + user, EVERYBODY)) {
            List<String> lines =
                    new ArrayList<>(store.getOrDefault(key, "").lines().toList());
            lines.add(user + ": " + match.transcript().text());
            store.put(key, String.join("\n", lines.subList(Math.max(0, lines.size() - REMEMBERED), lines.size())));
        }
        store.remove("match " + user);
    }

    /** No seed need be kept: resuming teaches a new rival the rounds, and a sealed move is in the saved text. */
    private ChoiceSource rival(String user) {
        return Bots.rival(ChoiceSource.freshSeed(), past("past " + user, user, true), past(EVERYBODY, user, false));
    }

    private List<Transcript> past(String key, String user, boolean own) {
        return store.getOrDefault(key, "")
                .lines()
                .filter(line -> line.startsWith(user + ": ") == own)
                .map(line -> Transcript.parse(Terms.RULES, line.substring(line.indexOf(' '))))
                .toList();
    }
}
