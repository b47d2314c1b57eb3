format: 1
slug: bid-or-nil
title: Bid or Nil
course: endings
summary: When a contract and a Nil hang on the same trick, work out which is worth more.
recap: |
  - A contract swings twice its score, and a Nil swings 200. So a Nil outweighs any contract under ten.
  - Look for both before you give up either. Winning the game beats any swing.
minutes: 6
steps:
  - key: two-swings
    kind: explain
    title: Compare the swings
    text: |
      What matters is the **swing**: the gap between making something and failing.

      A contract swings twice its score. A Nil swings twice {nil_points}. So a Nil outweighs any contract under ten, unless the game is about to end.

  - key: contract-swing
    kind: ask
    text: Your side bid 6. Made exactly, it scores {score 6 6}, and set, it scores {score 6 5}. How big is the swing?
    answer: 120
    help: From below zero to above it.
    right: That is a lot, but it is well short of a Nil's swing.
    wrong:
      60: That is what you gain by making it. You also avoid losing as much again.
    otherwise: Add what you gain by making it to what you lose by being set.

  - key: break-it
    kind: play
    text: East bid Nil, and is winning this trick. But you need {needed} more for your own bid, and the K♥ is your last winner.
    bids: {you: 4, west: 5, partner: 2, east: nil}
    taken: {you: 3, west: 6, partner: 2}
    hands: {you: KH 4H, west: 6H, partner: 3H, east: TH}
    played: 6H 3H TH
    gone: AH
    help: Compare the two swings.
    accept: 4H
    right: You may well be set, but their Nil has failed, and that is the bigger swing.
    wrong:
      KH: That makes your {contract}, and rescues a Nil that was worth more.
    watch: KH

  - key: have-both
    kind: play
    text: East's Nil is winning the trick again, and again you need {needed}. Do you have to choose?
    bids: {you: 4, west: 5, partner: 2, east: nil}
    taken: {you: 3, west: 5, partner: 2}
    hands: {you: AS KH 4H, west: 6H, partner: 3H, east: TH}
    played: 6H 3H TH
    gone: AH
    help: Have you another trick to come?
    accept: 4H
    right: The Nil fails now, and the A♠ makes your bid later. Look for both before you give up either.
    wrong:
      KH: There was no hurry. The A♠ is sure to make your bid.
    watch: KH

  - key: for-the-game
    kind: play
    text: The first position again, but now you have {score} and they have {their_score}.
    bids: {you: 4, west: 5, partner: 2, east: nil}
    taken: {you: 3, west: 6, partner: 2}
    hands: {you: KH 4H, west: 6H, partner: 3H, east: TH}
    played: 6H 3H TH
    gone: AH
    scores: {us: 450, them: 210}
    help: Where does making your bid take you?
    accept: KH
    right: Your bid takes you past {target}, and their Nil can't catch you. A won game beats any swing.
    wrong:
      4H: You break a Nil that couldn't hurt you, and let the game slip.
    watch: 4H

  - key: your-own-nil
    kind: play
    text: Now the Nil is yours. Partner needs one more trick, and can't win this one. In Classic, a trick of yours would count.
    bids: {you: nil, west: 4, partner: 4, east: 4}
    taken: {west: 4, partner: 3, east: 4}
    hands: {you: KH 4H}
    played: TH 3H 6H
    help: What would that trick cost?
    accept: 4H
    right: Your Nil is worth more than partner's {contract}, and partner may still win the last trick.
    wrong:
      KH: That saves a contract of {contract} by throwing away a Nil, which swings more than twice as much.
    watch: KH
