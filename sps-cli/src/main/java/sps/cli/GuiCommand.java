package sps.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sps.cli.options.Subcommand;
import sps.cli.play.GameOptions;
import sps.cli.terminal.Failure;

/** Lists {@code sps gui} in help and completion. The launcher sends the command itself to the window's jar. */
@Command(name = "gui", description = "Play in a window.", footer = "  sps gui --opponent champion")
final class GuiCommand extends Subcommand {
    @Mixin
    GameOptions completedOptions = new GameOptions();

    @Override
    public int run() {
        throw new Failure("The window is a program of its own. Start it with the launcher's 'sps gui', the image's "
                + "'sps-gui', or 'java -jar sps-swing.jar'.");
    }
}
