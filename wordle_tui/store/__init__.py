"""What is kept between runs. The only SQL is here; docs/storage.md describes the formats."""
