rule "Skips are passed on"
a skip may be answered with a skipping card if rank is previous rank
a skipping card must be played alone
