package sps.swing;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ScoringPolicy;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.swing.flow.Setup;
import sps.swing.flow.Wording;
import sps.swing.theme.Theme;

/**
 * The command line, whose values fill in the welcome form. It is read by Commons CLI, because picocli alone takes
 * nearly half as long to start as an empty window does.
 */
public final class Flags {
    private static final List<Option> KNOWN = List.of(
            value("game", "GAME", "classic (the default), quick or menu."),
            value("until", "END", "End at points:N, wins:N, rounds:N or quit."),
            value("opponent", "SPEC", "One of 'sps opponents', or script:rock,paper,..."),
            value("seed", "N", "Make the computer's choices repeatable."),
            value("name", "NAME", "The first player's name."),
            value("rules", "NAME|FILE", "A table of 'sps rules', or a file of your own."),
            Option.builder()
                    .longOpt("prove")
                    .desc("Seal the computer's choice before each round.")
                    .build(),
            Option.builder()
                    .longOpt("no-save")
                    .desc("Keep nothing in the hall of fame.")
                    .build(),
            value("theme", "THEME", "light (the default) or dark."),
            Option.builder()
                    .longOpt("no-animation")
                    .desc("Show the hands at once.")
                    .build(),
            Option.builder("h").longOpt("help").desc("Show this help.").build(),
            Option.builder("V").longOpt("version").desc("Show the version.").build());

    private final CommandLine line;

    private Flags(CommandLine line) {
        this.line = line;
    }

    private static Option value(String name, String label, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(label)
                .desc(description)
                .build();
    }

    /** Reads the arguments. This and the methods that interpret them throw {@link InvalidInputException}. */
    public static Flags parse(String... args) {
        Options options = new Options();
        KNOWN.forEach(options::addOption);
        try {
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .build()
                    .parse(options, args);
            if (!line.getArgList().isEmpty()) {
                throw unknown(line.getArgList().get(0));
            }
            return new Flags(line);
        } catch (UnrecognizedOptionException mistyped) {
            throw unknown(mistyped.getOption());
        } catch (MissingArgumentException bare) {
            throw new InvalidInputException("A value is missing: write " + synopsis(bare.getOption()) + ".");
        } catch (ParseException unfit) {
            throw new InvalidInputException(Wording.cause(unfit));
        }
    }

    private static InvalidInputException unknown(String typed) {
        List<String> names =
                KNOWN.stream().map(option -> "--" + option.getLongOpt()).toList();
        String name = typed.split("=", 2)[0];
        return InvalidInputException.unknown("option", names.contains(name) ? typed : name, names);
    }

    private static String synopsis(Option option) {
        return "--" + option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : "");
    }

    /** What to print in place of opening the window. */
    Optional<String> answer() {
        if (line.hasOption("help")) {
            return Optional.of(help());
        }
        return line.hasOption("version")
                ? Optional.of("sps " + Flags.class.getPackage().getImplementationVersion())
                : Optional.empty();
    }

    private static String help() {
        List<String> lines = new ArrayList<>();
        lines.add("Usage: sps gui [OPTIONS]");
        lines.add("Play in a window. The options fill in its welcome screen.");
        lines.add("");
        for (Option option : KNOWN) {
            String letter = option.getOpt() == null ? "    " : "-" + option.getOpt() + ", ";
            lines.add("  " + letter + Strings.padEnd(synopsis(option), 20, ' ') + option.getDescription());
        }
        lines.add("");
        lines.add("Example:");
        lines.add("  sps gui --game quick --until wins:2 --rules lizard-spock --theme dark");
        return String.join(System.lineSeparator(), lines);
    }

    /** The last value of an option that may have been given twice. */
    private Optional<String> text(String name) {
        String[] values = line.getOptionValues(name);
        return values == null ? Optional.empty() : Optional.of(values[values.length - 1]);
    }

    /** Returns what the form starts with. */
    public Setup setup() {
        Game preset = Game.named(text("game").orElse("classic"));
        // In the form a blank seed means none, but here it is a slip.
        text("seed").ifPresent(preset::parseSeed);
        Setup setup = new Setup(
                text("name").orElse(""),
                preset,
                text("until").map(until -> ScoringPolicy.parse(until).toString()),
                Opponent.parse(text("opponent").orElse("uniform")).spec(),
                text("rules").map(NamedRules::open),
                text("seed").orElse(""),
                line.hasOption("prove"),
                !line.hasOption("no-save"));
        Collection<String> problems = setup.problems().values();
        if (!problems.isEmpty()) {
            throw new InvalidInputException(String.join(" ", problems));
        }
        return setup;
    }

    Theme theme() {
        String typed = text("theme").orElse(Theme.LIGHT.word());
        for (Theme known : Theme.values()) {
            if (known.word().equalsIgnoreCase(typed.strip())) {
                return known;
            }
        }
        throw InvalidInputException.unknown(
                "theme", typed, Arrays.stream(Theme.values()).map(Theme::word).toList());
    }

    boolean isAnimated() {
        return !line.hasOption("no-animation");
    }
}
