package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableSketchTest {
    private final TableSketch sketch = new TableSketch();

    private List<String> rules() {
        return sketch.rules().text().lines().skip(1).toList();
    }

    @Test
    void everySizeIsFairAndOnlyAnEvenOneHasTies() {
        for (int size = 3; size <= TableSketch.MOST_SHAPES; size++) {
            assertThat(sketch.rules().isBalanced()).isTrue();
            assertThat(sketch.pairs()).hasSize(size * (size - 1) / 2);
            assertThat(rules()).filteredOn(rule -> rule.contains("ties with")).hasSize(size % 2 == 0 ? size / 2 : 0);
            sketch.name(String.join(", ", sketch.names()) + ", " + sketch.idea());
        }
        assertThatThrownBy(() -> sketch.name(String.join(" ", sketch.names()) + " More"))
                .hasMessageContaining("3 to 15");
    }

    @Test
    void namesArePartedByCommasOrElseBySpaces() {
        sketch.name(" owl  frog moth ");
        assertThat(sketch.names()).containsExactly("Owl", "Frog", "Moth");
        sketch.name("barn owl,frog; moth,");
        assertThat(sketch.names()).containsExactly("Barn Owl", "Frog", "Moth");
        assertThatThrownBy(() -> sketch.name("owl, frog, OWL")).hasMessage("Owl is listed twice.");
        assertThatThrownBy(() -> sketch.name("owl, frog")).hasMessageContaining("3 to 15");
        assertThat(sketch.names()).containsExactly("Barn Owl", "Frog", "Moth");
    }

    @Test
    void anUnbeatableShapeIsListedAndRefusedOnlyAtTheEnd() {
        sketch.reverse(sketch.pairs().get(1));
        assertThat(sketch.unbeatable()).extracting(Shape::name).containsExactly("Dragon");
        assertThatThrownBy(sketch::rules).hasMessageContaining("Dragon is unbeatable");

        sketch.tie(sketch.pairs().get(0));
        assertThat(sketch.unbeatable()).extracting(Shape::name).containsExactly("Dragon", "Knight");
        sketch.makeFair();
        assertThat(sketch.unbeatable()).isEmpty();
    }

    @Test
    void rulesAndVerbsOutlastAMendedNameAndAVerbReturnsWithItsArrow() {
        sketch.setVerb(sketch.pairs().get(0), " Toasts ");
        sketch.pairs().forEach(sketch::reverse);
        sketch.name("Dragons, Knight, Wizard");
        assertThat(rules()).containsExactly("Dragons beats Wizard", "Knight beats Dragons", "Wizard beats Knight");

        sketch.pairs().forEach(sketch::reverse);
        assertThat(rules()).contains("Dragons toasts Knight");
        sketch.name("Owl, Frog, Moth");
        assertThat(rules()).contains("Owl beats Frog");
    }

    @ParameterizedTest
    @ValueSource(strings = {"loses to", "is eaten by", "is toasted by", "ties with", "<"})
    void aVerbCannotSayThatTheWinnerLoses(String verb) {
        Rules before = sketch.rules();

        assertThatThrownBy(() -> sketch.setVerb(sketch.pairs().get(0), verb))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("The winner comes first");
        assertThat(sketch.rules()).isEqualTo(before);
    }

    @Test
    void aPairThatWasGivenAVerbStaysAsItIsWhileShapesComeAndGo() {
        sketch.name("Water, Grass, Fire");
        sketch.reverse(sketch.pairs().get(1));
        sketch.setVerb(sketch.pairs().get(1), "puts out");
        sketch.name("Grass, Water, Fire");
        sketch.setVerb(sketch.pairs().get(1), "burns");

        for (String more : List.of(", Air", ", Air, Ice", ", Air, Ice, Sun", "")) {
            sketch.name("Grass, Water, Fire" + more);
            assertThat(rules()).contains("Water puts out Fire", "Fire burns Grass", "Grass beats Water");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "lizard-spock", "rps-7", "well"})
    void aCopyIsTheTableItself(String name) {
        assertThat(new TableSketch(Rules.named(name)).rules()).isEqualTo(Rules.named(name));
    }
}
