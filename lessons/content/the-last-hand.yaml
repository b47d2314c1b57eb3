format: 1
slug: the-last-hand
title: The last hand
course: strong-play
summary: Near the finish, work out where both scores will land before you bid or play.
recap: |
  - Before you bid, work out where each side will finish. Bid enough to win, and no more.
  - If an ordinary bid loses, stretch or try Nil. Watch both sides' tenth bag.
minutes: 7
steps:
  - key: do-the-sum
    kind: ask
    title: Start from the score
    text: The game is to {target}. You have 450 and they have 400. They bid 6 between them, and partner bids 3. What is the smallest number that you can bid to reach {target}?
    answer: 2
    help: Each trick in the contract is ten. How many tens do you need?
    right: A contract of 5 takes you to 500, and theirs only takes them to 460. Winning by more earns nothing.
    wrong:
      5: That is the whole contract. Partner has already bid 3 of it.
    otherwise: You are fifty short, so your side needs a contract of 5. Partner has bid 3.

  - key: just-enough
    kind: play
    text: Here is that hand, at {score} to {their_score}. On any other deal it would be worth about 4.
    bids: {west: 3, partner: 3, east: 3}
    scores: {us: 450, them: 400}
    hands: {you: AS KS 6S AH 8H 4H KC 7C 3C KD 6D 4D 2D}
    help: What is the safest contract that wins the game?
    accept: 2
    right: Your A♠ and K♠ are your 2, and everything else is insurance for partner. With no bags on the sheet, a few extra tricks do no harm.
    wrong:
      3 4: That wins the same game as a bid of 2, and gives them a better chance to set you.
      1: Safe, but a contract of 4 reaches only 490, and they get another hand.
    otherwise: You need only a contract of 5. Every trick bid beyond that is a risk for nothing.
    watch: 4

  - key: stretch
    kind: play
    title: When enough isn't enough
    text: You have {score} and they have {their_score}. This hand is worth 3, and 3 would take you to {target}. But where will they finish?
    bids: {west: 3, partner: 3, east: 3}
    scores: {us: 440, them: 444}
    bags: {them: 4}
    hands: {you: AS QS 6S AH 8H 4H KC 7C 3C 9D 6D 4D 2D}
    help: If both sides pass {target}, the higher score wins.
    accept: 4
    right: They are heading for 504, so you need 510. Bidding more won't win you more tricks, but here it is worth the risk.
    wrong:
      3: That makes 500, and their {their_contract} makes 504. You could make your bid exactly and still lose the game.
    otherwise: They are heading for 504. Find the smallest contract that passes it.
    watch: 3

  - key: only-nil
    kind: play
    text: You trail {score} to {their_score}, and they have bid enough to go out. This is an ugly hand for Nil.
    bids: {west: 3, partner: 4, east: 3}
    scores: {us: 390, them: 460}
    hands: {you: QS 6S 3S KH 7H 4H TC 8C 3C KD 9D 5D 2D}
    help: They will reach 520. What gets you past it?
    accept: nil
    right: Nil and partner's 4 make 530. It works only about {nil_chance nil} of the time, but an ordinary bid needs a set just to stay in the game.
    wrong:
      1 2 3: A fair bid on another day. Make it now, and they still win unless you set them too.
    otherwise: No number that this hand can make gets you past 520.

  - key: bags-win
    kind: play
    title: A bag can win the game
    text: Both bids are made, so you would normally duck. You began on {score} and bid {contract}. They began on {their_score} and bid {their_contract}.
    bids: {you: 3, west: 3, partner: 3, east: 2}
    taken: {you: 3, west: 3, partner: 3, east: 2}
    scores: {us: 442, them: 451}
    bags: {us: 2, them: 1}
    hands: {you: JH 4H, west: 9C, partner: 4C, east: 7C}
    played: TH 3H 8H
    help: As things stand it is 502 to 501, and each of the last two tricks is a point.
    accept: JH
    right: That makes 503, and they can reach only 502. There is no next hand for your bags to spoil.
    wrong:
      4H: If they take both of these tricks, they win 503 to 502. Tonight a bag is simply a point.
    watch: 4H

  - key: bags-save
    kind: play
    text: Both bids are made again, and theirs takes them past {target} while you fall short. They began the hand with {their_bags} bags. Is there any hope?
    bids: {you: 3, west: 3, partner: 3, east: 2}
    taken: {you: 3, west: 3, partner: 3, east: 2}
    scores: {us: 422, them: 468}
    bags: {us: 2, them: 8}
    hands: {you: AC 5C, west: 9D, partner: 4D, east: 7D}
    played: QC 6C 9C
    help: What happens if they win both of the last two tricks?
    accept: 5C
    right: Two more tricks would be their ninth and tenth bags. The penalty would pull them back to 420, and the game would go on.
    wrong:
      AC: Now they can take only one bag, and they win the game. Your only hope was to give them both tricks.
    watch: AC

  - key: close-it-out
    kind: play
    title: Close it out
    text: You have {score} with {bags} bags, and they have {their_score}. You need {needed} more tricks for your bid. Work out how many you can afford, and win the game.
    bids: {you: 3, west: 3, partner: 2, east: 2}
    taken: {you: 1, west: 3, partner: 2, east: 2}
    scores: {us: 459, them: 400}
    bags: {us: 9}
    hands:
      you: AS KS QC 3C 2H
      west: JC TC 9C 8H
      partner: 4C 2C 3H 2D 3D
      east: 8C KC 9H 4S
    played: JC 4C 8C
    seed: 1
    goal: win-game
    success: Exactly {contract} tricks, and {total} wins the game. One more would have been your tenth bag.
    failure: The A♠ and K♠ are your two tricks. A third is your tenth bag, so duck the J♣ and find a way to lose the queen.
