format: 1
slug: valuing-spades
title: Valuing spades
course: bidding
summary: A spade can win by rank, by length or by ruffing, but only once.
recap: |
  - Count 1 for the ace, a guarded king or queen, and each spade after the third. The king needs one guard and the queen two.
  - Count each spade once. A void adds a trick only if you have a spade to spare.
minutes: 7
steps:
  - key: one-job-each
    kind: explain
    title: One job for each spade
    text: |
      A spade can win because it is **high**, because it is **long** and outlasts the others, or by
      **ruffing** a suit that you have run out of. Or it can be a **guard**, and lose so that a higher one lives.

      Count each spade **once**: 1 for the ace, a guarded king or queen, or a spade after the third.
    show:
      - cards: KS 4S
        mark: KS
        caption: The 4♠ goes under the ace, and the king lives. One trick.
      - cards: AS 8S 6S 5S 3S
        mark: AS 8S 6S
        caption: The ace, and two that should outlast the others. About three tricks.

  - key: queens-guards
    kind: ask
    text: They lead the A♠, and then the K♠. How many small spades do you need beside this queen, for her to be still in your hand afterwards?
    show:
      - cards: QS
    answer: 2
    help: You have to follow suit each time.
    right: One guard for each higher spade. The ace needs none, the king one and the queen two.
    wrong:
      1: That one goes under the ace. What do you play under the king?
      3: Three would do, but only two spades are higher than the queen.
    otherwise: You need one small spade to play under each of theirs.

  - key: lonely-king
    kind: play
    title: Check the guards
    text: You bid first. Two aces, and the second-highest spade in the pack.
    dealer: east
    bids: {west: 4, partner: 3, east: 3}
    hands: {you: KS AH 9H 6H 3H AC 8C 5C 2C 9D 7D 4D 3D}
    seed: 1
    help: What will you play when somebody leads the A♠?
    accept: 2
    right: Your aces are the tricks. The K♠ has no guard, and with four cards in every other suit it will seldom get a ruff.
    wrong:
      3 4: That counts the K♠, but it is all alone. If the A♠ is led, your king falls under it.
    otherwise: Count your two aces, and be wary of a king with no guard.
    watch: 3

  - key: count-twice
    kind: ask
    title: A tempting sum
    text: "A friend counts this hand: “Ace, king and queen of spades, that's three. And no diamonds, so two ruffs. Five!” What is the most that these spades can take?"
    show:
      - hand: AS KS QS 9H 7H 6H 4H 3H TC 8C 6C 5C 2C
    answer: 3
    help: Which cards would do the ruffing?
    right: Three spades, three tricks. A void adds tricks only when you have **spare** spades, ones that you haven't counted already.
    wrong:
      4 5: Ruff a diamond with the queen, and she is gone. She can't win a second trick for being high.
    otherwise: These are the three highest spades, so each of them wins exactly one trick.

  - key: no-spares
    kind: play
    text: Your turn to avoid that trap. You bid first, and you have no clubs. Give each spade one job.
    dealer: east
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS KS AH 9H 7H 5H 4H 2H TD 8D 6D 4D 3D}
    help: After you have counted the high spades, how many are left over for ruffing?
    accept: 3
    right: Two top spades and the A♥. There is no spare spade, so the void adds nothing.
    wrong:
      4 5: That counts a spade twice, once for being high and once for a ruff. Two spades can take only two tricks.
    otherwise: Count the two spades and the A♥. Is anything left over to ruff with?
    watch: 5

  - key: guards-not-enough
    kind: play
    title: When guards aren't enough
    text: Two aces, and a Q♠ with both her guards. By the rule, that is three. But listen to West, who has bid 6.
    bids: {west: 6, partner: 2, east: 2}
    hands: {you: QS 5S 3S AH 8H 6H 2H AC 9C 5C 9D 7D 4D}
    help: What sort of spades does it take to bid 6?
    accept: 2
    right: A guarded queen is only ever a maybe. Against a bid like that, count your aces and leave her out.
    wrong:
      3 4: Guards save a queen when the ace and king are *led*, and nobody has to lead them. A bid of 6 usually means long, strong spades, and it leaves few tricks for you.
    otherwise: Your two aces are still worth counting. It is the queen that is in doubt.

  - key: spares
    kind: play
    title: Spades to spare
    text: A void again, but this time you have small spades with no other job. Count the hand, bid it, and make your side's contract.
    dealer: west
    bids: {west: 3, partner: 2, east: 3}
    hands:
      you: AS 7S 5S 4S AH 9H 7H 4H TC 8C 6C 5C 2C
      west: KS JS 8S KH JH 5H QC 9C 4C KD 9D 6D 3D
      partner: 9S 3S 2S TH 6H 3H AC KC 8D 7D 5D 4D 2D
      east: QS TS 6S QH 8H 2H JC 7C 3C AD QD JD TD
    help: Two aces. Then three small spades, and a suit to ruff from the very start.
    accept: 4 3
    right: Two aces, a fourth spade and 1 for the void. The small spades aren't needed as guards, so one is spare to ruff with.
    wrong:
      1: Your two aces are worth more than that, and those small spades can ruff diamonds from the start.
      6 7: Four spades and the A♥ make five at the most. To go higher, you must be counting a spade twice.
    otherwise: Count the two aces, the fourth spade, and 1 for the void.
    goal: make
    success: Made. With a void beside them, small spades are worth counting. Just count each one once.
    failure: Ruff their diamonds with your small spades, and keep the ace. Take your A♥ early.
