package sps.core.bots.rival;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.play.History;
import sps.core.play.Transcript;
import sps.core.review.Precedent;
import sps.core.review.Precedents;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.alike.Translation;

/** The matches that a rival was given, and those that it has played since. */
public final class Memory {
    /** How many of the latest matches on a table are read, of this person's and again of others'. */
    public static final int MATCHES = 200;

    /** How many rounds are read from the start of a match. Later in one, the champion has learnt enough by itself. */
    public static final int OPENING = 256;

    /** How far back matches on the right table are sought among the rest. */
    private static final int SEARCHED = 10_000;

    private final List<Transcript> theirs;
    private final List<Transcript> others;
    private final List<Shape> personShapes = new ArrayList<>();
    private final List<Shape> rivalShapes = new ArrayList<>();
    private @Nullable History seat;
    private @Nullable Replays replays;

    /** Copies the end of each list; both are oldest first, with people as the players. */
    public Memory(List<Transcript> theirs, List<Transcript> others) {
        this.theirs = new ArrayList<>(latest(theirs));
        this.others = latest(others);
    }

    private static List<Transcript> latest(List<Transcript> matches) {
        return List.copyOf(matches.subList(Math.max(0, matches.size() - SEARCHED), matches.size()));
    }

    /** Is shown each seat from which the rival chooses, and so adds its matches to the person's. */
    public void watch(History past) {
        // Nobody is asked after a match's last round, but the old seat still shows it when the next match starts.
        if (seat != null && seat.rounds() == personShapes.size() + 1 && personShapes.size() < OPENING) {
            personShapes.add(seat.lastOpponent());
            rivalShapes.add(seat.lastOwn());
        }
        if (past.rounds() == 0) {
            if (seat != null && !personShapes.isEmpty()) {
                theirs.add(Transcript.of(seat.rules(), personShapes, rivalShapes));
                theirs.subList(0, Math.max(0, theirs.size() - SEARCHED)).clear();
            }
            personShapes.clear();
            rivalShapes.clear();
            seat = past;
        }
    }

    /** Starts a match with what is known of play on its table, and on any that is the same game. */
    public Past recall(Rules rules) {
        List<Opening> own = openings(theirs, rules);
        List<Opening> rest = openings(others, rules);
        replays = new Replays(rules.shapes().size(), own, rest);
        return new Past(own, rest, replays);
    }

    /** Gives the remembered match that leads to a shape in the coming round, unless a count is the better reason. */
    public Optional<Precedent> reasonFor(Shape next, Optional<Precedent> counted) {
        return Optional.ofNullable(replays)
                .flatMap(known -> known.leadingTo(next, counted.isPresent()))
                .or(() -> counted);
    }

    /** Returns the end of this person's past. It keeps fewer rounds than an opening, so no match that was cut is counted. */
    public Precedents precedents(Rules rules) {
        Precedents precedents = new Precedents(rules);
        List<Shape> shapes = rules.shapes();
        for (Opening opening : openings(theirs, rules)) {
            for (int round = 0; round < opening.length(); round++) {
                precedents.add(shapes.get(opening.person(round)), shapes.get(opening.opponent(round)));
            }
            precedents.startMatch();
        }
        return precedents;
    }

    private static List<Opening> openings(List<Transcript> matches, Rules rules) {
        Map<Rules, Optional<Translation>> translations = new HashMap<>();
        List<Opening> openings = new ArrayList<>();
        for (int i = matches.size() - 1; i >= 0 && openings.size() < MATCHES; i--) {
            Transcript match = matches.get(i);
            Optional<Translation> translation =
                    translations.computeIfAbsent(match.rules(), from -> Translation.between(from, rules));
            if (translation.isPresent() && !match.rounds().isEmpty()) {
                openings.add(new Opening(match, translation.get()));
            }
        }
        Collections.reverse(openings);
        return openings;
    }
}
