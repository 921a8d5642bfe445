"""A document's events in order."""

from tacte.timeline.build import build_timeline
from tacte.timeline.model import Conflict, Participant, Timeline, TimelineEvent

__all__ = ["Conflict", "Participant", "Timeline", "TimelineEvent", "build_timeline"]
