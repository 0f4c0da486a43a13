"""What is suspect, what proves it undone, and what to do about it."""
