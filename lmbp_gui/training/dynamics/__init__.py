"""Training and judging networks with delays."""
