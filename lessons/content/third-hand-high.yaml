format: 1
slug: third-hand-high
title: Third hand high
course: winning-tricks
summary: You are your side's last chance in the trick. Make the last player pay.
recap: |
  - When partner leads small and the next player plays low, play high. You win, or drive out a top card.
  - Of cards in a row, play the lowest. If the ace is on the table, keep your king.
minutes: 6
steps:
  - key: last-chance
    kind: explain
    title: Nobody is coming to help
    text: |
      Partner leads a small card and East plays low. You are third, and only West is left.

      If you play low too, West wins with any old card. So **play high**. Either you win the trick, or
      West has to pay a top card for it.
    show:
      - trick: 4H 2H 6H 9H
        leader: partner
        caption: You save your king, and a nine wins.
      - trick: 4H 2H KH AH
        leader: partner
        caption: Your king costs West the ace. If partner has the queen, it is now the top heart.

  - key: dont-save-it
    kind: play
    text: Partner leads a small diamond, and East plays low. The A♦ has gone, and your side needs {needed} more trick.
    bids: {you: 3, west: 3, partner: 3, east: 4}
    taken: {you: 2, west: 2, partner: 3, east: 2}
    hands: {you: KD 6D 5D 4H, west: QD 9D 8D JS, partner: 2D 5H 3C, east: 8S 7S}
    gone: AD JD TD 7D
    played: 4D 3D
    seed: 2
    help: If you play a small diamond, how high a card does West need?
    accept: KD
    right: With the ace gone, no diamond could beat your king. This was the trick that you were saving it for.
    wrong:
      6D 5D: Now West can win with a mere nine. And by the next round of diamonds, somebody may be ready to trump your king.
    watch: 5D 9D

  - key: just-as-high
    kind: ask
    title: High, but no higher than needed
    text: Partner leads the 3♣. Pick **every** card that would win the trick unless West plays the ace or a spade.
    show:
      - trick: 3C 6C
      - hand: 8S 5H KC QC JC 9C 4C
    pick: all
    answer: KC QC JC
    help: For each club, ask which higher clubs West could hold.
    right: Cards in a row are equals. The usual choice is the lowest, the J♣. If that draws the ace, partner can guess that you hold the king and queen.
    wrong:
      9C: You can't see the 10♣. West might win with that.
      4C: The 4♣ doesn't even beat East's six.
      QC JC: You hold the king yourself, and the queen. So only the ace can beat your queen or your jack.
      KC: The king does the job too. Only the ace is higher.
    otherwise: You hold clubs, so you must play one.

  - key: make-them-pay
    kind: play
    title: Even when it may lose
    text: The first trick of a new hand. Partner leads a small heart, and you can't see the ace. West may well have it.
    bids: {you: 3, west: 4, partner: 3, east: 3}
    hands: {you: AS 8S 4S KH QH 5H 3H 9C 6C 2C KD 7D 3D, west: AH TH 9H, east: JH 2H}
    played: 4H 2H
    seed: 2
    help: Suppose that West has the ace. Which of your cards makes West use it?
    accept: QH KH
    right: It takes the ace to beat that, and then your other picture card is the top heart. You have built a trick.
    wrong:
      3H 5H: West can win cheaply, and keep the ace for the second round. By the third, somebody may be trumping hearts.
    watch: 3H 9H

  - key: out-of-reach
    kind: play
    text: Your side needs {needed} more trick, and the spades are all gone. Look at East's card before you choose.
    bids: {you: 3, west: 3, partner: 3, east: 4}
    taken: {you: 2, west: 2, partner: 3, east: 3}
    hands: {you: KH 5H 4D, west: 9H KD, east: JH 8H}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    played: 3H AH
    help: Playing high is meant to win the trick, or to force out a bigger card. Can your king do either?
    accept: 5H
    right: The ace is already on the table, so there is nothing to force out. Your king is the top heart now.
    wrong:
      KH: Third hand plays high only to beat what is on the table. The king can't, so keep it.
    watch: KH

  - key: already-high
    kind: play
    title: When partner has done the job
    text: You need {needed} of the last three tricks. The A♠ has gone, and partner leads the queen. Third hand high?
    bids: {you: 3, west: 3, partner: 4, east: 3}
    taken: {you: 2, west: 2, partner: 3, east: 3}
    hands: {you: KS 4S 3D, west: JS 8S KD, east: 9S}
    gone: AS
    played: QS 7S
    help: Is there any card that West could play to beat partner's queen?
    accept: 4S
    right: Only your own king could beat that queen. Let each of them win a trick.
    wrong:
      KS: Partner's queen is already a sure winner. Play the king on it, and two winners take one trick between them.
    watch: KS

  - key: set-them
    kind: play
    title: Make them pay
    text: No spades are left. West and East need {their_needed} of the last five tricks. Give them nothing cheap, and you can set them.
    bids: {you: 3, west: 4, partner: 3, east: 3}
    taken: {you: 2, west: 2, partner: 2, east: 2}
    hands:
      you: KH 5H AC 5C 4C
      west: AH 9H TC 8C KD
      partner: QH 8H 3H 6C 2C
      east: 7H 4H KC 9C 6D
    played: 3H 4H
    seed: 2
    script: KH AH / KD 2C 6D 4C / 9H QH 7H 5H / 8H 9C 5C 8C / 6C KC AC TC
    goal: set
    success: They are set. Your K♥ never won a trick, but it drove out the ace, and that made winners of partner's hearts.
    failure: Put up the K♥ at once, so that West's nine can't win, and hold on to your A♣.
