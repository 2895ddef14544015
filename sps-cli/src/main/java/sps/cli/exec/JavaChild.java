package sps.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The program in which a {@code java:} bot plays, at the other end of a {@link JavaSeat}. It uses only the JDK and the
 * engine, since the bot's own libraries come first on the class path.
 *
 * <p>It hears the class's name and the table's text, a line of Base64 each, and then a line for each move: {@code new
 * SEED} for a match's first, or else the index of the other side's last shape. It answers with {@link #ANSWER} and an
 * index, or with {@link #FAULT} after it and a cause. The {@code exec:} protocol would not do: it has neither the whole
 * seed nor the table's names and verbs.
 */
final class JavaChild {
    /** Sets an answer apart from whatever else reaches standard output, such as the JVM's own warnings. */
    static final char ANSWER = '\1';

    static final char FAULT = '!';

    private static final int LONGEST_CAUSE = 500;

    /** An answer has 4,096 bytes at most, and a character takes up to three. */
    private static final int LONGEST_FAULT = 1300;

    private final String className;
    private final Rules rules;
    private @Nullable Match match;
    private int choice;

    private JavaChild(String className, Rules rules) {
        this.className = className;
        this.rules = rules;
    }

    /** Plays until its input ends. */
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        JavaChild child = new JavaChild(decoded(in.readLine()), Rules.parse(decoded(in.readLine())));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            out.write(("\n" + ANSWER + child.answer(line) + "\n").getBytes(UTF_8));
        }
        // The bot may have left threads running.
        System.exit(0);
    }

    private static String decoded(String line) {
        return new String(Base64.getDecoder().decode(line), UTF_8);
    }

    /** Finds the constructor that takes a seed, or else the one that takes nothing. */
    static Optional<Constructor<?>> constructorOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(made -> made.getParameterCount() == 0
                        || Arrays.asList(made.getParameterTypes()).equals(List.of(long.class)))
                .max(Comparator.comparingInt(Constructor::getParameterCount));
    }

    private String answer(String line) {
        try {
            int space = line.indexOf(' ');
            if (space >= 0) {
                match = start(Long.parseLong(line.substring(space + 1)));
            } else {
                requireNonNull(match).nextTurn().play(rules.shapes().get(Integer.parseInt(line)));
            }
            match.nextTurn();
            return Integer.toString(choice);
        } catch (Throwable thrown) {
            return FAULT + describe(thrown);
        }
    }

    private Match start(long seed) throws ReflectiveOperationException {
        Constructor<?> constructor = constructorOf(Class.forName(className)).orElseThrow();
        constructor.setAccessible(true);
        ChoiceSource bot = (ChoiceSource)
                (constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(seed));
        return Match.start(rules, ScoringPolicy.winsUntilQuit(), past -> {
            Shape shape = requireNonNull(bot.choose(past), "the source chose null");
            choice = shape.index();
            return shape;
        });
    }

    /** What was thrown and where, and then, after a tab each, the bot's own frames and those of its causes. */
    private static String describe(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (wrapper && thrown.getCause() != null) {
            return describe(thrown.getCause());
        }
        StringBuilder told = new StringBuilder(inOneLine(thrown));
        ownFrames(thrown)
                .findFirst()
                .ifPresent(frame -> told.append(" (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")"));
        for (Throwable cause = thrown; cause != null && told.length() < LONGEST_FAULT; cause = cause.getCause()) {
            told.append(cause == thrown ? "" : "\tcaused by " + inOneLine(cause));
            ownFrames(cause).forEach(frame -> told.append("\tat " + frame));
        }
        return told.length() > LONGEST_FAULT ? told.substring(0, LONGEST_FAULT) + "..." : told.toString();
    }

    private static String inOneLine(Throwable thrown) {
        String what = thrown.toString().replaceAll("\\s+", " ");
        return what.substring(0, Math.min(what.length(), LONGEST_CAUSE));
    }

    /** Each place comes once, however deep a recursion went. */
    private static Stream<StackTraceElement> ownFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .filter(frame -> !frame.getClassName().startsWith("sps.core.")
                        && !frame.getClassName().equals(JavaChild.class.getName()))
                .distinct();
    }
}
