"""What the Predict tab shows for a model with delays."""
