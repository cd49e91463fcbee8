"""The lists that a player can be asked to name something from. Each is closed, so the referee can be exact."""

# Each thing on a list, as all the ways to say it.
Entries = tuple[tuple[str, ...], ...]

_WRITTEN = {
    "a Beatle": "John/Lennon/John Lennon, Paul/McCartney/Paul McCartney, George/Harrison/George Harrison,"
    " Ringo/Starr/Ringo Starr",
    "a planet": "Mercury, Venus, Earth/the Earth, Mars, Jupiter, Saturn, Uranus, Neptune",
    "a month": "January/Jan, February/Feb, March, April, May, June, July, August/Aug, September/Sept,"
    " October/Oct, November/Nov, December/Dec",
    "a day of the week": "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday",
    "a season": "Spring, Summer, Autumn/Fall, Winter",
    "a colour of the rainbow": "Red, Orange, Yellow, Green, Blue, Indigo, Violet/Purple",
    "a continent": "Africa, Antarctica, Asia, Europe, North America, South America,"
    " Australia/Oceania/Australasia",
    "an ocean": "Pacific/Pacific Ocean, Atlantic/Atlantic Ocean, Indian/Indian Ocean, Arctic/Arctic Ocean,"
    " Southern/Southern Ocean/Antarctic/Antarctic Ocean",
    "a sign of the zodiac": "Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius,"
    " Capricorn, Aquarius, Pisces",
    "a compass point": "North, East, South, West, Northeast, Southeast, Southwest, Northwest",
    "a chess piece": "Pawn, Rook/Castle, Knight, Bishop, Queen, King",
    "a deadly sin": "Pride, Greed/Avarice, Wrath/Anger, Envy, Lust, Gluttony, Sloth",
    "a Greek letter": "Alpha, Beta, Gamma, Delta, Epsilon, Zeta, Eta, Theta, Iota, Kappa, Lambda, Mu, Nu, Xi,"
    " Omicron, Pi, Rho, Sigma, Tau, Upsilon, Phi, Chi, Psi, Omega",
}
LISTS: dict[str, Entries] = {
    title: tuple(tuple(entry.split("/")) for entry in written.split(", "))
    for title, written in _WRITTEN.items()
}
OTHER_TITLES = {
    "a Beatle": ("one of the Beatles", "a member of the Beatles"),
    "a planet": ("one of the planets", "a planet of the solar system", "a planet in the solar system"),
    "a month": ("a month of the year",),
    "a day of the week": ("a day",),
    "a season": ("a season of the year",),
    "a colour of the rainbow": ("a rainbow colour", "a colour in the rainbow"),
    "a sign of the zodiac": ("a zodiac sign", "a star sign"),
    "a compass point": ("a point of the compass", "a compass direction"),
    "a deadly sin": ("one of the seven deadly sins",),
    "a Greek letter": ("a letter of the Greek alphabet",),
}


def title_of(name: str) -> str:
    """Return the title of a rule's own list: `list fruit` is asked for as `a fruit`."""
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
