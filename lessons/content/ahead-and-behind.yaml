format: 1
slug: ahead-and-behind
title: Ahead and behind
course: strong-bidding
summary: Let the score choose how much risk to take in the last few hands.
recap: |
  - An ordinary hand scores about 60, so work out how many hands are left.
  - Ahead, take no risk that you don't need. Behind, bid normally while there is time, and gamble only when there isn't.
minutes: 6
steps:
  - key: look-up
    kind: explain
    title: Look at the score first
    text: |
      An ordinary hand scores about 60. So from about 320, the game may be over in three.

      **Ahead**, take no risk that you don't need. **Behind**, bid normally for as long as there is time, and gamble only when there isn't.

  - key: hands-left
    kind: ask
    text: They have 390. If they score 60 on each hand, how many more hands will the game last?
    answer: 2
    help: The game ends at {target}.
    right: 450, and then 510. You have two hands in which to catch them or set them.
    otherwise: Add 60 until you pass {target}.

  - key: far-behind
    kind: play
    text: You are behind, {score} to {their_score}, with about three hands to go. Your bid.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 8S 4S AH 7H 3H KC 9C 5C QD JD 6D 2D}
    dealer: you
    scores: {us: 150, them: 330}
    help: Does a higher bid win any more tricks?
    accept: 3
    right: Your ordinary count. There is still time for a good Nil, or a set.
    wrong:
      5 6: A higher bid wins no more tricks. It only gets you set, and further behind.
    otherwise: Count the aces and the guarded king, as you always would.
    watch: 5

  - key: last-chance
    kind: play
    text: You have {score} and they have {their_score}. Their bid of 6 will win the game unless you pass them. This is a poor Nil.
    bids: {west: 3, partner: 4, east: 3}
    hands: {you: QS 4S KH 8H 2H AC 7C 5C 3C QD 9D 4D 2D}
    dealer: you
    scores: {us: 400, them: 450}
    help: Add up where each side would finish.
    accept: nil
    right: With partner's 4, a Nil takes you past them. It is a gamble, but a safe bid loses.
    wrong:
      1 2 3: Make that, and they still finish ahead of you. You would have to set them as well.
    otherwise: No ordinary bid catches them.

  - key: game-in-hand
    kind: play
    text: The same cards, but now you have {score} and they have {their_score}. Partner has bid 5.
    bids: {west: 2, partner: 5, east: 3}
    hands: {you: QS 4S KH 8H 2H AC 7C 5C 3C QD 9D 4D 2D}
    dealer: you
    scores: {us: 450, them: 250}
    help: How many points do you need?
    accept: 1
    right: Partner's bid is enough by itself, so add as little as you can.
    wrong:
      nil: You don't need it. A failed Nil throws away a game that was in hand.
      2 3: You need only {to_win}. Every trick more is a needless risk.
    otherwise: Bid the least that wins the game.
    watch: nil

  - key: strong-and-ahead
    kind: play
    text: You have {score} to their {their_score}, and partner has bid 4. You count four tricks.
    bids: {west: 3, partner: 4, east: 3}
    hands: {you: AS KS 4S AH 7H 3H KC 9C 5C QD JD 6D 2D}
    dealer: you
    scores: {us: 450, them: 300}
    help: What is the smallest contract that reaches {target}?
    accept: 1
    right: A contract of 5 wins, and you have tricks to spare. With no bags, the extra ones do no harm.
    wrong:
      3 4: That is what the hand is worth, but the game is worth more. Bid only what wins it.
    otherwise: You need only {to_win}.
