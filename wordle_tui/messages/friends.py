"""A server's tables and its leaderboard."""

from wordle_tui.core.translation import tr
from wordle_tui.messages.notices import text_of
from wordle_tui.session.friends import Standings, TableState, may_choose_a_name
from wordle_tui.session.session import Session


def table_remark(state: TableState, session: Session) -> str:
    remarks = [] if state.seats else [tr("Nobody else yet.")]
    if not state.record.game.over:
        remarks.append(tr("Their letters show once you have finished."))
    return " ".join([*remarks, *_how_to_join(session)])


def standings_remark(shown: Standings, session: Session) -> str:
    if shown.fault:
        return text_of(shown.fault)
    remarks = [] if shown.rows else [tr("Nobody yet.")]
    if shown.weekly:
        remarks.append(
            tr("The last seven days. A win is a point, and one more for each guess to spare.")
        )
    else:
        remarks.append(tr("Only games without AI help are listed. * is hard or strict mode."))
    return " ".join([*remarks, *_how_to_join(session)])


def _how_to_join(session: Session) -> list[str]:
    if session.config.guest:
        return [tr("Connect with an SSH key to join.")]
    return [tr("Choose a name to join.")] if may_choose_a_name(session) else []
