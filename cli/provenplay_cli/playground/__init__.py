"""The playground: a page on which the prover, the calculator and the course run in the reader's browser.

The modules here build it. `page` holds its HTML and JavaScript, and `inside` the Python that its workers run.
"""
