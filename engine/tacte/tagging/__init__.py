"""TimeML for a text: typed tags, their output formats, and scores against annotated files."""

from tacte.formats.sources import Source
from tacte.tagging.result import Tags
from tacte.tagging.scoring import score_files
from tacte.tagging.tagger import tag_many
from tacte.tagging.tags import Range, Time

__all__ = ["Range", "Source", "Tags", "Time", "score_files", "tag_many"]
