package sps.cli.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.core.competition.Bracket;
import sps.core.competition.Bracket.Meeting;
import sps.core.host.Leaderboard;
import sps.wording.PartyWording;

/** Draws a knockout as a tree in which each winner moves one column to the right, and its podium. */
public record BracketChart(Dialogue dialogue) {
    private static final int BRANCH = 3;
    private static final int SHORTEST_NAME = 4;
    private static final int NARROWEST_STEP = 13;

    /** On a narrow screen the rounds that are decided make way first, and then the ends of the longest names. */
    public void print(Bracket bracket) {
        Look look = dialogue.look();
        if (look.plain()) {
            PartyWording.inSentences(bracket).forEach(dialogue::say);
            return;
        }
        List<List<Meeting>> rounds = bracket.rounds();
        int longest = look.columns();
        for (int spare = Math.min(bracket.decidedRounds(), rounds.size() - 1);
                spare > 0 && !fits(rounds, longest);
                spare--) {
            rounds = rounds.subList(1, rounds.size());
        }
        while (longest > SHORTEST_NAME && !fits(rounds, longest)) {
            longest--;
        }
        dialogue.say(Ink.FAINT, PartyWording.title(rounds.get(0)) + (rounds.size() > 1 ? " to the final" : ""));
        List<String> lines = branch(rounds, rounds.size() - 1, 0, widths(rounds, longest));
        String winner = rounds.get(rounds.size() - 1).get(0).winner().orElse("?");
        lines.set(0, lines.get(0) + look.paint(Ink.BOLD_GREEN, Text.fit(winner, longest)));
        lines.forEach(line -> dialogue.out().println(line.stripTrailing()));
    }

    private boolean fits(List<List<Meeting>> rounds, int longest) {
        int names = widths(rounds, longest).stream().reduce(0, Integer::sum);
        return names + BRANCH * rounds.size() <= dialogue.look().columns();
    }

    /** Measures a column for the people of each round, and one for the winner. */
    private static List<Integer> widths(List<List<Meeting>> rounds, int longest) {
        List<Stream<Optional<String>>> columns = new ArrayList<>();
        rounds.forEach(round -> columns.add(round.stream().flatMap(met -> Stream.of(met.first(), met.second()))));
        columns.add(rounds.get(rounds.size() - 1).stream().map(Meeting::winner));
        return columns.stream()
                .map(names -> Math.min(longest, Text.widest(names.map(name -> name.orElse("?")))))
                .toList();
    }

    /** Draws a meeting and all that leads to it, in lines of one width. The first ends where its winner will stand. */
    private List<String> branch(List<List<Meeting>> rounds, int round, int number, List<Integer> widths) {
        Look look = dialogue.look();
        Meeting meeting = rounds.get(round).get(number);
        int width = widths.get(round);
        List<String> lines = new ArrayList<>();
        List<Optional<String>> people = List.of(meeting.first(), meeting.second());
        boolean isAlone = round == 0 && meeting.isDecided() && people.contains(Optional.<String>empty());
        for (int side = 0; side < (isAlone ? 1 : 2); side++) {
            Optional<String> person = isAlone ? meeting.first().or(meeting::second) : people.get(side);
            boolean staysEmpty =
                    round == 0 || rounds.get(round - 1).get(2 * number + side).isDecided();
            boolean isOut = person.isEmpty() || (meeting.isDecided() && !person.equals(meeting.winner()));
            String name = Text.padEnd(Text.fit(person.orElse(staysEmpty ? "-" : "?"), width), width);
            List<String> earlier = round == 0 ? List.of("") : branch(rounds, round - 1, 2 * number + side, widths);
            String fork = isAlone
                    ? look.glyph(" ─ ", " - ")
                    : side == 0 ? look.glyph(" ┬ ", " + ") : look.glyph(" ┘ ", " ' ");
            String below = " ".repeat(width) + (side == 0 && !isAlone ? look.glyph(" │ ", " | ") : "   ");
            lines.add(earlier.get(0) + look.paint(isOut ? Ink.FAINT : Ink.NONE, name) + fork);
            earlier.stream().skip(1).forEach(line -> lines.add(line + below));
        }
        return lines;
    }

    /** Stands the first three places on steps. */
    public void printPodium(Leaderboard people) {
        Look look = dialogue.look();
        if (look.plain()) {
            PartyWording.podium(people).forEach(dialogue::say);
            return;
        }
        int longest = Text.widest(Stream.of(1, 2, 3).flatMap(place -> PartyWording.inPlace(place, people).stream()));
        int width = Math.max(NARROWEST_STEP, Math.min(longest + 2, look.columns() / 3));
        List<List<String>> steps = Stream.of(2, 1, 3)
                .map(place -> step(place, PartyWording.inPlace(place, people), width))
                .toList();
        dialogue.out().println();
        for (int height = steps.stream().mapToInt(List::size).max().orElseThrow(); height > 0; height--) {
            StringBuilder line = new StringBuilder();
            for (List<String> step : steps) {
                line.append(step.size() < height ? " ".repeat(width) : step.get(step.size() - height));
            }
            dialogue.out().println(line.toString().stripTrailing());
        }
    }

    private List<String> step(int place, List<String> names, int width) {
        Look look = dialogue.look();
        List<String> lines = new ArrayList<>();
        names.forEach(name -> lines.add(look.paint(Ink.BOLD, Text.centre(Text.fit(name, width - 1), width))));
        String block = look.glyph("█", "#");
        for (int row = place; row <= 3 && !names.isEmpty(); row++) {
            String face = row == place
                    ? block.repeat(4) + " " + place + " " + block.repeat(4)
                    : block.repeat(NARROWEST_STEP - 2);
            lines.add(look.paint(List.of(Ink.YELLOW, Ink.CYAN, Ink.MAGENTA).get(place - 1), Text.centre(face, width)));
        }
        return lines;
    }
}
