rule "No finishing on an action card"
an action card may not be played last
