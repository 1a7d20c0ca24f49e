pastime: 1
id: big-spender
name: Big spender
about: Pay 100 gp, and 100 more for each +1 on 2d6. The better the roll, the more of the evening's gifts you keep.
asks:
  - { name: extra, kind: number, label: Extra hundreds, min: 0, max: 5, default: 0 }
takes: a night
cost: { each: 100 + 100 * @extra }
steps:
  - { set: total, to: 2d6 + @extra, label: The evening }
  - by: "@total"
    bands:
      - range: 10+
        steps: [{ outcome: three }]
      - range: 7-9
        steps: [{ outcome: one }]
      - range: 6 or less
        steps:
          - outcome: trouble
          - todo: Things got out of hand for {hero}. Say how.
  - choose: What does {hero} get out of it?
    picks: if(@total >= 10, 3, 1)
    options:
      - label: A useful friend
        steps: [{ meet: a well-connected drinker, tie: friend }]
      - label: A rumour
        steps: [{ todo: "Tell {hero} of an opportunity." }]
      - label: A lucky streak
        steps: [{ luck: 1 }]
      - label: A good name
        steps: [{ reputation: 1 }]
outcomes:
  - { id: three, label: Three picks }
  - { id: one, label: One pick }
  - { id: trouble, label: "One pick, and trouble" }
