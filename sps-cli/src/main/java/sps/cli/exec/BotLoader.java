package sps.cli.exec;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sps.core.arena.Entrant;
import sps.core.arena.EntrantSpec;
import sps.core.rules.Rules;

/** Readies bots: finds their programs, and compiles their sources. */
public record BotLoader(Rules table, TimeLimit limit, ClassPath classPath, Consumer<String> warn) {
    /** An entrant, what it is, and whatever in its spec may name a file that it needs. */
    public record Bot(Entrant entrant, String spec, List<File> files) {}

    /** Readies one, or throws {@link sps.core.rules.InvalidInputException}. */
    public Bot bot(EntrantSpec spec) {
        return switch (spec.kind()) {
            case EXEC -> exec(spec);
            case JAVA -> java(spec);
            case BUILT_IN -> new Bot(spec.builtIn(table), spec.spec(), List.of());
        };
    }

    private Bot exec(EntrantSpec spec) {
        List<String> command = CommandWords.split(spec.target());
        ExecProgram program = new ExecProgram(command, limit, deed -> warn.accept(spec.label() + " " + deed));
        List<File> files = new ArrayList<>();
        for (String word : command) {
            files.add(new File(word));
            // As in --model=net.bin, or sh -c 'python3 bot.py'.
            Splitter.on(CharMatcher.anyOf(" ='\";<")).split(word).forEach(part -> files.add(new File(part)));
        }
        return new Bot(Entrant.seated(spec.label(), program::open), spec.spec(), files);
    }

    private Bot java(EntrantSpec spec) {
        String target = spec.target();
        JavaProgram program = JavaProgram.of(target, classPath, limit);
        List<File> files = new ArrayList<>(List.of(new File(target)));
        for (File entry : classPath.entries()) {
            files.add(entry.isDirectory() ? new File(entry, target.replace('.', '/') + ".class") : entry);
        }
        return new Bot(Entrant.seated(spec.label(), program::open), spec.spec(), files);
    }
}
