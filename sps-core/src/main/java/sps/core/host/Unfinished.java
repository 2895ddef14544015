package sps.core.host;

import java.util.List;
import sps.core.game.Game;
import sps.core.host.Setup.Part;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.records.NamedRules;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.KeptMatch.Terms;
import sps.core.records.facts.Person;
import sps.core.records.ledger.Ledger;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** A match that was left, and that {@link Host#resume} can go on with. Immutable. */
public final class Unfinished implements Resumable {
    final KeptMatch line;

    /** The evening's earlier matches, which a match from 1.1.0 holds in place of a position. */
    final List<Transcript> earlier;

    private final Setup setup;
    private final Score score;

    /**
     * Throws {@link InvalidInputException} if the line could not have been played.
     *
     * @param common what {@link #commonSetup} gives for the line's terms
     */
    Unfinished(KeptMatch line, Setup common) {
        Game game = common.game();
        String seed = line.terms().seed();
        Setup named = common.with(Part.NAME, line.first().name());
        if (!seed.isEmpty()) {
            game.parseSeed(seed);
            named = named.with(Part.SEED, seed);
        }
        Person second = line.second();
        List<String> closed = List.of(line.position().split(";", -1));
        this.line = line;
        this.setup =
                second == null ? named : named.with(Part.VERSUS, second.name()).checked();
        this.earlier = closed.stream()
                .limit(closed.size() - 1L)
                .map(moves -> Transcript.parse(game.rules(), moves))
                .toList();
        this.score = line.score(game.rules(), game.scoring());
    }

    /** Returns a set-up without names or a seed, or throws as the constructor does if this release cannot play it. */
    static Setup commonSetup(Terms terms, Rules rules) {
        Setup setup = Setup.of(terms.game()).withProof(terms.proved());
        NamedRules table = NamedRules.of(terms.tableName(), rules);
        setup = table.equals(setup.namedRules()) ? setup : setup.withTable(table);
        boolean isUsual = terms.length().equals(setup.game().scoring().toString());
        setup = isUsual ? setup : setup.with(Part.LENGTH, terms.length());
        return (terms.opponent().isEmpty() ? setup : setup.with(Part.OPPONENT, terms.opponent())).checked();
    }

    /** {@return who was playing; in a duel, the first person} */
    public String name() {
        return setup.firstPerson();
    }

    /** {@return what was being played, with the player's name in it} */
    public Setup setup() {
        return setup;
    }

    /** {@return how the match stands, from the player's side} */
    public Score score() {
        return score;
    }

    /** Takes in any rounds that have been played elsewhere since it was found. */
    Unfinished asItStandsIn(Ledger ledger) {
        return ledger.tryToRead(open -> open.match(line.id())
                        .filter(now -> now.result() == null && now.rounds() > line.rounds())
                        .map(now -> new Unfinished(now, setup))
                        .orElse(this))
                .orElse(this);
    }

    /** Returns both names and the score, for messages. */
    @Override
    public String toString() {
        return name() + " against " + setup.opponentName() + " at " + score;
    }
}
