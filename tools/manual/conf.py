"""Sphinx's settings. Nothing here may make a page call another server."""

from sphinx.addnodes import pending_xref

project = html_title = "provenplay"
extensions = ["myst_parser", "sphinx_copybutton"]

# The pages are written for GitHub, whose anchors these are, and which highlights no block without a language.
myst_heading_anchors = 6
highlight_language = "none"
smartquotes = False
suppress_warnings = ["misc.highlighting_failure"]

add_module_names = add_function_parentheses = False
toc_object_entries_show_parents = "hide"
copybutton_exclude = ".linenos, .gp, .go"

html_theme = "furo"
html_copy_source = html_show_copyright = False
templates_path = ["templates"]
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_favicon = "static/icon.svg"
html_sidebars = {
    "**": [
        "sidebar/brand.html",
        "sidebar/search.html",
        "sidebar/scroll-start.html",
        "beside.html",
        "sidebar/navigation.html",
        "sidebar/scroll-end.html",
    ]
}


def _link_types_within_their_module(app, doctree):
    """Several modules have a `Form` or a `Game`, and Sphinx would guess among them."""
    for link in doctree.findall(pending_xref):
        link.attributes.pop("refspecific", None)


def setup(app):
    app.connect("doctree-read", _link_types_within_their_module)
