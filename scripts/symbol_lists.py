"""Write the word lists of Mini Nerdle, Nerdle and Primel, for use with `--symbols`.

python -m scripts.symbol_lists FOLDER
"""

import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from math import isqrt
from pathlib import Path


def primes(digits: int) -> list[str]:
    numbers = range(10 ** (digits - 1), 10**digits)
    return [str(n) for n in numbers if all(n % factor for factor in range(2, isqrt(n) + 1))]


def equations(length: int) -> list[str]:
    """Each has at least one operator, and a whole result that is not negative."""
    found = []
    for size in range(3, length - 1):
        for left in expressions(size):
            result = value_of(left)
            is_valid = not left.isdigit() and result.denominator == 1 and result >= 0
            if is_valid and len(equation := f"{left}={result}") == length:
                found.append(equation)
    return sorted(found)


def expressions(size: int) -> Iterator[str]:
    """Positive whole numbers with operators between them, so many characters in all."""
    for digits in range(1, size - 1):
        for rest in expressions(size - digits - 1):
            for number in range(10 ** (digits - 1), 10**digits):
                yield from (f"{number}{operator}{rest}" for operator in "+-*/")
    yield from map(str, range(10 ** (size - 1), 10**size))


def value_of(expression: str) -> Fraction:
    """Products and quotients come before sums, and fractions are exact."""
    total = Fraction(0)
    for sign, first, others in re.findall(r"([+-]?)(\d+)([*/\d]*)", expression):
        term = Fraction(int(sign + first))
        for operator, number in re.findall(r"([*/])(\d+)", others):
            term = term * int(number) if operator == "*" else term / int(number)
        total += term
    return total


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    lists = {"mini-nerdle": equations(6), "nerdle": equations(8), "primel": primes(5)}
    for name, words in lists.items():
        (folder / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8")
        print(f"{folder / name}.txt has {len(words):,} words")


if __name__ == "__main__":
    main()
