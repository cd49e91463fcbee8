"""The parts of the table view. Each draws from a view, so none can show what a seat may not know."""
