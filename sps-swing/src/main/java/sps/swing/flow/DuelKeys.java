package sps.swing.flow;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.game.Game;
import sps.core.play.Duel;
import sps.core.rules.Shape;

/** Each person's keys in a duel: a cluster on their own side of the keyboard, which one hand can cover. */
public final class DuelKeys {
    private DuelKeys() {}

    /** Lists a side's keys in the order of the game's choices. On a big table there are none, and people take turns. */
    public static List<String> of(Duel.Side side, Game game) {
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
    public static String meant(String typed, String place, Game game) {
        boolean bearsALetter = typed.matches("[A-Za-z]")
                && !plays(place, game)
                && Stream.of(Duel.Side.values())
                        .anyMatch(side -> shapeOf(typed, side, game).isPresent() && !isFarFrom(side, place));
        return bearsALetter ? typed : place;
    }

    /** Says whether a key plays a shape for either person. */
    public static boolean plays(String key, Game game) {
        return Stream.of(Duel.Side.values())
                .anyMatch(side -> shapeOf(key, side, game).isPresent());
    }

    /** Y, G and B, in the middle, are far from neither person. */
    private static boolean isFarFrom(Duel.Side side, String place) {
        return !place.isEmpty() && (side == Duel.Side.FIRST ? "UIOP[]HJKL;'\\NM,./" : "QWERTASDFZXCV").contains(place);
    }

    /** Finds the shape that a key stands for, if the key is this side's. */
    public static Optional<Shape> shapeOf(String key, Duel.Side side, Game game) {
        int place = of(side, game).indexOf(key.toUpperCase(Locale.ROOT));
        return place < 0 ? Optional.empty() : Optional.of(game.choices().get(place));
    }

    /** Tells a side's keys. */
    public static String inWords(Duel.Side side, Game game) {
        List<String> keys = of(side, game);
        return IntStream.range(0, keys.size())
                .mapToObj(i -> keys.get(i) + " for " + game.choices().get(i).name())
                .collect(joining(", "));
    }

    /** Tells how two people share the keyboard. */
    public static String inBrief(Game game) {
        return of(Duel.Side.FIRST, game).isEmpty()
                ? "You take turns, while the other looks away."
                : "One has the keys " + String.join(" ", of(Duel.Side.FIRST, game)) + ", the other "
                        + String.join(" ", of(Duel.Side.SECOND, game)) + ".";
    }
}
