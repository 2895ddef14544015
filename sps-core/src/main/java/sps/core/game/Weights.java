package sps.core.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Shape;

/** The list of a {@code mix:} opponent, such as {@code rock=2,paper=1}. */
final class Weights {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,20})?|\\.\\d{1,20}");
    private static final Pattern WORD_AND_NUMBER = Pattern.compile("(.+)=([^=]*)");

    private record Weight(String word, String number, double value) {}

    private final List<Weight> weights = new ArrayList<>();

    Weights(String list) {
        for (String item : list.split(",", -1)) {
            weights.add(weight(Padding.trim(item)));
        }
        if (weights.stream().allMatch(weight -> weight.value() == 0)) {
            throw new InvalidInputException("A mix needs a weight above 0, as in mix:rock=2,paper=1.");
        }
    }

    private static Weight weight(String item) {
        Matcher parts = WORD_AND_NUMBER.matcher(item);
        if (ControlCharacters.occurIn(item) || !parts.matches()) {
            throw new InvalidInputException(
                    "A mix needs a shape and its weight between commas, as in mix:rock=2,paper=1, not '" + item + "'.");
        }
        String word = Padding.trim(parts.group(1));
        String number = Padding.trim(parts.group(2));
        if (!NUMBER.matcher(number).matches()) {
            throw new InvalidInputException("The weight of " + word
                    + " must be a number from 0 to 999999999, such as 2 or 0.5, not '" + number + "'.");
        }
        return new Weight(word, number, Double.parseDouble(number));
    }

    Map<Shape, Double> byShape(Function<String, Shape> lookUp) {
        Map<Shape, Double> byShape = new HashMap<>();
        for (Weight weight : weights) {
            Shape shape = lookUp.apply(weight.word());
            if (byShape.put(shape, weight.value()) != null) {
                throw new InvalidInputException("The mix gives " + shape + " two weights.");
            }
        }
        return byShape;
    }

    /** Returns the list as typed, without spaces round its parts. */
    @Override
    public String toString() {
        return weights.stream()
                .map(weight -> weight.word() + "=" + weight.number())
                .collect(Collectors.joining(","));
    }
}
