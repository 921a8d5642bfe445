"""Turns public data into the facts of `ontology/generated/`."""
