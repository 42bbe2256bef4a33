"""One run: its experiment, the training loop, aids, and judging the result."""
