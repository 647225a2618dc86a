"""How people would do on a word, and how the player does against them."""

import statistics

from wordle_tui.ai.people import AgainstPeople, Forecast
from wordle_tui.core.game import AnyGame
from wordle_tui.core.text import percent
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.messages.blocks import Block, Heading, Report, Sentence, Shares

NOT_CHECKED = tr_later("The model has not been checked against people on this list or these rules.")
LOST = "X"


def forecast_report(people: Forecast, game: AnyGame, is_own: bool = True) -> Report:
    """`is_own` is False if the AI made some of the guesses."""
    own = str(game.won_in) if game.won else LOST
    report: list[Block] = [
        Sentence(forecast_sentence(people, game, is_own), priority=1),
        _shares(people, own),
    ]
    if not people.is_checked:
        report.append(Sentence(tr(NOT_CHECKED), "muted", priority=1))
    return report


def forecast_sentence(people: Forecast, game: AnyGame, is_own: bool = True) -> str:
    mean = in_figures(people.mean, 1)
    if not (is_own and game.over):
        return tr("People would take about {mean} on this word (estimated).", mean=mean)
    return tr(
        "People would take about {mean} on this word. You beat {share} of them (estimated).",
        mean=mean,
        share=percent(people.beaten(game.guesses_taken)),
    )


def labelled_shares(people: Forecast) -> dict[str, float]:
    *wins, lost = people.shares
    return {str(guesses): share for guesses, share in enumerate(wins, start=1)} | {LOST: lost}


def _shares(people: Forecast, own: str) -> Shares:
    shown = {label: percent(share) for label, share in labelled_shares(people).items()}
    wins = [
        tr("{share} in {guesses}", share=share, guesses=label)
        for label, share in shown.items()
        if label != LOST
    ]
    spoken = tr("They win {wins}, and {lost} lose.", wins=", ".join(wins), lost=shown[LOST])
    return Shares(shown, own, spoken, priority=2)


def against_people_report(against: AgainstPeople) -> Report:
    means = trn(
        "In your last game you took {own} guesses, and people would take about {people}.",
        "In your last {count} games you took {own} guesses on average. On the same words, people "
        "would take about {people}.",
        len(against.own),
        own=in_figures(statistics.fmean(against.own), 2 if len(against.own) > 1 else 0),
        people=in_figures(statistics.fmean(against.people), 2),
    )
    report: list[Block] = [Heading(tr("Against people")), Sentence(means)]
    if not against.is_checked:
        report.append(Sentence(tr(NOT_CHECKED), "muted"))
    return report
