"""TimeML for a text: typed tags, their output formats, and scores against annotated files."""
