package sps.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.review.LoggedRounds;
import sps.core.rules.InvalidInputException;

/** Opens a round log, and words what goes wrong with it. */
final class LogFile {
    private LogFile() {}

    static LogReview read(File file, @Nullable NamedRules given, OptionalLong onlyMatch, @Nullable String onlyPlayer) {
        LoggedRounds.Log<LogReview> log = rounds -> {
            try (Reader text = new InputStreamReader(new FileInputStream(file), UTF_8.newDecoder())) {
                LogReview review = new LogReview(
                        NamedRules.of(rounds.name(), rounds.rules()), given == null, onlyMatch, onlyPlayer);
                new LogReader(text, rounds).readTo(review);
                return review.requireRounds();
            }
        };
        try {
            return given == null
                    ? LoggedRounds.readOnABuiltInTable(log, file.isFile())
                    : LoggedRounds.readOn(given.name(), given.rules(), log);
        } catch (LoggedRounds.Misfit misfit) {
            throw new InvalidInputException(
                    file + ": " + misfit.getMessage() + " Give the table that was played with --rules.");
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
}
