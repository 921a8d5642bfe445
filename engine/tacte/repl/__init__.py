"""Prolog queries: the prompt, `Engine.query`, and the parser that serves both."""
