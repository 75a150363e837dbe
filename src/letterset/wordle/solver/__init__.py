"""Provably best play: bounds, the search, trees and the cache."""
