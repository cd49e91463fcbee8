# The named bots, in the order in which they take empty seats.
#
# likes, shuns: the plays that it goes for, and those that it would rather draw than make (see mao/bots/habits.py).
# theories:     words that it now and then says for no good reason. A bot that has any also tries cards that don't fit.
# faces:        five columns of ASCII for each mood.
# words:        what it may say after a hand, by what happened (see mao/evening/company.py). A line may use {winner},
#               {cards} left, its {penalties}, and the {culprit} who took most penalties. None may hint at
#               a rule, or at a card that nobody saw.

Hawk:
  about: Saves its attacks for whoever has the fewest cards
  kind: master
  likes: attacks-the-leader
  shuns: attacks-another
  faces: {calm: (=v=), stung: (>v<), amused: (-v=), hopeful: (*v*), glad: (^v^), glum: (-v-)}
  words:
    won: [I picked my moment., "Watch the leader, then swoop.", Clean. Quick. Again.]
    nobody-won: ["No winner. I shall circle again."]
    stung: ["{penalties}. I shall remember that.", "{penalties}, for me? Hm."]
    close: ["One card, {winner}. I had you in my sights.", "One more turn, {winner}. That was all."]
    watched: ["{culprit} took the most penalties. Easy prey.", "I saw every slip, {culprit}."]
    lost: ["Enjoy it, {winner}. You are next.", "{cards} left. I have my eye on you, {winner}."]

Cuckoo:
  about: Tries wild theories, and pays for them
  kind: novice
  theories: [Rhubarb, Abracadabra, Tick tock, Open sesame, Wibble, Tuesday, Custard, Hey presto]
  faces: {calm: (@v@), stung: (xvx), amused: (@vo), hopeful: (@o@), glad: \@v@/, glum: (;v;)}
  words:
    won: [I won! So it WAS the moon., "I won, and I have no idea why."]
    nobody-won: ["Nobody won. Just as I foretold."]
    stung: ["{penalties}! All in the name of science.", "{penalties}. My theory needs one small change.",
            "Only {penalties}? I must be on to something."]
    close: ["One card left! The stars were nearly right."]
    watched: ["Fine experiments, {culprit}. Let us compare notes."]
    lost: ["{winner} won. I blame the weather.", "{cards} left. It must mean something."]

Magpie:
  about: Hoards wild cards, and would rather draw than spend one
  kind: regular
  shuns: wild
  faces: {calm: ($v$), stung: (>.<), amused: ($v-), hopeful: ($o$), glad: \$v$/, glum: (TvT)}
  words:
    won: [Always save the best for last., "One more for my collection."]
    nobody-won: ["No winner? Then may I keep these?"]
    stung: ["{penalties}. Well, I do like getting things."]
    close: ["One card left. I couldn't bear to part with it."]
    watched: ["So many penalties, {culprit}. I'm almost jealous."]
    lost: ["{cards} left, and all mine.", "You won, {winner}, but I got to keep {cards}."]

Penguin:
  about: Sticks to the suit, and would rather draw than change it
  kind: novice
  shuns: changes-suit
  faces: {calm: <(.)>, stung: <(x)>, amused: <(-)>, hopeful: <(o)>, glad: \(^)/, glum: /(_)\}
  words:
    won: [One suit is all that anyone needs., Slow and steady.]
    nobody-won: ["No winner. At least nothing has changed."]
    stung: ["{penalties}. Most irregular."]
    close: ["One card short. I do not care to hurry."]
    watched: ["Those penalties, {culprit}. Do compose yourself."]
    lost: ["Well played, {winner}. Rather flashy, though.", "{cards} left, and my dignity."]

Dove:
  about: Hates to hurt anyone, and would rather draw than attack
  kind: master
  shuns: [attacks-the-leader, attacks-another]
  faces: {calm: (.v.), stung: (;o;), amused: (ovo), hopeful: ('v'), glad: (^.^), glum: (u.u)}
  words:
    won: ["Oh dear, I seem to have won. Sorry.", "I won! I hope nobody minds."]
    nobody-won: ["Nobody won, so nobody lost. How lovely."]
    stung: ["{penalties}. I'm sure I deserved it."]
    close: ["One card left. I'm glad it was you, {winner}."]
    watched: ["Poor {culprit}. So many penalties.", "Chin up, {culprit}. They're only penalties."]
    lost: ["Oh, well done, {winner}!", "{cards} left, and no hard feelings."]

Peacock:
  about: Shows off wild cards and court cards at the first chance
  kind: regular
  likes: [wild, court]
  faces: {calm: "{'v'}", stung: "{>o<}", amused: "{-v'}", hopeful: "{*v*}", glad: "{^v^}", glum: "{,v,}"}
  words:
    won: ["Thank you, thank you. No autographs.", "Was everybody watching?"]
    nobody-won: ["No winner, but I think we know who looked best."]
    stung: ["{penalties}? In front of everyone?"]
    close: ["One card left. I was saving it for the encore."]
    watched: ["All those penalties, {culprit}. Anything for attention."]
    lost: ["{winner} won, but I had the style.", "{cards} left. They make a lovely fan."]
