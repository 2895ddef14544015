package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringWriter;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleLinesTest {
    private final StringWriter shown = new StringWriter();

    private Input typing(String keys) {
        PrimitiveIterator.OfInt each = keys.chars().iterator();
        ConsoleLines lines = new ConsoleLines(() -> each.hasNext() ? (char) each.nextInt() : '\032', shown);
        return new Input(lines, UTF_8, true, lines::hide);
    }

    private static Optional<String> line(Input in) {
        return in.readLine(() -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"Иван", "Łoś", "ليلى", "Zoë", "太郎", "Al 😀"})
    void aNameIsReadAndShownAsItWasTyped(String name) {
        assertThat(line(typing("\0" + name + "\0\r"))).contains(name);
        assertThat(shown).hasToString(name + "\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Anx\bn", "\b\bAnn", "Ann😀\b", "Anne\u0301\b", "Bob\033Ann", "An\032n"})
    void slipsAreTakenBack(String keys) {
        assertThat(line(typing(keys + "\r"))).contains("Ann");
    }

    @Test
    void aWideLetterIsWipedWholeAndThePromptNever() {
        line(typing("太\b\b\r"));
        assertThat(shown).hasToString("太\b \b\b \b\r\n");
    }

    @Test
    void nothingShowsWhileTypingIsHidden() {
        Input in = typing("rocj\bk\rn\r");
        in.hideTyping();
        assertThat(line(in)).contains("rock");
        in.showTyping();
        assertThat(line(in)).contains("n");
        assertThat(shown).hasToString("n\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\032p\r", "\004p\r"})
    void ctrlZOrCtrlDOnAnEmptyLineEndsTheInput(String keys) {
        assertThat(line(typing(keys))).isEmpty();
    }

    @Test
    void aHugePasteIsRefusedAndTheNextLineRead() {
        Input in = typing("太".repeat(30_000) + "\rp\r");
        assertThatThrownBy(() -> line(in)).hasMessageContaining("too long");
        assertThat(line(in)).contains("p");
    }
}
