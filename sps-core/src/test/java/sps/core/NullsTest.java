package sps.core;

import com.google.common.testing.NullPointerTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.arena.EntrantSpec;
import sps.core.bots.Bots;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.game.Standing;
import sps.core.host.Host;
import sps.core.host.Ladder;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.core.host.Resumable;
import sps.core.host.Roster;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.host.Unfinished;
import sps.core.host.UnfinishedParty;
import sps.core.play.ChoiceSource;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.records.HallOfFame;
import sps.core.records.NamedRules;
import sps.core.records.SavedTables;
import sps.core.review.BothSides;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.RuleFile;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class NullsTest {
    private static final List<Class<?>> WITH_FACTORIES = List.of(
            InvalidInputException.class,
            Rules.class,
            ChoiceSource.class,
            ScoringPolicy.class,
            Match.class,
            Turn.class,
            Transcript.class,
            Duel.class,
            Review.class,
            Bots.class,
            Game.class,
            Opponent.class,
            PlayerNames.class,
            RuleFile.class,
            SavedTables.class,
            BothSides.class,
            Party.class,
            Competition.class,
            Ladder.class,
            EntrantSpec.class,
            NamedRules.class,
            HallOfFame.class,
            Setup.class,
            Host.class,
            Records.class,
            Typed.class);

    private static Roster withALeftMatch(Records records) throws IOException {
        Sitting left = Host.open(Setup.of("classic"), records).seat("Z");
        left.play(Plays.CLASSIC.shape("stone"));
        left.quit();
        left.keep();
        Party.open(Setup.of("classic"), List.of("Y", "Z"), records);
        return records.roster();
    }

    @Test
    void everyExportedMethodRefusesNull(@TempDir Path folder) throws IOException {
        Roster roster = withALeftMatch(Records.in(folder));
        Game game = Game.classic();
        Opponent opponent = Opponent.parse("uniform");
        NamedRules table = NamedRules.of("classic", game.rules());
        Duel duel = Duel.start(game.rules(), game.scoring());
        Competition cup = Competition.knockout(List.of("Y", "Z"));
        NullPointerTester tester = new NullPointerTester()
                .setDefault(Rules.class, game.rules())
                .setDefault(Shape.class, game.choices().get(0))
                .setDefault(Game.class, game)
                .setDefault(ScoringPolicy.class, game.scoring())
                .setDefault(ChoiceSource.class, ChoiceSource.uniform())
                .setDefault(Match.class, Plays.classicAgainst("stone"))
                .setDefault(Transcript.class, duel.transcript())
                .setDefault(Opponent.class, opponent)
                .setDefault(NamedRules.class, table)
                .setDefault(Sitting.class, Host.open(Setup.of("classic")).seat("Z"))
                .setDefault(Score.class, new Score(1, 0, 0, 2, 0))
                .setDefault(Setup.class, Setup.of("classic"))
                .setDefault(Records.class, Records.in(folder))
                .setDefault(Unfinished.class, roster.unfinished().orElseThrow())
                .setDefault(UnfinishedParty.class, roster.unfinishedParty("").orElseThrow())
                .setDefault(Resumable.class, roster.unfinished().orElseThrow())
                .setDefault(Fixture.class, cup.ready().get(0))
                .setDefault(Path.class, folder)
                .setDefault(String.class, "Z");
        WITH_FACTORIES.forEach(tester::testAllPublicStaticMethods);
        tester.testAllPublicConstructors(Standing.class);
        List.of(
                        game.rules(),
                        Rules.builder(),
                        Plays.classicAgainst("stone").nextTurn(),
                        duel,
                        cup,
                        duel.transcript(),
                        Review.of(List.of()),
                        Review.builder().startMatch(game.rules()),
                        game,
                        opponent,
                        Records.in(folder).savedTables(),
                        HallOfFame.in(folder),
                        Records.in(folder),
                        roster,
                        Party.resume(roster.unfinishedParty("").orElseThrow(), Records.in(folder)),
                        Setup.of("classic"),
                        Host.open(Setup.of("classic"), Records.in(folder)))
                .forEach(tester::testAllPublicInstanceMethods);
    }
}
