package sps.core.bots.rival;

/** Something about a round that may foretell the person's next shape. */
enum Clue {
    /** The person's shape. */
    SHAPE,
    /** How far along the table they moved to it, which is the same for a sequence that is shifted to other shapes. */
    STEP,
    /** Whether they won, drew or lost. */
    OUTCOME,
    /** The step and the outcome together. */
    STEP_AND_OUTCOME,
    /** Their opponent's shape. */
    ANSWER
}
