pastime: 1
id: twenty-one
name: Twenty-one
about: Roll 3d6, and add a d6 as often as you dare. Over 21 loses. The house rolls until it has 17.
asks:
  - { name: stake, kind: number, min: 1, max: "@gold", default: 10 }
cost: { each: "@stake" }
steps:
  - { set: hand, to: 3d6, label: The hand }
  - { set: standing, to: 0 }
  - repeat: 20
    while: not @standing and @hand <= 21
    steps:
      - choose: "{hero} has {@hand}. Another die?"
        options:
          - label: Stand
            steps: [{ set: standing, to: 1 }]
          - label: Another
            steps: [{ set: hand, to: "@hand + 1d6", label: The hand }]
  - if: "@hand > 21"
    steps:
      - outcome: lost
      - say: "{hero} goes over."
    else:
      - { set: house, to: 3d6, label: The house }
      - repeat: 14
        while: "@house < 17"
        steps: [{ set: house, to: "@house + 1d6", label: The house }]
      - by: if(@house > 21, 1, @hand - @house)
        bands:
          - range: 1+
            steps: [{ outcome: won }, { gold: 2 * @stake }]
          - range: 0
            steps: [{ outcome: tied }, { gold: "@stake" }]
          - range: -1 or less
            steps: [{ outcome: lost }, { say: "The house takes the stake from {hero}." }]
outcomes: [{ id: won }, { id: tied }, { id: lost }]
