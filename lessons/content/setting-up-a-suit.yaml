format: 1
slug: setting-up-a-suit
title: Setting up a long suit
course: planning
summary: Once the spades are gone, the last card of a suit is as good as an ace.
recap: |
  - When nobody else has your suit, and nobody has a spade, even your lowest card wins.
  - Count the suit and keep its length. Draw the last spade, and give up a trick early if you must.
minutes: 6
steps:
  - key: last-one-wins
    kind: explain
    title: The last one standing
    text: |
      When nobody else has a card of your suit, and nobody has a spade, your lowest card wins.

      So late in a hand, **length** is strength. Count the suit as it goes, and don't throw it away.
    show:
      - cards: AD KD 6D 3D 2D
        mark: 3D 2D
        caption: Three rounds may empty the other hands. Then these two are winners.

  - key: how-many-left
    kind: ask
    text: You were dealt these five diamonds. You play the ace and the king, and everybody follows both times. How many diamonds do the others still hold?
    show:
      - cards: AD KD 6D 3D 2D
    answer: 2
    help: They began with eight.
    right: Eight, less three and three. If those two are in different hands, one more round clears them both.
    wrong:
      5: That is how many are left in all, but three of those are yours.
    otherwise: They began with eight, and each round used three of theirs.

  - key: the-deuce
    kind: play
    text: You need one more trick. The spades are gone, {diamonds_played} diamonds have been played, and the other two aces are still out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: 2D KH 9C, west: AH AC}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D
    help: How many diamonds does a pack have?
    accept: 2D
    right: The thirteenth diamond. Nobody can follow and nobody can trump.
    wrong:
      KH 9C: That loses to an ace, and you may never get the lead again. You hold a certain winner.
    watch: KH

  - key: keep-the-length
    kind: play
    title: Discard with care
    text: You need all four. Partner leads the last spade. Only {diamonds_out} diamonds are out, and so are the A♣ and K♣.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 1, east: 3}
    hands: {you: AD KD 3D QC, west: AC KC, partner: AS 5D, east: JD 9D}
    played: AS 4H
    gone: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QD TD 8D 7D 6D 4D 2D
    help: What will your 3♦ be worth after the ace and king?
    accept: QC
    right: The queen was never going to win. Your ace and king should draw their diamonds, and leave the 3♦ a winner.
    wrong:
      3D: That was a winner. Only {diamonds_out} diamonds are out, and your ace and king should draw them all.
      AD KD: You need every trick, and that was one of them.
    watch: 3D

  - key: draw-first
    kind: play
    text: You need all three. Nobody else has a diamond, but one small spade is still out.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS 7D 4D, west: 9S AH KH, east: AC}
    voids: {west: diamonds, partner: diamonds, east: diamonds}
    leader: you
    broken: true
    gone: KS QS JS TS 8S 7S 6S 5S 4S 3S 2S
    help: What could go wrong with a diamond?
    accept: AS
    right: With the last spade drawn, both little diamonds are winners.
    wrong:
      7D 4D: A long card wins only when nobody can trump it. Draw the last spade first.
    watch: 7D

  - key: give-one-up
    kind: play
    title: Lose one to win two
    text: You need {needed} of the last five. You hold the only spade. Two diamonds are out, and one is the queen.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 1, east: 2}
    hands: {you: 8S AH 9D 7D 4D, west: QD 9H 8H, east: 2D TH JC}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 7S 6S 5S 4S 3S 2S AD KD JD TD 8D 6D 5D 3D
    script: 4D QD 2C 2D
    goal: make
    success: You gave up one diamond early, and the other two became winners.
    failure: Lead a diamond straight away. Keep the spade and the A♥, to get the lead back afterwards.
