package sps.cli.art;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.core.rules.Shape;

/** The drawing of each shape, in two sizes. A shape without a hand is held up on a card. */
final class Hands {
    private static final int LARGE = 34;
    private static final int SMALL = 17;
    private static final int LEAST_GAP = 4;

    private static final String TURNED = "()/\\<>";
    private static final String TURNED_BACK = ")(\\/><";

    /** Both face right, and are equally high on the screen. */
    record Drawing(String pixels, String ascii) {}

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

    /** Draws a shape as large as lets two face each other in so many columns. */
    static List<String> draw(Shape shape, Look look, int columns, boolean facingLeft) {
        int width = columns >= 2 * LARGE + LEAST_GAP ? LARGE : SMALL;
        Drawing drawing = (width == LARGE ? BY_ID : SmallHands.BY_ID).get(shape.id());
        if (drawing == null) {
            return card(shape, look, width);
        }
        Stream<String> ascii = drawing.ascii().lines().map(line -> Text.padEnd(line.equals(".") ? "" : line, width));
        List<String> lines = look.unicode() ? Pixels.draw(drawing.pixels(), width) : ascii.toList();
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

    private static List<String> card(Shape shape, Look look, int width) {
        boolean large = width == LARGE;
        int inside = large ? 26 : SMALL - 2;
        int rows = large ? 5 : 2;
        List<String> name = Text.wrap(shape.name(), inside - 2);
        if (name.size() > rows) {
            name = List.of(Text.fit(shape.name(), inside - 2));
        }
        String edge = look.glyph("─", "-").repeat(inside);
        String side = look.glyph("│", "|");
        List<String> lines = new ArrayList<>(large ? List.of("") : List.of());
        lines.add(look.glyph("╭", ".") + edge + look.glyph("╮", "."));
        for (int row = 0; row < rows; row++) {
            int part = row - (rows - name.size()) / 2;
            lines.add(side + Text.centre(part >= 0 && part < name.size() ? name.get(part) : "", inside) + side);
        }
        lines.add(look.glyph("╰", "'") + edge + look.glyph("╯", "'"));
        return lines.stream().map(line -> Text.centre(line, width)).toList();
    }
}
