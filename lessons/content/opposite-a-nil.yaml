format: 1
slug: opposite-a-nil
title: Opposite a Nil
course: strong-bidding
summary: When partner bids Nil, you will take more tricks than usual, so bid them.
recap: |
  - When partner bids Nil, count as usual and add one, if the table's bids leave room.
  - Nobody will make up a trick that you miss.
minutes: 6
steps:
  - key: one-more
    kind: explain
    title: Add one
    text: |
      When partner bids Nil, the thirteen tricks are shared among **three** players. And you will be leading high and overtaking, to cover.

      So count your hand as usual, and **add one**.
    show:
      - hand: AS 8S 4S AH 9H 7H KC 9C 5C JD 9D 6D 2D
        caption: Usually 3. Opposite a Nil, 4.

  - key: whose-contract
    kind: ask
    text: Partner bids Nil and you bid 4. The Nil is made. How many tricks must you win yourself to make the contract?
    answer: 4
    help: How many did partner win?
    right: All four. Nobody makes up for a trick that goes missing, so add one, but no more than the table has room for.
    otherwise: The contract is 4, and a successful Nil brings none.

  - key: ordinary
    kind: play
    text: First, an ordinary table. You bid last.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 8S 4S AH 9H 7H KC 9C 5C JD 9D 6D 2D}
    dealer: you
    help: Count the aces and the guarded king.
    accept: 3 2
    right: Two aces and a guarded king. Remember that count.
    wrong:
      4 5: With nine bid already, there is no room for more than your count.
    otherwise: Count two aces and a guarded king.

  - key: partner-nil
    kind: play
    text: The same cards and the same opponents, but partner has bid Nil.
    bids: {west: 3, partner: nil, east: 3}
    hands: {you: AS 8S 4S AH 9H 7H KC 9C 5C JD 9D 6D 2D}
    dealer: you
    help: Who gets the tricks that partner would have won?
    accept: 4
    right: Partner's share has to go to somebody, and covering will bring some of it to you.
    wrong:
      2 3: That is the bid for an ordinary table. Here the extra tricks will come anyway, as bags.
    otherwise: Start from your ordinary 3, and add for the Nil.

  - key: queens-and-jacks
    kind: play
    text: "Here the count is too gloomy: nothing, and one for partner's Nil. But they have bid only 8. Who gets the rest?"
    bids: {west: 4, partner: nil, east: 4}
    hands: {you: TS 8S 4S QH JH 7H QC JC 5C JD TD 6D 2D}
    dealer: you
    help: Five tricks are unclaimed, and partner won't take any.
    accept: 3
    right: You will be playing those queens and jacks high, and with so much room some of them will win.
    wrong:
      1: You will win more than that just by covering.
      nil: Then nobody covers either of you, and a hand full of queens and jacks is no Nil.
    otherwise: Add one for the Nil, and more for all that room.

  - key: no-room
    kind: play
    text: The first hand again, opposite a Nil again. But listen to the opponents.
    bids: {west: 5, partner: nil, east: 6}
    hands: {you: AS 8S 4S AH 9H 7H KC 9C 5C JD 9D 6D 2D}
    dealer: you
    help: They have bid 11.
    accept: 3 2
    right: The count says 4, but it is only a guide. With eleven claimed, partner's share is going to them.
    wrong:
      4 5: That brings the table to 15 or more, and you have nobody to make up a missing trick.
    otherwise: You count 3, and this table has no room for the extra one.
