package sps.core.rules.prose;

import java.util.List;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.draft.Refusal;

/** A line that cannot be made out. It becomes a refusal once the whole file has been asked for its names. */
final class NotUnderstood extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int SHORT_LINE = 4;

    private final int number;
    private final String text;

    NotUnderstood(Line line, String cause) {
        super(cause);
        this.number = line.number();
        this.text = line.text();
    }

    static NotUnderstood unclear(Line line, String words) {
        return new NotUnderstood(line, Words.quoted(words) + " does not say plainly who wins.");
    }

    /** Shows the plain form with the shapes of this line, or with the words at its ends if it is short. */
    Refusal refusal(List<String> names) {
        List<Token> words = new Lexer(names).tokens(text);
        List<String> own = words.size() <= SHORT_LINE && words.size() > 2 && names.size() < 2
                ? List.of(words.get(0).text(), words.get(words.size() - 1).text())
                : words.stream().filter(Token::isName).map(Token::text).toList();
        return new Refusal("Line " + number + ": " + getMessage()
                + plainForm(
                        Stream.concat(own.stream(), names.stream()).distinct().toList()));
    }

    /** Both ways round, as it is not known which was meant. */
    static String plainForm(List<String> names) {
        String one = names.size() < 2 ? "Paper" : Words.titleCase(names.get(0));
        String other = names.size() < 2 ? "Rock" : Words.titleCase(names.get(1));
        return " Write one rule a line, with the winner first: '%1$s beats %2$s', '%2$s beats %1$s' or '%1$s ties with %2$s'."
                .formatted(one, other);
    }
}
