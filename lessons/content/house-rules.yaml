format: 1
slug: house-rules
title: House rules
course: real-table
summary: No two tables play alike. Five questions before the deal save every argument.
recap: |
  - Before the first deal, ask: Jokers and deuces? Board? Nil? Do bags cost anything? What do we play to, and are there bonuses?
minutes: 6
steps:
  - key: five-questions
    kind: explain
    title: Ask before the deal
    text: |
      Every table is sure that its rules are *the* rules. Ask these five questions:

      1. **Jokers and deuces?** What are the top trumps?
      2. **Board?** Is there a least bid?
      3. **Nil?** May I bid to win no tricks?
      4. **Bags?** Do ten of them cost anything?
      5. **What do we play to**, and are there bonuses?

      The next steps show how much the answers change.

  - key: whose-rules
    kind: ask
    text: You have just sat down at a new table, and this is the first trick that you see. Who wins it?
    show:
      - trick: AS 7S 2S KS
    choices: ["West, with the A♠", "East, with the 2♠", It depends on the table]
    answer: It depends on the table
    help: Think back to Joker, Joker, Deuce, Ace.
    right: In Classic the ace wins. Where deuces are high, the 2♠ does. You can't even bid until you know.
    wrong:
      West, with the A♠: That is how most apps play. But you haven't asked, and at many tables the 2♠ beats the ace.
      East, with the 2♠: Only if this table lifts its deuces. Have you asked?

  - key: any-time
    kind: ask
    rules: {lead_spades: anytime}
    text: Your host says, "We lead **spades any time**." It is the first trick. Pick every card that you may lead.
    show:
      - hand: AS 9S KH 6C 4D
        caption: Part of your hand
    compute: legal
    help: This table has no rule about breaking spades.
    right: All of them. Expect spades to be led early here, so small ones get fewer chances to trump.
    wrong:
      AS 9S: In Classic you would have to wait until spades were broken. This table has dropped that rule.
    otherwise: The other suits may always be led.

  - key: ten-for-200
    kind: ask
    rules: {ten_for_200: true}
    text: Here they play **ten for 200**, a bonus for daring to bid ten. Your side bids {contract} and takes {tricks}. What does it score?
    show:
      - score:
          bids: {you: 4, partner: 6}
          tricks: {you: 4, partner: 6}
    choices: ["{score 5+4 5+5}", "100", "{score 5+5 5+5}"]
    compute: points
    help: The name of the rule gives it away.
    right: Twice the usual score. A failed ten costs as much, but a bid of nine would have earned only {score 9 10}.
    wrong:
      "100": That is the Classic score. At this table a contract of ten is worth double.
    otherwise: That is the score for bidding nine and taking ten. Your side bid all ten.

  - key: go-for-ten
    kind: play
    rules: {ten_for_200: true}
    title: The rules change your bid
    text: Still ten for 200. Partner has bid 6, and you count three aces, with good hopes of a fourth trick.
    bids: {west: 1, partner: 6, east: 1}
    hands: {you: AS 8S 5S AH QH 7H AC 9C 4C KD 8D 6D 3D}
    help: What does a contract of nine pay here, and what does ten?
    accept: 4
    right: Ten pays {score 10 10} where nine pays {score 9 9}. That is worth a stretch.
    wrong:
      3: A sound bid in Classic. Here one more trick lifts the prize from {score 9 9} to {score 10 10}.
    otherwise: Add your bid to partner's 6. Which total earns the bonus with the least risk?

  - key: no-nil
    kind: ask
    rules: cookout
    text: At the cookout they tell you, "Board is {board}, and **no Nil**." Partner bids 2, and you hold this. What do you bid?
    show:
      - hand: 5S 3S 8H 6H 4H 3H 9C 5C 3C 7D 6D 4D 3D
    choices: ["Nil, for the bonus", "0", "2"]
    answer: "2"
    help: Your side must reach board between you.
    right: It is a miserable hand, but board is board. In Classic it would be a fine Nil, a bid to win no tricks.
    wrong:
      Nil, for the bonus: In the app this hand is a perfect Nil. But this table doesn't play it.
      "0": That is what the hand is worth, but your side must bid at least {board}.

  - key: cookout
    kind: play
    rules: cookout
    title: Play it their way
    text: Cookout rules, with Joker, Joker, Deuce, Deuce and ten for 200. You bid ten together, and need all of the last four. West has no hearts, and {spades_out} trumps are out.
    bids: {you: 5, west: 2, partner: 5, east: 2}
    taken: {you: 1, west: 1, partner: 5, east: 2}
    hands: {you: BJ LJ AH KH, west: 2S, east: 9S}
    gone: 2D AS KS QS JS TS 8S 7S 6S 5S 4S 3S
    voids: {west: hearts}
    broken: true
    leader: you
    goal: make, finish
    success: Ten books, and {points} points. Once you know your own table's answers, you can [save its rules and practise them](/house-rules/).
    failure: West was waiting to cut your heart. Lead a joker first to pull their trumps, and then your hearts are safe.
