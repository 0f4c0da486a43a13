"""Which values are secret, how they are masked, and where they end up."""
