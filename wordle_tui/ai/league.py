"""Ranking the players of a group chat, who have not all played the same days."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import fmean

import numpy as np

from wordle_tui.ai.model.odds import every_word
from wordle_tui.ai.model.patterns import Array, arrays_of, encode
from wordle_tui.ai.people.forecast import GAMES, GAMES_IN_ALL, forecast
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import PastAnswer
from wordle_tui.records.league import LOSS, Chat, League, SharedGame, Standing

WEEK = 7
DAYS_AGAINST_PEOPLE = 60
GRIDS_FOR_AN_OPENER = 40
CHANCE_FITS = 0.005  # the most words that may be expected to fit a player's first rows by chance
FEWEST_SPARE_GAMES = 10  # degrees of freedom; with fewer, the margins are too rough to call a lead


def league(chat: Chat, past: Iterable[PastAnswer]) -> League:
    answers = {day: word for word, day in past if day and word in every_word()}
    fit, people = Fit(chat.games), _people_by_day(chat.games, answers)
    last_day = max(game.day for game in chat.games)
    standings = []
    for name, games in fit.games_of.items():
        over_people = [game.guesses - people[game.day] for game in games if game.day in people]
        standings.append(
            Standing(
                name,
                games=len(games),
                won=sum(game.guesses != LOSS for game in games),
                mean=fmean(game.guesses for game in games),
                adjusted=fit.adjusted(name),
                margin=fit.margin(name),
                streak=_streak(games, last_day),
                opener=_opener(games, answers),
                against_people=fmean(over_people) if over_people else None,
            )
        )
    standings.sort(key=lambda each: (round(each.adjusted, 9), -each.games, each.name))
    is_lead_real = len(standings) > 1 and fit.is_ahead(standings[0].name, standings[1].name)
    return League(chat, standings, is_lead_real, _winners(chat.last_days(WEEK).games))


class Fit:
    """Guesses as a player's term plus a day's, by least squares. O(players² × days).

    Only the largest group that is linked by common days can be compared. Anyone else keeps their
    plain mean, with no margin.
    """

    def __init__(self, games: Sequence[SharedGame]) -> None:
        self.games_of: defaultdict[str, list[SharedGame]] = defaultdict(list)
        for game in sorted(games, key=lambda game: game.day):
            self.games_of[game.player].append(game)
        self._row_of = {name: row for row, name in enumerate(_largest_group(self.games_of))}
        guesses = _table([self.games_of[name] for name in self._row_of])
        played = (guesses > 0).astype(float)
        players, days = played.shape
        of_day = played / played.sum(axis=0)  # each player's part in a day's mean
        day_means = (guesses * of_day).sum(axis=0)

        # With the days' terms eliminated, the normal equations have a row for each player.
        self._inverse = np.linalg.pinv(np.diag(played.sum(axis=1)) - of_day @ played.T, rtol=1e-10)
        self._terms = self._inverse @ (guesses.sum(axis=1) - played @ day_means)
        day_terms = day_means - self._terms @ of_day
        self._mean_day = day_terms.mean()

        residuals = (guesses - self._terms[:, None] - day_terms) * played
        self._spare_games = int(played.sum()) - days - players + 1
        self._variance = (residuals**2).sum() / max(1, self._spare_games)
        self._in_mean_day = of_day.mean(axis=1)
        self._noise_of_days = (1 / played.sum(axis=0)).mean() / days

    def adjusted(self, name: str) -> float:
        if name not in self._row_of:
            return fmean(game.guesses for game in self.games_of[name])
        return float(self._terms[self._row_of[name]] + self._mean_day)

    def margin(self, name: str) -> float | None:
        """The standard error of `adjusted`."""
        if name not in self._row_of or not self._spare_games:
            return None
        weights = self._only(name) - self._in_mean_day
        return math.sqrt(self._variance * (weights @ self._inverse @ weights + self._noise_of_days))

    def is_ahead(self, name: str, other: str) -> bool:
        """Whether a player is better than another by more than two standard errors."""
        if self._spare_games < FEWEST_SPARE_GAMES or not {name, other} <= set(self._row_of):
            return False
        weights = self._only(other) - self._only(name)
        error = math.sqrt(self._variance * (weights @ self._inverse @ weights))
        return bool(weights @ self._terms > 2 * error + 1e-9)

    def _only(self, name: str) -> Array:
        weights = np.zeros(len(self._row_of))
        weights[self._row_of[name]] = 1
        return weights


def _table(players: Sequence[Sequence[SharedGame]]) -> Array:
    """The guesses of each player on each day, with 0 where they did not play."""
    days = sorted({game.day for games in players for game in games})
    column_of = {day: column for column, day in enumerate(days)}
    table = np.zeros((len(players), len(days)))
    for row, games in enumerate(players):
        table[row, [column_of[game.day] for game in games]] = [game.guesses for game in games]
    return table


def _largest_group(games_of: Mapping[str, Sequence[SharedGame]]) -> list[str]:
    groups: list[tuple[list[str], set[date]]] = []
    for name, games in games_of.items():
        names, days = [name], {game.day for game in games}
        for linked in [group for group in groups if group[1] & days]:
            groups.remove(linked)
            names, days = linked[0] + names, linked[1] | days
        groups.append((names, days))
    return max(groups, key=lambda group: (len(group[0]), len(group[1])))[0]


def _winners(games: Sequence[SharedGame]) -> list[str]:
    """The best of those who played at least half as often as the keenest."""
    fit = Fit(games)
    most = max(map(len, fit.games_of.values()))
    means = {name: fit.adjusted(name) for name, own in fit.games_of.items() if 2 * len(own) >= most}
    return sorted(name for name in means if math.isclose(means[name], min(means.values())))


def _streak(games: Sequence[SharedGame], last_day: date) -> int:
    """The days won in a row. A player may not yet have posted on the chat's last day."""
    won = {game.day for game in games if game.guesses != LOSS}
    end, streak = max(games[-1].day, last_day - timedelta(1)), 0
    while end - timedelta(streak) in won:
        streak += 1
    return streak


def _people_by_day(games: Sequence[SharedGame], answers: Mapping[date, str]) -> dict[date, float]:
    """The guesses that people would take on each of the last days whose answer is known."""
    days = sorted({game.day for game in games} & set(answers))[-DAYS_AGAINST_PEOPLE:]
    each = min(GAMES, GAMES_IN_ALL // max(1, len(days)))
    return {day: forecast(bundled(DEFAULT), Rules(), answers[day], each).mean for day in days}


def _opener(games: Sequence[SharedGame], answers: Mapping[date, str]) -> str | None:
    """The one word that gives all of a player's latest first rows, unless that may be chance."""
    arrays = arrays_of(every_word())
    columns = np.arange(len(arrays.words.guesses))
    fits, chance_fits = np.ones(len(columns), bool), float(len(columns))
    for game in [game for game in games if game.day in answers][-GRIDS_FOR_AN_OPENER:]:
        row = np.array([arrays.column_of[answers[game.day]]])  # every word is an answer here
        gives_the_row = arrays.block(row, columns)[0] == encode(game.first_row)
        fits &= gives_the_row
        chance_fits *= gives_the_row.mean()
    if fits.sum() != 1 or chance_fits > CHANCE_FITS:
        return None
    return arrays.words.guesses[fits.argmax()]
