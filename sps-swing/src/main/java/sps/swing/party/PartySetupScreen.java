package sps.swing.party;

import java.io.IOException;
import java.text.Collator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import sps.core.competition.Competition;
import sps.core.game.Standing;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.rules.InvalidInputException;
import sps.options.NameFile;
import sps.swing.flow.Navigator;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.widget.Button;
import sps.swing.widget.Choosers;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Switch;
import sps.wording.PartyWording;

/** The page on which a party is set up: who is here, whether it is a knockout, and whether the order is drawn by lot. */
public final class PartySetupScreen extends Screen {
    private static final int MOST_TO_CALL_AGAIN = 20;

    private final Setup terms;
    private final RollCall people;
    private final Navigator navigator;

    private final Switch knockout;
    private final Switch byLot = new Switch("Draw by lot", true, on -> {});
    private final Button start = new Button("", this::start).primary();
    private final Stack sources = Stack.row(6);

    /** Takes the terms from the welcome, the people so far, and the text in the field for more. */
    public PartySetupScreen(Setup terms, List<String> named, String text, boolean isKnockout, Navigator navigator) {
        this.terms = terms;
        this.people = new RollCall(named, named, text);
        this.navigator = navigator;
        this.knockout = new Switch("Knockout: whoever loses is out", isKnockout, on -> nameTheStart());
        sources.with(new Button("Paste", people.field()::paste), new Button("Open file…", this::open));
        Stack card = Controls.card("Set up a party", Wording.gameAndLength(terms) + ", or with real hands");
        Stack foot = Stack.row(10).centred().with(Controls.button("Back", "Esc", navigator::back), knockout, byLot);
        fill(card.with(sources).grow(people).with(foot.spring().with(start)), people.field());
        onKey("ENTER", this::start);
        onKey("control ENTER", this::start);
        Controls.named(body(), "Set up a party. Control and Enter starts it.");
        people.onChange(names -> {
            knockout.setSelected(knockout.isSelected() || (fits(names, true) && !fits(names, false)));
            nameTheStart();
        });
        navigator.files().send(PartySetupScreen::latestParties, this::offerEarlier, unreadable -> {});
    }

    private static List<Party> latestParties(Records records) throws IOException {
        return records.roster().parties().stream().limit(MOST_TO_CALL_AGAIN).toList();
    }

    private boolean fits(List<String> names, boolean isKnockout) {
        try {
            return !Party.checked(terms, names, isKnockout).isEmpty();
        } catch (InvalidInputException unfit) {
            return false;
        }
    }

    private void nameTheStart() {
        start.setText("Start the " + PartyWording.kind(knockout.isSelected()));
    }

    private void offerEarlier(List<Party> parties) {
        if (!parties.isEmpty()) {
            JComboBox<Party> earlier = Controls.combo("Call an earlier party again", PartiesScreen::label);
            parties.forEach(earlier::addItem);
            Button call = new Button("Call them again", () -> callAgain(Controls.selected(earlier)));
            sources.space(12).grow(earlier).with(call).revalidate();
        }
    }

    private void callAgain(Party party) {
        Stream<String> names = party.competition().table().stream().map(Standing::name);
        people.call(names.sorted(Collator.getInstance()).toList());
    }

    private void open() {
        Choosers.open("Open a list of names", body())
                .ifPresent(file -> navigator.files().work(() -> NameFile.names(file), people::call, people::complain));
    }

    private void start() {
        people.withNames(names -> {
            boolean isKnockout = knockout.isSelected();
            List<String> checked = Party.checked(terms, names, isKnockout);
            List<String> drawn = byLot.isSelected() ? Competition.byLot(checked) : checked;
            PartyEvening.begin(
                    navigator,
                    records -> isKnockout ? Party.knockout(terms, drawn, records) : Party.open(terms, drawn, records));
        });
    }
}
