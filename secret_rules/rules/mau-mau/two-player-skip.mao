rule "With two players, reversing skips"
when a reversing card is played and players is 2: skip the next player
