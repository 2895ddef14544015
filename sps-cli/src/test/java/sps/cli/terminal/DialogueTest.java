package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.host.Records;

class DialogueTest {
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private final List<String> echo = new ArrayList<>();
    private Terminal terminal;

    @TempDir
    Path home;

    private Dialogue dialogue(InputStream keys, boolean onScreen) {
        Input in = new Input(Channels.newChannel(keys), UTF_8, onScreen, () -> {
            echo.add("off");
            return () -> echo.add("on");
        });
        Output out = new Output(shown, UTF_8, onScreen);
        terminal = new Terminal(in, out, out, true, Map.of("COLUMNS", "40"), Records.in(home));
        return new Dialogue(terminal, out, new Look(false, true, false, false, () -> 80));
    }

    private Dialogue dialogue(String keys, boolean onScreen) {
        return dialogue(new ByteArrayInputStream(keys.getBytes(UTF_8)), onScreen);
    }

    private static Optional<String> ask(Dialogue dialogue) {
        return dialogue.prompt("? ", Ink.BOLD, Function.identity());
    }

    private String shown() {
        terminal.out().flush();
        return shown.toString(UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r\n\np\n", "r\r\rp\r", "r\r\n\r\np\r\n", "\uFEFFr\r\n\np"})
    void everyKindOfLineEndGivesTheSameAnswers(String keys) {
        Dialogue dialogue = dialogue(keys, false);
        assertThat(Stream.generate(() -> ask(dialogue)).takeWhile(Optional::isPresent))
                .map(Optional::get)
                .containsExactly("r", "", "p");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32"})
    void aPipeOfWideCharactersFails(String encoding) {
        Dialogue dialogue = dialogue(new ByteArrayInputStream("r\r\np\r\n".getBytes(Charset.forName(encoding))), false);
        assertThatThrownBy(() -> ask(dialogue)).isInstanceOf(Failure.class).hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void noLineInAnOlderEncodingIsAnAnswer() {
        byte[] keys = "Zoë\r\nŁoś\r\n".getBytes(Charset.forName("windows-1250"));
        assertThat(ask(dialogue(new ByteArrayInputStream(keys), false))).isEmpty();
        assertThat(shown()).contains("not text in UTF-8", "save it");
    }

    @Test
    void arrowKeysAreNoPartOfAnAnswerAndTheirEchoIsWiped() {
        assertThat(ask(dialogue("\033[A\033OBro\033[1;5Dck\033[3~\n", true))).contains("rock");
        assertThat(shown()).isEqualTo("? \033[1F\033[J? rock\n");
    }

    @Test
    void anUnseenAnswerIsNotEchoedToAPipe() {
        Dialogue dialogue = dialogue("rock\n", false);
        terminal.in().hideTyping();

        assertThat(ask(dialogue)).contains("rock");
        assertThat(shown()).isEqualTo("? \n");
        assertThat(echo).isEmpty();
    }

    @Test
    void typingStaysHiddenBetweenTwoUnseenAnswersWhileItIsHeld() {
        Dialogue dialogue = dialogue("rock\npaper\n", true);
        terminal.in().hideTyping();
        ask(dialogue);
        ask(dialogue);
        assertThat(echo).containsExactly("off");
        terminal.in().showTyping();
        assertThat(echo).containsExactly("off", "on");
    }

    @Test
    void endingTheInputEndsAReadThatNothingElseCouldAndShowsTypingAgain() {
        Dialogue dialogue = dialogue(
                new InputStream() {
                    @Override
                    public int read() {
                        terminal.in().end();
                        new Semaphore(0).acquireUninterruptibly();
                        return -1;
                    }
                },
                true);
        terminal.in().hideTyping();
        assertThat(ask(dialogue)).isEmpty();
        assertThat(echo).containsExactly("off", "on");
    }

    @Test
    void aTerminalThatHasGoneIsTheEndOfInput() {
        InputStream gone = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("Input/output error");
            }
        };
        assertThat(ask(dialogue(gone, true))).isEmpty();
        assertThatThrownBy(() -> ask(dialogue(gone, false))).isInstanceOf(Failure.class);
    }

    @Test
    void aScreenThatHasGoneEndsTheInputButAClosedPipeFails() throws IOException {
        Dialogue dialogue = dialogue("rock\n", true);
        Writer gone = Writer.nullWriter();
        gone.close();

        assertThatThrownBy(() -> new Output(gone, false, false, () -> 0, null).println())
                .isInstanceOf(UncheckedIOException.class);
        new Output(gone, true, true, () -> 0, terminal.in()).println();

        assertThat(ask(dialogue)).isEmpty();
    }

    @Test
    void aKeyboardThatCannotBeReadSaysWhy() {
        InputStream refused = new InputStream() {
            @Override
            public int read() {
                throw new Failure("No native code.");
            }
        };
        assertThatThrownBy(() -> ask(dialogue(refused, true))).hasMessage("No native code.");
    }

    @Test
    void columnsCountOnlyOnATerminal() {
        dialogue("", true);
        assertThat(terminal.columns(terminal.out())).isEqualTo(40);
        dialogue("", false);
        assertThat(terminal.columns(terminal.out())).isEqualTo(80);
    }
}
