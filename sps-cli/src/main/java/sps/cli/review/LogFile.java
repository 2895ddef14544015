package sps.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** Opens a round log, finds its table, and words what goes wrong with it. */
record LogFile(File file, OptionalLong onlyMatch, @Nullable String onlyPlayer) {
    private static final String GIVE_THE_TABLE = " Give the table that was played with --rules.";

    /** Takes the table that was asked for, if any, and what opens one by its name or path. */
    LogReview read(Optional<NamedRules> given, Function<String, NamedRules> tables) {
        try {
            return review(given, tables);
        } catch (FileNotFoundException e) {
            throw new InvalidInputException("Cannot read the log " + e.getMessage() + ".");
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(
                    file + ": It is not text in UTF-8. From a spreadsheet, save it as CSV UTF-8.");
        } catch (IOException e) {
            throw new InvalidInputException("Cannot read the log " + file + ": " + e.getMessage() + ".");
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage());
        }
    }

    /** A log may come from anybody, so it cannot name a file in another folder. */
    private NamedRules find(String logged, Function<String, NamedRules> tables) {
        String name = new File(logged).getName();
        File beside = new File(file.getParentFile(), name);
        try {
            return tables.apply(beside.isFile() && !Rules.builtInNames().contains(name) ? beside.getPath() : name);
        } catch (InvalidInputException notHere) {
            throw new InvalidInputException("It was played on the rules " + Sheet.quoted(logged)
                    + ", which cannot be opened. " + notHere.getMessage() + GIVE_THE_TABLE);
        }
    }

    /**
     * Without a table, it reads the file anew for each built-in one until one fits, which a pipe does not allow. The one
     * that fits longest is blamed.
     */
    private LogReview review(Optional<NamedRules> given, Function<String, NamedRules> tables) throws IOException {
        NavigableMap<Long, String> misfits = new TreeMap<>();
        for (String builtIn : Rules.builtInNames()) {
            try (Reader text = new InputStreamReader(new FileInputStream(file), UTF_8.newDecoder())) {
                LogReader log = new LogReader(text);
                Optional<NamedRules> known = given.or(() -> log.table().map(name -> find(name, tables)));
                LogReview review =
                        new LogReview(known.orElse(NamedRules.open(builtIn)), known.isEmpty(), onlyMatch, onlyPlayer);
                Optional<String> misfit = log.readTo(review);
                if (misfit.isEmpty()) {
                    return review.requireRounds();
                }
                misfits.putIfAbsent(log.line(), misfit.get());
                if (known.isPresent() || !file.isFile()) {
                    break;
                }
            }
        }
        throw new InvalidInputException(
                "Line " + misfits.lastKey() + ": " + misfits.lastEntry().getValue() + GIVE_THE_TABLE);
    }
}
