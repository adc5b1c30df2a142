"""PDFs: cards, rules, worksheets and the class report.

`sheet` lays out a page, and each other module draws one kind of PDF or helps it.
"""
