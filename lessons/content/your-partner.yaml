format: 1
slug: your-partner
title: Your partner
course: basics
summary: Partner's tricks are your tricks. See who is winning before you play.
recap: |
  - Your partner sits opposite, and your tricks count together.
  - Ask "Who is winning?" If partner's card is likely to stay on top, play low.
minutes: 5
steps:
  - key: across-the-table
    kind: explain
    title: Two against two
    text: The player across from you is your **partner**. Your tricks and theirs go into one pile. West and East are the other side, your **opponents**.
    table:
      hands: {you: KS 8S 3S QH 9H 4H AC 7C 5C JD 8D 6D 2D}
      played: 7H AH 5H

  - key: whose-trick
    kind: ask
    text: You play last. Before you touch a card, ask one question. Who is winning so far?
    show:
      - trick: TD QD AC
    choices: [West, Partner, East]
    compute: winner
    help: Diamonds were led, and nobody has trumped. Find the highest diamond.
    right: Partner's Q♦ is winning, so this trick already belongs to your side.
    wrong:
      West: West led the 10♦, but a higher diamond has been played since.
      East: East's A♣ is a discard. It isn't a diamond or a spade, so it can't win.

  - key: let-it-win
    kind: play
    text: Partner's K♣ is winning, and you are the last to play. Which club?
    hands: {you: 9S 5S 2S JH 7H 3H AC 7C 4C TD 8D 5D 2D}
    played: 8C KC 3C
    help: Your side gets this trick whichever club you play. Which one do you want to keep?
    accept: 4C 7C
    right: The king wins this trick, and your ace can win another.
    wrong:
      AC: That spends your side's ace and king on a single trick. It is already yours, so play low.
    watch: AC

  - key: hands-off
    kind: play
    title: The famous mistake
    text: Hearts were led and you have none, so you could trump. Look at the table, then play.
    taken: {you: 1, west: 3, partner: 3, east: 2}
    hands: {you: TS 5C 4C 3C}
    gone: AS KS QS JS
    played: 9H AH 6H
    help: Whose card is the A♥?
    accept: 3C 4C 5C
    right: Partner's ace takes the trick, and you still have your spade for another one.
    wrong:
      TS: That A♥ is your partner's! Trumping it wins a trick that your side had already won, and your only spade is gone.
    watch: TS

  - key: look-again
    kind: play
    text: Partner has played an ace again, and again you are void. Your play.
    taken: {you: 1, west: 2, partner: 2, east: 2}
    hands: {you: 7S 6H 4H 8C 4C 3C, west: KS QS 4D}
    played: JD AD 5S
    help: Look at East's card. Is the ace still winning?
    accept: 7S
    right: East had trumped partner's ace, so the trick was theirs. Your 7♠ wins it back.
    otherwise: East's 5♠ has trumped the ace. Partner isn't winning any more, and you can do something about it.
    watch: 4C

  - key: only-for-now
    kind: play
    title: Winning, for now
    text: Partner's 6♦ is the highest card so far. But this time West still plays after you.
    hands: {you: QS 7S 3S 9H 6H 2H JC 8C 5C AD KD 5D 3D, west: JD}
    played: 6D 4D
    help: Is a six likely to be the highest card once West has played?
    accept: KD AD
    right: A six is easy to beat, so partner needed your help. Leave a trick to partner when their card is likely to **stay** on top.
    wrong:
      3D 5D: West needs only a 7♦ or better to take this trick. One of your top diamonds would keep it for your side.
    watch: 3D

  - key: as-a-team
    kind: play
    title: As a team
    text: Your side has {tricks} tricks. Win four of the last five between you, and never pay twice for one trick.
    taken: {you: 1, west: 3, partner: 1, east: 3}
    hands:
      you: 6S AC 5C 9D 3D
      west: 8H JH TC 7C 4D
      partner: AH 4H KC 3C 6D
      east: 5H QH QC 8C AD
    played: 8H AH 5H
    script: 3D / KC 8C 5C 7C / 3C QC AC TC / 9D 4D 6D AD / QH 6S JH 4H
    goal: team-tricks 6
    success: Four tricks between you. Ask "Who is winning?" before every card, and people will want you as a partner.
    failure: Partner's A♥ and K♣ can win by themselves. Play small cards on those, and keep your spade and your A♣ for other tricks.
