import pytest

from wordle_tui import Rules, WordleError, WordList, load_words
from wordle_tui.core.bundled import FOREIGN, familiar, rude
from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.game import Game


@pytest.mark.parametrize(
    ("tag", "answer", "typed", "pattern", "shown", "written"),
    [
        ("fr", "École", "ecole", "GGGGG", "ÉCOLE", "école"),
        ("fr", "cœur", "COEUR", "GGGGG", "COEUR", "coeur"),
        ("pt-BR", "braço", "braco", "GGGGG", "BRAÇO", "braço"),
        ("es", "cañón", "canon", "GGBGG", "CAÑÓN", "cañón"),
        ("de", "größe", "grose", "GGBBG", "GRÖßE", "größe"),
        ("nb", "blåse", "blase", "GGBGG", "BLÅSE", "blåse"),
        ("tr", "kısım", "KISIM", "GGGGG", "KISIM", "kısım"),
        ("tr", "İNCİR", "ıncir", "BGGGG", "İNCİR", "incir"),
        ("el", "κάρος", "ΚΑΡΟΣ", "GGGGG", "ΚΑΡΟΣ", "κάρος"),
        ("el", "ώριμο", "ωριμο", "GGGGG", "ΩΡΙΜΟ", "ώριμο"),
        ("el", "προϊόν", "προιον", "GGGGGG", "ΠΡΟΪΟΝ", "προϊόν"),
        ("el", "ταΐζω", "ταιζω", "GGGGG", "ΤΑΪΖΩ", "ταΐζω"),
        ("el", "τσάι", "τσαι", "GGGG", "ΤΣΑΪ", "τσάι"),
        ("el", "άυλος", "αυλος", "GGGGG", "ΑΫΛΟΣ", "άυλος"),
        ("el", "είναι", "ειναι", "GGGGG", "ΕΙΝΑΙ", "είναι"),
        ("he", "מוגדר", "שלבים", "BBBBY", "מוגדר", "מוגדר"),
        ("he", "שָׁלוֹם", "שלומ", "GGGG", "שלום", "שלום"),
    ],
)
def test_letter_rules(tag, answer, typed, pattern, shown, written):
    words = WordList.of([answer], [typed], language=tag)
    game = Game(words, answer).play(typed)
    assert (game.clues[0].pattern, words.show(game.answer), words.write(game.answer)) == (
        pattern,
        shown,
        written,
    )


def test_with_no_language_every_letter_is_itself():
    words = WordList.of(["école", "κάρος"])
    assert ("ecole" in words, words.write(words.answers[1])) == (False, "κάροσ")
    assert words.show(words.answers[1]) == "ΚΆΡΟΣ"


def test_a_message_has_the_languages_capitals():
    game = Game(WordList.of(["incir", "ilgin", "kısım"], language="tr"), "incir", Rules(hard=True))
    with pytest.raises(WordleError, match="1st letter must be İ"):
        game.play("ilgin").play("kısım")


@pytest.mark.parametrize("tag", FOREIGN)
def test_the_bundled_languages(tag):
    words = load_words(language=tag)
    assert len(words.answers) >= 800
    assert set(words.answers) < familiar(words) < set(words.guesses) - rude(words.language)
    assert set(words.alphabet) <= set(words.language.keys)
    assert game_of(code_of(game := Game(words, words.guesses[-1]))) == game


@pytest.mark.parametrize(
    ("tag", "everyday"),
    [
        ("fr", "flics profs ouais matou"),
        ("pt", "seção úmido sutil tchau cupom"),
        ("es", "líder pizza yogur"),
        ("de", "aorta tacho azubi"),
    ],
)
def test_everyday_words_are_guesses_with_a_code_but_no_answers(tag, everyday):
    words = load_words(language=tag)
    for word in everyday.split():
        game = Game(words, word).play(word)
        assert (game.won, words.write(game.answer)) == (True, word)
        assert game.answer not in words.answers
        assert game_of(code_of(game)).answer == game.answer


@pytest.mark.parametrize(
    ("tag", "word", "code"),
    [
        ("es", "ñutos", "R3S-3LW-6TK"),
        ("fr", "zooms", "CY8-QJW-PP2"),
        ("de", "üppig", "F75-JM5-4H6"),
        ("pt", "zurzo", "4LS-PWJ-LTN"),
    ],
)
def test_the_last_word_of_a_first_file_keeps_its_code(tag, word, code):
    assert code_of(Game(load_words(language=tag), word)) == code
    assert game_of(code).answer == word


def test_a_further_files_slurs_are_masked():
    words = load_words(language="fr")
    assert words.show("bicot", "matou") == "***** MATOU"
    assert "merde" in rude(words.language)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"language": "xx"}, "tags are"),
        ({"language": "tr"}, "--words FILE"),
        ({"language": "fr", "words": "classic"}, "is English"),
    ],
)
def test_refusals(options, why):
    with pytest.raises(WordleError, match=why):
        load_words(**options)
