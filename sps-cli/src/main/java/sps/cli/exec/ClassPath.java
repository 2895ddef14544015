package sps.cli.exec;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.core.rules.InvalidInputException;

/** The folders and jars in which a {@code java:} bot's classes are looked for, before those of sps itself. */
public record ClassPath(List<File> entries) {
    /** Reads {@code --class-path} as {@code java} does, but refuses a place that is not there. */
    public static ClassPath parse(String typed) {
        List<File> entries = new ArrayList<>();
        for (String entry :
                Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(typed)) {
            boolean allJars = new File(entry).getName().equals("*");
            File place = new File(allJars ? entry.substring(0, entry.length() - 1) : entry).getAbsoluteFile();
            if (!place.exists()) {
                throw new InvalidInputException("--class-path names " + entry + ", which does not exist.");
            }
            File[] jars = allJars ? place.listFiles((folder, name) -> name.matches("(?is).*\\.jar")) : null;
            Stream.of(jars == null ? new File[] {place} : jars).sorted().forEach(entries::add);
        }
        return new ClassPath(List.copyOf(entries));
    }

    ClassPath behind(File first) {
        return new ClassPath(Stream.concat(Stream.of(first), entries.stream()).toList());
    }

    /** Returns the argument for a compiler or a JVM. */
    String withEngine() {
        return Stream.concat(entries.stream().map(File::getPath), Stream.of(System.getProperty("java.class.path")))
                .collect(joining(File.pathSeparator));
    }

    URLClassLoader loader() throws MalformedURLException {
        List<URL> places = new ArrayList<>();
        for (File entry : entries) {
            places.add(entry.toURI().toURL());
        }
        return new URLClassLoader(places.toArray(URL[]::new), ClassPath.class.getClassLoader());
    }
}
