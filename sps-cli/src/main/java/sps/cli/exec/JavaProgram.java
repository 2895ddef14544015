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
public final class JavaProgram {
    private final List<String> command;
    private final String className;
    private final TimeLimit limit;

    private JavaProgram(ClassPath classPath, List<String> candidates, TimeLimit limit) {
        this.className = botAmong(candidates, classPath);
        this.command = List.of(launcher(), "-cp", classPath.withEngine(), JavaChild.class.getName());
        this.limit = limit;
    }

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
            return new JavaProgram(classPath, List.of(target), limit);
        }
        // Asked here, since JavaSource cannot even be loaded without that module.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new InvalidInputException("The Java that runs sps has no compiler for " + target
                    + ". Run sps on a JDK, or compile the bot yourself and enter it as java:CLASS with --class-path.");
        }
        JavaSource.Compiled compiled = JavaSource.compile(new File(target), classPath);
        return new JavaProgram(classPath.behind(compiled.folder()), compiled.classNames(), limit);
    }

    private static String launcher() {
        File bin = new File(System.getProperty("java.home"), "bin");
        return Stream.of(new File(bin, "java"), new File(bin, "java.exe"))
                .filter(File::isFile)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("A java: bot needs the command java, which is not in "
                        + bin + ". Run sps on an installed Java, not one that comes with it."))
                .getPath();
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
            return sources.stream()
                    .filter(type -> !Modifier.isAbstract(type.getModifiers())
                            && JavaChild.constructorOf(type).isPresent())
                    .findFirst()
                    .orElseThrow(
                            () -> new InvalidInputException(
                                    sources.get(0).getName()
                                            + " must be a class that is not abstract, with a constructor that takes a long seed or nothing."))
                    .getName();
        } catch (ClassNotFoundException e) {
            throw new InvalidInputException(
                    "There is no class " + names.get(0) + ". Give its name with its package, and its"
                            + " folder or jar with --class-path; or give a source file, as in java:Bot.java.");
        } catch (UnsupportedClassVersionError e) {
            throw new InvalidInputException(names.get(0) + " was compiled for a newer Java than the "
                    + Runtime.version().feature() + " that runs sps.");
        } catch (IOException | LinkageError | SecurityException e) {
            throw new InvalidInputException(names.get(0) + " cannot be loaded (" + e + "). Check --class-path.");
        }
    }

    /** Starts a JVM for the bot, or throws if it cannot. */
    public Seat open(Rules rules) {
        return new JavaSeat(command, className, rules, limit);
    }
}
