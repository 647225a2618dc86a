"""What a strategy knows, and what it gives back."""
