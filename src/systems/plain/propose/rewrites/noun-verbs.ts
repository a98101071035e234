/** Parses entries of the form "key,value", where "_" in a value separates words. */
const parseWordTable = (entries: string): ReadonlyMap<string, string[]> =>
  new Map(
    entries
      .trim()
      .split(/\s+/)
      .map((entry) => entry.split(','))
      .map(([key, value]) => [key, value.split('_')]),
  );

/** Nouns whose "of" phrase is the object of the verb: "the removal of X" is "removing X". */
export const TRANSITIVE_VERBS = parseWordTable(`
  abolition,abolish acceptance,accept achievement,achieve acknowledgement,acknowledge acknowledgment,acknowledge
  acquisition,acquire activation,activate addition,add adjustment,adjust administration,administer adoption,adopt
  advancement,advance allocation,allocate alleviation,alleviate alteration,alter amendment,amend analysis,analyse
  announcement,announce appointment,appoint apportionment,apportion appraisal,appraise approval,approve
  assessment,assess assignment,assign attainment,attain audit,audit authorisation,authorise authorization,authorize
  avoidance,avoid calculation,calculate cancellation,cancel certification,certify clarification,clarify
  classification,classify closure,close collection,collect commencement,start comparison,compare
  compilation,compile completion,complete computation,compute confirmation,confirm conservation,conserve
  consideration,consider consolidation,consolidate construction,build consumption,consume continuation,continue
  conversion,convert coordination,coordinate correction,correct creation,create deactivation,deactivate
  declaration,declare deduction,deduct deletion,delete delivery,deliver demolition,demolish
  demonstration,demonstrate deployment,deploy description,describe designation,designate destruction,destroy
  detection,detect determination,determine development,develop diagnosis,diagnose disclosure,disclose
  discontinuation,stop discovery,discover discussion,discuss dismissal,dismiss disposal,dispose_of
  dissemination,share distribution,distribute elimination,eliminate enforcement,enforce enhancement,enhance
  eradication,eradicate erection,put_up establishment,establish estimation,estimate evaluation,evaluate
  examination,examine exclusion,exclude execution,execute expansion,expand explanation,explain
  exploration,explore extension,extend extraction,extract facilitation,facilitate finalisation,finalise
  finalization,finalize formation,form formulation,formulate fulfillment,fulfill fulfilment,fulfil
  generation,generate identification,identify implementation,implement importation,import imposition,impose
  improvement,improve inclusion,include incorporation,incorporate ingestion,swallow inhalation,breathe_in
  initiation,start insertion,insert inspection,inspect installation,install integration,integrate
  interpretation,interpret introduction,introduce investigation,investigate isolation,isolate issuance,issue
  maintenance,maintain management,manage manipulation,manipulate manufacture,make measurement,measure
  minimisation,minimise minimization,minimize mitigation,mitigate modification,change negotiation,negotiate
  observation,observe operation,operate optimisation,optimise optimization,optimize payment,pay
  performance,perform placement,place prediction,predict preparation,prepare presentation,present
  preservation,preserve prevention,prevent procurement,procure production,produce promotion,promote
  prosecution,prosecute protection,protect provision,provide publication,publish purchase,buy
  ratification,ratify reallocation,reallocate reassessment,reassess recalculation,recalculate receipt,receive
  recognition,recognise reconsideration,reconsider reconstruction,rebuild recovery,recover recruitment,recruit
  redevelopment,redevelop reduction,reduce refurbishment,refurbish registration,register regulation,regulate
  reimbursement,reimburse reinstatement,reinstate rejection,reject relocation,move removal,remove renewal,renew
  renovation,renovate repayment,repay replacement,replace reproduction,reproduce resolution,resolve
  restoration,restore resumption,resume retention,keep retrieval,retrieve review,review revision,revise
  revocation,revoke sale,sell selection,select separation,separate settlement,settle shipment,ship
  solicitation,solicit storage,store submission,submit substitution,substitute supervision,supervise
  suppression,suppress suspension,suspend termination,end transfer,transfer translation,translate
  transmission,transmit transportation,transport treatment,treat use,use utilisation,use utilization,use
  validation,validate valuation,value verification,verify withdrawal,withdraw`);

/** Nouns whose "of" phrase or possessive is the subject of the verb: "on the expiry of X" is "when X ends". */
export const INTRANSITIVE_VERBS = parseWordTable(`
  appearance,appear arrival,arrive cessation,stop commencement,start conclusion,end
  departure,leave disappearance,disappear emergence,emerge expiration,end expiry,end occurrence,happen
  onset,start resignation,resign retirement,retire return,return termination,end`);

/** A noun that forms a phrase with a light verb, such as "make", and the single verb that means the same. */
export interface LightVerbPhrase {
  verb: string;
  /** For each word that may follow the noun, what follows the verb instead. "" stands for the end of the phrase. */
  links: ReadonlyMap<string, string[]>;
}

/** Each line has the light verbs, the noun, the verb, and links as "before>after", or one word if it stays. */
const LIGHT_VERB_LINES = `
  make|submit|lodge|file application apply for to .
  make|submit|lodge|file complaint complain about to that .
  make|submit|lodge|file appeal appeal against to .
  make|submit claim claim for> that
  make|submit request ask for that
  make|raise|lodge objection object to .
  make|reach|take decision decide to on about>on whether that as .
  make|reach determination decide of> on whether that as .
  make payment pay of> to> for .
  make repayment repay of>
  make contribution contribute to towards of> .
  make donation donate to of> .
  make adjustment adjust to>
  make alteration change to>
  make amendment amend to>
  make change change to>
  make modification change to>
  make correction correct to>
  make improvement improve to>
  make revision revise to>
  make arrangement arrange for to
  make preparation prepare for to
  make provision provide for
  make reference refer to
  make mention mention of>
  make use use of>
  make attempt try to
  make effort try to
  make choice choose between about .
  make election choose to
  make selection choose from .
  make assessment assess of> whether
  make assumption assume that
  make announcement announce that
  make declaration declare that
  make statement state that
  make recommendation recommend that
  make suggestion suggest that
  make promise promise to that
  make commitment commit to
  make comparison compare of> between>
  make distinction distinguish between
  make calculation calculate of>
  make estimate estimate of>
  make deduction deduct of>
  make disclosure disclose of>
  make discovery discover that
  make diagnosis diagnose of>
  make enquiry ask about
  make inquiry ask about
  make contact contact with>
  make investment invest in
  make appearance appear in on at before
  make purchase buy of>
  make visit visit to>
  make withdrawal withdraw of>
  make delivery deliver of>
  make|provide|submit response respond to
  give consideration consider to>
  give approval approve to> for>
  give|provide consent agree to
  give authorization authorize for>
  give authorisation authorise for>
  give|provide|offer assistance help to> with .
  give|provide|offer support support to> for>
  give|provide advice advise on about to>
  give|provide guidance guide to>
  give|provide|offer explanation explain of> for>
  give|provide description describe of>
  give|provide indication show of> that
  give|provide confirmation confirm of> that
  give|provide notification notify to>
  give|provide|offer protection protect to> for> against from
  give|provide summary summarise of>
  give|provide definition define of>
  give|provide demonstration show of>
  give|provide clarification clarify of> on>
  give|provide treatment treat to>
  give|provide compensation compensate to>
  give|provide encouragement encourage to>
  give|provide estimate estimate of>
  give|issue warning warn that about to>
  have|hold discussion talk with about
  have|hold meeting meet with>
  have requirement need for> to
  have need need for> of> to
  have preference prefer for>
  have tendency tend to
  have intention intend to
  have expectation expect of> that
  have knowledge know of>about that
  have understanding understand of>
  have effect affect on> upon>
  have impact affect on> upon>
  have influence influence on> over>
  have objection object to
  reach agreement agree on about>on with to that .
  reach|draw conclusion conclude that
  take action act to on against .
  take possession take of>
  conduct|perform|undertake investigation investigate into>
  conduct|perform|undertake search search of> for
  conduct|perform|undertake research research into> on>
  conduct|perform|undertake consultation consult with> on
  place|put emphasis stress on> upon>
  place|put|impose restriction restrict on>
  place|put|impose limitation limit on>
  place reliance rely on upon>on
  cause damage damage to>
  cause disruption disrupt to>
  cause delay delay to> in>
  cause reduction reduce in>
  cause increase increase in>
  show improvement improve in .`;

/** Keyed by the light verb's lemma, a space and the noun's lemma. */
export const LIGHT_VERB_PHRASES: ReadonlyMap<string, LightVerbPhrase> = new Map(
  LIGHT_VERB_LINES.trim()
    .split('\n')
    .flatMap((line) => {
      const [lightVerbs, noun, verb, ...linkEntries] = line.trim().split(' ');
      const links = new Map(
        linkEntries.map((entry): [string, string[]] => {
          const [before, after = before] = entry.replace('.', '').split('>');
          return [before, after ? [after] : []];
        }),
      );
      return lightVerbs.split('|').map((lightVerb) => [`${lightVerb} ${noun}`, { verb, links }] as const);
    }),
);

/** Returns the entry of `table` for the first of `lemmas` that has one. */
export const findEntry = <Entry>(
  table: ReadonlyMap<string, Entry>,
  lemmas: readonly string[],
): Entry | undefined => lemmas.map((lemma) => table.get(lemma)).find(Boolean);
