"""Why one card is better than another: a module for each thing that can be at stake.

Each module's `points(evidence)` yields the ideas that fit the position, each weighed by how much
of the measured difference it accounts for. None of them judges which card is better.
"""

#: The least that the idea which a trick's shape calls for weighs: in tricks, and in Nils.
PLAIN_TRICKS, PLAIN_NILS = 0.06, 0.01
