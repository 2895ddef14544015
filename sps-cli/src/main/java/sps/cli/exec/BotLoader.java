package sps.cli.exec;

import java.util.List;
import java.util.function.Consumer;
import sps.core.arena.Entrant;
import sps.core.arena.EntrantSpec;
import sps.core.rules.Rules;

/** Readies bots: finds their programs, and compiles their sources. */
public record BotLoader(Rules table, TimeLimit limit, ClassPath classPath, Consumer<String> warn) {
    /** Readies one, or throws {@link sps.core.rules.InvalidInputException}. */
    public Entrant entrant(EntrantSpec spec) {
        String label = spec.label();
        return switch (spec.kind()) {
            case EXEC ->
                Entrant.seated(
                        label, new ExecProgram(words(spec), limit, deed -> warn.accept(label + " " + deed))::open);
            case JAVA -> Entrant.seated(label, JavaProgram.of(spec.target(), classPath, limit)::open);
            case BUILT_IN -> spec.builtIn(table);
        };
    }

    /** Lists what may name a file in a spec: a command's words, or a Java bot's source or class. */
    public static List<String> words(EntrantSpec spec) {
        return switch (spec.kind()) {
            case EXEC -> CommandWords.split(spec.target());
            case JAVA -> List.of(spec.target());
            case BUILT_IN -> List.of();
        };
    }
}
