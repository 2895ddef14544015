package sps.cli.players;

import java.util.List;
import sps.cli.art.ReviewChart;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.TextTable;
import sps.cli.terminal.Wording;
import sps.core.game.Opponent;
import sps.core.host.HeadToHead;
import sps.core.host.PlayerRecord;
import sps.core.review.BothSides;

/** Players' records, for a person at a terminal. */
record PlayerPages(Dialogue screen) {
    void all(List<PlayerRecord> players) {
        if (players.isEmpty()) {
            screen.say(Ink.BOLD, "Nobody has played yet.");
            return;
        }
        screen.say(Ink.BOLD, "Players");
        new TextTable<>(players)
                .left("Player", PlayerRecord::name)
                .right("Matches", PlayerRecord::matches)
                .right("Won", PlayerRecord::won)
                .right("Drawn", PlayerRecord::drawn)
                .right("Lost", PlayerRecord::lost)
                .right("Unfinished", PlayerRecord::unfinished)
                .right("Rounds", PlayerRecord::rounds)
                .print(screen);
        screen.say(Ink.FAINT, "'sps players NAME' shows one.");
    }

    void one(PlayerRecord player) {
        screen.say(Ink.BOLD, player.name());
        screen.say("Matches finished: " + player.matches() + ". Unfinished: "
                + player.unfinished() + ". Rounds played: " + player.rounds()
                + ". Longest winning run: " + player.longestWinningRun() + ".");
        List<HeadToHead> opponents = player.opponents();
        if (!opponents.isEmpty()) {
            new TextTable<>(opponents)
                    .left("Against", PlayerPages::name)
                    .right("Won", HeadToHead::won)
                    .right("Drawn", HeadToHead::drawn)
                    .right("Lost", HeadToHead::lost)
                    .print(screen);
        }
        BothSides sides = player.bothSides();
        if (sides.own().rounds() > 0) {
            new ReviewChart(sides, true, screen).print();
        }
        screen.say(Ink.FAINT, "The rival learns from kept matches. " + Wording.howToBeForgotten(player.name()));
    }

    private static String name(HeadToHead met) {
        return !met.isPerson() && Opponent.isOwn(met.opponent()) ? Opponent.titleOf(met.opponent()) : met.opponent();
    }
}
