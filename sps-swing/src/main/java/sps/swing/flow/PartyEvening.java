package sps.swing.flow;

import java.util.List;
import java.util.function.Consumer;
import sps.core.host.Party;
import sps.core.host.Setup;

/** An evening on which friends meet each other. */
public final class PartyEvening extends Evening {
    private final Party party;

    private PartyEvening(Navigator navigator, BackgroundFiles files, Party party) {
        super(navigator, files);
        this.party = party;
    }

    /** Gathers a party, and shows who is first. */
    public static void begin(
            Navigator navigator, BackgroundFiles files, Setup setup, List<String> names, Consumer<String> failed) {
        files.withRecords(
                records -> Party.open(setup, names, records),
                party -> new PartyEvening(navigator, files, party).showTable(),
                failed);
    }

    /** Starts the next match, or after the last a new party of the same people. */
    public void goOn() {
        whenFree(() -> {
            if (party.isOver()) {
                inBackground(party::again, next -> new PartyEvening(navigator, files, next).showTable());
            } else {
                inBackground(party::seatNext, this::play);
            }
        });
    }

    @Override
    public void showTable() {
        whenFree(() -> navigator.showParty(this));
    }

    @Override
    public void goHome() {
        whenFree(() -> {
            List<String> names = party.names();
            navigator.showWelcome(
                    setup().with(Setup.Part.NAME, names.get(0)).with(Setup.Part.VERSUS, names.get(1)),
                    names.subList(2, names.size()));
        });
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
        return Wording.game(setup()) + " · a party of " + party.names().size();
    }
}
