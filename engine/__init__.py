"""The rules of Hoarding: pure, deterministic, and free of I/O but for the course's file formats."""
