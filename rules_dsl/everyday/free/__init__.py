"""The author's own words, which no pattern can list: phrases, titles, and talk that adds nothing to a rule."""
