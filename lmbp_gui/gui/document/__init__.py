"""The open work: its table, run and model, with undo, files and autosave."""
