package sps.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final String FAMILY = "👨\u200D👩\u200D👧";
    private static final String SCOTLAND = "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F";

    @ParameterizedTest
    @ValueSource(strings = {"✊", "⭐", "🪨", "🇵🇱", "👍🏽", "✂\uFE0F", "1\uFE0F\u20E3", FAMILY, SCOTLAND})
    void anEmojiTakesTwoColumnsHoweverItIsMade(String emoji) {
        assertThat(Text.padEnd(emoji + emoji + "Ann" + emoji, 10)).isEqualTo(emoji + emoji + "Ann" + emoji + " ");
    }

    @ParameterizedTest
    @CsvSource({"Zoe\u0308, 3", "山田, 4", "किशोर, 5", "น้ำ, 2", "──, 2", "✂, 1"})
    void lettersAndTheirMarksAddUp(String text, int columns) {
        assertThat(Text.width(text)).isEqualTo(columns);
    }

    @Test
    void anEmojiIsNeverCutInTwo() {
        assertThat(Text.fit(FAMILY.repeat(4), 6)).isEqualTo(FAMILY + "...");
        assertThat(Text.wrap("🇵🇱🇩🇪", 3)).containsExactly("🇵🇱", "🇩🇪");
    }
}
