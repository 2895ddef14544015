package sps.cli.art;

import java.util.List;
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
    private static final int PAPER_STARTS = 33;
    private static final int STONE_STARTS = 56;

    private Banner() {}

    /** Prints the title, or a sentence for a screen reader. */
    public static void print(Output out, Look look) {
        if (look.plain()) {
            out.println("Welcome to Scissors, Paper, Stone.");
            return;
        }
        out.println();
        for (String line : look.unicode() ? Pixels.draw(TITLE, WIDTH) : ASCII_TITLE) {
            out.println(look.paint(Ink.CYAN, line.substring(0, PAPER_STARTS))
                    + look.paint(Ink.YELLOW, line.substring(PAPER_STARTS, STONE_STARTS))
                    + look.paint(Ink.MAGENTA, line.substring(STONE_STARTS).stripTrailing()));
        }
        out.println(look.paint(
                Ink.FAINT,
                Text.centre("Welcome to Scissors, Paper, Stone", WIDTH).stripTrailing()));
        out.println();
    }
}
