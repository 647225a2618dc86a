"""What a regular player has waiting today."""

from wordle_tui.core.translation import tr, trn
from wordle_tui.messages.blocks import Block, Button, Heading, Report, Sentence
from wordle_tui.records.record import Kind
from wordle_tui.session.play import PlayState


def today_report(state: PlayState) -> Report:
    """Empty for a newcomer. The puzzle that is on the board is not listed."""
    if not (today := state.today):
        return []
    shown = state.record.kind if state.record.day == today.day else None
    due: list[Block] = []
    if today.real_waits and shown != Kind.REAL:
        label, spoken = tr("The real puzzle waits"), tr("The real puzzle waits: type /real.")
        due.append(Button("exclamation_mark", label, spoken))
    if today.daily_waits and shown != Kind.DAILY:
        due.append(
            Button("0", tr("The daily word waits"), tr("The daily word waits: type /today."))
        )
    if count := state.drills_due:
        label = trn("{count} drill is due", "{count} drills are due", count)
        spoken = trn(
            "{count} drill is due: type /drill.", "{count} drills are due: type /drill.", count
        )
        due.append(Button("asterisk", label, spoken))
    streak = tr("Win a day's puzzle to begin a streak.")
    if today.real_streak > today.streak:
        streak = trn(
            "Your real-puzzle streak is {count} day.",
            "Your real-puzzle streak is {count} days.",
            today.real_streak,
        )
    elif today.streak:
        streak = trn("Your streak is {count} day.", "Your streak is {count} days.", today.streak)
    nothing = Sentence(tr("Nothing else is due."), "muted", aloud="")
    return [Heading(tr("Today")), Sentence(streak), *(due or [nothing])]
