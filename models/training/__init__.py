"""Fine-tune a guard, and fit its decision."""
