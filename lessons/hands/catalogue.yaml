# The five grades. Their hands are in content/, and go in the order of their names.
courses:
  - slug: hands-to-master-1
    title: Hands to master, grade 1
    summary: One good habit wins the hand.
    lessons: []
  - slug: hands-to-master-2
    title: Hands to master, grade 2
    summary: Watch what the others play, and keep it up all hand.
    lessons: []
  - slug: hands-to-master-3
    title: Hands to master, grade 3
    summary: The natural card is wrong. Look one trick ahead.
    lessons: []
  - slug: hands-to-master-4
    title: Hands to master, grade 4
    summary: Count a suit, and plan several tricks ahead.
    lessons: []
  - slug: hands-to-master-5
    title: Hands to master, grade 5
    summary: Work out the hidden hands, and trust what you find.
    lessons: []
game_night: []
