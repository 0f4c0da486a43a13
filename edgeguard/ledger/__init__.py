"""The facts of a run: what each step changed, whose it is, where it is, and what touched it later."""
