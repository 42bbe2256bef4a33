"""Files that are written whole, and never over what the user made: zip archives and CSV text."""
