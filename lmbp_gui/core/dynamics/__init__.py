"""Networks with delays, whose outputs come back to them as inputs."""
