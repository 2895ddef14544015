package sps.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * Reads a reason of the rival's as a person would, and counts it again from transcripts on the standard table. It shares
 * no code with what gave the reason, and a sentence that it cannot read is false.
 */
record Recount(List<Transcript> earlier, List<Transcript> others, Transcript match, Shape expected) {
    private static final Pattern RUN = Pattern.compile("you kept playing (\\w+), (\\d+) times in a row");
    private static final Pattern REPLAY =
            Pattern.compile("it remembered a match that (you|somebody else) began (much )?like this");
    private static final Pattern COUNT = Pattern.compile("(?:after (?<when>.+?),? )?you had (?<deed>.+?) "
            + "(?<count>\\d+) (?:times in (?<of>\\d+)|of the last (?<last>\\d+) times)"
            + "(?:, over (?<matches>\\d+) matches)?");
    private static final Pattern RELATION = Pattern.compile("(?:copied|played what (?<how>beats|loses to)) "
            + "(?<whose>your|the other side's) (?:(?<last>last shape)|shape of two rounds before)");

    /** A choice of the person's, after the rounds of its match that went before. */
    private record Choice(List<Round> before, Shape shape) {
        Round back(int rounds) {
            return before.get(before.size() - rounds);
        }

        List<Shape> last(int rounds) {
            return before.subList(before.size() - rounds, before.size()).stream()
                    .map(Round::player)
                    .toList();
        }
    }

    /** What a sentence says was done, in the rounds that have enough before them. */
    private record Deed(int back, Predicate<Choice> done) {}

    boolean confirms(String reason) {
        Matcher run = RUN.matcher(reason);
        if (run.matches()) {
            return run.group(1).equals(expected.name())
                    && coming().last(Integer.parseInt(run.group(2))).stream().allMatch(expected::equals);
        }
        Matcher replay = REPLAY.matcher(reason);
        if (replay.matches()) {
            return (replay.group(1).equals("you") ? earlier : others)
                    .stream().anyMatch(old -> beganLikeThis(old.rounds(), replay.group(2) != null));
        }
        Matcher said = COUNT.matcher(reason);
        return said.matches() && confirms(said);
    }

    /** It took the same steps, or for "much" at least three in four of them, and then the one to the expected shape. */
    private boolean beganLikeThis(List<Round> old, boolean much) {
        List<Round> now = match.rounds();
        if (old.size() <= now.size() || now.isEmpty()) {
            return now.isEmpty() && !old.isEmpty() && old.get(0).player().equals(expected);
        }
        long same = IntStream.range(1, now.size())
                .filter(at -> step(old, at, old.get(at).player())
                        == step(now, at, now.get(at).player()))
                .count();
        return 4 * same >= (much ? 3 : 4) * (now.size() - 1L)
                && step(old, now.size(), old.get(now.size()).player()) == step(now, now.size(), expected);
    }

    private static int step(List<Round> rounds, int at, Shape to) {
        return Math.floorMod(to.index() - rounds.get(at - 1).player().index(), 3);
    }

    private boolean confirms(Matcher said) {
        Deed deed = deed(said.group("deed"));
        boolean opened = said.group("deed").startsWith("opened");
        Predicate<Choice> occasion =
                when(opened ? "this opening" : said.group("when")).and(choice -> choice.before.size() >= deed.back);
        int matches = said.group("matches") != null
                ? Integer.parseInt(said.group("matches"))
                : opened ? earlier.size() + 1 : 1;
        List<Choice> occasions = choices(matches).stream().filter(occasion).toList();
        // It must be a reason for this shape, in this round.
        if (!occasion.test(coming()) || !deed.done.test(coming())) {
            return false;
        }
        int total = said.group("last") == null ? occasions.size() : Integer.parseInt(said.group("last"));
        return total <= occasions.size()
                && (said.group("of") == null || Integer.parseInt(said.group("of")) == total)
                && occasions.stream()
                                .skip(occasions.size() - total)
                                .filter(deed.done)
                                .count()
                        == Long.parseLong(said.group("count"));
    }

    private Choice coming() {
        return new Choice(match.rounds(), expected);
    }

    private List<Choice> choices(int matches) {
        List<Transcript> counted = new ArrayList<>(earlier.subList(earlier.size() + 1 - matches, earlier.size()));
        counted.add(match);
        List<Choice> choices = new ArrayList<>();
        for (Transcript played : counted) {
            List<Round> rounds = played.rounds();
            for (int at = 0; at < rounds.size(); at++) {
                choices.add(new Choice(rounds.subList(0, at), rounds.get(at).player()));
            }
        }
        return choices;
    }

    private Predicate<Choice> when(@Nullable String words) {
        if (words == null) {
            return choice -> true;
        }
        if (words.equals("this opening")) {
            int length = match.rounds().size();
            return choice ->
                    choice.before.size() == length && choice.last(length).equals(coming().last(length));
        }
        if (words.startsWith("a ")) {
            return choice ->
                    !choice.before.isEmpty() && choice.back(1).outcome().name().equalsIgnoreCase(words.substring(2));
        }
        int length = words.split(", ", -1).length;
        return choice ->
                choice.before.size() >= length && choice.last(length).toString().equals("[" + words + "]");
    }

    private Deed deed(String words) {
        Matcher relation = RELATION.matcher(words.replace("played the same shape again", "copied your last shape")
                .replace("played the same shape as", "copied your shape of"));
        if (!relation.matches()) {
            return new Deed(0, choice -> words.matches("(played|opened with) " + choice.shape.name()));
        }
        int back = relation.group("last") == null ? 2 : 1;
        Function<Round, Shape> whose = relation.group("whose").equals("your") ? Round::player : Round::opponent;
        String how = relation.group("how");
        Outcome outcome = how == null ? Outcome.DRAW : how.equals("beats") ? Outcome.WIN : Outcome.LOSS;
        return new Deed(back, choice -> match.rules().outcome(choice.shape, whose.apply(choice.back(back))) == outcome);
    }
}
