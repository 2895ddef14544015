package sps.core.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.arena.Note.Fault;

/** Scores matches and applies the rules on forfeits. It must be given the matches in order. */
final class Scoreboard {
    private static final int FORFEITS_IN_A_ROW = 3;

    private final Plan plan;
    private final Consumer<Forfeit> onForfeit;
    private final Account[] accounts;

    Scoreboard(Plan plan, Consumer<Forfeit> onForfeit) {
        this.plan = plan;
        this.onForfeit = onForfeit;
        List<Account> both = new ArrayList<>();
        for (Plan.Pair pair : plan.pairs()) {
            both.add(new Account(pair.first(), pair.second()));
            both.add(new Account(pair.second(), pair.first()));
        }
        this.accounts = both.toArray(Account[]::new);
    }

    void count(long match, Note.Ending ending) {
        Plan.Pair pair = plan.pairOf(match);
        Account first = accounts[2 * pair.index()];
        Account second = accounts[2 * pair.index() + 1];
        // A worker may have played the match before it knew that the pairing was forfeited.
        boolean unplayed = isForfeited(pair);
        boolean firstForfeits = unplayed ? first.isOut() : ending.first() != null;
        boolean secondForfeits = unplayed ? second.isOut() : ending.second() != null;
        first.score(firstForfeits, secondForfeits, ending.margin());
        second.score(secondForfeits, firstForfeits, -ending.margin());
        if (!unplayed) {
            first.note(match, ending.first());
            second.note(match, ending.second());
        }
    }

    /** Says whether the rest of this pairing goes unplayed. */
    boolean isForfeited(Plan.Pair pair) {
        return accounts[2 * pair.index()].isOut() || accounts[2 * pair.index() + 1].isOut();
    }

    List<Pairing> pairings() {
        return Arrays.stream(accounts)
                .filter(account -> account.returns.count() > 0)
                .sorted(Comparator.<Account>comparingInt(account -> account.player)
                        .thenComparingInt(account -> account.opponent))
                .map(Account::pairing)
                .toList();
    }

    /** One direction of one pair. */
    private final class Account {
        private final int player;
        private final int opponent;
        private final Sample returns = new Sample();
        private long forfeits;
        private boolean playedOut = true;
        private int inARow;
        private @Nullable Forfeit firstForfeit;

        Account(int player, int opponent) {
            this.player = player;
            this.opponent = opponent;
        }

        void note(long match, @Nullable Fault fault) {
            inARow = fault == null ? 0 : inARow + 1;
            if (fault != null) {
                long unplayed = isOut() ? plan.matches() - plan.meetingOf(match) - 1 : 0;
                Forfeit forfeit = new Forfeit(
                        plan.label(player), plan.label(opponent), match + 1, fault.round(), fault.cause(), unplayed);
                if (firstForfeit == null) {
                    firstForfeit = forfeit;
                }
                onForfeit.accept(forfeit);
            }
        }

        boolean isOut() {
            return inARow == FORFEITS_IN_A_ROW;
        }

        void score(boolean forfeited, boolean opponentForfeited, long margin) {
            forfeits += forfeited ? 1 : 0;
            playedOut &= !forfeited && !opponentForfeited;
            returns.add(forfeited ? -plan.rounds() : opponentForfeited ? plan.rounds() : margin);
        }

        Pairing pairing() {
            return new Pairing(plan.label(player), plan.label(opponent), returns, forfeits, firstForfeit, playedOut);
        }
    }
}
