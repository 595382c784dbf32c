"""`qc dashboard`: the paper's Figure 1, live, for a second screen."""
