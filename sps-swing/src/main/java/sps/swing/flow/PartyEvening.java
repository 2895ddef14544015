package sps.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sps.core.competition.Fixture;
import sps.core.host.Party;
import sps.core.host.Setup;
import sps.wording.PartyWording;

/** An evening on which friends meet each other. */
public final class PartyEvening extends Evening {
    private final Party party;

    /** As of the last table, since a match's end is stored only a moment after it. */
    private boolean isKept;

    private PartyEvening(Navigator navigator, Party party) {
        super(navigator);
        this.party = party;
    }

    /** Opens or resumes a party in the background, and shows who is next. */
    public static void begin(Navigator navigator, Errand<Party> opening) {
        navigator.files().sendAlone(opening, party -> new PartyEvening(navigator, party).showTable(), navigator::warn);
    }

    /** Starts what comes next: a match, a play-off, or after the end the setting up of a new party of the same people. */
    public void goOn() {
        files.whenFree(() -> {
            if (party.isOver()) {
                navigator.showPartySetup(setup(), party.names(), "", party.isKnockout());
            } else if (party.toCome().isEmpty()) {
                change(party::playOff, navigator::warn);
            } else {
                play(party.toCome().get(0));
            }
        });
    }

    /** Has a match played at the keyboard. */
    public void play(Fixture match) {
        files.sendAlone(records -> party.seat(match), this::play, this::showTableWith);
    }

    /** Takes the first person of a match as its winner. */
    public void wonByFirst(Fixture match) {
        change(() -> party.wonByFirst(match), this::showTableWith);
    }

    /** Takes the last result back, after a question if its rounds would be lost. */
    public void undo() {
        Runnable undo = () -> change(party::undo, this::showTableWith);
        files.whenFree(() -> party.lastResult().ifPresent(last -> {
            if (last.score().isEmpty()) {
                undo.run();
            } else {
                String question = PartyWording.result(last) + ". Take that back, from both their records too?";
                navigator.ask(question, "Take it back", undo);
            }
        }));
    }

    /** Another program may have gone on with the party. */
    private void showTableWith(String trouble) {
        showTable();
        navigator.warn(trouble);
    }

    /** Ends the party, after a question if it has matches to come. */
    public void end() {
        Runnable end = () -> change(party::end, navigator::warn);
        files.whenFree(
                party.toCome().isEmpty() ? end : () -> navigator.ask(PartyWording.reallyEnd(party), "End it", end));
    }

    /** Lets those go who are not among some names, and those come who are new. */
    public void goOnWith(List<String> names, Consumer<String> refused) {
        files.whenFree(() -> {
            List<String> coming = new ArrayList<>(names);
            List<String> going =
                    party.names().stream().filter(name -> !coming.remove(name)).toList();
            change(() -> party.goAndCome(going, coming), refused);
        });
    }

    @Override
    public void showTable() {
        change(() -> {}, navigator::warn);
    }

    private void change(Runnable change, Consumer<String> refused) {
        files.sendAlone(
                records -> {
                    change.run();
                    return party.keep();
                },
                troubles -> {
                    isKept = party.canBeResumed();
                    navigator.showParty(this);
                    troubles.forEach(navigator::warn);
                },
                refused);
    }

    /** Says what would be lost if the party were left now. */
    public Optional<String> loss() {
        return Optional.of("This " + PartyWording.kind(party.isKnockout()) + " is not saved, and will be lost.")
                .filter(loss -> !isKept && !party.isOver());
    }

    @Override
    public void goHome() {
        Runnable home = () -> files.whenFree(() -> navigator.showWelcome(setup()));
        loss().ifPresentOrElse(loss -> navigator.ask(loss, "Leave it", home), home);
    }

    /** Returns the party, to be read. Matches are seated through this class. */
    public Party party() {
        return party;
    }

    @Override
    public Setup setup() {
        return party.setup();
    }

    @Override
    public String terms() {
        return Wording.game(setup()) + " · " + (PartyWording.isAtTheFinal(party.competition()) ? "the final of " : "")
                + PartyWording.title(party);
    }
}
