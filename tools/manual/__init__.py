"""The manual as a web site, built by Sphinx from the Markdown in `docs/` and from the docstrings."""
