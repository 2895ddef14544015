package sps.swing.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingConstants;
import sps.core.game.Game;
import sps.core.host.Ladder;
import sps.core.play.Duel;
import sps.core.rules.Outcome;
import sps.swing.art.Arms;
import sps.swing.art.HandColours;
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
import sps.wording.Phrases;
import sps.wording.RivalWording;
import sps.wording.RuleWording;
import sps.wording.SaluteWording;

/** The end of a match: the last hands, the salute, and what to do next. */
public final class SaluteScreen implements Screen {
    private static final int LONGEST_NAME = 15;
    private static final String QUESTION = "Another player?";

    private final MatchPresenter match;
    private final Stage stage = new Stage(2);
    private final Map<String, Runnable> keys = new HashMap<>();
    private final List<String> spokenKeys = new ArrayList<>();
    private final Sidebar sidebar;
    private final Stack body;
    private String caption;

    /** Takes a match that is over. */
    public SaluteScreen(MatchPresenter match, boolean animated) {
        this.match = match;
        Evening evening = match.evening();
        Arms arms = new Arms(HandColours.opponent(match.isDuel()));
        match.lastRound().ifPresent(round -> {
            arms.reveal(round, animated);
            // Beside a player who has lost to the computer, its trophy would look like theirs.
            match.sitting()
                    .result()
                    .filter(result -> match.isDuel() || result != Outcome.LOSS)
                    .ifPresent(arms::celebrate);
        });
        String last = match.lastRound()
                .map(round -> "Last round: " + RuleWording.reason(round)
                        + SaluteWording.endedByADraw(round, match.sitting())
                                .map(end -> ". " + end)
                                .orElse(""))
                .orElse("");
        stage.present(MatchWording.salute(match), Ink.GOLD, arms, last);
        stage.quoteTheRival(match.expectation());
        this.sidebar = new Sidebar(match);
        RivalWording.howOftenRight(match.sitting()).ifPresent(line -> {
            sidebar.addNote(line);
            spokenKeys.add(line);
        });
        this.caption = last;
        Stack next = choices(evening);
        Controls.named(stage, inWords());
        Controls.bind(stage, JComponent.WHEN_FOCUSED, "ENTER", evening::showTable);
        match.onKept(this::mention);

        Scoreboard scoreboard = new Scoreboard(match);
        scoreboard.refresh(match.sitting().result().isPresent() ? "Final score" : "Unfinished");
        Stack main = Stack.column(12).with(scoreboard).grow(stage);
        this.body = Stack.column(12)
                .grow(Stack.row(12).grow(main).fixed(sidebar, Sidebar.WIDTH))
                .with(next);
    }

    private Stack choices(Evening evening) {
        Stack row = Stack.row(4).card().pad(14, 12).with(offer("Home", freeKey("HB"), evening::goHome));
        if (evening instanceof HostedEvening hosted) {
            row.with(offer("Rematch", freeKey("RAMT"), hosted::rematch));
        }
        if (match.transcript().isPresent()) {
            row.with(offer("Review", "V", () -> evening.review(match)));
        }
        String prompt = evening instanceof PartyEvening friends
                ? friends.party().toCome().stream()
                        .findFirst()
                        .map(next -> "Next: " + Phrases.sides(next))
                        .orElse("That was the last match.")
                : QUESTION;
        spokenKeys.add(prompt);
        row.grow(new Text(prompt, TextStyle.HEADING, Ink.TEXT)
                        .aligned(SwingConstants.RIGHT)
                        .lines(1))
                .space(2);
        if (!(evening instanceof HostedEvening hosted)) {
            return row.with(offer("Show the table", "Enter", evening::showTable).primary());
        }
        return row.with(
                offer("Yes", "Y", hosted::anotherPlayer),
                offer("No, show the table", "N", evening::showTable).primary());
    }

    /** Takes the first key that played no shape, since one press too many would skip the salute. */
    private String freeKey(String wanted) {
        Predicate<String> plays = key -> match.isDuel()
                ? Stream.of(Duel.Side.values())
                        .anyMatch(side -> DuelKeys.shapeOf(key, side, game()).isPresent())
                : game().rules().find(key).isPresent();
        return wanted.chars()
                .mapToObj(Character::toString)
                .filter(plays.negate())
                .findFirst()
                .orElse(wanted.substring(0, 1));
    }

    private Button offer(String label, String key, Runnable action) {
        keys.put(key, action);
        spokenKeys.add(key + ": " + label + ".");
        return Controls.button(label, key, action);
    }

    private void mention(MatchPresenter.Kept kept) {
        if (kept.isRecord() || kept.canBeResumed()) {
            caption = kept.isRecord() ? "A new record! That tops the hall of fame." : MatchWording.WAY_BACK;
            stage.caption(caption, kept.isRecord() ? Ink.GOLD : Ink.ON_STAGE);
        }
        kept.runningScore().ifPresent(met -> {
            List<String> score = SaluteWording.runningScore(
                    Wording.shortened(match.name(Duel.Side.FIRST), LONGEST_NAME),
                    Wording.shortened(match.name(Duel.Side.SECOND), LONGEST_NAME),
                    met);
            spokenKeys.add(SaluteWording.inASentence(score));
            sidebar.addRunningScore(
                    score,
                    Ladder.after(match.sitting())
                            .flatMap(next -> match.evening() instanceof HostedEvening hosted
                                    ? Optional.of(offer(
                                            "Try " + OpponentWording.title(next.spec()),
                                            freeKey("UE"),
                                            () -> hosted.takeOn(next)))
                                    : Optional.empty()));
        });
        Announcer.announce(stage, inWords());
    }

    private String inWords() {
        return String.join(
                "\n",
                MatchWording.salute(match),
                MatchWording.spoken(match),
                caption,
                match.expectation(),
                String.join(" ", spokenKeys));
    }

    @Override
    public boolean takesOneTap() {
        return true;
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return stage;
    }

    @Override
    public Game game() {
        return match.game();
    }

    @Override
    public void key(String key) {
        keys.getOrDefault(key.toUpperCase(Locale.ROOT), () -> {}).run();
    }
}
