"""Export and import: a tenant as a JSON Lines file."""
