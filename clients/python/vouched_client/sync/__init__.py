"""Keeping a folder of Markdown and the service in step."""
