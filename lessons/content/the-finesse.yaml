format: 1
slug: the-finesse
title: The finesse
course: winning-tricks
summary: Win a trick with your queen while the king is still out.
recap: |
  - With the ace and queen, let the lead come to you. If the king appears, take it. If not, try the queen.
  - A finesse is a chance, not a promise. Count first: the ace may catch a bare king.
minutes: 6
steps:
  - key: ace-queen
    kind: explain
    title: A trap for a king
    text: |
      You hold the ace and queen, and somebody else has the king. Lead the ace, and the king just waits
      for your queen.

      But let the lead **come to you**, and East has to play first. If East plays the king, you take it.
      If not, you try the queen. That try is called a **finesse**.
    show:
      - trick: 4S 7S
      - hand: AS QS 5D
        mark: QS
        caption: If East has the king, your queen wins, and you still have the ace.

  - key: who-spoils-it
    kind: ask
    text: Partner led, East played low, and you tried the queen. One player could spoil it by holding the K♠. Who?
    show:
      - trick: 4S 7S QS
        leader: partner
    choices: [West, Partner, East]
    answer: West
    help: Who hasn't played yet?
    right: Only West plays after you. So a finesse is a chance, never a promise. But if West has the king and a small spade, your ace wouldn't have caught it either.
    wrong:
      Partner: Partner has already played, and is on your side.
      East: East has already played the seven. It is too late for the king.

  - key: try-the-queen
    kind: play
    text: You need {needed} of the last three tricks. Partner leads a spade. The king and several small ones are still out.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS QS 3D, west: 8S 6S KD, partner: 2S, east: KS 9S}
    played: 4S 7S
    help: The ace will win whenever you play it. When is the queen's best chance?
    accept: QS
    right: The queen wins, so West didn't have the king. Your ace will be the second trick.
    wrong:
      AS: The ace catches only small cards, and the king is left to beat your queen. Try her now, while East has already played.
    watch: AS

  - key: king-appears
    kind: play
    text: The same cards, and again you need {needed} tricks. But watch East.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS QS 3D, west: 8S 6S KD, partner: 2S 5D, east: 9S}
    played: 4S KS
    help: Which card were you afraid of? Where is it now?
    accept: AS
    right: The trap is sprung. With the king gone, your queen is the top spade.
    wrong:
      QS: There is the king, on the table! Finesse only when it stays hidden.
    watch: QS

  - key: get-off-lead
    kind: play
    title: But it's your lead
    text: You need {needed} of the last three tricks. The K♠ is one of {spades_out} spades still out, and your diamond is a loser. What do you lead?
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS QS 3D, west: 8S 6S KD, partner: 4S 2S 5D, east: KS 9S 8D}
    broken: true
    leader: you
    help: You can't finesse on your own lead. How can you get somebody else to lead?
    accept: 3D
    right: You lose a trick that you would have lost anyway. Now somebody else must lead, and your ace and queen are waiting.
    wrong:
      AS: Cashing the ace first works only if the king is alone. Otherwise a small spade falls, and the king is left to beat your queen.
      QS: An opponent with the king will simply take her. Make them play before you do.
    watch: AS

  - key: bare-king
    kind: play
    title: When not to finesse
    text: You need {needed} of the last three again. East leads a spade. You have been counting, and the only other spade still out is the king.
    bids: {you: 4, west: 4, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS QS 3D, west: KS KD}
    played: 7S
    gone: JS TS 9S 8S 6S 5S 4S 3S 2S
    help: If West has the king, does West have any other spade to play?
    accept: AS
    right: The king had no small spade to hide behind. Count first, and finesse only when the ace can't catch it.
    wrong:
      QS: If West has the king, it must be played on this trick. Your ace would capture it, and your queen would lose to it.
    watch: QS

  - key: twice
    kind: play
    title: Two kings to catch
    text: You need all five tricks, and the K♥ and K♠ are both out. Luckily, partner still has the top club. Can you arrange two finesses?
    bids: {you: 5, west: 2, partner: 3, east: 3}
    taken: {you: 1, west: 2, partner: 2, east: 3}
    hands:
      you: AS QS AH QH 4C
      west: 9S 6S TH 6H JC
      partner: 5S 3S 5H 3H AC
      east: KS 8S KH 8H 9C
    played: 3H 8H
    script: QH 6H / AH TH 5H KH / 4C JC AC 9C / 3S 8S QS 6S / AS 9S 5S KS
    goal: make
    success: East held both kings and won neither. Your little club put partner back on lead, so that the spades could come to you.
    failure: Try the Q♥ first. Then don't lead spades yourself. Put partner in with your club, and let the lead come to you.
