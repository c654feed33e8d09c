class ModelUnavailable(Exception):
    """A model cannot be loaded or reached. The message says which, and what to do."""
