"""Checks claims, such as the sentences of a summary, against whole documents."""

from tacte.verification.checking import verify
from tacte.verification.report import Report
from tacte.verification.results import Citation, Claim, Estimate, Evidence, Statement

__all__ = ["Citation", "Claim", "Estimate", "Evidence", "Report", "Statement", "verify"]
