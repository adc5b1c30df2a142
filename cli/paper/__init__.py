"""PDFs: cards, rules, worksheets and the class report."""
