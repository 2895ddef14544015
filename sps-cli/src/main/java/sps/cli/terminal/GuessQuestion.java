package sps.cli.terminal;

import sps.core.host.Typed;
import sps.core.records.NamedRules;
import sps.core.records.SavedTables;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.wording.RuleWording;

/** Opens a rule table, and asks whether it was read rightly if that was a guess. Where nobody can be asked, it is refused. */
final class GuessQuestion {
    private static final int MOST_SHAPES_TOLD = 15;

    private GuessQuestion() {}

    static NamedRules open(String nameOrFile, Terminal terminal) {
        SavedTables tables = terminal.records().savedTables();
        Output screen = terminal.err();
        if (!terminal.in().isTerminal() || !screen.isTerminal()) {
            return tables.open(nameOrFile);
        }
        NamedRules table = tables.preview(nameOrFile);
        if (table.guesses().isEmpty()) {
            return table;
        }
        // Standard output may be a file of results.
        Look look = new Look(false, terminal.unicode(), false, false, () -> terminal.columns(screen));
        Dialogue dialogue = new Dialogue(terminal, screen, look);
        dialogue.say(Typed.visible(table.name() + ": " + RuleWording.doubt(table)));
        if (isRight(table, dialogue)) {
            return table;
        }
        if (!dialogue.hasEnded()) {
            NamedRules turned = reversed(table);
            dialogue.say("The other way round:");
            if (isRight(turned, dialogue)) {
                return turned;
            }
        }
        throw notPlayed(table, "No reading was confirmed.");
    }

    private static NamedRules reversed(NamedRules table) {
        try {
            return table.reversed();
        } catch (InvalidInputException noTable) {
            throw notPlayed(table, "The other way round, it is no table.");
        }
    }

    private static InvalidInputException notPlayed(NamedRules table, String cause) {
        return new InvalidInputException(
                table.name() + ": " + cause + " Write each rule as 'A > B', with the winner first.");
    }

    private static boolean isRight(NamedRules table, Dialogue dialogue) {
        Rules rules = table.rules();
        if (rules.shapes().size() > MOST_SHAPES_TOLD) {
            dialogue.say(RuleWording.reading(table));
        } else {
            rules.shapes().forEach(shape -> dialogue.say(RuleWording.plainVictories(rules, shape)));
        }
        boolean isRight = dialogue.confirm("Is that right?");
        if (isRight) {
            dialogue.say(RuleWording.howToSettle(table));
        }
        dialogue.out().flush();
        return isRight;
    }
}
