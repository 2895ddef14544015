package sps.swing.match;

import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.core.host.Party;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.rules.Outcome;
import sps.swing.art.Arms;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.Evening;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.PartyWording;
import sps.wording.RivalWording;
import sps.wording.RuleWording;
import sps.wording.SaluteWording;

/** The end of a match: the last hands, the salute, and what to do next. */
public final class SaluteScreen extends Screen {
    private static final int LONGEST_NAME = 15;

    private final MatchPresenter match;
    private final Stage stage = new Stage(2);
    private final List<String> spokenKeys = new ArrayList<>();
    private final Sidebar sidebar;
    private String caption = "";

    /** Takes a match that is over, and what opens its review. */
    public SaluteScreen(MatchPresenter match, boolean animated, Runnable review) {
        this.match = match;
        Evening evening = match.evening();
        Sitting sitting = match.sitting();
        Arms arms = Sides.arms(match);
        match.lastRound().ifPresent(round -> {
            arms.reveal(round, animated);
            // Beside a player who has lost to the computer, its trophy would look like theirs.
            sitting.result()
                    .filter(result -> match.isDuel() || result != Outcome.LOSS)
                    .ifPresent(arms::celebrate);
            Optional<String> end = SaluteWording.endedByADraw(round, sitting);
            caption = "Last round: " + RuleWording.reason(round) + (end.isPresent() ? ". " + end.get() : "");
        });
        stage.present(MatchWording.salute(match), Ink.GOLD, arms, caption);
        stage.quoteTheRival(match.expectation());
        this.sidebar = new Sidebar(match);
        RivalWording.howOftenRight(sitting).ifPresent(line -> {
            sidebar.addNote(line);
            spokenKeys.add(line);
        });
        Scoreboard scoreboard = new Scoreboard(match);
        scoreboard.refresh(sitting.result().isPresent() ? "Final score" : "Unfinished");
        Stack main = Stack.column(12).with(scoreboard).grow(stage);
        if (Ladder.isToppedBy(sitting)) {
            main.fixed(new Summit(), Summit.HEIGHT);
            spokenKeys.add(Summit.WORDS);
        }
        fill(Stack.column(12).grow(sidebar.beside(main)).with(choices(evening, review)), stage);
        Controls.named(stage, inWords());
        Controls.bind(stage, "ENTER", evening::showTable);
        match.onKept(this::mention);
    }

    /** One big button leads on. Keys for which there is no room here have their buttons on the final table. */
    private Stack choices(Evening evening, Runnable review) {
        Stack row = Stack.row(4).card().centred().pad(8, 12);
        String home = freeKey("H", "B");
        if (evening instanceof PartyEvening friends && friends.party().toCome().isEmpty()) {
            // One key too many must not skip the podium.
            onLetter(home, evening::showTable);
        } else {
            row.with(small("Home", home, evening::goHome));
        }
        if (match.transcript().isPresent()) {
            row.with(small("Review", "V", review));
        }
        return evening instanceof PartyEvening friends ? leadOn(row, friends) : leadOn(row, (HostedEvening) evening);
    }

    private Stack leadOn(Stack row, PartyEvening evening) {
        Party party = evening.party();
        String next = party.toCome().isEmpty()
                ? ""
                : "Next: " + PartyWording.sides(party.toCome().get(0));
        spokenKeys.add(next);
        row.grow(new Text(next, TextStyle.HEADING).aligned(Text.RIGHT).lines(1)).space(2);
        String label = party.isOver() ? "To the podium" : party.isKnockout() ? "Show the bracket" : "Show the table";
        return row.with(big(label, "Enter", evening::showTable));
    }

    private Stack leadOn(Stack row, HostedEvening evening) {
        row.with(small("Show the table", "N", evening::showTable)).spring();
        offer("Another player", "Y", evening::anotherPlayer);
        String rematch = freeKey("R", "A", "M", "T");
        Optional<Opponent> next = Ladder.after(match.sitting());
        if (next.isEmpty()) {
            return row.with(big("Rematch", rematch, evening::rematch));
        }
        row.with(small("Rematch", rematch, evening::rematch));
        String label = "Try " + OpponentWording.title(next.get().spec());
        return row.with(big(label, freeKey("U", "E"), () -> evening.takeOn(next.get())));
    }

    /** Takes the first key that played no shape, since one press too many would skip the salute. */
    private String freeKey(String... wanted) {
        Game game = match.game();
        Predicate<String> plays = key -> match.isDuel()
                ? DuelKeys.choiceOf(key, game).isPresent()
                : game.rules().find(key).isPresent();
        return Stream.of(wanted).filter(plays.negate()).findFirst().orElse(wanted[0]);
    }

    private void offer(String label, String key, Runnable action) {
        onLetter(key, action);
        spokenKeys.add(key + ": " + label + ".");
    }

    private Button small(String label, String key, Runnable action) {
        offer(label, key, action);
        return Controls.quietButton(label, key, action);
    }

    private Button big(String label, String key, Runnable action) {
        offer(label, key, action);
        Button button = TextStyle.HEADING.on(Controls.button(label, key, action).primary());
        button.setMargin(new Insets(8, 28, 8, 28));
        return button;
    }

    private void mention(MatchPresenter.Kept kept) {
        boolean waitsInAParty = match.evening() instanceof PartyEvening
                && match.sitting().result().isEmpty();
        if (kept.topsItsBoard() || kept.canBeResumed() || waitsInAParty) {
            caption = kept.topsItsBoard()
                    ? "A new record! That tops the hall of fame."
                    : waitsInAParty
                            ? "The match is called again, and goes on from this score."
                            : "The match is kept. To go on, press Continue on the welcome screen.";
            stage.caption(caption, kept.topsItsBoard() ? Ink.GOLD : Ink.ON_STAGE);
        }
        kept.runningScore().ifPresent(met -> {
            List<String> score = SaluteWording.runningScore(
                    Wording.shortened(match.name(Duel.Side.FIRST), LONGEST_NAME),
                    Wording.shortened(match.name(Duel.Side.SECOND), LONGEST_NAME),
                    met);
            spokenKeys.add(SaluteWording.inASentence(score));
            sidebar.addRunningScore(score);
        });
        Announcer.announce(stage, inWords());
    }

    private String inWords() {
        return Announcer.inSentences(
                MatchWording.salute(match),
                MatchWording.spoken(match),
                caption,
                match.expectation(),
                Announcer.inSentences(spokenKeys.toArray(String[]::new)));
    }

    @Override
    public boolean takesOneTap() {
        return true;
    }
}
