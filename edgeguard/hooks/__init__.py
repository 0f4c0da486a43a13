"""The guard inside coding agents: hooks, their settings and what they remember."""
