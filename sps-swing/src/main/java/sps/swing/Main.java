package sps.swing;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.SwingUtilities;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.rules.InvalidInputException;
import sps.options.Arguments;
import sps.options.WindowOptions;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Preferences;
import sps.swing.flow.PreferencesFile;
import sps.swing.flow.Wording;
import sps.swing.theme.Theme;
import sps.swing.theme.Typeface;
import sps.wording.RuleWording;

/** Starts the window: {@code sps gui}, or {@code java -jar sps-swing.jar}. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_ARGUMENT = 2;

    private Main() {}

    /**
     * Opens the window. Exits with 2 for a wrong argument or rule file, and with 1 if there is no display.
     *
     * @param args the options that {@code --help} lists
     */
    public static void main(String[] args) {
        System.setProperty("apple.awt.application.name", Wording.TITLE);
        // Cmd-Q would otherwise exit on the event thread, which is needed to store a running match.
        System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
        // Reaching the display is the longest wait of the start, so the arguments and the rules are read meanwhile.
        CompletableFuture<Boolean> display = CompletableFuture.supplyAsync(Main::hasDisplay);
        try {
            WindowOptions options = new WindowOptions();
            read(withoutCommand(args), options).ifPresentOrElse(System.out::print, () -> launch(options, display));
        } catch (InvalidInputException wrong) {
            fail(WRONG_ARGUMENT, Wording.cause(wrong));
        }
    }

    /** Fills the options in, and returns any answer that is to be printed in place of opening the window. */
    static Optional<String> read(List<String> args, WindowOptions options) {
        return args.isEmpty()
                ? Optional.empty()
                : Arguments.answer(Arguments.parse(Arguments.parser(options, "sps gui"), args));
    }

    /** The launchers pass on the word that chose the window, as a batch file cannot safely cut it from the rest. */
    private static List<String> withoutCommand(String[] args) {
        List<String> rest = new ArrayList<>(List.of(args));
        for (int at = 0; at < args.length && rest.size() == args.length; at++) {
            boolean isAValue = at > 0 && args[at - 1].matches("--(?!plain|prove|no-)[^=]+");
            if (args[at].equals("gui") && !isAValue) {
                rest.remove(at);
            }
        }
        return rest;
    }

    private static void launch(WindowOptions options, CompletableFuture<Boolean> display) {
        Records records = Records.inDataFolder();
        Preferences preferences = PreferencesFile.read(records).under(options);
        Theme theme = Theme.of(preferences.dark());
        // One thread, so that the hall of fame is read after what was saved before, and the exit comes last.
        ExecutorService disk = Executors.newSingleThreadExecutor();
        BackgroundFiles files = new BackgroundFiles(records, disk, SwingUtilities::invokeLater);
        Setup setup = options.setup(records.savedTables()::preview);
        setup.table().flatMap(RuleWording::notice).ifPresent(notice -> System.err.println("sps gui: " + notice));

        if (!display.join()) {
            fail(FAILED, "There is no display to open a window on. Run 'sps' to play in the terminal.");
        }
        requireToolkit();
        // The event thread gets on with this while the typeface is read here.
        SwingUtilities.invokeLater(theme::install);
        Typeface.install();
        Runnable exit = () -> disk.execute(() -> System.exit(0));
        SwingUtilities.invokeLater(() -> GameWindow.open(setup, preferences, files, exit));
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | UnsatisfiedLinkError unreachableOrHeadlessJava) {
            return false;
        }
    }

    /** The toolkit loads whatever bridges to screen readers are configured, and will not start if one is missing. */
    private static void requireToolkit() {
        try {
            Toolkit.getDefaultToolkit();
        } catch (AWTError missingBridge) {
            fail(
                    FAILED,
                    missingBridge.getMessage() + ". Install that screen-reader bridge, or start without it by setting "
                            + "JDK_JAVA_OPTIONS to -Djavax.accessibility.assistive_technologies=");
        }
    }

    private static void fail(int status, String message) {
        System.err.println("sps gui: " + message);
        System.exit(status);
    }
}
