"""Reading and writing users' files: word lists, odds, past answers, games, trees and tables."""
