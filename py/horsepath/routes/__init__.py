"""Distances, maps and shortest routes."""
