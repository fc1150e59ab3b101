// Written by scripts/meanings.mjs; do not edit.
// The names of rolesets and roles, and the function tags, of the PropBank frame files 3.1 and 3.4, by the PropBank
// project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
export const PART_3: string = `live.02|endure|living|0PAG endurer, sufferer|1PPT malady
live.08|being broadcast in real time||1PPT entity being broadcast in real time
live_down.06|withstand an incident until others forget,|living_down|0PAG agent, one who withstands|1PPT incident, crime, impression
live_on.03|continue|living_on|1PPT thing continuing|2COM comitative: group, things kept together|3PRD attributive
live_out.05|live to the end/completion|living_out|0PAG alive entity|1PPT life
live_up.04|fulfill|living_up|0PAG fulfiller|1PPT fulfilled
liven_up.02|make cheerful||0PAG agent|1PPT experiencer, entity made cheerful|2CAU instrument, cause of emotion
lmk.01|let me know||0PAG entity letting someone know something|1PPT thing known
load.01|cause to be burdened|loading|0PAG loader, agent|1GOL beast of burden|2PPT cargo|3MNR instrument
load.03|fix, set up to cheat||0PAG cheater|1GOL thing loaded (dice, the deck, etc)|2PPT with what
load.04|transfer data from one place to another||0PAG loader, agent|1PPT flle, program, site loaded|2GOL loaded where? (ie computer)
load_up.02|phrasal cause to be burdened||0PAG loader, agent|1GOL beast of burden|2PPT cargo
loaf.01|to be lazy or move about in a lazy fashion||0PAG lazy person
loan.01|give temporarily||0PAG giver|1PPT thing given|2GOL entity given to
loan_out.02|like loan.01 but without stated recipient||0PAG giver|1PPT thing given
loathe.01|hate a lot||0PPT experiencer|1PAG target of hatred
lob.01|fire||0PAG thrower|1PPT thing thrown|2GOL thrown at
lobby.01|ask a favor, ask a request, ask for|lobbying|0PAG asker|1PPT favor|2GOL hearer
lobectomy.01|removal of an organ's lobe or part of a lobe||0PAG surgeon|1PPT thing removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
lobotomize.01|perform a lobotomy on||0PAG surgeon|1PPT entity undergoing lobotomy
lobulate.01|forming or dividing into lobules|lobulation lobular lobulated|0PAG cause of lobulation|1PPT entity forming or dividing into lobules|2PRD dividing into what, sections, lobules
local.02|belonging to a particular area||1PPT entity belonging to a particular area|2LOC the particular area
localize.01|make local, assigning to a specific place|localization|0PAG cause, agent|1PPT local thing
locate.01|(cause to) be located in||0PAG causer of location|1PPT institution, thing located
locate.02|find||0PAG finder|1PPT thing found
lock.01|attach, fastening, secured with a lock|locking locked|0PAG agent, entity doing the locking|1PPT first thing being locked|2PPT second thing, locked to what|3MNR instrument, string, lock
lock_down.06|secure||0PAG agent, one who locks|1PPT thing secured
lock_in.02|establish surely||0PAG agent, fixer|1PPT thing made|2GOL benefactive
lock_out.05|exclude, locked _out|locked_out|0PAG agent, entity being excluding|1PPT thing excluded|2DIR excluded from
lock_up.03|throw in jail||0PAG officer of the court|1PPT criminal|2PRD secondary predication
lock_up.04|(cause to) become immovable, secure||0PAG agent|1PPT thing becoming immovable, secure
locomote.01|move from place to place|locomotion|0PAG thing in motion|1LOC path|2DIR start point|3GOL destination
lodge.01|reside (temporarily?), residing (not the place resided)|lodging|0PPT entity residing|1LOC location
lodge.02|put firmly|lodged lodging|0PAG agent, putter|1PPT thing lodged|2GOL where
lodge.03|file a complaint|lodging|0PAG complainer|1PPT formal complaint, lawsuit etc|2GOL against whom
loft.01|fire||0PAG thrower|1MNR gun;instrument|2PPT thing thrown
log.01|to record or to navigate somewhere online|logging|0PAG recorder, logger, agent|1PPT thing recorded, internet/software
log.03|do the job of cutting trees into logs|logging do_logging|0PAG logger|1PPT location, thing logged
log_in.05|enter a secured computer system|logging_in|0PAG agent, user|1PPT system, computer, program
log_off.04|exit a computer system|logging_off|0PAG user|1PPT system exited, computer
log_on.02|to enter into a computer the information required to begin a session|logging_on|0PAG user, agent|1PPT computer
log_out.06|exit a computer system|logging_out|0PAG agent, user|1PPT system exited, computer
logarithmic.01|growth rate inverse to exponentiation (b to the y power equals x, with y being the log of x, logarithmic to x)||1PPT logarithmic thing (includes the log, which is the number of times arg2 is multiplied against itself, or y in the above equation)|2VSP the base (number multiplied by itself arg1 times, b in the above equation)|3VSP the antilogarithm (result when arg3 is multiplied by itself arg2 times, number the log is 'of', x in the above equation)
logical.01|well reasoned according to the rules of logic||1PPT logical entity/act (may require concatenation)
logistical.01|relating to logistics||1PPT logistical entity
logroll.01|exchange political favors in order to pass legislation|log-roll|0PAG politicians
loiter.01|hang out, not be prompt||0PAG loiterer
lol.01|laugh out loud (but convey it via text)||0PAG laugher|1CAU stimulus
loll.01|flop||0PAG agent, causer|1PPT entity dropping
lollop.01|lollop||1PPT entity lolloping|2DIR start point|3LOC end point|4LOC path
long.02|want, desire||0PAG wanter|1PPT wanted
long.03|having a great length measurement|longer longest length|1PPT long thing|2EXT length measurement
long_jump.13|sport in which one jumps as far as possible across a sand pit|longjump do_longjump do_long_jump|0PAG long-jumper|1VSP measurement/score achieved
longstanding.17|having existed for a long time||1PPT focus|2PRD attribute
longwinded.01|using more words than necessary to convey a lengthy idea||0PAG speaker|1PPT too long speech|2GOL poor unfortunate listener
look.01|vision, look|looking take_look have_look lookit|0PPT looker|1GOL thing looked at or for or on|2PRD attribute of arg1
look.02|seeming, appear/seem|looking|0PAG seemer|1PPT seemed like, attribute of arg0|2PPT seemed to
look.04|expect||0PAG expecter|1PPT thing expected
look.09|discourse: attend to this||0PAG you
look_after.07|mind, take care of||0PAG minder, tender, taker-care-of|1PPT thing minded, taken care of
look_down.10|regard with contempt||0PAG disdainful viewer|1PPT thing looked down upon
look_forward.03|look_forward||0PAG looker forward|1PPT thing looked forward to
look_into.11|investigate|looking_into|0PAG investigator|1PPT investigated
look_out.08|mind, take care of||0PAG minder, tender, taker-care-of|1PPT thing minded, taken care of
look_over.06|look over: examine idly||0PAG looker, examiner|1PPT thing examined, looked at
look_up.05|look up: seek||0PAG agent, seeker|1PPT thing sought|2DIR sought in, from
loom.01|appear in a threatening manner||1PAG thing looming, esp 'disaster'
loony.01|crazy||1PPT loony entity/action (may require concatenation)
loop.01|to form into a loop, encircle with a loop||0PAG causer of looping|1PPT looped thing|2LOC secondary attribute, looped around what
loose.03|free, on the lamb||1PPT free entity|2DIR source
loose.04|not tight fitting or compacted|looser|0PAG causer of looseness|1PPT non-compact substance (may be abstract)|2MNR instrument of loosening, if in addition to arg0
loose.05|free; release from captivity, particularly with intent to harm another||0PAG releaser|1PPT thing released|2GOL released upon; maleficiary
loosen.01|(cause to) become loose|loosening|0PAG causer of loosening|1PPT thing becoming loose|2MNR instrument, if separate from arg0
loosen_up.02|make loose||0PAG causer of loosening|1PPT thing becoming loose|2MNR instrument, if separate from arg0
loot.01|pillage, etc.|looting|0PAG looter|1PPT ill-gotten goods|2DIR source
lop.01|to cut off||0PAG cutter, agent|1PPT entity lopped|2DIR entity lopped off/from
lope.01|lope||1PPT entity loping|2LOC path|3DIR start point|4GOL end point
lord.01|act like a lord||0PAG lord|1PPT lordship, power|2EXT dominion
lose.01|decrease, fall|loss|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4PRD end point
lose.02|lose, no longer have|loss lost|0PAG entity losing something|1PPT thing lost|2GOL benefactive, entity gaining thing lost|3DIR source of loss
lose.03|battle|losing loss|0PAG loser|1PPT battle|2GOL winner
lose.04|lose touch||0PAG loser|1PPT touch|2VSP with ...
lose.07|be unaware||1PPT what you're not aware of|2GOL unaware entity
lose_face.04|lose social status, be humiliated||0PAG stimulus of humiliation, event causing a loss of face|1PPT humiliated entity|2GOL social group whose respect is lost
lose_out.06|lose, come to not have||0PAG entity losing something|1PPT thing lost|2GOL benefactive, entity gaining thing lost
loud.01|high volume||0PAG thing that produces a lot of sound|1PPT sound, message that is loud or loud about what?|2GOL listener
loud.02|tasteless, gaudy||1PPT tacky thing
lounge.01|pass time idly, probably in a semi-horizontal position||0PAG layabout(s)
lour.01|glower||0PAG glowerer|1GOL recipient of look
lour.02|lower||0PAG one doing the lowering|1PPT thing lessened|2GOL lowered to
louse.01|check for or remove lice||0PAG checker or remover|1PPT entity being checked or having lice removed
louse_up.02|mess up, spoil, ruin||0PAG infester or spoiler|1PPT entity being infested or spoiled
loutish.01|act like a lout||0PPT the lout|1PPT loutish behavior|2GOL affected entity, target of loutish behavior
love.01|object of affection||0PAG lover|1PPT loved
love.02|would love, wish very much (polite)||0PAG subject|1PPT phrasal complement
lovely.01|sensorilly pleasing||1PAG thing that is lovely (may require concatenation)|2GOL perceiver
low.01|make the characteristic noise of a cow||0PAG low-er
low.02|be depressed, in poor spirits||0CAU cause of depression|1PPT entity in low spirits
low.03|be unrefined, base, immoral||1PAG low entity/action (may require concatenation)
low.04|be in the lower ranges|lower|1PAG entity in the lower ranges|2VSP the lower ranges of what (domain)|3VSP actual measurment
lower.05|cause to go down, esp of financial usage, decreasing|lowering|0PAG entity moving something downward|1PPT logical subject, patient, thing going down|2EXT EXT, amount gone down by|3DIR start point|4GOL end point, end state of arg1
loyal.01|loyal||1PPT entity that is loyal|2GOL recipient of loyalty
lubricate.01|apply lubricant, make slippery|lubrication|0PAG agent, entity applying lubricant|1GOL entity lubricated, destination of lubricant|2PPT instrument, or lubricant itself
lucid.01|be or become coherent||1PPT coherent entity
luck_out.01|to get lucky||1PPT person who lucked out
lucky.02|fortunate, beating the odds||0PAG thing providing luck|1PPT lucky one|2VSP lucky experience (result of luck
lug.01|carry some awkward object||0PAG lugger|1PPT lugged, luggage
lukewarm.01|tepid||1PAG lukewarm entity|2GOL target of lukewarmth
lull.01|cause to feel calm or sleepy||0PAG causer of lulling|1PPT lulled entity|2PRD end state of arg1
lumber.01|move gracelessly||0PPT thing in motion|1LOC path
lump.01|to put together||0PAG creator of collection, agent|1PPT entity lumped|2GOL entity lumped with
lumpectomy.01|removal of abnormal tissue, usually though not always from the breast||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
lunch.01|eat lunch|have_lunch|0PAG eater|1PPT eaten
luncheon.01|eat||0PAG eater|1PPT eaten
lunge.01|move suddenly||0PAG lunger|1PPT lunged at
lurch.01|to move in an irregular way||0PAG entity moving|1LOC path
lure.01|attract, draw near||0PAG attractor|1PPT thing attracted|2DIR thing attracted to, if separate from attractor, or lured from|3MNR instrument, if separate from attractor
lurk.01|sneak, hang around in dark places|lurking|0PPT lurker
lust.01|lust||0PAG lust-er|1PPT lust for
luteinize.101|cause the production of a corpus luteum||0PAG causer of luteinization|1PPT thing becoming part of the luteum
luxuriate.01|indulge to excess||0PPT enjoyer or big spender|1PAG luxury
lymphadenectomy.01|surgical removal of lymph nodes||0PAG remover|1PPT thing removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
lymphocytic.01|of or containing lymphocytes||1PAG lymphocytic entity|2PPT mention of lymphocytes
lynch.01|execution as by a mob, often by hanging|lynching|0PAG violent mob|1PPT victim
lyse.01|to cause dissolution or destruction of cells by lysins|lysis lytic|0PAG intentional agent of lysis (e.g. scientist)|1PPT thing distroyed|2MNR instrument, lysin|3PRD result of lysis, lysate
macerate.01|(cause to) break down, wither away, causing to break down or wither away|maceration|0PAG cause of maceration|1PPT thing undergoing maceration|2MNR instrument or manner if separate from arg 0
machinate.01|devise||0PPT conspiritor, agent|1PPT thing devised
macroevolve.01|evolution outside of the scale of individual species, affecting greater taxonomy|macroevolution|1PAG evolving entity|2PRD descendent (end state)|3PPT ancestor (start state)
macroscopic.01|visible to the naked eye||1PPT visible thing
mad.02|crazy||1PPT crazy entity/action (may require concatenation)
mad.03|mad about: really really like||0PAG liker|1PPT liked
mad.04|angry||0PAG causer of anger|1PPT angry entity|2MNR angry at arg0 for what (if separate from arg0)
madden.01|(cause to) become angry/crazed||0PAG cause of anger|1PPT experiencer|2MNR instrument or manner if separate from arg 0
magical.01|bewitching||0PAG magical entity
magnetic.02|name||1PAG magnetic entity|2PPT opposing force arg1 is attracted to/attracts
magnetize.01|cause to have magnetic properties||0PAG causer of magnetism, agent|1PPT patient, thing getting magnetized
magnify.01|make greater or bigger|magnifying|0PAG causer of magnification|1PPT thing getting bigger/greater
mail.01|send||0PAG mailer|1PPT letter|2GOL mailed-to
maim.01|to deprive of the use of some body part by wounding, cripple, injured, hindered via bodily injury|maimed|0PAG agent, causer|1PPT entity maimed|2MNR instrument
mainstream.01|incorporate into popular culture||0PAG incorporator|1PPT mainstream thing
mainstream.02|popularly accepted||0PAG incorporator|1PPT mainstream thing
maintain.01|keep (up)|maintenance|0PAG maintainer|1PPT thing maintained|2PRD benefactive/attribute of Arg1
majestic.01|characterized by majesty; stately||1PPT majestic entity
major.01|have as a primary subject in school||0PAG student|1PPT major
major.02|great in scope, extent, importance, etc||1PPT great/important thing
make.01|create|making|0PAG creator|1PRD creation|2VSP created-from, thing changed|3GOL benefactive
make.02|cause (to be)||0PAG impeller to action|1PRD impelled action/ predication
make.05|earn cash or wages, earning|making|0PAG earner|1PPT wages|2DIR job
make.06|achieve being, seem||1PPT thing seeming|2PRD attribute of arg1
make.18|arrive at, achieve||0PAG achiever, agent|1GOL goal
make.19|"way" construction: make one's way, travel||0PAG traveler|1PPT his/her/their/etc way|2GOL to where? destination
make.27|interpret, have an understanding of||0PAG understander|1PPT the understanding arg has; interpretation|2MNR interpretation of what
make.LV|light verb|
make_believe.03|pretend||0PAG pretender|1PPT thing pretended
make_believe.24|pretend||0PAG pretender|1PPT thing pretended
make_difference.03|cause a meaningful change, improve; improve the world||0PAG thing affecting|1PPT thing affected|2MNR instrument, effect had
make_do.25|make do: cause to be sufficient||0PAG entity making do|1MNR thing that must be sufficient
make_fun.04|make fun of|poke_fun|0PAG mocker|1PPT mocked|2PRD reason, what's so funny
make_it.14|achieve or arrive at||0PAG traveller|1PPT destination
make_light.11|minimize, not handle with appropriate seriousness||0PAG entity making light|1PPT of what
make_off.17|escape (with)||0PAG escaper|1PPT luggage
make_out.12|discern||0PPT discerner, viewer, agent|1PAG patient, thing discerned
make_out.13|write||0PAG writer|1PPT thing written|2GOL written to
make_out.15|proceed, meet with (success)||1PPT topic
make_out.23|describe, make it seem like||0PAG describer|1PPT thing described|2PRD secondary attribute; what arg1 is made to seem like
make_out.26|french kiss||0PAG kisser|1PPT kissed
make_over.22|rework or revamp, renovate||0PAG agent, one doing the makeover|1PPT patient, one being made over|2MNR instrument of making over|3PRD end state, made over into what?
make_redundant.02|fire, lay off|redundancy redundant|0PAG firing entity|1PPT entity fired|2SRC fired from where, employer (if separate from Arg0, in a 'from' phrase or similar)
make_scene.01|hullabaloo, commotion, fuss|cause_scene create_scene|0PAG thrower of tantrum, causer of ruckus|1PPT attribute of the tantrum|2CAU topic or reason for the scene
make_up.07|comprise, build, structure||0VSP components|1PRD whole
make_up.08|compose, set into place||0PAG composer|1PRD thing composed
make_up.09|reconcile||0PAG one person|1PPT the other
make_up.10|create||0PAG creator|1PRD creation|2VSP created-from, thing changed|3GOL benefactive
make_up.11|catch up, do at a later date after having missed||1PAG entity which is behind in something (eg payments)|2PPT the something
make_up.16|compensate (for)||0PAG compensator, agent|1PPT shortcoming|2VSP means of repairing shortcoming
make_up_mind.12|decide|make_mind_up|0PAG decider|1PPT the decision itself, answer to the question|2GOL beneficiary|3VSP subject matter of the decision, question answered
making.03|nominal version of light verb||0PAG maker, subject of light verbish noun|1PPT true noun predicate
malabsorption.01|abnormality in absorption of nutrients||0PAG medical patient failing to absorb|1PPT malabsorbed substance|2GOL sponge into which Arg1 is absorbed, if in addition to arg0|3DIR source of Arg1
maladapt.01|adapt poorly|maladaption maladapted|0PAG cause|1PPT maladapted entity|2GOL to what
male.01|having male reproductive parts or characteristics||1PAG entity having male characteristics
malform.01|abnormal formation|malformation malformed|0PAG agent or cause of malformation|1PPT entity malformed|2GOL beneficiary (likely rare)|3VSP source/materials|4PRD secondary attribute of Arg1
malfunction.01|faulty functioning||0PAG worker, thing malfunctioning|1PPT project, malfunctioning as what
malign.01|talk down, slander||0PAG maligner|1PPT maligned
malignant.02|harmful, perhaps as cancer||1PAG tumor/tissue|2VSP cancer or other disease|3GOL medical patient
malinger.01|feign illness|malingering|0PAG malingerer
malnourished.01|having received insufficient nourishment||1PPT malnourished entity|2VSP nourishment lacked
malnutrition.01|cause to lack nutrients|undernutrition under-nutrition|0PAG causer of lack|1PPT experiencer, entity lacking|2MNR lacking what?
malodorous.01|smelling bad||1PPT thing that smells bad|2ADJ what arg1 smells like, source of bad smell
malposition.01|wrong or abnormal position|malpositioned|1PPT malpositioned thing
malrotation.01|abnormal rotation||0PAG cause of malrotation|1PPT thing rotating abnormally
mammogram.01|x-ray imaging of the breast|mammography|0PAG performer|1PPT entity scanned|2LOC more specific entity scanned, if in addition to ARG1
man.01|act as staff for, work at (place)|manning|0PAG worker|1PPT job or place
manacle.01|restrain||0PAG causer of restraint|1PPT entity restrained|2PPT restrained to|3MNR restrained with what?
manage.01|supervise, control|management|0PAG manager|1PPT thing managed
manage.02|scrape by, accomplish by extraordinary means||0PAG manager|1PPT deed accomplished
manageable.03|able to be controlled||0PAG manager|1PPT thing managed
manageable.04|accomplishable, but only by barely scraping by||0PAG entity just scraping by|1PPT deed accomplished
mandate.01|cause by force of law, be obligatory|mandatory|0PAG causer, law(giving body)|1PPT forced action
maneuver.01|to direct the course|manoeuvre maneuvering make_maneuver|0PAG director, agent|1PPT entity maneuvered|2GOL destination
mangle.01|flatten fabric using a mangle||0PAG agent/mangler|1PPT thing flattened|2MNR the mangle
mangle.02|destroy, making unrecognizable||0PAG agent, causer of mangling|1PPT patient, thing destroyed
manhandle.01|handle roughly||0PAG handler|1PPT thing handled
manicdepressive.01|suffering episodes of mania alternating with depression||1PPT entity suffering manic depression
manicure.01|manicure||0PAG agent|1PPT nails
manifest.01|come to appear, being realized physically|manifestation|1PPT thing appearing|2GOL reflexive pronoun|3PRD medium of appearance
manifold.01|varied, having many features or forms||1PPT varied thing|2VSP specific aspect of arg1 that has many featurs/forms
manipulate.01|handle, manually handling|manipulation|0PAG handler|1PPT thing handled
manipulate.02|force, influencing or tampering with|manipulation|0PAG causal agent|1PPT impelled agent|2PRD impelled action
manmade.01|created by a human||0PAG maker|1PPT creation|2MNR materials|3GOL benefactive
mantle.01|to cover with or as with a mantle.||0PAG agent, placer of mantle|1GOL recipient of mantle, thing covered|2PPT mantle itself, type of mantle
manufacture.01|create|manufacturing|0PAG creator|1PRD creation|2VSP created-from, thing changed|3GOL benefactive
map.01|describe, as on a map|mapping|0PAG mapper|1PPT thing mapped
map.02|make one-to-one correspondence|mapping|0PAG drawer of comparison, agent|1PPT first thing|2GOL thing(s) mapped onto
mar.01|damage slightly||0PAG causer of damage, agent|1PPT patient|2MNR instrument
march.01|to walk steadily||0PPT agent walking
march.02|to progress, advance||1PAG entity progressing
marginal.02|in the margin, almost not making a cut-off||1PAG marginal thing|2VSP domain|3VSP actual measurment
marginal.03|hardly skilled at||1PAG unskilled entity|2PPT skill
marginalize.01|make unimportant|marginalise marginalization marginalisation|0PAG causer|1PPT unimportant thing
marinate.01|soak for flavor||0PAG agent|1PPT theme, food, marinated item|2GOL marinade
mark.01|signify, distinguished|marked|0PAG signifier|1PPT signified
mark.02|make a mark|marking|0PAG agent, marker|1PPT mark|2GOL surface, marked-on|3MNR instrument, marker
mark_down.05|lower the price||0PAG entity setting price|1PPT commodity
mark_up.03|annotate||0PAG annotator|1PPT document|2MNR annotation
mark_up.04|raise the price||0PAG entity setting price|1PPT commodity
market.01|try to sell, offer for sale, promote a product|marketing|0PAG seller|1PPT thing sold|2GOL buyer|3PRD attribute|4GOL benefactive
marketize.01|bringing to market or open-market-style managment|marketization|0PAG agent of marketization|1PPT entity marketized
maroon.01|abandon in a remote place, e.g. a desert island||0PAG abandoner|1PPT entity abandoned|2GOL desert island
marry.01|to take as a spouse, to join spouses, combine agreeably, combine|marriage married|0PAG causer|1PPT one half|2PPT second half
marry_off.02|cause to be married|marrying_off|0PAG causer (ex parent)|1PPT first half|2PPT second half
marshal.01|gather together||0PAG gatherer|1PPT thing gathered
martyr.01|kill for belief||0PAG authority, killer|1PPT martyred
marvel.01|be amazed|marveling|0PPT experiencer of marvelation :)|1PAG marvellous thing
marvel.02|express amazement||0PAG speaker|1PPT utterance|2GOL listener
mash.01|pulverize||0PAG causer of mashing|1PPT patient of mashing
mask.01|cover with a mask||0PAG coverer|1GOL thing covered|2PPT instrument, mask
masquerade.01|to have a deceptive appearance||0PAG disguised thing|1PRD disguise, secondary predicate
mass.01|to gather into a mass||0PPT people gathered
massacre.01|cause to die||0PAG killer|1PPT corpse|2MNR instrument
massage.01|lay on hands||0PAG masseur/masseuse|1PPT lucky patient
massive.01|very large (literally or metaphorically)||1PPT massive thing|2VSP domain/aspect of arg1 that is massive, if in addition to arg1
massproduce.01|create|mass-produce massproduction mass-production|0PAG creator|1PPT creation|2DIR created-from, thing changed|3GOL benefactive
mastectomy.01|surgical removal of one or both breasts||0PAG remover|1PPT removed|2SRC removed from
master.01|to make oneself a master of||0PAG master|1PPT thing mastered
mastermind.01|develop and carry out complex plans||0PAG planner|1PPT thing planned|2CAU grounds for planning|3GOL beneficiary
masticate.01|chew||0PAG chewer|1PPT meal
masturbate.01|physically induce sexual gratification (often of the self)|masturbation|0PAG masturbator|1PPT entity receiving stimulation
match.01|match, mate together, couple|matching|0PAG person performing match|1PPT first matching object|2PPT second object, matches what
match.03|competition||0PAG first competitor|1PPT second competitor|2GOL prize, title|3VSP subject matter of the competition
match_up.02|match up||0PAG entity performing the match|1PPT first matching object|2PPT second thing, matches what
matchmake.01|match people together, usual romantically||0PAG agent, matchmaker|1PPT first person in union|2COM second person, matched with, when seperate from arg1
mate.01|pair, join, match||0PAG joiner|1PPT first thing, or both things|2PPT second thing, if separate
mate.02|copulate||0PAG outside agent|1PAG first party (or all parties)|2COM second party
materialize.01|come about||1PPT thing appearing, materializing
matrilineal.01|tracing descent through female lines||1PPT matrilineal entity
matter.01|be of importance||1PPT thing that matters|2PAG matters to whom
matter.02|subject matter: not eventive, do not use. Select .YY|
maturate.03|cause to mature|maturity maturation|0PAG agent causing maturity in arg1|1PPT thing becoming mature|2DIR start state|3PRD end state
mature.01|grow up, age; the inchoative event as it takes place||1PPT thing aging
mature.02|already grown up, adult-like|maturity|1PPT thing aging
maul.01|to injure by or as if by eating||0PAG violent entity|1PPT entity mauled
maunder.01|to wander aimlessly||1PPT wanderer|2LOC path, range wandered
maunder.02|to talk indistinctly or senselessly||0PAG speaker|1PPT utterance, topic|2GOL listener
max_out.01|reach a limit, top out, attain||0PAG reacher, agent|1GOL limit of what reached
maximize.01|make the most|maximization|0PAG causer, agent|1PPT thing which is being the most
mean.01|signal, convey|meaning|0PAG agent|1MNR element containing meaning|2PPT meaning|3GOL perceiver, beneficiary
mean.02|intend||0PAG agent|1PPT thing intended|2GOL beneficiary, meant for
mean.03|stingy, meager||0PAG miser|1PPT meager thing
mean.04|mean, unkind||0PAG giver of misery, mean entity|1PPT target of meanness
meander.01|move randomly||0PPT entity in motion|1LOC path
meaningful.05|intend, explain, is equivalent to||0PAG agent, element containing or conveying meaning|1PPT thing meant, explanation|2PRP meant for/to
meaningless.01|lack substance, meaning; useless||0PAG (anti)beneficiary|1GOL useless entity or action|2PRP purpose for which arg 1 is useless
measurable.03|able to be measured||0PAG measurer|1PPT thing measured|2MNR yardstick, standard of measurement|3PRD measurement, value
measure.01|quantify|measuring measurement|0PAG measurer|1PPT thing measured|2MNR yardstick, standard of measurement|3VSP measurement
measure.02|action taken||0PAG agent|1PPT (purpose of) action taken|2GOL (anti)benefactive
mechanical.02|using tools/devices||1PPT thing using tools
mechanize.01|make or equip with something mechanical||0PAG agent|1PPT entity mechanized|2MNR instrument
meddle.01|provide unwanted help, interfering|meddling|0PAG meddler|1PPT thing medddled in|2VSP specific aspect of arg being interfered with
mediate.01|to resolve or settle differences|mediation|0PAG resolver, agent|1PPT thing mediated|2GOL mediated between
medicate.01|give medicine to, giving medicine to (not medicine itself)|medication|0PAG doctor|1GOL patient|2PPT medication|3CAU illness
meditate.01|think or contemplate|meditation|0PPT thinker|1PAG thought about
medium.01|mid-grade||1PPT mid-grade thing|2VSP domain, scale that arg1 is in the middle of
meek.01|gentle, passive||1PAG meek entity
meet.01|arrive at, achieve||0PAG achiever, agent|1PPT goal
meet.02|kennenlernen-- come upon, become acquainted with initially||0PAG meeter|1COM person / entity / object being met
meet.03|get together (with), come together spatially, get together|meeting have_meeting|0PAG one party|1COM other party
meet.05|answer, respond to||0PAG agentive answerer|1PPT thing met/answered|2MNR with what
meet_up.04|get together||0PAG first (or only mentioned plural) party|1PPT other party (when separate mention)
meld.01|to mix, merge||0PAG mixer, agent|1PPT first ingredient, theme|2PPT melded with
mellow.01|become mellow, relaxed||1PPT entity become mellow|2MNR instrument
mellow_out.02|mellow_out: relax into a stable state||1PAG entity becoming mellow|2MNR instrument
melt.01|to change from a solid to a liquid state, melted, in a (hot) liquid state|molten|0PAG agent|1PPT thing melted
melt_down.02|experience (usually emotional) system failure|meltdown have_meltdown|0PAG entity having a fit|1PPT over what
memorialize.01|make a memorial to||0PAG maker of memorial, memorial itself, or agent|1PPT entity remembered
memorize.01|commit to memory|memorization|0PAG memorizer|1PPT thing memorized
menace.01|threaten||0PAG threatening agent|1PPT entity threatened|2MNR instrument or manner if separate from arg 0
mend.01|fix||0PAG mender|1PPT mended
menopause.01|the natural cessation of menstruation, or the transitional period during which this occurs|menopausal in_menopause|1PPT person experiencing menopause
menstruate.01|to undergo menstruation, menses|menstruation|1PPT person undergoing menstruation
mental.01|insane||1PPT person or act that is crazy (often involves concatenation)
mental.02|in the mind||1PPT thing in the mind
mentate.01|thinking, mentally processing|mentation|0PAG thinker|1PPT thought (may be rare)
mention.01|say in passing||0PAG speaker|1PPT utterance, entity being mentioned|2GOL hearer|3PRD secondary attribute of arg1
mentor.01|act as a mentor to another||0PAG entity acting as mentor|1GOL entity getting advice, mentee|2PPT area, subject of mentoring
meow.01|make the characteristic noise of a cat, communicating like a cat|meowing|0PAG meow-er
merchandise.01|advertise, offer for sale||0PAG seller, agent|1PPT patient, thing merchandized
merge.01|combine, mix|merging merger|0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
merit.01|be worthy of||0PAG thing worthy|1PPT thing worthy of
merry.01|jolly and happy||0PAG stimulus of merriment|1PPT merry one
mesh.01|coordinate||0PAG causer of coordination, agent|1PPT entity coordinated|2COM entity coordinated with
mesmerize.01|hypnotize, spellbind||0PAG mesmerizer|1PPT mesmerized, victim|2MNR instrument, if separate from arg 0
mess.01|mess with||0PAG messer|1PPT messed with
mess_up.02|make a mess of, messed_up: screwed up, not right|messed_up|0PAG causer/agent|1PPT thing messed up
message.01|send a message via phone, computer, etc., etc|messaging|0PAG person communicating a message, agent|1PPT message itself|2GOL receiver, recipient of message
metabolize.01|cause a change in something|metabolism|0PAG causer of change|1PPT thing changing|2DIR source, original substance
metamorphose.01|change||0PAG causer of change|1PPT thing changing|2PRD end state|3VSP start state
metastasectomy.01|removal of metastatic growth(s)||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
metastasize.101|to spread to other sites in the body|metastatic|1PPT disease or tumor undergoing metastasis|2GOL destination
mete_out.01|to distribute by measure, allot||0PAG distributor|1PPT thing distributed|2GOL distributed-to, recipient
meter.01|to measure with a metering device|metering|0PAG agent, measurer|1PPT thing measured|2MNR means of measuring, instrument|3VSP measurement, amount, extent (if separate from Arg1)
methinks.05|'it seems to me', 'i think ___'||1PAG thing that seems; thing thought
methylate.01|addition of a methyl group to an atom or group|methylation|0PAG agent/causer of methylation (e.g. scientist)|1PPT entity methylated|2PRD instrument (e.g. enzyme)|3PRD resulting state of modification
mew.01|make cat sounds||0PAG cat
mia.01|missing in action||0PAG entity/place/source that lacks arg1|1PPT missing entity
mic.01|set up microphones||0PAG agent, setter up|1PPT entity wired|2GOL other entity or end state
mic_up.02|attach a mic||0PAG cause of attachment|1PPT entity wired
microblog.01|post to an online journal|microblogging|0PAG writer|1PPT entry, topic written on or thing (ie photo) posted|2GOL benefactive, audience
microcalcification.01|become stone-like (but so small the naked eye cannot see)||0PAG causal agent|1PPT thing calcifying|2MNR instrument or method
microevolve.01|evolution within a species, sometimes resulting in new subspecies|microevolution|1PAG evolving entity|2PRD descendent (end state)|3PPT ancestor (start state)
microfilm.01|film||0PAG recorder, filmer|1PPT thing recorded, filmed
microhemagglutination.01|small scale agglutination of red blood cells||0PAG cause of hemagglutination|1PPT agglutinated entity, explicit mention of red blood cells|2MNR instrument
microinject.01|inject into a tissue or living cell|microinjection|0PAG intentional agent, injector|1PPT substance being injected|2GOL injected into
microinvade.01|very slight invasion of malignant cells into adjacent tissue|microinvasion microinvasive|0PAG invader|1PPT place invaded
micromanage.01|control in a detailed, meddlesome manner||0PAG manager|1PPT thing managed
microprinting.01|printing text too small to be seen by the naked eye||0PAG printer|1PPT print|2GOL destination
microseism.01|faint earth tremor, caused by water waves in oceans/lakes|microseismic|1PPT ground shaken|2EXT measurement (generally on a seismometer)|3PPT source (usually a body of water)
microwave.01|cook||0PAG cook|1PPT food
micturate.01|urination|micturition|0PAG agent
midline.01|existing along the (vertical) center line of the body||1PPT thing in the center|2LOC the center of what
miff.01|annoy slightly||0PAG annoyer|1PPT thing annoyed|2MNR instrument, if separate from arg0
migraine.01|severe headache often accompanied by nausea and disturbed vision|migraine_headache migrainous|1PPT sufferer
migrate.01|to change location|migration|0PAG entity in motion|1DIR path, border being crossed|2GOL destination
mild.01|not extreme||1PPT mild thing|2VSP specific aspect of arg1 that is mild
mildly.02|not extremely||1PPT mild thing|2VSP specific aspect of arg 1 that is mild
militarize.01|quip for war|militarization|0PAG agent|1PPT military presence arg2 is equiped with (troops, weapons, etc.)|2GOL entity/location equiped
militate.01|argue against||0PAG arguer|1PPT against what
milk.01|extract milk from a cow||0PAG farmer|1PPT milk|2DIR cow
milk.02|milk for variant: exploit||0PAG milker, agent|1DIR thing milked|2PPT for all it's worth
mill.01|grind, like coffee|milling|0PAG grinder|1PPT whole|2PRD powder, pieces
mill.02|move randomly||0PAG entity in motion|1LOC path or range
mime.01|mimic or perform||0PAG mime|1PPT entity or motion mimed
mimeograph.01|print using mimeograph||0PAG printer, agent|1PPT thing printed or created
mimic.01|imitate||0PAG copy|1PPT original
mince.01|walk like a girl (sorry)||0PPT entity in motion|1LOC path
mince.02|chop finely||0PAG cook|1PPT ingredient|2MNR knife
mind.01|be bothered by||0PPT entity being bothered|1CAU bothered by
mind.02|take care of, tend to||0PAG caregiver|1PPT patient
mind.03|make a note of, watch yourself!||0PAG noter|1PPT yourself
mind.04|intend||0PAG intender|1PPT intention
mind.05|opinion||0PAG thinker|1PPT thought
mind.06|have a particular mental property|minded|1PPT thinker, person with mental property|2PPT mental property|3GOL towards who is the
mind.15|attend to|minding pay_mind|0PAG attender|1PPT entity attended to
mind_ones_business.02|avoid meddling in another's affairs|mind_own_business mind_business|0PPT person trying to not meddle|1PPT ones actual business; thing done in order to ignore other situation|2PPT thing being actively ignored
mindblowing.15|boggling||0PAG mindblowing entity|1PPT entity whose mind is blown
mine.01|extract (ore or minerals) from the earth|mining|0PAG miner, agent|1PPT thing extracted
mineralize.01|convert into or enrich with minerals||0PAG cause of mineralization|1PPT entity mineralized
mingle.01|socialize, be in close proximity||0PAG first or all thing(s) mingling|1COM additional things, if syntactically separate
mingle.02|mix, put in close proximity||0PAG intentional agent|1PPT first (or all) ingredient(s)|2PPT additional ingredients, when syntactically separate
miniaturize.01|make very small||0PAG cause of smallness, agent|1PPT small thing
minimal.02|small in amount||0PAG causer of smallness|1PPT minimal thing
minimize.01|reduce greatly, make the least|minimise|0PAG causer of smallness|1PPT minimal thing
minister.01|act as a minister to another||0PAG minister|1PPT entity getting advice, ministered|2LOC area, subject of ministering
minor.01|lesser||1PAG lesser entity|2PPT greater entit
minor.02|not of legal age||1PPT minor
mint.01|create||0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
minute.01|small||1PPT small entity
mire.01|be stuck||1PPT entity stuck|2LOC stuck in what?
mirror.01|cast an image back, reflect||1PPT thing casting a reflection|2GOL surface casting the reflection, image being reflected
misapprehend.01|misinterpret||0PPT interpreter|1PAG misinterpreted message
misappropriate.01|steal, embezzle|misappropriation|0PAG embezzler|1PPT thing embezzled|2DIR source
misbehave.01|to conduct (oneself) in an unacceptable manner||0PAG agent, entity behaving|1PPT manner, unlikely argument as "badly" is understood
miscalculate.01|to count or estimate incorrectly|miscalculation|0PAG calculator, agent|1PPT thing calculated|2PRD attribute
mischaracterize.01|incorrectly assign a label or attribute||0PAG describer, person assigning label|1PPT thing described|2PRD secondary attribute, misdescribed-as
misclassify.01|inaccurately assign a label or attribute|misclassification|0PAG describer|1PPT thing defined|2PRD secondary attribute, described-as, definition
miscommunicate.01|communicate poorly, or failingly|miscommunication|0PAG poor communicator|1PPT topic|2COM other communicator
misconceive.01|thinking of/understanding something incorrectly|misconception|0PAG thinker|1PPT thought|2PRD attribute of arg1
misconduct.01|bad behavior, to behave badly||0PAG agent, one behaving badly
misconstrue.01|to interpret incorrectly||0PAG interpreter, agent|1PPT entity misconstrued
miscount.01|count inaccurately||0PAG faulty counter|1PPT items counted|2PRD incorrect count
misdiagnose.01|to diagnose incorrectly||0PAG doctor|1PPT patient|2PRD illness
misdirect.01|lead astray|misdirection|0PAG leader|1PPT thing lead astray
miserable.01|wretched, (causing) extreme discomfort|misery|0CAU cause/stimulus of misery|1PPT experiencer of misery
misfire.01|fail to fire||1PPT gun
misgiving.01|worry|misgive|0PAG part of self offering misgiving; transitive subject, in add to arg1|1PPT primary experiencer of misgiving|2VSP subject matter of misgiving
misguide.01|to misdirect, foolhardy|misguided|0PAG agent, causer of misdirection|1PPT misguided one|2PPT misguided actions
mishandle.01|to deal with inefficiently||0PAG mishandler, agent|1PPT entity mishandled
misidentify.01|identify incorrectly|misidentification|0PAG agent|1PPT thing misidentified|2PAG misidentified as what
misinform.01|give incorrect information|misinformation misinformed|0PAG misinformer|1GOL misinformed|2PPT misinformation
misinterpret.01|to explain badly, make no sense|misinterpretation|0PAG explainer, agent|1PPT entity misinterpreted|2PRD attribute
misjudge.01|judge incorrectly|misjudgment|0PAG judger|1PPT thing judged
mislay.01|to place or put down incorrectly||0PAG who put something down, agent|1PPT entity mislaid
mislead.01|not-quite lie to||0PAG liar liar|1PPT lied to|2PPT with respect to
mislead.02|impelled action||0PAG causal agent, misleader|1PPT impelled agent|2PRD impelled action
mismanage.01|manage poorly||0PAG manager|1PPT thing mismanaged
misperceive.01|misunderstanding|misperception|0PAG perceiver|1PPT thing misperceived|2PRD as what, attribute of arg1
misplace.01|to put in a wrong place||0PAG who put something down, agent|1PPT entity misplaced
misquote.01|quote incorrecty||0PAG speaker|1PPT thing misquoted|2GOL listener
misread.01|to understand incorrectly||0PAG misreader, agent|1PPT misread entity|2PPT (false) attribute of Arg1
misrepresent.01|portray falsely|misrepresentation|0PAG misrepresenter|1PPT thing portrayed|2PRD attribute
misroute.01|to route incorrectly||0PAG person assigning route|1PPT entity being misrouted|2GOL incorrect destination
miss.01|long for, be lacking, absence noted with sadness|missing missed|0PAG misser, entity/plac/source that lacks arg1|1PPT thing longed for, thing lacking
miss.02|not hit, skip, passed over|missing missed|0PAG misser|1PPT missed|2MNR instrument
miss_out.03|miss out: completely miss|missing_out|0PAG entity missing something|1PPT thing missed
missell.01|sell misleadingly or fraudulently|misselling|0PAG seller|1PPT thing sold|2GOL buyer|3PRP price paid|4GOL benefactive|5MNR grounds of deception under which arg1 is sold
mission.01|purposeful attempt||0PAG agent/entity trying|1PPT (purpose of) attempt|2GOL (anti)benefactive
misspeak.01|say incorrectly||0PAG speaker|1PPT subject, misspoke about|2GOL hearer, misspoke to
misspell.01|hand-typo||0PAG misspeller|1PPT misspelled thing|2GOL destination
misspend.01|spend inappropriately, waste||0PAG misspender|1PPT thing wasted|2MNR misspent how, on what
misstate.01|to state wrongly||0PAG speaker, agent|1PPT entity misstated
mist.01|make blurry with mist (emphasis on blurriness)||0PAG agent causing the mist|1GOL thing becoming opaque with mist|2PPT the mist
mist.02|spray with a mist of something||0PAG agent, person doing the spraying|1GOL destination of the spray|2PPT the spray itself
mist.03|weather condition with empty 'it'.||1PPT the droplets of mist themselves (or cognate)
mist_over.05|mist_over: obscure with mist||0PAG agent causing the mist|1GOL thing becoming opaque with mist|2PPT the mist
mist_up.04|mist_up: obscure with mist||0PAG agent causing the mist|1GOL thing becoming opaque with mist|2PPT the mist
mistake.01|take incorrectly, assume incorrectly||0PAG entity making an assumption, agent|1PPT thing mistaken|2PRD frequently: assumption
mistake.02|mess up, fail, make a mistake|make_mistake|0PAG entity making mistake|1PPT thing messed up|2PPT the mistake itself
mistime.01|measure wrongly||0PAG measurer|1PPT thing measured|2MNR yardstick, standard of measurement|3VSP by how much? value
mistreat.01|to treat badly or unfairly||0PAG mistreater, agent|1PPT mistreated person
mistrust.01|to suspect or doubt||0PAG mistruster|1PPT something|2PRD someone
mistype.01|type incorrectly (on a keyboard/typewriter)||0PAG typist|1PPT what was meant to be typed|2PRD what was actually typed
misunderstand.01|to understand incorrectly, misinterpretation, misconception|misunderstood misunderstanding|0PAG understander|1PPT thing misunderstood|2PRD as what, attribute of arg1|3VSP specific aspect/domain of arg1 that is being misunderstood
misuse.01|use wrongly||0PAG user|1PPT thing used
mitigate.01|reduce the impact of||0PAG reducer|1PPT thing reduced
mix.01|mix, combine|mixing|0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
mix_up.02|phrasal mix, combine||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
mix_up.03|confuse||0PAG agent, mixer|1PPT first thing confused|2PPT confused with what
mizzle.01|rain lightly||0PAG causer of rain|1PPT rain; thing mizzling
moan.01|to utter a moan or complain|moaning|0PAG moaner, agent|1PPT a complaint
mob.02|get too close to||0PAG agentive thing too close|1PPT thing too close to
mobile.02|movable||1PPT thing that can move
mobilize.01|cause to be in motion, summon to arms, be in motion|mobilizing mobilization|0PAG mobilizer|1PPT thing mobilized
mock.01|make fun of||0PAG mocker|1PPT mocked|2PRD reason, what's so funny
model.01|to copy, example|modeling|0PAG agent, causer|1PRD entity modeled|2VSP source
model.02|to work as a fashion model|modeling|0PAG fashion model|1GOL garment, thing being modeled.
modem.01|fax||0PAG sender, agent|1PPT entity sent, faxed|2GOL sent to, recipient
moderate.01|make moderate|moderation|0PAG moderator|1PPT thing that would be extreme otherwise|2VSP specific aspect of arg1 that is moderate
moderate.02|to preside over; proctor, preside over, proctor|moderation|0PAG leader|1PPT group lead or monitored
moderate.03|mild, of a medium amount; not excessive||0PAG agent|1PPT moderate entity|2VSP specific aspect of arg1 that is moderate
modern.02|up-to-date, of relatively current fashion||0PAG modernizer|1PPT thing being modernized
modernize.01|make more up-to-date|modernization|0PAG modernizer|1PPT thing being modernized
modify.01|change|modification make_modification|0PAG causer of transformation|1PPT thing changing|2PRD end state|3DIR start state
modulate.01|change, modify|modulation|0PAG composer|1PPT music|2DIR from|3PRD to
moil.01|work hard||0PAG laborer|1PPT task
moil.02|churn||1PPT churning thing|2LOC location, destination
moist.02|containing moisture||0PAG causer of moistening|1PPT thing becoming moist|2MNR mention of liquid that moistens
moisten.01|(cause to) become moist||0PAG causer of moistening, agent|1PPT thing becoming moist|2MNR mention of liquid that moistens
moisturize.01|(cause to) become moist, especially the skin|moisturization|0PAG agent of moisturizing, entity putting lotion on|1PPT thing moisturized, skin|2MNR instrument, lotion or other liquid put on arg 1
mold.01|shape||0PAG shaper|1VSP thing worked on|2PRD end state, if different from arg1
molder.01|crumble into dust||0PAG cause, agent|1PPT patient, thing crumbled|2PRD end state
molest.01|to (sexually) abuse||0PAG molester, agent|1PPT entity molested
mollify.01|cause to be happy||0PAG stimulus|1PPT patient, made happy|2MNR instrument or manner
molt.01|molt||0PAG cause, agent|1PPT patient, thing undergoing molting|2PRD end state
monetize.01|purchase a debt so as to free money that would have been used for debt service for other uses||0PAG agent, Mr. Nice Guy|1PPT theme, debt
money.01|provide money for||0PAG provider|1PPT project/person/cause given money|2MNR funds themselves?
moneysaving.01|saving money||0PAG cause of the savings|1PPT amount|2GOL entity not spending money (money saver, beneficiary)
monitor.01|look closely at, observing|monitoring|0PAG observer|1LOC thing looked at|2PPT looking for what?
monkey_around.01|waste time (often by) fiddling with something idly||0PAG entity wasting time, fiddling|1PPT cause, manner, thing arg 1 fiddling around with
monogram.01|tag||0PAG attacher of label, agent|1GOL entity tagged|2PPT label
monomorphic.01|having only one form||1PPT monomorphic entity
monophasic.01|having one stage||1PPT thing with one stage
monopolize.01|to acquire or maintain a monopoly of||0PAG monopolist, agent|1PPT entity monopolized
moo.01|make cow sounds||0PAG cow
mooch.01|take advantage of, like a sponge||0PAG moocher|1PPT thing taken|2DIR source
moon.01|daydream||0PPT dreamer|1PAG dream
moon.02|expose buttocks||0PAG mooner|1PPT mooned
moonlight.01|hold a second job|moonlighting|0PAG moonlighter|1PPT (second) job
moor.01|(cause to) park (a ship) in a dock||0PAG agent, docker|1PPT thing docked, ship|2GOL destination (the dock)
moot.01|consider, think carefully||0PAG thinker|1PPT object, thing under consideration
moot.02|irrelevant||1PPT irrelevant thing
mop.01|clean a surface of liquid, cleaning with a mop|mopping|0PAG mopper|1PPT surface (ie, floor)|2MNR instrument (defaults to 'mop')
mop_up.02|clean up with a mop|mopping_up|0PAG mopper|1PPT surface (ie, floor)|2MNR instrument (defaults to 'mop')|3VSP mess-maker
mope.01|sulk||0PPT moper|1PAG about what?
moped.01|moped||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
moral.02|righteous, good||1PPT moral entity
moralize.01|interpret morality|moralizing|0PAG agent|1GOL entity moralized|2PPT moralized about?
morbid.01|pathological, diseased||1PAG tissue having a pathology|2PPT disease
morbid.02|gruesome, preoccupied with the gruesome||1PAG morbid entity|2PPT aspect/subject matter about which arg1 is morbid
more.01|greater in some way||1PAG greater thing|2PPT lesser thing|3ADJ attribute: more what?
more.02|quasi-adverbial: "I'm more than (happy, etc) to do __"||1PAG entity who is more than [arg2] to do [arg3]|2PPT emotion/attribute arg1 is, in excess|3PRD subsequent action (if given its own taggable node)
morph.01|(cause to) change shape or transform||0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
mortgage.01|get money by giving up your possessions||0PAG mortgager|1PPT possession(s)|2GOL provider of money|3VSP money
mortify.01|to greatly shame, embarrass|mortified|0PAG cause of mortification|1PPT entity mortified|2MNR instrument or manner if separate from arg 0
mortify.02|deaden, repress, attenuate (as of carnal desires/sins)||0PAG agent of repression|1PPT thing repressed
mosey.01|mosey||1PPT entity moseying|2DIR start point|3LOC end point
mother.01|do as mothers do||0PAG mother-er|1GOL mothered
motion.01|to direct with a gesture||0PAG gesturer|1PPT gestured at|2PRP for what
motivate.01|impelled action, giving inspiration|motivated motivation|0PAG motivation|1PPT impelled agent|2PRD impelled action
motivate.02|justify||0PAG justifier|1PPT decision or attitude being shown to be right|2MNR explicit instrument|3PRD secondary predication on arg1|4GOL benefactive, justified to
motor.01|motor||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
motorbike.01|motorbike||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
motorcycle.01|motorcycle||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
motorize.01|attach a motor to, have a motor||0PAG attacher of motor|1PPT thing with motor
mottle.01|mark with dots or splotch||0PAG mottler|1GOL thing mottled|2PPT dots or splotch
moult.01|molt||0PAG cause, agent|1PPT patient, thing undergoing moulting|2PRD end state
mound.01|load||0PAG loader, agent|1GOL beast of burden|2PPT cargo|3MNR instrument
mount.01|intentional climber||0PAG climber|1PPT thing climbed (clomb?)
mount.02|non-intentional climber; cf rise||1PPT climber|2EXT EXT, amount risen|3DIR start point|4GOL end point
mount.03|erect, construct||0PAG erector|1PPT thing erected
mountaineer.01|climb mountains|mountaineering|0PAG mountaineer|1PPT mountain region
mourn.01|to grieve|mourning|0PPT griever, agent|1PAG entity mourning for
mouth.01|say silently||0PAG speaker|1PPT utterance|2GOL hearer
mouth_to_mouth_resuscitate.02|emergency technique that involves breathing air into another person's lungs|mouth_to_mouth mouth-to-mouth mouth_to_mouth_resuscitation give_mouth_to_mouth_resuscitation do_mouth_to_mouth|0PAG CPR performer|1PPT entity receiving CPR
move.01|change location|moving movement|0PAG mover|1PPT moved|2GOL destination|3VSP aspect, domain in which arg1 moving
move.02|take measures, put forth strategic effort toward a goal|moving make_move|0PAG mover|1PPT measures
move.03|impelled action|moving|0PAG causal agent|1PPT impelled agent|2PRD impelled action
move.04|attack|moving|0PAG attacker|1PPT attacked
move.05|affect emotionally|moving|0PAG causer of emotion|1PPT experiencer of the emotion|2MNR instrument
move_on.08|proceed to a new place or subject matter||0PAG entity moving on|1PPT with what, topic|2DIR start point/state|3GOL end point/state
moveable.06|aable to be repositioned||0PAG mover|1PPT thing moved|2GOL destination|3VSP specific aspect of arg1 moving
movement.07|working toward a purpose, as a group||0PAG group of people starting a revolution|1PPT the revolution
mow.01|to cut grass or grain|mowing|0PAG mower, agent|1PPT grass
mow_down.02|take out everything in ones path, like with a car or weapon|mowing_down|0PAG agent|1PPT entity taken out|2MNR instrument of destruction
mri.01|use magnetic resonance imaging|MRI MRI_imaging magnetic_resonance_imaging|0PAG performer|1PPT entity scanned|2LOC more specific entity scanned, if in addition to ARG1
much.01|great in quantity/extent/degree||1PAG thing that is much|2PPT what arg1 is much of
much.02|relative cost (above average)||1PPT commodity|2VSP cost
mucinous.01|full of mucin||1PPT thing that is full of mucin
muck_up.01|mess up, ruin, make a mistake||0PAG causer of the bad situation, person mucking things up|1PPT thing messed up, damaged
muck_up.02|clean out||0PAG cleaner|1PPT thing cleaned
mucosectomy.01|removal of an organ's mucous membrane||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
muddle.01|to make muddy, confuse|muddled|0PAG causer of confusion, agent|1PPT entity muddled
muddle_up.02|stir up, confuse, completive||0PAG agent|1PPT thing becoming muddled
muddy.01|to make obscure or confused||0PAG causer|1PPT thing obscured
muddy.02|covered in mud, obscured|muddiness|0PAG cause of muddiness|1PPT muddy entity|2MNR mud
mudflow.01|natural disaster: mudslide, lahar|mud-flow|1PPT mud|2EXT volume/weight|3VSP casualties/injuries|4VSP damages/cost
mudslide.01|natural disaster: mudslide|mud_slide|1PPT mud|2EXT volume/weight|3VSP casualties/injuries|4VSP damages/cost
mudsling.01|badmouthing, with intent to discredit|mudslinging|0PAG mud-slinger|1GOL victim|2PPT the "mud"
muffle.01|diminish loudness (of a sound), diminish loudness|muffling muffled|0PAG agentive muffler|1PPT sound|2MNR instrumental muffler
mug.01|rob|mugging|0PAG mugger|1PPT victim|2VSP what was stolen
muggy.01|humid||1PPT moist air/atmosphere
mulch.01|apply, add much to||0PAG gardener, agent adding mulch|1PPT garden/soil, entity receiving mulch|2PRD mulch itself, type of mulch
mulct.01|fine||0PAG mulcter, receiver of money|1PPT money, amount|2DIR fined, victim, giver of money|3CAU reason, cause
mull.01|think||0PAG thinker|1PPT thinking about
mull.02|simmer with spices||0PAG cook|1PPT wine
multifactorial.01|involving more than one factor||1PPT multifactorial thing
multifocal.01|having multiple foci||1PPT thing with multple foci
multilayered.01|consisting of multiple layers||1PPT thing having multiple layers|2PPT the layers
multimember.01|having multiple members||1PPT group
multiple.01|plural||1PAG thing that there are multiple of
multiply.01|increase||0PAG causer of increase, agent|1PPT thing increasing or multiplier|2EXT amount increased by, EXT or multiplicand|3DIR start point|4GOL end point or product
multitask.01|work on more than one task at once|multi-task multitasking multi-tasking|0PAG multi-tasker, person doing more than one thing
mumble.01|speak unclearly||0PAG speaker|1PPT utterance|2GOL listener
mummify.01|remove organs and preserve||0PAG preserver|1PPT thing preserved
munch.01|eat casually||0PAG consumer, eater|1PPT meal
murder.01|cause to die|murdered murdering|0PAG killer|1PPT corpse|2MNR instrument
murmur.01|speak in soft low tones||0PAG speaker|1PPT utterance|2GOL listener
murmur.02|sound of blood flowing in or near the heart||0PAG 'speaker' (heart)|1VSP timing (systolic, diastolic, continuous)|2EXT intensity (often numerical grade; use score-on-scale-91)|3MNR shape (e.g., crescendo)
muscle.01|(try to) cause motion|muscling|0PAG pusher|1PPT thing pushed|2DIR direction
muse.01|think about||0PPT thinker|1PAG thought about
mushroom.01|grow very rapidly, as mushrooms after rain||1PPT thing growing|2EXT EXT|3DIR start point|4GOL end point
musical.01|consisting of, being good at music||1PPT musical entity
muslim.01|following islam||1PAG muslim entity
mustached.01|having a mustache||1PPT entity with a mustache|2ADJ characteristic of the mustache
muster.01|to gather or bring together||0PAG collector, causer of grouping, agent|1PPT thing mustered
mutate.01|to undergo or cause to undergo mutation, changing state, morphing|mutation|0PAG causer of change, agent|1PPT entity undergoing mutation|2PRD end state, arg 1 mutated into what?|3DIR start state, arg 1 mutated from what?
mute.01|to soften, quiet|muted|0PAG causer of quietness, agent|1PPT entity muted
mutilate.01|to damage, disfigure|mutilated mutilation|0PAG agent|1PPT entity mutilated
mutiny.01|nautical coup d'?tat||0PAG mutineers|1PPT entity overthrown|2LOC ship
mutter.01|speak unclearly, under one's breath|muttering|0PAG speaker|1PPT utterance|2GOL listener
muzzle.01|make unable to speak||0PAG causer of speaking inability|1PPT entity no longer able to speak|2PPT explicit mention of muzzle proper
myelosuppress.01|decreasing bone marrow activity, resulting in fewer red blood cells|myelosuppression myelosuppressive myelosuppressed|0PAG cause of myelosuppression|1PPT entity experiencing myelosuppression
mystify.01|puzzle, perplex||0PAG cause of mystification|1PPT entity mystified|2MNR instrument or manner if separate from arg 0
nab.01|to arrest or capture||0PAG agent, nabber|1PPT criminal,entity nabbed|2DIR nabbed from
nad.01|no apparent distress||1PPT entity not in distress
nadire.01|reach the lowest point||0PAG thing reaching the bottom
naff.01|poorly thought out, unworkable||1PPT poorly though out thing
nag.01|nag, pester||0PAG nagger|1PPT nagged, impelled agent|2PRD impelled action
nail.01|pin down||0PAG nailer|1PPT entity/entities nailed (each gets its own arg1)
nail_down.02|to narrow down, finalize||0PAG finalizer|1PPT entity nailed down
naive.01|unknowledgeable due to inexperience||1PAG agent/act deemed naive|2PPT unknowledgeable about
naked.01|nude; not clothed||1LOC naked entity|2PPT clothing not worn (may be metaphorical)
name.01|call, giving a name|naming|0PAG namer|1PPT named|2PRD name of arg1
name.02|give someone else's name||0PAG namer|1PPT named|2PRD named after, namesake
name.03|to appoint to an office, assign a role||0PAG person appointing another|1PPT person named, appointed|2PRD office/job arg 1 is appointed to
namedrop.01|insert names of famous people into conversation in order to seem more important|name-drop namedropping name-dropping|0PAG insecure individual
nap.01|doze, briefly sleeping|take_nap|0PAG sleeper
napalm.01|attacking with napalm|napalming|0PAG attacker|1PPT victim
narrate.01|spoken commentary for pictures/film/etc|narration|0PAG narrater|1PPT thing narrated|2GOL benefactive
narrow.01|make narrower|narrowing narrowed|0PAG causal agent|1PPT thing becoming narrower|2EXT EXT, amount narrowed by|3DIR start point|4GOL end point
narrow.02|be narrow||1PPT thing that is narrow
narrow_down.03|eliminate possibilities||0PAG entity eliminating options|1PPT selection, thing narrowed down|2DIR original range of options, start state|3PRD options left over, end state
nasal.02|speak nasally||0PAG speaker|1PPT utterance|2GOL hearer
nasalize.01|pronounce normally oral sounds as nasal||0PAG causer, agent|1PPT sound nasalized
nasty.01|mean||0PAG agent of nastiness|1PPT action/thing inherently nasty|2GOL target of nasty behavior
nasty.02|disgusting||0PPT disgusting thing|1PPT perceiver
nationalize.01|gov't coopting private property|nationalization|0PAG government, usually|1PPT property, usually industry
natter.01|to engage in or spread gossip||0PAG gossiper(s)|1PPT gossip about
natural.02|innate||1PPT talent, thing that is innate|2GOL to who, beneficiary
natural.03|come from nature||1PPT nature born entity
naturalize.01|confer rights of citizenship, make more natural||0PAG government for first sense, agent for second sense|1PPT citizen or thing naturalized
natury.01|characterized as nature-like||1PPT natural entity
nauseate.01|stomach ache|nauseated|0PAG stimulus of ache|1PPT person with ache
navigate.01|steer|navigation|0PAG steerer|1PPT thing steered|2LOC path
naysay.01|to oppose or deny||0PAG speaker, naysayer|1PPT entity/position opposed
nc.01|normocephalic:||1PPT entity with a normally shaped head
near.01|to approach||1PPT entity in motion|2GOL destination
near.02|spatially close||1PAG near entity|2PPT in relation to, near to what
neaten.01|(cause to) be more orderly, tidy||0PAG cause of transformation, agent|1PPT entity now tidy|2MNR instrument or manner if separate from arg 0
neaten_up.02|(cause to) be more orderly, tidy||0PAG cause of transformation, agent|1PPT entity now tidy|2MNR instrument or manner if separate from arg 0
nebulize.01|treat a patient with medicine using a nebulizer|nebulization|0PAG agent administering treatment|1PPT patient being treated|2MNR nebulized drug being treated with
nebulize.02|convert liquid into aerosol spray; atomize||0PAG agent, cause of dispersing|1PPT thing dispersing|2MNR instrument
necessary.02|essential||1PAG essential thing (may require concatenation)|2GOL necessary for/to what; dependent on arg1
necessitate.01|require||0PAG requirer|1PPT thing required
neck.01|caress amorously/strangle/rein horse||0PAG agent|1COM entity necked|2MNR instrument
necrotize.101|cause tissue to die|necrotizing necrotic|0PAG causer of necrosis|1PPT dying tissue
need.01|need, required, necessary|have_need needed|0PAG needer|1PPT thing needed
needle.01|annoy|needling|0PAG annoyer|1PPT person annoyed|2MNR topic of annoyance
negate.04|make invalid, counteract|negation|0PAG causer of invalidity|1PPT thing negated, proposition
negative.01|absence of a feature; disconfirmed|neg|1PPT test or patient, thing evaluated|2PRD thing disconfirmed; thing that is absent
negative.02|not desirable, unwanted, bad||0PAG cause of badness; undesirable thing|1GOL malefactive; person hurt by negative events or situation
negative.03|express unfavorable sentiment about|neg negativity|0PAG entity expressing negative sentiment|1PPT target of negative sentiment/feedback|2GOL cause of negative feedback, complaint
negative.05|be less than zero; go in a direction opposite of positive|negativity negation|1PPT quantity, value or rate which is less than zero|2PRD domain or property quantified
negative.06|electronegativity; have a surplus of electrons|negativity electronegative|1PPT thing with a negative charge|2EXT charge itself, extent of negativity
neglect.01|ignore, not taking care of||0PAG ignorer|1PPT thing ignored|2VSP specific aspect of arg1 ignored
negligible.01|so slight as to be able to be disregarded||0PAG entity disregarding|1PPT negligible thing
negotiate.01|work out terms of agreement|negotiation negotiating|0PAG negotiator|1COM explicit other party|2PPT agreement
neigh.01|like a horse||0PAG neigher/horse|1PPT utterance|2GOL hearer
neighbor.01|be next to|neighboring|1PPT first neighboring entity|2LOC second neighbor, neighbors what/whom
neoadjuvant.01|administered therapeutically before the main therapy||1PAG neoadjuvant therapy|2PPT main therapy that comes afterward
neoplastic.01|relating to new abnormal tissue growth (e.g. tumor)||1PPT neoplastic thing
nephrectomy.01|removal of all or part of a kidney||0PAG remover|1PPT removed|2SRC removed from
nephrostomy.01|surgery that creates a connection between a kidney and the skin||0PAG agent|1PPT patient|2PRD product/result|3LOC which kidney(s)
nervous.01|nervous||1PPT nervous entity|2CAU cause of nerves, nervous about/at what?
nest.01|like a bird||0PAG bird-like entity|1PPT location of nest
nestle.01|lie cozily||0PAG causer of nestling|1PPT thing being cozy|2LOC location of nestling
net.02|give, cause to have (as profit)|netting|0PAG source, giver|1PPT gift|2GOL destination, benefactive
net.03|get||0PAG getter|1PPT gotten
net_out.01|net out: total||1PPT thing being counted|2PRD count|3GOL benefactive
netmail.01|send by netmail||0PAG sender, agent|1PPT entity sent|2GOL sent to, recipient
nettle.01|vex or irritate||0PAG causer|1PPT nettled entity|2MNR instrument or manner if separate from arg 0
network.01|connect into a network, metaphorical or otherwise|networking|0PAG creator of network|1PPT first item networked|2GOL thing arg1 is connected/networked to
neurotomy.01|procedure in which a nerve is cut||0PAG performer of procedure|1PPT nerve cut|2GOL beneficiary (undergoer of procedure)
neuter.01|remove one's manly bits (animal or metaphorical extension)||0PAG vet (or other neuterer)|1PPT man missing his bits|2VSP the bits
neutral.02|indifferent||0PAG entity without strong feelings|1PPT indifferent about or towards
neutralize.01|to make neutral||0PAG causer|1PPT entity neutralized
neutropenic.01|suffering a low neutrophil count (blood level)||1PAG entity suffering neutropenia
new.01|be newly created; recently come into being||1PPT new object
new.02|new to; novel; have an existing idea, state or circumstance apply to new targets||1PPT entity that seems new|2PPT person/place for whom arg1 is new; experiencer of newness
newsworthy.01|worthy of telling||1PPT news|2GOL entities considering it news
next.01|immediately follow in time||1PPT thing coming after|2PPT thing coming before
next.02|be near spacially||1PPT first item|2PPT second item, thing the first item is near
next.03|succeed||1PPT entity being promoted|2GOL promoted to, next in line for what
next_to.02|spatially adjacent (generally on a lateral axis)|to_the_side on_the_side|1SE1 first entity|2SE2 neighbor(s)|3ANC anchor|4AXS axis
nibble.01|eat lightly||0PAG eater|1PPT food
nice.01|generally pleasant|nicer|1PAG nice entity|2GOL beneficiary, target of nice behavior
nick.01|cut slightly||0PAG cutter|1PPT thing cut|3MNR instrument
nick.02|pocket, steal||0PAG thief|1PPT thing stolen|2DIR stolen from
nickel.01|colloquial; to nickel and dime someone||0PAG agent|1PPT patient, victim
nickname.01|assign a nickname||0PAG namer|1PPT named|2PRD name
niggle.01|worry||1PAG thing that causes worry|2PPT worrying entity
nightmare.01|dream|have_nightmare|0PPT dreamer|1PPT nightmare
nil.01|zilch||1PPT thing that is non-existant
nine.01|consisting of a quantity of 9||1PPT thing that is nine
nip.01|motion||1PPT entity nipping|2DIR start point|3GOL end point|4LOC path
nip.02|pinch, snip, bite (possibly off)||0PAG biter|1PPT thing bitten|2DIR source
nip.03|nip_in_the_bud: fixed. = prevent, cause to end||0PAG preventative nipper|1PPT thing nipped, prevented|2LOC fixed: "in the bud"
nitrify.01|convert to or treat with nitric acid/nitrogen||0PAG cause of transformation|1PPT entity nitrified|2MNR instrument or manner if separate from arg 0
nitrosylate.01|incorporate a nitrosyl group into another molecule|nitrosylation|0PAG intentional agent of nitrosylation (e.g. scientist)|1PPT thing nitrosylated (e.g. protein)|2MNR instrument|3PRD result of nitrosylation
nix.01|to veto, eradicate, refuse||0PAG person nixing|1PPT thing nixed
nobble.01|to convince by fraudulent methods, defraud||0PAG nobbler|1PPT thing nobbled|2DIR nobbled from|3GOL nobbled for
noble.01|elevated or high in appearance or character||1PPT noble entity|2GOL beneficiary
noble.02|impossing, impressive||1PPT impressive entity
nod.01|to lower and raise the head or to express by nodding||0PAG entity with a bobbing head, agent|1PPT thing expressed by nodding
nod_off.02|fall asleep||0PAG entity falling asleep
nodular.01|characterized by little lumps/knots||1PPT nodular thing
noisy.01|loud||1PAG noisy entity, place|2PPT explicit mention of the noise, if in addition to arg1
nominate.01|suggest someone take a role|renomination nomination|0PAG nominator|1PPT candidate|2PRD role of arg1
nonadvantageous.01|detrimental, or at least offering no advantage||1PAG thing offering no advantage|2GOL non-beneficiary
nonafricanamerican.01|american (probably) not of african descent||1PAG non-african american
nonautistic.01|not suffering from autism||1PPT non-autistic entity
nonblanching.01|not turning white||0PAG stimulus|1PPT thing not turning white
noncardiac.01|not related to the heart||1PPT thing not related to the heart
noncircled.01|not form a circle; not be enclosed||0PAG causer|1PPT entity within a circle
noncircumferential.01|not lying around the edges of||1PAG thing not lying around the edges|2PPT the edges of what
noncompliant.01|uncooperative||0PAG non-complier|1PPT not complied with (ie, rule)
noncontributory.01|not adding to, giving||0PAG non-giver|1PPT thing not given|2GOL entity not given to
nondefinitive.01|not giving a firm answer||1PPT non-definitive thing|2VSP specific aspect of arg1 that is not definitive
nondisplaced.01|not moved out of place||0PAG mover|1PPT moved|2LOC place
nondistended.01|not bloated, inflated, non-distended|nd|0PAG causer of distension|1PPT thing not distended
nondysmorphic.01|not malformed||1PPT entity not malformed
nonenhance.01|not be darkened by contrast dye, not enhancing, growing greater|nonenhancing|0PAG cause of enhancement, contrast, dye|1PPT entity enhanced|2MNR instrument to show no enhancement (ie PET or CT scan)
nonexertional.01|not occuring in direct response to exertion||0PAG agent, exerter|1PPT thing that occurs not in response to exertion
nonexistent.01|doesn't exist|nonexisting|1PAG thing that doesn't exist|2PRD secondary attribute
nonfocal.01|not affecting a specific body part or location||1PAG focal thing|2PPT location
nonfragmented.01|not broken into pieces||0PAG causer, agent|1PPT unfragmented thing
nonfunctioning.01|not in working order||0PAG non-worker|1PRD job, project
nonindurated.01|not having hardened||0PAG causer of hardening|1PPT entity not hardened|2MNR instrument
noninjected.01|x not having been put into y||0PAG injector|1PPT stuff (not) being put in (X)|2GOL (not) injected into what? (Y)
nonlabored.01|not done with diffculty/suffering||0PAG non-laborer|1PPT thing done without suffering
nonlearned.01|not learned (including not consciously learned or innate behaviors and not yet learned skills)|nonlearn|0PAG student|1PPT subject|2DIR teacher
nonlocal.01|not belonging to a particular area||1PPT nonlocal entity|2LOC nonlocal to where
nonobstruct.01|not block||0PAG entity not causing a block|1PPT thing not obstructed
nonpalpable.01|unable to examine by feel||0PAG doctor|1PPT thing/patient/area not felt
nonproliferation.01|not allowing to become abundant|non-proliferation|0PAG thing not becoming abundant
nonreactive.01|not giving a response||0PAG reactor|1PPT (not) reacting to|2PRD the non-reaction
nonrecurrent.01|not happening repeatedly||0PAG thing that doesn't recur
nonreplication.01|failure to replicate||0CAU agent/cause|1PPT thing not replicating
nonrevealing.01|not showing new information/what was hidden||0PAG revealer|1PPT thing not revealed|2GOL audience|3PRD attribute of arg1
nonspecific.01|general, not unique||1PPT non-unique thing|2GOL general as to what/whom
nonstenotic.01|not having undergone stenosis||1PPT nonstenotic entity
nonsymptomatic.01|not presenting signs, indicating of||0PAG entity not showing symptoms|1PPT symptoms of what
nontender.01|not inclined toward feeling pain easily||0PAG causer of pain|1PPT entity not feeling pain|2VSP more specific body part, if in addition to arg1
nonthreatening.01|benign, not causing alarm|non-threatening|0PAG (non)threatening entity|1PPT the threat|2GOL entity (not) threatened
nontoxic.01|not poisonous||1PPT non-poison|2GOL entity not susceptible to arg1 as a poison
nonulcerated.01|not having ulcers||1PPT entity without an ulcer
nonunification.01|absence of joining into a whole||0PAG agent|1PPT first (or all) entities joined|2PPT second entity joined|3PRD unified whole|4VSP specific aspect of args1/2 being unified (if in addition)
nonwhite.01|of an ethnicity not featuring 'white' skin||1PAG entity identifying as other than white, racially
normal.02|average, to be expected, abbreviation for "normal"|nl nml|1PAG normal thing|2VSP specific aspect of arg1 that is normal|3EXT specific measurement, numerical reading of normalcy
normalize.01|to make normal, standard, or consistent|normalized normalization norm|0PAG agent, causer|1PPT entity normalized
normoactive.01|having a normal activity level||1PAG entity with a normal activity level
normocephalic.01|having a normal head||1PAG entity with a normal head
normokinetic.01|having normal movement||1PAG entity with normal movement
normotensive.01|having normal blood pressure||1PAG entity with blood pressure
nose.01|search or inquire in a meddlesome way||0PAG snooper|1PPT thing searched for|2DIR location, source
nosebleed.01|bleed from the nose|nosebleeding|1PAG entity bleeding
nosedive.01|fall very fast|nose-dive|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4PRD end point, end state of arg1
nosh.01|snack||0PAG eater|1PPT eaten
nosy.02|tending to butt in||0PAG snooper|1PPT butting into
notable.04|worthy of notice, significant||0PAG entity taking note|1PPT notable thing|2CAU what arg1 is notable for
notate.01|put into a system of notation (as music or choreography), translating into a special system of marks/characters|notation|0PAG agent, notator|1PPT thing put into notation|2DIR start state, source|3PRD end state, system of notation, secondary pred on arg1 or 2
notch.01|make a notch, mark||0PAG agent, entity marking|1PPT thing being commemorated|2PPT thing gaining the notch (ie, belt)
notch.02|move incrementally||0PAG entity moving something|1PPT logical subject, patient, thing moving|2EXT EXT, amount moved|3DIR start point|4GOL end point
note.01|to say or take a note of|take_note|0PAG noter|1PPT utterance|2GOL hearer|3PRD attribute of arg1
note.02|noticed as remarkable, famed for|noted|0PPT entity noting as remarkable|1PAG entity under scrutiny|2CAU why is it notable?
noteworthy.03|noticed as remarkable, famed for||0PPT entity noting as remarkable|1PAG entity under scrutiny|2CAU why is it notable?
notice.01|become aware of|noticing take_notice|0PPT noticer|1PAG noticed
notice.03|usually written alert as to a coming event|give_notice|0PAG writer, notice-giver|1PPT thing written, subject matter of notice|2GOL beneficiary|3PRD secondary-theme
noticeable.02|able to be noticed||0PAG noticer|1PPT thing that can be noticed
notify.01|tell, alert|notifying notification|0PAG notifier, teller|1GOL entity notified, told|2PPT utterance
notorious.01|notorious||1PPT infamous/notorious entity|2PPT role or crime, notorious for/as what?
nourish.01|keep alive by feeding, having recieved enough nutrients|nourished|0PAG causal agent (agent only)|1PPT entity fed or maintained|2MNR nourishment or sustenance
novel.01|new||1PAG new thing|2PPT new to whom
nt.01|not tested||0PAG examiner|1LOC examined|2PPT in search of, for what
nt.02|nontender||0PAG causer of pain|1PPT nontender entity|2VSP more specific body part, if in addition to arg1
nuance.01|to detail something||0PAG person providing details, nuances|1PPT thing nuanced|2MNR nuances themselves, nuanced with what?
nucleate.01|cause to form a nucleus||0PAG causer of nuclei formation (rare, only for explicit creation)|1PPT cell/entity where nuclei is formed
nudge.01|move slightly|nudging|0PAG agent, causer|1PPT logical subject, patient, thing moving|2EXT EXT, amount moved|3DIR start point|4GOL end point|5GOL direction--REQUIRED
nudge.02|touch lightly||0PAG causal agent|1PPT thing touched|2MNR touched with, if separate from agent
nuke.01|attack with nuclear weapons||0PAG attacker|1PPT victim
null.02|cause to not exist, not vaild, not in effect||0PAG cause, agent|1PPT thing going poof
nullify.01|cause to not exist, be void||0PAG cause, agent|1PPT thing going poof
nulliparous.01|not having given birth or laid eggs||0PAG entity not having given birth
numb.01|cause numbness||0PAG stimulus of numbness|1PPT numbed entity|2MNR instrument
number.01|have a certain quantity||1PAG thing being counted|2PPT count, number, quantity
number.02|give numbers to|numbering|0PAG numberer|1GOL thing being counted; entity numbered|2PPT numbers themselves
nuptials.01|wedding ceremony||0PAG officiant|1PPT entity being married, or first marriage partner mention|2COM married to; second marriage partner
nurse.01|try to cure|nursing|0PAG nurse, agent|1GOL entity nursed
nurse.02|breastfeed, feeding by/with breast|nursing|0PAG feeder, mother|1PPT milk|2GOL recipient, baby
nurture.01|help grow, develop||0PAG caring entity, agent|1PPT entity nurtured
nut.01|to gather or pick nuts||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
nuts.01|crazy||1PPT crazy entity (may require concatenation)
nuts.02|really, really like||0PAG liker|1PPT liked
nutty.01|crazy||1PPT crazy entity/action (often involves concatenation)
nuzzle.01|cuddle or snuggle||0PAG hugger|1COM hugged
oar.01|oar||0PAG oarer, rower, agent|1PPT thing oared/rowed, passenger/boat, theme|2LOC path|3GOL destination
oath.01|promise||0PAG promiser|1PPT promised action|2GOL person promised to
obese.01|overweight, officially at a bmi of 30||1PAG overweight one
obey.01|obey, follow the rules, follow commands|obedience obedient|0PAG obeyer|1PPT rule or rule-giver
obfuscate.01|make confusing, obscuring, causing to be confusing|obfuscation|0PAG causer of confusion|1PPT thing confusing
object.01|complain about|objection raise_objection make_objection|0PAG complainer|1PPT thing objected to
objectify.01|treat as object||0PAG agent, cause|1PPT thing objectified
objectionable.02|offensive||0PAG objector|1PPT objectionable thing
objective.01|non-subjective, unbias||0PAG non-bias entity|1PPT objective about
obligate.01|impelled action|obligation oblige|0PAG causal agent|1PPT obligated, impelled agent|2PRD obligation, impelled action
oblige.02|to please or help||0PAG pleaser, helper|1PPT please or help whom? entity pleased by arg 0
obliterate.01|destroy|obliteration|0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
oblivious.01|unaware or unmindful of||0PAG unaware entity|1PPT unaware of
obscure.01|to make dim or indistinct, to conceal||0PAG agent, causer|1PPT entity obscured|2VSP obscured from
obscure.02|be indistinct, concealed, dimmed||0PAG agent, causer|1PPT entity obscured|2VSP obscured from
observe.01|look at, mark|observation|0PPT observer|1PAG thing looked at
observe.02|say, state|observation|0PAG sayer|1PPT utterance|2GOL hearer|3PRD attributive
obsess.01|monomania, think about a lot|obsession obsessed obsessional|0PPT obsessed entity|1PAG obsession
obsolete.01|out of date, no longer used||1PPT obsolete entity
obstinate.01|stubborn||1PAG stubborn entity|2PPT subject matter arg1 is obstinate about
obstruct.01|to block|obstructing obstruction obstructed|0PAG blocker, obstruction|1PPT thing obstructed
obtain.01|get||0PAG receiver|1PPT thing gotten|2DIR received from
obviate.01|to render unnecessary||0PAG causer of unnecessariness, agent|1PPT entity obviated
obvious.01|obvious||1PPT obvious thing|2PPT viewer, obvious to whom?
occasion.01|bring about an event||0PAG bringer about|1PPT event
occasion.02|occurrance||1PPT thing occurring
occasional.01|occurring sometimes||1PPT thing occurring occasionally
occlude.01|to obstruct or block an opening, obstructing, blocking an opening|occlusion|0PAG blocker, agent|1PPT theme (action or object blocked)|2GOL secondary predication, Arg1 stopped from what|3MNR instrument
occluded.01|blocked||0PAG blocker, agent|1PPT theme (action or object blocked)|2GOL secondary predication, arg1 stopped from what|3MNR instrument
occult.01|hide from view; eclipse||1PAG covering|2PPT thing covered
occupy.01|be in a certain place|occupation|0PAG occupier|1PPT occupied|2PRD occupying activity (doing what)
occur.01|occur, take place||1PPT event|2GOL benefactive
od.01|overdose||0PAG entity who took too much|1PPT on what drug
odd.01|strange (may require concatenation)||1PPT strange entity
odd.02|of numbers, having one left over, not even||1PPT odd numbered entity
of_age.04|be at level of full maturity, or maturity sufficient for an activity||1PPT entity aging|2VSP level of maturity reached, age|3GOL action enabled by age level
of_one_mind.10|agreeing|of_same_mind|0PAG first or all agreers|1PPT subject matter|2COM second agreer
of_two_minds.11|disagreeing||0PAG first or all disagreers|1PPT subject matter|2COM second disagreer
off.01|murder||0PAG murderer|1PPT victim|2MNR weapon
off.02|of kilter, not up to par, wrong in some way||1PPT sub-par thing
off.03|cancelled||1PPT cancelled thing
off.04|not scheduled for duties||1PAG entity on a break from duty|2PPT the duties
off.05|not in operation/activated||1PPT inactive/inoperational thing
offend.01|give offense, bother, take aback, insulted and in a huff|offensive offended offense|0PAG offender|1PPT offended|2MNR instrument, if separate from arg0
offend.03|commit an illegal act|offense|0PAG criminal|1PPT crime
offense.02|making an attack|offensive|0PAG the offense (attackers)|1PPT the defense (victims/targets)
offer.01|transaction, proposal|offering make_offer|0PAG entity offering|1PPT commodity|2VSP price|3GOL benefactive or entity offered to
official.01|properly sanctioned||1PPT official entity
officiate.01|to function as an officer of a duty, such as a priest or referee||0PAG official performing a duty|1PPT duty, ceremony officiated by arg 0|2PRD role, secondary predication of arg0, officiated as what?
offload.01|cause to be unburdened||0PAG unloader, agent|1GOL beast of burden|2PPT cargo|3MNR instrument
offset.01|balance out, lessen the impact of||0PAG intentional agent|1GOL thing whose impact we want to lessen|2PPT balanced by
offset.02|position off to the side|offsetting|0PAG agent|1SE1 entity positioned|2EXT distance|3GOL destination|4SE2 offset from, in relation to
ogle.01|to stare at||0PPT ogler, agent|1PAG entity ogled
oil.01|make oily||0PAG oiler|1GOL thing getting oily|2PPT oil|3PRD end state, attribute
oil_up.02|make oily|oiled_up|0PAG oiler|1GOL thing getting oily|2PPT oil
oily.03|make oily||0PAG oiler|1GOL thing getting oily|2PPT oil|3PRD end state, attribute
oink.01|make the characteristic noise of a pig, grunt||0PAG oinker
okay.01|allow, permit|ok|0PAG okay-er, entity giving permission|1PPT ok thing,|2GOL entity FOR whom arg1 is ok, having permission to undergo arg1
okay.02|having an average amount of skill at|ok|1PAG marginally skilled entity|2PPT skill
okay.03|moderately beneficial, healthy|ok|1PAG thing that is moderately beneficial|2GOL beneficiary
okay.04|generally alright|ok|1PAG generally alright thing|2GOL target of ok behavior
old.01|aged. having been around for a while|older|1PAG aged one|2EXT age
oldfashioned.01|old school, traditional|old-fashioned old_fashioned|1PPT entity with old ideas|2PRD thought or idea that is old
oliguric.01|producing an abnormally small amount of urine||1PAG entity suffering oliguria
omentectomy.01|removal of all or part of the omentum||0PAG remover|1PPT removed|2SRC removed from
omit.01|leave out (of)|omission|0PAG omitter|1PPT thing left out|2DIR left out of what
omnipotent.01|all-powerful||1PAG godlike entity|2PPT entity ruled
on.01|functioning, active||1PPT functioning thing
on_fire.08|aflame||1PAG burning thing|2PPT mention of the (possibly metaphorical) flame
on_hand.15|available|at_hand have_on_hand|1GOL available to whom/what? entity having access to arg2|2PPT thing that is available|3GOL purpose, use for arg2
on_ones_mind.07|be in one's general thoughts, contents of one's mental space|mind on_mind|0PAG causal agent|1PAG thinker|2PPT thought, focus of attention
on_to.02|close to apprehending|on onto|0PAG entity close to apprehending|1PPT entity, thing, concept almost apprehended|2VSP pathway to enlightenment
onboard.01|on a vessel/vehicle||1PAG entity who is onboard|2PPT the 'vessel'
onboard.02|in support of, going along with||1PAG entity who is supporting|2PPT onboard with what, in support of
one.01|unified, as a single entity||1PPT single entity
onlook.01|observe with attention.||0PAG onlooker|1PAG thing looked at
onset.18|begin, start|set_on|0PAG experiencer|1PPT thing beginning|2TMP when it begins
onslaught.01|to attack||0PAG attacker|1PPT thing actually moving aggressively toward arg2 (non-agentive)|2GOL entity attacked
ooh.01|express admiration or pleasure||0PAG ooh-er|1PPT cause of awe
oophorectomy.01|surgical removal of one or both ovaries||0PAG surgeon|1PPT removed|2SRC removed from
ooze.01|secreting a thick liquid|oozing|0PAG oozer|1PPT liquid
opacify.01|make or become opaque, becoming opaque|opacification opacified|0PAG agent, cause|1PPT entity becoming opaque|2MNR instrument
open.01|(cause to) become open; change of state, free for passage/entry|opening|0PAG opener|1PPT thing opening|2MNR instrument|3GOL benefactive
open.02|begin||0PAG agent, causer of opening|1PPT thing opening
open.04|freely giving of info, feelings, free to be seen||0PAG giver, open one|1PPT info, feelings, etc|2GOL recipient
open.05|open-minded, freely accepting of input||1PAG open-minded, accepting one|2PPT input accepted
open.06|spacious, unenclosed||1PPT spacious place|2LOC space accessed (open to what space)
open.07|available||1PPT thing that is available|2VSP available for what action|3GOL available to whom
open.08|vulnerable/subject to, exposed||1PAG vulnerable thing|2PPT vulnerable to what
open.09|free for passage, entry||0PAG agent/causer of opening|1PPT thing/place open for passage/entry (door, business, etc)|2MNR instrument|3GOL benefactive; entity free to enter/pass
open_ended.01|unconstrained, not having outer boundaries|open-ended|1PAG unconstrained thing
open_eyes.03|cause to know||0PAG informer; causer of understanding|1GOL informed; person whose eyes are now open|2PPT information; revelation
open_fire.07|start to shoot (at a target)||0PAG shooter|1PPT target|2MNR gun/weapon
open_up.03|cause to be not closed, complete opening|opening_up|0PAG opener|1PPT thing opening|2MNR instrument|3GOL benefactive
openminded.01|mentally accepting towards||1PPT entity with an open mind|2GOL towards what
operable.03|able to (be) operate(d)||0PAG operator|1PPT thing operat(ed/ing)|2GOL explicit patient (operated on)|3PRD explicit role (operating as)|4MNR explicit instrument (with or as, usually)
operate.01|cf work, working (of something)|operating operation|0PAG agent, operator|1PPT thing operated|2GOL explicit patient (thing operated on)|3PRD explicit role|4MNR explicit instrument (with or on, ususally)
operate.02|perform surgery|operation operative|0PAG surgeon/person performing precise work|1PPT patient/body part being operated on
operate.101|perform surgery|operation|0PAG surgeon/person performing precise work|1PPT patient/body part being operated on
opine.01|express an opinion|opinion|0PAG speaker|1PPT opinion|2GOL hearer
oppose.01|oppose, object to, being against, being in an opposite position, against an issue|opposition opposed|0PPT opposer|1PPT thing opposed to
opposite.01|opposite||1PPT first entity in opposition (opposite thing)|2PPT second in opposition (opposite from what?)|3ADV dimension of opposition (opposite in what regard?)
opposite.02|be the opposite, antonymical||1PPT first entity in opposition (opposite thing)|2PPT second in opposition (opposite from what?)|3ADV dimension of opposition (opposite in what regard?)
oppress.01|to burden with cruel or unjust impositions|oppression|0PAG entity oppressing|1PPT entity oppressed
opt.01|choose, pick, decide on||0PAG chooser|1PPT choice
optimistic.01|having a positive, hopeful outlook||0PPT stimulus of optimism|1PAG optimistic entity
optimize.01|make efficient|optimization optimized|0PAG optimizer|1PPT thing optimized
option.01|to purchase an option on something||0PAG seller, entity offering option|1PPT thing optioned
optional.01|left to choice, not required||1PPT thing that is not required|2PRD who, what arg1 is not necessarily required for
orbit.01|revolve around a central point||0PAG revolving entity|1PPT point orbited
orchestrate.01|coordinate, manage||0PAG conductor, manager|1PPT things being coordinated or managed
ordain.01|to dictate, dictum, decree|ordinance|0PAG dictator, agent|1PPT thing dictated
order.01|impelled action|ordering ordered|0PAG forcer|1GOL impelled agent|2PPT impelled action
order.02|request to be delivered|ordering|0PAG orderer|1PPT thing ordered|2GOL benefactive, ordered-for|3DIR source
order.03|placement||0PAG agent, setter|1PPT thing set|2GOL location or position
orderly.04|neat||0PAG agent creating order|1PPT neat, ordered thing
organize.01|make organized, orderly arrangment, having a systematic, efficient (maybe unified) structure|organization organized organizing|0PAG organizer, entity with good organizational skills|1PPT thing organized, domain in which arg0 has good skills|2VSP previous state|3GOL benefactive|4PRD end state
orgasm.01|have a sexual climax||1PAG experiencer of climax|2CAU stimulus
orient.01|to adjust or focus, focusing on|orientation oriented|0PAG agent of focus, adjustment|1PPT entity focused, oriented|2GOL focused on, oriented towards|3VSP specific aspect of arg1 oriented
originate.01|create, come about|origin origination|0PAG creator|1PPT thing originated|2DIR source|3PRD attribute of arg1
ornament.01|decorate||0PAG decorator|1PPT thing ornamented|2MNR ornament
orphan.01|cause to not have parents||0PAG causer|1PPT orphan
orthodox.01|adhering to establishment/tradition||1PPT orthodox entity|2ADJ defining characteristic/name of the tradition
oscillate.01|move, swing, hover||0PAG agent, cause|1PPT thing oscillating
osculate.01|kiss by pressing lips together||0PAG couple, or first kisser|1PPT other half of the couple if listed separately
osculate.02|share at least three common points||1PAG first point of a curve|2PPT second piece of a curve; thing sharing common points
osculate.03|fall between two taxonomic groups||1PAG species|2LOC taxonomic groups it falls between
osmoregulate.01|regulation of osmotic pressure|osmoregulation osmoregulatory|0PAG organism|1PPT environment osmoregulated|2MNR instrument/method of osmoregulation
ossify.01|to make bone or like bone|ossified ossification|0PAG cause of solidification|1PPT entity made bone-like|2PRD result, attribute of arg 1
ostomy.01|surgery that creates an artificial opening between an organ and the skin||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organ is used
ostracize.01|to exclude from society, friendship, privileges, etc||0PAG ostracizers, agent|1PPT ostracized|2DIR ostracized from
other.01|be different, not the same, unusual||1PPT thing that is different; first item if seperate|2PPT different from what; second item|3EXT extent or manner; differs how
otherwise.01|be other than as expected||1PPT thing that is different|3EXT extent or manner
oust.01|cause to cease employment|ousting|0PAG employer|1PPT ex-employee|2DIR job
out.01|expose, reveal something (often negative) about someone||0PAG outter, exposer, revealer|1PPT person, thing being outted|2GOL entity outted to|3PRD attribute of arg 1
out.02|extinguished (fire, lights, power, etc)||1PPT thing formerly receiving power, fuel
out.03|eliminated from play||1PPT former player|2LOC game, play, competition
out.04|asleep, unconscious||1PAG sleeping beauty
out.05|having exhausted a resource/commodity||1PAG entity who doesn't have any left|2PPT what there isn't any left of
out.06|no longer in (state/location); away from||1PAG entity that is no longer in (state/location)|2LOC state or location not occupied
out_of_hand.10|uncontrolled, wild|in_hands|0PAG cause of wildness|1PPT wild, out of hand thing
out_of_hand.11|without thinking or consideration|in_hands|0PAG person doing the abrupt act|1PPT thing done or rejected without thinking
out_of_hands.08|not in possession of|in_hands|0PAG possessor|1PPT thing not possessed|2ADJ attribute of hands of arg0
out_of_hands.09|not in control of, not tasked with|in_hands|0PAG possessor|1PPT thing not possessed|2ADJ attribute of hands of arg0
out_of_line.05|be improper, or in a state of exceeding limits or expectations||0PAG improper entity|1PAG improper action|2PRP what was expected, proper
out_of_pocket.04|to occur without reimbursement||0PAG person paying|1PPT expenses, thing not being re-imbursed|2PPT acitvities costing money
out_of_pocket.05|unavailable, out of office||1PAG person unavailable|2PPT location or medium in which one is temporarily unavailable|3CAU activity causing out of pocket status
out_trade.02|to surpass another in trading||0PAG first trader|1PPT entity out-traded
outbid.01|bid more than||0PPT bidder|1PPT other, lesser bidder|2PRD goods
outbreak.01|natural disaster: rampant spread of disease||1PPT disease|2GOL victims, sick entities|3VSP casualties/injury toll|4VSP damages/cost
outbreak.29|natural disaster: rampant spread of disease||1PPT disease|2GOL victims, sick entities|3VSP casualties/injury toll|4VSP damages/cost
outcry.01|speaking out against||0PAG speaker|1PPT spoken out against/about|2GOL listener|3CAU for what (if in addition to arg1)
outdate.01|to make obsolete or out of date|outdated|0PAG causer of outdating|1PPT entity becoming outdated
outdistance.01|to surpass by a wide margin||0PAG entity ahead|1PPT entity outdistanced
outdo.01|to do something to a greater degree||0PAG entity doing better|1PPT entity outdone
outface.01|outstare||0PAG person staring|1PPT person outstared
outfit.01|provide with equipment|outfitting|0PAG provider|1PPT entity getting equipment|2PPT equipment, outfit
outflank.01|to gain a tactical advantage over||1PAG agent|2PPT entity outflanked
outflow.01|move like water in an outward direction||1PPT substance
outfly.01|fly beyond or faster than another||0PAG first flier who is winning, flying faster/further|1PPT other flier who is being outflown
outgoing.01|moving outwards||1PAG entity in motion|3DIR start point|4GOL end point
outgrow.01|become too big for||0PAG entity getting too big|1PPT too big for what
outgunned.01|overwhelm with (military) force||0PAG winner|1PPT loser|2MNR weapon, instrument if in addition to arg0
outing.07|pleasure trip, junket||0PPT traveler|1LOC destination
outlandish.01|far fetched, bizarre||1PAG outlandish entity
outlast.01|last longer than||0PAG longer lasting|1PPT shorter lasting
outlaw.01|make illegal||0PAG judicial body, agent|1PPT criminal activity
outleap.01|to leap beyond something else||0PAG first leaper who is leaping beyond something else|1PPT entity lept beyond by arg0
outline.01|describe roughly||0PAG describer|1PPT thing being described
outline.02|add material to the boundaries of a shape/form|outlining outlined|0PAG agent|1GOL shape outlined|2MNR the outline: instrument or material used
outlive.01|to last or experience for a long time||1PAG experiencer, thing continuing to live beyond its time|2PPT point of comparison, entity that arg1 is living beyond
outlying.01|adjective, describes something that is relatively far from a central location||0PAG thing located far away
outmanned.01|outnumber, or exceed in manpower||0PPT entity with more manpower|1PPT entity with less manpower
outmatch.01|exceed||0PPT thing outdoing|1PPT thing outdone
outnumber.01|be countably more||1PPT thing that's more|2PPT thing that's less|3PRD margin, EXT
outpace.01|move more quickly||0PAG entity moving faster|1PPT entity moving slower|2EXT margin
outperform.01|perform better||0PAG better performer|1PPT other performer|2EXT margin
outpouching.01|forming into an outward pouch||1PPT entity pouching outward
outpouring.01|moving liquids, outwardly||0PAG agent, pourer|1PPT liquid, thing flowing out|2DIR source|3GOL destination
outrace.01|outdo||0PPT thing outdoing|1PPT thing outdone
outrage.01|make very angry, extreme, causing outrage (or other extreme feeling)|outrageous outraged|0PAG stimulus of outrage, outrageous entity|1PPT enraged entity
outrageous.02|wild, over the top, possibly hilarious and wonderful||0PAG wild entity|1PPT entity deeming arg1 outrageous
outrank.01|surpass in rank||0PAG entity with higher rank|1PPT entity with lower rank
outrun.01|run faster than||0PAG chaser|1PPT slow-poke
outsell.01|sell better||0PAG better seller|1PPT other seller|2EXT margin
outshine.01|to be more splendid or successful||0PAG entity compared to|1PPT entity outshone
outside.09|outer part of a larger whole|outer|1PRT entity that is the outer portion|2WHL of what larger whole
outsmart.01|outdo||0PPT thing outdoing|1PPT thing outdone
outsource.01|contract work to an outside entity|outsourcing|0PAG entity contracting work out|1PPT work|2GOL outsourced to
outspoken.01|candid||0PAG speaker|1PPT topic
outstretch.01|name|outstretching outstretched|0PAG agent of stretching|1PPT body part, thing stretched outward|2GOL destination/goal
outstrip.01|exceed, be more than||0PPT thing that's more|1PPT thing that's less|2EXT margin, difference
outweigh.01|to weigh more, be more significant than||0PPT entity weighed|1PPT entity compared to
outwit.01|transcend||0PPT thing outdoing|1PPT thing outdone
ovation.01|celebration of using heavy applause||0PAG cheerers|1PPT entity cheered|2CAU grounds, reason for applause
over.01|finished, completed, no longer occuring||1PAG thing that is no longer occurring
over.02|be done dealing with a trauma, have come to terms with||1PAG entity done dealing with a trauma|2PPT the trauma
overarch.01|extend over, as an arch||1PPT arch
overawe.01|subdue through awe||0PAG causer of awe|1PPT overawed entity|2MNR instrument, if separate from arg0
overbake.01|overbake||0PAG baker|1PPT food
overbearing.01|bossy, controlling||0PAG bossy one|1PPT subject matter|2GOL target of bossiness, recipient
overbid.01|bid too much||0PAG bidder
overbid.02|bid more than someone else||0PAG higher bidder|1PPT lower bidder
overbudget.01|allocate too much money to some purpose||0PAG agent|1EXT amount of money overbudgeted|2PPT project receiving money
overburden.01|to load someone/thing with too great a burden||0PAG loader|1GOL carrier|2PPT load
overbuy.01|to buy in excessive amounts||0PAG buyer|1PPT thing bought|2DIR seller|3VSP price paid|4GOL beneficiary|5EXT overbought by how much?
overcast.01|cast over||1PPT thing or area being enclosed|2PPT thing being enclosed from
overcharge.01|ask too much (price)||0PAG seller|1VSP asking price|2GOL buyer|3VSP commodity
overcome.01|conquer, get past||0PPT overcomer|1PPT difficulty
overcommit.01|to bind or obligate beyond capacity||0PAG entity committing too much|1PPT entity committed|2GOL committed-to, recipient
overcontrol.01|control to too great a degree||0PAG controller|1PPT controlled|2MNR instumental, controlled with
overcook.01|overcook||0PAG cook|1PPT food
overcrowd.01|crowd together too much|overcrowding overcrowded|0PAG causer of overcrowding|1GOL container, space that is overcrowded|2PPT substance, crowd, that is overcrowding arg1
overdo.01|prepare to excess||0PAG maker, preparer|1PPT thing prepared, done
overdose.01|(cause to) consume too much narcotic, consuming too much drugs|overdosing|0PAG overdosed entity|1PPT narcotic
overdraft.01|draft an excess of the credit balance||0PAG agent, remover of credit|1PPT thing removed|2DIR removed from, source
overdramatic.01|greatly over-acted||1PAG over-actor
overdraw.01|overstate, exaggerate||0PAG overdrawer|1PPT thing overdrawn|2PRD attribute of arg1
overdraw.02|remove beyond means||0PAG remover|1PPT thing removed|2DIR source, removed from
overdue.01|still needed, but never actually scheduled||1GOL recipient|2PPT what is needed
overdue.02|past the scheduled time for||1PPT entity that was scheduled|2PRD what arg1 was scheduled to do/undergo/occur
overeat.01|eat too much|overeating|0PAG consumer|1PPT meal
overemphasize.01|emphasize too much||0PAG emphasizer|1PPT utterance|2GOL hearer
overestimate.01|guess|overestimation|0PAG estimator|1PPT thing overestimated|2VSP estimated-to-be, attribute of arg1
overexert.01|excessively exert|overexertion|0PAG exerciser, agent|1PPT entity exerted|2PRD exerted over
overexpress.01|excessively express a gene by producing too much of its effect or product|overexpression overexpressed|0PAG causal agent|1PPT gene being overexpressed|2MNR MNR of expression, symptoms
overextend.01|extend too far||0PAG agent of overextension|1PPT entity overextended
overfit.01|CAUSE a fit, such as in a complex model|overfitting|0PAG agent, causer of fitting|1PPT thing that fits|2GOL model fits what, where, or whom
overflood.01|flood with too much||0PAG agent/cause of flooding|1GOL location flooded|2PPT liquid
overflow.01|be too full||1GOL container|2PPT substance
overgraze.01|graze to the point of damaging the life cycle of vegetation|over-graze overgrazing|0PAG rancher|1PPT eater|2VSP vegetation eaten
overgrow.01|wild growth||1LOC garden|2PPT growth
overhang.01|hang over||0PPT thing hanging, thing over|1PPT thing hung over, thing under
overhaul.01|change, modify||0PAG causer of transformation|1PPT thing changing|2PRD end state|3DIR start state
overhear.01|hear by 'accident'||0PAG hearer|1PPT heard|2LOC location of speech, or speaker(s)
overheat.01|(cause to) get overly hot||0PAG agent (rare)|1PPT hot thing
overhunt.01|hunt a species or area to the point of damaging the herd|over-hunt overhunting|0PAG hunter|1PPT prey|2LOC habitat
overindulge.01|excessive consumption||0PAG consumer|1PPT item consumed excessively
overinflate.01|inflate too much|overinflation|0PAG causer of expansion, agent|1PPT thing growing|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
overjoy.01|to provide with much joy|overjoyed|0PAG agent, pleaser providing joy|1PPT patient, entity overjoyed|2MNR instrument used to cause joy when separate from arg 0
overlap.01|overlap, extending over something else, co-occurring, merging into the same space|overlapping|0PPT thing on top|1PPT thing on bottom|2EXT EXT, margin
overlay.01|lay over||0PAG who's putting what where, agent|1PPT thing laid|2LOC over what
overleap.01|leap past or overlook||0PAG jumper|1PPT obstacle
overlie.01|be positioned on top of||0PAG thing lying over something|1PPT thing being lied on
overload.01|cause to be over burdened||0PAG loader, agent|1GOL beast of burden|2PPT cargo|3MNR instrument
overlook.01|fail to notice||0PAG non-noticer, agent|1PPT thing overlooked
overlook.02|be oriented in a certain direction||0PAG place|1PPT direction
overnight.01|spend a night||0PPT alive entity
overnight.02|send by overnight mail||0PAG mailer|1PPT letter|2GOL mailed-to
overpay.01|to pay too much, pay in excess|overpayment|0PAG payer or buyer|1VSP money or attention|2GOL person being paid, destination of attention|3PPT commodity, paid for what
overplant.01|to plant too abundantly||0PAG planter|1PPT crop/seed/entity overplanted|2GOL land overplanted, where planted
overplay.01|play too boldly (as in poker or another competition)||0PAG player|1PPT thing played too boldly
overpopulate.01|cause the population to be too great||0PAG provider, causer of population explosion|1LOC area|2PPT population, thing replicating too quickly
overpower.01|conquer, sorta||0PAG entity with more power|1PPT entity with less
overpresent.01|overrepresent; present (statistically) more often than is true or fair||0PAG agent of (re)presentation|1PPT entity (re)presented
overprice.01|charge too much|overpriced|0PAG seller|1PPT commodity
overproduce.01|create too much||0PAG creator|1PPT creation|2DIR created-from|3GOL benefactive
overpursue.01|pursue too far||0PAG pursuer|1PPT entity pursued
overrate.01|rate higher than worth||0PAG entity establishing value|1PPT commodity or entity being evaluated|2PRD value, worth, grade
overreach.01|cause to be strained beyond means||0PAG agent, cause|1PPT thing straining beyond means
overreach.02|outwit,outdo (as in a race)||0PPT thing outdoing|1PPT thing outdone
overreact.01|to react too strongly|overreaction|0PAG entity overreacted|1PPT reason
overread.01|read again more closely, interperate to a greater degree||0PAG reader|1PPT thing read|2PRD predication, read as
overrelease.01|release too many||0PAG releaser|1PPT entity released|2DIR released from
overrepresent.01|depict as being more than is actual|over-represent overrepresenting|0PAG depictor|1PPT thing depicted|2PRD depiction
override.01|to prevail over or declare void|overriding|0PAG prevailer, agent|1PPT entity overriden
overrule.01|to prevail over or declare void||0PAG prevailer, agent|1PPT entity overruled
overrun.01|swarm over destructively||0PAG destructive hordes|1PPT unlucky victim
oversedate.01|make too calm with (too much) drugs|oversedation|0PAG oversedator|1PPT oversedated|2MNR instrument of oversedation
oversee.01|supervise|oversight|0PAG supervisor|1PPT thing supervised
oversell.01|to sell more than can be delivered||0PAG seller, agent|1PPT entity oversold
oversew.01|sew with close stiches that pass over both edges being attached||0PAG entity causing two objects to be attached|1PPT thing being sewn, first piece if they are seperate|2MNR instrument, thread|3PPT second piece if seperate|4PRD end state, attribute
overshadow.01|to dominate, make insignificant by comparison||0PAG entity dominating|1PPT entity overshadowed
overshoot.01|aim too far, exceed|overshooting|0PAG shooter|1PPT projectile|2GOL target|3EXT amount overshot by
oversight.02|to make an error or a mistake||0PAG mistaken entity, agent|1PPT thing overlooked/missed
oversimplify.01|make too simple|oversimplification|0PAG agent, causer|1PPT entity simplified
oversleep.01|sleep too long||0PAG sleepyhead|1EXT amount overslept
overspread.01|covering beyond intention||1PPT thing overspreading|2LOC overspread what
overstate.01|exaggerate||0PAG speaker|1PPT utterance|2GOL hearer
overstay.01|outstay one's welcome||0PAG agent, lingerer|1PPT theme, thing overstayed
overstep.01|be more than||0PPT thing that's more|1PPT thing that's less|2PRD margin, difference
overstimulate.01|cause too much of an increase||0PAG cause of stimulation|1PPT thing being stimulated|2MNR instrument, if agent also present|3PRD end state of arg1
overstock.01|stock again||0PAG agent, overstocker|1PPT theme, thing being stocked|2GOL destination (e.g. a shelf)
overstrain.01|strain too much||0PAG causer of strain|1PPT strained entity
overstress.01|place too much emphasis||0PAG overstresser|1PPT thing overstressed|2PRD attribute of arg1
overstretch.01|stretch excessively||0PAG agent, or cause of something overstretching|1PPT thing overstretched
oversubscribe.01|to pledge too much||0PAG contributer|1PPT contributed
overtake.01|surpass, go past||0PAG thing going beyond|1PPT thing left in the dust
overtax.01|charge too much tax||0PAG taxer|1PPT amount of tax|2GOL taxpayer|3VSP commodity
overthink.06|think about too much||0PAG thinker|1PPT thought|2PRD attributive
overthrow.01|to bring down, overturn||0PAG victor, agent|1PPT entity overthrown
overtop.01|surpass||0PAG surpasser|1PPT surpassed
overture.01|initiation, offer of negotiations/transaction|make_overture|0PAG entity offering, doing overture|1PPT thing proposed, offered|2GOL listener, entity arg1 is proposed, offered to
overturn.01|invalidate, reverse||0PAG overturner (us. judge or court)|1PPT thing overturned, law or judgement
overuse.01|use too much||0PAG user|1PPT thing used
overvalue.01|to assign too high a value to||0PAG assigner of value, agent|1PPT entity overvalued
overwash.01|wash too frequently||0PAG washer|1PPT thing washed too often
overweight.01|weigh down too heavily, overload||0PAG loader, entity loading/weighing down something|1GOL destination, thing being loaded/overweighted|2PPT entity weighing arg1 down, cargo
overweight.02|weighing more than what is healthy||1PPT overweight entity|2EXT amount over weight|3PRD weight measurement
overwhelm.01|overwhelm|overwhelmed overwhelming|0PAG overwhelmer|1PPT patient, overwhelmed|2MNR instrument or manner
overwinter.01|spend the winter|over-winter overwintering|0PAG entity spending the winter|1LOC location|2PRD occupation
overwork.01|work too hard||0PAG employer|1PPT worker
ovulate.01|produce and discharge eggs|ovulation|0PAG ovulator|1PPT egg, thing ovulated
owe.01|payment outstanding||0PAG payer or buyer|1PPT price paid|2GOL seller or person being paid|3PPT commodity
own.01|possess, own something|owned ownership|0PAG owner|1PPT possession
own_up.02|confess||0PAG confessor|1PPT sin
oxidize.01|to (cause to) convert into an oxide, combine with oxygen|oxidation|0PAG cause of oxidizing, scientist causing conversion|1PPT entity/element oxidizing|2PRD end state, oxidized to what
oxygenate.01|supply with oxygen|oxygenation|0PAG supplier of air, breather, agent|1PPT recipient, entity oxygenated
oyster.01|to dredge for or gather clams||0PAG agent or causer|1PPT entity gathered|2VSP gathered into|3GOL beneficiary
pace.01|move at same speed, keep, set pace|pacing|0PAG outside agent|1PPT first entity keeping/set at pace|2COM arg 1 is keeping pace with what?|3VSP mention of the pace itself
pace.02|walk back and forth nervously||0PAG pacer|1PPT path
pacify.01|make peaceful||0PAG peacemaker|1PPT pacified entity
pacing.03|set the speed of||0PAG outside agent|1PPT thing having a speed/pace|2EXT the pace
pack.01|fill, load|packing|0PAG packer, agent|1GOL beast of burden|2PPT cargo
pack.03|send|packing|0PAG sender|1PPT sent|2GOL sent-to
pack.05|carry with oneself, as with a gun|pack_away|0PAG carrier|1PPT thing carried
pack_away.04|ingest a large quantity||0PAG eater|1PPT meal
pack_up.02|fill up, load|packing_up|0PAG agent, packer|1PPT cargo
package.01|to place into a package|packaging|0PAG packager, agent|1PPT entity packaged|2PPT packing material/ package|3MNR instrument
pad.01|to fill||0PAG agent, causer|1GOL container|2PPT substance
paddle.01|propel with a paddle||0PAG person doing the paddling|1PPT thing being paddled|2DIR source|3LOC destination/location
paddywhack.01|flog||0PAG hitter|1PPT victim
padlock.01|fasten with a padlock||0PAG agent, fastener|1PPT thing fastened|2PPT thing fastened to
page.01|notify someone via beeper||0PAG notifier, agent|1PPT notified person
pain.01|cause hurt to|painful pained|0PAG entity causing pain, cause|1PPT entity experiencing hurt/damage
painless.01|not causing pain||0PAG thing not causing pain|1PPT experiencer
paint.01|put paint on a surface|painting|0PAG agent, painter|1GOL surface|2PPT explicit mention of paint
paint.02|create pictures with paint|painting|0PAG artist|1PPT art|2GOL benefactive
paint.03|depict, describe|painting|0PAG describer|1PPT thing described|2PRD secondary attribute, described-as
pair.01|join two things, matching, mating|pairing|0PAG joiner|1PPT first thing, or both things|2PPT second thing, if separate
pair_off.03|split off into a pair, pairs||0PAG causal agent|1PPT first entity (or both) forming a pair|2PPT second entity in the pair|3PRD secondary predication
pair_up.02|same as pair.01||0PAG joiner|1PPT first thing, or both things|2PPT second thing, if separate
palaver.01|have a lengthy discussion||0PAG first or all converser|1COM other converser|2PPT topic of conversation
pale.01|become pale, light in color (perhaps unhealthily so)||1PPT entity becoming pale
pale.02|seem weak by comparison||1PPT thing seeming pale, weak|2VSP in comparison to
pale.03|be characterized as light in color (perhaps unhealthily so), pallid, feeble||1PPT entity described as pale|2VSP specific aspect of arg1 that is pale
pall.01|become less interesting or attractive||1PPT thing becoming less interesting|2VSP experiencer
palliate.01|relieving or alleviating symptoms (temporarily)|palliation palliative|0CAU cause of improvement, agent|1PPT entity becoming better|2MNR instrument, if separate from agent
pallor.01|unnatural paleness||1PPT pale thing
palm_off.01|dispose of by deception||0PAG disposer, agent|1PPT thing disposed of
palmitoylate.01|attach fatty acids to a membrane protein|palmitoylation|0PAG intentional agent of palmitoylation (e.g. scientist)|1PPT thing palmitoylated|2MNR instrument, enzyme performing the palmitoylation|3PRD result of palmitoylation|4PPT fatty acid, molecule added to Arg1
palpable.02|able to be felt by palpation||0PAG palpator|1PPT entity palpated
palpate.01|physically feel or handle|palpation|0PAG palpator|1PPT entity palpated
palpitate.01|beat or pound rapidly|palpitation|0PPT palpitater|1PPT thing beaten
pamper.01|indulge, treat (excessively?) nicely|pampering|0PAG pamperer|1PPT pampered
pan.01|to wash dirt in a pan to separate out the precious metals||0PAG (gold)panner, agent|1PPT precious metals
pan.03|sweep slowly across||0PAG cause, agent|1PPT camera, view|2LOC across what
pan_out.02|to turn out well||0PAG entity panning out
pancreaticoduodenectomy.01|removal of several organs, including: the head of the pancreas, the duodenum or part of the duodenum, the bile duct, the gallbladder, and sometimes other tissue|pancreatoduodenectomy|0PAG remover|1PPT removed|2SRC removed from
pancreaticojejunostomy.01|surgery that creates a connection between the pancreatic duct and the jejunum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
pancytopenic.01|having abnormally low blood cell count||1PPT entity with fewer-than-average blood cells
pandemic.01|natural disaster: globe-wide epidemic||1PPT disease|2GOL victims, sick entities|3VSP casualties/injuries|4VSP damages/cost
pander.01|appeal, be attractive, indulging, placating|pandering|0PAG appealing thing|1PPT entity attracted
panel.01|cover with panels||0PAG agent, placer of panels|1GOL wall, entity being covered with panels|2PPT panels themselves, type of panel
pangreen.01|taiwanese political party||1PAG pan green entity
panhandle.01|accost someone in order to beg||0PAG begger, panhandler|1PPT person accosted|2VSP money, item panhandler is begging for from arg 1
panic.01|be all afluster, cause to be terrified||0PAG stimulus|1PPT poor fearful entity
pant.01|breathe heavily||0PAG panter
pant.02|speak pantingly||0PAG speaker|1PPT utterance|2GOL listener
pantomime.01|communicate with gestures||0PAG gesturer|1PPT gesture itself|2GOL gestered to
pap.01|procedure for collecting cells from cervix for testing|pap_smear pap-smear pap_test|0PAG performer of procedure|1PPT undergoer of procedure
paper.01|cover with paper.||0PAG agent, wrapper|1GOL entity, object covered with paper|2PPT paper itself, type of paper
papillary.01|relating to papillae||1PPT papillary entity
parachute.01|travel via parachute||0PPT thing with a parachute|1LOC where?
parade.01|walk showily||0PAG agent|1PAG entity being paraded
parade.02|celebratory march/showing||1PAG marching/celebrating entities|2PRP party, occasion|3LOC thing being displayed
paragraph.01|divide into paragraphs||0PAG agent defining paragraph boundaries
paragraph.02|write paragraphs||0PAG writer|1PPT topic
parallel.01|be an equal to, match||0PAG thing under consideration, figure|1PPT in comparison to, ground
paralyze.01|to make powerless|paralyse paralysis paralyzed|0PAG cause of paralysis, agent|1PPT entity paralyzed
parameterize.01|describe or represent in terms of a parameter|parameterise parameterization parameterisation|0PAG describer|1PPT entity described|2PRD secondary attribute
paramutable.03|in a position to be paramutated by another allele||0PAG paramutagenic allele (causer of mutation)|1PPT paramutable allele (entity changed, also includes mentions of the entire locus/gene or organism)|2LOC the larger organism
paramutagenic.02|capable of trasfering a paramutation to another allele||0PAG paramutagenic allele (causer of mutation)|1PPT paramutable allele (entity changed, also includes mentions of the entire locus/gene or organism)|2LOC the larger organism
paramutate.01|one allele transfering a heritable change onto a counterpart allele.|paramutation paramutated paramutant|0PAG paramutagenic allele (causer of mutation)|1PPT paramutable allele (entity changed, also includes mentions of the entire locus/gene)|2LOC the larger organism|3VSP iteration
paranoid.01|fearing/distrusting to the point of distraction||0CAU stimulus/fear|1PPT sufferer of paranoia
parapelvic.01|near the pelvic region||1PAG entity in the pelvic region
paraphrase.01|summarize, rephrase someone else's words||0PAG speaker, writer, agent|1PPT old statment, thing paraphrased|2PRD new statement
parasail.01|name|parasailing|0PAG entity driving the boat (outside agent of parasailing)|1PPT entity in the parasail
parasitize.01|become a parasite to a host|parasitise parasitization parasitisation|0PAG parasite|1PPT host
parathyroidectomy.01|surgical removal of one or more parathyroid glands||0PAG remover|1PPT removed|2SRC removed from
parboil.01|blanch||0PAG cook|1PPT food
parcel_out.01|to divide into parts and distribute||0PAG divider, agent|1PPT entity parceled out|2GOL recipient
parch.01|make very very dry|parching parched|0PAG cause of dryness, agent|1PPT dry thing
pardon.01|relieve of guilt||0PAG pardoner|1PPT guilty party|2PRD for what
pardon.02|give forgiveness, usually for a minor social misstep||0PAG person forgiving the faux pas|1PPT guilty party, misstepper|2CAU crime, sin or faux pas
pare.01|cut off unnecessary bits, reduce size|paring|0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
pare.02|quantifiable reduction, reducing quantifiably|paring|0PAG cutter|1PPT thing being reduced|2EXT EXT|3DIR start point|4GOL end point
pare_down.03|phrasal cut off unnecessary bits, reduce size|paring_down|0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
pare_down.04|phrasal quantifiable reduction, phrasal reducing quantifiably|paring_down|0PAG cutter|1PPT thing being reduced|2EXT EXT|3DIR start point|4GOL end point
parent.01|act like a parent (rear a child), being a parent to; rearing|parenting|0PAG parent|1PPT child
paretic.01|experiencing partial paralysis||0PAG cause of paralysis|1PPT person/body part experiencing paralysis
parity.01|number of births a person has had|P|0PAG person who gave birth|1PPT number of births
park.01|to leave temporarily|parking|0PAG parker, agent|1PPT entity parked|2GOL parking place
parlay.01|use advantageously||0PAG user|1PPT used; impelled agent|2PRD impelled action, proposition
parody.01|to satirize or imitate||0PAG imitator|1PPT entity imitated
parole.01|release from detention, put on parole||0PAG releaser|1PPT criminal, parolee|2DIR released from
parquet.01|to decorate a floor with parquetry (inlaid woodwork)||0PAG decorator|1GOL floor decorated|2PPT parquetry itself, type of parquetry
parrot.01|repeat back what someone has said, like a parrot||0PAG parrot|1PPT repeated entity/utterance|2GOL hearer
parry.01|deflect an attack||0PAG defender|1PPT attack|2MNR instrument, defensive weapon
parse.01|analyze into parts||0PAG parser|1PPT thing analyzed|2PRD end state, parts
part.01|to separate, break up||0PAG agent, causer|1PPT entity/entities parted|2PPT second entity parted
partake.02|to take or have a part in; participate|take_part|0PAG agent, entity participating|1PPT take a part in what?
partake.03|take a portion, perhaps as of a meal||0PAG partaker|1PPT meal, etc.
partial.01|partial||1PPT partial entity|2PPT partial to what?
participate.01|take part in|participation|0PAG agent, entity participating|1PPT participating in what?
particular.01|unique (to an entity/locale)||1PAG unique thing|2PPT unique to whom/what
particular.02|choosy, picky, expressing with great detail||0PAG AGENTIVE picky entity|1PPT subject matter arg0 is picky about
partisan.01|favoring one party||1PPT partisan entity|2GOL towards whom
partition.01|to divide||0PAG entity dividing, agent|1PPT entity divided, patient|2PRD divided into what, end state, oblique|3DIR divided from what, source
partner.01|partner||0PAG first partnerer|1COM second partnerer, if separate from Arg0
party.01|to work together, act festively together||0PAG focussed party, agent|1PPT second party
pass.01|bill becomes law|passing passage|0PAG legislative body|1PPT bill, state prior to passing|2PRD law, state after passing
pass.02|overtake||0PAG entity moving ahead|1PPT entity falling behind
pass.03|go by|passed passage|1PPT thing passing
pass.04|allow to go by||0PAG allower|1PPT thing let go by
pass.05|give||0PAG giver|1PPT thing changing hands|2GOL getter
pass.06|suffice, get away (with)||1PPT thing passing|2PRD attributive
pass.07|pass a class, pass a test||1PAG student|2PPT test
pass.08|push through a passage (like a clot)||0PAG passer|1PPT thing passed (clot, gas, kidney stone, etc)
pass.20|die|passing|1PPT entity dying
pass.21|overtake|passing make_pass|0PAG entity moving ahead|1PPT entity falling behind
pass.22|make a pass at, attempt something (esp flirtation)|make_pass|0PAG entity attempting something|1PPT thing attempted (often "at" phrase)
pass_away.16|die||1PPT dead entity
pass_by.17|overtake, go past||0PAG entity moving ahead; passing entity|1PPT entity falling behind; thing passed
pass_off.18|offer for acceptance under false pretext||0PAG faker|1PPT thing offered|2GOL (possibly) duped judge|3PRD fake attribute of Arg1
pass_on.09|give, pass_on: give|passing_on|0PAG giver|1PPT thing changing hands|2GOL getter
pass_on.14|transmit||0PAG transmitter|1PPT thing transmitted|2GOL transmitted to
pass_on.15|die||1PPT thing dying
pass_on.19|to move past||0PAG mover|1PPT thing moved, package|2DIR moved from|3GOL moved to
pass_out.10|distribute||0PAG distributor|1PPT thing distributed|2GOL distributed to
pass_out.11|faint||0PAG fainter
pass_over.12|ignore, leave behind||0PAG ignorer|1PPT thing ignored
pass_up.13|relinquish||0PAG entity relinquishing one item|1PPT item relinquished|2PPT in favor of another
passe.01|no longer in vogue||1PPT passe entity
passionate.01|ardent, feeling extreme emotion towards||0PAG passionate one|1PPT about what
passivate.01|coat to protect from corrosion|passivation|0PAG agent, entity causing coating|1PPT entity recieving protection|2MNR chemical used as coat or protectant|3PRP protected from (ie corrosion)
passive.01|inactive, nonviolent||1PAG passive entity|2GOL target of passive nature: passive about who/what?
passive.02|in the passive voice||1PPT verb, sentence, clause
paste.01|attach using paste||0PAG agent, entity doing the tying|1PPT patient, thing(s) being tied|2PPT instrument, string|3PRD attribute of arg1
paste.02|get beat up||1PPT entity suffering
pasteurize.01|eliminate bacteria in liquid by heating||0PAG pasteur, heater, agent|1PPT liquid
pasture.01|to put out to graze||0PAG pasture-er|1PPT thing pastured|2GOL pasture, location
pat.01|touch lightly, friendlily with the hand||0PAG patter|1PPT patted
patch.01|to mend or supply with a patch||0PAG mender, agent|1GOL thing patched
patch.03|administer an eyepatch|patching|0PAG patch-placer|1GOL eye or lens patched|2PPT eyepatch
patch_up.02|to mend or supply with a patch||0PAG mender, agent|1PPT thing patched
patent.01|to obtain a patent for||0PAG holder of patent|1PPT invention|2COM inventor, if separate from arg0
patent.02|be free or clear of, open||1PPT entity that is free of debris
pathetic.01|sad, pitiable||1PPT pathetic entity
pathologic.01|caused by/indicating disease/pathology||1PAG pathologic entity|2PPT disease/pathology indicated
pathologize.02|categorize something as a pathology|pathologization|0PAG agent doing the categorizing|1PPT pathological behavior|2PRD specific characterization
pathology.03|laboratory examination of tissue|pathologically path|0PAG examiner|1PPT examined (pt or tissue)
patient.01|patient||1PPT patient entity|2PPT patient with/about what/whom?
patrol.01|to monitor while in motion||0PAG patroller, agent|1LOC area, place
patronize.01|give money to, funding, being a customer of|patronage|0PAG patron, agent|1PPT entity patronized
patter.01|patter||0PAG causer of pattering, agent (transitive subject)|1PPT thing emitting pattering noise, theme (intransitive subject, transitive object)|2LOC loctation of pattering
pattern.01|copy, as if following a pattern||0PAG copier, agent|1PPT copy|2DIR original
pauper.01|make poor||0PAG authority, cause|1PPT pauper
pause.01|to suspend an action, to hesitate||0PAG thing pausing, agent or action
pave.01|cover a wide flat surface||0PAG applier of cover, agent|1GOL surface|2PPT paving material
pave.02|pave the way: prepare||0PAG preparer|1PPT the way|2PRP for what
paw.01|to handle clumsily||0PAG handler, agent|1PPT thing handled, patient
pawn.01|to temporarily sell (personal property),||0PAG seller|1PPT thing deposited
pay.01|cf buy and sell, pay for, pay for again|paid payment make_payment repayment|0PAG payer or buyer|1VSP money or attention|2GOL person being paid, destination of attention|3PPT commodity, paid for what
pay.04|succeed, work out||1PPT thing succeeding or working out
pay_down.06|reduce indebtedness||0PAG payer|1PPT debt
pay_off.02|pay off|payoff_off|0PAG payer|1PPT debt|2GOL owed to whom, person paid
pay_off.05|succeed, work out (phrasal)||1PPT thing succeeding, working out
pay_out.03|pay out||0PAG payer or buyer|1VSP money or attention|2GOL person being paid, destination of attention|3PPT commodity, paid for what
pay_up.07|same as pay.01 but sounds tougher||0PAG agent, payer|1PPT money paid|2GOL person being paid, given the money|3PPT commodity, money paid for what?
payout.01|provide a payout||0PAG payer or buyer|1PPT money (or similar)|2GOL recipient of payout|3PRP commodity, paid for what
peace.01|state of peace|peaceful|0PAG maker, stimulus of peaceful state|1PPT experiencer of peaceful state, peace made with whom?
peacekeep.01|maintain peace|peacekeeping|0PAG peacekeeper|1PPT arg name
peacemake.01|to make peace||0PAG peacemaker
peak.01|reach a maximum||1PPT thing being described|2PRD maximum|3GOL benefactive
peal.01|(cause to) emit sound like a bell||0PAG bellringer|1PPT bell
pearl.01|to dive, fish, or search for pearls||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
peck.01|take away bit by bit (like a bird eating)||0PAG pecker|1PPT thing pecked at
peck.02|hit with beak||0PAG hitter, bird|1PPT thing hit|2MNR beak|3PRD end state of arg1
peculiar.01|peculiar||1PPT peculiar thing|2PPT peculiar to whom?
pedal.01|make a bicycle go||0PAG pedaller|1PPT bicycle|2LOC path
peddle.01|to sell or offer for sale||0PAG seller|1PPT thing peddled|2GOL peddled to|3VSP price
pederastize.01|to expose to pederasty, wherein an adolescent boy has an erotic relationship with an adult male||0PAG adult, entity initiating relationship|1PPT child, entity subjected to relations with an adult man
pedestrian.01|undistinguished||1PPT ordinary entity
pedunculate.01|grow in a peduncle or stalk||1PPT thing growing
pee.01|to urinate||0PAG person urinating|1PPT cognate object, hopefully urine and unspecified
peek.01|look at, sneakily||0PPT looker|1PAG looked at
peel.01|to strip, pull off||0PAG remover, agent|1DIR entity peeled
peel_off.02|to cut away, pare||0PAG remover, cutter, agent|1PPT entity peeled off
peep.01|a short, shrill little cry or sound, as that of a baby bird||0PAG twitter-er
peep.02|to look slyly, pryingly, or furtively||0PPT person peeping|1PAG peeping at
peer.01|to look searchingly||0PPT looker, searcher, agent|1PAG entity peered into/at/over...
peeve.01|annoy||0PAG annoyer|1PPT annoyed|2MNR instrument, if separate from arg0
peg.01|stabilize (a price)||0PAG cause of stabilization, agent|1PPT entity pegged|2PRD pegged to/at
peg.02|peg it: to die||0PAG entity dying|1PPT fixed: "it"
pelt.01|hit,throw||0PAG pelter, thrower, agent|1PPT thing(s) thrown, theme|2GOL pelted, victim, destination
pen.01|write (with a pen)||0PAG writer|1PPT thing written|2GOL written-to
pen.02|put into a pen, enclose||0PAG penner|1PPT penned
pen_up.03|keep repressed, in a real/metaphorical pen||0PAG person/agent causing something to be penned up|1PPT thing being penned up
penalize.01|to subject to a penalty||0PAG applier of penalty, agent|1PPT entity penalized|2PRD thing penalized for
pencil.01|write||0PAG writer|1PPT thing penciled|2GOL destination
pend.01|remain unsettled; wait|pending|1PPT waiting entity|2GOL waited for
penetrate.01|go into, enter|penetration|0PAG entity entering|1PPT place or thing entered
pension.01|grant/pay a retirement benefit to||0PAG pension giver|1GOL pension recipient|2PPT the pension itself
pension_off.02|let go from employment with an attractive pension||0PAG pension giver|1GOL pension recipient|2PPT the pension
people.01|populate||1PPT area|2PRD population
pep_up.01|increase one's pep level||0PAG pepper (one who give pep)|1PPT one receiving pep
pepper.01|apply sparsely, like pepper||0PAG applier|1GOL applied to|2PPT metaphorical pepper
pepperspray.01|spray with mace (or similar)||0PAG sprayer|1GOL victim|2PPT the pepperspray itself
perambulate.01|perambulate||1PPT entity moving, perambulater(s)|2DIR start point|3GOL end point|4LOC path
perceive.01|to become aware of, understand|perception|0PPT perceiver|1PAG entity perceived|2PRD secondary predication, perceived as
perceptibility.03|ability to be detected|perceptible|0PAG perceiver|1PPT thing perceived|2PRD seondary predication, perceived as
perceptive.02|aware, sensitive to perception||0PAG perceiver|1PPT subject matter of perception|2PRD perceptive action
perch.01|like a bird||0PAG placer, agent|1PPT thing perched|2LOC perched on, location
percolate.01|pass or ooze through|percolation|0PAG agent of percolation|1PPT liquid substance|2LOC passing through what
percuss.01|striking, knocking, tapping|percussion|0PAG agent, percusser|1PPT entity percussed|2MNR instrument, thing percussed by or with
perfect.01|to bring to perfection|perfection|0PAG cause of perfection, agent|1PPT entity perfected
perfect.02|flawless, exactly suited for||1PPT perfect thing|2GOL suited for
perforate.01|perforate, puncturing|perforation|0PAG agent, perforator(s)|1PPT thing(s) being perforated, patient|2MNR instrument of perforation
perform.01|entertain, put on a show|performance have_performance|0PAG performer|1PPT performance, thing performed|2MNR instrument
perform.02|carry out a task or action|performance have_performance|0PAG agent, entity doing task|1PPT action/tasks performed, kind of tasks done|2MNR assessment of performance
perfume.01|apply perfume to||0PAG applier|1GOL thing getting perfumed|2PPT explicit mention of perfume itself
perfuse.01|permeate, suffuse, or forcing a liquid to flow over/through something|perfused perfusion|0PAG causal agent|1PPT entity suffused with fluid/substance (patient)|2VSP fluid/ substance introduced
perihepatic.01|in the vicinity of the liver||1PPT entity in the vicinity of the liver
perineural.01|in the vicinity of a nerve or nerves||1PPT entity in the vicinity of a nerve
periodize.01|split into periods, assign to a period|periodizing|0PAG agent of splitting/assigning|1PPT thing split into periods or assigned to a period|2PRD period(s) split into/assigned to
periportal.01|in the vicinity of or relating to the portal vein||1PPT entity relating to the portal vein
perirectal.01|in the vicinity of the rectum (may or may not include the rectum)||1PPT entity in the vicinity of the rectum
perish.01|die, expire, dead|perished|0PPT expiring entity
peritumoral.01|around a tumor||1PPT entity around the tumor
periumbilical.01|in the vicinity of the navel||1PPT entity in the vicinity of the navel
perjure.01|legally swear to something false|perjury|0PAG liar|1PPT enitity perjured (usually self)|2PRD the lie, oath
perk_up.01|to gain or regain energy or liveliness||0PAG causer|1PPT entity energised
perm.01|perm hair||0PAG permer|1PPT hair|2PRD end state
permanent.01|lasting indefinately, fixed||1PPT lasting thing|2VSP specific aspect of arg1 that lasts
permeate.01|to spread throughout||0PAG entity spreading|1PPT entity permeated
permissible.03|allowable||0PAG allower|1PPT action, thing allowed|2GOL extracted allowed-agent
permissive.02|allowing, accepting||0PAG allower|1PPT action, thing allowed|2GOL extracted allowed-agent
permit.01|permit, let, allow|permission give_permission|0PAG allower|1PPT action allowed|2GOL extracted allowed-agent
perpetrate.01|do, act, commit||0PAG perp|1PPT crime|2GOL victim
perpetuate.01|make last longer/forever||0PAG causer of lasting long|1PPT thing lasting long
perplex.01|confuse||0PAG agent, cause|1PPT experiencer, entity perplexed|2MNR instrument
persecute.01|to oppress or harass|persecution|0PAG persecutor|1PPT persecutee
perseverate.01|obsessive repetition, or repetitious obsession|perseveration|0PAG perseverator|1PPT thing obsessed over, repeated
persevere.01|persist on face of hardship||0PAG person persisting|1PPT continued action
persist.01|continue, continuing relentlessly|persistent persistence|0PAG causal agent|1PPT thing continuing, persisting
personal.02|private, pertaining to an individual||1PAG private thing|2PPT individual it is private/pertaining to
personalize.01|to make personal||0PAG cause, agent|1PPT entity personalized
personify.01|to represent a thing or abstraction in the form of a person||1PPT abstraction|2PRD person-form
perspire.01|sweat||0PAG sweater|1PPT the sweat itself
persuade.01|impelled action-- convince|persuasion|0PAG convincer|1PPT impelled agent|2PRD impelled action, proposition
persuasive.02|capable of persuasion||0PAG persuasive entity|1PPT entity persuaded|2PRD idea/action arg1 is persuaded into
pertain.01|to have reference, relate||0PAG entity pertaining|1PPT pertaining to
pertinent.01|relevant||1PAG relevant entity|2PPT relevant to what
perturb.01|disturb, upset|perturbation|0PAG stimulus of perturbation|1PPT perturbed entity
peruse.01|examine idly||0PPT examiner, agent|1PAG thing perused
pervade.01|to spread or diffuse|pervasive|0PAG entity spreading|1PPT entity spread through
pervert.01|make impure|perversion|0PAG perverter|1PPT entity becomeing impure|2MNR instrument (if in addition to arg0)
pester.01|to bother, harass||0PAG causer|1PPT person pestered
pet.01|pet||0PAG petter(s), agent|1PPT thing(s) petted, patient|2MNR instrument of petting
pet.02|to test with positron emission tomography imaging|PET PET_scan PET_scan_imaging do_PET_scan|0PAG performer|1PPT patient
peter.01|dwindle. (no particle)||1PPT thing dwindling
peter_out.02|dwindle to nothing||0PAG agent|1PPT thing dwindling|2DIR start state|3PRD end state
petition.01|request support, to address a petition to,||0PAG asker, agent|1PPT request
petrify.01|harden||0PAG causer of hardening|1PPT entity becoming hard|2PRD resulting rock-like state
petty.01|trivial (may require concatenation)||1PPT petty entity
pg.01|parental guidance movie rating||1PPT pg movie or entity
phase_in.02|introduce in increments||0PAG agent|1PPT thing being phased in
phase_out.01|eliminate||0PAG eliminator|1PPT thing eliminated
phat.01|slangily hip, fly, rad, dope||1PAG phat thing
phenomenon.01|unusual occurance||1PPT unusual thing
philander.01|carry on flirtations, affairs insincerely, esp with male subject|philandering|0PAG philanderer
philosophize.01|talk philosophically||0PAG philosopher|1PPT philosophical topic
phone.01|to telephone|phoning|0PAG agent making a call|1GOL receiver|2PPT message
phosphoresce.01|become phosphorescent||0PAG cause, agent (unlikely?)|1PPT patient, thing phosphorescing|2PRD end state
phosphorylate.01|introduce a phosphate group into an organic compound|phosphorylation|0PAG intentional agent of phosphorylation (e.g. person)|1PPT thing phosphorylated (e.g. protein or another organic molecule)|2MNR instrument (e.g. enzyme)|3PRD product of phosphorylation (e.g. protein or another organic molecule)
photocoagulate.01|destroy tissue with an intense laser beam||0PAG doctor/surgeon|1PPT patient, tissues, entity destroyed
photocopy.01|to make a photographic reproduction of||0PAG copier, agent|1PPT thing copied
photograph.01|take a picture, create a photograph|photo take_photograph take_photo|0PAG photographer|1PPT subject
photosynthesize.01|convert light energy into chemical energy|photosynthesis|0PAG causer of change (ie plant, cloroplast)|1PPT entity undergoing change (ie light energy)|2PRD resulting state, arg1 converted into (ie chemical energy)|3GOL benefactive, when seperate from arg0
phrase.01|to express orally or in writing||0PAG person phrasing, expressing something|1PPT thing phrased, expressed|2PRD phrased as what? how arg1 is phrased
physical.01|examination of the body by a medical professional|physical_exam physical_examination exam get_a_physical give_a_physical have_a_physical|0PAG examiner|1PPT examined
physiologic.01|of an organism's normal functioning||1PPT physiologic thing
pick.01|select from a group, plucking|picking|0PAG picker|1PPT thing picked|2DIR group or source|3GOL benefactive
pick.09|work at with long slender instrument||0PAG picker|1PPT thing picked (at)
pick.10|pick at, take small pieces out of||0PAG agent, picker|1PPT patient, thing picked at
pick_away.07|remove small pieces from||0PAG remover, picker, agent|1PPT thing picked away at
pick_off.08|pick off: remove pieces||0PAG remover, agent|1PPT pieces|2DIR source
pick_off.12|pick_off: target and eliminate from a distance, like a sniper||0PAG sniper|1PPT target
pick_on.02|pick on: bully||0PAG bully|1PPT bullied
pick_out.03|select from a group||0PAG picker|1PPT thing picked|2DIR group or source
pick_up.04|pick up: acquire||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR seller|3VSP price paid|4GOL benefactive
pick_up.05|pick up: increase||1PPT thing increasing|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
pick_up.06|pick up: resume||0PAG agent of resuming|1PPT thing resuming or continuing
pick_up.11|discover, spot, find, notice||0PAG finder|1PPT thing found, discovery
picket.01|avoid|picketing|0PAG picketer|1PPT unpleasant entity
pickle.01|preserve in vinegar||0PAG agent, pickler|1PPT thing becoming pickled
pickpocket.01|to steal from the pocket or purse of others in public places||0PAG pickpocket, thief|1PPT thing taken|2DIR person pickpocketed|3GOL taken for
picnic.01|have picnic||0PAG eater|1PPT eaten
picture.01|display in a picture|take_picture|0PAG displayer, agent|1PPT thing pictured
piece.01|to assemble, put together||0PAG assembler, agent|1PPT entity pieced|2DIR pieces|3PRD together
pierce.01|poke a hole in, go through such a hole|piercing|0PAG piercer|1PPT material pierced|2MNR instrument, if arg0 is agent and also present|3GOL what's on other side of material
pigeonhole.01|to assign to a definite place in an orderly system||0PAG agent, person assigning another entity a definite role/place|1PPT entity pigeonholed, assigned a role/place|2PRD pigenholed as what? role or position assigned/describing arg 1
piggyback.01|ride along with||0PAG rider|1PPT thing ridden (the piggy?)
pigment.01|to add color or pigment to something|pigmentation|0PAG agent, person adding pigment|1PPT thing pigment is added to|2PRD pigment/color substance, if explicit
pilates.01|do pilates exercises||0PAG exerciser
pile.01|make a pile||0PAG piler|1PPT substance being piled|2GOL explicit mention of pile, or destination/location
pile.03|move in an untidy fashion||1PPT entity in motion|2GOL destination
pile_on.04|add to a pile||0PAG agent of piling|1PPT substance being piled|2GOL explicit mention of pile
pile_up.02|make a pile||0PAG agent of piling|1PPT substance being piled
pilfer.01|steal in small quantities||0PAG thief, agent|1PPT thing stolen|2DIR stolen from|3GOL sloten for
pilgrimage.01|journey||0PAG pilgrim, traveller
pillory.01|to expose to ridicule and abuse||0PAG causer|1PPT entity pilloried
pilot.01|fly a plane; test run a program||0PAG pilot; tester|1GOL plane; program
pimp.01|act as a pimp, selling the sexual service of prostitutes (or metaphorical extension)|pimping|0PAG pimp|1PPT prostitute|2VSP price paid|3GOL sex buyer
pimp.02|embellish with amazing, outrageous and stylish features/decorations|pimping|0PAG decorator, agent|1PPT thing decorated|2MNR embellishments
pimp_out.03|act as a pimp, selling the sexual services of prostitutes (or metaphorical extension)|pimping_out|0PAG pimp|1PPT prostitute|2VSP price paid|3GOL buyer of services
pimp_out.04|embellish with outrageous and amazing decorations/features|pimping_out|0PAG decorator, agent|1PPT thing decorated|2MNR embellishments
pin.01|attach with a pin||0PAG agent, entity causing two objects to be attached|1PPT first thing being pinned|2PPT second thing, pinned to what|3MNR instrument, pin
pin_down.02|lock or establish clearly||0PAG agent, entity causing two objects to be attached|1PPT first thing being pinned|2PPT second thing, pinned to what|3MNR instrument
pinch.01|squeeze tightly to cause pain||0PAG pincher, agent|1PPT thing touched|2MNR touched with, if separate from agent
pinch.02|slangy steal||0PAG thief, agent|1PPT thing stolen|2DIR stolen from
pinch.03|various idioms||0PAG agent|1PPT thing pinched
pinch.04|be miserly; avoid spending money|pinch_pennies|0PAG person avoiding spending|1GOL purpose of saving
pinch.05|arrest or capture|pinching|0PAG police, person doing the arresting|1PPT person captured, pinched|2CAU crime; pinched for what?
pine.01|long for, expire for lack of||0PAG piner|1PPT thing desired
pine_away.02|long for, expire for lack of||0PAG piner|1PPT thing desired
ping.01|make pinging noises||0PPT pinger
pinion.01|bind or restrain||0PAG binder|1PPT entity being bound
pink.01|make a light tapping noise||0PPT entity making the pinking noise
pink.02|cut in a zigzag pattern using pinking shears||0PAG agent, person holding the shears|1PPT patient, fabric being cut|2MNR pinking shears
pink.03|puncture with small holes||0PAG agent, one making the holes|1PPT entity being punctured|2MNR instrument, sharp object|4PPT holes
pink.04|pink color||0PAG causer of pinkness|1PPT pink thing|2VSP specific aspect of arg1 that is pink
pinktan.01|having a pink-tan color||1PPT thing with a pink-tan color
pinpoint.01|determine quite detailedly||0PAG decider|1PPT thing decided
pioneer.01|come up with a new idea|pioneering|0PAG thinker|1GOL new idea
pip.01|remove (crusty scale from a bird's tongue)||0PAG remover|1DIR entity having something removed (usually a bird)|2PPT scale, object removed
pipe.01|transport in a pipe||0PAG causer of motion|1PPT thing in motion|2GOL destination|3DIR source
pipe_down.03|stop speaking||0PAG (non-) speaker
pipe_up.02|begin speaking||0PAG speaker|1PPT utterance
pique.01|spark interest||0PAG causative agent|1PPT thing piqued (usually interest)|2CAU causative instrument (if agent already present)
pirate.01|be a pirate, steal||0PAG pirate, thief, agent|1PPT thing stolen|2DIR stolen from
pirouette.01|pirouette||0PAG agent, causer of pirouette (transitive subject)|1PPT pirouetter, theme (intransitive subject, transitive object)|2LOC location of pirouette
piss.01|urinate|take_piss|0PAG pisser
piss.03|anger: non-phrasal|pissed|0PAG agent/cause of anger|1PPT angry entity|2MNR additional reason for anger, if in addition to arg0|3EXT intensifier
piss_off.02|angry, phrasal variant: angry|pissed_off po'ed_off|0PAG angering entity/event|1PPT angry party|2CAU provocation/cause of anger
pissed.04|drunk||1PAG drunk one|2PPT on what
pissy.05|angry, irritable||0PAG agent/cause|1PPT irritable one|2MNR additional reason for anger, if in addition to arg0|3EXT intensifier
pit.01|establish a fight||0PAG entity setting up a fight|1PPT one combatant|2GOL other combatant
pit.02|remove the seeds||0PAG entity removing seeds|1DIR seeds
pit.03|texture, making pits in|pitting|0PAG pitted by|1PPT material pitted
pitch.01|throw|pitching|0PAG thrower|1PPT thing thrown|2GOL thrown at, to, over, etc
pitch.02|set a musical tone||0PAG setter of tone, agent|1PPT tone|2VSP value
pitch.04|advertise in strongly positive terms||0PAG advertiser, agent|1PPT thing touted|2PRD attribute of arg1|3GOL recipient
pitch_in.03|pitch in: cooperate||0PAG cooperators|1PPT thing added to the cooperation|2GOL cooperative work
pith.01|remove stem, sever spinal cord of||0PAG pither, agent|1DIR pithed thing|2PPT thing removed through pithing (rare)
pitiful.02|appalling, sad||1PPT pitiful entity
pity.01|to feel compassion; be sorry for||0PPT pitier|1PAG thing pitied
pivot.01|turn, rotating|pivoting|0PAG agent, causer of rotation (rare)|1PPT thing turning|2LOC pivot point
placate.01|cause to be happy||0PAG causer|1PPT patient, made happy|2MNR instrument or manner
place.01|location, put in a location|placement|0PAG putter|1PPT thing put|2GOL where put
place_down.04|put down in a location||0PAG agent|1PPT entity placed|2GOL destination
plagiarize.01|steal intellectual material||0PAG thief, agent|1PPT thing stolen|2DIR stolen from; source of information
plague.01|bother, pester, trouble||0PAG botherer, agent|1PPT bothered|2MNR bothered by, plagued with
plain.01|apparent, clear||0PAG causer of clarity, evidence|1PPT apparent thing|2GOL to whom it is apparent
plain.02|unadorned||1PPT unadorned entity|2VSP specific aspect of arg1 that is plain
plait.01|braid||0PAG agent|1PPT hair,lace|2PRD end result
plan.01|expect|planning have_plan|0PAG planner|1PPT thing planned|2CAU grounds for planning|3GOL beneficiary
plane.01|shape into a plane||0PAG one who planes, agent|1PPT thing worked on|2PRD end state, if different from arg1
plank.01|cover with planks||0PAG plank-layer, agent|1GOL surface being covered|2PPT planks themselves, types of planks
plank.02|to broil and serve on a plank||0PAG cook|1PPT food
plant.01|to put or place, sewing in the ground|planting|0PAG putter, agent|1PPT entity planted|2GOL location
plaque.01|accumulating (passively)|plaquing|1PPT entity accumulated, built up
plaster.01|secure or display for public view||0PAG agent|1PPT thing being plastered|2GOL thing secured to/ plastered on/to|3MNR instrument
plate.01|the process of orthopedic plate use|plating|0PAG agent, plate installer|1PPT recipient; entity recieving plate|2PRD explicit mention of the plate or material
plateau.01|reach a state of little or no change||1PPT entity reaching plateau
platinum.01|sell >1 million copies (single) or >2 million (album)||0PAG agent|1PPT recording/other media going platinum
play.01|play a game|playing|0PAG player|1PPT game|2MNR instrument/equipment used to play game|3COM opponent, play against whom
play.02|play a role||0PAG actor|1PPT role
play.08|play into: be a factor||0PAG thing factoring in, subject in active clauses|1PPT thing being factored into
play.10|play a trick on someone||0PAG trickster|1PPT mention of trick|2GOL tricked, who trick was played on
play.11|play/perform music||0PAG performer, player|1PPT thing performed (song, etc)|2MNR musical instrument/style
play.12|musical/theatrical performance|playing|0PAG performer|1PPT thing performed (song, play, etc)|2MNR musical instrument/style
play_down.07|play down: deemphasize, make sound less important||0PAG deemphasizer, agent|1PPT topic of discussion
play_into_ones_hands.13|unwittingly contribute to and fall for one's manipulations|play_into_hands|0PAG entity playing into arg1's hands|1PPT manipulator|2VSP subject matter
play_off.05|play off: manipulate||0PAG manipulator|1PPT one victim|2PPT the other victim
play_on.09|play on: manipulate, take advantage||0PAG manipulator|1PPT one victim|2PPT the other victim
play_out.03|play out: come to completion||0PAG agent, entity causing something to complete|1PPT thing coming to completion
play_to.06|play to: butter up to, try to please||0PAG causer of pleasing, agent|1PPT entity being pleased
play_up.04|play up: emphasize, make sound better||0PAG emphasizer, agent|1PPT topic of discussion
playbyplay.01|describe in detail, spelling out each play||0PAG entity providing the play-by-play|1PPT event described in this manner
playfight.01|engage in playful combat||0PAG first playfighter (or all if together)|1PPT second playfighter
playwriting.01|writing a play||0PAG playwrite|1PPT play
plead.01|beg|plea make_plea|0PAG begger, appealer|1GOL appealed to, begged from|2PRP begged/appealed for
plead.02|state guilt or innocence, give a plea in court, misspelling of plead?, give an answer, reply to charges, usually in court|plea make_plea|0PAG the accused|1PPT guilty or innocent|2GOL alleged crime
pleasant.02|pleasant||1PPT pleasant thing|2PPT pleasant to/for whom?
please.01|make happy, contented, satisfied, possibly smug|pleased pleasing|0PAG agent, pleaser|1PPT patient, entity pleased|2MNR instrumental
pleasure.01|give sexual pleasure to||0PAG pleasure giver|1PPT pleasure experiencer
pledge.01|promise a thing to someone||0PAG promiser|1GOL person promised to|2PPT promised thing or action
pleomorphic.01|having at least 2 structural forms during a life cycle||1PPT pleomorphic entity
pleurodesis.01|surgery that fuses the layers of pleura to each other||0PAG surgeon|1LOC which lung|2GOL beneficiary (undergoer of procedure)
plink.01|plink||0PAG agent, causer of plinking (transitive subject only)|1PPT thing emitting plinking sound, theme|2LOC location of plinking
plod.01|walk slowly||0PAG walker, plodder|1PPT path
plonk.01|plonk||0PAG agent, causer of plonking ((active voice) transitive subject only)|1PPT thing emitting plonking noise, theme|2LOC location of plonking
plop.01|drop smth heavily/carelessly, perhaps making a plopping noise||0PAG agent, person purposefully doing the dropping|1PPT thing being dropped|2GOL location/destination of the thing being dropped
plot.01|to take part in a plot, make a plan, draw||0PAG plotter(s), agent|1PPT plotted action, plan|2GOL malefactive, plotted against
plot_out.02|to plan, draw||0PAG planner, agent|1PPT entity plotted
plow.01|make a furrow in the ground|plough|0PAG plower|1PPT plowed|2DIR plowed where
pluck.01|to remove or detach||0PAG remover, agent|1PPT entity plucked|2DIR plucked from
plug.02|advertise,||0PAG advertiser|1PPT advertised
plug.04|put plug in socket, non-phrasal||0PAG plugger|1PPT (thing with) plug|2GOL socket
plug_in.03|plug in: put in socket||0PAG plugger|1PPT (thing with) plug
plug_up.01|plug up: cause blockage, causing blockage|plugging|0PAG causer of blockage|1GOL thing becoming blocked|2PPT plug
plumb.01|measure the depth of something||0PAG agent, explorer|1LOC person/place/thing explored|2PPT in search of
plumb.02|weight with lead||0PAG agent|1GOL thing weighted|2PPT lead weight
plumb.03|make vertical||0PAG agent|1PPT thing being made vertical|2GOL thing aligned to
plumb.04|install plumbing|plumbing|0PAG plumber|1PPT thing being plumbed|2DIR start point of the plumbing|3GOL end point of the plumbing
plummet.01|fall dramatically||1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
plump.01|make fat or plump||0PAG causal agent|1PPT thing becoming plump|2MNR plumping agent (instrument)
plunder.01|to rob of goods or valuables||0PAG plunderer, robber|1DIR plundered, entity from which goods are taken|2PPT goods taken by plundering
plunge.01|fall precipitously|take_plunge|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1|5PRD medium
plunge.02|immerse forcefully, dive into water or metaphorically dive into sth||0PAG placer, causer of immersion|1PPT thing being immersed|2LOC in what
plunk.01|put, coarsely||0PAG agent, putter|1PPT thing put|2GOL where put
plural.01|multiple||1PPT plural entity
ply.01|supply with||0PAG provider|1GOL entity getting stuff|2PPT stuff
ply.02|work at some business/trade/skill||0PAG worker|1PPT business/trade/skill
ply.03|typo for pry||0PAG agent, pry-er|1PPT thing pried|2PRD end state/attribute of arg1
pm.01|send a private message on social media||0PAG message sender|1PPT the message|2GOL message recipient
pneumatize.01|(cause to) become filled with air|pneumatization pneumatized|0PAG cause/agent|1GOL thing filled with air|2PPT air
poach.01|cook in water||0PAG cook|1PPT food cooked|2MNR water
poach.02|hunt illegally||0PAG hunter|1PPT prey
pocket.01|take||0PAG taker, agent|1PPT thing taken
pockmark.01|mark with pox||0PAG cause of pox, agent|1PPT pockmarked entity
pod.01|remove seed||0PAG remover|1DIR thing podded
point.01|point||0PAG pointer|1PPT thing pointed (defaults to finger)|2GOL pointed at (a variety of prepositions)
point.03|have a particular goal or destiny; be intended for something|have_point|0PAG person with intensions|1PPT smaller actions that are intended for that goal|2GOL larger goal; the point itself
point.04|make an argument or claim|make_point|0PAG claimer, asserter|1PPT thing claimed, asserted|2GOL hearer
point.05|be certain to do/accomplish|make_point|0PAG doer|1PPT thing done/accomplished
point.yy|non-predicative use of point; score in a game or sharp bit of an object|
point_finger.06|assign blame|finger|0PAG blamer|1PPT entity blamed|2PRD blame for what|3CAU event providing evidence for the finger-pointing
point_out.02|point at, define, make an example of||0PAG pointer|1PPT pointed at
pointless.01|purposeless||0PAG agent of pointless action|1PPT pointless action, thing
pointless.02|not having a pointy end||1PAG thing without a pointy end
pointless.03|with no points having been scored||1PPT competition without points scored|2GOL team scoring no points|3VSP opposing team
poise.01|to balance|poised|0PAG causer of balancing, agent|1PPT entity poised|2PRP poised for
poison.01|kill via poison, kill or make sick via poison|poisoning|0PAG killer|1PPT corpse|2MNR poison
poison.02|put poison on/in something||0PAG applier|1GOL poisoned substance|2PPT poison
poisonous.03|venomous, toxic||1PPT entity susceptible to poison|2PAG poison
poke.01|touch with long slender object, touching with a pointy thing|poking|0PAG toucher, agent|1PPT thing touched|2MNR long slender object
poke_around.02|rummage, look for idly||0PAG looker, searcher, agent|1LOC place looked in|2PPT thing looked for, goal
polarize.01|separate into (two) discrete units|polarization|0PAG agent/cause of separation|1PPT first side or whole thing polarized|2DIR other side
police.01|monitor, watch, serve as police for, enforcing the law|policing|0PAG police|1GOL thing or place being monitored
policy.01|(have/abide by) a predetermined course of action for governing, conduct|have_policy|0PAG entity holding the policy|1PPT the policy|2VSP policy regarding
polish.01|make shiny||0PAG polisher|1PPT thing getting shiny|2MNR instrument|3PRD end state, attribute
polish.04|refinement|polished|1PPT polished entity
polish_off.02|finish||0PAG finisher, agent|1PPT thing finished
polish_up.03|polish completely||0PAG polisher|1PPT thing being polished|2MNR instrument|3PRD end state
polite.01|polite||1PPT polite entity or action|2GOL polite to whom?
political.02|make into a political issue, act in a political way||0PAG politician|1PPT political action, issue, thing
politicize.01|make into a political issue|politicized|0PAG cause, agent|1PPT issue
politick.01|engaging in politics|politicking|0PAG politician|1ADJ political domain
polka.01|polka||0PAG agent, causer of polka-ing, (transitive subject only)|1PPT polkaer(s), theme (intransitive subject, transitive object)|2LOC location of polka-ing
poll.01|survey, as of voters|polling do_poll take_poll give_poll|0PAG poller|1PPT people asked|2PPT topic
pollinate.01|to fertilize by transfering pollen||0PAG fertilizer, agent|1PPT plant pollinated
pollute.01|to contaminate, contaminating of|pollution|0PAG causer|1GOL entity polluted
polymerize.01|to change into another substance with the same atomic proportions, but a different molecular weight||0PAG causer of polymerization, agent|1PPT substance undergoing polymerization|2MNR instrument or manner if separate from arg 0|3PRD resulting substance
polymicrobial.01|relating to multiple species of microbes||1PPT polymicrobial thing
polypectomy.01|removal of polyp(s)||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
polyploidize.01|cause to become polyploid|polyploidise polyploidization polyploidisation|0PAG intentional agent of polyploidization (e.g. scientist)|1PPT thing polyploidized (e.g. cell, organism)|2MNR instrument|3DIR starting state (if arg1 is inappropriate)|4PRD result of polyploidization
pomade.01|cover with pomade||0PAG applier of pomade, agent|1GOL hair, surface pomaded|2PPT pomade itself, type of pomade
pond.01|collect into large puddle (pond)|ponding|1PPT thing collecting (ie water)|3DIR source|4GOL end point, location of new pond
ponder.01|think about||0PAG thinker|1PPT thought
pontificate.01|talk like the pope|pontificating|0PAG speaker (Pope)|1PPT utterance|2GOL listener
pony.01|to lead with the help of a pony or another vehicle||0PAG entity leading|1PPT entity lead
pony_up.02|to pay money (usually owed)||0PAG payer|1PPT money paid, asset|2GOL recipient, person/org being paid|3CAU commodity, arg2 was paid arg1 for what?
poo.01|to defecate||0PAG person defecating|1PPT thing pooped out, hopefully poop and understood
poof_out.01|stick out, protrude||0PAG causal agent|1PPT thing extended
poof_up.02|get bigger||0PAG causal agent|1PPT thing increasing in size
poohpooh.01|show disdain or contempt for|pooh-pooh|0PAG shower of disdain|1PPT disdainful thing
pool.01|collect together|pooling|0PAG collector(s), agent(s)|1PPT thing collected|2GOL secondary attribute of arg1
pool.02|form a puddle||1PPT thing forming a puddle
poop.01|defecate||0PAG pooper|1PPT poop
poor.01|living in poverty|poorer|1PAG entity living in poverty|2PPT thing lacked (form of wealth)
poor.02|inadequate, unskilled performance||1PAG entity having little skill|2PPT skill lacked
poor.03|unfortunate, pitiable||1PPT unfortunate entity
pop.01|make a popping sound|popping|0PAG maker of sounds
pop.02|pop, burst|popping|0PAG causer of popping|1PPT thing popping, bubble
pop.04|move suddenly||0PAG causer of motion|1PPT entity in motion|2EXT EXT, distance moved|3DIR start point|4GOL end point|5DIR direction
pop.05|hit||0PAG hitter|1GOL person, thing hit|2PPT mention of punch, hit itself if present
pop_off.06|do drugs (might be particular to heroin?)||0PAG junkie|1PPT drug
pop_up.03|pop up: appear||0PAG agent, causer of appearance|1PPT thing appearing
popular.02|popular||1PPT popular entity|2PPT audience, popular among/with whom?
popularize.01|make popular|popularise|0PAG popularizer|1PPT thing now popular|2MNR instrument
populate.01|provide inhabitants for, fill with inhabitants|population|0PAG provider|1PPT area|2COM population
pore.01|to study carefully||0PAG studier, agent|1PPT entity pored over
port.01|to carry||0PAG carrier, agent|1PPT entity ported
portend.01|to indicate by signs||0PAG thing portending|1PPT sign|2GOL portend for
portion.01|portion||0PAG giver / leaver / portioner|1PPT thing portioned|2GOL benefactive / given-to
portray.01|label|portrayal|0PAG labeller|1PPT item being labelled|2PRD attribute
pose.01|adopt an attitude, role|posing|0PAG player|1PRD role
pose.02|pose a question, problem, etc|posing|0PAG poser|1PPT question, etc|2GOL hearer
posit.01|propose or set down as fact||0PAG entity proposing|1PPT thing proposed, proposition
position.01|put in a particular location, or describe|positioning|0PAG agent, putter|1PPT thing positioned, often REC|2GOL location or position, or attribute of arg1
position.02|stance, view, or perspective||0PAG viewer, entity taking a stance|1PPT topic, thing opined on|2PRD stance, opinion, attribute
positive.01|certain||0PPT entity who is certain|1PPT about what
positive.02|optimistic||0PPT stimulus of optimism, generally good thing|1PAG optimist
positive.03|be confirmed for the presence of (like with a medical test)||1PPT possessor, entity taking the test|2PRD possessed, positive for what
possess.01|have, own|possession|0PAG possessor|1PPT possession
possessive.02|expressing the genitive. linguistics and grammar||1PPT token expressing the genitive
possessive.03|having ownership, perhaps stingily and greedily||0PAG owner|1PPT possession
possible.01|likely or able to be/occur||1PAG thing that is possible
post.01|cf report, put up for public view|posting|0PAG poster|1PPT posted|2GOL posted-to
post.02|tell someone news as it comes in||0PAG teller|1GOL hearer|2PPT news
post.03|assign to a post, station somewhere||0PAG assigning entity|1PPT entity given a station|2GOL the station, post
post.04|send via the postal service||0PAG sender|1PPT sent (mail, etc)|2MNR mail service used|3GOL recipient
postdilate.01|dilate an artery after stent deployment|postdilatation|0PAG agent|1PPT artery dilated
poster.01|cover with posters||0PAG agent, person putting up posters|1GOL wall, surface covered with posters|2PPT posters themselves, types of posters
posterior.01|behind, at the back||1PAG posterior thing|2PPT what arg1 is behind (posterior to)
postmark.01|to stamp with a postmark||0PAG applier of stamp, agent|1PPT letter|2TMP temporal attribute
postmenopausal.01|in the stage following menopause||1PPT entity in the stage following menopause
postoperative.01|in the stage just following surgery|postop|1PAG postop entity|2PPT the surgery
postpone.01|delay|postponement|0PAG agent, causer of delay|1PPT event delayed|2EXT delay itself, EXT, time period, how long arg 1 was delayed for|3DIR original time|4GOL new time
postsphincterotomy.01|in the stage following a sphincterotomy||1PPT entity in the post-sphincterotomy stage
poststenotic.01|located far from a stenosed segment||1PPT poststenotic entity
postsurgical.01|in the stage just following surgery|post-surgical|1PAG entity in the stage following surgery|2PPT the surgery
posttraumatic.01|in the stage after a trauma has been suffered||1PPT entity in the post-traumatic stage
postulate.01|propose or offer||0PAG entity proposing|1PPT thing proposed, proposition
posture.01|to assume a pose or mental attitude, assuming an exaggerated pose or attitude|posturing|0PAG assumer of pose|1PRD pose
postwar.01|coming after a period of war||1PPT thing coming after the war
pot.01|place in a pot||0PAG agent, potter|1PPT theme, thing potted|2GOL destination
potential.02|capacity for future development||1PPT possible proposition (concatenate if necessary)
potentiate.01|enhance or increase potency of|potentiation|0PAG agent, cause of increased potency|1PPT thing enhanced/improved|2MNR instrument (if separate from Arg0)|3EXT enhanced by how much, EXT or MNR
potter.01|not be prompt, dawdle, saunter||0PAG potterer|1PPT thing pottered over
pouch.01|forming into a pouch|pouching|1PPT entity pouching
pounce.01|to attack suddenly||0PAG attacker, agent|1PPT thing pounced on
pound.02|hit hard and repeatedly|pounding|0PAG agent, hitter|1PPT thing hit|2MNR instrument, thing hit by or with
pound.03|create a substance by pounding|pounding|0PAG creator|1VSP thing pounded, raw material|2PRD end product
pound.04|move quickly but heavily||0PAG entity in motion|1PPT path
pound.05|pulsating outwardly||1PPT entity pulsating
pound_out.01|extract, produce||0PAG pounder, extractor|1PPT thing extracted
pour.01|move liquids|pouring|0PAG agent, pourer|1PPT liquid|2DIR source|3GOL destination
pour.02|rain very hard||1PPT rain
pour_out.03|gush, as liquid, emotion, etc.|outpouring|0PAG agent, pourer|1PPT thing flowing out|2DIR source|3GOL destination, recipient
pout.01|frown||0PAG pouter|1GOL pout at
powder.01|make into a powder||0PAG agent|1PPT thing made into powdered
powder.02|put powder on something||0PAG agent|1GOL thing sprinkled with powder|2PPT powder
power.01|to supply with power||0PAG source of power|1GOL entity supplied with power|2PPT entity powered with
powerful.02|having great power, influence||1PPT powerful entity/action (may require concatenation|2PRD what the power is used for-- secondary action
practical.01|realistic, applied||1PPT practical entity|2GOL practical to/for whom?
practical.02|in practice rather than theory|in_practice|1PPT thing in practice
practical.03|realistic, reasonable||1PPT practical entity|2GOL practical to/for whom?
practice.01|practice|practicing|0PAG practicer|1PPT skill|2MNR instrument
practise.01|practice||0PAG practicer|1PPT skill|2MNR instrument
pragmatic.01|practical (may require concatenation)||1PPT pragmatic entity
praise.01|praise||0PAG praiser|1PPT praised|2CAU reason
prance.01|manner of motion||0PPT entity in motion|1LOC path
prank.01|play a practical joke on||0PAG prankster|1PPT target of prank (entity fooled)|2MNR the prank itself
prate.01|talk endlessly and to little purpose (non-phrasal)||0PAG talker|1PPT subject matter|2GOL hearer
prate_on.02|prate_on: talk endlessly and to little purpose||0PAG talker|1PPT subject matter|2GOL hearer
prattle.01|chatter||0PAG speaker|1PPT utterance,sound|2GOL listener,recipient
prawn.01|to fish for prawns||0PAG agent or causer|1PPT entity gathered|2PRD gathered into|3GOL beneficiary
pray.01|talk to god||0PAG pray-er|1PPT prayer|2GOL god
preach.01|to proclaim or advocate|preaching|0PAG preacher, agent|1PPT utterance
preadapt.01|adapt in advance|pre-adapt preadaptation pre-adaptation|0PAG agent, adaptor|1PPT thing adapted|2GOL adapted to|3DIR adapted from
preadmit.01|allow to enter early|preadmitting preadmission|0PAG agent, admitter|1PPT enterer|2LOC place entered
preamble.01|preliminary statement||0PAG speaker|1PPT subject matter, statement|2DIR preamble to what
preapprove.01|to approve in advance||0PAG approver|1PPT thing approved|2PRD secondary attribute, arg1 approved for/as
prearrange.01|arrange in advance||0PAG arranger|1PPT thing arranged
precassette.01|have previously transfered to a cassette||0PAG cause of transfer to cassette|1PPT thing now on cassette
precaution.01|warning||0PAG entity giving warning|1PPT topic of precaution|2GOL precautioned entity
precaution.02|act preventatively, cautionarily|precautious precautionary take_precaution|0PAG entity taking precautions|1PPT precautionary actions themselves|2PRP purpose of precautionary actions|3GOL precautionary against; potential bad outcome
precede.01|go before|precedence|0PAG causal agent|1PPT thing preceding (thing that comes first)|2PPT thing preceded (thing that comes second)|3VSP domain in which priority occurs
precious.01|treasured||1PPT treasured entity|2GOL entity who holds arg1 as precious (gollum)
precious.02|overwrought, tedious, contrived||0PAG creator, perfectionist|1PPT creation that is overwrought, contrived, tedious
precipitate.01|to cause to happen|precipitation|0PAG cause|1PPT precipitated action
precipitate.02|rain/snow/etc.|precipitation|1PPT the watery substance falling from the sky
precise.01|exact and reproducible|precision|0PPT precise entity|1PRD secondary action
preclinical.01|relating to the stage of a disease before symptoms start||1PPT thing occurring before symptoms|2TMP the disease
preclude.01|stop, prevent||0PAG preventer|1PPT theme (action or object being prevented)|2PRD secondary predication or action|3MNR instrument
preconceive.01|forming an early idea, conception of|preconception|0PAG conceiver, thinker|1PPT thought|2PRD attribute
precondition.01|stipulation prior to an agreement||0PAG causer of stipulation, agent|1PPT stipulation|2PRP purpose of condition
precondition.02|cause to be in the required condition beforehand|preconditioning|0PAG agent; causer of conditioning|1GOL entity conditioned|2PPT topic, preconditioned to, for, or about
precut.01|cut beforehand||0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument|4GOL beneficiary|5PRD pieces
predate.01|come before, temporally||1PPT thing coming before|2PPT thing coming after
predate.02|be a predator of||0PAG predator|1PPT prey|2DIR source
predate.03|mark with a previous date||0PAG agent-- entity assigning a date|1PPT thing assigned a date|2EXT date assigned, value or extent
predetermine.01|determine ahead of time||0PAG determiner|1PPT determination
predicate.01|to base or establish||0PAG establisher, agent|1PPT entity predicated|2DIR predicated on
predict.01|tell the future|prediction make_prediction|0CAU fortune teller|1PPT prediction
predictable.02|able to be forecast||0PAG forecaster|1PPT forecast
predispose.01|to make susceptible, be susceptible to|predisposition|0PAG entity predisposing|1PPT entity predisposed|2GOL predisposed to
predominate.01|predominate|predominant|1PPT thing predominating, theme|2LOC predominate what?
preeducate.01|teach prior to formal instruction|preeducation|0PAG teacher|1PPT student(s)|2GOL subject
preempt.01|act to prevent something|pre-empt preemptive pre-emptive|0PAG actor|1PPT thing prevented|2PRD induced action
preen.01|preen||0PAG preener(s), agent|1PPT thing preened (e.g., feathers, oneself)|2MNR instrument of preening
preexamine.01|inspecting beforehand|preexamination|0PAG examiner|1PPT examined
preexist.01|exist before|preexisting pre-exist pre-existing|1PAG thing coming before (pre-existing thing)|2PPT thing coming after (transitive object)
prefer.01|to choose as more desirable|preference preferable preferential|0PAG chooser, agent|1PPT entity chosen|2PPT entity compared to
preferable.02|tending to be preferred||0PAG chooser, agent|1PPT entity chosen|2PPT entity compared to
preferential.03|giving/receiving preference||0PAG chooser, agent|1PPT entity chosen|2PPT entity compared to
prefertilization.02|before fertilization|pre-fertilization pre-fertilisation|1PPT thing occuring prior to fertilization
prefertilize.01|add fertilizer beforehand|pre-fertilize prefertilise pre-fertilise prefertilization pre-fertilization prefertilisation pre-fertilisation prefertilized pre-fertilized prefertilised pre-fertilised|0PAG agent|1PPT soil, etc., which fertilizer is added to|2MNR fertilizer
prefill.01|to fill ahead of time||0PAG agent, causer of filling|1GOL container|2PPT substance
preform.01|create, make ahead of time||0PAG creator|1PPT thing created|2DIR source|3GOL benefactive|4PRD attribute, secondary predication
pregame.01|drink or celebrate, before an event or outing|pre-game pre-gaming pregaming have_pregame|0PAG partier|1PPT party with|2CAU occasion (ie football game)
prehatching.01|before hatching|pre-hatching|1PAG thing that occurs prior to hatching
preincubate.01|to incubate (as a cell or a culture) prior to a treatment or process|preincubation|0PAG agent of preincubation|1PPT patient of preincubation|2MNR instrument or manner|3DIR egg, starting point|4PRD chick, ending result
prejudice.01|cause to have a preformed opinion||0PAG causer|1PPT prejudiced entity|2GOL prejudiced against
premake.01|make beforehand|pre-made|0PAG creator|1PPT creation|2VSP created from, thing changed|3GOL benefactive
premature.01|early, preceding||1PAG entity that is early|2PPT preceding what
premed.01|entity at a pre-medical school level||1PAG premed entity
premedicate.01|give medicine to before an event||0PAG doctor|1PPT patient|2MNR medication|3CAU illness
premeditate.01|to meditate, plan beforehand||0PAG thinker|1PPT thought, thing planned
premenopausal.01|not having gone through menopause||1PPT premenopausal entity
premiere.01|give/have first performance||0PAG causal agent|1PPT thing premiering
premise.01|except something as preexisting and given||0PAG supposer|1PPT thing assumed|2DIR based upon
premonition.01|experience a forewarning via sixth sense|have_premonition|0PAG entity having a premonition|1PPT the forewarning
prenegotiate.01|negotiate before something else|pre-negotiate|0PAG negotiator|1PPT other party arg 0 is negotiating with when separate mention|2PRP deal negotiated
preoccupy.01|demand full attention|preoccupation|0PAG causer of preoccupation|1PPT preoccupied entity|2GOL focus of attention
preop.01|in the stage preceding operation||1PAG entity in the stage preceding operation|2PPT the operation
preoperative.01|in the stage preceding operation|preop pre-op preoperatively|1PAG entity in the stage preceding operation|2PPT the operation
preoptimization.01|before becoming more efficient||0PAG future optimizer (rare)|1PPT thing that will be optimized
preorder.01|request before needed||0PAG orderer|1PPT thing ordered|2GOL benefactive; ordered for|3DIR source; ordered from
preown.01|be a previous owner||0PAG owner|1PPT possession
prep.01|make ready||0PAG preparer|1PPT thing made ready|2PRP ready for
prepare.01|prepare, make, create|preparation|0PAG creator|1PPT creation|2DIR created-from, thing changed|3GOL benefactive
prepare.02|make ready|prepared preparation make_preparation|0PAG preparer|1PPT thing made ready|2PRP ready for
prepay.01|pay in advance|prepayment|0PAG payer or buyer|1PPT thing paid for (often debt)|2GOL seller or person being paid|3VSP price paid
prepossess.01|bias||0PAG agent or cause of bias|1PPT entity with the bias|2PPT the bias
preposterous.01|outlandish, outrageous||1PPT proposterous entity
preproduce.01|preliminary stages to a production|preproduction|0PAG creator|1PPT creation|2GOL beneficiary|3MNR materials
preregister.01|register officially in advance||0PAG entity registering something|1PPT thing registered|2GOL registered with|3PRD register for/as, predication on arg1
presage.01|show the future||0PAG sign|1PPT future
preschedule.01|to schedule ahead of time||0PAG planner|1PPT thing scheduled|2PRP scheduled to, for, because of; second part of event|3TMP time of event
prescreen.01|conduct a preliminary screening (weeding out) process|pre-screen|0PAG screener|1LOC original group the sorting process is applied to|2PPT screened for what quality, subgroup, characterisitc
prescribe.01|to establish rules||0PAG establisher of rules, agent|1PPT rule
prescribe.02|to order a medicine or other treatment|prescription|0PAG doctor|1PPT medicine|2PRP prescribed for
preselect.01|pick out beforehand||0PAG selector|1PPT entity selected|2DIR selected from|3PRD attribute, selected for/as
present.01|give|presentation presenting|0PAG giver|1PPT thing given|2GOL given to|3PRD secondary attribute of thing given
present.02|in attendance|presence|1PAG entity present|2LOC where
present.101|to emerge during birth|presenting presentation|1PAG infant|2PPT body part initially emerging|3MNR orientation of infant: breech, vertex, transversely, etc
present.102|to appear in a clinical setting|presentation presenting|0PAG patient presenting|1PPT disorder presenting|2PRD manner of presentation (symptoms, illness)
presentable.03|suitable for presentation||0PAG presenter|1PPT thing given|2GOL given to|3PRD secondary attribute of thing given
preseparate.01|separate before another action|pre-separate|0PAG entity causing separation|1PPT thing being divided|2DIR source, separated from
preserve.01|keep, maintain|preserved preservation|0PAG preserver|1PPT thing preserved|2GOL beneficiary|3VSP preserved against what?
preset.01|establish, make ready in advance|pre-set|0PAG agent, pre-setter|1PPT thing pre-set|2PRD attribute, Arg 1 is set to do/be/etc.
preside.01|lead, conduct||0PAG leader|1PPT led
presign.01|affix a signature in advance||0PAG signer|1GOL document signed|2PPT signature itself
press.01|apply pressure, possibly to do something|pressing pressed|0PAG presser|1PPT pressed (on)|2PRD goal, pressed-for, arg1 is pressed to do what?
press.02|move||0PAG mover|1PPT moved
press.03|make and produce||0PAG producer|1PPT record, music, disk
pressgang.01|force/coerce (often into military/naval service)|press-gang press_gang|0PAG agent, forcer|1PPT entity forced|2PRD forced into/to do what
pressure.01|apply pressure, pressure someone to do something||0PAG presser|1PPT pressed (on)|2PRD goal, pressed-for
pressure.02|move, cause motion by pressure||0PAG mover|1PPT moved
pressurize.01|put under certain pressure||0PAG agent, causer of pressurization|1PPT patient, space filled with pressure|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
prestate.01|state before another occurence||0PAG stater|1PPT utterance|2GOL hearer
presume.01|to assume, take for granted|presumption presumptive|0PAG agent, entity/act that presumes|1PPT thing presumed
presumptuous.02|excessively forward||0PAG forward entity or action
presuppose.01|to assume, suppose in advance.||0PAG presupposer|1PPT assumption, thing presupposed.
pretend.01|make-believe||0PAG pretender|1PPT premise
pretest.01|to test in advance||0PAG examiner|1PPT examined|2PRP in search of what, tested for what?
pretibial.01|situated in front of the tibia||1PPT thing in front of the tibia
pretreat.01|treat once, usually with a chemical, before the main cure|pretreatment|0PAG doctor|1PPT patient|2CAU illness or injury|3MNR instrument
pretry.01|to try a lawsuit in advance||0PAG litigant|1PPT lawsuit
pretty.01|attractive||1PPT pretty entity
prevail.01|win||0PAG winner|1PPT loser|2VSP competition
prevail.02|exist, continue on||1PPT thing that exists
prevent.01|stop, prevent, stopping in advance|prevention|0PAG agent, intentional/animate|1PPT theme (action or object being prevented)|2PPT secondary predication or action|3MNR instrument
preview.01|to view or exhibit in advance||0PAG pre-viewer, agent|1PPT entity previewed
previous.01|the next most recent||1PAG previous thing|2PPT previous to, before what
preweaning.01|prior to weaning||1PPT thing prior to weaning
prey.01|to hunt or victimize||0PAG hunter, agent|1PPT entity preyed on
price.01|assign/identify the price of, cf cost|pricing|0PAG seller, pricer|1PPT commodity|2VSP price|3GOL potential buyer
price_out.02|price_out: assign/identify prices for||0PAG agent, pricer|1PPT commodity|2VSP price
pricecutting.01|reduction||0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3DIR start point|4GOL end point
prick.01|poke with a pin, pop or burst||0PAG prick(er)|1PPT victim
prick_up.02|cause to stand up straight||0PAG causer|1PPT entity standing up straight
prickle.01|cause a tingling sensation||0PAG cause of tingling sensation|1PPT thing tingling
prickle.02|make a small hole in||0PAG needle or maker of hole|1PPT thing pricked
pride.01|be proud or satisfied, being proud of, proud|proud|0PAG proud one|1PPT proud of/about; congratulate on|2CAU grounds, reason for pride
primary.01|first, main||1PAG primary entity|2PPT primary to what (secondary thing)|3VSP domain
prime.01|make ready||0PAG agent, primer|1PPT thing made ready|2PRP ready for what?
primp.01|primp||0PAG primper, agent|1PPT thing primped (e.g., hair), patient|2MNR instrument of primping
print.01|put pen to paper, publish|printing|0PAG printer|1PPT document|2GOL benefactive
print.03|make an art print, making an art print (stamp method)|printing|0PAG artist|1PPT printed|2MNR printing instrument/method (screen, intaglio, lithograph, etc)
print_out.02|print, generally on a computer printer||0PAG agent|1PPT document
prioritize.01|make a priority|take_priority make_priority|0PAG agent|1PPT thing made a priority|2GOL old priority; what the new thing is prioritized over
pristine.01|immaculate, pur||1PPT pure thing
private.02|personal, intimate, exclusive||1PAG personal thing|2PPT person arg1 is particular to
private.03|not publicly traded or backed by gov't||1PPT private enterprise
privatize.01|sell off government property, selling off gov't property to the private sector|privatization|0PAG government, usually|1PPT property, usually industry
privilege.01|to grant a benefit enjoyed by few||0PAG granter|1PPT benefit allowed|2PPT extracted allowed-agent
privy.01|allowed to know||1PAG entity allowed to know|2PPT special knowledge
prize.01|to value highly, appreciate||0PPT assigner of value|1PAG entity prized|2PRD prized for what
probability.02|statistical measurment of chance, could be high or low||1PPT thing with a measurable chance of occurance|2EXT the actual statistic
probable.01|likely (implies high probability)||1PPT likely thing
probation.01|a trial period||0PAG causer of probation period|1PPT thing on trial, entity probated|2TMP trial period
probe.01|examine internally, closely||0PAG prober|1LOC thing probed|2PPT in search of
problematic.01|causing problems||0PAG causer of problems|1PPT the problem (problematic of)|2GOL sufferer of problems
procedure.01|process or operation||0PAG agent|1PPT process or operation|2GOL benefactive
proceed.01|keep on, continuing on|proceeding procession|0PAG causer of continuing event|1PPT thing continuing
proceeding.02|legal hearing||1PAG entity having a hearing|2PPT subject matter of the hearing|3LOC court/officiant appeared before
process.01|do something to, putting through the steps of a procedure|processing|0PAG processor|1PPT thing processed|2PRD end state|3VSP start state
process.02|logistics of doing something||0PAG agent|1PPT (purpose of) the process
prochina.01|politically in support of china||1PAG pro-China entity
proclaim.01|to announce officially and publicly||0PAG speaker|1PPT utterance
procrastinate.01|not be prompt, dally||0PAG procrastinator|1PPT thing procrastinated about/over
procreate.01|create offspring||0PAG first party|1PPT second party, if separate
proctectomy.01|removal of all or part of the rectum||0PAG remover|1PPT removed|2SRC removed from
proctocolectomy.01|surgical removal of the rectum and part or all of the colon||0PAG remover|1PPT removed|2SRC removed from
proctor.01|administer/supevise, as a test or dormitory||0PAG administrator, supervisor|1PPT administrated
proctoscopy.01|exam of the rectum, anus, and/or sigmoid colon using a proctoscope|proctoscopic|0PAG performer of procedure|1PPT entity scoped|2LOC more specific entity scoped, if in addition to ARG1
procure.01|obtain|procurement|0PAG receiver|1PPT thing procured|2DIR procured from
prod.01|to urge on, metaphorically or literally poking||0PAG causer|1PPT entity urged|2PRD action
produce.01|create, accomplishing|production producing|0PAG creator|1PPT creation|2VSP created-from, thing changed|3GOL benefactive
produce.02|bring to light, show||0PAG shower|1PPT thing shown
productive.03|producing much||0PAG producer|1PPT product|2VSP created from, material|3GOL benefactive
profane.01|desecrate, corrupt, make profane||0PAG agent, desecrator|1PPT desecrated entity|2MNR instrument (if in addition to arg0)
profess.01|announce|profession|0PAG professor|1PPT utterance|2GOL hearer|3PRD attributive
proffer.01|offer, give||0PAG giver|1PPT thing given|2GOL entity given to
proficient.01|proficient||1PPT proficient entity|2PPT proficient at/in what?
profile.01|create a profile||0PAG creator, agent|1PPT entity profiled
profit.01|make money from, wages|make_profit|0PAG entity making money|1PPT source|2PPT the profit itself, amount
profitable.02|producing a profit||0PAG entity making money|1PPT source|2PPT the profit itself, amount
profiteer.01|take excessive profits, be a pirate|profiteering|0PAG pirate
profound.01|extensive||1PPT extensive entity|2VSP aspect of arg1 that is extensive (if in addition
profound.02|rich in meaning, philosophically deep||1PPT philosophically deep entity|2VSP elaboration on the profundity conveyed by arg1
program.01|to design a program|programming programme|0PAG programmer, agent|1PPT entity programmed|2PRD attribute
progress.01|move forwards|progressive progression make_progress|1PAG thing moving|2VSP aspect of arg1 that is actually progressing|3DIR start point|4GOL end point
progressive.02|supporting progressive politics/ideology||1PAG ideologically progressive entity|2VSP domain in which progressive ideas apply
prohibit.01|prevent an action, forbidding|prohibitive prohibition|0PAG agent|1PPT theme (action or object being prevented)|2PPT secondary predication or action|3MNR instrument
prohibitive.02|excessively high or likely so as to discourage another action||0PAG discouraging, prohibitive thing|1PPT theme (action or object being discouraged)|2PPT attribute of Arg0 that discourages, when separate
project.01|(cause to) stick out|projection|0PAG causer of projection|1PPT thing projected/projecting|2LOC into/onto
project.02|tell the future|projection make_projection|0PAG fortune teller|1PPT prediction, subject matter of prediction|2VSP attribute, arg1 predicted to have what characteristic?
prolapse.01|to fall or slip out of place||1PPT entity out of place
proliferate.01|prosper, become abundant|proliferation|0PPT thing becoming abundant
prolong.01|make longer, making longer in time|prolongation|0PAG cause, agent|1PPT thing getting longer|2EXT EXT|3DIR start point|4PRD end point
promenade.01|promenade||0PAG causer of promenading, agent, transitive subject|1PPT thing promendaded, theme, intransitive subject, ditransitive object|2DIR start point|3GOL end point|4LOC path
prominent.01|standing out or outstanding||1PAG prominent entity|2LOC domain, location
promiscuous.01|indiscriminate, sluttish||0PAG indiscriminate entity|1PPT domain in which arg0 is indiscriminate
promise.01|promise|promising make_promise|0PAG promiser|1GOL person promised to|2PPT promised action
promote.01|raise in rank/position, move forward/up|promotion|0PAG causer of motion, employer|1PPT thing in motion, employee|2GOL destination, new job|3DIR source, old job
promote.02|advertise|promotion|0PAG advertiser|1PPT thing being pitched, advertised|2GOL audience
prompt.01|cause an event|prompting|0PAG causer, prompter|1PPT event
prompt.02|bring about, cause|prompting|0PAG causer, prompter|1PPT impelled agent|2PRD impelled action
prompt.03|give the next line|prompting|0PAG (tele)prompter|1PPT speaker
promulgate.01|preach the powers of||0PAG preacher|1PPT wonderful thing
pronate.01|turn the sole or palm inward|pronation|0PAG pronater|1PPT body part rotated
prone.01|susceptible, likely to undergo||1PAG likely undergoer|2PPT undergone
prone.02|lying face down||1PAG face down entity
pronounce.01|to speak or utter in a certain way|pronunciation|0PAG speaker|1PPT utterance|2PRD pronunciation, attribute
pronounced.02|marked, noticeable||1PPT marked thing
proof.02|make secure; make impervious to||0PAG maker|1GOL thing made impervious|2PPT impervious to what
proofread.01|check for errors||0PAG proofreader|1PPT document
prop_up.01|support, hold upright||0PAG helper, prop|1PPT thing being held up|2MNR instrument, if separate from arg0
propagandize.01|to subject (a person or group) to a propaganda||0PAG propagandist, agent|1PPT person or group propagandized
propagate.01|trigger, breeding/reproduction|propagation|0PAG agent|1PPT theme(creation)|2MNR instrument|3PRD secondary predication
propel.01|cause to move very quickly|propulsion|0PAG causer of motion|1PPT thing in motion|2GOL destination
proper.01|suitable, appropriate||1PAG proper thing|2PPT proper for, suited to what?
prophesy.01|prophesy||0PAG prophet, agent|1PPT topic of prophecy, theme|2PRD prophecy itself, predicated
proportion.01|divvy up||0PAG divider|1PPT thing divided|2PRD thing divided into
proportional.02|corresponding, having a constant ratio||1PPT first entity|2PPT second entity|3VSP domain of comparison
propose.01|cf offer, suggestion|proposition proposal|0PAG proposer|1PPT proposition|2GOL who/what arg1 applies to (beneficiary, not listener)|3GOL listener
proprioception.01|use of proprioceptors||0PAG sensor|1PPT body part/thing sensed
proscribe.01|to prohibit, forbid||0PAG causer|1PPT thing proscribed|2PRP proscribed from
prosecute.01|try a case, offensively|prosecution|0PAG prosecutor|1PPT entity being prosecuted (defendant or case)|2PRD for what crime|3MNR law against the crime
proselytize.01|convert||0PAG proselytizer|1PPT proselytized|2PPT new faith, party, institution, or cause
prospect.01|search for minerals||0PAG searcher|1PPT thing searched for|2LOC area prospected
prospect.02|expectation of||0PAG entity with expectations|1PPT thing expected
prospection.01|looking into the future, forecasting||0PAG entity looking forward|1PPT at what; subject matter of the forecast|2PPT the actual prediction
prosper.01|be prosperous|prosperous prospering|0PPT thing prospering
prostatectomy.01|removal of the prostate gland||0PAG remover|1PPT removed|2SRC removed from
prostitute.01|sell sex for money (or metaphorical extension thereof)|prostitution|0PAG prostitute, agent|1GOL thing being prostituted (e.g., oneself, one's body, etc.)
prostrate.01|submit, surrender, bow||0PAG agent or one who prostrates|1PPT one who prostrates (if different from ARG0)|2GOL prostrate to
protect.01|shield from danger|protection|0PAG protector|1PPT protected|2PPT danger|3MNR instrument
protective.02|acting defensively for the safety/preservation of something dear||0PAG protector|1PPT protected|2PPT danger|3MNR instrument
protest.01|object to something, demonstrating against, participate in a protest|protesting|0PAG protester|1PPT objectionable thing, topic of protest
protest.02|manner of speaking|protesting|0PAG speaker|1PPT utterance|2GOL hearer
protract.01|extend, make longer||0PAG agent|1PPT patient, thing extended
protrude.01|stick out|protrusion|1PPT thing protruding|2LOC source, sticking out of what
protuberant.01|sticking out||1PPT thing that sticks out|2SRC sticks out from what
prove.01|establish the truth|proof proven|0PAG prover|1PPT proposition|2GOL benefactive, proved-to
provide.01|cf give|provision|0PAG provider|1PPT thing provided|2GOL entity provided for (benefactive)
provincial.01|relating to a province||1PPT provincial entity
provincial.02|unsophisticated||1PPT unsoffisticated entity
provision.02|provide provisions||0PAG entity providing provisions|1GOL entity receiving provisions|2PPT provisions
provoke.01|cause an emotional reaction|provoking provocation provocative|0PAG causer|1PPT thing provoked, or reaction when separate secondary impelled agent is present|2PRD secondary impelled agent, when separate from reaction
provoke.02|provoke sexual arousal|provocative|0PAG sexually provocative entity|1PPT sexual arousal, explicitly stated|2PPT entity becoming sexually aroused
prowar.01|in favor of war||1PAG entity in favor of war
prowl.01|to rove or go about stealthily||0PAG agent, prowler|1LOC path
proximal.01|nearer to the point of origin (or other point of ref.)||1PAG near entity|2PPT point of reference arg1 is near to
prudent.01|wise||1PPT wise entity/action (may require concatenation)
prune.01|remove branches||0PAG remover, agent|1PPT branches|2DIR whole plant|3MNR instrument, pruning shears
pry.01|pull loose with some difficulty||0PAG agent, pry-er|1PPT thing pried|2PRD end state/attribute of arg1
pry.02|look at, illicitly||0PAG looker|1PPT looked at
pseudoprogress.01|increase in lesion size following treatment that mimics diseas progression|pseudoprogression pseudoprogressed|1PAG tumor, lesion growing|2VSP aspect of arg1 that is actually progressing|3DIR start point|4GOL end point
psych.01|put into a specific mental state (us. excitement or gullibility)|psyched|0PAG agent|1PPT entity whose mental state is affected|2VSP psyched about/relating to
psychological.01|relating to the mind||1PPT psychological entity
ptfo.01|passed the fuck out; asleep, soundly||0PAG sleeper
public.02|open/visible to general people||1PPT public entity|2GOL audience arg1 is available to
publicize.01|make widely-known|publicized|0PAG publicist|1PPT topic|2PRD secondary predication
publish.01|publish|publication publishing|0PAG publisher|1PRD book, report
pucker.01|gather into folds|puckering|0PAG causer of motion|1PPT thing puckering
pucker_up.02|gather lips into folds||0PAG causer of motion|1PPT thing puckering up
puertorican.01|having puerto rican heritage, citizenship, or source||1PAG entity originating in Puerto Rico
puff.01|smoke tobacco|puffing|0PAG candidate for lung cancer|1PPT cigarette, etc
puff.02|inflate slightly|puffing|1PPT puffy thing
puff_up.03|increase||0PAG cause of increase|1PPT thing increasing
puff_up.04|appear in puffs||1PPT thing appearing
puke.01|vomit||0PAG puker
puke_up.02|vomit, with object||0PAG puker|1PPT puke itself
pull.01|(try to) cause motion, causing motion|pulling|0PAG puller|1PPT thing pulled|2DIR DIR, destination or attribute of arg1|3EXT EXT, distance moved
pull.06|various quasi-idiomatic usages||0PAG puller|1PPT the plug, the wool, etc|2VSP the rest of the idiom
pull.09|remove from availability for consumption|pulling|0PAG remover|1PPT thing removed|2DIR removed from
pull_down.08|pull protein complexes out of a solution|pull-down|0PAG intentional agent of pull-down (e.g. scientist)|1PPT thing pulled down, antigen (e.g. protein)|2DIR pulled down from, solution|3MNR instrument
pull_off.03|manage to do despite|pulling_off|0PAG manager|1PPT deed accomplished
pull_out.02|exit, leave, withdrawing|pulling_out|0PAG causal agent|1PPT entity leaving|2DIR place left
pull_over.05|(cause to) move to the side, moving to the side (of the road, for example)|pulling_over|0PAG causal agent|1PPT thing moving, pulling over|2GOL destination
pull_through.04|make it, survive|pulling_through|0PPT survivor|1VSP adverse circumstances
pull_up.07|similar to a chin-up||0PAG excerciser|1GOL destination pulled up to
pullback.08|reciprocal force following a push||0PAG causal agent|1PPT entity leaving|2DIR source, place left
pulp.01|remove pulp||0PAG pulp-er|1DIR thing pulped|2PPT pulp
pulp.02|grind into pulp||0PAG grinder|1PPT thing turned into pulp|2PRD pulp
pulpation.01|cause to be reduced to a pulp||0PAG agent|1PPT entity turning to pulp
pulsate.01|expand or contract rhythmically|pulsation|1PPT thing pulsating
pulse.01|expand and contract; in an up and down or on and off manner||1PPT thing pulsing|2MNR manner
pulverize.01|to crush into a powder or demolish||0PAG destructor, agent|1PPT entity pulverized
pummel.01|strike repeatedly||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
pump.01|fill, filling/emptying with/of liquid|pumping|0PAG pumper|1GOL container|2PPT liquid
pump.04|move up and down|pumping|0PAG causer of movement|1PPT thing moving up and down
pump_out.03|drain||0PAG pumper|1PPT thing drained|2PPT liquid|3MNR instrument
pump_up.02|inflate, pumping_up: inflating|pumping_up|0PAG pumper|1PPT thing inflated
punch.01|to hit or press (a key or a button)|punching|0PAG agent|1PPT entity punched
punch_out.02|remove|punching_out|0PAG agent|1PPT entity removed|2SRC removed from what
punctuate.01|to mark or divide|punctuation|0PAG divider|1GOL thing divided
puncture.01|perforate||0PAG agent, one making hole|1PPT patient, thing being punctured|2MNR instrument
punish.01|to subject to a penalty for an offense|punishment|0PAG punisher, agent|1PPT punished|2CAU punished-for|3MNR mention of punishment itself
punishable.02|subject to penalty||0PAG punisher, agent|1PPT punished|2CAU punished-for|3MNR mention of punishment itself
punt.01|kick a ball||0PAG kicker|1PPT the ball|2DIR source|3GOL destination
punt.02|propel (a boat) using a pole||0PAG gondolier (person propelling the boat)|1PPT the boat|2LOC destination/location of the boat.
punt.03|place a bet on (or against||0PAG gambler|1PPT monetary (or other) bet|2PPT the thing being bet on
pup.01|pup||0PAG pupper, birther, agent|1PPT thing(s) pupped, puppies, patient
purchase.01|buy||0PAG purchaser|1PPT thing purchased|2DIR seller|3VSP price paid|4GOL benefactive
pure.02|free of impurities||0PAG cause, agent|1GOL contaminated thing, containing impurities|2PPT impurities/contaminants
purge.01|to free from impurities, purify||0PAG remover, agent|1LOC entity purged|2PPT purged of, impurity
purify.01|make pure, remove impurities||0PAG cause, agent|1GOL contaminated thing, containing impurities|2PPT impurities/contaminants
purl.01|flow in a circular current||1PPT thing purling
purloin.01|to steal, filch, or pilfer||0PAG thief, agent|1PPT thing stolen|2DIR stolen from|3GOL stolen for
purple.01|make purple||0PAG agent, causing purpling|1PPT thing purpled|2PRD end state
purple.02|be the color purple||0PAG agent, causing purpling|1PPT thing purpled
purport.01|claim, pretend||0PAG claimer|1PPT thing claimed
purpose.01|purpose||0PAG agent, speaker, purposer|1PPT utterance, quotation, topic|2GOL addressee(s), recipient
purposeless.01|not having a purpose||1PPT entity without a purpose
purr.01|emit purring noise||0PAG cat
purr.02|speak in a purring fashion||0PAG speaker|1PPT utterance|2GOL hearer
purse.01|pucker||0PAG causer of motion|1PPT thing pursing
pursue.01|follow, chase, a quest; chase after; follow|pursuit|0PAG thing following|1PPT thing followed
purulent.01|containing pus||1PAG thing having pus|2PPT the pus/discharge itself
push.01|(try to) cause motion||0PAG pusher|1PPT thing pushed|2DIR direction, destination
push.02|force, impelled action||0PAG forcer, pusher|1PPT impelled agent|2PRD impelled action
push.03|quasi-idiomatic: pushing some age||1PPT aging person|2PRD age they're nearing
push.04|advocate or advertise, advocate||0PAG advocate|1PPT thing pushed, goal arg0 is striving to achieve
push.05|quasi-idiomatic: testing limit||0PAG agent, cause, actor|1PPT thing pushed
push_up.06|arm strengthening exercise||0PAG exerciser
put.01|location||0PAG putter|1PPT thing put|2GOL where put
put.02|say||0PAG speaker|1PPT thing said
put.03|result, attributive||0PAG putter|1PPT thing put|2PRD attribute of arg1
put_down.15|put_down: insult, demean, devalue||0PAG insulter|1PPT insulted|2CAU for what
put_down.16|euthanize||0PAG agent, entity responsible for decision to euthanize|1PPT entity euthanized
put_down.17|place in a location|putting_down|0PAG agent|1PPT entity placed|2GOL destination
put_in.05|contribute, submit||0PAG contributor|1PPT contribution
put_off.06|delay||0PAG delayer|1PPT delayed|2EXT delay itself, EXT, time period
put_off.07|offended||0PAG offender|1PPT offended
put_on.08|assume, acquire, wear, stage||0PAG wearer|1PPT clothing/role/act
put_out.09|extinguish||0PAG extinguisher|1PPT fire
put_out.10|disseminate, put out, produce|output|0PAG distributor, producer|1PPT product, thing distributed|2GOL destination|3PRD new state of the product
put_out.14|cause inconvenience or discomfort||0PAG cause/agent|1PPT entity inconvenienced|2VSP about what
put_up.11|furnish, supply||0PAG supplier|1PPT supply, equipment|2GOL recipient, benefactive
put_up.12|tolerate, put up with||0PAG tolerater|1PPT thing tolerated
put_up.13|build, institute||0PAG builder|1PPT thing built, instituted, or established
putrefy.01|make putrid||0PAG agent, causer of rotting|1PPT thing rotting
putter.01|to move slowly or aimlessly||0PAG putterer
putty.01|secure or cover with putty||0PAG agent, putty-er|1GOL location/entity covered in putty|2PPT putty itself, type of putty
puttyduddy.01|passing time unimaginatively||0PAG putty-duddy person moving through time/space|1PPT mention of activity done in putty-duddy fashion
puttyduddy_around.02|phrasal usage of acting like putty-duddy (variant of fuddy-duddy?)||0PAG putty-duddy person moving through time/space|1PPT mention of activity done in putty-duddy fashion
putz.01|fiddle with||0PAG entity doing the fiddling|1PPT thing fiddled with
putz_around.02|fiddle around with (phrasal)||0PAG entity doing the fiddling around|1PPT thing fiddled around with
puzzle.01|confuse|puzzled puzzling|0PAG cause, agent|1PPT entity experiencing confusion|2CAU confused about or over what?
pyramid.01|build up||0PAG builder, agent|1PPT thing built (pyramid)
pyrosequence.01|sequence DNA using chemiluminescent enzymatic reactions|pyrosequencing|0PAG scientist|1PPT DNA, sample sequenced|2VSP sequenced for which genes, specifically
quack.01|make duck noises||0PAG duck
quadrangulate.01|pinpoint the location of using 4 points (as opposed to 3 in triangulation)|quadrangulation|0PAG quadrangulator|1PPT location searched for|2MNR based on, known info
quadrangulate.02|divide into quadrangles|quadrangulation|0PAG quadrangulator|1PPT region divided into quadrangles|2VSP quadrangle side length measurement|3VSP number of nodes
quadruple.01|rise fourfold|quadrupling|0PAG causer of increase|1PPT thing increasing, rising|2EXT EXT, always unmentioned because it's 4x|3DIR start point|4GOL end point
quaff.01|quaff||0PAG quaffer/drinker, agent|1PPT thing quaffed, patient
quake.01|quake (trembling sense)||0PPT thing trembling/quaking|1PAG cause of trembling/quaking
qualify.01|define (further), further defining, hedging, putting conditions on|qualification|0PAG speaker|1PPT thing being described|2PRD secondary predication
qualify.02|measure up to|qualification qualified|0PAG agent/cause, qualifying factor|1PPT entity being tested|2PRD for what?
quantify.01|assign a number to|quantification|0PAG entity doing the quantifying|1PPT thing quantified|2PRD secondary predication on arg, quantified as what
quantitate.01|to measure the quantity of||0PAG measurer|1PPT thing measured
quantize.01|quantize||0PAG quantizer(s), agent|1PPT thing quantized, theme|2VSP value/amount of quantization|3GOL quantized into what, destination
quarantine.01|quarantine||0PAG quarantiner, agent|1PPT thing(s) quarrantined, patient|2GOL quarrantined from whom
quarrel.01|disagree|quarreling have_quarrel|0PAG a person engaged in a quarrel|1COM other person quarreling|2PPT topic
quarry.01|quarry,mine,search||0PAG quarrier, agent|1LOC location (the quarry)|2PPT the stone
quarter.01|provide house for||0PAG entity or organization providing housing|1PPT entity being housed|2LOC location/housing
quarter.02|execute by tying to 4 horses and pulling apart||0PAG horses or responsible party|1PPT person being quartered
quarter.03|divide into quarters||0PAG intentional agent|1PPT thing being divided up into 4 pieces|2MNR instrument or theme
quash.01|squash||0PAG squasher|1PPT thing squashed
quaver.01|quaver||0PAG quaverer, agent|1PPT quavered about, topic, quotation|2GOL quavered to, recipient
quell.01|to quiet or supress||0PAG causer|1PPT entity quelled
quench.01|to extinguish, supress, or satisfy||0PAG causer|1PPT entity quelled|2MNR instrument or manner if separate from arg 0
query.01|ask||0PAG asker, querier|1GOL oracle, answerer|2PPT question
quest.01|go on a quest searching for||0PAG entity on a quest|1PRP goal of the quest|2LOC location
question.01|ask a question (of a listener)|questioning have_question|0PAG asker|1PPT question|2GOL entity asked, hearer
question.02|out-of-the-question||1PPT thing that is out of the question|2GOL for whom/what
question.03|have doubts, be dubious|questionable questioning|0PAG entity having doubts|1PPT dubious thing
queue.01|[put be] in a line||0PAG putter of something in a line|1PPT things in a line
queue_up.02|line up, completive||0PAG agent|1PPT entities in line
quibble.01|argue over trifles||0PAG first actor or all participants|1COM second actor (if separate)|2PPT topic
quick.02|speedy, nimble|quicker|1PPT non-volitional speedy thing/action (may require concatenation)
quicken.01|become faster||0PAG causer of speed-up|1PPT thing becoming faster|2EXT EXT|3DIR old speed|4PRD new speed
quickstep.01|quickstep||0PAG causer of quickstepping, agent (transitive clauses only)|1PPT quickstepper(s), theme (intransitive subject, transitive object)|2LOC location of quickstepping
quiescence.01|inactivity, dormancy|quiescent quiescently|1PPT inactive entity
quiet.03|to cause to become quiet||0PAG cause,agent|1PPT entity becoming quiet
quiet.04|quiet||1PPT quiet entity|2PPT quiet about what?
quiet_down.05|to cause to become quiet||0PAG cause, agent|1PPT entity becoming quiet
quieten.01|to cause to become quiet||0PAG cause,agent|1PPT entity becoming quiet
quieten_down.02|to cause to become quiet||0PAG cause, agent|1PPT entity becoming quiet
quilt.01|sew or stitch together|quilting|0PAG quilter, agent|1PPT material, things being quilted|2LOC attached to if seperate from arg 1, quilted where|3PRD product, end state
quip.01|tell a little joke||0PAG speaker|1PPT joke|2GOL hearer
quirk.01|curve||0PAG agent, causer|1PPT theme, thing curving|2DIR thing quirking at or in response to
quit.01|leave your job||0PAG quitter|1PPT job
quiver.01|shake with rapid slight motion||1PPT thing quivering
quiz.01|ask questions repeatedly||0PAG asker|1LOC quizzed|2PPT topic
quote.01|quote|quotation|0PAG quoter (somewhat rare)|1PPT the quote itself|2DIR original speaker|3VSP what the quote is about
rabbit.01|to hunt fowl||0PAG agent or causer|1PPT entity gathered|2LOC gathered into|3GOL beneficiary
race.01|run very fast, moving very quickly (non-competitive, manner motion)|racing|0PPT runner|1LOC path|2GOL destination
race.02|compete in a race|racing|0PAG competitor|1PPT opponent|2PRP prize|3LOC competition, or type of competition
racialize.01|cause to become about race|racializing|0PAG agent|1PPT thing becoming about race
racist.01|racially bigoted||1PAG racist entity|2GOL against which race
rack.02|search||0PAG searcher|1PPT searched for
rack.04|rapid gait of horse, wherein each foot strikes separately||0PAG rider|1PPT horse
rack_up.01|get, acquire||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR seller|3VSP price paid|4GOL benefactive
racket.01|make loud noises||0PAG thing making loud noises
racket.02|engage in an illegal scheme|racketeer racketeering|0PAG agent, con artist|1PPT domain of scheme|2GOL victim
rad.01|slangily good||1PAG rad thing
radiate.01|emit or project|radiation|0DIR entity emitting|1PPT thing emitted
radiate.02|hit with radiation; irradiate|radiation|0PAG agent/causer|1GOL entity hit with radiation|2PPT the radiation
radical.02|be revolutionary, drastic||1PPT radical entity
radicalize.01|(cause to) become more radical|radicalization|0PAG agent, cause|1PPT entity becoming radical
radio.01|to transmit by radio||0PAG transmitter, agent|1PPT entity transmitted|2GOL destination
radiograph.01|take a picture of the insides, using xrays or other imaging techniques|radiography|0PAG doctor, person running imaging system|1PPT subject
radiosensitize.01|make cells more senstive to radiation||0PAG cause of sensitivity|1PPT entity becoming senstive|2GOL senstive to what
raft.01|raft||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
rafter.01|build or furnish with rafters||0PAG supplier, builder, agent|1PPT theme (rafters)|2GOL recipient
rag.01|torment or annoy,||0PAG tormentor|1PPT one picked on
rage.01|speak angrily||0PAG speaker|1PPT utterance|2GOL hearer
rage.02|be very angry, violent||0PPT angry entity|1LOC target of anger
ragged.01|tattered, irregular||1PPT raggedy one
raid.01|enter suddenly||0PAG raider|1LOC raided
rail.01|raise an objection, diatribe||0PAG agent, speaker|1PPT thing objected to
railroad.01|impelled action||0PAG forcer|1PPT impelled agent|2PRD impelled action
railroad.02|force a thing||0PAG forcer|1PPT thing forced|2GOL obstacle arg1 is forced through
rain.01|rain||0PAG metaphorical agent|1PPT metaphorical rain|2GOL rained upon
raincheck.01|postpone current plans||0PAG entity postponing|1PPT plans postoned
raise.01|move upward, quantifiably or metaphorically, (cause of) upward movement/increase|raising|0PAG agent|1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point|5GOL beneficiary
raise.02|raising funds||0PAG getter of money|1PPT money|2DIR giver of money
raise.03|rear or nurture|raising|0PAG parent|1PPT child
rake.01|move with a rake||0PAG causer of movement, agent|1PPT thing moved (leaves)|2DIR source (yard)|3MNR instrument: rake
rake_in.02|get abundantly||0PAG getter|1PPT thing gotten
rale.01|abnormal crackling respiratory sound||1PPT entity with sound|2LOC specific location of sound, if in addition to ARG1
rally.01|summon to a cause||0PAG summoner|1PPT summoned|2CAU cause
rally.02|(cause to) suddenly show better performance||0PAG causative agent|1PPT performer|2EXT EXT, amount risen|3DIR start point|4GOL end point
ram.01|to hit or push with force||0PAG hitter, agent or instrument|1PPT entity hit|2GOL entity rammed into/against
ramble.01|move aimlessly|rambling|0PPT entity in motion|1LOC path
ramble.02|talk aimlessly|rambling|0PAG speaker|1PPT utterance, topic
ramification.02|effect||0PAG thing affecting|1PPT thing affected|2VSP the effect itself
ramify.01|spread out into branches, extend into subdivisions||0PAG agent, entity making something be grow, spread|1PPT patient, thing spreading out|2TMP EXT or TMP, by how much or until when|3DIR start point|4GOL end point
ramp_up.01|to increase||0PAG cause of increase|1PPT activity increased
rampage.01|move wildly or violently||0PAG entity in motion|1LOC path
rampant.01|running wild, unrestrained||1PPT rampant entity
ranch.01|to cultivate or produce a crop on||0PAG farmer|1PPT land
random.02|in an unpatterned order; selected by chance||1PPT random entity
randomize.01|to make random or arrange randomly|randomization|0PAG agent, arranger|1PPT thing arranged|2GOL arranged for/ assigned to
range.01|move randomly across some scale||1PPT thing moving|2EXT EXT|3DIR start or low point|4GOL end or high point|5PRD medium/range
rangebound.01|priced between and upper and a lower limit||1PPT rangebound entity
rank.01|assign a position in a list|ranking|0PAG assigner|1PPT thing assigned a position|2PRD rank|3VSP position relative to other competitors|4VSP attribute, value
rankle.01|annoy||0PAG rankler|1PPT rankled
ransack.01|search thoroughly||0PAG searcher, agent|1PPT searched for, theme|2LOC location
ransom.01|hold a captive in exchange for money, or pay for release of captive||0PAG entity paying for the release of the captive|1PPT the captive|2VSP money demanded/paid|3DIR kidnapper, entity paid|4VSP terrible fate arg1 avoids via ransom
rant.01|rave, launch into a diatribe|ranting|0PAG ranter|1PPT utterance|2GOL audience|3VSP subject matter of utterance
rap.01|strike lightly||0PAG rapper (no, not like that)|1PPT instrument|2GOL target, surface
rap.02|perform spoken rhythmic lyrics||0PAG rapper|1PPT song, utterance|2GOL audience|3VSP subject matter of arg1
rape.01|to assault sexually||0PAG assaulter, agent|1PPT victim
rappel.01|controlled descent down a rock with the use of ropes||0PAG rappeller, person descending|1PPT mountain, entity descended
rare.02|uncommon, infrequent||1PPT uncommon thing
rare.03|cooked a short time, still red||1PPT meat
rarefy.01|make rare|rarefied|0PAG cause, agent|1PPT rare thing
rarefy.04|decrease the density/pressure of|rarefaction rarefied|0PAG agent, cause|1PPT medium rarefied
rash.01|hasty and ill-considered||1PPT rash entity/action (may require concatenation
rasp.01|rasp||0PAG rasper, speaker, agent|1PPT rasped about what, topic, quotation|2GOL rasped to whom, recipient
rat.01|tell on||0PAG informant|1PPT victim, informed on
ratchet_up.01|incremental growth||0PAG cause of growth, agent|1PPT thing growing|2EXT EXT|3DIR start point|4GOL end point
rate.01|establish value or worth, evaluation|rating|0PAG rater / entity establishing value|1PPT entity being evaluated|2PRD value, worth, grade|3VSP aspect of arg1 actually being rated
ratify.01|to approve|ratification|0PAG approver, agent|1PPT entity ratified|2GOL beneficiary
ration.01|measure carefully, slow, measured distribution|rationing|0PAG distributor|1PPT thing distributed|2EXT ratio, measurement|3GOL recipient
ration_out.02|measure out carefully, with particle||0PAG rationer|1PPT thing rationed|2GOL recipient
rational.02|logical, reasoned||1PAG logical entity (may require concatenation)
rational.03|expressible as the quotient of integers (math)||1PPT rational number
rationalize.01|make sense of, make excuses for|rationalization|0PAG rationalizer|1PPT thing rationalized|2MNR instrument
rattle.01|cause to shake|rattling|0PAG shaker|1PPT thing shaking
rattle.02|emit rattling sounds||0PAG rattler
rattle_off.04|say/list things quickly||0PAG talker, rattler|1PPT topic
rattle_on.03|talk continuously||0PAG talker, rattler|1PPT topic
ravage.01|destroy||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
rave.01|to speak wildly or with enthusiasm||0PPT speaker|1PAG utterance
ravish.01|fill with joy||0PAG causer of emotion|1PPT emotional entity
raze.01|destroy||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
reabsorb.01|suck up, again|reabsorption|0PAG reabsorber, cause or agent|1PPT reabsorbed substance|2GOL sponge into which Arg1 is reabsorbed|3DIR source of liquid/substance reabsorbed
reach.01|arrive at an end state, outcome or destination, get to, attain|reaching|0PAG thing striving|1GOL goal, destination, end state, thing attained
reach.02|get in contact with (often over the phone)||0PAG reacher|1PPT reached
reach.03|stretch, grasp, move (as if a limb) outwards toward a goal||0PAG reacher|1PPT body part|2GOL goal
reach.04|span (static)||1PPT thing spanning|2DIR one end of the span (from where)|3GOL the other end of the span (to where)
react.01|give a response, reaction, response|reaction reactive have_reaction|0PPT reactor|1PAG reacted-to|2PRD reaction
reactionary.02|opposing political or social liberalization or reform||0PPT conservative entity|1PAG opposed-to|2PRD reaction
reactivate.01|make active again|reactivation|0PAG reactivator|1PPT thing now active
read.01|read, read (as in text, or as in assessment)|reading|0PAG reader|1PPT thing read (book)|2DIR benefactive or direction|3PPT text, content
read_between_lines.09|understand implicit information||0PAG reader, agent inferring something|1PPT new belief, implicit thing|2DIR source interpreted
read_off.03|recite from a list||0PAG reader|1PPT read|2DIR source
read_up.02|read_up on something|reading_up|0PAG reader|1PPT subject matter read up on
readapt.01|readapt||0PAG readapter, agent|1PPT thing being readapted, patient|2GOL readapted into what, destination
readdress.01|deal with again||0PAG agent|1PPT dealing with what|2MNR answer, dealing how
readjust.01|adjust to a new position||0PAG agent, readjuster|1PPT theme, thing being adjusted
readmit.01|let back in, allow to enter again|readmission|0PAG allower|1PPT enterer|2LOC place entered
ready.01|prepare, state of preparation|readiness|0PAG preparer|1PPT thing made ready|2PRP ready for
ready.02|prepared||0PAG preparer|1PPT entity made ready|2PRP ready for
reaffirm.01|to affirm or assert again|reaffirmation|0PAG affirmer, agent|1PPT thing reaffirmed
reaffix.01|attach, again||0PAG agent|1PPT thing attached|2GOL destination arg1 attached to|3MNR instrument of bonding, glue
real.04|actual, substantial||1PAG actual thing
real.05|of all numbers, rational and irrational||1PPT number
realign.01|align again||0PAG arranger, agent|1PPT thing being realigned|2GOL standard of comparison, realigned-to
realistic.03|as things really are||1PPT realistic thing|2GOL realistic for who/what
realize.01|come to know|realization|0PAG new knower|1PPT new knowledge
realize.02|cause to come about, create|realization|0PAG creator|1PPT thing created|2DIR source, created from
reallocate.01|give to, donate (again)||0PAG granter|1PPT thing granted|2GOL benefactive, granted-to|3DIR source
ream.01|remove by making a hole||0PAG reamer|1DIR thing reamed|2PPT thing removed|3MNR instrument
ream.02|enlarge a hole with a reamer||0PAG reamer|1PPT thing reamed
reanastomosis.01|surgically reconnect two fluid-carrying anatomical structures||0PAG agent, surgeon, drug|1PPT first entity connected|2PPT entity arg1 is being connected to|3GOL benefactive, person undergoing reanastomosis procedure|4PRD result; the opening itself
reanimate.01|give new life||0PAG animator|1PPT animated
reap.01|take as harvest||0PAG receiver|1PPT harvest|2DIR received from
reappear.01|come to be visible, again||1PPT thing becoming visible
reapply.01|put on again|reapplication|0PAG putter, applier, agent|1PPT thing put/applied|2GOL applied where
reappoint.01|appoint again||0PAG appointer|1PPT appointed|2PRD position/office
reapportion.01|distribute again||0PAG distributor, agent|1PPT thing apportioned, distributed|2GOL to/among|3DIR source
reappraise.01|find value of, again||0PAG appraiser|1PPT thing appraised|2VSP value
reappropriate.01|retake possession|reappropriation|0PAG entity reclaiming control|1PPT item recovered|2DIR item taken from, entity relinquishing control
rear.01|raise a child||0PAG parent|1PPT child
rear.02|jump (like an animal)||0PAG rearing animal|1PPT body part reared
rear_end.04|hit the back of a car||0PAG agent, hitter|1PPT thing hit|2MNR instrument, hit by, car
rearm.01|supply with weapons again||0PAG supplier of weapons|1GOL receiver of weapons
rearrange.01|to change the arrangement of||0PAG arranger, agent|1VSP item being rearranged
reason.01|think logically|reasoning|0PAG thinker|1PPT thought|2COM with whom?
reasonable.02|being of moderate, prudent, or well-thought-out nature||1PPT reasonable entity/act (may require concatenation)
reassemble.01|build again||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
reassert.01|stand up for again||0PAG asserter|1PPT thing asserted
reassert.02|say forcefully again (actual utterance sense)||0PAG sayer|1PPT utterance|2GOL hearer|3PRD attribute of arg1
reassert.03|claim again||0PAG claimer, asserter|1PPT thing claimed, asserted|2GOL benefactive, claimed/asserted for|3PRD attribute of arg1
reassess.01|think about again, evaluate again|reassessment|0PAG thinker|1PPT subject of thought
reassign.01|give, associate with again||0PAG agent, assigner|1PPT thing assigned|2GOL assigned to
reassume.01|acquire again||0PAG entity acquiring something|1PPT thing acquired|2DIR acquired-from|3VSP price paid|4GOL beneficiary, acquired-for
reassure.01|calm someone's nerves (again)|reassuring|0PAG causer of assurance|1GOL assured one|2PPT assurance, utterance
reauthorize.01|allow again||0PAG allower|1PPT action allowed|2VSP explicit allowed agent, when separate constituent|3PRP purpose, authorized for what?
reawaken.01|to wake or make aware again||0PAG cause of awakeing, agent|1PPT entity awake|2GOL entity becoming aware of
rebandage.01|re-apply bandage to a wound||0PAG applier|1PPT wound
rebate.01|paying some of the price back to the purchaser||0PAG rebate giver|1PPT amount rebated|2GOL rebate paid to|3VSP commodity purchased, which the rebate applies to
rebear.01|bear again (most often occurs with arg1 only to indicate spiritual awakening)||0PAG mother|1PPT child
rebel.01|to refuse allegiance to|rebellion|0PAG rebel, agent|1PPT against whom/what|2VSP domain in which rebellion occurs
rebound.01|recover from, bounce||0PAG causal agent|1PPT thing rebounding|2EXT EXT or MNR|3DIR start point, rebounded from|4GOL end point, attribute of arg1
rebuff.01|reject, spurn||0PAG rejecter|1PPT thing rejected
rebuild.01|to build again|rebuilding|0PAG builder|1PRD construction
rebuke.01|chastise||0PAG rebuker|1PPT rebuked|2PRD for what
rebut.01|make a rebuttal, responding to in support of opposing viewpoint|rebuttal|0PAG responder|1PPT utterance, the response|2GOL in response to
rebut.02|say as a rebuttal||0PAG speaker|1PPT spoken words
recalcitrant.01|stubbornly resisting authority/treatment||0PAG stubborn entity|1PPT in response to
recalculate.01|recalculate, reckon, think|recalculation|0PAG thinker|1PPT thought|2PRD attributive
recalibrate.01|fine-tune, again||0PAG calibrator, agent|1PPT thing calibrated
recall.01|manufactured defect||0PAG entity recalling, manufacturer|1PPT thing being recalled, defective thing|2DIR recalled from
recall.02|remember||0PAG rememberer|1PPT memory|2PRD secondary attribute|3GOL hearer
recall.03|ask or order to go/come back||0PAG recaller|1PPT entity recalled|2GOL recalled to where
recanalize.01|surgically create canals in again, or re-opening canals|recanalization|0PAG agent|1PPT entity recanalized
recannulate.01|use a cannula agin, or re-insert a tube||0PAG agent|1PPT entity tube or cannula is reinserted into|2MNR the cannula
recant.01|to formally reject a formerly held belief or statement||0PAG rejector, agent|1PPT thing recanted
recap.01|to go back over, summarize||0PAG editor, summarizer, agent|1PPT thing summarized|2GOL listener
recapitulate.01|repeat briefly, as summary||0PAG person summarizing|1PPT summary, utterance|2GOL listener
recapture.01|get again||0PAG getter|1PPT thing gotten
recase.01|to put or enclose in a case, again|re-case|0PAG packer|1PPT thing packed, again|2LOC case, location
recast.01|cast again (blacksmithing, literally or metaphorically)||0PAG metalworker, agent (possible but unlikely)|1PPT product, cast into|2DIR source, cast from
recauterize.01|cauterize again||0PAG agent, cause|1PPT entity being cauterized|2MNR instrument
recede.01|go backwards, retreat, backward movement|recession receding|0PPT thing moving backwards
receive.01|get, coming to possess/become acquainted with|recd reception received|0PAG receiver|1PPT thing gotten|2DIR received from|3VSP price, in exchange for|4PRD attribute of arg1
recent.01|having occurred in the near past||1PPT recent event
recentralize.01|concentrate into one location||0PAG collector|1PPT things collected, centralized
recertify.01|certifying again|recertification|0PAG confirmer, agent|1PPT entity certified|2PRD seconday predicate (certified as)
recess.01|put into a lower position||0PAG placer, putter, agent|1PPT thing in lower position
recess.02|take a break||0PAG recessing entity|1PPT break from what?
recession.02|economic downturn||1PPT entity suffering a recession|2VSP mention of 'economic' or similar
rechallenge.01|challenge again||0PAG challenger|1PPT challenged (previous champion)|2PPT challenged-to, heroic task
recharge.01|to charge again||0PAG cause, charger, agent|1PPT entity recharged|2DIR source of new energy
recheck.01|re-examine||0PAG checker|1LOC thing/person checked|2PPT checked for
reciprocate.01|respond in kind, building a relationship of mutual dependency|reciprocation reciprocity reciprocal|0PAG entity responding|1PPT reciprocated to, mutually exchanged act
reciprocate.02|move back and forth alternately|reciprocation reciprocal|0PAG agent|1PPT thing moving back and forth
recirculate.01|(cause to) go around again|recirculation|0PAG causer|1PPT thing going 'round
recite.01|utter memorized passage|recital|0PAG speaker|1PPT utterance|2GOL audience or listener
reckless.01|foolhardy, not careful||1PAG reckless entity/act (may require concatenation)|2PPT entity not protected
reckon.01|figure, think, count|reckoning|0PAG thinker|1PPT object, thing under consideration, thought|2PRD attribute
reckon.02|respect, take into consideration|reckoning|0PAG reckoner|1PPT thing to be reckoned with
reclaim.01|to claim back||0PAG reclaimer, agent|1PPT entity reclaimed|2DIR entity reclaimed from
reclassify.01|assign a label or attribute||0PAG describer|1PPT thing defined|2PRD secondary attribute, described-as, definition
reclassify.02|make/keep secret||0PAG secret-keeper|1PPT secret
recline.01|move back and down into a restful position||0PAG causal agent|1PPT thing being reclined|2LOC location
recode.01|recode||0PAG recoder, agent|1PPT entity recoded, theme|2GOL destination of recoding|3GOL recoded as what, predicate
recognizable.03|able to be identified||0PAG recognizer|1PPT thing recognized|2PRD recognized as
recognize.01|applaud/give accolades to|recognition|0PAG applauder|1PPT entity applauded|2CAU recognized for/ because of|3PRD recognized as
recognize.02|acknowledge as true/familiar|recognition|0PAG recognizer|1PPT thing recognized|2PRD secondary predication on arg1.
recoil.01|flinch, draw back||0PPT one who recoils|1PAG cause for recoil
recollect.01|remember|recollection have_recollection|0PAG recollect|1PPT memory|2PRD secondary attribute
recombine.01|combine, mix again||0PAG agent, mixer|1PPT ingredient one|2PPT ingredient two|3PRD end product
recommence.01|recommence||0PAG agent, recommencer|1PPT thing recommenced, theme|2MNR recommenced with what, instrument
recommend.01|recommend, endorsing|recommendation|0PAG recommender|1PPT recommendation|2GOL recommended to|3PRD secondary attribute (recommended as...)|4VSP subject matter of recommendation (if unclear what the recommendation is)
recommit.01|commit again||0PAG recommitter|1PPT committed|2GOL committed to
recompense.01|to repay, reward for service||0PAG payer, rewarder|1PPT person being repaid|2PRP repaid for
reconcile.01|to accommodate, settle, accept|reconciliation|0PAG accommodator, settler, agent|1PPT theme|2GOL reconciled to/with
recondition.01|re-accustom, re-adapting|reconditioning|0PAG causer of adaptation|1PPT entity adapted|2GOL adapted to
reconfirm.01|attest to the truth of, again|reconfirmation|0PAG confirmer|1PPT thing attested as true|2GOL benefactive, hearer
reconnect.01|connect again||0PAG agent, connector|1PPT first thing being connected, focused argument|2PPT second thing arg1 is connected to|3MNR instrument, string
reconnoitre.01|covertly gathering intelligence|reconnaissance|0PAG spy|1LOC location searched, infiltrated|2PPT intelligence sought
reconquest.01|conquer again||0PAG conqueror|1PPT thing conquered|2DIR former possessors
reconsider.01|think about again||0PAG considerer|1PPT thing thought about
reconstitute.01|reconstitute|reconstitution reconstituted|0PAG agent, reconstitutor|1PRD reconstituted into what, product|2VSP reconstituted with/from, material|3GOL reconstituted for whom, benefactive
reconstruct.01|rebuild|reconstruction|0PAG rebuilder|1PPT former ruins|2VSP material, start state
recontact.01|to bring or come into contact again||0PAG contactor, agent|1PPT entity contacted
reconvene.01|call a meeting again||0PAG agent, entity calling the meeting|1PPT theme, the meeting itself
record.01|make a permanent record|recording|0PAG recorder|1PPT record
recordkeeping.01|keep records (of transactions, finances, etc.)||0PAG keeper of records, recorder|1PPT records kept|2GOL benefactive, owner of records|3PPT topic or content of records
recount.01|to describe or enumerate||0PAG teller of tale|1PPT tale|2GOL listener
recoup.01|get back||0PAG recoverer|1PPT thing regained|2DIR who had it before
recover.01|get better|recovery|1PPT that which was sick, now getting better|2DIR sickness
recover.02|get back|recovery|0PAG entity getting something|1PPT thing gotten|2DIR gotten from
recover.03|put the lid back on||0PAG coverer|1PPT thing covered|2PPT lid
recraft.01|to make by hand again||0PAG crafter, artist|1PPT thing crafted
recreate.01|create again|re-create recreation re-creation|0PAG creator|1PPT thing recreated|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
recreation.02|occupy with a diversion, pleasurable activity|take_recreation|0PAG fun-haver|1PPT fun activity
recriminate.01|make mutual/return accusations against|recrimination|0PAG accuser (in return)|1PPT accused
recruit.01|convince to join|recruiting recruitment|0PAG recruiter|1PPT recruit|2PRD group, job (sometimes predicate on arg1)|3DIR source
rectal.01|in the rectal region of the gi tract||1PPT thing in the rectal region|2VSP more specific part of the rectal region
rectify.01|make right||0PAG maker right|1PPT wrong thing becoming right
rectostomy.01|surgery to form an artificial opening in the rectum||0PAG agent|1PPT patient|2PRD product/result|3MNR which part(s) of the organs are used
reculture.01|perform a culture again||0PAG agent; lab tech|1PPT patient; bacteria grown
recuperate.01|get better||1PPT that which was sick, now getting better|2CAU sickness
recur.01|occur over again||0PPT event|1ADV count of recurrences
recuse.01|remove oneself as a judge||0PAG entity removing|1PPT thing being withdrawn (often understood as 'self')|2DIR removed from
recyclable.02|able to be recycled||0PAG recycler|1PPT garbage|2PRD shiny new product
recycle.01|use again|recycling|0PAG recycler|1PPT garbage|2PRD shiny new product
red.02|be the color red||0PAG causer of redness|1PPT red entity|2VSP specific aspect of arg1 that is red
redden.01|(cause to become) the color red||0PAG causer of redness|1PPT red thing|2VSP specific aspect of arg1 that is red
reddish.03|slightly/somewhat red||0PAG causer of redishness|1PPT reddish thing
redebate.01|to discuss or argue about again|re-debate|0PAG discussant(s), debater(s)|1PPT thing discussed|2GOL person debated against
redecorate.01|put on decorations again||0PAG decorator|1GOL thing decorated|2PPT decorations
redeem.01|save and exchange|redemption|0PAG redeemer|1PPT thing saved and redeemed|2PPT in-exchange-for
redefine.01|assign a label or attribute again||0PAG describer|1PPT thing redefined|2PRD secondary attribute, described-as, definition
redemonstrate.01|show again|redemonstration|0PAG demonstrator|1PPT thing shown again|2GOL watcher
redeploy.01|set into place, again||0PAG deployer|1PPT deployed|2PRD secondary predication
redeposit.01|put something somewhere, again|redepositing|0PAG agent/cause|1PPT thing deposited|2GOL where
redesign.01|to make a revision on the appearance or function of||0PAG designer|1PPT entity redesigned|2GOL beneficiary
redesignate.01|reassign to a role or classification|redesignation|0PAG designator|1PPT designated|2PRD designation
redetect.01|find again, notice again||0PAG detector|1PPT detected|2MNR instrument, of separate from Arg0
redevelop.01|create||0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute of arg1
redial.01|call on the phone, again||0PAG dialer|1PPT number or entity dialed
redirect.01|to change the direction or course of||0PAG director, agent|1PPT entity redirected|2DIR new direction
rediscover.01|discover again||0PAG finder, discoverer|1PPT thing found, discovery
rediscuss.01|talk about again||0PAG discussant|1PPT topic|2COM conversation partner
redistribute.01|to distribute again in a different way|redistribution|0PAG distributor, agent|1PPT entity redistributed
redline.01|mark as being a bad credit risk||0PAG liner|1PPT thing being redlined|2PRD attribute
redo.01|act again||0PAG agent, doer|1PPT thing done|2GOL benefactive, done for or about|3MNR instrumental|4COM comitative, companion while doing
redouble.01|rise twofold (again)||0PAG causer of increase|1PPT thing increasing, rising|2EXT EXT, always unmentioned because it's 2x|3DIR start point|4GOL end point
redound.01|have a consequence||0PAG action with consequence|1PPT benefactive
redraw.01|redraw||0PAG redrawer, agent|1PPT thing redrawn, theme|2PRD redrawn as what, predicate
redress.01|right a wrong||0PAG agent, redresser|1GOL wrong, recipient of compensation
reduce.01|make less, lessening|reduced reduction|0PAG agent|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
redundant.01|superfluous; extra; unnecessary|redundancy redundantly|1PPT superfluous thing
reeducate.01|teaching, again|reeducation re-education|0PAG teacher|1GOL student(s)|2PPT subject/ type of education
reek.01|to emit a strong odor or be extremely bad||0PAG thing reeking|1PPT reeking of what
reel.01|be astounded||1PPT entity which is astounded|2PAG cause of reeling (us. 'from')
reel.03|bring, put somewhere like a fish||0PAG reeler, causer of motion|1PPT fish, thing moved|2GOL destination, moved where
reel_off.02|enumerate, announce||0PAG speaker, enumerator|1PPT list of things
reelect.01|elect again|reelection re-elect re-election|0PAG voters|1PPT candidate|2PRD office or position
reemerge.01|exit again|re-emerge reemergence re-emergence|0PAG thing exiting|1PPT thing/place exited from
reemerge.02|come to be seen as (again)|re-emerge|0PAG thing emerging|1PPT as what
reemphasize.01|emphasize again|re-emphasize|0PAG emphasizer|1PPT utterance|2GOL hearer
reemploy.01|give a job to one who has been furloughed|re-employ|0PAG employer|1PPT employee|2VSP job
reenact.01|enact again|re-enact reenactment re-enactment|0PAG performer|1PPT performance|2GOL audience
reenforce.01|to strengthen||0PAG strengthener|1PPT thing reinforced|2MNR instrument
reengage.01|cause to get involved again|re-engage|0PAG causer of engagement|1PPT entity sucked in|2GOL thing involved in
reenlist.01|sign up to do something, again||0PAG agent, entity doing the re-enlisting|1PPT entity re-enlisted, if separate from arg0|2GOL re-enlisted in/to do what
reenroll.01|enroll again||0PAG causer of re-enrollment; agent|1PPT entity re-enrolled|2GOL enrolled in what
reenter.01|enter, go in|re-enter|0PAG entity entering|1PPT place or thing entered
reenter.02|submit again, cause to enter again|re-enter|0PAG submitter|1PPT thing submitted|2GOL submitted to|3GOL benefactive
reestablish.01|to bring back into existence or use|re-establish reestablishment re-establishment|0PAG establisher, agent|1PPT entity reestablished
reevaluate.01|contemplate an action again, evaluating again|reevaluation re-evaluate re-evaluation|0PAG thinker|1PPT action
reeve.01|thread a rope through or around an opening, perhaps to fasten||0PAG agent|1PPT first or all things being threaded|2PPT threaded to, through or around|3MNR instrument
reevolve.02|acquire characteristics through evolution, again|re-evolve reevolution re-evolution|0PAG agent, causing the evolutionary change|1PAG thing acquring|2PPT characteristics acquired
reexamine.01|to review, retest|reexamination|0PAG examiner|1LOC exam-taker|2PPT the test/subject matter, examined in search of
reexcise.01|remove by or as if by cutting again, remove again by cutting|reexcision|0PAG remover|1PPT entity excised again|2DIR excised from
reexperience.01|have a sensation or experience again||0PAG experiencer|1PPT experienced
reexplore.01|explore again|reexploration|0PAG explorer|1PPT thing, place, stuff explored|2PRP in search of what
reexport.01|ship out commodities, again|re-export|0PAG exporter|1PPT product|2GOL importer
refashion.01|fashion again||0PAG builder, agent|1PRD entity refashioned
refer.01|call, label, refer to|reference make_reference|0PAG labeller|1PPT labelled|2PRD label
refer.02|recommend, send|referral referring give_referral|0PAG recommender, sender|1PPT recommended thing|2GOL recipient of the referal
refer.03|consult, direct one's attention to|reference|0PAG referrer|1GOL referred to|2PPT in regards to, purpose
referee.01|referee||0PAG referee, agent|1GOL thing refereed, theme
reference.04|refer to||0PAG person making reference|1PPT thing referenced|2PRD secondary attribute, referenced-as
refight.01|fight again|re-fight|0PAG first fighter|1COM second fighter, if separate|2PPT spoils
refile.01|paperwork||0PAG refiler|1PPT file|2COM refiled-with|3GOL refiled against|4PRP purpose of filing
refile.02|seek, claim, call for||0PAG refiler|1PPT claim
refill.01|fill again|refilling|0PAG agent, causer|1GOL container|2PPT substance
refill.02|fulfill or satisfy again|refilling|0PAG satisfier, order-filler|1PPT order, thing satisfied|2PRD secondary predication
refinance.01|provide money for, get money for||0PAG financ(i)er|1PPT thing financed|2MNR money
refinance.02|buy using someone else's money||0PAG buyer|1PPT thing bought|2DIR money or provider of money
refine.01|to purify|refinement refining|0PAG purifier, agent|1DIR entity refined|2PPT impurities
refit.01|adapt||0PAG agent, adaptor|1PPT thing adapted|2GOL adapted to|3DIR adapted from
refix.01|prepare, fix again|re-fix|0PAG agent, fixer|1PPT thing fixed again|3GOL benefactive
reflate.01|inflate again||0PAG inflator|1PPT thing reflated
reflect.01|cast an image back, casting back an image|reflection|1PAG surface doing the reflecting|2PPT reflected thing (usually the original model)
reflect.02|think about|reflection|0PPT thinker|1PAG thoughts, reflected on/over
refocus.01|to focus again|refocusing|0PAG focusser, agent|1PPT thing focussed|2PPT focussed on
refold.01|fold again (origami sense)||0PAG folder|1PRD construction, thing built|2PPT material, start state|3GOL benefactive
reform.01|make changes, improve, forming anew, making changes or improvements|reformation|0PAG reformer|1PPT thing changed|2PRD end state|3DIR start state
reformat.01|format again, re-editing the layout of text/data|reformatting|0PAG reformattor, agent|1PPT entity reformatted|2PRD the new format|3DIR the old format
reformulate.01|to formulate again||0PAG formulator, agent|1PPT entity reformulated
refract.01|change direction (of a light beam), block or redirect a light wave|refraction|0PAG deflector, eye|1PPT thing deflected, light
refrain.01|not do some action||0PAG non-agent|1PPT non-action
refreeze.01|freeze again|refreezing|0PAG causer of refreezing|1PPT entity once again frozen|2PRD secondary predication, resulting state
refresh.01|refresh||0PAG cause of refreshment, agent|1PPT refreshed entity|2MNR instrument, when separate from agent
refrigerate.01|make cold by storing in a fridge|refrigeration|0PAG agent|1PPT thing made cold|2MNR instrument, explicit mention of the fridge
refuel.01|to provide with additional fuel|refueling|0PAG provider of fuel, agent|1PPT entity refueled
refund.01|pay back|give_refund|0PAG refunder|1PPT amount refunded|2GOL refunded to|3VSP in exchange for (might not be present)
refurbish.01|update structure||0PAG refurbisher|1PPT thing refurbished
refuse.01|refuse||0PAG entity refusing|1PPT refused action or object|2GOL anti-benefactive
refute.01|to deny or prove to be false||0PAG denier, prover, agent|1PPT entity refuted
regain.01|get back||0PAG recoverer|1PPT thing regained|2DIR who had it before
regale.01|entertain||0PAG agent, entertainer|1PPT entity being entertained|2MNR instrument
regard.01|assign a label or attribute, careful thought or attention to something||0PAG describer|1PPT thing described|2PRD secondary attribute, described-as
regenerate.01|make anew|regeneration|0PAG cause, agent|1PPT thing becoming new again
regional.01|in the region of||1PPT regional thing|2LOC the region
register.01|measure||0PAG measurer|1PPT thing measured|2MNR yardstick, standard of measurement|3VSP measurement
register.02|official record|registration|0PAG entity registering|1PPT thing registered|2GOL registered with or for|3PRD secondary predication
regraft.01|attach living tissue onto other living tissue, again|regrafting|0PAG agent|1PPT tissue brought in to be attached|2GOL destination base tissue
regress.01|(cause to) return to a previous state|regression|0PAG agent, causer of regression (rare)|1PPT thing returning to a previous state|3DIR initial state of arg1|4GOL end state of arg1
regret.01|regret, feel bad about|regretful|0PPT regreter|1CAU thing regretted
regrettable.02|able/worthy to be reqretted|regretable|0PAG regretter|1PPT regrettable
regroup.01|collect onesself||0PAG regrouper
regrow.01|to (cause to) increase again|regrowth|0PAG causer of re-growth|1PPT thing re-grown|2EXT amount increased by|3DIR start point|4GOL end point, end state of Arg1
regular.02|occuring on a consistent schedule; periodic||1PAG thing occuring regularly|2VSP specific activity/aspect of arg1 that occurs regularly (if in addition)|3VSP measurement of the period
regular.03|average, ordinary, of the norm||1PPT ordinary thing
regularize.01|to make regular||0PAG agent, cause of regularization|1PPT entity regularized
regulate.01|supervise, watch over, controlling|regulation regulated|0PAG regulator|1PPT thing regulated
regurgitate.01|puke, throw up, (involuntarily) purge, vomit, purge|regurgitation|0PAG puker|1PPT former contents of stomach
rehabilitate.01|to restore|rehabilitation|0PAG restorer, agent|1PPT patient rehabilitated|2PPT affliction
rehash.01|to discuss again||0PAG discussants|1PPT topic of conversation
rehear.01|hear (in court, as a trial) again|rehearing|0PAG judge, court, adjudicator|1PPT case, petition, charges, etc. reheard|2VSP entity on trial, if given individually
rehearse.01|practice, play without audience||0PAG practicer|1PPT skill
reheat.01|fry||0PAG cook|1PPT food
rehire.01|initiate employment again||0PAG employer|1PPT return employee|2PRP job
rehome.01|find a new home for|rehoming|0PAG agent of rehoming|1PPT entity in need of a new home|2GOL the new home
reign.01|to exercise sovereign power, dominate||0PAG entity reigning|1PPT empire
reignite.01|to ignite anew||0PAG firestarter, agent|1PPT entity reignited
reimage.101|re-record and image|reimaging|0PAG doctor|1PPT patient/ anatomical part
reimagine.01|imagine, again||0PAG thinker|1PPT object, thing under consideration|2PRD attribute
reimburse.01|pay back||0PAG payer|1PPT amount of cash|2GOL paid to|3PRP in-exchange-for
reimplant.01|implant again|reimplantation|0PAG putter|1PPT thing reimplanted|2GOL reimplanted into
reimpose.01|be a bother||0PAG reimposer (not reimposter)|1PPT thing reimposed|2GOL reimposed on
rein_in.01|to stop, slow up or control||0PAG slower, stopper, agent|1PPT entity reined
reincarnate.01|bring back to body||0PAG the reanimator|1PPT thing brought back to body|2PPT the new body
reincorporate.01|make a corporation again||0PAG causer of incorporation|1PPT entity incorporated
reindict.01|accuse of a crime again||0PAG accuser|1PPT accused|2CAU crime
reinduct.01|to re-introduce or being on again|reinduction|0PAG doctor|1PPT patient|2GOL medication, thing re-introduced to
reinforce.01|to strengthen|reinforcement|0PAG strengthener|1PPT thing reinforced|2MNR instrument
reinform.01|inform again||0PAG informer|1GOL informed|2PPT information
reingest.01|eat/ingest again|re-ingest|0PAG eater|1PPT foodstuff
reinitiate.01|begin again||0PAG causer|1PPT theme, patient|2MNR instrument, medication
reinnervate.01|restore function by supplying with nerves|reinnervation|1PPT thing being supplied with regrown or grafted nerves|2MNR manner, instrument, cause of regrowth
reinscribe.01|engrave again||0PAG agent, engraver|1GOL surface|2PPT message
reinsert.01|to put into/between/among again||0PAG inserter|1PPT entity inserted|2LOC location
reinstall.01|to install again||0PAG installer, agent|1PPT entity reinstalled
reinstate.01|put (back) into some role||0PAG namer, assigner of a role|1PPT entity playing the role|2PRD attribute, role
reinstitute.01|establish again||0PAG agent, entity establishing something|1PPT thing established|2PRD established as, attribute of arg1
reinsure.01|to mitigate risks to an insurancy company by buying secondary insurance upon policies|reinsurance|0PAG first insurance company, original insurer|1PPT thing insured|2COM second insurance company, reinsurer|3VSP for how much|4GOL beneficiary|5VSP danger
reintegrate.01|make into one, again||0PAG mixer, integrater|1PPT figure|2GOL ground
reintensify.01|become more intense (again)||0PAG causer|1PPT thing becoming stronger|2MNR instrument|3DIR start point|4GOL end point
reinterview.01|interview or be interviewed again|re-interview|0PAG interviewer|1GOL interviewee|2PPT purpose/subject matter of interview
reintroduce.01|cause to meet|reintroduction|0PAG entity making reintroduction|1PPT entity being reintroduced|2GOL entity being reintroduced TO
reintroduce.02|implement, begin, bring up||0PAG implementer, agent|1PPT thing being brought up|2LOC medium, where arg1 is brought up into
reinvent.01|create, again||0PAG creator|1PPT thing created
reinvest.01|put money into a project/investment||0PAG investor|1PPT invested|2GOL invested-in
reinvigorate.01|to give new life or energy to||0PAG causer|1PPT entity reinvigorated
reirradiate.01|expose to radiation again|reirradiation|0PAG exposer|1PPT thing exposed|2MNR radiation
reissue.01|put forth, again|re-issue reissueing re-issueing|0PAG agent|1PPT thing issued|2GOL issued to, recipient|3PRD attribute
reiterate.01|state again|reiteration|0PAG announcer|1PPT utterance|2GOL hearer
reject.01|reject, decline, turn down|rejection|0PAG rejecter|1PPT thing rejected|3PRD attribute
rejoice.01|take joy in||0PAG agent, causer|1PPT experiencer, rejoicer
rejoin.01|attach, join again||0PAG agent, entity doing the tying|1PPT patient, thing(s) being tied|2MNR instrument, string
rejuvenate.01|to make fresh or new again|rejuvenation|0PAG agent, cause|1PPT patient, entity freshened|2MNR instrument
rekindle.01|start a fire again||0PAG firestarter|1PPT fire
relabel.01|apply a label again||0PAG entity applying label|1PPT item being labeled|2PRD attribute, label itself
relandscape.01|enhance appearance, again|re-landscape|0PAG causer of enhancement, agent|1PPT location enhanced|2MNR instrument|3EXT enhanced by how much, EXT or MNR
relapse.01|fall or slip back into a previous state||1PPT thing experiencing a relapse|2PRD previous state, usually prepositional complement, relapsed into what?
relate.01|be related to, involved, connected|relation related|0PAG agent, entity drawing comparison|1PPT thing under consideration|2PPT what it's related to
relate.02|say||0PAG sayer|1PPT utterance|2GOL hearer|3PRD attributive
related.04|having a familial relation||1PAG first (or all) kin|2PPT second kin
relation.03|to know an entity, know/friendship|relationship have_relation have_relationship|0PAG first party (or all parties, if together)|1PPT type of relationship/ reason to know|2COM second party/ relations with/ beneficiary
relation.04|having a familial relation|related|1PAG first (or all) kin|2PPT second kin
relative.05|relative||1PPT entity being compared|2EXT quality|3VSP point of comparison, relative to what/whom?
relaunch.01|to set off or start, again||0PAG launcher|1PPT launched thing
relax.01|(cause to) become less tight, becoming more loose|relaxing relaxation|0PAG thing causing relaxation|1PPT thing relaxing
relay.01|send along, transmit||0PAG sender, agent|1PPT thing sent|2GOL sent to
relay.02|relay race||0PAG baton carrier, current racer|1PPT opponent|2MNR baton; item passed off|3VSP domain, type of race
relearn.01|to learn again||0PAG student|1PPT subject|2DIR teacher
releasable.02|able to be released||0PAG releaser|1PPT thing released|2DIR released from
release.01|let go|releasing|0CAU releaser|1PPT thing released|2DIR released from
relegate.01|consign, send||0PAG relegator|1PPT relegated|2GOL destination
relent.01|not be so harsh anymore||0PAG relenter|1PPT with respect to what?
relevant.01|relevant||1PAG thing that's relevant|2PPT relevant to what?
reliable.02|able to be counted on||0PAG relier|1PPT reliable entity|2PRP for what purpose
relieve.01|help, ease, get rid of, make feel better|relief relieving|0PAG thing relieving|1DIR thing being helped, eased, gotten rid of|2GOL benefactive
relieve.02|make feel better|relieved|0PAG reliever|1PPT patient, relieved|2MNR instrument or manner
religate.01|bind with a bandage or ligature (so as to seal off a vessel or fallopian tube)|re-ligate religation re-ligation|0PAG person doing the binding|1PPT item bound|2MNR instrument|3PPT bound to
religious.01|conforming to a religion||0PAG entity conforming to a religion, adhering to rules
religious.02|doing something with zealous consistency||0PAG agent, doer|1PPT thing done (or domain) with zealous consistency
relinquish.01|abandon||0PAG abandoner|1PPT project
relish.01|enjoy||0PPT enjoyer|1PAG thing enjoyed
relive.01|to undergo or experience again||0PAG experiencer|1PPT experience
reload.01|load again||0PAG loader, agent|1GOL beast of burden|2PPT cargo|3MNR instrument
relocate.01|to change residence, move from one place to another|relocation|0PAG agent, causer|1PPT entity relocated|2GOL destination|3DIR source
relook.01|look at again||0PAG looker|1PPT thing looked at/for/on|2PRD attribute of arg 1
reluctant.01|hesitant, disinclined to do something||0PAG reluctant individual|1PPT reluctant to do what?
rely.01|need|reliance reliant|0PAG relier, needer|1PPT thing needed, relied on|2PRP for, in order to
remain.01|be left behind|remaining|1PPT thing remaining|2GOL benefactive, entity who gets the remainder|3PRD attribute of arg1
remain_to_be_seen.08|not yet be determined or known||0PAG seen by whom|1PPT thing that is not yet determined
remake.01|make again||0PAG creator|1PRD creation|2VSP created-from, thing changed|3GOL benefactive
remand.01|send (a case) back to a lower court, or a prisoner back to prison||0PAG agent, sender-back|1PPT thing sent|2GOL sent to
remark.01|to express briefly|make_remark|0PAG speaker|1PPT utterance|2GOL hearer
remarkable.02|notable, worthy of remarking on||0PAG entity taking note|1PPT remarkable thing
remarkable.03|indicating a particular condition or outcome||1PAG indicator|2PPT condition or outcome indicated
remarry.01|marry again|remarried remarriage|0PAG causer|1PPT one half|2PPT second half
remaster.01|produce a new master recorder to improve quality|remastering|0PAG mix master|1PPT media remastered
remedicate.01|medicate again||0PAG doctor|1GOL patient|2PPT medication|3CAU illness
remedy.01|make better|remediation|0PAG causer of improvement, agent|1PPT thing getting better|2MNR instrument
remember.01|default, to recall|remembrance remembering|0PAG rememberer|1PPT memory|2PRD secondary attribute
remind.01|to cause to remember||0PAG cause, agent|1PPT thing reminded about|2GOL recipient
reminisce.01|recall past||0PAG recaller|1PPT memory
remission.02|abate in intensity||0PAG cause of remission|1PPT thing abating
remit.01|make payment, give (perhaps for consideration)|remission|0PAG agent, payer|1PPT theme, thing given/paid|2GOL recipient, person receiving payment
remodel.01|update structure|remodeling|0PAG remodeler|1PPT thing remodel(l)ed
remonstrate.01|reprimand or lecture||0PAG lecturer|1PPT entity lectured|2CAU reason for reprimand
remonstrate.02|argue or reason in opposition of||0PAG arguer|1COM argued with|2PPT argued about
remortgage.01|mortgage again||0PAG mortgager, initiator of mortgage|1PPT possession(s), thing mortgaged|2GOL provider of money|3PRP money
removable.02|able to be taken away||0PAG agent of removal|1PPT thing removed|2DIR source, removed from
remove.01|remove|removal|0PAG entity removing|1PPT thing being removed|2DIR removed from
remunerate.01|to make a payment, compensate|remuneration|0PAG payer, agent|1PPT entity remunerated|2MNR compensation
rename.01|to give a new name to||0PAG assigner of name, agent|1PPT entity named|2PRD new name
renationalize.01|gov't coopting private property, again||0PAG government, usually|1PPT property, usually industry
rend.01|tear||0PAG rend-er|1PPT thing torn, rent
render.01|to cause to become|rendering|0PAG cause, agent|1PPT entity rendered|2PRD secondary predicate on arg1
render.02|to give, provide, giving|rendering rendition|0PAG giver|1PPT entity rendered|2GOL entity receiving
render.03|to translate|rendering|0PAG translator, artist|1PPT entity rendered|2PRD rendered into (end state)
rendezvous.01|to bring or come together||0PAG first or all entities meeting|1COM second entity, if separate
renege.01|to fail to carry out||0PAG entities failing|1PPT renege on
renegotiate.01|work out terms of agreement, again|renegotiation|0PAG negotiator|1PPT agreement|2COM explicit other party
renew.01|make like new|renewal|0PAG agent, causer of renewal|1PPT thing becoming newish
renounce.01|repudiate, deny||0PAG denier|1DIR thing denied|2GOL benefactive
renovate.01|make new-looking|renovation|0PAG renovator, agent|1PPT thing becoming new
renown.01|to make famous|renowned|0PAG person making someone else famous|1PPT thing made famous|2CAU famous for what
rent.01|be a renter|renting rental|0PAG renter|1PPT thing rented (eg, apartment)|2DIR landlord|3VSP rent|4TMP term
rent.02|be a landlord|renting rental|0PAG landlord|1PPT thing rented (eg, apartment)|2GOL renter|3VSP rent|4TMP term
rent_out.03|be a renter|renting_out|0PAG renter|1PPT thing rented (eg, apartment)|2DIR landlord|3VSP rent|4TMP term
rent_out.04|be a landlord|renting_out|0PAG landlord|1PPT thing rented (eg, apartment)|2GOL renter|3VSP rent|4TMP term
reocclude.01|obstruct or block an opening again||0PAG blocker|1PPT opening blocked|2PRD blocked from what (2nd pred, action/flow blocked)|3MNR instrument
reoccupy.01|maintain a position in a certain place, again||0PAG agent of occupation|1PPT location occupied|2MNR occupied with what (if separate from arg0)
reoccur.01|occur, take place again, occur again|recurrence recurring reoccurring|1PPT event
reoffend.01|break the law/rule again, often after punishent/treatment||0PAG offender
reoffer.01|offer again||0PAG entity offering something|1PPT thing offered|2VSP price|3GOL offered-to
reopen.01|open, opening again|reopening|0PAG opener|1PPT thing opening|2MNR instrument|3GOL benefactive
reoperate.01|performing surgery|reoperation|0PAG surgeon/person performing precise work|1PPT patient/body part being operated on
reoperate.02|performing surgery|reoperation|0PAG surgeon/person performing precise work|1PPT patient/body part being operated on
reorganize.01|make organized again, resorting, restruucturing|reorganization|0PAG organizer|1PPT thing organized|2MNR previous state|3GOL benefactive|4PRD end state|5VSP specific aspect of arg1 that is being reorganized
reorient.01|orient again|reorientation|0PAG adjuster, focusser, agent|1PPT thing oriented
repack.01|pack again||0PAG packer|1PPT contents|2GOL container
repackage.01|to place into a package again||0PAG packager, agent|1PPT entity packaged|2GOL entity packaged into|3MNR instrument
repaint.01|put paint on a surface, again||0PAG agent, painter|1PPT surface|2PRD explicit mention of paint
repaint.02|create pictures with paint, again||0PAG artist|1PPT art|2GOL benefactive
repair.01|to restore after damage or injury||0PAG repairer, agent|1PPT entity repaired
repass.01|pass into law, again||0PAG legislative body repassing|1PPT bill repassed|2PRD law that exists after bill's repassing
repatriate.01|send one back to one's homeland|repatriation|0PAG sender|1PPT expatriate|2GOL new homeland
repay.01|pay back||0PAG payer or buyer|1PPT thing bought or paid for|2PPT seller or person being paid|3VSP price paid
repeal.01|to revoke, annul||0PAG revoker, agent|1PPT entity repealed
repeat.01|do or say again|repetition|0PAG speaker, agent|1PPT utterance or action|2GOL listener|3ADV number of repetitions
repel.01|fight or scare off|repellent|0PAG repeller|1PPT repelled entity|2MNR instrument
repent.01|regret, feel penitence||0PAG repenter|1PPT thing regretted, shameful act|2GOL listener, repent to whom?
repercussion.01|having consequences|have_repercussion|0PAG initial percussive act|1PPT the repercussions themselves|2GOL affected entity
rephrase.01|to summarize or restate differently from original statement or text||0PAG speaker, writer, agent|1PPT thing rephrased|2PRD rephrased as
repick.01|select from a group, plucking, again|re-pick repicking re-picking|0PAG picker|1PPT thing picked|2DIR group or source|3GOL benefactive
replace.01|substitute|replacement replaced|0PAG replacer|1PPT old thing|2PPT new thing
replant.01|plant again||0PAG gardener, agent|1PPT entity planted|2LOC location
replaster.01|put plaster on something again||0PAG agent putting plaster on something|1PPT thing put/plastered, plaster or thing serving as plaster itself|2GOL where plaster is put, thing getting covered in plaster|3MNR instrument
replay.01|play again||0PAG player|1PPT music/video|2MNR instrument
replenish.01|refill||0PAG agent of filling (animate only!)|1GOL container|2PPT substance
replete.01|fill to abundancy||0PAG agent, causer of refilling|1PPT thing replenished
replicate.01|make a copy|replication|0PAG copier, agent|1PPT original
reply.01|say in response, response|replied|0PAG replier|1GOL in response to|2PPT answer
repolarize.01|separating into 2 discrete units, again|repolarization|0PAG causer of separation|1PPT thing(s) separated
repopulate.01|repopulate||0PAG agent, repopulator|1GOL thing repopulated, destination|2PPT repopulated with what, theme
report.01|report, tell, writing/work-of-art, relating info, formally|reporting|0PAG reporter|1PPT thing reported|2GOL entity reported to
report.02|present one's self, show up||0PAG person presenting|1GOL to whom, where|2PRP for what (purpose)
repose.01|repose||0PAG agent, causer of reposing (transitive subject only)|1PPT reposer(s), theme (transitive object, intransitive subject)|2LOC location of reposing
reposition.01|to place in a new position, update|repositioning|0PAG repositioner, agent|1PPT entity repositioned|2PRD attribute
repossess.01|take back material goods||0PAG new/previous owner, holder of lien|1PPT goods
repost.01|post, again||0PAG poster|1PPT posted|2GOL posted-to
repot.01|place in a new pot||0PAG agent, potter|1PPT theme, thing replanted|2GOL destination; new planting site
reprepare.01|make ready again||0PAG preparer|1PPT thing made ready|2PRP made ready for
represent.01|stand for, correspond, signify, being a representative|representation representative|0PAG entity standing in for another entity|1PPT entity stood in for|2ADV domain in which arg0 stands for arg1
representation.02|presentation, depiction, characterization||0PAG agent, characterizer|1PPT entity characterized|2PRD characterized as what
repress.01|to hold back, holding back/down|repression|0PAG represser|1PPT repressed|2VSP domain in which arg1 is being repressed
reprice.01|to put a price on something, again||0PAG seller|1PPT commodity|2VSP price
reprieve.01|temporary relief from||0PAG agent, cause of relief or interruption|1PPT thing on a break|2EXT length of pause|3GOL benefactive, entity recieving relief
reprimand.01|scold, punish for wrong doing||0PAG reprimander, agent|1PPT entity reprimanded|2CAU for what
reprint.01|to make a new copy||0PAG printer, copier, agent|1PPT thing copied
reprioritize.01|reorganize the priority hierarchy|reprioritise|0PAG agent|1PPT thing given new priority status/hierarchy
reproach.01|to find fault with, blame||0PAG assigner of blame|1PPT guilty party|2CAU bad behavior reproached
reprobate.01|condemn||0PAG condemner|1PPT condemned
reprocess.01|process again||0PAG processor|1PPT thing reprocessed|2PRD end state|3VSP start state
reproduce.01|copy|reproduction|0PAG copier, agent|1PPT original|2PRD copy
reproducible.02|able to be copied||0PAG agent of reproduction|1PPT entity reproduced
reprogram.01|program again||0PAG programmer|1GOL system receiving a new program|2PPT the new program|3PRD new function/attribute of arg1
reprove.01|chastise, blame||0PAG blamer|1PPT blamed|2CAU cause
repudiate.01|reject, refuse to acknowledge or pay||0PAG rejector, agent|1PPT thing rejected or refused as untrue
repulse.01|to repel and/or disgust||0PAG cause of repulsion|1PPT repulsed entity|2MNR instrument or manner if separate from arg 0
repurchase.01|purchase again||0PAG purchaser|1PPT thing purchased|2DIR seller, purchased-from|3VSP price paid|4GOL beneficiary, repurchased-for
repurpose.01|to give an old object a new purpose/role||0PAG repurposer, causer of repurposing|1PPT thing repurposed|2PRD repurposed into what? new purpose
repute.01|to consider, look on||0PAG considerer, agent|1PPT entity considered|2PRD secondary predicate on arg1
request.01|ask a favor, ask a request|make_request|0PAG asker|1PPT favor|2GOL hearer
require.01|need, obligation|requirement|0PAG requirer|1PPT thing required|2DIR required-of, required-from ('ablative')
requisition.01|to demand, take||0PAG demander, agent|1PPT entity requisitioned
reradiate.01|hit with radiation again|reradiation re-radiation|0PAG agent/causer|1GOL entity hit with radiation|2PPT the radiation
reradiate.02|emit or project, again|reradiation re-radiation|0PAG entity emitting|1PPT emitted
reread.01|read again||0PAG reader|1PPT book|2GOL benefactive or direction|3VSP text, content
rerelease.01|release again||0PAG re-releaser|1PPT entity released again|2DIR re-release from
reresect.01|return to an area to remove more tissue, resection again|reresection|0PAG surgeon|1PPT tissue; entity removed|2DIR removed from
rereview.01|look at again; review another time|re-review|0PAG reviewer|1PPT thing reviewed|2GOL benefactive
reroute.01|route again|rerouting|0PAG router|1PPT thing routed|2LOC new destination
rerun.01|reshow a play or broadcast||0PAG network replaying|1PPT show
rerun.02|cause to perform again||0PAG causer of repeat performance|1PPT thing rerun
rerun.03|run for office again||0PAG politician|1PPT office
resample.01|sample again|resampling|0PAG agent, resampler|1PPT thing sampled again|2DIR source of the samples (if in addition to arg1)
rescan.01|reimage||0PAG doctor/radiologist|1PPT patient
reschedule.01|plan a time, again||0PAG planner|1PPT event|2PRP scheduled for or because of|3TMP time of event
rescind.01|take back||0PAG taker back, agent|1PPT thing taken back
rescope.01|re-examine using some kind of scoping tool||0PAG examiner|1PPT examined|2PRP thing examined for
rescue.01|save||0PAG rescuer, agent|1PPT entity rescued|2DIR rescued from
research.01|study very hard|do_research|0PAG student|1PPT subject
reseat.01|provide with a new or different seat||0PAG usher|1VSP party moved|2LOC new resting site
resect.01|to remove surgically, surgically excising part of a tissue|resection|0PAG surgeon|1PPT entity removed|2DIR removed from
resectable.02|able to be removed surgically||0PAG agent, surgeon|1PPT thing removed|2DIR source, removed from
resecure.01|obtain again|re-secure|0PAG agent, securer|1PPT thing obtained|2DIR source, gained from|3GOL benefactive
resell.01|sell again||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
resemble.01|seem like||1PPT copy|2DIR original
resend.01|send again||0PAG sender|1PPT thing sent|2GOL sent to
resent.01|resent|resentful|0PPT resenter|1PAG thing or person resented|2CAU because-of
resequence.01|determine the ordering of consituents in a specific individual, to compare against standard sequence|resequencing|0PAG agent|1PPT genome, or the entire group of constituents in a sequence|2VSP organism the genome belongs to|3VSP specific genes (or constituents) looked at within arg1|4VSP standard compared against
reservation.03|misgiving|have_reservation|0PAG entity having misgivings|1PPT about what
reserve.01|hold back, set aside|reservation reserved make_reservation|0PAG reserver, holder back|1PPT thing reserved|2GOL benefactive|3PRD secondary attribute of arg1
reserved.02|reticent, stoic, using self-restraint||1PAG stoic one
reset.01|return to start value||0PAG resetter|1PPT thing being reset|2VSP value
resettle.01|come to rest again||0PAG entity causing something to settle again|1PPT commodity or stock, thing resettling|2EXT EXT, amount declined by|3DIR start point|4GOL end point
reshape.01|shape again||0PAG shaper|1PPT thing worked on
reship.01|ship again|re-ship|0PAG sender|1PPT package|2GOL recipient|3DIR source
reshuffle.01|to arrange or organize anew,||0PAG shuffler, agent|1PPT entity reshuffled
reside.01|to live for an extended period|residence|0PPT entity residing|1LOC location
residual.01|remaining, left over or left behind after some event or process|residually|1PAG thing remaining|2PPT event that ARG1 remains after
resign.01|quit, cease employment|resignation|0PAG resigner|1PPT position resigned
resign.02|adjectival, giving up (as in despair)|resignation|1PPT experiencer of emotional resignation|2GOL resigned to what
resign.03|re-sign, sign again||0PAG signer|1PPT talent, contract signed|2PRD signed as what, what role arg1 is signed as
resile.01|recant or renege on a belief or agreement||0PAG recanter|1PPT reneged on
resile.02|spring back to original shape||1PPT thing bouncing back
resiliency.01|ablility to bounce back following stress|resilience|1PAG resilient entity|2PPT resilient to what stressor
resist.01|resist|resistance resistant|0PAG resister|1PPT thing resisted
resolve.01|resolve, come to a solution, solution in practice. solving an issue.|resolution resolved|0PAG entity making resolution|1PPT thing being resolved|2COM comitative, resolved with|3PRD attribute, resolved to or at
resolve.02|decide, commit to an endeavor (think new year's resolutions)|resolution|0PAG decider|1PPT decision|2GOL benefactive|3MNR instrument
resolve.03|separate into constituents|resolution|0PAG agent, causer|1PPT material resolved|2PRD end state, constituents|3MNR method used
resonate.01|sound robustly|resonance resonant|1PPT sound|2PRD additional description of sound
resorb.01|dissolve/assimilate bone tissue, destruction of bone|resorption|0PAG cause of bone loss (pathology or osteoclasts)|1PPT entity undergoing resorption
resorb.02|absorb again|resorption|0PAG resorber, cause or agent|1PPT resorbed thing/substance|2GOL resorbed into what, destination|3DIR resorbed from what, source
resort.01|last chance, last action/opportunity||0PPT entity needing a last chance|1GOL last chance, resorted to
resound.01|ring or echo||1PPT the sound|2LOC location, direction
resourcefulness.01|being a creative problem solver|resourceful|0PAG resourceful entity|1PPT domain in which arg0 is resourceful|2MNR creative solution
respect.01|to regard highly|respectful have_respect|0PPT regarder, respecter, agent|1PAG entity respected|2PRD secondary predicate
respect.02|in regards to/ an issue||1PPT topic
respiratory.02|relating to breathing||1PPT thing that relates to breath
respire.01|breathe|respiration|0PPT breather
respite.01|rest or relief from||0PAG cause or instigator of break, agent|1GOL entity granted a break|2PPT break from
respond.01|give an answer, reply|response responding|0PAG replier|1GOL in response to|2PPT answer
responsible.01|being the cause of something|responsibility|0PAG responsible party, causer|1PPT responsible for what, caused thing
responsible.02|character trait, worthy of trust|responsibility responsibleness|1PAG entity/act characterized as worthy or inspiring of trust
responsible.03|having a particular role where one is trusted with a duty|responsibility|0PAG entity entrusted with a role|1PPT role, responsibility|2GOL responsible to whom?
responsive.02|readily giving an answer||0PAG readily responding thing|1GOL responsive to what?
rest.01|to be or place in a resting position|resting take_rest|0PAG agent, causer|1PPT entity resting
rest.02|to rely on, be imposed or vested||1PAG relier, entity resting|2PPT rest with/on
restage.01|reassess the progression of a disease|restaging|0PAG assessor of stage|1PPT tissue or organ examined|2EXT stage
restalinize.01|stalinize again||0PAG entity causing restalinization|1PPT entity restalinized
restart.01|to start again or anew||0PAG starter, agent|1PPT entity restarted
restate.01|state again||0PAG announcer|1PPT utterance|2GOL hearer|3PRD attributive
restate.02|special stock report usage: revalue||0PAG revaluer|1PPT thing valued|2EXT EXT of change|3DIR start point|4LOC end point
restent.01|re-insert a stent to prevent closure|restenting|0PAG inserter|1LOC location|2MNR stent, instrument
restlessness.01|inability to be still|restless|1PAG restless entity|2CAU reason for restlessness|3VSP specific aspect of arg1 that is restless
restore.01|give back|restoration restitution|0PAG giver, restorer|1PPT gift, thing restored|2GOL benefactive, restored-to
restore.02|make like new, restore to previous state|restitution restoration|0PAG restorer|1PPT thing restored, renewed|2PRD end state
restrain.01|stop, prevent, holding back|restrained restraint|0PAG agent|1PPT thing being restrained|2PRD what arg1 is restrained from
restress.01|emphasize again||0PAG agent|1PPT thing emphasized|2PRD attribute
restretch.01|extend or lengthen again||0PAG agent, stretcher|1PPT patient, thing getting stretcher|2EXT EXT or TMP, by how much or until when|3DIR start point|4GOL end point
restrict.01|ensure something stays below a certain level|restriction|0CAU agent, limiter|1PPT thing limited|2GOL limit
restructure.01|reorganize|restructuring|0PAG organizer, agent|1PPT thing reorganized|2DIR start state|3GOL end state
restudy.01|examine closely or learn again||0PAG student|1PPT subject
resubmit.01|give again||0PAG giver|1PPT given|2GOL given-to|3PRP purpose
resubstantiate.01|reinforce or support again with proof|resubstantiation|0PAG agent, entity re-offering support/proof|1PPT proposition re-supported
result.01|come about, become, come about from a prior condition|resultant|1PPT theme, prior condition|2LOC goal, end condition
resume.01|begin again|resumption|0PAG agent|1PPT theme(-creation)|2MNR instrument
resummon.01|invite, again|re-summon|0PAG inviter|1PPT invited|2LOC invited-to
resupply.01|provide again||0PAG provider|1PPT thing provided|2GOL entity provided for (benefactive)
resupply.02|replenish with supplies||0PAG agent|1GOL container|2PPT substance
resurface.01|put a new surface on something||0PAG applier of new surface, agent|1PPT thing getting a new surface
resurface.02|reappear||1PPT thing appearing
resurge.01|come back strongly||0PAG thing resurging
resurrect.01|bring back to life|resurrection|0PAG dr. frankenstein|1PPT former corpse
resuscitate.01|bring back to life|resuscitation|0PAG resuscitator|1PPT dead thing, now alive
retail.01|sell at retail||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
retain.01|keep|retention|0PAG keeper|1PPT thing kept|3PRD attributive
retake.01|take again, take back||0PAG taker|1PPT taken
retaliate.01|violence in return, getting back at|retaliation|0PAG violent entity, agent|1PPT instigating entity or act (retaliate against)
retard.01|make slow|retardation retarded|0PAG cause of slowing|1PPT thing getting slower|2VSP specific aspect of arg1 retarded
retch.01|an involuntary spasm of inefectual vomiting||0PAG retcher|1PPT thing being retched up
retentive.02|keep||0PAG keeper|1PPT thing kept|3PRD attributive
retest.01|check (for), examine (again), check for or examine, again|retesting|0PAG examiner|1GOL examined|2PPT in search of, for what
retether.01|attach or tie together||0PAG attacher, agent|1PPT thing(s) tied together|2PPT other things
rethink.01|revise an opinion|rethinking|0PAG rethinker|1PPT opinion
reticulate.01|form a network||0PAG network former|1PPT network
reticulate.02|distribute via a network||0PAG reticulater|1PPT thing reticulated|2GOL recipient or beneficiary
retie.01|tie again||0PAG agent, entity doing the tying|1PPT patient, thing(s) being tied|2MNR instrument, string|3PRD attribute of arg1
retire.01|stop working|retired retirement|0PAG retiree|1DIR former job
retire.02|cease, end, as of debt|retirement|0PAG cause, payer-off of debt|1PPT thing (eg debt) being retired
retool.01|adapt||0PAG agent, adaptor|1PPT thing adapted|2PRD adapted to|3VSP adapted from
retort.01|reply||0PAG replier|1GOL in response to|2PPT answer
retrace.01|to trace again or back||0PAG tracer, agent|1PPT entity retraced
retract.01|to take back|retracting retraction|0PAG taker back, agent|1PPT thing retracted
retrain.01|train again|retraining|0PAG trainer|1PRD skill|2PPT trainee
retransfer.01|resend||0PAG sender|1PPT sent|2GOL sent-to|3DIR sent-from
retransmit.01|transmit again|retransmission|0PAG agent of retransmission|1PPT retransmitted|2GOL recipient
retravel.01|travel again||0PAG traveller|1LOC location or path
retreat.01|run away!||0PAG causal agent|1PPT retreater, entity actually moving back|2DIR scary thing
retreat.02|quantifiable downward movement, quantifiable (inanimate) downward motion||1PPT thing moving downward|2EXT EXT|3DIR start point|4GOL end point|5VSP attribute of arg1 actually in decline (if in addition to arg1)
retreat.03|vacation-type retreat||0PAG entity going on a retreat|1PPT theme/type of retreat|2GOL location of the retreat
retrench.01|(re)take a strong defensive position||0PAG entity in defensive position
retrial.01|try a lawsuit again||0PAG litigant|1PPT lawsuit
retribute.01|vengeance, payback|retribution|0PAG vengeant one|1GOL one paid back|2CAU for what offense
retrieve.01|get back|retrieval|0PAG receiver|1PPT thing gotten|2DIR received from|3GOL benefactive
retrofit.01|adapt for older technology||0PAG adapter|1GOL thing adapted|2PPT for what, technology
retroflex.01|bend or turn backwards||0PAG agent, turner|1PPT patient, thing now backwards
retrograde.01|move backwards or in the opposite direction, literally or to slip in quality||1PPT thing moving backwards
retrogress.01|move backwards, return to a previous state||1PPT thing moving, going back to previous state|3DIR start point|4GOL end point
retrospect.01|looking backward (hindsight)||0PAG entity looking backward|1PPT thing in the past looked backward at
retrovert.01|turn back||0PAG agent, cause|1PPT entity turned
retry.01|lawsuit||0PAG litigant|1PPT lawsuit
return.01|come back||1PPT entity in motion|2EXT (extent -- rare)|3DIR start point|4GOL end point
return.02|give back||0PAG giver|1PPT thing given|2GOL entity given to
return.03|bring back||0PAG entity bring something back|1PPT thing brought back|2GOL attribute of arg1, state arg1 is brought back to
return.04|send back||0PAG sender|1PPT thing sent|2GOL sent-to
return.05|exchange, trade||0PAG agent, entity trading|1PPT theme|2COM other exchanger|3PPT secondary theme
return.06|give a dividend||0PAG thing providing a dividend|1PPT dividend, earnings|2GOL recipient
returnable.07|eligible/able to be given back||0PAG giver|1PPT thing given back|2GOL recipient
retweet.01|reposting of a tweet||0PAG tweet-er, repost-er|1PPT message|2GOL posted to; either audience or blog/board
retype.01|type again|re-type|0PAG writer|1PPT text
reunify.01|bring back together|reunification re-unification reunion re-unify|0PAG joiner, agent|1PPT (first) thing(s) being unified|2PPT other things, if separate from arg1|3PRD unified whole
reunite.01|unite again, bring back together||0PAG unifier|1PPT (first) thing(s) being unified|2PPT other things, if separate from arg1|3PRD unified whole
reup.01|up again||0PAG causer|1PPT thing re-upped
reuse.01|take advantage of or utilise again||0PAG user|1PPT thing used again|2PRD purpose
rev.01|increase engine's speed||0PAG driver|1PPT engine
rev_up.02|same as previous, with particle||0PAG driver|1PPT engine|2PRD further description
revaccinate.01|vaccinating again|revaccination|0PAG vaccinator, agent|1PPT revaccinated, patient|2GOL against what, disease
revalue.01|establish a value, again||0PAG entity establishing value|1PPT entity with value|2VSP value
revamp.01|to revise, renovate||0PAG agent, causer|1PPT thing revamping
revascularize.01|re-supply with vessels to conduct fluid|revascularization|0PAG agent, surgeon|1PPT patient, person or body part undergoing revascularization
reveal.01|say something that used to be not known, show, presentation of new information|revelation|0PAG speaker, revealer|1PPT utterance, truth condition|2GOL hearer|3PRD attribute of arg1
revel.01|to take great pleasure or delight||0PPT experiencer of delight|1PAG entity reveling in
reverberate.01|qualitative emission of sound||1PPT sound
revere.01|admire||0PPT admirer|1PAG admired
reverse.01|turn around, change direction, switch to the opposite direction/state|reversal|0PAG agent of reversal|1PPT thing being reversed|2GOL beneficiary of the reversal
revert.01|to return, turn back|reversion|0PAG agent/cause|1PPT entity going back|2PRD reverted to (previous state)|3GOL previous owner given back to
revictimize.01|make into a victim again|re-victimize|0PAG victimizer|1PPT victim|2CAU grounds
review.01|look at again||0PAG reviewer|1PPT thing reviewed|2GOL beneficiary|3VSP secondary-theme
review.02|work-of-art||0PAG agent|1PPT theme/ thing reviewed|2PRD title of review|3DIR place of publication
review.03|official ceremony/display||1PAG thing on display
review.04|to discuss, explain||0PAG reviewer|1PPT thing reviewed|2COM reviewed with (person discussed with)
revile.01|to criticize, speak harshly||0PAG criticizer|1PPT entity scolded|2CAU reason reviled
revise.01|change, modify|revision|0PAG causer of transformation|1PPT thing changing|2GOL end state|3DIR start state
revisit.01|visit again, examine an issue again||0PAG visitor|1PPT visited, issue
revisualize.01|look at again||0PAG entity looking; see-er; visionary|1PPT thing seen|2PRD attribute
revitalize.01|make lively, giving new life|revitalization|0PAG giver of new life|1PPT thing that was dead
revive.01|bring back to life from death, sleep or dormancy|revival|0PAG the reanimator|1PPT thing or system being brought back|2VSP specifica aspect of arg1 being revived
revoke.01|to void or annul|revocation|0PAG revoker, agent|1PPT entity revoked
revolt.01|to rise up against an authority||0PAG revolting entity|1PPT revolted against
revolt.02|to repulse and/or disgust||0PAG revolting entity|1PPT repulsed entity|2MNR instrument or manner if separate from arg 0
revolution.03|revolt, act in part of a revolution||0PAG revolting entity|1GOL revolting against
revolutionary.04|ground-breaking, radical||1PPT ground-breaking entity
revolutionize.05|to bring about a radical change||0PAG causer|1PPT entity changed
revolve.06|to move in a circle, be centered||1PPT entity revolving|2LOC location
revote.01|cast ballot again||0PAG voter|1PPT candidate or ballot issue|2VSP numerical count of vote, margin
reward.01|give a reward|rewarding|0PAG entity giving reward|1PPT entity being given to|2CAU because of what
rewatch.01|watch again||0PAG watcher|1PPT watched
rewind.01|wind backwards, perhaps as a cassette, back to the beginning state||0PAG agent, rewinder|1PPT thing rewound
rewire.01|reconfigure something's wiring||0PAG agent of rewiring|1PPT thing getting rewired|2PRD end state, secondary predication on arg1
reword.01|putting into new words, wording again|rewording|0PAG agent, reworder|1PPT text/speech reworded|2PRD the new wording
rework.01|update, improve||0PAG worker|1PPT thing improved
rewrite.01|to write again, revise||0PAG writer|1PPT thing written
rezone.01|redesignate an area for a new use||0PAG zoning board|1PPT area|2PRD new use
rhapsodize.01|rhapsodize||0PPT experiencer of rhapsody|1PAG cause of rhapsody
rhizomatic.01|relating to rhizomes||1PPT rhizomatic entity
rhonchus.01|rattling respiratory sound||1PPT entity with sound|2LOC specific location of sound, if in addition to ARG1
rhyme.01|find/have a similar syllable nucleus||0PAG agent, discoverer of rhyme|1PPT first or all rhyming words|2PPT additional, if syntactically separate
rich.01|wealthy, abundant (in money or other), add value|richer|1GOL entity having wealth, abundance|2PPT money, vitamins, other form of wealth
rich.02|sensorilly intense (as of color of flavor, etc)||1PPT intense stimulus|2VSP modality, sensory domain in which arg0 is rich
rickshaw.01|rickshaw||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
rid.01|get rid of, eliminate, eliminating/eliminated|get_rid|0PAG entity removing|1PPT thing being removed|2DIR removed from
ridden.01|full of, afflicted by||0PAG cause of full-ness|1PPT affliction|2GOL entity afflicted
riddle.01|be filled with||0PAG causer of riddling|1GOL entity riddled|2PPT entity riddling Arg1
ride.01|as a horse|take_ride riding|0PAG rider|1PPT steed
ride_out.02|endure, persevere through||0PAG rider|1PPT the storm
ride_up.03|to inch up, like clothing||1PPT thing inching up, clothes|2GOL thing that arg1 is inching up, body in ill-fitting clothes
ridicule.01|make fun of||0PAG ridiculer|1PPT ridiculous thing|2PRD cause of ridiculosity
ridiculous.02|silly, preposterous||1PPT ridiculous entity|2CAU for what reason
rife.01|teeming, abundant||1LOC location (perhaps abstract) teeming with arg2|2PPT theme, abundant thing
riff.01|make fun of||0PAG so-called comedian|1PPT victim
riffle.01|ruffle||0PAG agent, causer|1PPT theme, item(s) being ruffled
rifle.01|rifle||0PAG agent, thief, rifler|1LOC where/through what/source|2PPT in search of
rift.01|splitting, developing a fissure|rifting|0PAG agent|1PPT thing developing a fissure|2VSP mention of the fissure|3VSP thing separated from|4PRD end state|5VSP specific aspect of arg1 developing a rift
rig.01|to set up, manipulate,||0PAG manipulator, agent|1PPT thing rigged
rig_up.02|to erect or construct||0PAG constructor|1PPT thing rigged up
right.01|make right, correct||0PAG maker right|1PPT thing that was wrong
right.02|morally/legally appropriate||1PAG suitable thing
right.03|suited to||1PAG suitable thing|2GOL suited to what/whom
right.04|be located on the right side||1PPT theme, entity located on the right|2LOC to the right of
right.05|something due to you by law, tradition or moral principle|have_right|1PPT entity with a right|2GOL what they have a right to
right.06|correct, accurate||1PAG entity with the correct facts|2PPT accurate proposition, thought, right about what
right.08|politically leaning towards conservative|right-wing right_wing right-of-center right_of_center|1PAG right-wing entity|2PPT on what issues|3VSP the whole group, of which one faction is right
righteous.07|morally upstanding||1PPT righteous entity|2VSP domain of righteousness
rightsize.01|(cause to) fit as necessary|right-size|0PAG agent, sizer|1PPT thing that needs refitting|2PRD attribute of arg1
rightwing.01|politically conservative||1PAG entity with political beliefs
rigid.01|stiff, unbending||0CAU cause of rigidity|1PPT rigid thing|2LOC specific location/domain in which arg1 doesn't bend
rile.01|make angry||0PAG stimulus|1PPT angry entity
rim.01|(cause to) be along the periphery of||0PAG causal agent|1PPT thing on the rim|2PPT the rim, thing enclosed
rind.01|rind||0PAG rinder, agent|1DIR source, rinded from|2PPT theme, rind itself (likely rare)
ring.01|to (cause) to make a sound of a bell, ring a bell, emitting a high clear noise (like a bell)|ringing|0PAG causer of ringing|1PPT bell|2GOL what the ringing signals/summons
ring.02|to surround||0PAG causal agent|1PPT surrounding entity|2GOL surrounded entity
ring.04|telephone||0PAG caller|1PPT called
ring.05|ring true (or ring of some other attribute), sounds like||1PPT thing with truth|2PRD 'true' or other attribute
ring_up.03|to record||0PAG recorder|1PPT entity rung up
rinse.01|clean, remove dirt||0PAG entity rinsing|1PPT dirt; thing being removed to make clean|2DIR thing being rinsed
riot.01|cause a public disturbance|rioting|0PAG rioter(s)|1CAU who/what the riot is against
rip.01|to tear apart||0PAG ripper, agent|1PPT entity ripped|2DIR ripped from
rip.02|to move violently||1PPT entity moving
rip.06|to transfer data on a portable device to a hard drive||0PAG ripper, agent of transfer|1PPT thing ripped, transferred|2GOL ripped-to, destination of data|3DIR ripped-from, source of data
rip.07|criticize harshly||0PAG critic|1PPT criticized entity|2CAU reason for criticism
rip_off.04|to exploit, steal||0PAG exploiter|1PPT entity ripped off
rip_out.03|to tear apart||0PAG ripper|1PPT entity ripped out
rip_up.05|remove||0PAG remover|1PPT thing removed
ripe.02|ready, mature||1PPT fruit (or other)|2PRP ready for what
ripen.01|(make) become ripe, becoming ripe|ripening|0PAG causer of ripening|1PPT thing becoming ripe
ripple.01|to cause to form small waves or undulations,||0PAG causer|1PPT entity rippling
rise.01|go up||0EXT causer of inception/rising of arg1, likely to occur with light verb|1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4LOC end point
rise_up.03|revolt|uprising|0PAG revolutionaries|1PPT against what authority|2CAU reason for revolt
risk.01|risk, attempt, try|take_risk|0PAG entity risking something|1PPT risky action undertaken|2PPT thing in jeopardy, asset that could be lost, or negative outcome risked
risky.02|risk, attempt, try||0PAG entity risking something|1PPT risky action undertaken|2PPT thing in jeopardy, asset that could be lost, or negative outcome risked
rissole.01|cook||0PAG cook|1PPT food
rival.01|to attempt to equal or surpass||0PAG competitor|1PPT competing with|2PPT competion goal
rive.01|render asunder||0PAG agent, destroyer, Shiva|1PPT patient, thign destroyed
rivet.01|to focus or hold one's attention||0PAG cause of focussing|1PPT entity riveted|2GOL target of attention
roadwork.01|build or repair a road||0PAG worker|1PPT job, project, research|2GOL employer|3COM coworker
roam.01|move over a wide area||0PPT entity in motion|1LOC range, wide area
roar.01|like a lion||0PAG roarer|1PPT utterance, roar itself|2GOL listener
roar.02|move fast and noisily||0PAG entity in motion|1PPT path
roast.01|metaphorical cooking, criticism|roasting|0PAG roaster|1PPT roasted
rob.01|to engage in or commit robbery||0PAG robber, thief|1DIR person robbed|2PPT money or valuables, thing taken
robe.01|dress||0PAG person putting on clothes|1PPT person wearing clothes|2PRD attribute
roboresponse.01|respond automatically (or automatedly), like a robot||0PAG responder|1GOL in response to|2PPT the response
robosign.01|sign automatically, without reading, like a robot.||0PAG signer|1GOL document|2PPT signature
rock.01|tremble||0PAG causer of trembling motion|1PPT thing trembling
rock.03|party||0PAG rocker|1PPT inspiration; rock on to what
rock.04|be hip or trendy||0PAG causer of trendiness|1PPT cool thing
rock_on.02|party on, wayne.||0PAG rock star|1CAU inspiration; rock on to what
rockbottom.01|having reached the point where things can't get worse||0PAG entity hitting rock bottom|1VSP domain of rock-bottomness
rocket.01|go up very fast, move like a rocket||1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point|5PRD medium, attribute rocketing rather than whole patient
rockslide.01|natural disaster: rockslide|rock_slide|1PPT rocks|2EXT volume/weight|3VSP casualties, injuries|4VSP damages, cost
rocky.05|difficult, full of problems||1PPT difficult thing|2DOM domain of difficulty, if in addition to ARG1
rofl.01|roll on the floor laughing||0PAG rolly-laugher|1CAU stimulus
roger.01|communicate receipt of message||0PAG entity saying 'roger', in response to receiving message|1PPT message received
roil.01|cause a disturbance||0PAG agent, disturber|1PPT thing disturbed
roll.01|move in circular fashion, onward rotational motion|rolling|0PAG roller|1PPT thing rolled or rolling|2PRD secondary attribute of arg1, end state/location
roll_back.04|move backwards, rollingly|rollback rolling_back|0PAG roller-backer|1PPT thing being rolled back
roll_out.02|bring out, cause to appear, introduce|rolling_out|0PAG introducer|1PPT thing appearing
roll_up.03|cause to be in a coil|rolling_up|0PAG causer|1PPT thing rolling up or being rolled up|2PRD secondary attribute of arg1
rollerblade.01|skate on rollerblades|rollerblading|0PAG rollerblader|1PPT path
rollerskate.01|move on, or as if on, skates||0PAG skater|1LOC path
romance.01|woo||0PAG romancer|1PPT romanced
romantic.02|idealized (but not pertaining to amour)||0PPT perceiver|1PPT idealized thing
romantic.03|amorous, pertaining to romance||0PAG romancer (may be animate, inanimate, or actions)|1GOL recipient of romantic acts
romanticize.04|fit to a romantic ideal||0PAG romantic fool|1PPT romanticized thing
romp.01|mode of motion||0PPT entity in motion|1LOC path
roof.01|put a roof on||0PAG roofer|1GOL house, structure being covered with roof|2PPT roof itself, what type of roof?
room.01|board, reside in a room||0PAG entity residing in a room|1LOC location of the room|2COM roommate
rooroo.01|animal noise, likely a hound of some sort||0PAG noise-maker|1PPT noise|2GOL recipient, listener
roost.01|be like a bird||0PPT bird
root.02|base, justify|rooted|0PAG agent (rarely seen)|1PPT thing having roots|2LOC rooted in what
root.03|be an active fan||0PAG fan|1PPT rooted for
root_out.01|search for and remove||0PAG searcher|1PPT thing removed
rope.01|rope||0PAG roper, agent|1PPT first thing(s) roped|2PPT roped to what, second thing roped (if separate from Arg1)|3MNR instrument of roping (rope itself)
roping.01|jump roping, specifically||0PAG jump roper|1VSP fixed 'jump'|2LOC course, race, etc
rosin.01|to cover or rub with rosin||0PAG agent, person covering|1GOL location/entity covered in rosin|2PPT rosin, type of rosin itself
rot.01|to decompose or decay||0PAG causer|1PPT entity decaying
rotate.01|(make) go around, causing to go or going around|rotation|0PAG causer of rotation|1PPT thing rotating
rotate.02|shift from one thing to another||0PAG causer of shift|1PPT thing being changed|2VSP old thing|3PRD new thing
rouge.01|put rouge on, cause to redden||0PAG agent, makeup artist|1GOL location/entity being covered in rouge|2PPT rouge itself, makeup type
rough.04|bumpy, coarse, unrefined||1PPT bumpy, unrefined thing
rough.05|difficult, harsh||1PPT difficult thing (may require concatenation)
rough_in.03|drawn in a sketchy form||0PAG artist|1PPT figure
rough_up.02|commit violence on, rough_up: manhandled, battered|roughed_up|0PAG committer of violence|1PPT victim
roughen.01|make rough||0PAG agent, cause|1PPT thing made rough|2MNR instrument or method
round.03|move in or have an arc-shaped path, circuit through a course (e.g. "do rounds")||1PPT entity in motion|2LOC path, direction, location
round.04|(cause to) become round||0PAG person causing roundness|1PPT thing rounded|2MNR instrument used in rounding|3PRD resulting state, description of roundness
round.05|session, bout, one time through||1PPT event|2PPT participant
round.06|spherical, circular|rounded|1PPT round entity|2VSP specific aspect of arg1 that is round
round_out.01|bring to completion, fulfill||0PAG bringer to completion|1PPT thing complete
round_up.02|procure, arrange, get||0PAG getter|1PPT thing got(ten)
rouse.01|stir up||0PAG agent, causer|1PPT patient
roust.01|to rouse or disturb someone||0PAG cause of disturbance|1PPT thing or person disturbed|2DIR disturbed from
rout.02|defeat soundly|routing|0PAG winner|1PPT loser|2VSP domain: game, battle
rout.03|woodwork: use a router|routing|0PAG woodworker|1PPT design, theme|2GOL wood/substance routed
route.01|send via a specific route|routing|0PAG sender|1PPT thing sent|2LOC destination
rove.01|move over a wide area||0PPT entity in motion|1LOC range, wide area
row.01|make a boat go|rowing|0PAG rower|1PPT boat
rrla.01|round, reactive to light, accommodation (of pupils)||1PPT pupils
`;
