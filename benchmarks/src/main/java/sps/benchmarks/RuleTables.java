package sps.benchmarks;

import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Reading and solving a random table of 101 shapes, and reading one of 32, whose text is a tenth as long. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class RuleTables {
    /** A table's text: as {@link Rules#text()} gives it, or with a line for each shape that lists its losers. */
    @State(Scope.Thread)
    public static class Text {
        @Param({"32", "101"})
        int shapes;

        @Param({"stored", "lists"})
        String form = "";

        private String text = "";

        /** Writes it. */
        @Setup
        public void write() {
            text = form.equals("lists")
                    ? lists(shapes)
                    : Rules.parse(lists(shapes)).text();
        }
    }

    /** A table that has not been solved, since a table keeps its answer. */
    @State(Scope.Thread)
    public static class Unsolved {
        private final String text = lists(101);
        private Rules rules = Rules.named("well");

        /** Reads it afresh. */
        @Setup(Level.Invocation)
        public void read() {
            rules = Rules.parse(text);
        }
    }

    /** Each shape beats the next, so none is unbeatable; a coin decides the other pairs. */
    static String lists(int shapes) {
        Random coin = new Random(1);
        boolean[][] beats = new boolean[shapes][shapes];
        for (int a = 0; a < shapes; a++) {
            for (int b = a + 1; b < shapes; b++) {
                beats[a][b] = b == a + 1 || (b - a < shapes - 1 && coin.nextBoolean());
                beats[b][a] = !beats[a][b];
            }
        }
        StringBuilder text = new StringBuilder();
        for (int a = 0; a < shapes; a++) {
            StringJoiner line = new StringJoiner(", ", name(a) + " ", ".\n");
            for (int b = 0; b < shapes; b++) {
                if (beats[a][b]) {
                    line.add("wears down " + name(b));
                }
            }
            text.append(line);
        }
        return text.toString();
    }

    private static String name(int shape) {
        return "Shape" + (100 + shape);
    }

    /**
     * Reads a table.
     *
     * @param file its text
     * @return the table
     */
    @Benchmark
    public Rules read(Text file) {
        return Rules.parse(file.text);
    }

    /**
     * Solves a table.
     *
     * @param table the table
     * @return its best mix
     */
    @Benchmark
    public Map<Shape, Double> solve(Unsolved table) {
        return table.rules.bestMix();
    }
}
