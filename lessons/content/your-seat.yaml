format: 1
slug: your-seat
title: Your seat
course: bidding
summary: Every bid before yours is a clue. There are only thirteen tricks to go round.
recap: |
  - If your count brings the table's bids to 13 or more, take one off.
  - If you bid last and it brings them to 9 or less, add one.
  - Sure tricks stay sure, whatever the others bid.
minutes: 7
steps:
  - key: thirteen
    kind: explain
    title: Listen first
    text: |
      Kings and queens are *maybe* tricks. They win when the cards around them are weak, and lose when
      those are strong.

      The bids before yours tell you which. High bids mean that your maybes are in trouble. Low bids mean that
      they are better than they look. You will bid this one hand at three different tables.
    show:
      - hand: AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D
        mark: KH KC QD
        caption: One sure trick, and three maybes.

  - key: first-seat
    kind: play
    title: First to speak
    text: Nobody has bid yet, so you have only your cards to go on. Make the ordinary count.
    dealer: east
    bids: {west: 3, partner: 3, east: 2}
    hands: {you: AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D}
    help: Count the ace and the guarded kings.
    accept: 3
    right: The ace and two guarded kings make 3, with the diamonds as a small extra. Remember that count.
    otherwise: With no clues, count the ace and each guarded king.

  - key: whats-left
    kind: ask
    title: Last to speak
    text: At the second table you bid last. West bids 4, partner 4 and East 2. If they all win what they bid, how many tricks are left for you?
    answer: 3
    help: Add the three bids, and take them from the tricks in a hand.
    right: Three, if nobody wins an extra trick. But most players bid a little less than they expect, so there is usually less room than that.
    wrong:
      10: That is what they have bid. How many of the thirteen are left?
      6: Partner's tricks come out of the same thirteen. Take those off too.
    otherwise: They have bid 10 between them, and a hand has 13 tricks.

  - key: crowded
    kind: play
    text: Here is that table, and the same cards. Your bid of 3 would bring the total to exactly 13. What do you say?
    bids: {west: 4, partner: 4, east: 2}
    hands: {you: AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D}
    seed: 4
    help: They all like their hands. What does that say about your two kings?
    accept: 2
    right: When your count brings the table to 13 or more, take one off. With so much strength around, one of your kings will probably be lost.
    wrong:
      3 4: That fills the table on hope. Your side would need nearly every maybe to come good, and one trick short sets the whole contract.
    otherwise: You have one sure trick and some maybes, at a table with little room.
    watch: 3

  - key: roomy
    kind: play
    text: The third table, and the same cards once more. Add up the bids before you choose.
    bids: {west: 2, partner: 2, east: 2}
    hands: {you: AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D}
    help: Seven tricks are unclaimed, and somebody has to win them.
    accept: 4
    right: When you bid last, and your count brings the table to 9 or less, add one. Nobody is strong, so your maybes go up.
    wrong:
      1 2: Only 6 have been bid, so plenty of tricks are coming your way. Unbid, they are just bags.
      6 7: Not all of the unclaimed tricks are yours. The others will pick up their share.
    otherwise: Start from your ordinary 3. With only 6 bid, move it up by one.

  - key: third-seat
    kind: play
    title: A new hand
    text: You are third. Only two bids are in, and West is still to speak. Count your hand, and then listen.
    bids: {partner: 6, east: 5}
    hands: {you: KS 6S AH 9H 6H 4H KC JC 8C 5C QD 9D 7D}
    help: Eleven tricks are claimed already. Allow 2 for each player who has still to bid.
    accept: 2 1
    right: Eleven, 2 for West and your count of 3 make well over 13, so you bid under your count.
    wrong:
      3 4: That is your ordinary count, but it brings the table to 14 or more before West has even spoken.
    otherwise: Start from the ace and two guarded kings. Then trim one, since the table is crowded.
    watch: 3

  - key: sure-things
    kind: play
    title: When even sure things won't do
    text: Ten are bid, and you are last. This time you have four certain tricks and no maybes to trim. What do you bid?
    bids: {west: 4, partner: 1, east: 5}
    hands: {you: AS KS QS JS 8H 7H 3H 9C 5C 4C 7D 6D 2D}
    help: Ten and four make fourteen, so somebody will fall short. Could it be partner?
    accept: 3
    right: You will still take four. One of the other ten tricks has to go missing, and if it is partner's, your spare one saves the contract.
    wrong:
      4: Your four are safe, but the contract is shared. With fourteen bid, partner's trick may never come, and then you are set.
      1 2: You can't take fewer than four tricks with these spades. One in reserve is enough, and the rest would be bags.
    otherwise: You have four certain tricks and nothing else, at a table with room for three.

  - key: somebody-falls
    kind: play
    title: Fourteen into thirteen
    text: Say that you bid 4 anyway. That makes {total_bid}, so one side has to be set. They need {their_needed} more trick, and you need all of the last four. Make sure that it's them.
    bids: {you: 4, west: 4, partner: 1, east: 5}
    taken: {you: 1, west: 4, east: 4}
    hands:
      you: AS KS QS 7D
      west: TS 8S 7C KD
      partner: JC 8C 6H 5D
      east: 9S 7S 2C QD
    played: 7C JC 2C
    script: 7D / 8C 7S QS 8S / AS TS 5D 9S / KS KD 6H QD
    goal: make, set
    success: You made {contract}, and they are set. Your tricks were certain, and theirs were hopes.
    failure: Partner's J♣ was winning, so that was the moment to throw your losing diamond.
