format: 1
slug: breaking-a-nil
title: Breaking a Nil
course: nil
summary: Stay under the bidder, and make them win a trick.
recap: |
  - Keep your small cards. Stay under the Nil bidder's card, and lead low in a suit that their partner can't win.
  - Once the Nil is broken, go back to your own bid.
minutes: 6
steps:
  - key: one-trick
    kind: ask
    title: One trick is all it takes
    text: East bid Nil. West leads a club, and this is the trick so far. Pick every card of yours that would leave East winning it.
    show:
      - trick: 4C 3C 9C
      - hand: 7S KC TC 8C 2C 5D
    pick: all
    answer: 8C 2C
    help: You must follow suit, and stay below East's card.
    right: East wins a trick, and a bonus of {nil_points} becomes a penalty of {nil_points}. Against a Nil, your small cards are the weapons.
    wrong:
      KC TC: That beats East's 9♣, which is just what East is hoping for.
      7S 5D: You hold clubs, so you must play one.
    otherwise: Both of your clubs below the nine do the job.

  - key: stay-under
    kind: play
    text: East bid Nil. You still need tricks for your own bid, and here is an easy one for your king.
    bids: {you: 3, west: 5, partner: 3, east: nil}
    taken: {you: 1, west: 1, partner: 1}
    hands: {you: AS 9S 5S KH 4H QC 8C 3C 7D 6D}
    played: 5H 3H 8H
    help: Whose card is winning?
    accept: 4H
    right: East's 8♥ wins, and the Nil is broken. You even keep your king for later.
    wrong:
      KH: You have rescued East! One trick for you is worth far less than a broken Nil.
    watch: KH

  - key: bidder-behind
    kind: play
    text: Now **West** is the Nil bidder, and plays after you. East, who should be covering, has led a small diamond.
    bids: {you: 3, west: nil, partner: 3, east: 5}
    taken: {you: 1, partner: 1, east: 1}
    hands: {you: AS 9S 5S KD 9D 2D QC 8C 7H 6H, west: 7D, partner: 3D}
    played: 4D
    help: East has already played, and can't help West on this trick.
    accept: 2D
    right: Now West must get under a four, or hope for a rescue from your partner. The best time to attack is when the cover has already played low.
    wrong:
      KD 9D: That does East's job. West can drop a middling diamond under your card, and is safer than before.
    watch: KD

  - key: hands-off
    kind: play
    text: East is Nil again. You have no hearts, and three spades that are itching to be used.
    bids: {you: 3, west: 5, partner: 3, east: nil}
    taken: {you: 1, west: 2, partner: 2}
    hands: {you: AS 9S 5S 8C 7C 6C 5C 4C}
    played: 6H 2H 7H
    help: A spade would win this trick. Who wins it otherwise?
    accept: 4C 5C 6C 7C 8C
    right: You never have to trump. Any club leaves East holding the trick.
    wrong:
      5S 9S AS: Trumping is a rescue too. East's 7♥ was winning.
    watch: 5S

  - key: lead-low
    kind: play
    title: Your lead
    text: East is still Nil, and your side's bid is made. West, the cover, has run out of hearts and spades. Only {hearts_out} hearts are left in the other hands.
    bids: {you: 3, west: 4, partner: 3, east: nil}
    taken: {you: 3, west: 4, partner: 3}
    hands:
      you: KH QH 2H
      west: JC 9D 8D
      partner: TC 4C 3H
      east: 8H 3C 2C
    voids: {west: hearts spades}
    leader: you
    broken: true
    seed: 5
    help: West can't win a heart trick. Which heart can't East get under?
    accept: 2H
    right: Nobody gets under a two, and West can't come to the rescue. Lead low, in a suit that the cover can't win.
    wrong:
      KH QH: East drops a heart under that with thanks, and it may be the last one. Make East play over you.
    watch: KH

  - key: already-broken
    kind: play
    title: Know when to stop
    text: East bid Nil, and East's 9♣ is winning. Before you duck, look at the tricks beside each name.
    bids: {you: 4, west: 5, partner: 3, east: nil}
    taken: {you: 1, west: 2, partner: 2, east: 1}
    hands: {you: AS 9S QC 4C 8H 3H 6D}
    played: 5C 3C 9C
    help: How many tricks does East have?
    accept: QC
    right: The Nil is already broken, and it can't break twice. Go back to your own bid, which still needs tricks.
    wrong:
      4C: East already has a trick, so another costs them nothing. It even counts toward West's bid, while you still need {needed}.
    watch: 4C

  - key: hunt
    kind: play
    title: The hunt
    text: East has ducked eight tricks. West has no diamonds, but holds the only spade still out, and can cover them by trumping. Make East win a trick.
    bids: {you: 3, west: 3, partner: 2, east: nil}
    taken: {you: 3, west: 3, partner: 2}
    hands:
      you: AS 2D TH 9H 8H
      west: 7S KH QH AC KC
      partner: 3D 6H 5C 6C
      east: 9D 8D 2H 2C 3C
    voids: {west: diamonds, partner: spades, east: spades}
    leader: you
    gone: KS QS JS TS 9S 8S 6S 5S 4S 3S 2S
    goal: break-nil
    success: Caught! It took just one trick that West couldn't cover.
    failure: Draw West's last spade with your ace, and then lead the 2♦.
