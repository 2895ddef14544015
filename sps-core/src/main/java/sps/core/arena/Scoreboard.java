package sps.core.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.arena.Note.Fault;

/** Scores matches and applies the rules on forfeits. It must be given the matches in order. */
final class Scoreboard {
    private static final int FORFEITS_IN_A_ROW = 3;

    private final Plan plan;
    private final Consumer<Forfeit> onForfeit;

    /** By player and opponent, with null where the two do not meet. */
    private final Account[][] accounts;

    Scoreboard(Plan plan, Consumer<Forfeit> onForfeit) {
        this.plan = plan;
        this.onForfeit = onForfeit;
        this.accounts = new Account[plan.entrants().size()][plan.entrants().size()];
        for (Plan.Pair pair : plan.pairs()) {
            accounts[pair.first()][pair.second()] = new Account(plan.label(pair.first()));
            accounts[pair.second()][pair.first()] = new Account(plan.label(pair.second()));
        }
    }

    void count(long match, Note.Ending ending) {
        Plan.Pair pair = plan.pairOf(match);
        Account first = accounts[pair.first()][pair.second()];
        Account second = accounts[pair.second()][pair.first()];
        // A worker may have played the match before it knew that the pairing was forfeited.
        boolean unplayed = first.isOut || second.isOut;
        boolean firstForfeits = unplayed ? first.isOut : note(first, second, match, ending.first());
        boolean secondForfeits = unplayed ? second.isOut : note(second, first, match, ending.second());
        score(first, firstForfeits, secondForfeits, ending.margin());
        score(second, secondForfeits, firstForfeits, -ending.margin());
    }

    /** Takes a side's fault in a match that was played, and says whether it had one. */
    private boolean note(Account own, Account other, long match, @Nullable Fault fault) {
        own.forfeitsInARow = fault == null ? 0 : own.forfeitsInARow + 1;
        if (fault != null) {
            own.isOut = own.forfeitsInARow == FORFEITS_IN_A_ROW;
            long unplayed = own.isOut ? plan.matches() - plan.meetingOf(match) - 1 : 0;
            Forfeit forfeit = new Forfeit(own.label, other.label, match + 1, fault.round(), fault.cause(), unplayed);
            own.firstForfeit = own.firstForfeit == null ? forfeit : own.firstForfeit;
            onForfeit.accept(forfeit);
        }
        return fault != null;
    }

    private void score(Account own, boolean forfeited, boolean opponentForfeited, long margin) {
        own.forfeits += forfeited ? 1 : 0;
        own.add(forfeited ? -plan.rounds() : opponentForfeited ? plan.rounds() : margin);
    }

    /** Says whether the rest of a match's pairing goes unplayed. Workers may ask too. */
    boolean isForfeited(long match) {
        Plan.Pair pair = plan.pairOf(match);
        return accounts[pair.first()][pair.second()].isOut || accounts[pair.second()][pair.first()].isOut;
    }

    List<Pairing> pairings() {
        List<Pairing> pairings = new ArrayList<>();
        for (int player = 0; player < accounts.length; player++) {
            for (int opponent = 0; opponent < accounts.length; opponent++) {
                Account own = accounts[player][opponent];
                if (own != null && own.matches > 0) {
                    pairings.add(new Pairing(own, accounts[opponent][player]));
                }
            }
        }
        return List.copyOf(pairings);
    }
}
