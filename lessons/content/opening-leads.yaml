format: 1
slug: opening-leads
title: Opening leads
course: winning-tricks
summary: Thirteen cards and no clues. Choose a lead that builds a trick, or at least gives none away.
recap: |
  - Good leads: the top of a run of high cards, a singleton if you have spades to trump with, or the ace and king of a long suit.
  - Don't lead from a king that has no ace or queen. Choose a suit where you have nothing to lose.
minutes: 7
steps:
  - key: three-good-leads
    kind: explain
    title: Where to begin
    text: |
      The leader plays blind, and everybody else gets to answer. So look for a suit that doesn't mind
      going first. Here are three.
    show:
      - cards: QC JC TC 4C
        mark: QC
        caption: "A run of high cards: the top one drives out a bigger card, and the rest move up."
      - cards: 6D
        caption: "A singleton, your only card of a suit: next time, you can trump."
      - cards: AH KH 8H 5H 3H
        mark: AH
        caption: "A long suit with the ace and king: win while the others can still follow."

  - key: kings-wait
    kind: ask
    title: And one to leave alone
    text: A king without its ace or queen likes to play **last**. Then you see whether the ace has appeared before you choose. Who would you like to lead hearts?
    show:
      - cards: KH 4H 3H
    choices: [You, West, Partner, East]
    answer: West
    help: Play goes from you to West, to partner, to East. Who must start for you to finish?
    right: Then if the ace is played you drop a small heart, and if it isn't your king beats every other heart. Leading the suit yourself gives up that chance.
    wrong:
      You: Then you play first, and East has the last word. That is called leading *away* from your king.
      Partner: Then you play third, and West could still put the ace on your king.
      East: Then you play second, with West still to come.

  - key: top-of-a-run
    kind: play
    text: Your lead. Two of your suits would rather wait for somebody else to start them. Find the one that wouldn't.
    bids: {you: 3, west: 4, partner: 3, east: 3}
    hands: {you: AS 7S 3S KH 4H 3H QC JC TC 9C KD 3D 2D}
    help: Which suit has high cards in a row?
    accept: QC JC TC 9C
    right: Only the ace or king of clubs can top your run, and both of your kings are still waiting with their guards.
    wrong:
      3H 4H: That leads away from your king. They may win cheaply with the queen or jack, and still have the ace for your king.
      KH KD: You can't see the ace, and two of the three other players are opponents. A king that is led usually just gets captured.
    otherwise: That leads away from your K♦. Let somebody else start diamonds, and lead your run.
    watch: 3H

  - key: short-suit
    kind: play
    text: No run this time. Your three little spades won't win much by rank. Can your lead give them a job?
    bids: {you: 2, west: 3, partner: 5, east: 3}
    hands: {you: 6S 5S 3S KH 5H 4H 3H 2H KC 4C 3C 2C 6D}
    help: Which suit can you run out of soonest?
    accept: 6D
    right: Now you have no diamonds. The next time that they are led, a little spade can beat the best of them.
    wrong:
      2H 3H 4H 5H: That leads away from a king, and does nothing for your spades. Empty your shortest suit.
      KH KC: The ace is still out, and will probably take your king. Keep it back, and empty your shortest suit.
    otherwise: That leads away from your K♣. You have a suit that one lead would empty.
    watch: 2H

  - key: do-no-harm
    kind: ask
    title: Nothing appeals
    text: No run of high cards, no singleton, no ace-king outside spades. Then make a **safe** lead, from a suit where you have nothing to lose. Pick a card.
    show:
      - hand: AS KS 6S 3S KH 3H 2H 9C 8C 7C KD 3D 2D
    pick: one
    answer: 9C 8C 7C
    help: In which suit weren't you expecting a trick anyway?
    right: You will probably lose this trick, but your clubs were losers anyway. Now somebody else may have to lead to your kings.
    wrong:
      3H 2H 3D 2D: That suit has a king to protect. Lead the one that has nothing.
      KH KD: The ace is still out. Keep your king until it has gone, or until you play last.
    otherwise: Spades aren't broken yet, so you can't lead one.

  - key: long-suit
    kind: play
    text: Your lead again, and this time you are on your own.
    bids: {you: 3, west: 3, partner: 4, east: 3}
    hands: {you: 5S KH 3H 2H AC KC QC 4C 3C 2C KD 3D 2D}
    help: You hold six clubs, so the others hold few. How long will your top clubs stay safe?
    accept: AC KC QC
    right: With six clubs in your hand, somebody will soon run out. Take your club winners before that happens.
    wrong:
      2C 3C 4C: Right suit, wrong end. The first round is the one least likely to be trumped, and you would be giving it away.
    otherwise: That king would rather wait for somebody else to lead its suit. You have winners that won't keep.
    watch: 2C

  - key: no-trumps
    kind: play
    title: When short isn't sweet
    text: Another singleton. Before you lead it, think about what you would do on the *second* round of diamonds.
    bids: {you: 1, west: 4, partner: 4, east: 4}
    hands: {you: KH 5H 4H 3H 2H KC QC JC TC 4C 3C 2C 6D}
    help: Count your spades.
    accept: KC QC JC TC
    right: With no spades you have nothing to trump with, so a singleton gains you nothing. Lead from your run.
    wrong:
      6D: You lead a singleton in order to trump later, and you haven't a single spade.
    otherwise: A high club is better. You hold four in a row, and only the ace can top them.

  - key: cash-in
    kind: play
    title: Make the lead pay
    text: You bid {my_bid} on this thin hand, and partner's bid promises some high cards. Choose your lead, and win two tricks yourself.
    bids: {you: 2, west: 4, partner: 4, east: 3}
    hands:
      you: 9S 6S 5S KH 8H 5H 4H 2H QC 8C 7C 3C 6D
      west: AS QS TS AH QH JH KC 9C 5C QD 7D 4D 2D
      partner: KS 4S 3S 7H 6H AC 6C 2C AD 9D 8D 5D 3D
      east: JS 8S 7S 2S TH 9H 3H JC TC 4C KD JD TD
    script: 6D 2D AD TD / 3D JD 5S 4D / 3C 5C AC 4C / 5D KD 6S 7D
    goal: tricks 2
    success: Two tricks, from a hand without an ace. A short suit and a few small spades can be worth more than a king.
    failure: Lead the 6♦ at once, and trump diamonds while you still have spades.
