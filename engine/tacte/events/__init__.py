"""Evita: the events of a text, with their tense, aspect, modality, polarity and class."""
