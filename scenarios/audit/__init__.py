"""Measures what a suite would miss, and lints its files."""
