format: 1
slug: entries
title: Entries
course: planning
summary: A winner is worth nothing unless you can get the lead to play it.
recap: |
  - An **entry** is a card that wins a trick and so gives you the lead.
  - Lose the tricks that you must while you still hold one. A low card can be the way to partner's winners.
minutes: 6
steps:
  - key: a-way-in
    kind: explain
    title: A way in
    text: |
      Nobody will lead your best suit for you. To enjoy it you need an **entry**: a card that wins a trick, and so gives you the lead.

      Do the work that loses the lead first, while you still hold the entry.
    show:
      - cards: KD QD JD AC
        mark: AC
        caption: One diamond drives out the ace. The A♣ brings you back for the other two.

  - key: which-entry
    kind: ask
    text: The spades are all gone. Your diamonds are the only ones left, but East has the lead. Pick the card that can get you in to play them.
    show:
      - hand: 6H AC 9D 7D 4D
    pick: one
    answer: AC
    help: East has no diamond to lead.
    right: If East leads a club, the ace wins and three diamonds follow. Without it they would never be played.
    wrong:
      9D 7D 4D: Those are the winners that you want to reach. Nobody else has a diamond to lead to them.
      6H: A small heart won't win a trick, so it won't give you the lead.

  - key: work-first
    kind: play
    text: You need {needed} of the last four. The spades are gone, the A♦ is still out, and both opponents are out of hearts.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: AC KD QD JD, west: 9C 8C 7C, east: AD TC JC}
    voids: {west: hearts, east: hearts, partner: clubs diamonds}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    help: You must lose to the A♦ some time. How will you get the lead back?
    accept: KD QD JD
    right: The ace can win now or later. Your A♣ is still there to bring you back in.
    wrong:
      AC: That spends your only entry. When the A♦ wins, they will run their clubs while you throw good diamonds.
    watch: AC

  - key: overtake
    kind: play
    title: Your own way in
    text: You need all three. The spades are gone, and partner leads the K♦. That and East's 4♦ were the last diamonds out.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AD QD JD, west: AH AC, partner: KD 5C 6H, east: 4D KH}
    played: KD 4D
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S TD 9D 8D 7D 6D 5D 3D 2D
    help: If the king wins, what can partner lead next?
    accept: AD
    right: It looks wasteful, but the queen and jack are just as good, and now you have the lead to play them.
    wrong:
      QD JD: The king wins, and partner has no diamond left to lead. Your two winners are stranded.
    watch: JD

  - key: partners-entry
    kind: play
    title: A way to partner
    text: You need {needed} of the last three, and the spades are gone. Both opponents are out of diamonds, so partner has the three that you can't see. Discard.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AH 5H 3D, west: KH QH 8H, partner: KD QD 2D, east: AC JH 9H}
    voids: {west: diamonds, east: diamonds}
    played: AC
    help: After your A♥ wins, how will you reach partner's diamonds?
    accept: 5H
    right: The 3♦ is your lowest card and your most useful. Win the A♥, and lead it to partner.
    wrong:
      3D: Partner's diamonds are winners, but only you can lead one to them.
      AH: The ace is your own entry. Without it you never get to lead the diamond.
    watch: 3D

  - key: last-spade
    kind: play
    text: You need {needed} of the last five. You hold the only spade left, and the K♦ is the one diamond that beats yours. Plan your way back in.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 1, east: 2}
    hands: {you: 6S AH QD JD TD, west: KD 9H 8H 9C, east: TH TC}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 8S 7S 5S 4S 3S 2S AD
    script: QD KD 3D 3C
    goal: make
    success: You lost the diamond while you still had a way back in.
    failure: Lead a diamond at once, to drive out the king. The last spade is an entry, whatever they lead next.
