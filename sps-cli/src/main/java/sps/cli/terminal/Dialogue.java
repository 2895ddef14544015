package sps.cli.terminal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/**
 * Questions and answers with the player. Piped answers are echoed, so that a transcript reads like play.
 *
 * @param out one of the terminal's outputs, which also takes what is not a sentence
 * @param look how that output may be dressed
 */
public record Dialogue(Terminal terminal, Output out, Look look) {
    private static final char ESCAPE = 0x1b;

    /** Says whether a person answers, rather than a pipe or a file. */
    public boolean hasAPerson() {
        return terminal.in().isTerminal();
    }

    /** Says whether no more answers will come. */
    public boolean hasEnded() {
        return terminal.in().hasEnded();
    }

    /** Prints a sentence in no colour. */
    public void say(String sentence) {
        say(Ink.NONE, sentence);
    }

    /** Prints a sentence, wrapped to the screen unless a screen reader will read it. */
    public void say(Ink ink, String sentence) {
        for (String line : look.plain() ? List.of(sentence) : Text.wrap(sentence, look.columns())) {
            draw(ink, line);
        }
    }

    /** Prints a sentence after an empty line. */
    public void paragraph(Ink ink, String sentence) {
        out.println();
        say(ink, sentence);
    }

    /** Prints a line that must not be wrapped. */
    public void draw(Ink ink, String line) {
        out.println(look.paint(ink, line));
    }

    /** Asks until {@code reader} accepts a line, showing why it refused each other one. Empty when input ends. */
    public <T> Optional<T> ask(Ink ink, String question, Function<String, T> reader) {
        return prompt(look.paint(ink, question), Ink.NONE, reader);
    }

    /** Asks a question to which anything but a yes is a no. */
    public boolean confirm(String question) {
        return ask(Ink.NONE, question + " (y/N) ", typed -> typed.matches("(?i)y|yes"))
                .orElse(false);
    }

    /** Asks as {@link #ask} does, with a prompt that is printed as it is and a colour for what is typed. */
    public <T> Optional<T> prompt(String prompt, Ink typing, Function<String, T> reader) {
        while (true) {
            try {
                return answer(prompt, typing).map(reader);
            } catch (InvalidInputException refusal) {
                say(Ink.YELLOW, String.valueOf(refusal.getMessage()));
            }
        }
    }

    private Optional<String> answer(String prompt, Ink typing) {
        out.print(prompt + look.start(typing));
        boolean hidden = terminal.in().isHidden();
        String raw = "";
        try {
            Optional<String> line = terminal.in().readLine(out::flush);
            raw = line.orElse("");
            out.print(hidden || hasAPerson() ? "" : Typed.visible(withoutKeyCodes(raw)));
            return line.map(Dialogue::withoutKeyCodes);
        } finally {
            boolean enterWasShown = !hidden && hasAPerson() && out.isTerminal() && !hasEnded();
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
            int rows = (echoedWidth - 1) / terminal.columns(out) + 1;
            out.println(ESCAPE + "[" + rows + "F" + ESCAPE + "[J" + prompt
                    + look.paint(typing, Typed.visible(withoutKeyCodes(raw))));
        }
    }
}
