"""The tabs. The tab "race" is the class RaceTab in the package `race`."""
