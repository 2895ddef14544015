package sps.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1          | '=1+1
            ＝1+1         | '＝1+1
            ` @SUM(A1)`   | ' @SUM(A1)
            x;=1+1;       | x;'=1+1;
            -x;; ＋1;@y   | '-x;;' ＋1;'@y
            x;"=1+1"      | x;'"=1+1"
            x\t=1         | x\t'=1
            Anne-Marie; 2 | Anne-Marie; 2
            """)
    void noCellIsAFormulaWhicheverSignSeparatesThem(String name, String written) throws IOException {
        StringBuilder row = new StringBuilder();
        Csv.row(row, List.of(-1, name));
        assertThat(CSVParser.parse(row.toString(), CSVFormat.RFC4180).getRecords())
                .singleElement()
                .satisfies(cells -> assertThat(cells).containsExactly("-1", written));
    }
}
