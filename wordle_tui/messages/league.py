"""A group chat's table, and its short version to post back."""

from wordle_tui.core.text import listed, printable, short_date
from wordle_tui.core.translation import in_figures, tr, trn
from wordle_tui.messages.blocks import GAP, Block, Report, Row, Sentence, Table
from wordle_tui.records.league import Chat, League, Standing

LONGEST_NAME, MOST_POSTED = 22, 10
JOINERS = dict.fromkeys(map(ord, "\u200c\u200d\ufe0f"))  # in emoji; a terminal cannot place them
NONE = "-"


def league_report(league: League) -> Report:
    days = league.days
    period = tr(
        "The games are from {first} to {last}.",
        first=short_date(days[0]),
        last=short_date(days[-1]),
    )
    report: list[Block] = [Sentence(each, "strong") for each in _verdicts(league)]
    report += [GAP, _table(league), GAP, Sentence(period, "muted")]
    return [*report, Sentence(_passed_over(league.chat), "muted")]


def league_text(league: League) -> str:
    """The short version, for the chat."""
    lines = [trn("Wordle league, {count} day", "Wordle league, {count} days", len(league.days))]
    for place, each in enumerate(league.standings[:MOST_POSTED], start=1):
        games = trn("{count} game", "{count} games", each.games)
        lines.append(f"{place}. {_name(each.name)} {in_figures(each.adjusted, 2)} ({games})")
    return "\n".join([*lines, *_verdicts(league)])


def _name(name: str) -> str:
    return printable(" ".join(name.translate(JOINERS).split())[:LONGEST_NAME])


def _verdicts(league: League) -> list[str]:
    if len(league.standings) < 2:
        return []
    first, second = (_name(each.name) for each in league.standings[:2])
    lead = tr("{first} leads {second}, but that may be luck.", first=first, second=second)
    if league.is_lead_real:
        lead = tr("{first} leads {second} by more than luck explains.", first=first, second=second)
    winners = [_name(name) for name in league.week_winners]
    week = trn(
        "{names} won the last week.",
        "{names} shared the last week.",
        len(winners),
        names=listed(winners),
    )
    return [lead, week]


def _table(league: League) -> Table:
    standings = league.standings
    header = [tr("Name"), tr("Adjusted"), "±", tr("Played"), tr("Won"), tr("Mean"), tr("Streak")]
    legend = tr(
        "Adjusted is the mean that a player would have over all the days, and ± is its standard "
        "error. A loss counts as 7."
    )
    if any(each.against_people is not None for each in standings):
        header += [tr("People"), tr("Opener")]
        legend += " " + tr(
            "The People column shows how many more guesses a game they take than most people."
        )
    rows = [
        Row(_cells(each)[: len(header)], _spoken(place, each))
        for place, each in enumerate(standings, start=1)
    ]
    return Table(header, rows, legend, is_ranking=True)


def _cells(each: Standing) -> list[str]:
    return [
        _name(each.name),
        in_figures(each.adjusted, 2),
        NONE if each.margin is None else in_figures(each.margin, 2),
        in_figures(each.games),
        in_figures(each.won),
        in_figures(each.mean, 2),
        in_figures(each.streak),
        NONE if each.against_people is None else _signed(each.against_people),
        each.opener.upper() if each.opener else NONE,
    ]


def _signed(value: float) -> str:
    figure = in_figures(value, 2)
    return figure if figure.startswith("-") else f"+{figure}"


def _spoken(place: int, each: Standing) -> str:
    name, adjusted, margin, games, won, mean, streak, people, opener = _cells(each)
    if each.margin is not None:
        adjusted = tr("{mean}, give or take {margin}", mean=adjusted, margin=margin)
    sentences = [
        tr("{place}. {name}: adjusted mean {adjusted}.", place=place, name=name, adjusted=adjusted),
        tr(
            "Played {games}, won {won}, mean {mean}, streak {streak}.",
            games=games,
            won=won,
            mean=mean,
            streak=streak,
        ),
    ]
    if each.against_people is not None:
        sentences.append(tr("Against people: {guesses} guesses a game.", guesses=people))
    if each.opener:
        sentences.append(tr("Opens with {word}.", word=opener))
    return " ".join(sentences)


def _passed_over(chat: Chat) -> str:
    return tr(
        "Passed over: {talk}, {repeats} and {others}.",
        talk=trn("{count} message of talk", "{count} messages of talk", chat.talk),
        repeats=trn("{count} repeat", "{count} repeats", chat.repeats),
        others=trn("{count} other grid", "{count} other grids", chat.other_games),
    )
