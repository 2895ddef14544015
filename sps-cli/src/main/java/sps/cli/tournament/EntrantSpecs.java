package sps.cli.tournament;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sps.cli.exec.ClassPath;
import sps.cli.exec.CommandWords;
import sps.cli.exec.ExecProgram;
import sps.cli.exec.JavaProgram;
import sps.cli.exec.TimeLimit;
import sps.core.arena.Entrant;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.host.Typed;

/** Makes bots of the arguments {@code SPEC} and {@code NAME=SPEC}. */
record EntrantSpecs(Game game, TimeLimit limit, ClassPath classPath, Consumer<String> warn) {
    private static final String EXEC = "exec:";
    private static final String JAVA = "java:";

    /** An entrant, what it is, and whatever in its spec may name a file that it needs. */
    record Bot(Entrant entrant, String spec, List<File> files) {}

    Bot bot(String argument) {
        // A label holds no colon, so an equals sign after one belongs to the spec.
        int colon = argument.indexOf(':');
        int equals = argument.lastIndexOf('=', colon < 0 ? argument.length() : colon);
        String spec = Typed.trim(argument.substring(equals + 1));
        if (spec.regionMatches(true, 0, EXEC, 0, EXEC.length())) {
            return exec(label(argument, equals, spec), spec);
        }
        if (spec.regionMatches(true, 0, JAVA, 0, JAVA.length())) {
            return java(label(argument, equals, spec), spec);
        }
        Opponent opponent = Opponent.parse(spec);
        // Tried once now, so that a script with an unknown shape is a wrong argument and not a forfeit.
        opponent.source(game, 0);
        Entrant entrant = Entrant.of(label(argument, equals, opponent.spec()), seed -> opponent.source(game, seed));
        return new Bot(entrant, opponent.spec(), List.of());
    }

    private static String label(String argument, int equals, String spec) {
        return equals < 0 ? spec : Contest.checkName(argument.substring(0, equals));
    }

    private Bot exec(String label, String spec) {
        List<String> command = CommandWords.split(spec.substring(EXEC.length()));
        ExecProgram program = new ExecProgram(command, limit, deed -> warn.accept(label + " " + deed));
        List<File> files = new ArrayList<>();
        for (String word : command) {
            files.add(new File(word));
            // As in --model=net.bin, or sh -c 'python3 bot.py'.
            Splitter.on(CharMatcher.anyOf(" ='\";<")).split(word).forEach(part -> files.add(new File(part)));
        }
        return new Bot(Entrant.seated(label, program::open), spec, files);
    }

    private Bot java(String label, String spec) {
        String target = Typed.trim(spec.substring(JAVA.length()));
        JavaProgram program = JavaProgram.of(target, classPath, limit);
        List<File> files = new ArrayList<>(List.of(new File(target)));
        for (File entry : classPath.entries()) {
            files.add(entry.isDirectory() ? new File(entry, target.replace('.', '/') + ".class") : entry);
        }
        return new Bot(Entrant.seated(label, program::open), spec, files);
    }
}
