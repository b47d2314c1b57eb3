format: 1
slug: what-a-card-says
title: What a card says
course: reading-cards
summary: Every card played, or not played, tells you something about the rest.
recap: |
  - A **fact**: a player who doesn't follow suit has none.
  - A **clue**: a player who needs tricks, and lets one go in last seat, almost surely couldn't win it.
minutes: 6
steps:
  - key: facts-and-clues
    kind: explain
    title: Facts and clues
    text: |
      Some cards give you a **fact**. A player who doesn't follow suit has none.

      Others give you a **clue**. A player who needs tricks, and lets one go in last seat, almost surely couldn't win it.
    show:
      - trick: 4H 7H QH 9H
        leader: you
        caption: East played last, and didn't beat the queen.

  - key: failed-to-win
    kind: ask
    text: They need every trick that they can get, and yet partner's queen wins. Who is least likely to hold the A♥ or K♥?
    show:
      - trick: 4H 7H QH 9H
        leader: you
    choices: [West, Partner, East]
    answer: East
    help: Who could have won the trick for certain?
    right: East saw the queen, played last and let her win. West's low card says little, since second hand often plays low.
    wrong:
      West: West played second, and may well have kept a high card back.
      Partner: Partner may have played the lowest of A-K-Q, or tried a finesse.

  - key: no-ruff
    kind: ask
    text: They still need tricks. West plays last, has no clubs, and throws a diamond on your ace. What does that suggest?
    show:
      - trick: 5C 8C AC 3D
        leader: partner
    choices: [West has no spade to spare, West has many small spades, West has no hearts]
    answer: West has no spade to spare
    help: What would you have done with a small spade?
    right: Any spade would have won. So West has none, or only ones that will win tricks anyway.
    wrong:
      West has many small spades: Then West would have trumped your ace with one.
      West has no hearts: West could choose any suit, so the diamond says nothing certain about hearts.

  - key: marked-finesse
    kind: play
    text: You need {needed} of the last four. West has shown out of spades, and the king and jack are still out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 1, east: 3}
    hands: {you: AS QS TS 3D, partner: 4S 2S, east: KS JS 7S}
    voids: {west: spades}
    played: 4S 7S
    gone: 9S 8S 6S 5S 3S
    help: Who plays after you, and can they beat anything?
    accept: TS
    right: West can't beat even the ten. Your ace and queen are still there for the king.
    wrong:
      AS QS: West has no spades, so your lowest one wins. Save the high ones to beat East's.
    watch: AS

  - key: must-be-partners
    kind: play
    text: You need {needed} of the last three, and the spades are gone. Both opponents have shown out of hearts, and only the K♥ is out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AH 4H 5C, west: AC AD, partner: KH 4D 3D, east: KC KD}
    voids: {west: hearts, east: hearts}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QH JH TH 9H 8H 7H 6H 5H 3H 2H
    help: Who has the king? What happens if your ace is played on it?
    accept: AH
    right: The king has to be partner's, and it is alone. Your ace catches it, and your 4♥ is the last heart.
    wrong:
      4H: Partner has to win with the king, and has no heart to lead back. Your ace may never be played.
      5C: That gives up the lead with two heart tricks still to take.
    watch: 4H

  - key: get-out-of-the-way
    kind: play
    text: You need {needed} of the last four, and the spades are gone. Both opponents are out of hearts, and the queen and jack are unplayed.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 1, east: 3}
    hands: {you: KH 4H 5C 6D, west: AC AD, partner: AH QH JH, east: KC KD}
    voids: {west: hearts, east: hearts}
    played: AH 5D
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S TH 9H 8H 7H 6H 5H 3H 2H
    help: Who must hold the queen and jack? Who will win the second heart?
    accept: KH
    right: The queen and jack must be partner's. With your king out of the way, partner keeps the lead for both.
    wrong:
      4H: Then your king has to win the next heart, and you have none left to lead to partner's last one.
    watch: 4H
