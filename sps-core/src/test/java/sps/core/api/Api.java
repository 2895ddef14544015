package sps.core.api;

import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A module's exports as lines of text, each of which some program may depend on. */
record Api(SortedSet<String> lines) {
    private static final String SEPARATOR = ": ";

    static Api of(Path moduleClasses) throws IOException, ClassNotFoundException {
        ModuleFinder finder = ModuleFinder.of(moduleClasses);
        ModuleReference module = finder.findAll().iterator().next();
        String name = module.descriptor().name();
        ModuleLayer boot = ModuleLayer.boot();
        ClassLoader loader = boot.defineModulesWithOneLoader(
                        boot.configuration().resolve(finder, ModuleFinder.of(), Set.of(name)),
                        Api.class.getClassLoader())
                .findLoader(name);
        Set<String> exported = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        SortedSet<String> lines = new TreeSet<>(Set.of("module " + name));
        try (ModuleReader reader = module.open()) {
            for (String file :
                    reader.list().filter(path -> path.matches("[^-]*\\.class")).toList()) {
                Class<?> type =
                        loader.loadClass(file.replaceAll("\\.class$", "").replace('/', '.'));
                if (exported.contains(type.getPackageName()) && isVisible(type)) {
                    describe(type).forEach(part -> lines.add(type.getName() + SEPARATOR + part));
                }
            }
        }
        return new Api(lines);
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (isVisible(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return isPublic(modifiers) || isProtected(modifiers);
    }

    private static List<String> describe(Class<?> type) {
        List<String> parts = new ArrayList<>(List.of(type.toGenericString().replace(" " + type.getName(), "")));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(Type::getTypeName)
                .forEach(parent -> parts.add("is a " + parent));
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field.getModifiers())) {
                parts.add(field.isEnumConstant() ? "constant " + field.getName() : field.toGenericString());
            }
        }
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .forEach(member -> parts.add(member.toGenericString().replace(type.getName() + ".", "")));
        return parts;
    }
}
