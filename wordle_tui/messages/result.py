"""The result of a finished game, and the text that shares it with friends."""

from wordle_tui.core.challenge import code_of, has_code
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.matcher import GREEN, YELLOW, Clue
from wordle_tui.core.text import listed, ordinal
from wordle_tui.core.translation import ENGLISH_INTERFACE, tr, trn, using_language
from wordle_tui.messages.blocks import Block, Button, Heading, Report, Sentence, with_full_stop
from wordle_tui.messages.games import ai_result, help_taken, invitation, real_title, verdict
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.people import forecast_report
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.play import GameResult, PlayState, Share


def result_report(state: PlayState) -> Report:
    game, result = state.record.game, state.result
    meaning = f"{game.words.show(*game.answers)}: {result.meaning}" if result.meaning else ""
    is_own = not state.record.turns_left_to_the_ai
    report: list[Block] = [
        _heading(state),
        Sentence(meaning),
        *(forecast_report(result.people, game, is_own) if result.people else []),
        Sentence(ai_result(result.ai_game, game) if result.ai_game else "", "muted"),
    ]
    if count := len(result.drills.first):
        label = trn("Drill your costly turn", "Drill your {count} costly turns", count)
        report.append(Button("asterisk", label, tr("/drill goes through your costly turns.")))
    if state.minutes_to_next:
        report.append(Sentence(countdown(state.minutes_to_next), "strong"))
    elif state.record.is_real:  # which is a puzzle of today too
        report.append(Button("0", tr("The daily word waits")))
    else:
        report.append(Button("0", tr("Today's puzzle waits")))
    if state.others.invitation:
        spoken = tr("To join the leaderboard, type /set name and your name.")
        report.append(Button("equals_sign", tr("Choose a name, and join in"), spoken))
    return report


def _heading(state: PlayState) -> Heading:
    game, result = state.record.game, state.result
    title = tr("It was {word}", word=game.words.show(*game.answers))
    if game.won:
        title = tr("Solved in {guesses}", guesses=len(game.guesses))
    elif len(game.answers) > 1:
        title = tr("Not this time")
    remark = (
        ""
        if result.skill is None
        else tr("skill {skill}, luck {luck}", skill=result.skill, luck=result.luck)
    )
    outcome = text_of(state.notice) if state.overtime and state.notice else verdict(state.record)
    spoken = f"{outcome}\n{with_full_stop(scores(result))}"
    return Heading(title, remark if state.record.counts else tr("counted apart"), spoken)


def countdown(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if hours:
        return tr("Next puzzle in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Next puzzle in {minutes} min", minutes=minutes)


def scores(result: GameResult) -> str:
    if result.skill is None:
        return ""
    return tr("Skill {skill}, luck {luck}", skill=result.skill, luck=result.luck)


def share_text(share: Share) -> str:
    """A title such as "Wordle TUI 620 3/6*", an empty line, the grid, and perhaps more lines."""
    record, _, settings = share
    squares = ("🟧🟦" if settings.high_contrast else "🟩🟨") + ("⬜" if settings.is_light else "⬛")
    as_squares = str.maketrans("GYB", squares)
    grid = [row.translate(as_squares) for row in record.game.share_grid]
    return "\n".join([_share_title(record), "", *grid, *_share_footer(share)])


def without_emoji(text: str) -> str:
    """A share text for a terminal that has no coloured squares."""
    return text.translate(str.maketrans("🟩🟧🟨🟦⬜⬛", "GGYY.."))


def share_in_words(share: Share) -> str:
    """The share text as sentences, for a friend who uses a screen reader."""
    record, game = share.record, share.record.game
    lines = [_share_title(record)]
    for board, clues in enumerate(game.board_clues, start=1):
        if game.board_count == 1:
            lines += [_row_in_words(row, clue) for row, clue in enumerate(clues, start=1)]
        elif clues and clues[-1].solved:
            lines.append(
                tr("Board {number}: solved in {guesses}.", number=board, guesses=len(clues))
            )
        else:
            lines.append(tr("Board {number}: not solved.", number=board))
    return "\n".join([*lines, *_share_footer(share)])


def _row_in_words(row: int, clue: Clue) -> str:
    def places(wanted: str) -> list[str]:
        return [ordinal(at) for at, mark in enumerate(clue.pattern, start=1) if mark == wanted]

    parts = []
    if greens := places(GREEN):
        parts.append(tr("{places} correct", places=listed(greens)))
    if yellows := places(YELLOW):
        parts.append(tr("{places} elsewhere", places=listed(yellows)))
    marks = tr("solved") if clue.solved else "; ".join(parts) or tr("nothing")
    return tr("Row {row}: {marks}.", row=row, marks=marks)


def _share_footer(share: Share) -> list[str]:
    record, result, settings = share
    lines = [scores(result)] if settings.share_scores and scores(result) else []
    # Everyone has the daily already, and its code would be a way to try it out first.
    if has_code(record.game) and record.game.over and not (record.is_puzzle or record.is_real):
        lines += invitation(code_of(record.game))
    return lines


def _share_title(record: Record) -> str:
    """The share text's title. It is always English, so that friends' titles match."""
    game = record.game
    title = f"{_name_of_our_game(record)} {game.score}"
    if record.is_real:  # as the Times writes it, whose only star is for hard mode
        title = f"{real_title(record.day)} {game.score.replace('**', '*')}"
    with using_language(ENGLISH_INTERFACE):
        return f"{title} ({help})" if (help := help_taken(record)) else title


def _name_of_our_game(record: Record) -> str:
    game, parts = record.game, ["Wordle TUI"]
    if record.is_puzzle and game.words.language:  # each language has a daily of its own
        parts.append(game.words.language.name)
    if not record.is_one_board:
        parts.append(game.rules.mode.name)
    if record.is_puzzle:
        parts.append(str(puzzle_number(record.day)))
    elif record.is_one_board:
        parts.append("challenge" if record.kind == Kind.CHALLENGE else "practice")
    return " ".join(parts)
