import { createWordSet } from '../text/word-set.ts';

const parseFormTable = (entries: string) =>
  new Map(
    entries
      .trim()
      .split(/\s+/)
      .map((entry) => entry.split(','))
      .map(([base, ...forms]) => [base, forms]),
  );

/** Base, past and, where it differs from the past, past participle. */
export const IRREGULAR_VERBS: ReadonlyMap<string, string[]> = parseFormTable(`
  arise,arose,arisen awake,awoke,awoken be,was,been bear,bore,borne beat,beat,beaten become,became,become
  befall,befell,befallen beget,begot,begotten begin,began,begun behold,beheld bend,bent beseech,besought
  beset,beset bet,bet bid,bid bind,bound bite,bit,bitten bleed,bled blow,blew,blown break,broke,broken
  breed,bred bring,brought broadcast,broadcast build,built burst,burst buy,bought cast,cast catch,caught
  choose,chose,chosen cling,clung come,came,come cost,cost creep,crept cut,cut deal,dealt dig,dug do,did,done
  draw,drew,drawn drink,drank,drunk drive,drove,driven dwell,dwelt eat,ate,eaten fall,fell,fallen feed,fed
  feel,felt fight,fought find,found flee,fled fling,flung fly,flew,flown forbear,forbore,forborne
  forbid,forbade,forbidden forecast,forecast forego,forewent,foregone foresee,foresaw,foreseen foretell,foretold
  forget,forgot,forgotten forgive,forgave,forgiven forgo,forwent,forgone forsake,forsook,forsaken
  freeze,froze,frozen get,got give,gave,given go,went,gone grind,ground grow,grew,grown hang,hung have,had
  hear,heard hide,hid,hidden hit,hit hold,held hurt,hurt keep,kept kneel,knelt know,knew,known lay,laid lead,led
  leave,left lend,lent let,let lie,lay,lain light,lit lose,lost make,made mean,meant meet,met mislay,mislaid
  mislead,misled misread,misread mistake,mistook,mistaken misunderstand,misunderstood offset,offset
  outdo,outdid,outdone outgrow,outgrew,outgrown overcome,overcame,overcome overdo,overdid,overdone
  overhear,overheard overpay,overpaid override,overrode,overridden overrun,overran,overrun
  oversee,oversaw,overseen overtake,overtook,overtaken overthrow,overthrew,overthrown partake,partook,partaken
  pay,paid prove,proved put,put quit,quit read,read rebuild,rebuilt redo,redid,redone remake,remade,remade
  repay,repaid resell,resold resend,resent reset,reset retell,retold rethink,rethought rewrite,rewrote,rewritten
  rid,rid ride,rode,ridden ring,rang,rung rise,rose,risen run,ran,run say,said see,saw,seen seek,sought sell,sold
  send,sent set,set sew,sewed,sewn shake,shook,shaken shed,shed shine,shone shoot,shot show,showed,shown
  shrink,shrank,shrunk shut,shut sing,sang,sung sink,sank,sunk sit,sat slay,slew,slain sleep,slept slide,slid
  slit,slit smite,smote,smitten sow,sowed,sown speak,spoke,spoken speed,sped spend,spent spin,spun spit,spat
  split,split spread,spread spring,sprang,sprung stand,stood steal,stole,stolen stick,stuck sting,stung
  stink,stank,stunk stride,strode,stridden strike,struck string,strung strive,strove,striven sublet,sublet
  swear,swore,sworn sweep,swept swell,swelled,swollen swim,swam,swum swing,swung take,took,taken teach,taught
  tear,tore,torn tell,told think,thought throw,threw,thrown thrust,thrust tread,trod,trodden
  undergo,underwent,undergone underlie,underlay,underlain understand,understood undertake,undertook,undertaken
  undo,undid,undone uphold,upheld upset,upset wake,woke,woken wear,wore,worn weave,wove,woven weep,wept win,won
  wind,wound withdraw,withdrew,withdrawn withhold,withheld withstand,withstood wring,wrung write,wrote,written`);

export const IRREGULAR_PLURALS: ReadonlyMap<string, string[]> = parseFormTable(`
  child,children person,people foot,feet tooth,teeth goose,geese mouse,mice louse,lice ox,oxen man,men
  woman,women life,lives wife,wives knife,knives leaf,leaves loaf,loaves half,halves calf,calves shelf,shelves
  self,selves thief,thieves wolf,wolves hoof,hooves scarf,scarves sheep,sheep deer,deer fish,fish
  aircraft,aircraft spacecraft,spacecraft series,series species,species means,means offspring,offspring
  hero,heroes potato,potatoes tomato,tomatoes echo,echoes veto,vetoes embargo,embargoes volcano,volcanoes
  criterion,criteria phenomenon,phenomena bacterium,bacteria stratum,strata ovum,ova addendum,addenda
  memorandum,memoranda curriculum,curricula erratum,errata stimulus,stimuli nucleus,nuclei fungus,fungi
  thrombus,thrombi embolus,emboli calculus,calculi locus,loci alumnus,alumni terminus,termini larva,larvae
  vertebra,vertebrae sequela,sequelae appendix,appendices axis,axes stomach,stomachs epoch,epochs
  monarch,monarchs patriarch,patriarchs quiz,quizzes passer-by,passers-by`);

/** Comparative and superlative. */
export const IRREGULAR_DEGREES: ReadonlyMap<string, string[]> = parseFormTable(`
  good,better,best well,better,best bad,worse,worst badly,worse,worst far,further,furthest many,more,most
  much,more,most little,less,least shy,shyer,shyest sly,slyer,slyest`);

/** Longer verbs stressed on the last syllable, which double its consonant as short verbs do. */
export const DOUBLING_VERBS =
  createWordSet(`abet abhor abut acquit admit allot annul aver befit begin beget beset
  commit compel concur confer control debar debug defer demur deter disbar dispel embed emit enrol entrap equip
  excel expel extol forbid forget format fulfil handicap impel incur infer instil distil inter kidnap occur
  offset omit outrun outstrip outwit overlap overrun overstep patrol permit prefer program propel readmit rebel
  rebut recap recur refer refit regret remit reoccur repel reset resubmit sidestep sublet submit transfer
  transmit underpin unplug unwrap upset`);

/** Two-syllable adjectives that take -er and -est, beside those that end in -y. */
export const SHORT_ADJECTIVES = createWordSet('simple gentle narrow shallow quiet clever');

/** One-syllable adjectives that do not take -er and -est. */
export const PERIPHRASTIC_ADJECTIVES =
  createWordSet(`loyal royal real right wrong fun ill like main key whole same dead known false
  worth just due own next last first top chief prone hurt lost drunk worn stuck joint male vague`);
