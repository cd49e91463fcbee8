import pytest

from mao.core.speech import Phrase, Speech


def is_exactly(line, phrase, gesture=False):
    run = Speech(line).run(gesture)
    return bool(run.take(phrase)) and not run.loose


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("THATS the badger!!", "That's the badger"),
        ("haveanice day", "Have a nice day"),
        ("good bye", "Goodbye"),
        ("ole", "¡Olé!"),
        ("strasse", "Straße"),
        ("9 of ♠", "nine of spades"),
        ("9♠", "nine of spades"),
        ("qs", "queen of spades"),
        ("Q of spades", "queen of spades"),
        ("behold 10h", "Behold, ten of hearts"),
        ("ninety-nine", "99"),
        ("21", "twenty one"),
        ("twnty one", "21"),
        ("٣", "three"),
        ("hvae a ncie dya", "Have a nice day"),
        ("nine of spade", "nine of spades"),
        ("ПРИВЕТ", "привет"),
        ("приевт", "привет"),
        ("καλημερα", "Καλημέρα"),
        ("你 好!", "你好"),
        ("नमस्ते", "नमस्ते"),
        ("مرحبا", "مَرْحَبًا"),
        ("❤", "❤️"),
        ("minus one", "-1"),
        ("negative 3", "minus three"),
        ("−12", "minus twelve"),
        ("ninety per cent", "90%"),
        ("a hundred percent", "100%"),
        ("one hundred and twenty-one", "121"),
        ("130", "one hundred thirty"),
        ("rock & roll", "Rock and roll"),
        ("rock and roll", "Rock&roll"),
        ("2+2=4", "two plus two equals four"),
        ("$5", "five dollars"),
        ("we're number one", "We're #1"),
        ("ninety degrees", "90°"),
        ("nice day =) & +", "nice day"),
        ("twenty-one", "21"),
    ],
)
def test_what_counts_as_the_phrase(line, phrase):
    assert is_exactly(line, phrase)


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("moa", "Mao"),
        ("maoist", "Mao"),
        ("mau", "Mau Mau"),
        ("hvea a nice day", "Have a nice day"),
        ("have e nice dya", "Have a nice day"),
        ("nice day have a", "Have a nice day"),
        ("have a nine day", "Have a nice day"),
        ("eighty of spades", "eight of spades"),
        ("9h", "nine of spades"),
        ("twenty one", "20"),
        ("101", "100"),
        ("再见", "再会"),
        ("*knock*", "knock"),
    ],
)
def test_what_does_not(line, phrase):
    assert Speech(line).said.find(phrase) is None


@pytest.mark.parametrize("line", ["*knock*", "**Knock!**", "*knocks on the table*", "oh *knokc* dear"])
def test_a_gesture_is_between_stars(line):
    assert is_exactly(line, "knock", gesture=True)


@pytest.mark.parametrize(
    "forms",
    [
        "cry cries crying cried",
        "wave waves waving waved",
        "clap claps clapping clapped",
        "kiss kisses kissing",
        "sing sings singing",
        "curtsy curtsey curtsies",
    ],
)
def test_every_form_of_a_verb_is_the_same_gesture(forms):
    for owed in forms.split():
        assert all(is_exactly(f"*{done}*", owed, gesture=True) for done in forms.split())


def test_a_spoken_word_is_no_gesture():
    assert Speech("knock").done.find("knock") is None


def test_words_are_claimed_once():
    said = Speech("hello there, hello").said
    assert [bool(said.take("hello")) for _ in range(3)] == [True, True, False]
    assert said.loose == 1


@pytest.mark.parametrize(
    ("line", "banned"), [("NO!", True), ("oh no no", True), ("know", False), ("noo", False), ("n o", False)]
)
def test_a_ban_matches_whole_words_exactly(line, banned):
    assert Speech(line).said.has("no") == banned


def test_a_choice_is_the_first_one_said_outside_a_cards_name():
    suits = [(suit, suit) for suit in ("clubs", "hearts", "spades")]
    assert Speech("jack of spades, harts, clubs").said.first_of(suits)[1] == "hearts"


def test_miscounts_are_the_other_numbers_of_a_repeated_word():
    phrase = Phrase((("a", None), ("very", 1), ("nice day", None)))
    assert list(phrase.miscounts(2)) == ["a very very nice day", "a nice day"]
