package sps.cli.art;

import java.util.List;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Output;
import sps.cli.terminal.Text;

/** The classic game's welcome screen. */
public final class Banner {
    private static final String TITLE = """
            .## .## # .## .## .#. ##. .##    ##. .#. ##. ### ##.    .## ### .#. #..# ###
            #.. #.. # #.. #.. #.# #.# #..    #.# #.# #.# #.. #.#    #.. .#. #.# ##.# #..
            .#. #.. # .#. .#. #.# ##. .#.    ##. ### ##. ##. ##.    .#. .#. #.# #.## ##.
            ..# #.. # ..# ..# #.# #.# ..#    #.. #.# #.. #.. #.#    ..# .#. #.# #..# #..
            ##. .## # ##. ##. .#. #.# ##.    #.. #.# #.. ### #.#    ##. .#. .#. #..# ###
            """;
    private static final List<String> ASCII_TITLE = List.of(
            ".-----------------------------.  .-------------------.  .------------------.",
            "|     8<  S C I S S O R S     |  |   []  P A P E R   |  |  ()  S T O N E   |",
            "'-----------------------------'  '-------------------'  '------------------'");
    private static final int WIDTH = 76;
    private static final List<Integer> STARTS = List.of(0, 33, 56, WIDTH);
    private static final List<Ink> INKS = List.of(Ink.CYAN, Ink.YELLOW, Ink.MAGENTA);

    private Banner() {}

    /** Prints the title, or a sentence for a screen reader. */
    public static void print(Dialogue screen) {
        Output out = screen.out();
        Look look = screen.look();
        if (look.plain()) {
            out.println("Welcome to Scissors, Paper, Stone.");
            return;
        }
        out.println();
        List<String> lines = look.unicode() ? Pixels.draw(TITLE, WIDTH) : ASCII_TITLE;
        if (look.columns() >= WIDTH) {
            lines.forEach(line -> out.println(word(line, 0, look)
                    + word(line, 1, look)
                    + word(line, 2, look).stripTrailing()));
        } else {
            for (int word = 0; word < INKS.size(); word++) {
                String indent = " ".repeat((look.columns() - STARTS.get(word + 1) + STARTS.get(word)) / 2);
                for (String line : lines) {
                    out.println(indent + word(line, word, look).stripTrailing());
                }
            }
        }
        String welcome = Text.centre("Welcome to Scissors, Paper, Stone", Math.min(WIDTH, look.columns()));
        screen.draw(Ink.FAINT, welcome.stripTrailing());
        out.println();
    }

    private static String word(String line, int word, Look look) {
        return look.paint(INKS.get(word), line.substring(STARTS.get(word), STARTS.get(word + 1)));
    }
}
