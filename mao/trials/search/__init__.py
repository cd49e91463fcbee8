"""Generates scenarios in which two tables may part, in the manner of property-based testing."""
