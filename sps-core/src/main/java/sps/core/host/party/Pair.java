package sps.core.host.party;

/** The two people of a match. */
public record Pair(int first, int second) {
    boolean has(int person) {
        return first == person || second == person;
    }

    boolean shares(Pair other) {
        return has(other.first) || has(other.second);
    }
}
