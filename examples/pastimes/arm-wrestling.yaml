pastime: 1
id: arm-wrestling
name: Arm wrestling
about: Opposed Strength checks, until one side leads by two. Ties count for nobody.
asks:
  - { name: rival, kind: rival, label: Against }
steps:
  - { set: lead, to: 0 }
  - repeat: 60
    while: abs(@lead) < 2
    steps:
      - check: str
        against: "@rival"
        pass: [{ set: lead, to: "@lead + 1" }]
        fail: [{ set: lead, to: "@lead - 1" }]
  - by: "@lead"
    bands:
      - range: 2
        steps: [{ outcome: won }, { say: "{hero} presses the other arm flat." }]
      - range: -2
        steps: [{ outcome: lost }, { say: "{hero}'s knuckles meet the table." }]
      - range: -1 to 1
        steps: [{ outcome: drawn }, { say: The landlord needs the table back. }]
outcomes: [{ id: won }, { id: lost }, { id: drawn }]
