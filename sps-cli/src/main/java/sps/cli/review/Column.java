package sps.cli.review;

import java.util.List;
import sps.options.Keywords;

/** The columns of a round log that a review reads. Each prints as its heading. */
enum Column {
    MATCH,
    PLAYER,
    OPPONENT,
    ROUND,
    PLAYER_SHAPE,
    OPPONENT_SHAPE,
    OUTCOME,
    RULES;

    static final List<String> HEADINGS = Keywords.all(values());
    static final List<String> NEEDED = List.of(PLAYER_SHAPE.toString(), OPPONENT_SHAPE.toString());

    @Override
    public String toString() {
        return Keywords.of(this);
    }
}
