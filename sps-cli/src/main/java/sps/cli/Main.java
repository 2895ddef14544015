package sps.cli;

import java.util.List;
import java.util.Locale;
import sps.cli.terminal.Device;
import sps.cli.terminal.Terminal;

/** Starts the {@code sps} command. */
public final class Main {
    private Main() {}

    /**
     * Runs one command and exits with its status.
     *
     * @param args the command line, as {@code sps --help} describes it
     */
    public static void main(String[] args) {
        // Libraries format numbers and change case by the default locale, and output must not depend on it.
        Locale.setDefault(Locale.ROOT);
        Terminal terminal = Device.here().terminal();
        if (Boolean.getBoolean("sps.rehearsal")) {
            Rehearsal.play(terminal);
        }
        System.exit(Commands.run(List.of(args), terminal));
    }
}
