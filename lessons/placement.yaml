# A step's key is the slug of the course that it tests, and a number.
format: 1
slug: placement-quiz
title: Find your place
course: basics
minutes: 2
steps:
  - key: basics-1
    kind: ask
    text: Eight quick questions. First, pick the card that wins this trick.
    show:
      - trick: 8D AC JD 4D
    compute: winner
    right: The highest card of the suit that was led.
    otherwise: With no spade on the table, the highest diamond wins.

  - key: basics-2
    kind: ask
    text: Pick **every** card that you may play.
    show:
      - trick: QH 3S
      - hand: AS 7S 9H 2H KC 5D
    compute: legal
    right: You hold hearts, so you follow suit.
    otherwise: A heart was led, and you must follow suit if you can.

  - key: basics-3
    kind: ask
    text: What does your side score for this hand?
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 2, partner: 5}
    choices: ["{score 5 4}", "{score 5 5}", "{score 5 7}", "{score 7 7}"]
    compute: points
    right: Ten for each trick bid, and one for each bag.
    otherwise: Partners' tricks go together. Count ten for each trick bid, and one for each extra.

  - key: winning-tricks-1
    kind: play
    text: Your side needs {needed} more tricks, and you have no diamonds. Your play.
    bids: {you: 4, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS 3S 5C, east: QS}
    gone: 2S
    played: KD 7D AD
    accept: 3S
    right: The small spade is enough, and the ace wins later.
    otherwise: Take this trick as cheaply as you can.

  - key: winning-tricks-2
    kind: play
    text: Partner led a small club. West plays after you. Your play.
    bids: {you: 4, west: 3, partner: 3, east: 3}
    hands: {you: QS 7S 4S AH 8H 5H KC 3C JD 9D 6D 3D 2D}
    played: 4C 6C
    accept: KC
    right: Third hand plays high, so that West can't win cheaply.
    otherwise: That lets West win with almost any club.

  - key: bidding-1
    kind: play
    text: What do you bid?
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 4S 9H 5H 7C 4C AD KD QD 9D 7D 5D 2D}
    accept: 2
    right: In so long a suit, the honours are soon trumped.
    otherwise: The others hold few diamonds, so your honours will soon be trumped.

  - key: nil-1
    kind: play
    text: Partner bid Nil. Your play.
    bids: {you: 4, west: 3, partner: nil, east: 4}
    taken: {you: 2, west: 2, east: 2}
    hands: {you: QS 8S KH 4H 9C 5C 7D}
    played: 6H 9H 7H
    accept: KH
    right: The king takes the trick away from partner's 9♥.
    otherwise: That leaves partner's 9♥ winning.

  - key: nil-2
    kind: play
    text: Now the Nil is yours. Your play.
    bids: {you: nil, west: 4, partner: 4, east: 3}
    hands: {you: 5S 3S 7H 4H 2H QC 9C 2C TD 6D 5D 4D 3D}
    played: 5C 8C KC
    accept: QC
    right: Shed the highest card that still loses.
    otherwise: That is safe now, but it keeps a dangerous club for later.
