import { expect, test } from 'vitest';
import { searchTexts } from '../../src/dialogue/matcher/search-texts.js';

const catalogue = {
  backpack: 'Commuter 24 red backpack. Padded laptop sleeve, made for hiking trips',
  sleeve: 'Felt laptop sleeve',
  laptop: 'Aero 14 laptop: light, with a long-lasting battery',
  bigLaptop: 'Aero 16 laptop',
  socks: 'Wool socks\nMachine washable',
  sneakers: 'Canvas sneakers',
  headphones: 'Studio headphones',
  boots: 'Granite 登山鞋',
  truck: '貨車玩具',
  bread: '全麥麵包',
  kinds: 'hat,cap,帽',
};
const names = Object.keys(catalogue);
const search = (query) => searchTexts(query, Object.values(catalogue)).map(({ index }) => names[index]);

test.each([
  ['laptops', ['laptop', 'bigLaptop', 'sleeve', 'backpack']],
  ['a laptop sleeve', ['sleeve', 'backpack', 'laptop', 'bigLaptop']],
  ['the Aero 16 laptop', ['bigLaptop', 'laptop', 'sleeve']],
  ['rucksack', ['backpack']],
  ['我想買後背包', ['backpack']],
  ['something for hiking', ['backpack']],
  ['the socks arrived torn', ['socks']],
  ['trainers', ['sneakers']],
  ['hedphones', ['headphones']],
  ['鞋子', ['boots']],
  ['有没有登山鞋', ['boots']],
  ['遮陽帽', ['kinds']],
])('%s finds %j', (query, found) => {
  expect(search(query)).toEqual(found);
});

test.each(['a piano', 'red sofa', 'coffee machine', 'speakers', 'do you have any', '16', '', '我要退貨', '錢包'])(
  '%j finds nothing',
  (query) => expect(search(query)).toEqual([]),
);
