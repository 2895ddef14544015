package sps.cli.play;

import java.util.List;
import java.util.Optional;
import sps.cli.art.Banner;
import sps.cli.art.BracketChart;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Wording;
import sps.core.competition.Fixture;
import sps.core.game.PlayerNames;
import sps.core.host.Leaderboard;
import sps.core.host.Party;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;
import sps.wording.MatchCommand;
import sps.wording.PartyWording;
import sps.wording.Phrases;

/** A party, match by match. A person at the keyboard has a say between matches; a pipe is asked for moves alone. */
final class PartyGame {
    private enum Next {
        PLAY,
        LOOK_AGAIN,
        END,
        PUT_ASIDE
    }

    private final Party party;
    private final Dialogue dialogue;
    private final MatchLoop loop;
    private boolean hasExplained;

    PartyGame(Party party, Dialogue dialogue, MatchLoop loop) {
        this.party = party;
        this.dialogue = dialogue;
        this.loop = loop;
    }

    void play() {
        Banner.print(dialogue.out(), dialogue.look());
        dialogue.say(
                Ink.NONE,
                "A " + PartyWording.kind(party.isKnockout()) + " of " + Phrases.listed(party.names(), "and")
                        + (party.isKnockout() ? ": whoever loses is out." : ": everybody meets everybody once."));
        playOn(party.isKnockout());
    }

    void resume() {
        dialogue.say(
                Ink.BOLD,
                "Welcome back to the " + PartyWording.kind(party.isKnockout()) + ", "
                        + Phrases.listed(party.names(), "and") + "!");
        playOn(true);
    }

    private void playOn(boolean tableFirst) {
        boolean goesOn = true;
        for (boolean first = true; goesOn && !party.isOver(); first = false) {
            party.keep().forEach(loop::tellAside);
            if (!party.levelAtTheTop().isEmpty() && !dialogue.hasAPerson()) {
                party.end();
            } else if (dialogue.hasEnded()) {
                goesOn = false;
            } else {
                if (tableFirst || !first) {
                    showStandings("so far");
                }
                goesOn = party.levelAtTheTop().isEmpty() ? playNext(first || !dialogue.hasAPerson()) : settleTheTop();
            }
        }
        party.keep().forEach(loop::tellAside);
        showEnd();
    }

    private void showStandings(String when) {
        party.bracket()
                .ifPresentOrElse(
                        bracket -> {
                            dialogue.out().println();
                            dialogue.say(Ink.BOLD, ("The bracket " + when).strip());
                            new BracketChart(dialogue).print(bracket);
                        },
                        () -> FinalTable.print(
                                when.isEmpty() ? FinalTable.TITLE : "The table " + when,
                                party.leaderboard(),
                                dialogue));
    }

    private void showEnd() {
        showStandings(
                party.isOver() && party.competition().matchesLeft() == 0
                        ? ""
                        : PartyWording.progress(party.competition()));
        Leaderboard people = party.leaderboard();
        if (!party.isOver()) {
            Wording.wayBack(party).ifPresent(way -> dialogue.say(Ink.NONE, way));
        } else if (people.trophyWinners().isEmpty()) {
            dialogue.say(Ink.NONE, PartyWording.noTrophy(party));
        } else if (party.isKnockout()) {
            new BracketChart(dialogue).printPodium(people);
            FinalTable.printTrophy(people, dialogue);
        }
    }

    /** Says whether the party goes on. */
    private boolean playNext(boolean unasked) {
        List<Fixture> toCome = party.toCome();
        dialogue.out().println();
        dialogue.say(
                Ink.CYAN,
                "Next, " + PartyWording.place(toCome.get(0), party.competition()) + ": "
                        + PartyWording.sides(toCome.get(0)) + ".");
        if (toCome.size() > 1) {
            dialogue.say(Ink.FAINT, "After that: " + PartyWording.sides(toCome.get(1)) + ".");
        }
        Next next = unasked ? Next.PLAY : askWhatNext();
        if (next == Next.END && dialogue.confirm(PartyWording.reallyEnd(party))) {
            party.end();
        }
        return next == Next.PLAY ? playMatch() : next != Next.PUT_ASIDE;
    }

    private boolean playMatch() {
        Sitting match = party.seatNext();
        if (match.score().rounds() > 0) {
            dialogue.say(Ink.BOLD, Wording.welcomeBack(match));
        }
        new ClassicView(dialogue, match).play(match, loop, !hasExplained);
        hasExplained = true;
        return match.result().isPresent();
    }

    private Next askWhatNext() {
        dialogue.say(
                Ink.FAINT,
                "Type " + (party.isKnockout() || party.toCome().get(0).playOff() > 0 ? "" : "+NAME if somebody comes, ")
                        + "-NAME if somebody goes, q to " + (party.canBeResumed() ? "go on another time" : "stop")
                        + ", or end to end it here.");
        return dialogue.ask(dialogue.look().paint(Ink.BOLD, "Ready? Press Enter. "), Ink.NONE, this::obey)
                .orElse(Next.PUT_ASIDE);
    }

    private Next obey(String typed) {
        if (typed.matches("[-+].+")) {
            List<String> names = PlayerNames.listedIn(List.of(typed.substring(1)));
            party.goAndCome(typed.startsWith("-") ? names : List.of(), typed.startsWith("+") ? names : List.of());
            return Next.LOOK_AGAIN;
        }
        if (isQuit(typed) || typed.equalsIgnoreCase("end")) {
            return isQuit(typed) ? Next.PUT_ASIDE : Next.END;
        }
        if (typed.matches("(?i)|y|yes")) {
            return Next.PLAY;
        }
        throw new InvalidInputException("The match has not begun. Press Enter alone to begin it.");
    }

    /** Enter is no answer here, as one too many would share the trophy for good. */
    private boolean settleTheTop() {
        dialogue.say(Ink.CYAN, PartyWording.levelAtTheTop(party));
        return dialogue.ask(dialogue.look().paint(Ink.BOLD, "A play-off? (y/n) "), Ink.NONE, typed -> {
                    if (typed.matches("(?i)y|yes")) {
                        party.playOff();
                    } else if (typed.matches("(?i)n|no")) {
                        party.end();
                    } else if (!isQuit(typed)) {
                        throw new InvalidInputException("Please answer y for a play-off, or n to share first place.");
                    }
                    return !isQuit(typed);
                })
                .orElse(false);
    }

    private static boolean isQuit(String typed) {
        return MatchCommand.of(typed).equals(Optional.of(MatchCommand.QUIT));
    }
}
