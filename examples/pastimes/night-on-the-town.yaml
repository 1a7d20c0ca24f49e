pastime: 1
id: night-on-the-town
name: A night on the town
tagline: Gold for XP, a pip at a time
about: The bigger the town, the bigger the die. Each pip costs 50 gp and earns 1 XP, and comes off the save as well.
asks:
  - name: size
    kind: tier
    label: Size of the town
    default: "@townSize"
    tiers:
      - { id: village, values: { die: 4 } }
      - { id: town, values: { die: 6 } }
      - { id: city, values: { die: 8 } }
takes: a night
steps:
  - { set: pips, to: 1d@die, label: How big a night }
  - gold: -50 * @pips
  - xp: "@pips"
  - check: con-save
    dc: 12
    bonus: -@pips
    pass:
      - outcome: clean
    fail:
      - outcome: mishap
      - table: Small mishaps
outcomes:
  - { id: clean, label: Home in one piece }
  - { id: mishap, label: A mishap }
tables:
  - name: Small mishaps
    dice: 1d4
    rows:
      - range: 1-2
        text: "{hero} is sick in something that turns out to be a hat."
        steps:
          - { meet: the owner of the hat, tie: enemy }
      - range: 3
        text: "{hero} buys [[2d4]] geese, and cannot say why."
        steps:
          - gold: -@roll1
      - range: 4
        text: "{hero} sings until the watch asks for a quieter song."
        steps:
          - { effect: Hoarse, for: 1d4 days, modifiers: [cha-check=-1] }
