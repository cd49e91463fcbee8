rule "Silence"
nobody may talk
nobody may ask about the rules
