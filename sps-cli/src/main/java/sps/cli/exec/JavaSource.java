package sps.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;

/** A bot's source file. As with {@code java Bot.java}, it need not be named after its class. */
final class JavaSource extends SimpleJavaFileObject {
    private static final int ERRORS_SHOWN = 3;

    /** Where the file's top-level classes are until sps ends, and their names, public ones first. */
    record Compiled(ClassPath classPath, List<String> classNames) {}

    private final File file;

    private JavaSource(File file) {
        super(file.toURI(), Kind.SOURCE);
        this.file = file;
    }

    static Compiled compile(File file, ClassPath classPath) {
        if (!file.isFile() || !file.canRead()) {
            throw new InvalidInputException(
                    "The source file " + file + (file.exists() ? " cannot be read." : " does not exist."));
        }
        try {
            Path folder = Files.createTempDirectory("sps-bot-");
            try {
                return new Compiled(
                        classPath.behind(folder.toFile()), new JavaSource(file).compileTo(folder, classPath));
            } finally {
                try (Stream<Path> made = Files.walk(folder)) {
                    made.map(Path::toFile).forEach(File::deleteOnExit);
                }
            }
        } catch (IOException e) {
            throw new InvalidInputException("Cannot compile " + file + ": " + e.getMessage() + ".");
        }
    }

    private List<String> compileTo(Path folder, ClassPath classPath) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> notes = new DiagnosticCollector<>();
        String beside = file.getAbsoluteFile().getParent();
        List<String> options = List.of(
                "-d", folder.toString(), "-cp", classPath.withEngine(), "-sourcepath", beside, "-proc:none", "-g");
        List<String> names = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(notes, Locale.ROOT, UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(Writer.nullWriter(), withoutModules(files), notes, options, null, List.of(this));
            task.parse().forEach(unit -> names.addAll(classesOf(unit)));
            // After a syntax error, the rest would only be its echoes.
            requireNoErrors(notes);
            task.generate();
            requireNoErrors(notes);
        }
        if (names.isEmpty()) {
            throw new InvalidInputException(file + " holds no class.");
        }
        return names;
    }

    /** A bot runs on the class path, so the declaration of a module that it stands in does not count. */
    private static JavaFileManager withoutModules(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public @Nullable JavaFileObject getJavaFileForInput(Location place, String name, Kind kind)
                    throws IOException {
                return place == StandardLocation.SOURCE_PATH && name.equals("module-info")
                        ? null
                        : super.getJavaFileForInput(place, name, kind);
            }
        };
    }

    private static List<String> classesOf(CompilationUnitTree unit) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        List<String> names = new ArrayList<>();
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
                names.add(isPublic ? 0 : names.size(), prefix + type.getSimpleName());
            }
        }
        return names;
    }

    private void requireNoErrors(DiagnosticCollector<JavaFileObject> notes) {
        List<String> errors = notes.getDiagnostics().stream()
                .filter(note -> note.getKind() == Diagnostic.Kind.ERROR)
                .map(this::sentence)
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidInputException(file + " does not compile. "
                    + errors.stream().limit(ERRORS_SHOWN).collect(joining(" "))
                    + (errors.size() > ERRORS_SHOWN ? " And " + (errors.size() - ERRORS_SHOWN) + " more." : ""));
        }
    }

    private String sentence(Diagnostic<? extends JavaFileObject> error) {
        JavaFileObject source = error.getSource();
        String line = source == null || source.toUri().equals(toUri()) ? "Line " : source.getName() + ", line ";
        String place = source == null ? "" : line + error.getLineNumber() + ": ";
        String message = error.getMessage(Locale.ROOT).strip();
        return place + message.replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " ") + ".";
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        // Some editors start a file with a byte order mark, which javac takes for a stray character.
        return new String(Files.readAllBytes(file.toPath()), UTF_8).replaceFirst("^\uFEFF", "");
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
