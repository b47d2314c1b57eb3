format: 1
slug: nil-against-nil
title: Nil against Nil
course: nil
summary: With a Nil on each side, the order of the seats tells you when to cover and when to attack.
recap: |
  - If you play after both Nil bidders, look at who is in trouble, then cover or duck.
  - If the opponent who covers plays after you, shelter partner first.
minutes: 6
steps:
  - key: two-jobs
    kind: explain
    title: Two jobs at once
    text: |
      Partner bid Nil, and so did East. You want to play high to cover one, and low to catch the other.

      The seats sort it out. Whoever plays **after** both Nil bidders can see which of them is in trouble. Whoever plays before them has to guess.
    show:
      - trick: 5C 7C TC 2C
        leader: west
        caption: West had to lead blind. You saw East stuck with the ten, and ducked.

  - key: last-word
    kind: ask
    text: Play goes clockwise, from you to West, partner and East. This time partner and **West** are Nil, and you lead. Who gets to see both Nil cards before playing?
    choices: [You, East, Nobody]
    answer: East
    help: Who plays last when you lead?
    right: East can rescue West, or leave partner stranded, whichever is needed. So a low lead from you is mostly a danger to your own side.
    otherwise: You play first, then the two Nil bidders, and then East.

  - key: their-trouble
    kind: play
    text: Partner and East are Nil, and you have the last word. Partner's 8♦ looked high when it was played.
    bids: {you: 5, west: 5, partner: nil, east: nil}
    taken: {you: 2, west: 2}
    hands: {you: AS QS 5S KD 4D 9H 5H 8C 3C}
    played: 6D 8D TD
    help: Which Nil bidder is winning now?
    accept: 4D
    right: East had to go higher still, which saved partner and sank East. All you had to do was stay out of the way.
    wrong:
      KD: Partner was already safe under the 10♦. The only player your king rescues is East.
    watch: KD

  - key: not-last
    kind: play
    text: The same two Nils, on the first trick. Partner had to lead, and this time West plays after you. Can you leave the trick to West?
    bids: {you: 5, west: 5, partner: nil, east: nil}
    hands: {you: AS QS 5S 4S KH 3H 2H KD 9D 5D AC 8C 3C, west: 4H}
    leader: partner
    played: 7H 6H
    help: East is safe. If you duck, what will West want to do?
    accept: KH
    right: West covers last, but only for East. You were partner's one hope.
    wrong:
      2H 3H: West plays last, and will see East safe and partner winning. West will duck too, if there is any way to.
    watch: 2H

  - key: no-fishing
    kind: play
    text: Now partner and **West** are Nil, and you are on lead. Partner has only red cards left. It is tempting to try a two on West.
    bids: {you: 6, west: nil, partner: nil, east: 5}
    taken: {you: 3, east: 4}
    hands: {you: AS KS AC KC 3D 2D, partner: 9D, west: 5D 4C, east: KD 4D}
    voids: {partner: clubs spades}
    leader: you
    broken: true
    help: Who plays last on this trick?
    accept: AS KS AC KC
    right: With East covering last, shelter partner first, who can throw a high card on this. Your time to attack is when East has already played.
    wrong:
      2D 3D: If West is stuck, East plays last and can rescue. If partner is stuck, East will just duck.
    watch: 2D

  - key: in-the-hot-seat
    kind: play
    title: Your turn to be Nil
    text: You and East both bid Nil. You play right after East, so you see East's card before you choose yours.
    bids: {you: nil, west: 5, partner: 5, east: nil}
    taken: {west: 2, partner: 1}
    hands: {you: 6S 3S JH 8H 2H 8C 4C 3C 5D 2D}
    played: 4H 3H 9H
    help: East's card is the one to get under.
    accept: 8H
    right: East wins the trick, and you lose your highest safe heart under it. Keep that 2♥, because their side will be after you now.
    wrong:
      JH: That saves East's Nil and loses your own, all with one card.
    otherwise: That breaks East's Nil, but so does the 8♥, and you will want the two later.

  - key: one-left
    kind: play
    title: When the seats stop mattering
    text: Partner and West bid Nil. West plays next, so a small club might trap West. Check the tricks taken first.
    bids: {you: 5, west: nil, partner: nil, east: 5}
    taken: {you: 2, west: 1, east: 2}
    hands: {you: AS QS 5S KC 2C 9D 5D 8H, west: 3C, partner: 9C 2S 2H 3H 4H 2D 3D 4D}
    played: 4C
    help: How many Nils are still alive?
    accept: KC
    right: West's Nil is already broken. That leaves you one job, so cover partner as you would on any other hand.
    wrong:
      2C: West already has a trick. The only Nil that your two can break is partner's.
    watch: 2C

  - key: both-jobs
    kind: play
    title: Do both jobs
    text: Partner and East are Nil, with six tricks left, and you have no diamonds. Sink one Nil, save the other, and make your own bid.
    bids: {you: 5, west: 5, partner: nil, east: nil}
    taken: {you: 3, west: 4}
    hands:
      you: AS KS AH 3H AC 2C
      west: 6D 4H 5C
      partner: 4D QH 2H TC 3C 7S
      east: 9D 5H 4C
    played: 6D 4D 9D
    seed: 2
    goal: cover, break-nil, make
    success: One Nil broken, one made, and your own bid too. Once their Nil was gone, you had only partner to look after.
    failure: Don't trump East's 9♦. Throw your small heart. After that, win whenever partner is in danger, and lead your aces.
