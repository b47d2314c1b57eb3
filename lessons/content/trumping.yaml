format: 1
slug: trumping
title: Trumping
course: basics
summary: When you can't follow suit, win the trick with a spade or throw a card away.
recap: |
  - When you are void, you may **trump** with a spade, or **discard**. A discard never wins.
  - Trump when your spade can win. When it can't, throw a low card.
minutes: 5
steps:
  - key: two-choices
    kind: explain
    title: Void? You have a choice
    text: |
      With no cards of the suit that was led, you may **trump** by playing a spade.

      Or you may **discard**: throw away a card of another suit.
    show:
      - trick: AH 5H 9H 2S
        caption: You trump. The smallest spade beats the ace of hearts.
      - trick: AH 5H 9H KC
        caption: You discard. A discard never wins.

  - key: first-trump
    kind: play
    teaches: rule
    text: West led the A♦, and you have no diamonds. Win this trick.
    taken: {you: 1, west: 3, partner: 2, east: 2}
    hands: {you: 4S AH 7H KC 6C}
    played: AD 3D 8D
    help: Only one suit can beat the suit that was led. Look for the ♠.
    accept: winning
    right: Your little 4♠ beats an ace. That is what makes a void so useful.
    wrong:
      AH KC: That card is high, but it is neither a diamond nor a spade, so it can't win.
    otherwise: That is a discard, and West's ace would still win. Try your spade.

  - key: two-trumps
    kind: ask
    title: Two players trump
    text: Clubs were led, and two players had none. Pick the card that wins.
    show:
      - trick: KC 5S 9S AC
        leader: partner
    compute: winner
    help: Any spade beats any club. Then compare the spades.
    right: The highest spade wins. Trumping higher than someone else is called **overtrumping**.
    wrong:
      5S: East trumped first, but first doesn't count. Is there a higher spade?
      AC KC: Once a spade is on the trick, no club can win it.

  - key: overtrump
    kind: play
    teaches: rule
    text: East has trumped with the 8♠. You have no clubs either. Win the trick.
    taken: {you: 1, west: 3, partner: 2, east: 2}
    hands: {you: JS 6S 3S QH 5D}
    played: QC 4C 8S
    help: You need a spade that is higher than East's.
    accept: winning
    right: Overtrumped. The J♠ was your only card that could beat the 8♠.
    wrong:
      6S 3S: That is a spade, but East's 8♠ is a higher one. You would lose the trick and the spade.
    otherwise: A discard can't win. Look for a spade above the 8♠.

  - key: must-you-trump
    kind: ask
    text: Hearts were led, and you have none. Pick **every** card that the rules let you play.
    show:
      - trick: KH 2H 7H
      - hand: TS 4S 9C 8D 3D
    compute: legal
    help: You can't follow suit. Does any rule say what you must play instead?
    right: All five. You **may** trump when you are void, but you never have to.
    wrong:
      9C 8D 3D: Many players think that you must trump if you can. You needn't. A discard is always allowed when you're void.
      TS 4S: Spades are allowed too. With no hearts, nothing is forbidden.

  - key: save-the-spade
    kind: play
    title: When trumping fails
    text: You have no hearts, but East has already trumped with the Q♠. Choose the card that you will miss least.
    taken: {you: 1, west: 3, partner: 3, east: 2}
    hands: {you: JS AD 6C 3C}
    gone: AS KS
    played: KH 5H QS
    help: None of your cards can win this trick. Which of them could win a later one?
    accept: 3C 6C
    right: A small club was unlikely to win anything. Your J♠ and A♦ are saved for tricks that they can win.
    wrong:
      JS: The J♠ loses to the Q♠, so it would be wasted. You don't have to trump. Keep it for later.
      AD: A discard never wins, even an ace. Keep the A♦ for a diamond trick.
    watch: JS

  - key: three-of-five
    kind: play
    title: On your own
    text: Five tricks are left. Win three of them. Each time you are void, look at the table before you spend a spade.
    taken: {you: 0, west: 3, partner: 3, east: 2}
    hands:
      you: 8S 3S AD 7C 4C
      west: KH QH 9H AC 8D
      partner: 6H 4H 5C 7D 4D
      east: TS 5S QC 9D 6D
    played: KH 4H TS
    script: 4C / QC 7C AC 5C / QH 6H 5S 8S / AD 8D 4D 6D / 3S 9H 7D 9D
    goal: tricks 3
    success: Three tricks, from two small spades and an ace. Trump when your spade can win, and discard when it can't.
    failure: You need a trick from each spade and one from the A♦. When East's spade is too high for you, discard a club.
