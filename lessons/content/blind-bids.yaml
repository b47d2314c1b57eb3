format: 1
slug: blind-bids
title: Blind Nil and blind bids
course: nil
summary: Bidding without looking is a long shot. Save it for when the score leaves nothing better.
recap: |
  - Where it is allowed, **Blind Nil** wins or loses 200, and most fail.
  - Bid blind only when you are far behind, time is short, and an ordinary bid won't do.
minutes: 6
rules: {blind_nil: true, blind_deficit: 100}
steps:
  - key: eyes-shut
    kind: explain
    title: Nil with your eyes shut
    text: |
      Some tables let a side that is 100 or more behind bid **Blind Nil**: Nil, before you look at your cards. It wins or loses {blind_nil_points}, twice the usual.

      Here nobody swaps cards afterwards. You play what you were dealt, and one hand in four holds the A♠.
    show:
      - score:
          bids: {you: nil, partner: 4}
          tricks: {you: 0, partner: 4}
          blind: you

  - key: if-it-fails
    kind: ask
    text: You bid Blind Nil and find the A♠. It wins a trick, and partner wins three more. What does your side score?
    show:
      - score:
          bids: {you: nil, partner: 4}
          tricks: {you: 1, partner: 3}
          blind: you
    choices: ["{score 4 4}", "{score nil+4 1+3}", "{score blind-nil+4 1+3}"]
    compute: points
    help: Score the Nil and partner's contract separately.
    right: Partner's contract is made, but the Blind Nil costs {blind_nil_points}. Most Blind Nils end like this.
    otherwise: The penalty is doubled as well as the bonus. Take {blind_nil_points} from partner's {score 4 4}.

  - key: too-early
    kind: play
    text: Two hands in, you trail {score} to {their_score}, so Blind Nil is allowed. The game is to {target}. Bid it, or look at your cards?
    bids: {west: 3, partner: 3, east: 3}
    scores: {us: 60, them: 170}
    help: How many hands are left to catch up in?
    accept: look
    right: There are several hands to come, and one set or ordinary Nil would close the gap. Being allowed to gamble is no reason to.
    wrong:
      nil: Blind, this Nil makes only about {nil_chance nil} of the time. You would usually turn a small gap into a huge one.
    watch: nil

  - key: last-chance
    kind: play
    text: Now you trail {score} to {their_score}. They have bid {their_contract}, enough to win the game, and partner has bid 6.
    bids: {west: 3, partner: 6, east: 2}
    scores: {us: 280, them: 470}
    help: They will reach about 520. Would an ordinary Nil get you past that?
    accept: nil
    right: Blind Nil and partner's 6 would take you to 540. You win the game about {win_chance nil} of the time, against {win_chance look} if you look.
    wrong:
      look: Even an ordinary Nil leaves you at 440 while they go out. When playing safe loses the game, the long shot costs nothing.

  - key: listen-first
    kind: play
    title: Far behind isn't enough
    text: The gap is even wider, {score} to {their_score}. But listen to the bids before you shut your eyes.
    bids: {west: 2, partner: 1, east: 2}
    scores: {us: 220, them: 440}
    help: Three players have bid five tricks between them. Who has the rest?
    accept: look
    right: Nobody else has the high cards, so you probably do. And their bid of {their_contract} can't end the game, so you will get another hand.
    wrong:
      nil: The others have bid only five tricks, so the aces are probably in your hand. This Blind Nil hardly ever makes.

  - key: blind-number
    kind: play
    title: A blind number
    rules: {blind_bid: true, nil: false, blind_deficit: 50}
    text: This table has no Nil, but a number bid blind counts double. You trail {score} to {their_score}, and they are heading for 510. Find the smallest bid that passes them.
    bids: {west: 3, partner: 4, east: 2}
    scores: {us: 400, them: 460}
    help: Partner's 4 takes you to 440. Each trick that you bid blind adds twenty.
    accept: 4
    right: Partner's 4 and your doubled 4 make 520. Looking first, your side would have to bid 12 to get there.
    wrong:
      look: Once you look, your tricks count singly, and it takes a contract of 12 to pass them.
      1 2 3: Make that, and you still finish behind their 510.
    otherwise: That passes them, but so does a smaller bid that is easier to make.

  - key: partner-went-blind
    kind: play
    title: Partner took the plunge
    text: You trail {score} to {their_score}, and partner's Blind Nil has survived seven tricks. Nobody chose those cards, so expect high ones. Cover them and win the game.
    bids: {you: 5, west: 3, partner: nil, east: 3}
    blind: partner
    scores: {us: 300, them: 460}
    taken: {you: 2, west: 3, east: 2}
    hands:
      you: AS 4S AD 4D AC 2C
      west: 5D 5C
      partner: QS KD 2D JC 2H 3H
      east: 6D 6C
    played: 6C
    goal: win-game
    success: From {score} to {total} in one hand. It won't often work, but at that score it was worth a try.
    failure: Partner holds a picture in three suits. Win with the A♣, then lead your top cards so that each one has somewhere to go.
