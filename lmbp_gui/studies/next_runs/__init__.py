"""The next experiments to run, chosen from the model and its uncertainty."""
