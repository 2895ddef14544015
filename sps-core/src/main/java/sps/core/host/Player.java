package sps.core.host;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.records.facts.Naming;
import sps.core.records.facts.Person;
import sps.core.records.ledger.OpenLedger;

/** Somebody at the keyboard: under the name that they typed, until the ledger renames or forgets them. */
final class Player {
    final Person person;
    final String standIn;

    /** Their spelling of the name, until the ledger has it. */
    private volatile @Nullable String typed;

    /** Takes what they would have been called without a name. */
    Player(Person person, String typed, String standIn) {
        this.person = person;
        this.typed = typed;
        this.standIn = standIn;
    }

    /** Returns the name to store, which is empty once they have been forgotten. */
    String name() {
        String stored = person.name();
        String spelling = typed;
        return spelling != null && Names.key(stored).equals(Names.key(spelling)) ? spelling : stored;
    }

    /** Has the ledger spell the name as they did. */
    void sign(OpenLedger open) throws IOException {
        Person now = isForgotten() ? person : open.follow(person);
        if (!now.name().equals(name())) {
            open.append(List.of(new Naming(now, name(), null)));
        }
        typed = null;
    }

    /** Returns the name to show, which is never blank. */
    String shown() {
        return isForgotten() ? standIn : name();
    }

    boolean isForgotten() {
        return person.isForgotten();
    }
}
