rule "Jacks follow suit"
a jack may not be played if suit is not previous suit
a jack must be played alone
