"""Bringing in statements from other systems: Mem0's memories, CSV and JSON Lines."""
