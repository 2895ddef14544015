package sps.cli.art;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.core.rules.Shape;

/** The drawing of each shape, all of one size. A shape without a hand is held up on a card. */
final class Hands {
    static final int WIDTH = 34;

    private static final String TURNED = "()/\\<>";
    private static final String TURNED_BACK = ")(\\/><";
    private static final int CARD_WIDTH = 26;

    /** Both face right, and are eight lines high on the screen. */
    private record Drawing(String pixels, String ascii) {}

    private static final Drawing FIST = new Drawing("""
            .
            ............########
            ..........#############
            ........################
            #####..#########.......###
            #####.#####################
            #####.#####################
            #####.#############......#
            #####.#####################
            #####.#####################
            #####.#############......#
            #####..####################
            #####...##################
            ..........###############
            .
            .
            """, """
            .
                       _________
            _____    /   _______)__
                 |__/       (______)
                 |          (_______)
                 |__        (______)
            _____|  \\_______(_____)
            .
            """);

    private static final Drawing FLAT = new Drawing("""
            ...............####
            .............######
            ...........######
            .........######
            #####...######################
            #####.#########################
            #####.##############
            #####.###########################
            #####.############################
            #####.##############
            #####.##########################
            #####..########################
            #####...############
            .........###################
            ...........################
            .
            """, """
                          __
                        /  /
            _____     /   /____________
                 |__/         _________)_
                 |            ___________)
                 |__          __________)
            _____|  \\_______________)
            .
            """);

    private static final Drawing VEE = new Drawing("""
            ..........................#####
            .......................#########
            ....................##########
            ..........################
            #####...###############
            #####.##############
            #####.################
            #####.####################
            #####.########################
            #####.##############..###########
            #####.###############.....######
            #####..##############
            #####...############
            ..........#########
            .
            .
            """, """
                                   __.--.
                       ______..--''  _.-'
            _____    /          _.-''
                 |__/          <_________
                 |           ____________)
                 |__        (_____)
            _____|  \\_______(____)
            .
            """);

    private static final ImmutableMap<String, Drawing> BY_ID =
            ImmutableMap.of("rock", FIST, "paper", FLAT, "scissors", VEE);

    private Hands() {}

    static List<String> draw(Shape shape, Look look, boolean facingLeft) {
        Drawing drawing = BY_ID.get(shape.id());
        if (drawing == null) {
            return card(shape, look);
        }
        List<String> lines = look.unicode()
                ? Pixels.draw(drawing.pixels(), WIDTH)
                : drawing.ascii()
                        .lines()
                        .map(line -> Text.padEnd(line.equals(".") ? "" : line, WIDTH))
                        .toList();
        return facingLeft ? lines.stream().map(Hands::mirror).toList() : lines;
    }

    private static String mirror(String line) {
        StringBuilder mirrored = new StringBuilder();
        for (int i = line.length() - 1; i >= 0; i--) {
            int turned = TURNED.indexOf(line.charAt(i));
            mirrored.append(turned < 0 ? line.charAt(i) : TURNED_BACK.charAt(turned));
        }
        return mirrored.toString();
    }

    private static List<String> card(Shape shape, Look look) {
        List<String> name = Text.wrap(shape.name(), CARD_WIDTH - 2);
        String edge = look.glyph("─", "-").repeat(CARD_WIDTH);
        String side = look.glyph("│", "|");
        List<String> lines = new ArrayList<>(List.of("", look.glyph("╭", ".") + edge + look.glyph("╮", ".")));
        for (int row = 0; row < 5; row++) {
            int part = row - (5 - name.size()) / 2;
            lines.add(side + Text.centre(part >= 0 && part < name.size() ? name.get(part) : "", CARD_WIDTH) + side);
        }
        lines.add(look.glyph("╰", "'") + edge + look.glyph("╯", "'"));
        return lines.stream().map(line -> Text.centre(line, WIDTH)).toList();
    }
}
