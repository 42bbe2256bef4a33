"""Auto-fit for series: it picks the delays, the dead times and the size."""
