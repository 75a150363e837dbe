"""The web page: routes that parse, call the library and render, and the static files."""
