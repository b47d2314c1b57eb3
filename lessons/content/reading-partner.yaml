format: 1
slug: reading-partner
title: Reading partner
course: strong-play
summary: Notice when partner loses a trick or gains one, and change your own target to match.
recap: |
  - When a card that partner counted loses, add one to your own target.
  - When partner wins with a card that nobody would count, take one off.
  - Spade tricks come late, so don't panic at a slow start.
minutes: 6
steps:
  - key: follow-the-count
    kind: explain
    title: Partner's bid is a list
    text: |
      A bid of 4 stands for four cards that partner expects to win with: aces, kings and good spades. You can't see the list, but you can see things drop off it.

      When one of those cards loses, **add one to your own target**. When partner wins with a card that nobody would count, take one off.
    show:
      - trick: AC 4C 7C 3S
        leader: partner
        caption: Partner counted that ace, and West has trumped it.

  - key: new-target
    kind: ask
    text: You bid 3 and partner bid 4. Early in the hand, this happens to partner's king. How many tricks should you now aim to win yourself?
    show:
      - trick: 5D KD AD 2D
        leader: west
    answer: 4
    help: Partner probably counted that king as a trick.
    right: Partner is probably down to 3, and your side still needs 7. Start looking for the extra trick now, while there are plenty left.
    wrong:
      3: That was your share before the king lost. The contract is still 7, and somebody has to replace that trick.
    otherwise: Partner has lost one likely trick, so you need one more than you bid.

  - key: replace-it
    kind: play
    text: You bid 2 and have won 2. But you saw what just happened to partner's ace.
    bids: {you: 2, west: 3, partner: 4, east: 2}
    taken: {you: 2, partner: 1, east: 1}
    hands: {you: 3S QH 4H 3H 8C 5C 2C 7D 3D}
    leader: partner
    played: AD 6D 3D 4S / 9H 5H JH
    help: Partner bid 4, counting on that ace.
    accept: QH
    right: Your queen takes the place of partner's ace. She isn't a bag, because your side still needs her.
    wrong:
      3H 4H: You have your own number, but partner has just lost a trick that was part of the contract. This is your best chance to replace it.
    watch: 3H

  - key: a-gift
    kind: play
    text: This time partner bid 2 and has already won 3. You bid 3 and have only 1, with the A♠ to come. You carry {bags} bags.
    bids: {you: 3, west: 2, partner: 2, east: 2}
    taken: {you: 1, west: 1, partner: 3, east: 1}
    bags: {us: 9}
    hands: {you: AS JC 4C 3C 5H 2H 3D, partner: 2C 3H 4H 2D 4D 5D}
    played: 8C 5C TC
    help: Count the side's tricks, and add the A♠.
    accept: 4C 3C
    right: Partner's extra trick replaces one of yours. The A♠ will make {contract}, so you can finish below your own bid.
    wrong:
      JC: You are chasing your own number. Your side has {tricks} of its {contract}, and the A♠ is the last one, so this would be a bag.
    watch: JC

  - key: still-to-come
    kind: ask
    title: Slow isn't the same as short
    text: Partner bid 5 and has one trick after six. None of partner's high cards has lost, and no spade has been played. Where are the other four most likely to be?
    choices: [In spades, In side aces, Nowhere. Partner overbid]
    answer: In spades
    help: Which suit hasn't had its turn?
    right: Spade tricks come late. Raise your target when you see one of partner's winners lose, and don't panic at a slow start.
    wrong:
      In side aces: There are only three of those, and in six tricks most would have been played.
    otherwise: You haven't seen anything go wrong. One whole suit is still to be played.

  - key: not-that-one
    kind: play
    title: The wrong way to help
    text: Partner is two short, with three tricks left. You are out of diamonds, and eager to do your bit.
    bids: {you: 2, west: 3, partner: 4, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS 4H 3C, west: 9S JC, partner: 6C, east: 7S 9H}
    played: 5D AD 9D
    help: Who is winning this trick?
    accept: 3C 4H
    right: Partner's ace is one trick and your A♠ will be the other. A replacement has to come from the opponents.
    wrong:
      AS: That spends both of your side's winners on one trick, and you need two.
    watch: AS

  - key: make-it-up
    kind: play
    title: Make it up
    text: Your own bid is in, but West has just trumped partner's ace. Your side needs {needed} of the last five.
    bids: {you: 2, west: 2, partner: 4, east: 3}
    taken: {you: 2, west: 1, partner: 1, east: 3}
    hands:
      you: 8S KC 4C 7H 2H 3D
      west: 3S JC 9H
      partner: AD AH 6C 4D 5D 2D
      east: QS 5C KD 8H
    leader: partner
    played: AD 6D 3D 3S / JC 6C 5C
    goal: make
    success: You bid {my_bid} and won {my_tricks}. Partner will never know how close it was.
    failure: Partner has only the A♥ left to give. Win with the K♣, lead a heart to partner, and trump the diamond that comes back.
