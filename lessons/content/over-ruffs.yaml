format: 1
slug: over-ruffs
title: Over-ruffs and promotion
course: planning
summary: Trump high enough, or not at all.
recap: |
  - Over-ruff with a small spade that would only be drawn.
  - Decline when your high spade is a sure trick anyway, and keeping it **promotes** another.
minutes: 6
steps:
  - key: two-void
    kind: explain
    title: When two are out of a suit
    text: |
      Beating a spade that has already trumped is an **over-ruff**.

      It isn't always a gain. A high spade spent on a ruff is no longer there to beat anything, and a lower one moves up in its place. That is a **promotion**.
    show:
      - trick: KH 3S 9S 4H
        leader: east
        caption: You trumped low, and West over-ruffed.

  - key: what-moves-up
    kind: ask
    text: These are the only spades left. The ace and queen fall on the same trick. Pick the card that is now the highest.
    show:
      - cards: AS QS JS TS
    pick: one
    answer: JS
    help: Take away the ace and the queen.
    right: The jack is promoted. Whoever holds it gains a trick without doing a thing.
    wrong:
      TS: The jack is still there to beat it.
    otherwise: That one has just been played.

  - key: high-enough
    kind: play
    text: You need all three. West plays after you, has no hearts, and may hold the 9♠, the only one out.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS KS 3S, west: 9S}
    voids: {west: hearts}
    played: KH
    gone: QS JS TS 8S 7S 6S 5S 4S 2S
    help: You can spare a high spade. What will the other one do next?
    accept: AS KS
    right: Nobody can over-ruff that. Your other top spade draws the nine, and the 3♠ takes the last trick.
    wrong:
      3S: West can over-ruff with the nine. You had a high spade to spare.
    watch: 3S

  - key: decline
    kind: play
    title: Let it go
    text: You need {needed} of the last three. East has trumped with the queen. The J♠ is the only other spade out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS TS 4C, east: QS JS AC}
    voids: {east: hearts}
    played: 8H QS
    gone: KS 9S 8S 7S 6S 5S 4S 3S 2S
    help: Your ace wins a trick whenever you like. What should it capture?
    accept: 4C
    right: You threw a loser. Now your ace can capture the jack, and your ten is promoted.
    wrong:
      AS: The ace was always a trick. Spent on the queen, it leaves the jack to beat your ten.
      TS: The ten can't beat the queen, and it was going to be your second trick.
    watch: AS

  - key: uppercut
    kind: play
    title: Promote partner's
    text: Your side needs one more trick. West has no hearts, and can probably over-ruff. East has no spades, so partner may have the queen.
    bids: {you: 3, west: 5, partner: 3, east: 2}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: JS 2S 4C, west: AS KS 5S, partner: QS 3S 6H}
    voids: {west: hearts, east: spades}
    played: KH
    gone: TS 9S 8S 7S 6S 4S
    seed: 3
    help: Which spade would you like West to have to use?
    accept: JS
    right: It takes a top spade to beat your jack. That can turn partner's queen into a trick.
    wrong:
      2S: West over-ruffs with a small spade, and keeps the big ones to capture partner's.
      4C: West wins cheaply or not at all, and keeps every top spade.
    watch: 2S

  - key: when-to-overruff
    kind: ask
    text: East trumps with the 5♠. You hold the 7♠ and no other spade, and you need tricks. Do you over-ruff?
    choices: [Yes, No]
    answer: Yes
    help: Would the 7♠ ever win a trick by itself?
    right: A small spade will only be drawn, so take the chance. Decline when your high spade is a sure trick anyway, and keeping it promotes another.
    wrong:
      No: There is nothing to promote, and the seven will fall under the first spade that is led.
