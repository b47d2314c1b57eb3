from django.dispatch import Signal

#: Sent with `state` when a move ends a game, inside the transaction that stores the move.
game_over = Signal()

#: Sent with `state` and `seat`, in the transaction and the time zone of a person's move. It isn't
#: sent for a card before the last trick.
person_moved = Signal()

#: Sent with `state` from `changing`, before the save, while a ranked table is still to be rated.
ranked_table_changed = Signal()
