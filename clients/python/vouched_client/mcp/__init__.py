"""The MCP tools, defined once: `vouched mcp` serves them over stdio, and the service at /mcp."""
