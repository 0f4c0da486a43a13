"""The guards decide what is owed."""
