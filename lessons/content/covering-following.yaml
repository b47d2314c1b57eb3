format: 1
slug: covering-following
title: "Covering a Nil: following"
course: nil
summary: Overtake partner when you must, and save your high cards when you needn't.
recap: |
  - If partner's card is winning, overtake it as cheaply as you can. If it is beaten already, save your high card.
  - Playing before partner, go high enough to give them room. Your own bid is all up to you.
minutes: 6
steps:
  - key: bodyguard
    kind: explain
    title: You are the bodyguard
    text: |
      Partner bid **Nil**: a promise to win no trick at all. It scores {nil_points} if it holds, and loses {nil_points} if partner wins even one.

      Your job is to **cover**: to play over any card of partner's that might win. Here partner was stuck with the 10♣, and your queen came to the rescue.
    show:
      - trick: 4C TC 6C QC
        leader: west

  - key: overtake
    kind: play
    text: Partner bid Nil and has had to play the 9♥. You are last to play.
    bids: {you: 4, west: 3, partner: nil, east: 4}
    taken: {you: 2, west: 2, east: 2}
    hands: {you: QS 8S KH 4H 9C 5C 7D}
    played: 6H 9H 7H
    help: Who wins this trick if you play low?
    accept: KH
    right: Your K♥ takes the trick away from partner's 9♥. The Nil lives.
    wrong:
      4H: Usually you would leave partner's winner alone. But partner bid Nil, and this one trick ends it.
    watch: 4H

  - key: just-enough
    kind: play
    text: Partner's 8♦ is winning, and this time you have a choice of rescues.
    bids: {you: 3, west: 4, partner: nil, east: 4}
    taken: {you: 1, west: 1, east: 1}
    hands: {you: AS KS 5S AD 9D 3D 8H 4H 7C 2C, partner: JD}
    played: 5D 8D 6D
    help: Nobody plays after you. And partner may have a higher diamond still to come.
    accept: 9D
    right: The 9♦ is enough, and you still have the ace for partner's next diamond.
    wrong:
      AD: That saves partner once. The 9♦ does the same job, and leaves the ace to save them again.
      3D: That leaves partner's 8♦ winning, and the Nil is gone.
    watch: AD

  - key: already-safe
    kind: play
    text: Partner is still Nil, and has played the 9♦. Look at the whole trick before you reach for a card.
    bids: {you: 3, west: 4, partner: nil, east: 4}
    taken: {you: 1, west: 1, east: 1}
    hands: {you: AS KS 5S AD 4D 3D 8H 4H 7C 2C, partner: QD}
    played: 5D 9D JD
    help: Is partner winning this one?
    accept: 3D 4D
    right: East's jack has done your job for you. Partner couldn't get under the 5♦, so any diamonds left there are high. You'll want that ace.
    wrong:
      AD: Partner is already safe under East's jack. Spend the ace now, and you have only small diamonds to cover the next round.
    watch: AD

  - key: before-partner
    kind: play
    title: Partner plays after you
    text: East leads a small diamond. This time you must choose before you see partner's card.
    bids: {you: 3, west: 4, partner: nil, east: 4}
    taken: {east: 1}
    hands: {you: AS QS 7S KD QD 2D AH 9H 4H JC 8C 5C, partner: 9D 7D}
    played: 4D
    help: If you and West both play low, what must partner get under?
    accept: QD KD
    right: When you play before partner, go high enough to give them room. Now any diamond up to the jack is safe.
    wrong:
      2D: Second hand low is for ordinary hands. If West ducks too, partner has to get under a 4.
    watch: 2D

  - key: your-own-bid
    kind: play
    title: You made a promise too
    text: Partner is safe under the K♣, so you could save your spades. But you need {needed} more tricks, and only {tricks_left} are left.
    bids: {you: 5, west: 3, partner: nil, east: 4}
    taken: {you: 2, west: 3, east: 3}
    hands: {you: AS KS 4S 7H 3H, west: QS TH JC, east: JH 9S}
    voids: {partner: hearts}
    played: KC 6C 9C
    seed: 2
    help: The A♠ and K♠ are two tricks. Where is the third?
    accept: 4S
    right: That is the extra trick, and the A♠ and K♠ will make {contract}. Partner won't be adding any, so your bid is all up to you.
    wrong:
      3H 7H: Partner is safe, but your bid isn't. This is the one easy trick for your 4♠, and without it you are likely to be set.
      AS KS: That spade would win a trick at any time. It is the little one that needs this chance.
    watch: 3H

  - key: both-promises
    kind: play
    title: Keep both promises
    text: Six tricks to go. See partner's Nil home, and win the {needed} more that you need. Remember that a spade covers too, when you can't follow suit.
    bids: {you: 5, west: 3, partner: nil, east: 4}
    taken: {you: 1, west: 3, east: 3}
    hands:
      you: AS 6S KH 2H AD 3D
      partner: 9H TD 2D 9C 8C 2C
      west: 3H 4D 5D 3C
      east: 4H 6D 4C
    played: 4H
    seed: 3
    goal: cover, make
    success: Nil and contract both made, for {points} points. On every trick, ask first whether partner is safe, and then whether you need it.
    failure: Go high when partner has yet to play, and lead your winners so that partner can drop high cards under them. You need {contract} tricks in all, too.
