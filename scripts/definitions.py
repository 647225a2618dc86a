"""Rebuild words/definitions.txt from WordNet: python -m scripts.definitions /usr/share/wordnet"""

import math
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.bundled import ENGLISH, blocked, bundled, rude

WORDS = Path(__file__).parent.parent / "words"
OUT = WORDS / "definitions.txt"
SLURS = blocked().union((WORDS / "slurs.txt").read_text("utf-8").split())
LONGEST = 100
PARTS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
ANIMAL, PERSON = 5, 18  # WordNet's numbers for these topics
THINGS = {ANIMAL, 6, 8, 13, 17, 20}  # with artifact, body, food, object and plant
MATERIAL = re.compile(r"\b(wood|fur|flesh|leather) of ")
FIELD, SLANG_OR_REGION = ";c", {";u", ";r"}  # its symbols for a sense that not everyone uses
ONLY_USAGE = re.compile(
    r"\s*(\(?used (of|especially|chiefly) [^)]*\)?$|of (a leaf shape|hair color)$)"
)
# Where the rules go wrong: a word, and a part of its usual meaning. They are model-labelled.
LABELS = (Path(__file__).parent / "labels" / "senses.txt").read_text("utf-8")
CHOSEN = dict(line.split(maxsplit=1) for line in LABELS.splitlines())
NO_SENSE = "-"  # WordNet lacks the usual one, and any other would mislead
DECISIVE = 100
ENDINGS = {
    "noun": ["s:", "es:", "ies:y", "men:man"],
    "verb": ["s:", "es:", "ies:y", "ed:e", "ed:", "ing:e", "ing:"],
    "adj": ["er:", "er:e", "est:", "est:e"],
    "adv": [],
}
COARSE = re.compile(r"offensive|slur|obscene|vulgar|derogatory|disparaging|pejorative|slang for")
DEMEANING = re.compile(  # senses that WordNet does not mark
    "Eskimo|English descent|Iraqi people|your god|avoiding payment of a gambling debt"
    "|subnormal|mental retardation|mental age of|mentally irregular|someone deranged"
    "|disabled in the feet|unable to walk|person who does not talk|unusually small individual"
    "|markedly unusual or deformed|effeminate|uncivilized people"
    "|^used of men$|terms? for a (woman|girl)"
    "|(ugly|unattractive|malicious|nagging|lewd|adulterous|seductive) .*woman"
    "|woman who (talks too much|engages in sexual)"
)


def rows(path: Path) -> Iterator[str]:
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def offends(word: str, text: str) -> bool:
    printed = {word, *re.findall(r"[a-z]+", text.lower())}
    return word in rude() or bool(printed & SLURS or DEMEANING.search(text))


class Synset(NamedTuple):
    """A meaning, and the words that have it."""

    kind: str  # n, v, a, r; or s, an adjective that is a shade of another
    topic: int
    members: dict[str, int]  # each word, and a number that tells its senses in one topic apart
    pointers: dict[str, str]  # the offset of a related synset, by the relation's symbol
    gloss: str

    @classmethod
    def of(cls, line: str) -> "Synset":
        head, _, gloss = line.partition(" | ")
        _, topic, kind, count, *rest = re.sub(r"\(\w+\)", "", head).split()
        end = 2 * int(count, 16)
        members = {rest[at]: int(rest[at + 1], 16) for at in range(0, end, 2)}
        links = rest[end + 1 :][: 4 * int(rest[end])]
        pointers = dict(zip(links[::4], links[1::4], strict=True))
        return cls(kind, int(topic), members, pointers, gloss)

    @property
    def text(self) -> str:
        """The gloss's first clause that says what the word means."""
        clauses = re.split(r' ?[;:,] ?"| "', re.sub(r" \([^()]*\)", "", self.gloss))[0].split(";")
        telling = [clause for clause in clauses if not ONLY_USAGE.match(clause)]
        return textwrap.shorten((telling or clauses)[0], LONGEST, placeholder="...")


class Sense(NamedTuple):
    score: float
    uses: int
    text: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[tuple[str, str], list[str]] = {}
        self.synsets: dict[tuple[str, str], Synset] = {}
        self.irregular: dict[tuple[str, str], list[str]] = {}
        for part in PARTS:
            for fields in map(str.split, rows(folder / f"index.{part}")):
                self.senses[fields[0], part] = fields[-int(fields[2]) :]
            for line in rows(folder / f"data.{part}"):
                self.synsets[line[:8], part] = Synset.of(line)
            for form, *stems in map(str.split, rows(folder / f"{part}.exc")):
                self.irregular[form, part] = stems
        counts = map(str.split, rows(folder / "cntlist.rev"))
        self.uses = Counter({re.sub(r"\(\w+\)", "", key): int(count) for key, _, count in counts})

    def define(self, word: str) -> str | None:
        """The likeliest sense of the word itself, or else of its stem."""
        own = [sense for part in PARTS for sense in self._senses(word, part)]
        derived = [
            sense._replace(text=f"from {stem}, {sense.text}")
            for part in PARTS
            for stem in self._stems(word, part)
            for sense in self._senses(stem, part)
        ]
        if CHOSEN.get(word) == NO_SENSE:
            return None
        if word in CHOSEN:
            senses = [sense for sense in own + derived if CHOSEN[word] in sense.text]
            if not senses:
                sys.exit(f"No sense of {word} has {CHOSEN[word]!r}")
        elif (word, "verb") in self.irregular and not any(sense.uses for sense in own):
            senses = own + derived  # "shook" is hardly ever a barrel
        else:
            senses = own or derived
        return max(senses, key=lambda sense: sense.score).text if senses else None

    def _senses(self, word: str, part: str) -> Iterator[Sense]:
        synsets = [self.synsets[offset, part] for offset in self.senses.get((word, part), ())]
        is_animal = any(each.topic == ANIMAL and "an animal" not in each.text for each in synsets)
        for place, synset in enumerate(synsets):
            is_name = word not in synset.members  # it has a capital there
            if not (is_name or COARSE.search(synset.gloss) or offends(word, synset.text)):
                text = f"{PARTS[part]} {synset.text}"
                uses = self.uses[self._key(word, synset)]
                # The counts come from a small corpus, so other signs can outweigh a use or two.
                score = math.log2(1 + uses) + self._signs(word, synset, place, is_animal)
                if word in CHOSEN and CHOSEN[word] in text:  # so that its forms follow it
                    score += DECISIVE
                yield Sense(score, uses, text)

    def _signs(self, word: str, synset: Synset, place: int, is_animal: bool) -> float:
        """How far a sense looks like the everyday one. A point is worth twice the uses."""
        text, said = synset.text, set(re.findall("[a-z]+", synset.text))
        signs = (
            (1.0, place == 0),
            (0.4, word == next(iter(synset.members))),  # it is the usual word for this meaning
            (2.0, not said.isdisjoint(self._roots(word))),  # "foggy" is about fog
            (0.5, synset.topic in THINGS),
            (-0.5, synset.kind in "vr"),  # a word on its own is seldom read as a verb or an adverb
            (-1.0, synset.kind == "v" and word in said),  # "fasten with a clamp" leans on the noun
            (-2.0, bool(MATERIAL.search(text)) and (is_animal or word in text)),  # an otter's fur
            (-2.0, is_animal and synset.topic == PERSON),  # a "tiger" is not first a fierce person
            (-1.0, FIELD in synset.pointers or synset.gloss.startswith("(")),
            (-0.3, not SLANG_OR_REGION.isdisjoint(synset.pointers)),
            (-0.3, text != text.lower()),  # it is about a person or a place
        )
        return sum(weight for weight, holds in signs if holds)

    def _key(self, word: str, synset: Synset) -> str:
        """A sense's name in the counts. The sense numbers beside those are often out of date."""
        head = ":"
        if synset.kind == "s":
            name, number = next(iter(self.synsets[synset.pointers["&"], "adj"].members.items()))
            head = f"{name.lower()}:{number:02}"
        kind = "nvars".index(synset.kind) + 1
        return f"{word}%{kind}:{synset.topic:02}:{synset.members[word]:02}:{head}"

    def _roots(self, word: str) -> Iterator[str]:
        """The noun in an adjective: "fog" in "foggy", and "ice" in "icy"."""
        if word.endswith("y") and (word, "adj") in self.senses:
            bare = word[:-1]
            for root in bare, f"{bare}e", re.sub(r"(.)\1$", r"\1", bare):
                if len(root) > 2 and (root, "noun") in self.senses:
                    yield from (root, f"{root}s")

    def _stems(self, word: str, part: str) -> Iterator[str]:
        yield from self.irregular.get((word, part), ())
        for ending, _, stem_ending in (rule.partition(":") for rule in ENDINGS[part]):
            if word.endswith(ending) and len(stem := word.removesuffix(ending) + stem_ending) > 2:
                yield stem


def main(folder: str) -> None:
    wordnet = WordNet(Path(folder))
    words = {*bundled("modern").guesses, *(w for n in ENGLISH.values() for w in bundled(n).answers)}
    found = ((word, wordnet.define(word)) for word in sorted(words - rude() - SLURS))
    OUT.write_text("".join(f"{word} {text}\n" for word, text in found if text))


if __name__ == "__main__":
    main(*sys.argv[1:])
