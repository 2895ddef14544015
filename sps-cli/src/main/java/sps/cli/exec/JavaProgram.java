package sps.cli.exec;

import com.google.common.base.Ascii;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.core.arena.Seat;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** The class of a {@code java:} spec, compiled if need be, and checked without running any of it. */
public record JavaProgram(String className, List<String> command, TimeLimit limit) {

    /**
     * Takes what follows {@code java:}, which is a source file or the name of a class.
     *
     * @throws InvalidInputException saying why it cannot play
     */
    public static JavaProgram of(String target, ClassPath classPath, TimeLimit limit) {
        if (target.isEmpty()) {
            throw new InvalidInputException(
                    "java: needs a source file or a class after the colon, as in java:Bot.java.");
        }
        if (!Ascii.toLowerCase(target).endsWith(".java")) {
            return new JavaProgram(botAmong(List.of(target), classPath), commandFor(classPath), limit);
        }
        // Asked here, since JavaSource cannot even be loaded without that module.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new InvalidInputException("The Java that runs sps has no compiler for " + target
                    + ". Run sps on a JDK, or compile the bot yourself and enter it as java:CLASS with --class-path.");
        }
        JavaSource.Compiled made = JavaSource.compile(new File(target), classPath);
        return new JavaProgram(botAmong(made.classNames(), made.classPath()), commandFor(made.classPath()), limit);
    }

    private static List<String> commandFor(ClassPath classPath) {
        File bin = new File(System.getProperty("java.home"), "bin");
        return Stream.of(new File(bin, "java"), new File(bin, "java.exe"))
                .filter(File::isFile)
                .findFirst()
                .map(java -> List.of(java.getPath(), "-cp", classPath.withEngine(), JavaChild.class.getName()))
                .orElseThrow(() -> new InvalidInputException("A java: bot needs the command java, which is not in "
                        + bin + ". Run sps on an installed Java, not one that comes with it."));
    }

    /** Takes the first class that can play, or else says what is wrong with the likeliest. */
    private static String botAmong(List<String> names, ClassPath classPath) {
        try (URLClassLoader loader = classPath.loader()) {
            List<Class<?>> sources = new ArrayList<>();
            for (String name : names) {
                Class<?> type = Class.forName(name, false, loader);
                if (ChoiceSource.class.isAssignableFrom(type)) {
                    sources.add(type);
                }
            }
            if (sources.isEmpty()) {
                throw new InvalidInputException(
                        names.get(0) + " does not implement " + ChoiceSource.class.getName() + ".");
            }
            for (Class<?> type : sources) {
                if (!Modifier.isAbstract(type.getModifiers())
                        && JavaChild.constructorOf(type).isPresent()) {
                    return type.getName();
                }
            }
            throw new InvalidInputException(sources.get(0).getName() + " must be a class that is not abstract,"
                    + " with a constructor that takes a long seed or nothing.");
        } catch (ClassNotFoundException e) {
            throw new InvalidInputException("There is no class " + names.get(0) + ". Give its name with its package,"
                    + " and its folder or jar with --class-path; or give a source file, as in java:Bot.java.");
        } catch (UnsupportedClassVersionError e) {
            throw new InvalidInputException(names.get(0) + " was compiled for a newer Java than the "
                    + Runtime.version().feature() + " that runs sps.");
        } catch (IOException | LinkageError | SecurityException e) {
            throw new InvalidInputException(names.get(0) + " cannot be loaded (" + e + "). Check --class-path.");
        }
    }

    /** Starts a JVM for the bot, or throws if it cannot. */
    public Seat open(Rules rules) {
        return new JavaSeat(this, rules);
    }
}
