package sps.swing.flow;

import static sps.wording.RuleWording.keyOrName;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.host.Typed;
import sps.core.play.ScoringPolicy;
import sps.core.records.Board;
import sps.core.records.Category;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.TableSketch;
import sps.wording.Phrases;
import sps.wording.RuleWording;

/** The sentences that the window makes of what the core says. */
public final class Wording {
    public static final String TITLE = "Scissors Paper Stone";

    /** More shapes than this are not listed in a sentence, nor given a large button each. */
    public static final int FEW_SHAPES = 7;

    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_PROBLEM = 400;

    private Wording() {}

    /** Gives a phrase a capital letter. */
    public static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static String brief(String text) {
        return shortened(text, LONGEST_QUOTE);
    }

    /** Returns an exception's sentence. */
    public static String cause(Exception trouble) {
        return Objects.requireNonNullElse(trouble.getMessage(), trouble.toString());
    }

    /** Shortens a problem in a field. It may quote what was pasted there, which can be of any length. */
    public static String problem(String problem) {
        return shortened(problem, LONGEST_PROBLEM);
    }

    /** Cuts a text to so many letters, with a mark where it was cut. */
    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** Says in a line what a preset is for. */
    public static String about(Game game) {
        return switch (game.id()) {
            case "classic" -> "For points, and for the hall of fame.";
            case "menu" -> "Wins, losses and draws, from a seed.";
            default -> "No ceremony: only wins are counted.";
        };
    }

    /** Names what is played: the game, or in classic the table that has replaced its own. */
    public static String game(Setup setup) {
        String game = capital(setup.game().id());
        return setup.table()
                .map(RuleWording::title)
                .map(table -> setup.game().id().equals(Game.classic().id()) ? table : game + " · " + table)
                .orElse(game);
    }

    /** Names what is played, and how long a match is. */
    public static String gameAndLength(Setup setup) {
        return game(setup) + " · " + setup.game().scoring().description();
    }

    /** Names a table in a list: "Lizard Spock, 5 shapes". */
    public static String table(NamedRules table) {
        return RuleWording.title(table) + ", "
                + Phrases.count(table.rules().shapes().size(), "shape");
    }

    /** Says what a sketch has decided for a pair. */
    public static String pair(TableSketch sketch, TableSketch.Pair pair) {
        return sketch.winnerFirst(pair)
                .map(win -> win.one() + " " + sketch.verb(win.one(), win.other()) + " " + win.other())
                .orElse(pair.one() + " ties with " + pair.other());
    }

    /** Tells the keys. */
    public static String howToChoose(Game game) {
        if (game.choices().size() > FEW_SHAPES) {
            return "Pick one of the " + game.choices().size() + " shapes by its button, key or name.";
        }
        return "Press "
                + Phrases.listed(Lists.transform(game.choices(), shape -> keyOrName(shape) + " for " + shape), "or")
                + ".";
    }

    /** Tells how long a match is, and what a round is worth. */
    public static String scoring(ScoringPolicy policy) {
        return capital(policy.description()) + ". A win scores " + policy.points(Outcome.WIN) + ", a draw "
                + policy.points(Outcome.DRAW) + ".";
    }

    /** Says why something that was typed plays no shape. */
    public static String refusal(String typed, Game game) {
        String keys = game.choices().size() > FEW_SHAPES
                ? howToChoose(game)
                : Phrases.listed(Lists.transform(game.choices(), shape -> shape + " is " + keyOrName(shape)), "and")
                        + ".";
        String help = game.rules()
                .nearest(typed)
                .map(meant -> "Did you mean " + meant.name() + "?")
                .orElse(keys);
        return "“" + Typed.visible(brief(Typed.trim(typed))) + "” is not a shape here. " + help;
    }

    /** The same lines as the terminal prints, so that they are checked in the same way. */
    public static String proof(MatchPresenter.Seal seal) {
        return "Commitment: " + seal.commitment()
                + seal.reveal().map(text -> "\nReveal: " + text).orElse("");
    }

    /** Names one of the boards of the hall of fame. */
    public static String board(Board board, List<Board> all) {
        Category category = board.category();
        return capital(Phrases.rulesOf(board, all, RuleWording::builtInTitle)) + " · " + length(category.scoring())
                + " · against " + OpponentWording.title(category.opponent()) + (category.isSeeded() ? " · seeded" : "");
    }

    private static String length(String scoring) {
        try {
            return ScoringPolicy.parse(scoring).description();
        } catch (InvalidInputException anEmbeddersOwn) {
            return scoring;
        }
    }
}
