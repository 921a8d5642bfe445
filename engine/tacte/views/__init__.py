"""The views of a verdict: an English tree, a Prolog term and HTML. Each returns a string."""
