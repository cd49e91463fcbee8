"""Carries out what the rules ask for."""
