package sps.swing.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.swing.OnEventThread;
import sps.swing.Parts;
import sps.swing.theme.TextStyle;

@ExtendWith(OnEventThread.class)
class PaintingTest {
    private static final Rules RULES = Rules.named("lizard-spock");

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int[] picture(Shape shape) {
        return pixels(Parts.paint(
                new Drawing(0, (g, size) -> ShapeArt.paint(g, shape, HandColours.PLAYER, size / 2, size / 2, size)),
                32,
                32,
                1));
    }

    private static int[] arms(String player, String computer, boolean animated) {
        Round round = Match.start(RULES, ScoringPolicy.rounds(1), ChoiceSource.scripted(List.of(RULES.shape(computer))))
                .nextTurn()
                .play(RULES.shape(player));
        Arms arms = new Arms(HandColours.PLAYER, HandColours.COMPUTER);
        arms.reveal(round, animated);
        return pixels(Parts.paint(arms, 400, 160, 1));
    }

    private static int[] half(int[] arms, int side) {
        return IntStream.range(0, arms.length)
                .filter(i -> i % 400 / 200 == side)
                .map(i -> arms[i])
                .toArray();
    }

    @Test
    void theHandsDifferInOutlineEvenAtTheirSmallest() {
        for (Shape one : RULES.shapes()) {
            for (Shape other : RULES.shapes().subList(0, one.index())) {
                int[] first = picture(one);
                int[] second = picture(other);
                long differing = IntStream.range(0, first.length)
                        .filter(i -> (first[i] == first[0]) != (second[i] == second[0]))
                        .count();
                assertThat(differing).as("%s and %s", one, other).isGreaterThan(50);
            }
        }
    }

    @Test
    void stoneIsDrawnAsRock() {
        assertThat(picture(Game.classic().rules().shape("Stone"))).isEqualTo(picture(RULES.shape("Rock")));
    }

    @Test
    void thePlayerIsOnTheLeftAndTheComputerOnTheRight() {
        int[] before = arms("paper", "rock", false);
        int[] after = arms("paper", "spock", false);
        assertThat(half(after, 0)).isEqualTo(half(before, 0));
        assertThat(half(after, 1)).isNotEqualTo(half(before, 1));
    }

    @Test
    void theAnimationStartsFromTwoFists() {
        assertThat(arms("paper", "scissors", true))
                .isEqualTo(arms("rock", "rock", false))
                .isNotEqualTo(arms("paper", "scissors", false));
    }

    @Test
    void everyBuiltInShapeHasADrawing() {
        assertThat(Rules.builtInNames().stream().flatMap(name -> Rules.named(name).shapes().stream()))
                .allMatch(ShapeArt::isDrawn);
    }

    @Test
    void noTwoDrawingsAreAlike() {
        assertThat(Rules.named("rps-7").shapes().stream().map(shape -> Arrays.toString(picture(shape))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Dragon, Big Bad Wolf, Éa\u0332u | Dr, BW, Éa\u0332",
                "Cat, Catapult, Cab | Cat, Cata, Cab",
                "Amber Cloud, Amber Comet, Axe | AC1, AC2, Ax",
                "X, Dog, \uD80C\uDE00y | X, Do, Y"
            })
    void eachBadgeDiffersAndShowsWholeLettersThatTheFontHas(String names, String labels) {
        String[] shapes = names.split(", ");
        Rules table = Rules.builder()
                .shape(shapes[0])
                .shape(shapes[1])
                .shape(shapes[2])
                .rule(shapes[0], "beats", shapes[1])
                .rule(shapes[1], "beats", shapes[2])
                .rule(shapes[2], "beats", shapes[0])
                .build();

        assertThat(table.shapes())
                .map(shape -> BadgeLabel.of(shape, TextStyle.STRONG.font()))
                .containsExactly(labels.split(", "));
    }

    @Test
    void theIconHasClearCornersAndASolidMiddle() {
        BufferedImage icon = Emblems.icon(64);
        assertThat(icon.getRGB(0, 0) >>> 24).isZero();
        assertThat(icon.getRGB(32, 32) >>> 24).isEqualTo(255);
    }

    @Test
    void wrappingLosesNoLetter() {
        WrappedText lines = WrappedText.wrap("Congratulations, " + "W".repeat(40), TextStyle.BODY.font(), 120);
        assertThat(lines.width()).isLessThanOrEqualTo(120);
        assertThat(String.join("", lines.lines())).isEqualTo("Congratulations," + "W".repeat(40));
    }
}
