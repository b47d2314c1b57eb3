"""The step editor. The page carries a whole `Draft`, and each click sends it back to be changed.

Nothing is stored until the author saves, so the server keeps no session and a refusal costs none
of their work.
"""
