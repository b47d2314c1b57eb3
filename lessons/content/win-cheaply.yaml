format: 1
slug: win-cheaply
title: Win cheaply
course: winning-tricks
summary: Take a trick with the lowest card that does the job, and keep the big one for another.
recap: |
  - Playing last, use your lowest card that wins. If you can't win, play low.
  - A cheap card is a sure winner only when nobody after you can beat it.
minutes: 5
steps:
  - key: one-trick-each
    kind: explain
    title: No prize for winning big
    text: |
      A trick counts the same whether an ace wins it or a nine.

      When you play last, you can see exactly what you must beat. Use your **lowest card that wins**.
    show:
      - trick: 8D 3D 6D
      - hand: 7S JH 5C AD 9D 4D
        mark: 9D
        caption: The 9♦ is enough, and the A♦ can win another trick.

  - key: which-would-win
    kind: ask
    text: You play last. First see what your choices are. Pick **every** card that would win this trick.
    show:
      - trick: 7C 4C 9C
      - hand: 6S AH KC QC TC 8C 2C
    compute: winning
    help: You must follow suit. The card to beat is East's 9♣.
    right: Three clubs would win, and the 10♣ is the cheapest of them.
    wrong:
      8C: The 8♣ beats the lead, but not East's 9♣. Beat the best card on the table.
      6S AH: You hold clubs, so you must play one.
      TC: Don't overlook the 10♣. One step higher is enough.
    otherwise: Pick each of your clubs that is higher than the 9♣.

  - key: keep-the-ace
    kind: play
    text: Your side needs {needed} more tricks, and the spades are all gone. East's J♥ is winning this one. You play last.
    bids: {you: 4, west: 3, partner: 3, east: 3}
    taken: {you: 2, west: 3, partner: 3, east: 2}
    hands: {you: AH QH 3C, west: KH QC, east: KC}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    played: 5H 8H JH
    help: Both of your hearts beat the jack. Which one is surer to win a later trick?
    accept: QH
    right: The queen is enough, and the ace is still there for your second trick.
    wrong:
      AH: Nobody plays after you, so the queen was just as safe. Spend the ace now, and your queen may lose to the K♥.
    watch: AH

  - key: small-trump
    kind: play
    title: Trumps too
    text: You need {needed} of the last three tricks, and you have no diamonds. Take this one.
    bids: {you: 4, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS 3S 5C, east: QS}
    gone: 2S
    played: KD 7D AD
    help: How big a spade does it take to beat the A♦?
    accept: 3S
    right: Any spade beats the A♦. The 3♠ gets a trick while it can, and the A♠ is sure of one later.
    wrong:
      AS: The A♠ wins whenever you play it. This may be the only trick that your 3♠ can win.
      5C: That gives up a trick that you need, and that a tiny spade would win.
    watch: AS

  - key: lose-cheaply
    kind: play
    text: Your side needs {needed} more trick. Check what is winning this one, and spend as little as you can.
    bids: {you: 3, west: 3, partner: 3, east: 3}
    taken: {you: 2, west: 3, partner: 3, east: 2}
    hands: {you: KS 6S 4H}
    played: 9S 4S AS
    help: Can either of your spades beat East's?
    accept: 6S
    right: Nothing beats the A♠, so lose cheaply. Your K♠ is now the highest spade left.
    wrong:
      KS: The king loses to the ace just as the six does. Keep it, and it is sure to win later.
    watch: KS

  - key: not-last
    kind: play
    title: When cheap isn't safe
    text: You need just {needed} more trick, and the spades are all gone. Your 9♣ would beat East's 7♣. But West has yet to play, and the Q♣ and J♣ are still out.
    bids: {you: 3, west: 4, partner: 2, east: 3}
    taken: {you: 2, west: 4, partner: 2, east: 3}
    hands: {you: AC 9C, west: QC KD, east: JC}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    played: 3C 7C
    help: One of your clubs wins whatever West holds.
    accept: AC
    right: The ace makes the contract for certain. A cheap card is a sure winner only when nobody after you can beat it.
    wrong:
      9C: West may beat the nine and lead another suit, and then your ace never wins. You need only one trick, so take it.
    watch: 9C

  - key: make-them-count
    kind: play
    title: Make every card count
    text: Your side needs {needed} of the last five tricks, and they will have to come from you. Don't overpay for any of them.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 1, west: 3, partner: 2, east: 2}
    hands:
      you: KS 8S AD TD 3C
      west: QS KD 7D AC 4H
      partner: 5D 3D 2D 6C KH
      east: 6S 9D 8D JC 9C
    played: 7D 2D 9D
    script: TD / AD KD 3D 8D / 3C AC 6C 9C / 4H KH 6S 8S / KS QS 5D JC
    goal: make
    success: Contract made. Each time that a small card won a trick, a big one was left free to win another.
    failure: When you play last, find the best card on the table and beat it by as little as you can. That goes for spades too.
