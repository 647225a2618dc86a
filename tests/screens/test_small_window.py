"""At the smallest size, nothing is cut off in silence."""

from tests.screens.driving import playing


async def test_the_solver_lists_words_and_counts_the_rest():
    async with playing(size=(40, 12)) as player:
        await player.press("9", *"11starebbybbpanicbyyyb", "enter")
        await player.until("AGING ALIGN +36")
        assert player.shows("38 words fit")


async def test_the_review_has_the_ais_whole_game():
    async with playing(answer="watch", size=(40, 12)) as player:
        await player.guess("slate", "watch")
        await player.press("7")
        await player.until("The AI took 4")
        assert "TRACE CLIMB HAPPY WATCH" in " ".join(player.text.split())
