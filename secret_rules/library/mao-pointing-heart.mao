# An odd heart points at somebody, who must work a word into a remark: one word for its player, another for
# the rest.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The pointing heart"
when an odd heart is played: everyone may say something
on your honour "If an odd heart's tip points at you, say something with 'love' in it, or 'lonely' if you played it" or be penalised for "Heartlessness"
