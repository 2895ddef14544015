package sps.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.InvalidInputException;

class PlayerNamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "山田", "=1+1", "a,\"b\"", "<html><b>Al", "%s", "@|red x|@", "👩‍🚀", "a\\u001B"})
    void aNameIsKeptAsTyped(String name) {
        assertThat(PlayerNames.check("\uFEFF " + name + "\t")).isEqualTo(name);
    }

    @Test
    void aNameHasAtMostFortyCharactersAndNoControlCharacter() {
        assertThat(PlayerNames.check("😀".repeat(40))).hasSize(80);
        assertThatThrownBy(() -> PlayerNames.check("a".repeat(41)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("41", "40");
        assertThatThrownBy(() -> PlayerNames.check("\033[31mAnn")).hasMessageContainingAll("control", "\\u001B");
    }

    @Test
    void caseAndNormalFormMakeNoOtherPerson() {
        assertThat(PlayerNames.areOnePerson("Zoë", " ZOE\u0308")).isTrue();
        assertThat(PlayerNames.areOnePerson("Zoë", "Zoe")).isFalse();
    }
}
