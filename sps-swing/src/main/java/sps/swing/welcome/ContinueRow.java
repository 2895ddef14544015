package sps.swing.welcome;

import java.util.List;
import sps.core.host.Host;
import sps.core.host.Party;
import sps.core.host.Resumable;
import sps.core.host.Unfinished;
import sps.core.host.UnfinishedParty;
import sps.core.play.Score;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.MatchWording;
import sps.swing.flow.Navigator;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.screen.NameField;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.PartyWording;
import sps.wording.Phrases;

/** Offers the match or the party that was put aside last. */
final class ContinueRow extends Stack {
    private static final int LONGEST_NAME = 12;

    ContinueRow(Resumable left, Navigator navigator, Runnable dismiss) {
        super(Axis.ROW, 2);
        String who;
        String standing;
        Runnable resume;
        if (left instanceof UnfinishedParty party) {
            List<String> names = party.names().stream()
                    .map(name -> Wording.shortened(name, LONGEST_NAME))
                    .toList();
            List<String> named =
                    names.size() > 3 ? List.of(names.get(0), names.get(1), names.size() - 2 + " more") : names;
            String kind = PartyWording.kind(party.competition().bracket().isPresent());
            who = Wording.capital(kind) + (named.isEmpty() ? "" : " of " + Phrases.listed(named, "and"));
            standing = "Left " + PartyWording.progress(party.competition());
            resume = () -> PartyEvening.begin(navigator, records -> Party.resume(party, records));
        } else {
            Unfinished match = (Unfinished) left;
            Score score = match.score();
            who = match.name() + " against " + OpponentWording.title(match.setup());
            standing = "Left at " + MatchWording.points(score) + " after " + Phrases.count(score.rounds(), "round");
            resume = () -> HostedEvening.enter(navigator, records -> Host.resume(match, records));
        }
        Button goOn = new Button("Continue", resume);
        goOn.getAccessibleContext().setAccessibleDescription(who + ". " + standing);
        Button drop = NameField.chip("", "×", "Dismiss " + who, dismiss);
        drop.setToolTipText("Stop offering this. What was played stays in the record.");
        Text title = new Text(who, TextStyle.STRONG).lines(2);
        Stack words = Stack.column(0).with(title, new Text(standing, TextStyle.SMALL).lines(1));
        washed().centred().pad(6, 12).grow(words).with(goOn, drop);
    }
}
