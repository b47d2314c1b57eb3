"""The rules pages, the glossary page, the calculator, the scorepad and saved house rules."""
