package sps.swing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import sps.swing.theme.Theme;

/**
 * Paints every stop of the {@link Tour} into a folder, without a display. The manual's pictures come from here:
 *
 * <pre>java -cp CLASSPATH sps.swing.Gallery FOLDER light,dark 800x560,1060x700,1920x1010 [PATTERN [SCALE]]</pre>
 */
public final class Gallery {
    private Gallery() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createDirectories(Path.of(args[0]));
        String wanted = args.length > 3 ? args[3] : ".*";
        int scale = args.length > 4 ? Integer.parseInt(args[4]) : 1;
        for (String theme : args[1].split(",", -1)) {
            Path home = Files.createTempDirectory(folder, "home");
            SwingUtilities.invokeAndWait(() -> {
                Theme.valueOf(theme.toUpperCase(Locale.ROOT)).install();
                Tour.take(home, "Ann", (title, content) -> {
                    for (String size : title.matches(wanted) ? args[2].split(",", -1) : new String[0]) {
                        String name = String.join("-", theme, size, title.replace(' ', '_')) + ".png";
                        write(content, size.split("x", -1), scale, folder.resolve(name));
                    }
                });
            });
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        System.exit(0);
    }

    private static void write(WindowContent content, String[] size, int scale, Path file) {
        try {
            BufferedImage image = Parts.paint(content, Integer.parseInt(size[0]), Integer.parseInt(size[1]), scale);
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
