package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Setup.Part.LENGTH;
import static sps.core.host.Setup.Part.OPPONENT;
import static sps.core.host.Setup.Part.SEED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.bots.Bots;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.records.NamedRules;

class RivalsMemoryTest {
    private static final String TRICK = "sspspppxpx".repeat(2);
    private static final Setup RIVAL =
            Setup.of("classic").with(OPPONENT, "rival").with(SEED, "9").with(LENGTH, "rounds:20");

    @TempDir
    Path home;

    private static Transcript play(Records records, Setup setup, String name, String keys) {
        Host host = Host.open(setup, records);
        host.seat(name);
        Evenings.playAndKeep(host, keys);
        return host.current().transcript().orElseThrow();
    }

    private static Transcript trickAgainstARivalWith(List<Transcript> theirs, List<Transcript> others) {
        Match match = Match.recorded(RIVAL.game().rules(), RIVAL.game().scoring(), Bots.rival(9, theirs, others));
        TRICK.chars().forEach(key -> match.nextTurn().play(RIVAL.game().rules().shape(Character.toString(key))));
        return match.transcript();
    }

    @Test
    void itKnowsThisPersonsMatchesAgainstAnyoneOnALikeTableAndOtherPeoples() {
        Records records = Records.in(home);
        Transcript quick = play(records, Setup.of("quick"), "ANN", "rps");
        Transcript duel = play(records, Evenings.duelWith("ann"), "Bo", "sssp");
        play(records, RIVAL.withTable(NamedRules.open("well")), "Ann", "ww");
        Transcript others = play(records, RIVAL, "Cy", TRICK);

        assertThat(play(Records.in(home), RIVAL, "Ann", TRICK))
                .isEqualTo(trickAgainstARivalWith(List.of(quick, duel.opposite()), List.of(duel, others)))
                .isNotEqualTo(trickAgainstARivalWith(List.of(), List.of()));
    }

    @Test
    void withoutSavingItLearnsForTheRun() {
        Records run = Records.in(home);
        Transcript first = play(run, RIVAL.withSaving(false), "Ann", TRICK);

        assertThat(play(run, RIVAL.withSaving(false), "Ann", TRICK))
                .isEqualTo(trickAgainstARivalWith(List.of(first), List.of()));
        assertThat(play(Records.in(home), RIVAL.withSaving(false), "Ann", TRICK))
                .isEqualTo(first);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void itForgetsWhoeverIsForgotten() throws IOException {
        Records records = Records.in(home);
        Transcript first = play(records, RIVAL, "Ann", TRICK);
        play(records, RIVAL.withSaving(false), "Ann", TRICK);
        records.forget("Ann");

        assertThat(play(records, RIVAL, "Ann", TRICK)).isEqualTo(first);
    }

    @Test
    void aResumedMatchHasThePastThatItBeganWith() throws IOException {
        Records records = Records.in(home);
        Transcript first = play(records, RIVAL, "Ann", TRICK);
        play(records, RIVAL, "Ann", TRICK.substring(0, 3));
        play(records, RIVAL, "Bo", TRICK);

        Host host = Host.resume(records.roster().unfinished("Ann").orElseThrow(), records);
        List<Round> resumed = Evenings.rounds(Evenings.play(host, TRICK.substring(3)));

        assertThat(resumed)
                .isEqualTo(trickAgainstARivalWith(List.of(first), List.of()).rounds());
    }

    @Test
    void soItDoesNotLearnFromWhatItsPlayerDidMeanwhile() throws IOException {
        Records records = Records.in(home);
        play(records, RIVAL, "Ann", TRICK.substring(0, 1));
        Transcript meanwhile = play(records, RIVAL, "Ann", TRICK);

        Host host = Host.resume(records.roster().unfinished("Ann").orElseThrow(), records);

        assertThat(Evenings.play(host, TRICK.substring(1)).transcript().orElseThrow())
                .isEqualTo(trickAgainstARivalWith(List.of(), List.of()))
                .isNotEqualTo(trickAgainstARivalWith(List.of(meanwhile), List.of()));
    }

    @Test
    void anUnsavedDuelTeachesItBothPeopleAndAnUnsavedMatchOnAnotherTableNothing() {
        Records run = Records.in(home);
        Transcript duel = play(run, Evenings.duelWith("Ann").withSaving(false), "Bo", "ssppxxsp");
        play(run, RIVAL.withSaving(false).withTable(NamedRules.open("well")), "Ann", "ww");

        assertThat(play(run, RIVAL.withSaving(false), "Ann", TRICK))
                .isEqualTo(trickAgainstARivalWith(List.of(duel.opposite()), List.of(duel)));
    }

    @Test
    void ofAForgottenPersonsDuelItLearnsOnlyTheOtherSide() throws IOException {
        Records records = Records.in(home);
        Transcript duel =
                play(records, Evenings.duelWith("Bo").with(LENGTH, "rounds:10"), "Ann", "pxpssxxppspxpssxxpps");
        records.forget("Ann");

        assertThat(play(records, RIVAL, "Cy", TRICK))
                .isEqualTo(trickAgainstARivalWith(List.of(), List.of(duel.opposite())));
    }

    private static boolean isToldThatItRemembers(Host host, String name) {
        boolean first = host.seat(name).isFirstAgainstTheRival();
        Evenings.playAndKeep(host, "s");
        return first;
    }

    @Test
    void onlySomebodyWhoHasNeverMetItIsToldThatItRemembers() {
        Records records = Records.in(home);
        play(records, RIVAL, "Ann", "s");
        play(records, Evenings.ONE_WIN, "Bo", "p");
        play(records, Evenings.duelWith("rival"), "Bo", "ps");
        Host unsaved = Host.open(RIVAL.withSaving(false), records);

        assertThat(Stream.of("Ann", "Bo", "Bo", "Cy", "bo").map(name -> isToldThatItRemembers(unsaved, name)))
                .containsExactly(false, true, false, true, false);
        assertThat(isToldThatItRemembers(Host.open(Evenings.ONE_WIN, records), "Di"))
                .isFalse();
    }
}
