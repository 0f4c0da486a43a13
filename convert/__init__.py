"""Scripts that make and test exports. Run them from the repository's root: `python -m convert.parity`."""
