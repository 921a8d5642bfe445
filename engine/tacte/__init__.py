"""Textual entailment by rules about times, places, events and participants, with proofs."""
