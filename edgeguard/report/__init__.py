"""Ways to write a report: for a person, for a program, for the agent."""
