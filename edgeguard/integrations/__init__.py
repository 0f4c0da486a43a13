"""Adapters that put a `Monitor` into agent frameworks. Each needs the extra of its name."""
