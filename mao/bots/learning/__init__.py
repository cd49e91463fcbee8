"""Bots that work the rules out, from nothing but their seat's view.

A `Tracker` follows the hand on a `ShadowTable`, which runs the rules that the learner knows, and records as
`Evidence` whatever those don't explain. The `Mind` fits a `Theory` to each question in the evidence: what is
said, what is banned, who goes next. A `Study` does all that for one hand, and the `Learner` acts on it.

| Term | Meaning |
|---|---|
| sighting | One numbered observation: a deal, a move, a penalty or a line of speech |
| mark | A label on a sighting, such as "bad card" |
| mask | A set of sightings, as the bits of an int |
| feature | A yes-or-no test of a sighting's situation, with a cost in bits |
| guess | A hypothesis: when these features hold, this outcome follows |
| notion | The rival guesses at one suspected rule |
"""
