"""Invented English lines."""

from random import Random

WHO = [
    "I", "You", "We", "They", "The baker", "My sister", "That old man", "Nobody", "The ferryman", "Our teacher",
    "The cat", "Someone",
]  # fmt: skip
DID = [
    "found", "lost", "painted", "never saw", "kept", "borrowed", "forgot", "repaired", "dreamed about", "hid", "sold",
    "photographed",
]  # fmt: skip
KIND = [
    "a broken", "the last", "your favourite", "an empty", "that strange", "a tiny", "the wet", "another", "her blue",
    "a heavy",
]  # fmt: skip
WHAT = [
    "lantern", "letter", "doughnut", "bicycle", "umbrella", "key", "camera", "teapot", "map", "doll", "ticket",
    "window", "song", "ladder",
]  # fmt: skip
WHERE = [
    "by the lake", "last night", "in the church", "before the storm", "on the train", "again", "under the stairs",
    "behind the mill", "for no reason", "at the market", "on Sunday", "in the fog",
]  # fmt: skip
SHORT = ["Yes", "No", "OK", "I'm ready.", "Wait!", "What?", "Thanks.", "- Let's go.", "Coins: ", "007", "=)"]


def sentence(rng: Random) -> str:
    return " ".join(rng.choice(words) for words in (WHO, DID, KIND, WHAT, WHERE)) + rng.choice("...!?")


def line(rng: Random) -> str:
    if rng.random() < 0.08:
        return rng.choice(SHORT)
    return " ".join(sentence(rng) for _ in range(rng.choice((1, 1, 1, 2, 2, 3))))


def translated(lines: list[str]) -> list[str]:
    return ["Давній переклад: " + text if " " in text else text for text in lines]


def revised(lines: list[str], state: str) -> list[str]:
    """The lines after a game update (one inserted, one reworded) or another tool's patch."""
    if state == "updated":
        return ["A line that the update added.", *lines[:2], lines[2] + " Or so they say.", *lines[3:]]
    return translated(lines) if state == "patched" else lines
