rule "Skips go alone"
a skipping card must be played alone
