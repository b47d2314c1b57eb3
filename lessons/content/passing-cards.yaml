format: 1
slug: passing-cards
title: Passing cards
course: real-table
summary: Give away the cards that would sink a Nil, and send low ones back.
recap: |
  - At Nil, pass high spades first, then high cards in short suits.
  - Opposite the Nil, pass back very low cards, and keep those that cover.
minutes: 6
steps:
  - key: two-each-way
    kind: explain
    title: Two each way
    text: |
      Some tables let a Nil bidder **pass** two cards to partner, face down, after the bidding. Partner looks at them, and passes two back.

      Give away what you can't duck with: "**high spades** first, then high cards in **short** suits."
    show:
      - cards: KS AC
        caption: These would sink your Nil, and they help partner to cover it.

  - key: what-to-give
    kind: ask
    text: You have bid Nil. Pick the two cards to pass.
    show:
      - hand: AS 3S KH 9H 6H 4H 2H KC 8D 7D 5D 4D 2D
    pick: all
    answer: AS KC
    help: Which high cards have no low ones to hide behind?
    right: The A♠ can never lose, and the K♣ has to be played on the first club.
    wrong:
      AS: Nothing beats the A♠. While you hold it, the Nil is certain to fail.
      KC: The K♣ is alone, so you must play it the first time that clubs are led.
      KH: That king has four lower hearts to play first. It is in little danger.
    otherwise: Low cards are what a Nil needs. Keep them.

  - key: what-to-return
    kind: ask
    text: Now partner has bid Nil, and has passed you the A♠ and K♣. Pick two of these to send back.
    cards: AS 8S QH KC 2C 2D
    pick: all
    answer: 2C 2D
    help: Partner must never win a trick with them.
    right: A two loses to any card of its suit, and you keep everything that covers.
    wrong:
      AS KC: Partner passed that because it was dangerous. Don't send it back.
      8S: A middling spade can win by outlasting the rest. Keep it, to cover with.
      QH: That is a new danger for partner, and one cover card fewer for you.
    otherwise: Send your lowest cards outside spades.

  - key: what-it-says
    kind: ask
    text: Partner passes you the K♣ and Q♣, and no spade. What have you learned?
    choices: [Partner has no high spade, Partner has no clubs left, Partner has no hearts]
    answer: Partner has no high spade
    help: What would a Nil bidder get rid of first?
    right: The A♠ or K♠ would have come first. The worry was clubs.
    wrong:
      Partner has no clubs left: Perhaps, but a third club may be left behind. Cover clubs with care.
    otherwise: The pass says nothing certain about hearts.

  - key: after-the-pass
    kind: play
    title: After the pass
    text: You bid Nil, and have passed your two worst cards. One doubtful card is left. East leads the Q♦.
    bids: {you: nil, west: 4, partner: 4, east: 3}
    hands: {you: 5S 3S 9H 6H 4H 2H 8C 5C 3C 2C JD 4D 2D}
    played: QD
    help: Which of your diamonds could win a later trick?
    accept: JD
    right: The jack goes safely under the queen, and your low diamonds are still there for later.
    wrong:
      4D 2D: That is safe now, but it leaves the jack to be caught later.

  - key: use-the-gift
    kind: play
    text: Partner bid Nil and passed you the Q♥, but has had to play the jack.
    bids: {you: 5, west: 3, partner: nil, east: 4}
    hands: {you: AS KS 8S AH QH 7H 3H KC QC 6C AD 9D 7D}
    played: 5H JH 8H
    help: You play last. What is the cheapest card that covers?
    accept: QH
    right: The card that was partner's danger has become your cover, and you still have the ace.
    wrong:
      7H 3H: That leaves partner's jack winning.
      AH: The queen covers just as well, and the ace can do it again later.
    watch: 3H
