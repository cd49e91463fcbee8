"""What an editor needs: completion, hints and highlighting."""
