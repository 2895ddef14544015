package sps.swing;

import java.util.List;
import sps.options.WindowOptions;

/** Reads a command line as the window does. */
public final class Flags {
    private Flags() {}

    public static WindowOptions parse(String... args) {
        WindowOptions options = new WindowOptions();
        Main.read(List.of(args), options);
        return options;
    }
}
