"""The next experiments to run, chosen from the model and its uncertainty."""

USUAL_RUNS, MOST_RUNS = 5, 100
