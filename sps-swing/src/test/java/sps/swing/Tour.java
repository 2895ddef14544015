package sps.swing;

import java.nio.file.Path;
import java.util.function.BiConsumer;

/** Visits every screen in each of its states. */
final class Tour {
    private Tour() {}

    static void take(Path home, String name, BiConsumer<String, WindowContent> visitor) {
        BiConsumer<String, Desk> stop = (title, desk) -> visitor.accept(title, desk.content);
        Desk classic = new Desk(home, "--no-animation", "--name", name, "--opponent", "script:scissors,paper,rock");
        stop.accept("welcome", classic);
        stop.accept("empty hall of fame", classic.click("Hall of fame"));
        stop.accept("first turn", classic.click("Back").click("Play"));
        stop.accept("won round", classic.keys("s"));
        stop.accept("lost round", classic.keys("s"));
        stop.accept("drawn round", classic.keys("s"));
        stop.accept("statistics", classic.keys("g"));
        stop.accept("help", classic.keys("h"));
        stop.accept("hint", classic.keys("r"));
        stop.accept("salute", classic.keys("sxps"));
        stop.accept("next player", classic.keys("y"));
        stop.accept("defeat", classic.enter("Name", name).keys("sxpsx"));
        stop.accept("unfinished", classic.keys("y").enter("Name", "").keys("sq"));
        stop.accept("final table", classic.keys("n"));
        stop.accept("hall of fame", classic.click("Hall of fame"));
        stop.accept("rules", classic.click("Rules"));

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
        stop.accept("bad answers", seven.fill("Name", "x".repeat(41)).fill("Seed", "1.5"));
        stop.accept(
                "seals", seven.fill("Name", name).fill("Seed", "").click("Play").keys("w"));
        stop.accept("rules of seven", seven.click("Rules"));
        seven.click("Back");
        stop.accept("hint of seven keys", seven.keys("z"));
        stop.accept("failed save", seven.keys("w"));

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
    }
}
