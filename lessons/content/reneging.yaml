format: 1
slug: reneging
title: Reneging
course: real-table
summary: Real cards don't stop you from breaking the rules. Follow suit with no help.
recap: |
  - Failing to follow suit when you could is a **renege**. It often costs three tricks.
  - Sort your suits black, red, black, red. If you slip, say so at once.
minutes: 5
rules: {renege: three-tricks}
steps:
  - key: no-guard-rail
    kind: explain
    title: Nothing will stop you
    text: |
      An app refuses a wrong card. A kitchen table doesn't.

      Failing to follow suit when you could is a **renege**. It comes to light when you play that suit later, and somebody always remembers.
    show:
      - trick: KH 4H 9H 5S
        caption: You trump a heart…
      - trick: AH 6H 2H 7H
        leader: west
        caption: …and later a heart turns up in your hand.

  - key: hiding
    kind: ask
    text: You sorted your cards in a hurry. East leads a heart, and you reach for a spade. Wait! Pick the card that you must play.
    show:
      - trick: KH
      - cards: QS 8S 5S KD 6H 4D JC
        caption: Your hand, as you are holding it
    pick: one
    answer: 6H
    help: Look closely at the red cards.
    right: The 6♥ was hiding among the diamonds. Most reneges start this way, so sort your suits black, red, black, red.
    wrong:
      QS 8S 5S: That is a renege. You do have a heart. Check every red card.
      KD 4D: It is red, but it is a diamond. One of the red cards isn't.
    otherwise: You may discard only when you have no hearts. Look again at the red cards.

  - key: no-help
    kind: play
    teaches: rule
    text: This table lets you play any card, as a real one would. You need {needed} more tricks, and East's A♣ is winning.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands: {you: AS KS 6S 8H 3C 5D}
    played: 9C 5C AC
    help: Before you trump, look through your whole hand for the suit that was led.
    accept: legal
    right: You give up this trick, and your top spades will still make the contract.
    wrong:
      6S: That is a renege, because you hold the 3♣. It wins this trick, but you will have to play that club before the hand is over.
    watch: 6S

  - key: the-price
    kind: ask
    title: The price
    text: A common penalty moves **three tricks** to the other side. You reneged in this hand. What does your side score?
    show:
      - score:
          bids: {you: 3, west: 3, partner: 2, east: 3}
          tricks: {you: 4, west: 3, partner: 3, east: 3}
          reneged: you
    choices: ["{score 5 7}", "{score 5 5}", "{score 5 4}"]
    compute: points
    help: Take three tricks away from your side, then compare with the contract.
    right: Seven tricks became four, so you are set. Some tables are harsher, and set you however many you took.
    otherwise: Your side won {tricks} tricks and hands over three. Is what remains enough for {contract}?

  - key: catch-one
    kind: ask
    title: Catch one
    text: Here are two tricks from one hand, in order. Who reneged?
    show:
      - trick: AD 4D 3S 7D
        leader: west
      - trick: KD 9D QD 5H
        leader: east
    choices: [West, Partner, East]
    answer: East
    help: Find somebody who didn't play a diamond the first time, but did the second.
    right: East trumped a diamond, then led one. To call a renege, point to the trick where it happened. That is why tricks are kept in separate piles.
    wrong:
      Partner: Partner followed the first time and had run out by the second. That is the honest order.
      West: West played a diamond both times.

  - key: not-a-renege
    kind: ask
    title: A false alarm
    text: West threw a club on a heart lead, and on the next trick West trumps a heart. "Renege!" cries partner. Is it?
    show:
      - trick: AH 3C 5H 8H
        leader: you
      - trick: KH 4S 6H 9H
        leader: you
    choices: ["Yes", "No"]
    answer: "No"
    help: A renege means holding the suit that was led and not playing it.
    right: A void player may discard one time and trump the next. Be sure before you call it, because some tables punish a false call too.
    otherwise: Nobody ever has to trump. It would be a renege only if West turned out to hold a **heart**.

  - key: clean-hand
    kind: play
    title: On your own
    rules: {preset: jjdd, renege: three-tricks}
    text: Joker, Joker, Deuce, Deuce, with no help at all. Play the last six tricks without a renege, and make your bid.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands: {you: BJ 2D 7H 4C 9C 5D, west: AD}
    gone: LJ
    played: AD 6D 9D
    goal: no-renege, make
    success: A clean hand. If you ever notice a wrong card as you play it, say so at once. Most tables let you mend it before the next trick.
    failure: Check the suit that was led before every card, and remember that the 2♦ is a spade. It and the Big Joker are your two tricks.
