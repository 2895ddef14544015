package sps.cli.tournament;

import java.time.Duration;
import java.util.List;
import sps.cli.exec.CommandWords;
import sps.cli.exec.ExecSeat;
import sps.core.arena.Entrant;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.host.Typed;

/** Makes entrants of the arguments {@code SPEC} and {@code NAME=SPEC}. */
final class EntrantSpecs {
    private static final String EXEC = "exec:";

    private EntrantSpecs() {}

    static Entrant entrant(String argument, Game game, Duration moveTimeout) {
        // A label holds no colon, so an equals sign after one belongs to the spec.
        int colon = argument.indexOf(':');
        int equals = argument.lastIndexOf('=', colon < 0 ? argument.length() : colon);
        String spec = Typed.trim(argument.substring(equals + 1));
        if (spec.regionMatches(true, 0, EXEC, 0, EXEC.length())) {
            List<String> command = CommandWords.split(spec.substring(EXEC.length()));
            return Entrant.seated(label(argument, equals, spec), rules -> new ExecSeat(command, rules, moveTimeout));
        }
        Opponent opponent = Opponent.parse(spec);
        // Tried once now, so that a script with an unknown shape is a wrong argument and not a forfeit.
        opponent.source(game, 0);
        return Entrant.of(label(argument, equals, opponent.spec()), seed -> opponent.source(game, seed));
    }

    private static String label(String argument, int equals, String spec) {
        return equals < 0 ? spec : Contest.checkName(argument.substring(0, equals));
    }
}
