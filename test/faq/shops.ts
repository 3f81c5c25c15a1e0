/** Model-written shops, as small as most are on their first day. */
const shop = (entries: Record<string, string[]>) => Object.entries(entries).map(([id, examples]) => ({ id, examples }));

export const diner = shop({
  booking: ['Book a table', 'I want to book a table', 'Can I make a reservation?', '我要訂位'],
  returns: ['What is your return policy?', 'How many days do I have to send something back?', '退貨規定是什麼'],
  hours: ['When are you open?', 'What are your opening hours?', '營業時間是幾點'],
  payment: ['Which payment methods do you take?', 'Can I pay by credit card?', '可以刷卡嗎'],
});

export const hotel = shop({
  table: ['Book a table', 'I want to book a table', 'Can I reserve a table?', 'a table for dinner'],
  room: ['Book a room'],
  cancel: ['Cancel my booking', '取消訂位'],
  breakfast: ['Is breakfast included?', 'When is breakfast served?'],
  parking: ['Do you have parking?', '有停車場嗎'],
  sunday: ['Are you open on Sunday?'],
  monday: ['Are you open on Monday?'],
});

export const abroad = shop({
  hours: ['¿A qué hora abren?', '営業時間を教えてください', 'Когда вы открыты?', '영업시간이 어떻게 되나요'],
  booking: ['Quiero reservar una mesa', '席を予約したいです', 'Je voudrais réserver une table', 'ขอจองโต๊ะ'],
});

const words = (list: string): string[] => list.split(' ');
const makes = words('alpine breeze cedar delta ember fjord granite harbor iris juniper');
const goods = words('kettle blender lamp tent router printer mattress scooter camera heater');
const subjects = [
  ['How do I clean the X?', 'Can the X be washed?', 'X cleaning instructions', 'What is the best way to wash my X?'],
  ['What is the warranty on the X?', 'How long is the X guaranteed?', 'X warranty', 'Is my X still under guarantee?'],
  ['How much is the X?', 'What does the X cost?', 'X price', 'Can you tell me the price of the X?'],
  ['Is the X in stock?', 'When will the X be restocked?', 'X stock', 'Is the X sold out?'],
  ['What size is the X?', 'What are the dimensions of the X?', 'X measurements', 'How big is the X?'],
  ['Which colours does the X come in?', 'Is there a blue X?', 'X colours', 'Can I have the X in another colour?'],
  ['My X is broken', 'The X arrived damaged', 'faulty X', 'What do I do if my X is defective?'],
  ['How do I set up the X?', 'Is the X hard to assemble?', 'X setup', 'I need help to install my X'],
  ['What is the X made of?', 'Which material is the X?', 'X material', 'Is the X made of plastic?'],
  ['How heavy is the X?', 'What does the X weigh?', 'X weight', 'Is the X light enough to carry?'],
];

/** A thousand entries that differ in one word from many others. `message` is a wording that the entry does not have. */
export const warehouse = makes.flatMap((make) =>
  goods.flatMap((good) =>
    subjects.map((wordings, subject) => {
      const examples = wordings.map((wording) => wording.replace('X', `${make} ${good}`));
      return { id: `${make}-${good}-${subject}`, examples, message: `hello, ${examples[0]} Thanks a lot` };
    }),
  ),
);
