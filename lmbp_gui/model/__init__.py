"""A trained model, and all that needs no training: predicting, scores and the optimiser."""
