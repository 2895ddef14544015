package sps.core.rules.prose;

import java.util.List;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.draft.Refusal;

/** A line that cannot be made out. It becomes a refusal once the whole file has been asked for its names. */
final class NotUnderstood extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int number;
    private final String text;

    NotUnderstood(Line line, String cause) {
        super(cause);
        this.number = line.number();
        this.text = line.text();
    }

    /** Quotes the line, and adds the sentences given, each of which has a space before it. */
    static NotUnderstood quoting(Line line, String more) {
        return new NotUnderstood(line, Words.quoted(line.text()) + " was not understood." + more);
    }

    /** Quotes the line, or these words of it if it is too long to quote. */
    static NotUnderstood unclear(Line line, String words) {
        String whole = Words.quoted(line.text());
        return new NotUnderstood(
                line, (whole.contains(line.text()) ? whole : Words.quoted(words)) + " does not say plainly who wins.");
    }

    /** Shows the plain form with the shapes of this line, both ways round, as it is not known which was meant. */
    Refusal refusal(List<String> names) {
        Stream<Token> own = new Lexer(names).tokens(text).stream().filter(Token::isName);
        List<String> shown = Stream.concat(own.map(Token::text), names.stream())
                .distinct()
                .map(Words::titleCase)
                .toList();
        String form = "'%1$s > %2$s' or '%2$s > %1$s', or '%1$s = %2$s' for a tie."
                .formatted((shown.size() < 2 ? List.of("A", "B") : shown).toArray());
        return new Refusal(
                "Line " + number + ": " + getMessage() + " Write one rule a line, with the winner first: " + form);
    }
}
