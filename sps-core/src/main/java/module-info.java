/**
 * A Scissors-Paper-Stone engine. Start with {@link sps.core.game.Game} and {@link sps.core.play.Match}.
 *
 * <p>Everything exported here keeps working in later releases. The engine never prints or exits.
 */
module sps.core {
    requires static org.jspecify;

    exports sps.core.rules;
    exports sps.core.play;
    exports sps.core.bots;
    exports sps.core.review;
    exports sps.core.game;
    exports sps.core.records;
    exports sps.core.host;
    exports sps.core.arena;
}
