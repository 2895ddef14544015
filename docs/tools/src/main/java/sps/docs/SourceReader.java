package sps.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullMarked;

/** Asks the compiler what the engine's source exports, and what its Javadoc says each thing is for. */
final class SourceReader {
    private final DocTrees docs;
    private final List<ExportedType> types = new ArrayList<>();

    private SourceReader(DocTrees docs) {
        this.docs = docs;
    }

    static List<ExportedType> read(Path sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
                Stream<Path> paths = Files.walk(sources)) {
            List<Path> java =
                    paths.filter(path -> path.toString().endsWith(".java")).toList();
            List<String> options = List.of("-proc:none", "--module-path", jspecify());
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, options, null, files.getJavaFileObjectsFromPaths(java));
            SourceReader reader = new SourceReader(DocTrees.instance(task));
            for (ModuleElement module : ElementFilter.modulesIn(task.analyze())) {
                ElementFilter.exportsIn(module.getDirectives())
                        .forEach(export -> reader.addTypesIn(export.getPackage()));
            }
            return reader.types;
        }
    }

    private static String jspecify() throws IOException {
        try {
            return Path.of(NullMarked.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    private void addTypesIn(Element container) {
        ElementFilter.typesIn(container.getEnclosedElements()).stream()
                .filter(SourceReader::isPublic)
                .sorted(Comparator.comparing(type -> type.getSimpleName().toString()))
                .forEach(this::add);
    }

    private void add(TypeElement type) {
        List<ExportedType.Member> members = new ArrayList<>();
        for (RecordComponentElement part : type.getRecordComponents()) {
            members.add(new ExportedType.Member(signature(type, part.getAccessor()), purpose(type, part)));
        }
        for (Element member : type.getEnclosedElements()) {
            // equals, hashCode and an enum's own methods have no comment, and need no entry.
            if (isPublic(member) && !(member instanceof TypeElement) && docs.getDocCommentTree(member) != null) {
                members.add(new ExportedType.Member(signature(type, member), purpose(member)));
            }
        }
        String qualified = type.getQualifiedName().toString();
        String name = withoutPackages(qualified);
        String kind = type.getKind().name().toLowerCase(Locale.ROOT);
        types.add(new ExportedType(
                qualified.substring(0, qualified.length() - name.length() - 1), name, kind, purpose(type), members));
        addTypesIn(type);
    }

    /** A record's parts are described by its own parameters. */
    private String purpose(TypeElement record, RecordComponentElement part) {
        return docs.getDocCommentTree(record).getBlockTags().stream()
                .flatMap(tag -> tag instanceof ParamTree param
                                && param.getName().getName().contentEquals(part.getSimpleName())
                        ? Stream.of("Returns " + inPlainWords(param.getDescription()) + ".")
                        : Stream.empty())
                .findFirst()
                .orElseThrow();
    }

    private static boolean isPublic(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC);
    }

    private static String signature(TypeElement owner, Element member) {
        if (!(member instanceof ExecutableElement method)) {
            return member.getSimpleName().toString();
        }
        String parameters = method.getParameters().stream()
                .map(parameter -> parameter.asType() + " " + parameter.getSimpleName())
                .collect(Collectors.joining(", ", "(", ")"));
        String prefix =
                method.getModifiers().contains(Modifier.STATIC) ? "static " : method.isDefault() ? "default " : "";
        String name = method.getKind() == ElementKind.CONSTRUCTOR
                ? "new " + owner.getSimpleName()
                : prefix + method.getReturnType() + " " + method.getSimpleName();
        return withoutPackages(name + parameters);
    }

    private static String withoutPackages(String text) {
        return text.replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", "");
    }

    private String purpose(Element element) {
        return inPlainWords(docs.getDocCommentTree(element).getFirstSentence());
    }

    private static String inPlainWords(List<? extends DocTree> javadoc) {
        return javadoc.stream()
                .map(Object::toString)
                .collect(Collectors.joining())
                .replaceAll("\\s+", " ")
                .replaceFirst("^\\{@return (.*)}$", "Returns $1.")
                .replaceAll("\\{@linkplain \\S+ ([^}]+)}", "$1")
                .replaceAll("\\{@\\w+ #?([^}]+)}", "$1")
                .replace('#', '.');
    }
}
