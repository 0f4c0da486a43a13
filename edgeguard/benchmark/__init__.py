"""Measure accuracy against latency for each back end, quantisation and device."""
