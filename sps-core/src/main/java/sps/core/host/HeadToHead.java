package sps.core.host;

/** How a person's finished matches against one opponent went. Immutable. */
public final class HeadToHead {
    private final String opponent;
    private final boolean person;
    private final long won;
    private final long drawn;
    private final long lost;

    HeadToHead(String opponent, boolean person, long won, long drawn, long lost) {
        this.opponent = opponent;
        this.person = person;
        this.won = won;
        this.drawn = drawn;
        this.lost = lost;
    }

    /**
     * Names the opponent.
     *
     * @return the computer's spec, such as {@code champion}, or a person's name; {@code (forgotten)} for those who are
     */
    public String opponent() {
        return opponent;
    }

    /**
     * Says whether these were duels.
     *
     * @return false against the computer
     */
    public boolean isPerson() {
        return person;
    }

    /**
     * Counts the matches won.
     *
     * @return zero or more
     */
    public long won() {
        return won;
    }

    /**
     * Counts the matches drawn.
     *
     * @return zero or more
     */
    public long drawn() {
        return drawn;
    }

    /**
     * Counts the matches lost.
     *
     * @return zero or more
     */
    public long lost() {
        return lost;
    }

    /** Returns the opponent and the counts, for messages. */
    @Override
    public String toString() {
        return opponent + " " + won + "-" + drawn + "-" + lost;
    }
}
