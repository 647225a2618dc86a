"""Today's leaderboard, as one player sees it."""

from wordle_tui.core.errors import WordleError
from wordle_tui.session.session import Session
from wordle_tui.store.leaderboard import Standing


def standings(session: Session) -> tuple[list[Standing], str]:
    """The table, and a remark to go with it."""
    try:
        table = session.leaderboard.standings(session.today) if session.leaderboard else []
    except WordleError as error:
        return [], str(error)
    remarks = ["Nobody yet today."] * (not table)
    remarks.append("Only games without AI help are listed. * is hard mode.")
    if session.guest:
        remarks.append("Connect with an SSH key to join.")
    elif not session.settings.name:
        remarks.append("To join, choose a name in Settings.")
    return table, " ".join(remarks)
