# booking.yaml
name: A yes books the day, and a reminder follows
flow: appointment
turns:
  - message: The end of the week, if you can
    tasks: { readDay: { day: Friday } }
    expect: { replies: Shall I book Friday?, effects: [] }
  - message: "yes"
    expect: { effects: { bookDay: Friday } }
  - outcome: bookDay
    output: { reference: B-1 }
    expect: { records: { day: Friday, reference: B-1 }, view: { booked: true } }
  - wait: 24h
    expect: { replies: { contains: reminder } }
