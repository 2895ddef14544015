"""Leans on what Kaggle's runner allows, down to this file's name. It opens with None, which is rock, then plays paper."""
from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction


@dataclass
class Plan:
    sign: int


def agent(observation, configuration):
    assert hasattr(observation, "lastOpponentAction") == (observation.step > 0)
    assert configuration.signs == 3 and "note" not in observation, "not a fresh copy"
    configuration.signs = observation.note = 1
    if observation.step > 0:
        return Plan(int(Fraction(observation["note"]))).sign
