from django.dispatch import Signal

#: Sent once for each hand that counts, with `player`, `round`, `seat`, `review` and `hand` (the
#: row). It comes from the review thread, inside the transaction that stores the review.
hand_reviewed = Signal()

#: Sent with `table` before a player opens its review. A receiver refuses by raising `NotHereError`.
review_requested = Signal()

#: Sent with `viewer` (a player, or None) and the `hands` that a link shows, before any is read.
#: A receiver refuses in the same way.
link_opened = Signal()
