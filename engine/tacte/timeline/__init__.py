"""A document's events in order."""

from tacte.timeline.build import build_timeline
from tacte.timeline.model import Conflict, Participant, TimelineEvent
from tacte.timeline.result import Timeline

__all__ = ["Conflict", "Participant", "Timeline", "TimelineEvent", "build_timeline"]
