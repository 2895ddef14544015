package sps.swing.flow;

import sps.core.host.Setup;

/** What an {@link Evening} can put before the players. */
public interface Navigator {
    /** Shows the form, filled in from a set-up. */
    void showWelcome(Setup setup);

    /** Shows a match in play. */
    void showMatch(MatchPresenter match);

    /** Shows the end of a match. */
    void showSalute(MatchPresenter match);

    /** Opens the review of a match over its salute. */
    void showReview(MatchPresenter match);

    /** Asks for the next player's name. */
    void showNextPlayer(Evening evening);

    /** Shows the final table. */
    void showStandings(Evening evening);

    /** Tells of trouble that does not stop play, whichever screen is up. */
    void warn(String trouble);
}
