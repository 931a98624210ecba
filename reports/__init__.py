"""The results document, and everything that is made from it."""
