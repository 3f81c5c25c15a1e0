import type { ProductRow } from './tables.js';

/** Customers mix languages, so each list holds the words of all three. */
const kinds = {
  backpack: 'backpack,rucksack,daypack,bag,pack,背包,包包,書包,书包,雙肩包,双肩包,登山包,電腦包,电脑包',
  headphones: 'headphone,earbud,earphone,headset,耳機,耳机',
  shoes: 'shoe,boot,sneaker,trainer,footwear,鞋,靴',
  jacket: 'jacket,coat,raincoat,外套,雨衣,夾克,夹克,衝鋒衣,冲锋衣,羽絨,羽绒',
  bottle: 'bottle,flask,thermos,水壺,水壶,水瓶,水杯,杯子,保溫瓶,保溫杯,保温杯',
  tent: 'tent,帳篷,帐篷',
};

const uses = {
  hiking: 'hiking,hike,trek,trekking,trail,mountain,outdoor,登山,爬山,健行,徒步,戶外,户外',
  camping: 'camp,camping,露營,露营',
  laptop: 'laptop,筆電,笔记本,電腦,电脑',
  commuting: 'work,commute,commuting,office,school,通勤,上班,上學,上学',
  travel: 'travel,travelling,traveling,trip,flight,旅行,旅遊,旅游,出差,出國,出国',
  running: 'run,running,jogging,gym,sport,跑,運動,运动,健身',
  rain: 'rain,waterproof,雨,防水',
  cold: 'warm,winter,cold,保暖,冬',
  quiet: 'noise,quiet,降噪',
  gift: 'gift,present,禮物,礼物,送禮,送礼',
};

type Listing = [name: string, price: number, description: string];
type Entry = [id: string, kind: keyof typeof kinds, uses: (keyof typeof uses)[], en: Listing, tw: Listing, cn: Listing];

const catalogue: Entry[] = [
  [
    'day-pack',
    'backpack',
    ['travel', 'gift'],
    ['Daylight 18 backpack', 39, 'Light 18-litre pack that folds into its own pocket'],
    ['Daylight 18 後背包', 1180, '18 公升輕量背包，可摺疊收納'],
    ['Daylight 18 双肩包', 269, '18 升轻量背包，可折叠收纳'],
  ],
  [
    'city-pack',
    'backpack',
    ['commuting', 'laptop', 'rain'],
    ['Metro 22 backpack', 65, 'Waterproof, with a padded sleeve for a 16-inch laptop'],
    ['Metro 22 通勤後背包', 1880, '防水布料，可放 16 吋筆電'],
    ['Metro 22 通勤双肩包', 449, '防水面料，可放 16 英寸笔记本电脑'],
  ],
  [
    'trail-pack',
    'backpack',
    ['hiking'],
    ['Ridge 30 backpack', 79, 'For day hikes, with a ventilated back and a rain cover'],
    ['Ridge 30 登山背包', 2480, '適合單日健行，透氣背板，附防雨罩'],
    ['Ridge 30 登山包', 559, '适合单日徒步，透气背板，附防雨罩'],
  ],
  [
    'expedition-pack',
    'backpack',
    ['hiking', 'camping', 'travel'],
    ['Summit 55 backpack', 169, 'For long treks, with an adjustable frame and a hip belt'],
    ['Summit 55 登山背包', 5280, '適合多日縱走，可調式背架與腰帶'],
    ['Summit 55 登山包', 1199, '适合多日徒步，可调节背架与腰带'],
  ],
  [
    'earbuds',
    'headphones',
    ['running', 'gift'],
    ['Tempo earbuds', 49, 'Wireless and sweatproof, with 8 hours of battery'],
    ['Tempo 真無線耳機', 1490, '防汗設計，續航 8 小時'],
    ['Tempo 真无线耳机', 349, '防汗设计，续航 8 小时'],
  ],
  [
    'headphones',
    'headphones',
    ['quiet', 'commuting', 'travel'],
    ['Hush headphones', 149, 'Over-ear and noise-cancelling, with 40 hours of battery'],
    ['Hush 耳罩式耳機', 4590, '主動降噪，續航 40 小時'],
    ['Hush 头戴式耳机', 999, '主动降噪，续航 40 小时'],
  ],
  [
    'runners',
    'shoes',
    ['running'],
    ['Stride running shoes', 75, 'Cushioned and breathable, for the road or the gym'],
    ['Stride 慢跑鞋', 1980, '緩震透氣，路跑與健身都適合'],
    ['Stride 跑步鞋', 499, '缓震透气，路跑与健身都适合'],
  ],
  [
    'boots',
    'shoes',
    ['hiking', 'rain'],
    ['Granite hiking boots', 129, 'Waterproof, with ankle support and a deep tread'],
    ['Granite 登山鞋', 3980, '防水高筒，大底止滑'],
    ['Granite 登山鞋', 899, '防水高帮，鞋底防滑'],
  ],
  [
    'rain-shell',
    'jacket',
    ['rain', 'hiking', 'commuting'],
    ['Drizzle rain jacket', 59, 'Waterproof and breathable, and packs down small'],
    ['Drizzle 防水外套', 1780, '防水透氣，收納體積小'],
    ['Drizzle 冲锋衣', 399, '防水透气，收纳体积小'],
  ],
  [
    'down-jacket',
    'jacket',
    ['cold', 'travel'],
    ['Ember down jacket', 139, 'Warm and light, for winter days'],
    ['Ember 羽絨外套', 4280, '輕量保暖，適合冬天'],
    ['Ember 羽绒服', 969, '轻量保暖，适合冬天'],
  ],
  [
    'bottle',
    'bottle',
    ['gift', 'hiking', 'running'],
    ['Spring steel bottle', 22, 'Holds 750 ml and keeps drinks hot or cold for 12 hours'],
    ['Spring 保溫瓶', 690, '750 毫升，保冷保溫 12 小時'],
    ['Spring 保温杯', 149, '750 毫升，保冷保温 12 小时'],
  ],
  [
    'tent',
    'tent',
    ['camping'],
    ['Meadow 2 tent', 189, 'Sleeps two, weighs 2 kg and pitches in five minutes'],
    ['Meadow 2 雙人帳篷', 5880, '重 2 公斤，五分鐘就能搭好'],
    ['Meadow 2 双人帐篷', 1299, '重 2 公斤，五分钟就能搭好'],
  ],
];

export function sampleProducts(): ProductRow[] {
  return catalogue.flatMap(([id, kind, goodFor, en, tw, cn]) => {
    const words = { kind: kinds[kind], uses: goodFor.map((use) => uses[use]).join(',') };
    const row = (locale: string, currency: string, [name, price, description]: Listing): ProductRow => ({
      id,
      locale,
      name,
      description,
      price,
      currency,
      ...words,
    });
    return [row('en', 'USD', en), row('zh-TW', 'TWD', tw), row('zh-CN', 'CNY', cn)];
  });
}
