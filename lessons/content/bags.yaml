format: 1
slug: bags
title: Bags
course: basics
summary: Extra tricks look free, but they pile up into a penalty.
recap: |
  - Each trick over the contract is a **bag**, worth 1 point. Ten bags cost 100.
  - Make the contract first. Then play your highest card that loses.
minutes: 6
steps:
  - key: extra-tricks
    kind: explain
    title: More than you promised
    text: |
      Each trick beyond your contract is a **bag**. It scores just one point.

      Here your side bid {contract} and won {tricks}: {new_bags} bags, and {points} points in all.
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 4, partner: 3}

  - key: count-them
    kind: ask
    text: You bid 2 and won 5. Partner bid 4 and won 3. How many bags does your side take?
    show:
      - score:
          bids: {you: 2, partner: 4}
          tricks: {you: 5, partner: 3}
    compute: new_bags
    help: Take your side's contract away from your side's tricks.
    right: "{tricks} tricks on a contract of {contract}. Bags belong to the side, as tricks do."
    wrong:
      3: You won 3 more than your own bid, but one of those made up for partner. Count as a side.
    otherwise: Your side bid {contract} and won {tricks}. How many are extra?

  - key: the-catch
    kind: explain
    title: The catch
    text: |
      Bags stay with you from deal to deal. When you reach {bag_limit}, you **lose {bag_penalty} points**,
      and {bag_limit} bags come off your count.

      This side came in with {bags} bags. It made its contract and still went backwards.
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 4, partner: 3}
          scores: {us: 268}
          bags: {us: 8}

  - key: carry-forward
    kind: ask
    text: Your side already has {bags} bags. Now you bid {contract} together and win {tricks}. After the penalty, how many bags do you carry into the next deal?
    show:
      - score:
          bids: {you: 2, partner: 2}
          tricks: {you: 5, partner: 4}
          scores: {us: 187}
          bags: {us: 7}
    compute: bags_after
    help: Add the new bags to the old ones, then take away {bag_limit}.
    right: "{bags} and {new_bags} make 12. The penalty clears {bag_limit} of them, and the other {bags_after} stay with you."
    wrong:
      0: The penalty clears only {bag_limit} bags. Any beyond that stay with you.
      5: Those are the new bags. Add the {bags} that you had, then take away {bag_limit}.
      12: That is the count before the penalty, which takes {bag_limit} of them away.
    otherwise: You took {new_bags} new bags on top of {bags}. The penalty removes {bag_limit}.

  - key: lose-on-purpose
    kind: play
    title: Lose one on purpose
    text: Both sides have made their contracts, and yours has {bags} bags. You could trump West's K♥. Do you want to?
    bids: {you: 3, west: 2, partner: 2, east: 2}
    scores: {us: 209, them: 182}
    bags: {us: 9, them: 2}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: 3S 2D, west: 9S}
    gone: 2S
    played: KH 4H 8H
    help: One more trick would be your tenth bag.
    accept: 2D
    right: Let them have it. Losing a trick that you could win is called **ducking**.
    wrong:
      3S: That trick isn't free. It earns one point, and as your tenth bag it costs {bag_penalty}.
    watch: 3S

  - key: shed-the-king
    kind: play
    text: Your contract is made, and again you have {bags} bags. East's A♣ wins this trick whatever you do. Which club do you want to be rid of?
    bids: {you: 3, west: 2, partner: 3, east: 2}
    scores: {us: 319, them: 264}
    bags: {us: 9, them: 4}
    taken: {you: 3, west: 3, partner: 3, east: 2}
    hands: {you: KC 2C, east: 8C}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    played: 9C 5C AC
    help: Think about the last trick. Which club might win it when you don't want to?
    accept: KC
    right: The king goes safely under the ace, and your 2♣ can't win the last trick. To dodge bags, play your **highest card that loses**.
    wrong:
      2C: Both clubs lose now. But that leaves you the K♣, which wins the last trick if a club is led.
    watch: 2C

  - key: contract-first
    kind: play
    title: Don't duck too soon
    text: Your side has {bags} bags, with {tricks} tricks won on a contract of {contract}. West's J♦ is winning. Your play.
    bids: {you: 4, west: 2, partner: 3, east: 2}
    scores: {us: 148, them: 171}
    bags: {us: 8, them: 1}
    taken: {you: 3, west: 3, partner: 3, east: 2}
    hands: {you: QD 4D, west: 8S}
    voids: {partner: spades}
    played: JD 6D 9D
    help: A trick is a bag only after the contract is made. Is yours?
    accept: QD
    right: That trick was no bag. You needed it. Make the contract first, and duck afterwards.
    wrong:
      4D: You still need {needed} trick. Duck this one and you may be set, scoring {score 7 6} in place of {score 7 7}.
    watch: 4D

  - key: not-one-more
    kind: play
    title: Not one more
    text: Your contract is made, and you have {bags} bags. Lose all of the last five tricks. Get rid of your high cards whenever it is safe.
    bids: {you: 3, west: 2, partner: 2, east: 2}
    scores: {us: 359, them: 330}
    bags: {us: 9, them: 0}
    taken: {you: 3, west: 2, partner: 2, east: 1}
    hands: {you: QH 3H JC 2C 3D, east: QC, west: 9H}
    played: KH 5H 7H
    goal: no-bags
    success: No bag, and {points} points. One more trick would have turned that into {score 5 6 9}.
    failure: Drop a high card whenever a higher one is on the table, starting with the Q♥.
