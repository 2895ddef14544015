package sps.cli.play;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sps.cli.options.Candidates;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ScoringPolicy;
import sps.core.records.NamedRules;

/** The options that say what is played. They stay text until the core has read them. */
public final class GameOptions {
    @Option(
            names = "--game",
            paramLabel = "GAME",
            completionCandidates = Candidates.Games.class,
            description = "classic (the default), quick or menu.")
    String game = "classic";

    @Option(
            names = "--until",
            paramLabel = "END",
            completionCandidates = Candidates.Lengths.class,
            description = "When a match ends: points:N, wins:N, rounds:N or quit.")
    @Nullable
    String until;

    @Option(
            names = "--opponent",
            paramLabel = "SPEC",
            completionCandidates = Candidates.Opponents.class,
            description = "Whom you play; 'sps opponents' lists them. The default is uniform.")
    String opponent = "uniform";

    @Option(names = "--seed", paramLabel = "N", description = "Makes the computer's choices repeatable.")
    @Nullable
    String seed;

    @Option(names = "--name", paramLabel = "NAME", description = "The first player's name.")
    @Nullable
    String name;

    @Option(
            names = "--rules",
            paramLabel = "NAME|FILE",
            completionCandidates = Candidates.Tables.class,
            description = "Another rule table; 'sps rules' lists them.")
    @Nullable
    String rules;

    @Option(names = "--prove", description = "Seals each of the computer's choices before you make yours.")
    boolean prove;

    @Option(names = "--no-save", description = "Keeps this run out of the hall of fame.")
    boolean noSave;

    Setup setup() {
        Game preset = Game.named(game);
        NamedRules table = rules == null ? NamedRules.of(preset.id(), preset.rules()) : NamedRules.open(rules);
        Game chosen = preset.withRules(table.rules())
                .withScoring(until == null ? preset.scoring() : ScoringPolicy.parse(until));
        return new Setup(
                chosen,
                table,
                Opponent.parse(opponent),
                seed == null ? OptionalLong.empty() : OptionalLong.of(chosen.parseSeed(seed)),
                Optional.ofNullable(name).map(Contest::checkName),
                prove,
                !noSave);
    }
}
