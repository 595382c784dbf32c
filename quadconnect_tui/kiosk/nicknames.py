"""Generated names, which are fit for a public screen whatever is drawn."""

from collections.abc import Container

import numpy as np

QUALITIES = """
    Amber Bold Brave Breezy Bright Calm Clever Cosmic Curious Daring Eager Electric Fearless Gentle
    Golden Happy Jolly Keen Lively Lucky Lunar Merry Mighty Nimble Noble Plucky Polar Quick Rapid
    Silver Snowy Solar Speedy Starry Steady Sunny Swift Turbo Wise Witty
""".split()  # noqa: SIM905
ANIMALS = """
    Alpaca Badger Bison Cheetah Condor Dolphin Eagle Falcon Finch Fox Gazelle Gecko Hedgehog Heron
    Ibex Jaguar Koala Lemur Lion Llama Lynx Marmot Moose Narwhal Ocelot Octopus Orca Otter Owl
    Panda Penguin Puffin Puma Raven Robin Tiger Toucan Turtle Wombat Zebra
""".split()  # noqa: SIM905
PLAIN_TRIES = 5


def nickname(rng: np.random.Generator, taken: Container[str] = ()) -> str:
    """Such as "Brave Otter"; with a number once a busy event has used most of those."""
    tries = 0
    while True:
        name = f"{rng.choice(QUALITIES)} {rng.choice(ANIMALS)}"
        if (tries := tries + 1) > PLAIN_TRIES:
            name += f" {rng.integers(2, 10 + tries)}"
        if name not in taken:
            return name
