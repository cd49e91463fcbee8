rule "No finishing on a follow-up"
a followup card may not be played last
