format: 1
slug: the-last-discards
title: The last discards
course: endings
summary: Keep the card that the last trick will be played in, however low it is.
recap: |
  - Before a late discard, ask who will lead, and what they have left.
  - A side suit that they can't lead is **dead**, even if you hold its ace.
minutes: 5
steps:
  - key: which-suit
    kind: explain
    title: Which suit will be led?
    text: |
      A card wins the last trick only if its suit is **led**, or it is a spade.

      So before a late discard, ask who will be on lead, and what they have left. A suit that they can't lead is **dead**, even if you hold its ace.
    show:
      - cards: AH 8C
        mark: 8C
        caption: If East's last card is the 5♣, keep the eight.

  - key: easts-last
    kind: ask
    text: East is about to win the twelfth trick with the last spade. Earlier, East failed to follow to hearts and to clubs. What will East lead to the last trick?
    choices: [A heart, A club, A diamond]
    answer: A diamond
    help: Three suits are ruled out.
    right: Noticing who fails to follow is all the counting that it takes.
    otherwise: East has already shown that there are none of those left in that hand.

  - key: two-aces
    kind: play
    text: You need one more trick. East leads the last spade, and has shown out of hearts and clubs. One ace has to go.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: AH AD, east: 9S 6D}
    voids: {east: hearts clubs}
    played: 9S
    gone: AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S
    help: What is East's other card?
    accept: AH
    right: East's last card is a diamond, and your ace is waiting for it.
    wrong:
      AD: East has no heart to lead, so the A♥ can never win.
    watch: AD

  - key: eight-over-ace
    kind: play
    text: You need one more trick. East leads the last spade, and has no hearts or diamonds. The only club out is the five.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: AH 8C, east: 9S 5C}
    voids: {east: hearts diamonds}
    played: 9S
    gone: AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S AC KC QC JC TC 9C 7C 6C 4C 3C 2C
    help: High doesn't matter. Which suit comes next?
    accept: AH
    right: East has to lead the 5♣, and your eight beats it.
    wrong:
      8C: You kept an ace in a dead suit. East's 5♣ will take the last trick.
    watch: 8C

  - key: keep-the-guard
    kind: play
    text: You need one more trick. East leads the last spade, and has no diamonds or clubs. The A♥ is still out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: KH 4H KD, east: 9S AH QH}
    voids: {east: diamonds clubs}
    played: 9S
    gone: AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S
    help: East has two hearts to lead. What does your king need?
    accept: KD
    right: Diamonds are dead. The 4♥ can go under the ace, and then your king wins.
    wrong:
      4H: That guards a dead suit. Now your K♥ is alone, and falls under the ace.
      KH: The king was your best hope of a trick. Nobody will lead a diamond.
    watch: 4H

  - key: partners-lead
    kind: play
    text: You need both tricks. This time it is partner who leads the last spade, and partner has no hearts or clubs.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 4}
    hands: {you: AH AD, west: KH, partner: 9S 6D, east: KD}
    voids: {partner: hearts clubs}
    played: 9S 4C
    gone: AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S
    help: What will partner have to lead?
    accept: AH
    right: Partner's last card is a diamond, and your ace makes sure of it.
    wrong:
      AD: Partner must lead a diamond next, and an opponent may hold a higher one.
    watch: AD
