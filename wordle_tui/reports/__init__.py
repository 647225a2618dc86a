"""The laboratory's results in forms for other programs: trees, spreadsheets and pictures."""
