from collections import Counter

from wordle_tui.cli import options as o
from wordle_tui.cli.exports import Figures, print_csv
from wordle_tui.cli.output import print_columns, print_json
from wordle_tui.core.text import counted


def command(clues: o.Clues = None, *, given: o.Given, puzzle: o.Puzzle, figures: Figures) -> None:
    """How many answers have each letter in each place; after clues, how many candidates do."""
    given.refuse("here, as the rules change no count", "hard", "strict", "max_guesses")
    words = puzzle.word_list
    candidates = o.read_position(clues, puzzle.variant).candidates
    in_place = [Counter(letters) for letters in zip(*candidates, strict=True)]
    anywhere = Counter(letter for word in candidates for letter in set(word))
    commonest = sorted(anywhere, key=lambda letter: (-anywhere[letter], letter))
    places = {letter: [counts[letter] for counts in in_place] for letter in commonest}
    header = ["letter", "words", *(str(place + 1) for place in range(words.length))]
    if figures.plot:
        from wordle_tui.cli.plots import draw_letters

        draw_letters(figures.plot, {words.show(letter): places[letter] for letter in commonest})
    if figures.json:
        letters = [{"letter": c, "words": anywhere[c], "places": places[c]} for c in commonest]
        print_json({"candidates": len(candidates), "letters": letters})
    elif figures.csv:
        header[2:] = (f"place_{number}" for number in header[2:])
        print_csv(header, ([c, anywhere[c], *places[c]] for c in commonest))
    else:
        rows = ([words.show(c), *(f"{n:,}" for n in (anywhere[c], *places[c]))] for c in commonest)
        print_columns(header, rows)
        print(f"\nOf {counted(len(candidates), 'word')}: those with the letter, and in each place")
