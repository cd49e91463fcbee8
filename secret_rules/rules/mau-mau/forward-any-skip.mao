rule "Skips are passed on"
a skip may be answered with a skipping card
a skipping card must be played alone
