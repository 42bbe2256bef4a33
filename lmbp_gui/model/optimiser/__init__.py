"""The inputs that give the best prediction."""
