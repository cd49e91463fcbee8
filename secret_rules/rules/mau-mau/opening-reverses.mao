rule "An opening card reverses too"
when a reversing card is turned up: reverse
