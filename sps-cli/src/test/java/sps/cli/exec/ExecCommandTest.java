package sps.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExecCommandTest {
    @Test
    void spacesSplitAndQuotesJoin() {
        assertThat(ExecCommand.split("  python3  \"my bot.py\" --name='Al \"B\"' '' "))
                .containsExactly("python3", "my bot.py", "--name=Al \"B\"", "");
    }

    @Test
    void nothingElseThatAShellKnowsIsSpecial() {
        assertThat(ExecCommand.split("C:\\bots\\a.exe $HOME *;b >c"))
                .containsExactly("C:\\bots\\a.exe", "$HOME", "*;b", ">c");
    }
}
