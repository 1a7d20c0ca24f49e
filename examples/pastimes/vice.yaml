pastime: 1
id: vice
name: Indulge a vice
about: Roll a d6 for each level and keep the highest, which clears that much stress. Clear more than you had, and you overdo it.
steps:
  - { set: relief, to: (@level)d6kh1, label: Relief }
  - set: overdone
    to: '@relief > counter("Stress")'
  - { counter: Stress, add: -@relief }
  - if: "@overdone"
    steps:
      - outcome: trouble
      - choose: "{hero} overdoes it. What comes of it?"
        options:
          - label: Loose talk
            steps: [{ counter: Heat, of: town, add: 2 }]
          - label: A lost week
            steps: [{ effect: Wrung out, for: 1 week, modifiers: [check=-1], ailment: true }]
          - label: Thrown out
            steps: [{ meet: a doorkeeper, tie: enemy }]
    else:
      - outcome: relief
      - say: "{hero} comes home a little lighter."
