"""Runs a job over many rows: in order, in constant memory, on any number of workers."""

from tacte.batch.executors import Pool
from tacte.batch.jobs import run_jobs
from tacte.batch.lines import write_lines

__all__ = ["Pool", "run_jobs", "write_lines"]
