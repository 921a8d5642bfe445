"""The models that estimate what the rules cannot prove, and their training."""
