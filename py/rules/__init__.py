"""Plain Python with no `browser`: the same modules run in the page and under pytest."""
