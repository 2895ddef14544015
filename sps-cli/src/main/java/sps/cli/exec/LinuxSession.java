package sps.cli.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.primitives.Longs;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * Linux's sessions. Java loses sight of a grandchild once its parent has died, but a session's members can still be
 * listed. A session of its own also keeps the terminal's Ctrl-C from reaching a bot and looking like a crash.
 */
final class LinuxSession {
    private static final File PROC = new File("/proc");
    private static final Optional<File> SETSID =
            new File(PROC, "self/stat").exists() ? find("setsid") : Optional.empty();

    private LinuxSession() {}

    /** Returns the command that runs this one as a session's leader, with the same process id, if there is a way. */
    static Optional<List<String>> leading(List<String> command) {
        // A program that is not there is left for Java to report, which it does more clearly.
        return SETSID.filter(setsid -> find(command.get(0)).isPresent())
                .map(setsid -> Lists.asList(setsid.getPath(), command.toArray(String[]::new)));
    }

    private static Optional<File> find(String program) {
        List<File> places = program.contains(File.separator)
                ? List.of(new File(program))
                : Splitter.on(File.pathSeparatorChar)
                        .omitEmptyStrings()
                        .splitToStream(System.getenv().getOrDefault("PATH", ""))
                        .map(folder -> new File(folder, program))
                        .toList();
        return places.stream()
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    /**
     * Lists the living members of a leader's session, and their descendants that have left it.
     *
     * @param isBot says which ids to pass over unread, or ending hundreds of bots would take quadratic time
     */
    static List<ProcessHandle> followers(ProcessHandle leader, LongPredicate isBot) {
        // The number is free for a stranger only after the session has emptied.
        if (ProcessHandle.of(leader.pid()).filter(now -> !now.equals(leader)).isPresent()) {
            return List.of();
        }
        List<Long> found = new ArrayList<>(List.of(leader.pid()));
        Multimap<Long, Long> outsidersByParent = ArrayListMultimap.create();
        for (String name : Objects.requireNonNullElse(PROC.list(), new String[0])) {
            Long pid = Longs.tryParse(name);
            if (pid == null || pid == leader.pid() || isBot.test(pid)) {
                continue;
            }
            // After the name come the state, the parent, the group and the session.
            List<String> fields = fieldsAfterName(pid);
            if (fields.size() < 4 || fields.get(0).equals("Z")) {
                continue;
            }
            if (Long.parseLong(fields.get(3)) == leader.pid()) {
                found.add(pid);
            } else {
                outsidersByParent.put(Long.parseLong(fields.get(1)), pid);
            }
        }
        for (int next = 0; next < found.size(); next++) {
            found.addAll(outsidersByParent.removeAll(found.get(next)));
        }
        return found.stream()
                .skip(1)
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .toList();
    }

    private static List<String> fieldsAfterName(long pid) {
        try (InputStream in = new FileInputStream(new File(PROC, pid + "/stat"))) {
            String stat = new String(in.readNBytes(512), ISO_8859_1);
            return Splitter.on(' ')
                    .limit(5)
                    .splitToList(stat.substring(stat.lastIndexOf(')') + 1).strip());
        } catch (IOException gone) {
            return List.of();
        }
    }
}
