"""Strategies, and the tools that judge them. See `core` for the vocabulary.

Importing this package, or `registry`, does not import NumPy.
"""
