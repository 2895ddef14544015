package sps.swing.flow;

import java.util.HashSet;
import java.util.Set;
import sps.core.host.Setup;
import sps.core.host.Sitting;

/** Leads the players of one evening from screen to screen, and back to the welcome. */
public abstract sealed class Evening permits HostedEvening, PartyEvening {
    final Navigator navigator;
    final BackgroundFiles files;
    private final Set<String> mouseUsers = new HashSet<>();

    Evening(Navigator navigator) {
        this.navigator = navigator;
        this.files = navigator.files();
    }

    /** Returns what is being played. */
    public abstract Setup setup();

    /** Says what is being played, and by whom. */
    public abstract String terms();

    /** Shows the final table, or a party's table so far. */
    public abstract void showTable();

    /** Goes back to the welcome, with the same opponent or friends, and whoever played last. */
    public abstract void goHome();

    final void play(Sitting match) {
        navigator.showMatch(new MatchPresenter(this, match));
    }

    /** Returns the names of those who last chose by mouse. Each duel keeps it up to date for the next. */
    public final Set<String> mouseUsers() {
        return mouseUsers;
    }
}
