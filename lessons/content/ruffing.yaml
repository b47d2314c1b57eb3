format: 1
slug: ruffing
title: Ruffing
course: winning-tricks
summary: Run out of a suit, and your smallest spades start winning tricks.
recap: |
  - To **ruff** is to trump. Ruff with small spades, since the top ones win anyway.
  - Ruff high when the next player is void too.
  - When you and partner are void in different suits, lead them in turn: a **crossruff**.
minutes: 6
steps:
  - key: extra-tricks
    kind: explain
    title: Small spades, big tricks
    text: |
      To **ruff** is to trump a suit that you have run out of.

      Your top spades will win anyway, so ruffing with them gains nothing. The profit comes from the
      little ones, which would lose if spades were led.
    show:
      - trick: KD 5D AD
      - hand: AS KS 4S 9H 6H 7C
        mark: 4S
        caption: Two sure spade tricks. Ruff with the 4♠, and you have three.

  - key: ruff-low
    kind: play
    text: East leads the A♦ to the very first trick, and you have none. West still has to play. Which card?
    bids: {you: 3, west: 3, partner: 4, east: 3}
    hands: {you: AS KS 3S 9H 7H 6H 4H 3H TC 8C 6C 5C 2C, west: QS JS 9S 8S}
    played: AD
    seed: 1
    help: All thirteen diamonds were dealt to the other three. How likely is West to have none?
    accept: 3S
    right: West was almost sure to have a diamond, so the three was plenty. Your ace and king are two more tricks.
    wrong:
      AS KS: That is ruffing high for nothing. West almost surely has to follow suit, and your 3♠ may never get a better chance.
    otherwise: That lets their ace win. You bid {my_bid}, so your little spade needs to take a trick.
    watch: KS

  - key: make-a-void
    kind: play
    title: Plan the next ruff
    text: Partner's A♥ is winning, so you get a free discard. You would love to ruff something with those little spades. What do you throw?
    bids: {you: 3, west: 3, partner: 4, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands: {you: 5S 4S 9D 4C 3C 2C, west: AD KD JS, partner: 6D 5D, east: QD KS}
    played: 8H AH 5H
    seed: 3
    help: Which discard leaves you with none of a suit?
    accept: 9D
    right: Now you are **void** in diamonds as well as hearts. That makes two suits that you can ruff.
    wrong:
      2C 3C 4C: That is your lowest card, but you would still hold both clubs and diamonds. Throw the one that empties a suit.
      4S 5S: Partner has already won this trick. Keep your spades for tricks that they would win.
    watch: 2C

  - key: overruff
    kind: ask
    title: Two can play
    text: East has run out of clubs too, and has ruffed partner's ace. Playing a higher spade is called **overruffing**. Pick the cheapest card that wins.
    show:
      - trick: 6C AC 7S
      - hand: AS TS 5S 8H 4D
    pick: one
    answer: TS
    help: You play last. The card to beat is the 7♠.
    right: The ten is enough, because nobody plays after you. It is harder when the void is West's.
    wrong:
      5S: The 5♠ beats any club, but not East's 7♠.
      AS: That wins, but so does a smaller spade. Keep the ace for another trick.
    otherwise: Only a spade higher than the seven can win this trick.

  - key: high-enough
    kind: play
    title: When low isn't enough
    text: You need one of the last two tricks. West has no hearts either, and plays after you. The cards still out are the ace, nine, eight and seven of spades.
    bids: {you: 3, west: 4, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 4}
    hands: {you: QS 3S, west: 9S 8S, partner: 7S, east: AS}
    voids: {west: hearts}
    played: 6H KH
    help: How many of those spades beat your three? How many beat your queen?
    accept: QS
    right: Only the ace could overruff your queen, and West didn't have it. When the next player is void too, a high ruff buys you something.
    wrong:
      3S: Any spade of West's beats the three. Your queen would then be alone, and could fall under the ace.
    watch: 3S 8S

  - key: crossruff
    kind: play
    title: Back and forth
    text: You need all five tricks. You have no diamonds. Partner has no hearts, and two small spades. Take turns to ruff, and make each spade win a trick of its own.
    bids: {you: 4, west: 2, partner: 4, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 3}
    hands:
      you: AS 5S 4S 6H 5H
      west: KS AH JH QD TD
      partner: 7S 6S 9D 6D 3D
      east: QS KH QH AD KD
    voids: {partner: hearts}
    played: 3D KD
    script: 4S TD / 5H JH 6S QH / 6D AD 5S QD / 6H AH 7S KH / 9D QS AS KS
    goal: make
    success: That is a **crossruff**. They held all the top hearts and diamonds, and your side's five spades took five tricks.
    failure: Ruff low, then lead a heart for partner to ruff. Keep the A♠ for the very end, since leading it pulls one of partner's spades.
