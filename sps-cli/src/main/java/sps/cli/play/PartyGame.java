package sps.cli.play;

import static sps.wording.MatchCommand.QUIT;

import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import sps.cli.art.Banner;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.cli.terminal.Wording;
import sps.core.competition.Fixture;
import sps.core.host.Party;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;
import sps.wording.PartyWording;
import sps.wording.Phrases;

/** A party, match by match. A person at the keyboard has a say between matches; a pipe is asked for moves alone. */
final class PartyGame {
    private final Party party;
    private final Dialogue dialogue;
    private final MatchLoop loop;
    private final Organiser organiser;
    private final String kind;
    private boolean hasExplained;
    private boolean hasListedOrders;
    private boolean isTableDue;

    PartyGame(Party party, Dialogue dialogue, MatchLoop loop) {
        this.party = party;
        this.dialogue = dialogue;
        this.loop = loop;
        this.kind = PartyWording.kind(party.isKnockout());
        this.organiser = new Organiser(party, news -> dialogue.say(Ink.GREEN, news));
    }

    void play() {
        Banner.print(dialogue);
        String people =
                Phrases.listed(party.names(), "and") + ": " + party.names().size() + " people";
        String rule = party.isKnockout() ? "whoever loses is out" : "everybody meets everybody once";
        dialogue.say("A " + kind + " of " + people + ", and " + rule + ".");
        playOn(party.isKnockout());
    }

    void resume() {
        dialogue.say(Ink.BOLD, "Welcome back to the " + kind + ", " + Phrases.listed(party.names(), "and") + "!");
        playOn(true);
    }

    private void playOn(boolean tableFirst) {
        isTableDue = tableFirst;
        do {
            boolean goesOn = true;
            while (tellTroubles() && goesOn) {
                goesOn = step();
            }
            new PartyPages(party, dialogue).printAsItStands();
            if (party.canBeResumed()) {
                dialogue.say("To go on with the " + kind + ", run: "
                        + Wording.howToResume(party.names().get(0)));
            }
        } while (party.isOver() && isReopened());
    }

    /** Says whether the party is still open, now that it has caught up with other programs. */
    private boolean tellTroubles() {
        party.keep().forEach(dialogue.terminal()::warn);
        return !party.isOver();
    }

    /** Says whether the party goes on. */
    private boolean step() {
        if (!party.levelAtTheTop().isEmpty() && !dialogue.hasAPerson()) {
            party.end();
            return true;
        }
        if (dialogue.hasEnded()) {
            return false;
        }
        List<Fixture> toCome = party.toCome();
        if (isTableDue || toCome.isEmpty()) {
            new PartyPages(party, dialogue).print("so far");
        }
        isTableDue = false;
        if (toCome.isEmpty()) {
            return settleTheTop();
        }
        String place = PartyWording.place(toCome.get(0), party.competition());
        dialogue.paragraph(Ink.CYAN, "Next, " + place + ": " + PartyWording.sides(toCome.get(0)) + ".");
        if (dialogue.hasAPerson()) {
            return askWhatNext().getAsBoolean();
        }
        if (toCome.size() > 1) {
            dialogue.say(Ink.FAINT, "After that: " + PartyWording.sides(toCome.get(1)) + ".");
        }
        return playMatch(toCome.get(0));
    }

    private boolean playMatch(Fixture fixture) {
        Sitting match;
        try {
            match = party.seat(fixture);
        } catch (InvalidInputException playedElsewhere) {
            dialogue.terminal().warn(String.valueOf(playedElsewhere.getMessage()));
            isTableDue = true;
            return !party.toCome().contains(fixture);
        }
        loop.play(new ClassicView(match, dialogue, !hasExplained));
        hasExplained = true;
        isTableDue = true;
        return match.result().isPresent();
    }

    /** Returns what is to be done, which says whether the party goes on. */
    private BooleanSupplier askWhatNext() {
        Text.flow(organiser.readyNow(), dialogue.look().columns()).forEach(dialogue::say);
        if (!hasListedOrders) {
            listOrders();
        }
        return dialogue.ask(Ink.BOLD, "Ready? Press Enter. ", this::obey).orElse(() -> false);
    }

    private void listOrders() {
        hasListedOrders = true;
        dialogue.say(
                Ink.FAINT,
                "Enter plays the next match here, and play NAME another. If one was played with real hands, type won NAME, or just"
                        + " the winner's number. undo takes a result back, and show shows how things stand. Type +NAME if somebody"
                        + " comes, -NAME if somebody goes, q to "
                        + (party.canBeResumed() ? "go on another time" : "stop")
                        + ", or end to end it here. h shows this again.");
    }

    private BooleanSupplier obey(String typed) {
        String[] words = typed.split("\\s+", 2);
        switch (words[0].toLowerCase(Locale.ROOT) + (words.length > 1 ? " NAME" : "")) {
            case "", "y", "yes", "play", "play NAME" -> {
                Fixture match = words.length > 1
                        ? organiser.matchOf(words[1])
                        : party.toCome().get(0);
                return () -> playMatch(party.toCome().contains(match) ? match : match.opposite());
            }
            case "q", "quit" -> {
                return () -> false;
            }
            case "won NAME" -> organiser.won(words[1]);
            case "undo" -> organiser.undo();
            case "show" -> isTableDue = true;
            case "h", "help", "?" -> listOrders();
            case "end" -> {
                if (dialogue.confirm(PartyWording.reallyEnd(party))) {
                    party.end();
                }
            }
            default -> obeyAMark(typed);
        }
        return () -> true;
    }

    private void obeyAMark(String typed) {
        if (typed.matches("[0-9]+")) {
            organiser.won(typed);
        } else if (typed.matches("[-+].+")) {
            List<String> names = organiser.people(List.of(typed.substring(1)));
            party.goAndCome(typed.startsWith("-") ? names : List.of(), typed.startsWith("+") ? names : List.of());
            isTableDue = true;
        } else {
            throw new InvalidInputException(
                    "The match has not begun. Press Enter alone to begin it, type won NAME, or h for help.");
        }
    }

    /** Enter is no answer here, as one too many would share the trophy. */
    private boolean settleTheTop() {
        dialogue.say(Ink.CYAN, PartyWording.levelAtTheTop(party));
        return dialogue.ask(Ink.BOLD, "A play-off? (y/n) ", typed -> {
                    switch (QUIT.isMeantBy(typed) ? "q" : typed.toLowerCase(Locale.ROOT)) {
                        case "y", "yes" -> party.playOff();
                        case "n", "no" -> party.end();
                        case "undo" -> organiser.undo();
                        case "q" -> {}
                        default ->
                            throw new InvalidInputException(
                                    "Please answer y for a play-off, or n to share first place.");
                    }
                    return !QUIT.isMeantBy(typed);
                })
                .orElse(false);
    }

    /** The last result, or the going that ended it, may have been a slip. */
    private boolean isReopened() {
        boolean canBeTakenBack = party.lastResult().isPresent() || party.isOverByAGoing();
        if (!dialogue.hasAPerson() || dialogue.hasEnded() || !canBeTakenBack) {
            return false;
        }
        String question = party.isOverByAGoing() ? "Enter to finish, or +NAME: " : "Enter to finish, or undo: ";
        return dialogue.ask(Ink.FAINT, question, typed -> {
                    if (typed.equalsIgnoreCase("undo")) {
                        organiser.undo();
                    } else if (typed.matches("[+].+")) {
                        obeyAMark(typed);
                    } else if (!typed.isEmpty() && !QUIT.isMeantBy(typed)) {
                        throw new InvalidInputException("It is over. Press Enter alone to finish.");
                    }
                    return !typed.isEmpty() && !QUIT.isMeantBy(typed);
                })
                .orElse(false);
    }
}
