"""How a learner picks up what is to be said."""
