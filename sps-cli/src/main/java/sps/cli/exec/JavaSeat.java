package sps.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import sps.core.arena.Seat;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;

/** Asks a {@link JavaChild} for its bot's moves. */
final class JavaSeat implements Seat {
    private static final BotProcess.Dialect DIALECT =
            new BotProcess.Dialect(first -> first != JavaChild.ANSWER, " (--move-timeout gives it longer)");

    private final BotProcess process;
    private final TimeLimit limit;
    private String introduction;

    JavaSeat(JavaProgram program, Rules rules) {
        this.limit = program.limit();
        this.introduction = encoded(program.className()) + encoded(rules.text());
        this.process = new BotProcess(program.command(), DIALECT);
    }

    private static String encoded(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\n";
    }

    @Override
    public ChoiceSource start(long rounds, long seed) {
        return past -> {
            String question = past.rounds() == 0
                    ? "new " + seed
                    : Integer.toString(past.lastOpponent().index());
            String answer = process.ask(introduction + question + "\n", limit.after(past))
                    .substring(1);
            introduction = "";
            if (answer.charAt(0) == JavaChild.FAULT) {
                String[] lines = answer.substring(1).split("\t", -1);
                throw new BotFailure("it threw " + lines[0], Arrays.copyOfRange(lines, 1, lines.length));
            }
            return past.rules().shapes().get(Integer.parseInt(answer));
        };
    }

    @Override
    public void close() {
        process.close();
    }
}
