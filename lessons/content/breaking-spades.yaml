format: 1
slug: breaking-spades
title: Breaking spades
course: basics
summary: You can't start a trick with a spade until one has been played. There is one exception.
recap: |
  - You may not **lead** a spade until one has been played, or you hold only spades.
  - You may trump before then, and that **breaks** spades.
minutes: 4
steps:
  - key: not-yet
    kind: explain
    title: Spades wait their turn
    text: |
      At the start of a hand, nobody may **lead** a spade.

      That lasts until somebody plays one, usually by trumping. Then spades are **broken**, and anyone may lead them.
    show:
      - hand: AS KS 7S QH 8H 3H AC 6C 4C 2C JD 9D 5D
        mark: QH 8H 3H AC 6C 4C 2C JD 9D 5D
        caption: On the first trick you may lead any of the raised cards.

  - key: first-lead
    kind: play
    teaches: rule
    text: It is the first trick, and your lead. Those top spades look tempting. Lead any card that the rules allow.
    hands: {you: AS KS QS 5S KH 7H 2H 9C 6C AD 8D 4D 3D}
    leader: you
    help: Has anybody played a spade yet?
    accept: legal
    right: Any heart, club or diamond will do. Your big spades lose nothing by waiting.
    wrong:
      AS KS QS 5S: No spade has been played yet, so spades aren't broken. Lead one of your other suits.

  - key: which-trick
    kind: ask
    text: Here are the first two tricks of a hand. You won the second. May you lead a spade now?
    show:
      - trick: AH 4H 9H 6H
        leader: west
      - trick: KH 8H 5D 3S
        leader: west
    choices: ["Yes, spades are broken", "No, not yet"]
    answer: Yes, spades are broken
    help: Look through all eight cards for a ♠.
    right: Your 3♠ broke them. You were free to trump, because the rule limits only the card that **starts** a trick.
    otherwise: Look at your card in the second trick. One spade, played by anyone, is all that it takes.

  - key: discard-is-no-break
    kind: ask
    text: A new hand. You won both of these tricks, and it is your lead. Pick **every** card that you may lead.
    show:
      - trick: AC 5C 7C 2C
        leader: you
      - trick: KC 9C 4H 3C
        leader: you
    cards: AS 8S JH 6C TD
    pick: all
    answer: JH 6C TD
    help: Partner ran out of clubs. But did anyone play a spade?
    right: Partner had no clubs but threw a heart. No spade has been played, so they are still unbroken.
    wrong:
      AS 8S: Partner couldn't follow suit, but played a heart. Only a **spade** breaks spades.
    otherwise: Every card that isn't a spade may be led.

  - key: break-them
    kind: play
    teaches: rule
    title: Break them yourself
    text: No spade has been played. West leads a diamond, and you have none. Win the trick.
    taken: {you: 1, west: 1, partner: 1}
    broken: false
    hands: {you: AS KS 4S QH 9H 6H 2H JC 8C 5C}
    played: KD 5D 9D
    script: 4S
    decisions:
      - accept: winning
        help: You are void in diamonds, so you may play any card, a spade included.
        right: Spades are broken.
        otherwise: That would lose the trick. You may trump before spades are broken. That is how they get broken.
      - prompt: Your lead. Spades are now open to everyone, so lead whatever you like. Try a spade.
        accept: legal
        right: With spades broken, every card in your hand was a legal lead.

  - key: nothing-else
    kind: ask
    title: Stuck?
    text: It is your lead, and no spade has been played. But look at what you have left. What do the rules say?
    show:
      - hand: QS JS 9S 6S 4S 2S
    choices: [Pass the lead to West, Lead a spade, Deal again]
    answer: Lead a spade
    help: Somebody has to start the trick, and you won the last one.
    right: This is the one exception. With **only spades** left, you lead one, and that breaks them.
    wrong:
      Pass the lead to West: The lead never passes. Whoever won the last trick must start the next.
      Deal again: Nothing has gone wrong, so the hand goes on. The rule bends when you have no other card.

  - key: one-left
    kind: play
    teaches: rule
    title: On your own
    text: Spades aren't broken, and it is your lead. Lead to the next two tricks without breaking a rule.
    taken: {you: 2, west: 2, partner: 1, east: 1}
    broken: false
    leader: you
    hands: {you: AS QS TS 8S 6S 3S AH}
    script: AH 5H 7H 9H
    decisions:
      - accept: legal
        help: The exception needs a hand of nothing but spades. Is yours?
        right: One heart was enough to keep the rule in force.
        wrong:
          AS QS TS 8S 6S 3S: Nearly all spades isn't enough. While you hold the A♥, you must lead it.
      - prompt: Your lead again, and still nobody has played a spade. Now what?
        accept: legal
        help: What else is left in your hand?
        right: Only spades were left, so you could lead one. Now they are broken for everyone.
