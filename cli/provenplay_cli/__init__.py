"""The `provenplay` command."""
