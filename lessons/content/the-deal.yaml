format: 1
slug: the-deal
title: The deal
course: basics
summary: Know who deals, who bids first and who leads.
recap: |
  - Everyone gets 13 cards. Play and the deal go clockwise.
  - The player on the dealer's left bids first, and leads the first trick.
minutes: 4
steps:
  - key: to-the-left
    kind: explain
    title: Everything goes left
    text: |
      The **dealer** shuffles, and deals the cards one at a time, face down, starting on their left. Everyone gets {hand_size}.

      Bids and cards go round to the left too, which is clockwise: you, West, partner, East.
    show:
      - hand: KS 9S 2S AH 8H 3H JC 7C 4C QD 9D 6D 5D
        caption: Pick up your cards, and sort them into suits.

  - key: who-bids
    kind: ask
    text: You have dealt. The player on the dealer's left bids first. Who is that?
    choices: [You, West, Partner, East]
    answer: West
    help: The order round the table is you, West, partner, East.
    right: West sits on your left. As the dealer, you bid last.
    wrong:
      You: The dealer bids last, after hearing everybody else.
      East: East sits on your right, and bids just before you.
    otherwise: Partner sits opposite you. Somebody comes between.

  - key: you-start
    kind: play
    title: Your turn to start
    teaches: rule
    text: East has dealt, and you sit on East's left. So you bid first. Choose any number.
    dealer: east
    bids: {west: 3, partner: 2, east: 4}
    hands: {you: KS 9S 2S AH 8H 3H JC 7C 4C QD 9D 6D 5D}
    decisions:
      - accept: legal
        help: An ace and a guarded king would make it 2.
        right: The others bid in turn, once each.
      - prompt: Whoever bid first also leads the first card. Lead one.
        accept: legal
        help: Any heart, club or diamond will do.
        right: The first trick is always led from the dealer's left.
        wrong:
          KS 9S 2S: It is your lead, but nobody has played a spade yet. Choose another suit.

  - key: highest-bid
    kind: ask
    text: Partner deals the next time. You bid 6, which is more than anybody else. Who leads the first card?
    choices: [You, West, Partner, East]
    answer: East
    help: Who sits on partner's left?
    right: East is on the dealer's left. The bids never change who leads.
    wrong:
      You: That would be leading out of turn, and showing everybody a card. In Spades the highest bid doesn't earn the lead.
      Partner: The dealer plays last to the first trick.
    otherwise: West sits on partner's right. Go the other way.

  - key: next-lead
    kind: ask
    text: That was the first trick. Who leads the second?
    show:
      - trick: 5D KD AD 3D
        leader: east
    choices: [You, West, Partner, East]
    compute: winner
    help: The dealer matters only for the first trick.
    right: From now on, whoever wins a trick leads the next.
    wrong:
      East: East led the first trick, but didn't win it.
    otherwise: Look for the highest diamond. Its owner leads next.

  - key: wait-your-turn
    kind: play
    teaches: rule
    text: West has dealt, so partner leads and East plays next. Only now is it your turn.
    dealer: west
    bids: {you: 3, west: 3, partner: 3, east: 3}
    hands: {you: QS 7S 4S AH 9H 2H KC 8C 3C JD 8D 6D 2D}
    played: 5H JH
    help: Partner led a heart.
    accept: legal
    right: You followed suit, and the dealer plays last.
    otherwise: Hearts were led, and you have some.

  - key: next-dealer
    kind: ask
    text: West dealt that hand. The deal moves one seat to the left each time. Who deals next?
    choices: [You, West, Partner, East]
    answer: Partner
    help: You, West, partner, East.
    right: So everybody gets a turn to deal, and a turn to start.
    wrong:
      West: Nobody deals twice running, even after winning the hand.
    otherwise: Go round to the left from West.
