package sps.core.rules.prose;

import java.util.List;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Sentence;

/**
 * A rule as the file has it, before it is decided which way it runs.
 *
 * @param words its two shapes and its verb; their kind does not count
 * @param inner the shapes that its verb names
 * @param typedVerb all that stands between the two shapes, if the three fill a line; otherwise empty
 */
record Said(Passage passage, Sentence words, Meaning meaning, List<String> inner, String typedVerb) {
    Said {
        if (meaning == Meaning.MATCH) {
            Meaning decided = isWonBy(passage, words.second()) ? Meaning.LOSS : Meaning.WIN;
            boolean isOpen = passage.winner().isEmpty();
            meaning = isOpen ? Meaning.UNCLEAR : isWonBy(passage, Passage.NOBODY) ? Meaning.TIE : decided;
            words = isOpen ? words : Sentence.win(words.first(), Sentence.BEATS, words.second());
        }
        meaning = passage.aside().isEmpty() ? meaning : meaning.hedged();
    }

    private static boolean isWonBy(Passage passage, String name) {
        return Naming.lookupForm(Markup.withoutEmoji(passage.winner()))
                .equals(Naming.lookupForm(Markup.withoutEmoji(name)));
    }

    Line line() {
        return passage.line();
    }

    String pair() {
        return pairWith(words.second());
    }

    /** Spells the first shape and another in one way, whichever is first. */
    String pairWith(String shape) {
        return words.first().compareTo(shape) < 0 ? words.first() + "," + shape : shape + "," + words.first();
    }

    /** Says whether the file leaves no doubt who wins, by a known verb or by saying so again. */
    boolean isSure() {
        return !meaning.isGuess() || (!passage.winner().isEmpty() && isOnlyAVerb());
    }

    /** Says whether nothing is left to ask about this rule, once its winner is known. */
    boolean isOnlyAVerb() {
        return inner.isEmpty() && passage.aside().isEmpty() && !Doubt.isIn(words.verb());
    }

    /** Decides the rule, and refuses it if its closing result says otherwise. */
    Sentence decided(boolean loserFirst, String verb) {
        boolean isTie = meaning == Meaning.TIE;
        if (!passage.winner().isEmpty()
                && !isWonBy(passage, isTie ? Passage.NOBODY : loserFirst ? words.second() : words.first())) {
            throw NotUnderstood.quoting(line(), "as it was read, its two halves disagree.");
        }
        Sentence.Kind kind = isTie ? Sentence.Kind.TIE : loserFirst ? Sentence.Kind.LOSS : Sentence.Kind.WIN;
        return new Sentence(words.first(), verb, words.second(), kind);
    }
}
