package sps.core.records.facts;

import java.util.List;

/**
 * One thing that happened in a party. A party is stored as its events, and is got back by taking them again.
 *
 * @param match the id of the kept match that it speaks of; 0 for none
 * @param detail the terms of an opening, or the score of a match that was played
 */
public record Event(Kind kind, List<Person> people, long match, String detail) {
    /** What happened. */
    public enum Kind {
        /** The people, in the order of the draw, opened a league. */
        LEAGUE,
        /** They opened a knockout. */
        KNOCKOUT,
        /** Each of the people in turn went home if they were there, and otherwise came. */
        MOVED,
        /** The two left their match half played. */
        LEFT,
        /** The two played their match out. */
        PLAYED,
        /** The first was said to have beaten the second. */
        WON,
        /** The last result, which was between the two, was taken back, and any match with it. */
        UNDONE,
        /** Those who were level at the top began a play-off. */
        PLAYOFF,
        /** Nothing more was to be played. */
        ENDED
    }

    /** Makes an event without a match. */
    public static Event of(Kind kind, List<Person> people) {
        return new Event(kind, people, 0, "");
    }

    /** Makes an opening. */
    public static Event opening(boolean isKnockout, List<Person> people, KeptMatch.Terms terms) {
        String detail = terms.digest() + " " + terms.length() + " " + terms.tableName();
        return new Event(isKnockout ? Kind.KNOCKOUT : Kind.LEAGUE, people, 0, detail);
    }

    /** Returns the terms of an opening. */
    public KeptMatch.Terms terms() {
        String[] words = detail.split(" ", 3);
        return new KeptMatch.Terms("classic", words[2], words[0], words[1], "", "", false);
    }

    /** Says whether it rules out one that was decided on without it. A match minds only its own rounds, so that two can be played at once. */
    public boolean overtakes(Event unaware) {
        return !unaware.isOfAMatch() || kind == Kind.PLAYOFF || (match != 0 && people.containsAll(unaware.people));
    }

    /** Says whether it tells how a match between its two people stands. */
    public boolean isOfAMatch() {
        return kind == Kind.LEFT || kind == Kind.PLAYED || kind == Kind.WON;
    }
}
