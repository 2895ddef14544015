package sps.options;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sps.core.host.Setup;
import sps.core.records.NamedRules;

/** The arguments of {@code sps gui}. The window reads them, and the terminal lists them in help and completion. */
@Command(
        name = "gui",
        description = {"Play in a window.", "The options fill in its welcome screen."},
        footer = "  sps gui --game quick --until wins:2 --rules lizard-spock --theme dark")
public final class WindowOptions extends HelpLayout {
    /** The values of {@code --theme}. */
    public enum ThemeName {
        LIGHT,
        DARK
    }

    @Mixin
    GameOptions game = new GameOptions();

    @Option(names = "--theme", paramLabel = "THEME", description = "light or dark. The default is the one last picked.")
    @Nullable
    String theme;

    @Option(names = "--no-animation", description = "Shows the hands at once.")
    boolean noAnimation;

    /** Returns what the form starts with, or throws {@link sps.core.rules.InvalidInputException}. */
    public Setup setup(Function<String, NamedRules> tables) {
        return game.setup(tables).checked();
    }

    /** Says whether the theme is dark, which is as remembered if no flag says; or throws {@link sps.core.rules.InvalidInputException}. */
    public boolean isDark(boolean remembered) {
        return theme == null ? remembered : Keywords.parse("theme", theme, ThemeName.values()) == ThemeName.DARK;
    }

    /** Says whether the hands are shaken before they are shown, which is as remembered if no flag says. */
    public boolean isAnimated(boolean remembered) {
        return remembered && !noAnimation;
    }
}
