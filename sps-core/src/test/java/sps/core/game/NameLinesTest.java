package sps.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.InvalidInputException;

class NameLinesTest {
    private static List<String> read(String lines) {
        return PlayerNames.listedIn(List.of(lines.replace('/', '\n')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Smith, Ann/Zoë Li/50 Cent",
                "\uFEFFName\r/Smith, Ann\r/\r/ Zoë\u00A0Li \r/50 Cent\r/",
                "Smith, Ann\rZoë  Li\r50 Cent",
                "Class 7B//Names:/1. Smith, Ann/2) Zoë Li/(3) 50 Cent/4./",
                "# My class/- Smith, Ann/* Zoë Li/• 50 Cent",
                "1 Smith, Ann/2 Zoë Li/3 50 Cent",
                "1\tSmith, Ann\t/2\tZoë Li\t7/3\t50 Cent/\t\t",
                "1,\"Smith, Ann\",/2,Zoë Li,/3,50 Cent,/,,",
                "No.,Student name,Form/1,\"Smith, Ann\",7B/2,Zoë Li,7B/No.,Student name,Form/3,50 Cent,7C",
                "sep=;/Form;NAME/7B;Smith, Ann/7B;Zoë Li/7B;50 Cent/;",
                "First name\tSurname/Smith,\tAnn/Zoë\tLi/50 Cent\t",
                "Pupils/----/\"Smith, Ann\"/\"Zoë Li\"/50 Cent/Total: 3"
            })
    void aListAsPeopleKeepItIsItsPeople(String lines) {
        assertThat(read(lines)).containsExactly("Smith, Ann", "Zoë Li", "50 Cent");
    }

    @Test
    void inOneLineCommasPartThePeople() {
        assertThat(read("/Ann, Bo and Cy/")).containsExactly("Ann", "Bo", "Cy");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ann/Bo//ANN | Line 4: ANN is on line 1 too",
                "Ann/Name/Bo | Line 1: Is 'Ann' a title or a person?",
                "Klasse/1. Ann/2. Bo | Line 1: Is 'Klasse' a title or a person?",
                "Ann,7B/Bo,7C | Line 1: It has several columns",
                "Ann,B,x/Bo,C,y | Line 1: It has several columns",
                "Name/\"Ann/Lee\" | Line 2: A quote is not closed",
                "Ann;7B/Bo;7C | Line 1: It has several columns",
                "Name,Form/Ann,7B/Smith, Bo,7B | Line 3: It has more cells than the heading",
                "Name,Form/Ann,7B/,7B | Line 3: It has nothing in the column of names",
                "Ann/Zo\uFFFD | Line 2: It is not text in UTF-8",
                "Ann/B\u001Bo | Line 2: A name cannot hold a control character",
                "Ann/abcdefghijklmnopqrstuvwxyzabcdefghijklmno | Line 2: That name is too long"
            })
    void whatCannotBeUsedIsRefusedWithItsLine(String lines, String cause) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(cause);
    }

    @Test
    void aTextThatIsFarTooLongIsRefusedUnread() {
        assertThatThrownBy(() -> read("Ann/".repeat(20_000))).hasMessageContaining("too long for a list");
    }
}
