format: 1
slug: exit-cards
title: Exit cards
course: endings
summary: Keep a low card, so that you can give up the lead when you have had enough.
recap: |
  - An **exit card** is a low one, in a suit where an opponent still holds a higher.
  - Keep one. Take the tricks that you need, then use it to lose the lead.
minutes: 5
steps:
  - key: stuck
    kind: explain
    title: Stuck on lead
    text: |
      Once your bid is made, the lead can be a trap. If nobody can beat your cards, you win every trick that is left, and each is a bag.

      An **exit card** is a low one, in a suit that an opponent still holds. Keep one.
    show:
      - cards: AC KC 2D
        mark: 2D
        caption: Lead the 2♦, and the clubs may never have to win.

  - key: which-exit
    kind: ask
    text: The spades are gone. Nobody else has a club, and the opponents still hold hearts and diamonds. Pick your exit card.
    show:
      - hand: AH 2C 5D
    pick: one
    answer: 5D
    help: Which card can somebody beat?
    right: Low isn't enough. An exit needs somebody who still has a higher card of its suit.
    wrong:
      2C: It is your lowest card, but it is the last club, so it wins.
      AH: Nobody can beat an ace once the spades are gone.

  - key: leave-now
    kind: play
    text: Your bid is made, and you have {bags} bags. The spades are gone, and nobody else has a club.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: AC KC 2D, west: 9D 8D, east: TD}
    voids: {partner: diamonds}
    leader: you
    broken: true
    bags: {us: 8}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
    help: Will anybody ever lead a club to you?
    accept: 2D
    right: You are off lead for good, and both clubs can be thrown away.
    wrong:
      AC KC: That is a bag that you didn't have to take. Nobody else can lead clubs.
    watch: AC

  - key: win-high
    kind: play
    text: You need one more trick, and you have {bags} bags. The spades are gone, yours is the last club, and the 10♦ and 9♦ are still out.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: KD 8D 5C, west: 4D TD, partner: 2D, east: 6D 9D}
    played: 4D 2D 6D
    bags: {us: 9}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AC KC QC JC TC 9C 8C 7C 6C 4C 3C 2C AD QD JD 7D 5D 3D
    help: Either diamond wins. Which would you like to lead afterwards?
    accept: KD
    right: Win with the high one, and the 8♦ is your way out.
    wrong:
      8D: Winning cheaply leaves you two winners and no exit. That is two bags.
    watch: 8D

  - key: take-yours-first
    kind: play
    text: You need one more trick, and you have {bags} bags. The spades are gone, and nobody else has a club.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AC 2D 3D, west: 9D 8D, east: TD}
    voids: {partner: diamonds}
    leader: you
    broken: true
    bags: {us: 9}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
    help: If you give up the lead now, will you get it back?
    accept: AC
    right: Take the trick that you need, and then leave with a diamond.
    wrong:
      2D 3D: Too soon. Nobody can lead a club to you, so your ace may never win, and you would be set.
    watch: 2D

  - key: keep-it
    kind: play
    text: Your bid is made, you have {bags} bags, and the spades are gone. If East leads a club, your ace must win. Make that the only bag.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: AC KD 2D, west: 9D 8D 6C, east: AD 5C 4C}
    voids: {partner: diamonds, east: hearts}
    played: AD
    bags: {us: 8}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QD JD TD 7D 6D 5D 4D 3D
    script: KD 8D 3H / 5C AC 6C 4H / 2D 9D 5H 4C
    goal: bags 1
    success: The king went under the ace, and the 2♦ let you out.
    failure: Drop the K♦ under the ace. When your A♣ wins, you will need the 2♦ to lead.
