package sps.core.rules;

import static sps.core.rules.InvalidInputException.unlessRefused;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Sentence;

/**
 * A table that somebody is inventing. It is fair wherever they have not changed it, and, unlike {@link Rules}, it may
 * have an unbeatable shape. A call that throws {@link InvalidInputException} changes nothing. For one thread at a time.
 */
public final class TableSketch {
    /** More pairs than these have cannot be gone through by hand. */
    public static final int MOST_SHAPES = 15;

    private static final List<String> IDEAS = List.of(
            "Dragon", "Knight", "Wizard", "Troll", "Unicorn", "Pirate", "Robot", "Ninja", "Vampire", "Alien", "Yeti",
            "Mermaid", "Zombie", "Cat", "Bee");

    /**
     * Two different shapes of the sketch.
     *
     * @param one the earlier in the table, or the winner
     * @param other the later, or the loser
     */
    public record Pair(Shape one, Shape other) {}

    private final Map<String, String> keys = new HashMap<>();

    /** What each name stands for. It outlasts a change of spelling, and of the other shapes. */
    private final Map<String, Object> identities = new HashMap<>();

    /** The pairs that were decided by hand, from both sides. */
    private final Map<List<Object>, Outcome> decided = new HashMap<>();

    /** By winner and loser, so that a verb returns with its arrow. */
    private final Map<List<Object>, String> verbs = new HashMap<>();

    private Rules fair;

    /** Starts with three shapes. */
    public TableSketch() {
        fair = fair(IDEAS.subList(0, Draft.FEWEST_SHAPES));
    }

    /**
     * Starts as a copy of a table.
     *
     * @param start a table of up to {@link #MOST_SHAPES}
     */
    public TableSketch(Rules start) {
        start.shapes().forEach(shape -> shape.key().ifPresent(key -> keys.put(shape.name(), key)));
        fair = fair(start.shapes().stream().map(Shape::name).toList());
        for (Shape own : start.shapes()) {
            for (Shape other : start.shapes()) {
                decide(own, other, start.outcome(own, other));
                if (start.outcome(own, other) == Outcome.WIN) {
                    verbs.put(meeting(own, other), start.verb(own, other));
                }
            }
        }
    }

    private List<Object> meeting(Shape own, Shape other) {
        return List.of(identity(own.name()), identity(other.name()));
    }

    private Object identity(String name) {
        return identities.computeIfAbsent(name, unseen -> new Object());
    }

    private void decide(Shape own, Shape other, Outcome outcome) {
        decided.put(meeting(own, other), outcome);
        decided.put(meeting(other, own), outcome.opposite());
    }

    /** Each shape beats the next, loses to the one after, and so on round the ring. Opposite shapes tie. */
    private Rules fair(List<String> names) {
        if (names.size() < Draft.FEWEST_SHAPES || names.size() > MOST_SHAPES) {
            throw new InvalidInputException("Name 3 to 15 shapes, with commas between them.");
        }
        Rules.Builder table = declared(names);
        for (int own = 0; own < names.size(); own++) {
            for (int step = 1; 2 * step <= names.size(); step++) {
                String one = names.get(own);
                String other = names.get((own + step) % names.size());
                if (2 * step == names.size()) {
                    table.tie(one, other);
                } else {
                    table.rule(step % 2 == 1 ? one : other, Sentence.BEATS, step % 2 == 1 ? other : one);
                }
            }
        }
        return table.build();
    }

    private Rules.Builder declared(List<String> names) {
        Rules.Builder table = Rules.builder();
        for (String name : names) {
            Optional.ofNullable(keys.get(Words.titleCase(name)))
                    .ifPresentOrElse(key -> table.shape(name, key), () -> table.shape(name));
        }
        return table;
    }

    /**
     * Names the shapes. A shape keeps its rules while its name is mended.
     *
     * @param typed the names, between commas or else between spaces
     */
    public void name(String typed) {
        String list = Words.tidy(typed);
        List<String> before = names();
        fair = fair(Stream.of(list.split(list.matches("[^,;，、]*") ? " " : "[,;，、]", 2 * MOST_SHAPES))
                .filter(name -> !name.isBlank())
                .toList());
        List<String> gone =
                before.stream().filter(name -> !names().contains(name)).toList();
        if (gone.size() == 1
                && names().size() == before.size()
                && !before.contains(names().get(before.indexOf(gone.get(0))))) {
            identities.put(names().get(before.indexOf(gone.get(0))), identity(gone.get(0)));
            identities.remove(gone.get(0));
        }
    }

    /** {@return a name to suggest, which the table does not have} */
    public String idea() {
        return IDEAS.stream()
                .filter(idea -> !names().contains(idea))
                .findFirst()
                .orElse("");
    }

    /** {@return the shapes' names} */
    public List<String> names() {
        return shapes().stream().map(Shape::name).toList();
    }

    /** {@return the shapes, which last until the names change} */
    public List<Shape> shapes() {
        return fair.shapes();
    }

    /** {@return each pair, once} */
    public List<Pair> pairs() {
        return shapes().stream()
                .flatMap(one -> shapes().stream().skip(one.index() + 1L).map(other -> new Pair(one, other)))
                .toList();
    }

    /**
     * {@return how a shape fares}
     *
     * @param own the shape
     * @param other the one that it faces
     */
    public Outcome outcome(Shape own, Shape other) {
        return decided.getOrDefault(meeting(own, other), fair.outcome(own, other));
    }

    /**
     * {@return the words between two shapes' names}
     *
     * @param winner the shape that wins
     * @param loser the shape that it beats
     */
    public String verb(Shape winner, Shape loser) {
        return verbs.getOrDefault(meeting(winner, loser), Sentence.BEATS);
    }

    /**
     * {@return a pair with its winner first, or nothing for a tie}
     *
     * @param pair one of {@link #pairs()}
     */
    public Optional<Pair> winnerFirst(Pair pair) {
        return switch (outcome(pair.one, pair.other)) {
            case WIN -> Optional.of(pair);
            case LOSS -> Optional.of(new Pair(/* one= */ pair.other, /* other= */ pair.one));
            case DRAW -> Optional.empty();
        };
    }

    /**
     * Lets the loser win. Of a tie, the first shape wins.
     *
     * @param pair one of {@link #pairs()}
     */
    public void reverse(Pair pair) {
        decide(pair.one, pair.other, outcome(pair.one, pair.other) == Outcome.WIN ? Outcome.LOSS : Outcome.WIN);
    }

    /**
     * Makes a tie.
     *
     * @param pair one of {@link #pairs()}
     */
    public void tie(Pair pair) {
        decide(pair.one, pair.other, Outcome.DRAW);
    }

    /**
     * Says how a pair's winner wins. A verb also decides the pair, so that it stays when shapes are added.
     *
     * @param pair one of {@link #pairs()}
     * @param typed the verb, but no such phrase as "loses to"; a blank one is "beats"
     */
    public void setVerb(Pair pair, String typed) {
        String verb = unlessRefused(() -> Naming.verb(Words.tidy(typed).isEmpty() ? Sentence.BEATS : typed));
        if (RuleFile.deniesAWin(verb)) {
            throw new InvalidInputException(
                    "The winner comes first, so '" + verb + "' would be untrue. Reverse the pair, or make it a tie.");
        }
        winnerFirst(pair).ifPresent(win -> {
            verbs.put(meeting(win.one, win.other), verb);
            decide(win.one, win.other, Outcome.WIN);
        });
    }

    /** Takes back every reversal and tie. The verbs stay. */
    public void makeFair() {
        decided.clear();
    }

    /** {@return the shapes that lose to none} While there are any, {@link #rules()} refuses. */
    public List<Shape> unbeatable() {
        return shapes().stream()
                .filter(own -> shapes().stream().noneMatch(other -> outcome(own, other) == Outcome.LOSS))
                .toList();
    }

    /** {@return the table as it now stands} */
    public Rules rules() {
        Rules.Builder table = declared(names());
        for (Pair pair : pairs()) {
            winnerFirst(pair)
                    .ifPresentOrElse(
                            win -> table.rule(win.one.name(), verb(win.one, win.other), win.other.name()),
                            () -> table.tie(pair.one.name(), pair.other.name()));
        }
        return table.build();
    }
}
