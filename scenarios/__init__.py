"""Scenario files and suites, and the tools that write and measure them."""
