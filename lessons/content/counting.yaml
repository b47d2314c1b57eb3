format: 1
slug: counting
title: Counting
course: strong-play
summary: Keep track of the spades, and of who has run out of what.
recap: |
  - Count the spades that are out: 13, less your own, less those that you have seen.
  - Note who fails to follow suit. A void is a danger only while there are spades to go with it.
minutes: 7
steps:
  - key: two-things
    kind: explain
    title: You don't need to remember every card
    text: |
      Strong players mostly track two things.

      1. **How many spades are out.** Start from 13, take off your own, and then each one that you see.
      2. **Who is void.** A player who fails to follow suit has none of it, for the rest of the hand.
    show:
      - trick: KD 6D 3S 9D
        leader: west
        caption: One spade fewer, and East has no diamonds.

  - key: spades-out
    kind: ask
    text: These are the only two tricks in which spades have been played. How many spades do the other three players still hold?
    show:
      - trick: AS 4S 2S 7S
        leader: you
      - trick: KS 9S 5D TS
        leader: you
      - hand: 8S 6S 3S KH 7C
    answer: 3
    help: Look at every card in the second trick.
    right: Seven played and three in your hand leaves three. And partner showed out, so all three are with the opponents.
    wrong:
      2: Two rounds aren't always eight spades. Partner threw a diamond on the second.
      6: Seven have been played, but three of the other six are your own.
    otherwise: Count the spades in the two tricks, add your own, and take that from 13.

  - key: known-ruff
    kind: play
    title: Watch, then lead
    text: Two spades are out. Watch two tricks, and keep count. After them you will need two more, and your K♣ will be the top club.
    bids: {you: 4, west: 3, partner: 2, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 3}
    hands: {you: AS KC 3H, west: 9S KH 8D, partner: 5C 6D, east: QC QH}
    gone: KS QS JS TS 8S 7S 6S 4S 3S 2S
    leader: east
    played: AC 4C 5S 3C / 4D 3D JD AD
    help: West won the first of those tricks. With what, and on which suit? How many spades does that leave?
    accept: AS
    right: West had no clubs, and one spade was still out. Now it is gone, and your K♣ is safe.
    wrong:
      KC: West trumped the last club, and one spade is still out. That is leading into a known ruff. Draw the spade first.
      3H: That gives up the lead with a spade still out, and your K♣ may be trumped. You can make sure of two tricks right now.
    watch: KC

  - key: partners-void
    kind: play
    title: A void can be good news
    text: A new hand. Watch the first two tricks, and then choose your lead.
    bids: {you: 2, west: 4, partner: 3, east: 4}
    hands: {you: 7S 6S 5H 4H 3H AC 4C 3C 2C KD 4D 3D 2D, west: AD}
    leader: west
    played: AH 3S 9H 5H / 5C 7C AC 8C
    seed: 1
    help: Which suit did partner fail to follow?
    accept: 3H 4H
    right: Partner has no hearts, so each one that you lead offers a ruff. Your worthless heart is nearly as good as an ace.
    wrong:
      2C 3C 4C: Nothing says that partner can win a club. But you saw partner trump a heart, so lead another.
      6S 7S: That pulls one of partner's spades, and partner has a better use for them. Think back to the first trick.
    otherwise: That puts your K♦ at risk. Think back to the first trick, and what partner played to it.
    watch: 2C

  - key: who-has-it
    kind: ask
    title: Seeing through the cards
    text: You lead two top spades. By your count, the Q♠ is still out afterwards. Who has it?
    show:
      - trick: AS 7S 4D 5S
        leader: you
      - trick: KS 6C 8D 9S
        leader: you
    choices: [West, Partner, East, You can't tell]
    answer: East
    help: Cross off each player who has failed to follow to a spade.
    right: Partner showed out on the first trick, and West on the second. Put voids and a count together, and you can see a hidden card.
    wrong:
      West: West threw a club on the second spade, and so has none.
      Partner: Partner threw diamonds on both tricks, and so has no spades.
      You can't tell: You can. Two of the three have shown that they have no spades.

  - key: nothing-to-ruff-with
    kind: play
    title: When a void can't hurt you
    text: West ran out of clubs earlier. Before this trick, three spades were out. Watch it, and count. Then you need one more, and your K♣ is the top club.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: KC 9D, west: KD JH, partner: 5C 4D, east: QC}
    gone: AS QS JS TS 7S 6S 5S 3S 2S AC
    voids: {west: clubs}
    leader: west
    played: 8S 4S 9S KS
    help: Three were out. How many did the others just play?
    accept: KC
    right: All three fell, so West had nothing left to ruff with. A void is a danger only while there are spades to go with it.
    wrong:
      9D: There are higher diamonds out, and no need to fear the club. The last three spades have just been played.
    watch: 9D

  - key: last-card
    kind: play
    title: Which one do you keep?
    text: You need one more trick. Your A♦ and K♥ are both top cards, but West is about to run some spades. Watch the first trick closely.
    bids: {you: 3, west: 6, partner: 2, east: 2}
    taken: {you: 2, west: 2, partner: 2, east: 2}
    hands:
      you: AD KD KH 4H
      west: KS QS 9S 8H
      partner: 6H 3H 8D 5C
      east: 7H 9D 9C 7C
    leader: east
    played: 5D QD 6S 4D / KS 5C 7C
    script: 4H / QS 3H 9C KD / 9S 8D 9D AD / 8H 6H 7H KH
    goal: make
    success: You threw away an ace and kept the right card. West had trumped a diamond, so West's last card could not be one.
    failure: West trumped a diamond, so West has none to lead to you. However high your diamonds are, they can't win. Keep the K♥.
