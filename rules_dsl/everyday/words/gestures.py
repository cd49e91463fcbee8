"""Recognises gestures, and brings them down to the bare verb that the referee's call needs: "Failure to knock"."""

import re
from collections.abc import Sequence

from rules_dsl.everyday.patterns import forms

# Verbs that are whole gestures. After some of them, a few words go without saying.
_WHOLE = """
    applaud bark blink blush boo burp cackle cheer chuckle cough cry curtsey curtsy dab dance duck facepalm faint
    flex floss frown gasp giggle grin groan growl gulp hiss hop howl hum kneel laugh meow moo neigh oink point pose
    pout pray purr quack ribbit roar salute scowl scream shimmy shiver sigh smile smirk sneeze sniff snore sob squat
    squeak stretch swoon tut twirl weep whistle wiggle wink woof yawn
    baa beep bleat bounce chirp cluck cower cringe croak crouch grimace grunt hiccup honk huff jig moonwalk
    shudder snarl sneer snort squawk squeal squint sulk sway tremble wail whimper wince yodel
"""
_IMPLIED = dict.fromkeys(_WHOLE.split(), "") | {
    "knock": "table|wood",
    "tap": "table",
    "drum": "table|fingers",
    "clap": "hands?",
    "wave": "hands?|hello|goodbye|bye",
    "nod": "head",
    "bow": "down|head|deeply|low",
    "snap": "fingers?",
    "stomp": "foot|feet",
    "shrug": "shoulders",
    "stand": "up",
    "spin": "around|round",
    "jump": "up|up and down",
}
# Verbs that need something to be done to, and those things.
_REACHING = """
    bang blow clear click close cover crack cross doff flap flex fold hit lift pat pinch pound pull pump raise roll
    rub scratch shake slap smack stamp stroke tap thump tip touch tug wiggle wipe
    adjust bite clench drop hold lick nod open rap ring shut snap stomp stretch twiddle twirl wag wave wring
"""
_REACHED = re.compile(
    r"(arm|beard|belly|brow|cap|cheek|chest|chin|ear|elbow|eye|eyebrow|feet|finger|fist|foot|forehead|glass|hair"
    r"|hand|hat|head|heart|kiss|knee|knuckle|mouth|muscle|nose|shoulder|table|throat|toe|tummy|wing|wood"
    r"|bell|breath|deck|desk|glasse|leg|lip|moustache|neck|stomach|tail|thigh|thumb|tie|tongue|wrist)s?"
)
_NAMED = re.compile(
    r"thumbs (up|down)|high five|finger guns|jazz hands|fist [bp]ump|peace sign|drum ?roll|mic drop|air guitar"
    r"|finger (snap|wag)|(head|hand) (nod|shake|clap|wave)|hat tip|table (knock|tap|slap)|round of applause"
    r"|(happy|victory) dance|golf clap|evil laugh|chef'?s kiss|royal wave|face palm"
    r"|(put|stick|throw) (your|their) hands? (up|in the air)"
    r"|(pig|cow|dog|cat|duck|sheep|chicken|monkey|train|funny|silly|sad|happy|angry) (noise|sound|face)"
    r"|slow clap|(slap|tap|touch|hit) the pile|point (up|down|left|right)"
    r"|eye roll|stick (out )?(your|their) tongue( out)?"
)
_ANY_THING = re.compile(
    r"((at|to|on) )?(the|your|an?) (?!(card|pile|deck|stock|pack|dealer|player|person|next|last|previous|turn|table"
    r"|group|room|other|rest|suit|order|direction|rule|game|round|top|left|right|same|word|first|second|third|play"
    r"|start|end|time|draw|penalty|skip|reverse|number|colou?r|rank|pair|match|change|run|streak)s?$)[a-z]+"
)
_SMALL_WORDS = re.compile(r"\b(?:(?:on )?(?:the|your|ur|their|his|her|one'?s|my|a)|on) ")
_REPEATS = re.compile(r"(?:^| )(once|twice|(?:\d|two|three|four|five) times)$")
_VERBS = {form: verb for verb in (*_IMPLIED, *_REACHING.split()) for form in forms(verb)}


def recognise(words: Sequence[str]) -> str | None:
    """Return the gesture that these words are, even without stars round them."""
    if _NAMED.fullmatch(" ".join(words)):
        return _SMALL_WORDS.sub("", " ".join(words))
    if not (verb := _VERBS.get(words[0])) or not all(words):
        return None
    rest, *repeats = _REPEATS.split(" ".join(words[1:]))
    rest = _SMALL_WORDS.sub("", rest)
    if verb in _IMPLIED and re.fullmatch(f"|{_IMPLIED[verb]}", rest):
        rest = ""
    elif verb not in _REACHING.split() or not _REACHED.fullmatch(rest):
        return None
    elif words[1] == "a":
        rest = f"a {rest}"  # "Failure to blow a kiss"
    return " ".join(part for part in (verb, rest, *repeats) if part not in ("", "once"))


def is_done_to_something(words: Sequence[str]) -> bool:
    """Whether these are a gesture at a thing that no list has, and that isn't of the game: "point at the ceiling"."""
    return words[0] in _VERBS and bool(_ANY_THING.fullmatch(" ".join(words[1:])))


def is_a_verb(word: str) -> bool:
    return word in _VERBS


def is_of_the_body(word: str) -> bool:
    return bool(_REACHED.fullmatch(word)) and not word.startswith(("hand", "heart", "deck", "table"))


def bare(words: Sequence[str]) -> str:
    """Return the bare form of whatever was put between stars."""
    if gesture := recognise(words):
        return gesture
    verb = _VERBS.get(words[0]) or re.sub(r"(?<=ch|sh|ss)es$|(?<=\w\w[^su])s$", "", words[0])
    return " ".join((verb, *words[1:]))
