package sps.core.host;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.host.party.SuddenDeath;
import sps.core.play.ScoringPolicy;
import sps.core.records.disk.Journal;
import sps.core.records.disk.KeptMatch;
import sps.core.rules.InvalidInputException;

/**
 * What a party was opened with, which is stored as its first event.
 *
 * @param people how many it began with
 */
record PartyTerms(Setup setup, boolean isKnockout, int people) {
    private static final Pattern TEXT = Pattern.compile("(league|knockout) ([0-9]{1,2}) ([0-9a-f]{16}) (\\S+) (.*)");

    /** The message of either failure is a sentence. */
    static PartyTerms parse(String text, Journal journal) throws IOException {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new InvalidInputException("Its opening is damaged.");
        }
        KeptMatch.Terms terms =
                new KeptMatch.Terms("classic", parts.group(5), parts.group(3), parts.group(4), "", "", false);
        return new PartyTerms(
                        Unfinished.commonSetup(terms, journal.table(terms.digest())),
                        parts.group(1).equals("knockout"),
                        Integer.parseInt(parts.group(2)))
                .checked();
    }

    String text() {
        KeptMatch.Terms terms = setup.terms("");
        return String.join(
                " ",
                isKnockout ? "knockout" : "league",
                "" + people,
                terms.digest(),
                terms.length(),
                terms.tableName());
    }

    PartyTerms checked() {
        Guests.requireRoomFor(people, isKnockout);
        forADuel("", "", false).checked();
        if (isKnockout && setup.game().scoring().endsByQuitting()) {
            throw new InvalidInputException(
                    "A knockout needs matches that end by themselves, and not only on quitting.");
        }
        return this;
    }

    /** Sets up one match. It must have a winner in a knockout, and in a play-off. */
    Setup forADuel(String first, String second, boolean isPlayOff) {
        Setup duel = setup.with(Setup.Part.NAME, first).with(Setup.Part.VERSUS, second);
        ScoringPolicy usual = setup.game().scoring();
        return isKnockout || isPlayOff
                ? duel.withScoring(usual.endsByQuitting() ? ScoringPolicy.firstToWins(1) : new SuddenDeath(usual))
                : duel;
    }
}
