package sps.swing.flow;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sps.core.game.Game;
import sps.core.play.Duel.Side;
import sps.core.rules.Shape;

/** Each person's keys in a duel: a cluster on their own side of the keyboard, which one hand can cover. */
public final class DuelKeys {
    /** What a key does. */
    public record Choice(Side side, Shape shape) {}

    private DuelKeys() {}

    /** Lists a side's keys in the order of the game's choices. On a big table there are none, and people take turns. */
    public static List<String> of(Side side, Game game) {
        int shapes = game.choices().size();
        if (shapes > Wording.FEW_SHAPES) {
            return List.of();
        }
        String cluster = switch (side) {
            case FIRST -> shapes <= 4 ? "ASDF" : "QWEASDZ";
            case SECOND -> shapes <= 3 ? "JKL" : shapes == 4 ? "HJKL" : "UIOJKLM";
        };
        return cluster.chars().limit(shapes).mapToObj(Character::toString).toList();
    }

    /**
     * Reads a key by its place, which is empty if unknown. If its place plays nothing and it bears a person's letter on their
     * side, as A does on a French keyboard, it counts as that letter, since the screen shows it.
     */
    public static Optional<Choice> meant(String typed, String place, Game game) {
        Predicate<Choice> isBorne = choice -> typed.matches("[A-Za-z]") && !isFarFrom(choice.side(), place);
        return choiceOf(place, game).or(() -> choiceOf(typed, game).filter(isBorne));
    }

    /** Y, G and B, in the middle, are far from neither person. */
    private static boolean isFarFrom(Side side, String place) {
        return !place.isEmpty() && (side == Side.FIRST ? "UIOP[]HJKL;'\\NM,./" : "QWERTASDFZXCV").contains(place);
    }

    /** Finds what a key chooses, and for whom. */
    public static Optional<Choice> choiceOf(String key, Game game) {
        for (Side side : Side.values()) {
            int place = of(side, game).indexOf(key.toUpperCase(Locale.ROOT));
            if (place >= 0) {
                return Optional.of(new Choice(side, game.choices().get(place)));
            }
        }
        return Optional.empty();
    }

    /** Tells a side's keys. */
    public static String inWords(Side side, Game game) {
        List<String> keys = of(side, game);
        return IntStream.range(0, keys.size())
                .mapToObj(i -> keys.get(i) + " for " + game.choices().get(i).name())
                .collect(joining(", "));
    }

    /** Tells how two people share the keyboard. */
    public static String inBrief(Game game) {
        return of(Side.FIRST, game).isEmpty()
                ? "You take turns, while the other looks away."
                : "One has the keys " + String.join(" ", of(Side.FIRST, game)) + ", the other "
                        + String.join(" ", of(Side.SECOND, game)) + ".";
    }
}
