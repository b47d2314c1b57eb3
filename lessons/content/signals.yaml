format: 1
slug: signals
title: Signals
course: strong-play
summary: With a regular partner, the order of your small cards can carry a message.
recap: |
  - By agreement, **high then low** says "I had only two". A high discard asks for its suit.
  - Tell the opponents what you have agreed, and signal only with cards that you can spare. The bots here don't signal.
minutes: 6
steps:
  - key: by-agreement
    kind: explain
    title: Talking with small cards
    text: |
      You may not tell partner what you hold. But when two small cards both lose, you can agree beforehand what the choice means. That is a **convention**, and it is only fair to tell the opponents about it.

      The commonest is **high-low**: a higher card and then a lower one says, "I had only two, and I can trump the next." For this lesson, you and partner have agreed to play it.
    show:
      - cards: 8H 3H
        caption: High, then low. Only two hearts.
      - cards: 3H 6H 8H
        caption: From the bottom up. No message.

  - key: send-it
    kind: play
    teaches: convention
    text: Partner leads the A♥. You have two hearts, and small spades that would love a third round. Start your signal.
    bids: {you: 2, west: 3, partner: 4, east: 3}
    hands: {you: 9S 6S 3S 8H 3H KC 8C 5C 2C QD 9D 6D 4D, partner: AH KH 7H 2H}
    played: AH 5H
    script: 8H 4H / KH 9H 3H 6H / 2H JH 3S TH
    decisions:
      - help: High first, then low.
        accept: 8H
        right: The eight was never likely to win a trick, so it can carry the message.
        wrong:
          3H: Low and then high says nothing. To show two cards, start with the higher.
      - prompt: Partner goes on with the K♥. Finish the signal.
        accept: legal
        right: Eight, then three. Partner has seen it.
      - prompt: Partner leads a third heart, just as you asked.
        accept: 3S 6S 9S
        right: A trick for a small spade, because partner knew what to lead.
        otherwise: You asked for this lead so that you could trump it.

  - key: read-it
    kind: play
    teaches: convention
    text: Now you are listening. You cashed two diamonds, and partner played the 9♦ and then the 2♦. What does partner want?
    bids: {you: 4, west: 3, partner: 2, east: 3}
    hands: {you: AS 7S 4S AD KD 5D KH 8H 4H JC 7C 6C 3C, partner: 5S 3S, west: JD, east: QD}
    leader: you
    played: AD 4D 9D 3D / KD 7D 2D 8D
    script: 5D JD 3S QD
    help: High, then low.
    accept: 5D
    right: Partner had only two diamonds, and trumps the third. Your loser has become a trick.
    otherwise: Nine and then two is a high-low. Partner is out of diamonds and is asking for another.

  - key: discards
    kind: ask
    title: A discard can speak too
    text: You also agree that a **high** spare card, thrown away, asks for that suit, and a low one says no. You can't follow to a spade lead, and want a club led. Which card do you throw?
    show:
      - hand: AC KC 8C 2C 7H 4H 9D
    pick: one
    answer: 8C
    help: High enough to be noticed, but not a card that you need.
    right: The 8♣ asks for clubs, and you keep both winners.
    wrong:
      2C: By your agreement, a low club says that you don't want clubs.
      AC KC: Partner would notice, but you have thrown away one of the tricks that you were asking for.
      4H: That says no to hearts, but leaves partner to guess between clubs and diamonds.
    otherwise: A high card in that suit asks for that suit. You want clubs.

  - key: too-dear
    kind: play
    title: When not to signal
    text: Partner leads the A♣, and again you have exactly two.
    bids: {you: 3, west: 3, partner: 3, east: 3}
    hands: {you: 9S 6S 3S KC 3C AH 8H 5H 2H KD 9D 6D 4D}
    played: AC 5C
    help: What will your king be worth once the ace has gone?
    accept: 3C
    right: Your king is now the top club. Signal only with cards that you can spare.
    wrong:
      KC: A perfect high-low, and it throws away the best club left. The message isn't worth a trick.
    watch: KC

  - key: a-stranger
    kind: play
    title: A new partner
    text: Tonight's partner is a stranger, who has just played the 9♥ and then the 2♥. Your side needs one more trick, and the A♣ is the top club. West has only red cards left.
    bids: {you: 4, west: 3, partner: 3, east: 3}
    taken: {you: 2, west: 2, partner: 2, east: 3}
    hands: {you: AH KH 4H AC, west: QH JD, partner: JH 2C, east: 5S 3C}
    voids: {west: clubs spades}
    leader: you
    played: AH 5H 9H 6H / KH 7H 2H 8H
    seed: 1
    help: Have you two agreed on anything? And is there a trick that needs no help?
    accept: AC
    right: Take the trick that you can see. A stranger's cards may mean nothing, and the bots here have agreed on no signals with you either.
    wrong:
      4H: You never agreed on high-low, and a stranger may just be shedding a high card. If the opponents win this, you may never score your ace.
    watch: 4H
