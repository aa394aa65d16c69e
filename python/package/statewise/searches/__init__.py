"""Searches that are plain functions: running them as strategies, and checking them."""
