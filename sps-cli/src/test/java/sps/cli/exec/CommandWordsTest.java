package sps.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CommandWordsTest {
    @Test
    void spacesSplitAndQuotesJoin() {
        assertThat(CommandWords.split("  python3  \"my bot.py\" --name='Al \"B\"' '' "))
                .containsExactly("python3", "my bot.py", "--name=Al \"B\"", "");
    }

    @Test
    void anOpenQuoteIsNamedHoweverLongTheCommand() {
        assertThatThrownBy(() -> CommandWords.split("a'b'".repeat(30_000) + "\"c 'd'"))
                .hasMessageStartingWith("A closing \" is missing");
    }

    @Test
    void nothingElseThatAShellKnowsIsSpecial() {
        assertThat(CommandWords.split("C:\\bots\\a.exe $HOME *;b >c"))
                .containsExactly("C:\\bots\\a.exe", "$HOME", "*;b", ">c");
    }
}
