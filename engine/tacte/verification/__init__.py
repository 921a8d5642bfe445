"""Checks claims, such as the sentences of a summary, against whole documents."""

from tacte.verification.checking import verify
from tacte.verification.report import Claim, Estimate, Evidence, Report, Statement

__all__ = ["Claim", "Estimate", "Evidence", "Report", "Statement", "verify"]
