pastime: 1
id: idle-days
name: Idle days
about: Live well for as long as you like, at 4 gp a day, and then roll d100 + level.
asks:
  - { name: days, kind: number, min: 1, max: 360, default: 7 }
takes: "@days days"
cost: { daily: 4 }
steps:
  - { table: Idleness, plus: "@level" }
tables:
  - name: Idleness
    dice: 1d100
    rows:
      - range: 10 or less
        text: "{hero} is taken up for being cheerful in a built-up area."
        steps:
          - outcome: arrested
          - choose: Does {hero} pay the fine?
            options:
              - label: Pay 10 gp
                if: "@gold >= 10"
                steps: [{ gold: -10 }]
              - label: Go to jail
                steps: [{ effect: Jailed, for: 1d4 days }]
      - range: 11-80
        text: "{hero} does nothing at all for {@days} days, and does it well."
        steps: [{ outcome: idle }]
      - range: 81+
        text: "{hero} cannot stop winning at skittles."
        steps:
          - outcome: winnings
          - gold: 1d20 * 4
