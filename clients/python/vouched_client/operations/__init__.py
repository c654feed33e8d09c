"""What a client can do, one module for each part of the API."""
