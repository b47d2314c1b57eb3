format: 1
slug: what-a-bid-says
title: What a bid says
course: reading-cards
summary: Use the bids to work out who holds the missing high cards.
recap: |
  - A high bid holds more aces, kings and spades than a low one.
  - Compare each bid with the tricks taken. Those still owed have to come from cards still held.
minutes: 6
steps:
  - key: bids-are-clues
    kind: explain
    title: Bids are clues
    text: |
      A bid is mostly a count of aces, kings and spades. So a high bid holds more of them than a low one.

      Compare each bid with the tricks that its owner has **taken**. The ones still owed have to come from cards still held.
    show:
      - cards: AH
        caption: West bid 1, and has just won with this. West probably has no other ace.

  - key: who-has-it
    kind: ask
    text: West bid 1 and has won a trick with the A♣. East bid 5 and has taken two. Partner bid Nil. Who most likely holds the A♦?
    choices: [West, Partner, East]
    answer: East
    help: Who still has tricks to account for?
    right: East still owes three. West's bid is explained already, and aces make poor Nils.
    wrong:
      West: With two aces, West would probably have bid 2.
      Partner: It is possible, but few players choose Nil with an ace.

  - key: what-is-six
    kind: ask
    text: West bids 7. You hold two aces and two kings, none of them in spades. What does West most likely have?
    choices: [Many spades, Many queens, Many low cards]
    answer: Many spades
    help: Where else could seven tricks come from?
    right: Few side winners are left for West, so the tricks must be trumps. Expect your kings to be cut.
    otherwise: Those hardly ever add up to seven tricks.

  - key: through-strength
    kind: play
    text: You need {needed} of the last three. The K♠ and 9♠ are out. East bid 6 and is a trick short, while West's one trick is in.
    bids: {you: 4, west: 1, partner: 2, east: 6}
    taken: {you: 2, west: 1, partner: 2, east: 5}
    hands: {you: AS QS 3D, west: 9S, east: KS}
    played: 4S 7S
    gone: JS TS 8S 6S 5S 3S 2S
    help: Who is more likely to hold the king?
    accept: QS
    right: The bids put the king with East, who has already played. Your ace is the second trick.
    wrong:
      AS: If East has the king, as the bids suggest, it now beats your queen.
    watch: AS

  - key: rise
    kind: play
    text: You need one more trick, and the spades are gone. The A♥ is still out. East bid 6 and is two short. West bid 1, and has won one.
    bids: {you: 3, west: 1, partner: 3, east: 6}
    taken: {you: 2, west: 1, partner: 3, east: 4}
    hands: {you: KH 4H 9C, east: AH}
    played: 5H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    help: If East has the ace, who can beat your king?
    accept: KH
    right: The ace is very likely East's, and East has already played. This is your king's moment.
    wrong:
      4H: A small heart wins, and East's ace is still waiting for your king.
    watch: 4H

  - key: duck
    kind: play
    text: Again you need one, and the spades are gone. But now it is West who bid 6 and is two short, and East who bid 1. West has only hearts left.
    bids: {you: 3, west: 6, partner: 3, east: 1}
    taken: {you: 2, west: 4, partner: 3, east: 1}
    hands: {you: KH 3H 2H, west: AH QH JH, east: TH}
    voids: {west: clubs diamonds}
    played: 4H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    help: Who has the ace this time?
    accept: 2H 3H
    right: The ace is very likely West's, sitting after you. Keep your king back, and West has to lead hearts to it.
    wrong:
      KH: That plays the king straight into the strong hand.
    watch: KH
