"""The guard inside mini-swe-agent."""
