package sps.core.host;

import java.util.List;
import sps.core.game.Game;
import sps.core.host.Setup.Part;
import sps.core.play.Duel;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.records.NamedRules;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.KeptMatch.Terms;
import sps.core.records.disk.Moves;
import sps.core.records.disk.PlayersMatch;
import sps.core.rules.Rules;

/** A match that was left, and that {@link Host#resume} can go on with. Immutable. */
public final class Unfinished implements Resumable {
    private final PlayersMatch place;
    private final KeptMatch row;
    private final Setup setup;
    private final Transcript played;
    private final List<Transcript> earlier;
    private final Score score;

    /**
     * Throws {@link sps.core.rules.InvalidInputException} if the row could not have been played.
     *
     * @param common what {@link #commonSetup} gives for the row's terms
     */
    Unfinished(PlayersMatch place, KeptMatch row, Setup common) {
        Game game = common.game();
        String seed = row.terms().seed();
        Setup named = common.with(Part.NAME, row.player());
        if (!seed.isEmpty()) {
            game.parseSeed(seed);
            named = named.with(Part.SEED, seed);
        }
        this.place = place;
        this.row = row;
        this.setup = row.isDuel() ? named.with(Part.VERSUS, row.versus()).checked() : named;
        this.played = Transcript.parse(game.rules(), row.moves());
        this.earlier = Moves.readAll(row.position(), game.rules());
        this.score = Duel.after(played, game.scoring()).score();
    }

    /** Returns a set-up without names or a seed, or throws as the constructor does if this release cannot play it. */
    static Setup commonSetup(Terms terms, Rules rules) {
        Setup setup = Setup.of(terms.game()).withProof(terms.proved());
        NamedRules table = NamedRules.of(terms.tableName(), rules);
        setup = table.equals(setup.namedRules()) ? setup : setup.withTable(table);
        setup = terms.length().equals(setup.game().scoring().toString())
                ? setup
                : setup.with(Part.LENGTH, terms.length());
        return (terms.opponent().isEmpty() ? setup : setup.with(Part.OPPONENT, terms.opponent())).checked();
    }

    /** {@return who was playing; in a duel, the first person} */
    public String name() {
        return row.player();
    }

    /** {@return what to call the other side} */
    public OpponentName opponent() {
        return setup.opponentName();
    }

    /** {@return what was being played, with the player's name in it} */
    @Override
    public Setup setup() {
        return setup;
    }

    /** {@return how the match stands, from the player's side} */
    public Score score() {
        return score;
    }

    KeptMatch row() {
        return row;
    }

    Transcript played() {
        return played;
    }

    /** Returns the match as its first person saw it. */
    PlayersMatch place() {
        return place;
    }

    /** Says how far the computer had come before this match. */
    long position() {
        return row.position().matches("[0-9]{1,9}") ? Long.parseLong(row.position()) : 0;
    }

    /** Lists the evening's earlier matches, which a row of format 1 holds in place of a position. */
    List<Transcript> earlier() {
        return earlier;
    }

    /** Returns both names and the score, for messages. */
    @Override
    public String toString() {
        return name() + " against " + opponent() + " at " + score;
    }
}
