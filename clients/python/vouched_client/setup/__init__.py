"""`vouched init` and `vouched doctor`."""
