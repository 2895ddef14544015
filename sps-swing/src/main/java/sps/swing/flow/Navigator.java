package sps.swing.flow;

import java.util.List;
import java.util.Optional;
import sps.core.host.Setup;
import sps.core.records.NamedRules;

/** What an {@link Evening} or a screen can ask of the window. */
public interface Navigator {
    /** Returns where slow work is sent. */
    BackgroundFiles files();

    /** Closes the page in view. */
    void back();

    /** Shows the form, filled in from a set-up. */
    void showWelcome(Setup setup);

    /** Opens the page on which a party is set up, with some people and with some text in its field for more. */
    void showPartySetup(Setup terms, List<String> people, String text, boolean isKnockout);

    /** Shows a party's table, with who is next or with the podium. */
    void showParty(PartyEvening evening);

    /** Shows a match in play. */
    void showMatch(MatchPresenter match);

    /** Shows the end of a match. */
    void showSalute(MatchPresenter match);

    /** Asks for the next player's name. */
    void showNextPlayer(HostedEvening evening);

    /** Shows the final table. */
    void showStandings(HostedEvening evening);

    /** Opens the page on which a table is invented, or a saved one changed. One that was opened is offered as a start. */
    void showEditor(Optional<NamedRules> saved, Optional<NamedRules> opened);

    /** Tells of trouble that does not stop play, whichever screen is up. */
    void warn(String trouble);

    /** Asks before something that cannot be undone. The question goes when the screen does. */
    void ask(String question, String yes, Runnable action);
}
