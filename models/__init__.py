"""How the bundled guard is made: scenarios, synthesis and training."""
