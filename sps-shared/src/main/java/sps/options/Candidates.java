package sps.options;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.rules.Rules;

/** The values that help and shell completion offer, looked up only when one of them asks. */
public final class Candidates {
    private Candidates() {}

    /** The preset games. */
    public static final class Games implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Game.all().stream().map(Game::id).iterator();
        }
    }

    /** The built-in opponents. */
    public static final class Opponents implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Opponent.builtIn().stream().map(Opponent::spec).iterator();
        }
    }

    /** The built-in tables. */
    public static final class Tables implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Rules.builtInNames().iterator();
        }
    }

    /** The window's themes. */
    public static final class Themes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(WindowOptions.ThemeName.values()).map(Keywords::of).iterator();
        }
    }

    /** Common match lengths. */
    public static final class Lengths implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("points:10", "wins:2", "best-of:3", "rounds:5", "quit")
                    .iterator();
        }
    }
}
