package sps.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SttyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speed 38400 baud; rows 40; columns 132; line = 0; | 132
            speed 9600 baud; 40 rows; 132 columns;            | 132
            speed 38400 baud; line = 0;                       | 0
            ''                                                | 0
            """)
    void theWidthIsFoundAmongTheSettings(String settings, int columns) {
        assertThat(Stty.columnsIn(settings)).isEqualTo(columns);
    }
}
