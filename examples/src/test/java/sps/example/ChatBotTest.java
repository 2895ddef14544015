package sps.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChatBotTest {
    private final MapStore stored = new MapStore();
    private final Map<String, String> store = stored.texts;
    private final List<String> sent = new ArrayList<>();
    private Instant now = Instant.EPOCH;

    /** A new bot for each message, as after a restart. */
    private ChatBot bot() {
        return new ChatBot(stored, (user, text) -> sent.add(text), Clock.fixed(now, ZoneOffset.UTC));
    }

    private void say(String... messages) {
        for (String message : messages) {
            bot().receive(message.split(": ", 2)[0], message.split(": ", 2)[1]);
        }
    }

    private void assertLast(String words) {
        assertTrue(sent.get(sent.size() - 1).contains(words), sent::toString);
    }

    @Test
    void startingAnewLeavesAnOpenMatchAsItIs() {
        say("ann: play", "ann: ✊");
        Map<String, String> before = Map.copyOf(store);
        say("ann: play");
        assertLast("still open");
        assertEquals(before, store);

        say("ann: resign", "ann: play");
        assertLast("my seal is");
    }

    @Test
    void theRivalRemembersEarlierMatches() {
        for (int match = 0; match < 30; match++) {
            say("ann: play", "ann: rock", "ann: rock", "ann: resign");
        }
        say("ann: play", "ann: rock", "ann: rock");

        String reason = "I expected Rock: you had played Rock 61 times in 61, over 31 matches.";
        assertTrue(sent.get(sent.size() - 3).endsWith("You lose the match, 0-2. " + reason), sent::toString);
        assertLast("you were easy to read. You keep playing Rock. A sharp opponent will expect Rock and play Paper.");
    }

    @Test
    void aKnockoutHasSeveralDuelsAtOnceAndOutlivesARestartBetweenItsTwoWrites() {
        say("boss: knockout office ann bob cy di");
        say("ann: cup office rock", "di: cup office paper", "bob: cup office scissors", "cy: cup office rock");
        say("cy: cup office rock", "ann: cup office rock", "di: cup office paper");
        String before = store.get("knockout office");
        say("bob: cup office scissors");
        // As if the program had stopped once the duel was stored.
        store.put("knockout office", before);
        bot().expireDuels();

        say("bob: cup office rock");
        assertLast("no match to play");
        say("ann: cup office rock", "di: cup office paper", "ann: cup office rock", "di: cup office paper");
        assertLast("di has won office!");
        say("boss: knockout office ann bob");
        assertLast("has been taken");
    }

    @Test
    void nobodyDuelsThemselves() {
        say("Ann: duel ANN rock");
        assertLast("cannot duel yourself");
    }

    @Test
    void aChallengeCanBeWithdrawnUntilItIsAnswered() {
        say("ann: duel bob rock", "ann: withdraw bob");
        assertEquals(Map.of(), store);

        say("ann: duel bob rock", "bob: duel ann paper", "ann: withdraw bob");
        assertLast("has begun");
        say("bob: resign ann");
        assertLast("ann wins");
    }

    @Test
    void aChallengeExpiresAndWhoeverStallsADuelLoses() {
        say("ann: duel cy rock", "ann: duel bob rock", "bob: duel ann paper", "ann: duel bob rock");
        now = now.plus(Duration.ofHours(23));
        bot().expireDuels();
        assertEquals(2, store.size());

        now = now.plus(Duration.ofHours(1));
        bot().expireDuels();
        assertTrue(sent.containsAll(
                List.of("The duel of ann and cy has expired.", "bob did not answer in time. ann wins.")));
        assertEquals(Map.of(), store);
    }

    @Test
    void whoeverResignsLosesEvenWhenLevel() {
        say("ann: play", "ann: resign");
        assertLast("You lose the match, 0-0. Over all our matches, there are too few rounds");
    }
}
