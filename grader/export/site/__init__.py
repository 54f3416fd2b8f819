"""The whole course as a folder of static files, for a browser."""
