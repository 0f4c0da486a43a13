"""How often the guard is right."""
