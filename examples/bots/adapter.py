#!/usr/bin/env python3
"""Runs a bot written for Kaggle's rps environment or for rpscontest.com, unchanged.

    ./sps tournament "exec:python3 examples/bots/adapter.py kaggle agent.py" markov
    ./sps tournament "exec:python2 examples/bots/adapter.py rpscontest entry.py" markov

This file runs on Python 2.7 and 3, so start it with the Python that the bot needs.
"""
import os
import sys

# Python searches this file's folder first, where a bot called random.py would stand in for the library.
sys.path[:] = [place for place in sys.path
               if os.path.realpath(place) != os.path.dirname(os.path.realpath(__file__))]

import random
import types

SHAPES = ["rock", "paper", "scissors"]


class Fields(dict):
    """Kaggle's bots read and write both fields.step and fields["step"]."""

    def __init__(self, *args, **entries):
        dict.__init__(self, *args, **entries)
        self.__dict__ = self


def fresh_scope(code):
    """That of a real module, because dataclasses and pickle look a class's module up by name."""
    module = sys.modules["sps_bot"] = types.ModuleType("sps_bot")
    module.__file__ = code.co_filename
    return vars(module)


def kaggle(code, rounds):
    """The agent is the file's last callable. It answers 0, 1 or 2, and Kaggle takes None for 0."""
    scope = fresh_scope(code)
    exec(code, scope)
    agent = [value for value in scope.values() if callable(value)][-1]
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    # An episode has one step more than it has rounds.
    configuration = Fields(signs=3, episodeSteps=rounds + 1, tieRewardThreshold=20, actTimeout=1,
                           agentTimeout=60, runTimeout=1200, __raw_path__=code.co_filename)
    observation = Fields(step=0, reward=0, remainingOverageTime=60)
    while True:
        own = agent(*[Fields(observation), Fields(configuration)][:wanted])
        if own is None:
            own = 0
        if own not in (0, 1, 2):
            sys.exit("adapter: the agent returned %r, not 0, 1 or 2" % (own,))
        other = yield int(own)
        observation.update(step=observation.step + 1, lastOpponentAction=other,
                           reward=observation.reward + (int(own) - other + 1) % 3 - 1)


def rpscontest(code, _rounds):
    """The whole script runs once a round, and its variables last for the match."""
    scope = fresh_scope(code)
    scope["input"] = ""
    while True:
        exec(code, scope)
        if scope.get("output") not in ("R", "P", "S"):
            sys.exit("adapter: the script's output is %r, not R, P or S" % (scope.get("output"),))
        other = yield "RPS".index(scope["output"])
        scope["input"] = "RPS"[other]


def seed_generators(seed, source):
    random.seed(seed)
    if b"numpy" in source:
        try:
            import numpy
            numpy.random.seed(seed)
        except ImportError:
            pass  # If the bot needs it, its own import will say so.


def main(convention, path):
    # The bot's prints go to standard error, also those of a library written in C.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    with open(path, "rb") as bot:
        source = bot.read()
    try:
        code = compile(source, path, "exec")
    except SyntaxError as error:
        sys.exit("adapter: %s. If the bot is written in Python 2, start the adapter with python2." % error)

    match = other = None
    for line in iter(sys.stdin.readline, ""):
        words = line.split() or [""]
        if words[0] == "shapes" and sorted(words[1:]) != sorted(SHAPES):
            sys.exit("adapter: these bots know only rock, paper and scissors")
        elif words[0] == "new":
            seed_generators(int(words[2]), source)
            match, other = convention(code, int(words[1])), None
        elif words[0] == "saw":
            other = SHAPES.index(words[1])
        elif words[0] == "move":
            answers.write(SHAPES[match.send(other)] + "\n")
            answers.flush()


if __name__ == "__main__":
    CONVENTIONS = {"kaggle": kaggle, "rpscontest": rpscontest}
    if len(sys.argv) != 3 or sys.argv[1] not in CONVENTIONS:
        sys.exit("usage: adapter.py kaggle|rpscontest BOT.py")
    main(CONVENTIONS[sys.argv[1]], sys.argv[2])
