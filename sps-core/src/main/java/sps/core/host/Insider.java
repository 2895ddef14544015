package sps.core.host;

import java.util.List;
import java.util.Optional;
import sps.core.bots.simple.Prediction;
import sps.core.records.disk.Person;
import sps.core.review.BothSides;

/** Hands the bundled games what this package does not export. */
final class Insider extends HostAccess {
    @Override
    public Person guest(Host host, String name, String standIn) {
        return host.store().person(name, standIn);
    }

    @Override
    public Sitting seat(Host host, Person first, Person second) {
        return host.seatPair(first, second);
    }

    @Override
    public List<Leaderboard.Meeting> duels(Host host) {
        return host.meetings();
    }

    @Override
    public boolean isFirstAgainstTheRival(Sitting match) {
        return match.rival().filter(SeatedRival::isNew).isPresent();
    }

    @Override
    public Optional<PlayerRecord> find(Roster roster, String name) {
        return roster.find(name);
    }

    @Override
    public long unfinished(PlayerRecord player) {
        return player.unfinished();
    }

    @Override
    public BothSides review(PlayerRecord player) {
        return player.bothSides();
    }

    @Override
    public Optional<PlayerRecord> record(Sitting match) {
        return match.record();
    }

    @Override
    public Optional<Prediction> lastPrediction(Sitting match) {
        return match.lastPrediction();
    }
}
