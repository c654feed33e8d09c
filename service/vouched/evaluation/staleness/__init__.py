"""Replays git history through the API, beside three baselines."""
