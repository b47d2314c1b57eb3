format: 1
slug: first-bid
title: Your first bid
course: basics
summary: Count aces, guarded kings and long spades, and bid what you can see.
recap: |
  - Count each ace, each king with a smaller card beside it, and each spade after your third.
  - In a side suit of five or more, a king is only half a trick. Round a half down.
minutes: 7
steps:
  - key: three-things
    kind: explain
    title: Count three things
    text: |
      To bid, count the tricks that you expect to win:

      1. Each **ace**.
      2. Each **king** with a smaller card of its suit beside it.
      3. Each **spade after your third**, since the others will have run out.
    show:
      - hand: JS 9S 7S 3S AH 8H 4H KC QC 6C 9D 7D 2D
        mark: 3S AH KC
        caption: "An ace, a king and a fourth spade: bid 3."

  - key: guarded-king
    kind: ask
    title: A king needs a guard
    text: When somebody leads the ace, you must follow suit. Pick the king that you could **not** save.
    show:
      - hand: 8S 6S 2S KH 7H 3H KC KD 9D 8D 5D 4D 2D
    cards: KH KC KD
    pick: one
    answer: KC
    help: Which king has no small card to play in its place?
    right: The K♣ is alone, so it falls under the ace. A small card that you can play in its place is called a **guard**.
    wrong:
      KH: On the A♥ you would play the 3♥, and your king would then be the highest heart.
      KD: You have plenty of small diamonds to play under the ace. Look for a king with none.

  - key: pick-your-tricks
    kind: ask
    text: Leave the spades aside for now. Pick **every** card here that you would count as a trick.
    show:
      - hand: AH KH 6H QC JC 5C AD JD 7D 3D
    pick: all
    answer: AH KH AD
    help: Aces, and kings that have a guard. Nothing else.
    right: Two aces and a guarded king. A suit seldom goes round three times before somebody trumps it, so queens and jacks are only hopes.
    wrong:
      QC: The ace and king of clubs come first. By the third round of clubs, somebody may well trump your queen.
      JC JD: It has a picture on it, but three cards of its suit are higher. Don't count jacks.
      KH: The K♥ counts. You hold the ace yourself, so no heart can beat it.
      AH AD: Count every ace.
    otherwise: Small cards outside spades hardly ever win. Pick the aces and guarded kings.

  - key: bid-it
    kind: play
    title: Your bid
    text: Count your aces, guarded kings and spades after the third. Then bid that number.
    bids: {west: 3, partner: 3, east: 2}
    hands: {you: 7S 6S 3S AH KH 5H QC 9C 4C 2C AD JD 3D}
    help: Go suit by suit. You have only three spades, so they add nothing.
    accept: 3
    right: The A♥, K♥ and A♦ are your tricks.
    wrong:
      4 5: Where would the extra tricks come from? The Q♣ and J♦ are only hopes, and three small spades mostly fall under higher ones.
      nil: Nil is a promise to win no trick at all, and you hold two aces.
    otherwise: Count again. You have two aces and a guarded king.

  - key: all-those-faces
    kind: play
    title: A handsome hand?
    text: Six picture cards! Count this one with care, then bid.
    bids: {west: 4, partner: 3, east: 4}
    hands: {you: AS 4S QH JH 6H 3H QC JC 5C QD JD 7D 2D}
    help: How many aces? How many guarded kings? How many spades after the third?
    accept: 1
    right: Only the A♠ is a sure trick. Pictures aren't tricks.
    wrong:
      4 5 6: You are counting picture cards. The aces and kings of those suits are in other hands, and they will beat your queens and jacks.
    otherwise: There is one ace here, no king and no long spade. That is a small bid.
    watch: 6

  - key: ugly-but-strong
    kind: play
    title: An ugly hand?
    text: Not a picture card in sight. But look at the spades.
    bids: {west: 2, partner: 3, east: 2}
    hands: {you: AS TS 9S 8S 6S 3S 7H 8C 5C 2C 9D 6D 3D}
    help: You hold {my_spades} spades. Count the ace, and then each spade after the third.
    accept: 4
    right: The ace and three long spades. Once your short suits run out, small spades beat other people's aces.
    wrong:
      1 2: Don't count only the ace. The others hold just {spades_out} spades between them, so your small ones will win too.
    otherwise: Count the A♠, and one for each spade after the third.

  - key: too-long
    kind: ask
    title: When the count is wrong
    text: The rule says that the A♦ and K♦ are two tricks. But you hold {my_diamonds} diamonds. What is the danger?
    show:
      - hand: 7S 2S 9H 4H 8C 5C AD KD TD 8D 6D 4D 3D
    choices: [Somebody may trump the king, A higher diamond may beat it, There is no danger]
    answer: Somebody may trump the king
    help: Three other players share the six diamonds that you don't hold.
    right: The other three share only six diamonds, so often one of them has run out by the second round. In a suit of five or more, count the king as only half a trick.
    wrong:
      A higher diamond may beat it: Only the ace is higher, and you hold it. But diamonds aren't the only cards that can win a diamond trick.
      There is no danger: The more diamonds you hold, the fewer the others have. What do they do when they run out?

  - key: bid-and-make
    kind: play
    title: Bid it, then make it
    text: Count this hand and bid. Then play it out, and make your side's contract.
    bids: {west: 2, partner: 3, east: 2}
    hands: {you: AS KS 9S 7S AH 9H 5H 8C 6C QD 8D 7D 2D, partner: AC KC AD}
    help: There are two aces, a guarded king and a fourth spade.
    accept: 4
    right: The A♠, K♠ and A♥, and probably the fourth spade.
    otherwise: Count the aces, the guarded king, and each spade after the third.
    goal: make
    success: Contract made, with the tricks that you counted. When your count ends in a half, round it down.
    failure: Play your A♥ early, before anyone can trump it, and leave partner's winners alone.
