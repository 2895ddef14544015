package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.game.Game;
import sps.core.records.disk.StoredTables;
import sps.core.rules.Rules;

/** A table whose digest changed would lose its board in the hall of fame. These values are never edited. */
class ReleasedDigestsTest {
    private static String digest(Rules rules) {
        return StoredTables.digest(rules);
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 01e2c6b253466e67",
        "lizard-spock, 6c33880106ed36e7",
        "rps-7, 635ede79e27efe0f",
        "well, bec26ece405dd5a2"
    })
    void aBuiltInTableKeepsItsDigest(String name, String digest) {
        assertThat(digest(Rules.named(name))).isEqualTo(digest);
    }

    @Test
    void classicKeepsItsDigest() {
        assertThat(digest(Game.classic().rules())).isEqualTo("837588be7e5b5014");
    }

    @Test
    void aFileKeepsItsDigest() {
        assertThat(digest(Rules.parse("Fox fools Mayor\nMayor fines Hunter\nHunter traps Fox\n")))
                .isEqualTo("c237b5471d462729");
        assertThat(digest(Rules.parse("""
                        # House rules
                        1. fire BURNS dry grass.
                        - Dry Grass soaks up Water
                        shapes: Fire (F), Water, Dry Grass (D)
                        "Water puts out Fire"
                        """))).isEqualTo("59ff5dbd9c303a2d");
    }
}
