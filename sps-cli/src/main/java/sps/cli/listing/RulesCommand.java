package sps.cli.listing;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sps.cli.options.ExitStatus;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.TextTable;
import sps.cli.terminal.Wording;
import sps.core.records.NamedRules;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.wording.RuleWording;

/** {@code sps rules}. */
@Command(
        name = "rules",
        description = "List the rule tables, or check, draw and solve one.",
        footer = {
            "  sps rules lizard-spock",
            "  sps rules elements.txt    a file that decides each pair, such as:",
            "",
            "      shapes: Fire (F), Water (W), Dry Grass (D)",
            "      order: winner first",
            "      Water puts out Fire",
            "      Fire burns Dry Grass",
            "      Dry Grass soaks up Water",
            "",
            "  A sentence may list several losers. The winner comes first, except before",
            "  English phrases such as 'loses to', 'is beaten by' and 'ties with'. For",
            "  other words sps asks, unless a line gives the order: winner or loser first."
        })
public final class RulesCommand extends Subcommand {
    private static final int MOST_SHAPES_IN_A_GRID = 15;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME|FILE",
            description = "A built-in table, a rule file or a saved table.")
    @Nullable
    String table;

    @Override
    protected int run(Terminal terminal, Dialogue screen) {
        if (table == null) {
            list(terminal, screen);
        } else {
            NamedRules read = terminal.records().savedTables().preview(table);
            show(read, screen);
            RuleWording.notice(read).ifPresent(terminal::warn);
        }
        return ExitStatus.OK;
    }

    private void list(Terminal terminal, Dialogue screen) {
        List<NamedRules> tables = new ArrayList<>(Lists.transform(Rules.builtInNames(), NamedRules::open));
        tables.addAll(terminal.records().savedTables().all(terminal::warn));
        new TextTable<>(tables)
                .left("Name", NamedRules::name)
                .left("Shapes", listed -> Joiner.on(", ").join(listed.rules().shapes()))
                .left("Balanced", listed -> listed.rules().isBalanced() ? "yes" : "no")
                .print(screen);
        screen.say("'sps rules NAME' draws one, and 'sps --rules NAME' plays it.");
        screen.say("To draw and save your own, open Rules in 'sps gui'.");
    }

    private static void show(NamedRules table, Dialogue screen) {
        Rules rules = table.rules();
        String balance = rules.isBalanced()
                ? "balanced: each beats as many as it loses to."
                : "not balanced: some shapes win more often than others.";
        screen.say(Ink.BOLD, table.name() + " has " + rules.shapes().size() + " shapes, and is " + balance);
        screen.out().println();
        boolean grid = !screen.look().plain() && rules.shapes().size() <= MOST_SHAPES_IN_A_GRID;
        if (grid) {
            drawGrid(rules, screen);
        }
        boolean builtIn = RuleWording.isBuiltIn(table);
        if (!builtIn) {
            String doubt = table.guesses().isEmpty() ? "" : ", which is a guess";
            screen.say(Ink.BOLD, "The file was read like this" + doubt + ":");
        }
        for (Shape shape : rules.shapes()) {
            String key =
                    grid ? "" : shape.key().map(shown -> "(" + shown + ") ").orElse("");
            screen.say(
                    key + (builtIn ? RuleWording.victories(rules, shape) : RuleWording.plainVictories(rules, shape)));
        }
        screen.out().println();
        RuleWording.bestMix(rules, rules.shapes()).forEach(screen::say);
    }

    private static void drawGrid(Rules rules, Dialogue screen) {
        String win = screen.look().glyph("●", "+");
        String loss = screen.look().glyph("·", "-");
        TextTable<Shape> grid = new TextTable<>(rules.shapes()).left("Shape", Wording::withKey);
        for (Shape other : rules.shapes()) {
            grid.right(RuleWording.keyOrName(other), own -> switch (rules.outcome(own, other)) {
                case WIN -> win;
                case DRAW -> own.equals(other) ? "" : "=";
                case LOSS -> loss;
            });
        }
        grid.print(screen);
        boolean anyTie = rules.shapes().stream()
                .anyMatch(own -> !RuleWording.others(rules, own, Outcome.DRAW).isEmpty());
        String key = win + " the row beats the column    " + loss + " the row loses";
        screen.say(Ink.FAINT, key + (anyTie ? "    = they tie" : ""));
        screen.out().println();
    }
}
