"""People who talk aloud, and answer the referee's questions truly."""

import re

from mao.core.speech import words_of


class Earshot:
    """What each player has said aloud since the table was last asked, in order."""

    def __init__(self):
        self.said = []

    def hears(self, name, words):
        self.said += [(name, piece) for piece in words.split(", ") if piece]

    def answer(self, prompt):
        """The true answer, as it would be typed."""
        title, names = prompt.title, [option.label for option in prompt.options[:-1]]
        if found := re.fullmatch(r'Did (\w+) say "(.*)" (first|last)\?', title):
            return "y" if words_of(self.line[0 if found[3] == "first" else -1]) == words_of(found[2]) else "n"
        if found := re.fullmatch(r'Did (\w+) (?:say "(.*)"|(.*))\?', title):
            return "y" if self._take(found[1], found[2] or found[3]) else "n"
        if found := re.fullmatch(r'Who (else )?(didn\'t|was last to) (?:say "(.*)"|(.*))\?', title):
            phrase = words_of(found[3] or found[4])
            did = [name for name, piece in self.said if words_of(piece) == phrase and name in names]
            silent = [name for name in names if name not in did]
            if found[2] == "was last to" and silent[1:]:
                return "n"
            last = silent[:1] or ([] if found[2] == "didn't" else did[-1:])
            if not last or found[2] == "was last to":
                for name in dict.fromkeys(did):
                    self._take(name, " ".join(phrase))
            return str(prompt.options[names.index(last[0])].key) if last else "n"
        name = re.fullmatch(r"What (?:else )?did (\w+) (?:name|say or do)\?", title)[1]
        keys = {option.value: option.key for option in prompt.options}
        pieces = self.left(name)
        return keys.get(", ".join(pieces), ", ".join(pieces))

    def left(self, name):
        """Take whatever this player has said that nobody has asked about."""
        pieces = [piece for speaker, piece in self.said if speaker == name]
        self.said = [each for each in self.said if each[0] != name]
        return pieces

    def _take(self, name, phrase):
        for each in self.said:
            if each[0] == name and words_of(each[1]) == words_of(phrase):
                self.said.remove(each)
                return True
        return False
