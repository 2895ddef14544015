package sps.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.host.Setup;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;

class ArgumentsTest {
    private static Setup parse(String... args) {
        WindowOptions options = new WindowOptions();
        Arguments.parse(Arguments.parser(options, "sps gui"), List.of(args));
        return options.setup(NamedRules::open);
    }

    @Test
    void valuesAreTrimmedAndNeverReadAsFiles() {
        assertThat(parse("--game", "quick\u00A0", "--name", "@pom.xml", "--no-save"))
                .isEqualTo(Setup.of("quick").with(Setup.Part.NAME, "@pom.xml").withSaving(false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --gmae=quick     | Did you mean --game?
            classic          | 'classic' is not expected here. See 'sps gui --help'.
            --name=Zo\uFFFD  | is not text in this locale's encoding
            """, quoteCharacter = '"')
    void aSlipIsExplained(String argument, String explanation) {
        assertThatThrownBy(() -> parse(argument))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(explanation);
    }
}
