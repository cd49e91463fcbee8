"""Making rules: examples and the fairness test for an author, and the referee's own inventions."""
