format: 1
slug: choosing-nil
title: Choosing Nil
course: nil
summary: Judge each suit by its low cards, and look hardest at your spades.
recap: |
  - A Nil needs low cards: about one for each of the first three rounds of a suit.
  - High spades, or four spades, usually sink it.
  - A high bid from partner makes a borderline Nil safer.
minutes: 6
steps:
  - key: from-the-bottom
    kind: explain
    title: Read your hand from the bottom
    text: |
      Bid **Nil** and you promise to win no tricks: {nil_points} if you manage it, and {nil_points} off if you don't. So you want to be well above an even chance.

      The opponents will lead low and hope that you can't get underneath. What keeps you safe is **low cards**, about one for each of the first three rounds of a suit.
    show:
      - cards: 2H 4H 6H AH
        caption: Fairly safe. You can duck three times before the ace is bare.
      - cards: 9C TC
        caption: Dangerous. There is nothing here to duck with.

  - key: weak-spot
    kind: ask
    text: You are thinking of Nil. Which suit should worry you most?
    show:
      - hand: 5S 2S KH 6H 4H 3H 2H JC TC 9C 7D 4D 2D
    choices: [Spades, Hearts, Clubs, Diamonds]
    answer: Clubs
    help: Find the lowest card in each suit.
    right: Your lowest club is the 9♣. Each time clubs are led low, you need someone else to play over you.
    wrong:
      Hearts: The king is your highest card, but it has four small hearts to hide behind. Hearts are seldom led five times.
    otherwise: That suit starts with a two and has nothing high. Look for the one with no small card.

  - key: with-an-ace
    kind: play
    text: You bid last, and you have an ace. Check each suit from the bottom, then bid.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: 7S 3S AH 6H 4H 2H 9C 5C 2C JD 6D 4D 3D}
    help: How many rounds of hearts can you duck before the ace has to appear?
    accept: nil
    right: Two small spades, and low cards under everything else. The coach makes this Nil about {nil_chance nil} of the time.
    wrong:
      1: The ace would win a trick, for {score 1 1}. But it has three small hearts to hide behind, and Nil is worth {nil_points}.
    otherwise: This hand has one likely trick at most. It is much better at losing them.

  - key: one-bad-card
    kind: play
    text: No ace this time, and eleven cards below a ten. Your bid.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: KS QS 8H 5H 3H 2H 9C 5C 2C 8D 6D 4D 3D}
    help: You can throw away a high heart. What happens to a high spade?
    accept: 1
    right: A spade loses only to a higher spade. The ace can swallow one of yours, and the other has to win.
    wrong:
      nil: Only the A♠ beats your king or queen, and it can't beat both. This Nil is lost before a card is played.
    otherwise: You have one sure trick in spades, and little hope of more.
    watch: nil

  - key: four-spades
    kind: play
    text: Now you haven't a single picture card. Your bid.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: TS 9S 7S 5S 8H 5H 2H 9C 5C 2C 8D 4D 3D}
    help: The other three players share nine spades. Who is likely to hold the last one?
    accept: 1
    right: The others average three spades each, so your fourth often outlasts them all. Nil would make only about {nil_chance nil} of the time.
    wrong:
      nil: Four spades are usually one too many. Each must fall under a higher one, and the others will run out first.
    otherwise: Your long spade is probably one trick. Nothing else here is.
    watch: nil

  - key: big-partner
    kind: play
    title: Listen to partner
    text: A king with one guard is normally too high a spade for Nil. But look at the bids before you decide.
    bids: {west: 2, partner: 7, east: 2}
    hands: {you: KS 4S JH 7H 4H TC 8C 3C 2C 9D 7D 5D 2D}
    help: Who is most likely to hold the A♠?
    accept: nil
    right: A bid of 7 usually has the A♠ in it, and plenty more to cover you with. Here the Nil makes about {nil_chance nil} of the time.
    wrong:
      1: Sound beside an ordinary partner. But this one bid 7, and very likely has the A♠ to play over your king.
    otherwise: The table has bid 11 already. Think about taking none.

  - key: small-partner
    kind: play
    text: The very same cards, and different bids.
    bids: {west: 5, partner: 1, east: 5}
    hands: {you: KS 4S JH 7H 4H TC 8C 3C 2C 9D 7D 5D 2D}
    help: Who has the high cards now?
    accept: 1
    right: Now the A♠ is probably with an opponent, who will be careful not to play it over your king. A borderline Nil depends on partner.
    wrong:
      nil: Partner bid 1 and has little to cover you with. This Nil makes only about {nil_chance nil} of the time.
    otherwise: The K♠ is your only likely trick.
    watch: nil

  - key: prove-it
    kind: play
    title: Bid it and prove it
    text: A king and a queen, and partner has bid 4. Choose your bid, then play the hand.
    bids: {west: 3, partner: 4, east: 3}
    hands: {you: 6S 4S 2S KH 7H 5H 3H 2H QC 6C 4C 3C 5D}
    help: Read each suit from the bottom.
    accept: nil
    right: Both pictures are well guarded. Now play under the winning card each time, and throw them away when you can.
    otherwise: Your pictures sit in long suits, where they may never win. Look at all the small cards under them.
    goal: nil
    success: Thirteen tricks ducked, with a king and a queen in your hand. The low cards did it.
    failure: The bid was good. Play the highest card that still loses, and when diamonds run out, throw the K♥ and Q♣ rather than a spade.
