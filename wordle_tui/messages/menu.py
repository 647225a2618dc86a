"""The menu: for each of the game's actions, its name and a line on what it is."""

from wordle_tui.core.translation import tr_later

THIS_GAME = {
    "share": (tr_later("Share"), tr_later("Copy the grid, for friends")),
    "share_in_words": (tr_later("Share in words"), tr_later("The same, for a screen reader")),
    "review": (tr_later("Review"), tr_later("What each guess cost, and why")),
    "hints": (tr_later("Hints"), tr_later("A count, a nudge or the best guesses")),
    "auto": (tr_later("Auto-play"), tr_later("Let the AI finish this game")),
    "undo": (tr_later("Undo"), tr_later("Take your last guess back")),
    "give_up": (tr_later("Give up"), tr_later("Take the loss, and see the word")),
}
GROUPS = {
    tr_later("Play"): {
        "today": (tr_later("Today's puzzle"), tr_later("One word a day, with a streak")),
        "new": (tr_later("Practice"), tr_later("A random word, as often as you like")),
        "new_game": (tr_later("New game"), tr_later("The adversary, more boards, longer words")),
        "language": (tr_later("Language"), tr_later("Español, Français, Deutsch, Português")),
        "play_challenge": (
            tr_later("Play a challenge"),
            tr_later("Enter the code that a friend sent"),
        ),
        "make_challenge": (tr_later("Make a challenge"), tr_later("Choose a word for a friend")),
        "page('duel')": (tr_later("Race the AIs"), tr_later("You against them, on one word")),
        "page('race')": (tr_later("Watch a race"), tr_later("The AIs against each other")),
    },
    tr_later("Learn"): {
        "drill": (tr_later("Drills"), tr_later("Ten positions, your own mistakes first")),
        "page('handicap')": (tr_later("Handicap"), tr_later("The guesses that you lose, and why")),
        "page('solver')": (tr_later("Solver"), tr_later("Help with a Wordle or Quordle elsewhere")),
    },
    tr_later("Record"): {
        "page('stats')": (tr_later("Stats"), tr_later("Wins, streaks and guess counts")),
        "history": (tr_later("History"), tr_later("Past games, and dailies that you missed")),
        "ranks": (tr_later("Leaderboard"), tr_later("The other players on this server")),
    },
    tr_later("Other"): {
        "page('settings')": (
            tr_later("Settings"),
            tr_later("Hard mode, colours, keyboard and hints"),
        ),
        "help": (tr_later("Help"), tr_later("The rules, the keys and the figures")),
        "quit": (tr_later("Quit"), tr_later("Your game is kept")),
    },
}
