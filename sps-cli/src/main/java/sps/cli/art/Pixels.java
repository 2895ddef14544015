package sps.cli.art;

import java.util.ArrayList;
import java.util.List;

/** Shows a picture of '#' marks with half blocks, two rows to a line, which makes its pixels square. */
final class Pixels {
    private static final String BLOCKS = " ▄▀█";

    private Pixels() {}

    static List<String> draw(String picture, int width) {
        List<String> rows = picture.lines().toList();
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < rows.size(); y += 2) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width; x++) {
                line.append(BLOCKS.charAt(2 * pixel(rows, x, y) + pixel(rows, x, y + 1)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static int pixel(List<String> rows, int x, int y) {
        return y < rows.size() && rows.get(y).startsWith("#", x) ? 1 : 0;
    }
}
