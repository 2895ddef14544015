package sps.cli.terminal;

import java.util.Optional;
import java.util.function.Function;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/** Questions and answers with the player. Piped answers are echoed, so that a transcript reads like play. */
public final class Dialogue {
    private final Input in;
    private final Output out;
    private final Look look;

    /** Talks on a terminal's standard input and output. */
    public Dialogue(Terminal terminal, Look look) {
        this.in = terminal.in();
        this.out = terminal.out();
        this.look = look;
    }

    /** Returns the output, for what is not a sentence. */
    public Output out() {
        return out;
    }

    /** Returns how the output may be dressed. */
    public Look look() {
        return look;
    }

    /** Says whether no more answers will come. */
    public boolean hasEnded() {
        return in.hasEnded();
    }

    /** Prints a sentence, wrapped to the screen unless a screen reader will read it. */
    public void say(Ink ink, String sentence) {
        if (look.plain()) {
            out.println(look.paint(ink, sentence));
        } else {
            Text.wrap(sentence, Text.COLUMNS).forEach(line -> out.println(look.paint(ink, line)));
        }
    }

    /** Asks until {@code reader} accepts a line, showing why it refused each other one. Empty when input ends. */
    public <T> Optional<T> ask(String prompt, Ink typing, Function<String, T> reader) {
        while (true) {
            out.print(prompt);
            try {
                return answer(typing).map(reader);
            } catch (InvalidInputException refusal) {
                say(Ink.YELLOW, String.valueOf(refusal.getMessage()));
            }
        }
    }

    private Optional<String> answer(Ink typing) {
        out.print(look.start(typing));
        try {
            Optional<String> line = in.readLine(out::flush);
            out.print(in.isTerminal() ? "" : Typed.visible(line.orElse("")));
            return line;
        } finally {
            boolean enterWasShown = in.isTerminal() && out.isTerminal() && !in.hasEnded();
            out.print(look.stop(typing) + (enterWasShown ? "" : "\n"));
        }
    }
}
