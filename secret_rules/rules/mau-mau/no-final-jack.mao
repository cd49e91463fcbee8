rule "No finishing on a jack"
a jack may not be played last
