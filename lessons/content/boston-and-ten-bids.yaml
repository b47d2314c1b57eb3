format: 1
slug: boston-and-ten-bids
title: Boston and ten-bids
course: strong-play
summary: Bid a powerhouse to the full, then run it without tripping over partner.
recap: |
  - **Ten for 200** cuts both ways, so stretch to ten by one trick at most.
  - A **Boston** is all thirteen tricks. Draw trumps, and play the high card from the short side first.
minutes: 7
rules: {ten_for_200: true, boston: 200}
steps:
  - key: big-prizes
    kind: explain
    title: Two prizes for big hands
    text: |
      Many tables play **ten for 200**: a contract of ten or more scores {score 10 10} if you make it. Some
      also pay a bonus for a **Boston**, which is taking all thirteen tricks.

      Both are house rules, so ask first. In this lesson both are on, and a Boston is worth {boston}.
    show:
      - score:
          bids: {you: 5, partner: 5}
          tricks: {you: 6, partner: 4}

  - key: the-price
    kind: ask
    text: A contract of nine scores only {score 9 9}, so that tenth trick is tempting. But what do you score if you bid ten and take nine?
    show:
      - score:
          bids: {you: 5, partner: 5}
          tricks: {you: 5, partner: 4}
    choices: ["{score 9 9}", "{score 9 8}", "{score 10 9}"]
    compute: points
    help: The stake is the same size as the prize.
    right: It cuts both ways. Stretch from nine to ten only when you really expect ten tricks, and never on a wish.
    wrong:
      "{score 9 9}": You took nine, but you promised ten. That is a set.
      "{score 9 8}": That is the price of a set at nine. A ten-bid risks much more.

  - key: go-for-ten
    kind: play
    title: Worth the stretch
    text: Partner bid 5, and the opponents sound weak. You might usually bid a careful 4 with these cards. What about today?
    bids: {west: 1, partner: 5, east: 1}
    hands: {you: AS KS 8S AH KH 3H AC 6C 5C 4C 7D 6D 2D}
    help: What does your side's contract need to be for the big prize?
    accept: 5
    right: Five top cards opposite a bid of 5. The coach expects your side to make it about {make_chance 5} of the time.
    wrong:
      3 4: That stops short of ten. A contract of nine scores {score 9 9}, and one more scores {score 10 10}. With five top cards, go for it.
    otherwise: Ten earns the prize. Bid just what brings your side to ten.
    watch: 4

  - key: not-today
    kind: play
    title: When ten is a trap
    text: Partner bid 5 again, and a 5 from you would make it ten. Count before you dream.
    bids: {west: 3, partner: 5, east: 2}
    hands: {you: AS 8S 4S AH 7H 3H KC 5C 4C QD 7D 6D 2D}
    help: How many tricks can you really see? And how many have the opponents claimed?
    accept: 2
    right: Two aces and a maybe, with ten tricks claimed already. The prize is worth stretching by one trick at most.
    wrong:
      5 6: The coach gives ten tricks about a {make_chance 5} chance, and missing scores {score 10 9}. A prize doesn't make your cards any higher.
    otherwise: Ten is out of reach, so bid as you would on any other day. The table is crowded.
    watch: 5

  - key: overtake
    kind: play
    title: Who should be on lead?
    text: Your side needs all of the last three tricks, and the spades are gone. Partner leads the K♣ and East follows. The only other clubs are your three.
    bids: {you: 5, west: 1, partner: 5, east: 2}
    taken: {you: 3, west: 1, partner: 4, east: 2}
    hands: {you: AC QC JC, west: KH JH 9D, partner: 5H 4D, east: QH KD}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S TC 9C 8C 6C 5C 4C 3C 2C
    played: KC 7C
    help: If partner wins this trick, can partner lead another club?
    accept: AC
    right: Overtaking puts you on lead, with two clubs that nobody can beat. On a big hand, being in the right seat matters as much as high cards.
    wrong:
      QC JC: Partner wins, but has no club left to lead to you. Your winners are stranded. That is a **blocked** suit.
    watch: JC

  - key: unblock
    kind: play
    title: Get out of the way
    text: You need the last four, and the spades are gone. Partner leads the A♦. Both opponents are out of diamonds, so partner has the three that you can't see.
    bids: {you: 5, west: 1, partner: 5, east: 1}
    taken: {you: 4, west: 2, partner: 2, east: 1}
    hands: {you: KD 3D 4H 3C, west: KH JH KC, partner: QD JD 9D, east: QH QC}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    voids: {west: diamonds, east: diamonds}
    played: AD 8H
    help: Think one trick ahead. Who wins the next diamond, and what do they lead then?
    accept: KD
    right: Yes, the king under the ace! Now your 3♦ lets partner stay on lead, and the rest of the diamonds all win.
    wrong:
      3D: Then your king has to win the next diamond, and you have none left to lead back. You have blocked your own side's suit.
    watch: 3D

  - key: boston
    kind: play
    title: Run a Boston
    text: Seven tricks out of seven so far. There are {spades_out} spades out. We'll let you peek. Partner holds the K♦, Q♦, J♦ and 5♦. Take the rest.
    bids: {you: 5, west: 1, partner: 5, east: 1}
    taken: {you: 4, partner: 3}
    hands:
      you: AS KS AD 4D 6H 5C
      west: 9S 7S 8D AH KH 9H
      partner: 5S 3S KD QD JD 5D
      east: JS TD 9D QH 8H KC
    broken: true
    leader: you
    script: AS 7S 3S JS / KS 9S 5S 8H / AD 8D 5D 9D / 4D 9H JD TD / KD QH 6H KH / QD KC 5C AH
    goal: boston
    success: A Boston, and {points} for the hand! You drew trumps, played the high card from the short side first, and threw your losers on partner's diamonds.
    failure: Draw their spades first. Then play the A♦ before the 4♦, so that partner ends up on lead with the long diamonds.
