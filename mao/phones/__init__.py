"""Phones as hands: a small web server, and what each phone is shown. No rule of play lives here."""
