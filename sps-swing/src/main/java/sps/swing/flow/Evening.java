package sps.swing.flow;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sps.core.host.Setup;
import sps.core.host.Sitting;

/** Leads the players of one evening from screen to screen, and back to the welcome. */
public abstract sealed class Evening permits HostedEvening, PartyEvening {
    final Navigator navigator;
    final BackgroundFiles files;

    /** The names of those who choose by mouse in a duel. */
    private final Set<String> mouseUsers = new HashSet<>();

    /** While this is set the host or the party belongs to the background thread, and nothing else may begin. */
    private boolean busy;

    Evening(Navigator navigator, BackgroundFiles files) {
        this.navigator = navigator;
        this.files = files;
    }

    /** Returns what is being played. */
    public abstract Setup setup();

    /** Says what is being played, and by whom. */
    public abstract String terms();

    /** Shows the final table, or a party's table so far. */
    public abstract void showTable();

    /** Goes back to the welcome, with the same opponent or friends, and whoever played last. */
    public abstract void goHome();

    /** Does what may wait for the disk, unless something else is under way, and then goes on. */
    final <T> void inBackground(Supplier<T> work, Consumer<T> done) {
        inBackground(work, done, navigator::warn);
    }

    final <T> void inBackground(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        whenFree(() -> {
            busy = true;
            files.work(
                    work,
                    result -> {
                        busy = false;
                        done.accept(result);
                    },
                    trouble -> {
                        busy = false;
                        failed.accept(trouble);
                    });
        });
    }

    final void whenFree(Runnable step) {
        if (!busy) {
            step.run();
        }
    }

    final void play(Sitting match) {
        navigator.showMatch(new MatchPresenter(this, match));
    }

    final void matchEnded(MatchPresenter presenter, Sitting match) {
        navigator.showSalute(presenter);
        files.keep(match, presenter::markKept, navigator::warn);
    }

    /** With the window gone, trouble can only be told where it was started. */
    final void keepAtExit(Sitting match) {
        files.afterAll(() -> match.keep().forEach(trouble -> System.err.println("sps gui: " + trouble)));
    }

    /** Shows how a match was played. */
    public final void review(MatchPresenter match) {
        whenFree(() -> navigator.showReview(match));
    }

    /** Says whether somebody made their last choice by mouse. */
    public final boolean usesMouse(String name) {
        return mouseUsers.contains(name);
    }

    /** Notes how somebody chooses, for their next round and their next match. */
    public final void setUsesMouse(String name, boolean uses) {
        if (uses) {
            mouseUsers.add(name);
        } else {
            mouseUsers.remove(name);
        }
    }
}
