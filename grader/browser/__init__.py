"""What runs in a learner's browser: Python for a Web Worker here, and the page's scripts in static/."""
