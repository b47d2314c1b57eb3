format: 1
slug: cutthroat
title: Cutthroat
course: variants
summary: Three players and no partners. Make your own bid, and gang up on the leader.
recap: |
  - Three players, 17 cards each, and no partner. Bid only what your own cards can win.
  - Look at the score first, and join forces against the leader.
minutes: 6
rules: cutthroat
steps:
  - key: on-your-own
    kind: explain
    title: Everyone for themselves
    text: Three players, each with their own bid and score. The 2♣ is taken out, so you get {hand_size} cards, and an ordinary hand wins five or six tricks.
    table:
      bids: {you: 5, west: 6, east: 5}
      hands: {you: AS JS 8S 4S KH QH 7H 3H AC 9C 6C 4C KD TD 8D 5D 2D}
      leader: you

  - key: no-pile
    kind: ask
    text: You bid 5 and took 4. West took two more than West bid. What do you score?
    show:
      - score:
          bids: {you: 5}
          tricks: {you: 4}
    choices: ["{score 5 6}", "{score 4 4}", "{score 5 4}"]
    compute: points
    help: Whose tricks count towards your bid?
    right: Nobody makes up your shortfall here. Bid only what your own cards can win.
    wrong:
      "{score 5 6}": West's spare tricks are West's bags. You have no partner to share with.
      "{score 4 4}": You promised five. One short is set, just as in the four-player game.

  - key: bid-for-three
    kind: play
    text: With only two rivals, suits go round more often before they are trumped, so kings and queens win more. Your bid.
    bids: {west: 5, east: 5}
    hands: {you: AS KS 7S 3S AH KH 8H 4H KC QC 9C 5C QD JD 7D 4D 2D}
    help: Count the aces and kings, and then give the queens some credit.
    accept: 6
    right: Two top spades, two top hearts, and about two more from the small spades, clubs and diamonds.
    wrong:
      3 4: That is a partnership bid. With {hand_size} tricks among three players, this hand would drown in bags.
    otherwise: Count the A♠, K♠, A♥ and K♥, then add some for the other honours.

  - key: nobody-behind
    kind: play
    title: Nobody has your back
    text: East leads low. "Second hand low" leaves a trick to partner, but who plays after you here? You need {needed} more.
    bids: {you: 5, west: 6, east: 5}
    taken: {you: 4, west: 5, east: 5}
    hands: {you: AD 4D 3H, west: QD AH KH}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    played: 6D
    help: The spades are all gone. One of your cards is sure to win now.
    accept: AD
    right: Your bid is made. Any trick that you leave goes to a rival.
    wrong:
      4D: With a partner behind you that might work. Here West takes it, and may never lead a diamond again.
    watch: 4D

  - key: who-to-hurt
    kind: ask
    title: Pick your target
    text: The game is to {target}. West and East each need one more trick, and you can stop only one of them. Which?
    table:
      bids: {you: 5, west: 7, east: 5}
      scores: {you: 380, west: 210, east: 460}
      taken: {you: 5, west: 6, east: 4}
      leader: you
    choices: ["West, who bid more", "East, who is ahead"]
    answer: East, who is ahead
    help: Add each bid to its owner's score.
    right: East has {east_score}, and making {east_contract} would win the game. For this hand, West is your ally.
    otherwise: Setting West takes away more points, but West is far behind. What happens if East makes {east_contract}?

  - key: let-west-have-it
    kind: play
    title: An ally for one trick
    text: You have made your bid. East needs {east_needed} more trick to win the game, and two are left. The spades are all gone. Your lead.
    bids: {you: 5, west: 7, east: 5}
    scores: {you: 380, west: 210, east: 460}
    taken: {you: 5, west: 6, east: 4}
    hands: {you: 4H 5C, east: KC QC}
    voids: {east: hearts, west: clubs}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    leader: you
    prompt: East has no hearts, and West has no clubs.
    help: Which suit can East not win?
    accept: 4H
    right: East can't win a heart. It doesn't matter that West does, so long as the leader is shut out.
    wrong:
      5C: That keeps West from a trick, but gives East the one that ends the game.
    watch: 5C

  - key: stop-the-leader
    kind: play
    title: Stop the leader
    text: East wins the game by making this bid, and needs {east_needed} of the last five tricks. Set East, even if it costs you bags.
    bids: {you: 5, west: 5, east: 7}
    scores: {you: 402, west: 275, east: 451}
    bags: {you: 2, west: 5, east: 1}
    taken: {you: 5, west: 4, east: 3}
    hands: {you: 5S AH 7H 4C 3C, east: KS JS AC KH}
    played: 9D KD
    goal: set-east
    success: East is set, and the game goes on. In Cutthroat, look at the score before you look at your cards.
    failure: Your own bid was safe, but two more tricks were worth the bags. Trump the K♦, then play your A♥.
