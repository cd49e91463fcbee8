"""What an editor needs: completion, hints, highlighting and templates."""
