format: 1
slug: bag-management
title: Bag management
course: strong-play
summary: Once your contract is safe, get rid of your winners and let them take the bags.
recap: |
  - A bag is a point now and a bill for ten later, but your contract comes first.
  - Once both contracts are settled, play your highest loser and throw spare winners away.
minutes: 7
steps:
  - key: the-price
    kind: ask
    title: What a bag really costs
    text: Your side starts the hand with 8 bags, bids 5 and wins 7. What does the hand score?
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 4, partner: 3}
          scores: {us: 238}
          bags: {us: 8}
    choices: ["{score 5 7}", "{score 5 5}", "{score 5 7 8}"]
    compute: points
    help: Add the new bags to the old ones.
    right: Every {bag_limit} bags cost {bag_penalty}, so each bag is a point now and a bill for ten later. Once both contracts are settled, you play to **lose** tricks.
    otherwise: The two extra tricks are bags nine and ten, and the tenth brings a penalty of {bag_penalty}.

  - key: highest-loser
    kind: play
    text: Both sides have made their bids, and you carry {bags} bags. East's K♥ is winning. Either heart loses, so does it matter which?
    bids: {you: 2, west: 3, partner: 2, east: 2}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    bags: {us: 8}
    hands: {you: QH 3H 5C 2D, west: 9H JH, partner: 6H, east: 8H}
    played: 7H 4H KH
    help: Which heart could win a trick later?
    accept: QH
    right: Play the highest card that still loses. The queen is gone for free, and you keep the 3♥ to duck with.
    wrong:
      3H: That loses this trick, but keeps the queen to win a later one. Drop her under the king while you can.
    watch: 3H

  - key: throw-a-winner
    kind: play
    text: Both bids are in again. You have no clubs, so you may play anything.
    bids: {you: 2, west: 3, partner: 2, east: 2}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    bags: {us: 8}
    hands: {you: AD 2D 3H 2H, west: JD 8D, partner: 6D, east: QD 9D}
    played: 7C 4C KC
    help: Which card would you hate to be left with?
    accept: AD
    right: An ace that you don't need is just a bag waiting to happen. What you have left will duck almost anything.
    wrong:
      2D 2H 3H: Small cards are your way out of tricks now. Keep them, and throw the card that wins.
    watch: 2D

  - key: under-the-ruff
    kind: play
    text: Still no tricks wanted. East has trumped West's club with the Q♠, and you have no clubs either.
    bids: {you: 2, west: 3, partner: 2, east: 2}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    bags: {us: 8}
    hands: {you: JS 8D 4D 3H, west: 8S, east: 6S}
    played: 7C 4C QS
    help: A spade is the hardest card to lose. Is there one that loses now?
    accept: JS
    right: A spade can only be lost under a higher spade, so take the chance when it comes.
    otherwise: That loses this trick, but your J♠ is then very likely to win one. It fits under the queen right now.

  - key: contract-first
    kind: play
    title: When ducking is wrong
    text: You have {bags} bags, and your side needs one more trick. It is tempting to duck, and win with the 7♠ or K♦ later. Higher spades are still out, and partner has none.
    bids: {you: 4, west: 2, partner: 3, east: 2}
    taken: {you: 3, west: 2, partner: 3, east: 2}
    bags: {us: 7}
    hands: {you: 7S KD 5D, west: JS 9S, partner: 6C 2C, east: 8S 9C}
    voids: {partner: spades}
    played: QD 6D 9D
    help: Is any later trick certain? Weigh one bag against the whole contract.
    accept: KD
    right: Contract first. One bag is a bill for ten, while a set turns {score 7 7} into {score 7 6}.
    wrong:
      5D: You are risking the contract to dodge one bag. If they draw your 7♠ and trump your king, you are set.
    watch: 5D

  - key: feed-them
    kind: play
    title: Feed them
    text: Again you need one more trick, but now you hold the A♠. They have made their bid, and began the hand with {their_bags} bags.
    bids: {you: 3, west: 2, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    bags: {them: 7}
    hands: {you: AS KD 5D 3C}
    played: QD 6D 9D
    help: Which of your cards is sure to win, whenever you play it?
    accept: 5D
    right: The A♠ can't lose, so your contract is as good as made. This trick is a bag for one side or the other. Let it be theirs.
    wrong:
      KD: That makes your contract, and then the A♠ has to be a bag. Count a sure trick as already won, and let West have this one.
    watch: KD

  - key: clean-hands
    kind: play
    title: Their turn to pay
    text: Each side carries {bags} bags. You need one more trick, and they need none. Take exactly one of the last five.
    bids: {you: 3, west: 2, partner: 1, east: 3}
    taken: {you: 2, west: 2, partner: 1, east: 3}
    bags: {us: 9, them: 9}
    hands:
      you: AS QH 2H QD 2D
      west: KH JH AD 9C
      partner: 4H 3D 4D 2C 3C
      east: 8H KD TC
    played: KH 4H 8H
    goal: make, no-bags
    success: Exactly {contract} tricks, for {points} points. They took the rest, and with the penalty they score {their_points}.
    failure: The A♠ is your one trick. Drop each queen as soon as she can lose, and keep your twos to duck with and to give away the lead.
