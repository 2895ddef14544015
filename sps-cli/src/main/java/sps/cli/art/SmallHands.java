package sps.cli.art;

import java.util.Map;
import sps.cli.art.Hands.Drawing;

/** The hands for a narrow terminal, four lines high. */
final class SmallHands {
    private static final Drawing FIST = new Drawing("""
            ......#####
            ##..########
            ##.#####....#
            ##.##########
            ##.#####....#
            ##.##########
            ##..########
            .
            """, """
            ___    _____
               |_/   (__)
               |_    (___)
            ___| \\___(__)
            """);

    private static final Drawing FLAT = new Drawing("""
            .......###
            ##...###
            ##.###########
            ##.######
            ##.#############
            ##.######
            ##..###########
            .
            """, """
            ___   _/ /____
               |_/     ___)_
               |_      _____)
            ___| \\________)
            """);

    private static final Drawing VEE = new Drawing("""
            ............###
            ........######
            ##..#######
            ##.######
            ##.#########
            ##.######.######
            ##..#####
            .
            """, """
            ___   ___.--'')
               |_/    <____
               |_     ______)
            ___| \\__(__)
            """);

    static final Map<String, Drawing> BY_ID = Map.of("rock", FIST, "paper", FLAT, "scissors", VEE);

    private SmallHands() {}
}
