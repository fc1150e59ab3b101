// Written by scripts/meanings.mjs; do not edit.
// The names of rolesets and roles, and the function tags, of the PropBank frame files 3.1 and 3.4, by the PropBank
// project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
export const PART_1: string = `1500.01|consisting of a quantity of 1500||1PPT thing that is 1500
300.01|consisting of a quantity of 300||1PPT thing that is 300
aa.01|awake and alert||0PAG awake/alert entity
aao.01|awake, alert and oriented (part of a neuro exam)||0PAG awake, alert, and oriented person|1PPT oriented to (some number out of 3, usually "x3" or such)
abandon.01|leave behind||0PPT abandoner|1DIR thing abandoned, left behind|2PRD attribute of arg1
abandon.02|exchange||0PAG abandoner|1PPT thing abandoned, left behind|2GOL preferred item
abandon.03|surrender, give_over||0PAG entity abandoning something|1PPT thing abandoned|2GOL benefactive, abandoned-to
abase.01|to lower in estimation, humble||0PAG causer of humbling|1PPT entity lowered, humbled|2MNR instrument, if separate from arg 0
abash.01|cause shame||0PAG causer of shame|1PPT abashed entity|2MNR instrument, if separate from arg0
abate.01|to decrease, become less strong||0PAG causer|1PPT entity decreased
abbreviate.01|make shorter, especially words|abbreviation|0PAG causal agent|1PPT thing becoming shorter|2EXT EXT, arg1 is shortened by how much?|3DIR start state of arg 1, original word when separate mention|4PRD end state of arg1, new abbreviation
abdicate.01|to relinquish (power or responsibility)|abdication|0PAG abdicator, agent|1DIR responsibility
abdominal.01|of the abdomen||1PPT abdominal entity
abduct.01|to carry someone off by force|abduction|0PAG agent|1PPT person kidnapped
abduct.02|move away from a central axis|abduction|0PAG mover|1PPT thing moved
aberrate.01|diverge from what is expected|aberration|1PPT thing diverging|2DIR the norm
abet.01|aid||0PAG agent of abetting|1GOL thing helped, action
abhor.01|despise||0PPT despiser|1PAG object of despisal
abide.01|conform to||0PPT conformer|1GOL thing conformed to
ablate.01|surgical removal of a body part; controlled surgical removal|ablation coblation|0PAG agent, surgeon|1PPT part of body ablated|2DIR patient undergoing ablation, removed from
ablate.02|erode|ablation|0PAG cause of erosion|1PPT entity removed, eroded away|2DIR eroded from, source a piece is removed from
able.01|have an ability, skill, being able|ability|1PPT entity with ability|2PRD ability itself, what is arg1 able to do?
abnegate.01|to give up, renounce||0PAG person giving something up|1PPT entity given up, renounced|2GOL benefactive/ malefactive, often reflexive
abnormal.01|non-standard or atypical, abnormal|abn|1PAG atypical thing
abolish.01|get rid of, make illegal, act of doing away with something|abolition|0PAG entity getting rid of, outlawing something|1PPT thing abolished
abominable.02|deplorable||0PAG entity deeming arg1 abominable|1PPT snowman, or other deplorable thing
abominate.01|revile|abomination|0PPT despiser|1PAG thing despised
abort.01|to terminate|abortion have_abortion get_abortion|0PAG causer, agent|1PPT entity aborted
abound.01|be plentiful||1LOC thing which is plentiful|2PPT thing which has arg1 in great supply
about.01|located 'around', in the general vicinity||1PAG entity who is around
about.02|about to __|
aboutface.03|about-face, change your mind/stance completely|about_face about-face|0PAG person changing mind|1VSP regarding what issue
abrade.01|wear off or rub off|abrasion|0PAG agent, causing wearing|1PPT thing wearing|2MNR instrument
abridge.01|to cut short||0PAG causer|1PPT thing abridged
abrogate.01|block a biological process or function|abrogation|0PAG intentional agent of abrogation (e.g. scientist)|1PPT thing abrogated, blocked|2MNR instrument
absent.01|cause to be absent, not being there, no longer present|absence|0PAG causer, agent|1PPT absent entity|2GOL absent from what
absolute.01|all encompassing, without exception||1PPT absolute thing
absolve.01|remove guilt|absolution|0CAU absolver, agent|1DIR guilty party|2PPT guilt
absorb.01|suck up|absorption|0PAG absorber, cause or agent|1PPT absorbed, us. liquid|2GOL sponge, arg 1 is absorbed into this, when separate from cause|3DIR source of liquid, absorbed from what?
abstain.01|to refrain|abstention|0PAG entity abstaining|1PPT abstaining from
abstract.01|to draw or take away|abstraction|0PAG entity abstracting|1PPT thing being abstracted|2DIR abstracted from
absurd.01|foolish, ridiculous||1PAG thing that is absurd (may require concatenation- see exs)
abundant.01|plentiful||1PPT plentiful commodity|2LOC location with plenty of arg1
abuse.01|mistreat a person or animal, often repeatedly, with violence or with cruelty|abusive|0PAG abuser, agent|1PPT entity abused
abuse.02|use (something) to bad effect or for a bad purpose; misuse|abusive|0PAG user|1PPT thing misused
abuse.03|use offending language|hurl_abuse abusive|0PAG abuser, agent|1PPT entity insulted|2MNR explicit mention of utterance or insult
abut.01|be one the edge of||1PPT abutter|2PPT abutted
abysmal.01|generally terrible, in the absolute lowest ranges||1PAG generally terrible entity|2PPT value
abysmal.02|be extremely unskilled at||1PAG unskilled entity|2PPT non-skill
accede.01|agree, adhere||0PAG acceder, agent|1COM entity acceded to
accelerate.01|make be faster, the act of speeding up|acceleration|0PAG agent, causing acceleration|1PPT thing accelerating|2EXT EXT|3DIR start point|4GOL end point
accent.01|to bring out certain features||0PAG decorator|1GOL thing decorated|2PPT decorations
accentuate.01|mark or emphasize||0PAG agent|1PPT thing accentuated|2MNR instrument
accept.01|take willingly|acceptance|0PAG acceptor|1PPT thing accepted|2DIR accepted-from|3PRD attribute
acceptable.02|worthy of accepting||0PAG acceptor|1PPT thing accepted|2DIR accepted from|3PRD attribute
access.01|access, gain entry||0PAG accessor|1PPT thing accessed
accessible.02|able to be reached, attained||0PAG accessor|1PPT thing accessed
accession.01|mathematics, mixing, add something to something else, increase||0PAG agent|1PPT supplement|2PPT original
accessorize.01|furnish with accessories||0PAG agent, furnishing entity|1PPT entity furnished|2VSP furnished with what
accident.01|screw-up, unplanned event that may or may not cause damage|have_accident|0PAG causer of accident, entity who screws up|1VSP type of accident
acclaim.01|approve of loudly||0PAG acclaimer|1PPT acclaimed|2CAU cause, acclaimed for what?
acclimate.01|(cause to) become used to||0PAG agent, cause of adjustment|1PPT entity becoming accustomed|2GOL to what; the new climate
acclimatize.01|(cause to) become used to||0PAG agent, cause of adjustment|1PPT entity becoming accustomed|2GOL to what; the new climate
accommodate.01|allow, be helpful|accommodation make_accommodation|0PAG accommodater|1PPT thing accommodated
accompany.01|go along with|accompaniment|0PAG subject accompanier|1PPT object accompanied|3DIR start point|4GOL end point
accomplish.01|do, pull off||0PAG doer|1PPT deed
accord.01|to give|accordance|0PAG giver|1PPT gift|2GOL given-to
accord.02|follow a procedure; be in line with expectations or other facts|accordance|0PAG follower of procedure|1PPT action done|2COM regulations, procedure, or expectations accorded with
accord.03|create or agree to a pact|accordance|0PAG first party in agreement, both parties when mentioned together|1PPT subject of promise, subject/topic pact involves|2COM second party in agreement
account.01|deal with, explain, give/tell report or explanation|accounting|0PAG accounter|1PPT thing accounted for, dealt with, explained|2MNR instrumental, accounted for with or by
accountable.02|accountable||0PAG perpetrator, accountable person|1PPT role or crime, accountable for what?|2PAG judge
accounting.03|managing finance||0PAG accountant (entity acting as)|1PPT money, accounts, etc. accounted for|2PPT account owner, if separate from arg0
accredit.01|give credentials||0PAG entity furnishing credentials|1PPT entity credited|2PRD attribute
accrete.01|accumulate, gain||0PAG accreting entity|1PPT stuff gained
accrue.01|accumulate, gather||0PAG agent, gatherer|1PPT thing gathered, accrued
accumulate.01|amass|accumulation|0PAG entity accumulating something|1PPT thing/stuff accumulated|3VSP price
accurate.01|precise||0PAG agent|1PPT thing that is exact
accurse.01|to imprecate misery or evil upon||0PAG speaker|1PPT misery or evil|2PPT person or thing accursed
accuse.01|accuse of a crime|accusation make_accusation|0PAG accuser|1PPT accused|2PRD crime
accustom.01|make used to|accustomed|0PAG cause or agent|1PPT thing getting used to something|2GOL thing getting used to
ace.01|do perfectly||0PAG acer|1PPT test
acetify.01|(cause to) become acid||0PAG cause of transformation|1PPT entity made into silica|2MNR instrument or manner if separate from arg 0
acetylate.01|introduce an acetyl group into a compound|acetylation|0PAG agent of acetylation (e.g. scientist)|1PPT thing acetylated (material/source)|2MNR instrument|3PRD product of acetylation
ache.01|to suffer a dull pain|aching achy|0PPT body part aching
ache.02|desire, long|aching|0PAG wanter|1PPT wanted
achieve.01|achieve|achievement|0PAG achiever|1PPT thing achieved, gotten, accomplished
acidify.01|make acidic||0PAG causer of acidity, agent|1PPT thing now acidic
acknowledge.01|admit|acknowledgment|0PAG admitter, claimer, speaker|1PPT proposition, claim, utterance|2GOL hearer|3PRD secondary predication, attribute of arg 1 acknowledged
acquaint.01|know informally|make_acquaintance|0PAG rare agent|1GOL knower|2PPT acquaintance
acquiesce.01|comply passively||0PAG acquiescer, complier|1COM thing complied to, in, or with
acquire.01|get, acquire|acquisition|0PAG agent, entity acquiring something|1PPT thing acquired|2DIR seller|3VSP price paid|4GOL benefactive
acquit.01|relieve of guilt|acquittal|0CAU remover of guilt|1DIR (un)guilty party|2PPT explicit mention of guilt
act.01|play a role; behave|acting|0PAG player|1PRD role
act.02|do something, perform an action|action acting take_action|0PAG actor|1PPT grounds for action
act.05|thing done||0PAG doer|1PPT thing done|2VSP type of act
act_out.03|perform a role||0PAG actor, performer|1PPT role, scenario enacted
act_up.04|cause trouble||0PAG trouble-maker
activate.01|make active|activation activating|0PAG activator|1PPT thing now active
active.02|live, in use, participating in|activeness activity|0PAG active entity|1PPT activity engaged in
activity.06|participating in, live, in use|active activeness|0PAG active entity|1PPT activity engaged in
actual.02|really real||1PAG actual thing|2PPT what arg1 is an actual instantiation of
actualize.01|make real or more real||0PAG agent|1PPT thing actualized, theme
actuate.01|put into action or motion|actuation|0PAG agent causing of actuation|1PPT entity set into action or motion
acute.01|severe||1PPT acute illness|2LOC patient
acyanotic.01|not characterized by turning blue||1PAG thing not characterized by blueness
adamant.01|unyieldingly insistent||0PAG entity who insists|1PPT insisted upon
adapt.01|make (more) suitable, becoming or making more accustomed or suitable, cause to fit|adaptation adaption|0PAG agent, adaptor|1PPT thing adapted|2GOL adapted to|3DIR adapted from
adat.01|advance diet as tolerated||0PAG doctor; advancer of diet
add.01|say||0PAG speaker|1PPT utterance
add.02|mathematics, mixing, add something to something else, increase|addition|0PAG adder|1PPT thing being added|2PPT thing being added to|3PRD resulting sum
add.03|achieve or gain||1PPT logical subject, patient, thing rising/gaining/being added to|2EXT EXT, amount risen|4PRD end point
add_on.05|add to existing mass||0PAG agent adding on|1PPT thing added|2PPT added to what?
add_up.04|result in||0PAG agent adding items up|1PPT things added|2PRD result
addend.01|add an addendum to||0PAG causer of addition|1PPT thing changed
addict.01|cause a dependency, as to a drug|addiction addicted|0PAG outside causer of addiction|1PPT addicted entity|2VSP drug etc.
addictive.02|causing addiction||0PAG addictive substance|1PPT addictive to whom? addicted entity
addle.01|(cause to) be confused||0PAG agentive cause of confusion|1PPT entity experiencing confusion|2MNR confused about or confused with what?
address.01|put an address on, or speak to|addressing|0PAG addresser|1GOL item being addressed (letter, speech, etc)|2PPT hearer/recipient|3PRD address as
address.02|deal with|addressing|0PAG agent|1PPT dealing with what|2PRD answer, dealing how
address.03|answer, pay attention to|addressing deliver_address give_address|0PAG talker|1PPT subject|2GOL hearer
adenoidectomy.01|removal of the adenoids||0PAG surgeon|1PPT removed|2SRC removed from
adept.01|highly skilled||1PAG skilled entity|2PPT skill
adequate.01|enough, sufficing||1PPT entity that is enough|2PRD enough for/to what
adhere.01|stick (to)|adhesion adherent|0PAG agent/causer of adhesion|1PPT theme of adhesion|2PPT thing stuck to
adhere.02|follow (policy, etc)||0PAG follower|1PPT policy, etc.
adhese.01|stick to|adhesed|0PAG agent; causer of adhesion|1PPT theme of adhesion; thing stuck|2LOC stuck to
adipose.01|relating to fat tissue||1PPT adipose entity
adjacent.01|neighbor, be side by side||1PAG first neighboring enity|2PPT second neighboring entity, neighbors what/whom
adjoin.01|be immediately next to||1PPT (first) thing(s)|2PPT second thing, if separate
adjourn.01|(bring to a) close|adjournment|0PAG closer, adjourner|1PPT thing closed
adjourn.02|go from one location to another||0PAG entity in motion|1GOL destination
adjudicate.01|to settle conflicts|adjudication|0PAG adjudicator|1PPT decision or conflict
adjunct.01|being joined in a subordinate manner, acting as a subordinate associate|adjuncting|1PPT subordinate entity, adjunct|2PPT superordinate entity|3VSP domain, role of arg1
adjust.01|change (slightly)|adjustment make_adjustment|0PAG causer of transformation|1PPT thing changing|2GOL adjusted to; goal state; outside situation that arg1 is wanted to match|3DIR start state|4PRP purpose, reason for adjustment
administer.01|to manage, distribute, or apply|administration|0PAG administrator, agent|1PPT entity administered|2GOL administered to/upon
administrate.01|manage||0PAG agent, manager|1PPT theme, process/thing being managed
admirable.02|worthy of admiring||0PAG admirer|1PPT target of admiration
admire.01|admire|admiration|0PPT admirer|1PAG admired
admit.01|acknowledge truth|admitting admission make_admission|0PAG admitter|1PPT truth|2GOL hearer
admit.02|allow to enter|admitting admission give_admission|0PAG allower (ticket)|1PPT enterer|2LOC place entered
admix.01|to mingle or add to something else||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two (if separate)|3PRD end product
admonish.01|persuade warningly|admonition|0PAG persuader|1GOL persuaded agent|2PPT persuaded action
admonish.02|chastise||0PAG chastiser|1PPT chastised|2CAU wrongdoing
adopt.01|take on as one's own|adoption adopted|0PAG adopter|1PPT thing adopted|2PRD secondary attibute
adorable.02|exceptionally cute||0PAG perceiver|1PPT cutie pie
adore.01|have fond feelings for||0PPT adorer|1CAU thing adored
adorn.01|to decorate with or as if with ornaments||0PAG decorator, agent|1GOL entity adorned|2PPT ornaments
adrenalectomize.01|surgically remove one or both adrenal glands||0PAG agent, surgeon|1DIR patient, person undergoing surgery
adsorb.01|to accumulate on a surface||1PPT adsorbed substance; thing accumulating|2LOC surface on which substance is accumulating
adulterate.01|dilute, weaken|adulteration|0PAG agent|1PPT weakened entity
advance.01|move forward or upward||0PAG agent, causing advance|1PPT thing advancing|2EXT extent of advancement|3DIR start point|4GOL end point|5PRD attribute of arg1, where this is advancing rather than whole
advance.03|pay out a portion of wages/credit before they are due||0PAG payer|1PPT wages paid ahead of time|2GOL payee|3VSP total wages, out of which arg1 is paid|4PRP transaction, reason for advance
advanced.02|progressive, cutting edge||1PPT progressive entity|2VSP domain
advantage.01|providing a superior outcome or favorable position|advantageous have_advantage|1PPT thing that provides advantage|2GOL advantageous for/to whom/what?|3PRD domain or task where the advantage is applied|4GOL comparatively disadvantaged party
advantageous.01|providing advantage||1PPT thing that provides advantage|2GOL advantageous for/to whom/what?
advect.01|horizontal transfer of mass (usually fluid or atmospheric)|advection|0PAG cause of movement|1PPT air, water, entity moved
advent.01|arrival of something notable||1PPT thing arriving
adventure.01|courageous expedition||0PAG adventurer|1PPT the adventure
adventurous.02|seeking, characterized by adventure||1PPT adventurous thing
advert.01|to call attention to, refer to||0PAG attention getter|1PPT entity referred to, target of attention
advertise.01|make a commercial pitch|advertisement advertising|0PAG advertiser|1PPT thing being pitched, advertised
advil.01|use advil||0PAG advil user
advisable.02|prudent, wise||1PPT prudent, wise thing
advise.01|give advice|advice advisable give_advice|0PAG entity giving advice|1GOL entity getting advice, impelled agent|2PPT advice, impelled action
advocate.01|suggest||0PAG advocate, suggest|1PPT suggestion|2GOL recipient of advice
aerate.01|exchange of carbon dioxide for oxygen|aeration|0PAG cause of exchange (blood, lungs)|1PPT thing, gas exchange
aerosolize.01|to disperse as an aerosol||0PAG agent, disperser|1PPT substance being aerosolized
afebrile.01|having no fever||1PPT entity without a fever
affair.01|an illicit romantic relationship|have_affair|0PAG entity having an affair|1COM with whom; other party
affair.02|matter, occurance||1PPT participants|2PPT what kind of matter
affect.01|have an effect on, have an effect on|affected effect have_effect|0PAG thing affecting|1PPT thing affected|2MNR instrument, effect had
affect.02|assume, take on|affectation|0PAG agent, assumer|1PPT characteristic
affection.01|feel fondly towards||0PAG entity feeling positive emotion|1PPT target of affection
affiliate.01|to adopt or accept as a member, association with|affiliation|0PAG causer of affiliation, agent|1PPT entity affiliated|2PPT affiliated with
affirm.01|attest the truth or validity of|affirmation|0PAG confirmer|1PPT thing confirmed, statement or proposition|2GOL benefactive, hearer
affix.01|attach, as with glue||0PAG attacher, agent|1PPT focus of attachment|2GOL thing arg 1 is affixed to|3MNR instrument of bonding, glue
afflict.01|suffer|affliction|0PAG causer of suffering|1PPT entity suffering|2MNR instrument, if separate from arg0
afford.01|be able to spare, have the financial means||0PAG haver of financial means, agent|1PPT costly thing, theme
afford.02|provide, make available||0PAG provider, agent|1PPT provided, theme|2GOL recipient
affordable.03|priced attainably||0PAG entity able to pay for arg1|1PPT commodity priced attainably|2VSP price
affront.01|inentionally cause offense||0PAG offender|1PPT offended|2MNR instrument, if separate from arg0
affuse.01|pour||0PAG causal agent|1PPT thing affused, poured|2GOL destination
african.02|characterized as of african origin||1PAG african entity
africanamerican.01|american, of african descent||1PAG african american entity
africanize.01|make african in trait||0PAG agent, causer|1PPT thing changing
aftermath.01|fallout from events|in_aftermath|1PAG precipitating events|2PPT the fallout
aftershock.01|secondary earthquake, coming after the main one||1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
age.01|to make or become old or older, having grown older|aging aged|0PAG causer of aging, agent|1PPT entity getting old|2EXT attribute (how old)
age.03|(determine to) be a certain age|aging aged|0PAG entity assessing age|1PPT entity being assessed for age|2PRD age
age_out.02|become too old for||0PAG entity determining what the age cap is|1PPT entity getting older|2DIR thing arg1 is too old for
agglomerate.01|make a cluster or pile|agglomeration|0PAG agent, cause|1PPT clustering thing|2MNR instrument, method
aggravate.01|make angry or worse, anger-inducing, worsening|aggravating aggravation|0PAG stimulus|1PPT thing getting angry or getting worse|2MNR instrument, if separate from arg0
aggregate.01|to bring together, collect into one sum, mass, or body|aggregation|0PAG entity aggregating something|1PPT thing/stuff aggregated|2LOC attribute, descriptor of state where arg1 aggregates
aggress.01|hostile behavior, actively hostile|aggression aggressive|0PAG aggressor|1GOL entity aggression is directed toward
aggress.02|fast-growing|aggressive aggression|0PAG fast-growing thing
aggrieve.01|cause grief or injury||0PAG offender|1PPT aggrieved|2MNR instrument, if separate from arg0
agitate.01|to upset, disturb|agitated agitation|0PAG causer|1PPT experiencer
agonize.01|suffer distress||1PPT agonized entity|2PAG cause of agony
agree.01|agree|agreement make_agreement|0PAG agreer|1PPT proposition|2COM other entity agreeing
agreeable.02|agreeable||0PAG affable entity, agreeable person|1PPT what is agreed to, agreeable to what?
ah.01|express admiration or pleasure||0PAG ah-er|1PPT cause of awe (ah?)
ahead.01|proceding faster than designated schedule||1PAG entity/accomplishment ahead of schedule|2EXT by how much|3PPT schedule, goal
ahead.02|be spatially in front of||1PAG entity in the front|2PPT entity in the back
ahead.03|be winning||1PAG entity winning|2PPT entity losing|3EXT by how much|4VSP competition
aid.01|help||0PAG helper|1PPT project|2GOL benefactor
ail.01|be ill||0PAG illness|1PPT sick entity
aim.01|plan||0PAG aimer|1PPT action
aim.02|directed motion||0PAG aimer|1PPT thing in motion|2GOL target
air.01|cause to be widely visible|airing|0PAG airer, agent|1PPT thing aired|2GOL audience
airdrop.09|delivery via aircraft||0PAG deliverer|1PPT thing delivered|2GOL recipient
airlift.01|to transport in an airlift|airlifting|0PAG agent, causer|1PPT entity transported|2LOC transported to|3DIR transported from
airmail.01|send by air||0PAG mailer|1PPT letter|2GOL mailed-to
airstrike.12|attack from the air||0PAG striker|1PPT target struck/attacked|2MNR weapon
airtrapping.01|catching air as if in a trap||0PAG trapper, intentional agent|1PPT type of air trapped, if explicit|2LOC location air is being trapped in (might be a medical patient)
akin.01|similar, related||1PPT first item|2PPT second item|3VSP domain of similarity
alarm.01|to give warning to, frighten|alarming|0PAG warning|1PPT entity alarmed
alcoholize.01|to saturate in alcohol, or convert to alcohol||0PAG agent of saturation, conversion|1PPT entity saturated converted|2PRD resulting state after conversion, attribute of arg1
alert.01|alert, warn||0PAG entity giving warning|1GOL entity getting warning|2PPT warning
alert.02|be alive; awake and watchful||0PAG watchful entity
alien.01|alien||1PPT unfamiliar thing, thing that's alien|2PAG perceiver, alien to whom?
alienate.01|piss off, causing to feel like an outsider|alienation|0PAG causer of anger, agent|1PPT entity getting angry|2DIR alienated from what/whom, the insiders
alight.13|land on, lightly||0PAG entity landing|1GOL landed upon
align.01|arrange so as to be parallel, harmonious with|aligned alignment|0PAG arranger, agent/cause|1PPT first or all things aligned|2GOL second thing, standard of comparison, aligned-to|3VSP subject matter, domain of alignment; issue aligned on
align.02|(cause to) exist on a single line|alignment line_up aligned lined_up in_line linear|0PAG agent|1SE1 first or all things put in a line|2SE2 other entities already forming a line|3AXS axis
alike.05|similar||1PAG things that are alike|2VSP domain of likeness
alkalify.01|make alkaline||0PAG agent, cause|1PPT thing becoming alkaline|2MNR instrument or method
alkylate.01|introduce an alkyl radical into (a compound)|alkylation|0PAG agent|1PPT compound alkylated
allay.01|to relieve, calm||0PAG agent, causer|1PPT entity relieved
allege.01|say without proof|allegation make_allegation|0PAG speaker, alleger|1PPT utterance, allegation|2GOL hearer|3VSP person against whom something is alleged
allegiant.01|devoted, giving liege||1PAG devoted entity|2GOL devoted to
allergic.01|allergic||1PPT sufferer, allergic one|2PAG cause of allergy
alleviate.01|to make (pain, problems) less severe, making some problem less severe|alleviation|0CAU agent, causer|1PPT problems
alligator.01|make rough (to resemble the hide of an alligator)||0PAG alligatorer, Agent|1PPT thing made scaly, Patient
allocate.01|give to, donate|allocation|0PAG granter|1PPT thing granted|2GOL benefactive, granted-to
allot.01|give to, allow to have|allotment|0PAG giver|1PPT thing alloted|2GOL benefactive, allotted-to
allow.01|let|allowance make_allowance|0PAG allower|1PPT action allowed
allow.02|allocate|allowance|0PAG allocator|1PPT thing allocated (us. time)|2GOL to some task
allow.03|admit truth of proposition||0PAG admitter|1PPT true proposition
allowable.04|permissable||0PAG allower|1PPT action allowed (may require concatenation)
allude.01|to make an indirect reference||0PAG alluder, agent|1PPT entity alluded to
allure.01|to attract or tempt by something flattering or desirable||0PAG allurer, agent|1PPT allured thing(s) or person|2PRD allured with, behavior or thing
ally.01|to unite or connect,|alliance|0PAG agent, causer|1PPT entity united|2COM entity united with
alone.01|isolated, unaccompanied, unique||1PAG loner|2PPT domain in which arg1 is unique
alright.01|ok||0PAG entity deeming it 'alright'|1PPT thing that is alright|2GOL who it is alright for
alright.09|ok|all_right|0PAG entity deeming it 'alright'|1PPT thing that is alright|2GOL who it is alright for
alter.01|transform|alteration|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
altercation.01|hostile encounter, quarrel||0PAG first participant|1COM second participant|2PPT spoils, over what?
alternate.01|switch between two possibilities|alternation|0PAG causer of switch|1PPT first or all things switching|2PPT secondary possibilities
amalgamate.01|mix, combine|amalgamation|0PAG mixer, agent|1PPT ingredient(s)
amass.01|accumulate||0PAG entity accumulating something|1PPT thing/stuff accumulated|3VSP price
amaze.01|cause astonishment|amazing amazed|0PAG causer of amazement|1PPT amazed entity
ambiguous.01|unclear as to meaning, unspecific||0PAG agent of evasive, ambiguous action|1PPT ambiuous action, thing|2GOL target of ambiguous behavior
ambitious.01|having big plans for great success||0PAG entity with ambition|1PPT the ambition
amble.01|to walk leisurely||0PPT walker, agent
ambulate.01|to walk, walking around, walking|ambulation|0PAG walker|1LOC path walked, not DIR
ambulatory.02|to walk, walking around, walking||0PAG walker|1LOC path walked, not DIR
ambush.01|to attack||0PAG ambusher, agent|1PPT entity ambushed
ameliorate.01|(cause to) be better, improved||0PAG cause of improvement, agent|1PPT entity becoming better|2MNR instrument, if separate from agent
amenable.01|open to being acted upon in a certain way||0PAG acceptor|1PPT amenable to; thing tried
amend.01|add to or correct, adding to, correcting|amendment|0PAG amender, corrector|1PPT thing amended|2PRD secondary predication on arg1
amendable.02|able to be added to, edited||0PAG amender, corrector|1PPT thing amended|2PRD secondary predication on arg1
american.02|or origin in america||1PPT american entity
americanize.01|make more american||0PAG causer, agent|1PPT victim|2MNR instrument
amicable.01|characterized by friendship||1PPT amicable thing|2GOL amicable to whom?
aminate.01|add an amino group to a compound|amination|0PAG agent of amination (e.g. scientist)|1PPT thing aminated|2MNR instrument|3PRD product of amination
amnesty.01|official pardoning||0PAG forgiver, granter of pardon|1PPT pardoned entity|2VSP forgiven acts
amorous.01|expressing love, probably physically||0PAG first lover|1PPT subsequent lover(s)
amortize.01|spread out burden temporally||0PAG spreader of burden, agent|1PPT burden (us. cost, debt)|2TMP spread over what
amount.01|sums to||1PPT thing(s) being counted|2PRD count, total
amount.02|is equivalent to||1PPT focus|2PRD ground, introduced by 'to'
amplify.01|make louder or greater|amplification amplified|0PAG causer of becoming louder|1PPT thing becoming louder|2MNR instrument, if separate from arg0
amputate.01|amputate, removal of a part of an entity/body|amputation|0PAG amputator, agent|1PPT part of body amputated
amuse.01|cause mirth|amusement amusing|0PAG causer of mirth|1PPT mirthful entity|2MNR instrument
anachronistic.01|characteristic of another time||1PPT entity/action with characteristics of another time
analyze.01|investigate, figure out|analysis|0PAG student|1PPT subject
anastomose.01|cause interconnection/flow between 2 branching networks, having branched systems that connect, allowing flow between them|anastomotic|0PAG agent, surgeon, drug|1PPT first entity connected|2PPT entity arg1 is being connected to
anchor.01|to hold by or as if by an anchor or to form an anchor store||0PAG causer of anchorment, agent|1PPT thing anchored
anemic.01|lacking iron or other nutrient||1PAG anemic entity|2PPT measurement/nutrient (often hemoglobin)
anephric.01|without functioning kidneys||1PAG entity without functioning kidneys
anesthetize.01|render insensible with anesthetic||0PAG agent, doctor|1PPT patient, patient|2MNR anesthetic, instrument separate from arg 0
aneurysmal.01|relating to an aneurysm||1PPT aneurysmal entity
anger.01|to make angry, mad|angry|0PAG cause of anger|1PPT experiencer
angiograph.01|imaging technique inside blood vessels/organs|angiography angiogram angiographically|0PAG agent|1PPT entity imaged|2LOC specific entity imaged, if in addition to ARG1
angioplasty.01|mechanically widening a narrowed or obstructed blood vessel||0PAG agent, surgeon|1PPT angioplastied entity (patient or blood vessel)
angle.01|move on an angled trajectory||0PPT entity in motion|1LOC description of path
angle.02|cause to be/move in an angular fashion||0PAG agent, cause|1PPT entity now in an angled position/path of motion|2DIR description of position/path
anglicize.01|(cause to) become english in form or character||0PAG causer, agent|1PPT entity anglicized|2MNR instrument
anguish.01|worry; be tormented||0PPT anguished one|1PAG cause for anguish
angulate.01|hold or distort something so as to form angles, formation of angles|angulation angulated|0PAG agent, person distorting arg1|1PPT entity being angulated|2PRD angle, degrees if explicit
anicteric.01|without jaundice||1PPT entity without jaundice
animalize.01|cause to be or seem to be an animal, dehumanize||0PAG agent, cause of animalization|1PPT entity made beast
animate.01|cartoons|animation|0PAG animator (prob. rare)|1PPT cartoon
animate.02|be lively||0PAG cause, emotion|1PPT lively thing
ankylose.01|to fuse or stiffen by ankylosis|ankylosing|0PAG cause of fusing|1PPT entity being fused/suffering from ankylosis
anneal.01|temper (strengthen), and possibly attach, by heating and cooling|annealing|0PAG agent|1PPT thing heated and cooled|2MNR temperature|3MNR start state|4PRD end state, secondary predication|5GOL adhered to, as a result of melting and hardening
annex.01|to take or appropriate, especially without permission|annexation|0PAG annexer, agent|1PPT thing annexed|2DIR annexed from
annihilate.01|destroy utterly|annihilation|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
anniversary.01|honor with memorial, be a memorial||0PAG agent, honorer|1PPT thing remembered|2TMP times celebrated
annotate.01|to supply with notes, comment upon|annotation|0PAG commentor|1PPT thing commented on
announce.01|say for all to hear|announcement annnunciation announcing make_announcement do_announcing|0PAG announcer|1PPT utterance|2GOL hearer|3VSP attribute of arg1
annoy.01|annoy, causing bother, bothered by something|annoying annoyed|0PAG annoyer|1PPT annoyed|2PRD instrument, if separate from arg0
annualize.01|convert to a yearly basis||0PAG agent|1PPT thing annualized|2TMP term, length of time annualized over
annul.01|to make void or null||0PAG entity making void or null|1PPT thing made void
annular.01|ring-shaped or pertaining to a ring||1PPT ring-shaped thing
annuloplasty.01|surgical procedure to tighten a heart valve||0PAG surgeon|1PPT thing tightened (the valve)|2GOL beneficiary (undergoer of procedure)
anoint.01|to apply oil or similar substance||0PAG anointer, agent|1GOL entity anointed
anonymous.01|unattributed, nameless||1PPT anonymous entity
anovulation.01|lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to a menstural cycle in which ovaries fo not release an oocyte lack ovulation due to lack ovulation due to a menstural cycle in which the ovaries do not release an oocyte||0PAG cause|1PPT entity not emitting an egg
answer.01|give an answer, reply|answering|0PAG replier|1GOL in response to|2PPT answer
answerable.02|answerable||1PPT perpetrator, answerable one|2PPT role or crime, answerable for what?|3GOL judge, answerable to whom?
antagonize.01|be hostile towards, inciting hostility in the target|antagonistic|0PAG hostile entity|1PPT entity antagonized
antagonize.02|diametrically oppose, neutralizing each other's effect|antagonistic|1PPT neutralizing, opposing entity|2PPT neutralized, opposed entity
antedate.01|to precede, come before something else||0PAG preceder, thing antedating/coming before sth else|1PPT thing preceded, following arg0.
anterior.01|be towards the front plane of the body||1PPT thing that is more forward|2PPT in reference to what
antiassad.01|politically opposed to bashar al-assad||1PPT entity opposed to Assad
anticipate.01|expect|anticipation|0PAG anticipater|1PPT thing anticipated
anticipate.02|come before||0PAG thing coming before|1PPT thing coming after
anticoagulate.101|give a patient medication to interfere with normal clotting, having recieved blood thinning medication|anticoagulation anticoagulated|0PAG doctor|1PPT patient
anticorruption.01|combatting corruption||0PAG entity combatting corruption|1PPT entity freed from corruption|2VSP the corruption itself, which is removed
antihypertensive.01|reducing blood pressure||0PAG thing reducing blood pressure
antique.01|shop specifically for antiques||0PAG shopper|1PPT thing sought|4GOL benefactive
antiwar.01|against the idea of war||1PAG antiwar entity
antsy.01|experiencing nervousness, impatience||0CAU causer of anxiety, impatience|1PAG experiencer of anxiety, impatience|2PPT impatient to do what
anuric.01|unable to urinate||1PAG entity who cannot unrinate
anxious.01|experiencing nervousness||0CAU cause of anxiety -- anxious over/about what?|1CAU nervous entity
anxious.02|antsy, impatient, eager to do something||1PAG impatient one|2PPT to do what
apartheidize.01|installing apartheid; segregating|apartheidization|0PAG agent of apartheidization|1PPT nation/region being inflicted with apartheid
apc.02|argon plasma coagulation \u2013 endoscopic procedure to control bleeding from GI lesions|APC argon_plasma_coagulation|0PAG agent (endoscopist)|1PPT coagulated (abnormality being treated)|2MNR benefactive (person undergoing procedure)
aphasic.01|be affected by aphasia||0PAG cause|1PPT thing or aspect affected by aphasic (Ie speech)|2GOL aphasia sufferer
apologize.01|be contrite|apology make_apology|0PAG apologist|1CAU apologize for|2GOL apologized to|3PPT utterance, the apology itself
apostatize.01|sever or dissociate||0PAG agent; the one willfully dissociating|1DIR dissociated from
appall.01|strike with disgust|appalling appalled|0PAG stimulus of appallment|1PPT appalled entity
appeal.01|legal transaction||0PAG appealer|1PPT decision disagreed with|2GOL appealed to
appeal.02|beg||0PAG begger, appealer|1GOL appealed to, begged from|2PPT begged/appealed for
appeal.03|be attractive|have_appeal appealing|0PAG appealing thing|1PPT entity attracted
appear.01|come to be visible|appearance make_appearance|1PPT thing appearing
appear.02|seem, appear, be unmistakable (for/as)|apparent appearing|1PPT thing seeming, often requires concatenation|2GOL viewer, to whom does it seem like that?
appease.01|to bring peace, quiet, or relieve||0PAG stimulus, agent|1PPT entity appeased
appellation.01|to name, call by a certain name||0PAG namer, agent|1PPT thing being named|2PRD name itself
append.01|attach to||0PAG attacher|1PPT attached|2GOL attached to
appendectomy.01|removal of the appendix||0PAG surgeon|1PPT removed|2SRC removed from
applaud.01|clap, sometimes metaphorically||0PAG clapper|1PPT thing approved of|2PRD grounds, reason for approval
applicable.05|pertaining to, able to be applied (abstract)||0PAG agent|1PPT applicable thing|2GOL applicable to
applique.01|sew on as decoration||0PAG decorator|1GOL thing decorated|2PPT image
apply.01|ask for|application|0PAG applier|1PPT thing applied for|2GOL entity applied to
apply.02|associate with, work at or on|application|0PAG applier|1PPT thing applied, associated, worked|2PRD applied to
apply.03|painting|application|0PAG painter, agent|1PPT paint|2GOL surface|3MNR instrument, brush
apply.04|specialized: apply brakes||0PAG driver|1PPT brakes
appoint.01|name to a position, hire|appointment|0PAG appointer, employer|1PPT appointee, employee|2PRD job, position
appointment.02|time to meet||0PAG first person meeting|1COM second person meeting, who arg0 has appt. with
apportion.01|divide and assign proportionally||0PAG divider|1PPT thing divided|2GOL benefactive
appose.01|place side by side||0PAG placer|1PPT thing placed
appraise.01|set a price, value|appraisal|0PAG seller|1PPT commodity|2VSP price
appraise.02|come to understand||0PAG understanding entity|1PPT knowledge, topic
appreciate.01|increase in value||1PPT thing increasing|2EXT EXT|3DIR start point|4PRD end point
appreciate.02|esteem, value, have a fondness for, regard judgment|appreciative appreciation appreciated|0PPT emoter|1PAG thing appreciated
appreciate.03|notice, discover||0PAG noticer|1PPT thing noticed
apprehend.01|seize, take into custody|apprehension|0PAG agent, apprehendor|1PPT criminal,entity seized|2PRD crime, or attribute of arg 1
apprehend.03|understand|apprehension|0PAG understander|1PPT thing understood
apprehension.02|fear, anxiety|apprehensive|0PAG fearful entity|1PPT fearful of or about; misgiving; cause
apprentice.01|to bind or place with an employer or craftsman for instruction in trade||0PPT apprentice|1VSP skill|2PAG employer or craftsman
apprise.01|inform, cause to know||0PAG informer|1GOL informed|2PPT information
approach.01|move towards, movement towards something||1PPT entity in motion|2LOC destination
approach.02|treat, deal with||0PAG treater, dealer, agent|1PPT thing|2PRD attribute
approachable.03|easy to approach||0PAG approacher|1PPT entity that is easy to approach
appropriate.01|to take possession of|appropriation appropriating|0PAG taker of possession, agent|1PPT entity appropriated
appropriate.02|suitable||1PAG suitable thing|2PPT suited to
approve.01|assent to|approval|0PAG approver|1PPT thing approved|2PRD secondary attribute
approximate.01|to be close or similar, cause to come near to or approach again|reapproximation approximately approximation|0PAG entity coming close|1PPT entity coming close to
apr.03|abdominoperineal resection: a procedure in which the rectum, anus, some of the colon, and other tissue are removed via entry through the abdomen and the perineum|abdominoperineal_resection abdominal_perineal_resection|0PAG surgeon|1PPT entity removed|2SRC source, removed from
apt.01|likely||1PPT likely event (may require concatenation)
apt.02|skilled, competent||1PAG competent one|2PPT aptitude
arbitrage.01|quickly buy/sell currencies/stock/securities for profit||0PAG arbitrager, agent|1PPT currency/stock/security exchanged
arbitrary.02|determined by chance, based on individual preference||1PPT thing that is determined by chance|2GOL whom it is arbitrary to, perceiver of arbtrariness
arbitrate.01|judge, decide|arbitration|0PAG agent|1PPT conflict needing a decision|2GOL decision itself, often in favor or against...
arch.01|be in arch-like configuration||0PAG causer of arching motion/state|1PPT thing in arch-like configuration
archive.01|to store in an archive||0PAG storer|1PPT thing stored|2GOL building, location
argentinian.01|of origin in argentina||1PPT argentinian entity
arguable.03|able to provide an argument for||0PAG arguer|1PPT argument|2GOL audience
argue.01|provide an argument, say, make an argument for or against something|argument|0PAG speaker|1PPT argument|2GOL listener
argue.02|argue with, have an argument with someone else|argument|0PAG first arguer|1COM second arguer|2PPT topic
arise.02|(cause to) come into existence|give_rise|0PAG causer|1PPT thing (state) arising
arm.01|to equip or provide||0PAG equiper, provider, agent|1GOL entity armed|2PPT equipment
arm_up.02|arm_up||0PAG equiper, provider, agent|1GOL entity armed|2PPT equipment
armor.01|equip with weapon/armor|armored|0PAG provider|1GOL entity getting equipment|2PPT equipment
aromatize.01|feather||0PAG causer of aromitization|1GOL destination, room, thing made aromatic|2PPT aroma itself
arousable.02|able to be awakened, stirred up||0PAG causer|1PPT entity aroused
arouse.01|to provoke, stir up||0PAG causer|1PPT entity aroused
arraign.01|call before court to answer indictment||0PAG legal authority|1PPT person arraigned|2CAU crime
arrange.01|build|arrangement make_arrangement|0PAG builder|1PPT construction, item/material being arranged|2VSP start state|3GOL benefactive|4PRD end state
array.01|arrange in a line/orderly fashion||0PAG agent|1PPT thing aligned
arrest.01|like a criminal|make_arrest|0PAG police|1PPT criminal|2CAU crime
arrest.02|stop||0PAG causer of stopping|1PPT thing stopping
arrive.01|move, come to|arrival|1PPT entity in motion / 'comer'|2EXT extent -- rare)|3DIR start point -- also rare)|4LOC end point, destination
arrogant.01|prideful, haughty, stuck up||0PAG prideful agent|1PPT prideful action|2GOL target of prideful behavior
arrogate.01|claim, seize, appropriate (to) without right||0PAG usurper|1PPT entity usurped|2GOL benefactive, whom is arg1 appropriated to?
arson.01|criminal fire-setting||0PAG fire-setter|1PPT property burned
arthroplasty.01|surgical repair or replacement of a joint||0PAG surgeon|1PPT joint|2GOL undergoer of procedure (person with joint)
articulate.01|speak clearly, move articularors to pronuonce and enunciate|articulation|0PAG speaker|1PPT utterance|2GOL hearer (in theory possible)
articulate.02|using/capable of clear, effective language||0PAG entity possessing clear language|1PPT subject matter expressed clearly
artifactual.01|the result of fluke/error||1PAG thing that is an artifact, fluke|2PPT artifact of what
ascend.01|to rise, go up, going up (intentional)|ascending ascent ascension|0PPT entity rising|1LOC location
ascend.02|non-intentional rising|ascending|1PPT rising entity|2EXT EXT, amount risen|3DIR start point|4GOL end point
ascertain.01|figure out||0PAG ascertainer|1PPT thing figured out
ascribe.01|assign attribute||0PAG assigner|1PPT thing assigned (attribute)|2GOL assigned to
aseismic.01|seismically inactive||1PPT ground not shaken (plates, region, epicenter)
ask.01|ask a question||0PAG asker|1PPT question|2GOL hearer|3PRD attributive
ask.02|ask a favor, ask a request, ask for||0PAG asker|1PPT favor|2GOL hearer
ask.03|buying and selling||0PAG seller|1PPT commodity|2GOL buyer|3VSP asking price
ask_out.04|invite on a date||0PAG inviter|1GOL invitee|2PPT the invitation (do what/go where)
aspect.01|angle of the planets used in astrology||0PAG topical planet, moving planet|1PPT celestial body it is nearing
asphalt.01|face, cover with asphalt||0PAG construction worker, person laying asphalt|1GOL road, thing paved|2PPT asphalt itself, type of pavement used
asphalt_over.02|pave, cover with asphalt||0PAG asphalt layer|1PPT location, entity being covered in asphalt|2PRD asphalt itself
asphyxiate.01|(cause to) not be able to breathe|asphyxiation|0PAG cause of not breathing|1PPT entity not breathing|2MNR instrument, if cause also present as arg0|3VSP aspect of arg1 actually suffocating
aspirate.101|to suck fluid from some kind of pocket/joint|aspiration|0PAG doctor|1PPT substance|2DIR source
aspirate.102|suck fluid or object into lungs|aspiration|0PAG agent inhaling|1PPT substance or object|2GOL destination
aspire.01|hope to|aspiration|0PAG hoper|1PPT action hoped to
assail.01|to attack viciously||0PAG assailant, agent|1PPT entity assailed|2CAU assailed for
assassinate.01|to murder|assassination|0PAG assassin, agent|1PPT person assassinated
assault.01|to make an assault, attack||0PAG assaulter|1PPT entity assaulted
assay.01|assess, analyze for content/skill|make_assay|0PAG assessor|1PPT entity tested|2VSP tested for what
assemble.01|build, creation|assembly|0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
assemble.02|group, grouping together|assembly|0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2PRD group
assent.01|agree||0PAG agree-er, agent|1PPT agree with, adhere to
assert.01|stand one's ground, speak up for oneself||0PAG asserter|1REC self
assert.02|manner of utterance, say, claim|assertion|0PAG speaker, asserter|1PPT utterance, claim|2GOL listener|3PRD predication, arg1 is claimed to be what?
assert.03|claim||0PAG speaker, asserter|1PPT utterance, claim|2GOL listener|3PRD predication, arg1 is claimed to be what?
assess.01|to evaluate, appraise, estimate the value of|assessment make_assessment|0PAG assessor, agent|1PPT entity assessed|2PRD value or attribute
assess.02|to charge with a tax, fine, or special payment||0PAG entity fining/charging|1PPT fine or money charged|2GOL entity fined/taxed|3CAU cause or misdeed
assign.01|give, associate with|assignment|0PAG agent, assigner|1PPT thing assigned|2GOL assigned to
assimilate.01|become similar|assimilation|0PAG causer of change|1PPT thing changing|2GOL target
assist.01|help, assist|assistance|0PAG assistant|1GOL assisted|2PPT project
associate.01|include in some group, group together|associated association|0PAG agent, entity causing some grouping, making an association|1PPT theme, thing being included in some group|2PPT group, associated-with
assort.01|sort into groups categorically|assorting assorted|0PAG categorizer|1PPT things categorized|2GOL groups|3MNR basis of the category divisions
assortment.02|consisting of a variety of types|assorted|1PPT things of which many varieties are represented
assuage.01|mend someone's hurt feelings||0PAG mender, Stimulus, agent|1PPT hurt feelings, or person with hurt feelings
assume.01|acquire|assumption|0PAG entity acquiring something|1PPT thing being acquired|2DIR acquired-from|3VSP price paid|4GOL benefactive
assume.02|believe|assumption make_assumption|0PAG thinker|1PPT thought|2VSP attributive (entity arg1 is assumed of/about)
assure.01|calm someone's nerves, pledge|assurance assured|0PAG causer of assurance|1GOL assured one|2PPT assurance, utterance
asthmatic.01|suffering from asthma||1PAG asthma sufferer
astonish.01|surprise, astound|astonished astonishing|0PAG causer of astonishment|1PPT experiencer of astonishment|2MNR instrument, if arg0 also present
astound.01|to surprise|astounding|0PAG causer|1PPT experiencer
asymmetric.01|not matching in size, shape, or some other measurement|asymmetry asymmetrical|1SE1 first item not having symmetry|2SE2 second item, no symmetry with/to what|3DOM domain of asymmetry|4AXSC axis/point of asymmetry
asymptomatic.01|show no signs of, asymptomatic|asymp|0PAG entity without symptoms|1PPT lacking signs of what
at_hand.14|nearby, spatially or temporally; be imminent or immediately relevant||1PAG near entity|2PPT in relation to, near to what
atherosclerotic.01|having vessels/arteries clogged with plaque||1PPT atherosclerotic entity
atomize.01|to cause to be dispersed||0PAG agent, causing the dispersion|1PPT thing dispersing|2MNR instrument
atone.01|to make amends|atonement|0PAG atoner, sinner, agent|1PPT sins
atraumatic.01|not showing signs of trauma|at|0PAG would-be causer of trauma|1PPT entity showing signs of trauma
atretic.01|having no opening||1PPT atretic entity
atrocity.01|terrible, unjust act||0PAG sinner|1PPT sin
atrophy.01|become weakened|atrophic|1PPT thing weakened
attach.01|stick, cause to stick, stuck to something|attachment attached|0PAG agent, entity causing two objects to be attached|1PPT patient, first thing being tied|2PPT tied to; second item tied|3MNR instrument
attack.01|to make an attack, criticize strongly|attacking|0PAG attacker|1PPT entity attacked|2PRD attribute
attain.01|to reach or achieve, achievment/acquisition|attainment|0PAG reacher, agent|1PPT entity attained
attainable.02|to reach or achieve||0PAG attainable to whom? reacher|1PPT attainable thing, reached
attempt.01|try|make_attempt|0PAG agent/entity trying|1PPT thing tried
attend.01|belong with or at, going to||0PAG thing attending|1PPT thing attended
attend.02|pay close attention to, attend to|attentive attention pay_attention attending|0PAG entity paying attention|1PPT to what
attenuate.01|rarefy|attenuation attenuated|0PAG agent, cause|1PPT thing lessened
attest.01|to affirm to be correct, indicate||0PAG attestor, agent|1PPT thing attested
attire.01|to put on clothes, decorate||0PAG person putting on clothes|1PPT person wearing clothes|2PRD attribute
attract.01|attract, draw near, stimulating attraction|attracted attraction attractive|0PAG attractor|1PPT thing attracted|2GOL thing attracted to, if separate from attractor|3MNR instrument, if separate from attractor
attributable.02|able to be attributed to||0PAG attributor|1PPT thing attributed, attribute|2GOL attributed to (benefactive?)
attribute.01|assign attribution to||0PAG attributor|1PPT thing attributed, attribute|2GOL attributed to (benefactive?)
attune.01|to bring into accord||0PAG causer|1PPT entity adjusted, attuned|2GOL attuned to what?
atypical.01|not usual||1PAG usual thing|2PPT entity arg1 is typical for/of
auction.02|sell at auction, no particle||0PAG seller|1PPT sold|2GOL highest bidder (recipient)|3VSP price paid|4VSP benefactive
auction_off.01|sell at auction|auction|0PAG seller|1PPT sold|2GOL highest bidder (recipient)|3VSP price paid|4VSP benefactive
audacious.01|bold, brazen||1PPT bold entity/action (may require concatenation)
audible.02|able to be heard||0PAG hearer|1PPT thing that can be heard
audit.01|assess||0PAG auditor|1PPT audited
audition.01|try to get a role||0PAG auditionee|1PPT role|2COM casting agency
augment.01|to increase, supplement|augmentation|0PAG augmentor, agent|1PPT entity augmented|2PPT augmented with/by; the augment itself
augur.01|foretell or be an omen of a future event||0PAG omen, thing foretelling future event|1PPT thing prophecied|2GOL recipient, hearer
auguster.01|movement, interstellar?||1PPT thing in motion|2GOL destination
auscultate.01|listen to internal organs, listening to internal organs using stethoscope|auscultation|0PAG listener|1PPT listened to (sound/organ/patient)
authentic.02|the real deal, genuine||1PPT real entity (concatenation may be required)
authenticate.01|provide proof that a document is authentic|authentication|0PAG verifier|1PPT entity authenticated
author.01|to write or construct||0PAG author, agent|1PPT text authored
authoritarian.01|tyrranical||1PPT tyranical entity/action (may require concatenation)
authorize.01|allow, grant permission|authorization|0PAG allower|1PRD action allowed|2PPT explicit allowed-agent|3PRP purpose
autoanticoagulate.01|be prevented from coagulating|autoanticoagulation|0PAG "auto", causer of coagulation prevention (should be rare)|1PPT entity lacking coagulation
autocorrelate.02|cross-correlation of something (a signal?) with itself|auto-correlate auto_correlate autocorrelation auto-correlation auto_correlation|0PAG agent/causer of correlation|1PPT first (or all) instances correlated|2PPT second instance correlated
autograph.01|to sign||0PAG celebrity, autographer, agent|1PPT entity autographed
autoinfect.01|infection with a parasite whose entire lifecycle is lived in a single host|autoinfection|1PPT entity infected|2PPT parasite
automate.01|to make automatic|automation|0PAG causer of automation, agent|1PPT entity automated
autonomous.01|independent, self-ruling||0PAG entity in control|1PPT control over what
autopsy.01|perform a post-mortem dissection in search of cause of death||0PAG agent, entity performing or responsible for autopsy|1PPT the body|2PRP in search of
autorefraction.01|automatically measure refraction||0PAG giver of test, doctor|1PPT patient, eye, deflector of light|2MNR explicit mention of machine used, instrument
autoreinvest.01|put $ into an investment, again, automatically||0PAG investor|1PPT invested|2GOL invested in what
autotitrate.01|automatically calculate the amount of a constituent in a solution|autotitration|0PAG measurer|1PPT chemical/drugs (occasionally disease or condition)|2DIR starting point before titration|3GOL end point after titration
avail.01|provide, often 'take advantage of'||0PAG one providing, taking advantage, includes causes|1GOL recipient|2PPT thing provided, taken advantage of
available.02|ready for use||1GOL available to whom/what? entity having access to arg2|2PPT thing that is available
avalanche.01|natural disaster: snowslide||1PPT snow (may incl. type: loose, slab, powder, wet)|2EXT volume/weight|3VSP casualties/injuries|4VSP damages/costs
avenge.01|to take revenge for a perceived wrong||0PAG avenger, agent|1PPT a perceived wrong
aver.01|assert to be true||0PAG agent, speaker|1PPT proposition held to be true
average.01|to amount to or come to an average, compute an average, calculating/finding/creating a mean, median or mode, computed mean|averaging|0PAG agent, person computing the average|1PPT average(d) entity|2VSP numerical value of the average (or whatever final form it takes)|3VSP scale
average.03|having a normal skill level||1PAG moderately skilled entity|2PPT skill
average.04|normal, in the range of mean, meadian or mode||0PAG agent of computation|1PPT average entity|2VSP numerical value|3VSP scale
averaging.02|experiencing or having an average||0PPT entity having the average|1EXT value, average|2VSP domain of the average
aversion.01|dislike, turn away from|averseness|0PAG entity disprefering something|1PPT thing being avoided
avert.01|stop, prevent, move away from, avoid||0PAG stopper, Agent|1PPT theme (action or object being prevented)|2DIR thing being avoided|3MNR instrument
aviation.01|fly an aircraft||0PAG agent, one flying the plane|1PPT aircraft|2GOL passanger, one riding but not flying the plane
avidity.01|eagerness for, have an eagerness for|avid|0PAG eager entity|1PPT eager for
avoid.01|stay away from||0PAG avoider|1PPT thing avoided
avulse.101|tear away|avulsion|0PAG agent|1PPT body part, object
await.01|wait for||1PPT wait-er (not waiter, that's a different sense)|2PPT thing waited for
awake.03|be awake||1PPT (former) sleeper|2DIR sleep (oft metaphorical)|3GOL thing awoken to, outside reality
award.01|give an award||0PAG giver|1PPT award|2GOL beneficiary|3CAU reason
aware.01|knowledgeable||0PAG knowledgeable entity|1PPT knowledge, aware of what?
awe.01|inspire fear/awe in someone, inspiring of awe, generally positive|awesome|0PAG cause of awe, stupefication|1PPT awed entity|2MNR instrument, if separate from arg0
awesome.02|really skilled at||0PAG skilled entity|1PPT at what (skill)
awesome.03|extremely beneficial for||1PAG beneficial thing|2GOL beneficiary
awful.01|generally terrible, displeasing||1PAG terrible thing|2GOL recipient, experiencer of awfulness
awful.02|horribly unskilled at||1PAG unskilled entity|2PPT non-skill, at what
awful.03|extremely unbeneficial, unhealthful||1PAG unbeneficial thing|2GOL unbeneficiary
awkward.01|generally clumsy, cumbersome, uncomfortable||1PAG awkward duck
awkward.02|skill level (requires both args)||1PAG awkwardly unskilled one|2PPT non-skill
axe.01|chop/remove/end, as with an axe||0PAG lumberjack|1PPT thing chopped/removed
baa.01|make the characteristic noise of a sheep||0PAG baa-er
babble.01|make babbling sounds||0PAG babbler|1PPT utterance babbled, babbled about what?
babysit.01|watch/take care of something for someone else, child-caring|babysitting|0PAG babysitter|1PPT thing being babysat|2GOL person/entity seeking babyistter
back.01|support|backing|0PAG supporter|1PPT thing being supported
back.02|move backwards||0PAG causer of backwards motion|1PPT entity in motion
back.03|face backwards||0PAG looker, facer|1GOL looked at, faced
back_off.11|back off: to retreat from||0PAG retreator|1LOC location or thing retreating from
back_up.04|back up: support||0PAG supporter|1PPT thing being supported
back_up.06|back up: move backwards||0PAG causer of backwards motion|1PPT entity in motion
back_up.08|back up: face backwards||0PAG looker, facer|1GOL looked at, faced
back_up.09|back up: preserve data||0PAG preserver, agent|1PPT data|2GOL permanent storage device
back_up.10|back up: traffic||1PPT traffic
backbite.01|to attack the character or reputation of someone who is not present||0PAG attacker, agent|1PPT entity attacked|2CAU attacked about
backburn.01|light a controled fire in the path of a wild fire to gain control|back-burn back_burn backburning back-burning back_burning do_backburn do_backburning|0PAG firemen|1VSP fire|2PPT fuel being burned back
backfire.01|have a bad result||1PPT thing with bad result|2GOL 'benefactive'
backflip.01|jump backwards heels over head||0PAG agent of motion (animate entity in motion)|1PPT thing in motion, if in addition to arg0|2LOC location, over what
backhand.01|projectile sports swing style|backhanding backhanded|0PAG player|1PPT the shot|2VSP projectile projected (puck, ball, etc.)|3VSP implement (racket, club, etc.)|4GOL recipient/destination
backhand.02|violent strike against an opponent (includes striking with the hand, but also swordplay, and metaphorical usage)|backhanding backhanded|0PAG assaulter|1PPT the blow|2GOL victim|3GOL weapon (including hand)
backhanded.03|sarcastic, insincere, even spiteful||0PAG sarcastic entity|1PPT spiteful comment or action
backlash.01|adverse reaction||0PAG agent, one lashing back|1PPT about, backlash over, topic|2GOL lashed at, beneficiary of lashing
backpack.01|backpack||1PPT entity moving, backpacker(s)|2DIR start point|3GOL end point|4LOC path
backpedal.01|to retreat or withdraw||0PAG entity retreating, agent|1PPT thing backpedaled on
backslap.01|slap on the back||0PAG backslapper
backstab.01|stab literally in the back, or betray|backstabbing|0PAG backstabber|1PPT entity stabbed|2MNR stabbing instrument: knife or act of betrayal
backtrack.01|retrace one's course||1PPT entity in motion|2EXT (extent -- rare)|3DIR start point|4GOL end point
backward.01|slow in progress, feeble-minded in some aspect||1PAG entity that is slow on the uptake|2PPT subject that arg1 is slow in, backward on
backward.02|directed or facing backward||1PPT backward facing thing|2PPT backward from what -- correctly oriented point of comparison
bad.02|unskilled at, ineffective|worse worst|1PAG unskilled, inffective entity|2PPT non-skill
bad.03|expired, curdled, rancid, gone bad, etc.||1PAG expired thing
bad.04|harmful for|worse worst|1PAG harmful thing|2GOL anti-beneficiary
bad.05|extensive, intense|worse worst|1PPT extensive thing
bad.07|generally negative, morally bad, displeasing|worse worst|0PAG causer of badness, worsening|1PPT generally negative, displeasing entity
bad.08|my bad: accident, mistake; apoogetic|b mb|0PAG entity who made a mistake|1PPT the mistake
bad_off.06|in unfortunate circumstances/condition|worse_off|1PPT entity in unfortunate circumstances|2PRD the unfortunate circumstances
badger.01|to harass or urge persistently||0PAG harasser|1GOL harrassed|2PPT harassed for
badmouth.01|insult, criticize||0PAG critic, badmouther|1PPT entity being criticized, badmouthed|2CAU arg1 is badmouthed for what? grounds of criticism
baffle.01|to bewilder, perplex||0PAG cause of bewilderment, stupefication|1PPT baffled entity|2MNR instrument, if separate from arg0
bag.01|to gain something and/or place in a location (bag)||0PAG gainer/placer|1PPT thing gained/placed|2GOL bag, location
bag.02|discard or abandon||0PAG abandoner|1PPT thing abandoned
baidu.01|use the chinese language search engine "baidu"||0PAG entity using the search engine|1PPT thing looked up
bail_out.01|abandon a project||0PAG abadoner, agent|1PPT project or enterprise
bail_out.02|extricate from a difficult situation||0PAG agent, causer|1PPT entity extricated|2DIR situation extricated from
bait.01|tease, rag on|baiting|0PAG teaser|1GOL person being teased|2PPT teased about what?
bait.02|lure, entice, entrap with bait|baiting|0PAG agent, volitional entity enticing|1PPT patient, entity lured, enticed, entrapped|2PRD trap, entity, action arg1 is lured towards or into|3MNR bait itself, instrument
bait.03|put bait on a trap, hook, etc.||0PAG agent, entity putting bait on trap, hook|1GOL entity baited, trap or hook itself|2PPT instrument, bait itself
bake.01|create via heat|baking|0PAG baker|1PPT creation|2VSP ingredients|3GOL benefactive
balance.01|establish a balance||0PAG balancer, agent|1PPT thing balanced|2PPT in comparison to
balance_out.02|balance completely over time||0PAG balancer, agent doing balancing|1PPT focus, first thing balanced|2PPT arg1 balances out with what? Point of comparison when separate mention
bald.01|the process of (causing to lose or) losing hair, fur, feathers, scales, etc.|balding|0PAG agent/causer of baldness|1PPT entity losing hair/fur/feathers/scales|2VSP mention of hair/fur/feathers/scales
bald.02|lacking hair (particularly on the head), fur, feathers, scales, etc.||0PAG agent/causer of baldness|1PPT entity losing hair/fur/feathers/scales|2VSP mention of hair/fur/feathers/scales
bald.03|the process of (causing to wear or) wearing away a surface|balding|0PAG agent/causer of wear|1PPT entity losing surface|2VSP mention of surface
bald.04|the state of having a worn down surface||0PAG agent/causer of baldness|1PPT entity losing hair/fur/feathers/scales|2VSP mention of hair/fur/feathers/scales
bald.05|having white markings on the head||1PPT creature with white markings
bald.06|unadorned, plain, bare, lacking||1PPT bare thing|2VSP adornment not present
bald.07|unabashed, blunt|bald-faced|0PAG agent of blunt behavior, communication|1PPT blunt theme
bale.01|wrap stringy goods into a bale for easy trasport||0PAG agent, packager|1PPT the stringy goods being packaged|2PRD end state
balk.01|flinch, be hesitant||0PPT balker|1PAG balk at, cause of hesitation
balkanize.01|to divide into smaller, quarrelsome and ineffectual groups||0PAG causer, agent|1PPT larger group/region divided, entity balkanized|2PRD resulting state of arg1, secondary predication on arg1
ball.01|form into a ball shape||0PAG causal agent|1VSP thing becoming ball-like|2PRD end state
ballet.01|dance ballet||0PAG dancer (s)|1PPT explicit mention of dance itself (rare, impossible?)
balloon.01|to ride in a balloon||0PAG balloonist, agent
balloon.02|to increase or cause to increase||0PAG agent, causer|1PPT entity increased|2PRD endstate
ballot.01|taking a vote (not the piece of paper! that is not eventive!)||0PAG voters|1PPT candidate/issue voted on|2EXT numerical count of vote, margin
ballyhoo.01|advertise noisily or blatantly||0PAG advertiser|1PPT ad
bamboozle.01|to deceive or get the better of by trickery or flattery||0PAG bamboozler, agent|1PPT bamboozled|2PRD into what
ban.01|prohibit|banning|0PAG lawgiver, usually|1PPT activity/place/item not allowed; banned from|2GOL secondary agent; entity banned from engaging in/entering arg1
band.01|attach|banding|0PAG causer of banding together, agent|1PPT first (or all) thing(s) attached|2PPT other things, if present/separate|3PRD attribute of patients
bandage.01|apply bandage to wound||0PAG applier|1GOL wound
bandage_up.03|bandage completely||0PAG bandager|1GOL bandaged
bandy_about.01|discuss casually||0PAG discusser(s), agent|1PPT topic
bandy_around.02|discuss casually||0PAG discusser/agent(s)|1PPT topic
bang.01|emit banging noise|banging|0PPT thing emitting noise
bang.02|strike so as to make banging noise|banging|0PAG striker, agent|1PPT thing hit|2PRD attribute of arg1
bang.04|have sexual relations|banging|0PAG first party|1PPT second party
bang_on.03|talk about ceaselessly||0PAG talker|1PPT topic, utterance|2GOL audience
banish.01|send away, expel||0PAG banisher, agent|1PPT entity expelled|2DIR expelled from
bank.01|put (money) in the bank|banking|0PAG putter, agent|1PPT money|2GOL bank
bank.02|turn like an airplane||0PAG pilot|1PPT aeroplane
bank.04|rely, depend, bet, take for granted||0PAG relier, better|1PPT thing depeded, banked on|2PRP for, in order to
bank_up.03|create an embankment||0PAG creator|1PPT embankment or location|2VSP substance of embankment
bankroll.01|provide funding for||0PAG financ(i)er|1PPT thing financed|2MNR money
bankrupt.01|to cause to become bankrupt (financially or otherwise)|bankruptcy|0PAG causer|1PPT person bankrupt
banquet.01|feast||0PAG eater|1PPT eaten
banter.01|speak jokingly, lightheartedly||0PAG first speaker (or all speakers if in one mention|1COM second speaker (when separate mention)|2PPT topic, bantered about what?
baptize.01|initiate||0PAG initiator|1PPT initiatee|2GOL thing being initiated in (a discipline, school of thought, society, etc.)
baptize.02|give a first or christian name to a person||0PAG baptizer|1PPT baptizee
bar.01|stop, prevent||0PAG stopper, Agent|1PPT action or object being prevented|2PRD secondary predication on action|3MNR instrument
barb.01|cause to have barbs||0PAG causer of barbedness|1PPT barbed thing
barbaric.01|act like a barbarian||0PAG barbarian|1PPT barbaric act|2GOL target of barbaric behavior
barbecue.01|cook by barbecuing||0PAG cook, agent|1PPT food,meaterial
barbeque.01|grill||0PAG cook|1PPT food
barcode.01|mark with a barcode|barcoding|0PAG agent, one marking with a barcode|1PPT entity marked
bare.01|cause to not have covering||0PAG causer, agent|1PPT thing now uncovered
bare.02|be naked, not be covered||0PAG causer of bareness|1PPT bare thing
bargain.01|to negotiate the terms of agreement, negotiate terms|bargaining|0PAG negotiator, agent|1PPT thing bargained (for)|2COM co-negotiator, bargained with
barge.01|go rudely||0PAG entity in motion|1DIR path|2GOL destination
bark.01|like a dog||0PAG barker|1PPT utterance|2GOL hearer
bark_up_the_wrong_tree.02|follow the wrong lead||0PAG barker
bark_up_wrong_tree.02|follow the wrong lead||0PAG barker, person following bad lead|1PPT incorrect proposition or assumption
barmitzvah.01|to initiate a boy in a bar mitzvah ceremony||0PAG religious official, agent|1PPT boy initiated
barnstorm.01|work towards a goal||0PAG campaigner|1PPT cause, goal
barrack.01|to house in barracks||0PAG agent, builder of barracks|1PPT entity housed in barracks
barrage.01|onslaught||0PAG attacker|1PPT thing actually moving aggressively towards arg2 (ie bullets, words. Non-agentive)|2GOL entity attacked
barrel.01|move with great intensity||1PPT thing in motion|2GOL direction, destination
barricade.01|to block with a barricade, or to keep in or out of somewhere with a barricade||0PAG agent, entity doing the barricading|1PPT patient, thing(s) being barricaded|2MNR instrument, thing used to barricade|3GOL location of patient (thing being barricaded)
bartend.01|act as a bartender||0PAG bartender|1GOL bar/employer|2GOL entity served
barter.01|trade||0PAG agent, entity trading|1PPT thing being traded (away)|2COM other exchanger|3PPT other item in exchange, price, or premium, traded for or at
base.01|be located in|based|0PAG agent basing something somewhere|1PPT institution
base.02|justified by, made up of||0PAG justifier, agent (rarely seen)|1PPT decision, whole|2DIR justification, parts/ arg1 is made up of what?
baseless.01|having no grounds, unwarranted||1PPT unwarranted entity
baseline.04|the starting-point or control state of an entity, which is used for comparison||1PPT entity with a baseline|2MNR instrument; thing that establishes baseline value|3PRD baseline value/condition
bash.01|to hit, with words or a bat (etc)|bashing|0PAG critizer, hitter|1PPT entity criticized/hit
bash_up.02|to hit, completive|bashing_up|0PAG critizer, hitter|1PPT entity criticized/hit
bask.01|take pleasure in|basking|0PPT basker|1PAG basking in, cause of pleasure
baste.01|moisten periodically with liquid while cooking||0PAG agent, chef|1GOL thing being moistened|2PPT liquid
baste.02|strike violently and repeatedly||0PAG agent, person doing the hitting|1PPT patient, person being hit|2MNR instrument
baste.03|stitch together loosely||0PAG agent, stitcher|1PPT patient 1 (or all patients), thing(s) being stitched|2PPT patient 2, thing being stitched to
bat.01|move in a swinging or fluttering motion|batting|0PAG batter, agent|1PPT eye(s)
bat.02|play baseball, earn stat in baseball|batting|0PAG batter|1PPT ball or pitch hit|2VSP position of batter in order, role of batter|3VSP result, stats over many batting attempts|4VSP team or employer
bat_in.03|bring in runs by hitting a baseball||0PAG batter|1PPT runs
bathe.01|have a bath, giving or having a bath|bathing bath take_bath|0PAG agent of bathing|1PPT thing washed, dirt, patient|2MNR liquid bathed in
batmitzvah.01|to initiate a girl in a bar mitzvah ceremony||0PAG religious official|1PPT girl initiated
batter.01|hit repeatedly|battering|0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with|3EXT intensifier of action
battle.01|fight (with)||0PAG combatant|1COM fight or other combatant, if separate|2PPT spoils
bawl.01|cry out loudly||0PAG speaker|1PPT utterance
bawl.02|sell||0PAG peddler|1PPT wares
bay.01|the deep howl as that of a dog on the hunt||0PAG bay-er
bayonet.01|stab, kill with a bayonet||0PAG stabber|1PPT victim
be.01|copula|being art|1PPT topic|2PRD comment
be.02|existential, existing|being|1PPT thing that is
be.03|auxiliary|
be_all.05|say||0PAG speaker|1PPT utterance|2PRD attributive, comment on utterance, topic of utterance
be_it.06|evoke frustration or giving up; exceed one's tolerance|be_enough|0PAG cause or stimulus of frustration|1PPT person frustrated, if explicit
be_it.07|be the correct answer to a need or a question under discussion||1PPT realization|2PRD question, topic of utterance
be_it.08|be minimal, less than expected, be finished||1PPT thing at the lower end of expectation (often 'that')|2PRD domain or larger set|3PRD benefactive/malefactive; entity needing more arg1
be_it.09|be a selected party, as in a game of tag.||1PPT person who is now designated as it|2PRD game or task selected
be_like.04|be_like: multiword expression akin to "say"||0PAG speaker|1PPT utterance
beach.01|to run, haul, or bring ashore||0PAG beacher|1PPT thing beached|2GOL location
bead.01|form into beads (as a substance)||0DIR agentive producer of liquid (may not occur)|1PPT theme, liquid substance forming into drops|2DIR source, non-agentive producer of liquid|3LOC location of the beads
bead.02|apply beads to||0PAG agent, person doing the beading|1PPT theme, beads|2GOL thing being covered in beads, destination|3PRD pattern/ design
bead_up.03|bead_up||0DIR agentive producer of liquid (may not occur)|1PPT theme, liquid substance forming into drops|2DIR source, non-agentive producer of liquid|3LOC location of the beads
beam.01|to emit or transmit||0PAG transmitter, agent|1PPT thing transmitted
beam.02|to express with a smile||0PAG smiler, agent|1PPT thing expressed
bear.01|hold, support, endure|bearing|0PPT holder|1PAG thing held|2GOL benefactive|3PRD secondary attribute of thing held
bear.02|bear children|bearing birth give_birth birthing|0PAG mother|1PPT child
bear.03|move||1PPT entity in motion
bear.06|has relation to|bearing have_bearing|1PPT topic|2PPT related topic
bear_down.09|intensify effort, exert pressure on|bearing_down|0PAG entity bearing down|1PPT pressure exerted on|2MNR instrument
bear_down.10|approach in a determined manner (possibly from windward)|bearing_down|0PAG entity approaching|1PPT target
bear_out.05|bear out: confirm? support again?||0PAG confirmer, agent|1PPT thing confirmed, patient
bear_up.04|survive, exist||1PPT entity existing
beard.01|border||0PAG first locale|1PPT second locale
beard.02|furnish with a beard||0PAG agent, bearder|1PPT patient, entity given beard
beat.01|strike|beating|0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
beat.02|(cause) pulsating motion that often makes sound||0PAG causer of motion|1PPT thing moving|2DIR direction, destination
beat.03|win over some competitor||0PAG winner|1PPT loser|2VSP competition
beat_down.06|thoroughly punish, put in place|beatdown get_beatdown give_beatdown|0PAG beater|1PPT victim|2MNR instrument|3VSP topic, reason for beatdown
beat_out.04|win over some opponent||0PAG winner|1PPT loser|2VSP competition
beat_up.05|strike repeatedly||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with|3VSP topic, reason for beating
beatify.01|elevate in status||0PAG causer of elevation|1PPT entity being elevated
beautiful.02|aesthetically/sensorially pleasing|beauty|1PPT beautiful thing
beautify.01|make beautiful||0PAG decorator, agent|1PPT entity adorned|2MNR decoration;instrument
bechdel.01|subject to the bechdel test||0PAG test-giver|1PPT entity tested
beckon.01|summon, entice nearer||0PAG summoner|1PPT summoned, distant entity
become.01|change of state||1PPT entity changing|2PRD new state
become.02|be attractive or well suited|becoming|1PPT appealing or fetching thing|2GOL who or what it is become on/for?
become.03|auxiliary|
bed.02|put into bed (can be metaphorical)|bedding|0PAG agent|1PPT one/thing put to bed|2GOL location
bed_down.01|put oneself to bed||0PAG one in bed
bedeck.01|to decorate, adorn||0PAG decorator, agent|1GOL entity bedecked|2PPT decoration
bedevil.01|bother, plague||0PAG botherer, devil, agent|1PPT bothered|2MNR bothered by, plagued with
bedew.01|cause to be covered in dew||0PAG causer of bedewing|1PPT thing bedewed|2MNR dew, instrument
bedwet.01|involuntary urination while asleep|bedwetting|0PAG agent
beef.02|problem|have_beef got_beef|0PAG entity with a problem|1PPT a problem with what/whom|2VSP subject matter of the problem; attributive|3VSP the problem itself
beef_up.01|make greater||0PAG entity causing beefiness, agent|1PPT thing enhanced|2MNR instrument|3EXT enhanced by how much, EXT or MNR
beep.01|(cause to) emit a beeping sound||0PAG causer, agent|1PPT thing beeping
beep.02|notify someone via beeper||0PAG notifier, agent|1PPT notified person
beetle.01|to pound with a beetle -- no, really!||0PAG agent, pounder|1PPT entity pounded with beetle
beetle.02|to move, travel like a beetle||1PPT entity in motion
befall.01|to happen||0PPT event|1PPT experiencer
befit.01|be suitable or appriate for something.||1PPT thing(s) fitting|2PPT befitting of
befriend.01|become friends with||0PAG agentive friend|1PPT new friend
befuddle.01|cause confusion||0PAG stimulus, agent|1PPT entity experiencing confusion
beg.01|beg||0PAG begger, appealer|1GOL appealed to, begged from|2PPT begged/appealed for
beget.01|bring into existence||0CAU begetter|1PPT begotten?
begin.01|start, with agent|beginning|0PAG beginner, Agent|1PPT thing begun - NP, not S-node!|2MNR instrument
begin.02|aspectual, beginning an action|beginning|1PPT action begun|2MNR instrument, starting point
begrudge.01|resent||0PAG resenter|1PPT thing or person begrudged|2CAU because-of, why does arg 0 begrudge arg 1?
beguile.01|to amuse or charm||0PAG causer of amusement|1PPT amused entity|2MNR instrument
beguile.02|deprive, cheat someone out of something||0PAG entity depriving|1PPT thing taken by trickery|2DIR taken from who?
beguile.03|deceive||0PAG liar|1GOL deceived|2PPT subject, deceived about
behave.01|to conduct (oneself) in a specified way||0PAG agent, entity behaving|1PRD manner
behead.01|remove the head|beheading|0PAG axeman, agent|1PPT entity now without a head
behind.01|not keeping up with a schedule||1PAG entity/accomplishment behind schedule|2EXT by how much|3PPT schedule, goal
behind.02|be spatially located in the back||1PAG entity in the back|2PPT entity in the front
behind.03|be losing||1PAG entity losing|2PPT entity winning|3EXT by how much|4VSP competition
behold.01|look attentively||0PPT beholder|1PAG beheld
behoove.01|be appropriate or necessary||1PPT thing worthwhile/necessary|2GOL benefactive
belay.01|nautical or mt. climbing term, secure with a rope||0PAG belayer, person securing something/someone else|1PPT climber, rope being secured
belch.01|burp|belching|0PAG belcher|1PPT cognate object or utterance
belch_out.02|emit||0DIR emitter|1PPT emitted
beleaguer.01|harass||0PAG agent, beleaguer-er|1PPT harassed entity
belie.01|to show to be false||0PAG demonstrator of falseness, agent|1PPT entity shown to be false
believable.02|able to be believed||0PAG believer|1PPT belief|2PRD secondary predication on arg1
believe.01|believe||0PAG believer|1PPT believed|2PRD attribute, arg1 is believed to be what?
belittle.01|make seem insignificant|belittling|0PAG causer of apparent insignificance, agent|1PPT apparently insignificant thing
bellow.01|yell||0PAG speaker|1PPT utterance|2GOL listener
belly_up.01|move towards||1PPT entity in motion|2GOL destination
bellyflop.01|fail spectacularly|belly-flop|1PPT thing failing
belong.01|be owned by|belonging|0PAG possession|1PPT owner or group
belt.01|sing loudly and forcefully||0PAG loud singer|1PPT song|2GOL audience
belt.02|deliver a blow to, possibly with a belt||0PAG agent hitter|1PPT patient, entity hit|2MNR instrument
belt.03|fasten with a belt||0PAG agent, person fastening the belt|1PPT first (or all) thing(s) fastened with a belt|2PPT additional thing(s), destination|3MNR instrument, thing acting as a belt
belt_out.05|belt_out||0PAG loud singer|1PPT song|2GOL audience
bemoan.01|to express grief over||0PAG moaner, agent|1PPT entity bemoaned
bench.01|to keep out of or remove from a game||0PAG bencher|1PPT person benched|2GOL location
benchsitting.01|hanging out on a bench, in a sitting position|bench-sitting bench_sitting|0PAG entity sitting on a bench
benchsitting.02|on the team but not playing, in sports|bench-sitting bench_sitting|0PAG player on the bench|1PPT team played for
bend.01|(cause to) form a curve, forced into a non-straight configuration|bent bending|0PAG bender|1PPT thing forming a curve
bend.02|yield, give way||0PAG thing giving way|1PPT thing that succeeded
bendy.07|flexible||0PAG bender|1PPT thing forming a curve
benefit.01|give advantage to|beneficial|0PAG giver|1PPT benefactive, given-to
benight.01|involve in moral darkness, ignorance|benighted|0PAG agent of involvment|1PPT thing involved in moral darkness, ignorance
benign.01|not malignant, dangerous to health||1PPT tumor/tissue|2VSP cancer or other disease not found (if in addition to arg1)|3GOL medical patient
bent.03|corrupt, venal||1PPT corrput entity/action
bent.04|intoxicated (marijuana and alcohol at the same time)||1PAG intoxicated entity|2PPT drug
bent.05|mad, upset||0CAU stimulus of anger|1PRD angry one
bent.06|intent on, determined||0PAG entity who is determined|1PPT to what (bent on what)
bequeath.01|to leave by will, hand down|bequest|0PAG giver, agent|1PPT entity bequeathed|2GOL recipient
berate.01|yell at||0PAG yeller|1GOL yelled at|2PPT cause
bereave.01|cause to not have||0PAG entity removing|1PPT thing being removed|2DIR removed from
berry.01|to gather or pick berries||0PAG agent or causer|1PPT entity gathered|2LOC gathered into|3GOL beneficiary
berth.01|to 'park' a ship||0PAG docker|1PPT docked (boat)|2GOL shipyard, location
beseech.01|implore urgently||0PAG begger, person beseeching|1GOL person arg 0 is imploring|2PRD arg 1 is besought to do what?
beset.01|to attack, harass, surround||0PAG attacker, agent|1PPT attacked, theme
besiege.01|to surround or harass (as with questions or requests)|siege|0PAG causer|1GOL entity besieged|2PPT entity besieged with
besmirch.01|slander, defame||0PAG causer|1PPT entity besmirched
best.11|triumph over, beat||0PAG winner|1PPT loser|2LOC contest
bestow.01|to present, give as a gift||0PAG giver, agent|1PPT gift, theme|2GOL recipient, bestowed on
bestrew.01|to cover, scatter about a surface||0PAG scatterer|1GOL surface bestrewn with something|2PPT thing scattered, bestrewn on arg1
bestride.01|to sit on, mount, or straddle||0PPT straddler|1PPT thing mounted, straddled
bet.01|wager, making a wager|betting make_bet|0PAG better|1PPT amount of bet|2PPT basis, proposition, bet-on|3GOL co-better
betray.01|treason|betrayal|0PAG betrayer|1PPT betrayed
betroth.01|arrange engagement||0PAG agent|1PPT person one|2GOL person two
better.01|to improve||0PAG causer of improvement, agent|1PPT entity made better
bewail.01|to express grief over; lament||0PPT moaner, agent|1PAG entity bemoaned
beware.01|look out (for)!||0PPT wary entity|1PAG thing wary of
bewilder.01|confuse||0PAG causer, agent|1PPT entity experiencing confusion|2PPT confused about or over what?
bewitch.01|entrance||0PAG witch, agent|1PPT victim|2MNR instrument, when separate from arg0
bias.01|display a bias|biased|0PAG causal agent|1PPT biased entity|2GOL in favor of|3VSP against
bicker.01|to argue|bickering|0PAG 1st bickerer|1PPT topic of argument, bickered-over|2COM other arguer, when separate mention
bicycle.01|travel by bicycle||0PPT bicycler|1LOC path
bid.01|auction|make_bid bidding|0PAG bidder|1PPT the target, goods|2VSP how much you're bidding, buying price
bid.02|some weird causative usage, not unlike "call"||0PAG bidder|1PPT the target|2GOL benefactive|3PRD secondary predication on Arg1
bid.03|say, wish, convey, say, wish, convey, tell someone to do something|bidding|0PAG speaker|1PPT utterance|2GOL listener
bid.06|declaration of playing a suit in bridge|bidding|0PAG player|1PPT suit
bidding.04|obey, follow the rules||0PAG speaker, bidder|1PPT utterance, bidding|2GOL listener, recipient of bid
bide.01|idiom, most other usages archaic||0PAG agent, person biding time|1PPT time
biff.01|strike, hit||0PAG hitter|1PPT victim
bifurcate.01|split in two|bifurcation|0PAG splitter|1PPT thing split
big.01|generally large|bigger|1PAG large entity|2PPT contents filling up arg1
big.02|magnanimous, generous|bigger|1PAG magnanimous
big.03|trendy, important|bigger|1PPT trendy, important entity|2GOL group holding arg1 as important
bigoted.01|strongly prejudiced||0PAG cause of bigotry|1PPT bigot, bigoted action|2GOL against whom, target of bigotry|3GOL in favor of
bike.01|travel by bicycle|biking|0PAG bicycler|1PPT path
bilateral.01|occuring on both sides (of)||1PAG thing occuring on both sides|2PPT in relation to what
bilk.01|defraud or cheat||0PAG cheater|1PPT thing being removed|2DIR removed from
bill.01|charge a fee|billing|0PAG seller, biller|1VSP asking price, amount of bill|2GOL buyer, billed|3PRP commodity
bill.02|describe||0PAG describer|1PPT thing described|2PRD secondary attribute, described-as
billet.01|lodge, provide military quarters||0PAG provider of housing|1PPT entity housed|2GOL location
billow.01|to spread over a large area||1PPT entity billowing|2LOC direction
bin.01|to store in a bin||0PAG storer|1PPT thing stored|2GOL bin, location
binarize.01|convert to binary image|binarization|0PAG causer of conversion|1PPT entity converted to binary|2PRD binarization into what?
bind.01|attach tightly, physically or metaphorically., constricting physically|bound binding|0PAG attacher, agent|1PPT thing bound|2GOL bound to what|3MNR with what
bind.02|be likely|bound|1PPT thing that is likely
bind_up.04|attach tightly||0PAG attacher, agent|1PPT thing bound|2GOL bound to what|3MNR with what
binding.07|executed with proper legal authority||0PAG contract, law|1PPT whom contract, law binds, usually "on" phrase
binge.01|consuming excessively, uncontrolledly||0PAG consumer|1PPT consumed
biomineralize.01|formation of minerals via microorganisms|biomineralization|0PAG microorganism|1PPT entity biomineralized (body part, tissue)|2MNR chemical compound/biproduct produced by microorganism that is responsible for the biomineralization|3VSP explicit mention of mineral produced
biopsy.101|remove a sample of tissue for analysis/diagnosis||0PAG doctor|1DIR tissue/patient
biotinylate.01|attach a biotin residue to a protein or other molecule|biotinylation|0PAG intentional agent of biotinylation (e.g. scientist)|1PPT thing biotinylated (e.g. protein)|2MNR instrument|3PRD result of biotinylation
biphasic.01|having 2 phases||1PPT biphasic entity
birch.01|to beat with a birch||0PAG hitter|1PPT victim
birding.01|watch birds||0PAG bird watcher
birdnest.01|to gather birdnests||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
bisect.01|divide into two||0PAG agent, cause of division|1PPT thing divided|2MNR divider,instrument
bisexual.01|attracted to both sexes|bi|1PAG entity attracted to both sexes
bitch.01|bitch and moan||0PAG complainer|1PPT cause, complain of or about|2GOL hearer, complain to
bite.01|to cut or tear with or as if with the teeth, nom/partitive-quant|biting|0PAG biter, agent|1PPT entity bitten
bite_bullet.03|decide to do something difficult to get it over with||0PAG doer|1PPT difficult, dreaded thing
bite_dust.02|die, fall out of competition||1PPT entity dying, failing
bitter.01|marked by strong resentment, cynicism||0PAG stimulus, bitterness about/over what?|1PPT experiencer of bitterness
bitter.02|acerbic, acidic flavor||1PPT thing that is bitter tasting
bivouac.01|to camp in the open||0PPT entity camping|1LOC location, made campsite
bizarre.01|strange||1PPT strange entity
blab.01|talk about incautiously||0PAG talker|1PPT subject|2GOL listener
blabber.01|chatter||0PAG speaker|1PPT utterance, blabber about|2GOL listener
black.04|black in color||0PAG cause of blackness|1PPT thing that is black in color|2VSP specific part of arg1, if also mentioned
black.05|of an ethnic background featuring dark skin||1PAG entity identifying as black, racially
black.06|morbid, depressive, evil, macabre, dark||1PPT macabre thing|2VSP specific aspect of arg1 that is dark
black.07|illegal||1PPT thing that is illegal
black_out.02|fall asleep, faint||0PPT fainter
black_out.03|cause to not emit light||0PAG causer of non-emission, agent|1PPT non-emitter of light
blackberry.01|to gather or pick blackberries||0PAG agent or causer|1PPT entity gathered|2VSP gathered into|3GOL beneficiary
blacken.01|(cause to) become black in color|blackened|0PAG cause of blackness|1PPT thing that is black in color
blackle.01|search using blackle search engine||0PAG agent of search|1PPT thing looked up
blackline.01|compare two documents by displaying only what has changed between them||0PAG comparer|1PPT first document or item compared|2PPT second item, compared against
blacklist.01|list as unacceptable||0PAG lister|1PPT listed entity
blackmail.01|to exert pressure on someone through threats||0PAG blackmailer, agent|1PPT entity blackmailed
blacksmith.01|process of forgeing metal, usually iron by hand|blacksmithing|0PAG blacksmith|1PPT metal, material|2DIR start state|3PRD end state
blacktop.01|cover with blacktop||0PAG applier of cover, agent|1GOL surface
blame.01|assign culpability||0PAG blamer|1PPT entity blamed|2PRD blame for what
blanch.01|turn pale||0PPT fainter
blanch.02|blanch,parboil||0PAG cook|1PPT food
blanchable.03|able to be made pale||0PAG causer of paleness|1PPT thing becoming pale
bland.01|having little flavor||1PPT bland entity
blank.01|intentially ignore social interaction||0PAG intentional ignorer|1PPT ignored
blank.02|empty, unfilled||0PAG causer of blankness|1LOC blank entity|2PPT what isn't there
blanket.01|cover heavily||0PAG coverer|1GOL thing covered|2PPT instrument, covered by
blanking.03|making void or erasing||0PAG blanker|1PPT entity made blank, forgotten, ignored
blare.01|make a loud noise||0PAG causer, agent|1LOC source of loud noise
blaspheme.01|speak of or address with irreverence||0PAG blasphemer|1PPT thing being blasphemed
blast.01|make a loud noise||0PAG causer, agent|1PPT source of loud noise, noise itself
blast.02|assign blame harshly||0PAG blamer|1PPT blamed|2CAU blamed for
blast.04|mode of motion||0PPT entity in motion
blast.05|attack, usually with explosives, explosion (focus on physics/motion, not sound)||0PAG agent|1PPT explosive thing, fire|2LOC target of explosion|3LOC the resulting hole
blast.07|have a good time||0PAG stimulous, cause of fun time|1PPT experiencer
blast_away.03|fire a gun haphazardly||0PAG shooter|1PPT target
blast_off.06|take off||0PPT thing taking off
blat.01|to bleat||0PAG blat-er
blather.01|go on and on, talking nonsensically|blathering|0PAG blatherer|1PPT utterance|2GOL audience
blaze.01|burn brightly||1PPT thing burning
blaze.02|take on a trail like fire||0PAG trail blazer|1PPT trail
bleach.01|whiten or blanch||0PAG agent, bleacher|1PPT patient, thing made lighter|2PRD end state
bleak.01|desolate (often, of hope)||1PPT desolate entity
bleat.01|the cry of a sheep or goat, or an imitation of that sound||0PAG bleat-er
bleat.02|move while making a bleating sound||0PAG thing making bleating sound while in motion|1PPT path of motion
bleat.03|whine||0PAG sound emitter|1PPT complaint; sound emitted
bleed.01|to emit or lose blood, to be wounded|bleeding|0DIR causer of bloodshed, agent|1PPT entity bleeding
bleed.02|to take money from||0PAG causer of bleeding, agent|1DIR entity losing money
bleed.03|to feel sympathetic grief||0PPT experiencer|1PAG thing bleeding for
bleed_off.04|to remove||0PAG decreaser, agent|1DIR stuff being removed
bleed_out.05|bleed to death||1PPT one who is bleeding
blemish.01|to damage, to disfigure||0PAG causer|1PPT entity disfigured
blend.01|blend, mix, combine||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
bless.01|bless, act of saying prayer, bestowing happiness/wellbeing|blessing give_blessing|0PAG entity giving blessing|1PPT entity being blessed|2PRD blessed with (gift)
blight.01|to harm or spoil||0PAG spoiler (agent only)|1PPT thing spoiled|2MNR instrument
blind.01|cause to be unable to see|blinded|0PAG cause of blindness|1PPT blind one|2GOL blind to what? specific thing arg1 cannot see
blind.02|be unable to see||0PAG cause of blindness|1PPT blind one|2GOL blind to what? specific thing arg1 cannot see
blindfold.01|cover the eyes||0PAG coverer, agent|1GOL entity with covered eyes|2PPT explicit mention of blindfold
blindside.01|to take by surprise||0PAG agent/cause of surprise|1PPT surprised entity|2VSP surprised with what?
blink.01|close eyes for a second||0PAG blinker|1PPT eyes, usually unstated
blip.01|move in a small, fast increment||1PAG entity in motion|2EXT amount moved|3DIR start point|4GOL end point
blister.01|cause blisters to form|blistering|0PAG agent/causer of blisters|1PPT thing becoming blistered
blister.02|scald, verbally or in writting||0PAG scalder|1PPT recipient of scalding
blitz.01|to destroy or demolish||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
blizzard.01|natural disaster: severe blowing snow storm||1PPT mention of snow|2EXT depth of snow|3VSP death/injury toll|4VSP damages/cost|5EXT wind speed
bloat.01|inflate, swelling|bloated bloating|0PAG causer of expansion|1PPT thing inflated|2MNR substance
block.01|oppose, halt, stop, block up, stopping up|blockage blocking|0PAG blocker, Agent|1PPT theme (action or object being stopped)|2GOL secondary predication, arg1 stopped from what, where relevant|3PPT instrument, blcked with what? stuff acting as block
block_up.02|oppose, halt, stop||0PAG blocker, Agent|1PPT theme (action or object being stopped)|2PRD secondary predication|3MNR instrument
blockade.01|impede||0PAG impeder, Agent|1GOL impeded, Theme|2MNR instrument
blog.01|journal publically and electronically, online journaling|blogging|0PAG writer|1PPT thing written|2GOL benefactive
blonde.01|having light yellow pigmentation of hair/fur||1PAG blondie|2VSP specific body part, if mentioned separately from arg1
blood.01|bleed||0PAG agent|1PPT theme, one bled
blood.02|possess/contain blood|blooded|1PAG entity possessing blood|2PRD characteristic of the blood
blood_on_hands.12|be culpable for the death or injuries of another|get_hand|1PPT culpable entity, criminal|2GOL those injured, source of blod|3CAU crime
blooded.02|possess/contain blood, heritage sense||1PAG entity possessing blood|2PRD characteristic of the blood
bloodshed.04|killing, violence||0PAG killer|1PPT victim
bloodwork.01|draw/test blood components|blood_counts blood_work blood_tests|0PAG performer|1PPT patient
bloody.01|to stain with or as if with a blood||0PAG causer|1PPT entity bloodied
bloody.03|to stain with or as if with a blood||0PAG causer|1PPT entity bloodied
bloody.04|stained with blood||0PAG causer|1PPT entity covered in blood
bloom.01|put forth flowers,|blooming|0PPT bloom-v: bloomer (no, not like that!)
blossom.01|to develop, flourish|blossoming|1PPT entity blossoming
blot_out.01|to obliterate, obscure||0PAG blotter, agent|1PPT entity blotted
blow.01|cause motion by air current|blowing|0PAG wind|1PPT thing being moved
blow.02|create, shape by blowing air|blowing|0PAG shaper|1VSP thing worked on|2PRD end state, if different from arg1
blow.03|oral sex|blowing blowjob give_blowjob|0PAG giver|1GOL getter
blow.04|like the wind||1PPT wind
blow.08|explode, explosion|blowing|0PAG cause of explosion|1PPT thing exploding|2GOL entity damaged, damage caused by explosion
blow.09|sound, like a trumpet|blowing|0PAG player|1PPT trumpet
blow.10|make an error|blowing|0PAG errer|1PPT error
blow.11|waste, consume, use|blowing|0PAG agent, one wasting stuff|1PPT theme, stuff wasted|2GOL recipient, what stuff was wasted on
blow.13|suck, be bad||1PPT thing that is crappy
blow.14|strike||0PAG agent, hitter|1PPT thing hit|2MNR instrument, thing hit by or with
blow_out.07|explosive air motion|blowing_out|0PAG air|1PPT thing being moved
blow_over.12|pass||1PPT thing that is passing, ending
blow_up.05|inflate|blowing_up|0PAG inflater, agent|1PRD thing grown|2EXT amount increased by, EXT or MNR|3DIR start point|4PRD end point, end state of arg1
blow_up.06|explode|blowing_up|0PAG causal agent|1PPT thing exploding|2PPT instrument (bomb)
blubber.01|to cry in a noisy and childish way||0PAG crier/child|1PPT tears
bludgeon.01|hit hard||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
blue.01|characterized as the color blue||0PAG causer of blueness|1PPT blue thing
bluff.01|mislead by a display of strength/self-confidence||0PAG misleader, agent|1PPT entity misled|2PRD mislead into
blunder.01|to move clumsily||0PAG clumsy mover, agent|1PPT direction
blunder.02|to make a mistake||0PAG maker of mistake|1PPT mistake
blunt.01|to make less effective, not sharp|blunting|0PAG causer of bluntness, agent|1PPT entity becoming blunt
blunt.02|candid, frank||0PAG candid entity|1PPT topic blunt about|2GOL listener
blur.01|to make indistinct, not sharply in focus|blurring blurry|0PAG causer of blurriness, agent|1PPT entity blurred
blurt_out.01|say suddenly and inelegantly||0PAG speaker|1PPT utterance|2GOL hearer
blush.01|turn red||0PAG blusher|1PPT blushed-at, cause
bluster.01|speak, usually noisily or aggressively||0PAG speaker|1PPT utterance|2GOL hearer
bm.01|defecate|BM have_bowel_movement move_bowels get_bowel_movement|0PAG defacator|1PPT artifact (waste entity)|2VSP frequency
board.01|board, get on a vehicle|boarding|0PPT passenger|1LOC vehicle
board.02|live temporarily at some location||0PPT boarder|1LOC location, house
board.03|place a board over something (usually a window)||0PAG person placing board|1PPT object getting attached to board
board.05|move by board (skate, snow, etc)|boarding|0PAG skater|1PPT path
board_up.04|board_up: place boards over something extensively||0PAG person placing board|1PPT object getting attached to board
boast.01|be loudly proud of||0PAG boaster|1PPT thing proud of|2GOL hearer
boat.01|to ride in a boat|boating|0PAG boater, agent
bob.01|move up and down||0PAG cause of motion|1PPT thing in motion
bobsled.01|bobsled||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
bode.01|portend||0PAG omen|1PPT good or bad|2GOL benefactive
bodyslam.01|name|body-slam body_slam do_bodyslam|0PAG slammer of bodies|1PPT entity whose body is slammed|2GOL destination
bog_down.01|to get stuck||0PAG agent, causer|1PPT entity bogged down
boggle.01|wonder or be confused||0PPT experiencer of confusion or wonder|1PAG cause of confusion or wonder
boggy.01|soft, spongy, watery||1PAG boggy thing
boil.01|apply heat to water||0PAG applier of heat|1PPT water
boil_down.03|summerize||0PAG agent|1PPT thing summarized|2DIR source|3GOL benefactive, summarized for
boil_over.02|too much heat||1PPT thing boiling over (pot, etc)
bold.02|brave, forward,||0PAG brave, forward one|1PPT brave action
bold.03|darkened, thickened type||1PPT bold typeface
bolshevize.01|make bolshevist||0PAG agent, bolshevizing entity|1PPT entity bolshevized
bolster.01|cause a (small) increase in, strengthen||0PAG causer, agent|1PPT thing increasing or strengthened|2EXT amount increased, EXT
bolt.01|run away||0PPT runner
bolt.02|attach with a bolt||0PAG attacher, agent causing attachment|1PPT first thing being clamped|2PPT second thing, clamped to what
bolus.01|give a large one-time dose of drugs via iv||0PAG doctor|1PPT patient|2MNR medication|3PRP condition treated
bomb.01|to attack or damage, attacking with bombs|bombing|0PAG attacker, agent|1PPT entity bombed
bomb.02|to fail||1PPT entity failing|2PPT task, test
bombard.01|to attack or assail persistently|bombardment|0PAG attacker, agent|1GOL entity (e.g. region) bombarded
bond.01|attach, as with glue|bonding|0PAG attacher, agent|1PPT focus of attachment|2PPT thing bonded to|3MNR instrument of bonding, glue
bond.02|secure with financial bond||1PPT secured item
bone.01|remove bones||0PAG remover|1DIR thing which used to have bones
bone_up.02|become more proficient||0PAG boner up|1PPT subject
bonk.01|to hit (usually head) with bonking sound||0PAG hitter|1PPT victim
boo.01|express disapproval, express disapproval by saying "boooooo"|booing|0PAG boo-er|1PPT boo-ed|2CAU cause, misdeed
boob_out.01|act like an idiot||0PAG entity acting like a boob
boogie.01|gettin' down dancing||0PAG dancer|1PPT theme, partner or body part made to dance, explicit mention of dance itself
book.01|record charges, fees or records||0PAG officer, agent doing booking|1PPT criminal, person or value being booked|2CAU crime, what you are booked for or as|3GOL prison, place booked into
book.03|schedule (perhaps fully); purchase a ticker or appointment|booking booked|0PAG person buying/scheduling the activity/appointment|1PPT activity/room booked; tickets|2GOL schedule owner|3GOL the schedule itself|4MNR booking agent, if different from arg0|5TMP itinerary, time of activity
book_up.02|book completely||0PAG booker, entity making reservation, etc|1PPT booked, hotel, etc.
bookmark.01|name|bookmarking|0PAG bookmarker, agent|1PPT larger body of text, within which a smaller selection is marked|2LOC smaller selection marked for easy revisiting|3LOC explicit coordinates, page number, etc.|4MNR bookmark used
boom.01|make a booming noise||0PAG causer of boom, agent|1PPT loud noise|2LOC source of loud noise
boom.02|be successful, growing suddenly and quickly||0PAG successful thing|1PAG specific aspect of arg0 growing
boom_out.03|produce loudly||0PAG introducer|1PPT thing appearing
boost.01|push upwards||0PAG causer of upward motion, Agent|1PPT logical subject, thing moving upward|2EXT EXT, amount risen|3DIR start point|4GOL end point
boot.01|kick||0PAG booting entity, agent|1PPT booted entity, patient|2DIR booted from (if relevant)
boot.02|also; in addition to||0PAG unmentioned agent
boot.04|computer's boot up||0PAG agent, person booting something up|1PPT computer, thing booted up
boot_up.03|boot up, start a computer||0PAG agent, causing boot up (computer kind!)|1PPT computer
bootleg.01|copy or manufacture illegally||0PAG copier, agent|1PPT commodity
booze.01|drink heavily||0PAG drunk
bop.01|dance in a boppy way||0PAG agent, dancer|1PPT partner, body part made to dance, or explicit mention of dance itself
borborygmus.01|rumbling sound, usually in the GI tract|borborygmic|0PAG rumbler
border.01|(cause to) be one the edge of||0PAG causer, outside agent|1PPT thing on the edge|2PPT on the edge of what
borderline.01|be on the edge of||1PPT entity on the edge|2PPT on the edge of what
bore.07|create a hole|bored|0PAG creator of hole, agent|1PPT hole|2PPT location of hole|3MNR instrument
bore.08|be dull, experiencing boredom|boring bored|0PAG boring entity|1PPT experiencer of boredom|2MNR instrument|3EXT intensifier (the heck, etc)
borrow.01|get temporarily|borrowing|0PAG borrower|1PPT thing borrowed|2DIR loaner|3VSP collateral
boss.01|to act as the boss of|bossy|0PAG boss|1GOL plebe, person bossed
boss_around.02|push around, order||0PAG boss|1PPT plebe, person bossed around
botch.01|to make a mess of|botching|0PAG inept individual, agent|1PPT entity botched
bother.01|cause stress in|bothered bothersome|0PAG causer of bothering|1PPT bothered|2MNR instrument of bothering (if in addition to arg0)
bother.02|semi-modal|bothered|0PAG botherer|1PRD real action
bottle.01|to place in a bottle||0PAG bottler, agent|1PPT entity bottled
bottle_up.02|to supress||0PAG suppressor, agent|1PPT entity bottled up
bottlefeed.01|feed with a bottle||0PAG feeder, agent|1PPT milk, food fed|2GOL baby, recipient of food
bottleneck.01|hamper or confine as if in a bottleneck||0PAG cause of confinement|1PPT entity confined, stuck in the bottleneck|2LOC confined-to, thing acting as the bottleneck itself
bottom_out.01|reach the bottom||0PAG thing reaching the bottom
bounce.01|boing boing boing,||0PAG causer of bouncing, agent|1PPT thing bouncing, rubber ball|2EXT extent|3DIR start point|4GOL end point
bounce_back.02|recover||1PPT thing recovering
bound.05|be destined for|bind|1PPT thing destined|2PRD destiny
bound.08|mode of motion||0PAG thing in motion
bound.09|act as a boundary||0PAG boundary|1PPT thing bounded
bound_up.06|attach tightly||0PAG attacher, agent|1PPT thing bound|2GOL bound to what|3MNR with what
bout.01|a spell of intense activity or physical illness||1PAG experiencer|2PPT type
bow.01|bend at waist (or neck), possibly in deference||0PAG bower|1GOL bowed to|2PPT body part bowed
bow.02|bend, bending as a spatial configuration||1PPT thing bending
bow.03|fail||1PPT thing failing
bow_down.04|bend at waist, more emphatically||0PAG bower|1GOL bowed to
bow_out.06|exit, leave||0PAG entity leaving|1DIR place left
bowl.01|throw heavy balls at pins|bowling|0PPT bowler (not the hat)
bowl_over.02|astonish||0PAG causer of astonishment|1PPT astonished entity
box.01|to store in a box, put in a box to store|boxing|0PAG storer|1PPT thing stored|2GOL box
box.02|enclosing (/being enclosed), forming an enclosure|boxing|0PAG cause|1PPT entity forming a box|2GOL enclosed area
box.03|fight, boxing style|boxing|0PAG first fighter|1PPT second fighter
box_in.04|trap, enclose||0PAG agent/cause of entrapment|1PPT the walls, trap (if separate from arg1)|2PPT entity trapped, enclosed|3VSP in regards to what
boxplot.01|summarize numerical data via median, upper quartile, lower quartile, and extreme upper and lower values|box_plot|0PAG agent|1PPT data set plotted
boycott.01|avoid for political reasons, avoid, in protest||0PAG boycotter|1PPT unpleasant thing
brace.01|to prepare|bracing|0PAG preparer, agent|1PPT patient|2PRP prepare for
brace.02|support, hold up, stabilize|bracing|0PAG agent, cause of stability|1PPT entity supported|2MNR instrument, if seperate from arg 0
bracket.01|lump||0PAG agent, entity causing bracketing|1PPT entity bracketed|2COM bracketed to, together with what? NOT instrument, other stuff in bracket|3MNR bracket itself, type of bracket
brag.01|to talk boastfully||0PAG boastful talker, agent|1PPT topic bragged about
braid.01|braid||0PAG agent|1PPT hair|2PRD end result
brain.01|dash out the brains of, hit hard on head||0PAG hitter|1PPT victim
brainstorm.01|come up with ideas|brainstorming|0PAG brainstormer, thinker|1PPT thought, what was brainstormed about?
brainwash.01|persuade completely|brainwashed brainwashing|0PAG persuader|1PPT impelled agent|2PRD impelled action
braise.01|stew in a tightly-closed pan||0PAG cooker, agent|1PPT patient, thing braised|2MNR braising liquid
brake.01|slow a car via brakes||0PAG causer of slowing|1PPT vehicle
branch.01|branch, fork, split||0PPT thing branching|1PPT destination (into)
branch_out.02|branch, fork, split||0PPT thing branching|1PPT destination (into)
brand.01|assign label||0PAG caller|1PPT item being labelled|2PRD attribute
brandish.01|wave weapons||0PAG waver, agent|1PPT weapon
brave.01|to brave something; face courageously; verb frame only||0PAG courageous one|1PPT challenge
brave.02|be characterized as brave, courageous; adjective/noun frame only|bravery|0PAG brave one|1PPT fearsome activity faced
brawl.01|fight|brawling|0PAG first fighter|1COM second fighter, if separate|2PPT over what? Cause or spoils
bray.01|to utter a harsh, loud sound, as that of a donkey||0PAG bray-er
brazen_out.01|to face with bold self-assurance||0PAG facer of adversity, agent|1PPT adversity, theme
breach.01|break||0PAG breaker|1PPT thing broken
bread.01|coat/cover with bread|breaded|0PAG coverer, agent|1GOL coated/covered thing|2PPT bread, redundantly
break.01|break, cause to not be whole|breaking make_break broken|0PAG breaker|1PPT thing broken|2MNR instrument|3PRD pieces|4DIR arg1 broken away from what?
break.02|break_in: gain entry|break_in|0PAG enterer|1GOL place/domain broken into
break.13|happen, come to light, onset, beginning||0PAG causal agent|1PPT thing coming to light
break.16|separate one entity from another||0PPT entity in motion|1DIR movement away from what|2PRD secondary predication on arg0 (free, loose, etc)
break.18|violate (the law, an oath, trust, etc)|breaking|0PAG scofflaw, violator|1PPT law, oath, trust, thing violated|2MNR violation committed
break.19|to suspend an action, take a break from something, pause, musical interlude|take_break|0PAG person taking/causing break/pause|1PPT activity interrupted|2PRP purpose of pause, interrupted for or with what
break.20|break into motion, for a goal or from a source location|make_break|0PAG mover|1DIR place left, broke from|2GOL destination
break.21|notable occurance; point at which one's luck turns (bad break, lucky break, etc)||0PAG entity achieving/experiencing break(through)|1PPT domain of the achievment/experience
break_away.14|separate, withdraw, secede||0PAG breaker|1DIR break from
break_down.11|break down: start to cry; reach the mental breaking point and suffer the effects|breakdown|0PAG crier, entity suffering mental collapse|1ADJ theme, type of breakdown (ie mental, nervous)|2PRD resulting state; tears
break_down.12|break down: become damaged, cease to operate|breakdown|0PAG cause of breaking|1PPT thing broken down
break_down.27|separate into manageable sections for analysis/explanation|breakdown do_breakdown|0PAG agent|1PPT thing being analyzed, separated into manageable sections|2PRD groups|3GOL audience
break_even.09|not win, not lose||1PAG patient
break_ground.28|begin the construction phase of a project|groundbreaking|0PAG agents responsible for construction/project|1PPT project
break_heart.31|cause to have overwhelming sorrow|heartbreak brokenhearted heartbroken|0PAG agent/cause/stimulus of heartbreak|1PPT entity with a broken heart|2MNR reason for heartbreak
break_in.05|cause to be not-new (as shoes)|break-in|0PAG causative agent|1PPT thing getting broken in
break_in.17|utterance|break-in|0PAG speaker|1PPT utterance
break_off.03|cause to cease||0PAG causer, agent|1PPT thing stopping
break_off.04|snap off pieces|breaking_off|0PAG breaker|1PPT piece(s)|2DIR whole
break_out.06|introduce, arise||0PAG introducer|1PPT thing introduced
break_out.07|develop acne||1PPT teenager
break_out.10|escape||0PAG escapee|1DIR prison, etc
break_out.30|onset, arise|outbreak|1PPT thing arising
break_through.22|break through a barrier, physical or abstract|breakthrough|0PAG agent, entity making breakthrough|1PPT barrier broken through
break_through.26|eureka! make great strides in some domain|breakthrough have_breakthrough|0PAG agent, entity making breakthrough|1PPT domain of breakthrough
break_up.08|cause not to be together|breakup|0PAG external agent, not part of the broken group|1PPT first (or all) party(ies) broken up|2PRD pieces|3PPT second party broken up
breakdance.03|dance a breakdance|break_dance breakdancing break_dancing do_breakdance do_break_dance|0PAG b-boy or b-girl|1PPT explicit mention of the dance or move
breakfast.01|eat breakfast|have_breakfast|0PAG eater|1PPT food
breast.01|face, move up against, move abreast another entity||1PPT focus, entity in motion|2LOC entity arg1 moves abreast of
breastfeed.01|feed with breast, by breast|breastfeeding|0PAG feeder|1PPT milk (we hope...)|2GOL baby, recipient
breathe.01|inhale and exhale air|breathing breath take_breath|0PAG breather|1PPT air, we hope|2GOL direction
breathe.02|say in a breathy manner||0PAG speaker|1PPT utterance breathed|2GOL listener
breed.01|to cause to reproduce, reproducing|breeding|0PAG causer, agent|1PPT entity bred
brew.01|create (beer)||0PAG creator, brewer|1PPT creation, beer|2VSP created-from, thing changed|3GOL benefactive
bribe.01|to make illegal payments in exchange for favors||0PAG briber, agent|1PPT person bribed|2PRD favor|3VSP amount exchanged
brick.01|face, pave with brick||0PAG construction worker, bricklayer|1GOL entity, location faced/covered with brick|2PPT brick itself, type of brick
brick_over.02|to face, cover with brick||0PAG bricklayer|1PPT location, entity being covered in brick|2MNR brick itself
bridge.01|to connect||0PAG connector, agent|1PPT entity connected|2PPT entity connected with
bridge.02|to temporarily substitute one medicine with another|bridging|0PAG doctor; entity ending something|1GOL patient|2PPT long-term medicine|3PPT short-term medicine to bridge a gap in treatment with long-term medicine (e.g. due to surgery)
bridle.01|constrain by bridle||0PAG equestrian, causer of bridling|1GOL horse, entity constrained, bridled|2PPT bridle itself, headstall
brief.01|give a summary of information|briefing|0PAG giver|1GOL receiver of information, entity briefed|2PPT topic
bright.02|luminous||0CAU light source, light itself (default if you can't tell)|1PPT location illuminated
bright.03|intelligent||1PPT smarty-pants
brighten.01|to make or become brighter||0PAG causer, agent|1PPT entity brightened
brilliant.01|very smart, skilled||1PAG smartie, brilliant one (may require concatenation)|2PPT skill, brilliant at what?
brilliant.02|extremely reflective, bright||1PAG bright thing
brim.01|be full up to the brim||0PAG container|1PPT contents
bring.01|carry along with, move literally or metaphorically||0PAG bringer|1PPT thing brought|2GOL benefactive or destination brought-for, brought-to,|3PRD attribute, state after bringing, secondary action|4DIR ablative, brought-from
bring_about.05|cause to be||0PAG causer|1PPT thing coming to be
bring_along.04|accompany||0MNR bringer|1PPT thing brought|2GOL benefactive, brought-for, brought-to|3PRD attribute|4DIR ablative, brought-from
bring_down.03|make fall||0MNR causer of fall, Agent|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point
bring_on.06|cause onset||0PAG bringer|1PPT thing beginning
bring_up.02|broach the subject (but not child-rear)||0PAG causer of rising, Agent|1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point
bring_up.07|process criminal charges against||0PAG entity bringing the charges|1PPT entity charged|2VSP the charges
bring_up.08|rear a child (or other growing entity)|upbringing|0PAG parent figure, raiser|1PPT child figure|2VSP curriculum/tradition brought up in|3DIR start state|4PRD end state
brisk.01|move quickly||0PAG causer of quick motion|1PPT entity in motion
bristle.01|to react in an angry manner||0PPT entity reacting, agent|1LOC bristle at
british.01|of origin in britain||1PPT british entity
brittleness.01|fragility|brittle|1PAG brittle thing|2PPT specific aspect of arg1 that is brittle, if in addition to arg1
broach.01|start up a topic||0PAG causer|1PPT topic or theme|2MNR instrument
broad.02|spanning a wide range|broader|1PPT broad thing|2VSP specific aspect of arg1 that is broad (if in addition)
broadcast.01|to transmit or announce||0PAG transmitter, agent|1PPT message|2GOL audience|3DIR source
broaden.01|(cause to) become broader, wider|broadening|0PAG agent, causing broadening|1PPT thing broadening|2EXT EXT, amount broadened by|3DIR start point|4GOL end point
brocade.01|to sew a design into textiles||0PAG artist,agent|1PPT entity brocade|2GOL entity brocade into
broil.01|to prepare a meal or treat by heating||0PAG cook, agent|1PPT food, product or source|2GOL benefactive
broke.23|out of money||1PAG entity without money|2PPT the money arg1 doesn't have
broke_ass.24|broken, with 'ass' intensifier||1PPT broke-ass (broken) thing
broke_ass.25|not having any money, with 'ass' intensifier||1PPT broke-ass (poor) entity
broker.01|to arrange or manage as a broker||0PAG arranger, agent|1PPT entity brokered|2GOL beneficiary
bronchodilation.01|dilate teh bronchi and bronchioles||0PAG causal agent|1PPT dilated entity
bronze.01|to face, cover with bronze, resulting in a bronze sculpture||0PAG metalsmith, bronzer|1GOL location, entity being bronzed|2PPT bronze itself, material used to cover
bronze.02|give the skin a ruddy/sun-kissed glow|bronzing bronzed|0PAG make-up artist|1PPT body part, patient bronzed|2PPT bronzing agent (sun, cosmetic bronzer, etc.)
brood.01|ponder at length and unhappily||0PAG brooder|1PPT topics of thought
brood.02|protect and hatch eggs|brooding|0PAG egg guardian|1PPT egg
brook.01|put up with something unpleasant||0PAG entity suffering|1PPT difficulty, unpleasant entity
browbeat.01|to intimidate||0PAG agent, Stimulus|1PPT entity intimidated|2PRD intimidated into
brown.01|(cause to) be brown by cooking or tanning||0PAG causer of browning (eg sun, cook)|1PPT browned entity|2PRD description of browning, attribute of arg1
browntan.01|the color brown-tan||1PPT thing having a brown-tan color
browse.01|look at or through casually|browsing|0PAG brows-er|1LOC thing browsed|2PPT thing looked for, sought
bruise.01|bruise, causing to become or becoming bruised|bruising|0PAG bruiser|1PPT bruised
bruit.01|abnormal sound in the body||1LOC location
brumate.01|be in a lethargic, hibernation like state|brumation|0PAG lethargic animal
brunch.01|eat brunch||0PAG eater|1PPT eaten
brush.01|to rub, clean, or remove with or as if with a brush, rubbing|brushing|0PAG entity with brush, agent|1PPT entity brushed
brush_off.02|brush off: to dismiss, push away||0PAG dismisser, agent|1PPT entity dismissed
brush_up.03|brush up: to review, refresh||0PAG review, agent|1PPT entity brushed up
brush_up.05|brush up: touch lightly||0PAG toucher|1PPT thing brushed up against
brushfire.01|natural disaster: wildfire in brush|brush-fire brush_fire|1PPT explicit mention of vegetation burned|2EXT acre count/size|3GOL death/injury toll|4GOL damages/cost
brutal.02|barbarous, unrelenting||0PAG agent of brutal behavior|1PPT brutal action/behavior|2GOL affected entity, target of brutality
brutalize.01|treat in a brutal way|brutality|0PAG agent, brutalizer|1PPT entity brutalized, mistreated|2MNR instrument of brutalization|3PRD resulting state of brutalization, predication on arg 1
bubble.01|emit in bubbly fashion||0DIR emitter|1PPT thing emit|2PRD particle describing motion of bubbles
buck.01|go against some trend||0PAG bucker|1PPT trend
buck.02|strive for with determination||0PAG striver|1PPT thing to be attained
buck_up.03|take courage, chin up||0PAG entity taking courage|1PPT about what
bucket.01|rain really hard||1PAG the rain itself (cognate object)
buckle.01|use a buckle to fasten||0PAG agent, entity causing two objects to be attached|1PPT patient, thing(s) being tied|2MNR instrument, buckle
buckle.04|collapse||1PPT thing collapsing|2CAU pressure, weight, etc
buckle_down.03|buckle down: get busy||0PAG entity getting busy
buckle_up.02|buckle up: prepare for the worst||0PAG preparer
bud.01|start up, begin anew|budding|1PPT thing starting
buddy.01|partner with|buddying|0PAG first partner|1COM second partner
budge.01|(cause to) alter a position or attitude, move slightly||0PAG causer, agent|1PPT entity budging|2DIR position, budged from
budget.01|allocate money to some purpose|budgeting|0PAG allocator|1PPT money|2PRP purpose, project
buff.01|to polish or soften||0PAG polisher, agent|1DIR entity buffed
buffalo.01|outsmart and intimidate||0PAG intimidator|1PPT intimidatee|2PRD intimidated into doing what|3MNR intimidating behavior used
buffer.01|protect||0PAG protector|1PPT protected|2VSP danger
buffet.01|pelt, throw lots of things at someone||0PAG thrower|1GOL victim|2PPT things thrown
bug.01|bother, cause stress in||0PAG causer of bothering|1PPT bothered|2MNR instrument of bothering
bug.02|gain information via a planted electronic recording device||0PAG person or institution planting the device|1PPT person or institution being bugged
bugger.01|sodomize (or metaphorical extension)||0PAG party 1|1PPT party 2
build.01|construct|building do_build|0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
build.02|grow||0PAG thing growing, building|1PPT place grown, substrate, material|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
build.03|include||0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2GOL group
build_up.05|build up: cause to be bigger|buildup|0PAG builder|1PPT construction, bigger thing|2EXT amount of change, EXT|3DIR start point|4PRD end point, end state of arg1
bulge.01|(cause to) be filled|bulging|0PAG causer, agent|1LOC entity bulged|2PPT entity bulged with
bulk.01|loom||1PPT theme, loomig thing
bulky.02|large, unwieldy||1PAG entity that is bulky|2PPT what arg1 is full of, creating bulkiness
bull.01|to push through, make your way with force like a bull||1PPT entity in motion, moving like a bull|2GOL entity pushed through, past by arg1, the way of arg1
bulldoze.01|destroy with a bulldozer||0PAG agent of destruction|1PPT thing destroyed
bullet.01|shoot||0PAG shooter|1MNR projectile|2PPT target
bullock.01|fool||0PAG trickster, agent|1PPT entity deceived|2PRD proposition, deceived into believing/doing what?
bullock.02|to push through, acting like a bull||0PAG bull-like entity, pusher|1PPT "way" or other thing pushed
bullshit.01|shoot the breeze||0PAG talker|1PPT subject|2GOL hearer
bully.01|force into an action with threat of violence|bullying|0PAG bully|1GOL victim, impelled agent|2PRD impelled action (often unstated)
bum.01|mooch, take advantage of, receive for free||0PAG recipient, bum|1PPT thing received|2DIR source, giver
bumble.01|to speak or move in a confused way||0PAG confused mover|1PPT path
bump.01|hit gently||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
bump.02|move slightly||0PAG causer of motion|1PPT entity in motion|2EXT EXT|3DIR start point|4LOC end point|5VSP direction
bump_off.04|assassinate||0PAG hit man|1PPT unlucky person
bump_up.03|collide||1PPT one thing in collision|2COM the other (usually prepositional)
bumrush.01|crash, slam or invade, possibly unexpectedly||0PAG agent, entity in motion|1PPT entity hit/crashed/invaded
bunch.01|fold into a bunch||0PAG agent, buncher|1PPT patient, thing bunched|2PRD end state (a bunch)
bunch_up.02|bunch up (completive)||0PAG buncher|1PPT thing bunched up|2PRD end state
bundle.01|put items together into a bundle||0PAG bundler (not bungler)|1PPT items|2GOL bundle
bundle.02|dress warmly||0PAG causal agent of dressing|1PPT entity dressed|2PRD clothing
bundle_up.03|dress warmly||0PAG causal agent of dressing|1PPT entity dressed|2PRD clothing
bungle.01|mess up, botch|bungling|0PAG bungler|1PPT thing tried
bunionectomy.01|removal of bunion(s)||0PAG surgeon|1PPT removed|2SRC removed from
bunk.02|go to bed||0PAG agent|1PPT one/thing bunking|2LOC location
bunker.01|hunker down in protected area||0PAG agent bunkering down|1PPT entity bunkered|2LOC shelter
bunt.01|to strike as if with horns, or to bat lightly (baseball)||0PAG striker, batter|1PPT thing struck, ball|2DIR source location, struck from where?|3GOL destination, location or other player
buoy.01|cause to float||0PAG causer, agent|1PPT thing floating
buoy_up.02|buoy up: cause to float||0PAG cause|1PPT floating thing
burble.01|to speak quickly and excitedly||0PAG speaker, agent|1PPT utterance
burden.01|put a load on someone/thing, the act of putting a load on someone (the act!!!)||0PAG loader|1GOL carrier|2PPT load
burgeon.01|increasing||1PPT thing increasing
burglarize.01|steal from|burglary|0PAG thief, burglar|1PPT thing/place stolen from
burgle.02|to engage in or commit robbery||0PAG robber, thief|1DIR person, entity burgled|2PPT money or valuables, thing taken
burl.01|remove knots, lumps, loose threads from fabric||0PAG burler|1PPT knot/ lump/ loose thread|2DIR fabric
burn.01|(cause to) be on fire|burning|0PAG pyromaniac|1PPT thing burning
burn_out.03|burn and then be extinguished||1PPT thing burning
burn_out.04|become tired of, failure/exhaustion due to overexertion|burnout|1PPT experiencer|2CAU psych instrument
burn_up.02|burn completely||0PAG causer, agent|1PPT thing burning
burnish.01|to make smooth, polish||0PAG burnishing agent|1PPT entity burnished
burp.01|burp, a little noise coming from the heart, belching|burping|0PAG expeller|1PPT cognate object, description of type of burp itself
burr.01|speak with a burr or make a whirring sound||0PPT speaker, or thing making whirring sound
burr.02|produce a prickly seed||0PAG plant|1PPT seed, item produced
burrow.01|make, dig a burrow||0PAG agent, burrower|1LOC ground burrowed into, hole|2PPT goal of burrowing, thing burrrowed for
burst.01|appear suddenly, become||1PPT thing appearing, topic|2LOC further description
burst.02|minor explosion||0PAG causer of explosion|1PPT thing exploding
burst.03|rapid movement,||1PPT thing in motion|2EXT EXT|3DIR start point|4GOL end point|5VSP direction
burst_out.04|blurt out||0PAG explosive talker|1PPT utterance|2GOL hearer
bury.01|put in the ground|burial|0PAG burier|1PPT buried|2GOL ground (usually understood)
bus.01|bus||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
bushfire.01|natural disaster: wildfire in bush land|bush_fire|1PPT explicit mention of vegetation burned|2EXT acre count/size|3VSP death/injury toll|4VSP damages/cost
bushwhack.01|ambush||0PAG bushwhacker|1PPT entity being bushwhacked|2MNR weapon
bushwhack.02|cut one's way through thick woods or bushes||0PAG bush-whacker|1PPT "his/her/their way"|2LOC direction, location
bust.01|break, breaking (up), terminating|busting|0PAG breaker|1PPT thing broken|2MNR instrument|3PRD pieces
bust.02|catch a criminal||0PAG cop(s)|1PPT criminal(s)|2CAU crime
bust.05|catch ghosts||0PAG ghostbuster|1PPT ghost
bust.06|fizzle, fail||0PPT thing failing|1VSP specific aspect of arg0 failing
bust_out.03|escape||0PAG escapee|1PPT escaped from
bust_up.04|break up||0PAG causative agent|1PPT thing in pieces
bustle.01|to move quickly, busily|bustling|0PPT entity bustling, entity in motion|1LOC location of bustling
busy.01|engaged, occupied||1PPT engaged, occupied thing|2CAU busy with what?
busy.02|artistic -- pattern characterized by too much going on!||1PPT headache-inducing pattern
butcher.01|cut up meat for sale||0PAG killer|1PPT corpse(s)|2MNR instrument, butcher knife
butler.01|act as a butler for someone||0PAG butler|1GOL lucky person, org, event, with butler's services
butt_in.01|to interfere in other people's affairs||0PAG nosy individual, agent
butter.01|spread butter on something||0PAG chef, butterer|1GOL bread, location/entity being covered in butter|2PPT butter itself, margarine
butter_up.02|soften up by flattery, with an aim of getting something|buttering_up|0PAG butterer/flatterer|1PPT entity buttered up|2MNR buttery behavior employed
button.01|fasten the buttons on||0PAG agent, buttoner|1PPT theme, thing buttoned
buttonhole.01|detain a person against will||0PAG agent|1GOL entity detained|2PPT purpose of detainment
buttress.01|to support or reinforce|buttressing|0PAG supporter, agent|1PPT entity buttressed
buy.01|purchase|buying|0PAG buyer|1PPT thing bought|2DIR seller|3VSP price paid|4GOL benefactive
buy.05|accept as truth|buying|0PAG believer|1PPT thing believed
buy_into.04|subscribe to an idea/fad||0PAG entity buying in|1PPT idea/fad
buy_off.06|tranfer money to someone in exchange for a favor|buying_off|0PAG briber|1PPT entity bribed|2PPT payment
buy_out.03|purchase completely|buyout|0PAG buyer|1PPT thing bought|2DIR seller|3VSP price paid|4GOL benefactive
buy_up.02|purchase extensively||0PAG buyer|1PPT thing bought|2DIR seller|3VSP price paid|4GOL benefactive
buzz.01|to make a buzzing sound||0LOC entity buzzing|1PPT thing buzzing about
buzz.02|to be filled with||0LOC entity buzzing|1PPT entity buzzing with
buzz.04|visit briefly but noisily||0PAG visitor|1PPT destination
buzz_off.03|buzz off: to go away||0PAG entity leaving
byelect.01|elect in a by-election (special election held between general elections), special election held between general elections|byelection by-elect by-election|0PAG voters|1PPT candidate|2PRD office or position
byo.01|bring your own||0PAG bringer|1PPT brought|2GOL destination
bypass.01|avoid, go around||0PAG thing going around|1PPT thing gone around
bypassable.02|able to be gone around||0PAG entity going around|1PPT thing that can be gone around
cab.01|drive, ferry||0PAG agent, driver or causer of cabbing|1PPT passenger|2DIR start point|3GOL destination|4LOC location, path
cabbage.01|to steal or pilfer||0PAG thief, agent|1PPT thing stolen|2DIR stolen from|3GOL sloten for
cabg.02|surgical procedure in which a graft is performed to bypass one or more blocked arteries|CABG CABG_surgery coronary_artery_bypass_surgery coronary_artery_bypass_graft_surgery coronary_artery_bypass_graft coronary_artery_bypass_grafting bypass_graft bypass_grafting|0PAG performer of procedure|1PPT undergoer of procedure|2LOC bypassed site (vessel)
cable.01|fax, commucate using cable||0PAG sender, agent|1PPT message|2GOL sent to, recipient
cable.02|link, using a cable||0PAG agent, linker|1PPT thing cabled|2PPT thing cabled to|3MNR instrument
cackle.01|make the noise of a hen/witch||0PAG cackler|1PPT utterance|2GOL hearer
caddy.01|act as golf caddy||0PAG caddy|1GOL player(s)|2VSP game/course/play|3VSP tours
caddy.02|carry||0PAG carrier|1PPT entity carried
cadge.01|to beg for something, get for free by begging||0PAG beggar, agent|1PPT entity begged for, gotten
caffeinate.01|cause to contain caffeine, adding caffeine|caffeination|0PAG agent, causer, caffeine adder|1PPT recipient, entity caffeine is added to|2MNR instument
cage.01|to put in or confine in a cage||0PAG cager|1PPT thing caged|2GOL cage, location
cage.02|alcoholism screening test|CAGE|0PAG screener|1PPT screened
cagey.01|shrewd and wary||0PAG wary one|1PPT wary of what
cajole.01|persuade by flattery or promises||0PAG cajoler|1PPT persuaded agent|2PRD persuaded action
cake.01|to cover or fill with a thick layer||0PAG agent, causer|1GOL entity covered|2PPT cover, thick layer of what
caking.01|process of fat infiltration||0PAG infiltrator|1PPT theme, entity infiltrated
calamity.01|catastrophe|calamitous|1PPT disastrous thing|2GOL experiencer of disaster
calcify.01|make stone like through calcification, making stone-like|calcification calcifying calcified|0PAG causal agent|1PPT thing calcifying|2MNR instrument or method
calculate.01|plot, think, solve a problem, come up with an answer, calculate, reckon|calculation calculating|0PAG thinker|1PPT thought/calculation|2PRD the answer, result; attribute
calendar.01|add to a calendar||0PAG agent, one adding to the schedule|1PPT appointment|2LOC specific schedule or calender added to
calibrate.01|fine-tune|calibration calibrated|0PAG calibrator, agent|1PPT thing calibrated
calk.02|install metal cleats (calks) on horseshoes||0PAG blacksmith|1GOL horseshoe
calk.03|injure, usually with the metal cleat on a horse shoe||0PAG assailant|1PPT victim|2MNR weapon
call.01|label|calling|0PAG caller|1PPT item being labelled|2PRD name itself, attribute of arg1
call.02|summon, perhaps to or by phone|calling give_call|0PAG caller|1PPT entity summoned|2GOL benefactive
call.03|demand|calling|0PAG demander|1PPT thing being demanded|2GOL demandee, of whom is arg1 being demanded?
call.07|say across a distance|calling give_call|0PAG speaker|1PPT utterance|2GOL distant listener
call.09|call into question, doubt||0PAG doubter|1PPT thing doubted|2VSP fixed: 'into question'
call.10|prediction, decision|make_call|0PAG predictor/decider|1VSP domain, topic of the prediction/decision|2PPT the actual prediction/decision itself
call.11|call (the shots); decide, dictate, officiate||0PAG entity in charge, official decision maker|1PPT 'the shots' (or related)
call.13|call someone out on something (non-VPC version)||0PAG caller|1PPT accusation, thing called out (bluff, foul, bullshit, etc)|2GOL entity called out (accusee)
call.14|claim (like dibs)||0PAG claimer|1PPT thing claimed (e.g. dibs, shotgun)|2VSP opponent/competitor
call.16|visit|make_call|0PAG visitor|1PPT recipient of visit|2LOC location visited
call_in.04|summon||0PAG caller|1PPT thing being summoned|2GOL benefactive
call_in.17|report - seperate from call_in.04 because this does not get anything in return||0PAG reporter|1PPT thing reported|2GOL reported to
call_off.06|terminate before hand||0PAG the Terminator|1PPT the Terminated
call_on.05|visit, make use of||0PAG caller|1PPT thing being visited, used|2PRP purpose, attribute of arg1
call_out.15|call someone out on something (VPC version)||0PAG caller, accuser|1PPT accusation, what arg2 is called out on|2GOL entity called out; accusee
call_up.08|summon||0PAG caller|1PPT thing being summoned|2GOL benefactive
call_upon.12|visit, make use of||0PAG caller|1PPT entity called upon|2PRP purpose of arg1, called upon to do what?
calligraphy.01|write decoratively||0PAG writer, artist|1PPT words written in calligraphy|2LOC entity decorated with calligraphy
calm.01|make calm||0PAG agent of calming|1PPT entity becoming calm|2MNR instrument of calming
calm.03|still, relaxed||1PAG calm entity
calm_down.02|make calm, with particle||0PAG agent of calming|1PPT entity becoming calm|2MNR instrument of calming
calumniate.01|to make false and malicious statements||0PAG false statement maker, agent|1PPT entity calumniated
calve.01|give birth to a calf|calving|0PAG mother cow|1PPT baby calf
calve.02|break away from a larger body|calving|0PAG cause of sepatation|1PPT entity separating|2DIR source, broken off of|3PRD resulting state
camouflage.01|disguise, hide||0PAG disguiser, agent|1PPT thing disguised|2PRD secondary predication
camp.02|camp (non-phrasal), lving temporarily in a tent|camping|0PPT camper|1LOC location
camp_out.01|to live in or as if in a camp||0PPT camper, agent
campaign.01|work towards a goal|campaigning|0PAG campaigner|1PPT cause, goal
campaignmanage.01|manage a campaign|campaign-manage|0PAG campgaign manager|1PPT benefactive
can.01|put into tins||0PAG canner, agent|1PPT substance
can.02|fire (metphorical extension of 'throw away')|canning|0PAG employer|1PPT ex-employee (thing thrown away)|2DIR job
canalize.101|create/install/develop into canals, surgically or otherwise|canalization|0PAG agent, creator of canals|1PPT entity canals are created in, patient
cancan.01|cancan can you do the cancan?||0PAG dancer|1PPT body part made to dance, thing danced away/off
cancel.01|cause to be not valid|cancellation|0PAG canceller|1PPT cancelled
cancer.03|group of diseases involving abnormal cell growth||1PPT patient|2LOC primary organ|3LOC specific part of organ, if in addition to ARG2|4LOC cell location/field (e.g., squamous cell; urothelium)
cancerize.01|becoming cancerous|cancerization|1PPT entity becoming cancerous
cancerous.02|having cancer||1PPT cancerous entity
candy.01|coat with candy shell||0PAG coater, agent|1PPT thing now candy-coated
cane.01|strike with cane||0PAG hitter|1PPT victim
cannulate.01|to use a cannula, insert a tube|cannulation|0PAG agent, cannulator|1PPT entity tube or cannula is inserted into
canoe.01|canoe||0PAG agent, driver (transitive subject)|1PPT thing moved (intranstive subject, transitive object)|2LOC locations, or start point|3LOC destination
canonize.01|actually officially declare to be a saint||0PAG entity declaring sainthood|1PPT entity being sainted|2PRD canonized as
canonize.02|treat like a saint (metaphorically)||0PAG glorifier|1PPT glorified|2MNR blessed with (gift)
cantankerous.01|grumpy and quarrelsome|contankerous|1PPT grump
canter.01|go or ride at a canter||0PAG rider|1PPT steed (entity actually running)
canvass.01|to survey widely||0PAG surveyor, agent|1LOC entity canvassed
cap.01|put the top on||0PAG agent; one putting the top on|1GOL thing topped|2PPT top|3VSP attribute of arg1 actually receiving a cap
cap.02|bring to an end||0PAG causer of ending, agent|1PPT thing ending|2MNR explicit instrument, thing ended with
cap.03|put a cap on|cap_off capping_off capped_off|0PAG agent|1GOL thing capped|2PRT cap|3DOM apect of ARG1 being capped
capable.01|capable|capability|1PPT capable entity|2PPT skill, capable of/at what?
capacitate.01|make capable||0PAG causal agent|1PPT thing capacitated|2MNR instrument
capitalize.01|provide with cash value|capitalization|0PAG assigner|1PPT assigned to|2PRD value
capitalize.02|take advantage of||0PAG exploiter|1PPT thing exploited
capitulate.01|give up, surrender|capitulation|0PAG entity giving in|1PPT to whom/what
capsize.01|(ship or boat) to tip over or roll over upside down, usually in water||0PAG causer of capsizing|1PPT thing capsizing
captain.01|to command or direct||0PAG captain, agent|1GOL entity directed
caption.01|add text to pictures, subtitle||0PAG captioner|1PPT pictures|2PRD text
captivate.01|to attract or charm||0PAG stimulus|1PPT experiencer
capture.01|get||0PAG getter|1PPT thing gotten
caramelize.01|to turn into caramel||0PAG causer of caramelization|1PPT entity caramelized|2MNR instrument or manner if separate from arg 0
caravan.01|caravan||0PAG agent, driver|1PPT thing moved|2LOC locations, or start point|3LOC destination
carbonify.01|to make to convert to carbon||0PAG agent, cause of conversion|1PPT entity now Carbon
carbonize.01|to make to convert to carbon||0PAG agent, cause of conversion|1PPT entity now Carbon
cardiac.01|relating to the heart||1PPT cardiac entity
cardiopulmonary_resuscitation.03|emergency procedure that involves breathing into another person's lungs, while performing chest compressions|CPR give_cardiopulmonary_resuscitation give_CPR do_cardiopulmonary_resuscitation do_CPR|0PAG CPR performer|1PPT entity receiving CPR
cardiovert.01|subject to a cardioversion, correcting cardiac arrythmia using electric current or medication|cardioversion|0PAG agent/ doctor|1PPT patient undergoing procedure|2MNR instrument
care.01|having an opinion, feeling tenderly/strongly for/about|idc caring|0PPT entity who has an opinion, cares|1PAG entity cared for/about
care.02|liking/desiring/wanting|caring|0PPT liker, wanter|1PAG what arg0 does or doesn't want/like (to do)
care.03|tending, taking care of|caring take_care|0PAG care-giver|1PPT entity tended, taken care of
care.04|being cautious, taking care to|caring careful take_care|0PAG cautious entity|1PPT thing treated/done carefully
careen.01|to lurch or tilt||0PAG entity moving|1PPT path
careless.01|not careful||0PAG careless entity/action|1PPT with regards to what
caress.01|stroke gently||0PAG caresser|1PPT caressed
caricature.01|to produce a caricature of||0PAG caricaturist|1PPT entity caricatured|2PRD secondary predicate
carjack.01|to commit theft of a vehicle from its users||0PAG carjacker, agent|1PPT car, entity hijacked|2DIR people, carjacked from
carol.01|sing||0PAG caroler|1PPT song|2GOL audience
carom.01|carom||1PPT entity moving, thing caroming|2DIR start point|3GOL end point|4DIR path
carouse.01|drunken, riotous merrymaking||0PAG first carouser|1PPT other party carousing, carousing with
carp.01|complain ineffectually||0PAG carper (carp?)|1PPT complaining at/about
carpet.01|cover with shag||0PAG coverer, agent|1GOL bare floor
carry.01|bring with, have||0PAG carrier|1PPT thing carried|2MNR instrument|3VSP 'with' reflecting back on arg0|4GOL benefactive (predicted but not seen)
carry_off.05|carry off: accomplish||0PAG accomplisher|1PPT deed
carry_on.02|carry on: continue||0PAG continuer|1PPT thing continuing|2COM comitative, thing kept together|3PRD attributive of arg1
carry_out.03|carry out: implement||0PAG implementer|1PPT thing implemented
carry_over.04|carry over: continue||0PAG carrier|1PPT thing continuing|2DIR (from) whence?|3GOL (to) whither?
cart.01|to convey in a car or truck||0PAG conveyor, agent|1PPT entity transported
cart_off.02|to take away in a car or truck||0PAG transporter, agent|1PPT entity transported|2DIR entity transported from
carve.01|cut carefully||0PAG carver|1PPT thing carved|2MNR instrument
carve.02|create by carving||0PAG builder|1PRD construction|2VSP material, start state
carve_out.03|create variant||0PAG builder|1PPT construction|2DIR material, start state|3GOL benefactive|4PRD end state
cascade.01|fall like water, flow downwards|cascading|1PPT water-ish
case.01|to put or enclose in a case||0PAG packer|1PPT thing packed|2GOL case, location
case.02|case the joint, observe covertly||0PAG thief or spy|1PPT place being observed
case.03|a formal argument/petition/big deal||0PAG authority making a case|1PPT the argument|2GOL against whom
case.04|instance||1PPT instance of, thing happenening or occuring, example|2VSP category
case_in_point.10|exemplify, be a good example of a generalization|point|0PPT example, individual case|1PRD of what; larger generalization
cash.01|turn a check into real money||0PAG casher|1PPT check
cash_in.02|quit||0PAG quitter|1PPT chips
cash_in.03|take advantage of||0PAG taker of advantage|1PPT thing exploited
cassette.01|put on a cassette||0PAG cause of transfer to cassette|1PPT thing now on cassette
cast.01|throw outward, throw (dice, fishing lines, shadows)||0PAG thrower|1PPT thing thrown|2GOL destination
cast.02|name, assign a role||0PAG namer, assigner of a role|1PPT entity playing the role|2PRD role
cast.03|make 3d reproductions from a mold|casting|0PAG foundry worker, agent|1PRD final product|2VSP material used
cast.04|bandage in plaster||0PAG doctor|1PPT patient, bone set|2MNR material used
castigate.01|blame||0PAG assigner of blame|1PPT guilty party|2PRD crime
castle.01|chess move|castling|0PAG chess player
castrate.01|make weak|castration|0PAG causer of weakening|1PPT thing weakened
castrate.02|edit to change indelicate parts|castration|0PAG editor|1PPT thing edited
castrate.03|literally remove overies or testicles.|castration|0PAG castrator|1PPT spayed/neutered entity
casual.01|everyday, non-formal, non-chalant||0PAG entity acting non-chalant|1PPT everday, non-formal thing
casualties.01|accident that causes one to die||0CAU cause of death, accident|1PPT deceased
catalogue.01|to make an itemized list of, classify,|catalog|0PAG creator of catalogue, agent|1PPT thing catalogued, entry|2GOL catalogue itself, or category arg1 is placed in
catalyze.01|to initiate change||0PAG agent|1PPT resultant state
catapult.01|throw very energetically||0CAU thrower|1PPT thing thrown|2PRD thrown at, to, over, etc
catastrophic.01|extremely harmful|catastrophe|0PAG catastrophic thing, stimulus|1PPT catastrophic to whom? affected entity
catch.01|get|catching|0PAG receiver|1PPT thing gotten|2DIR giver
catch.02|come upon, find|catching|0PAG events, usually|1PPT entity|2PRD attribute
catch.03|trap|catching|0PAG trapper|1PPT trapped|2MNR trap, either place or instrument
catch.08|condition/drawback||1PPT the catch|2VSP domain in which there is a condition/drawback
catch.22|a dilemma of mutual impossibility|catch_22 catch-22|1PAG entity facing a dilemma|2PPT domain in which there is a dilemma|3PPT the details of the dilemma
catch_on.05|catch on: become popular, becoming popular|catching_on|1PPT thing becoming popular|2PPT popular with whom?
catch_on.06|catch on: become aware of, becoming aware of|catching_on|0PAG aware entity|1PPT aware of what?
catch_up.04|come even with, to catch up|catching_up ketchup|1PPT entity in motion|2GOL goal
catch_up.07|cause something to become entangled|catching_up|0PAG causer|1PPT entity becomeing caught|2GOL trap
catechize.01|question systematically||0PAG questioner|1PPT one being questioned
categorize.01|assign into a category|categorization|0PAG assigner|1PPT thing assigned|2GOL category
cater.01|provide (food, in the default) for (a party)||0PAG caterer|1PPT thing (event?) catered|2GOL benefactive
catheterize.101|insert a small tube into|catheterization|0PAG doctor|1PPT patient/body part
catholicize.01|make catholic||0PAG agent, catholicizing entity|1PPT entity catholicized
catnap.01|take a short nap||0PAG napper|1PPT cognate object, mention of sleep itself (probably rare)
catty.01|bitchy, petty and mean||0PAG agent of catty behavior; the cat|1PPT catty action/behavior|2GOL affected entity, target of catty behavior
caucus.01|a meeting of local members of a political party||0PAG party meeting
caudal.01|be posterior to||1PPT entity in back, topic|2PPT entity in front
caulk.01|to seal with caulk|calk|0PAG handyman, caulker|1GOL location, entity being caulked|2PPT caulk itself
cause.01|impelled action|causation|0CAU forcer, causer|1PPT impelled action
cauterize.01|burn, sear||0PAG agent, cause|1PPT entity being cauterized|2MNR instrument
caution.01|say, warn||0PAG sayer|1PPT utterance|2GOL hearer
cautious.02|full of caution||0PAG careful one|1PPT cautious of what? regarding what?
cave.01|collapse||1PAG thing caving
cave_in.02|collapse, phrasal||1PPT thing caving in
cavitate.01|form cavities in tissue or organs|cavitation|0PAG cause of cavity formation, disease|1PPT entity now with a hole
cavort.01|cavort||1PPT entity moving, cavorter|2DIR start point|3GOL end point|4DIR location, path
caw.01|make a sound like a gull||0PAG cawer
cba.01|acronym for 'can't be arsed' (bothered)||1PAG entity who can't be bothered.
cbc.01|test of several properties of the blood \u2013 "complete blood count"|CBC complete_blood_count|0PAG examiner (agent)|1LOC examined (patient)|2PPT in search of, for what (theme)|3PRD findings/results
cc.01|carbon copy||0PAG copier; email author|1PPT thing copied or sent multiple places|2GOL beneficiary
cease.01|stop|cessation|0PAG causer of ceasing, Agent|1PPT theme (action or object being stopped)|2MNR instrument
ceasefire.01|stop firing||0PAG implementer of cease-fire|1PPT cease-fire with or between who?
cecectomy.01|removal of part or all of the cecum||0PAG surgeon|1PPT removed|2SRC removed from
cede.01|give graciously||0PAG giver|1PPT gift|2GOL recipient
celebrate.01|honor, show respect to||0PAG honorer|1PPT honored|2PRD for what reason
celebrate.02|have a party, occasion to mark an event (party)|celebration|0PAG celebrator(s)|1PPT party, occasion
celiotomy.01|surgical incision into the abdomen||0PAG surgeon|1PPT patient
cellar.01|to place or store in a cellar||0PAG storer|1PPT thing stored|2GOL cellar, location
cellular.01|related to or composed of cells||1PPT topic, entit composed of cells
cement.01|to bind with or as if with cement||0PAG causer of connection, agent|1PPT entity cemented
censor.01|to edit so as to block the truth||0PAG censor|1PPT entity censored
censure.01|condemn or rebuke||0PAG condemner|1PPT entity censured|2PRD for what
census.01|taking a count of a population||0PAG counter|1PPT counted
center.01|focus (on)|centered|0PAG agent, focuser|1PPT thing focused|2GOL focused-on
center.02|politically/socially moderate|centrist centrism|1PPT politically/socially centrist entity|2PPT domain or topic of centrism
centralize.01|collect into one location||0PAG collector|1PPT thing(s) collected
ceremony.01|formal event or act for a special occasion||0PAG official|1PRP act, purpose, event, ceremony itself|2GOL celebrant, benefactive, or recipient
certain.01|be sure of||0PAG sure entity|1PPT sure of what?
certify.01|to confirm or declare|certification certified|0PAG confirmer, declarer, agent|1PPT entity certified|2PRD secondary predicate
cessate.01|to cease||0PAG causer of ceasing, agent|1PPT theme|2MNR instrument
chafe.01|to feel irritated||0PAG experiencer|1PPT target of emotion
chaff.01|tease good-naturedly||0PAG agent, chaffer|1PPT patient, entity chaffed
chagrin.01|cause embarrassment||0PAG causer of embarrassment|1PPT chagrined entity|2MNR instrument, if separate from arg0
chain.01|connect with chain||0PAG causer of connection, agent|1PPT (first) thing being chained|2PPT subsequent things, if separate|3PRD attribute on arg1
chair.01|to preside over as a chairperson||0PAG chair|1PPT institution
chalk_up.01|to earn, score||0PAG earner, agent|1PPT thing earned
chalk_up.02|attribute, give credit, name as the cause||0PAG attributer|1PPT thing attributed|2GOL attributed to whom/what
challenge.01|challenge, nom/nomadj-challenging|challenging|0PAG challenger|1PPT challenged (champion?)|2PRD challenged-to, heroic task
champion.01|lend aid, credence to|championship championing|0PAG helper|1GOL person or project being supported
championship.02|winning over an opponent||0PAG champion/winner|1LOC topic of contest|2PPT loser(s)
chance.01|to take the risk|take_chance|0PAG taker of risk, agent|1PPT risk taken
chance.02|opportunity, possibility or probability|have_chance|0PAG entity having an opportunity|1PPT the opportunity or event|2VSP likelihood
change.01|transform|make_change changing|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
change.02|change hands||1PPT commodity being exchanged|2PPT hands
change_hands.06|transfer possession||1PAG thing changing hands|2DIR giver|3GOL getter
channel.01|direct||0PAG director|1PPT thing directed|2GOL direction, towards what|3DIR source
channel.02|cause a channel or hollow to form|channelize channelization|0PAG cause of forming hollow|1PPT channel, hollow formed|2LOC formed where or carved into/out of what
chant.01|to recite as a chant, intone||0PAG reciter, agent|1PPT utterance
chaotic.01|disorganized, hectic||1PPT chaotic entity
chaperone.01|act as a chaperone||0PAG entity acting as a chaperone|1GOL person chaperoned, the chaperoned-for
char.01|burn incompletely||0PAG bad cook, agent|1PPT partially-burnt thing
characteristic.02|characteristic||1PPT possessor of quality, characteristic of whom (should come SECOND)|2PRD quality, characteristic itself (should come FIRST)
characterize.01|assign a label or attribute, describing something as having a label or attribute|characterization|0PAG describer|1PPT thing described|2PRD secondary attribute, described-as
charbroil.01|grill||0PAG cook|1PPT food
charcoal.01|draw with charcoal||0PAG artist|1PPT thing drawn|2GOL destination
charge.01|asking price||0PAG seller|1VSP asking price|2GOL buyer|3CAU commodity
charge.02|walk quickly||0PPT entity in motion|1PPT path
charge.03|supply, as with electricity||0PAG supplier|1GOL battery, usually|2PPT instrument (defaults to electricity)
charge.04|buy on credit||0PAG buyer|1PPT thing charged (amount, item)|2MNR credit
charge.05|make an allegation or criminal charge against someone|make_charge|0PAG assigner|1PPT assigned|2PRD role or crime
charge.06|allege (an utterance or complement clause)||0PAG speaker|1PPT utterance
charge.08|to be in charge of something, have a responsibility or role|take_charge|0PAG person assigning responsibility (rare)|1PPT person that the responsibility is assigned to|2PRD responsibility itself, role
charge_off.07|charge off: emit hastily(?)||0PAG sender|1PPT thing sent
chariot.01|chariot||0PAG agent, charioteer (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
charm.01|to attract or delight||0PAG charmer|1PPT charmed thing(s) or person
chart.01|document, as with a chart||0PAG chart-maker|1PPT thing being charted
chart_out.02|document, as with a chart||0PAG chart-maker|1PPT thing being charted
charter.01|to hire or lease by charter||0PAG hirer, leaser, agent|1PPT entity chartered|2GOL task
chase.01|follow, pursue|chasing give_chase|0PAG follower|1PPT thing followed
chasten.01|admonish, scold||0PAG admonisher, agent|1PPT entity become chaste (really)
chastise.01|give mild verbal punishment||0PAG chastiser, agent|1PPT entity being chastised|2PRD cause
chat.01|talk idly|have_chat chatting|0PAG talker|1PPT subject|2COM hearer
chatter.01|make rapid talking noises||0PAG emitter of noise, speaker|1PPT topic, if arg0 is speaker
chatter_away.02|talk rapidly||0PAG chatterer|1PPT subject matter
chauffeur.01|to serve as a driver, transport||0PAG driver|1GOL person chauffeured
cheap.02|inexpensive, lacking in quality|cheaper|1PPT inexpensive thing|3VSP cost of cheap thing
cheapen.01|cause to lose value||0PAG causer, agent|1PPT thing losing value|2MNR instrument
cheat.01|steal, remove illegally, stealing from a source|cheating|0PAG entity removing|1PPT thing being removed|2DIR removed from
cheat.02|engage in deceitful practices, not follow the rules for personal gain|cheating|0PAG cheater|1PPT domain in which the cheating occurs
cheat.03|being unfaithful romantically (or metaphorically)|cheating|0PAG cheater|1PPT partner cheated on|2COM home-wrecker
check.01|examine|checking|0PAG checker|1LOC thing checked|2PPT checked for
check.03|make checkmarks|checking|0PAG agent, person with pen|1PPT option, box, etc
check.07|control, moderate, curb|checking|0PAG controller|1PPT thing that would be uncontrolled otherwise
check.08|have power over, curb or moderate||0PAG controller|1PPT controlled, thing put in check
check_in.02|check into, as a hotel or conference|checking check checkin|0PAG staff member or other entity enabling the checking in|1PPT entity being checked in; future resident|2GOL place checked into
check_in.04|check in: confirm||0PAG confirmer, agent|1PPT check in with whom
check_out.05|examine||0PAG checker|1LOC thing checked|2PPT checked for
check_out.09|exit, as a hotel; to leave and pay|checking check checkout|0PAG staff member or other entity enabling the checkout; person being paid|1PPT entity being checked out; person leaving|2GOL place checked out of
check_up.06|examine||0PAG checker|1LOC thing checked|2PPT checked for
cheep.01|to chirp; peep||0PAG cheep-er
cheer.01|make happy, cheerful||0PAG causer of cheer, agent|1PPT patient, made cheerful|2MNR instrument or manner, only when separate from agent
cheer.02|applaud, cheer for||0PAG clapper|1GOL thing approved of|2CAU grounds, reason for approval
cheer_on.04|encourage||0PAG encourager|1PPT thing encouraged
cheer_up.03|make happy, cheerful||0PAG comforter|1PPT patient, comforted|2MNR instrument or manner
cheerlead.01|encourage applause, cheer for||0PAG cheerleader|1PPT event, team, etc.
cheese.01|to be cheated, get the short end of the stick|cheesed|0PAG cheater|1PPT cheated
cheese_off.02|to anger, irritate|cheesed_off|0PAG cause of irritation|1PPT irritated entity
cheesy.01|corny, campy||1PPT cheesy entity
chelate.01|removing heavy metals from bloodstream using a chelate|chelation|0PAG entity removing|1PPT thing being removed (e.g. heavy metals)|2DIR removed from (e.g. from bloodstream/patient)
chemoprevent.01|preventing or delaying the development of cancer|chemoprevention chemopreventative|0PAG agent|1PPT theme, specific cancer whose development is being prevented|2PPT secondary predication; thing prevented (e.g. from metastasizing)|3MNR instrument (drugs, treatments, etc.)
chemoradiate.01|name|chemoradiation|0PAG agent, doctor|1PPT patient, entity undergoing chemoradiation|2VSP disease
chemosensitive.01|sensitive to chemo||1PPT entity who is chemosensitive
chemotherapy.01|administration of chemotherapy||0PAG agent (physician, therapist)|1PPT patient|2MNR type|3CAU for what (illness)
cherish.01|like a lot, place much value in||0PPT cherisher|1PAG cherished
cherrypick.01|select only the best|cherry-pick cherry_pick|0PAG picker|1PPT entity picked|2DIR group or source|3GOL benefactive
chew.01|masticate|chewing|0PAG chewer|1PPT food
chew_up.02|masticate completely||0PAG chewer|1PPT food
chicken_out.01|chicken out||0PAG chicken|1PPT chickened out of
chide.01|chastise, rebuke||0PAG chider, agent|1PPT recipient of chiding|2PRD cause
chief.01|primary, most important||1PPT primary thing|2DOM category in which it comes first
childbearing.01|bearing children||0PAG mother
childish.01|lacking in maturity||1PPT childish entity|2CAU childish about what?
childrearing.01|parenting||0PAG parent
chill.01|to cool, dispirit or unsettle|chilling|0PAG causer of cooling, agent|1PPT entity chilled
chill.02|hang out, relax||0PAG relaxer|1PPT relaxing activity
chill.03|ok, alright, acceptable||1PPT acceptable thing (may require concatenation)
chill_out.05|calm down||0PAG entity calming down|1PPT agitating subject matter
chilly.04|cold (perhaps enough to be slightly uncomfortable)||0PAG agent/causer of chilliness|1PPT chilly entity
chime.01|emit chiming sound||0PAG maker of sounds
chime.02|speak (in addition)||0PAG speaker|1PPT utterance|2GOL listener
chin.01|the violent act of punching someone in the face/chin||0PAG puncher|1PPT entity punched
chinese.01|characterized as of chinese origin||1PPT chinese entity
chink.01|fill in holes||0PAG agent|1GOL container|2PPT subtance
chip.01|break off small pieces||0PAG breaker|1PPT thing broken|2MNR instrument|3PRD pieces
chip_in.02|contribute||0PAG contributor|1PPT thing contributed|2GOL contributed to
chir.01|make a chir sound||0PPT thing making chir sound
chirp.01|sharp, short sounds, as that of certain birds and insects||0PAG chirp-er
chirp.02|to make a similar sound in speech||0PAG chirp=er
chirrup.01|to chirp||0PAG chirrup-er
chisel.01|use a chisel to build something||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state of arg1
chitchat.01|chat idly||0PAG first or all speakers (where one constituent)|1PPT topic of chitchat|2COM second chatter (where separate constituents), or hearer
chitter.01|to twitter||0PAG chitter-er
chlorinate.01|treat with chlorine|chlorination|0PAG agent, cause|1PPT thing chlorinated|2MNR chlorine
choke.01|to have or cause to have difficulty in breathing|choking|0PAG causer of choking, agent|1PPT entity choked|2PPT thing choked on
choke.02|to fill up completely, jam||0PAG causer of filling, agent|1GOL entity choked
choke_off.03|to bring to an end||0PAG causer of end, agent|1PPT entity choked off
choke_up.04|overcome with emotion||0PAG emotion|1PPT experiencer
cholecystectomy.01|surgical removal of the gallbladder||0PAG surgeon|1PPT removed|2SRC removed from
chomp.01|bite, eat, greedily||0PAG consumer, eater|1PPT meal
choose.01|choose, pick|choice make_choice choosing|0PAG picker|1PPT thing picked|2DIR group or source|3GOL benefactive|4PRD secondary attribute on arg1
chop.01|cut up, (attempt to) cut with a chopping motion||0PAG chopper|1PPT chopped|2MNR instrument
chop_down.02|fell, as a tree||0PAG chopper|1PPT chopped|2MNR instrument
chop_out.04|remove by chopping|chopping_out chopped_out|0PAG agent|1PRT segment removed|2WHL removed from|3MNR instrument
chop_up.03|render into pieces||0PAG chopper|1PPT chopped|2MNR instrument
choreograph.01|compose a dance||0PAG creator|1PPT dance|2GOL created for, beneficiary
chortle.01|chuckle and snort||0PAG chortler (the jabberwocky)|1PPT utterance, theme|2GOL hearer
chortle.02|move while chortling||0PAG chortler|1PPT path
chorus.01|the act of singing in unison (not the group of singers or piece of music)||0PAG singers|1PPT utterance, thing sung/communicated
christen.01|to name, naming, ceremonially|christening|0PAG assigner of name, agent|1PPT thing named|2PRD name
christianize.01|make christian||0PAG agent, christianizing entity|1PPT entity christianized
chrome.01|cover with chrome||0PAG applier of chrome|1GOL thing made chrome|2PPT chrome itself, type of chrome
chronic.01|long-lasting||1PPT thing that is long-lasting
chronicle.01|to record in a chronological order||0PAG recorder, agent|1PPT thing recorded
chubby.01|rotund||1PPT chubby one
chuck.01|to throw, give up||0PAG entity getting rid of something, agent|1PPT entity chucked
chuckle.01|laugh quietly||0PAG chuckler
chuckle.02|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
chug.01|make chugging noises||0PAG maker of sounds
chug.02|drink rapidly||0PAG drinker|1PPT beverage
chug.03|move laboriously||1PPT thing in motion|2DIR path; swamp/terrain chugged through|3GOL destination
chunk.01|put together in a chunk||0PAG agent chunking|1PPT entity put into chunk|2GOL chunk itself, group arg1 is chunked into
churn.01|move violently as a liquid||0PAG causer of violent motion, agent|1VSP liquid, thing in motion|2PRD end product
cinch.01|manipulate a belt||0PAG manipulator of belt, agent|1PPT belt
cinch.02|attach with a belt||0PAG attacher|1PPT thing(s) attached|2PRD 'together' or other attribute of arg1
cinch.03|make into a sure thing||0PAG cause of sureness|1PPT sure thing
circle.01|to move in a circle||0PAG entity moving
circle.02|to form a circle, enclose||0PAG causer|1PPT entity forming a circle|2PPT entity within a circle
circuit.01|field||0PAG tourist|1PPT topic, thing toured
circuit.02|to move in a circle||0PAG entity moving|1LOC location/path
circularize.01|to disseminate information, make widely known|circularisation|0PAG agent, cause of dissemination|1PPT theme, information/ literature disseminated|2GOL recipient of information
circularize.02|to canvass, poll by questionnaire, distribute information to many||0PAG pollster, person/org distrubiting questionnaires, info.|1GOL person polled, sometimes expressed as a location or household|2PPT theme, questionnaire or thing distributed
circulate.01|(cause to) go around|circulation|0PAG causer|1PPT thing going 'round
circumcise.01|perform circumcision, surgical removal of foreskin|circumcision|0PAG agent, cause|1PPT thing circumcised
circumduct.01|move a body part in a conical motion (e.g. windmilling the arms, rolling the eyes)|circumduction|0PAG agent|1PPT body part moving conically
circumferential.01|involving the circumference||1PPT circumferential entity|2PPT to what (interior)
circumnavigate.01|navigate around circumferance|circumnavigation|0PAG pilot, steerer, agent in charge of motion and path|1PPT vessle being steered l|2LOC mass navigated around
circumscribe.01|set/define limits, confine|circumscribed|0PAG agent, entity imposing limits|1PPT thing limited, confined|2GOL mention of limit on arg1, confined to what?
circumstantial.01|based on evidence provided by circumstance||1PAG circumstantial thing
circumvent.01|avoid, get around||0PAG avoider|1PPT thing avoided
cite.01|refer to|citation|0PAG citer|1PPT thing cited|2PRD secondary attribute, cited-as
cite.02|give legal summons, ticket|citation|0PAG giver of ticket|1PPT entity receiving citation|2CAU criminal misdeed
civilize.01|make civil, educate|civilized civilization|0PAG agent causing civilization|1PPT entity becoming civil
clack.01|make a rattling sound||0PAG causal agent|1PPT thing actually clacking|2LOC location of clacking
clack.02|make a clacking sound (like a hen)||0PAG clacking-maker|1PPT the clack sound|2GOL hearer
clack.03|prattle on rapidly and incessantly||0PAG speaker|1PPT his/her tongue|2PPT topic/ utterance|3GOL hearer
clad.01|robe||0PAG person putting on clothes|1PPT person wearing clothes, when separate from agent|2PPT clothes themselves
claim.01|assert|make_claim|0PAG claimer, asserter|1PPT thing claimed, asserted|2GOL hearer
claim.02|seize||0PAG claim staker|1PPT property|2GOL beneficiary
clam.01|to gather clams||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
clamber.01|to climb awkwardly||0PPT awkward climber, agent
clamor.01|call for noisily, demand|clamoring|0PAG demander|1PPT demanded
clamp.01|attach firmly||0PAG attacher, agent causing attachment|1PPT first thing being clamped|2PPT second thing, clamped to what
clamp_down.02|enforce more strictly|clamping_down|0PAG enforcer|1PPT crime or violation enforced|2GOL perpetrator
clang.01|to make a clang||0PAG agent, causer|1PPT entity clanging
clank.01|emit clanking noises||1PPT emitter of noise
clank.02|move while making clanking noises||0PAG entity in motion|1PPT path
clap.01|strike, as hands|clapping|0PAG clapper|1PPT thing(s) struck|2LOC other thing struck, location
clarify.10|make clear(er)|clarification|0PAG causer of clarification, agent|1PPT thing becoming clearer|2GOL benefactive
clash.01|to come into conflict, be in opposition||0PAG 1st, all in one mention, or agentive clasher|1COM entity clashed with when separat constituent|2PPT entity clashed over
clash.02|(cause to) emit a clashing noise, or cause discord between two non-agentive things||0PAG agent, one causing a clashing noise|1PPT theme, thing clashing into something|2LOC location, thing that the theme clashes against
clasp.01|hold, as by hands||0PAG holder|1PPT thing held, canonically hands|2PRD second thing held, or attribute of arg1
class.01|assign a label or attribute||0PAG describer|1PPT thing defined|2PRD secondary attribute, described-as, definition
classic.01|canonical, of a long established/typical form||1PAG classic thing|2PPT specific aspect of arg1 that is classic
classify.01|assign a label or attribute|classification|0PAG describer|1PPT thing defined|2PRD secondary attribute, described-as, definition
classify.02|make/keep secret||0PAG secret-keeper|1PPT secret
classy.02|elegant||1PPT classy entity
clatter.01|make rattling noises||0PPT noisy thing
clatter.02|move while clattering||0PAG thing in motion|1PPT path
claudication.01|exercise-induced pain, typically in legs||1PAG entity experiencing pain
claw.02|to tear or scratch with claws||0PAG cutter, cat-like creature|1PPT thing cut, clawed|2DIR medium, source (clawed-off from what? )|3MNR instrument
clay.01|to cover, treat, or fill with clay||0PAG agent, handler of clay|1GOL location/entity being covered with clay|2PPT clay, type of clay itself
clean.01|to free from dirt|cleaning|0PAG cleaner, agent|1PPT thing cleaned|2GOL beneficiary, cost: clean for
clean.04|free from impurities, contraband, deviations||1GOL location clean|3PPT impurities/contraband/deviations not present
clean_clock.05|beat up, defeat soundly|clock-cleaning|0PAG defeater|1PPT entity defeated (whose clock it is)|2VSP domain, competition
clean_out.03|to empty from||0PAG emptier, agent|1PPT entity cleaned out
clean_up.02|to make clean or orderly, clean_up|cleaning|0PAG cleaner, agent|1PPT thing cleaned up
cleanse.01|make clean, empty|cleansing|0PAG agent, cleaner|1PPT dirt|2DIR dirty thing, now clean
clear.01|clean, make clear or open|clearing clearance|0PAG cleaner|1GOL thing made clean|2PPT dirt
clear.02|approve, permit|clearing clearance|0PAG agent, approver|1PPT thing approved|2VSP semi-idiomatic: 'the way'|3GOL entity given permission for arg1
clear.03|escape, avoid, get past or through|clearing|0PAG escaper|1PPT thing escaped
clear.06|apparent, obvious, well-explained,|clearer|0PAG cause of clarification, evidence/facts|1PPT thing that is clear, obvious|2GOL whom it is obvious to
clear.07|translucent||1PPT thing that is translucent
clear.08|unobstructed, clean, open||1DIR thing that is clear, open|2PPT dirt, obstructions
clear.09|having avoided obstruction||0PAG thing avoiding something else|1PPT thing avoided
clear_out.05|remove, leave||0PAG clearer, causer of leaving|1PPT entity leaving or removed|2LOC place left
clear_up.04|become/make clear, clean, becoming, making clean or clear|clearing_up|0PAG cleaner|1PPT thing becoming clean
cleave.01|split into two, split into two - not eventive when refering to breasts|cleavage|0PAG agent, cleaver|1PPT patient, thing cleaved|2PRD result of cleaving|3GOL benefactive
clench.01|hold together very tightly|clenching|0PAG holder|1PPT clenched thing
clerk.01|act as a clerk||0PAG clerk|1GOL person, organization, event arg0 is acting as clerk for
clever.01|clever||1PAG smartie, clever one|2PPT skill, clever at what?
click.01|(cause to) emit clicking sound||0PAG causer of clicking noise|1PPT thing emitting clicks
click.02|have good relations||1PAG entity 1|2COM entity 2
climax.01|reach a maximum||1PPT thing being described|2EXT maximum|3GOL benefactive
climb.01|intentional climber|climbing|0PPT climber|1PPT thing climbed (clomb?)
climb.02|non-intentional climber; cf rise|climbing|1PPT climber|2EXT ext, amount risen|3DIR start point|4GOL end point|5PRD attribute, when attribute of item is climbing rather than the whole
clinch.01|make into a sure thing||0PAG causer of sureness|1PPT sure thing
cling.01|stick to, overly obsessive lover|clingy|0PPT clingy thing|1PPT clung to
cling.02|make a sound like a small bell||1PPT small bell
clinical.01|scientifically detached from emotion||0PAG emotionally detached entity|1PPT situation treated as clinical by arg0
clinical.02|relating to (patient observation in) clinics||1PPT thing having to do with clinics
clink.01|make a high tinny sound||0PAG causal agent|1PPT emitter of sound
clip.01|to cut, cut off, or cut out||0PAG clipper, agent|1PPT thing clipped|2DIR clipped from, source
clip.03|hit very slightly on the edge||0PAG hitter (agent)|1GOL entity hit|2PPT thing in motion
clip_off.02|to cut, cut off, or cut out||0PAG clipper, agent|1PPT thing clipped|2DIR clipped from
cloak.01|cover, as with a cloak||0PAG agent of covering|1GOL thing covered|2PPT cloak
clobber.01|hit repeatedly||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
clock.01|measure the speed of something||0PAG measurer|1PPT thing measured|2VSP yardstick, standard of measurement (clock)|3VSP measurement
clock.02|hit (on the head?)||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
clog.01|style of dance||0PPT dancer
clog.02|obstruct a passage|clogging|0PAG agent (only!)|1GOL passage|2PPT substance blocking passage, clog itself
clog_up.03|obstruct a passage, phrasal||0PAG agent (only!)|1GOL passage|2PPT substance blocking passage, clog itself
cloister.01|to confine in a monastery or convent||0PAG stabler|1PPT thing stabled|2GOL stable, location
clomp.01|walk in a loud, exaggerated manner||1PPT theme. entity in motion|2LOC destination
clone.01|copy|cloning|0PAG cloner, agent|1PPT original
close.01|shut, closure of an entity, not open|closed closing|0PAG person doing the closing|1PPT thing closing|2GOL anti-beneficiary
close.02|terminate||1PPT thing closing
close.03|come about, come to completion (as of deals)|closing|0PAG entity making the deal|1PPT the deal
close.06|become nearer||1PPT entity in motion|2GOL target
close.10|spatially close, of concrete or abstract things|closer|1PPT entity located near something, close thing|2LOC location, close to what?
close.11|similar, a near approximation,||1PPT copy, thing that is similar|2PPT original, what arg1 is similar-to
close.12|evenly matched, difficult to decide||1PPT case, vote, decision
close.13|affectionate||1PAG affectionate entity/ies|2COM affectionate with whom?
close.14|scrutiny, careful attention|closely|1PPT observation/attention event (may require concatenation to include observer)
close_down.04|close down: terminate||0PAG person doing the closing|1PPT thing closing
close_in.07|close in: become nearer||1PPT entity in motion|2GOL target
close_off.05|close off: shut||0PAG person doing the closing|1PPT thing closing|2GOL anti-beneficiary
close_over.08|seal from the top||0PAG agent|1PPT thing becoming sealed
close_up.09|close_up: shut completely||0PAG closer|1PPT place/thing being closed up
clot.01|form into a solidified mass|clotting|0PAG cause of clotting|1PPT entity clotted|2MNR instrument or manner
clothe.01|to dress|clothing|0PAG causer of non-nudity, agent|1PPT person dressed|2MNR clothes
cloud.01|(cause to) be cloudy, becoming cloudy|clouding|0PAG causer, agent|1PPT thing be(com)ing cloudy|2MNR cloud, instrument
cloudy.02|occluded (with clouds or cloudiness)||0PAG causer, agent|1PPT cloudy thing|2MNR cloud, instrument
clout.01|to strike (often a ball) hard||0PAG hitter|1PPT victim or ball
clown.01|to act like a clown||0PAG clown|1PPT other party clowning, clown with|2PPT subject, joke, clowning about what
clown_around.02|to act like a clown||0PAG first joker|1PPT other joker, clowned-around-with|2PPT clowning around about what? subject, joke
cloy.01|satiate to the point of loathing||0PAG causer of cloying sensation|1PPT experiencer of cloying sensation|2MNR instrument, when separate from arg0
club.01|to strike or beat with or as if with a club|clubbing|0PAG striker, agent|1PPT entity clubbed
club.02|thickening process of soft tissue, thickening of tissue (usually in the fingers or toes)|clubbing|1PPT thing becoming thicker
clubbing.03|dancing in a nightclub/discotheque||0PAG dancer, clubhopper
cluck.01|to utter the cry of a hen brooding or calling her chicks||0PAG cluck
clueless.01|uninformed||1PAG entity without a clue|2PPT subject matter arg1 is uninformed about
clump.02|gather into a cluster|clumping|0PAG causal agent|1PPT thing becoming clumped|2PRD end state (the clump)
clump.03|walk clumsily and heavily||0PAG clomper|1PPT clomped|2LOC location, direction or path
clumsy.01|uncoordinated||1PPT clumsy entity (may require concatenation)
clunk.01|make clunking noise|clunking|0PAG agent causing clunking|1PPT thing making clunking sound
cluster.01|(cause to) be in a close group||0PAG clusterer, agent|1PPT things clustered|2GOL explicit mention of cluster
clutch.01|to grasp and hold tightly||0PAG grasper, agent|1PPT entity clutched
clutch_on.02|to grasp and hold tightly||0PAG grasper, agent|1PPT entity clutched
clutter.01|fill with random junk||0PAG agent of cluttering|1GOL container, space|2PPT random junk
cnn.01|cable news network -like||1PPT entity being compared to CNN
coach.01|lead an athletic team||0PAG leader, coach|1GOL team|2PPT sport, endeavor, purpose
coactivate.01|act as a coactivator in increasing gene transcription|coactivation|0PAG activator protein(s)|1PPT entity now active
coagulate.01|(cause to) convert liquid to solid, convert liquid to solid via an electric current|electrocoagulation coagulation|0PAG cause of coagulation|1PPT entity coagulated|2MNR instrument or manner, if separate from arg 0
coal.01|burn to coal||0PAG agent or cause of transformation|1PPT thing becomeing coal
coal.02|supply with coal||0PAG agent, entity supplying the coal|1GOL vessel taking on coal|2PPT the coal
coalesce.01|to blend or come together||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two-1|3PRD end product
coanchor.01|co-host (as a tv show)||0PAG co-anchor(s)|1PPT the show
coarctate.01|an abnormal narrowing or stricture of a blood vessel or other organ|coarctation|0PAG cause, agent (likely rare)|1PPT blood vessel or organ coarctated|2EXT EXT, amount narrowed by|3DIR start point|4LOC end point
coarse.02|be rough, consist of large constituents||0PAG causer of coarseness|1PPT coarse entity|2DOM specific aspect of ARG1 that is coarse
coarsen.01|(cause to) be more coarse||0PAG causer of coarseness|1PPT thing getting coarse|2MNR instrument or manner if separate from arg 0
coast.01|to move effortlessly||0PPT entity in motion|1LOC path
coat.01|cover, apply something to a surface|coating|0PAG entity causing covering, agent|1GOL covered|2PPT covering, coat
coauthor.01|to write or construct jointly|co-author|0PAG one or all authors|1PPT text authored|2COM additional authors
coax.01|try to induce action||0PAG coaxer|1PPT induced agent|2PRD induced action
cobble.01|build/create roughly||0PAG builder|1PPT built, creation, end state|2VSP material, start state
cochair.01|to preside over as a chairperson with another|co-chair|0PAG focus, first or plural mention of person/s serving as chair|1PPT institution that arg0 chair/s|2COM second chairperson when separate mention, arg0 chairs with whom?
cock.01|set at an angle||0PAG setter at upward angle|1PPT angled thing
coculture.01|to grow more than one distinct cell type in a combined culture||0PAG intentional agent of coculture (e.g. scientist)|1PPT cocultured entities (e.g. cells)
coddle.01|pamper||0PAG coddler|1PPT coddled
coddle.02|cook in simmering water||0PAG cook|1PPT food|2GOL beneficiary
code.01|make into a code, encrypt|coding|0PAG codemaker, agent|1PPT message etc.
code.02|write software, writing computer programs|coding|0PAG programmer|1PPT software
code.04|be encoded for a certain function, as with genes|coding|1PPT segment of DNA (or code)|2PRP function
code.05|authorization of level of clinical intervention in case of medical emergency|code_status|0PAG authorizer (patient)|1PPT status (value)
code.101|medical patient being in cardiac arrest|coding|1PPT patient
codeletion.01|delete two genes simultaniously||0PAG entity removing|1PPT thing being removed|2DIR removed from
codename.01|give a false name to hide real name||0PAG codename giver|1PPT entity receiving the code name|2PRD the codename
codevelop.01|develop in conjuction with another developer or project|co-develop codevelopment co-development|0PAG developer|1PPT thing developed|2COM co-developer|3PPT other thing developed at the same time
codify.01|arrange, systematize||0PAG arranger|1PPT thing being codified|2PRD end state
coedit.01|amend text with a partner||0PAG co-editor(s)|1PPT text edited
coerce.01|to persuade|coercion coercive|0PAG persuasive entity, agent|1PPT impelled person|2PRD action or Result
coevolve.01|change form together|co-evolve coevolution co-evolution|1PPT first or all things changing|2PRD end state|3VSP start state|4COM other thing changed with, when separate mention
coexist.01|exist together|co-exist coexistence co-existence|1PPT first entity co-existing|2COM second entity co-existing
coexpress.01|express two or more genes simultaneously|coexpression|1PAG gene(s), expressor(s)|2PPT protein(s), expressed material|3LOC cell, organ, location
coextinction.01|going extinct simultaneously||0PAG cause of extinction|1PPT species dying off|2COM other species dying off
coextrude.01|shape by forcing through a die, press or thrust out with another||0PAG machine, cause of coextrusion|1PPT entity shaped, thrusted out
cofound.01|establish with another|co-found|0PAG agent(s), co-founder(s)|1PPT thing founded|2COM second co-founder if separate from ARG 0
cognize.01|aware, knowing|cognition cognizant|0PAG aware entity|1PPT aware of
cohabit.01|to reside with another||0PAG focus, first or plural resident mention|1PPT place of residence|2COM second inhabitant, when separate mention
cohere.01|(cause to) form a coherent whole, orderly and unified, making sense|coherent cohesion|0PAG agent, causer of coherence|1GOL coherent bits
cohost.01|act as a host, with a partner||0PAG co-host(s)|1PPT event hosted
coil.01|(cause to) be coiled||0PAG causer of coiling|1PPT coiled thing|2LOC secondary attribute, coiled around what
coil_up.02|exist in coiled state||1PPT coiled entity
coimmunoprecipitate.01|immunoprecipitate together (with another compound)|coimmunoprecipitation|0PAG intentional agent of coimmunoprecipitation (e.g. scientist)|1PPT antigen(s) (e.g. protein)|2PPT second chemical|3MNR instrument, antibody|4DIR coimmunoprecipitated from, solution
coin.01|create something new||0PAG coiner|1PRD thing coined (rarely a coin)
coincide.01|occur at the same time||1PAG first thing happening|2PPT second thing, at the same time as what
coke.01|process coal into coke|coking|0PAG agent|1PPT start material (coal)|2PRD end product (coke)
cold.01|relatively low temperature||1PPT thing with few degrees (temperature-wise)
cold.02|unfriendly, unenthusiastic, emotionless, frigid||0PAG agent of cold behavior|1PPT cold behavior/actions|2GOL target of cold behavior
cold.03|trail having lost freshness over time||0PAG perceiver, bloodhound, search party|1PPT trail
coldcream.01|coldcream||0PAG applier|1PPT applied area
colectomy.01|surgical removal of all or part of the colon||0PAG remover|1PPT thing removed|2SRC removed from
collaborate.01|to work together|collaborating collaboration|0PAG focussed party, agent|1COM second party|2PPT shared task
collapse.01|fall down, lower||0PAG agent, outside causer of collapse|1PPT thing collapsing|2EXT extent of collapse|3DIR starting point|4GOL ending point
collapse.02|stock reportage||0PAG agent, outside causer of collapse|1PPT thing collapsing|2EXT extent of collapse|3DIR starting point|4GOL ending point
collar.01|apprehend, perhaps grabbing by the collar||0PAG entity doing the apprehending|1PPT person nabbed|2PRD accusations, crimes, for what
collate.01|put papers into systematic order||0PAG organizer|1PPT thing organized|2PPT end state, collated into what, if separate from arg 1
collateralize.01|growing of a blood vessel that serves the same end as another vessel that cannot adequately supply that organ|collateralization|0PAG intentional agent or cause|1PPT blood vessel growing|2GOL organ now adequately supplied|3PRP inadequate vessel Arg1 is compensating for
collateralize.02|secure a loan with collateral||0PAG agent doing/causing collateralizing|1PPT loan collateralized|2MNR collateral itself, collateralized with what?
collect.01|acquire|collecting collection|0PAG agent, entity acquiring something|1PPT thing acquired|2DIR source|3VSP more specific attribute of arg1 being collected|4GOL benefactive
collide.01|make contact with, collide literally or metaphorically|collision|0PPT theme, thing in motion, 1st colliders or all colliders in one constituent|1PPT thing hit, 2nd collider where separate mention|2PPT topic collided over in metaphorical case, cause of disagreement
collocate.01|cause to be located side by side, side by side placement|collocation|0PAG entity causing collocation, agent|1PPT first placed entity|2PPT placed next to
collude.01|to conspire|collusion collusive|0PAG focussed party, agent|1COM second party|2PPT conspiracy
colocalize.01|occur together in the same cell|colocalise colocalization colocalisation|1PPT local entities|2LOC common area (cell)
colocolostomy.01|surgery that creates an artificial connection between two non-contiguous parts of the colon||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the colon is used
colonize.01|to found or establish a colony, establish a colony|colonise colonization colonisation|0PAG colonizer, imperial power|1PPT territory colonized
colonography.01|imaging exam of the colon||0PAG examiner|1PPT examined
colonoscopy.01|performing endoscopic examination of the colon and the distal part of the small bowel||0PAG agent|1PPT entity colonoscopied
color.01|(cause to) have some color, adding color to|coloring coloration|0PAG causer of coloration|1PPT thing with color|2PRD the color itself
color_in.02|color completely inside the lines||0PAG colorer|1GOL image/surface colored in|2PPT the color
colorcode.03|label by color||0PAG color coder|1PPT entity being labeled|2VSP color|3PRD attribute or attributive state colored as/for
colorectostomy.01|surgery that creates an artificial connection between the rectum and a non-contiguous part of the colon||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
colostomy.01|surgery that diverts part of the colon to an artificial opening in the abdominal wall||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the colon is used
colovaginal.01|involving the colon and the vagina||1PPT thing involving the colon and the vagina
columnar.01|column-shaped||1PPT columnar entity
comanage.01|supervise, control, with a partner||0PAG co-manager(s)|1PPT thing managed
comb.01|to search, look through||0PAG searcher, agent|1LOC area searched, combed through|2PPT combed for
comb.02|to straighten with a comb||0PAG comber, agent|1PPT hair
combat.01|fight||0PAG first fighter|1COM second fighter, if separate|2PPT spoils
combine.01|combine, mix, cause to combine, combine or mix together|combination conglomeration|0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
combust.01|cause to burn|combustion|0PAG agent/cause of combustion|1PPT thing combusting|2MNR instrument
come.01|motion|coming|1PPT entity in motion / 'comer'|2EXT extent -- rare|3DIR start point|4GOL end point
come.02|pursue (often with after), pursuing|coming|0PAG pursuer|1PPT goal
come.03|arise (from)||1PPT thing (often state) arising|2MNR source, basis on which arg1 comes to be (not start point of motion!)
come.04|become, various near-idioms||1PPT object|2PRD attribute on arg1
come.05|pertaining to a purchase||1PAG commodity|2GOL buyer|3VSP price
come.12|come to: speaking of||1PAG topic
come.14|idiom: come to terms with||0PAG entity coming to terms|1GOL terms|2COM with who/what
come.16|amount to||1PAG thing(s) being counted|2GOL sum, total, amount
come.28|serial verb construction||0PAG subject|1PPT subsequent action
come.33|spatial extension (fictive motion)|coming|1SE1 entity existing as an extension of another entity|2LOC location|3SRC source, first boundary|4GOL end point, second boundary
come_about.06|come about: become||1PPT object|2PRD attribute on arg1
come_across.15|come across: seem||1PPT thing coming across|2GOL viewer|3PRD attribute- come across how/as what
come_across.21|come across: find, discover, usually unintentionally||0PAG finder|1PPT thing found
come_along.19|come along: progress||1PAG thing progressing
come_around.32|change one's mind|coming_around|0PAG entity changing mind|1PPT new idea|2PPT old idea
come_by.20|come by: acquire||0PAG acquirer|1PPT acquired
come_down.22|come down with an illness||1PAG patient|2GOL illness
come_down.23|idiom, it comes down to x (results in/responsibility of)||1PAG it, thing coming down|2GOL person/summerization (what it comes down to)
come_forward.31|volunteer||0PAG volunteer|1PPT for what activity, cause
come_in.07|come in: become, arrive at state||1PAG thing being described|2PRD state, attribute
come_off.24|come across, be seen as||1PAG thing seeming, being seen in a particular way|2PRD attribute of arg1, seen as what?
come_on.08|come on: turn on||1PAG thing being turned on
come_on.25|discoursey, but based on motion||1PAG entity who needs to get with the program (and maybe move)
come_on.29|progress, develop, come across||1PAG thing progressing, coming on|2PRD attribute of arg1
come_out.09|come out: appear||0PAG agent, originator of arg1|1PPT thing appearing|2PRD attribute of arg1
come_out.10|come out: become publically gay||0PAG person coming out|1DIR the "closet"
come_over.30|come across, be seen as||1PPT entity/thing seeming, coming across|2PRD attribute of arg1, coming across as __
come_through.17|come through: fulfill, live up to||0PAG fulfuller, agent|1PPT plans,promises, etc
come_through.18|come through: become apparent||1PAG thing becoming apparent
come_to.27|regain consciousness||1PPT entity regaining consciousness
come_to_blows.15|fight||0PAG first fighter|1COM second fighter, if separate|2CAU spoils, over what, explicit mention of the battle
come_to_grips.03|acclimate, adjust to an idea; come to terms with||0PAG entity acclimating|1PPT problem, idea acclimated to
come_to_mind.09|spontaneously think of|spring_to_mind pop_to_mind bring_to_mind cross_mind|0PAG causal agent|1PAG thinker|2PPT thought
come_to_pass.23|occur, perhaps as foretold||1PAG event|2PPT benefactive
come_to_terms.02|arrive at an agreement||0PAG first party (or all parties)|1PPT subject matter of the dispute|2COM second party
come_to_terms.03|arrive at a sense of okay-ness regarding a problem||0PAG entity coming to terms with a problem|1PPT the problem
come_to_terms.14|acclimate to fate||0PAG entity coming to terms|2COM with who/what
come_up.11|come up: devise, bring forth||0PAG deviser|1PPT thing devised, brought forth, come up with
come_up.13|come up: arise unexpectedly||1PPT thing arising|2LOC attribute of arg1
come_upon.26|come_upon: find, discover, stumble upon||0PAG finder|1PPT thing found
comeback.01|turn around one's fortune|make_comeback|0PAG entity making improvement
comfort.01|(cause to) become comfortable or happy||0PAG comforter|1PPT patient, comforted|2MNR instrument or manner
comfortable.02|be physically or emotionally at ease||0PAG comforter, comfortable thing|1PPT patient, comforted, comfortable to whom?
command.01|get, as commodity||0PAG getter|1PPT gotten
command.02|impelled action||0PAG commander|1GOL impelled agent|2PPT impelled action
commandeer.01|acquire (forcefully or stealthily)||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR acquired-from
commemorate.01|honor with memorial, be a memorial|commemoration|0PAG agent, honorer|1PPT thing remembered|2MNR memorial, how commemorated
commence.01|begin||0PAG beginner, Agent|1PPT theme(-creation)|2MNR instrument
commend.01|give praise|commendation|0PAG entity giving praise|1PPT entity being praised|2CAU praised for what (if in addition to arg1)
commendable.02|give praise||0PAG entity giving praise|1PPT entity being praised|2CAU praised for what (if in addition to arg1)
comment.01|basic transitive, input|commentary make_comment|0PAG commenter|1PPT utterance|2GOL hearer|3VSP attributive (comment on/about what)
commercialize.01|to make commercial|commercialization|0PAG causer, agent|1PPT thing commercialized|2MNR instrument
commingle.01|to mingle or mix together||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
comminute.01|pulverize, smash, cause fragmentation||0PAG agent|1PPT entity comminuted|2MNR instrument
commiserate.01|misery loves company||0PAG focussed party, agent|1COM second party|2PPT shared subject of misery
commission.01|to grant a commission, authorize, hiring by commission|commissioning|0PAG granter, agent|1PRD task|2PPT recepient
commit.01|pledge, designate to|commitment make_commitment committed|0PAG causal agent|1PPT entity committed|2GOL committed to
commit.02|commit a crime||0PAG criminal|1PPT crime
commodify.01|to make into a commodity, commercialize|commoditization|0PAG causer, agent|1PPT thing commodified|2MNR instrument, if separate from arg 0
common.01|usual, average, widespread||1PPT usual, average thing|2VSP entity observing, perceiving arg1 as common
common.02|negative connotation: course, lowly||1PPT lowly thing
common.03|shared by||1PPT shared thing|2GOL entities sharing arg1
communicate.01|communicate, discussing, passing information|communicating communication|0PAG first (or all) communicator(s)|1PPT utterance|2COM other communicator(s), communicated with or to
communist.01|politically adhering to communism||1PAG communist entity
commute.01|go back and forth to/from work||0PAG commuter|1DIR one (or both) location(s), start point|2GOL other location, destination
commute.02|make a law sentence more lenient||0PAG judge|1VSP old sentence|2PRD new sentence
compact.01|make compact, compress|compaction|0PAG causer of compaction|1PPT thing getting compacted
comparable.02|able to be compared||0PAG agent, entity doing the comparing|1PPT first item (or all) in comparison|2PPT second item
comparable.03|similar||1PPT first item (or all) that are similar|2PPT second item
compare.01|compare|comparison|0PAG entity making comparison|1PPT first item in comparison|2PPT second item in comparison, usually prepositional
compartmentalize.01|brake apart, categorize||0PAG agent|1PPT entity decomposed, broken apart|2PRD predication, categories, comparmentalized as or into
compassion.01|state of sympathy, understanding for another||0PPT experiencer of compassion|1CAU stimulus, what arg0 has compassion for
compatible.01|in agreeable combination||1PPT first compatible thing|2PPT other compatible thing, compatible with what?
compel.01|to force, drive, a driving force|compulsion|0PAG causer|1PPT impelled agent|2PRD impelled action
compensate.01|pay back|compensation|0PAG payer or buyer|1PPT thing bought or paid for, compensated for what?|2GOL seller or person being paid|3PPT price paid (unlikely)
compete.01|vie, wanting to win|competition competitive|0PAG competitor|1COM opponent|2PRP prize|3PPT subject matter of the competition
compete.02|economic, capitalistic competition: competitive salary|competitive|0PAG competitor|1COM opponent|3PPT domain of the competition
competent.01|competent, skillful||1PAG entity that is good at something, competent one|2PPT competent in/at
compile.01|collect|compilation|0PAG agent, entity acquiring something|1PRD thing acquired|4GOL benefactive
complacent.01|apathetic towards ones own accomplishments||0PAG apathetic one|1PPT with regard to what
complain.01|bitch and moan, express dissatisfaction, problem, concern, complaint|complaining complaint grievance|0PAG complainer|1PPT cause, complain of or about|2GOL hearer, complain to
complected.01|having skin with certain characteristics||1PAG entity with skin|2ADJ characteristic of the skin
complement.01|go well with, fill out||1PAG thing complementing|2PPT thing complemented
complete.01|bring to an end|completion|0PAG finisher|1PPT task, action coming to an end
complete.02|total, entire, full||1PPT thing whose degree is emphasized
complex.01|complicated||1PAG thing that is complicated
complicate.01|make complicated|complicated complication|0PAG agent, entity causing something to become complicated|1PPT thing becoming complicated|2GOL benefactive
complicit.01|associated with questionable/criminal actions||1PPT thing that is complicit|2COM complicit with what/whom? in what actions?
compliment.01|give a compliment to||0PAG giver of compliment|1PPT recipient|2PRD reason
comply.01|cooperate, meet requirements|compliance compliant|0PAG complier|1PPT complied-with (ie, rule)
compose.01|to form, constitute|composition|0PAG causer of group, agent|1PRD entity composed|2VSP composed of
compose.02|to create, produce art|composition|0PAG artist, agent|1PPT entity composed|2GOL beneficiary
compost.01|turn organic waste into enviornmentally friendly goo||0PAG composter|1PPT organic waste composted
compound.01|to combine or increase||0PAG increaser, agent|1PPT thing increasing, theme
comprehend.01|understand|comprehension|0PAG UNDERSTANDER|1PPT UNDERSTOOD
comprehensive.01|all inclusive||1PPT comprehensive entity
compress.01|to press together or make more compact|compression|0PAG compressor, agent|1VSP entity compressed|2PRD entity compressed into
comprise.01|to composed of, constitute||1PPT group|2VSP parts or members
compromise.01|reach an agreement|make_compromise|0PAG agreer|1PPT proposition|2COM other entity agreeing
compromise.02|lose security, concede, cause to weaken, endanger||0PAG causer of loss|1PPT thing losing security
compulsory.01|mandatory, required||1PPT thing that is required|2DIR required-of, compulsory for whom?
compute.01|to calculate|computation|0PAG calculator, agent|1PRD entity calculated|2VSP value
computerize.01|make work on/via computer||0PAG causer, agent|1PPT thing now working on computer
con.03|trick into doing something|run_con|0PAG con artist|1PPT victim, induced agent|2PRD induced action|3PPT ill-gotten booty; what one was conned out of
concatenate.01|link together, connect||0PAG causer of connection, agent|1PPT first (or all) thing(s) fastened (together)|2PPT additional thing(s), destination|3MNR fastener, instrument
conceal.01|hide|concealed|0PAG agent, concealer|1PPT thing hidden|2GOL seeker
concede.01|admit|concession make_concession|0PAG entity admitting/giving something|1PPT thing admitted or given|2GOL recipient or listener, admitted or given to
concede.02|acknowledge loss of a contest before it's official|concession|0PAG loser|1PPT contest lost|2GOL winner, conceded to whom?
concede.03|to grant as right or privilege.|concession|0PAG giver|1PPT thing given|2GOL given to whom? recipient
conceited.01|vain||1PAG vain one|2PPT trait that arg1 is vain about
conceive.01|think of|conception|0PAG conceiver, thinker|1PPT thought|2PRD attribute
conceive.02|make babies|conception|0PAG parent(s)|1PPT baby
concentrate.01|affix attention on, focusing of attention|concentration concentrated|0PAG agent, contrentrater|1PPT contrentrated-on|2VSP thing contrentrated, if separate from agent
concentrate.02|cause a reduction in volume (as of a liquid)|concentrated concentration|0PAG causer|1PPT liquid
conceptual.02|to form a concept||0PAG conceptualizer, thinker|1PPT concept|2PRD attribute
conceptualize.01|to form a concept||0PAG conceptualizer, thinker|1PPT concept|2PRD attribute
concern.01|worry about, be emotionally involved with, cause anxiety about|concerning have_concern concerned|0PAG causer of concern|1PPT worried entity|2MNR instrument, if separate from arg0
concern.02|deal with, have to do with, involved, pertained to|concerned|0PPT entity dealing with something|1PPT thing dealt with
concerning.03|indicating a particular condition or outcome.||0CAU symptom, causer or concern|1GOL entity experiencing concern|2PPT condition or outcome indicated
conciliate.01|overcome hostility and gain goodwill||0PAG cause of conciliation, agent|1PPT entity becoming agreeable|2MNR instrument, if separate from agent
conclude.01|come to/point to a decision based on evidence|conclusive conclusion|0PAG decider|1PPT decision made|2PPT question answered|3CAU evidence
conclude.02|bring to an end|conclusion|0PAG intentional agent|1PPT thing ending|2MNR explicit instrument, thing ended with
concoct.01|create something complicated||0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
concrete.02|set in stone, not abstract||1PPT non-abstract, set in stone thing
concrete_over.01|pour concrete over||0PAG agent, concrete layer|1PPT thing now covered in concrete
concur.01|to agree or cooperate||0PAG agreer(s), agent(s)|1PPT thing concurred (with)
concurrent.02|coincide with, co-occur||1PPT first entity|2PPT co-occuring with
concus.01|temporarily injuring the brain|concussion|0PAG agent, entity causing injury|1PPT patient concussed|2MNR instrument
condemn.01|express strong disapproval of|condemnation|0PAG condemner|1PPT condemned|2CAU grounds for condemnation, condemned as|3GOL destination
condense.01|make denser or more compact|condensation|0PAG agent, condenser|1PPT patient, entity being compacted|2MNR instrument
condescend.01|descend to lower level of behavior||0PAG agent, person condescending|1PPT level or action condescended to
condition.01|to make dependent on a condition|conditioning|0PAG causer of dependence, agent|1PPT entity made dependent|2GOL dependent on
condition.02|to accustom, to adapt|conditioned conditioning|0PAG causer of adaptation, agent|1PPT entity adapted|2GOL adapted to
condone.01|to excuse||0PAG excuser, agent|1PPT thing condoned
conducive.01|favorable and contributing towards||1PAG conducive thing|2PPT favorable/contributing towards
conduct.01|directed motion||0PAG conductor|1PPT thing led
conduct.02|behavior||0PAG agent|1MNR manner
conduct.03|transmit, be a medium|conduction conductive|1PAG transmitter|2PPT transmitted
cone_down.101|focus/reduce the target of an x-ray machine||0PAG X-ray technician|1PPT machine
confabulate.01|chat or confer||0PAG speakers or first speaking partner|1COM second speaking partner|2PPT confabulated about or on
confabulate.02|replace an actual memory with a fantasy||0PAG confabulator|1PPT memory or thing changed
confederate.01|unite in a confederacy,|confederation|0PAG causer|1PPT first thing united|2PPT second thing, united with what
confer.01|meet with, have a conference with|conference|0PAG one party|1COM other party
confer.02|grant, give, convey||0PAG giver|1PPT gift|2GOL given to
conference_in.03|join a conference remotely|conferencing_in|0PAG conference chair, one organizing call|1PPT entity joining|2GOL meeting, event joined
confess.01|mode of speaking|confession make_confession|0PAG speaker|1PPT utterance|2GOL hearer
confide.01|to entrust, tell in confidence||0PAG speaker, agent|1PPT utterance|2GOL person confided to
confident.01|confident||1PAG self-assured entity, confident one|2PPT assured thing or outcome, confident of what?
configure.01|build, arrange in a particular fashion|configuration|0PAG agent, builder|1PPT construction, item/material being configured|2VSP start state, material from which arg1 is configured|3GOL benefactive, configured for whom?|4PRD end state, product of configuration when separate mention from arg 1
confine.01|confine, restrict||0PAG agent, confiner|1PPT entity confined, restricted|2GOL confined-to
confirm.01|confirm, attest the truth of a proposition|confirmation|0PAG confirmer|1PPT thing confirmed, statement or proposition|2GOL benefactive, hearer
confiscate.01|take away|confiscation|0PAG taker|1PPT thing taken|2DIR entity taken from
conflagrate.01|catch fire, burn|conflagration|0PAG causer of fire|1PPT tinder, thing on fire|2PPT fire itself
conflate.01|confuse x for y||0PAG experiencer of confusion|1PPT first (or all) thing(s) confused|2PPT second thing, confused with arg1
conflict.01|to be or come into opposition, to come into conflict, be in opposition|conflictive conflicted|0PAG agentive clasher, or all clashers in one constituent|1COM entity clashed with|2PPT entity clashed over
conform.01|(cause) to be similar, comply||0PAG causer of similarity|1PPT entity conforming|2GOL entity conforming to
conform.02|structural configuration, esp. of atoms, animals|conformation conformed|1PAG entity taking on a structural configuration|2PPT specific rings of atoms or sub-part of arg1 involved|3PRD name/description of the configuration|4VSP angle measurements
confound.01|confuse||0PAG cause, confounder|1PPT experiencer, entity confused|2MNR instrument
confront.01|to engage in confrontation, confronting, challenging, beingin conflict with another|confrontation|0PAG confrontational entity, agent|1PPT entity confronted|2MNR confronted with
confuse.01|(cause to) be confused, baffled, garbled, mistaken for another|confusing confused confusion|0PAG agentive cause of confusion|1PPT entity experiencing confusion|2VSP confused about or over what? (first or all things)|3VSP second thing, confused arg2 with what
conga.01|do the conga||0PAG dancer|1LOC feet, partner, etc. made to dance/move
congeal.01|to solidify or thicken||0PAG cause of solidification|1PPT entity congealed|2MNR instrument of congealing when separate from arg 0|3VSP start material, when separate mention from arg 1 (unlikely to occur)|4PRD end state, congealed into what? when separate mention from arg 1
congest.01|obstruct a passage, obstructed|congestion congested|0PAG causal agent|1GOL passage|2PPT substance blocking passage, instrument
congratulate.01|to express acknowledgement as for the achievement of another|congratulation|0PAG expresser, agent|1PPT person congratulated|2PRD achievement
congregate.01|to come together|congregation|0PAG agent or causer|1PPT entity congregated
congruent.01|coincide or correspond to||1PPT first item|2PPT second item; corresponds to
conization.01|performing a cone biopsy||0PAG doctor|1DIR tissue/patient
conjecture.01|beleive (uncertainly) something, speculate||0PAG conjecturer|1PPT belief
conjoin.01|join together||0PAG causer|1PPT one half|2PPT second half
conjugate.01|to add inflections, recite conjugations|conjugation|0PAG language student, conjugator|1PPT verb, word inflected|2PRD inflection, arg1 is conjugated into the...?
conjugate.02|biology: join together two compounds|conjugation|0PAG intentional agent of conjugation (e.g. scientist)|1PPT first compound|2PPT second compound|3PRD resulting conjugate
conjure_up.01|create magically||0PAG creator, magician|1PPT creation
conk.01|to strike, usually on the head||0PAG hitter|1PPT victim
connect.01|attach, making connected, include in some group|connecting connected connection have_connection|0PAG agent, entity doing the tying|1PPT first thing being tied|2PPT second thing, tied to what|3MNR instrument, string
connote.01|to imply or predicate|connotation|0PAG entity implying|1PPT entity implied
conquer.01|to gain control of|conquest conquering|0PAG conquering hero, agent|1PPT entity conquered, spoils (if unclear whether the spoils or the loser, use this arg)|2PPT defeated entity; loser; former owner of arg1
conscious.01|knowing, aware of||0PAG aware, knowing one|1PPT aware of, knowledge
conscious.02|awake from a cognitive/medical standpoint||1PAG awake entity
consecrate.01|to appoint, ordain to a clerical post||0PAG agent, appointer|1PPT person being ordained, appointed|2PRD position, clerical post appointed to
consecrate.02|give, devote to a cause||0PAG sacrificer, person giving to a cause|1PPT thing given, often reflexive|2GOL recipient, religion or cause
consecrate.03|dedicate to a deity, render holy||0PAG entity dedicating the object|1PPT object dedicated, made holy
consensual.02|concurrent sensory response||1PPT thing exhibiting concurrent sensory response
consent.01|agree (to), agreed upon by both parties|consensual|0PAG agreer, consenter|1GOL thing consented to
consequence.02|punish||0PAG punisher|1PPT punished|2MNR punishment|3MNR crime
consequence.03|result|consequential have_consequence in_consequence|1PAG cause|2PPT effect|3GOL affected entity
consequential.01|having import||1PPT thing that's consequential|2GOL to whom, what does it have import?
conservative.04|politically leaning towards conservative|con|1PPT politically/socially conservative entity|2VSP domain in which arg1 is conservative|3VSP the whole group, of which one faction is conservative
conservative.05|cautious, holding back, possibly stingy||1PAG entity holding back|2PPT thing held back
conserve.01|to preserve, economize|conservation|0PAG causer|1PPT entity conserved
consider.01|believe, view, hold as true||0PAG thinker|1PPT belief
consider.02|contemplate an action, possibility, appointment, proposition, etc|consideration considered|0PAG agent|1PPT entity under consideration|2PRD for what/secondary predicate
consign.01|send to lesser status||0PAG sender, agent|1PPT trash|2GOL lesser status
consist.01|be composed of pieces||1PPT whole|2VSP parts
consistent.01|be in parallel with, in accordance with||1PPT topic, theme|2PPT compared with
consistent.02|frequent; regular; adhering to the same habit or principle|consistency|1PPT action that is regularly done
console.01|make feel better|consolation|0PAG consoler|1PPT consoled|2MNR consolation, instrument (if separate from arg0)
consolidate.01|blend, mix, mixing together|consolidation|0PAG mixer, integrater|1PPT figure, theme, topic|2PPT ground (into X)|3DIR explicit source
consort.01|to associate, be in agreement||0PAG person whose behavior we care about|1COM entity consorted with
conspire.01|work together for nefarious purposes|conspiracy|0PAG conspirator|1PPT job, project|2COM co-conspirator
constant.01|regular, unchanging||1PPT constant entity
constellate.01|scatter like dots||0PAG causal agent|1GOL destination, place speckled with stars|2PPT stars
constellate.02|group into a constellation or cluster||0PAG agent|1PPT things grouped together|2GOL the group|3GOL constellated as what
constipate.01|constipate|constipation constipating constipated|0PAG causer of constipation|1GOL experiencer of constipation|2PPT constipated with what?
constitute.01|comprise|constitution|0PAG components (almost always plural)|1PPT whole
constitutionalize.03|make constitutional||0PAG legislative body, agent|1PPT newly constitutional thing
constitutionalize.04|take a digestion-aiding walk after a meal||0PAG person going for a walk
constitutionalize.05|provide with a constitution||0PAG group providing constitution|1PPT group receiving constitution
constrain.01|prevent, hinder||0CAU preventer, hinderer, Agent|1PPT theme (action or object being prevented)|2GOL secondary predication or action|3MNR instrument
constrict.01|make narrow||0PAG causal agent|1PPT thing becoming narrower|2EXT EXT, amount narrowed by|3DIR start point|4GOL end point
constringe.01|constrict, make narrower||0PAG causal agent|1PPT thing becoming narrower|2EXT EXT, amount narrowed by|3DIR start point|4GOL end point
construct.01|build, building of some structure (not the structure itself)|construction|0PAG builder|1PPT construction|2VSP material, start state|4PRD end state of arg1
constructive.02|affirming, building up||0PAG affirming entity/act|1PPT entity built up, affirmed
construe.01|to interpret||0PAG interpreter, agent|1PPT entity construed
consult.01|get together with|consultation consulting|0PAG consulter|1COM consulted with|2PPT in regards to...
consume.01|eat, use up, devouring|consuming consumption|0PAG consumer|1PPT consumed
consummate.01|bring to completion||0PAG entity/entities completing something|1PPT thing consumated
contact.01|to bring or come into contact|have_contact make_contact|0PAG contactor, agent|1PPT entity contacted
contain.01|hold inside|containment|0LOC container|1PPT contents
contain.02|restrain, halt the spread of|containment contained|0PAG entity restraining arg1|1PPT thing being restrained, halted
contaminate.01|befoul|contamination|0PAG causer of contamination|1GOL thing becoming contaminated|2PPT contaminant
contemplate.01|think about|contemplation|0PAG thinker|1PPT thought|2PRD attribute
contemporize.01|make contemporary, modernize||0PAG agent|1PPT thing stuck in the past
contemptuous.01|scornful||0PAG entity feeling contempt|1PPT entity contempt is directed toward
contend.01|hold and utter a belief||0PAG agent, entity uttering a belief|1PPT contension, belief|2GOL hearer
contend.02|deal with, suffer through|contention|0PAG contender|1COM thing dealt with
content.01|cause contentment; verb frame||0PAG causer of contentment|1PPT contented entity, us REC|2MNR with what, how, if in addition to arg0
content.02|be content; noun and adjective frame||0PAG source of contentment|1PPT contented entity, us REC
contest.01|challenge||0PAG challenger|1PPT challenged
contest.02|competition||0PAG challenger|1PPT challenged|2VSP domain of challenge, title of contest|3PRP prize, spoils|4VSP host of contest
contextualize.01|provide with context||0PAG cause of contextualization, agent|1PPT entity now in context|2MNR instrument or manner if separate from arg 0
contiguous.01|abut, be on the edge of||1PPT first entity|2PPT next to what?
continue.01|aspectual, continuing of a process; aspectual|continuation|0PAG causer of continuation|1PPT thing continuing
continue.02|speaking||0PAG sayer|1PPT utterance|2GOL hearer|3PRD attributive
contort.01|bend into shapes||0PAG causer of contortion|1VSP material contorted|2PRD resulting shape that arg1 is contorted into
contract.01|get smaller, drawing together, shortening|contraction contracting|1PPT thing getting smaller|2EXT EXT|3DIR start point|4GOL end point
contract.02|enter into a contract|contracting|0PAG causer of contract|1PRP reason, purpose|2PPT contracted with
contract.04|get, acquire (as of disease), come down with (as a disease)|contracting contraction|1PAG sick person, patient|2PPT disease|3DIR source of disease
contract_out.03|variation on sense two above, enter into a contract with an outside party|contracting_out|0PAG causer of contract|1PPT reason, purpose|2COM contract out with/to whom?
contradict.01|to deny, negate, or oppose, deny, negate or oppose|contradiction|0PAG entity contradicting|1PPT entity denied or opposed to
contraflow.01|flow in the opposite direction||0PAG substance, thing flowing
contraindicate.101|recommend against a course of action|contraindication contraindicated|1PAG contraindicating item/symptom/situation|2PPT contraindicated item/treatment/action/medication
contrary.01|contrary||1PPT contradictor, contrary thing|2PPT contradicted thing, contrary to what?
contrast.01|point out differences, measure of difference||0PAG entity making comparison|1PPT first item in comparison|2PPT second item in comparison, usually prepositional
contravene.01|break the rules||0PAG breaker of rules|1PPT rules
contribute.01|give|contribution make_contribution contributive contributory|0PAG giver|1PPT thing given|2GOL entity given to
contrive.01|to plan, to bring about a process or activity||0PAG planner, contriver|1PPT action or event planned, caused
contrive.02|to invent, create||0PAG inventor|1PRD thing invented|2VSP source material, contrived from what?|3GOL benefactive, contrived for whom?
control.01|have power over, bossy, in charge of|controlled controlling have_control|0PAG controller|1PPT controlled|2MNR instrumental, controlled with
controversial.01|arouse controversy||0PAG agent, cause of controversy|1PPT topic, thing that is controversial|2GOL controversial to who?
contusion.01|bruising||0PAG bruiser|1PPT bruised
convalesce.01|recover||1PPT patient healing|2CAU affliction, disease, or injury
convect.01|counter-gravity tranfer of mass almost always due to heat|convection|0PAG cause of transfer (heat-related)|1PPT entity in motion, thing transfered|2DIR starting point|3GOL end point, transfered to
convene.01|call a meeting, meeting, coming together|convening convention|0PAG agent, entity calling the meeting|1PPT theme, the meeting itself
convenient.01|suited to comfort/needs||0PAG provider of convenience|1PPT experiencer of convenience|2PRP needs suited
converge.01|come together|convergence|0PPT first (or all, in plural mention) things converging|1PPT other converger, converged-with|2GOL thing converged-on, often a topic of agreement
conversant.02|familiar with||0PAG familiar entity|1PPT thing familiar with
converse.01|make conversation, conversing, talking|conversant conversation have_conversation|0PAG talker|1PPT subject or language|2COM hearer
convert.01|transform|conversion|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
convex.01|curved outward, like the outside of a sphere||1PPT convex thing
convey.01|send (a statement)||0PAG sender, speaker|1PPT thing sent, utterance|2GOL recipient, hearer
conveyancing.01|transfering a deed from one party to another||0PAG sender|1PPT thing sent|2DIR previous owner|3GOL new owner
convict.01|to find or prove guilty of an offense or crime, finding guilty of a crime|conviction|0PAG judge, jury, agent|1PPT person convicted|2CAU convicted of
conviction.02|belief||0PAG believer, person who holds a conviction/belief|1PPT thing believed, conviction itself|2VSP attributive, what is the domain/subject matter of the conviction?
convince.01|impelled action, motivating belief|convinced convincing|0PAG convincer|1PPT impelled agent|2PRD impelled action/belief
convoke.01|summon, convene a meeting||0PAG agent, entity calling the meeting|1PPT theme, meeting or those summoned to be part of the meeting
convolute.01|complicate extraordinarily||1PPT complicated thing
convoy.01|escorting while in transit (watch out for non-events)||0PAG entities traveling together|1GOL destination
convulse.01|body movement,|convulsion|0PAG cause of convulsion|1PPT entity convulsing
coo.01|make a noise like a dove||0PAG cooer (dove, perhaps)|1PPT utterance|2GOL listener, cooed-to
cook.01|to prepare a meal or treat by heating, completely heated, as a prepared meal|cooked cooking|0PAG cook, agent|1PPT food
cook.02|to happen, take place||1PPT event|2COM cooking with
cook_up.03|to fabricate||0PAG fabricator, agent|1PPT thing cooked up
cool.01|cause to be cool|cooling|0PAG person doing the cooling|1PPT thing cooling
cool.04|hip, trendy||1PAG trendy thing
cool.05|unfriendly, aloof||0PAG unfriendly entity|1GOL recipient/target of unfriendly behavior
cool.06|having a temperature between luke warm and very cold||1PPT thing with fewer degrees (cool temp-wise)
cool_down.02|cause to be cool||0PAG person doing the cooling|1PPT thing cooling
cool_off.03|cause to be cool||0PAG person doing the cooling|1PPT thing cooling|3DIR start point
coop.01|confine in a small space||0PAG cooper|1PPT entity cooped
coop_up.02|confine in a small space||0PAG cooper|1PPT entity cooped
cooperate.01|work with|cooperative cooperation|0PAG one cooperator|1COM other cooperator(s)|2PPT shared task
coopt.01|choose, elect, or appoint (for a specific task or purpose)|co-opt|0PAG agent, elector, appointer, ect.|1PPT the thing chosen|2PRP office, task, purpose
coordinate.01|to organize|coordination|0PAG organizer, agent|1PPT entity coordinated|2COM entity coordinated with
cop.01|to take or catch||0PAG thief, agent|1PPT thing taken|2DIR taken from
copay.01|pay a pre-determined portion of a bill that is otherwise covered by insurance|copayment|0PAG patient paying a copay|1PPT amount co-payed|2GOL payee|3PRP services paid for|4COM insurance company paying the other portion
cope.01|get by|coping|0PAG entity coping|1PPT coping with
coprecipitate.01|cause to precipitate together|coprecipitation|0PAG causer of coprecipitation|1PPT first chemical|2PPT second chemical, coprecipitated with
coproduce.01|produce together with a partner|co-produce coproduction co-production coproducing co-producing|0PAG creator|1PPT creation|2VSP created-from, thing changed|3GOL benefactive|4GOL co-producer
copy.01|make a copy, the act of making a copy|copying|0PAG copyist, agent|1PPT original|2GOL copy
copy.03|send a copy to||0PAG sender|1PPT thing sent|2GOL recipient
copy_out.02|make a copy, don't mention copy||0PAG copyist, agent|1PPT original
copyright.01|acquire exclusive rights to printed material||0PAG copyrighter|1PPT printed material
cording.01|development of ropelike structure in tissue often after surgery||1PPT tissue developing cording
cordon.01|separate one area from another||0PAG entity causing separation|1PPT thing being divided|2DIR source, area arg 1 is separated from
core.01|remove core||0PAG remover|1DIR entity from which something is removed, what is being cored|2PPT thing removed
core.02|center||1PPT thing that is cored|2GOL cored on
core_out.03|hollow out or remove||0PAG remover|1DIR entity from which something is removed, what is being cored|2PPT thing removed
coregistration.01|normalize or standardize different viewpoints or input types||0PAG technician, entity doing the normalization|1PPT thing being normalized, realm of data
cork.01|to plug or seal; to stuff with cork||0PAG corker|1GOL thing corked
corner.01|have a monopoly on, having a monopoly (watch out for non-events!)||0PAG monopolist|1PPT thing monopolized
cornify.01|convert into a horny tissue|cornification|0PAG cause of cornification|1PPT hardened tissue
coronate.01|ritual crowning of a monarch|coronation|0PAG entity performing the crowning|1PPT new monarch|2PRD new title, role
corral.01|put into a corral, pen||0PAG cowboy, agent|1PPT animal
correct.01|make right|correction|0PAG corrector|1PPT thing that was wrong
correct.02|right||1PPT correct entity
correlate.01|to be mutually related|correlation correlated|0PAG causer of relation|1PPT topic, first entity in relation|2PPT with what? second entity in relation
correspond.01|exchange letters with or communicate generally, exchange of communication|correspondence|0PAG first (or all) correspondent(s)|1PPT additional correspondent|2VSP subject matter of correspondence
correspond.02|be parallel/equivalent to|correspondence|1PPT topic, theme|2PPT compared with
corroborate.01|confirm truth of a statement||0CAU confirmation of truth, supporting evidence|1PPT statement
corrode.01|fade, fade; cause to be erroded|corrosion|0PAG agent, causing fading|1PPT thing fading|2PRD end point
corrugate.01|shape into ripples and ridges||0PAG agent/cause of corrugation|1PPT patient, entity wrinkled
corrupt.01|to contaminate, deteriorate from normal standard, turning bad|corruption|0PAG agent/cause|1PPT entity corrupted|2MNR instrument|3VSP specific aspect of arg1 being corrupted
cosh.01|to strike with a cosh (a bludgeon)||0PAG hitter|1PPT victim
cosign.01|be accountable for someone else's debt by signing an agreement with them and being jointly responcible||0PAG signer with low income who requires help|1PPT loan, lease, mortgage, or other agreement entered|2PAG signer with higher income who's credit is used to qualify for loan
cospeciate.01|develop into a new species|co-speciate cospeciation co-speciation|1PPT entity evolving|2PRD evolved into; end state|3VSP evolved from; start state|4VSP other species co-evolved with
cosplay.01|dress in costume as a pop culture character||0PAG entity in costume|1PPT character
cosponsor.01|to sponsor together with another sponsor|co-sponsor|0PAG additional sponsor|1PPT entity sponsored
cosset.01|to make a pet of, fondle, pamper into tame resignation||0PAG guardian, pamperer|1PPT pampered pet
cost.01|requires cash||1PPT commodity|2VSP price|3GOL buyer
costume.01|put into a costume||0PAG costumer, wardrobe designer|1PPT person wearing costume|2PRD costume
cotransfect.01|simultaneously transfect with two, unrelated nucleic acids, one of which carries a marker gene|cotransfection|0PAG intentional agent of cotransfection (e.g. scientist)|1GOL recipient of cotransfection (e.g. cell)|2PPT nucleic acid(s) inserted into the cell
cotton.01|take a fancy to||0PAG entity taking a fancy|1PPT fancying what/whom
couch.01|to word in a certain manner||0PAG speaker, agent|1PPT utterance|2MNR manner
cough.01|cough, hack, quickly pushing air from the lungs|coughing|0PAG cougher|1PPT the cough itself|2VSP sputum or other entity expelled from/through respiratory tract
cough.02|say in a coughing manner||0PAG speaker|1PPT utterance|2GOL hearer
cough_up.03|give under duress||0PAG giver|1PPT thing given
coumadinize.01|administer coumadin to||0PAG prescribing/administering agent|1PPT patient receiving coumadin treatment
counsel.01|to advise|counseling|0PAG advisor|1GOL entity advised|2PPT advice
count.01|enumerate|counting|0PAG counter|1PPT thing counted|2PRD count itself (measure, amount, extent)
count.02|include||0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2PRD group
count.03|rely, depend||0PAG depender|1PPT depended on|2PRD secondary predication on arg1
count.04|matter||1PAG important thing
countenance.01|to approve, condone||0PAG agent, causer|1PPT thing approved
counter.01|make a reaction||0PAG reactor|1PPT in reaction to|2PRD reaction
counteract.01|work against, prevent||0PAG worker, Agent|1PPT action or object being prevented|3MNR instrument
counteraction.01|action against, in response||0PAG actor|1GOL in response to, target of the action, against/on/towards|2PPT subject matter of action (see example)
counterattack.01|to make a return attack||0PAG attacker, agent|1PPT entity attacked|2MNR instrument
counterbalance.01|to oppose with an equal force||0PAG opposer|1PPT entity counterbalanced
counterchallenge.01|challenge in return||0PAG challenger|1GOL challenged (champion?)|2PPT challenged-to, heroic task
counterfeit.01|make a false duplicate|counterfeiting|0PAG copyist, agent|1PPT original, entity counterfeited
counterproductive.01|a hinderance to a goal, productivity||0PAG hinderance, counterproductive thing|1PPT goal, target that arg0 is counterproductive to
counterprogram.01|to schedule programming to compete with another show||0PAG agent, programmer|1PPT competing program, counterprogrammed show|2MNR programming used to counterprogram, counterprogrammed with
counterreaction.01|act in responce to a stimulus||0PAG agent, re-reactor|1PPT reacted-to|2PRD reaction
countersue.01|call to court||0PAG litigant|1PPT defender|2CAU crime|3PRP intended prize
countertraction.01|traction opposed to another traction, used in reduction of fractures||0PAG docter performing countertraction|1PPT entity countertraction is applied to
countervail.01|act against||0PAG countervailer|1PPT thing acted against
coup.01|sudden change of government, takeover||0PAG new leading party, coup stager|1PAG overthrown government
couple.01|link one thing with another|coupling|0PAG joiner|1PPT first thing|2PPT second thing
course.01|move swiftly like water||0PAG liquid|1PPT channel
court.01|pursue (romantically)||0PAG suitor|1COM courted
courtmartial.01|put on trial by the military||0PAG military, agent, one bringing case|1PPT entity tried (defendant/case)|2CAU crime/accusation; tried for|3GOL adjudicator (if specified from military branch bringing charges)
cover.01|has responsibility for, handles, insures, accounts for|covering coverage have_coverage|0PAG agent|1PPT thing, entity covered|2MNR covered with, value|3VSP danger, insured against
cover.02|smear, put over, spreading across|covering|0PAG causer of covering|1PPT thing covered|2PPT covered with
cover.03|broadcast|coverage|0PAG news organization, media|1PPT event, thing covered
cover_over.05|cover completely||0PAG agent|1PPT thing being covered|2MNR the cover itself
cover_up.04|obscure||0PAG coverer|1PPT thing covered
coverage.06|physical coverage||0PAG intentional agent|1GOL thing covered|2PPT covered with
covet.01|to wish, long, or crave for||0PAG agent|1PPT entity wished for
cow.01|to make timid and submissive||0PAG intimidating entity|1PPT entity intimidated|2MNR manner or instrument if separate from arg 0
cowardly.01|lily livered scaredy cat||1PPT entity/act that is cowardly (my require concatenation)
cower.01|shrink away in fear, cringe||0PPT afraid entity
cowrite.01|set pen to paper||0PAG first writer|1PRD thing written|2COM second author, if separate mnetion|3GOL benefactive
cox.01|to act as a coxswain (helmsman) for a ship||0PAG coxswain|1GOL ship, crew
cozen.01|to cheat, trick out of something||0PAG cheater, deceiver|1PPT theme, money or possession being taken through trickery|2DIR entity tricked, person/source of thing taken
cozen.02|to deceive, potentially doop into doing something||0PAG deceiver|1PPT person deceived|2PRD Arg1 is deceived into doing, thinking what?
crab.01|to catch crabs (the crustacean)|crabbing|0PAG agent or causer|1PPT entity gathered|2VSP gathered into|3GOL beneficiary
crack.01|make a cracking noise, making a joke, cracking sound|cracking|0PAG shaker|1PPT thing shaking
crack.02|break, but not into pieces|cracking|0PAG breaker|1PPT thing broken|2MNR instrument
crack.05|hit|cracking|0PAG hitter|1PPT hit|2MNR instrument of hitting|3LOC location, usually with 'across'
crack.07|try|take_crack have_crack|0PAG entity trying|1PPT thing tried
crack_down.06|punish something more harshly, suppress, harsher punishment, becoming strict|crackdown cracking_down|0PAG punisher, enforcer|1PPT crime/entity being suppressed, punished
crack_up.03|crack up: cause hilarity, causing hilarity|cracking_up|0PAG joker|1PPT laugher|2MNR joke
crack_up.04|crack up: go crazy, go crazy|cracking_up|1PPT lunatic
crackle.01|make crackling noises||0PPT thing crackling
cradle.01|support protectively||0PAG agent, cradler|1PPT theme, thing cradled
craft.01|to make by hand and with much skill, capable as a craftsman|crafty|0PAG crafts(wo)man, agent|1PRD theme
crafty.02|devious, conniving||1PPT devious entity/act
cram.01|put stuff into a container||0PAG crammer|1PPT stuff being put in|2GOL container
cram.02|study very hard, very fast||0PAG student|1PPT subject
cramp.01|obstruct, hinder with painful constriction, painfully constricting|crampy cramping|0PAG causer of cramping|1PPT entity being cramped, experiencer|2MNR cramped with what, instrument if separate from arg 0
crane.01|stretch the neck||0PAG stretcher, agent|1PPT neck
crank_out.02|produce||0PAG producer, creator|1PPT product
crank_up.01|increase intensity of||0PAG cranker|1PPT what's gotten more intense
crap.01|defecate slangily||0PAG agent of crapping|1PPT the crap itself
crappy.02|generally not very good||1PPT generally crappy entity
crappy.03|unskilled at||1PAG unskilled entity|2PPT non-skill
crappy.04|anti-beneficial||1PAG harmful thing|2GOL anti-beneficiary
crash.01|to break, undergo damage, possibly producing a characteristic sound, possibly resulting in a sound||0PAG causer of damage, agent|1PPT entity crashed
crash.02|to enter uninvited, invite oneself in||0PAG entity entering|1LOC party
crash.04|fall asleep heavily, maybe someplace other than home||0PAG sleeper|1LOC location
crash_out.03|to create quickly and sloppily||0PAG creator|1PPT entity created
crate.01|to pack in a crate||0PAG packer|1PPT thing packed|2GOL crate, location
crave.01|want a lot|craving|0PAG wanter|1PPT thing wanted
crawl.01|to advance slowly||0PPT agent, entity crawling|1LOC direction
crayon.01|draw with crayon||0PAG artist|1PPT thing drawn|2GOL destination
craze.01|(cause to) become crazy, insane, beyond reason||0PAG agent, cause|1PPT experiencer, thing made crazy|2MNR instrument
crazy.02|really really like||0PAG liker|1PPT liked
crazy.03|insane, beyond reason||1PPT crazy entity/act (may involve concatenation)
creak.01|to make a squeaking sound||0PAG entity creaking
cream.01|beat soundly||0PAG beater|1PPT beaten
cream.02|cook with/in cream||0PAG cook|1PPT food
crease.01|become wrinkled, folded||0PAG agent, causer of creasing|1PPT entity being creased
create.01|create|creation|0PAG creator|1PPT thing created|2VSP materials used|3GOL benefactive|4PRD attribute of arg1
credential.01|license||0PAG granter of license|1PPT licensed thing|2PRD attribute of arg1
credit.01|give someone credit for smth, recognition||0PAG giver of credit|1GOL entity credited|2PPT credited for
credit.02|to enter as a credit||0PAG bookkeeper, agent|1PPT amount credited|2GOL account, credited to
creep.01|manner of motion||0PPT creeper|1LOC path
creep_out.03|scare||0PAG scary entity|1PPT scared entity|2MNR instrument (if seperate from arg0)|3EXT intensifier, extent
creep_up.02|approach||0PAG creeper|1GOL target
creepy.04|scary, unsettling||0PAG creepy entity|1PPT creeped out entity|2MNR instrument (if separate from arg0)|3EXT intensifier
cremate.01|to burn (a dead body) to ashes||0PAG causer of cremation|1PPT entity cremated|2MNR instrument or manner if separate from arg 0
crenate.01|formation of abnormal notching around the edge (of a cell, etc) due to water loss|crenation|0PAG agent, causer of crenation|1PPT entity crenated|2MNR instrument, if separate from Arg0
crepitate.01|snap, crackle, pop|crepitation|1PPT snapping thing
crest.01|come over the top of a hill, etc.||0PAG entity in motion|1PPT hill
crevasse.01|fissure within a crevasse|crevassing|0PAG causer of cleft (rare)|1PPT entity cracked
crew.01|serve as crew||0PAG crew, agent|1GOL ship, crewed what?
crewel.01|emboider with worsted yarn||0PAG embroiderer|1GOL surface, thing decorated|2PPT image embroidered
cribriform.01|perforate||0PAG agent; hole poker|1PPT entity perforated|2MNR instrument
cribriform.02|like a flat layer of bone||1PPT flat bony layer
cricket.01|playing cricket||0PAG cricket player
crime.02|a violent or evil act|commit_crime|0PAG criminal|1PPT act|2GOL crime against, (anti)benefactive
criminal.03|characterized by crime (as a crime, or as capable of committing crime)||0PAG agent, legislative body|1PPT crime|2GOL criminal
criminalize.01|make into a crime|criminalization|0PAG agent, legislative body|1PPT crime|2GOL criminal
crimp.01|to have an obstructive effect||0PAG agent, causer|1PPT thing crimped
crimson.01|(cause to) become red||0PAG causer of red coloration|1PPT thing becoming red
cringe.01|to shrink back, as in fear||0PPT fearful entity
crinkle.01|furrow||0PPT crinkler|1PPT thing crinkled
cripple.01|injure very badly, disable||0PAG causer, agent|1PPT victim|2MNR instrument
crisis.01|dire situation||1PPT nature of the crisis|2GOL experiencer of crisis
crisp.01|fry||0PAG cook|1PPT food
crisp_up.02|crisp up||0PAG cook|1PPT food
crisscross.01|cross repeatedly, creating criss-cross pattern|criss-cross criss_cross|0PAG entity in motion|1PPT barrier, thing criss-crossed
critical.02|of utmost importance, crucial to||1PAG thing that is crucial|2PPT situation that arg1 is critical to|3GOL beneficiary
critical.03|in grave physical condition (medical)||1PAG entity in critical condition
criticism.04|judge carefully, but not necessarily negatively, esp art/literature|critical|0PAG judge, critic|1PPT work judged, critiqued
criticize.01|criticize, blame, judging harshly and negatively|criticism critical criticizing|0PAG critic|1PPT entity being criticized|2CAU on what grounds?
critique.01|offer an oppinion judgement,or to criticize||0PAG critiquer|1PPT entity being critiqued
croak.01|die||1PPT corpse
crochet.01|fashion||0PAG maker, agent|1PRD entity fashioned|2VSP material
crook.01|(cause to) bend||0PAG agent|1PPT finger
croon.01|to hum or sing softly||0PAG singer|1PPT song
crop.01|to cut||0PAG cutter, agent|1PPT entity cropped|2EXT extend|3DIR start point|4GOL end point
crop_up.02|to appear unexpectedly||1PAG entity cropped
cross.01|(cause) two things to intersect|crossing|0PAG crosser|1PPT two things
cross.02|move perpendicularly to some barrier|crossing|0PPT entity in motion|1PPT barrier
cross.04|eliminate from a list|crossing|0PAG crosser|1PPT item|2DIR list
cross.05|make angry|crossing|0PAG maker|1PPT angry entity
cross_out.03|eliminate|crossing_out|0PAG eliminator|1PPT eliminated
cross_over.06|cause one entity to span a gap|crocross_overss_out crossing_over|0PAG agent|1SE1 spanning entity|2SE2 spanned entity|3SRC start location|4GOL destination|5AXS1 spanning axis of arg1|6AXS2 spanned axis of arg1
crossbreed.01|breeding different varieties||0PAG agent, cause or breeder|1PPT first or all breeds if in one plural mention|2PPT second thing cross-bred WITH|3GOL product, offspring
crosscontaminate.01|contaminate the source and the destination simultaneously|cross-contaminate cross_contaminate crosscontamination cross-contamination cross_contamination|0PAG causer of contamination|1GOL thing becoming contaminated|2PPT contaminant|3DIR other thing becoming contaminated at the same time
crosscorrelate.03|compare one set of data against another|cross-correlate cross_correlate crosscorrelation cross-correlation cross_correlation|0PAG agent/causer of correlation|1PPT first (or all) set correlated|2PPT second set
crossexamine.01|question a witness (as if) after the opposition|cross-examine crossexamination cross-examination|0PAG interrogator|1GOL witness|2PPT subject-matter of interrogation|3PRD witness's role in the proceedings
crossfire.07|gunfire coming from both directions||0PAG shooter|1PPT gun/projectile
crosspollinate.01|to pollinate by means of cross-pollination|cross-pollinate crosspollination cross-pollination|0PAG farmer, bees, agent|1PPT plants
crossreference.01|check information from one source against another source||0PAG person doing the checking|1PPT first source of information|2PPT source of information being referenced against
crouch.01|to bend forward||0PAG entity crouching
crow.01|to gloat or boast||0PAG gloater, agent|1PPT entity crowed about
crowbar.01|force a thing into a destination||0PAG agent, wielder of crowbar|1PPT entity allowed in (theme)|2GOL destination|3MNR the crowbar
crowbar.02|attack/ pry at with a crowbar, potentially with resulting state||0PAG agent, wielder of crowbar|1PPT thing attacked/pried/damaged with a crowbar (patient)|2PRD resulting state of arg1
crowd.01|fill to capacity, crowding past capacity, full|crowded|0PAG agent, causer|1GOL container|2PPT substance
crowd.02|get too close to, undergoing a violation of personal space|crowded|0PAG agentive thing too close|1GOL thing too close to
crown.01|put a crown on somebody/thing||0PAG putter of crown|1PPT receiver of crown|2PRD crown, or attribute of arg1
crown.02|culminating event||0PAG agent/ owner of culmination/achievment|1GOL crowned event|2PPT crowning event/achievment
crown.03|highest point of||1PPT highest point|2GOL foundation/support
crown.04|put an enamel cover over a tooth||0PAG dentist|1GOL tooth|2PPT cover
crucial.01|of utmost importance||1PAG thing that is critical|2PPT situation arg 1 is critical to|3GOL beneficiary, when seperate from arg 2
crucify.01|kill by means of mounting on cross||0PAG agent, crucifier|1PPT person being crucified
crucify.02|treat cruelly||0PAG agent, mistreater|1PPT person being mistreated
crude.01|vulgar||1PPT vulgar entity/act
crude.02|unrefined, rough, unprocessed||1PPT unrefined substance, entity
cruel.01|inflicting suffering||0PAG agent of cruel behavior|1PPT cruel action/behavior|2GOL affected entity, target of cruel behavior
cruise.01|travel at leisure||0PAG traveller
cruise.02|look for a sexual partner in a public place||0PAG seeker|1LOC public place
crumb.01|coat with breadcrumbs||0PAG chef, coater|1GOL meat, entity coated in bread crumbs|2PPT bread crumbs themselves, usually specifies type of crumb
crumb.02|break up into crumbs||0PAG volitional agent breaking up arg1|1PPT bread, entity broken up into crumbs|2MNR instrument
crumb.03|remove, clean crumbs from a table||0PAG waiter, busboy cleaning crumbs|1PPT table
crumble.01|cause to be in little pieces||0PAG causer of crumbling|1PPT thing crumbling
crump.01|to make a sound like an engine lacking lubrication||1PPT engine, sound emitter
crumple.01|break down, fold, wrinkle||0PAG causer of damage|1PPT thing crumpled
crunch.01|reduce to small pieces||0PAG causer of damage|1PPT thing crunched|2PRD endstate
crusade.01|act for a cause, in (or like in) holy war||0PAG crusader|1GOL the cause acted for (or against)
crush.01|press, break, pressing|crushing crushed|0PAG agent, causer|1PPT thing crushed|2MNR instrument, if separate from arg0|3DIR crushed from or upon
crush.02|be infatuated|have_crush|0PAG liker|1PPT object of affection
crust.01|forming or becoming covered by a crust, forming a crust|crusting|0PAG causer of crusting|1PPT entity becoming crusted, crusty
cry.01|speak loudly, yell, demand, possibly while weeping|crying|0PAG speaker|1PPT utterance, demand|2GOL hearer
cry.02|cry, weep|crying|0PAG cryer|1PPT cognate object
cry_down.04|decry, express low opinion of|crying_down|0PAG agent, decrier|1PPT devalued entity|2CAU reason for low opinion
cry_out.03|speak loudly, yell, speak while weeping|crying_out|0PAG speaker|1PPT utterance, demand|2GOL hearer
cry_out.05|fixed: cry (one's) eyes out||0PAG crier|1PPT fixed: arg0's 'eyes'|2VSP over what|3GOL to whom
cryopreserve.01|preserve by freezing||0PAG agent, causer of freezing|1PPT thing being preserved|2MNR instrument used to freeze, preserved in/with
crystallize.01|bring together, solidfy (physically or metaphorically)|crystalize|0PAG agent|1PPT patient|2DIR source, materials
csection.01|surgical birth||0PAG doctor|1PPT soon to be mother, patient
ct.01|scan using computed tomography|CT CT_scan CAT_scan CT_test|0PAG performer|1PPT entity scanned|2LOC more specific entity scanned, if in addition to ARG1
cta.01|clear to auscultation, cta- bilaterally|ctab|1PPT lungs or other tissue, patient, that was clear when listened to.
cte.01|imaging scan of the intestines using computed tomography|CTE CT_enterography computed_tomography_enterography|0PAG performer|1PPT entity scanned
cub.01|give birth to a cub||0PAG mother bear|1PPT baby bear
cuban_out.01|oversatiate with cuban food/culture|cubanaed_out|0PAG oversatiator|1PPT oversatiated one|2MNR instrument
cube.01|cube||0PAG agent/cause of cubing|1PPT entity becoming cubes|2MNR instrument used|3PRD resulting state of arg1, often prepositional
cuckold.01|an unfaithful wife who thereby makes a cuckold of her husband||0PAG unfaithful wife, agent|1PPT husband
cuckoo.01|make the noise of a cuckoo||0PAG cuckoo-er
cuckoo.02|repeat monotonously||0PAG cuckoo-er
cuddle.01|hug, snugglingly, marry|cuddling|1PAG one half|2COM second half
cuddly.02|liking to cuddle, suitable for cuddling||0PAG one half|1PPT second half
cudgel.01|strike||0PAG hitter|1PPT victim|2PRD resulting state
cue.01|give a signal for||0PAG signaler|1PPT cue itself|2GOL see-er, benefactive
cuff.01|hit in punishment||0PAG hitter|1PPT victim
cull.01|gather, collect, pluck||0PAG collector|1PPT collected|2DIR group or source
culminate.01|to reach the highest point, to end||1PPT entity ending|2PRD culmination point
culpable.01|blameworthy, responsible for|culpability|1PPT entity worthy of blame|2CAU for what
cultivate.01|to grow, develop, nurture, growing|cultivation|0PAG grower, developer, agent|1PPT thing prospering, theme
culture.01|grow, cultivate, groom or nurture for one's own purposes||0PAG agent|1PPT patient
cum.01|ejaculate, orgasm||0PAG experiencer of ejaculation, orgasm|1PPT cognate object, mention of cum itself
cunning.01|crafty, clever||1PAG clever one|2PPT area of cleverness
cup.01|to shape into a cup or cup-like formation||0PAG shaper, creator of cup|1PPT entity, material shaped into cup
cup.02|to place in a cup||0PAG agent placing something in cup|1PPT liquid, entity placed in cup
cup.03|applying suction cups to the body|cupping|0PAG agent, cupper|1PPT customer, entity receiving treatment|2LOC body part cupped
curable.03|able to be cured||0PAG doctor (etc)|1DIR patient|2PPT illness or injury|3MNR instrument, treatment
curate.01|select art, food or other items for display||0PAG curator|1PPT show
curb.01|reduce, reduction||0PAG causer of reduction, Agent|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
curbstomp.01|stomp someone's face into a curb||0PAG stomper|1PPT victim
curdle.01|causer||0PAG causer|1PPT patient, thing curdling
cure.01|treat an illness completely|curative|0PAG doctor (etc)|1DIR patient|2PPT illness or injury|3MNR instrument, treatment
cure.02|preserve (as in meat or hide)||0PAG agent|1PPT patient
curette.01|using a curette to remove unwanted tissue|curetting curretage|0PAG agent, user of curette|1PPT patient, entity curette is being used on
curious.01|curious||0PPT stimulus-- what intrigues arg1|1PAG curious/intrigued entity
curious.02|strange; 'curiouser and curiouser'||1PPT thing that is strange (may require concatenation
curl.01|(cause to) be coiled, spiraled|curled|0PAG causer of coiling|1PPT coiled thing|2LOC secondary attribute
curl_up.02|exist in curved state||1PPT curved entity
curling.03|ice sport||0PAG sportsman, team
curry.01|brush a horse||0PAG agent, brusher, currier|1PPT horse|2MNR brush, instrument
curry.02|curry favor||0PAG entity seeking favor, agent|1PPT fixed: favor|2GOL with whom
curry.03|spicy indian food||0PAG cook|1PPT food
curse.01|use bad language||0PAG speaker|1PPT utterance, four letter words|2PPT listener
curse.02|condemn||0PAG agent, condemner|1PPT curse|2GOL recipient, poor cursed soul
curtail.01|make be less, limit||0PAG logical subject, thing causing limitation|1PPT thing limited
curtain.01|hide||0PAG hider|1PPT thing hidden|2GOL hidden from
curtsey.01|bow||0PAG bower|1GOL bowed to
curve.01|to turn sharply||1VSP thing curving
cushion.01|to protect from impact||0PAG protector, agent|1PPT entity cushioned|2VSP cushioned for/from/against
cuss.01|swear, use foul language|cussing|0PAG cusser|1PPT utterance|2GOL target of cussing
custody.01|take possession of||0PAG possessor|1PPT possession
customize.01|adapt for a specific purpose/person||0PAG adaptor, agent|1PPT thing customized|2GOL purpose/beneficiary/target
cut.01|slice, injure|cutting|0PAG intentional cutter|1PPT thing cut|2DIR medium, source|3MNR instrument, unintentional cutter|4GOL beneficiary
cut.02|reduce|cutting|0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3DIR start point|4GOL end point
cut.03|various idiomatic usages||0PAG cutter|1PPT thing cut (deal, corners, class, etc)
cut.12|execute, make happen|cutting|0PAG executor|1PPT thing done|2COM other party
cut.13|make a recording (because records have to be etched)|cutting|0PAG artist|1PPT recording|2VSP producer/media company/label|3COM other artists involved
cut.14|ditch class|cut_class|0PAG ditcher|1PPT explicit name of the class
cut.15|move abruptly from one scene to another, as in film editing or viewing|cutting|0PAG agent, editor|1PPT film|2DIR scene immediately before the cut|3GOL scene immediately after the cut
cut_above.26|superior to||1PAG superior entity|2PPT inferior entity
cut_and_dry.18|straightforward, candid||0PAG candid entity|1PPT subject matter, straightforward thing|2GOL listener|3VSP specific aspect of arg1 that is straightforward
cut_and_run.24|to hurry off promptly, abandon effort, flee|cut_bait cut_anchor cut_bait_and_run cut_anchor_and_run|0PAG person fleeing, cutter and runner|1PPT topic/entity abandoned|2CAU danger; in the face of what
cut_and_run.27|to hurry off promptly, escape, flee danger||0PAG person fleeing, cutter and runner|1PPT who or where they are leaving|2CAU danger; in the face of what
cut_back.05|cut back: reduce, reduction|cutback|0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3DIR start point|4GOL end point
cut_cheese.20|flatulate||0PAG flatulent one
cut_corners.17|do a less than thorough job, take shortcuts||0PAG entity taking a shortcut|1PPT project
cut_down.11|reduce||0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3DIR start point|4GOL end point
cut_fine_figure.22|project a beautiful image; look attractive|cut_figure|1PAG good-looking entity|2PPT image of what
cut_it.19|measure up|cut_mustard cut_and_run|0PAG entity hoping to measure up|1PPT domain of achievement
cut_loose.06|cut loose: set or become free||0PAG causer of freedom|1PPT entity undergoing freedom|2DIR source, cause of unfreedom
cut_loose.07|cut loose: set or become free||0PAG causer of freedom|1PPT entity undergoing freedom|2DIR source, cause of unfreedom
cut_off.04|slice off|cutting|0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument|4GOL beneficiary
cut_off_nose_to_spite_face.27|do something self-detrimental to spite someone else||0PAG self-sabotaging entity|1VSP reason for self-sabotage
cut_out.06|eliminate||0PAG eliminator|1PPT thing eliminated|2DIR source
cut_out.09|arrange||1PAG thing arranged|2GOL arranged for whom
cut_rug.23|dance||0PAG dancer|1PPT description of rug/dance
cut_slack.21|give some leeway to||0PAG entity giving leeway|1PPT entity receivin leeway|2VSP amount of slack|3VSP subject matter (or rope)
cut_to_chase.16|get to the point||0PAG rambling entity|1PPT the point|2VSP about what subject matter
cut_up.08|cut completely||0PAG cutter|1PPT thing now in pieces
cut_up.10|laugh and joke||0PAG first or all jokers|1COM other entity cutting up with|2PPT joke, cutting up about what?
cute.01|adorable||1PPT adorable entity
cycle.01|to ride a bicycle|cycling|0PAG cyclist, agent
cycle.02|to go through a cycle||1PPT thing going through cycle|2EXT EXT or MNR|3DIR low point|4GOL high point
cyclone.01|natural disaster: general spinning wind disaster||1PPT mention of wind|2EXT scale (might be Fujita scale, etc.)|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT diameter
cynical.01|jaded||0PAG stimulus of cynicism-- what arg1 is cynical about/in response to|1PPT cynic, entity/action characterized as cynical
cystectomy.01|removal of all or part of the urinary bladder||0PAG surgeon|1PPT thing removed|2DIR removed from
cystectomy.02|removal of a cyst||0PAG surgeon|1PPT thing removed|2DIR removed from
cystic.01|having/characterized by cysts||1PPT cystic entity
cystojejunostomy.01|surgery that creates a connection between the jejunum and a cyst for drainage of the cyst||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the jejunum is used
cystoprostatectomy.01|removal of the urinary bladder and the prostate||0PAG surgeon|1PPT removed|2SRC removed from
cystoscopy.01|procedure for examining the bladder and urethra by inserting a tiny camera into the urethra|cystoscopic_exam|0PAG performer of procedure|1PPT patient, undergoer of procedure
cytology.01|examination of cells||0PAG performer|1SRC source of cells (urine, specimen, etc.)
dab.01|to touch lightly||0PAG toucher, agent|1PPT thing hit, touched|2PPT paint,etc. dabbed with what?
dabble.01|do lightheartedly||0PAG dabbler|1PPT pasttime
daily.01|occurring every day||1PPT daily thing
dally.01|not be prompt||0PAG one who dallies|1PPT thing dallied over
dam.01|obstruct with dam||0PAG agent|1GOL location of the dam
damage.01|to harm or spoil, damaging, destructive, causing harm|damaged damaging|0PAG agent, causer|1PPT entity damaged|2MNR instrument
damn.01|consign to hell, condemning|damning|0PAG damner, God|1PPT damned, sinner
damp.03|be slightly wet||1GOL location that is slightly wet|2PPT liquid
damp.04|to restrain or weaken||0PAG restrainer, agent|1PPT thing damped
dampen.01|(cause to) become slightly wet|dampening|0PAG causer of wetness, agent|1GOL thing becoming damp|2PPT liquid
dampen.02|(cause to) stop vibrating, restrain, lessen|dampening dampened|0PAG causer of non-vibration, agent|1PPT thing vibrating
dance.01|dance!, dance|dancing|0PAG dancer|1PPT dance|2PPT partner
dance.02|move dancingly||0PPT mover|1LOC path
dandle.01|pamper, handle like a baby||0PAG dandler|1PPT dandled
dangle.01|to hang loosely||0PAG causer of dangling, agent|1PPT entity dangling
dapple.01|create spots||0PAG dappler|1GOL thing dappled|2PPT spots
dare.01|impelled action, brave|daring|0PAG urger|1PPT impelled agent|2PRD impelled action
dark.02|not reflecting much, if any, light|darker|1PPT thing that doesn't reflect light|2VSP specific part of arg1, if also mentioned
dark.03|morbid, depressive, evil, macabre||1PAG macabre thing|2VSP specific aspect of arg1 that is macabre
darken.01|(cause to) become dark|darkening|0PAG causer of darkening|1PPT thing becoming dark
darn.01|repair by sewing||0PAG agent, repairer|1PPT patient, thing(s) being darned|2MNR instrument, thread
dart.01|move rapidly||0PAG agent of motion (includes volitional intransitive subjects)|1PPT entity being moved around (includes non-volitional intransitive subjects)|2LOC path of darting|3DIR source|4GOL destination
dart.02|shoot with a dart||0PAG shooter|1PPT wild animal|2MNR with what
dart.03|take a tuck out of a fabric item||0PAG tailor|1PPT garment (or other fabric item)
dash.01|hit||0PAG hitter|1PPT thing hit, dashed
dash.02|run for a short distance||0PPT runner|1LOC path|2GOL destination
dash_off.03|to write, make, or accomplish hastily||0PAG hurried producer|1PPT thing produced|2GOL benefactive
date.01|assign a calendar date|dating|0PAG assigner of date|1GOL item being labelled|2PPT date
date.02|date romantically|dating|0PAG dater|1COM dated
daub.01|to brush, touch with another substance||0PAG dauber, agent|1GOL thing touched,daubed|2PPT daubed with what?
daunt.01|cause courage to flag|daunting|0PAG stimulus|1PPT momentarily courageless entity
dawdle.01|not be prompt||0PAG dawdler
dawn.01|to become known||1PPT thing becoming known|2GOL experiencer
dawn.02|to begin to become light in the morning, an opening time period||1PPT day dawning, thing beginning
daydream.01|dream while awake, fantasize||0PAG daydreamer|1PPT dream
daze.01|to send into a stupor||0PAG causer of daze|1PPT dazed entity|2MNR instrument, if separate from cause
dazzle.01|cause amazement|dazzling|0PAG stimulus of amazement|1PPT bedazzled entity|2MNR instrument, if separate from arg0
dd.01|designated drive||0PAG designated driver|1GOL beneficiary, drunk passenger
deaccent.01|remove accent||0PAG remover|1DIR thing removed from|2PPT thing removed
deacetylate.01|remove the acetyl group from a compound|deacetylation|0PAG agent of deacetylation (e.g. scientist)|1PPT thing deacetylated|2MNR instrument|3PRD product of deacetylation
deactivate.01|to render inactive||0PAG deactivator, agent|1PPT entity deactivated
dead.01|no longer alive, active, in play||0PAG agent|1PPT dead entity|2MNR instrument
dead.02|'you are dead to me': sworn off, no longer acknowledged||1PAG entity no longer acknowledged|2VSP perciever, entity who has sworn off arg1
dead.03|numb, unresponsive to a stimulus||0CAU stimulus to which arg1 doesn't respond|1PPT numb, unresponsive entity
deaden.01|impair in vigor, no longer alive, active, in play||0PAG agent|1PPT patient, entity being deadened|2MNR instrument
deadlock.01|two processes stopping each other from completing||1PPT thing(s) deadlocking
deadly.04|deathly, toxic||0PAG cause of death|1PPT entity it is toxic for
deaf.02|be unable to hear||0PAG unhearing entity|1PPT deaf to
deafen.01|cause to go deaf||0PAG causer of deafness|1PPT now-deaf entity
deal.01|handle, deal with, transaction|dealing make_deal|0PAG dealer (or all dealers)|1PPT co-dealer|2PRD subject/type of transaction|3VSP value of transaction
deal.02|play cards, distribute something, distribution|dealing|0PAG dealer, distributor|1PPT cards, thing distributed|2GOL other player(s), distributed-to
deal.03|situation, occurance, event||1PPT the situation, occurance, or event
deaminate.01|remove an amino group from an organic compound|deamination|0PAG intentional agent of deamination (e.g. scientist)|1PPT thing deaminated (e.g. amino-acid)|2MNR instrument (e.g enzyme)|3PRD product of deamination (not the ammonia molecule)
debark.01|remove bark||0PAG remover|1DIR debarked entity|2PPT thing removed
debatable.02|able to be argued||0PAG debater|1PPT topic debated|2COM opponent
debate.01|to discuss or argue about||0PAG discussant(s), debater(s)|1PPT thing discussed|2COM person debated against
debauch.01|to morally corrupt||0PAG causer of corruption|1PPT entity corrupted|2MNR corrupted with what? instrument if separate from arg 0 (unlikely)
debilitate.01|to weaken or make feeble|debilitation debilitating debilitated|0PAG cause of weakening|1PPT patient, thing becoming weaker
debit.01|subtract, take away, count as a debt||0PAG subtracter|1PPT thing being subtracted|2DIR thing being subtracted from, or who must pay
debone.01|remove flesh||0PAG remover|1DIR removed flesh from|2PPT thing removed
debowel.01|remove bowel||0PAG remover|1DIR victim|2PPT thing removed
debride.01|to remove necrotic tissue or foreign matter (f. ex. from a wound)||0PAG entity removing|1PPT thing being removed|2DIR removed from
debrief.01|obtain information following a mission or act|debriefing|0PAG interrogator, one conducting debriefing|1GOL interviewee, giver of information|2PPT topic
debug.01|remove faults from||0PAG debugger|1DIR software, machine
debulk.01|remove as much of a malignant tumor as possible|debulking|0PAG doctor|1PPT tumor|2GOL patient/benefactive
debunk.01|eliminate falsehoods||0PAG agent of truth|1PPT subject of falsehoods
deburr.01|remove burrs||0PAG remover|1DIR victim|2PPT burr, thing removed
debut.01|make an appearance for the first time|make_debut|0PAG causer of appearance|1PPT thing appearing
decamp.01|to leave (camp or more generic place)||0PPT entity leaving, agent|1LOC place leaving|2GOL destination
decant.01|pour liquid from bottle into pitcher||0PAG pourer, decanter|1PPT liquid
decapitate.01|remove the head||0PAG agent|1PPT entity now without a head
decay.01|rot, become unwholesome||0PPT thing decaying
decease.01|be dead|deceased|1PPT corpse
deceive.01|lie to, trickery, fooling|deception deceptive|0PAG liar|1PPT lied to|2PRD lied about
decelerate.01|(cause to) slow down, slowing down or causing to slow down|deceleration|0PAG agent, causer of slowing|1PPT entity slowing down
decent.01|generally acceptable, sufficient||1PPT generally sufficient entity|2GOL target of decent behavior
decent.02|adequately skilled at||1PAG adequately skilled entity|2PPT skill
decentralize.01|cause to not have a center||0PAG causer, agent|1PPT decentralized thing
decide.01|decide|decision make_decision|0PAG decider|1PPT the decision itself|2GOL beneficiary|3VSP subject-matter of decision
decimate.01|destroy||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
decipher.01|decode||0PAG code-breaker|1PPT encrypted data|2PRD decoded data
deck.01|to decorate, adorn||0PAG decorator, agent|1GOL entity decked|2PPT decoration
deck_out.02|to dress up||0PAG person putting on clothes|1GOL person wearing clothes|2PPT clothes
declaim.01|to recite||0PAG speaker|1PPT utterance
declare.01|announce or assert|declaration make_declaration|0PAG announcer|1PPT utterance|2GOL hearer|3PRD attributive
declassify.01|make/keep secret||0PAG secret-keeper|1PPT secret
declaw.01|remove claw||0PAG remover|1DIR victim|2PPT claw, thing removed
decline.01|fall,||1PPT logical subject, patient, thing declining|2EXT EXT, amount declined by|3DIR start point|4GOL end point, end state of arg1|5LOC specific aspect of arg1 in decline
decline.02|demure, turn down||0PAG entity turning down|1PPT thing turned down
decoct.01|distill into liquid by boiling||0PAG agent, entity doing the decocting|1PPT first or all ingredients|2PPT additional ingredients, water|3PRD end state
decode.01|translate a coded message into readable message||0PAG causer of transformation, decoder|1PPT message decoded|2PRD end state, translation when separate mention from arg 1|3DIR start state, code
decommission.01|to revoke a commission or authorization||0PAG revoker, agent|1PPT task|2GOL recepient
decompensate.01|deteriorate, become unable to compensate for a deficiency|decompensation|0PAG causer of deterioration|1PPT entity deteriorating|2PRD end state (deteriorating into)|3DIR start state (deteriorating from)
decompose.01|(cause to) break down, decay|decomposition|0PAG cause of decomposition|1PPT thing undergoing decomposition
decompress.01|return data to and uncompressed state|decompressed|0PAG entity (person, computer or program) doing the decompressing|1PPT file being decompressed|2MNR tool used in decompression
decompress.02|reduce the physical pressure in|decompression|0PAG agent or cause of decompression|1PPT entity in which the pressure is being reduced|2MNR tool used to aid in decompression
decompress.03|relax/recover from an affliction||1PPT entity recovering from an affliction|2PAG the affliction
decondition.01|lose muscle tone or fitness, becoming less adapted to|deconditioning|0PAG causer of deconditioning|1PPT entity un-adapted|2GOL no longer as adapted to
decongest.01|cause to become unclogged|decongestion|0PAG agent|1PPT passage|2MNR substance previously blocking passage
decontaminate.01|clean completely||0PAG cleaner|1DIR dirty thing, now clean
decorate.01|put on decorations, putting decorations on something|decoration|0PAG decorator|1GOL thing decorated|2PPT decorations
decorticate.01|remove the outer layer (ie cortex or scar tissue)|decortication|0PAG remover, agent|1PPT stripped of, layer removed|2PRD removed from
decouple.01|take apart, separate||0PAG agent, cause of separation|1PPT first or all (where one constituent) things being separated|2PPT thing being separated from (when separate constituent)
decrease.01|go down incrementally, having gone down|decreased|0PAG causer of decline, agent|1PPT thing decreasing|2EXT amount decreased by, EXT or MNR|3DIR start point|4PRD end point
decree.01|to issue or demand by decree||0PAG ruler, issuer of decree|1PPT entity decreed|2GOL listener
decriminalize.01|make into less of a crime (or not a crime)|decriminalization|0PAG agent|1PPT (former) crime|2DIR start state|3PRD end state
decry.01|publicly express low opinion of||0PAG agent, decrier|1PPT thing with low value|2PRD reason
decrypt.01|decode, decipher|decryption decrypted|0PAG decoder|1PPT thing decoded
dedicate.01|intend to use for some purpose, designation for a specific purpose|dedication dedicated|0PAG agent, dedicator|1PPT thing dedicated|2GOL to what
dedifferentiate.01|revert from specialization|de-differentiate dedifferentiation de-differentiation|1PPT thing reverting|2DIR former specialized realization|3PRD more general realization
deduce.01|infer, conclude from facts||0PAG agent, entity now believing something|1PPT belief|2DIR source of belief
deduct.01|subtract, take away|deduction|0PAG subtracter|1PPT thing being subtracted|2DIR thing being subtracted from
deem.01|hold, view as||0PAG assigner|1PPT object, thing under consideration
deemphasize.01|to minimize the importance of||0PAG causer of deemphasis|1PPT entity deemphasized
deep.02|extending/located at a great distance (esp. downward)|depth deepest|1PPT deep thing|2LOC extending/located where
deep.03|rich in meaning, complex|depth|1PAG entity rich in meaning|2PPT meaning/complexity arg1 is rich in
deep.04|low in pitch|depth|1PPT thing low in pitch
deep.05|aesthetically rich|depth|1PPT aesthetically rich thing
deep.06|spatial dimension: Arg1 has a quantifiable dimension called 'depth'|depth deeper deepest|1SE1 entity with a spatial 'depth' dimension|3EXT deep in what|4AXS axis (of Arg1) measured|5SCL scale
deep.07|location: Arg1 is located probably far downward or inward within a probably vast substance/space|depth deeper deepest|1SE1 entity located in a deep place|2LOC deep in what substance/space|3EXT depth measurement|4AXS axis (of the location) measured|5SCL scale
deepen.01|make/become deeper|deepening|0PAG agent, causer of deepening|1PPT thing getting deeper
deepfry.01|cook in hot oil||0PAG frier|1PPT fried|2MNR instrument of frying
deescalate.01|(cause to) decrease in size or intensity||0PAG causer|1PPT thing decreasing
deface.01|to spoil by harming||0PAG agent, causer|1PPT entity defaced|2MNR instrument
defame.01|damage the reputation, character, or good name by slander or libel, slander, libel|defamation|0PAG speaker|1PPT subject|2PRD reason
defang.01|remove fangs||0PAG remover|1DIR victim|2PPT thing removed
defarnesylate.01|remove the farnesyl group from a compound|defarnesylation|0PAG intentional agent of defarnesylation (e.g. scientist)|1PPT thing defarnesylated|2MNR instrument|3PRD result of defarnesylation
defat.01|remove fat||0PAG remover|1DIR remove fat from|2PPT thing removed
default.01|fail, fail to be able to pay||1PAG group/entity unable to pay|2PPT what they can't pay for|3GOL loaner of money|4VSP amount of money
default.02|automatic selection of an option in absense of intervention||1PAG thing activating default selection|2PPT the selection that is that default
defeat.01|to win over||0PAG entity victorious|1PPT entity defeated
defeather.01|remove feather||0PAG remover|1DIR victim|2PPT feather, thing removed
defecate.01|have a bowel movement|defecation|0PAG person in the bathroom
defect.01|to abandon a position or association|defection defecting|0PAG double agent, defector|1DIR entity defected from|2GOL entity defected to
defend.01|defend|defense defence|0PAG defender|1PPT defended|2MNR instrument|3GOL entity defended against
defer.01|put off until a later time||0PAG agent, causer of delay|1PPT event delayed|2TMP delay itself, EXT, or new time
defer.02|acknowledge as superior||0PAG inferior thing|1COM superior thing
defer.03|pass to||0PAG agent, passer|1PPT thing passed off|2GOL passed to, beneficiary
defibrillate.01|to restore normal contractions in the heart, stopping fibrillation of the heart; restoring normal contractions|defibrillation|0PAG agent, cause of defibrillation|1PPT entity defibrillated, patient|2MNR instrument of defibrillation
deficit.01|lacking|deficient|1PAG deficient entity|2PPT thing lacked|3PPT amount of arg1 lacked, if stated separately
defile.01|corrupt or taint||0PAG cause/source of defilement|1PPT thing becoming defiled|2MNR instrument if separate from ARG 0
define.01|assign a label or attribute; specify features or boundaries|definition defined|0PAG describer|1PPT thing defined|2PRD secondary attribute, described-as, definition
definite.01|certain, absolute||1PPT definite entity
definition.02|highlighting, emphasizing|defined|0PAG highlighter|1PPT thing highlighted/emphasized
definitive.03|final, resolving; the option after which there are not expected to be more options||1PPT definitive thing|2SET superset of options out of which ARG1 is final
deflate.01|anti-inflate|deflation|0PAG causer of deflation, agent|1PPT balloon, etc.
deflea.01|remove flea||0PAG remover|1DIR victim|2PPT flea, thing removed
deflect.01|block, avoid, causing to change course so as to miss|deflection|0PAG deflector|1PPT thing deflected
deflesh.01|remove flesh||0PAG remover|1DIR victim|2PPT flesh, thing removed
deflower.01|remove flower,beauty,innocence||0PAG remover|1DIR victim|2DIR flower, thing removed
defoam.01|remove foam||0PAG remover|1DIR thing defoamed|2PPT foam, thing removed
defog.01|remove fog||0PAG remover|1DIR thing defogged|2PPT fog, thing removed
deforest.01|remove trees|deforestation|0PAG remover|1DIR victim, source trees removed from|2PPT trees, forest, thing removed
deform.01|take on a new (usually bad) form|deformation deformed|0PAG causer of bad form, agent|1PPT thing being deformed, patient
deformable.02|able to be reshaped||0PAG agent, reshaper|1PPT thing being deformed|2PRD end state
defraud.01|to take something from by fraud||0PAG thief, fraud, agent|1PPT entity defrauded|2DIR contract|3EXT amount
defray.01|to pay or furnish money for costs/expenses||0PAG supplier, agent|1PPT entity furnished, usually expenses/money|2VSP expenses costs of what? entity purchased when separate mention from arg 1.
defrost.01|release from a frozen state||0PAG agent|1PPT patient, item being defrosted|2MNR instrument
defund.01|take away funding|defunding|0PAG entity taking away funding (agent)|1DIR entity losing funding|2PPT money, funds removed
defuse.01|render a bomb safe||0PAG defuser|1PPT bomb
defuzz.01|remove fuzz||0PAG remover|1DIR thing defuzzed|2PPT fuzz, thing removed
defy.01|to oppose, resist, or refuse|defiance|0PAG defiant one, agent|1PPT entity defied
degas.01|remove gas||0PAG remover|1DIR degassed thing|2PPT gas, thing removed
degenerate.01|become bad, becoming bad or worse|degeneration|0PAG causer of something becoming bad (rarely or never occuring)|1PPT thing getting worse|2EXT EXT|3DIR start point|4GOL end point
degerm.01|remove germ or oil||0PAG remover|1DIR degermed entity|2PPT germ,thing removed
deglaciate.01|lose glacier-cover|deglaciation|0PAG causer of glacier-loss|1PPT location losing its glacier cover
deglaze.01|remove bits||0PAG remover|1DIR deglazed entity|2PPT thing removed
deglycosylate.01|remove the sugar entity from a glycogen (but especially from a glycoprotein)|deglycosylation|0PAG intentional agent of deglycosylation (e.g. scientist)|1PPT thing deglycosylated (e.g. protein)|2MNR instrument|3PRD result of deglycosylation
degrade.01|to lower in quality or character, break down a compound|degradation|0PAG causer of degradation|1PPT entity degraded|2MNR instrument, if separate from arg 0
degrease.01|remove grease||0PAG remover|1DIR degreased entity|2PPT grease,thing removed
degrit.01|remove grit||0PAG remover|1DIR entity degritted|2PPT grit, thing removed
degum.01|remove gum||0PAG remover|1DIR victim|2PPT gum, thing removed
degut.01|remove gut or substance||0PAG remover|1DIR victim|2PPT thing removed
dehair.01|remove hair||0PAG remover|1DIR victim
dehead.01|remove head||0PAG remover|1DIR victim
dehisce.01|reopening of a wound, usually along suture lines||1PPT wound now open
dehorn.01|remove horn||0PAG remover|1DIR victim
dehull.01|remove covering of a seed||0PAG remover|1DIR seed|2PPT husk, thing removed
dehumidify.01|make not humid||0PAG agent, causing fading|1PPT thing fading|2MNR instrument or method
dehusk.01|remove husk||0PAG remover|1DIR victim
dehydrate.01|remove moisture from|dehydration|0PAG agent, causer of loss of moisture|1PPT patient, thing losing moisture
deice.01|remove ice||0PAG remover|1DIR thing deiced
deify.01|to exalto to the rank of a deity||0PPT deifier|1PAG deified
deign.01|condescend to an action beneath one's dignity||0PAG haughty agent|1PPT action condescended to
deink.01|remove ink||0PAG remover|1DIR place ink is remove from|2PPT ink; thing removed
deinstall.01|un-install||0PAG agent of de-installation|1PPT thing uninstalled|2DIR source location uninstalled from
deject.01|to cast down in spirit||0PAG causer of dejection|1PPT entity dejected
delay.01|cause to occur later in time than planned, occurring later than planned|delayed|0PAG agent, causer of delay|1PPT event delayed|2TMP delay itself, EXT, time period
delegate.01|delegate||0PAG delegator|1PPT thing given out (ie authority)|2GOL to whom
delegitimize.01|make illegitimate||0PAG cause of illegitimacy|1PPT thing becoming illegitimate
delete.01|remove, erasure|deletion deleting|0PAG entity removing|1PPT thing being removed|2DIR removed from
deliberate.01|think about, as a judge|deliberation|0PAG thinker|1PPT thought, thing deliberated on; usually: on/upon/about
delicate.01|fine, fragile, sensitive||1PPT delicate entity
delicious.01|tasty to the max||1PAG tasty morsel
delight.01|make happy, direct||0PAG agent, pleaser, pleasing thing|1PPT patient, entity pleased|2MNR instrumental (if in addition to arg0)
delight.02|mode of speaking||0PAG speaker|1PPT utterance|2GOL listener
delight.03|make happy, prepositional||0PPT happy entity|1PAG prepositional object
delimit.01|eastablish boundaries that define something||0PAG causer of boundary divide|1MNR boundary marker|2PPT item being defined
delineate.01|to outline, define, or specify features|delineation|0PAG defining entity|1PPT entity whose features are being outlined, define
delint.01|remove lint||0PAG remover|1DIR thing delinted
delist.01|take off of a list||0PAG lister|1PPT item|2DIR list
deliver.01|give, send|delivery|0PAG sender|1PPT sent|2GOL sent-to
deliver.101|give birth, assist in giving birth, giving birth or assisting in giving birth|delivery|0PAG person delivering baby|1PPT baby
delocalize.01|remove from a locality|delocalization|0PAG agent of delocalization (e.g. molecular process)|1PPT thing delocalized|2DIR delocalized from, source
delouse.01|remove lice from||0PAG remover of lice, agent|1DIR lousy thing
delude.01|mislead the mind or judgement of|delusion|0PAG misleader|1PPT misled to|2PRD misled about
deluge.01|flood,overwhelm||0PAG flood-er, overwhelmer|1GOL thing or place flooded|2PPT flood, liquid
deluster.01|remove the sheen||0PAG remover|1DIR thing delustered
delve.01|dig (deeply)||0PAG digger, delver|1LOC dug, delved into
demagnetize.01|cause to lose magnetic properties||0PAG causer of loss of magnetism, agent|1PPT patient, thing getting demagnetized
demagogue.01|behave as a demagogue, stirring up people's emotions to win them over on an issue||0PAG person stirring up emotions|1PPT issue, thing being made emotionally charged
demand.01|ask a favor, ask a request||0PAG asker|1PPT favor|2GOL hearer
demarcate.01|declare boundaries||0PAG declarer|1PPT demarcated entity
demarginate.01|returning of leukocytes to circulating pool in response to stress, seizures, chemical cause|demargination|0PAG agent or cause of demargination- intentional|1PPT entity demarginating|2MNR instrument- unintentional cause of demargination
demast.01|remove mast||0PAG remover|1DIR thing demasted (such as ship)
demean.01|to disgrace||0PAG causer of disgrace, agent|1PPT entity demeaned
dement.01|to (cause to) deteriorate mentally|demented|0PAG agent (rare)|1PPT patient of mental deterioration
demethylate.01|remove a methyl group from a chemical compound|demethylation|0PAG agent of demethylation (e.g. scientist)|1PPT thing demethylated|2MNR instrument|3PRD product of demethylation
demilitarize.01|remove armed forces, removal of military presence|demilitarization|0PAG agent|1PPT military presence (troops, weapons, etc)|2DIR location removed from
demineralize.01|(cause to) lose minerals|demineralization|0PAG cause of demineralization|1PPT entity losing minerals
demobilize.01|to discharge from military service||0PAG supreme commander, agent|1PPT person demobilized
democratic.02|of/for the people||1PAG entity that is democratic
democratize.01|make into a democracy||0PAG causer of democracy, agent|1PPT thing now a democracy
demolish.01|destroy|demolition|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
demonize.01|portray as a demon||0PAG portrayer, agent|1PPT demonic entity
demonstrate.01|show (off)|demonstration|0PAG demonstrator|1PPT thing demonstrated|2GOL watcher
demoralize.01|corrupt or dismay|demoralization|0PAG agent, causer|1PPT entity demoralized|2MNR instrument if separate from ARG 0
demote.01|diminish in rank|demotion|0PAG causer of motion, employer|1PPT thing in motion, employee|2GOL destination, new job|3DIR source, old job
demur.01|to object politely||0PAG objector, agent|1PPT objection
demyelinate.101|degrading and destroying of myelin sheath covering nerves|demyelinating demyelination|0PAG causer of demyelination|1PPT demyelinated thing
den.01|inhabit a den, as in hibernation|denning|0PAG animal|1LOC den|2TMP duration of hibernation
denationalize.01|sell off government property||0PAG government, usually|1PPT property, usually industry
denature.01|modify the molecular structure (of a protein or other biological macromolecule)|denaturation|0PAG intentional agent of denaturation (e.g. scientist)|1PPT thing denatured|2GOL end state|3DIR start state|4MNR instrument, denaturant
denervate.01|to deprive an organ of attached nerves|denervation|0PAG agent, surgeon|1PPT patient, entity denervated
deniable.02|able to be denied||0PAG denier|1PPT thing denied|2GOL hearer
denigrate.01|minimize, play down||0PAG speaker|1PPT subject|2CAU grounds, reason
denominate.01|give a name, assign a designation to|denomination|0PAG assigner of name/value, agent|1PPT entity named|2PRD name, attribute
denote.01|serve as indication of||0PAG thing denoting|1PPT thing denoted|2MNR intrument
denounce.01|speak negatively about|denunciation|0PAG speaker|1PPT subject|2PRD grounds, reason
dense.01|composed of bits that are crowded together||1PPT dense entity
densify.01|()cause to) become dense|densification|0PAG causer of density|1PPT dense entity
dent.01|make a dent in||0PAG debter, agent|1PPT thing dented, patient|2MNR instrument
denuclearize.01|undo, eliminte nuclearization|de-nuclearize denuclearization de-nuclearization|0PAG causer of de-nuclearization|1PPT entity, institution de-nuclearized
denude.01|remove covering||0PAG uncoverer, agent|1DIR thing now uncovered|2PPT covering
deny.01|turn down, reject||0PAG denier|1PPT thing denied|2GOL anti-benefactive: entity being denied arg1
depalmitoylate.01|remove palmitate esters bound to a protein|depalmitoylation|0PAG intentional agent of depalmitoylation (e.g. scientist)|1PPT thing depalmitoylated (e.g. protein)|2MNR instrument|3PRD result of depalmitoylation
deparaffinize.01|remove parafin from||0PAG remover of paraffin|1PPT item encased in paraffin; removed from
depart.01|to go away, leave|departure|0PAG entity leaving, agent|1DIR departed from|2GOL departed for, destination
depend.01|rely|dependency dependent|0PAG depender|1PPT depended on
dephosphorylate.01|remove a phosphate group from an organic compound by hydrolysis|dephosphorylation|0PAG intentional agent of dephosphorylation (e.g. scientist)|1PPT thing dephosphorylated|2MNR instrument|3PRD product of dephosphorylation
depict.01|show to be|depiction|0PAG agent, depictor|1PPT thing described|2PRD attribute
depigment.01|(cause to) lose color|depigmentation|0PAG agent, person removing pigment|1PPT entity losing pigment|2PRD pigment, color itself
deplete.01|to use up or empty out|depletion|0PAG user, emptier, agent|1PPT source depleted|2DIR depleted of, thing removed
deplorable.02|worthy of loathing||0PPT loather|1CAU thing that is loathe
deplore.01|anti-admire||0PPT despiser|1CAU thing despised
deploy.01|set into place|deployment|0PAG deployer|1PPT deployed|2LOC deployed where
depopulate.01|make devoid of inhabitants||0PAG agent|1DIR area|2PPT former population
deport.01|to expel from a country|deportation|0PAG causer|1PPT entity deported|2DIR country deported from
depose.03|to dethrone, removal from an office or position|deposition|0PAG causer of removal|1PPT thing being removed|2LOC source: Arg1 is removed from where?
deposit.01|put, the act of putting something somewhere|make_deposit deposition|0PAG depositor, agent|1PPT thing deposited|2GOL where
deposition.02|law domain: give testimony under oath||0PAG deposer, legal professional taking deposition|1PPT deposed, person giving testimony
deprecate.01|express disapproval of, deplore||0PAG causer of apparent disapproval, agent|1PPT disaproved thing
depreciate.01|lose value|depreciation|1PPT thing losing value
depress.01|bring or bringing down (in mood or activity), blue, feeling down, sad|depression depressing depressed|0PAG causer of depression|1PPT entity getting depressed|2MNR instrument, if causer also present
depress.02|bring down (stock prices)|depression|0PAG causer of depression (agent or instrument)|1PPT stock|2EXT EXT|3DIR start point|4GOL end point
depressurize.01|to cause to lose pressure||0PAG causer of depressurization, agent|1PPT entity losing pressure
deprive.01|cause to not have|deprivation|0PAG entity removing|1PPT thing being removed|2DIR removed from
depurinate.01|removal of purine from DNA|depurination|0PAG scientist|1DIR source purine base removed from|2PPT purine base removed|3MNR depurinating chemical agent
deputize.01|empower, as with an appointment as deputy|deputization|0PAG agent (sheriff?)|1PPT deputy|2PRD role/title appointed|3PRP task in need of doing
derail.01|to bring to a sudden halt|derailing|0PAG agent, causer|1PPT entity derailed
derange.01|to upset the arrangement or sanity of||0PAG agent, cause|1PPT experiencer, thing deranged|2MNR instrument when separate mention from arg 0
derat.01|remove rat||0PAG remover|1DIR location
deregulate.01|supervise, watch over, removing/relaxing regulation|deregulation|0PAG deregulator|1PPT thing deregulated|2DIR start state|3PRD end state
derelict.01|broken down, worn out|dereliction|1PPT broken thing
derelict.02|neglectful of duties|dereliction|0PAG neglectful one|1PPT neglected (duties)
derib.01|remove ribs||0PAG remover|1DIR thing deribbed|2PPT thing removed
deride.01|to treat or speak of with contempt, treating with contempt|derision|0PAG treater, speaker, agent|1PPT entity derided|2CAU derided for what
derind.01|eviscerate||0PAG remover|1DIR victim
derive.01|create|derivation|0PAG creator|1PPT thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
desalinate.01|remove salt from|desalination desalinize desalinization|0PAG cause of loss of salt, agent|1PPT patient, thing losing salt
desalt.01|remove salt||0PAG remover|1DIR victim
desaturate.101|decreasing oxygen saturation in hemoglobin|desaturation|0PAG agent|1PPT entity undergoing desaturation|2MNR instrument
descale.01|remove scale||0PAG remover|1DIR victim
descend.01|to come down, lower oneself, or arrive, lowering|descending descended|0PPT entity descending|1DIR location/goal, descend on or to
describe.01|assign a label or attribute|description|0PAG describer|1PPT thing described|2PRD secondary attribute, described-as
descry.01|recognize||0PPT viewer|1PAG thing discerned|2PRD secondary attribute, described-as
desecrate.01|to violate the sacredness of|desecration|0PAG causer of desecration|1PPT entity desecrated
desensitize.01|cause to lose sensitivity|desensitization|0PAG cause of loss of sensitivity, agent|1PPT patient, thing becoming less sensitive|2GOL becoming less sensitive to what? stimulus of arg 1
desert.01|to abandon||0PPT entity leaving|1DIR entity deserted
deserve.01|deserve|deserving|0PAG deserving entity (entity who is owed)|1PPT thing deserved|2PRP in-exhange-for
desex.01|neuter; remove sexual content||0PAG remover|1DIR victim|2PPT thing removed
desiccate.01|(cause to) become dried out, cause to become dried out via an electric current|electrodesiccation|0PAG cause of transformation|1PPT entity dried|2MNR instrument or manner if separate from arg 0
design.01|design|do_design|0PAG designer|1PRD thing designed|2GOL benefactive|3PRP purpose
design.02|intentions, big plans that one is angling for|have_design got_design|0PAG intent one|1PPT intentions
designate.01|assign to a role|designation|0PAG designator|1PPT designated|2PRD role of arg1
desirable.02|worthy of wanting||0PAG wanter|1PPT wanted
desire.01|want, crave, desire|desirous|0PAG wanter|1PPT wanted
desist.01|stop it, already||0PAG stopper
desmoplastic.01|suffering desmoplasia (growth of fibrous connective tissue)||1PPT desmoplastic entity
despair.01|to give up hope||0PPT experiencer|1PAG entity despaired of
desperate.01|urgent to the point of despair||0PAG desperate one|1PPT desparate for/to what
desperate.02|urgent to the point of despair|desperation|0PAG desperate one|1PPT desparate for/to what
despise.01|anti-affection||0PPT despiser|1PAG thing despised
despoil.01|deprive by force||0PAG entity removing|1PPT thing being removed|2DIR removed from
despondent.01|utterly depressed||0PAG experiencer|1PPT reason for despondency
despotic.01|tyrannical||1PPT tyrant or tyrannical action
desprout.01|remove sprout||0PAG remover|1DIR victim
desquamate.01|shed bits of outer skin|desquamation|1PPT experiencer|2PPT skin, thing falling off
destabilize.01|to upset the stability|destabilization|0PAG agent, causer|1PPT entity destabilized
destarch.01|remove starch||0PAG remover|1DIR victim
destigmatize.01|remove associations of shame or disgrace||0PAG agent/cause|1PPT destigmatized entity|2PRD attribute
destine.01|assign to a specific purpose||1PPT entity destined|2PRP purpose
destress.01|remove stress||0PAG remover|1DIR thing destressed|2PPT stress, thing removed
destroy.01|destroy|destructive destruction|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
destruct.01|implode, become no more||0PAG agent (predicted but not observed)|1PPT thing being destroyed
detach.01|take off|detachment|0PAG entity removing, agent|1PPT thing removed|2PPT whole, source
detail.01|describe in detail||0PAG describer|1PPT details
detailed.02|elaborate||1PPT elaborate thing or that which is elaborated on
detain.01|to keep in custody or delay|detention|0PAG police, etc.|1PPT entity detained|2CAU detained for what?
detassel.01|remove tassle||0PAG remover|1DIR corn
detect.01|find, notice|detection|0PPT detector|1PAG detected|2MNR instrument(al process), if separate from arg0
detectible.02|able to be detected||0CAU agent|1PPT thing detected|2MNR instrument
deter.01|deter, scare away||0PAG agent, deterer|1GOL patient, entity deterred|2PPT secondary action (deter from X)|3MNR instrument, if separate from arg0
deteriorate.01|to grow worse|deterioration|0PAG causer|1PPT entity deteriorating|2PRD endstate
determine.01|set, establish, decide, already established|determined determination|0PAG decider|1PPT thing determined|2DIR grounds|3PRD attribute of arg1
determined.02|characterized by determination||0PAG determined entity|1PPT determined to do what?
detest.01|hate strongly||0PPT experiencer|1PAG target or hatred
detestable.02|worthy of being hated||0PAG hater|1PPT hated
dethrone.01|get rid of a king||0PAG usurper, revolutionary force, agent|1PPT king|2PRD kingdom, role
detonate.01|cause something to explode||0PAG bomber, agent|1PPT bomb
detour.01|travel out of one's way, by detour||0PAG agent, causer of detouring|1PPT entity put off original path|2GOL detour itself, new path
detract.01|to divert||0PAG causer of diversion, agent|1PPT entity detracted|2DIR entity detracted from
detrimental.01|affecting negatively, damaging||0CAU detrimental thing|1PPT entity damaged
detusk.01|remove tusk||0PAG remover|1DIR victim
devalue.01|to lessen the value of|devaluation|0PAG causer of lower value, agent|1PPT thing with lower value|2DIR original state
devastate.01|destroy|devastation|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction|3VSP specific aspect of arg1 devastated
devein.01|remove vein||0PAG remover|1DIR deveined entity|2PPT thing removed
develop.01|come about, arisen|development developed|1LOC location|2PPT theme
develop.02|create, having been intentionally grown, built up|development developed|0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication|5VSP specific aspect of arg1 being developed, if in addition to arg1
deviate.01|stray from the path, not following a straight path|deviated deviation|0PPT entity in motion|1PPT path
devise.01|come up with||0PAG deviser|1PPT thing dreamed up|2PRD secondary predication on arg1
devolve.01|pass on to a successor|devolution|0PAG giver, agent|1PPT thing given|2GOL recipient
devolve.02|grow worse||0PAG agent, causer of devolution|1PPT patient, thing growing worse|2DIR start state|3PRD end state
devote.01|make a strong connection with|devotion|0PAG causer of devotion|1PPT thing devoted|2GOL devoted to
devour.01|eat ravenously||0PAG eater|1PPT thing eaten
dewater.01|remove water||0PAG remover|1DIR thing removed water from|2PPT water, thing removed
dewax.01|remove wax||0PAG remover|1DIR dewaxed entity|2PPT wax, thing removed
deworm.01|remove worm|deworming|0PAG remover|1DIR dewormed entity|2PPT worm, thing removed
diabetic.01|having diabetes||1PPT diabetic entity
diagnose.01|discover a sickness, discovery of illness|diagnosis diagnostic|0PAG doctor|1PPT patient|2PRD illness
diagram.01|to represent by a diagram||0PAG diagrammer, agent|1PPT entity diagrammed
dial.01|to call on a telephone||0PAG entity dialing, agent|1PPT dialed number
dialectic.01|characterized by the exchange of logical arguments||1PPT entity/action characterized by logical argument
dialogue.01|talk about|dialog|0PAG agent/discussant|1PPT theme/topic|2COM second actor
dialyse.01|to subject to or undergo dialysis (sp. var. of 'dialyze')||0PAG performer of dialysis (doctor, technician, nurse)|1PPT undergoer of dialysis (patient)|2MNR instrument; dialysis machine if explicit
dialyze.01|to subject to or undergo dialysis||0PAG performer of dialysis (doctor, technician, nurse)|1PPT undergoer of dialysis (patient)|2MNR instrument; dialysis machine, if explicit
diaper.01|to swaddle in diapers||0PAG care-taker|1GOL baby|2VSP diapers themselves, type of diaper
dice.01|dice||0PAG agent/cause of dicing|1PPT entity being diced|2MNR instrument used|3PRD resulting state of arg1, often prepositional
dick_around.01|goof off, screw around||0PAG entity goofing off|1PPT with what, activity
dicker.01|argue in a petty manner||0PAG first arguer|1COM second arguer|2PPT topic
dictate.01|to impose or command, imposing, commanding, deciding, telling|dictation dictating|0PAG dictator, agent|1PPT message, command dictated|2GOL listener, dictated-to
dictate.02|speaking aloud for someone to write down|dictation|0PAG speaker|1PPT utterance|2GOL hearer, recorder
diction.01|speech: enunciation, wording||0PAG speaker|1PPT utterance
die.01|sterben|death dying|1PPT the deceased|2PRD cognate object
die.05|semi modal: wanting to, really bad||0PAG entity who really wants to|1PRD action wanted (dying to what)
die_down.02|subside||1PPT thing subsiding
die_off.04|become dead (as a group), bit by bit||1PPT dying thing
die_out.03|go extinct, terminate completely||1PPT dying thing
diet.01|watch what you eat, (restricting one's) food intake, regulating or modifying eating behavior|dieting|0PAG dieter|1PPT distinguishing characteristic of the diet (ultimately indicates food consumed or avoided)
differ.01|disagree, argue||0PAG first arguer|1PPT second arguer|2PPT topic
differ.02|be different, distinct, separate, unalike|difference different|1PAG first thing that is different|2PPT from what|3VSP domain in which args 1 and 2 are different
differential.01|calculate percentages of blood cells||0PAG calculator|1PPT blood; cells; thing being measured
differential.02|constituting or contributing to making a distinction between entities||0PAG cause of distinction|1PPT first thing differentiated|2PPT differentiated from (if seperate from arg 1)
differentiate.01|cause or point out a difference|differentiation|0PAG causer of difference|1PPT different thing(s)|2MNR instrument, when separate from arg0
differentiate.101|discern or mark a difference, cause or point out a difference|differentiated|0PAG agent discerning a difference|1PPT first thing differentiated|2PPT second thing differentiated (if a separate argument from first thing)|3PRD characteristics that differentiate
difficult.01|challenging|difficulty|1PAG challenging thing
diffract.01|cause diffraction|diffraction|0PAG agent, cause|1PPT thing diffracted|2PRD end point
diffuse.01|spread thinly, dispersing or spreading thinly|diffusion|0PAG agent or cause|1PPT theme, thing diffused
diffusely.02|spread thinly||0PAG agent/cause|1PPT theme, thin thing
dig.01|turn over, remove soil, excavation|digging|0PAG digger|1PPT hole|2LOC in what|3PPT in search of
dig.04|to like||0PAG liker|1PPT thing liked
dig.05|make an aggressive remark about||0PAG speaker|1PPT comment|2GOL recipient, hearer
dig_out.03|to remove||0PAG digger, agent|1PPT entity removed
dig_up.02|to excavate, turn up||0PAG digger, agent|1PPT entity turned up
digest.01|take in completely, like food, breaking down/processing of food|digestion|0PAG eater|1PPT nutrients
digitize.01|put into digital format|digitization|0PAG digitizer|1PPT thing digitized|2MNR former format
dignify.01|give worth to||0PAG giver of worth|1PPT recipient|2MNR how
dilate.01|cause to be very wide, causing to widen (legitimate alternate sp. of 'dilation'), (cause to) widen|dilated dilatation dilation|0PAG cause|1PPT wide thing (usually eyes)
diligence.01|hard-working and focused|diligent|0PAG diligent one|1PPT task
dilute.01|water down, make weaker||0PAG causal agent|1PPT thing weakening|2EXT EXT|3DIR start point|4GOL end point|5MNR instrument
dim.01|(cause to) decrease in intensity or brightness, lessen the effect of something||0PAG agent|1PPT patient
dime.01|colloquial; to nickel and dime someone||0PAG agent|1PPT patient
dimensional.01|some number of dimensions other than 2 or 3||1SE2 thing occuring in some number of dimensions|2EXT number of dimensions
dimensional.02|occuring in or dealing with 2 dimensions|two_dimensional two-dimensional 2-dimensional 2_dimensional 2-d 2d|1SE1 2D entity
dimensional.03|three-dimensional|three_dimensional three-dimensional 3-dimensional 3_dimensional 3-d 3d|1SE1 3D entity
dimerize.01|combine with a similar molecule to form a dimer|dimerization|0PAG agent of dimerization, dimerizer|1PPT first component of the dimer|2PPT second component of the dimer|3PRD result, dimer
diminish.01|make smaller|diminution diminished|0PAG causer of smallness, agent|1PPT thing becoming smaller|2EXT EXT|3VSP start point|4PRD end point
diminutive.01|small||1PPT small thing
dimple.01|mark with dimples, creating dimples in or becoming dimpled|dimpling|0PAG causer|1PPT entity dimpled
dine.01|eat dinner, eating, properly and politely|dining|0PAG eater|1PPT meal
dine_out.02|eat dinner at a restaurant||0PAG eater, diner
ding.01|make dinging sound or dent||0PAG one who dings|1PPT the dinged thing
dinner.01|eat dinner|have_dinner|0PAG eater|1PPT food
dip.01|fall slightly, no agent.||1PPT thing falling|2EXT EXT|3DIR start point|4GOL end point
dip.02|spoon, ladle||0PAG agent, dipper|1PPT thing dipped|2GOL dipped into
diplomatize.01|tactful conciliatory relations|diplomacy diplomatic|0PAG diplomat|1PPT subject matter of relations|2GOL other party
`;
