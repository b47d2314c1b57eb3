format: 1
slug: forcing
title: Forcing
course: planning
summary: When an opponent has the better spades, make them spend one on your side suit.
recap: |
  - When an opponent has better spades, lead a suit that they are void in. To win it they must spend a spade.
  - Force the hand with the long spades, until yours is the last.
minutes: 6
steps:
  - key: make-them-ruff
    kind: explain
    title: Make them trump
    text: |
      An opponent with better spades than yours would love to draw them. Don't do it for them.

      Lead a suit that they have run out of. To win the trick they must spend a spade, and you keep yours. That is **forcing**.
    show:
      - trick: AH QS 5H 8H
        leader: you
        caption: West wins the trick, and is one spade shorter.

  - key: after-the-force
    kind: ask
    text: You and West hold three spades each, and nobody else has any. You force West to trump a heart. If West now leads spades until they run out, how many will you have left?
    answer: 1
    help: West has two left.
    right: The last spade is yours, however small. It is a sure trick, and a way to get the lead.
    wrong:
      0: That is what happens if you lead spades yourself. But West has spent one on the heart.
    otherwise: West has two spades left, and each draws one of your three.

  - key: one-each
    kind: play
    text: You need {needed} of the last three. West has the only other spade, the king, and no hearts.
    bids: {you: 4, west: 4, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: 7S AH KH, west: KS AD KD, partner: 5H 4C 3C, east: 8H 9C 7C}
    voids: {west: hearts, partner: spades, east: spades}
    leader: you
    broken: true
    help: West's king will win a trick. Need it capture your spade as well?
    accept: AH KH
    right: If West trumps, yours is the last spade, and it brings you back for the other heart.
    wrong:
      7S: The king captures your spade, and West's other cards take the rest.
    watch: 7S

  - key: under-the-ace
    kind: play
    text: You need one more trick. West has the A♠ and Q♠, the only ones out, and no hearts.
    bids: {you: 4, west: 4, partner: 2, east: 3}
    taken: {you: 3, west: 2, partner: 2, east: 3}
    hands: {you: KS 4S AH, west: AS QS AD, partner: 5H 4C 3C, east: 8H 9C 7C}
    voids: {west: hearts, partner: spades, east: spades}
    leader: you
    broken: true
    help: What if West had only one spade left?
    accept: AH
    right: If West trumps with the queen, the ace can catch only your 4♠. If West doesn't trump, you have your trick.
    wrong:
      KS 4S: That leads straight into West's ace and queen, and both of your spades are captured.
    watch: 4S

  - key: whom-to-force
    kind: ask
    text: West has four spades left and is out of hearts. East has one small spade and is out of clubs. You hold four spades too. Which lead helps you?
    choices: [A heart, A club, A spade]
    answer: A heart
    help: Whose spades are a threat to yours?
    right: Force the **long** hand. That leaves you with more spades than West.
    wrong:
      A club: East would be delighted to win a trick with that little spade, and West would still have four.
      A spade: You and West would both have three left, and you have gained nothing in length.

  - key: three-each
    kind: play
    title: Three against three
    text: You need {needed} of the last five. West has the three top spades, the only ones out, and no hearts.
    bids: {you: 4, west: 4, partner: 2, east: 3}
    taken: {you: 2, west: 1, partner: 2, east: 3}
    hands: {you: 9S 8S 7S AH KH, west: AS KS QS AD KD}
    voids: {west: hearts, partner: spades, east: spades}
    leader: you
    broken: true
    script: AH QS 2H 8H
    goal: make
    success: One force was enough. West could draw only two of your three spades.
    failure: Lead a heart, and leave the spades to West. After one ruff, you have more of them.
