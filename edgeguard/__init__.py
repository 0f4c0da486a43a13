"""List what a coding agent left unsafe."""
