package sps.swing.welcome;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JTextField;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.play.ScoringPolicy;
import sps.swing.flow.Navigator;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.Wording;
import sps.swing.screen.FormRow;
import sps.swing.widget.Controls;
import sps.swing.widget.Segments;
import sps.swing.widget.Stack;
import sps.swing.widget.Switch;

/** Every opponent, and the {@link Terms}. These are built when first unfolded, so the window opens without them. */
final class MoreOptions extends Stack {
    private static final String USUAL = "";
    private static final List<String> LENGTHS =
            List.of("wins:2", "wins:3", "wins:5", "points:10", "points:20", "rounds:10", "rounds:50", "quit");

    private final SpecPicker opponent =
            new SpecPicker("Opponent", OpponentWording::title, "Script…", "Script", "script:rock,paper");
    private final SpecPicker length = new SpecPicker("Length", this::lengthLabel, "Other…", "Other length", "wins:7");
    private final TablePicker table;
    private final JTextField seed;
    private final Switch prove;
    private final Switch save;
    private final FormRow gameRow;
    private final Map<Part, FormRow> rows = new EnumMap<>(Part.class);
    private Game game;

    MoreOptions(Terms first, Navigator navigator, Consumer<String> opponentPicked, Runnable changed) {
        super(Axis.COLUMN, 6);
        this.game = Game.named(first.game());
        this.table = new TablePicker(navigator);
        List<String> ids = Game.all().stream().map(Game::id).toList();
        Segments games = new Segments(ids.stream().map(Wording::capital).toList(), ids.indexOf(game.id()), place -> {
            game = Game.all().get(place);
            offerLengths(length.spec());
            table.fitTo(game);
            changed.run();
        });
        this.seed = Controls.field("Seed", first.seed(), "");
        this.prove = new Switch("Seal each choice, as proof of fair play", first.proved(), on -> changed.run());
        this.save = new Switch("Keep matches and scores", first.saved(), on -> changed.run());
        this.gameRow = new FormRow("Game", games, games);
        rows.put(Part.OPPONENT, new FormRow("Against", opponent, opponent.field()));
        rows.put(Part.LENGTH, new FormRow("Length", length, length.field()));
        rows.put(Part.SEED, new FormRow("Seed", seed, seed));
        with(row(Part.OPPONENT), gameRow, row(Part.LENGTH), table.row(), row(Part.SEED));
        with(Stack.column(0).with(prove, save));
        Stream<String> builtIn = Opponent.builtIn().stream().map(Opponent::spec);
        opponent.offer(
                Stream.concat(OpponentPicker.TILED.stream(), builtIn).distinct().toList(), OpponentPicker.FRIENDS);
        opponent.onChange(() -> opponentPicked.accept(opponent.spec()));

        offerLengths(first.length());
        table.fitTo(game);
        table.select(first.table());
        length.onChange(changed);
        table.onChange(changed);
        Controls.onEdit(seed, changed);
    }

    /** The game's own length comes first, and not again among the others. */
    private void offerLengths(String chosen) {
        String own = game.scoring().toString();
        Stream<String> others = LENGTHS.stream().filter(spec -> !spec.equals(own));
        length.offer(Stream.concat(Stream.of(USUAL), others).toList(), chosen.equals(own) ? USUAL : chosen);
    }

    private String lengthLabel(String spec) {
        return Wording.capital((spec.equals(USUAL) ? game.scoring() : ScoringPolicy.parse(spec)).description());
    }

    private FormRow row(Part part) {
        return requireNonNull(rows.get(part));
    }

    TablePicker table() {
        return table;
    }

    void selectOpponent(String spec) {
        opponent.select(spec);
    }

    Terms read() {
        return new Terms(
                game.id(), length.spec(), table.selected(), seed.getText(), prove.isSelected(), save.isSelected());
    }

    /** Brings the notes up to date, and hides what two people have no use for. */
    void explain(Setup setup, Map<Part, String> problems) {
        Stream.of(gameRow, row(Part.SEED), prove).forEach(part -> part.setVisible(!setup.isDuel()));
        gameRow.note().explain(Wording.about(game));
        rows.forEach((part, row) -> row.note().complain(problems.getOrDefault(part, "")));
        boolean picksSeed =
                !problems.containsKey(Part.OPPONENT) && setup.opponent().asksForSeed(game);
        seed.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                picksSeed ? "Leave blank to have one picked" : "Optional, to replay a match");
    }

    void focus(Part part) {
        row(part).takeFocus();
    }
}
