package sps.swing.match;

import sps.core.play.Duel.Side;
import sps.swing.art.Arms;
import sps.swing.art.HandColours;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.PartyEvening;

/** Which colours each side of a match wears. */
final class Sides {
    private Sides() {}

    static HandColours colours(MatchPresenter match, Side side) {
        if (match.evening() instanceof PartyEvening friends) {
            return HandColours.ofGuest(Math.max(0, friends.party().guests().indexOf(match.name(side))));
        }
        return side == Side.FIRST ? HandColours.PLAYER : match.isDuel() ? HandColours.FRIEND : HandColours.COMPUTER;
    }

    static Arms arms(MatchPresenter match) {
        return new Arms(colours(match, Side.FIRST), colours(match, Side.SECOND));
    }
}
