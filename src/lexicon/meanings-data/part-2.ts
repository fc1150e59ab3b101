// Written by scripts/meanings.mjs; do not edit.
// The names of rolesets and roles, and the function tags, of the PropBank frame files 3.1 and 3.4, by the PropBank
// project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
export const PART_2: string = `direct.01|provide direction, provide instruction/guidance (not cardinal directions!)|directing direction|0PAG director|1PPT thing directed|2DIR direction, towards what
direct.02|straightforward||1PPT straight thing
directmessage.02|send a direct message on twitter||0PAG person communicating a message, agent|1PPT message itself|2GOL receiver, recipient of message
dirty.01|(cause to) become dirty||0PAG agent, cause|1GOL thing dirtied|2PPT dirt
dirty.02|unclean, infused with dirt||0PAG agent, cause of dirtiness|1GOL dirty thing|2PPT dirt itself, with which arg1 becomes dirty
dis.01|insult, dishonor||0PAG dishonorer|1PPT entity dishonored
disable.01|make not work||0PAG disabler|1PPT thing not working
disabuse.01|free someone from misconception||0PAG entity freeing|1PPT thing being freed|2DIR freed from
disadvantage.01|cause to be in a less fortunate position||0PAG agent/ causer|1PPT entity at a disadvantage
disagree.01|disagree|disagreement have_disagreement|0PAG first arguer|1COM second arguer|2PPT topic
disallow.01|forbid, prohibit||0PAG entity to set boundaries, agent|1PPT forbidden action or thing
disappear.01|no longer be there||0PAG causal agent|1PPT the disappeared
disappoint.01|disappoint, let down|disappointed disappointment disappointing|0PAG disappointer|1PPT disappointed|2MNR instrument
disapprove.01|dissent to||0PPT disapprover|1PAG thing disapproved
disarm.01|to divest of a weapon or weapons, render harmless, taking away weapons, disarm|disarmament disarming|0PAG entity removing weapons, agent|1PPT entity disarmed of weapons|2PPT weapons removed
disassemble.01|to take apart||0PAG agent, disassembler|1PPT thing disassembled
disassociate.01|un-associate||0PAG causer of non-association, agent|1PPT thing not associated|2PPT separated from
disaster.01|catastrophe||1PPT nature of the disaster|2GOL experiencer of disaster
disavow.01|disclaim knowledge of, responsibility for, or association with; repudiate||0PAG disavower|1PPT thing disavowed|2GOL listener to statement of disavowal
disband.01|take/come apart||0PAG causer of not-together-ness, agent|1PPT thing coming apart
disbelieve.01|not believe||0PPT non-believer|1PAG thing not believed (in)
disburse.01|distribute money||0PAG bursar|1PPT money|2GOL recipient|3DIR source of money
discard.01|get rid of||0PAG discarder, remover|1PPT thing discarded|2DIR removed from, source
discern.01|to perceive||0PPT perceiver|1PAG entity perceived
discernable.02|be able to perceive||0PAG perceiver|1PPT entity able to be seen
discgolf.01|frisbee golf||0PAG frisbee golfer
discharge.01|remove supply, as with electricity||0PAG supplier|1PPT supply
discharge.101|to release, release from a location (not stuff being released itself)|discharging|0PAG releaser|1PPT patient|2DIR place released from (often implied)
discipline.01|give punishment||0PAG discipliner|1PPT disciplined|2CAU cause
disclaim.01|not claim||0PAG agent, non-claimer|1PPT topic, thing not claimed
disclose.01|say|disclosure|0PAG sayer|1PPT utterance|2GOL hearer|3PRD attributive
discolor.01|(cause to) have a bad color|discoloration discolored|0PAG causer of bad color|1PPT thing discolored|2PRD bad color
discombobulate.01|fluster,discompose||0PAG causer of nervousness|1PPT nervous person|2MNR manner or instrument if separate from arg 0
discomfit.01|cause discomfort||0PAG stimulus|1PPT discomforted entity
discompose.01|fluster, cause to be nervous||0PAG causer of nervousness|1PPT nervous person|2MNR manner or instrument if separate from arg 0
disconcert.01|cause frustration, upset composure||0PAG cause of lost composure|1PPT victim
disconnect.01|separate||0PAG entity causing separation|1PPT thing being divided|2PPT divided among/between, if separate from arg0
discontent.01|unhappiness, lack of satisfaction||0PAG causer of discontent|1PPT dicontented entity
discontinue.01|to stop doing or manufacturing|discontinuation|0PAG entity ending something, agent|1PPT thing discontinued
discount.01|reduce in price||0PAG discounter|1PPT commodity|2EXT EXT, amount of reduction|3DIR start point|4GOL end point
discount.02|identify as unimportant||0PAG identifier|1PPT unimportant thing|2PRD secondary attribute
discourage.01|to deprive of confidence, induce inaction||0PAG entity removing confidence, agent|1PPT entity discouraged|2PPT discouraged from
discourse.01|converse||0PAG speaker|1PPT subject|2GOL hearer
discover.01|find (out)|discovery discovered|0PAG finder|1PPT thing found, discovery|2GOL benefactive, found for|3PRD attribute on arg1 (found out to be/as what)
discredit.01|cause to lose prestige|discrediting|0PAG causal agent|1PPT thing losing prestige
discrete.01|separate; distinct; individuated, not connected|discreteness discretely|1SE1 first discrete thing|2SE2 second discrete thing, if distinguished from Arg1|3DOM domain in which the entities are discrete
discriminate.01|tell the difference among, discerning|discrimination discriminatory|0PAG agent, person with keen taste|1PPT choices
discriminate.02|illegal preferences, using unethical bias, unfairly giving favor to one group over another|discrimination discriminatory|0PAG bigot|1GOL victim (discriminated against)|2GOL beneficiary (discriminated in favor of)
discuss.01|talk about|discussion have_discussion|0PAG discussant|1PPT topic|2GOL conversation partner, if explicit
disdain.01|look down upon, dislike||0PPT disdainer|1PAG disdained
disease.02|(have a) disease|diseased|0PAG causer, disease|1PPT entity with a disease
diseased.01|unhealthy||0PAG infector, cause, germ, disease|1PPT entity diseased
disembark.01|get off of or out of a vehicle||0PPT passenger(s)|1LOC vehicle(s)
disembowel.01|eviscerate||0PAG remover|1PPT victim|2PPT bowel, thing removed|3MNR instrument
disenchant.01|no longer interested in||0PAG causer of lack of interest, agent|1PPT entity no longer interested|2VSP interested in what
disencumber.01|free from difficulty||0PAG entity freeing|1PPT thing being freed|2DIR freed from
disenfranchise.01|oppress||0PAG oppressor|1PPT oppressed
disengage.01|remove, take out of or off||0PAG remover, agent|1PPT thing removed, disengaged|2DIR from what
disentangle.01|end entanglement, cause to be separate||0PAG causer of separation|1PPT first (or all when one constituent) thing disentangled|2PPT second thing arg1 is disentangled from (when separate constituent)
disfigure.01|to mar the appearance or beauty of||0PAG agent|1PPT entity mutilated
disgorge.01|remove||0PAG disgorger|1PPT thing removed|2DIR source
disgrace.01|bring shame upon|disgraceful|0PAG causer of disgrace|1PPT entity disgraced|2MNR instrument or manner if separate from arg 0
disgruntle.01|upset, annoy|disgruntled|0PAG causer of disgruntlement|1PPT disgruntled entity
disguise.01|to modify the manner or appearance, to conceal||0PAG causer of disguise, agent|1GOL entity disguised|2PRD attribute
disgust.01|to sicken or repel, causing disgust|disgusting disgusted|0PAG stimulus|1PPT experiencer
dish.01|put onto a dish||0PAG disher|1PPT food
dish_out.02|distribute||0PAG distributor|1PPT thing distributed|2GOL distributed to
dish_up.03|serve||0PAG server|1PPT thing served|2GOL served to
dishearten.01|to deprive of confidence, induce inaction|disheartened|0PAG entity removing confidence, cause|1PPT entity disheartened
dishonest.01|deceptive, fraudulent||1PPT fraudulent entity|2PRD dishonest about what?
dishonor.01|bring shame upon|dishonour|0PAG causer of disgrace|1PPT entity dishonoured
dishonor.02|refuse to accept|dishonour|0PAG one rejecting|1PPT unexcepted item
dishonor.03|violate/rape|dishonour|0PAG assailant|1PPT victim
disillusion.01|to free from illusions, ideals||0CAU causer of disillusionment|1PPT entity without illusions|2PAG concerning what?
disincline.01|not want to||0PAG not wanter|1PPT action not wanted
disinfest.01|eliminate insects, vermin, or pests||0PAG agent, remover of pests|1GOL container, space, or entity currently infested|2PPT contaminants/vermin/pests being eliminated from Arg1
disinherit.01|deprive of an inheritance||0PAG entity denying inheritance|1PPT deprived inheritance|2GOL entity no longer receiving inheritance
disintegrate.01|fall apart completely|disintegration|0PAG causer of disintegration|1PPT thing disintegating
disinvite.01|uninvite, rescind an invitation||0PAG disinviter|1PPT entity disinvited|2GOL disinvited-to
dislike.01|anti-affection||0PPT disliker|1PAG object of disaffection
dislocate.01|move out of position|dislocation|0PAG agent|1PPT thing dislocated
dislodge.01|force out of a secure or settled position||0PAG agent or cause|1PPT theme|2DIR source, place dislodged from
dismantle.01|to take apart||0PAG taker apart, agent|1PPT entity dismantled
dismay.01|bewilder with disappointment||0PAG agent, causer|1PPT entity dismayed|2CAU entity dismayed at
dismember.01|take pieces off of|dismemberment|0PAG agent, butcher|1PPT victim
dismiss.01|remove, release||0PAG entity removing|1PPT thing being removed|2DIR removed from, former position
dismiss.02|label contemptuously||0PAG labeller|1PPT labelled|2PRD labelled as
dismount.01|get off a horse||0PAG former rider|1PPT horse (or other vehicle)
disobey.01|not obey|disobedience disobediency|0PAG disobeyer|1PPT rule or rule-giver
disorder.01|have a disorder||0PAG causer of disorder|1PPT entity with a disorder|2ADJ topic (disorder is relevant to what-- typical a body part)
disorganize.01|cause to be no longer organized|disorganization|0PAG causer, agent|1PPT entity disorganized|2PRD result, attribute of arg 1
disorient.01|cause to lose bearings, causing to lose bearings or get lost|disoriented disorientation|0PAG causer|1PPT entity disoriented
disown.01|disclaim relationship to||0PAG agent, disowner|1PPT theme, thing disowned
disparage.01|talk trash||0PAG talker, agent|1PPT victim
dispatch.01|to send|despatch|0PAG sender, agent|1PPT entity dispatched|2GOL dispatched to
dispel.01|force to go away||0PAG agent, causer|1PPT entity dispelled
dispense.01|stop some action||0PAG agent, entity causing something to end|1PPT thing ending
dispense.02|distribute|dispensation|0PAG dispenser|1PPT thing dispensed|2GOL dispensed to
disperse.01|to scatter||0PAG scatterer, agent|1PPT entity dispersed
dispirit.01|bring down (mood)|dispiriting|0PAG causer of depression|1PPT entity getting depressed|2MNR instrument, if causer also present
displace.01|move out of place|displacement|0PAG mover|1PPT moved|2LOC place
display.01|to present, exhibit||0PAG displayer, agent|1PPT entity displayed|2LOC location|3GOL displayed to whom? Seer of thing displayed
displease.01|to cause annoyance||0PAG stimulus|1PPT experiencer
disposal.03|availability||0PAG entity having arg1 available|1PPT thing available
dispose.01|get rid of|disposal|0PAG agent, entity getting rid of something|1PPT thing gotten rid of|2MNR instrument or manner, if separate from agent
dispose.02|(be) prepare(d)|disposition|0PAG causer of disposition|1PPT one prepared, with a disposition|2PRP prepared for what, kind of disposition
dispossess.01|deprive of possession||0PAG entity depriving|1PPT thing being deprived|2DIR possession; deprived from
disprove.01|show to be false||0PAG demonstrator of falseness, agent|1PPT false thing
dispute.01|argue||0PAG first (or all) arguer(s)|1COM second arguer|2PPT topic
disqualify.01|to declare unqualified||0PAG declarer, agent|1PPT entity disqualified|2VSP entity disqualified from
disquiet.01|upset, cause anxiety in||0PAG causer of disquiet|1PPT disquieted|2MNR instrument or manner if separate from arg 0
disregard.01|never mind||0PAG entity not paying attention|1PPT non-focus
disrespect.01|show no respect or regard for||0PAG agent|1PPT theme, thing no respect shown for
disrobe.01|undress||0PAG person removing clothes|1PPT person wearing clothes|2VSP attribute
disrupt.01|to interrupt, throw into disorder|disruption|0PAG disrupter, agent|1PPT entity disrupted
dissatisfy.01|make unhappy|dissatisfaction|0PAG stimulus of dissatisfaction|1PPT dissatisfied party
dissect.01|to examine or analyze, to take apart for examination or analysis|dissection|0PAG mad scientist, agent|1PPT entity dissected
dissemble.01|to feign; to disguise behind false appearance||0PAG person feigning
disseminate.01|to scatter widely, spread|dissemination|0PAG scatterer, agent|1PPT thing spread
dissent.01|to disagree, diverging from popular opinion|dissention|0PAG disagreer, agent|1PPT disagreement, dissent from
disservice.01|a harmful action||0PAG harmer|1PPT thing harmed, disservice to whom?|2MNR mention of disservice itself, what was the action that harmed?
dissimilar.01|be unlike||1PPT first thing that is unalike (or all things)|2PPT thing arg0 is unlike|3VSP characteristic that args 1 and 2 differ on
dissimilate.01|make two things less similar||0PAG causal agent|1PPT entity made less similar|2PPT entity arg 1 is made less similar from
dissimulate.01|to hide feelings/motives by pretense||0PAG person feigning|1PPT motives, feelings, etc. hidden by arg 0
dissipate.01|become undense|dissipation|0PAG cause of dissipation|1PPT thing becoming undense
dissociate.01|un-associate, making unrelated, separating|dissociation|0PAG causer of non-association, agent|1PPT thing not associated|2PPT separated from
dissolve.01|cause to come apart|dissolution|0PAG causer, agent|1PPT thing dissolving|2GOL medium, such as water|3PRD into components
dissuade.01|persuade not to||0PAG convincer|1PPT impelled (non)agent|2PPT impelled (non)action
distal.01|situated away from the center (of body or attachment point)||1PPT topic|2LOC distal to, reference point
distance.01|cause distance between two things||0PAG causer of distance|1PPT first thing|2PPT second thing
distant.02|be far from||0PAG causer of distance|1PPT first distant thing|2PPT second thing, distant from what
distemper.01|to mix pigments with water or glue, or paint with this mixture||0PAG causer of pigmentation|1PPT thing pigmented, colored|2PRD the color itself
distend.01|expand|distension distended distention|0PAG expander|1PPT distended thing
distill.01|remove impurities|distil|0PAG remover of impurities, agent|1PPT impurities|2DIR source, pure substance
distinguish.01|separate, divide|distinction|0PAG entity causing separation|1PPT thing(s) being divided|2DIR source, separated from, if separate from arg1
distort.01|alter badly|distortion distorted|0PAG alterer, agent|1VSP thing distorted
distract.01|draw attention away from something, not focused on what is at hand|distracting distracted distraction|0PAG agent or Stimulus|1PPT entity distracted|2PRD entity distracted from
distrain.01|confiscate by distress or legally take in exchange for debt||0PAG agent, confiscator|1PPT commodity taken
distress.01|(cause) anxiety or stress, anxious|distressed|0PAG cause|1PPT distressed entity|2MNR instrument, if separate from arg0
distribute.01|distribute|distribution|0PAG distributor|1PPT thing distributed|2GOL distributed to
distrust.01|have no confidence in||0PPT distruster, Experiencer|1PAG something|2PRD attribute
disturb.01|bother|disturbing disturbance|0PAG disturber|1PPT disturbed|2MNR instrument, if separate from arg0
ditch.01|run out on, leave behind||0PAG ditcher|1PPT entity left behind, run out on
dither.01|noisily do nothing||0PAG ditherer
diurese.01|to bring about or experience diuresis||0PAG causer of diuresis|1PPT experiencer of diuresis
divaricate.01|branch at a wide angle|divarication|0PAG causer of branching|1PPT thing splitting
dive.01|to plunge into water|diving|0PAG diver|1LOC area|2PPT dive for
dive.02|to drop, plunge||1PPT thing falling|2EXT extent|3DIR start point|4PRD end point
diverge.01|to branch out|divergence|0PPT entities diverging|1PPT second entity, diverged from
diversify.01|become diverse, (cause to) become more diverse|diversification|0PAG causal agent|1PPT thing becoming diverse|2GOL destination|3DIR source, start point
divert.01|cause to turn away|diversion|0PAG stimulus of turning|1PPT thing turning|2DIR from|3GOL to
divest.01|get rid of||0PAG entity removing|1PPT thing being removed|2DIR removed from
divide.01|mathematics, mathematical dividing|dividing|0PAG entity performing calculation|1PPT first operand|2PPT second operand, divided-by|3PRD resulting quantity, answer to math problem
divide.02|separate, separated; suffering disunity, causing separation|division dividing divided divisive|0CAU topic/causer/agent of division|1PPT separated entity|2GOL divided among/ between|3DIR other entity separated from
divide_up.03|separate|dividing_up|0PAG agent, divider|1PPT entity divided up 2|2GOL smaller units arg 1 is divided into/among
divine.01|intuit, know as if by divine inspiration||0PAG intuiter|1PPT intuited
divorce.01|to obtain a divorce|divorced get_divorced|0PAG initiator of end of marriage, agent|1COM ex-spouse
divorce.02|to separate||0PAG causer of separation, agent|1PPT entity separated|2PPT entity separated from
divulge.01|disclose something||0PAG sayer|1PPT utterance|2GOL hearer
divvy_up.01|divide, distribute||0PAG divider, agent|1PPT thing divided|2GOL portions, recipients
dizzy.01|(cause to) become dizzy|dizzying|0PAG causer of dizziness|1PPT dizzy entity
dizzy.02|feel a disorienting spinning sensation||0PAG causer of dizziness|1PPT dizzy entity
dj.01|disc jockey- currate and present a musical selection||0PAG dj|1LOC event in need of a musical host
dni.01|do no intubate||0PAG doctor; intubator|1PPT patient
dnr.01|do not resusitate||0PAG doctor|1PPT patient
do.01|auxiliary|
do.02|act|doing|0PAG agent, doer|1PPT thing done|2GOL benefactive, done for or about|3MNR instrumental|4COM comitative, companion while doing
do.04|have some association with||0PAG doer, usually *PRO*|1PPT thing with which something has to do, "with..." phrase|2PRD thing done, usually "nothing" "something" quantitative phrase
do.11|serve time (usually a sentence but could be an appointment)|doing|0PAG entity serving time|1PPT time, appointment, sentence
do.12|suffice||1PPT thing that suffices|2VSP for/as what role/purpose
do_away.05|get rid of, eliminate||0PAG eliminator|1PPT eliminated
do_business.01|name||0PAG first or all business-doers|1PPT business domain|2COM second business-doer|3VSP value of transaction
do_in.03|kill||0PAG killer|1PPT corpse
doable.10|able to be done/accomplished||0PAG doer|1PPT done
docile.01|gentle and yielding||1PPT gentle one
dock.01|(cause to) park (a ship) in a dock|dockings docking|0PAG agent, docker|1PPT thing docked, ship|2GOL destination (the dock)
doctor.01|to falsify or alter||0PAG causer of change, agent|1GOL entity doctored
document.01|to support with evidence|documentation|0PAG provider of evidence, agent|1PPT thing documented
dodder.01|dodder||1PPT entity moving, dodderer|2DIR start point|3GOL end point|4DIR path
dodge.01|avoid||0PAG avoider|1PPT thing avoided
doff.01|remove||0PAG remover|1PPT clothing removed|2DIR removed from|3VSP in exchange for, clothing put on instead
dog.01|follow and harass||0PAG thing following and harassing|1PPT thing followed and harassed
dogsit.01|care for someone's dog while they're away||0PAG dogsitter|1PPT dog|2GOL dog owner, who is away
dogsled.01|dogsled|dogsledding|0PAG agent (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
doing.07|nominal version of light verb||0PAG maker, subject of the light-verbish noun|1PRD true noun predicate
dole_out.01|distribute grudgingly||0PAG distributor|1PPT thing distributed|2GOL distributed to
doll.01|dress||0PAG entity putting on clothes|1PPT entity dressed up, decorated, wearing clothes|2PRD clothing itself or attribute; dressed up as what?
doll_up.02|dress||0PAG entity putting on clothes|1PPT entity dressed up, decorated, wearing clothes|2PRD clothing itself or attribute; dressed up as what?
dollarize.01|introduce american currency||0PAG introducer|1PPT introduced to
domesticate.01|cause to be tame, accustomed to home life||0PAG tamer|1PPT formerly wild beast|2MNR instrument
dominate.01|surpass, ruling over, be of greater importance or influence|dominant dominion domination dominated dominance|0PPT dominator|1PPT entity dominated
don.01|start to wear, put on||0PAG wearer|1PPT clothing
donate.01|give,|donation|0PAG giver|1PPT thing given|2GOL entity given to
done.08|be completed; bring to completion||0PAG person that brought arg1 to completion (mere agents of arg1 should just be within arg1)|1PPT activity completed, event that has stopped
done_for.06|set phrase: done for, doomed|do_for|1PPT doomed entity
dong.01|make a noise||1PPT doiging thing
doobydoobydo.01|sing "dooby dooby do", like sinatra||0PAG dooby dooby doer|1PPT utterance (dooby dooby do)
doodle.01|draw||0PAG artist|1PPT doodle|2GOL destination
doom.01|to condemn|doomed|0PAG condemner, agent|1PPT entity doomed|2PRD doomed to
dope.01|add a substance to alter performance||0PAG agent, person doing the doping|1GOL patient/destination, what/who the dope is being put into|2PPT the dope, substance that is being added
dope.02|smear with a liquid substance (as a lubricant or glue)||0PAG agent, smearer|1GOL destination, thing being slathered with liquid substance|2PPT liquid substance
dope.04|fly, hip, rad||1PPT dope thing (may require concatenation)
dope_up.03|dope_up: dose with narcotics|doped_up|0PAG agent, administerer of dope|1GOL patient/destination, thing/person the dope is being put into|2PPT the dope
dorm.01|staying in a dorm|dorming|0PAG first entity staying in a dorm|1PPT roommates|2LOC location, dorm
dormancy.01|period of inactivity|dormant|1PAG dormant thing|2TMP period
dorsiflex.01|flexion in the dorsal direction|dorsiflexion|0PAG agent, flexor|1PPT flexing part, muscle
dose.01|add substance to, adding or administering substance to|dosing|0PAG doser|1PPT thing dosed|2MNR dosed with
dot.01|to mark or cover with or as if with dots||0PAG who put the dots there|1GOL entity dotted|2PPT dots
dote.01|shower with love or attention||0PAG doter, affectionate entity|1GOL recipient, entity doted on
double.01|become twofold|doubling|0PAG causer of increase|1PPT thing increasing, rising|2PRD attribute of arg 1|3DIR start point|4GOL end point
double.02|act||0PAG actor|1PPT role
double.03|twice as much as||1PPT thing that is double|2VSP compared to what (single thing)
doublecross.01|deceive, betray|double-cross|0PAG deceiver|1PPT deceived
doublewrap.01|enclose twice|double-wrap|0PAG cause of wrapping|1PPT thing wrapped (ie, gift)|2MNR wrapper (ie, paper)
doubt.01|doubt, disbelieve|doubtful|0PAG disbeliever|1PPT disbelief
douche.01|irrigating some part of the body (usually the vagina)|douching|0PAG agent|1PPT entity irrigated|2MNR instrument
douchey.01|acting like a douche bag (jerk)||1PAG jerk
douse.01|cover with a liquid||0PAG douser|1GOL thing doused|2PPT liquid, doused with what?
dovetail.01|fit neatly/tightly||1PPT thing dovetailing|2PPT with what
down.01|cause to fall down, causing to fall down or touch the ground|downing|0PAG causer|1PPT faller
down.02|eat, consuming, finishing off|downing|0PAG eater|1PPT eaten
down.03|downward, low, reduced||0PAG causer|1PPT faller|2DIR start state|3GOL end state
down.07|on board, willing to participate||0PAG entity on board|1PPT with/for what
downgo.01|go or point downwards||1PPT thing falling or pointing down
downgrade.01|replace||0PAG replacer|1PPT old thing|2PPT new thing
downgrade.02|worsen||0PAG causer of worsening, agent|1PPT thing worsening|2EXT amount, EXT|3DIR start point|4GOL end point
downlink.01|transfer radio from the source to an alternate sight||0PAG downlinker, agent|1PPT program downlinked|2DIR Initial_Location|3GOL destination
download.01|transfer data from one computer to another|downloading|0PAG downloader, agent|1PPT file or program downloaded|2GOL storage device, downloaded to where?
downmodulate.01|modulate to a lower level|downmodulation|0PAG intentional agent of downmodulation|1PPT thing downmodulated (e.g. process)|2MNR instrument|3DIR start state, initial level|4GOL end state, resulting level
downplay.01|make to appear to be lesser||0PAG downplayer, agent|1PPT thing which is being downplayed
downregulate.01|reduce a cellular response to a molecular stimulus|downregulation|0PAG intentional agent of downregulation (e.g. scientist)|1PPT thing downregulated (e.g. protein or another molecule)|2MNR instrument (e.g. enzyme)
downscale.01|scale down|downscaling|0PAG agent, entity causing change in size|1PPT thing becoming smaller|2EXT EXT, amount changed by|3DIR start point|4GOL end point
downsize.01|reduce in size|downsizing|0PAG agent, evil corporate monolith|1PPT theme, peon or company
downvalue.01|to lower the value of something||0PAG cause of downvalueing|1PPT thing losing value|2PRD final value|3DIR original value, downvalued from what?
downwelling.01|accumulation and sinking||1PPT thing sinking/accumulating
doze.01|sleep lightly||0PAG sleeper
doze_off.02|fall into a light sleep||0PAG sleeper
draft.01|to compose or draw up a plan for|drafting|0PAG drafter, agent|1PPT plan, entity drafted|2GOL beneficiary|3COM other participant
draft.02|select from a group for some job/service|drafting|0PAG entity doing the choosing, agent|1PPT entity chosen|2PRD job or service to be performed|3DIR source
drag.01|(try to) cause motion, pulling on||0PAG dragger|1PPT thing dragged|2DIR direction
drag_feet.03|procrastinate, be very slow in doing||0PAG procrastinator|1PPT task/event put off
drag_on.02|drag continuously over a span of time||0PAG dragger|1PPT thing dragged|2DIR direction or path
drain.01|unfill, empty|draining drained|0PAG causative agent|1DIR container|2PPT substance
dramatic.01|over-acted, exaggerated in manner||1PAG over-actor
dramatic.02|specifically related to the theatrical arts||1PAG dramatic entity
dramatic.03|pertaining to a drastic change||1PPT change that is drastic
drape.01|place loosely over||0PAG draper|1GOL draped, thing covered|2PPT drapes, cloth
draw.01|art, the action of illustrating/making pictures with a writing implement|drawing do_drawing|0PAG artist|1PPT art|2GOL benefactive
draw.02|pull, extract, withdraw|drawing draw_down|0PAG puller|1PPT thing pulled|2DIR source
draw.05|brandish a weapon||0PAG armed one|1PPT weapon|2GOL adversary
draw_attention.03|act in a manner that causes others to pay attention|drawing_attention|0PAG attention-getter, entity or stimulus directing the attention of the crowd|1PPT entity who\u2019s attention is draw|2PPT drawn or attracted to, point of interest
draw_line.07|create an abstract boundary|draw_line_in_sand line_in_sand|0PAG boundary enforcer|1ADJ characteristic of the line|2LOC first (or all) things on one (or both, if together) side of boundary|3LOC thing on other side of boundary, if separate
draw_up.03|art: compose||0PAG artist|1PPT thing drawn|2GOL benefactive
draw_up.04|move||1PPT entity in motion
drawdown.01|reduction, depletion||0PAG agent of reduction|1PPT thing being reduced|2DIR start amount|3PRD end amount
drawl.01|manner of speaking||0PAG speaker|1PPT utterance|2GOL listener
dread.01|fear a lot||0PPT afraid entity|1PAG what you're afraid of
dreadful.02|generally awful||1PAG generally awful thing|2GOL target of awfulness
dreadful.03|absolutely unskilled at||1PAG unskilled entity|2PPT non-skill
dreadful.04|extremely anti-beneficial, unhealthy||1PPT unbeneficial thing|2GOL non-beneficiary
dream.01|dream|have_dream dreaming|0PPT dreamer|1PPT dream
dream_on.03|continue dreaming||0PPT dreamer
dream_up.02|come up with, devise, create||0PPT dreamer|1PPT thing dreamed up
dredge.01|dig up|dredging|0PAG agent, dredger|1LOC location dredged|2PPT entity dredged up
dredge_up.02|dig up|dredging_up|0PAG agent, dredger|1LOC location dredged, dug|2PPT entity dredged up from ground (arg1)
drench.01|to make wet all over||0PAG agent, causer of drenching|1GOL entity drenched|2PPT liquid, drenched with what?
dress.01|to put on clothes, decorate, covering, wearing clothes|dressing dressed get_dressed|0PAG person putting on clothes|1PPT person wearing clothes|2PRD attribute
dress_down.03|to censure severely or angrily||0PAG angry entity, agent|1PPT entity dressed down|2CAU dress down for
dress_up.02|to put on or wear formal or fancy clothes, to decorate, wearing formal clothes/adornments|dressed_up get_dressed_up|0PAG entity putting on clothes|1PPT entity dressed up, decorated, wearing clothes|2PRD clothing itself or attribute; dressed up as what?
dribble.01|to let fall in drops, dripping|dribbling|0PAG dribbler|1PPT thing being dribbled
dribble.02|bounce a ball|dribbling|0PAG causer of bouncing, basketball player|1PPT thing bouncing, basketball|2EXT extent|3DIR start point|4GOL end point
drift.01|move aimlessly||1PPT object in motion
drift_off.02|fall gently into a dreamy state (often sleep)|drifting_off|1PAG sleeper|2PPT sleep
drill.01|put holes into|drilling|0PAG driller, agent|1PPT thing drilled, gaining holes|2MNR drill|3PRP seeking (oil)|4PRD holes
drill.02|train, make practice||0PAG drill sargeant|1PPT recruits|2PRD action
drink.01|ingest liquids|drinking have_drink|0PAG drinker|1PPT liquid|2DIR source of liquid
drink.02|salute||0PAG drinker|1PPT thing saluted
drink_up.03|drink up: drink completely||0PAG drinker|1PPT drink
drip.01|(cause to) drip, (causing to be) dropping small drips|drippy|0PAG causal agent|1PPT thing dripping, liquid|2GOL source|3GOL destination
drip.02|description of liquid||1DIR thing dripping|2PPT descriptor
drive.01|drive or be driven around in a vehicle|driving drive_around|0PAG driver|1PPT vehicle or path
drive.02|cause to move or become, impelled, inspired|driven|0PAG driver|1PPT thing in motion|2PRD secondary predication on arg1
drive.03|desire for something||0PAG desirer, driven person|1PPT desired thing, driven to/for what?
drive.04|cause, effort, campaign||0PAG cause, campaigner|1GOL cause, campaign beneficiary|2PRD type of drive, attribute
drizzle.01|load||0PAG loader, agent|1GOL beast of burden|2PPT things that gets loaded
drone.01|dull, continued, low, monotonous sound||0PAG droner
drool.01|emit saliva|drooling|0PAG drooler|1PPT drool (cognate object)|2LOC destination of drool
drool.02|lust after heartily||0PAG drooler|1PPT thing lusted after
droop.01|hang downward|drooping|0PAG agent, causer (predicted)|1PPT theme
drop.01|go down, cause to fall|dropping|0PAG entity doing the dropping|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
drop.05|remove, end|dropping|0PAG remover|1PPT removed|2DIR source
drop.06|give, esp. names, mention in an offhand way|dropping|0PAG sycophant, giver|1PPT names, thing given
drop.07|spend money|dropping|0PAG big spender|1PPT amount of money|2PRP commodity
drop_by.02|coming for a short visit|dropping_by|1PPT visitor|3DIR visiting from|4GOL place visited
drop_in.08|stop by|do_drop_in|0PAG visitor|1PPT visited
drop_off.03|leave behind?|dropping_off|0PAG entity doing the dropping|1PPT entity being dropped off|2GOL destination, end state
drop_out.04|quit|dropping_out|0PAG quitter|1PPT thing quit (usually of-phrase)
dropship.01|retail practice of sending items from a manufacturer to customer, ship directly from wholesaler to customer|dropshipping|0PAG shipper|1PPT package|2GOL recipient|3DIR source
drought.01|natural disaster: prolonged water shortage||1PPT water in limited supply|2TMP duration of drought|3VSP death/injury toll|4VSP damages/cost|5EXT drought rating (D1-D5 scale)
drown.01|to cover completely or make imperceptible||0PAG entity covering|1PPT entity covered
drown.02|to die or kill by submerging in water||0PAG killer|1PPT person drowned
drown_out.03|to make imperceptible||0PAG a louder sound|1PPT an imperceptible sound
drowse.01|become drowsy, doze, be tired|drowsy|0PAG drowsy entity
drug.01|apply pharmaceuticals||0PAG applier of drugs|1PPT druggie|2MNR drug
drug_up.02|completive||0PAG drugger|1PPT patient/victim|2MNR drug
drum.02|make drumming noise||0PAG agentive drummer|1MNR instrument|2PPT drum surface
drum_up.01|gather, bring about||0PAG gatherer, agent|1PPT thing brought about
drunk.01|intoxicated (on alcohol)||0CAU alcohol|1PPT alcoholic
dry.02|(cause to) lose moisture|drying|0CAU cause of dryness|1PPT moistureless thing|2VSP liquid/moisture that is lacking
dry.04|lacking adornment, emotion, warmth||1PPT unadorned thing
dry.05|containing low residual sugar (as of wine)||1PPT thing low in residual sugar
dry.06|containing much strong liquor||1PPT strong drink
dry.07|abstaining from/prohibiting alcohol||1LOC location/entity abstaining|2PPT mention of alcohol
dry.08|lacking moisture||0CAU cause of dryness|1PPT moistureless thing|2VSP liquid/moisture that is lacking
dry_out.03|(cause to) become less moist||0PAG agent or cause, dry-er|1PPT thing losing moisture
dry_up.01|to make or become unproductive||0PAG entity causing unproductivity, agent|1PPT entity dried up
drydock.01|to store a ship out of water||0PAG docker|1PPT docked (boat)|2GOL drydock, location
dub.01|to name||0PAG assigner of name, agent|1PPT thing named|2PRD name
dubious.02|skeptical/hard to believe||0PAG skeptic|1PPT hard to believe thing
duck.01|to evade a responsibility or an object||0PAG evader|1PPT responsibility
due.01|owed, required||0PAG ower|1GOL recipient, entity owed/expecting arg2|2PPT thing expected, owed
due.02|caused by, attributable to||0PAG cause, stimulus|1PPT thing caused, experiencer
due.03|be scheduled for, planned for a time||1PPT thing that is scheduled|2PRD what arg1 is scheduled to do
duel.01|fight a duel, battling one-on-one|dueling|0PAG first dueler|1COM second dueler|2PPT spoils or point of contention
dull.01|(cause to) lose shininess||0PAG causer of dullness|1PPT thing getting dull
dull.02|boring, not interesting||0PAG boring thing|1PPT boring to whom?
dull.03|not sharp||0PAG causer of not-sharpness|1PPT not sharp thing
dull.04|not shiny||0PAG causer of dullness|1PPT thing getting dull
dumb.01|not smart or wise||1PAG thing described as dumb (may require concatenation- see exs)
dumb.02|unable to speak||1PAG entity unable to speak
dumbfound.01|make speechless with shock||0PAG cause of shock|1PPT shocked|2MNR manner or instrument if separate from arg 0
dump.01|get rid of|dumping|0PAG agent, entity getting rid of something|1PPT thing gotten rid of|2MNR instrument or manner, if separate from agent
dumpy.02|have the characteristics of a dump (or a blob)||1PPT dumpy entity
dung.01|apply dung (fertilizer) to||0PAG farmer|1GOL destination of fertilizer (location dunged)|2MNR the fertilizer
dungeonmaster.01|play the role of dungeon master in Dungeons and Dragons|dungeon_master dm|0PAG dungeon master|1PPT the game presided over|2GOL the group of players presided over
dunk.01|briefly immerse in a liquid||0PAG dunker|1PPT thing dunked|2GOL destination (dunked in)
dunk.02|make a dunk shot in basketball||0PAG basketball player|1PPT ball
duodenojejunostomy.01|surgery that creates an artificial connection between the duodenum and the jejunum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the bowel is used
dupe.01|trick||0PAG tricker|1PPT tricked|2PRD trick, induced action
duplicate.01|make a copy|duplication|0PAG copyist, agent|1PPT original
dusky.01|dark||1PPT dark entity
dust.01|sprinkle lightly|dusting|0PAG agent, sprinkler|1PPT dustlike substance|2GOL sprinkled-upon
dust.02|remove dust from surfaces||0PAG remover of dust, agent|1DIR surface
dust_off.03|remove dust, metaphorical/phrasal variant||0PAG agent|1PPT surface
duststorm.01|natural disaster: sever blowing dust|dust-storm dust_storm|1PPT mention of dust|2MNR wind speed|3VSP death/injury toll|4VSP damages/cost|5VSP visibility measurment
dwarf.01|be dramatically larger than||0PAG larger thing|1PPT smaller thing
dwell.01|reside, linger||0PPT dweller, inhabitant, entity in discourse|1LOC location, place, dwelling, topic
dwindle.01|become less||1PPT thing becoming less|2EXT EXT or MNR|3DIR start point|4GOL end point
dye.01|cause to have color|dyed|0PAG causer of coloration|1PPT thing with color|2PRD the color itself
dyke.01|enclose with a dyke/dike||0PAG causative agent, digger of dyke|1PPT thing enclosed by dyke
dynamic.01|changing, in motion||1PPT dynamic thing
dysfunction.01|not acting, working properly|dysfunctional|0PAG worker|1PPT job, project
dyspigmentation.01|abnormally form or distribute pigmentation||0PAG agent, cause of uneven color|1PPT entity with strange coloring|2MNR pigment, color itself
dysplastic.01|suffering dysplasia||1PPT dysplastic entity
dysregulate.01|impair a physiological regulatory mechanism|dysregulation|0PAG agent of dysregulation (e.g. scientist)|1PPT thing dysregulated (e.g. signaling)|2MNR instrument (e.g. protein, drug)
eager.01|eager||0PAG beaver, eager entity|1PPT desired thing or outcome, eager for what?
early.01|toward the beginning portion of a time period||1PPT what is at the beginning of the time period|2LOC the time period
early.02|arriving before the appointed/expected time||1PPT early entity|2PRD destination, thing that was scheduled
earmark.01|to reserve or set aside for a particular purpose||0PAG setter aside, agent|1PPT entity earmarked|2PRP earmarked for
earn.01|wages||0PAG earner|1PPT wages|2GOL benefactive|3DIR source
earnest.01|earnest||1PPT self-earnest entity|2PPT earnest about/in what?
earthmoving.01|for use in grading/digging/ground-shaping operations||0PAG earth-moving equipment
earthmoving.02|of great significance||1PAG important things
earthquake.01|natural disaster: earthquake||1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
earthquake.02|natural disaster: earthquake|quake|1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
ease.01|decline||1PPT logical subject, patient, thing declining|2EXT EXT, amount declined by|3DIR start point|4GOL end point, end state
ease.02|help, aid, ameliorate|easing|0PAG thing helping|1PPT thing being helped
ease.03|slide, move easily||0PAG causer of motion, agent|1PPT entity in motion|3DIR start point|4GOL end point
ease.06|banks purchasing longer term assets to keep inflation up|easing|0PAG agent, monetary authority responsible for QE|1PPT monetary amount
ease_up.04|become easier||0PAG thing helping|1PPT thing being helped
easy.05|not difficult|easier|1PAG thing that is easy (may require concatenation)
eat.01|consume, comsuming|eating|0PAG consumer, eater|1PPT meal
eat_away.03|consume partially||0PAG consumer, eater|1PPT meal
eat_up.02|consume fully||0PAG consumer, eater|1PPT meal
eavesdrop.01|listen surreptitiously|eavesdropping|0PAG listener|1PPT listened-to
ebb.01|become smaller/lower||1PPT thing getting smaller
eccentricity.01|strangeness|eccentric|1PAG odd duck|2PPT norm compared to|3VSP domain in which arg1 is odd
eccentricity.02|off center, or having a central axis not in the center|eccentric|1PAG off center thing|2PPT in relation to
echo.01|repeat a sound, repetition||0PPT repeater, imitator|1PPT original
echo.02|sonogram of the heart||0PAG doctor, clinician, agent|1PPT subject - patient as a whole or the specific body part|2GOL result, conclusion
eclipse.01|be greater than||0PAG eclipser|1PPT eclipsed
economize.01|reduce costs||0PAG entity strapped for cash, agent|1PPT domain of expenditures
ectatic.01|suffering dilation of a hollow organ/canal||1PPT ectatic entity
eddy.01|move in a circular motion against the main current||1PPT water, liquid in motion
edematous.01|swollen with accumulated fluid||1PPT thing that is swollen|2MNR fluid
edentulous.01|having no teeth|edentuous|1PPT toothless entity
edge.01|move slightly||1PPT logical subject, patient, thing moving|2EXT EXT, amount moved|3DIR start point|4GOL end point|5DIR direction--REQUIRED
edge.03|provide an edge or frame for an object||0PAG decorator, edger|1PPT object edged|2PPT edged with what?
edge_out.02|beat, surpass||0PAG winner|1PPT loser|2PRP for what, prize
edgy.04|hip, pushing the envelope||1PAG entity pushing the envelope
edgy.05|on edge, high strung||0CAU cause/stimulus of edginess|1PPT high-strung entity
edify.01|build up physically, spiritually, or intellectually|edification|0PAG builder|1PPT entity built up|2PPT attributive-- subject matter enlightened about|3MNR instrument
edit.01|edit, work on text (etc), amend text or media|editing|0PAG editor|1PPT text
editorialize.01|express an opinion in print||0PAG author|1PPT opinion|2PPT subject/source of opinion
educate.01|teach, having an education|education educating educated|0PAG teacher|1PPT student(s)|2GOL subject
eek.01|move with struggle but ultimately success||0PAG entity in motion|1PPT destination|2DIR source, point of departure
efface.01|remove by rubbing||0PAG causer of erasing|1PPT thing erased|2MNR instrument
efface.02|remove from awareness||0PAG remover|1PPT thing removed
efface.03|make inconspicuous||0PAG causer of inconspicuousness|1PPT entity made inconspicuous
effect.03|bring into existence, bring about, enact|take_effect|0PAG cause|1PPT effect, usually a change
effective.04|cause an effect, successful in creating a desired effect|effectiveness|0PAG cause|1PPT domain in which arg0 is effective; outcome effected
effectuate.01|bring about, acccomplish||0PAG cause|1PPT thing brought about or accomplished
effeminate.01|cause to have feminine qualities||0PAG agent, cause|1PPT thing effeminiated
effervesce.01|bubble||1PPT patient, thing effervescing
efficacious.01|be effective||0PAG this that is effective|1PPT successful at; effect|2GOL beneficiary
efficient.01|done without wasting time/effort|efficiency|1PAG efficient entity|2PPT action/effect accomplished
efflux.01|flow outward||0PAG agent|1PPT liquid, thing flowing
effort.01|attempt|make_effort|0PAG agent/entity trying|1PPT thing tried
effuse.01|give out, radiate|effusion|0PAG cause or source of what is given off|1PPT substance given off, radiated
effuse.02|speak enthusiastically|effusion|0PAG speaker|1PPT utterance|2GOL listener
egd.01|use an endoscope to view the upper part of the gastrointestinal tract|EGD esophagogastroduodenoscopy|0PAG doctor|1PPT patient
egg.01|throw eggs at||0PAG egg thrower|1GOL target|2PPT the eggs
egg_on.02|urge, coax (phrasal)||0PAG urger|1PPT entity urged|2PRD secondary action
egress.01|exit, go out||0PAG departing entity|1LOC place left
ehh.01|so-so, not worthy of using an actual word||1PPT so-so thing
ejaculate.01|utter suddenly|ejaculation|0PAG speaker|1PPT utterance
ejaculate.02|orgasming|ejaculation|0PAG experiencer of orgasm|1PPT cognate object (mention of ejaculate itself)
eject.01|to throw out|ejection|0PAG thrower out, agent|1PPT thing thrown|2DIR ejected from
eke.01|to get/move/remove with great effort||0PAG agent, person/org trying to supplement|1PPT thing gotten
eke_out.02|to attain with great effort||0PAG attainer|1PPT thing attained
elaborate.01|go into detail|elaboration|0PAG speaker|1PPT subject gone into detail on
elapse.01|go by, as time||1PPT time gone by
elate.01|fill with joy||0PAG agent or causer|1PPT experiencer|2MNR instrument, if diff from cause in Arg0
elbow.01|jostle with elbow||0PAG elbower|1PPT entity being elbowed
elect.01|elect someone to an office or position, elect|election|0PAG voters|1PPT candidate|2PRD office or position
elect.02|choose an action or thing||0PAG chooser|1PPT thing chosen|2DIR group or source chosen from|3GOL benefactive|4PRD secondary attribute of Arg1
electable.05|capable of being elected by voters||0PAG voters|1PPT entity elected|2PRD position elected to
electoral.03|of or relating to elctions||1PPT thing that is related
electoral.04|relating to or composed of electors||0PAG elector, voter
electrify.01|apply electricity to, excite||0PAG entity adding electricity, agent|1PPT electrified entity
electrocardiogram.01|measures the electrical activity of the heart|EKG ECG|0PAG tester|1PPT patient
electrocute.01|cause an electric shock in an object||0PAG causer of electrocution|1PPT electrocuted entity|2MNR instrument, electrocuted with what device?
electrodesiccate.01|(cause to) become dried out via an electric current|electrodesiccation|0PAG cause of transformation|1PPT entity dried|2MNR instrument if separate from arg 0
electroplate.01|plate, cover electronically||0PAG causer of electroplating|1PPT thing plated|2PRD plated with what?
elevate.01|to raise or lift|elevation elevated|0PAG causer of upward motion, agent|1PPT entity elevated|2GOL endpoint
elicit.01|call forth or draw out||0PAG cause / elicitor|1PPT thing elicited|2DIR source, what elicited from
eligible.01|qualified to be chosen||1PAG qualified entity|2PPT qualified for what
eliminate.01|remove|elimination|0PAG entity removing|1PPT thing being removed|2DIR removed from
elongate.01|(make/be) longer||0PAG causer, agent|1PPT thing getting longer
elucidate.01|clarify or explain||0PAG causer of clarification|1PPT thing becoming clearer|2GOL explained to
elude.01|avoid|elusive|0PAG avoider|1PPT thing avoided
elute.01|extract or wash one material from another|elution|0PAG agent; causer of extraction|1PPT thing extracted|2DIR extracted from
emaciate.01|(cause to) become abnormally lean||0PAG causer of starvation, agent|1PPT thing starving|2MNR instrument or manner if separate from arg 0
email.01|send a message electronically||0PAG emailer|1PPT message, email|2GOL recipient, mailed-to
emanate.01|come into existence (from)||0PAG cause, agent of emission|1PPT entity issuing forth|2DIR source, where substance is emanating from|3LOC location, where substance is emanating into
emancipate.01|to free from bondage or oppression|emancipation|0PAG cause of freedom, agent|1PPT entity liberated|2DIR entity liberated from
emasculate.01|to weaken||0PAG causer, agent|1PPT entity emasculated
embalm.01|preserve in chemicals or memory||0PAG causer of preservation, embalmer|1PPT thing preserved, embalmed|2MNR preserved in or with what? instrument or manner
embargo.01|block trade to||0PAG blocker|1PPT foiled (destination of) trade
embark.01|begin||0PAG beginner|1PPT thing begun
embarrass.01|cause shame, feeling self consciousness or shame|embarrassed embarrassing|0PAG causer of shame|1PPT embarrassed entity|2MNR instrument, if separate from arg0
embattle.01|make ready for battle||0PAG causal agent|1PPT thing preparing|2EXT EXT|3DIR start point|4GOL end point
embed.01|to fix or enclose||0PAG causer, agent|1PPT entity embedded|2GOL embedded into
embellish.01|decorate||0PAG decorator, agent|1GOL thing decorated, embellished|2PPT with what
embezzle.01|white-collar theft||0PAG thief, embezzler|1PPT money|2DIR source
embitter.01|(cause to) become more bitter||0PAG agent, cause of bitterness|1PPT thing becoming bitter|2MNR instrument or manner if separate from arg 0
emblazon.01|decorate with heraldic arms, flashy words||0PAG artisan, decorator|1PPT words emblazoned|2GOL location, surface emblazoned
embody.01|to represent in bodily form or incorporate||1PPT entity embodied|2GOL embodied in
embolden.01|make be bold||0PAG thing causing boldness|1PPT thing becoming bold|2MNR instrument
embolize.01|process by which a vessel is obstructed by an embolus, to introduce or cause embolism|embolization|0PAG agent, if intentionally embolizing|1PPT entity embolized|2MNR instrument, embolus itself
emboss.01|sign||0PAG agent, embosser|1GOL destination, document|2PPT theme, signature
embrace.01|to accept enthusiastically or to include||0PAG includer, agent|1PPT entity embraced|2PRD embraced as
embrace.02|to hug, hug||0PAG hugger|1COM person hugged
embrocate.01|to moisten/rub with oil or liniment||0PAG causer of embrocation, agent|1PPT entity rubbed|2MNR rubbed with what? oil or liniment
embroider.01|decorate or add details to||0PAG decorator|1GOL thing decorated|2PPT image
embroil.01|involve in contention||0PAG causer of contention, agent (rare)|1PPT thing involved in contention|2GOL contention
emcee.01|serve as master of ceremonies||0PAG MC|1GOL ceremony
emerge.01|exit||0PPT thing exiting|1DIR thing/place exited from
emerge.02|come to be seen as||0PAG thing emerging|1PPT as what
emergency.01|dire, extremely urgent situation|have_emergency|0PAG entity affected|1PPT dire situation|2PRD action necessitated
emesis.01|vomit||0PAG vomiter|1PPT substance vomited
emigrate.01|move population||0PAG population|1DIR source|2LOC destination
emit.01|emit, let forth|emission|0PAG emitting entity|1PPT thing emitted
emo.01|characteristic of a paticularly whiny form of punk rock||1PPT emo entity
emote.01|express emotion||0PAG expresser
emotional.02|having strong emotions||0PAG thing exhibiting emotion
empathize.01|feel for||0PPT empathizer|1PAG empathized with
emphasize.01|emphasize|emphasis place_emphasis|0PAG emphasizer|1PPT utterance|2GOL hearer
emphaticize.01|to make emphatic||0PAG emphaticizer|1PPT emphaticized|2GOL listener, emphaticized-to
emplace.01|location||0PAG putter|1PPT thing put|2LOC where put
employ.01|pay for working, have a job|employed employment|0PAG employer|1PPT employee|2PRD job
employ.02|use|employment|0PAG user|1PPT used|2PRD job, purpose
empower.01|give power to||0PAG giver of power|1PPT empowered entity|2PRP use of power
empty.01|(cause to) become empty|emptying|0PAG causal agent|1LOC container|2PPT substance
empty.02|containing nothing||0PAG causal agent|1LOC container|2PPT substance
emulate.01|to strive to equal, compete with successfully|emulation|0PAG agent or entity competing|1PPT entity emulated
emulsify.01|disperse in an emulsion||0PAG agent, causal entity|1PPT thing made into emulsion|2MNR instrument or method
enable.01|allow, let||0PAG allower|1PRD action allowed|2PPT allowed agent
enact.01|pass legislation, put into practice as law|enactment|0PAG legislative body, enactor|1PPT thing enacted|2VSP redundant mention of law
enamel.01|cover with (often colored) enamel||0PAG agent, coverer|1PPT entity covered in enamel|2PRD the color, enamel itself
encapsulate.01|to encase in a capsule||0PAG encaser, agent|1PPT entity encapsulated
encase.01|put in a case||0PAG putter|1PPT thing in a case|2VSP case
enchain.01|put in chains||0PAG causer of enchainment|1PPT entity in chains
enchant.01|put under a spell||0PAG cause, agent|1PPT enchanted one|2MNR instrument, if agent is also present
encircle.01|(cause to) be around||0PAG causer of encirclement|1PPT thing encircling, being around|2GOL thing surrounded
enclose.01|(cause to) be around||0PAG causative agent|1PPT thing surrounding|2PPT thing surrounded
encode.01|make into a code, encrypt||0PAG codemaker, agent|1PPT message etc.
encode.02|be encoded for a certain function, as with genes|encoding|1PPT segment of DNA (or code)|2PRP function
encompass.01|to constitute or include||0PPT entity encompassing|1PPT entity encompassed
encounter.01|to meet unexpectedly||0PAG entity encountering something|1PPT entity encountered
encourage.01|impelled action, giving courage to do something|encouragement encouraging|0PAG convincer|1PPT impelled agent|2PRD impelled action
encourage.02|provide favorable conditions for growth; promote|encouragement encouraging|0PAG outside agent|1PPT thing favored|2MNR instrument
encroach.01|get closer to, menacingly||0PAG encroacher|1PPT encroached-(up)on
encrust.01|cause to have a crust||0PAG entity adding crust, agent|1GOL thing with crust|2PPT crust
encrypt.01|encode, scramble digital information|encryption|0PAG scrambler, agent|1PPT information
encumber.01|load down||0PAG loader, agent of encumberment|1GOL thing loaded|2PPT cargo
end.01|cause to stop, coming to a close|ending|0PAG agent/cause of ending|1PPT thing ending|2MNR explicit instrument, thing ended with, end portion
end.02|terminate, esp stocks||1PPT thing closing|2EXT EXT, amount-changed-by|3DIR start point|4PRD end point
end_up.03|become||1PPT entity changing|2PRD new state
endanger.01|to expose to harm or danger, having potential to harm|endangered dangerous|0PAG exposer to danger, agent|1PPT entity endangered
endarterectomy.01|removal of build-up/plaque from an artery||0PAG remover|1PPT thing removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
endear.01|make lovable||0PAG cause of attraction|1PPT beloved entity|2GOL endeared by
endeavor.01|to try to do something||0PAG tryer, agent|1PPT proposition
endorectal.01|||1PPT thing within the rectum
endorse.01|support for a position|endorsement|0PAG supporter|1PPT thing/person supported|2PRP for what
endorse.02|sign on the backside||0PAG signer|1PPT thing signed
endoscopy.01|use an endoscope to look inside the body||0PAG doctor|1PPT entity scoped|2LOC more specific entity scoped, if in addition to ARG1
endow.01|give (often generously), act of giving|endowment|0PAG giver|1PPT gift|2GOL given-to
endure.01|to last or experience for a long time||1PPT experiencer|2VSP thing endured or period of time
enema.01|inject fluid or gas into the rectum||0PAG injector|1PPT recipient of injection|2MNR injected with (substance)
energize.01|give energy to||0PAG giver of energy|1PPT recipient|2MNR source of energy
enervate.01|weaken||0PAG stimulus of weakening|1PPT entity becoming weak
enflame.01|fan into flame||0PAG stimulus of flame|1PPT entity flaming
enforce.01|make sure the rules are followed||0PAG enforcer|1PPT rule(s)
engage.01|cause to get involved, involvement|engagement engaged|0PAG causer of engagement|1PPT entity sucked in|2GOL thing involved in
engagement.02|betrothal, engaged to be married|engaged|1PPT first betrothed entity|2PPT second betrothed entity|3PRP explicit mention of marriage
engender.01|cause, create, bring about||0CAU creator, cause|1PPT creation, effect
engineer.01|make, devise, with some difficulty, planning technically|engineering|0PAG engineer|1PPT engineered|2VSP specific aspect of arg1 being engineered, if in addition to arg1|3MNR source material, if in addition to arg1|4PRD attribute/purpose of arg1
engraft.01|cause to grow together||0PAG causer of growth|1PPT undergoer or thing growing together|2PPT item joined (if seperate)
engrave.01|carve, inscribe||0PAG engraver|1GOL thing engraved|2PPT inscription
engross.01|entrance||0PAG engrosser|1PPT engrossed|2MNR instrument, when separate from arg0
engulf.01|to flow over or absorb||0PPT entity causing engulfing|1PPT entity engulfed|2VSP engulfed in what? actual liquid/entity surrounding arg1
enhance.01|make seem greater|enhancing|0PAG causer of greatness, agent|1PPT thing enhanced|2MNR instrument|3EXT enhanced by how much
enjoin.01|prohibit, prevent||0PAG prohibiter, Agent|1PPT theme (action or object being prevented)|2PRD secondary predication on arg1 or action|3MNR instrument
enjoy.01|take pleasure from||0PPT enjoyer|1PAG thing enjoyed
enjoyable.02|able to be enjoyed||0PAG enjoyer|1PPT thing enjoyed
enlarge.01|make bigger|enlarged|0PAG causer of biggenment|1PPT thing getting bigger|2EXT EXT|3DIR start point|4GOL end point
enlighten.01|cause to have knowledge|enlightening|0PAG stimulus of knowledge|1GOL enlightened entity|2PPT knowledge itself, topic|3MNR instrument
enlist.01|sign up to do something||0PAG signer|1PPT impelled agent (often subsumed into arg0|2PRD impelled action
enliven.01|to make lively or spirited, animate||0PAG stimulus|1PPT entity animated
enough.01|sufficient, meeting a minimum requirement||1PAG thing that is enough|2ADJ attribute of arg1 that arg1 is to a sufficient degree|3PPT to satisfy what
enquire.01|inquire, as about||0PAG inquirer|1PPT topic asked about
enrage.01|make very very angry||0PAG causer of anger, agent|1PPT angry entity|2MNR instrument, if separate from arg0
enrapture.01|fill with pleasure, entrance||0PAG cause of rapture, agent|1PPT rapt entity|2MNR instrument, when separate from arg0
enrich.01|add value||0PAG entity adding value, agent|1GOL thing becoming enriched|2PPT vitamins (eg)
enroll.01|register membership in|enrol enrollment enrolment|0PAG causer of enrollment, agent|1PPT entity enrolled|2GOL enrolled in what
ensconce.01|to settle||0PAG who put what where, agent|1PPT entity ensconced|2LOC place
enshrine.01|hold sacred, enclose in shrine||0PAG agent who enshrines|1PPT entity enshrined|2LOC shrine itself, enshrined in what?
enslave.01|to subjugate, make a slave of||0PAG causer, agent|1PPT entity enslaved
ensnare.01|involve or capture||0PAG catcher, agent|1PPT captured entity
ensnarl.01|make into tangles||0PAG causer of tangle, agent|1PPT thing getting tangled|2GOL explicit mention of tangle
ensue.01|come about as a result of some other action||1PPT event|2CAU other action, cause
ensure.01|promise, ensure, make sure, guarantee (to do/be)|sure|0PAG agent/cause|1PPT to what (may require concatenation)|2GOL benefactive
entail.01|to have as a logical consequence||0PAG antecedent|1PPT consequence
entangle.01|cause to be tangled (in something)|entangled|0PAG causer|1PPT patient|2PPT trap, etc
enter.01|enter, go in|entering entrance entry|0PPT entity entering|1LOC place or thing entered
enter.02|submit something|entry|0PAG submitter|1PPT thing submitted|2LOC submitted to|3GOL benefactive
enteroenterostomy.01|surgery that creates a connection between different parts of the small intestine||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the bowel is used
enterovaginal.01|involving the intestine and the vagina||1PPT thing involving the intestine and the vagina
entertain.01|amuse|entertained|0PAG entertainer|1PPT entertained|2MNR instrument
entertain.02|consider||0PAG considerer|1PPT considered
enthrall.01|captivate interest, fascinate||0PAG agent, causer of interest|1PPT interested entity|2MNR manner or instrument if separate from arg 0
enthuse.01|impelled action||0PAG encourager|1PPT encouraged agent|2PRD encouraged action
enthuse.02|fill with enthusiasm||0PAG inspiration of enthusiasm|1PPT enthusiastic entity|2MNR instrument, if separate from cause
enthusiastic.03|excited, full of enthusiasm||0PAG stimulus of enthusiasm|1PPT excited entity
entice.01|attract||0PAG attractor|1PPT thing attracted|2GOL thing attracted to, if separate from attractor|3MNR instrument, if separate from attractor
entitle.01|allow||0PAG allower|1PPT action allowed|2GOL explicit allowed-agent
entitle.02|assign a name||0PAG namer|1PPT named|2PRD name
entomb.01|put into a tomb||0PAG who put what where, agent|1PPT corpse (I hope)|2GOL tomb
entrance.03|put into a trance-like state||0PAG causer of trance, agent|1PPT victim|2MNR instrument, when separate from arg 0
entrap.01|to catch in a trap||0PAG trapper|1PPT thing trapped
entreat.01|to ask earnestly, beg, implore||0PAG begger|1GOL begged|2PPT begged for
entrench.01|set somebody more firmly in a position||0PAG thing causing entrenchment|1PPT entity becoming more firm in its position|2PRD position
entropic.01|characterized by entropy; inevitably deteriorating||1PPT thing steadily losing energy
entrust.01|to put into the care of someone||0PAG entity giving up control, agent|1PPT entity entrusted|2GOL entity entrusted to
entwine.01|get all tangled up||0PAG causer of mixture|1PPT first ingredient|2PPT other(s)
enumerate.01|to count/specify as on a list|enumeration|0PAG agent, lister|1PPT item enumerated|2LOC enumerated in what group/list
enunciate.01|vocalize|enunciation|0PAG person speaking|1PPT speech
envelop.01|cover on all sides||0PAG causer of covering|1GOL entity being covered|2PPT actual cover
envisage.01|imagine||0PAG thinker|1PPT object, thing under consideration|2PRD attribute
envision.01|imagine||0PAG imaginer|1PPT imagined
envy.01|be jealous of||0PPT envier|1PAG envied|2PRD cause
epidemic.01|natural disaster: widespread outbreak of disease||1PPT disease|2GOL affected, sick organisms|3VSP casualties/injuries|4VSP damages/cost
epidural.01|injection of an anesthetic in the lower back|epidural_injection get_an_epidural give_an_epidural have_an_epidural|0PAG injector|1PPT injected
epilate.01|removal/loss of hair|epilation|0PAG agent|1PPT hair|2DIR surface freed of hair|3MNR hair-removal/loss method
epimutate.01|heritable change in gene expression|epimutation|0PAG agent, causer of change|1PPT gene; entity undergoing change|2PRD end state|3DIR start state
episode.01|an instance of a larger set of occurrances|episodic have_episode|0PAG entity experiencing the episode|1PPT type
epithelialize.01|process of becoming covered in epithelial cells, usually during wound healing|epithelialization|1PPT thing becoming covered in epithelial cells|2MNR instrument, medication, aid in healing process
epitomize.01|to be typical of or sum up||0PAG entity epitomizing|1PPT entity epitomized
epoxy.01|glue with epoxy||0PAG agent, linker|1PPT thing linked|2PPT thing linked to|3MNR explicit mention of epoxy
equal.01|equal, be the same as|equality|1PPT focus of equation|2PPT other side of equation|3PRD attribute, quality, domain in which two things are equal
equal.02|be up to the task||1PPT entity up to the task|2PPT the task
equalize.03|make equal||0PAG agent, equalizer|1PPT equalized|2MNR instrument, method
equate.01|declare equal|equation|0PAG agent, declarer|1PPT first equal thing (or both)|2PPT second equal thing
equilibrate.01|cause equilibrium||0PAG agent, cause|1PPT thing coming to equilibrium|2MNR instrument
equip.01|provide with equipment|equipped|0PAG provider|1GOL entity getting equipment|2PPT equipment
equivalent.01|equal||1PPT focus, one side of equation or equal things in one mention|2PPT other side of equation when separate mention|3PRD attribute, quality in which args are equal
equivocate.01|waver, use ambiguous language, ambiguous|equivocal|0PAG one who equivocates|1PPT thing equivocated over
eradicate.01|eliminate completely|eradication|0PAG eliminator, agent|1PPT thing eliminate
erase.01|remove marks||0PAG eraser|1PPT thing erased, mark|2DIR medium, surface|3MNR instrument, if separate from arg0
erect.01|to construct, set up|erection|0PAG constructor, agent|1PRD entity erected
erode.01|wear away by water or wind, wearing away|erosion|0PAG water or wind|1PPT substance worn away
err.01|mess up, fail, make a mistake|error make_error|0PAG entity making mistake|1PPT thing messed up
eruct.01|belch||0PAG belcher|1PPT cognate object, belch itself
erupt.01|(cause to) spew forth, spewing forth|eruption|1PAG thing erupting|2PPT substance spewing forth
erupt.02|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
erythematous.01|abnormally red and irritated (skin)||0PAG causer of redness/irritation|1PPT irritated entity
escalate.01|(cause to) become higher, (causing to) become higher or more intense|escalation|0PAG causer|1PPT thing becoming higher
escape.01|default, flight||0PPT entity escaping|1LOC place or thing escaped
eschew.01|avoid, shun||0PAG avoider|1PPT thing avoided
escort.01|go along with||0PAG subject accompanier|1PPT object accompanied|3DIR start point|4GOL end point
espouse.01|adopt/have a belief||0PAG haver of belief|1PPT belief
espy.01|catch sight of, discern||0PPT viewer|1PAG thing discerned|2PRD secondary attribute, described-as
essay.01|attempt, test||0PAG tester|1PPT thing being attempted/tested
essential.01|required||1PPT essential thing|2PPT essential for/to what
establish.01|establish, setting up|establishment|0PAG agent, setter|1PPT thing set|2PRD attribute|3GOL benefactive
esteem.01|regard as valuable||0PPT experiencer, esteemer|1PAG theme, thing esteemed|2PRD attribute
estimate.01|guess|estimation|0PAG estimator|1PPT thing estimated|2PRD estimated-to-be, attribute of arg1
estrange.01|marital difficulties||1PPT focussed party|2DIR prepositional party
etch.01|draw or engrave an image||0PAG etcher|1GOL surface|2PPT image
eternalize.01|make eternal||0PAG agent, eternalizer|1PPT eternalized
ethical.01|morally upstanding||1PPT ethical entity/act
etiolate.01|to become pale, weaken, especially with lack of light||0PAG agent, cause of bleaching, weakening|1PPT entity becoming pale, weak
eulogize.01|praise highly||0PAG agent, honorer|1PPT entity eulogized|2CAU for what,as what
euphemize.01|replace with more delicate language||0PAG euphemizer|1PPT unspoken thing, for which a euphamism stands in|2MNR the euphamism
european.02|of origin in europe||1PAG european entity
europeanize.01|make european in trait||0PAG agent, cause|1PPT thing changing
euthymic.01|normal, reasonably positive mood||1PPT entity with a normal mood
euvolemic.01|having a normal volume of bodily fluids||1PAG entity with a normal volume of fluids|2VSP volume measurement
evacuate.01|cause to be empty (of people), empty|evacuation|0PAG causer of emptiness|1DIR enclosure, building, etc|2PPT people
evade.01|stay away from, avoiding, dodging|evasion|0PAG avoider|1PPT thing avoided
evaluate.01|make a judgement about, assessment|evaluation|0PAG evaluator|1PPT thing evaluated|2PRD the assessment itself
evaluate.101|monitor or measure a medical condition||0PAG monitorer|1PPT patient|2VSP condition
evangelize.01|(seek to) convert to christianity||0PAG evangelist|1PPT christianity (or other new faith/cause)|2GOL entity preached to
evaporate.01|change from liquid to vapor|evaporation|0PAG heat source|1PPT liquid, now vapor
even.02|equalize, make uniform, equal, without variation||1PPT first equal/unvaried thing|2PPT second equal thing, even in comparison to what|3VSP domain of evenness
even.03|divisible by 2||1PPT number divisible by 2
even_out.01|to make or become even|evening_out|0PAG causer of evenness, agent|1PPT entity evened
eventuate.01|to happen in the end, result in||1PPT event transpiring|2PRD results of event, eventuated in what?
evert.01|turning inside out|eversion everted|0PAG agent, turner|1PPT thing now inside out
evict.01|to put out a tenant by legal process||0PAG landlord|1PPT tennant|2DIR domicile
evidence.01|provide proof for, proven/proving|evident|0PAG proof|1PPT thing proved
evil.01|the worst, morally||0PPT evil one|1PPT evil behavior|2GOL affected entity, target of evil behavior
evince.01|to show clearly||0PAG shower, agent|1PPT thing shown
eviscerate.01|remove the viscera (innards)||0PAG remover|1DIR victim
evoke.01|summon, make allusions to||0PAG evoker|1PPT thing evoked|2MNR instrument
evolve.01|change form, changing from one form into another|evolution|1PPT thing changing|2PRD end state|3VSP start state
evolve.02|acquire characteristics through evolution, acquiring characteristics|evolution|0PAG agent, causing the evolutionary change|1PAG thing acquring|2PPT characteristics acquired
evulse.01|remove|evulsion|0PAG remover|1PPT thing extracted|2DIR extracted from, source
exacerbate.01|make worse|exacerbation|0PAG causer|1PPT thing getting worse
exact.01|get, obtain|exaction|0PAG receiver, exactor|1PPT thing obtained|2DIR received from
exaggerate.01|make seem bigger|exaggeration|0PAG liar liar, agent|1PPT thing exaggerated
exalt.01|elevate in status|exalted|0PPT causer of elevation|1PAG entity being elevated
examination.02|test|exam take_exam|0PAG examiner|1LOC examined|2PPT subject, type of test
examine.01|look at closely|examination|0PAG examiner|1PPT thing examined|2PPT in search of what
exapt.01|name|exaptation|0PAG outside agent|1PPT thing adapted to something outside its original function|2GOL new purpose|3DIR former purpose
exasperate.01|vex greatly||0PAG annoyer|1PPT annoyed|2MNR instrument, if separate from arg0
excavate.01|dig a big hole|excavation|0PAG excavator, digger|1LOC hole
exceed.01|be more than||0PPT thing that's more|1PPT thing that's less|2PRD margin, difference
excel.01|be very good (at), extremely skilled at|excellent|0PPT very good entity|1VSP domain
excellent.02|generally superb||1PAG superb thing|2GOL target, entity excellent behavior is directed at
excellent.03|extremely beneficial, healthful||1PAG beneficial, healthful thing|2GOL beneficiary
except.01|to leave out, exclude|exception make_exception|0PAG entity causing/making exception|1PPT entity excepted, excluded|2DIR excluded/excepted from what?
except.02|to object, legal domain||0PAG lawyer, entity objecting|1PPT thing objected-to
excerpt.01|remove||0PAG remover, agent|1PPT thing extracted|2DIR entity extracted from
excessive.02|exceeding a limit||1PPT thing that's excessive|2PRD specific attribute of arg1 that's excessive
exchange.01|exchange, trade||0PAG agent, entity trading|1PPT thing being traded (away)|2COM other exchanger|3PPT other item in exchange, price, or premium, traded for or at|4GOL benefactive
excise.01|to remove by or as if by cutting, removing by cutting|excision|0PAG remover, agent|1PPT entity excised|2DIR excised from
excite.01|make excited, stimulating|exciting excitement excited|0PAG stimulus of excitement|1PPT excited entity|2MNR instrument, if separate from arg0
exclaim.01|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
exclude.01|exclude, except|exclusive exclusion|0PAG agent, excluder|1PPT patient, thing excluded|2VSP excluded-from
exclusive.02|snobbish, reserved for a select elite group||0PAG exclusive entity/location/organization|1PPT elite group reserved for|2VSP group excluded
excommunicate.01|exclude from the sacraments of a church by ecclesiastical sentence., permanently banishing from church affiliation|excommunication|0PAG sentencer, excluder, agent|1PPT entity excluded|2DIR excluded from
excoriate.01|denounce|excoriation|0PAG speaker|1PPT subject|2PRD grounds, reason
excoriate.02|damage or remove part of a surface|excoriation|0PAG agent, damager|1PPT thing damaged|2MNR instrument
excrete.01|discharge something from the system, removing or ejecting waste product|excretion|0DIR agent, entity excreting|1PPT substance being excreted
excruciate.01|torture||0PAG torturer|1PPT entity tormented
excuse.01|relieve of guilt||0PAG excuser|1PPT excused|2PRD crime
excuse.02|explanation offered to obtain foregiveness, justify|make_excuse|0PAG person offering excuse|1PPT excuse for what? wrongdoing|2MNR mention of excuse itself|3GOL listener, excuse made to whom?
execrate.01|to detest utterly||0PPT hater|1PAG thing hated
execute.01|kill|execution|0PAG killer|1PPT corpse|2MNR instrument
execute.02|enact|execution|0PAG agent, doer|1PPT thing done|2GOL benefactive, done for or about|3MNR instrumental
exemplify.01|serve as an example of||0PAG example|1PPT of what
exempt.01|to free from an obligation|exemption|0PAG releaser, agent|1PPT entity exempted|2DIR entity exempted from
exenterate.01|surgically removing contents of a body cavity|exenteration|0PAG agent, surgeon|1DIR entity removed from|2PPT thing(s) removed|3PPT instrument
exercise.01|use||0PAG user|1PPT thing used, thing exercised
exercise.02|athletics,||0PAG athlete|1PPT thing being exercised ("muscle")
exert.01|to put forth, exercise|exertion|0PAG exerciser, agent|1PPT entity exerted|2PRD exerted over
exfoliate.01|remove a layer (as of skin)||0PAG agent|1PPT patient, source, thing the layer is removed from|2VSP the removed layer|3MNR instrument
exhale.01|to emit air or vapor||0PAG emitter, agent|1PPT air or vapor exhaled
exhaust.01|cause to become used up, tired|exhaustion exhausting exhausted|0PAG agent/cause of depletion|1PPT entity exhausted, depleted
exhibit.01|cause to see|exhibition|0PAG exhibiter|1PPT thing seen/exhibition|2GOL seer
exhilarate.01|make happily refreshed; energetic||0PAG agent, pleaser|1PPT patient, entity pleased|2MNR instrumental
exhort.01|urge||0PAG urger|1PPT impelled agent|2PRD impelled action
exhume.01|remove something (body) previously burried||0PAG digger, agent|1PPT entity exhumed
exile.01|banish, send away||0PAG sender away, agent|1COM exile|2PPT exiled from, homeland etc
exist.01|be, exists ('non-existent' has its own frame, fyi)|existing existent|1PAG thing existing|2PRD secondary attribute of arg1
exit.01|leave||0PPT departed entity|1LOC place exited
exonerate.01|to free from blame or a responsibility||0CAU freer from blame, agent|1DIR entity exonerated|2PPT responsibility or blame
exophytic.01|assess, possibly in search of something specific, resulting in a judgment||0PAG abnormal thing growing outward|1PPT outward from what
exorcise.01|get rid of evil spirits||0PAG exorcist|1PPT evil spirits|2DIR place haunted
expand.01|(cause to) grow|expansion expanded|0PAG causer of growth, agent|1PPT thing grown|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
expect.01|look forward to, anticipate, anticipating (not thing antipated), in expectation|expectation have_expectation expectative|0PAG expecter|1PPT thing expected
expectorate.01|spit||0PAG spitter|1PPT loogey
expedite.01|to accelerate||0PAG causer of greater speed, agent|1PPT entity expedited
expedition.01|adventurous trip|make_expedition|0PAG traveler|1ADJ type/purpose of trip|2GOL destination/location
expel.01|to force or drive out, to discharge from|expulsion|0PAG expeller, agent|1PPT entity expelled|2DIR expelled from
expend.01|to spend, consume|expenditure|0PAG spender, agent|1PPT entity expended|2LOC entity expended on
expense.01|charge/write off as an expense||0PAG agent of writing off|1PPT the charge being written off|2GOL entity or account being charged|3PRD secondary predication on arg1-- expense as what
expensive.02|high in price||1PPT costly thing, commodity|2VSP price|3GOL buyer, whom it is expensive to
experience.01|have a sensation or experience|experienced have_experience|0PPT experiencer|1CAU experienced
experience.02|accumulated instances of participation, and the knowledge derived|experienced|0PAG entity with a history of participation|1PPT skill
experiment.01|to conduct an experiment|do_experiment experimentation|0PAG scientist, agent|1PPT experimental subject|2MNR experimental method
expert.01|expert||1PAG capable entity, expert|2PPT expertise, expert at/in what?
expiate.01|atone for||0PAG sinner|1PPT sin
expire.01|get to end of valid time period|expired expiration|1PPT commodity, thing expiring
expire.02|exhalation|expiration|0PAG exhaler|1PPT air exhaled
explain.01|explain, descibing, justifying|explanation|0PAG explainer|1PPT thing explained|2GOL explained to
explicate.01|make clear or explicit||0PAG causer of clarification|1PPT thing becoming clearer|2GOL explained to
explicit.02|graphic to the point of being potentially offensive||1PPT overly graphic thing
explicit.03|clear, detailed||0PAG detail-giver|1PPT clear thing|2GOL explained to
explode.01|go boom|explosion|0PAG bomber, agent/cause|1PPT bomb, thing exploding|2PRD attribute, end state
explode.02|get bigger very quickly|explosion|0PAG causer of rapid growth, agent (rare)|1PPT thing getting bigger|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
explode.03|overflow, overflow/ erupt|explosion|0PAG agent|1DIR the container|2PPT the substance
exploit.01|use, overuse|exploitation exploiting|0PAG user|1PPT thing used|2PRD purpose
explore.01|explore, discover new places or things, searching out new places|exploration exploring|0PAG explorer|1LOC place explored|2PPT in search of what
exponential.01|description of the growth rate when x is the first measurement, and each new iteration multiplies the previous measurement against x||1PPT exponential thing|2VSP the exponent(number of times arg3 is multiplied by itself)|3VSP the base (number multiplied by itself arg2 times)
export.01|ship out commodities||0PAG exporter|1PPT product|2GOL importer
expose.01|cause to be visible|exposure|0PAG exposer|1PPT exposed entity|2GOL exposed to (second entity)
expound.01|explain, talk about||0PAG expounder, speaker|1PPT thing explained, topic
express.01|say|expression|0PAG speaker|1PPT utterance|2GOL hearer
express.02|send very quickly||0PAG sender|1PPT thing sent|2GOL sent-to
express.03|biological expression (usually of a gene)|expression|1PAG gene, expressor|2PPT protein, expressed material|3LOC cell, organ, location
expropriate.01|revoke ownership|expropriation|0PAG expropriator|1PPT thing revoked|2DIR owner removed from
expunge.01|remove||0PAG entity removing|1PPT thing being removed|2DIR removed from
expurgate.01|expunge objectionable material from text||0PAG censor, person deleting/removing objectionable material|1PPT objectionable material being removed|2DIR source, entity arg 1 is removed from
extend.01|make longer|extension|0PAG agent, entity making something be longer|1PPT patient, thing getting longer|2EXT EXT or TMP, by how much or until when|3DIR start point|4GOL end point
extend.02|offer|extension|0PAG giver, offerer|1PPT thing offered|2GOL offered-to
extensive.03|range or depth of||1PPT patient, thing that is extended|2EXT EXT, degree, by how much|3DIR start point|4PRD end point
exterminate.01|exterminate|extermination|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
external.02|be on the outside||1SE1 external thing|2SE2 external to
externalize.01|cause to be external to, manifest externally||0PAG agent|1PPT thing externalized|2PRD attribute
extinct.02|dying off completely||0PAG cause of extinction|1PPT thing dying off
extinction.01|dying off completely||0PAG cause of extinction|1PPT thing dying off
extinguish.01|put out, like a fire||0PAG extinguisher, agent|1PPT fire|2MNR instrument, if separate from arg0|3DIR location of the former flame
extirpate.01|remove or destroy totally||0PAG destroyer, agent|1PPT thing destoryed|2DIR destroyed from
extol.01|laud, praise||0PAG agent, honorer|1PPT entity extolled|2PRD for what,as what
extort.01|extract money from, under pressure|extortion|0PAG agent, extorter|1PPT money|2DIR source
extra.01|surplus, outide of what is required/expected||1PAG surplus entity
extraaxial.01|within the skull/vertebrae, but outside the brain/spine||1PPT extra-axial lesion/hemorrhage
extract.01|to remove or obtain|extraction extracting|0PAG remover, agent|1PPT thing extracted|2DIR entity extracted from
extraction.02|lineage, ancestory||1PAG entity having ancestors|2PPT the ancestory, lineage (may require concatenation)
extradite.01|expel|extradition|0PAG expeller, agent|1PPT entity expelled|2DIR expelled from|3GOL expelled to
extrafamilial.01|outside of the family||1PPT extrafamilial entity
extranodal.01|external to a lymph node||1PPT thing that is external to the node(s)|2SE2 the node(s)
extrapolate.01|estimate by extending known information|extrapolation extrapolating|0PAG thinker, agent|1PPT known information|2PPT new information
extravagant.01|excessive, overly giving||1PAG excessive entity|2MNR thing given in large amounts
extravasate.01|flowing or being forced from a vessel|extravasation|0PAG cause of extravasation (forcer)|1PPT entity flowing out|2DIR source, flowing from what
extreme.01|the highest degree of something||1PPT thing that is extreme|2PRD attribute, in what quality/respect is arg1 extreme?
extricate.01|remove thyself||0PAG agent of removing|1PPT thing removed|2DIR from where
extrude.01|thrust, force, or press out|extrusion|0PAG extruder, agent|1PPT entity extruded|2DIR extruded from
extubate.01|remove a tube from|extubation|0PAG agent, doctor|1PPT patient or location tube is removed from
exude.01|ooze|exudative|0DIR oozer|1PPT ooze
exult.01|feel great joy||0PPT entity feeling joy|1PAG joyful of what?
eye.01|to watch closely||0PPT watcher|1PAG entity eyed
eye_on_ball.04|be ready and attentive; keeping track of an issue|have_eye_on_ball|0PAG attentive entity|1VSP issue arg0 is attentive to
eyeball.01|look at||0PAG looker|1PPT looked at
fabricate.01|create, making up|fabrication|0PAG creator|1PRD creation|2VSP created-from, thing changed|3GOL benefactive
fabulous.01|generally wonderful||1PPT generally fabulous entity (may require concatenation)|2GOL target of fabulous behavior
fabulous.02|extremely skilled at||1PAG skilled entity|2PPT skill
fabulous.03|extremely beneficial, healthful||1PPT beneficial thing|2GOL beneficiary
face-down.06|be oriented with the face pointing down in some framework|downward|1SE1 face-down thing|2AXS axis|3ANC1 face-anchor (which framework's 'front' is being referenced as pointing down)|4ANC2 down-anchor (which framework's 'down' is being referenced)
face.01|look across at||0PAG looker, facer|1PPT looked at, faced
face_off.02|face off: oppose, fight||0PAG first opponent|1PPT second opponent
facelift.01|to make over, or literally give face lift||0PAG surgeon or entity making something over|1PPT thing getting facelift, makeover|2PRD end result
facetime.01|videochat, using facetime program||0PAG first videochatter|1COM other videochatter(s)|2PPT subject matter
facilitate.01|make easier|facilitation|0PAG thing helping|1PPT thing being helped
factor.01|include in calculation||0PAG factorer|1PPT thing included|2DIR calculation, or particle of direction
fade.01|(cause to) become dim||0PAG agent, causing fading|1PPT thing fading|2EXT EXT, amount faded by|3VSP start point|4PRD end point
fail.01|not succeed|failing failure|0CAU assessor of not failing|1PAG thing failing|2PPT task|3GOL benefactive
fail.02|give failing grade|failing failure|0PAG teacher|1PPT student
faint.01|faint, pass out|fainting|0PPT fainter
faint.02|feeling weak, perhaps as precedes a loss of consciousness||0PAG causer of faintness|1PPT entity feeling faint|2VSP body part or domain of weakness
faint.03|faded, difficult to discern||0PAG causer of faintness|1PPT faded thing
fair.01|just||0PAG agent of fair action|1PPT fair action, thing that is inherently just|2GOL affected entity
fair.02|pleasing, aesthetically/perceptually nice||1PAG pleasing thing/condition
fair.03|light in tone||1PAG light entity|2VSP specific body part of arg1, if also mentioned
fair.04|mildly above average, as a grade||1PAG mediocre entity
faithful.01|steadfast, loyal||1PAG loyal one|2GOL loyal to
fake.01|to counterfeit||0PAG faker, agent|1PPT entity faked
fake.02|counterfeit||1PPT counterfeit thing
fall.01|move downward|falling|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
fall.04|occur|falling|1PPT thing occurring|2TMP when/where
fall.05|be defeated|falling|1PPT loser|2PAG winner or instrument of destruction
fall.07|become|falling|1PPT person undergoing change|2PRD end state
fall.10|fall for a trick: be fooled by||1PPT the fool|2CAU the trick
fall.12|blame, repercussions; take the fall for|take_fall|0PAG entity taking the blame|1PPT blame for what|2GOL entity protected from blame
fall_apart.09|fall apart: break, separate into pieces|falling_apart|1PPT thing in peices
fall_back.08|fall back, rely on in emergency|falling_back|0PAG thing falling back|1PPT thing fallen back on
fall_off.02|fall off: stop, almost|falling_off|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen
fall_out.03|fall out: no longer be on good terms|falling_out|1PPT parties on bad terms
fall_over.11|be no longer standing|falling_over|1PPT entity falling
fall_through.06|fall through: not come to pass, not come to pass|falling_through|1PPT non-event
fallout.01|the descent of particles of debris after an explosion||1PAG debris particles, thing in motion|2CAU cause of fallout; explosion
falsify.01|to forge or misrepresent||0PAG faker, agent|1PPT entity falsified
falter.01|misstep||1PAG thing faltering
fame.01|well known, popular, renowned|famous|0PAG honorer|1PPT famous entity|2CAU for what reason
familiar.02|overly friendly, personal||0PAG overly personal one|1PPT target of familiarity
familiarize.01|make familiar, recognizable, known|familiar|0PAG agent, causer of familiarity|1GOL recognizer|2PPT recognizable thing, familiar with
famish.01|to make very hungry||0PAG causer of starvation, agent|1PPT thing starving|2MNR starved for/of what
fan.01|to stir up||0PAG causer, agent|1PPT entity fanned
fanaticize.01|(cause to) be fanatical||0PAG causer of fanaticism|1PPT entity becoming fanatical|2MNR instrument, if separate from agent
fancy.01|suppose to be, take as||0PAG supposer|1PPT sentential arg
fancy.02|want, like|take_fancy|0PAG wanter|1PPT wanted
fantasize.01|dream||0PAG dreamer|1PPT dream
fantastic.02|generally wonderful||1PAG generally fantastic entity (may require concatenation)|2GOL target of fantastic behavior
fantastic.03|extremely skilled at||1PAG skilled entity|2PPT skill
fantastic.04|extremely beneficial, healthful||1PAG beneficial thing|2GOL beneficiary
fap.01|masturbate||0PAG masturbator|1PPT patient, if separate from arg0|2VSP sexual stimulus used
fap_away.02|talk unrestrainedly||0PAG talker|1PPT utterance|2GOL listener
far.01|spatially distant||1PAG entity that is far|2PPT in relation to
farcical.01|ludicrous, joke-like||1PPT farcical entity
fare.01|fare, manage, get along||0PAG thing faring, managing
farfetched.01|imaginitive and unlikely||1PPT far-fetched entity
farm.01|to cultivate or produce a crop on|farming|0PAG farmer|1PPT land|2PPT crop, thing produced
farm_out.02|to subcontract||0PAG distributor of work, agent|1PPT work|2GOL contractor
farnesylate.01|attach a farnesyl group to a protein|farnesylation|0PAG intentional agent of farnesylation (e.g. scientist)|1PPT thing farnesylated|2MNR instrument|3PRD result of farnesylation
fart.01|expel gas|farting|0PAG expeller|1PPT gas
fart_around.02|procrastinate; play around||0PAG entity playing around|1PPT playing with
fascinate.01|fascinate|fascinating fascination|0PAG stimulus of fascination|1PPT fascinated entity|2MNR instrument, if separate from arg0
fashion.01|to make out of components||0PAG maker, agent|1PRD entity fashioned
fashionable.02|stylish||1PAG entity in fashion
fast.01|to abstain from or eat very little food|fasting|0PAG agent, faster
fast.02|speedy|faster|1PPT fast entity/action (may require concatenation)|2EXT speed
fasten.01|connect||0PAG causer of connection, agent|1PPT first (or all) thing(s) fastened (together)|2PPT additional thing(s), destination|3MNR fastener
fastforward.01|move forward quickly, like on a media player|fast-forward|0PAG fast forwarder|1PPT medium moved forward|2EXT amount moved forward|3DIR start point|4GOL end point
fasttrack.01|to put on a fast track||0PAG fasttracker, causer of fasttracking|1PPT thing fasttracked
fat.03|havnig an abundance of fat; full||1PAG fat one, full container|2PPT the fat, contents
fatal.01|causing death||0PAG causer of death|1PPT dying entity
fatality.02|death from accident or disaster||0PAG causer of death|1PPT dead entity
fate.01|assign to a specific purpose||1PPT entity destined|2PRP purpose
father.01|father children||0PAG father|1PPT child
fathom.01|understand completely||0PPT understander|1PAG understood
fatigue.01|cause to become used up, tired|fatigued|0PAG causer of tiredness|1PPT thing becoming exhausted
fatten.01|make fatter||0PAG causal agent|1PPT thing getting fatter
fatten_up.02|fatten to a fully fat state||0PAG wicked witch in a candy house|1PPT hansel and/or gretel
fault.01|assign culpability|faulty|0PAG blamer|1PPT entity blamed|2PRD blamed for what?
fault.02|functioning improperly, flawed|faulty|1PPT flawed thing|2VSP specific aspect of arg1 that is flawed
favor.01|like or prefer one option, usually over another; be preferrable to another option|favorable favour favourable|0PPT liker|1PAG thing preferred, favored|2MNR instrument (the favor itself)|3VSP favored over; less favorable alternative
favor.02|using an injured body part less||0PPT entity with an injured body part|1PAG injured body part
favor.03|take after, resemble||1PPT resembler|2PAG resembled
favorable.04|good for, advantageous, pleasing||1PPT thing that is good or advantageous|2GOL beneficiary
fawn.01|seek favor with||0PAG seeker|1PPT with whom, fawned-over
fax.01|to send by fax||0PAG sender, agent|1PPT entity sent, faxed|2GOL sent to, recipient
faze.01|disconcert, disturb||0PAG cause, fazer|1PPT fazed|2MNR instrument, if separate from arg0
fear.01|fear, afraid|fearful afraid|0PPT scaredy cat|1PPT afraid of|2GOL afraid for
feasible.01|possible, executable||1PPT thing that is feasible, possible|2GOL whom it is feasible for, who can execute?
feast.01|eat (a lot) celebratorily||0PAG eater|1PPT eaten
feather.01|cover with feathers||0PAG causer of feathering|1PPT recipient of feathering
feature.01|bring into prominence||0PAG cause of prominence|1PPT thing featured|2GOL featured in
featureless.01|bland, uniform, without features||1PAG featureless thing
febrile.01|having, causing or relating to a fever||1PPT entity having a fever, febrile entity|2EXT temperature
fecundate.01|inseminate/pollenate, cause to be fruitful|fecundation|0PAG agent|1PPT entity inseminated|2MNR male germ-element
fed_up.01|frustrated, disgusted||0PAG stimulus, fed up with whom/what|1PPT entity experiencing frustration|2CAU for what reason
fed_up.03|fed up: be(come) exasperated||1PPT fed up entity, experiencer|2PAG causer of fed-up-ed-ness
federalize.01|put under the control of the federal government||0PAG causer of change to government control|1PPT issue now under governmental control
federalize.02|unite together for a common purpose||0PAG uniter|1PPT republics joined|2PPT second republic if listed separately
federate.01|to unite in a federation,|federation|0PAG causer of federation,and/or first entity uniting|1PPT entity united with|2COM other entities united with, if separate mention|3PRD resulting federation
fedex.01|send via federal express|FedEx|0PAG mailer|1PPT letter|2GOL mailed-to
feed.01|cause to eat|feeding|0PAG causal agent|1PPT food|2GOL eater
feed.02|increase||0PAG cause of increase|1PPT thing increasing
feed_up.03|feed up: be(come) exasperated||1PPT fed up entity, experiencer|2PAG causer of fed-up-ed-ness
feedback.01|provide a responce||0PAG replier, conveyer of information|1PPT topic, subject feedback provided for|2GOL recipient, entity receiving information
feel.01|experience emotion or sensation|feeling have_feeling|0PPT feeler, person experiencing emotion|1PPT emotion or sensation|2GOL entity towards or for whom the emotion is directed
feel.02|believe|have_feeling|0PAG believer|1PPT belief|2PRD attributive (whom/what the feeling is about)
feel.03|caress||0PAG feeler|1PPT thing felt|2MNR instrument
feel.05|exhibit a (tactile or emotional) characteristic||1PAG stimulus|2PRD characteristic
feel.06|feel like: want, have an inclination||0PAG wanter|1PPT like what: thing or action arg0 is inclined towards
feel_up.04|intentionally touch, phrasal||0PAG feeler|1PPT thing felt|2MNR instrument
feign.01|to make a false show of, simulate||0PAG pretender, agent|1PPT entity faked, simulated
feint.01|deceive with a mock action||0PAG person feinting|1PPT mock action
felicitate.01|to compliment upon a happy event||0PAG expresser, agent|1PPT person congratulated|2PRD achievement
fell.01|cause to fall down||0PAG causer|1PPT faller (us. trees)
fell.13|cause to fall down|felling|0PAG causer|1PPT faller (us. trees)
fellate.01|perform fellatio||0PAG fellator|1PPT fellatee
female.01|having female reproductive parts or characteristics||1PAG entity having female characteristics
feminize.01|make femenine||0PAG agent, feminizer|1PPT entity feminized
fence.02|swashbuckling sport|fencing|0PAG fencer
fence_off.01|(cause to) be enclosed or blocked out||0PAG causal agent|1PPT thing or area being enclosed|2GOL thing being enclosed from
fend.01|manage, survive||0PAG entity getting by, surviving|1PPT REC
fend_off.02|avoid, keep away||0PAG avoider, warder|1PPT thing avoided, warded off|2MNR explicit instrument
ferment.01|cause to undergo fermentation|fermentation|0PAG cause, agent|1PPT patient, thing undergoing fermentation|2PRD end state
ferret_out.01|to search and discover through persistent investigation||0PAG entity exploring, searching, agent|1PPT thing discovered
ferry.01|move something back and forth||0PAG agent, driver|1PPT thing moved|2DIR locations, or start point|3LOC destination
fertilize.01|bring male and female together||0PAG male part, fertilizer|1PPT female part, fertilized
fess_up.01|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
fester.01|to undergo decay, be in a condition of decline||1PPT entity festering
festoon.01|decorate||0PAG decorator|1GOL thing decorated|2PPT decorations
fetch.01|bring (back)||0PAG bringer|1PPT thing brought|2GOL benefactive, brought-for, brought-to|3VSP attribute|4DIR ablative, brought-from
fetter.01|restrain||0PAG causer of restraint|1PPT entity restrained|2PPT restrained to|3MNR explicit mention of fetters
feud.01|fight constantly, fight!, long-standing fighting|feuding|0PAG first fighter|1COM second fighter, if separate|2PPT spoils or point of contention
feudal.01|relating to the feudal system||1PPT feudal entity
few.01|relatively low count||1PPT group with a relatively low count|2LOC out of which larger group
fibrillate.01|contracting rapidly, irregularly|fibrillation|1PPT entity fibrillating (heart)|2EXT EXT
fibroinflammatory.01|having fibrosis caused by inflammation||1PPT fibroinflammatory entity
fibrose.01|to form/consist of fibrous tissue|fibrotic|0PAG cause of fibrosing|1PPT tissue fibrosing
fibrose.02|consisting of fibers|fibrous|0PAG cause of fibrosing|1PPT tissue fibrosing
fiddle.01|play (with), manipulate in hands||0PAG player|1PPT thing fiddled with
fidget.01|to behave restlessly, play or fuss||0PAG restless entity, agent|1PPT thing fidgeting with
field.01|to answer successfully or put into action (incl. sports)||0PAG fielder, agent|1PPT question, proposal, thing put into action
fieldwork.01|work||0PAG worker|1PPT job, project, research|2GOL employer|3COM coworker
fierce.01|passionately aggressive||0PAG cause of fierceness|1PPT fierce entity
fiery.06|impassioned, fervent||0PAG stimulus, impassioned about what?|1PPT experiencer, impassioned person.
fight.01|fight|have_fight fighting|0PAG first fighter|1COM second fighter, if separate|2CAU spoils, over what, explicit mention of the battle
fight_back.04|fight back||0PAG first fighter|1PPT second fighter, if separate|2PPT spoils
fight_off.02|repel, rebuff||0PAG fighter|1PPT thing repelled|2MNR instrument
fight_on.03|continue fighting||0PAG first fighter|1PPT second fighter, if separate
figure.01|think||0PAG thinker|1PPT thought
figure.02|plan||0PAG planner|1PPT thing planned|2CAU grounds for planning
figure.03|play a role||0PPT thing figuring in|1PPT role or event, act, what arg0 figures into
figure.04|determine, calculate||0PAG decider|1PPT thing determined|2CAU grounds|3PRD attribute of arg1
figure.06|to be expected (it figures)||1PAG thing that is expected
figure_out.05|determine||0PAG decider|1PPT thing determined|2DIR grounds|3PRD attribute of arg1
filch.01|steal||0PAG agent, stealer|1PPT thing stolen|2DIR stolen from, source
file.01|paperwork, seek, claim, call for|filing make_filing|0PAG filer|1PPT file|2GOL filed-with|3GOL filed against|4PRP purpose of filing
file.03|walk in a straight line||0PPT walker
filibuster.01|obstruct or delay (legislation)||0PAG blocker, agent|1PPT thing blocked, legislation
fill.01|to make or become full, containing, up to capacity|full filling|0PAG agent, causer|1GOL container|2PPT substance
fill.06|fulfill, satisfy|filling|0PAG satisfier, (order) filler|1PPT order, thing satisfied|2PRD secondary predication
fill_in.05|fill in, to complete|filling_in|0PAG agent, poor schmuck with a pen|1GOL forms to be filled in|2PPT information put in
fill_in.07|fill in: subsitute||1PPT person, thing acting as something else|2GOL thing being substituted
fill_in.08|provide with info/details||0PAG info giver|1GOL entity filled in|2PPT subject matter
fill_out.03|fill out: to complete, fill in||0PAG agent, poor schmuck with a pen|1GOL forms to be filled out
fill_out.04|fill out: bring to completion||0PAG causer of completion|1PPT thing becoming complete
fill_up.02|fill up: to make or become full||0PAG agent, causer of fullness|1GOL container|2PPT substance
fillet.01|cut into fillets||0PAG agent/cause of cutting|1PPT entity becoming cut|2MNR instrument used|3PRD resulting state of arg1, often prepositional
film.01|record on film|filming|0PAG recorder, filmer|1PPT thing recorded, filmed
filter.02|separate solids from liquid, sorting, sifting, isolating, diffusing|filtration|0PAG filterer, agent or instrument|1PPT solids, thing removed|2DIR liquid, source, removed-from
filter.03|move slowly||1PPT moved|2GOL destination
finagle.01|work out, arrange, get||0PAG getter|1PPT thing got|2DIR got from
finalize.01|bring to an end||0PAG agent, entity finalizing something|1PPT thing finalized
finance.01|provide money for|financing|0PAG financ(i)er|1PPT thing financed|2MNR money|3ADJ interest rate, price of financing
finance.02|buy using someone else's money||0PAG buyer|1PPT thing bought|2DIR money or provider of money
financial.03|relating to finances||1PPT financial entity
find.01|discovery|finding|0PAG finder|1PPT thing found|2GOL benefactive, found for
find.02|adjudge||0PAG finder|1PPT thing found
find_out.03|discovery||0PAG finder|1PPT thing found|2DIR source
fine.01|extract money because of misdeed||0PAG finer, receiver of money|1VSP fine, money|2GOL fined, giver of money|3CAU cause, misdeed
fine.02|small in terms of particle size, diameter||1PPT small thing|2EXT measurment, extent
fine.03|elegant, high quality, attractive||1PPT elegant thing
fine.04|alright, ok||1PPT thing that is alright|2PAG perceiver, entity deeming something alright.
finesse.01|improve through gentle manipulation||0PAG finessor, agent|1PPT entity finessed
finetune.01|to make small adjustments|fine-tune finetuning fine-tuning|0PAG adjuster, agent|1PPT entity fine-tuned
finger.01|to touch||0PAG toucher, agent|1PPT entity fingered
finger.02|to locate, find||0PAG agent|1PPT entity fingered
finger.03|to blame||0PAG assigner of blame, agent|1PPT entity fingered|2PRD action fingered for
fingerprint.01|take a record of a person's fingerprints (or metaphorical extension)|fingerprinting take_fingerprints|0PAG entity taking fingerprints|1PPT entity fingerprinted|2CAU crime leading to arrest and fingerprinting|3VSP domain in which there is a unique signature, akin to fingerprints
finish.01|cause to stop, stopped, completed|finished|0PAG intentional agent|1PPT thing finishing|2MNR explicit instrument, thing finished with
finish.02|terminate, conclude or terminate||1PPT thing closing
finish.03|apply a finish, as to wood||0PAG painter, agent|1PPT surface|2PRD finish itself, stain or varnish
finish.07|completing a contest of some sort (often a race)||0PAG finisher|1PPT contest completed|2EXT rank upon finish|3VSP other competitors
finish_off.05|finish completely||0PAG agent, cause of finishing|1PPT theme, entity coming to completion|2MNR instrument
finish_out.06|finish completely||0PAG finisher, agent of finishing|1PPT thing finished|2MNR instrument, thing finished out with|3GOL point at which arg1 ends
finish_up.04|to bring (a project) to completion||0PAG intentional agent|1PPT thing finishing|2MNR explicit instrument|3GOL point at which thing finishes
fire.01|fire a gun||0PAG shooter|1PPT gun/projectile
fire.02|cause to cease employment|firing|0PAG employer|1PPT ex-employee|2DIR job
fire.03|cause to burn or bake||0PAG baker, agent|1PPT thing burning or baking
fire.04|fuel or ignite||0PAG ignitor, agent|1PPT thing ignited
fire.05|natural disaster: fire in a forest or other habitat|forest_fire|1PPT habitat burned|2EXT size/acre count|3VSP death/injury toll|4VSP damages/cost
firefight.05|artilliary/gun battle||0PAG first shooter|1PPT opponent|2MNR weapon
fireproof.01|make fireproof||0PAG fireproofer, agent or instrument/substance|1PPT thing now fireproof
firm.01|(make) become firm||0PAG agent, entity making something else become firm|1PPT thing becoming firm|2EXT EXT, amount risen|3DIR start point|4GOL end point
firm.03|secure, steadfast, resilient|firmer|0PAG causer of firmness|1PPT firm entity
firm_up.02|make/become firm||0PAG agent, entity making something else become firm|1PPT thing becoming firm
fish.01|to catch or try to catch fish, catching fish on a line|fishing|0PAG fisherman, agent|1PPT fish
fish_or_cut_bait.25|make a decision to act or give up||0PAG vacillator|1PPT subject matter of decision
fishy.02|suspicious||1PPT suspicious thing|2GOL entity who suspects
fission.01|split into smaller parts||0PAG outside agent (scientist)|1PPT thing splitting|2PRD pieces|3VSP number resulting pieces|4VSP type of fission|5VSP catalyst
fissure.101|to form a cleft or crack|fissuring|0PAG causer of fissuring|1PPT entity cracking
fistulize.01|cause to create an abnormal passageway||0PAG cause|1PPT thing created, pathway
fit.01|CAUSE TO fit|fitting|0PAG agent, causer of fitting; must be present for this sense to apply|1PPT thing that fits|2GOL fits whom, what, where
fit.03|ready, primed||1PPT entity who is primed, ready|2PRD to what
fit.04|have a paroxysm|throw_fit have_fit|1PPT experiencer|2MNR type or nature of attack
fit.05|in good physical condition; healthy and athletic||1PAG healthy one
fit.06|be the right size; stative sense|fitting|1PPT thing that fits|2GOL fits what, where
fit_in.02|fit in a specific place due to suitable features|fitting_in|1PPT first or all things fitting in|2PPT second thing, fitting in with what
fix.01|prepare, make||0PAG maker, preparer|1PPT thing made|3GOL benefactive
fix.02|repair|fixed|0PAG repairer|1PPT thing repaired|2GOL benefactive
fix.03|establish, set, set location|fixed|0PAG agent, setter|1PPT thing set|2LOC location, position, attribute
fix_up.04|set somebody up||0PAG agent|1PPT person fixed up|2PPT fixed up with
fixate.01|cause to become affixed to something|fixation|0PAG agent, entity doing the fixating|1PPT thing being affixed, attention|2GOL fixated on
fizz.01|emit bubbles rapidly, make noise while doing so||0PPT fizzy thing
fizzle.01|to fail or end weakly||1PPT entity failed
fizzle_out.02|to fail or end weakly, phrasal||1PPT entity failed
flabbergast.01|to surpise||0PAG stimulus|1PPT experiencer
flaccid.01|lifeless, limp, floppy||1PPT flaccid entity
flag.01|go down, esp of financial usage||0PAG entity doing the dropping|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4PRD end point, end state of arg1
flag.02|signal||0PAG signaler|1PPT signaled
flagellate.01|flog||0PAG hitter|1PPT victim|2PRD resulting state
flail.01|hit rather haphazardly||0PAG hitter|1PPT thing hit|2MNR instrument of hitting
flake.01|become, fall away into flaky pieces|flaking|0PAG agent/cause of flaking|1PPT entity becoming flakes|2MNR instrument used|3PRD resulting state of arg1, often prepositional
flake.02|quit, disappear, fail to show up for something||0PAG person failing to meet obligations|1PPT obligation, event, coparticipant arg0 fails, often with 'on'
flake_out.03|quit, disappear, fail obligations||0PAG agent, person failing obligations|1PPT obligations shirked, often with 'on'
flamboyant.01|bold, audacious||1PPT flamboyant entity
flame.01|to burn with a flame; fail||1PPT entity flaming
flank.01|be on the side of||0PPT things on the side|1PPT thing in the middle
flap.01|move back and forth randomly||0PAG causer of motion|1PPT thing flapping
flare.02|burn suddenly bright or intense||0PAG agent of flaring (sometimes a speaker)|1PPT thing burning/thing said/anger
flare.03|widen||0PAG causer of flaring|1PPT thing flared
flare_up.01|starting||1PAG thing starting
flash.01|shine, show quickly, shine or show quickly|flashing|0PAG shower, agent|1PPT thing shining|2LOC location, such as screen
flash.02|move quickly||0PAG causer of motion, agent|1PPT thing moving
flash_back.03|return in time||1PPT entity returning|2GOL returning to
flashflood.01|natural disaster: fast moving flood that comes all at once|flash-flood flash_flood|1PPT (body of) water|2EXT height of the flood|3VSP death/injury toll|4VSP damages/cost|5VSP run-up (height above normal reached by the water)
flat.03|lacking fizz||1PPT fizzless substance
flat.04|not shiny (as a surface)||1PAG dull surface
flat.05|lowered slightly in pitch||1PPT note that is slightly low
flat.06|even, uniform, unvarying, horizontally level||1PAG flat thing
flatten.01|(cause to) become flat|flattening|0PAG causer of flatness, agent|1PPT flat thing
flatten_out.02|flatten completely||0PAG causer of flatness, agent|1PPT flat thing
flatter.01|to gratify vanity||0PAG stimulus of gratification|1PPT target of gratification
flatulent.01|full of gas, farts||0PAG cause of flatulence|1PPT flatulent entity, farty person you want to avoid|2PRD explicit mention of gas, usually metaphorical when used
flaunt.01|to show or exhibit||0PAG shower, exhibitor, agent|1PPT entity flaunted
flavor.01|have a characteristic taste profile||1PPT thing having flavor|2VSP the flavor
flavor.02|give flavor to||0PAG agent, chef|1PPT thing gaining flavor|2VSP the flavor added
flaw.01|(cause to) be defective|flawed|0PAG causer of flaw, agent (rare)|1PPT entity flawed
flay.01|remove skin by whipping||0PAG remover of skin, agent|1PPT thing beaten|2MNR instrument
fleck.01|to make spots||0PAG causer of spots|1GOL (newly) spotted thing|2PPT spots
fledge.01|supply with feathers, make ready for flight||0PAG preparer|1PPT thing made ready|2PRD feathers, fledge with what?
fledge.02|raise a baby bird until it can leave the nest, and metaphorical development extension|fledging fledged|0PAG brood parent|1PPT fledgling|2EXT extent developed
flee.05|running away|fleeing flight take_flight|0PPT entity fleeing|1DIR person/place/condition fled from|2GOL destination
fleece.01|steal, remove, like fleece from a sheep||0PAG entity removing|1PPT thing being removed|2DIR removed from
flesh_out.01|fill out as with flesh, by the addition of details||0PAG agent, cause of fleshing out, planner|1PPT thing now planned more fully|2DIR source, arg1 is fleshed out from what idea?
flex.01|tense a muscle by contraction|flexion|0PAG agent, entity with muscles|1PPT bulging muscle
flex.02|bend an object||0PAG causal agent|1PPT thing being bent|2MNR instrumet|3PRD end shape
flexible.03|adaptable, changeable according to circumstances||1PPT adaptable thing|2GOL adapted-to, circumstances
flexible.04|capable of being bent||0PAG causal agent|1PPT thing being bent|2MNR instrument|3PRD end shape
flick.01|move rapidly and lightly||0PAG cause of motion|1PPT thing in motion|2DIR path
flick.02|touch rapidly and lightly||0PAG toucher|1PPT touched|2MNR instrument
flick.03|produce an effect with rapid light motion||0PAG causer of effect|1PPT thing effected|2PPT effect
flicker.01|emit light randomly|flickering|1PPT source of light
flinch.01|to make a sudden small movement||0PPT entity flinching
fling.01|throw||0PAG thrower|1PPT thing thrown|2GOL thrown at, to, over, etc
flintknapping.01|shape flint by chipping away at it||0PAG knapper, agent|1PPT stone|2MNR instrument, knife|3PRD end state, product, if seperate from arg1
flip.01|throw, turn over|flipping|0PAG flipper, agent|1PPT thing flipped|2GOL flipped to/into
flip_off.03|obscene gesture: give the finger||0PAG rude gesturer|1PPT recipient
flip_out.02|go crazy||0PAG entity going crazy|1PPT flipping out about
flip_over.04|turn upside down|flipping_over|0PAG flipper, agent|1PPT thing flipped|2GOL flipped to/into
flipflop.01|change one's mind or position/belief|flip-flop|0PAG causer of change|1PPT thing changing, issue flip-floped on|2PRD end state, attribute of arg 1|3VSP start state
flirt.01|to deal playfully or superficially||0PAG flirt, agent|1COM entity flirted with
flit.01|flit||1PPT entity moving, flitter|2LOC path|3DIR start point|4GOL end point
float.01|not sink in water|floating flotation|0PAG causative agent|1PPT thing floating|2GOL benefactive, destination
float.02|give, usually money, sometimes as a loan|floating|0PAG giver|1PPT thing given|2GOL recipient|3PRP in exchange for/ purpose of loan
flock.01|to congregate||0PPT entity coming together
flock.02|to travel in a crowd||0PAG birds of a feather, entity in motion|1PPT direction
flog.01|hit repeatedly||0PAG hitter|1PPT victim
flood.01|cover with a liquid, to fill with an excess, filling past capacity with liquid|flooding|0PAG causer|1GOL location flooded|2PPT liquid
floor.01|to bring to the floor, literally or metaphorically, by shocking or striking||0PAG cause of flooring|1PPT floored entity|2MNR instrument or manner if separate from arg 0
floor.02|to cover or furnish with a floor||0PAG causer of covering, flooring|1PPT ground covered|2MNR covered with what, floor material
flop.01|to fall, drop, fail||0PAG agent, causer|1PPT entity dropped
flop.02|ungainly movement|flopping|0PAG cause|1PPT body part flopping
floss.01|cleaning with string for healthy gums, cleaning between with string|flossing|0PAG flosser|1PPT teeth, gums|2MNR floss itself, instrument
flounce.01|walk emphatically||0PAG walker
flounder.01|like a fish on dry land||0PAG thing like a fish
flour.01|coat with flour||0PAG chef, entity causing coating|1GOL meat, entity coated in flour|2PPT flour itself, type of flour
flourish.01|prosper, do well||1PPT thing flourishing|2PRD secondary attribute
flout.01|to show contempt for||0PAG contemptuous entity, agent|1PPT entity flouted
flow.01|move like water||1PPT substance (ie, water)
flow.02|natural disaster: debris flow, pyroclastic flow||1PPT substance, 'pyroclastic' or 'debris'. If 'mud', use 'mudflow' roleset|2EXT volume, weight|3VSP casualties/injuries|4VSP damages/cost
flower.01|bloom or blossom||1PPT patient, flowering entity
fluctuate.01|move randomly across some scale, fluctuating|fluctuant fluctuation|1PPT thing moving|2EXT EXT or MNR|3DIR start point|4GOL end point|5LOC medium
fluent.01|flowing fully||0PAG speaker|1PPT language, speech, flowing thing
fluff.01|cause to be fluffy||0PAG fluffer|1PPT entity becoming fluffy
fluid.01|changeable, dynamic||1PPT changing thing
fluid.02|characteristic of fluid, graceful||1PPT graceful thing
fluid.03|easily convertible to cash||1PPT asset, or sometimes metonymically asset owner
flunk.01|fail miserably||0PAG assessor of not failing (professor)|1PPT thing failing|2VSP task
fluoresce.01|become fluorescent||1PPT entity fluorescing|2PRD color fluoresced
fluoridate.01|add fluoride to|fluoridation|0PAG agent, entity adding fluoride|1PPT added to
flurry.01|run or series of||1PPT thing falling, mass
flush.01|remove, removing using water|flushing|0PAG flusher|1PPT removed material|2DIR container, source
flush.03|turn red|flushing|0PAG causer of color change|1PAG entity turning red|2PRD eventual color
flush_out.02|cause to become visible, find||0PAG flusher|1PPT thing found
fluster.01|cause to be nervous, discombobulated|flustered|0PAG stimulus of nervousness|1PPT nervous person
flutter.01|move like a butterfly|fluttering|0PAG butterflyish entity|1LOC path
flux.01|to move, flow like a stream||1PPT mover, entity flowing
flux.02|become liquid when heated||0PAG agent, cause of melting|1VSP entity becoming liquid|2PRD resulting liquid
flux.03|blend two ingredients together||0PAG agent, cause of mixing|1PPT first or all (if together in single constituent) ingredients mixed|2PPT second ingredient when separate mention|3PRD end product
fly.01|fly through the air, travel via air, fly in a flock.,|flight flying take_flight|0PAG pilot, agentive entity capable of flight (like a bird)|1PPT passenger, cargo|2VSP aircraft flown, flight number, steed, non-agentive thing in motion|3VSP type of flight plan, mission, cognate object (like 'a flight' or 'sorties')|4GOL airline
fly.02|fly in the face of: flout||0PAG flouter|1PPT "in the face of __"
fly.03|hit a fly ball, has strange past participle||0PAG hitter|1PPT bases|2GOL where player moves to after hitting fly ball
fly.06|(cause to) hold a spatial configuration in the air||0PAG causal agent|1PPT thing suspended in the air
fly_out.04|vpc version of fly.03, hit a fly ball||0PAG hitter|1PPT bases|2GOL where the player moves to after hitting fly ball
fna.01|fine needle aspiration - suck out fluid with a fine needle||0PAG docotr|1PPT substance|2DIR source
foal.01|give birth to a foal||0PAG mother|1PPT baby
foam.01|(cause to) become foamy|foaming|0DIR causer of foaminess|1PPT foamy thing
fob_off.01|appease, using deceit or evasion||0PAG agent|1PPT entity appeased|2MNR instrument
focal.02|affecting a specific body part or location||1PAG focal thing|2PPT location
focalize.01|focus, localize, concentrate on||0PAG agent, causer of focussing|1PPT experiencer of focussing, thing focussed|2PPT thing focussed-on
focus.01|focus, concentrate|focused|0PAG agent, focuser|1PPT thing focused|2GOL focused-on
fog.01|cause to be covered with fog||0PAG causer of fog|1PPT thing covered with fog
foggy.02|weather condition||1LOC explicit location that is foggy (copular subject, not empty 'it')
foggy.03|poor mental clarity, understanding||1PAG entity with poor mental clarity/understanding|2PPT thing poorly understood/remembered
foil.01|to prevent or defeat||0PAG preventer, agent|1PPT bad guy|2PPT foiled in, nefarious plot
foist.01|force acceptance deceptively||0PAG forcer|1PPT thing forced|2GOL benefactive, foisted-on
fold.01|mix ingredients gently||0PAG mixer|1VSP new ingredient|2PRD medium
fold.02|fold hands||0PAG person|1PPT hands
fold.03|origami||0PAG builder|1PRD construction|2VSP material, start state|3GOL benefactive|4PRD end state
fold.04|stop playing cards||0PAG cardplayer
fold.06|(terminate) a failing business||0PAG business owner|1PPT failing business
fold_up.05|origami||0PAG builder|1PPT construction|2VSP material, start state|3GOL benefactive|4PRD end state
foliate.01|to paginate, number pages||0PAG agent, numberer|1PPT book, pages numbered|2PRD attribute, numbers themselves
foliate.02|to grow leaves||1PPT plant growing|2PRD leaves themselves
follow.01|be subsequent, temporally or spatially||0PAG causal agent|1PPT thing following, coming after|2PPT thing followed, coming before
follow.02|adhere to, accept, understand, pursue|following|0PAG acceptor, pursuer|1PPT thing followed|2GOL benefactive
follow.04|list function|following|1PPT described
follow.05|logical conclusion||1PPT conclusion|2DIR thesis
follow_suit.06|do the same thing, imitate||0PAG imitator
follow_through.07|fulfill, complete||0PAG fulfiller|1PPT promise, plans, etc
follow_through.08|xray of the upper stomach involving barium||0PAG radiologist, x-rayer|1PPT subject
follow_up.03|be subsequent, pursue, do follow-up||0PAG causal agent|1PPT thing followed up on, coming before
followup.01|be subsequent, persue,||0PAG causal agent|1PPT thing followed up on, coming before
foment.01|encourage revolution||0PAG encourager|1PPT revolution
fond.01|having an affection or liking for something||0PAG entity who is fond|1PPT of what/whom
fondle.01|touch-rub-grab||0PAG fondler, agent|1PPT thing fondled, patient|2MNR instrument of fondling (rare)
fool.01|to deceive or trick||0PAG trickster, agent|1PPT entity deceived
fool_around.02|to engage in idle or frivolous activity||0PAG entity fooling around
foolish.01|foolish behavior||1PAG foolish entity/action (may require concatenation)
foot.01|idiomatic: pay for|footing|0PAG payer|1PPT some variation on 'the bill'
for.01|in favor of, supporting||0PAG advocate, supporter|1PPT in favor of what
forage.01|search for food and provisions||0PAG searcher|1LOC area foraged|2PPT thing(s) searched for
forbid.01|disallow, prohibit||0PAG disallower, agent|1PPT forbidden action|2GOL recipient
force.01|impelled action||0PAG forcer|1PPT impelled agent|2PRD impelled action
force.02|force a thing||0PAG forcer|1PPT thing forced|2GOL benefactive, forced-on
force.03|put||0PAG put-er, not putter|1PPT thing put|2GOL where put
force.04|impinging with power upon||0PAG forceful thing|1PPT entity impinged upon|2VSP type of force
ford.01|cross a river at a ford||0PAG entity in motion|1PPT barrier
forecast.01|tell the future|forecasting|0PAG fortune teller|1PPT prediction|2PRD secondary predication
foreclose.01|when good mortgages go bad||0PAG bank|1PPT property
foreign.01|from outside the group, set||1PPT foreign entity|2VSP foreign to what (group/set not part of)|3GOL perceiver (if separate from arg2)
foreknow.01|foresee, anticipate||0PAG seer|1PPT future foreseen|2PRD attribute of future
foresee.01|see into the future||0PAG seer|1PPT thing seen
foreseeable.02|able to be predicted||0PAG foreseer|1PPT forecast
foreshadow.01|augur, bode||0PAG predictor of future|1PPT prediction|2MNR means of prediction
foreshock.01|minor tremor that precedes a larger earthquake, from the same epicenter||1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
foreshorten.01|make shorter; make to appear to be receding|foreshortening|0PAG causal agent|1PPT thing made or appearing shorter|2EXT extent|3DIR start point|4GOL end point
forest.01|cover in forest||0PAG gardener, cause of forestation|1GOL area covered in forest|2PPT trees, forest itself, type of forest
forestall.01|delay||0PAG cause of delay|1PPT awaited event
foretell.01|make an event known before it happens||0PAG speaker|1PPT thing prophecied|2GOL recipient, hearer
forfeit.01|give up (to)||0PAG giver|1PPT thing given|2GOL entity given to
forge.01|create a counterfeit||0PAG counterfeiter|1PPT copied
forge.02|make, create||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
forget.01|not remember||0PAG forgetter|1PPT thing forgotten
forgive.01|release from blame/sin|forgiving|0PAG forgiver|1PPT entity forgiven|2CAU for what
forgo.01|go without|forego|0PAG entity going without|1PPT thing given up or avoided|2PPT in exchange for|3GOL recipient
forgo.02|go before someone or something|forego|1PPT thing going before|2PPT thing going after
fork.03|branching, forking, dividing||1PAG thing branching
fork_out.02|to pay||0PAG payer, agent|1PPT thing paid for|2GOL person paid|3VSP price
fork_over.01|to pay||0PAG payer, agent|1PPT thing paid for|2REC person paid|3VSP price
form.01|create, make|forming formation|0PAG creator|1PPT thing created|2VSP source|3GOL benefactive|4PRD attribute of arg1
form.02|comprise|forming|0PAG components|1PPT whole
formalize.01|to make formal||0PAG causer of formalization, agent|1PPT entity formalized
format.01|editing the layout of text/data|formatting|0PAG agent|1PPT text/data formatted|2MNR the format
former.01|previous||1PPT situation that held previously
formulate.01|create|formulation|0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
forsake.01|to give up, abandon||0PAG abandoner, agent|1PPT entity forsaken
fort_up.01|put oneself into a fortress-like position||0PAG fortifier
forthcome.01|come forth|forthcoming|1PAG entity coming forth
fortify.01|make stronger||0PAG causal agent|1PPT thing being fortified|3MNR fortified with what
fortify.02|turn into a fort||0PAG fort builders|1PPT thing becoming a fort|2MNR materials used
fortunate.01|lucky||0PAG giver of luck (rare- see examples)|1PPT receiver/haver of luck|2VSP lucky experience/situation-- result of luck
forward.01|to send on|forwarding|0PAG sender, agent|1PPT entity forwarded|2GOL destination
fossilize.01|(cause to) petrify, make rigid||0PAG cause of fossilization|1PPT entity made into fossil|2PRD result, attribe of arg 1
foster.01|to promote the growth of|fostering|0PAG promoter of growth, agent|1PPT thing growing
foul.01|make wrong||0PAG causer of wrongness, agent|1PPT thing gone wrong|2PRD mode-specific description of act of going wrong
found.01|establish, base|foundation founding|0PAG agent, setter|1PPT thing set, based|2DIR attribute (founded on, as), base
found.04|establish, base|foundation founding|0PAG agent, setter|1PPT thing set, based|2DIR attribute (founded on, as), base
founder.01|sinking awkwardly||1PPT thing sinking|2CAU prepositional cause
fowl.01|to hunt fowl||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
fox.01|deceive or confuse||0PAG confounding factor|1PPT confused entity
fox.02|become discolored||0PAG cause|1PPT discolored item
foxtrot.01|tango||0PPT dancer (or dancers in one constituent)|1LOC entity made to dance, move (feet, partner, etc)
frack.01|inject liquid to force an opening for extraction of oil or gas.|fracking|0PAG agent, entity hunting for oil|1PPT oil or gas|2GOL rock or area searched
fraction.01|turn a whole into many small pieces||0PAG causer, agent|1PPT whole
fractionate.01|break into parts||0PAG entity causing seperation|1PPT thing being divided|2GOL source, seperated from
fracture.01|break|fractured|0PAG breaker|1PPT broken
fragile.01|not structurally/constitutionally hardy||1PPT fragile thing
fragment.01|(cause to) be in many small pieces|fragmentation|0PAG causer, agent|1PPT fragmented thing
frail.01|thin and fragile (us. of the elderly)||0PAG causer of frailty|1PPT frail entity
frame.01|put a frame (on a picture)||0PAG decorator|1GOL thing decorated|2PPT decorations
frame.02|falsely accuse of a crime||0PAG accuser|1PPT criminal|2PRD crime
frame.03|encircle||0PPT thing being around|1PPT thing surrounded
frame.04|make frames files||0PAG framer|1PPT verb
frame.05|write legislative bills||0PAG legislator|1PPT potential law
frame.06|give a particular spin on a topic||0PAG describer|1PPT topic or issue|2PRD desired attribute of arg 1
franchise.01|sell a representative example of a chain||0PAG franchiser|1PPT example of chain|2GOL franchisee
frank.01|bluntly honest||0PAG entity being honest|1PPT subject matter|2GOL listener
fray.01|to loosen, wear away||0PAG causer of wear, agent|1PPT entity frayed
freak.01|be freaky||1PPT freaked entity
freak_out.02|cause to be freaky||0PAG causer|1PPT freaked entity
freckle.01|mark with freckles|freckling|0PAG agent, marker|1PPT location, entity marked with freckles
free.01|cause to be available|freeing|0PAG entity providing freedom, agent|1DIR entity made free|2PPT freed from|3PRP beneficiary/purpose
free.03|costing nothing||1PAG thing that costs nothing|2PPT "of charge" or similar
free.04|unconstrained, unrestricted||1PAG free entity|2DIR free from (former chains/burden)|3PRD resulting freedom (to do what)
free_up.02|to make available for other use||0PAG agent, free-er upper|1PPT resource made available|2DIR old use|3PRP new use
freelance.01|work independently on temporary contracts, working independently|freelancing|0PAG freelancer, worker|1PPT job or service sold|2GOL worked for or with
freeze.01|cause to be frozen, very cold weather condition|freezing|0PAG causer of freezing|1PPT thing freezing|2PRD secondary predication on arg1
freeze.02|block||0PAG blocker, Agent|1PPT theme (action or object being stopped)|2PRD attribute of arg1|3MNR instrument
freeze_over.03|freeze completely||1PAG thing freezing over
frequent.01|to pay frequent visits to||0PAG visitor, agent|1PPT place visited
frequent.02|occurring often||1PPT thing that occurs often
fresh.03|impertinent||0PAG impertinent one|1PPT subject matter|2GOL target of impertinent behavior
fresh.04|new, vital, unadulterated||0PAG the fresh-maker, causer of freshness|1PPT fresh entity|2MNR instrument or manner if separate from arg 0
freshen.01|(cause to be) new, vital, unadulterated||0PAG the fresh-maker, causer of freshness|1PPT fresh entity|2MNR instrument or manner if separate from arg 0
freshen_up.02|to make fresh, revive||0PAG the fresh-maker, agent|1PPT entity now fresh|2MNR instrument or manner if separate from arg 0
fret.01|worry||0PPT fretter, worrier|1PAG cause
friable.01|fragile, crumbly, easily broken||0PAG causer of fragility|1PPT friable thing
friction.01|the force of one surface rubbing against another||1PPT first surface|2PPT second surface|3EXT measurement
friction.02|conflict||1PPT first involvee in conflict|2PPT second involvee in conflict|3VSP subject matter of conflict
fried.02|burnt to a crisp, rendered unusable|fry|0PAG causer|1PPT fried, unusable entity
friend.01|add/request as a 'friend' on social media||0PAG friend request maker|1PPT entity added/requested as friend|2LOC social media site used
friendly.01|friendly||1PPT friendly entity|2GOL target of friendship
fright.04|be afraid||0PAG cause of fear|1PPT frightened entity|2MNR instrument, if separate from arg0
frighten.01|(cause to) become afraid|fright give_fright frightening|0PAG cause of fear|1PPT frightened entity|2MNR instrument, if separate from arg0|3PRD intensifier
frighten_away.03|frighten and make go away||0PAG causer of fear|1PPT frightened entity|2MNR instrument, if separate from arg0
frighten_off.02|frighten and make go away||0PAG cause of fear|1PPT frightened entity|2MNR instrument, if separate from arg0
frisk.01|search||0PAG searcher|1LOC thing searched|2PPT looking for what?
fritter_away.01|to spend frivolously||0PAG spender, agent|1PPT money, resources, entity frittered
frock.01|to dress||0PAG causer of non-nudity, agent|1GOL person dressed|2PPT clothes
frogwalk.01|escort|frog-walk|0PAG subject accompanier|1PPT object accompanied|3DIR start point|4GOL end point
frolic.01|to behave playfully||0PPT frolicker, playful entity
front.01|spatially closer than or closest||1PAG thing in the front|2PPT in front of what (thing in back)
frost.01|cover with whitish, semi-opaque surface, as ice||0PAG causer of frosting|1PPT thing frosted|2MNR with what
frost.02|decorate with frosting,||0PAG pastry chef|1GOL pastry, or thing being covered in frosting|2PPT the frosting
frost_over.04|become completely obscurred by frost||1GOL thing becoming covered in frost|2PPT frosty substance
frost_up.03|become completely obscurred by frost||0PAG agent or cause of frostiness|1PPT thing becoming obscurred with frost|2MNR instrument/frost itself
froth.01|to foam, become bubbly||1PPT entity frothing
frown.01|an upside-down smile||0PAG frowner
frown.02|disapprove of||0PAG disapprover|1PPT disapproved action
froyo.01|go out to eat frozen yogurt||0PAG eaters of frozen yogurt
fructify.01|be productive or fruitful||1PAG cause of fruitfulness|2PPT fruitful thing
frugal.01|practicing, marked by economy||1PPT person, thing spending frugally|2GOL thing spent frugally
fruitful.01|bear fruit, offspring||1PAG fruit bearer|2PPT fruit
frustrate.01|cause angst, experiencing angst|frustrated frustration frustrating|0PAG stimulus, frustrater|1PPT entity frustrated|2CAU target of frustration (if in addition to arg0)
fry.01|cook in oil|fried|0PAG cook|1PPT food
fuck.01|engage in sexual relations, having been the recipient of sexual relations|fucked|0PAG party the first|1PPT party the second
fuck_around.04|screw around, goof off, not be serious (could also be sexual)||0PAG entity screwing around|1PPT entity screwed around with, non-serious activity
fuck_off.03|go away and leave me alone||0PAG one who should go away
fuck_up.02|botch, mess up, make a hash of, short for 'fuck up', screwed up|eff_up fucked_up|0PAG cause, agent|1PPT big mistake
fuddle.01|become confused||0PAG agent/cause of confusion|1PPT confused party
fudge.01|falsify slightly||0PAG fudger|1PPT thing fudged (on)
fudge_over.02|conceal by fudging||0PAG concealer, agent|1PPT thing concealed
fuel.01|cause an increase in rate (of growth, us.)||0PAG intentional agent|1GOL fire|2PPT fuel, gasoline
fugly.01|fugging ugly||1PPT ugly entity
fulfill.01|bring about, complete, carry out|fulfillment|0PAG fulfiller|1PPT promise, contract, unresolved issue
fulfill.02|feeling satisfaction at achievement of desires|fulfillment|1PAG experiencer|2CAU cause of satisfaction
fulguration.01|destroy tissue with a high-frequency electric current||0PAG remover|1PPT tissues removed|2DIR removed from
full.09|complete, contain the maximum possible amount||1PAG complete thing, container|2PPT thing container, what you are full of
full.10|conceited||1PAG conceited entity|2PPT self-referential (of _self)
fumble.01|move ungracefully||0PAG entity in motion|1LOC path
fume.01|be angry||0PPT angry entity|1CAU source of anger
fume.02|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
fumigate.01|fumigate, disinfecting or purifying using chemical fumes|fumigation|0PAG agent, fumigator|1LOC infested/infected thing|2PPT thing infesting Arg1|3MNR instrument, chemical used to fumigate
fun.01|enjoyment, amusement|have_fun|0PAG experiencer of fun|1PPT stimulus, what was fun/enjoyed?
function.01|act, working|functioning functional|0PAG worker|1PRD job, project
fund.01|provide money for, providing financial backing|funding|0PAG financier|1GOL project, whom/what is being funded?|2PPT funds
fundamental.01|(subscribing to the) basic, underlying||0PAG agent, entity treating arg1 as fundamental|1PPT basic, underlying thing|2GOL what arg1 underlies, is basic to
fundoplicate.01|mobilization of the lower end of the esophagus and plication of the fundus of the stomach up around it|fundoplication|0PAG agent, surgeon performing fundoplication|1PPT fundoplicated entity
fundraise.04|raise funds|fundraising|0PAG raiser of funds|1PPT amount raised|2GOL beneficiary
funduscopic.01|seen using a funduscope (eye exam)||1PPT funduscopic thing (exam)
funeral.01|burial ceremony||0PAG officiant|1PPT entity buried, dead guy
fungate.01|become like a fungus||1PPT entity becoming like a fungus
fungus.02|spontaneously grow fungus||0PAG arg name|1PPT arg name
funnel.01|directed motion||0PAG causer of motion, agent|1PPT thing moved|2GOL destination|3DIR source
funny.02|amusing, humorous|funnier|0PAG experiencer|1PPT amusing thing (concatenate if necessary)
funny.03|odd, possibly suspicious||0PAG experiencer|1PPT strange/suspicious thing
furious.02|make angry||0PAG causer of anger|1PPT angry entity
furlough.01|to lay off||0PAG employer|1PPT worker
furnish.01|to equip with what is needed, supply, or give||0PAG supplier, agent|1PPT entity furnished|2GOL recipient
furrow.01|become wrinkled||1PPT brow, usually
further.01|to advance||0PAG causer of advancement, agent|1PPT entity furthered
fuse.01|melt into lump, melting together|fusion|0PAG causer of fusing|1PPT ingredient one|2PPT ingredient two|3PRD end product
fuss.01|to worry or overprotect, crying, worrying, making a big deal over|fussed fussing make_fuss|0PAG fusser, agent|1PPT fussed over, target of emotion
futile.01|hopeless, pointless||1PPT futile action
fuzz.01|make fuzzy, wooly, not having hard edges|fuzzy|0PAG causer of fuzziness|1PPT fuzzy thing|2VSP specific aspect of arg1 that is fuzzy
gab.01|talk casually||0PAG first (or all if in one constituent) gabber|1PPT gossip about|2COM second gossiper, hearer (when separate constituent)
gabble.01|chatter||0PAG gabbler|1PPT utterance,sound|2GOL listener,recipient
gag.01|reflex caused by oject in mouth||0PAG causer of gagging, agent|1PPT entity gagged|2MNR instrument, object in mouth
gagworthy.02|able to elicit the gag reflex||0PAG causer of gagging, agent|1PPT entity gagged
gain.01|increase, rise||1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point|5LOC specific aspect of arg1 gaining
gain.02|acquire||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR source, gained from|3GOL benefactive, gained for
gall.01|to annoy, irritate, chafe||0PAG causer of irritation|1PPT galled entity|2MNR instrument or manner if separate from arg 0
gallop.01|run very fast||0PPT galloping entity; horse|1LOC path
gallop.02|a heart rhythm that includes S3 and/or S4 heart sounds (normal rhythm includes only S1 and S2)||0PAG galloper (heart or medical patient)
galvanize.01|motivate to do something||0PAG agent, galvanizer|1PPT impelled agent|2PPT impelled action
galvanize.02|cause a response||0PAG action|1PPT reaction
galvanize.03|coat iron/steel with zinc||0PAG galvanizer|1PPT iron/steel thing
gamble.01|to take a risk for a chance at better returns, to take a risk, taking a risk with|gambling make_gamble|0PAG gambler|1PPT the stakes (money, etc.)|2PRP thing bet on
gambol.01|gambol||1PPT entity moved, gamboler|2DIR path|3LOC start point|4LOC end point
game.01|up for, willing to participate||0PAG willing participant|1PPT the game (partipated in)
gaming.02|playing games||0PAG gamer|1ADJ type of game
gang.01|group components together to work in coordiation||0PAG external agent|1PPT first item joined|2COM second item joined|3MNR instrument of joinery
gang.03|gang up (often against), non-phrasal||0PAG first team member|1COM co-conspirator|2GOL against whom|3PRP shared endeavor
gang_up.02|team up (often against)||0PAG first team member|1COM co-conspirator|2GOL against whom|3PRP shared endeavor
gape.01|look at with mouth open||0PAG gaper|1PPT thing looked at
garage.01|to put or keep in a garage||0PAG storer|1PPT stored|2GOL garage, location
garb.01|robe||0PAG person putting on clothes|1PPT person wearing clothes|2PPT clothing
garble.01|distort||0PAG distorter|1PPT message
garden.01|do work in a garden|gardening|0PAG gardener
gargle.01|swish liquid to rinse mouth||0PAG gargler|1PPT thing being cleaned|2MNR cleaning instrument
garland.01|lay a garland over||0PAG agent, garland-placer|1GOL entity ornamented by garland, where placed|2PPT garland itself, type of garland
garner.01|to gather or acquire||0PAG getter, garnerer, agent|1PPT entity garnered
garnish.01|decorate||0PAG decorator|1GOL thing decorated|2PPT decorations
garnish.02|withold or extort||0PAG witholder or extorter|1PPT thing withheld or extorted|2GOL withheld or extorted from
garrison.01|stationing troops in a military post|garrisoning|0PAG agent|1PPT troops stationed|2GOL location posted
garrotte.01|strangle||0PAG causer of strangling|1PPT strangled entity|2MNR instrument, strangled with what device?
gas.01|provide with fuel||0PAG provider|1PPT fuel|2GOL entity provided for (destination)
gas.03|be killed with gas fumes||0PAG killer|1PPT victim|2MNR explicit mention of type of gas
gas_up.02|fill to full||0PAG provider|1PPT fuel|2GOL entity provided for (destination)
gash.01|form gashes||0PAG agent/cause of gashing|1PPT entity becoming gashed|2MNR instrument used|3PRD resulting state of arg1, often prepositional
gasify.01|to make into a gas||0PAG cause of gasification|1PPT entity made into gas
gasp.01|breathe hard||0PAG breather|1PPT air, hopefully
gasp.02|say breathily||0PAG speaker|1PPT utterance|2GOL hearer
gastrectomy.01|removal of all or part of the stomach||0PAG surgeon|1PPT removed|2SRC removed from
gate.01|(cause to) be enclosed by a gate||0PAG causal agent|1PPT thing or area being enclosed by a gate
gather.01|to collect|gathering|0PAG agent or causer|1PPT entity gathered|2GOL gathered into|3GOL beneficiary
gather.02|understand, deduce||0PAG understander|1PPT understood|2DIR source, evidence
gather.03|come together, meet|gathering|0PAG entities coming together, meeting particpants|1PRP purpose/type of gathering
gauge.01|determine, measure, estimation, act of measuring||0PAG measurer|1PPT thing measured|2MNR ruler, standard of measurement|3PRD estimated value
gawk.01|gawk||0PAG gawker|1PPT gawk at
gay.01|homosexual||1PAG homosexual entity|2GOL object of desire
gay.02|cheery, festive, mirthful||1PAG mirthful one
gay.03|negative connotation||1PPT thing that is perceived negatively (may req. concatenation)
gaze.01|look at steadily||0PAG looker|1PPT looked at
gazump.01|raise the price or sell to a higher bidder after an oral sale||0PAG seller|1PPT buyer|2VSP sale/offer gazumped
gchat.01|instant message service via google/gmail||0PAG first communicator|1PPT subject matter|2COM second communicatory
gear.01|aim at, design for||0PAG aimer, designer, agent|1PPT thing under consideration|2GOL target
gear_up.02|prepare||0PAG preparer|1PPT thing/entity prepared|2PRP purpose
gel.01|set/solidify, combine into a solid whole||1PAG first ingredient|2COM second ingredient
gelatinize.01|(cause to) become gelatinous||0PAG cause of transformation|1PPT entity made into gelatin|2MNR instrument, when separate from arg 0
geminate.01|arrange in pairs||0PAG arranger|1PPT paired item
gen_up.01|brief/inform, fully||0PAG agent, briefer|1GOL entity learning|2PPT the intelliGENce; topic learned
general.02|shared by, common, usual||1PPT common thing|2GOL entities sharing arg 1, common to
generalize.01|to reduce to a general form|generalization make_generalization|0PAG entity making a generalization; agent|1PPT thing becoming generalized|2PRD entities sharing arg 1, common to
generate.01|create|generation generating|0PAG creator|1PPT thing created|2DIR source|3GOL benefactive|4PRD attribute, secondary predication
generous.01|generous||0PAG giver, generous person|1GOL recipient of thing given, generous to whom|2PPT given thing, generous with what
genocide.01|cause to undergo genocide||0PAG agent, cause of genocide|1PPT entity/people undergoing genocide|2MNR instrument of genocide
gentle.01|to pacify, make gentle||0PAG agent, cause of gentling|1PPT entity soothed, becoming gentle
gentrify.01|turning into the gentry|gentrification|0PAG agent of gentrification|1PPT gentrified entity
genuflect.01|bow||0PAG bower|1GOL bowed to
genuine.01|sincere||1PPT sincere entity|2PRD sincere in what aspect, endeavour?
genuine.02|not fake, authentic||1PPT authentic thing
geotag.01|provide geographic location via metadata|geotagging|0PAG geotag-giver|1PPT thing geotagged|2VSP location given
geranylgeranylate.01|introduce a geranylgeranyl group into a molecule|geranylgeranylation|0PAG intentional agent of geranylgeranylation (e.g. scientist)|1PPT thing geranylgeranylated|2MNR instrument|3PRD result of geranylgeranylation
germanize.01|(cause to) be german in character or language||0PAG causer, agent|1PPT entity germanized|2MNR instrument
germinate.01|young plants appearing, causing to sprout or grow|germination|0PAG farmer|1PPT plant|2MNR field or medium
gestate.01|gestate, carry offspring, enabling/ allowing to develop|gestation|0PAG agent, mother|1PPT offspring
gesticulate.01|express by waving||0PAG expresser
gesture.01|body language||0PAG agent|1PPT theme|2GOL hearer
get.01|transfer of goods, acquire||0PAG receiver|1PPT thing gotten|2DIR giver|3VSP price paid, in-exchange-for|4GOL benefactive
get.02|have-got: already possess||0PAG haver, possessor|1PPT thing had, possessed
get.03|become||1PPT thing|2GOL attribute of arg1 (not a VP node)
get.04|cause to do or be something||0PAG instigator|1PPT a clause -- action done or descriptive small clause
get.05|move||0PAG causer of motion|1PPT thing in motion|2GOL destination
get.06|must||0PAG subject|1PRD complement
get.22|have the pleasure of doing something, "i gettuh..."||0PAG benefactive, partaker in desired action|1PRD action done, S-node or clause
get.24|auxiliary usage (rel followed by a vp)|
get.28|get to: aggravate, annoy||0PAG aggravator|1PPT aggravated
get.30|understand, grasp conceptually|getting|0PAG understander|1PPT thing understood|2DIR source of understood thing, perhaps another communicator
get_along.18|have good relations||1PAG entity 1|2COM with entity 2
get_away.08|manage to||0PAG entity attempting some deed|1PPT the deed
get_back.09|recover||0PAG recoverer|1PPT thing regained|2DIR who had it before
get_back.10|return||1PAG thing|2GOL original state
get_back.19|get even: revenge||0PAG revenger|1PPT committer of prior offense|2CAU prior offense
get_back.25|respond to an inquiry/correspondence||0PAG entity responding to correspondence|1GOL entity responded to, original caller|2PPT subject matter
get_by.17|cope, manage||0PAG agent|1PPT what getting by with or without
get_down.15|begin||1PPT beginner|2GOL thing begun, task
get_down.27|boogie, get in the groove with, possibly dance||0PAG entity jamming out, getting down, boogying|1PPT to/with what-- inspiration, mood setter, music, stimulus
get_even.16|get even: revenge||0PAG revenger|1PPT committer of prior offense|2CAU prior offense
get_grip.02|regain control over one's emotions/mental state, specifically||0PAG entity regaining control|1PPT over what
get_hold.17|achieve communication contact|get_ahold|0PAG entity making contact|1PPT entity contacted
get_hold.18|achieve grasping, acquisition|get_a_hold take_hold|0PAG grasper|1PPT grasped, thing gotten
get_kick.06|enjoy, be amused by|get_ones_kicks|0PPT enjoyer|1PAG thing enjoyed
get_off.11|begin||1PAG thing beginning|2MNR manner?
get_off.23|get away with something||0PAG outside causal agent, usually lawyer|1PPT person getting away with something|2MNR deed gotten away with
get_off.29|reach a state of euphoria (via drugs, sex, or random happy things)||0PAG outside agent|1PPT entity experiencing euphoria|2VSP pleasure-giving stimulus
get_on.20|have good relations||1PAG entity 1|2COM with entity 2 (if specified)
get_on.21|continue on with something||0PAG causer of continuation|1PPT thing continuing
get_out.07|produce||0PAG creator|1PPT creation|2MNR created-from, thing changed|3GOL benefactive
get_through.12|reach, connect with||0PAG entity trying to get through|1GOL entity trying to be contacted
get_through.13|persevere||0PAG perseverer|1PPT troubles
get_together.14|meet|have_get_together|0PAG one party|1COM the other
get_up.26|arise from slumber||0PAG agent, alarm clock|1PPT entity waking up|2TMP time of waking/arising
ghost.01|move like a ghost||0PPT moving entity|1LOC path or location
ghost.02|haunt or pursue||0PAG ghost|1PPT haunted entity
ghost.03|write for someone else (ghost write)||0PAG ghost writer|1PPT story
ghostauthor.01|write anonymously for another credited author||0PAG ghost writer|1PPT written work|2GOL supposed author (the person whose name is on arg1)
gibber.01|chatter||0PAG speaker|1PPT utterance,sound|2GOL listener,recipient
gibe.01|utter mocking or scoffing words, jeer, taunt||0PAG taunter, agent|1PPT entity taunted
giddy.01|experiencing frivolous joy||0PAG causer of giddiness|1PPT experiencer of giddiness
gift.01|give||0PAG giver|1PPT thing given|2GOL entity given to
giggle.01|laugh nervously||0PAG giggler
gild.01|apply thin layer||0PAG decorator|1GOL thing decorated|2PPT decoration
gill.01|remove gills||0PAG gutter|1DIR entity being gutted|2PPT what is removed (usually guts or entrails)|3MNR instrument (usually a knife)
gird.01|encircle||0PAG entity putting something around something else|1GOL thing encircled|2PPT thing going around
gird.02|prepare, get ready for||0PAG preparer|1PPT thing made ready|2PRP ready for
give.01|transfer|giving|0PAG giver|1PPT thing given|2GOL entity given to
give.14|to be likely to, given to|given|1PAG person entity likely to do/be a certain way|2PRD thing which arg1 is likely to do/be
give.16|idiomatic: to care (give a crap, etc)||0PAG giver/carer|1PPT crap/shit/poopoo, ect|2VSP about what
give.17|yield when pressure is applied||1PAG thing yielding|2PPT to what
give_away.02|give away: transfer||0PAG giver|1PPT thing given|2GOL entity given to
give_away.15|reveal what something really is||0PAG agent, entity revealing true state|1PPT thing revealed, given away|2GOL audience, truth shown to who?|3PRD what arg1 is revealed to be, true state itself
give_back.03|give back: return||0PAG giver|1PPT thing given|2GOL entity given to
give_hand.16|aid, help||0PAG helper|1PPT project|2GOL benefactive, secondary agent (when separate from arg1)
give_in.09|give in: yield||0PAG entity giving way|1GOL entity winning
give_lie_to.12|refute, prove as false|give_lie|0PAG refuter|1PPT thing proven false
give_off.04|give off: emit||0PAG emitter|1PPT thing emit(ted)
give_out.05|give out: die||1PAG thing dying
give_out.06|give out: distribute||0PAG distributor|1PPT thing distributed|2GOL distributed to
give_over.13|transfer||0PAG giver|1PPT thing given|2GOL entity or activity given to
give_pass.24|ignore or forgive an offense|pass get_pass|0PAG giver of pass; forgiver|1PPT entity forgiven, given a pass|2GOL offense ignored
give_rise_to.10|be the source of||0PAG source of rise|1PPT rise|2GOL to
give_up.07|give up: abandon||0PAG abandoner|1PPT project
give_up.08|give up: surrender||0PAG giver|1PPT gift|2GOL given-to
glacierize.01|become/cover with glacier|glacierization|0CAU cause of glacier formation|1PPT thing with a glacier
glad.02|happy and grateful, pleased||0PAG stimulus, pleaser (about what)|1PPT glad one
gladden.01|(cause to) become glad||0PAG agent, pleaser|1PPT patient, entity pleased|2MNR instrumental
glamorize.01|make glamorous||0PAG causer of glamour, agent|1PPT glamorous thing|2MNR adornment, instrument
glance.01|look at briefly||0PPT looker|1PAG looked-at
glare.01|to look at||0PAG glarer, agent|1PPT entity glared at
glass.01|cover with glass, glaze||0PAG agent, person covering|1GOL thing covered in glass|2PPT glass itself, type of glass
glass.02|to scan with binoculars||0PAG looker, scanner|1LOC scene watched|2PPT scanned for what? thing searched for
glass_over.03|become glass-like in appearance||1PPT thing becoming glass-like
glaze.01|(cause to) have a sheen||0PAG glazer, agent|1PPT thing now shiny
glaze_over.02|come to have a glaze||1PPT thing now glazed
gleam.01|reflect light well||0PPT gleaming thing
glean.01|to collect bit by bit||0PAG collector, agent|1PPT entity gleaned|2DIR entity gleaned from
glide.01|to move||0PPT entity gliding
glide.02|fly a glider or fly a plane by gliding||0PAG pilot|1PPT plane
glimmer.01|give off glimmering lights||1PPT entity glimmering
glimpse.01|catch a glimpse||0PPT looker|1PAG thing looked at
glint.01|emit light intermittently||0PPT thing emitting light
glint.02|look at with shining eyes||0PAG looker|1PPT sight
glisten.01|reflect light moistly|glistening|0PPT thing glistening
glitter.01|shine, sparkle||0PPT glittering thing
gloat.01|to feel or express great self-satisfaction||0PPT person gloating|1PAG topic/cause of gloating
global.02|reaching areas all over the world||0PAG cause|1PPT thing reaching the whole world
globalize.01|make global, bring to the whole globe|globalization|0PAG agent|1PPT entity made global
globetrot.01|mode of motion||0PPT trotter|1LOC path
glom.01|fasten by glomming||0PAG causer of connection, agent|1PPT first (or all) thing(s) fastened (together)|2PPT additional thing(s), destination|3MNR fastener
glorify.01|sing the praises of, extol||0PAG glorifier|1PPT really, really great thing|2PRD glorified as what?
glory.01|feel glory, awe, inspiring awe|glorious|0PPT entity experiencing awe, glory|1PAG glorious thing, thing gloried in
gloss.02|have a lustre|glossy|0PAG causer of glossiness|1PPT glossy thing
gloss_over.01|discretely ignore||0PAG glosser over|1PPT thing glossed over
glove.01|to cover with or as if with a glove||0PAG agentive glover|1PPT thing gloved|2MNR instrument
glow.01|to shine brightly and steadily, to be radiant||0PPT entity glowing|1PPT fixed phrase: in the dark
glower.01|give a dirty look||0PAG glowerer|1GOL target of unapproval
glue.01|attach with glue||0PAG causer of attachment, agent|1PPT entity glued|2PPT entity glued to
glut.01|fill beyond capacity||0PAG causer of glut, agent|1GOL container|2PPT substance
glutenize.01|make gluten like||0PAG agent, cause|1PPT glutenized entity
glycosylate.01|to add glyosyl radicals to a protein to form a glycoprotein||0PAG agent|1PPT protein glycosylated
gnash.01|grind together||0PAG causer of grinding|1PPT thing being ground
gnash.02|remove through grinding||0PAG causer of removal|1PPT thing being removed|2DIR source of arg1
gnaw.01|bite, chew on||0PAG gnawer|1PPT thing chewed
gnaw.02|to cause persistent worry or pain||0PAG causer|1PPT gnawed at
go.01|motion||1PPT entity in motion/goer|2EXT extent|3DIR start point|4GOL end point, end state of arg1
go.02|self-directed motion, disapear or go away|going gone|0PPT goer|1PPT journey|3DIR start point|4GOL end point
go.03|pursue (often with after)||0PAG pursuer|1PPT goal
go.04|modal / future|
go.05|serial verb construction||0PAG subject|1PPT subsequent action
go.06|proceed (with a variety of prepositions)||0PAG entity proceeding|1PPT project|2DIR direction, usually a particle
go.07|sell||1PPT commodity|2GOL buyer|3VSP price
go.08|become||1PPT object|2PRD attribute of arg1|3PAG with reference to what
go.09|operate||1PPT thing going
go.10|benefactive||1PPT thing going|2GOL receiver
go.11|serve||1PAG thing going|2PRP purpose
go.12|experience, undergo||1PPT experiencer|2PAG experienced
go.14|be left||1PPT thing left
go.21|have on your side||1PPT thing on your side, supporter|2GOL beneficiary, supported
go.22|go with, match, accompany||1PPT topic|2COM what you get for free, matching thing
go.23|say||0PAG sayer|1PPT utterance|2GOL hearer
go.24|existential||1PPT fixed: you
go.29|potty||0PAG potty-er|1PPT duty done
go.31|an attempt, effort|have_go give_go|0PAG agent, entity trying something|1PPT thing attempted
go.32|attack or insult|have_go|0PAG attacker|1PPT attacked, insulted entity
go.35|spatial positioning; belong in a spot|going|1SE1 entity that exists in space|2LOC location|3SRC if arg1 spans a space, first boundary (source)|4GOL if arg1 spans a space, second boundary (goal)|5ORT orientation|6GOL if arg1 is 3D, third boundary for third dimension
go_back.19|return to being||1PAG thing going back to previous state|2DIR previous state
go_down.27|happen||1PAG thing happening
go_down_on.04|perform oral sex||0PAG performer|1PPT recipient
go_off.16|become on||1PPT thing becoming on, exploding
go_on.15|go on: occur, continue|ongoing|1PAG thing/entity continuing/ occuring
go_on.25|continue speaking||0PAG speaker|1PPT utterance|2GOL listener, audience spoken to
go_out.17|leave||0PAG entity leaving|1PPT place left
go_out.18|extinguish||1PPT thing being extinguished
go_out.34|date||0PAG first dater|1PAG second dater
go_over.26|review, discuss, analyze, explain||0PAG reviewer|1PPT thing reviewed, gone over|2PRD attribute
go_over.30|be received, create an impression||1PAG thing being received
go_through.20|come to completion||0PAG agent|1PPT thing coming to completion
go_to_sleep.07|transition into sleep||0PAG sleeper
goad.01|urge or provoke through criticism||0PAG urger, bully|1PPT person goaded, urged|2PRD persuaded action, goaded into doing what?
gobble.01|eat voraciously||0PAG eater|1PPT food
gobble.02|make like a turkey||0PAG turkey
gobble_up.03|eat voraciously and completely||0PAG eater|1PPT food
goggle.01|goggle||0PAG goggler|1GOL goggled at
golf.01|play golf with club and golf ball, playing golf|golfing|0PPT golfer
golight.01|go-light||0PAG goer
gondola.01|gondola||0PAG agent (transitive subject)|1PPT thing gondolaed, theme (intransitive object, transitive object)|2LOC locations, or start point|3LOC destination
gone.33|telling time: after X o'clock||1TMP time stamp that has passed
good.02|generally positive: morally good, pleasing; uses that mean 'well' go into a different roleset.|better best|1PAG generally positive/pleasing entity|2GOL recipient/target of good behavior
good.03|be skilled at|better best|1PAG skilled entity|2PPT skill
good.04|beneficial, healthy for|better best do_good|1PAG beneficial thing|2GOL beneficiary
good.07|still adequate, usable, valid (the expiration date sense)||1PAG thing that is still good, adequate, usable, valid
good.08|dependable for something (money) owed, in fortunate circumstances (non-financial)||1PPT dependable entity|2GOL commodity arg1 is "good for"
good.14|ready, all set to do something||1PPT entity who is all ready|2PRD to do what
good.15|extensive (large or thorough)||1PPT extensive
goof.01|mess up||0PAG goofer
goof.02|be silly, mess around, not be serious||0PAG goofy one|1PPT entity played with
google.01|search for using google search engine||0PAG agent of search|1PPT target of search
goosestep.01|goose step|goose-step|1PPT entity moving, goose-stepper|2DIR start point|3LOC end point|4DIR path
gore.01|impale||0PAG agent, gorer|1PPT victim, entity gored|2MNR instrument, by default 'horn'
gorge.01|eat||1PAG entity eating|2PPT eaten thing
gorgeous.01|beautiful||1PAG beautiful entity
gossip.01|to engage in or spread gossip|gossiping|0PAG gossiper(s)|1PPT gossip about
gouge.01|put deep grooves or scratches into a surface|gouging|0PAG causer of gouges|1PPT surface
gouge.02|extort money, swindle||0PAG petty crook|1PPT money|2DIR source
govern.01|to control or influence, governing, leading|governance|0PAG governor|1PPT governed|2VSP specific domain, aspect of arg1 being governed
grab.01|to capture, obtain, taking hold of|grabbing|0PAG grabber|1PPT entity grabbed
grace.01|to decorate, beautify||0PAG entity beautifying|1PPT entity beautified
gracious.02|characterized by kindness, courteousness, generosity||0PAG kind, gracious entity|1PPT topic, action of graciousness|2GOL target of graciousness
grade.01|assign a grade|grading|0PAG grader|1PPT thing graded|2GOL secondary attribute
grade.02|(cause to) have gradation|grading|0PAG agent, entity causing gradation|1PPT thing becoming gradiant|2MNR instrument
graduate.01|move from one level to the next|graduation|0PAG entity awarding degree|1PPT graduate|2DIR old level|3GOL new level
graffiti.01|cover with graffiti||0PAG punk artist|1GOL wall|2PPT art, type of graffiti
graft.01|attach|grafting|0PAG attacher, agent|1PPT thing attached|2PPT attached to
grandfather.01|allowing an old exception to a new regulation|grandfathering|0PAG agent|1PPT the old exception
grandstand.01|perform||0PAG performer|1PPT performance, thing performed|2MNR instrument
grant.01|request, giving, often in answer to a request|granting|0PAG granter|1PPT thing granted|2GOL benefactive, granted-to
granular.01|grainy||1PPT grainy entity
granulate.01|form into granules|granulation|0PAG agent,cause|1PPT thing granulated|2MNR instrument
graph.01|create a graph of a function|graphing|0PAG agent|1PPT shape/points plotted (output, the graph itself)|2SRC function (input)|3GOL framework graphed onto|4MNR instrument
graphic.01|visually explicit||1PAG graphic entity
grapple.01|deal with||0PAG entity grappling|1PPT grappling with what
grasp.01|to take hold of, comprehend||0PAG grasper|1PPT thing grasped
grass.01|cover with grass||0PAG grass-layer|1GOL area covered with grass|2PPT grass itself, type of grass
grate.01|scrape||0PAG agent/cause of grating|1PPT entity being grated|2MNR instrument used
grate.02|irritate||1PAG thing that grates|2PPT entity grated
grateful.01|thankful||0PAG thanker, grateful one|1PPT thanked, grateful to whom?|2CAU thanked for, grateful for what?
gratify.01|satisfy||0PAG satisfier|1PPT thing satisfied
gravel.01|cover with gravel||0PAG landscaper, causer of gravel-covering|1GOL land covered in gravel|2PPT gravel itself, type of gravel
gravitate.01|be pulled or attracted to||0PAG thing moving toward another|1PPT magnetic source
gray.01|(cause to) become gray|grey graying greying|0PAG causer|1PPT thing becoming gray
gray.02|be gray in color|grey|0PAG causer of grayness|1PPT gray thing
graze.01|(allow to) eat grass||0PAG rancher|1PPT cow|2GOL grass, pasture
grease.01|cover with grease||0PAG agent, greaser|1GOL car, mechanical device, thing greased|2PPT grease itself, type of grease
great.01|generally very positive, pleasing, better than 'good'||1PAG generally positive/pleasing entity (concation may be required)|2GOL recipient of goodness (behavior directed toward)
great.02|very skilled at||1PAG skilled entity|2PPT skill
great.03|large, physically or metaphorically|greater|1PAG large one
great.04|beneficial, possibly for health||1PAG thing that is beneficial|2GOL beneficiary
greater_than_symbol.05|the greater than symbol '>'. mathematical equation., greater than|>|1PAG left side of the mathematical equation|2PPT right side of the mathematical equation
greedy.01|covetous, possessive||0PPT greedy entity|1PPT object of desire
green.01|(cause to) become green||0PAG causer of greenness|1PPT green thing
green.02|be green in color||0PAG causer of greenness|1PPT green thing
green.03|compatible with a healthy environment||1PPT environmentally friendly thing
greet.01|welcome, receive with a specific reaction|greeting|0PAG greeter|1PPT thing greeted|2CAU secondary attribute, greeted as|3MNR specific reaction
grieve.01|(cause to) feel extreme sadness||0PAG causer of grief|1PPT saddened entity|2MNR instrument or manner if separate from arg 0
grill.01|cook by grilling||0PAG cook, agent|1PPT food, material
grill.02|interrogate||0PAG questioner|1GOL entity questioned|2PPT about what
grim.01|dismal||1PAG grim entity, emoter|2PPT grim emotion emoted by arg1
grimace.01|smile painfully||0PAG grimacer|1CAU source of pain
grin.01|smile broadly||0PAG grinner
grin.02|speak while grinning||0PAG grinner|1PPT utterance|2GOL listener
grind.01|make smaller, crush|grinding|0PAG grinder|1PPT thing crushed|2PRD end state
grind.03|emit grinding sound||1PPT thing making sound
grind.04|idiomatic: grind to a [stop halt]||0PAG causer of stopping|1PPT thing stopping|2GOL stop, halt, etc
grind.05|move with difficulty||0PAG mover|1PPT moved|2GOL destination
grind_up.02|make smaller, crush||0PAG agent|1PPT thing crushed|2PRD end state
grip.01|hold tight, grasp|get_grip|0PAG holder|1PPT thing held|2GOL benefactive|3PRD secondary attribute of thing held
gripe.01|to complain||0PAG complainer|1PPT complaint
grit.01|grind together||0PAG causer of grinding|1PPT thing being ground
groan.01|to utter with a groan|groaning|0PAG groaner|1PPT groaned utterance|2GOL groan at
grok.01|the great indefinable||0PAG grokker|1PPT grokked
groom.01|brush a horse, attending to one's appearance or hygiene|grooming|0PAG agent, groom|1PPT thing groomed|2MNR instrument
groom.02|make ready, prepare||0PAG agent|1PPT entity being groomed|2PRP for what
groove.01|put grooves into something|grooving|0PAG agent, person making grooves|1GOL material getting grooves|2PPT grooves themselves, type of groove
groove.02|feelin' the groove||0PPT entity experiencing groovy feelings|1PAG cause of groovy feeling, what arg0 is "grooving on"
grope.01|grasp without looking||0PAG groper|1PPT groped (at)
gross.01|earn profits||0PAG earner|1PPT gross profits (not net)
gross.02|examine or study for tissue changes as a whole and without the use of an aid (ie a microscope)||0PAG doctor/ pathologist|1PPT tissue studied
gross.03|complete, before deductions (financial sense)||1PPT income, thing that is complete
gross.04|visible to the naked eye; be able to see without a microscope||0PAG viewer|1PPT thing viewed
gross.05|disgusting, crude||1PPT disgusting thing|2GOL perceiver of grossness, gross to whom?
gross.06|conspicuous, flagrant||1PPT flagrant thing
grouch.01|complain||0PAG complainer|1PPT cause, complain of or about|2GOL hearer, complain to
ground.01|restrict to the ground||0PAG entity enforcing grounding|1PPT thing grounded
ground.02|provide a basis for|grounded|0PAG agent|1PPT thing having a basis|2MNR the grounds
groundless.01|baseless, unwarranted||1PPT thing without grounds
group.01|put into some group|grouping|0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2GOL group
grouse.01|complain slightly||0PAG complainer|1PPT cause, complain of or about|2GOL hearer, complain to
grovel.01|abase oneself||0PAG groveler
grow.01|increase,|growing|0PAG [causer of growth - should be possible]|1PPT thing grown|2EXT amount increased by, EXT or MNR|3DIR start point|4PRD end point, end state of arg1
grow.02|become|growing|1PPT thing becoming|2PRD thing become = end state of arg1|3LOC source, start point
grow.03|agriculture, cultivating|growing|0PAG grower|1PRD crop|2VSP source
grow_up.04|go from child to adult|growing_up|1PAG person aging
growl.01|produce growling sounds, perhaps as speech||0PAG growler|1PPT utterance
grown.05|having reached adulthood||1PPT person aged
grudge.01|submit to unwillingly||0PPT grudger|1PAG thing grudged|3PRD secondary attribute of thing grudged
grumble.01|grumble, to make grumbling sounds, utterances||0PAG grumbler|1PPT utterance|2GOL hearer
grunt.02|speak gruntingly||0PAG speaker|1PPT utterance|2GOL listener
guarantee.01|promise||0PAG entity making guarantee|1PPT guarantee|2GOL benefactive, guaranteed-to
guard.01|stand watch over|guarding|0PAG guard|1GOL guarded|2MNR instrument|3PPT guard against what?
guess.01|default, guess||0PAG guesser|1PPT guess
guesstimate.01|estimate||0PAG estimater|1PPT thing estimated|2VSP value/amount of guesstimation
guffaw.01|laugh||0PAG laugh-er|1GOL laughed at
guide.01|to direct|guidance|0PAG guide, agent|1PPT entity guided|2GOL guided in/through|3PRD signposts along the way
guilty.01|guilty||1PPT perpetrator, guilty party|2PPT role or crime, guilty of what?
gull.01|make a fool of||0PAG trickster|1PPT tricked entity|2DIR trick
gulp.01|swig||0PAG drinker|1PPT drink
gulp_down.02|gulp_down: gulp all the way||0PAG drinker|1PPT drink
gum.01|fill, attach, or fix with gum or gum-like substance||0PAG fixer|1PPT first (or all in one constituent) thing gummed|2PPT thing arg1 is attached to with gum (when separate constituent)|3MNR gum itself, type of gum used, instrument
gum.02|to chew without gums||0PAG chewer|1PPT food
gum_up.03|make sticky, metaphorically make a sticky situation||0PAG cause of things becoming sticky|2PPT entity, situation made sticky
gun.02|shoot||0PAG shooter|1PPT entity shot
gun_down.01|to shoot||0PAG shooter|1PPT entity shot
gunfire.06|shooting of a gun||0PAG shooter|1PPT gun/projectile
gunshot.11|shot fired from a gun||0PAG shooter|1PPT projectile|2GOL target
gurgle.01|make bubbling noise||0PAG noise maker|1PPT utterance,sound|2GOL listener,recipient
gurgling.01|make a bubbling noise||0PAG noise maker|1PPT utterance, sound|2GOL listener, recipient
gush.01|to express enthusiastically|gushing|0PPT agent|1PAG topic, utterance
gush.02|(cause to) flow|gushing|0DIR causer of flowing|1PPT entity flowing
gust.01|blow wind|gusty|0PAG causer of gust|1PPT thing gusting
gut.01|remove the guts from|gutting|0PAG gutter (hmmmm)|1DIR victim
gutter.01|flicker||1PPT flame
guzzle.01|drink heavily||0PAG drinker|1PPT liquid
gym.01|go to the gym||0PAG beefcake
gymnastics.01|perform athletic, acrobatic endeavors||0PAG agent, person doing gymnastic exercises
gyrate.01|move repeatedly in circular fashion||0PAG causer of gyration|1PPT thing gyrating
habit.01|recurrent behavior or practice|habitual habitually|1PAG person with habit|2PPT what the behavior is|3VSP topic|4EXT frequency
habitable.02|suitable to be lived in||0PAG potential resident|1PPT place that is suitable to be lived in
haboob.01|natural disaster: dust storm||1PPT mention of dust|2MNR wind speed|3VSP death/injury toll|4VSP damages/cost|5VSP visibility
hack.01|chop sloppily|hacking|0PAG chopper|1PPT chopped|2MNR instrument (ax, etc)
hack.03|remove pieces|hacking|0PAG cutter|1PPT thing cut|2PPT medium, source|3MNR instrument
hack.04|computer work, breaking into, as on a computer|hacking|0PAG hacker|1PPT target or project
hack.05|cough|hacking|0PAG cougher
hack.06|succeed, manage||0PAG entity who manages|1PPT task, accomplishment
hack.07|trick or shortcut||0PAG entity using shortcut/trick|1VSP domain in which the trick is useful|2PPT the trick itself
hack_away.02|phrasal chop sloppily|hacking_away|0PAG chopper|1PPT chopped|2MNR instrument (ax, etc)
haggle.01|argue out (a price, us.)||0PAG subject haggler|1COM other haggler|2PPT topic of argument
hail.01|weather phenomenon||1PPT the hail itself
hail.02|recognize and honor||0PAG entity giving recognition|1PPT entity being recognized|2PRD hailed as
hail.04|come from||0PAG person in question|1DIR source, home
hail.05|summon||0PAG summoner|1GOL entity being summoned|2PPT hailed to do what (proposition not destination)
hail_down.03|hard things coming down||1PPT hard things
hailstorm.01|natural disaster: precipitation of ice bullets|hail-storm hail_storm|1PPT mention of hail|2VSP size of hail|3VSP death/injury toll|4VSP damages/cost|5EXT depth of accumulation
hairstyle.01|creating a hairdo|hairstyling|0PAG stylist|1PPT entity getting a new do
hairy.01|hirsuit; covered in hair||1PPT thing covered in hair
hairy.02|hazardous, sketchy||1PPT hazardous thing/situation
half.01|50%||1PPT entity that is/has half in some regard|2VSP characteristic/aspect of which arg1 only is/has 50%
hallucinate.01|perceive what is not there|hallucination|0PPT hallucinator|1PAG hallucination
halt.01|stop||0PAG causer of stopping|1PPT theme (action or object being stopped)|2MNR instrument, if separate from arg0
halt.02|halt from||0PAG primary agent, preventer|1PPT secondary agent, entity coming to to a halt|2PPT action secondary agent is kept from
halter.01|place a halter on, restrain by halter||0PAG causer of haltering|1PPT halter, headstall itself|2GOL horse, entity restrained by halter
halve.01|cut in half||0PAG cutter|1PPT thing cut in half
ham_up.01|be a ham, overact||0PAG overactor|1PPT fixed: it
hammer.01|put a nail into wood (eg)||0PAG hammerer|1PPT nail|2GOL wood
hammer.02|hit with a hammer|hammering|0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, hammer
hammer.03|use a hammer to put something into a particular shape||0PAG builder|1PRD construction|2VSP material, start state|3GOL benefactive|4PRD end state
hammer_away.05|hammer continuously, usually metaphorical||0PAG hammerer|1PPT usually prepositional complement, hammer away at what?
hammer_out.04|arrange||0PAG arranger|1PPT scheme|2COM collaborator
hammered.06|drunk|hammed|1PAG drinker|2PPT drink
hamper.01|obstruct, hinder||0PAG obstruction|1PPT effort|2GOL secondary agent, agent of arg1
hamstring.01|to make ineffective or powerless||0PAG causer of ineffectiveness, agent|1PPT entity made powerless
hand.01|give||0PAG giver|1PPT thing given|2GOL entity given to
hand_out.03|give||0PAG giver|1PPT thing given|2GOL entity given to
hand_over.02|give|handover|0PAG giver|1PPT thing given|2GOL entity given to
handcount.01|enumerate by hand|hand-count|0PAG counter|1PPT thing counted
handcuff.01|attach with handcuffs||0PAG cop|1PPT criminal, first thing being hancuffed|2PPT second thing, handcuffed to what|3MNR handcuffs
handdeliver.01|give by hand|hand-deliver handdelivery hand-delivery|0PAG deliverer|1PPT package|2GOL sent-to
handed.01|involving the use of hands||1PPT person who is X-handed|2VSP orientation
handfeed.01|feed by hand||0PAG feeder, agent|1PPT milk, food fed|2GOL baby, recipient of food
handicap.01|to make difficult||0PAG causer of difficulty|1PPT entity made difficult
handle.01|hold, metaphorically deal with|handling|0PAG handler|1PPT thing handled|2GOL handled for|3PRD handled with
handpaint.01|put paint on a surface by hand|hand-paint|0PAG agent, painter|1GOL surface|2PPT explicit mention of paint
handpick.01|pick by hand||0PAG picker|1PPT thing picked|2DIR group or source, picked from|3GOL beneficiary
handsewn.01|sewn by hand||0PAG agent, entity causing two objects to be attached|1PPT patient, thing being sewn|2MNR instrument, thread|3PRD attribute of arg 1, end state
handwring.01|wring hands||0PAG person wringing hands|1CAU cause of handwringing, thing handwringed over
handwrite.01|write by hand|handwritting|0PAG writer|1PPT thing written|2GOL benefactive
handy.01|handy||1PAG skilled entity|2PPT skill (tool, action)
handy.02|close at hand, useful||1PPT useful, close at hand thing
hang.01|suspend, suspending (spatial, non-lehal sense)|hanging|0PAG agent, entity causing something to be suspended|1PPT thing suspended|2GOL suspended from
hang.02|exist, be (cool)|hanging|1PAG entity in the position|2LOC location
hang.07|by the neck, execution|hanging|0PAG judge, jury, executioner|1PPT corpse|2LOC gallows|3CAU crime|4MNR rope
hang.11|the hang of: proficiency, knack; hold one's own|the_hang_of|0PAG proficient entity|1PPT in what activity
hang.12|turn while following a path|hanging|0PAG turner|1AXS direction, axis, trajectory|2LOC location, landmark where the turn takes place
hang_on.04|wait|hanging_on|1PAG person waiting|2PRP what arg 1 is waiting for
hang_on.05|maintain possession of|hanging_on|0PAG holder|1PPT thing holding on to|2GOL benefactive
hang_out.06|spend time socially||1PAG focus person kickin' it, or all persons in one mention|2COM other person that arg 1 is kickin' it with, when separate mention
hang_ten.10|surf move|hanging_ten perform_hang_ten do_hang_ten|0PAG surfer
hang_up.03|hang up: terminate a phone call, hanging_up|hanging_up|0PAG call terminator|1PPT phone|2GOL other conversant
hang_up.08|stuck on||0PAG cause (agentive only!)|1PPT captive|2LOC situation or location arg1 is not free of
hangar.01|to keep an aircraft in a hangar||0PAG storer|1PPT stored (aircraft)|2GOL hangar, location
hanging.07|by the neck, execution||0PAG judge, jury, executioner|1PPT corpse|2LOC gallows|3CAU crime
hanker.01|desire, hungering|hankering have_hankering|0PAG desirer|1PPT desired
happen.01|occur, take place|happening|1PPT event|2GOL benefactive
happen.02|denoting coincidence||1PPT coincidence
happen.03|find||0PAG finder|1PPT thing found
happy.01|joyful|happiness|0CAU agent/cause/stimulus of happiness|1PPT experiencer of happiness|2MNR what arg0 did to create arg1's happiness (if all present)
happy.02|fortuitous, lucky||1PPT thing bringing luck|2GOL beneficiary
harangue.01|rant||0PAG speaker of harangue|1PPT intended audience
harass.01|bother|harassment|0PAG botherer, causer of annoyance|1PPT harassed|2MNR instrument, if separate from arg0
harass.02|cause an action||0PAG causal agent, harasser|1PPT impelled agent|2PRD impelled action
harbor.01|hold closely and safely||0PAG holder|1PPT thing held
hard.02|difficult|harder|1PPT difficult thing (may require concatenation)
hard.03|hard of hearing (or similar)|harder|0PAG entity who has a hard time with arg1|1PPT hearing, or other domain of difficulty
hard.04|sturdy, dense, resistant to pressure|harder|0PAG causer of hardness|1PPT hard thing|2GOL hardened towards what/whom
hard_put.04|idiomatic: hard put||0PAG causer, usually infinitival|1PPT experiencer
hardboil.01|boil||0PAG cook|1PPT food
harden.01|(cause to) become hard|hardening|0PAG causer of hardness, agent|1PPT thing becoming hard|2GOL hardened to what? conditions that arg1 is hardening towards
harm.01|cause damage|harming|0PAG agent, Stimulus|1PPT entity damaged|2MNR instrument
harmful.02|tending to cause damage||0PAG causer of damage, stimulus|1PPT entity damaged|2MNR instrument
harmless.01|not capable of harm||0PAG harmless thing|1PPT entity not harmed|2MNR instrument
harmonize.01|bring into harmony||0PAG agent, cause of harmonizing|1PPT first or all things (when one constituent) brought into harmony; or harmonious agreement|2PPT second thing brought into harmony, arg1 in harmony with what?
harness.01|control||0PAG controller|1PPT controlled
harp.01|to dwell on||0PAG entity who just can't let it go|1PPT thing harped on|2GOL listener, who is arg0 harping to?
harry.01|bother||0PAG botherer|1PPT bothered
harsh.02|rough, cruel, not gentle||1PPT harsh entity|2GOL target of harshness
harshen.01|to make or become harsh||0PAG agent, cause of harshening|1PPT thing harshened
harvest.01|to reap or gather||0PAG harvester|1PPT substance harvested
hash_out.01|to review, discuss||0PAG discussants|1PPT entity hashed out
hassle.01|harass||0PAG hassler|1PPT entity being hassled|2CAU about what
hassle.02|harassment|hassly|0PAG thing that is a hassle|1PPT entity being hassled|2VSP specific aspect of arg0 that is a hassle
hasten.01|to speed up|haste|0PAG agent, causer|1PPT thing hastened
hat.01|put a hat on||0PAG entity placing the hat|1GOL destination of the hat|2PPT the hat
hatch.01|(cause to) come to fruition, ripeness||0PAG causal agent|1PRD thing hatching: plan, egg, etc
hate.01|to feel hatred|hating hatred hateful|0PPT experiencer|1PAG target or hatred|2MNR medium of hatred
hattrick.01|scoring 3 goals in one game||0PAG player scoring goals|1GOL opponent
haul.01|carry a load|hauling|0PAG carrier|1PPT thing carried|2MNR instrument|3COM 'with' reflecting back on arg0|4GOL benefactive (predicted but not seen)
haul_in.02|acquire, make (money)||0PAG acquirer|1PPT thing acquired|2DIR from
haul_out.03|cause to appear||0PAG causer|1PPT thing appearing
haunt.01|act like a ghost||0PAG ghost|1PPT haunted house (eg)
have-degree.92|reification of :degree for intensifiers and dowtoners (This reification is very rare.)|have-downtoner have-intensifier|1ADV attribute (e.g. tall)|2PPT intensifier or downtoner (e.g. very or somewhat)
have.01|auxiliary|
have.02|modal|
have.03|own, possess||0PAG owner|1PPT possession
have.04|caused action||0PAG causer|1PPT action
have.05|birthing sense||0PAG entity giving birth to something|1PPT entity birthed
have.06|light verb-- FOR AMR USE ONLY||0PAG true subject|1PPT true predicate
have.07|semi-modal: had better/best||0PAG entity that should|1VSP fixed: better/best|2PRD what arg0 had better/best do (main verb clause)
have.08|have at you! (tackle)||0PAG agent, tackler|1PPT thing tackled ('at' what)
have.09|have_one's_way_with: have sex with, possibly rape-ily||0PAG agent, agressor|1VSP fixed: (arg0's) way|2PPT victim/patient
have.10|have a go at; attempt, try out||0PAG agent|1PPT action attempted. "a go at __"
have.11|have yet to||0PAG subject, entity having not yet done arg2|1VSP fixed: 'yet'|2PRD have yet to what (infinitival S-node complement)
have_clue.01|understand basic information regarding a subject||0PAG entity who has a clue|1PPT about what; thing understood
have_eye_on.05|watch closely and possibly warily|have_eye have_got_eye eye|0PAG watcher|1PPT watched|2VSP number of eyes
have_good_run.28|to conclude an activity after many accomplishments||0PAG ground that had some success|1PPT activity that one had some success at
have_hand_in.17|have a hand in; participate in, or have a causal role in, an activity|have_hand|0PAG entity involved, agent|1PPT activity|2MNR participation event
have_in_mind.13|intend, desire to|of_mind have_mind|0PAG intender|1PPT intention
have_point.09|be correct|point|0PAG person who is correct|1PPT topic; right about what
have_point_of_view.08|have a particular perspective upon an issue|point_of_view POV point view|0PAG person who has a view point|1PPT topic of point of view|2PRD actual point of view or stance|3PRD kind of point of view; characterization of viewer
have_talking_point.07|speak based upon pre-existing arguments (potentially provided by others)|talking_point point|0PAG talker, one spouting talking points|1PPT topic of talking points|2PRD target audience, recipient|3PPT actual talking points|4DIR original source of talking points
have_to_do_with.04|have some association with|have_to_do|0PAG doer, usually *PRO*|1PPT thing with which something has to do, "with..." phrase|2PRD thing done, usually "nothing" "something" quantitative phrase
have_trouble.04|find something difficult||0PAG person attempting act|1PPT activity that is difficult
hawk.01|try to attract buyers||0PAG seller, salesperson|1PPT goods|2GOL (potential) buyer
hawk.02|clear one's throat||0PAG hawker|1PPT mucus
hay.01|to convert plant material (grass, clover, etc) into hay||0PAG agent or causer|1PPT entity gathered; hay|2PRD gathered into|3GOL beneficiary
hazard.01|take a risk||0PAG entity risking, at risk|1PPT thing risked
hazardous.02|risky||0PAG entity risking, at risk|1PPT thing risked
haze.01|initiate with humiliating tasks||0PAG agent of hazing, initator|1PPT entity hazed|2GOL initiated into what group
hazy.01|having obscurred visibility (like or from the weather condition)||1PPT entity or location that is hazy|2PAG perceiver
head.01|lead||0PPT leader|1PPT organization
head.02|moving towards||0PAG mover|1PPT destination
head.07|hit a soccer ball with one\u2019s head||0PAG soccer player|1PPT ball|2MNR instrument, explicit mention of head
head_off.03|bring pursuit to an end||0PAG pursuer|1PPT pursued|2LOC location to end pursuit
head_up.04|head up: lead||0PAG leader|1PPT organization
headed.05|having a head (with particular characteristics)||1PAG entity having a head|2PPT characteristic of the head
headline.01|to provide with a headline||0PAG provider of headline|1PPT thing headlined, article, movie, etc|2PRD headline itself
headquarter.01|provide with base or be based in||0PAG causer of basing|1PPT organization
headway.01|progress (possibly through a challenge)|make_headway|0PAG entity making progress|1PPT path, challenge
heal.01|to cure or repair|healing healed|0PAG entity causing cure|1PPT entity healed|2DIR healed of what? illness
healthy.01|of or poviding sound physical condition||1PPT thing providing health|2GOL entity enjoying good health (beneficiary)
heap.01|to bestow in large quantities, perhaps into a pile||0PAG distributor|1PPT constituents of the heap|2GOL placement of the heap
hear.01|hear, physically hear (not sense of hearing itself)|hearing|0PAG hearer|1PPT utterance, sound|2DIR speaker, source of sound
hearing.02|a session of a committe or jury||0PAG judge|1PPT person on trial|2CAU type or point of meeting/trail
heartbreak.01|overwhelming sorrow||0PAG agent/cause/stimulus of heartbreak|1PPT entity with a broken heart|2MNR instrument, if in addition to arg0
hearten.01|cause to feel better|take_heart|0PAG causer of feeling better|1PPT entity feeling better
heartless.01|cruel, void of emotion||0PAG entity not having a heart|1PPT action, thing inherently void of emotion|2GOL target of cruel behavior
heat.01|(cause to) become hot or hotter|heated heating|0PAG agent, causer|1PPT entity heated|2MNR instrument
heat_up.02|make hot or hotter||0PAG agent, causer|1PPT entity heated up
heatwave.01|natural disaster: stretch of very high temperatures||1EXT temperature|2EXT humidity|3VSP death/injury toll|4TMP duration
heave.01|move with difficulty||0PAG heaver, agent|1PPT thing moved|2DIR description of motion, path, source, destination
heave.02|fixed phrase: heave a sigh||0PAG heaver, sigher|1PPT sigh
heave.03|rise up, move unpleasantly||1PPT thing moving
heavy.01|having much weight||1LOC heavy entity|2PPT specific substance (may be abstract) weighing arg1 down
heckle.01|make life hard for a performer||0PAG heckler|1PPT performer
hedge.01|protect, minimize the loss|hedging|0PAG entity seeking to minimize a loss|1PPT thing protected|2GOL protected from|3MNR instrument
heed.01|to pay attention to, consider||0PAG attentive entity|1PPT entity considered
heel.01|tilt to one side||0PAG agent|1PPT thing tilting|2GOL direction, path
heel.02|follow at the heels of one's master||0PAG obeying animal|1PPT master
heel.03|perform with the heels (of feet or shoes)||0PAG dancer|1PPT dance|2GOL audience
heel.04|strike with the heel of (the hand, or a club, etc.)||0PAG agent, hitter|1PPT entity hit|2GOL destination, location
heel.05|install a heel on a shoe||0PAG cobbler|1GOL shoe|2PPT the heel itself
heft.01|to hoist of heave||0PAG hefter|1PPT thing hefted
heighten.01|make higher|heightening|0PAG causal agent|1PPT thing becoming higher
helicopter.01|travel via helicopter||0PAG causal agent|1PPT thing actually doing the flying|2GOL benefactive
hellenize.01|make or become greek||0PAG agent, hellenizing entity|1PPT entity hellenized
hellish.01|brutal, reminiscent of hell||1PPT hellish entity
help.01|help, aid||0PAG helper|1PPT project|2GOL benefactive, secondary agent (when separate from arg1)
help.02|avoid||0PAG agent|1PPT thing (not) avoided
help_out.03|help, aid||0PAG helper|1PPT project|2GOL benefactive
helpful.04|tending to, able to provide assistance||0PAG helpful entity|1PPT project helped|2GOL beneficiary
hem.01|fold over and sew together to provide with a hem||0PAG agent, entity doing the sewing|1PPT fabric being given a hem|2MNR description of the hem
hem_in.02|surround||1PPT surrounding entity|2PPT entity being surrounded
hemagglutinate.01|agglutination of red blood cells|hemagglutination|0PAG cause of hemagglutination|1PPT agglutinated entity, explicit mention of red blood cells|2MNR instrument
hematemesis.01|vomiting of blood||0PAG vomiter
hemicolectomy.01|surgical removal of part of the colon||0PAG remover|1PPT removed|2SRC removed from
hemilaminectomy.01|removal of one side of a lamina (the back part of a vertebra)||0PAG surgeon|1PPT thing removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
hemoptysis.01|coughing up blood||0PAG cougher
hemorrhage.01|lose (blood) quickly|hemorrhagic hemorrhaging|0PAG bleeder|1PPT blood (or metaphorical)
henna.01|draw with henna||0PAG agent|1PPT location of henna drawing
heparinize.01|treat with heparin anticoagulant|heparinization|0PAG agent, administrator of heparin|1PPT entity heparin is administered to (patient, destination substance, etc.)
hepatectomy.01|removal of all or part of the liver||0PAG surgeon|1PPT removed|2SRC removed from
hepaticojejunostomy.01|surgery that creates a connection between the hepatic duct and the jejunum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
hepatobiliary.01|of the liver, gall bladder and bile ducts||1PPT hepatobiliary entity
herald.01|to proclaim, announce||0PAG announcer|1PPT thing announced|2PRD attribute, announced as
herd.01|put into a group|herding|0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2GOL group
herniate.01|protrude through containing tissue|herniation|1PPT entity herniating
herniorrhaphy.01|surgical repair of hernia||0PAG surgeon|1PPT hernia repaired|2LOC location of hernia
hesitate.01|hesitate, thinking twice while pausing before acting, lacking decisiveness|hesitation hesitant|0PAG hesitator|1PPT secondary action
heterodimerize.01|form a dimer from two different monomers|heterodimerization|0PAG agent of heterodimerization|1PPT monomer 1|2PPT monomer 2|3PRD result, heterodimer
heterogeneous.01|possessing dissimilar parts or qualities||1PPT heterogeneous entity
hew.01|chop wood||0PAG chopper|1PPT wood|2MNR instrument (eg axe)
hew.02|adhere to||0PAG adherer|1PPT thing adhered to
hibernate.01|be in an dormant state|hibernation|0PAG sleeper|1PPT season missed, reason for hibernation
hiccup.01|contraction of the diaphragm||0PAG hiccup-er|1PPT cognate object, thing expelled, usually only mentioned when weird
hide.01|conceal|hiding|0PAG hider|1PPT thing hidden|2GOL hidden from
hide_out.02|go into hiding||0PAG entity in hiding
high.02|in the upper ranges (altitude, pitch, etc)|higher height|1PPT entity in the upper ranges|2VSP the upper ranges of what (domain)
high.03|elated, in good spirits||0CAU cause of elation|1PPT elated entity
high.04|stoned, intoxicated||0CAU intoxicant|1PPT stoner
high.05|dimension: Arg1 has a quantifiable dimension 'height'|height|1SE1 entity with a height dimension|2EXT height measurement|3AXS axis measured|4ANC height measurement
highfive.01|to greet or congratulate|high-five|0PAG saluter|1PPT entity saluted|2PRD attribute of arg1
highlight.01|emphasize|highlighting|0PAG emphasizer|1PPT thing highlighted|2GOL hearer (rare)
hightail.01|leave in a hurry||0PAG entity leaving|1PPT place left|2VSP fixed: 'it'
hijack.01|take control of something (often transportation) by force, to seize control of a moving vehicle by force in order to reach an alternate destination|highjack hijacking highjacking|0PAG hijacker, agent|1PPT airplane, entity hijacked|2DIR pilot, hijacked from
hike.01|walk for pleasure or exercise|hiking|0PAG causer of motion|1LOC path of motion; location
hike.02|cause something to move, probably up (as a skirt)||0PAG agent, cause of motion|1PPT thing being moved|2LOC location/destination of movement
hilarious.01|extremely funny||0PPT hilarious thing|1ADV perceiver
hinder.01|(try to) stop, prevent||0PAG stopper, preventer|1PPT theme (action or object being prevented)|2PRD secondary predication on arg1 or action|3MNR instrument, if separate from arg0
hinge.01|depend, like a door on a hinge||1PPT thing dependent, hinging|2PPT dependent on, hinged on
hint.01|say, giving a clue, suggesting||0PAG sayer|1PPT utterance (hint)|2GOL hearer
hire.01|initiate employment|hiring|0PAG employer|1PPT new employee|2PRD job
hispanic.01|of origin in a spanish-speaking culture||1PAG hispanic entity
hiss.01|to utter with a hiss|hissing|0PAG speaker|1PPT utterance
histology.01|examination of the microscopic structure of tissue||0PAG examiner|1PPT examined
historicize.01|to make or make appear historical||0PAG person making something seem historical|1PPT thing made legendary
hit.01|strike|hitting|0PAG agent, hitter - animate only!|1GOL thing hit|2MNR instrument, thing hit by or with
hit.02|reach, encounter||0PAG thing hitting / reaching|1GOL thing hit
hit.03|go to, turn to||0PAG entity turning to a new hobby|1PPT thing hit
hit.06|murder||0PAG assassin, agent|1PPT person assassinated
hit.07|earn points (on exam/competition)||0PAG athlete, scorer|1PPT cognate object, points|2LOC test/game
hit_nail_on_head.08|say a thing that seems very or precisely correct||0PAG entity with the correct facts|1PPT accurate proposition, thought, right about what
hit_on.04|to make sexual advances||0PAG agent|1PPT person hit on
hit_up.05|ask for, request||0PAG person making request|1PPT request|2DIR requested from
hitch.01|to fasten, attach||0PAG causer of attachment|1PPT thing hitched|2PPT entity hitched to
hitchhike.01|tag along for a ride with a stranger, or metaphorical extension|hitch-hike hitch_hike hitchhiking|0PAG hitchhiker|1PPT mention of a ride|2VSP driver|3LOC general region, road|4DIR start point|5GOL end point|6VSP domain of hitchhiking
hive.01|to store in a hive like bees||0PAG bee|1PPT honey
hive.02|to (cause to) gather in a hive, move like a hive||0PAG agent causing movement, gathering into hive|1PPT entity moving/gathering as a hive
hmu.01|'hit me up'; get ahold of me, possibly with a request||0PAG hitter upper|1PPT subject matter of contact
hoard.01|to accumulate a hoard||0PAG entity accumulating|1PPT substance accumulated
hoax.01|deceive, cause to believe a fabrication|hoaxing|0PAG hoaxer|1PPT target, entity fooled|2PRD the ruse|3VSP subject-matter of the hoax
hobble.01|walk as if feet tied together||0PPT walker|1LOC path|2GOL destination
hobble.02|tie the feet of, metaphorically 'hinder'||0PAG tier, hinderer|1PPT tied, hindered|2MNR rope, instrument
hobnob.01|talk, mingle||0PAG first (or all if in one constituent) talker|1COM other hobnobber (when separate constituent)|2PPT topic, hobnobbed-about
hobnob_around.02|talk, mingle aimlessly||0PAG first talker|1COM talked with, when separate mention|2PPT topic of discussion
hock.01|pawn||0PAG person pawning items|1PPT items being pawned
hoe.01|to cultivate or dig up with a hoe||0PAG hoer (heheheh)|1PPT entity hoed
hog.01|to selfishly hoard||0PAG selfish hogger|1PPT thing hogged
hogtie.01|hamper, (as if) by tying the legs/feet together||0PAG entity doing the tying|1PPT hog|2MNR string
hoist.01|lift, raise||0PAG lifter, raiser|1PPT thing going up|2GOL path
hold.01|grasp, bear, keep|holding get_hold get_ahold|0PAG holder|1PPT thing held|2GOL benefactive|3PRD secondary attribute of arg1
hold.02|grant, view, declare, believing|holding|0PAG holder / thinker|1PPT thing held
hold.03|keep, last, maintaining|holding|0PAG agent|1PPT thing lasting|2PRD attribute of arg1 (usually a PP)
hold.04|conduct, hosting|holding|0PAG conductor|1PPT thing held|2COM with whom
hold.13|to have or contain (usually abstract), having or containing|holding|0LOC container, possessor, influencer|1VSP contents, attribute
hold.14|adhere to, follow|holding|0PAG follower|1PPT policy/rule/given path
hold_back.07|restrain|holding_back|0PAG restrainer|1PPT thing being restrained|2DIR thing being held back from
hold_off.08|wait, delay|holding_off|0PAG waiter, delayer|1PPT thing delayed
hold_on.05|wait|holding_on|1PPT entity waiting
hold_on.06|grasp|holding_on|0PAG holder|1PPT thing held|2GOL benefactive
hold_out.09|wait|holding_out|1PPT wait-er (not waiter, that's the other sense)|2GOL thing waited for
hold_out.15|continue|holding_out|0PAG agent, causer of continuation|1PPT thing continued|2GOL termination point, continued/waited for what?
hold_over.16|keep||0PAG causer of stay|1PPT entity remaining|2LOC kept where
hold_up.10|restrain, delay|holding_up|0PAG restrainer|1PPT thing being restrained|2DIR thing being held back from
hold_up.11|persevere, last|holding_up|1PPT thing lasting
holdover.01|keep||0PAG causer of stay|1PPT entity remaining|2LOC kept where
hole_up.01|take shelter||0PAG entity needing shelter|1PPT shelter
holiday.01|vacation, taking a vacation, break (from something)|holidaying|0PPT vacationer|1PPT locaction|2VSP holiday away from what|3PRP holiday commemorating what
holler.01|to shout, yell||0PAG speaker|1PPT utterance, holler about
hollow.02|create an empty space||0PAG causal agent|1LOC container|2VSP substance removed
hollow_out.01|cause to be hollow||0PAG causal agent|1PPT container
holocaust.01|mass killing||0PAG killer|1PPT victim|2MNR instrument
holster.01|to place back in a holster||0PAG holster-er|1PPT holstered
homeless.01|without a home||1PAG entity who is homeless
homemake.01|create at home|homemade|0PAG maker|1PPT creation|2MNR materials|3GOL benefactive
homemaking.02|managing of a household||0PAG homemaker
homer.01|to hit a home run||0PAG baseball player, slugger
homeschool.01|attend school at home|home-school homeschooling home-schooling|0PAG teacher|1PPT student
homework.01|do homework assignments|do_homework|0PAG student|1PPT course or subject, homework for what?
homicide.01|kill another||0PAG killer|1PPT victim|2MNR instrument
homodimerize.01|form a dimer from two identical dimers|homodimerization|0PAG agent of homodimerization|1PPT first component of the dimer|2PPT second component of the dimer|3PRD result, dimer
homogenize.02|CAUSE to become uniform in consistency/structure|homogenization|0PAG causer of homogenization|1PPT entity becoming uniform
homogenous.01|uniform in consistency/structure||1PPT homogenous entity
hone.01|make sharp||0PAG causer of sharpness|1PPT thing becoming sharp|2MNR whetstone, instrument
honest.01|forthright, truth-telling|honesty|0PPT honest Abe|1PPT about what subject matter; the truth|2GOL listener
honeycomb.01|make full of cavities||0PAG maker of holes|1GOL thing full of cavities|2PPT the holes themselves
honeymoon.01|vacation after getting married||0PAG honeymooners|1LOC location/theme of the honeymoon
honk.01|(cause to) emit a honking sound||0PAG causer, agent|1PPT thing honking|2GOL entity honked at
honor.01|give honor to, having received honor|give_honor honored|0PAG agentive giver of honor (rare)|1PPT honoree|2CAU for what, reason honored|3VSP the honor itself, thing that is an honor
honor.02|to uphold a promise, law or regulation, law, regulation||0PAG honorer|1PPT thing honored
honorable.03|deserving of honor, respect||1PPT honorable entity
hoodwink.01|to deceive||0PAG agent, causer|1PPT entity decieved|2PRD action deceived into
hook.01|attach (as with a hook)||0PAG causer of attachment|1PPT thing now attached, first or all things hooked|2PPT hook, thing arg1 is attached to|3PRD attribute of arg1
hook.03|(cause to) exist in a hook shape||0PAG agent, causer of hook shape|1PPT thing in hook shape|2LOC hooked around what
hook_up.02|attach, phrasal variant||0PAG causer of attachment|1PPT thing now attached|2MNR hook
hoop.01|play basketball||0PAG player|1PPT mention of the game
hoot.01|make hooting sound||0PAG emitter of hoot
hoover.01|vacuum with a hoover||0PAG agent vacuuming|1PPT dirt, thing vacuumed up|2DIR surface (ie, floor)|3MNR instrument (defaults to 'Hoover vacuum')
hop.01|manner of motion, jumping|hopping|0PPT hopper|3DIR source|4GOL destination
hop.02|catch a ride||0PAG entity catching a ride|1PPT the ride
hope.01|wish- verb frame only||0PAG hoper|1PPT thing hoped (for)
hopeful.02|be promising, have good prospects||0GOL thing that inspires hope|1PPT entity offered hope
hopeful.03|be hopeful, have hope-- noun and adjective only|hope|0PAG hoper|1PPT thing hoped (for)
hopeless.01|not feeling hope||1PPT entity not feeling hope|2PPT activity, issue that arg0 has no hope for
hopeless.02|not at all skilled at||1PAG non-skilled entity|2PPT non-skill
hopscotch.01|manner of motion||0PPT hopscotcher
horizontal.01|flat, even with the horizon||1PAG horizontal thing|2PPT in relation to what
horrible.01|generally very bad, displeasing||1PAG generally bad entity (may require concatenation|2GOL recipient of badness, entity it is directed toward
horrible.02|really really unskilled at||1PAG unskilled entity|2PPT lacked skill
horrible.03|extremely unhealthy, unbeneficial||1PPT unbeneficial thing|2GOL beneficiary
horrify.01|(cause to) fill with apprehension/alarm|horriffic|0PAG stimulus of horror|1PPT horrified entity|2CAU horrified at what, if separate from arg 0
hose.01|spray, clean with hose||0PAG hoser, cleaner|1PPT dirt, thing cleaned off of surface|2DIR surface (ie, floor, car, etc)|3MNR instrument (defaults to 'hose')
hospitalize.01|be in or send to (the) hospital, under care in the hospital|hospitalization hospitalized|0PAG sender|1PPT injured/ill entity
host.01|to serve as a host|hosting|0PAG a host|1GOL guests, social event
hostile.01|antagonistic, overly aggressive|hostilities|0PAG aggressor|1GOL target of hostility
hot.03|attractive, stylish, desirable||1PPT hottie
hot.04|emotionally agitated|heated|0CAU stimulus|1PPT emotionally agitated entity
hot.05|having a high temperature||1PPT hot thing (temperature-wise)
hot.06|marco polo sense-- closeness to something sought|hotter|1PPT seeker|2DIR trail
hotheaded.01|impetuous||0PAG stimulus, subject matter about which arg1 is impetuous|1PPT hothead
hotspot.01|turn into a wifi hotspot||0PAG agent|1PPT location becoming a hotspot
hotspot.02|create a web link in a certain location (the location being the hotspot)||0PAG web designer|1PPT location/word turned into a link|2PPT what the link directs to
hound.01|to harass or nag||0PAG harasser|1PPT entity hounded
house.01|to contain or provide housing for, provide a home for|housing|0PAG provider of housing|1PPT entity housed|2GOL location
househunt.01|search for a new home||0PAG house hunter|1PPT house searched for
housekeep.01|clean or maintain a house, maintaining of a house|housekeeping|0PAG housekeeper|1PPT thing cleaned or maintained
housesit.01|to take care of someone's house|house-sitting|0PAG caretaker|1PPT house|2GOL beneficiary, housesit for whom?
hover.01|be in a position (usually just above some referent)||1PPT thing hovering|2LOC location or position
howl.01|emit howl, speak howlingly||0PAG howler|1PPT utterance, cognate object|2GOL listener
howl.02|make howling noises while moving||0PPT entity in motion|1LOC path
howl.03|bad weather||0PAG wind, etc.|1PPT cognate object (gusts, a gale, etc.)
huckster.01|to sell, peddle||0PAG seller|1PPT entity huckstering for
huddle.01|bend over||0PAG huddler
huddle.02|meet with football analogy||0PAG one party|1PPT other party
hug.01|hug, embrace|give_hug|0PAG hugger|1PPT hugged
huge.01|generally large||1PPT huge thing
huge.02|very popular, important||1PPT popular entity|2GOL group holding arg1 as important
hulahoop.01|name|hula-hoop hula_hoop hulahooping hula-hooping hula_hooping|0PAG hula-hooper
hulk.01|be impressively large||1PPT large thing
hull.01|removal of outer covering||0PAG remover|1DIR the thing that is having its outer covering removed|2PPT the outer covering (rare)|3MNR instrument
hull.02|attack and strike a ship||0PAG attacker|1PPT entity being attacked|2MNR weapon (usually cannon shot)
hum.02|make a continuous low sound, sing without words||0PAG entity humming|1PPT song or sound
hum_along.01|move along steadily||0PAG entity in motion
human.02|characterized as a human being||1PAG human
humanitarian.01|acting to preserve human welfare||0PPT the human-itarian (agent)|1PPT human welfare-preserving act|2GOL affected entity, target of humanitarian behavior
humanize.01|make seem human or fit for humans||0PAG causer of kinder gentler thing|1PPT thing now seeming (fit for) human(s)
humble.01|cause to be humble||0PAG stimulus of humility|1PPT humbled entity
humid.02|having a relatively high water content in the air||0PAG causer of humidity|1PPT humid entity
humidify.01|cause to be humid|humidification|0PAG causer of humidity|1PPT humid entity|2MNR instrument or method
humiliate.01|cause shame in, hurt the pride of|humiliated humiliation|0PAG stimulus of humiliation|1PPT humiliated entity
humor.01|to comply with the mood||0PAG humor|1PPT person humored
hunch.01|curve the back||0PAG huncher
hunger.01|feel a strong urge to eat.|hungry|0PPT hungry entity|1PPT hungry for
hungover.01|suffering the residual effects of too much alcohol||0PAG stimulus, alcohol, causer of hangover|1PPT hungover one
hunker.01|sit on one's heels||0PAG entity hunkering|1PPT on what, where
hunt.01|to pursue, search for|hunting|0PAG hunter|1PPT entity hunted for
hunt_down.02|look for until found|hunting_down|0PAG hunter|1PPT entity hunted for
hurl.01|to throw||0PAG hurler|1PPT entity hurled|2GOL entity hurled at
hurricane.01|natural disaster: tropical cyclone||1PPT mention of wind/element whirling|2EXT intensity|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT radius
hurry.01|to move or act at a high speed||0PAG causer|1PPT entity in motion|2PRD secondary predicate, purpose
hurry_up.02|hurry_up||0PAG causer of hurrying|1PPT entity in a hurry|2PRD secondary predicate, purpose, hurried action
hurt.01|cause damage to (transitive), causing damage to|hurting|0PAG agent, entity causing damage|1PPT patient, entity experiencing hurt/damage|2MNR instrument (if in addition to arg0)|3GOL benefactive
hurt.02|be experiencing pain (intransitive), experiencing pain|hurting|1PAG patient, entity experiencing pain
hurtful.03|tending to, able to cause damage to||0PAG entity causing damage|1PPT entity experiencing hurt/damage|2MNR instrument (if in addition to arg0)|3GOL benefactive
hurtle.01|move very fast||0PPT entity in motion|1LOC path
hush.01|(cause to) quiet or soften||0PAG agent|1PPT patient
husk.01|remove the husk||0PAG remover of the husk|1DIR thing husk is being removed from
hustle.01|to act or cause to proceed quickly||0PAG agentive hustler|1PAG entity being sent in a hustle (if in addition to arg0)|2PPT hustled to/into
hyalinize.01|to undergo hyaline degeneration or become hyaline||0PAG agent, cause of hyalinization|1PPT entity hyalinized
hybridize.01|to make a hybrid|hybridization|0PAG cause of hybridization|1PPT entity now a hybrid|2PPT hybridized with what? If separate
hydrate.01|add moisture to, add moisture again, moist|rehydration hydration hydrated|0PAG agent, entity adding the moisture|1PPT patient, thing becoming moist|2MNR liquid
hydrogenate.01|combine with or treat with hydrogen||0PAG causer of hydrogenation agent|1PPT substance undergoing hydrogenation|2MNR instrument or manner if separate from arg 0|3PRD resulting substance
hydrolyze.01|break a chemical bond using water|hydrolyzation hydrolysis|0PAG agent of hydrolysis (e.g. scientist)|1PPT entity undergoing hydrolysis (e.g. small molecule)|2MNR instrument (e.g. enzyme)|3PRD result of hydrolysis (e.g. small molecule)
hype.01|publicize in exaggerated or misleading manner||0PAG publicist|1PPT topic|2PRD secondary predication
hype_up.02|hype_up: hype, completive||0PAG publicist|1PPT topic|2PRD secondary predication
hyperbolize.01|overstate||0PAG hyperbolizer|1PPT thing hyperbolized|2PRD attribute of arg1
hypercontrol.01|uber-control||0PAG controller|1PPT controlled|2MNR instrumental, controlled with
hyperdynamic.01|increase in blood pressure and pulse pressure||1PPT hyperdynamic thing
hyperextend.01|to extend beyond normal range|hyperextension|0PAG agent, hyperextender|1PPT entity being extended too far in its joint|2EXT EXT, by how much or until when
hypergranulation.01|overproduce granulation tissue||1PPT tissue
hyperinflate.01|cause to over expand, over-expanded|hyperinflated hyperinflation|0PAG causer of expansion, agent|1PPT thing grown|2EXT amount increased by, ext|3DIR start point|4GOL end point
hyperkalemic.01|having too much potassium in the blood||1PAG entity with too much potassium|2PPT potassium level
hyperlink.01|provide an active link to a website||0PAG agent, entity providing hyperlink|1PPT focus of linking, document containing the hyperlink|2GOL site hyperlink leads to|3VSP hyperlink itself, URL (probably unlikely?)
hypermetabolic.01|having overly high metabolism||1PPT hypermetabolic entity
hypermethylate.01|increase in methyl group to cytosine or adenosine residues in dna|hypermethylation|0PAG cause of increase|1PPT experiencer/recepient|2PRD result of epigenetic modification; DNA/protein underexpressed
hypermobile.01|moving beyond the normal range of motion||1PPT hypermobile entity
hyperphosphorylate.01|phosphorylate fully, so that all potential phosphorylation sites are occupied|hyperphosphorylation|0PAG intentional agent of hyperphosphorylation (e.g. scientist)|1PPT thing hyperphosphorylated (e.g. protein or another organic molecule)|2MNR instrument (e.g. enzyme)|3PRD result of hyperphosphorylation
hyperpigment.01|to darken, caused by increase melanin, darkening as a result of increased melanin|hyperpigmentation|0PAG cause of hyperpigmenting (pathogen, chemical, etc.)|1PPT entity hyperpigmenting
hyperplastic.01|suffering abnormal excess cell growth||1PPT hyperplastic entity
hyperproliferate.01|proliferation of cells at a high rate by rapid division|hyperproliferation|0PPT thing that hyperproliferates (e.g. cell)
hypersalivate.01|excessively watering at the mouth|hypersalivation|0PAG entity experiencing hypersalivation|1PPT salivated at or because of
hypertensive.01|suffering from hypertension||1PPT hypertensive entity
hyperthyroid.01|having overactive thyroid function||1PPT entity with overactive thyroid
hypertrophy.01|increasing in size of an organ or tissue|hypertrophic|0PAG causer of enlargement|1PPT thing enlarged
hypervascular.01|having high concentration/number of blood cells||1PPT entity with many blood cells
hyperventilate.01|breathe too quickly|hyperventilation hyperventilating|0LOC breather|1PPT air, we hope|2DIR direction
hypnotize.01|ahed says 'fascinate by hypnosis'||0PAG hypnotist|1PPT subject, victim
hypoactive.01|less active than normal||0PAG underactive entity
hypocritical.01|not practicing what one preaches||0PAG hypocrite|1PPT hypocritical action|2GOL target of hypocritical behavior|3VSP what is preached but not practiced
hypofunction.01|underperform||0PAG worker|1PPT job, function, project
hyponatremic.01|having high blood sodium level||1PPT entity with high blood sodium|2VSP sodium level
hypoperfuse.01|decrease perfusion of blood through an organ|hypoperfusion|0PAG causal agent|1DIR entity losing perfusion of blood|2PPT blood/other fluid, if explicit
hypopigment.01|to abnormally reduce in pigmentation|hypopigmentation|0PAG cause of hypopigmentation (pathogen, chemical, etc.)|1PPT entity hypopigmenting
hypotensive.01|having low blood pressure||1PAG entity with low blood pressure|2VSP blood pressure reading
hypothesize.01|make an educated guess||0PAG guesser|1PPT hypothesis
hypothetical.02|theoretical, suppositional||1PPT theory, hypothesis
hypovascular.01|containing fewer than normal blood vessels||1PPT hypovascular entity
hypoventilate.01|breathing too slowly and shallowly|hypoventilation|0PAG breather|1PPT air|2DIR direction
hypoxemic.01|having low blood oxygen||1PAG entity with low blood oxygen
hysterectomy.01|surgical removal of the uterus and sometimes other organs||0PAG remover|1PPT removed|2SRC removed from
iatrogenic.01|induced by a doctor's words or actions||1PPT iatrogenic thing
ice.01|decorate with frosting||0PAG pastry chef|1GOL the cake|2PPT the frosting
ice.02|make colder (or icy) using ice||0PAG agent, person holding the ice|1PPT patient, thing being made icy|2MNR the ice
icefish.01|fish, through ice||0PAG fisherman|1PPT fish sought|2LOC location fished
icegrill.01|stare down in cold blood||0PAG starer|1PPT entity stared down
iceskate.01|skate on ice||0PAG skater|1LOC path
iconic.01|representing the sacred/classic||1PAG icon|2PPT represented
ideal.02|(hold as) a paragon, perfect||0PPT entity holding arg1 as perfect|1PPT perfect thing|2PRD perfect for what; suited for
idealize.01|to regard as ideal.|idealized|0PAG entity idealizing something|1PPT entity idealized
ideate.01|conceptualization of a mental image|ideation|0PAG conceptualizer, agent|1PPT image conceptualized
identical.01|identical||1PPT original, first identical thing|2PPT compared to, second identical thing, identical to what?
identify.01|label, call|identification|0PAG caller|1PPT item being labelled|2PRD attribute
identify.02|feel empathy|identification|0PPT feeler|1PAG thing being identified with|2PRD attribute
idiopathic.01|of disease with no known cause||1PAG idiopathic entity
idiotic.01|stupid||1PPT idiot or idiotic action (may require concatenation)
idle.01|to cause to be inactive or idle||0PAG causer of inactivity|1PPT entity becoming idle
idolize.01|admire||0PPT admirer|1PAG admired
iftar.01|breaking of fast during ramadan|have_iftar|0PAG eater|1PPT food
ignite.01|set on fire||0PAG agent, firestarter|1PPT thing now burning
ignorant.02|unknowledgeable, unaware||1PAG unknowledgeable entity|2PPT subject matter arg1 is unwaware of
ignore.01|not pay attention to||0PAG ignorer|1PPT thing ignored
ileocolonic.01|involving the ileum and the colon|ileocolic|1PPT thing involving the ileum and the colon
ileocolostomy.01|surgery that creates a connection between the ileum and the colon||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
ileoileostomy.01|surgery that creates a connection between two different parts of the ileum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the ileum are used
ileorectal.01|involving the ileum and the rectum||1PPT thing involving the ileum and the rectum
ileorectostomy.01|surgery that creates a connection between the ileum and the rectum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
ileostomy.01|surgery that diverts part of the ileum to an artificial opening in the abdominal wall||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the ileum is used
ill.01|ill|illness take_ill|1PPT sick/ill one|2CAU cause or disease, ill with what?
ill.02|poor, unfavorable, bad||1PPT entity described as poor, unfavorable, bad
illegal.01|against the law||1PAG unlawful activity
illegitimate.01|invalid||0PAG causer of illegitimacy|1PPT invalid entity
illegitimate.02|born out of wedlock||1PPT child
illicit.01|against the law, rules, or custom||1PPT illicit activity
illuminate.01|to provide with light, clarify, shining a light on|illumination|0PAG causer|1GOL entity illuminated
illumine.01|make lighter||0PAG agent|1PPT thing made lighter
illusion.01|sham belief||0PAG believer|1PPT the illusion
illustrate.01|explain, explain visually, metaphorically, or with examples|illustration|0PAG illustrator|1PPT item being explained|2GOL explained to
illustrate.02|draw, paint, make a picture||0PAG artist|1PPT art|2GOL benefactive
im.01|instant message||0PAG message sender|1PPT message sent|2GOL recipient
image.101|to record an image of (using mri, x-ray, cat scan, ultrasound, etc.), recording an image of|imaging|0PAG doctor|1PPT patient/ anatomical part
imaginable.02|able to be imagined||0PAG imaginer|1PPT imaginable
imagine.01|imagine, conceptualization, dreaming|imagination|0PAG thinker|1PPT object, thing under consideration|2PRD attribute
imbed.01|to fix or enclose||0PAG causer, agent|1PPT entity embedded|2GOL embedded into
imbibe.01|drink||0PAG drinker|1PPT thing drunk|2DIR source
imbue.01|fill, soak||0PAG imbuer|1GOL thing soaked or filled|2PPT content; thing imbued with
imitate.01|to use or follow as a model|imitation|0PAG imitator|1PPT entity imitated
immature.01|not fully grown||1PPT immature entity
immense.01|huge||1PPT huge entity
immerse.01|to engage wholly or deeply, engulf completely|immersion|0PAG causer of immersion|1PPT entity immersed|2GOL entity immersed into
immigrate.01|move population|immigration|0PAG population|1PPT destination|2DIR source
imminence.01|being about to occur|imminent|1PPT event about to occur
immiserate.01|impoverish, inflict misery upon||0PAG causer of misery, agent|1PPT entity immiserated
immobilize.01|cause to be immobile|immobilization|0PAG agent causing immobility|1PPT thing made immobile
immolate.01|sacrifice||0PAG killer|1PPT corpse|2MNR instrument
immoral.01|violating principles of right and wrong||1PPT immoral entity
immortal.04|having eternal life||1PAG immortal entity
immortalize.01|cause to actually live forever|immortalizing immortalization|0PAG causer of immortality|1PPT entity living forever
immortalize.02|cause to be eternally remembered, perhaps with veneration|immortalizing immortalization immortalized|0PAG causer of eternal remembrance|1PPT entity forevermore remembered|2PPT reason for veneration
immortalize.03|mutation of cells resulting in a cell line that can keep undergoing division indefinitely|immortalization immortalized|0PAG causer/agent of cell mutation|1PPT mutated cells|2MNR catalyst of mutation
immune.02|not susceptible to||1PAG entity who is immune|2PPT to what
immunize.01|guard against disease|immunization|0PAG immunizer|1PPT immunized|2GOL against what, disease
immunoblot.01|analyse or identify proteins via antigen-antibody specific reactions||0PAG intentional agent of immunoblotting (e.g. scientist)|1PPT target of immunoblotting, antigens/proteins checked for|2PPT source tissue being immunoblotted|3MNR instrument, antibody, stain
immunocompromise.01|cause to weaken or endanger the immune system||0PAG causer of weakening/endangering|1PPT entity being immunocompromised
immunodetect.01|detect the presence of a specific antigen by the use of antibodies|immunodetection|0PAG intentional agent of immunodetection (e.g. scientist)|1PPT target of immunodetection, antigens/proteins checked for|2PPT source tissue being immunodetected from|3MNR instrument, antibody, stain
immunofluoresce.01|utilize fluorescent-labeled antibodies to detect the location and relative abundance of a protein|immunofluorescence|1PPT entity immunofluorescing|2PRD instrument
immunoprecipitate.01|separate an antigen from a solution using an antibody that binds to the antigen|immunoprecipitation|0PAG intentional agent of immunoprecipitation (e.g. scientist)|1PPT thing immunoprecipitated, antigen (e.g. protein)|2PPT immunoprecipitated from, solution|3MNR instrument, antibody
immunostain.01|stain with an antibody|immunostaining|0PAG stainer|1PPT thing stained|2MNR stained with|3PRP what you are trying to detect (ie. protien)
immunosuppress.01|supressing of immune function, having immune function suppressed|immunosuppression immunosuppressive immunosuppressed|0PAG causer of immunosuppression|1PPT entity suppressed
impact.01|have an effect on|have_impact|0PAG thing affecting|1PPT thing affected
impact.02|hit, strike||1PPT thing hit|2MNR instrument, thing hit by or with
impact.03|be very firmly packed, packing very firmly|impaction|1PPT firmly packed thing
impair.01|to cause to diminish, diminished|impaired|0PAG stimulus|1PPT entity impaired
impale.01|pierce, spike||0PAG agent|1PPT thing impaled|2MNR skewer
impart.01|give||0PAG giver|1PPT gift|2GOL given-to
impatient.01|unable to wait, restless||1PAG impatient|2PPT with whom/what|3CAU for what reason (if in addition to arg2)
impeach.01|try an elected official for a crime, remove same||0PAG impeacher|1PPT impeached|2PRD crime
impede.01|hinder, try to stop|impediment|0PAG entity attempting to stop something|1PPT theme (action or object being prevented)|2PRD secondary predication or action|3MNR instrument
impel.01|impelled action||0PAG causal agent|1PRD impelled action|2PPT impelled agent, if extracted from action
impend.01|happen soon||1PPT anticipated event
imperative.01|(declaring) absolutely necessary||0PAG dictator|1PPT absolutely necessary thing|2VSP impelled agent
imperceptibility.01|inability to be detected|imperceptible|0PAG perceiver|1PPT thing not perceived|2PRD seondary predication, perceived as
imperfect.01|having flaws, perhaps in suitability to something||1PAG imperfect thing|2PPT not fully suited to what
imperil.01|put into danger||0PAG causer of danger (agent or instrument)|1PPT entity in danger
impersonate.01|behave like someone else||0PAG impersonater, agent|1PPT original
impinge.01|interfere with something||0PAG cause of impingment|1PPT impinged-(up)on
implant.01|put in|implantation|0PAG putter|1PPT thing implanted|2GOL implanted into
implausible.01|unlikely, unbelievable||1PPT unlikely thing
implement.01|bring about|implementation|0PAG implementer|1PPT thing implemented|2MNR instrument
implicate.01|to involve, connect, or imply, connection or implying|implication|0PAG entity establishing a link|1PPT thing implicated|2GOL involved in what?
implode.01|collapse inward, violently|implosion|0PAG cause of implosion|1PPT thing imploding
implore.01|to ask, beg||0PAG asker, agent|1PPT thing asked for|2PPT hearer
imply.01|suggest||0CAU implier|1PPT implication|2GOL listener
import.01|get a commodity in trade||0PAG importer|1PPT commodity|2DIR exporter
important.01|significant||1PPT important thing (may require concatenation|2GOL to whom/what; beneficiary
importune.01|beg, impel, make urgent requests||0PAG begger, appealer|1GOL appealed to, begged from|2PPT begged/appealed for
impose.01|be a bother|imposition|0PAG imposer (not imposter)|1PPT thing imposed|2GOL imposed on
impossible.01|not able to be accomplished||1PPT impossible thing (may require concatenation)
impound.01|to hold or confine||0PAG holder, agent|1PPT entity impounded
impoverish.01|to make poor, deplete|impoverished|0PAG causer of poverty, agent|1PPT entity impoverished
impractical.01|not realizable||1PPT impractical thing|2GOL impractical to/for whom?
imprecate.01|invoke a curse upon someone||0PAG speaker|1PPT the curse|2GOL listener
impregnate.01|to make pregnant, full with, full with (child)|pregnancy pregnant|0PAG impregnator, male|1GOL thing made pregnant, woman|2PPT entity arg1 is pregnant with, baby
impress.01|wow someone by exceeding expectations, be impressive|impressive impressed|0PAG agent, thing making an impression|1PPT thing impressed|2MNR instrument or manner, if in addition to arg0
impress.02|convince of importance||0PAG agent of convincing|1GOL entity convinced|2PPT proposition
impression.03|mental image, understanding, notion|have_impression|0PAG entity having an understanding, notion|1PPT the notion, understanding
imprint.01|impress or mark||0PAG imprinter|1GOL surface|2PPT thing imprinted
imprison.01|throw in jail||0PAG court, judge, jury|1PPT criminal|2EXT term|3CAU cause, misdeed
improbability.01|unlikelihood|improbable|1PPT unlikely thing
improper.01|inappropriate, not suitable||1PAG improper entity/action|2PRP not suitable for what
improve.01|make better|improved improvement|0PAG improver|1PPT thing improving
improve.02|add, rise||1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point
improvise.01|to perform or create without preparation||0PAG improviser|1PPT thing improvised
impugn.01|to attack or challenge in argument||0PAG attacker, slanderer, agent|1PPT entity impugned
impulsive.01|acting on impulse||0PAG entity acting on impulse|1PPT impulsive action
in.03|willing to participate||0PAG entity who is in|1PPT participate in what
in_a_light.12|perceived in a certain way|in_light|0PAG event or situation leading to a certain perception|1PPT thing perceived|2PRD descriptor of the light
in_advance.04|ahead of time||1PAG thing done/occurring ahead of time|2PPT ahead of what
in_effect.06|in an active state, a state where a certain effect holds||0PAG cause|1PPT active thing
in_force.05|be in effect, enforceable|into_force|0PAG causal agent, maintainer of situation|1PPT thing in effect
in_line.04|follow policies, be in accordance with something||0PAG follower of procedure|1PPT action done|2COM regulations, procedure, or expectations accorded with
in_ones_hands.04|be in possession of|in_hands have_in_hand have_hands hands_on have_in_hands|0PAG possessor|1PPT thing possessed|2ADJ attribute of hands of arg0
in_ones_hands.07|have responsibility or control over a task or event|in_hands|0PAG bearer of responsibility, person with power|1PPT task, power or entity controlled
in_ones_pocket.06|under influence of due to financial control|in_pocket have_in_pocket|0PAG influencer|1PPT entity influenced
in_place.02|set, enacted, established; ready||1PPT established, set, enacted thing|2PRD attribute on arg1
in_pocket.03|possess||0PAG possessor|1PPT person in pocket, bribed person
in_step.06|be in sync with||0PAG cause, agent|1PPT first synchronized entity|2COM in synch with
in_trouble.02|suffering repercussions of misbehavior||0PAG agent/cause|1PPT entity in trouble|2CAU for what misbehavior|3VSP the authorities
in_trouble.03|in a dire, worrisome, potentially dangerous situation||0PAG source of danger|1PPT entity in dire straights
inaccessible.01|not able to be reached||0PAG entity trying to gain access|1PPT goal
inaccurate.01|incorrect, not factual||0PAG agentive entity without the facts, poor aimer|1PPT thing that misses the mark
inaction.01|not doing anything, not engaging in activity|inactive|0PAG non-actor|1PPT grounds not acted upon
inactivation.01|make inactive||0PAG inactivator, agent|1PPT thing now inactive
inadequate.01|not enough||1PPT thing that is lacking|2PRD consequence, inadaquate how? lacking what?
inappropriate.01|unsuitable||1PAG unsuitable thing|2PPT unsuited to/for
inaugurate.01|swear into office|inauguration|0PAG agent (rare)|1PPT new officer|2PRD office, role
inaugurate.02|mark the beginning of||0PAG marker|1PPT thing beginning
inbreed.01|breed together with genetic kin|inbreeding inbred|0PAG outside agent, breeder|1PPT first entity mated|2PPT second entity mated|3VSP offspring
inbreed.02|generate within, instill|inbreeding inbred|0PAG agent/cause|1PPT what is instilled|2GOL entity in whom something is instilled
incandesce.01|become incandescent||1PPT incandescent entity
incapable.01|incapable||1PPT unskilled/incapable entity|2PPT skill that is lacking, incapable of what?
incapacitate.01|make unable or unfit||0PAG disabler|1PPT thing no longer capable
incarcerate.01|throw in jail|incarceration|0PAG judge, court, etc.|1PPT criminal|2EXT term|3CAU crime
incarnate.01|giving/taking on bodily form|incarnation|0PAG agent, entity creating/concieving of arg1|1PPT entity becoming carnate|2PRD the bodily form itself
incense.01|anger||0PAG stimulus of anger|1PPT experiencer
incentivize.01|create incentives for, motivate||0PAG cause, provider of incentives|1PPT impelled agent, incentives provided to whom?|2PRD incentivized action, arg1 now has incentives to do what?
incept.01|beginning, origination|inception|0PAG agent (probably rare)|1PPT thing originating|2PRD inception as what
incept.02|graduate from a university|inception|0PAG student|1LOC learning institution|2MNR with which degree
inch.01|move very slowly||0PAG causer of motion|1PPT entity in motion|2EXT EXT|3DIR start point|4LOC end point|5LOC direction
incident.01|disturbance||0PAG cause|1PPT problem
incidental.01|occuring by happenstance||1PAG thing occuring by happenstance|2PPT in relation to what other thing
incinerate.01|(cause to) burn up||0PAG pyromaniac|1PPT thing burnt
incise.01|cut, carve|incision|0PAG carver|1GOL surface carved|2PPT thing created on the surface
incite.01|to provoke|incitement|0PAG causer of action, agent|1PRD action incited
incline.01|want to, (cause to be) tending towards, prone to,|inclined inclination|0PAG entity feeling inclined; wanter|1PPT toward what; specific thing wanted|2VSP domain of arg1
inclined.02|angled, at a slope||1PPT thing at an angle|2MNR angle measurment
include.01|include|inclusion inclusive|0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2GOL group
incomparable.01|not able to be compared (for better or worse)||0PAG agent of comparison|1PPT first item in comparison|2PPT second item in comparison
incompatible.01|not in agreeable combination||1PPT first item not in agreement|2PPT second item
incompetent.01|not capable, skilled||1PAG unskilled entity|2PPT non-skill
incomplete.01|not finished||1PPT incomplete thing
incomprehensible.01|incapable of being explained, understood||0PAG person, entity incapable of understanding X|1PPT X, which can't be understood
inconceivable.01|impossible, totally unlikely||0PAG person who cannot conceive of X|1PPT X, which cannot be conceived|2PRD attribute of X, what it's inconceivable AS
inconclusive.01|undecided or unable to be decided||0PAG source of not enough information|1PPT non-conclusion
inconsistent.01|not in parallel with||1PPT inconsistent entity|2PPT inconsistent with what
incontinent.01|unable to control flow of bodily waste||1PAG incontinent one|2PPT bodily waste not contained
inconvenience.01|(cause to) become inconvenienced||0PAG cause/agent|1PPT experiencer of inconvenience|2VSP thing that is inconvenient; (about what) (if separate from arg0)
inconvenience.02|put out, not suited to comfort/needs|inconvenient|0PAG cause/agent|1PPT experiencer of inconvenience|2VSP thing that is inconvenient; (about what) (if separate from arg0)
incorporate.01|(cause) a corporate entity to have a certain tax status||0PAG causer of tax status|1PPT corporation
incorporate.02|blend, mix, consolidate into one|incorporation|0PAG mixer, integrater|1PPT figure|2PPT ground
incorrect.01|false||1PPT false entity/proposition
increase.01|go up incrementally||0PAG causer of increase|1PPT thing increasing|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
increased.01|go up incrementally||0PAG causer of increase|1PPT thing increasing|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
increment.01|to increase by steps||0PAG causer of incrementing|1PPT thing being incremented|2EXT amount incremented by (size of step)|3DIR start point|4GOL end point
incriminate.01|cause to look like a criminal|incrimination|0PAG agent, causer of incrimination|1PPT alleged criminal
incubate.01|(cause to) develop and form|incubation|0PAG hen, cause of development|1PPT embryo, entity developed|2MNR instrument or manner separate from arg 0|3DIR egg, starting point|4PRD chick, ending result
incumbency.01|currently holding office|incumbent|1PAG office-holder|2PPT office held
incumbency.02|imposed obligation|incumbent|1PPT obligation|2VSP entity imposed upon
incumbency.03|physically lying upon (oft geological)|incumbent|1PPT entity in a physical position|2LOC on what
incur.01|incur, unwillingly take on||0PAG entity taking something on|1PPT penalty|2PRP reason for penalty
incursion.01|enter or penetrate||0PAG entity entering|1PPT place or thing infiltrated
indecipherable.01|impossible to determine the meaning of||0PAG unsuccessful code-breaker|1PPT encrypted data|2PRD decoded data, what couldn't be gleaned from Arg1
indemnify.01|protect from damage|indemnity|0PAG protector|1PPT protected|2PPT damage protected from/against
indent.01|to make an indentation||0PAG agent, indenter|1PPT thing indented, dented
indent.02|indenture as servent||0PAG causing of indenturing|1PPT entity made servant|2GOL master, entity indentured to
independent.01|not relying on, freestanding||0PPT independet entity|1PPT standing separate from, indepedent of
indeterminant.01|not determined, variable|indeterminate|1PPT indeterminant thing|2DIR grounds
index.01|to provide an index||0PAG provider of index|1PPT entity indexed|2GOL attribute of arg1, index value
indicate.01|show, suggesting, pointing to|indication indicative|0CAU indicator|1PPT thing indicated|2GOL indicated to
indicate.101|recommend a course of action|indication|1PPT indicating item (often a symptom or situation)|2GOL indicated item (often a medication or treatment)
indict.01|accuse of a crime|indictment|0PAG accuser|1PPT accused|2CAU crime
indifferent.01|indifferent||1PPT indifferent entity|2PPT scorned thing, indifferent to what?
indignation.01|experience of anger at injustice||1PAG experiencer of indignation|2CAU stimulus/cause of indignation
indispensable.01|indispensable||1PPT needed entity, indispensible thing|2GOL beneficiary, indispensible to/for whom or what?
indispose.01|make unfit or unwilling||1CAU cause of unwillingness|2PPT unfit one|3PPT unwilling to do this
indispose.02|cause to feel unwell||1CAU cause of illness|2PPT ill person
individualistic.01|focused on, set apart as an individual||1PAG individual
individualize.02|tailor to an individual|individualization individualized|0PAG agent|1PPT thing tailored|2PPT to whom; the individual
indoctrinate.01|brainwash|indoctrination|0PAG brainwasher|1GOL victim|2PPT dogma
induce.01|to cause, impell, persuade|induction|0CAU causal agent|1PPT impelled person|2PRD action or proposition (ex. labor)
induct.02|placing into an office formally|induction|0PAG agent|1PPT entity inducted|2GOL inducted into what (hall of fame, etc.)
indulge.01|allow a luxury||0PAG allower|1PPT luxury|2REC recipient (us. reflexive)
indurate.01|make or become harder, hardened|indurated induration|0PAG cause of hardening|1PPT entity hardened|2MNR instrument
industrialize.01|acquire industrial capacity, progress in favor of industry|industrialization|0PAG agent of industrialization|1PPT thing becoming industrialized|2VSP attribute of arg1 actually becoming industrialized
indwell.01|to exist within, especially as a spirit or driving force|indwelling|1PPT thing existing within|2LOC location, existing within what
ineffective.01|not able to have an effect||0PPT ineffective thing|1PPT effect not had
inefficient.01|ineffective, wasteful of time and effort||1PAG efficient entity|2PPT action/effect completed efficiently
inevitable.01|inescapable, bound to happen||0PAG agent of the inevitable thing|1PPT thing that is inevitable|2GOL entity undergoing the inevitable thing
inexpensive.01|not costing much, reasonably priced||1PPT commodity|2PRD price|3GOL buyer
infatuate.01|inspire with unreasoning love or attachment||0PAG entity causing infatuation, infatuated-with|1PPT experiencer of infatuation
infeasible.01|not possible to carry out, put into practice||1PPT thing that is not possible, feasible|2GOL whom it is infeasible for
infect.01|cause something to have an infection, causing to become infected, have an infection|infection infected|0PAG causer of infection, but not germ|1GOL thing becoming infected|2PPT infectant, germ
infer.01|deduce, come to believe|inference|0PAG agent, entity now believing something|1PPT belief|2DIR source of belief
inferior.01|inferior||1PAG worse/inferior entity|2PPT better entity, inferior to what?|3VSP specific aspect of arg1 that is inferior
inferior.02|lower than a given reference point; spacially lower||1PPT first item; thing in a lower position|2PPT second item, reference point, thing in a relativly higher position
infest.01|fill with contaminants|infestation infested|0PAG agent of infesting|1GOL container, space|2PPT contaminants
infiltrate.01|get in, sneakily|infiltration|0PAG infiltrator, agent|1PPT into what
inflame.01|cause to be fiery, (causing to) become inflamed, causing swelling, redness, anger, inflammation, swollen|inflammation inflamed inflammatory|0PAG agent, Stimulus|1PPT inflamed thing
inflate.01|cause to expand, stagnant growth accompanied by inflation|stagflation inflation|0PAG causer of expansion, agent|1PPT thing grown|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
inflect.01|to modulate the voice|inflexion inflection|0PAG inflector|1PPT information inflected
inflict.01|cause injury||0PAG inflicter|1PPT injury|2GOL injured
influence.01|have sway over, induce an action, swaying|influential|0PAG influencer|1PPT influenced|2PRD induced action
influx.01|flowing in||1PAG thing flowing in|2DIR source|3GOL destination
inform.01|cause to know|informative informed|0PAG informer|1GOL informed|2PPT information
inform.02|disclose confidential information to an authority; be an informant||0PAG informant|1GOL authorities alerted|2PPT wrongdoings, information|3PPT wrongdoers
infraction.01|violation||0PAG violator|1PPT thing violated
infrequent.01|not occuring often||1PAG infrequent event
infringe.01|go where you don't have the right, overstepping boundaries|infringement|0PAG infringer|1PPT infringed (up)on
infuriate.01|make angry||0PAG causer of anger|1PPT angry entity
infuse.01|to fill with something or put into|infusion|0PAG putter|1PPT thing infused|2GOL thing infused with or into
ingenious.01|inventive, clever||1PPT ingenious entity/act (may require concatenation)
ingest.01|to eat, eating|ingestion|0PAG eater|1PPT entity ingested
ingrain.01|etch, impress or mark|ingrained|0PAG etcher|1GOL surface|2PPT image, impression, ideas
ingratiate.01|cause to be grateful, suck up to||0PAG sycophant|1PPT us. 'self'|2GOL grateful entity
inhabit.01|to reside or be present in|habitation|0PAG resident|1PPT place of residence
inhale.01|to take in air, scent, etc., vapors|inhalation|0PAG agent, breather|1PPT air or vapor inhaled
inherit.01|get from predecessor|inheritance|0PAG inheritor|1PPT inheritance|2DIR predecessor
inhibit.01|to restrain, suppress|inhibition|0PAG inhibitor|1PPT entity inhibited
inhumane.01|treating as inhuman||0PAG agent of inhumanity|1PPT inhumane action/thing|2GOL entity treated as inhuman
initial.01|sign using just a couple letters||0PAG signer, initialler|1PPT document
initialize.01|set to a starting value, format|initialization initializated|0PAG agent|1PPT text/data formatted|2PRD set at, formatted as
initiate.01|begin|initiation|0PAG causer|1PPT theme(-creation)|2MNR instrument
initiate.02|perform welcoming ritual||0PAG initiator, welcomer|1PPT initiated, welcomed|2GOL initiated-into|3MNR instrument
initiative.03|personal quality/manner of doing something without prompting||0PAG self-motivated entity|1PPT doing what
inject.01|put or reput x into y, putting x into y with a syringe|reinjection injection|0PAG injector|1PPT stuff being put in|2GOL injected into what?
injunct.01|court ordered prohibition of a specific action|injunction|0PAG court/judge|1PPT action being prohibited|2GOL entity not allowed to act
injure.01|cause hurt, cause/experience hurt, damaged, hurt|injury injured|0PPT agent, entity causing/possessing arg1's injury|1PPT injured entity (body part if arg0 is possessor)|2MNR instrument, injured doing what
ink.01|mark with ink||0PAG agent, entity applying the ink|1PPT theme, the ink itself or what is being depicted in ink|2GOL destination, what the ink is being applied to
ink.02|fill with ink||0PAG agent, entity filling the reservoir with ink|1PPT the ink|2GOL destination, thing being filled with ink
ink.03|squirt ink (like an octopus or squid)||0PAG ink-bearing sea creature|1PPT the ink (rarely seen)|2GOL where the ink is being squirted
inlay.01|put on decoration||0PAG artisan, decorator|1GOL surface, hole|2PPT decorative material
innocent.01|innocent||1PAG entity that is innocent|2PPT role or crime, innocent from/of/in what?
innocuous.01|harmless||1PPT harmless thing|2GOL entity not harmed
innovate.01|come up with a new idea|innovative innovation|0PAG thinker|1PPT new idea
innumerable.01|not able to be counted (because there are so many)||0PAG counter|1PPT counted
inoculate.01|introduce vaccine to boost immunity to a disease, immunization against a disease|inoculation|0PAG inoculator|1PPT patient inoculated|2PPT inoculated against|3MNR innoculated with, vaccine itself
inoperable.01|able to be operated on, surgery-wise||0PAG surgeon|1PPT inoperable thing//entity
input.01|put data into a system, to put or set into, between, or among||0PAG inserter|1PPT entity inserted|2LOC location
input.02|put your two cents in||0PAG commentor|1PPT thing commented on|2VSP the comment itself
inquire.01|to ask about|inquiry make_inquiry|0PAG inquirer|1PPT thing wondered about/investigated|2GOL entity being asked
insane.01|mentally unstable||1PAG insane entity/action (may require concatenation)
inscribe.01|engrave|inscription|0PAG agent, engraver|1GOL surface|2PPT message
inscribe.02|enrollment|inscription|0PAG agent|1PPT entity enrolled|2PRD enrolled in what
insecure.01|feel emotional insecurities||1PAG experiencer of insecurity|2PPT area of insecurity
insecure.02|not safe, strapped down well, etc.||0CAU cause of non-secure state|1PPT thing that isn't safe, secure
insensitive.01|not perceiving (through stubbornness or otherwise)||0PPT insensitive one|1PPT thing not sensed
insert.01|to put or set into, between, or among, putting into/between|insertion|0PAG inserter|1PPT entity inserted|2GOL inserted where
insignificant.01|not indicative of anything||1PAG non-signifier|2PPT non-signified
insignificant.02|not notable in size or importance||1PAG thing that is not notable
insinuate.01|to suggest||0PAG suggester|1GOL thing insinuated
insist.01|require, insist|insistence|0PAG insister|1PPT thing insisted, required
insolate.01|expose to rays of the sun|insolation|0PAG sun|1PPT thing exposed to sun
inspect.01|to examine carefully, review, careful review, carefully examined|inspection inspected|0PAG examiner|1PPT entity inspected|2PPT inspected for what?
inspire.01|to affect, guide, driving to goodness, providing motivation|inspiring inspired inspirational inspiration|0CAU causer of inspiration|1PPT person, thing inspired|2PRD inspired action
inspire.02|inhaling|inspiration|0PAG agent, breather|1PPT air, vapor inhaled
inspissate.01|thicken||0PAG person making something thicker|1PPT thing made thicker|2MNR thickening ingredient or process used to make thick
instagram.01|use the photography app instagram||0PAG instagram user|1PPT image submitted
install.01|put in place|instal installation installment|0PAG putter|1PPT thing put|2LOC installed where or as
instigate.01|cause a response||0PAG instigator|1PPT reaction
instill.01|put in, add||0PAG putter|1GOL put into what|2PPT what put in, substance
institute.01|establish, establishment of something|institution|0PAG agent, setter|1PPT thing set|2PRD attribute
institutionalize.02|systematize||0PAG agent|1PPT thing institutionalized
instruct.01|impel action|instruction|0PAG instructor|1GOL impelled agent|2PPT the instruction itself|3VSP subject matter the instruction relates to
instrumental.02|serving as an aid||0PAG thing that is aiding, helping|1PPT project, endeavour aided|2GOL benefactor, instrumental to whom?
instrumentate.01|write musical score for instruments|instrumentation|0PAG composer|1PPT music written or had instruments added to|2MNR the instruments
insufficient.01|inadequate||0PAG inadequate entity|1PPT entity not satisfied by arg0
insulate.01|protect from heat, cold, etc|insulation insulated|0PAG agentive protector|1PPT protected|2CAU protected from|3MNR instrument, insulation itself
insulate.02|isolate||0PAG causer of isolation|1PPT isolated|2DIR isolated from
insult.01|call names, disparaging|insulting|0PAG insulter|1PPT insulted
insure.01|make sure, guarantee||0CAU entity making guarantee|1PPT guarantee|2GOL benefactive, guaranteed-to
insure.02|act like an insurance agency||0PAG insurance company|1PPT thing insured|2VSP for how much|3GOL beneficiary|4VSP danger
insurrection.01|revolt or rebellion, uprising||0PAG revolter, first fighting party|1PPT rebelling against, fought with, second fighting party|2CAU fighting about or over
intact.01|in one piece, when it might have fallen apart||1PAG thing in one piece
intake.01|take into the body, as food, drink, air||0PAG consumer|1PPT consumed
integrate.01|blend, mix|integration|0PAG mixer, integrater|1PPT first (or all) thing(s) being integrated|2PPT integrated into (second thing)|3VSP attribute of arg1 that is actually undergoing integration
intelligence.02|espionage activities||0PAG entity who knows|1PPT what is known, explicitly|2VSP entity intelligence is collected about|3VSP source
intelligent.01|intelligent|intelligence|1PPT smartie, intelligent entity|2PPT skill, intelligent in/at what?
intelligible.01|discernable, able to be understood||0PAG understander|1PPT understood
intend.01|intend, plan, on purpose, intent|intentional intention intent intentioned have_intention|0PAG planner|1PPT intent, thing planned
intense.02|extreme, rich, concentrated||1PPT intense thing|2VSP specific aspect of arg1 that is intense (if in addition)
intensify.01|make more intense|intensification|0PAG causer of intensity|1PPT thing becoming intense|2MNR instrument, if separate from agent
intent.02|firmly fixed on a specific purpose, activity||0PAG obsessive planner|1PPT intent, thing planned
interact.01|to associate with others, both responsive and receptive|interactive interaction have_interaction|0PAG one participant|1COM other participant(s)|2PPT domain of the interaction
interbreed.01|breed together with another species|interbreeding interbred|0PAG outside agent, breeder|1PPT first entity mated|2PPT second entity mated|3VSP offspring
intercalate.01|insert an extra something into an interstice|intercalation|0PAG agent, inserter|1PPT thing inserted|2GOL space between
intercalibrate.02|calibrate within a set; calibrate between|intercalibration|0PAG intercalibrator, agent|1PPT first thing (or things) intercalibrated|2PPT second thing intercalibrated, compared with
intercede.01|intervene, come between to create a resolution||0PAG intercessor|1PPT resolution between/among/with whom|2GOL on behalf of
intercept.01|to stop, seize, or wiretap, stealing in the middle of transmission|interception|0PAG interceptor|1PPT entity intercepted|2VSP intended goal/recipient/proposition|3DIR source intercepted from
interchange.01|replace one with another||0PAG exchanger|1PPT thing exchanged|2PPT exchanged for, put in place of
interconnect.01|connect back and forth||0PAG agent|1PPT things connected
intercourse.01|the act of sex||0PAG first (or all when in one mention) partner|1PPT second partner (when seperate mention)
interdict.01|forbid, prohibit|interdiction|0PAG forbidding authority|1PPT action/theme forbidden|2PPT entity prohibited from enacting/participating in arg1
interest.01|provoke interest, exhibiting curiosity and, provoking curiosity, attention|interesting interested have_interest|0PAG agent, causer of interest|1PPT interested entity|2VSP interested in, interesting thing (non-agentive adj subjects, see ex)
interface.01|interface||0PAG first participant|1COM other participants, when seperate from arg0|2PPT domain; topic of interaction
interfere.01|to meddle, intervene unasked||0PAG agent|1PPT interfere with/in
interject.01|insert into a conversation||0PAG interjector, speaker|1PPT utterance|2GOL context
interlace.01|mix, weave together||0PAG cause of interlacing|1PPT first or all things woven together|2PPT other thing, or end state
interlard.01|intersperse, interweave||0PAG interweaver|1GOL thing woven|2PPT with what
interleave.01|intersperse,interweave||0PAG interleave-er|1GOL thing interleaved|2PPT with what?
interlink.01|link 2 or more things together||0PAG agent, entity doing linking|1PPT patient, thing(s) being tied|2PPT instrument, linking material
interlock.01|link 2 or more things together|interlocking|0PAG agent|1SE1 first entity linked|2SE2 second entity linked|3MNR instrument (string)
interlope.01|trespass||0PAG trespasser
intermarry.01|marry to a member of same/different group||0PAG causer (if available)|1PPT one half|2PPT second half
intermediate.01|at a middle level||1PPT thing at a middle level|2VSP domain, level of what|3EXT the level, if given in more detail
intermingle.01|socialize, be in close proximity||0PPT first or all thing(s) mingling|1PPT additional things, if syntactically separate
intermingle.02|mix, put in close proximity||0PAG intentional agent|1PPT first (or all) ingredient(s)|2PPT additional ingredients, when syntactically separate
intermittent.01|occurring sporadically||1PPT intermittent thing
intermix.01|to mix together|intermixed|0PAG agent, entity mixing|1PPT entity mixed|2PPT entity mixed with
intern.01|work as an intern|internship|0PAG intern|1PPT employer|2PRD specific job description
intern.02|imprison, usually unlawfully|internment|0PAG authority|1PPT prisoner|2EXT term|3CAU cause of internment
internal.02|on the inside||1PAG internal thing|2PPT thing arg1 is on the inside of
internalize.01|accept or adopt as one's own||0PAG acceptor|1PPT thing accepted|2PRD attribute
internationalize.01|cause to be under international control|internationalization|0PAG agent, cause|1PPT thing becoming internationalized
interpolate.01|extend, increase|interpolation|0PAG causer, agent|1PPT thing interpolating|2MNR interpolated by or with|3DIR start point|4GOL end point
interpose.01|be, come, or place between|interposition|0PAG agent|1PPT thing being interposed|2GOL interposed into
interpose.02|utterance||0PAG speaker|1PPT utterance|2GOL hearer
interpret.01|to explain, make sense|interpretation interpreting|0PAG interpreter|1PPT entity interpreted|2PRD attribute of arg1
interrelate.01|relate||0PAG causer|1PPT related item(s)|2PPT more related item(s)
interrogate.01|question closely|interrogation|0PAG asker|1PPT question or thing in doubt|2GOL entity asked, hearer
interrupt.01|to break up|interruption|0PAG interrupter|1PPT thing interrupted|2VSP utterance
intersect.01|divide into two parts by cutting through or across|intersection|0PPT focus, first mention of entity intersecting another|1PPT thing arg0 is intersecting, entity divided in two
intersperse.01|to place at intervals|interspersed interspersing|0PAG arranger, placer|1PPT entity interspersed|2PPT entity interspersed with
intertwine.01|to join by twining together||0PAG causer of joining|1PPT entity intertwined
intervene.01|to get involved or interfere|intervention|0PAG nosy individual|1PPT intervene in
interview.01|speak with||0PAG interviewer|1GOL interviewee|2PPT purpose or subject matter of interview
interweave.01|interleave, interlard||0PAG interweaver|1GOL interweave into|2PPT interweave what?
intifada.01|a violent uprising||0PAG instigator, first mention of a fighter|1PPT fighting with|2CAU cause or topic of fight
intimate.01|suggest subtly||0PAG suggester|1PPT suggestion|2GOL hearer
intimate.02|intimate||1PPT feeler/knower, first intimate entity|2GOL target of intimacy, intimate with whom/what?
intimidate.01|to make timid, fill with fear, causing fear/timidity in|intimidation intimidating intimidated|0PAG intimidating entity|1PPT entity intimidated
into.01|be enthusiastic to be involved in/with||1PAG enthusiastic entity|2PPT enthusiasm for what
intolerable.02|not able to be tolerated||0PAG non-tolerator|1PPT thing not tolerated
intolerant.01|having no tolerance||0PAG non-tolerator|1PPT thing not tolerated
intone.01|say solemnly|intonation|0PAG speaker|1PPT utterance
intoxicate.01|enrapture, captivate, endrunken|intoxication|0PAG captivating thing|1PPT experiencer, thing captivated
intraocular.01|inside the eye(s)||1PPT thing inside the eye(s)
intrathoracic.01|within the thorax||1PPT thing inside the thorax
intrigue.01|pique one's interest|intrigued intriguing|0PAG agent, causer of interest|1PPT interested entity|2MNR instrument
introduce.01|cause to meet||0PAG entity making introduction|1PPT entity being introduced|2PPT entity being introduced TO
introduce.02|implement, begin, bring up|introduction|0PAG implementer, starter|1PPT thing being brought up|2PPT medium, where arg1 is brought up into
introgress.01|transfer genes of a hybrid back into one of the originating species by backbreeding|introgression|0PAG breeder|1PPT hybrid genes|2GOL species bred back into|3DIR mention of the other species involved in the hybrid, if separate from arg1
introspect.01|looking inward or deeply into|introspection|0PAG examiner|1PPT inner thing examined
introverted.01|reserved, energized by solitude rather than socializing||1PPT introvert
intrude.01|put into without invitation|intrusion|0PAG putter|1PPT thing put|2GOL where put
intubate.01|insert a tube in, having a tube inserted|intubated intubation|0PAG doctor, agent|1PPT patient, entity being intubated
intuit.01|know or understand by a gut feeling|intuition|0PAG intuitor|1PPT topic, intuition, intuition about
intussuscept.01|enfolding of one segment of the intestine with another|intussusception|0PAG cause (rare)|1PPT first intestinal segment|2PPT second intestinal segment; intwined with; enfolded in (if seperate from arg 1)
inundate.01|to swamp or overwhelm as if with a flood|inundation|0PAG inundator|1GOL entity inundated|2PPT entity inundated with
inure.01|make used to something unpleasant, habituate||0PAG rare causal agent|1PPT entity that becomes habituated to something unpleasant|2GOL unpleasantness that arg1 has to get used to
invade.01|enter violently, entering by force|invasion invasive|0PAG invader|1PPT place invaded
invaginate.01|turning or folding inwardly or into something else, creating a hollow space|invagination|1PPT tissue invaginating|2DIR GOL/DIR, invaginating into what
invalidate.01|cause to be/show to be invalid||0PAG demonstrator of invalidity|1PPT invalid thing
invaluable.01|having incalculable worth||1PPT invaluable thing|2GOL to whom it is invaluable
inveigle.01|to entice or lure by flattery||0PAG enticer|1PPT enticed thing(s) or person(s)|2PRD enticed into what
invent.01|create|invention|0PAG creator|1PPT thing created
invert.01|turn upside down|inversion|0PAG agent, turner|1PPT thing now upside down
invest.01|provide|investment make_investment|0PAG investor|1PPT thing invested|2GOL invested in
investigate.01|examine closely, close examination|investigation|0PAG examiner|1PPT examined|2PPT examined for
invigorate.01|strengthen, animate||0PAG agent, cause|1PPT patient, entity freshened|2MNR instrument
invite.01|invite, summon, request to do or attend|invited invitation|0PAG inviter|1PPT invited|2PPT invited-to
invoice.01|invoice||0PAG invoicer, one who bills|1VSP money, amount|2GOL invoiced, one who gets billed|3CAU cause
invoke.01|call upon||0PAG invoker|1PPT invoked
involve.01|include, connected, associated, wrapped up in|involved involvement|0PAG causer of inclusion|1PPT theme, thing being included into a group|2PPT group
involved.02|complicated, convoluted||1PPT complicated thing
iodinate.01|cause to combine with iodine||0PAG causer of combination|1PPT thing added to iodine|2PPT explicit mention of iodine
iodize.01|treat with iodide||0PAG agent, treater|1PPT thing iodized|2MNR instrument
ionize.01|convert into ions||0PAG cause of ionization|1PPT entity ionized
irk.01|annoy slightly||0PAG causer of annoyance|1PPT entity getting annoyed|2MNR instrument, if separate from arg0
iron.02|use a hot piece of metal to make flat||0PAG ironer|1PPT flat thing|2MNR instrument
iron_out.01|to work out, resolve||0PAG entities working something out|1PPT thing ironed out
ironic.01|incongruous between what is expected and what is||1PAG ironic thing|2PPT in comparison to what
irradiate.01|expose to radiation|irradiation|0PAG exposer|1PPT thing exposed|2MNR radiation
irrational.01|illogical, unreasonable||1PPT irrational entity/action (may require concatenation)
irrational.02|not expressible as the quotient of two integers||1PPT irrational number
irregular.01|contrary, unusual||1PPT unusual thing|2LOC unusal to; unusal where/how
irrelevant.01|not related/significant to||1PAG irrelevant thing|2PPT what arg1 isn't related/significant to
irresponsible.01|characterized as not worthy of or inspiring trust||1PAG entity/act characterized as not worthy or inspiring of trust (concatenation may be required)
irrigate.01|provide water for farming, clean out with liquid|irrigation|0PAG provider of water|1PPT recipient of water
irritable.02|easily annoyed||0PAG stimulus|1PPT experiencer
irritate.01|to annoy, annoying/ causing irritation|irritation|0PAG stimulus|1PPT experiencer
irrupt.01|appear suddenly, explode, grow rapidly||1PPT irruptor, thing exploding/appearing/growing|2PRD substance spewing forth from irruption
ischemic.01|related to mechanically-induced local anemia||1PPT ischemic entity
isolate.01|to set apart, (causing to be) solitary|isolation isolated|0PAG entity causing isolation|1PPT entity isolated|2DIR entity that patient was isolated from
isomerize.01|tranform a molecule into another with the same atoms, but a different arrangement|isomerization|0PAG intentional agent of isomerization (e.g. scientist)|1PPT thing isomerized|2MNR instrument|3PRD resulting isomer
issue.01|emit, emit/provide|issuance|0PAG issuer|1PPT thing issued|2GOL issued to|3LOC attribute, issued as or at
issue.02|problematic state|take_issue|0PAG stimulus of problematic state -- thing that is a problem|1PPT experiencer of problematic state -- who has a problem with 0?
it.01|phonetic reduction of 'hit' (strike)||0PAG animate! agentive hitter|1PPT thing hit|2MNR instrument
itch.01|feeling agitated and in need of scratching|itching itchy|1PPT itchy thing
itch.02|want badly to do something||0PAG wanter|1PPT desired action
itemize.01|list each member of a group||0PAG lister|1PPT items
iterate.01|repeat, utter again||0PAG speaker|1PPT utterance or action that is repeated|2GOL listener when arg 1 is an utterance|3EXT number of repetitions
jab.01|hit sharply, hit sharply or metaphorically: insult||0PAG hitter|1PPT thing hit|2MNR instrument of hitting
jab.02|move with jabbing motion||0PAG cause of motion|1PPT entity in motion|2DIR path
jabber.01|rant||0PAG speaker|1PPT utterance, sound|2GOL listener, recipient
jack.02|rob||0PAG robber|1PPT stolen effects|2DIR victim
jack_up.01|to raise, lift||0PAG raiser, agent|1PPT entity raised
jade.01|(make) become tired, weary of something||0PAG causer of jadedness|1PPT jaded entity|2MNR instrument or manner if separate from arg 0
jail.01|put in jail||0PAG court, judge, jury|1PPT criminal|2TMP term|3CAU cause, misdeed
jam.01|to pack to excess, cram, packed with something obstructing|jammed|0PAG packer, agent|1PPT entity jammed|2GOL location, destination
jam.02|enjoy music||0PAG player of instrument|1PPT music listener|2MNR music
jam.03|move dancingly||0PAG dancing/moving entity
jangle.01|make noise like a little bell||0PAG causal agent|1PPT emitter of jangling sound, thing jangled
japan.01|coat with lacquer||0PAG causer of coloration|1PPT thing with color|2PRD the color itself
japanize.01|cause to be more japanese-like||0PAG agent/cause|1PPT thing becoming more Japanese-like
jar.01|move roughly||0PAG causer|1PPT experiencer
jaundice.01|become jaundice, turn yellow|jaundiced|1PPT entity turning yellow
jealous.01|fearful of losing something one already has|jealousy|0PAG jealous entity|1PPT carefully guarded possession
jealous.02|wanting what someone else has|jealousy|0PAG jealous entity|1PAG entity who has what arg1 wants|2PPT what arg1 wants
jeep.01|jeep||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
jeer.01|laugh, laughing derisively|jeering|0PAG jeer-er|1GOL jeered at
jejunize.01|increase of folds in the ilium, becoming like the jejunum|jejunization jejunized|1PPT entity jejunizing
jejunostomy.01|surgery that creates an opening between the jejunum and the abdominal wall||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the jejunum are used
jell.01|set into jell||1PPT thing becoming jelly-like
jeopardize.01|threaten, put into danger||0PAG agent, entity making a threat|1GOL 'benefactive', entity threatened
jerk.01|pull with sudden force||0PAG jerker|1PPT thing pulled (on)|2DIR direction
jerk.02|non-phrasal, masturbate||0PAG masturbator|1PPT body part affected|2GOL stimulus referenced
jest.01|to joke||0PAG joker|1COM other party joking, joke with|2PPT joke
jet_off.01|move quickly, as in a jetplane||1PAG entity in motion|2LOC destination
jetlag.01|fatigue from changing time zones quickly||0PAG causer of jet lag (often a trip)|1PPT sufferer
jettison.01|get rid of in a hurry||0PAG agent, entity getting rid of something|1PPT thing gotten rid of
jewish.01|of/relating to jewish culture or heritage||1PPT jewish entity
jewy.01|having characteristics shared by jews||1PPT entity who shares characteristics with Jews
jibe.01|agree; fit||0PAG agreer|1GOL proposition|2COM other entity agreeing
jig.01|tango||0PPT dancers|1LOC explicit mention of dance itself (rare), or path
jiggle.01|jiggle||0PAG causer of jiggling|1PPT thing jiggling
jihad.01|holy war||0PAG fighter, warmonger|1GOL against, entity fought|2CAU topic or cause of fight
jilt.01|reject lover for another||0PAG rejecter|1PPT rejected lover|3PPT new lover
jingle.01|make noise like a little bell||0PAG causal agent|1PPT emitter of jingling sound
jinx.01|cause magical bad luck||0PAG causer of bad luck|1PPT unlucky schmuck
jitterbug.01|tango||0PPT dancers|1LOC explicit mention of dance itself (rare), or path
jive.01|dance to music||0PAG dancer
jockey.01|to move, bring about by skillful and/or deceptive maneuvering||0PAG entity maneuvering, manipulating, jockey|1PPT entity being moved, manipulated|2PRD jockeying for what? end goal of movement, manipulation
jog.01|run slowly|jogging|0PPT runner|1LOC path
jog.02|jog one's memory- remind||0PAG agent/cause of remembering|1GOL usually "__'s memory"|2PPT explicit thing being remembered
joggle.01|move to and fro||0PAG agent, cause|1PPT thing joggling
join.01|attach, connect things together|joining|0PAG agent, entity doing the tying|1PPT first thing being tied|2PPT second thing, tied to what|3MNR instrument, string
join.04|come into the company of, be together with|joining|0PAG agent, person joining|1PPT entity joined|2MNR secondary predication (with something, like news, for example)
join_in.05|join in||0PAG agent, entity joining|1PPT group joined
join_up.02|become a member of|joining_up|0PAG agent, entity joining|1PPT group joined
joke.01|to tell jokes, to tell funnies (jokes!)|make_joke|0PAG joker|1PPT other party joking, joke with|2COM joke
joke_around.02|having a laugh together||0PAG joker|1PPT other party joking, joke with|2COM joke
jollify.01|cause to be jolly||0PAG comforter, cause of jolliness|1PPT patient, comforted|2MNR instrument or manner, if separate from arg 0
jolt.01|surprise, shock, be jostled physically or mentally||0PAG jolter|1PPT person jolted|2MNR instrument, if separate from agent
jolt.02|impelled action||0PAG jolter|1PPT impelled agent|2PRD impelled action
jones.01|crave||0PAG craver|1PPT craving
jostle.01|fight mildly||0PAG fighters|1PPT prize
jot.01|write quickly||0PAG writer|1PPT thing written|2GOL benefactive
jot_down.02|write quickly||0PAG writer|1PPT thing written|2GOL benefactive
journey.01|travel||0PAG traveller
joust.01|horses and lances||0PAG knight in shining armor|1PPT target
judge.01|make a judgement, judge|judgement judgment make_judgement|0PAG judge|1PPT judged|2PRD judgement, attribute of arg1|3CAU on what grounds
jug.01|to place in a jug||0PAG jugger, agent|1PPT entity jugged
juggle.01|manage many different things at once||0PAG juggler|1PPT things juggled
jumble.01|mixed together||0PAG mixer|1PPT things mixed together
jump.01|stock prices, increase||1PPT thing jumping|2EXT EXT, amount jumped by|3DIR start point|4GOL end point or end state of arg1
jump.02|be excited for an opportunity, getting there first||0PAG jumper|1PPT opportunity
jump.03|physically or metaphorically leap, physical motion|jumping|0PAG agent of motion|1PPT entity in motion, if in addition to arg0|2LOC thing jumped over
jump.06|to escape, bail out||0PAG entity escaping|1PPT entity escaped from (e.g. bail/trail); or idiomatically 'jump ship'
jump.07|various idioms||0PAG jumper|1PPT idiomatic expression
jump.08|attack, gangsta style||0PAG thug|1PPT victim
jump_gun.10|act before the proper time||0PAG jumper, one acting before the right time|1PPT action done before the signal|2VSP the should-have-been right time
jump_in.04|opportunity||0PAG jumper|1PPT opportunity
jump_on_bandwagon.09|join an activity or group because of its popularity||0PAG person jumping on the bandwagon|1PPT popular thing joined|2MNR action done which gets one on the bandwagon
jump_shark.11|do an absurd act that signals the decline in quality or sanity of a system or show||0PAG show or system doing the absurd act|1PPT action revealing that arg0 has jumped the shark
jump_up.05|rise||0PAG jumper
jumpstart.01|start a dead engine using another car's battery (etc)|jump-start jump_start|0PAG jump-starter (agent/cause)|1PPT car with a dead battery getting a jump|2MNR instrument (outside power source), if separate from arg0
junction.01|the act of joining/intersecting||0PAG outside agent|1PPT first entity joined/intersecting|2PPT second entity joined/intersecting
junk.01|to discard as useless||0PAG discarder, agent|1PPT entity junked
junket.01|go on a pleasure trip||0PPT traveler|1LOC travel destination
junket.02|provide or partake in a feast||0PAG feaster or caterer|1PPT smorgasbord
jurisdiction.01|having legal authority over||0PPT entity having authority|1PPT over what domain
just.02|ethically/morally fair||0PAG agent of fair actions|1PPT fair actions|2GOL target of fair behavior, beneficiary
justify.01|show to be right, valid|justification justified|0PAG justifier|1PPT decision or attitude being shown to be right|2MNR explicit instrument|3PRD secondary predication|4GOL benefactive, justified to
jut.01|stick out||1PPT thing sticking out|2LOC into what
jut_out.02|stick out, phrasal variant||1PPT thing sticking out|2LOC into what
juxtapose.01|to place side by side, side by side placement|juxtaposition|0PAG entity causing juxtaposition, agent|1PPT entity juxtaposed|2PPT entity juxtaposed with
kayak.01|kayak, boating|kayaking|0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
kayo.01|knock out||0PAG hitter, agent|1PPT sucker|2MNR instrument
keen.01|a sharp, biting, or piercing wail||0PAG speaker|1PPT entity wailed about
keen.02|keen||1PPT enthusiast, keen entity|2CAU target of enthusiasm, keen on what?
keep.01|maintain possession|keeping|0PAG keeper|1PPT thing kept
keep.02|aspectual|keeping|0PAG causer of continued action|1PPT continued entity|2PRD continued state or action
keep.03|light verb-- FOR AMR USE ONLY||0PAG agenty thing|1PPT noun|2PPT perpositional object
keep.04|maintain some prepositional relationship|keeping|0PAG causer of separation|1PPT one noun|2PPT other noun
keep.06|prepositional, comforming (only annotated by amr), prepositional (keeping with)|keeping|1PPT thing conforming|2GOL conformed-to
keep.LV|light verb|
keep_eye_out.02|be alert for a yet-unseen thing|keep_eye_open keep_eyes_peeled|0PAG watcher out|1PPT thing watched out for
keep_in_mind.08|remember and consider|bear_in_mind|0PAG causal agent|1PAG rememberer|2PPT thought
keep_on.08|keep on: aspectual, aspectual|keeping_on|0PAG causer of continuation, volitional|1PPT continued entity|2PRD continued event or state
keep_to_oneself.11|keep to oneself: isolate oneself||0PAG isolated entity
keep_to_oneself.12|keep something to oneself: not spill the beans||0PAG secret keeper|1PPT secret
keep_up.05|keep up: maintain one's position, maintaining one's position (relatively)|keeping_up|0PAG maintainer of position|1PPT relative to what
keep_up.10|sustain|keeping_up|0PAG agent|1PPT thing maintained/sustained|2MNR instrument
keg_stand.14|keg_stand, do a handstand on a keg, while drinking from the keg|kegstand|0PAG balancing drinker|1PPT contents of keg
kennel.01|to keep in a kennel||0PAG kenneler|1PPT thing kenneled|2GOL kennel, location
keratinize.01|conversion into keratin|keratinization|0PAG causal agent|1PPT entity keratinizing
key.01|to adjust, adapt||0PAG entity establishing comparison, agent|1PPT entity adjusted|2GOL entity adjusted to
key.02|important, be 'the key' to something||1PAG the key|2PPT to what
key_in.03|enter on a keyboard||0PAG agent|1PPT thing entered, code|2GOL destination, where code is entered
kick.01|drive or impel with the foot|kicking|0PAG kicker|1PPT thing kicked|2MNR instrument (defaults to foot)
kick_bucket.05|die||1PPT dead entity
kick_in.02|begin||0PAG causer of beginning|1PPT thing beginning
kick_in.03|contribute||0PAG contributor|1PPT contribution|2GOL given to
kick_off.04|begin, inaugurate||0PAG agent, beginner|1PPT theme, thing begun|2MNR instrument
kickbox.05|fight primarily with one's feet, often as a form of exercise.|box kick_box kickboxing do_kickboxing|0PAG kickboxer, agent, first fighter|1PPT second fighter
kickoff.01|starting with a kick||0PAG kicker|1PPT thing starting
kickstart.01|bring to life, as one does a motorcycle with a kick||0PAG kick-starter|1PPT thing brought to life|2MNR instrument
kid.01|to joke or deceive, "just kidding", joking, fooling|kidding jk|0PAG joker|1GOL hearer|2PPT topic
kidnap.01|to seize and detain unlawfully|kidnapping|0PAG kidnapper, agent|1PPT person kidnapped
kill.01|cause to die, murder|killing|0PAG killer|1PPT corpse|2MNR instrument
kill.03|do well, win, accomplish some task|killing|0PAG entity succeeding|1PPT task|2PPT fixed: "it"
kill.04|pass the time by engaging in some activity||0PAG time-spender|1PPT time|2GOL activity
kill_off.02|cause to die||0PAG killer|1PPT corpse|2MNR instrument
kind.01|kind||0PAG agent of kindness|1PPT kind action, thing|2GOL recipient of kindness
kindle.01|start a fire||0PAG firestarter|1PPT fire
kink.01|tightly tangling, pinching, or impeding progress of|kinking|0PAG causer|1PPT entity kinked|2MNR instrument
kiss.01|smooch|kissing give_kiss|0PAG kisser|1PPT kissed|2PRD secondary predication, i.e. goodbye, goodnight, etc.
kitten.01|bear kittens||0PAG mother|1PPT kitten
kiyi.01|make a ki-yi-ing sound, like a dog (?)|ki-yi|0PAG animal making the noise
knacker.01|wear out, ruin||0PAG agent/cause|1PPT thing becoming worn out, non-functional
knead.01|form dough into a loaf, mixing/massaging by repetative folding motion|kneading|0PAG kneader|1VSP dough|2PRD loaf
knee.01|flog||0PAG hitter|1PPT victim
kneel.01|on bended knee||0PAG kneeler
knell.01|ring to announce||1PAG ringing thing|2PPT topic, announce what
knife.01|stab (sometimes repeatedly)|knifing|0PAG agent, stabber - animate only!|1PPT thing knifed|2MNR instrument, knife, very rare
knight.01|to dub a knight||0PAG knighter|1PPT knighted
knit.01|create by knotting yarn together|knitting|0PAG builder|1PRD construction|2VSP material, start state|4PRD end state or attribute of arg1
knit.02|bones mending a break||1PPT bones
knit.03|link or tie||0PAG agent doing the tying|1PRD patient, thing(s) being tied
knock.01|hit||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
knock.04|cut off by striking||0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
knock_back.07|ingest||0PAG knocker|1PPT drink
knock_down.02|knock down: hit and cause to go down||0PAG knocker|1PPT thing knocked and going down|2EXT EXT|3DIR start point|4GOL end point|5MNR instrument
knock_off.05|knock off: eliminate, destroy||0PAG the eliminator, agent|1PPT thing eliminated
knock_off.06|knock off: copy, copying||0PAG copier|1PPT thing copied
knock_out.03|knock out: eliminate, destroy||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
knock_over.08|knock_over: rob||0PAG robber|1GOL establishment being robbed|2PPT the loot
knock_up.09|impregnate||0PAG baby daddy|1PPT baby mama
knock_up.10|awaken by knocking insistently on the door (british)||0PAG insistent knocker|1PPT entity woken up
knockkneed.01|having knees that||1PPT entity with knock knees
knot.01|to secure or attach with a knot||0PAG agent, entity doing the tying|1PPT patient, thing(s) being tied|2PPT instrument, string|3PRD attribute of arg1
know.01|be cognizant of, realize|idk dunno du_nno knowledge knowledgeable known|0PAG knower|1PPT fact that is known|2PRD entity that arg1 is known ABOUT
know.02|kennen; be familiar with, have experienced|known knowledgeable|0PAG knower, person familiar with something|1PPT what arg0 is familiar with|2PRD what arg1 is known AS, or TO be, do, attribute|3CAU what arg1 is known FOR
know.03|have an ability, skill, or know-how||0PAG knower, person with an ability/skill|1PPT ability or skill
know.04|recognize, differentiate||0PAG knower, entity with ability to recognize/differentiate|1PPT thing recognized, first thing differentiated|2PPT differentiated-from, when separate mention
know.05|biblical sense, to have sex with||0PAG knower, first sexual partner|1PAG known, second sexual partner
know.06|discourse usage||0PAG you, addressee
kooky.01|slightly crazy (may require concatenation)||1PAG kook
kosher.01|conforming to specific dietary laws of judaism||0PAG eater who follows Jewish dietary laws|1PPT food
kosher.02|alright, allowable||0PAG entity deeming it 'ok'|1PPT thing that is 'ok'
kowtow.01|to kneel or fawn||0PAG subservient entity|1PPT entity kowtowed to
kvetch.01|complain||0PAG complainer|1PPT cause, complain of or about|2GOL hearer, complain to
label.01|call|labeling|0PAG caller|1PPT item being labelled|2PRD attribute, label itself
labile.01|unstable, changeable||1PPT unstable thing
labor.01|suffer and work, work||0PAG theme, 'laborer' sorta but not really|1PPT work, project
labor.02|give birth, the act of giving birth||0PAG mother
labor.03|to belabor, make more difficult||0PAG belaborer, causer of difficulty|1PPT point, entity belabored
lace.01|intertwine, connect via a lace||0PAG lacer|1PPT things connected or intertwined
lace.02|add to, garnish||0PAG adder, agent|1GOL thing added to, garnished|2PPT special ingredient
lacerate.01|to tear roughly, mangle|laceration|0PAG causer of injury|1PPT injured party|2MNR instrument, if separate from arg0
lack.01|be short of, not possess||0PAG (non)possessor|1PPT thing lacked
lacquer.01|dye||0PAG causer of coloration|1PPT thing with color|2PRD the color itself
lactate.01|to secrete or produce milk, producing milk|lactation|0PAG lactator (whether framed as 'new mother' or 'breasts')
ladder.01|(cause to) fall apart||0PAG unraveller|1PPT thing unravelling
lade.01|cause to be burdened||0PAG loader, agent|1GOL beast of burden, laden entity|2PPT cargo, laden with what?|3MNR instrument
ladle.01|move with ladle||0PAG causer of motion, agent|1PPT thing moved|2GOL destination
lag.01|move more slowly,||0PAG entity moving slower|1PPT entity moving faster|2EXT margin
lahar.01|natural disaster: volcanic mud flow||1PPT pyroclastic material (volcanic mud)|2EXT volume/weight|3VSP casualties/injuries|4VSP damages/cost
laid_back.05|relaxed, casual||0PAG causer of relaxation|1PPT relaxed/casual entity
lam.01|go on the lam||0PAG entity going on the lam|1PPT it|2DIR the law
lam_out.02|lam out: go on the lam||0PAG entity going on the lam|1PPT it|2DIR the law
lamb.01|bear lamb||0PAG mother|1PPT lamb
lambaste.01|to give a thrashing to||0PAG angry entity, agent|1PPT entity lambasted|2GOL entity lambasted for
lame.01|uncool||1PAG uncool entity (may require concatenation)
lame.02|unable to walk||0PAG causer of lameness|1PPT entity who can't walk
lament.01|to regret, express grief||0PPT regretter|1PAG thing regretted
laminate.01|coat with plastic||0PAG applier of plastic, agent|1PPT thing covered with plastic
laminectomy.01|removal of the lamina (the back part of a vertebra)||0PAG surgeon|1PPT thing removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
lampoon.01|to mock or ridicule||0PAG lampooner|1PPT lampooned
lance.01|pierce||0PAG agent/cause of piercing|1PPT entity becoming pierced|2MNR instrument used
lance.02|move sharply||0PPT thing in motion|1LOC path
land.01|bring to land, from water or air, or metaphorical extension: (cause to) end up in a location|landing|0PAG bringer, captain, pilot, agent|1PPT thing landing
land.02|get||0PAG getter, lander|1PPT thing gotten, landed|2DIR giver?
landfill.01|to make into a landfill, fill with garbage||0PAG agent, causer|1GOL container, area of landfill|2PPT substance, garbage
landlock.01|surround with land||0PAG causative agent|1PPT thing surrounded with land|2MNR the land, what is surrounding arg1
landscape.01|enhance appearance, enhancing appearance (of outdoor spaces, etc)|landscaping|0PAG agent|1PPT location enhanced|2MNR instrument
landslide.01|natural disaster: landslide||1PPT land (substance sliding)|2EXT volume/weight|3VSP casualties, injuries|4VSP damages, cost
landslip.01|natural disaster: landslide||1PPT land (substance slipping)|2EXT volume/weight|3VSP casualties, injuries|4VSP damages, cost
lane.01|make lanes out of a certain area or space||0PAG agent, constructor of lanes|1PPT area made into/made to be surrounded by lanes
languish.01|rest||1PPT entity languishing|2LOC location or state
languish.02|crave||0PAG craver|1PPT thing craved
lap.01|apply the tongue to gently||0PAG agent, lapper|1PPT thing lapped (at)
laparoscopy.01|surgical procedure that uses a laparoscope|laparoscopic|0PAG performer of procedure|1PPT entity scoped|2LOC more specific entity scoped, if in addition to ARG1
laparotomy.01|surgical incision into the abdominal cavity||0PAG surgeon|1PPT patient
lapse.01|cease||1PPT thing ceasing
lar.04|a procedure in which all or part of the rectum is removed via entry through the abdomen|LAR low_anterior_resection|0PAG surgeon|1PPT entity removed|2SRC source, removed from
lard.01|cover with lard||0PAG lard-er|1GOL thing larded|2PPT lard
large.01|very big|larger|1PAG big thing
lash.01|to tie||0PAG tier, agent|1PPT entity lashed|2PPT entity lashed to
lash_out.02|to attack verbally||0PAG attacker, agent|1PPT lash at
lasik.01|surgery that uses lasers to correct eyesight|LASIK LASIK_surgery LASIK_eye_surgery laser-assisted_in_situ_keratomileusis|0PAG performer of procedure|1PPT undergoer of procedure
lasso.01|rope||0PAG agent, linker|1PPT thing linked|2PPT thing linked to|3MNR instrument
last.01|extend for some period of time; duration|have-duration|1PPT thing that lasts|2VSP period of time
last.02|later than/behind all other entities||1PPT last one (may require concatenation)
last.03|of supplies or resources: be sufficient for a period of time||1PPT supplies, resources|2VSP how long the supplies/resources will last|3GOL consumers of supplies/resources|4ADV consumption rate
last.04|of products or people: function, survive for a period of time||1PPT product, person|2VSP how long the product/person will function/survive|3ADV attribute of product/person that has a duration|4GOL beneficiary
latch.01|fasten||0PAG agent|1PPT thing(s) being latched
latch_on.02|to get hold of, obtain||0PAG obtainer, agent|1PPT entity latched on
late.01|existing in the latter portion of a time period||1PPT late thing|2LOC the larger time period
late.02|tardy||1PPT late entity|2PRD destination, thing that was scheduled
late.03|deceased||1PPT deceased entity
lateral.02|situated at the side, next to||1PAG thing that is on the side|2PPT on the side of what
lateralize.01|displace to one side to make lateral, displace to one side|lateralizing|0PAG cause of movement|1PPT thing moved|2LOC moved where
lather.01|cover with soap||0PAG agent|1PPT face
latinamerican.01|american, of latin decent||1PAG latin american entity
latinize.01|translate, shift diachronically into Latin|latinise latinization latinisation|0PAG agent|1PPT base word form|2PRD latin form
laud.01|to praise, glorify||0PAG praiser, agent|1PPT entity praised|2PRD praised for what?
laugh.01|laugh|laughing|0PAG laugher|1PPT cognate object|2CAU source of joy|3PRD end state of arg0, as result of laughing
laugh.02|manner of speaking|laughing|0PAG speaker|1PPT utterance|2GOL hearer
laughable.03|absurd, foolish||1PPT foolish thing|2GOL to whom it is foolish
launch.01|set off, introduce, bring up, start, take off||0PAG starter, agent|1PPT thing being launched
launder.01|wash, disguising an illicit source|laundering|0PAG person doing laundry|1PPT laundry
lave.01|wash clean||0PAG washer|1PPT entity cleaned
lave.02|lap or flow against||0PAG licker|1PPT thing licked
lavish.01|to shower, give profusely||0PAG giver, agent|1PPT thing lavished|2GOL lavished on
lawbreak.01|violate the law||0PAG scofflaw|1PPT law broken
lawful.01|in accordance with the law||1PPT lawful thing
lawmaking.01|legislating||0PAG law-maker|1PPT domain the law applies to
lawsuit.04|legal action||0PAG prosecutor|1PPT defendant|2VSP type/grounds/accusation
lax.01|loose, lenient||1PPT lax entity|2PPT lax about/on/at what?
lay.01|put, set, cause to exist at some location, putting (horizontally)|laying|0PAG layer|1PPT thing laid|2GOL location
lay.04|have sexual relation with||0PAG sexual partner, entity laying arg1|1PPT entity getting laid (most common arg)
lay_down.10|install or establish|lie_down laying_down lying_down|0PAG installer, creator, agent|1PPT thing installed|2LOC installed where
lay_off.02|fire, let go from employement|layoff|0PAG (former) employer|1PPT (former) employee
lay_off.06|cease (harassing, using, etc.)||0PAG agent of cessation|1PPT activity ceased
lay_on.03|use or employ||0PAG agent|1PPT thing employed
layer.01|arranging in layers|layering|0PAG agent, layerer|1PPT theme, thing(s) being layered|2GOL destination, layered onto what?
layover.01|a stop in the course of a trip||0PPT waiting entitiy|1EXT length of stop|2LOC area or location of wait
lazy.01|not working hard||1PAG lazy entity
leach.01|dissolve out soluble constitents from by percolation||0PAG agent of percolation process|1PPT soluble constituents, product of leaching process|2DIR source from which arg1 is drawn, pure substance undergoing percolation
lead.01|directed motion, be ahead of|leading|0PAG leader|1PPT in the lead of|2EXT extent|3DIR start point|4GOL end point
lead.02|act as project leader, be the leader|take_lead leadership leading|0PAG leader|1PPT entity lead|2PRD proposition
lead.03|cause a result|leading|0PAG factors|1PPT led entity|2PRD result, action or attribute on arg1
lead_off.04|begin|leading_off|0PAG creator, beginner, Agent|1PPT theme(-creation)|2MNR instrument|3PRD secondary predication of arg1
lead_up.05|precede, spatially or temporally, terminating at a determined point|leading_up|1PPT thing leading up|2CAU terminus
leaf.01|flip through pages||0PAG agent, person flipping through the pages|1LOC location, the pages|2PPT thing being searched for in the pages
leaf.02|grow leaves||0PAG thing producing leaves|1PRD final state of the thing once it has leaves, 'into __'
leak.01|leak, let forth water sparingly, letting water through accidentally or because of damage, let forth|leakage leaking|0DIR thing leaking|1PPT substance leaked
lean.01|to incline or cause to incline||0PAG causer of leaning|1PPT entity leaning, if non-volitional|2LOC direction, location, destination
leap.01|stock prices, rise incrementally; especially for stock prices|leaping|1PPT thing jumping|2EXT EXT, amount jumped by|3DIR start point|4GOL end point|5VSP attribute, specific aspect of arg1 that is leaping
leap.02|be excited for an opportunity|leaping|0PAG jumper|1PPT opportunity
leap.03|physically leap|leaping take_leap make_leap|0PPT jumper|1LOC obstacle
leapfrog.01|jump ahead of||0PAG agent, thing now ahead|1PPT obstacle, thing now behind
learn.01|learn, absorbing information|learning|0PAG student|1PPT subject|2DIR teacher
lease.01|be a renter|leasing|0PAG renter|1PPT thing rented (eg, apartment)|2DIR landlord|3VSP rent|4EXT term
lease.02|be a landlord|leasing|0PAG landlord|1PPT thing rented (eg, apartment)|2GOL renter|3VSP rent|4EXT term
leash.01|put a leash on, possibly metaphorically||0PAG dog catcher, agent putting a leash on|1PPT dog, entity leashed, muzzled|2GOL fence, hydrant -- thing leashed to, attached by leash|3MNR leash itself, type of leash
leave.02|bequeath, as in a will||0PAG bequeather, donor|1PPT thing given|2GOL benefactive / given-to
leave.05|lack; leave something to be desired||0PAG (non)possessor|1PPT something to be desired, or similar
leave.09|absence from work|take_leave|0PAG absent entity|1ADJ type or cause of absence|2DIR absence from what/where
leave.10|permission|give_leave|0PAG allower|1PPT entity allowed|2PRD action allowed
leave.11|depart, physically go away from a place|take_leave|0PAG entity in motion|1DIR starting point, location vacated|2GOL destination (must also be a location)
leave.12|put in a location/state when physically leaving||0PAG agentive leaver (possibly in motion)|1PPT person/thing put in a location/state|2PRD state/location left in (at least implied)
leave.13|resulting from an event or situation||0PAG event/condition causing arg2 to happen|1PPT new state (may involve concatenation)
leave.14|allow to remain or to continue by inaction, agent cannot be moving||0PAG decision\u00ad-maker chosing to not act (Must NOT be in motion)|1PPT state remaining
leave.15|abandon something in exchange for another; permanently leave an association/relationship/way of living||0PAG abandoner, entity leaving the relationship/organization|1PPT person, thing abandoned (CANNOT be a location; use leave.11 instead)|2GOL in exchange for; greener pastures
leave.16|put off or postpone something||0PAG entity putting off an activity/behavior|1PPT activity postponed|2TMP until when?
leave.17|exist or remain (potentially after others were removed)|left|1PPT entity remaining|2DIR larger original set of which a part is remaining
leave.21|defer action to another|leaving|0PAG entity deferring|1PPT deferred|2GOL entity deferred to
leave_alone.02|stop bothering|leaving_alone|0PAG bothersome entity|1PPT entity who doesn't want to be bothered
leave_behind.18|forget (in a location, or generally)|leave leave-behind|0PAG forgetter|1PPT thing forgotten or left behind|2DIR behind them/him/it
leave_off.07|stop, discontinue an action||0PAG entity stopping acting|1PPT discontinued action
leave_off.22|remove|leaving_off|0PAG name|1PPT name
leave_out.03|exclude|left|0PAG excluder, agent|1PPT excluded entity|2DIR excluded from
leave_over.08|be leftover; cause something to remain after a larger activity||0PAG agent/cause|1PPT thing remaining
leaven.01|make rise by adding leaven, permeate with something to cause a change||0PAG baker, agent adding leaven or other ingredient|1GOL bread, thing receiving leaven or being permeated|2PPT leaven itself, type of leaven, thing added to permeate
lecture.01|to deliver a lecture|give_lecture deliver_lecture|0PAG lecturer, agent|1GOL audience|2PPT topic or utterance
leer.01|look lasciviously||0PPT looker, pervert|1PAG sight
leeway.01|grant tolerance||0PAG allower, tolerant entity|1PPT thing allowed to take place, topic/location of margin granted|2GOL leeway granted to, beneficiary
left.19|politically leaning towards liberal|leftist left-wing left_wing left-of-center left_of_-center|1PAG left-wing entity|2PPT on what issues|3VSP the whole group, of which one faction is left
left.20|be located on the left side||1PPT theme, entity located on the left|2LOC to the left of
legal.02|allowed by law, not illegal||1PPT legal thing
legalize.01|make legal|legalization legalizing|0PAG legislative body, agent|1PPT thing now legal
legislate.01|control via law|legislation|0PAG law-giving body|1PPT thing controlled
legitimate.02|legal or valid||0PAG cause of legitimacy|1PPT entity legitimized
legitimize.01|to make legal or valid, valid||0PAG cause of legitimacy|1PPT entity legitimized
lend.01|give temporarily, allowing to borrow|lending|0PAG lender|1PPT thing lent|2GOL lent-to
lengthen.01|make longer||0PAG cause, agent|1PPT thing getting longer|2EXT EXT|3DIR start point|4GOL end point
less.02|not as much as||1PAG thing that is less|2PPT thing that is more|3PPT less of what
less.03|akin to "not": i'm less than impressed!||1PPT topic|2PRD comment that is NOT quite true of Arg1
lessen.01|make less||0PAG cause, agent|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
lesson.01|(try to) make learn|give_lesson|0PAG teacher|1PPT subject|2GOL student(s
let.01|allow||0PAG allower|1PPT action allowed
let.05|to rent or lease||0PAG landlord|1PPT thing rented (rooms, etc)|2GOL renter, recipient of rented thing|3VSP amount of rent charged, rate|4TMP term of lease, time period
let_down.04|disappoint||0PAG agent, cause of disappointment|1PPT disappointed entity
let_know.07|inform||0PAG informer|1GOL entity informed|2PPT information given
let_off.07|(cause to) emit|letting_off|0PAG causer|1PPT emitter|2VSP emitted
let_on.02|give an indication||0PAG giver|1GOL getter|2PPT indication
let_out.06|rent or lease||0PAG landlord|1PPT thing rented (rooms, etc)|2GOL renter, recipient of rented thing|3VSP amount of rent charged, rate|4VSP term of lease, time period
let_up.03|not be so harsh anymore||0PAG let uper|1PPT with respect to what?
letter.01|earn a letter in high school sports, etc.||0PAG participant|1LOC sport or other school activity
letter.02|mark with lettering||0PAG scribe|1PPT lettering|2GOL surface being lettered
level.01|cause to become level||0PAG cause, agent|1PPT thing becoming level|2MNR instrument, if separate from agent
level.03|direct emphatically||0PAG director, agent|1PPT us. charges or accusations|2GOL target
level.04|even, flat, uniformly horizontal||0PAG agent/causer of levelness|1PPT level thing
level_off.02|level off: become level, even||0PAG cause, agent|1PPT thing becoming level|2MNR instrument, if separate from agent
leverage.01|use position as an advantage, positional advantage||0PAG agent|1PPT thing leveraged
levitate.01|(cause to) float up, into air|levitation|0PAG causer of levitation|1PPT thing levitating|2EXT EXT|3DIR start point|4GOL end point|5MNR instrument
levy.01|to impose or collect||0PAG imposer, collector, agent|1PPT entity levied, usually taxes|2GOL levied on what? entity being taxed
liable.01|accountability sense||1PAG legally-bound/liable entity|2PPT cause of liability|3PRD potentially required action|4GOL benefactive
liable.02|likeliness sense||1PPT predictable entity|2PPT likely action
liaise.01|establish liaison||0PAG agent, entity establishing liaison|1PPT patient, thing(s) being liaised|2GOL benefactive
libel.01|tell lies about someone in print, printing lies about someone||0PAG liar/writer|1PPT victim, entity lied about|2VSP the lie itself
liberal.02|politically/socially liberal||1PPT politically/socially liberal entity
liberal.03|generous||1PAG entity giving generously|2PPT generous with what, thing given generously
liberalize.01|become more liberal|liberalization|0PAG agent of liberalization|1PPT thing becoming more liberal (if separate from arg0)
liberate.01|to set free|liberation|0PAG cause of freedom, agent|1PPT entity liberated|2DIR entity liberated from
license.01|give legal rights to property|licensing|0PAG granter of license|1PPT licensed thing|2GOL benefactive, licensed-to
lichenify.101|become thick and leathery as a result of rubbing or scratching, become thick and leathery|lichenification|0PAG causer of lichenification|1PPT thing becoming lichenified
lick.01|touch with the tongue||0PAG licker|1PPT licked
lick_up.02|remove by licking||0PAG licker, remover|1PPT thing removed|2DIR removed from
lie.07|assume a horizontal position, more generally 'exist', existing|lying|1PPT entity in the position|2LOC location
lie.08|tell a falsehood||0PAG liar|1PPT lie itself|2GOL hearer|3VSP subject matter the lie is about
lie_down.09|more explicit horizontal position||1PAG entity lying down|2LOC location
lie_down.10|install or establish||0PAG installer, creator, agent|1PPT thing installed|2LOC installed where
lie_in.11|lie in bed, confinement or bed rest, sometimes for child birth||1PPT mother or lazy person
lift.01|cause increase in elevation|lifting|0PAG elevator, Agent|1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point
lift.02|acquire stealthily, remove||0PAG agent, entity acquiring/removing something|1PPT thing acquired/removed|2DIR acquired/removed-from
ligate.01|bind with a bandage or ligature, binding with a ligature or bandage (so as to seal off a vessel or fallopian tube)|ligation|0PAG person doing the binding|1PPT item binding|2MNR instrument|3PPT binded to
light.04|to set on fire or make lighter||0PAG setter of fire, increaser of illumination, agent|1PPT entity lit
light.05|light-hearted||1PAG light-hearted entity|2VSP aspect of arg1 that is particularly light-hearted (if in addition)
light.06|having little weight, pressure||1PAG non-heavy entity|2VSP aspect of arg1 that isn't heavy (if in addition)
light.07|bright, pale, reflecting/containing light||1PAG thing reflecting more light|2VSP aspect of arg1 that is bright/pale (if in addition)
light_up.08|to illuminate||0PAG causer of illumination or fire, agent|1PPT entity lit
lighten.01|(make) get lighter||0PAG causer|1PPT thing getting lighter|2EXT EXT|3VSP start point|4PRD end point
lighten_up.02|(make) get lighter, phrasal||0PAG causer|1PPT thing getting lighter|2EXT EXT
lighten_up.03|become easier||0PAG thing helping|1PPT thing being helped
lighten_up.09|stop being so serious||0PAG causer of increased mirth|1PPT entity becoming less serious|2MNR instrument
lightheaded.01|woozy||0PAG causer of lightheadedness|1PPT lightheaded one
lightning.01|lightning||0PAG causer of lightning|1PPT lightning
lignify.01|(cause to) become wood or like wood||0PAG cause of transformation|1PPT entity made into wood
like.01|have affection towards, be fond of, enjoy (habitually)|liking|0PAG liker|1PPT object of affection
like.02|would like, wish, want (polite)|liking|0PAG subject|1PPT phrasal complement
like.04|similar||1PAG first item in comparison|2PPT second item in comparison
likely.01|probable||1PAG likely event (may require concatenation
liken.03|draw a similarity||0PAG entity making comparison, agent|1PPT topic|2PPT thing it's similar to
liking.06|likely, appearing||1PPT likely, appearing thing
lilt.01|move, sing, speak in a cheerful manner||0PAG lilter|1PPT utterance, movement, music|2GOL listener
limber_up.01|to make more limber, flexible||0PAG agent, person stretching, warming up the muscles|1PPT muscles, limbs made more flexible
limit.01|ensure something stays below a certain level, cap, keep below a ceratin level|limited limitation|0CAU agent, limiter|1PPT thing limited|2GOL limit
limp.01|to move or proceed haltingly or unsteadily||0PAG limper, agent
line.01|provide a lining, accompany in line-like fashion|lining|0PAG agent only!|1GOL thing lined|2PPT instrument, lining proper
line.03|puts lines on||0PAG putter of lines|1PPT thing with lines
line_pocket.02|acquire money, often while doing a seemingly charitable act||0PAG thief, taker of money|1PPT money stolen or selfishly acquired|2MNR activity during which money is taken
line_up.02|stand in line||0PAG causative agent|1PPT things in a line
linear.01|consisting of a line||1PPT linear thing
linedraw.01|draw the line|line-draw linedrawing line-drawing|0PAG entity drawing the line|1LOC draw the line where
linger.01|wait, stick around||1PAG entity lingering|2LOC location or state
link.01|attach|linkage|0PAG agent, entity doing the tying|1PPT first or all things being tied|2PPT second thing, linked to what|3MNR instrument, string
link_up.02|join||0PAG agent, entity doing the tying|1PPT first or all things being tied|2PPT second thing, linked to what|3MNR instrument, string
lint.01|remove or produce lint||0PAG agent doing the removing/producing of lint|1DIR entity lint is removed/produced from
lionize.01|to admire||0PAG agent of admiration|1PPT patient of admiration
lipstick.01|cover with lipstick||0PAG makeup artist, agent putting on lipstick|1GOL lips, or other entity being covered with lipstick|2PPT lipstick type, or art drawn with lipstick
liquefy.01|transform, by means of some mechanical process, into a liquid|liquify|0PAG liquefier|1PPT thing being transformed|2PRD end state
liquid.02|state of matter: fluid||1PAG substance in liquid state
liquidate.01|cause to cease to exist|liquidation|0PAG liquidator, agent|1PPT thing being liquidated
liquidize.01|make liquid, literally or in financial sense||0PAG liquidator, agent|1PPT thing being made liquid
lisp.01|speak in lisp||0PAG speaker|1PPT utterance,sound|2GOL listener,recipient
list.01|enumerate|listing|0PAG lister|1PPT item|2GOL list
list.02|give a price||0PAG pricer|1PPT item|2VSP price
list.03|lean, be at an angle||1PPT thing at an angle
listen.01|attend to a sound|listening|0PAG listener|1PPT sound or speaker
lit.14|generally positive, exciting, great||1PPT lit thing
literate.01|able to read, well versed in||1PAG literate one|2PPT literate in what
lithotripsy.01|pulverization of kidney stones, gallstones, or similar||0PAG pulverizer|1PPT pulverized (the stones)
litigate.01|engage in legal proceedings|litigation|0PAG litigator|1PPT case|2GOL defendant
litter.01|fail to put garbage in the right place||0PAG litterbug|1GOL where garbage ended up|2PPT garbage
little.01|small, not much||1PPT little thing|2VSP aspect/domain, if in addition
livable.07|suitable to be lived in||1PPT place that is suitable to be lived in
live.01|not be dead, being alive, exist in some manner or for some length of time, alive|living lived alive|0PAG alive entity|1PPT life
`;
