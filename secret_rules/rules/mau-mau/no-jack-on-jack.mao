rule "No jack on a jack"
a jack may not be played on a jack
a jack must be played alone
