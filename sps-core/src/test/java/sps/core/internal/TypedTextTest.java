package sps.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypedTextTest {
    @Test
    void everyKindOfSpaceIsTrimmedButOnlyAtTheEnds() {
        assertThat(Padding.trim("\uFEFF\u00A0\t a\u00A0b \u3000\u200B\u2060\r\n"))
                .isEqualTo("a\u00A0b");
        assertThat(Padding.trim("\u00A0")).isEmpty();
    }

    @Test
    void whatCouldCommandATerminalIsSpelledOutOrMasked() {
        assertThat(ControlCharacters.spellOut("a\033[2J\u202Eb")).isEqualTo("a\\u001B[2J\\u202Eb");
        assertThat(ControlCharacters.mask("a\tb\u2066")).isEqualTo("a?b?");
    }

    @Test
    void halfOfASurrogatePairCountsAndAWholeOneDoesNot() {
        assertThat(ControlCharacters.occurIn("Zoë 🦎")).isFalse();
        assertThat(ControlCharacters.mask("\uDD8E🦎\uDD8E\uD83E")).isEqualTo("?🦎??");
    }
}
