import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tells {@code sps.cmd} whether a module's jar is up to date, since a batch file cannot compare the dates of files. */
final class Unchanged {
    private Unchanged() {}

    /** Takes the checkout and the module, and exits with 0 if nothing is newer than the last build. */
    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]);
        long built = Files.getLastModifiedTime(root.resolve(args[1]).resolve("target/launcher.stamp"))
                .toMillis();
        boolean changed = isNewer(root.resolve("pom.xml"), built);
        for (String module : List.of("sps-core", "sps-shared", args[1])) {
            changed |= isNewer(root.resolve(module).resolve("pom.xml"), built)
                    || isNewer(root.resolve(module).resolve("src/main"), built);
        }
        System.exit(changed ? 1 : 0);
    }

    /** Folders are compared too, because deleting a file changes only its folder. */
    private static boolean isNewer(Path tree, long built) throws IOException {
        try (Stream<Path> paths = Files.walk(tree)) {
            return paths.anyMatch(path -> path.toFile().lastModified() > built);
        }
    }
}
