format: 1
slug: playing-nil
title: Playing Nil
course: nil
summary: Get rid of your dangerous cards while it is safe, and keep the twos for later.
recap: |
  - Play your highest card that still loses.
  - When you are void, throw your most dangerous card: a high one with no low ones beside it.
  - If the Nil fails, help with the contract at once.
minutes: 6
steps:
  - key: lifeboats
    kind: explain
    title: Small cards are lifeboats
    text: |
      You bid Nil. Losing this trick is easy. The hard part is losing the last few, with whatever you have left.

      So play the **highest card that still loses**. Under this ace the jack is as safe as the two, and the two will save you later.
    show:
      - trick: AC 5C 7C
      - hand: JC 6C 2C
        mark: JC

  - key: highest-safe
    kind: play
    text: You bid Nil. East's K♥ is winning, and all three of your hearts lose to it. Which do you least want to keep?
    bids: {you: nil, west: 3, partner: 5, east: 3}
    taken: {west: 1, partner: 1}
    hands: {you: 7S 3S QH 9H 2H 9C 5C 3C TD 6D 4D}
    played: 5H 6H KH
    help: Picture the next round of hearts, led low.
    accept: QH
    right: The queen is gone, and the 2♥ is still there for the next round.
    wrong:
      2H: Safe for now, but you are left with the Q♥ and 9♥, and nothing to duck a low heart with.
      9H: Better than the two, but the queen is just as safe here, and much harder to lose later.
    watch: 2H

  - key: which-are-safe
    kind: ask
    text: You are Nil and last to play. West led a diamond, and East trumped it. Pick every card that you can play without winning.
    show:
      - trick: 7D 9D 3S
      - hand: 5S AD 8D 2D 9H 4H
    pick: all
    answer: AD 8D 2D
    help: You must follow suit. Can any diamond beat a spade?
    right: Once a trick is trumped, even the ace of the suit loses. That makes this the moment to play it.
    wrong:
      AD: The ace is safe too. East's 3♠ beats every diamond.
      5S 9H 4H: You hold diamonds, so you must play one.
    otherwise: No diamond can beat East's 3♠.

  - key: real-danger
    kind: play
    title: Highest isn't always worst
    text: You have no clubs, so you can throw away any heart or diamond. Which is the real threat to your Nil?
    bids: {you: nil, west: 3, partner: 5, east: 3}
    taken: {west: 1, partner: 1, east: 1}
    hands: {you: 4S 3S 2S AH 5H 4H 3H 2H JD TD}
    played: 7C 4C KC
    help: Which suit would you hate to see led next?
    accept: JD TD
    right: Your diamonds have no small card beside them, so they go first. The A♥ has four guards and can wait.
    wrong:
      AH: It is your highest card, but you can duck four rounds of hearts. You can't duck even one low diamond.
      2S 3S 4S: A spade would trump the trick and win it.
    otherwise: Those small hearts are your safest cards. Throw from the suit that has none.
    watch: AH

  - key: lose-a-spade
    kind: play
    text: Out of clubs again. So is partner, who has trumped with the K♠.
    bids: {you: nil, west: 3, partner: 5, east: 3}
    taken: {west: 2, partner: 2, east: 1}
    hands: {you: QS 3S 9H 4H 2H TD 4D 3D}
    played: 7C KS 4C
    help: One of your cards can hardly ever be lost. Can it be lost now?
    accept: QS
    right: You may trump lower than the winning spade. Your worst card has just vanished under partner's king.
    wrong:
      3S: Right suit, wrong card. That leaves the Q♠ with no guard at all.
    otherwise: That is safe, but the Q♠ is your real problem, and it fits under partner's king.

  - key: nil-is-gone
    kind: play
    title: When it has gone wrong
    text: You were caught, and your Nil is lost. Partner's bid of {contract} is still one short, and your tricks now count toward it.
    bids: {you: nil, west: 3, partner: 5, east: 4}
    taken: {you: 1, west: 3, partner: 3, east: 3}
    hands: {you: KD 5D 4C, west: 9S JC, partner: 6C, east: 7S}
    played: QD 6D 9D
    help: A Nil can only be lost once.
    accept: KD
    right: A second trick costs your Nil nothing more, and this one makes the contract. Once a Nil fails, change jobs at once.
    wrong:
      5D: There is no Nil left to protect. Keep ducking, and your side may lose partner's bid as well.
    watch: 5D

  - key: all-the-way
    kind: play
    title: Six to go
    text: Your Nil is alive, but each of your suits has a card that could sink it. Lose all six tricks.
    bids: {you: nil, west: 4, partner: 4, east: 3}
    taken: {west: 3, partner: 2, east: 2}
    hands:
      you: QH 2H JC 3C 9D 2D
      west: AH 5H 5C
      partner: 6H 3H AC
      east: 9H 7H 7C
    played: AH 6H 9H
    broken: true
    seed: 7
    goal: nil
    success: Nil made. Each high card went under a higher one, and the small ones were there when you needed them.
    failure: Whenever a high card is winning, drop your biggest card that fits under it. Start with the Q♥ under the ace.
