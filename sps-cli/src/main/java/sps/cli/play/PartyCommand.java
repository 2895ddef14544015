package sps.cli.play;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sps.cli.art.Banner;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Input;
import sps.cli.terminal.Terminal;
import sps.core.game.Game;
import sps.core.host.Party;
import sps.core.host.Sitting;
import sps.options.TermsOptions;
import sps.wording.Phrases;

/** {@code sps party}. */
@Command(
        name = "party",
        description = "Let 2 to 8 people each meet every other once.",
        footer = {"  sps party Ann Bo Cy Di", "  sps party Ann Bo Cy --until best-of:3    shorter matches"})
public final class PartyCommand extends Subcommand {
    @Parameters(arity = "0..*", paramLabel = "NAME", description = "The people, each with a name of their own.")
    List<String> names = new ArrayList<>();

    @Mixin
    TermsOptions terms = new TermsOptions();

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    public int run(Terminal terminal) {
        Party party = Party.open(terms.setup(Game.classic().id(), terminal::table), names, terminal.records());
        return frame.run(terminal, (dialogue, loop) -> play(party, dialogue, loop));
    }

    private static void play(Party party, Dialogue dialogue, MatchLoop loop) {
        Banner.print(dialogue.out(), dialogue.look());
        dialogue.say(
                Ink.NONE, "A party of " + Phrases.listed(party.names(), "and") + ": everybody meets everybody once.");
        // Hidden between matches too, where a hasty person may already be typing.
        Input.Hidden typing = dialogue.hideTyping();
        try (typing) {
            while (playNext(party, dialogue, loop) && !party.isOver() && !dialogue.hasEnded()) {
                FinalTable.print("The table so far", party.leaderboard(), dialogue);
            }
        }
        int left = party.toCome().size();
        FinalTable.print(
                left == 0
                        ? FinalTable.TITLE
                        : "The table after " + (party.matches() - left) + " of "
                                + Phrases.count(party.matches(), "match"),
                party.leaderboard(),
                dialogue);
    }

    /** Says whether the match was finished. */
    private static boolean playNext(Party party, Dialogue dialogue, MatchLoop loop) {
        List<Party.Fixture> toCome = party.toCome();
        dialogue.out().println();
        dialogue.say(
                Ink.CYAN,
                "Next, match " + toCome.get(0).number() + " of " + party.matches() + ": " + Phrases.sides(toCome.get(0))
                        + ".");
        if (toCome.size() > 1) {
            dialogue.say(Ink.FAINT, "After that: " + Phrases.sides(toCome.get(1)) + ".");
        }
        Sitting match = party.seatNext();
        new ClassicView(dialogue, match).play(match, loop, match.number() == 1);
        return match.result().isPresent();
    }
}
