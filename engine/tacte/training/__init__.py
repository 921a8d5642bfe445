"""Fits the models of the estimates and of the event tagger to labelled data."""
