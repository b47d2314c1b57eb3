format: 1
slug: trump-control
title: Trump control
course: winning-tricks
summary: Lead spades to protect your winners, and know when to stop.
recap: |
  - With the top spades and side winners, **draw trumps** first, counting them as they fall.
  - Keep one spade to get back in. A spade lead draws partner's trumps too.
minutes: 7
steps:
  - key: draw-them
    kind: explain
    title: Disarm them first
    text: |
      An ace is only a winner until somebody trumps it.

      If you hold the top spades, you can lead them until the opponents have none left. That is called
      **drawing trumps**. After that, nothing can cut your other winners.
    show:
      - hand: AS KS AD KD
        mark: AS KS
        caption: Spades first, diamonds afterwards.

  - key: spades-first
    kind: play
    text: You need all four tricks. Just {spades_out} spades are still out, both small. Your lead.
    bids: {you: 6, west: 3, partner: 2, east: 2}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: AS KS AD KD, west: 8S 5S QH 9H, partner: 7D 4D, east: QD 9D}
    broken: true
    leader: you
    gone: QS JS TS 9S 7S 6S 4S 3S 2S
    script: AS 5S 4D 9D / KS 8S
    decisions:
      - help: All four of your cards are the highest in their suits. Which two could still lose?
        accept: AS KS
        right: One spade has fallen. Keep counting.
        wrong:
          AD KD: Somebody with no diamonds may cut that with a small spade. Your spades can't be beaten, so play them first.
        watch: AD
      - prompt: Only West followed to that spade. What now?
        help: Two were out, and you have seen one of them.
        accept: KS
        right: That was the last one. Now your diamonds are sure tricks.
        wrong:
          AD KD: One spade is still out, and one is all that it takes. Finish the job.

  - key: why-stop
    kind: ask
    title: Then stop
    text: Another hand. You have drawn their spades, and your 6♠ is the only one left. The A♦ is still out, and they have good hearts. What can the 6♠ do that your other cards can't?
    show:
      - hand: 6S KD QD
    choices: [Win back the lead when they play a heart, Draw another trump, Force out the A♦]
    answer: Win back the lead when they play a heart
    help: Imagine that they are on lead with a fistful of hearts.
    right: The last spade is your way back in. As long as you hold it, they can't run their hearts. That is **trump control**.
    wrong:
      Draw another trump: There are none left to draw.
      Force out the A♦: They would throw something else on a spade. Only a high diamond forces out the ace.

  - key: keep-the-last
    kind: play
    text: Now play it. You need {needed} of the last three. You hold the only spade, and the A♦ is still out.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: 6S KD QD, west: AD KH QH, east: JH 9H}
    gone: AS KS QS JS TS 9S 8S 7S 5S 4S 3S 2S
    leader: you
    help: You must lose to the A♦ at some point. Would you rather have a spade when you do?
    accept: KD QD
    right: The ace is gone. Ruff a heart or win a diamond, and the last two tricks are yours.
    wrong:
      6S: That wins a trick, but when the A♦ takes the next one you have no way back in. Your second diamond may never get its turn.
    watch: 6S

  - key: their-boss
    kind: play
    title: When theirs is bigger
    text: You need {needed} of the last three. One spade is still out, and it is the queen. Your two clubs are the highest left.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 3, west: 2, partner: 2, east: 3}
    hands: {you: 7S AC KC, west: QS KH JH, east: 9H}
    gone: AS KS JS TS 9S 8S 6S 5S 4S 3S 2S
    leader: you
    help: The Q♠ will win a trick whatever you do. Must it take your spade with it?
    accept: AC KC
    right: Let them spend the queen on a ruff. Then your 7♠ is the last spade, and it gets you back in for your other club.
    wrong:
      7S: You can't draw a spade that is higher than yours. The queen takes your seven, and then you have nothing to stop their other suits.
    watch: 7S

  - key: partner-ruffs
    kind: play
    title: Partner has spades too
    text: You need {needed} of the last three. One other spade is out, and West and East have both shown that they have none. Your hearts are losers, but partner is out of hearts.
    bids: {you: 4, west: 3, partner: 3, east: 3}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: AS 4H 3H, west: KH JH KC, partner: 8S 4C, east: QH 9H}
    voids: {west: spades, partner: hearts, east: spades}
    broken: true
    leader: you
    gone: KS QS JS TS 9S 7S 6S 5S 4S 3S 2S
    help: Who must hold that last spade? What would your ace do to it?
    accept: 3H 4H
    right: Partner's small spade took a trick of its own, and your ace is still to come. Remember that a spade lead draws partner's trumps too.
    wrong:
      AS: The only spade that you would draw is partner's. Two sure tricks would turn into one.
    watch: AS

  - key: in-control
    kind: play
    title: Stay in control
    text: You need {needed} of the last six. There are {spades_out} spades out, and so is the A♦. Draw, count, and stop in time.
    bids: {you: 6, west: 3, partner: 2, east: 2}
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands:
      you: AS KS 6S KD QD JD
      west: 9S 7S AD 8D 6D 5H
      partner: 9D 3D 7H 4H 6C 3C
      east: QS 8S 4D KH QH JH
    broken: true
    leader: you
    script: AS 7S 3C 8S / KS 9S 6C QS / KD AD 3D 4D / 5H 4H JH 6S / QD 6D 9D QH / JD 8D 7H KH
    goal: make
    success: Made. That is the recipe. Draw their spades, keep one of your own to get back in, and then cash your winners in peace.
    failure: Two top spades draw all four of theirs. Then drive out the A♦ while you still hold the 6♠.
