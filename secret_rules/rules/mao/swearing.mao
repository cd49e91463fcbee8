rule "No swearing"
nobody may swear
