package sps.cli.players;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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
final class PlayerPages {
    private PlayerPages() {}

    static void all(List<PlayerRecord> players, Dialogue screen) {
        if (players.isEmpty()) {
            screen.say(Ink.BOLD, "Nobody has played yet.");
            return;
        }
        screen.say(Ink.BOLD, "Players");
        new TextTable(
                        columns("Player", "Matches", "Won", "Drawn", "Lost", "Unfinished", "Rounds"),
                        players,
                        one -> row(
                                one.name(),
                                one.matches(),
                                one.won(),
                                one.drawn(),
                                one.lost(),
                                one.unfinished(),
                                one.rounds()))
                .print(screen.out(), screen.look());
        screen.say(Ink.FAINT, "'sps players NAME' shows one.");
    }

    static void one(PlayerRecord player, Dialogue screen) {
        screen.say(Ink.BOLD, player.name());
        screen.say("Matches finished: " + player.matches() + ". Unfinished: "
                + player.unfinished() + ". Rounds played: " + player.rounds()
                + ". Longest winning run: " + player.longestWinningRun() + ".");
        List<HeadToHead> opponents = player.opponents();
        if (!opponents.isEmpty()) {
            new TextTable(
                            columns("Against", "Won", "Drawn", "Lost"),
                            opponents,
                            met -> row(name(met), met.won(), met.drawn(), met.lost()))
                    .print(screen.out(), screen.look());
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

    private static List<TextTable.Column> columns(String names, String... figures) {
        return Stream.concat(
                        Stream.of(TextTable.left(names)), Stream.of(figures).map(TextTable::right))
                .toList();
    }

    private static List<String> row(String name, long... figures) {
        return Stream.concat(Stream.of(name), LongStream.of(figures).mapToObj(Long::toString))
                .toList();
    }
}
