"""Tables whose rows follow each other in time."""
