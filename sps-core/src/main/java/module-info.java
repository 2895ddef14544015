/**
 * A Scissors-Paper-Stone engine. Start with {@link sps.core.game.Game} and {@link sps.core.play.Match}.
 *
 * <p>The bundled games use nothing but what is exported here. The engine never prints or exits, and every list and map
 * that it returns is unmodifiable.
 */
module sps.core {
    requires static org.jspecify;

    exports sps.core.rules;
    exports sps.core.play;
    exports sps.core.bots;
    exports sps.core.review;
    exports sps.core.game;
    exports sps.core.competition;
    exports sps.core.records;
    exports sps.core.host;
    exports sps.core.arena;
}
