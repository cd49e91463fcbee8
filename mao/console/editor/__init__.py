"""The console's screens for writing a rule."""
