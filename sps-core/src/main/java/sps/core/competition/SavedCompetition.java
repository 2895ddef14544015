package sps.core.competition;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.game.table.ScoreText;
import sps.core.internal.ControlCharacters;
import sps.core.play.saved.Envelope;

/** A competition's saved text, laid out as {@code docs/formats.md} says. */
final class SavedCompetition {
    /** Several times what the largest league takes. A few kilobytes can unpack to gigabytes. */
    private static final int MOST_BYTES = 8 << 20;

    private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9A-F]{4})");

    private SavedCompetition() {}

    static String write(Competition competition) {
        Format format = competition.format;
        Map<String, Integer> numbers = new HashMap<>();
        return Envelope.COMPETITION.pack(out -> {
            out.write((format instanceof League ? "league" : "knockout")
                    + (competition.isEnded ? " ended\n" : " open\n"));
            for (String name : format.people()) {
                numbers.put(name, numbers.size());
                out.write((format.gone().contains(name) ? "gone " : "here ")
                        + ControlCharacters.spellOut(name.replace("\\", "\\u005C")) + "\n");
            }
            for (Fixture match : format.matches()) {
                String result = match.score()
                        .map(score -> " " + ScoreText.of(score))
                        .or(() -> match.winner().map(winner -> " " + numbers.get(winner)))
                        .orElse("");
                out.write(match.playOff() + " " + numbers.get(match.first()) + " " + numbers.get(match.second())
                        + result + "\n");
            }
        });
    }

    static Competition read(String saved) {
        byte[] contents;
        try (InputStream in = Envelope.COMPETITION.open(saved)) {
            contents = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException notZlib) {
            throw Envelope.COMPETITION.unreadable();
        }
        if (contents.length > MOST_BYTES) {
            throw Envelope.COMPETITION.damaged("it is longer than any competition");
        }
        try {
            return read(new String(contents, UTF_8).lines().iterator());
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException madeUp) {
            throw Envelope.COMPETITION.damaged("its matches do not fit its people");
        }
    }

    private static Competition read(Iterator<String> lines) {
        String head = lines.next();
        List<String> people = new ArrayList<>();
        Set<String> gone = new HashSet<>();
        List<Fixture> matches = new ArrayList<>();
        lines.forEachRemaining(line -> {
            if (line.startsWith("here ") || line.startsWith("gone ")) {
                String name = ESCAPE.matcher(line.substring("here ".length()))
                        .replaceAll(code ->
                                Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(code.group(1), 16))));
                people.add(name);
                gone.addAll(line.startsWith("gone ") ? Set.of(name) : Set.of());
            } else {
                matches.add(match(line.split(" ", 4), people));
            }
        });
        Optional<Format> format = switch (head) {
            case "league open", "league ended" -> League.of(Competition.checked(people, 0), gone, matches);
            case "knockout open", "knockout ended" -> Knockout.of(Competition.checked(people, 2), gone, matches);
            default -> Optional.empty();
        };
        return new Competition(format.orElseThrow(), head.endsWith("ended"));
    }

    private static Fixture match(String[] words, List<String> people) {
        IntFunction<String> named = word -> people.get(Integer.parseInt(words[word]));
        Fixture open = new Fixture(named.apply(1), named.apply(2), Short.parseShort(words[0]));
        if (words.length < 4) {
            return open;
        }
        return words[3].contains(" ") ? open.scored(ScoreText.parse(words[3])) : open.wonBy(named.apply(3));
    }
}
