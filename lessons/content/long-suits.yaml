format: 1
slug: long-suits
title: Long suits
course: bidding
summary: The more cards you hold in a suit, the sooner its high cards get trumped.
recap: |
  - The longer your side suit, the sooner it is trumped. With five or more, count 1 for the ace, ½ for the king and nothing for the queen.
  - Once their spades are drawn, even its small cards may win.
minutes: 7
steps:
  - key: same-three-cards
    kind: explain
    title: Same cards, different hand
    text: |
      A suit has thirteen cards. Each one that you hold is one that the others don't, so they run out
      sooner. Then they trump your high cards.
    # Both opponents follow twice, and three times, by counting the ways to deal the rest of the suit:
    # 86% and 50% when you hold three cards, 54% and 10% with six, 38% and 3% with seven.
    show:
      - cards: AD KD QD
        caption: Both opponents can follow three times on about half of all deals.
      - cards: AD KD QD 8D 6D 3D
        caption: Now they can on only about one deal in ten.

  - key: how-many-rounds
    kind: ask
    text: You hold these six diamonds. Suppose that the rest are shared as evenly as they can be. How many times can **all three** other players follow suit?
    show:
      - cards: AD KD QD 8D 6D 3D
    answer: 2
    help: Seven diamonds are left for three players. Deal them out.
    right: Three, two and two, and that is the best case. So with five or more cards in a suit, count 1 for the ace, ½ for the king and nothing for the queen.
    wrong:
      3: Three rounds would take nine diamonds, and they have only seven.
      7: That is how many they hold between them. Each round uses up three.
    otherwise: Share seven cards among three players. How many does the shortest hand get?

  - key: ace-king-queen
    kind: play
    title: Your bid
    text: You bid first. The A♠ is one trick. How many will those lovely diamonds really take?
    dealer: east
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 4S 9H 5H 8C 6C 3C AD KD QD 8D 6D 3D}
    help: With six diamonds, count 1 for the ace, ½ for the king and nothing for the queen. Round a half down.
    accept: 2 3
    right: The A♠, the A♦ and half for the K♦ make 2½. Nearly half the time, an opponent has run out of diamonds by the second round.
    wrong:
      4 5: You are counting the ace, king and queen as three tricks. Nine times in ten, an opponent is out of diamonds by the third round.
    otherwise: Count the A♠ and the A♦, and think twice about the king.
    watch: 4

  - key: best-king
    kind: ask
    title: Three kings
    text: A king wins on the second round, after the ace has gone. Pick the one that is most likely to take a trick.
    show:
      - hand: 7S 4S KH KC 8C 5C KD TD 9D 7D 5D 4D 2D
    cards: KH KC KD
    pick: one
    answer: KC
    help: A king has to survive the first round, and not be trumped on the second.
    right: Long enough to have a guard, and short enough that the others can usually follow twice. In a suit of three or four, even a queen counts ½ beside your ace or king.
    wrong:
      KH: That king has no guard. If somebody leads the A♥, down it goes.
      KD: It has guards to spare, but the others hold only six diamonds. More often than not, an opponent has none left for the second round.

  - key: short-and-sweet
    kind: play
    text: You bid first again. This hand has a long suit too. Where are its high cards?
    dealer: east
    bids: {west: 3, partner: 2, east: 3}
    hands: {you: AS JS AH KH 5H AC KC 4C TD 9D 7D 6D 3D}
    help: Length only hurts the high cards that are in the long suit.
    accept: 5
    right: Three aces, and two kings in short suits, where they usually live. The long diamonds had nothing to lose.
    wrong:
      1 2: Too gloomy. Your kings are in three-card suits, where both opponents can usually follow twice.
    otherwise: Count the three aces. Then look at the length of each king's own suit.

  - key: eight-of-them
    kind: play
    text: Five high cards, and you are on your own. Your bid.
    dealer: east
    bids: {west: 4, partner: 3, east: 3}
    hands: {you: AS 7H 4H 8C 3C AD KD QD JD 9D 8D 6D 3D}
    help: The other three players have five diamonds between them.
    accept: 2 1
    right: With eight diamonds, even the ace is sometimes trumped. The king, queen and jack are mostly decoration.
    wrong:
      4 5: Only five diamonds are out, so somebody has at most one. They will be trumping long before you reach the queen.
    otherwise: Only the A♠ is certain. Add the A♦ at most.
    watch: 5

  - key: with-the-spades
    kind: play
    title: When length is strength
    text: The same six diamonds as before, but look at the spades. If you draw theirs first, who can trump a diamond? Bid, and then make it.
    bids: {west: 2, partner: 2, east: 2}
    hands:
      you: AS KS QS JS 5S 7H 4C AD KD QD 8D 6D 3D
      west: TS 7S 3S AH JH 8H 4H QC 9C 6C 3C 9D 4D
      partner: 8S 2S QH 9H 5H 3H KC 8C 7C 2C TD 5D 2D
      east: 9S 6S 4S KH TH 6H 2H AC JC TC 5C JD 7D
    script: |
      AH 3H 2H 7H / 4H 5H KH 5S / AS 3S 2S 4S / KS 7S 8S 6S / QS TS 2C 9S / AD 4D 2D 7D /
      KD 9D 5D JD / QD 3C TD 5C / 8D 6C 7C TC / 6D 9C 8C JC / 3D 8H 9H 6H
    help: The usual count is 6½. But here you can count the diamonds as if nobody could trump them.
    accept: 7
    right: With their spades drawn, a long suit keeps its high cards, and even the small ones may win.
    wrong:
      4 5: Your spades alone should take about five. This time the diamonds count too, because you can draw trumps before you play them.
    otherwise: Count about five spades, and then two of the top diamonds.
    goal: make
    success: Made. A long suit is weak while they can trump it, and a gold mine once they can't.
    failure: Once you have trumped something, lead your top spades until they have none. Only then start on the diamonds.
