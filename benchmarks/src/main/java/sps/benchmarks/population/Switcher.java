package sps.benchmarks.population;

import java.util.List;

/** Follows one plan at a time, while all of them watch the match. */
final class Switcher implements Bot {
    /** Says which plan to follow next. */
    interface Rule {
        /** Takes the plan in use, the rounds since it was taken up, and its wins minus losses in those. */
        int next(int plan, int rounds, int net);
    }

    private final Arena table;
    private final List<Bot> plans;
    private final Rule rule;
    private int plan;
    private int rounds;
    private int net;

    Switcher(Arena table, List<Bot> plans, Rule rule) {
        this.table = table;
        this.plans = plans;
        this.rule = rule;
    }

    @Override
    public int choose() {
        return plans.stream().mapToInt(Bot::choose).toArray()[plan];
    }

    @Override
    public void see(int own, int other) {
        plans.forEach(each -> each.see(own, other));
        net += table.payoff(own, other);
        int next = rule.next(plan, ++rounds, net) % plans.size();
        if (next != plan) {
            plan = next;
            rounds = 0;
            net = 0;
        }
    }
}
