format: 1
slug: the-throw-in
title: The throw-in
course: endings
summary: Give an opponent the lead when anything that they play helps you.
recap: |
  - Some holdings, such as the ace and queen, gain a trick if you play last.
  - Take away an opponent's safe leads, then give them a trick, so that they must lead to you.
minutes: 6
steps:
  - key: last-is-best
    kind: explain
    title: Playing last
    text: |
      Some holdings are worth an extra trick if you can play **last**. West's leads come round to you last.

      So hand West a trick at the moment when West has nothing safe left to lead. That is a **throw-in**.
    show:
      - cards: AH QH
        caption: Lead these yourself, and West's king wins a trick. If West leads, you win both.

  - key: whom-to-throw-in
    kind: ask
    text: You hold the A♥ and Q♥, and you don't know who has the king. Whose heart lead gives you two tricks for certain, if nobody can trump?
    choices: [West's, Partner's, East's]
    answer: West's
    help: After whose lead do you play last?
    right: You see every other card before you choose. Play the ace if the king appears, and the queen if not.
    otherwise: West would still play after you, and could beat your queen with the king.

  - key: ace-queen
    kind: play
    text: You need {needed} of the last three, and the spades are gone. Partner and East have only clubs, so West has the K♥, the 8♥ and the A♦.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AH QH 3D, west: KH 8H AD, partner: 9C 5C 4C, east: JC 8C 7C}
    voids: {partner: hearts diamonds, east: hearts diamonds}
    leader: you
    broken: true
    help: What must West lead after winning a diamond?
    accept: 3D
    right: West wins, and has only hearts to lead, into your ace and queen.
    wrong:
      AH QH: If you lead hearts, West takes both the king and the A♦. Make West lead them.
    watch: AH

  - key: guarded-king
    kind: play
    text: You need one more trick, and the spades are gone. Again partner and East have only clubs. West has the A♥, the Q♥ and the A♦.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 2}
    hands: {you: KH 4H 3D, west: AH QH AD, partner: 9C 5C 4C, east: JC 8C 7C}
    voids: {partner: hearts diamonds, east: hearts diamonds}
    leader: you
    broken: true
    help: Can your king win if you lead hearts?
    accept: 3D
    right: West must lead a heart. You play low under the ace, or beat the queen with your king.
    wrong:
      KH 4H: West plays after you, and captures both of your hearts.
    watch: 4H

  - key: in-spades
    kind: play
    text: You need {needed} of the last three. Partner and East have only clubs. West has the K♠, the 8♠ and the A♦.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS QS 3D, west: KS 8S AD, partner: 9C 5C 4C, east: JC 8C 7C}
    voids: {partner: spades diamonds, east: spades diamonds}
    leader: you
    broken: true
    help: It works in spades too.
    accept: 3D
    right: West has to lead away from the king.
    wrong:
      AS QS: That leaves West a trick with the king, as well as the A♦.
    watch: AS

  - key: strip-first
    kind: play
    title: Take away the way out
    text: You need {needed} of the last four, and the spades are gone. West has the K♥, the 8♥, the A♦ and one club. Time your throw-in.
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: AH QH AC 3D, west: KH 8H 9C AD, partner: 6C 5C 4C 2C, east: JC 8C 7C 3C}
    voids: {partner: hearts diamonds, east: hearts diamonds}
    leader: you
    broken: true
    script: AC 9C 2C 3C / 3D AD 4C 7C / 8H 5C 8C QH / AH KH 6C JC
    goal: make
    success: You took West's club away first, so that only hearts were left to lead.
    failure: Cash the A♣ first. Otherwise West wins the diamond, and gives the lead straight back with a club.
