"""The way from Python to Prolog: terms go in as text, and answers come back as JSON."""
