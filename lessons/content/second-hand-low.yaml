format: 1
slug: second-hand-low
title: Second hand low
course: winning-tricks
summary: When you play second, partner plays last. Let them do the work.
recap: |
  - When the lead is small and you play second, play low. Partner plays last, and your king can wait for the ace to go.
  - If one trick is all that you need, take it: a side ace that waits may be trumped.
minutes: 6
steps:
  - key: the-hot-seat
    kind: explain
    title: Second to play
    text: |
      East leads a small card, and you are next. Your king is itching to go.

      But West plays after you, and is waiting for a king to catch. Your partner plays after
      *everybody*. So **play low**. West must then spend a high card, or risk letting partner win cheaply.
    show:
      - trick: 4D
      - hand: 7S QH 5H KD 8D 3D
        mark: 3D
        caption: The 3♦ now. The king can wait.

  - key: ace-on-air
    kind: ask
    text: You played the 3♦, and West took the trick with the ace. It caught nothing but small cards. Pick the card of yours that has just become the highest in its suit.
    show:
      - trick: 4D 3D AD 6D
        leader: east
      - hand: 7S QH 5H KD 8D
    pick: one
    answer: KD
    help: Which card was second only to the A♦?
    right: Had you played it, your king would be lying under that ace. Now no diamond can beat it.
    wrong:
      8D: You hold a higher diamond than that.
    otherwise: Nothing has changed in that suit. It was the ace of diamonds that went.

  - key: hold-the-king
    kind: play
    title: Your turn
    text: The first trick. East leads the 5♥, and you counted your K♥ in your bid. Two players are still to come.
    bids: {you: 3, west: 4, partner: 3, east: 3}
    hands: {you: AS 7S 4S KH 4H 3H AC 8C 5C 9D 7D 6D 2D, west: AH 9H 7H, partner: JH 8H 2H, east: QH}
    played: 5H
    seed: 1
    help: You can't see the A♥. What happens to your king if West has it?
    accept: 3H 4H
    right: Your king is safe for now. Once the ace has gone, it will be the top heart.
    wrong:
      KH: Players seldom lead low from an ace, so West or partner probably has it. West would capture your king, and partner wouldn't need it.
    watch: KH AH 2H

  - key: ace-can-wait
    kind: play
    text: East leads a small spade. The K♠ and Q♠ are still out, and your side needs {needed} of the last four tricks.
    bids: {you: 3, west: 3, partner: 4, east: 3}
    taken: {you: 2, west: 2, partner: 3, east: 2}
    hands: {you: AS 5S 4S 6D, west: QS 8S, partner: KS, east: JS}
    played: 6S
    seed: 2
    help: Can your A♠ ever fail to win a trick? Who else might win this one?
    accept: 4S 5S
    right: The A♠ will win whenever you play it. Playing low gives partner a free try at this trick.
    wrong:
      AS: Your ace would catch only small cards, or worse, partner's king. Nobody can trump the A♠, so there is no hurry.
    watch: AS

  - key: let-it-ride
    kind: play
    title: No hearts
    text: You need {needed} of the last three tricks, and your 9♠ is the only spade left. Partner has no clubs. East leads a small heart, and the king is still out. You could trump it.
    bids: {you: 3, west: 3, partner: 4, east: 3}
    taken: {you: 2, west: 3, partner: 3, east: 2}
    hands: {you: 9S 4C 3C, west: 9H KC 8D, partner: KH 5D, east: QC JC}
    voids: {partner: clubs}
    played: 5H
    gone: AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S
    help: Your 9♠ is one trick, now or later. Where could the other come from?
    accept: 3C 4C
    right: You threw away a loser and left the trick to partner, who plays last. Your 9♠ is still a sure trick.
    wrong:
      9S: That wins the one trick that you had anyway, and leaves you leading a small club to the opponents. Partner might have won this heart for free.
    watch: 9S

  - key: take-it-now
    kind: play
    title: When low is too slow
    text: You need just {needed} more trick. East leads a club, and only {clubs_out} others are still out. So are {spades_out} spades, and you have none.
    bids: {you: 3, west: 4, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: AC 6C 5D 3D, west: JC 9S KD, partner: 4C 4H 3H 6D, east: JS 8S}
    played: 7C
    gone: KC QC TC 9C 8C 5C 3C 2C
    help: This ace isn't a spade. Will everybody still have a club next time?
    accept: AC
    right: Contract made. The A♠ can wait, but any other ace may be trumped if it does. When one trick is all that you need, take it.
    wrong:
      6C: Second hand low is for cards that gain by waiting. This ace only gets weaker, since the next club may well be trumped.
    watch: 6C

  - key: two-kings
    kind: play
    title: Bring both kings home
    text: You need {needed} more tricks, and you have two kings. The A♦ and the A♠ are both still out. Be patient.
    bids: {you: 3, west: 4, partner: 2, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands:
      you: KS 7S KD 5D 4C 3C
      west: AS AD 9D KC JC 9C
      partner: 6S 3S 8D 6D 2D 5C
      east: QS 9S 8S QD 4D 7H
    played: 4D
    seed: 2
    script: 5D AD 2D / KC 5C 7H 3C / 9C 6S 8S 4C / 9S 7S AS 3S / 9D 6D QD KD / KS JC 8D QS
    goal: make
    success: Both kings won, because the aces had gone by the time that you played them.
    failure: West is sitting after you with both aces. When East leads small, play small, and let West spend them on nothing.
