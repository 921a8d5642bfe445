"""Finds time expressions and says what they mean, short of anchoring them, which Prolog does."""

from tacte.times.finder import TimeExpression, find_times, may_hold_time, time_facts

__all__ = ["TimeExpression", "find_times", "may_hold_time", "time_facts"]
