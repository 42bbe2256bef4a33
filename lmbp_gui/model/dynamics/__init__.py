"""Models with delays: simulating, forecasting and answering line by line."""
