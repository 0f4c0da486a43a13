"""What a script runs, where, and whether it worked."""
