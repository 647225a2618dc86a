"""Asking the AI, on threads of its own."""

THREAD_NAME = "thinker"
BUSY_THREADS: set[int] = set()  # those that are at a job
