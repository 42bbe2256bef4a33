"""Formulas on a table's columns. They are parsed into a tree, and never run as code."""
