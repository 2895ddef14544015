package sps.cli.terminal;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/** Questions and answers with the player. Piped answers are echoed, so that a transcript reads like play. */
public final class Dialogue {
    private static final char ESCAPE = 0x1b;

    private final Terminal terminal;
    private final Input in;
    private final Output out;
    private final Look look;

    /** Talks on a terminal's standard input and output. */
    public Dialogue(Terminal terminal, Look look) {
        this.terminal = terminal;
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

    /** Says whether a person answers, rather than a pipe or a file. */
    public boolean hasAPerson() {
        return in.isTerminal();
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
            Text.wrap(sentence, look.columns()).forEach(line -> out.println(look.paint(ink, line)));
        }
    }

    /** Asks until {@code reader} accepts a line, showing why it refused each other one. Empty when input ends. */
    public <T> Optional<T> ask(String prompt, Ink typing, Function<String, T> reader) {
        return askUntilAccepted(prompt, () -> answer(prompt, typing).map(reader));
    }

    /** Asks a question to which anything but a yes is a no. */
    public boolean confirm(String question) {
        return ask(question + " (y/N) ", Ink.NONE, typed -> typed.matches("(?i)y|yes"))
                .orElse(false);
    }

    /** Asks as {@link #ask} does, but the answer is never shown, so a refusal must not quote it. */
    public <T> Optional<T> askUnseen(String prompt, Function<String, T> reader) {
        Input.Hidden typing = hideTyping();
        try (typing) {
            return askUntilAccepted(prompt, () -> unseenAnswer().map(reader));
        }
    }

    /** Hides all typing until the result is closed, also what is typed ahead between two questions. */
    public Input.Hidden hideTyping() {
        return in.hideTyping();
    }

    private <T> Optional<T> askUntilAccepted(String prompt, Supplier<Optional<T>> answer) {
        while (true) {
            out.print(prompt);
            try {
                return answer.get();
            } catch (InvalidInputException refusal) {
                say(Ink.YELLOW, String.valueOf(refusal.getMessage()));
            }
        }
    }

    private Optional<String> unseenAnswer() {
        try {
            return in.readLine(out::flush).map(Dialogue::withoutKeyCodes);
        } finally {
            out.println();
        }
    }

    private Optional<String> answer(String prompt, Ink typing) {
        out.print(look.start(typing));
        boolean echoed = in.echoes();
        String raw = "";
        try {
            Optional<String> line = in.readLine(out::flush);
            raw = line.orElse("");
            out.print(echoed ? "" : Typed.visible(withoutKeyCodes(raw)));
            return line.map(Dialogue::withoutKeyCodes);
        } finally {
            boolean enterWasShown = echoed && out.isTerminal() && !in.hasEnded();
            out.print(look.stop(typing) + (enterWasShown ? "" : "\n"));
            if (enterWasShown && raw.indexOf(ESCAPE) >= 0) {
                wipeKeyCodes(prompt.substring(prompt.lastIndexOf('\n') + 1), raw, typing);
            }
        }
    }

    /** Arrows, Home, Delete and their like arrive as escape sequences, which are no part of an answer. */
    private static String withoutKeyCodes(String line) {
        return Typed.trim(line.indexOf(ESCAPE) < 0 ? line : line.replaceAll("\\e[\\[O][0-9;]*[A-FHP-SZ~]", ""));
    }

    /** The terminal has echoed each escape as two characters, so the line is written again without the codes. */
    private void wipeKeyCodes(String prompt, String raw, Ink typing) {
        if (terminal.obeysEscapes(out) && !look.plain()) {
            int echoedWidth = Text.width(prompt.replaceAll("\\e\\[[0-9;]*m", "") + raw.replace("" + ESCAPE, "^["));
            int rows = (echoedWidth - 1) / terminal.columns() + 1;
            out.println(ESCAPE + "[" + rows + "F" + ESCAPE + "[J" + prompt
                    + look.paint(typing, Typed.visible(withoutKeyCodes(raw))));
        }
    }
}
