"""Scores verdicts against gold labels, and compares two sets of rules."""
