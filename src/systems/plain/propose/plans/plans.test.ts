import { describe, expect, it } from 'vitest';
import { getOutput, createPlainWithRules } from '../../../../testing/plain.ts';

const plain = createPlainWithRules('physician/n = doctor');

/** "[old|new]" marks each edit. */
const extractSource = (marked) => marked.replace(/\[([^[|]*)\|[^[\]]*\]/g, '$1');
const testRewrites = (sentences, settings) =>
  it.each(sentences)('%s', async (marked) =>
    expect(await getOutput(plain, extractSource(marked), settings)).toBe(
      marked.replace(/\[[^[|]*\|([^[\]]*)\]/g, '$1'),
    ),
  );

describe('splits', () => {
  testRewrites([
    'The bridge was closed for most of the spring[; the|. The] children had to walk three miles to their school.',
    'The bridge was closed for most of the spring[, but|. But] the children still walked to their school every day.',
    'The nurses are on the ground floor of the clinic[, and physicians|. Doctors] can see their patients in the rooms upstairs.',
    'The farmers grew wheat on the hills above the town[ and|. They] sold the flour to bakers all over the county.',
    'The Long Tide is a 1961 British adventure film[ directed|. It was directed] by Ann Reeve and based on her own novel.',
    'Mary Ellen Thorpe is a Scottish folk singer[ who|. Thorpe] has recorded nine albums of songs from the islands.',
    'Han Ji Woo is a Korean folk singer[ who|. Han Ji Woo] has recorded nine albums of songs from the islands.',
    '[Founded|The club was founded] in 1901 by a group of miners[, the|. The] club has played its home games on a field by the river.',
    'The old mill[,| is] also known as the Red House[,|. It] stands on a bend of the river below the town.',
    'Ana Kos (Slovene: Ana Koš; born 3 May 1950) is a Slovene folk singer[ who|. Ana Kos] has recorded nine albums of songs.',
    'The troubled company[, which|] has lost a lot of money since the spring[,|. The company] will close two of its shops.',
    'The money will be spent on the repair of Hexley Court[,|. Hexley Court is] a wooden house with a fine walled garden.',
    'A lorry full of bricks turned over on the ring road soon after dawn[, blocking|. This blocked] two of the three lanes.',
    'The airline has cancelled all of its evening flights from the airport[, forcing|. This has forced] many travellers to stay overnight.',
    'The library will be closed to the public for the whole of next week[ because|. This is because] the staff need to move the books.',
    'Results: The bridge was closed for most of the spring[, but|. But] the children still walked to school every day.',
    'It rained. The bridge was closed for most of the spring[, but|. But] the children still walked to school every day.',
    'The northern farms grow wheat and barley for the city[, whereas|. But] the southern farms keep sheep on the hills.',
    '[Although the|The] new road is wider than the old one[,|. But] the journey to the coast still takes two hours.',
    'The old mill[, which|] was built by the river in 1790[,|. It] will open as a museum at the end of May.',
    'Maria Lindgren[,| is] a teacher at the village school[,|. Maria Lindgren] runs a choir for older people on Friday evenings.',
    'The storm blew down several trees on the main road[, causing|. This caused] long delays for drivers on their way to work.',
    'The farm grows many vegetables[, including|. These include] early potatoes, winter cabbage, red onions and several kinds of bean.',
    '[Whereas the|The] old scheme ends in March of next year[; whereas a|. A] new scheme should therefore be adopted.',
  ]);
});

describe('no split', () => {
  testRewrites([
    'If the parcel is lost in the post, we will send a new one, and you will not be charged for it.',
    'The owner said that the dog had been in the garden all day, and the gate had been locked since the morning.',
    'Did the driver stop at the red light on the corner, and did the police speak to him afterwards at the station?',
    'Not only is the new road wider than the old one, but it is also much safer for people on bicycles.',
    'Some farmers grow wheat on the hills above the town and sell the flour to bakers all over the county.',
    'In children under five, the fever is usually mild, and the rash fades after two or three days at most.',
    'We leave the gate open during the day, so the neighbours can reach their gardens from the back lane.',
    'The plan describes the shop, its likely customers, and the steps it will take to reach them in the first year.',
    'He wrote, “The road was closed for most of the spring, but the children still walked to school every day.”',
    'The road was shut, but we walked.',
    'Maria Lindgren, a keen supporter of the new bridge, refused to comment on the cost of the work.',
    'Opened in 1974 by the town council, Lee named it after a small village on the coast of Scotland.',
    'Squall is a common weather term that describes a sudden strong wind with rain or snow at sea.',
    'The Long Tide is a 1961 British adventure film directed by Ann Reeve and starring her two young daughters.',
  ]);

  it('never infers a gendered pronoun', async () => {
    const output = await getOutput(
      plain,
      'The surgeon, who trained at the county hospital in the north, will lead the new review of waiting times.',
    );
    expect(output).not.toMatch(/\b(?:he|she|it|they)\b/i);
  });

  const longSentence =
    'The bridge was closed for most of the spring, but the children still walked to their school every day.';
  it.each([{ split: false }, { level: 'light' }])('is applied with %o', async (settings) =>
    expect(await getOutput(plain, longSentence, settings)).toBe(longSentence),
  );
});

describe('the strong level', () => {
  const strong = { level: 'strong', split: false };
  const parentheticalCases = [
    'The castle[ (built in 1290)|] stands on a hill above the town.',
    'The old mill[, which was built by the river in 1790,|] will open as a museum in May.',
    'Maria Lindgren[, a teacher at the village school,|] runs a choir on Fridays.',
    'The farm grows many vegetables[, including early potatoes|].',
    'Redhill is a small town in Ohio[, on the south shore of Lake Erie|].',
    'The old mill[ — a fine stone building —|] is now a museum.',
    '[Built in 1790, the|The] old mill is now a museum.',
    'The new tablets eased the pain in most people[ (p < 0.05)|].',
    'The club has long been linked with Redhill F.C.[, a team in the county league.|]',
  ];
  testRewrites(parentheticalCases, strong);

  testRewrites(
    [
      'Members get a free drink (if they book online) with each meal.',
      'Members get free drinks (up to two) with each meal.',
      'The shop opens every day (but not on Sundays) at nine.',
      'The World Health Organization (WHO) is based in Geneva.',
      'The duties in Section 3 (second paragraph) will outlast this Agreement.',
      'The rules apply to all guests and staff (collectively “Visitors”) at the fair.',
      'You must clear the garden, including the shed and the pond.',
    ],
    strong,
  );

  it.each(parentheticalCases.map(extractSource))(
    'is the only level to drop anything from: %s',
    async (source) => {
      expect(await getOutput(plain, source, { split: false })).toBe(source);
    },
  );
});
