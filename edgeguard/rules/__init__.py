"""Rules say what is suspect in the ledger's facts, what undoes it, and how to advise on it."""
