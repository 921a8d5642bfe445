"""Finds the programs and models that tacte needs, and fetches those that are missing."""
