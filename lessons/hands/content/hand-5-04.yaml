format: 1
slug: hand-5-04
title: Who has the ace?
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 7. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 4
    west: 1
    partner: 7
    east: 1
  hands:
    you: TS 9S 5S 3S 2S KH KC 6C 4C 2C AD 6D 3D
    west: QH JH 8H 7H 5H 4H AC 9C QD JD TD 5D 2D
    partner: AS KS QS 8S 6S 4S AH 3H 2H JC 7C 3C 9D
    east: JS 7S TH 9H 6H QC TC 8C 5C KD 8D 7D 4D
  played: AH 6H
  goal: make
  success: |-
    **Count.** At trick 7 partner leads a low club, and East plays low. Either would probably have played the ace if they had it, so expect it to be West's.

    **The idea.** Don't put up the king: play low. West wins cheaply, but the ace falls on the next round. Your K♣ then takes the queen and jack, and your last club is a winner too.
  failure: Think about the cards that people didn't play.
  to_master:
    skill: what-a-card-says
    layouts:
    - swap: JC JH
    - swap: TC QH
    plan: KH AD 3D 9S 2S 3S 2C 4C 5S TS KC 6C 6D
    traps:
    - trick: 7
      cards: KC
      why: West's ace takes your king, and East's Q♣ is then the highest club. You needed the king for
        later.
