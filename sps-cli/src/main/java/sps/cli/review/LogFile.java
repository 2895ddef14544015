package sps.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** Reads a round log on the table that is given, or else on the first built-in one that all its rounds fit. */
final class LogFile {
    private LogFile() {}

    static LogReview read(File file, @Nullable NamedRules given, OptionalLong onlyMatch) {
        try {
            return readOnAny(file, given, onlyMatch).requireRounds();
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

    private static LogReview readOnAny(File file, @Nullable NamedRules given, OptionalLong onlyMatch)
            throws IOException {
        List<LogReader.Misfit> misfits = new ArrayList<>();
        for (NamedRules table : given == null ? builtIn() : List.of(given)) {
            try (Reader text = new InputStreamReader(new FileInputStream(file), UTF_8.newDecoder())) {
                LogReview log = new LogReview(table, given == null, onlyMatch);
                new LogReader(text, table).readTo(log);
                return log;
            } catch (LogReader.Misfit misfit) {
                misfits.add(misfit);
            }
            if (!file.isFile()) {
                // A pipe cannot be read again.
                break;
            }
        }
        LogReader.Misfit furthest = Collections.max(misfits, Comparator.comparingLong(misfit -> misfit.line));
        throw new InvalidInputException(furthest.getMessage() + " Give the table that was played with --rules.");
    }

    private static List<NamedRules> builtIn() {
        return Rules.builtInNames().stream().map(NamedRules::open).toList();
    }
}
