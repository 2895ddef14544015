package sps.swing;

import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Visits every screen in each of its states. */
final class Tour {
    private Tour() {}

    static void take(Path home, String name, BiConsumer<String, WindowContent> visitor) {
        BiConsumer<String, Desk> stop = (title, desk) -> visitor.accept(title, desk.content);
        takeClassic(home, name, stop);
        takeOtherTables(home, name, stop);
        takeDuels(home, name, stop);
        takeParty(home.resolve("party"), name, stop);
        takeKnockout(home, name, stop);
        Stream.of("s", "p", "x")
                .map(key -> new Desk(
                                home,
                                "--no-animation",
                                "--no-save",
                                "--name",
                                name,
                                "--opponent",
                                "rival",
                                "--seed",
                                "1",
                                "--until",
                                "rounds:1")
                        .click("Play")
                        .keys(key))
                .filter(desk -> desk.words().stream().anyMatch(text -> text.startsWith("Top of the ladder")))
                .forEach(desk -> stop.accept("top of the ladder", desk));
        takeRival(home, name, stop);
        takePlayers(home, name, stop);
        takeEditor(home.resolve("inventor"), home, name, stop);
    }

    private static void takeClassic(Path home, String name, BiConsumer<String, Desk> stop) {
        stop.accept("first welcome", new Desk(home));
        Desk classic = new Desk(home, "--no-animation", "--name", name, "--opponent", "script:scissors,paper,rock");
        stop.accept("welcome", classic);
        stop.accept("empty hall of fame", classic.click("Hall of fame"));
        stop.accept("no players", classic.click("Players"));
        stop.accept("first turn", classic.click("Back").click("Play"));
        stop.accept("won round", classic.keys("s"));
        stop.accept("lost round", classic.keys("s"));
        stop.accept("drawn round", classic.keys("s"));
        stop.accept("statistics", classic.keys("g"));
        stop.accept("help", classic.keys("h"));
        stop.accept("hint", classic.keys("r"));
        stop.accept("salute", classic.keys("sxps"));
        stop.accept("review", classic.keys("v"));
        stop.accept("charts", classic.click("Charts and odds"));
        classic.click("Back");
        stop.accept("next player", classic.keys("y"));
        stop.accept("defeat", classic.enter("Name", name).keys("sxpsx"));
        stop.accept("unfinished", classic.keys("y").enter("Name", "").keys("sq"));
        stop.accept("final table", classic.keys("n"));
        stop.accept("hall of fame", classic.click("Hall of fame"));
        stop.accept("rules", classic.click("Rules"));
    }

    private static void takeOtherTables(Path home, String name, BiConsumer<String, Desk> stop) {
        Path blocked = Desk.write(home.resolve("not-a-folder"), "");
        Desk seven = new Desk(
                blocked,
                "--no-animation",
                "--rules",
                "rps-7",
                "--prove",
                "--until",
                "rounds:2",
                "--opponent",
                "script:air");
        stop.accept(
                "bad answers",
                seven.click("More options").fill("Name", "x".repeat(41)).fill("Seed", "1.5"));
        stop.accept(
                "seals", seven.fill("Name", name).fill("Seed", "").click("Play").keys("w"));
        stop.accept("rules of seven", seven.click("Rules"));
        seven.click("Back");
        stop.accept("hint of seven keys", seven.keys("z"));
        stop.accept("failed save", seven.keys("w"));
        stop.accept("review of seven", seven.keys("v"));
        stop.accept("charts of seven", seven.click("Charts and odds"));

        Desk proved = new Desk(
                home,
                "--no-animation",
                "--no-save",
                "--name",
                name,
                "--opponent",
                "champion",
                "--seed",
                "2",
                "--prove");
        stop.accept("proved round", proved.click("Play").keys("sppxss"));

        Desk well = new Desk(home, "--no-animation", "--no-save", "--rules", "well", "--opponent", "script:paper");
        stop.accept("well", well.click("Play").keys("w"));

        Desk large = new Desk(
                home,
                "--no-animation",
                "--game",
                "menu",
                "--name",
                name,
                "--rules",
                Desk.largestTable(home).toString());
        stop.accept("welcome to 101 shapes", large);
        stop.accept("101 shapes", large.click("Play").enter("Shape to play", "amber comet"));
        stop.accept("help with 101 shapes", large.keys("h"));
        stop.accept("statistics with 101 shapes", large.keys("g"));
        stop.accept("rules of 101 shapes", large.click("Rules"));
        stop.accept("review of 101 shapes", large.click("Back").keys("qv"));
        stop.accept("charts of 101 shapes", large.click("Charts and odds"));
    }

    private static void takeDuels(Path home, String name, BiConsumer<String, Desk> stop) {
        String friend = name.length() > 10 ? "M".repeat(40) : "Bob";
        Desk duel = new Desk(home, "--no-animation", "--name", name, "--versus", friend);
        stop.accept("welcome to a duel", duel);
        stop.accept("duel", duel.click("Play"));
        stop.accept("duel round", duel.keys("akdkslajsj"));
        stop.accept("duel with one choice", duel.keys("d"));
        stop.accept("duel by mouse", duel.click(friend + ": Use the mouse"));
        stop.accept("duel salute", duel.click("Paper").keys("dkdk"));
        stop.accept("duel review", duel.keys("v"));
        stop.accept("table without a trophy", duel.click("Back").keys("n"));
        stop.accept(
                "duel of five",
                new Desk(home, "--no-save", "--name", name, "--versus", friend, "--rules", "lizard-spock")
                        .click("Play"));
        stop.accept(
                "duel of seven",
                new Desk(home, "--no-save", "--name", name, "--versus", friend, "--rules", "rps-7")
                        .click("Play")
                        .keys("u"));
        Desk large = new Desk(
                home,
                "--name",
                name,
                "--versus",
                friend,
                "--rules",
                Desk.largestTable(home).toString());
        stop.accept("duel of 101 shapes", large.click("Play"));
        stop.accept("turn with 101 shapes", large.press("ENTER"));
    }

    private static void takeRival(Path folder, String name, BiConsumer<String, Desk> stop) {
        Random random = new Random(4);
        Map<String, IntUnaryOperator> players = ImmutableMap.of(
                "cycler", round -> 2 - round % 3,
                "favourite", round -> random.nextInt(3) > 0 ? 2 : random.nextInt(3),
                "chance", round -> random.nextInt(3));
        players.forEach((kind, choice) -> {
            Desk desk = new Desk(
                    folder.resolve(kind),
                    "--no-animation",
                    "--name",
                    name,
                    "--opponent",
                    "rival",
                    "--seed",
                    "5",
                    "--until",
                    "rounds:12");
            desk.click("Play");
            for (int round = 0; round < 48; round++) {
                if (round == 42) {
                    stop.accept("rival and " + kind, desk);
                }
                desk.keys((round > 0 && round % 12 == 0 ? "r" : "") + "xps".charAt(choice.applyAsInt(round)));
            }
            stop.accept("salute of " + kind, desk);
            stop.accept("review of a " + kind, desk.keys("v"));
            stop.accept("charts of a " + kind, desk.click("Charts and odds"));
        });
        Desk winner = new Desk(
                        folder.resolve("winner"),
                        "--no-animation",
                        "--name",
                        name,
                        "--opponent",
                        "frequency",
                        "--seed",
                        "1",
                        "--until",
                        "wins:1")
                .click("Play");
        while (!winner.buttons().contains("Try Pattern spotter")) {
            winner.keys(winner.buttons().contains("Rematch") ? "r" : "" + "xps".charAt(random.nextInt(3)));
        }
        stop.accept("salute of a winner", winner);
        stop.accept("welcome of a winner", winner.keys("h"));
    }

    private static void takePlayers(Path folder, String name, BiConsumer<String, Desk> stop) {
        Path home = folder.resolve("family");
        for (String relative : List.of("Grandpa", "Zoë", name)) {
            Desk desk = new Desk(home, "--no-animation", "--name", relative, "--opponent", "script:paper")
                    .click("Play")
                    .keys("xxsxpxx");
            if (relative.equals("Zoë")) {
                stop.accept("record", desk.keys("rxxxxx"));
            }
        }
        for (String opponent : List.of("uniform", "champion", "frequency")) {
            Desk desk = new Desk(home, "--name", name, "--opponent", opponent, "--seed", "7", "--until", "rounds:20");
            desk.click("Play").keys("sspsxsspssxpsssxssps").keys("r").keys("psssxspsxsspsspxsssp");
        }
        Desk left = new Desk(home, "--name", name, "--opponent", "champion", "--seed", "3")
                .click("Play")
                .keys("spxq");
        Desk desk = new Desk(home, "--no-animation");
        stop.accept("welcome back", desk.click("Rival"));
        stop.accept("more options", desk.click("More options"));
        stop.accept("continued", desk.click("Continue"));
        stop.accept("players", left.click("Players"));
        stop.accept("player", left.open(name.compareTo("Grandpa") < 0 ? 0 : 1));
        stop.accept("rename", left.click("Rename").enter("New name", " "));
        stop.accept("forget", left.click("Cancel").click("Forget"));
    }

    private static void takeEditor(Path home, Path folder, String name, BiConsumer<String, Desk> stop) {
        Path guessed = Desk.write(folder.resolve("wald.txt"), "Eule jagt Motte\nMotte jagt Frosch\nFrosch jagt Eule");
        Desk desk = new Desk(home, "--rules", guessed.toString());
        stop.accept("guessed rules", desk);
        stop.accept("new table", desk.click("More options").click("Make your own…"));
        stop.accept(
                "five shapes",
                desk.fill("Shapes", name + ", Knight, Wizard, Troll, Cat").fill("Verb", "toasts"));
        stop.accept("unbeatable shape", desk.row(1).keys("r").row(3).keys("t").click("Save"));
        stop.accept("saved table", desk.click("Make it fair").enter("Table’s name", name));
        stop.accept("delete a table", desk.click("Change it…").click("Delete"));
        stop.accept(
                "fifteen shapes", desk.click("Cancel").fill("Shapes", "A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1 N1 O1"));
    }

    private static void takeParty(Path home, String name, BiConsumer<String, Desk> stop) {
        Desk desk = new Desk(home, "--no-animation", "--name", name, "--until", "wins:1");
        stop.accept("party welcome", desk.click("Friends"));
        desk.gather(List.of(name, "Grandpa", "Zoë", name.length() > 10 ? "M".repeat(40) : "Bob"));
        stop.accept("party first", desk.click("Start the party"));
        stop.accept("party salute", desk.click("Play").keys("ak"));
        for (String keys : List.of("al", "ak", "ak")) {
            desk.click("Show the table").click("Play").keys(keys);
        }
        stop.accept("party table", desk.click("Show the table"));
        desk.click("Play")
                .keys("ak")
                .click("Show the table")
                .click("Play")
                .keys("al")
                .press("ENTER");
        stop.accept("party podium", desk);
        stop.accept("party set-up again", desk.click("Another party"));
        desk.click("Draw by lot")
                .click("Start the party")
                .click("Play")
                .keys("ak")
                .click("Show the table");
        stop.accept("party guests", desk.click("Come and go").click("Grandpa").fill("Names, one a line", "Di"));
        stop.accept("party question", desk.click("Done").click("End the party"));
        stop.accept("party welcome back", desk.click("Cancel").click("Home"));
        stop.accept("party ended", desk.click("Continue").click("End the party").click("End it"));
        stop.accept("parties", desk.click("Home").click("Hall of fame").click("Parties and knockouts"));
    }

    private static void takeKnockout(Path home, String name, BiConsumer<String, Desk> stop) {
        List<String> first = List.of(
                ("Bartholomew Cy Di Edward Fay Gus Hannah Ivo Jo Konstantin Lea Mo Nadia Olek Priya Quinn Rosa Sam"
                                + " Tariq Uma Vera Wim Xiu Yusuf Zoë Abe Bea Cal Dot Eli Flo Gwen")
                        .split(" "));
        List<String> all = new ArrayList<>(List.of(name));
        Stream.of("", " Jr").forEach(end -> first.forEach(other -> all.add(other + end)));
        for (int people : List.of(29, 64)) {
            Desk desk =
                    new Desk(home, "--no-animation", "--no-save", "--until", "wins:1").gather(all.subList(0, people));
            stop.accept("knockout set-up " + people, desk);
            desk.click("Start the knockout");
            for (int match = 0; match < people - 1; match++) {
                if (match == 2 || match == people - 2) {
                    stop.accept("knockout of " + people + " after " + match, desk);
                }
                if (people == 64 || match % 4 == 1) {
                    desk.click(desk.buttons().stream()
                            .filter(button -> button.contains(" beat "))
                            .toList()
                            .get(match % 2));
                } else {
                    desk.click("Play").keys(match % 3 == 0 ? "al" : "ak").press("ENTER");
                }
            }
            stop.accept("knockout podium " + people, desk);
        }
    }
}
