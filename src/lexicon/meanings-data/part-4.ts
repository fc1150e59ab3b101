// Written by scripts/meanings.mjs; do not edit.
// The names of rolesets and roles, and the function tags, of the PropBank frame files 3.1 and 3.4, by the PropBank
// project (https://github.com/propbank/propbank-frames). Abridged and recased. Licence: CC BY-SA 4.0.
export const PART_4: string = `rtc.101|return to clinic (acronym)||0PAG entity returning to clinic
rub.01|apply pressure to a surface|rubbing|0PAG rubber, agent|1PPT thing rubbed, core argument|2GOL destination, if separate from arg1|3MNR rubbed with, if separate from agent
rub.02|an abnormal sound in the body||0PAG thing making sound (heart or lungs)
rubber_stamp.03|to approve without giving it much thought|stamp rubber-stamp|0PAG approver, agent|1PPT thing rubber-stamped
rubberize.01|make composition that of rubber||0PAG agent, causer|1PPT patient
rubbery.02|make composition that of rubber||0PAG agent, causer|1PPT patient
rubbish.01|generally garbage (bad)||1PAG garbage
rubbish.02|unskilled at||1PAG unskilled entity|2PPT non-skill
rubbish.03|very unbeneficial, unhealthy||1PPT unbeneficial thing|2GOL non-beneficiary
rude.01|rude||0PAG agent of rude behavior|1PPT rude behavior/action/thing|2GOL target of rude behavior
rue.01|to grieve||0PAG griever, agent|1CAU entity mourning for
ruffle.01|cause consternation||0PAG causer of consternation|1PPT victim
ruffle.02|cause to be not smooth||0PAG unsmoother|1PPT unsmooth thing
ruggedness.01|rough, uneven, tempestuous|rugged|1PPT rugged entity
ruggedness.02|hardy, sturdy|rugged|1PPT rugged entity
ruin.01|destroy||0PAG ruiner|1PPT ruined thing|2VSP attribute of arg1 that is being ruined (if in addition to arg1)
rule.01|the act of deciding, regulation, law, decide|ruling|0PAG lawmaker, rule creator|1PPT domain the rule applies to|2GOL beneficiary (entities following the rule)|3PRD specifics of the rule itself
rule.03|show leadership||0PAG ruler, leader|1PPT unwashed masses, minions
rule_out.02|eliminate from consideration||0PAG eliminator|1PPT thing eliminated|2DIR eliminated from (?)
rumba.01|rumba||0PAG agent, causer of rumba (transitive clauses only)|1PPT rumba-er(s), theme (transitive object, intransitive subject)|2LOC location of rumba-ing
rumble.01|to move or proceed with a long rolling sound||0PPT entity rumbling|1PPT sound/utterance|2GOL hearer
ruminate.01|to reflect on over and over again||0PPT thinker|1PAG topic, thing ruminated over
rummage.01|dig for something||0PAG digger, delver|1LOC dug/delved into/through
rumor.01|tell or spread rumors||0PAG agent|1PPT rumor
rumple.01|wrinkle, crease||0PAG causer of wrinkles|1PPT thing wrinkled
rumple.02|disturb the smoothness/calmness of||0PAG ruffler|1PPT thing disturbed
run.01|operate, proceed, operate or proceed|running|0PAG operator|1PPT machine, operation, procedure|2GOL employer|3COM coworker|4MNR instrumental
run.02|walk quickly, a course or contest, run/jog, run for office|running|0PPT runner|1LOC course, race, distance|2PPT opponent
run.03|cost|running|1PPT commodity|2VSP price|3GOL buyer
run.04|range, extend|running|0PAG agent (rare)|1PPT logical subject, thing ranging|2EXT EXT, distance run|3DIR start point|4GOL end point
run.07|encounter|running|0PPT encounterer|1LOC thing encountered
run.08|caused motion|running|0PAG causer of motion|1PPT entity in motion|2GOL destination|3DIR source
run.09|cause to appear in media, broadcasting|running|0PAG advertiser|1PPT advertisement, series, etc|2MNR medium
run.10|various idioms/multi-word expressions, various idioms, multi-word expressions|running|0PAG runner, agent|1PPT idiom; deficit, risk, etc.|2PRD attribute of arg 1
run.13|progression over a specific (maybe time) span||0PAG instigator/ agent/ causer of run|1PPT thing progressing|2EXT time span|3VSP secondary theme
run.14|earn points (on exam/competition)||0PAG athlete, scorer
run.15|defect or hole||1PPT damaged item or location of the run
run.16|nomlike-run-away||0PAG entity escaping|1PPT place or thing escaped|2DIR running from
run.17|mass mad dash to take money out of the banks||0PAG scared bank customers|1PPT bank
run.23|check information against a database||0PAG agent|1PPT information checked|2GOL database run against
run_afoul.26|offend a person, break a set or rules or norms||0PAG person running afoul; person offending|1PPT thing or group offended|2LOC action that ran afoul of norms
run_aground.25|to touch ground below the water, become stuck because of it||0PAG captain|1PPT ship, thing ran aground|2LOC ground or shoal touched
run_down.11|run_down: wear out, tire||0PAG agent/cause of tiredness|1PPT entity becoming tired
run_down.21|explain||0PAG explainer|1PPT thing explained|2GOL explained to
run_in.20|encounter||0PAG entity doing the encountering|1PPT subject-matter of the encounter|2GOL entity encountered
run_off.18|final round of voting between remaining candidates||0PAG voters|1PPT candidates|2PRD position candidate will be elected to, subject matter of election
run_off.24|run away, abscond|running_off|0PAG runaway|1PPT thing taken|2GOL destination|3COM entity accompanied
run_out.05|run out: exhaust, exhausting, running out|running_out|1PPT commodity|2GOL benefactive
run_over.12|drive over somebody/something||0PAG agent, driver|1PPT victim, smashed thing|2MNR vehicle
run_up.06|run up: accumulate, accumulating|running_up|0PAG entity accumulating something|1PPT thing/stuff accumulated
run_up.19|progression (maybe time span) leading up to a deadline||0PAG agent of running-up|1PPT thing progressing|2GOL deadline
runaround.22|evasive or avoiding behavior||0PAG causer|1PPT delayed or deceived entity|2PRD topic, decieved about/delayed in
rupture.01|break a long skinny fluid container||0PAG causer of breakage|1PPT container
rush.01|move quickly, quick movement, hurried|rushed|0PAG causer of motion|1PPT entity in motion|2LOC path or secondary action of arg1
rust.01|become rusty||0PAG agent/causer of rust|1PPT rusty thing
rusticate.01|make rustic?||0PAG rusticator|1PPT thing rusticated
rustle.01|emit dry random noise||1PPT emitter of noise
rustle.02|steal||0PAG thief|1PPT livestock, usually
rut.01|put ruts in, furrow||0PAG agent, maker of ruts|1GOL location/entity rutted|2PPT rut itself, type of rut
ruthless.01|relentlessly merciless||0PAG agent of ruthlessness|1PPT ruthless action|2GOL target of ruthless behavior
sabotage.01|wreck clandestinely||0PAG saboteur|1PPT thing wrecked|2MNR instrument
sack.01|cause defeat in by terminating employment or otherwise pillaging/ conquering|sacking|0PAG employer, conquerer|1PPT former employee, conquered entity
sacrifice.01|give, as to a god/dess|make_sacrifice|0PAG sacrificer|1PPT thing sacrificed|2GOL thing sacrificed to
sad.02|unhappy|sadness|0PAG causer of sadness|1PPT sad entity|2MNR instrument
sadden.01|(cause to) become sad, unhappy||0PAG causer of sadness|1PPT saddened entity|2MNR instrument
saddle.01|to load or burden||0PAG saddler|1GOL entity saddled|2PPT burden
safe.01|safe|safest safer|0PPT activity, thing that is not dangerous|1PPT entity protected, not in danger|2VSP protected from, danger avoided
safeguard.01|to protect||0PAG protector|1PPT entity protected|2GOL entity protected from
sag.01|sag, droop||0PAG cause of sagging|1PPT thing sagging|2EXT EXT|3DIR start point|4LOC end point
sail.01|to move along, navigate, using the wind to drive a boat|sailing|0PAG entity sailing|1PPT vessel
salaam.01|salaam||0PAG salaamer(s), agent|1GOL other salaamer(s), salaamee (*tee-hee*)|2PPT thing salaamed (e.g., "their welcome", "their assent"), theme
sale.05|alternate expression of sell; put on sale, put up for sale||0PAG seller|1PPT thing sold|2GOL buyer, sold to whom|3VSP price paid|4VSP benefactive
salivate.01|mouth watering|salivation|0PPT entity experiencing salivation|1PAG cause of salivation
salpingectomy.01|removal of the Fallopian tube(s)||0PAG remover|1PPT removed|2SRC removed from
salpingo-oophorectomy.01|removal of one or both ovaries and one or both Fallopian tubes||0PAG surgeon|1PPT removed|2SRC removed from
salt.01|apply salt to||0PAG applier|1GOL thing getting saltier|2PPT explicit mention of salt itself
salt_away.02|store||0PAG storer|1PPT thing stored
salute.01|to greet or honor, greetings|salutation|0PAG saluter|1PPT entity saluted|2PRD attribute of arg1
salvage.01|to save or rescue||0PAG saver, salvager|1PPT entity salvaged|2DIR entity salvaged from
salvation.01|deliver from mortal or immortal danger/destruction||0PAG savior|1PPT entity saved|2VSP saved from
salve.01|sooth||0PAG salve, thing that makes the pain go away|1GOL hurt, injury
samba.01|samba||0PAG causer of samba-ing (transitive uses only)|1PPT person(s) doing the samba (intransitive subject, transitive object)|2LOC location or path of samba-ing
same.01|alike, equivalent||1PAG first same thing|2PAG second same thing, thing being compared to|3VSP domain in which args 0, 1 are the same
sample.01|select a portion of a larger whole|sampling sampled|0PAG sampler|1PPT thing sampled|2DIR source of the samples (if in addition to arg1)
sanctify.01|to make holy, set apart as sacred||0PAG agent, sanctifier, holy person|1PPT thing sanctified, made holy
sanction.01|approve||0PAG approver, agent|1PPT entity approved
sanction.02|punish by applying legal sanctions||0PAG entity enforcing sanctions|1PPT entity being punished|2MNR sanctions, manner of punishment
sand.01|make smooth by sanding||0PAG handyman, agent|1GOL location/entity made smooth|2PPT sandpaper, entity used to sand arg1
sandbag.01|place sandbags||0PAG bag placer|1PPT specific mention of the bag|2GOL recipient; entity fortified
sandboard.01|board on sand, like snowboarding but on a sand dune||0PAG boarder|1LOC dune, slope, location
sandpaper.01|sandpaper||0PAG sandpaperer, agent|1PPT surface sandpapered, theme|2DIR location/source of sandpapering|3MNR instrument (defaults to 'sandpaper')
sandwich.01|put between two things||0PAG sandwich builder|1PPT lunch meat (eg)|2GOL bread (eg)
sandwicheer.01|be in the business of making sandwiches|sandwicheering|0PAG sandwicheer (earl?)
sane.01|clear headed, mentally healthy||1PPT sane entity/act (may require concatenation)
sanitize.01|make very very clean|sanitation|0PAG cleaner, agent|1PPT thing made clean
sap.01|deplete of resources||0PAG remover|1PPT resources|2DIR source
saponify.01|to convert to soap||0PAG soap-maker, agent|1PPT entity being converted to soap|2MNR instrument or manner if separate from arg 0|3PRD soap, result
sashay.01|sashay||1PPT entity sashaying|2LOC path|3DIR start point|4GOL end point
sate.01|satisfy||0PAG agent|1PPT patient, entity fulfilled|2MNR instrument, if seperate from arg 0
satellite.01|satellite||0PAG sender, satelliter, agent|1PPT entity sent, faxed, satellited|2GOL sent to, recipient
satiate.01|make satisfied, making satisfied or full|satiation|0PAG cause of satisfaction|1PPT patient, entity pleased|2MNR instrument or manner if separate from arg 0
satirize.01|ridicule with satire||0PAG satirizer|1PPT satirized|2PRD satire
satisfactory.03|meeting the acceptable standard||1PAG satisfactory entity|2VSP skill/domain
satisfy.01|make happy, fulfilled, fullfillment of a requirement|satisfaction satisfied|0PAG agent, pleaser, fulfiller|1PPT patient, entity pleased/fulfilled|2MNR method/instrumental
satisfy.02|convince||0PAG convincer|1PPT convinced|2PPT proposition
saturate.01|fill to capacity|saturation|0PAG agent of filling, volitional filler|1GOL container|2PPT substance
sauce.01|add zest to||0PAG chef|1GOL base food|2PPT sauce or topping
sauce.02|be saucy! (sassy)||0PAG impudent one|1PPT recipient of impudence
saunter.01|saunter||1PPT entity sauntering|2DIR start point|3LOC end point|4DIR path
saute.01|fry||0PAG cook|1PPT food
savage.01|attack violently||0PAG attacker|1PPT victim
save.01|keep from spending|saving|0PAG entity saving money, cause of savings, not necessarily recipient!|1PPT money|2GOL beneficiary|3CAU cause, reason, instrument/manner of savings
save.02|desperate peril sense|saving|0PAG hero|1PPT victim|2VSP peril
save.03|collect, accrue, save up (non phrasal, though)|saving|0PAG collector|1PPT thing saved, collected|2PRP purpose
save_face.05|prevent a humiation or loss of status||0PAG way of preventing the loss of face|1PPT entity whose dignity is on the line|2GOL social group whose respect is not lost|3MNR event of losing face that was prevented
save_up.04|collect, accrue (phrasal variant)|saving_up|0PAG collector|1PPT thing saved, collected|2PRP purpose
saveable.05|able to not be spent||0PPT entity not spending|1PPT money, amount not spend|2GOL beneficiary|3CAU cause/reason/source of savings
saveable.06|able to be rescued from peril||0PAG hero|1PPT victim|2VSP peril
saveable.07|able to be collected, accrued||0PAG hoarder|1PPT hoard|2PRP for what purpose, goal
savor.01|to enjoy or taste||0PPT taster, enjoyer|1PAG entity savored
savvy.01|understand||0PAG knower|1PPT thing known or thought|2PRD attribute of arg1
saw.04|cut with a saw||0PAG cutter|1PPT thing cut|2DIR cut from what? source
saw.06|cut with a saw|sawing|0PAG cutter|1PPT thing cut|2SRC cut from what? source
saw_up.03|render into pieces||0PAG sawer|1PPT sawed|2MNR instrument
saw_up.07|render into pieces|sawing_up|0PAG sawer|1PPT sawed|2MNR instrument
say.01|say||0PAG sayer|1PPT utterance|2GOL hearer|3ADV attributive
say.02|discourse function|
scab.01|form a protective crust|scabbing|1PPT entity with scab
scald.01|burn with hot liquid||0PAG agent, scalder|1PPT patient, thing scalded|2MNR instrument (i.e. hot water, oil, latex)
scale.01|change size|scaling|0PAG agent, entity causing change in size|1PPT thing changing size|2EXT EXT, amount changed by|3DIR start point|4GOL end point|5VSP direction, up or back
scale.02|remove scales from a fish|scaling|0PAG remover|1DIR fish|2MNR instrument
scale.03|climb, as a cliff, climbing the face of|scaling|0PAG climber|1PPT cliff
scale.04|develop dry, scaly skin|scaling|0PAG cause of skin change|1PPT thing becoming scaly
scallop.01|form scallops|scalloping|0PAG causer of scalloping|1PPT scalloped entity
scalp.01|scalp||0PAG scalper, agent|1DIR scalped from what/whom, source|2PPT thing removed/scalped, theme
scalp.02|sell illegally||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
scaly.01|having skin with hard plates||1PPT scaly entity|2MNR scales
scam.01|cheat, swindle out of or into something||0PAG scammer|1PPT person, entity scammed|2VSP thing stolen, scammed-out of arg1 source|3PRD action arg1 is scammed, fooled into doing
scamper.01|to move or proceed hurriedly||0PPT entity in motion
scan.01|look at, examine, around|scanning|0PAG looker, examiner|1PPT thing examined|2PPT examined for
scan.02|scan into a computer||0PAG human doing the scanning|1PPT document or entity scanned|2DIR computer; scanned into
scandal.01|publicized act of disgrace||0PAG entity engaging in disgraceful activity|1PPT the disgraceful activity
scandalize.01|shock, cause a scandal||0PAG scandalizer|1PPT person scandalized|2MNR instrument
scant.01|cut short, skimp||0PAG cause or skimper|1PPT thing skimped on
scant.02|spare in quality or quantity||0PAG causer|1PPT thing skimped on
scapegoat.01|to make a scapegoat of, slang for scapegoat|scape|0PAG agent, blamer making a scapegoat of someone/thing|1PPT entity made a scapegoat|2CAU arg 1 is blamed for what?
scar.01|to leave lasting signs of damage on (a person), leaving lasting signs of damage|scarring|0PAG agent|1PPT entity mutilated
scarce.01|in short supply||0PPT entity that doesn't have very much|1PPT what there isn't very much of
scare.01|(cause to) become afraid, afraid|scaring scared|0PAG scary entity|1PPT scared entity|2MNR instrument (if separate from arg0)|3EXT intensifier, extent
scare.02|scare and make go away, or into motion||0PAG intentional agent of scaring|1PPT scared entity|2MNR instrument|3DIR direction or resulting action
scarf.01|to eat or drink voraciously||0PAG eater|1PPT entity scarfed
scarify.01|puncture or scratch the surface of||0PAG scratcher|1PPT thing punctured
scary.03|frightening||0PAG scary entity|1PPT scared entity|2MNR instrument|3EXT intensifier, extent
scatter.01|strew, distribute widely|scattering|0PAG distributor|1PPT thing distributed|2GOL distributed to, area
scavenge.01|search, seek like a scavenger||0PAG searcher|1LOC area scavenged|2PPT searched for
scent.01|fill with the odor of||0PAG agent, causer|1GOL thing scented|2PPT substance, scent
scent.02|catch the scent of||0PAG entity doing the smelling|1PPT the scent|2LOC air or environment carrying the scent
scent_out.03|find by following the scent of||0PAG entity doing the smelling|1PPT thing found by its scent|2DIR source leading to the discovery of Arg 1
schedule.01|plan a time|scheduling|0PAG planner|1PRD thing scheduled|2PRD scheduled to, for or because of; 2nd part of event|3TMP time of event
scheme.01|work together for nefarious purposes||0PAG schemer|1PPT job, project|2COM co-schemer
schlep.01|schlep||0PAG schlepper, agent|1PPT thing(s) schlepped, theme|2DIR schlepped from where, source|3GOL schlepped to where, destination
schmooze.01|schmooze,|schmoozing|0PAG schmoozer(s)|1COM other schmoozers (if separate from Arg0), schmoozed-with|2PPT schmoozed about what
school.01|teach, educate|schooling|0PAG teacher|1GOL student|2PPT topic, subject
scintillate.01|scintillate||0PAG causer of scintillation, agent (transitive clauses only)|1PPT thing scintillating, theme (intranstiive subject, transitive object)|2LOC location of scintillation
scissor.01|cutting with scissors|scissoring|0PAG intentional cutter|1PPT thing cut|2DIR medium, source|3MNR instrument, unintentional cutter|4GOL beneficiary
scissor.02|move back and forth, like scissors||0PAG agent of motion|1PPT entity being moved back and forth
sclerose.101|causing growth of dense, fibrous tissue|sclerosing sclerotic|0PAG causer of sclerosis|1PPT tissue sclerosing
scoff.01|to dismiss derisively||0PAG dismisser|1GOL entity scoffed at
scold.01|to criticize|scolding|0PAG criticizer|1PPT entity scolded|2CAU entity scolded on/for
scollop.01|cut, shape, or form scallops||0PAG carver|1PPT thing cut or shaped
scollop.02|fish for scallops||0PAG fisherman
scoop.01|dip|scooping|0PAG scooper|1PPT thing scooped|2GOL scooped into
scoop_up.02|acquire||0PAG acquirer|1PPT thing scooped
scoot.01|move moderately quickly||0PAG causal agent|1PPT entity being scooted|2LOC path|3GOL destination
scope.101|to examine using some kind of scoping tool||0PAG examiner|1LOC examined|2PPT thing examined for
scope_out.02|scout, investigate|scoping_out|0PAG scout|1LOC thing/place investigated|2PPT in search of
scorch.01|burn with fire||0PAG fire|1PPT thing burning
score.01|earn points (in athletic competition), awarding/earning points|scoring|0PAG grader, judge, entity awarding the points|1PPT entity earning points|2PRD the points/score|3VSP domain|4VSP opponent
score.02|set music, orchestrate||0PAG musical composer|1PPT piece of music|2PRP for what, ensemble
scorn.01|despise||0PAG scorner|1PPT thing scorned
scotch.01|ruin, rule out||0PAG ruiner, ruler out|1PPT ruined, ruled out
scotfree.01|without having to pay or be penalized||1PPT entity getting away with something|2DIR punishment escaped|3PRD action gotten away with
scour.01|clean with harsh abrasives||0PAG cleaner|1PPT thing being cleaned|2MNR instrument (ie abrasive)
scour.02|look very intently for||0PAG searcher|1LOC locale searched|2PPT thing searched for
scout.02|look for, recruit||0PAG the scout|1LOC locale scouted|2PPT thing looked for
scout_out.01|search for, to completion||0PAG searcher|1PPT searched for
scowl.01|dirty look||0PAG scowler|1PPT cognate object (very rare)|2CAU reason
scrabble.01|feel searchingly||0PAG scrabbler|1LOC scrabbled in/through|2PPT scrabbled for
scram.01|scram||1PPT entity scramming|2DIR start point|3GOL end point|4DIR path
scramble.01|try, attempt desperately||0PAG attempter|1PPT thing attempted
scramble.02|mix together into random order||0PAG scrambler|1PPT thing being randomized, mixed|3GOL benefactive
scramble.03|run in scrambling manner||0PPT runner
scrap.01|discard, throw away, dismantling for scraps|scrapping|0PAG scrapper|1PPT garbage
scrap.02|fight||0PAG one fighter|1PPT the other
scrape.01|remove by scraping||0PAG agent, scraper|1PPT thing removed|2DIR source|3MNR instrument
scrape.02|collect with difficulty||0PAG collector|1PPT thing collected|2PRD quasi-phrasal attribute of arg1|3DIR source
scrape.03|just get by||0PAG entity just getting by|1DIR path, thing just barely accomplished
scratch.02|cut shallowly, rake the surface sharply|scratching|0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
scratch.04|search||0PAG searcher, scratcher|1PPT searched for
scratch_out.01|extract with difficulty||0PAG squeezer|1PPT extracted material (ie life)|2DIR source (ie, stony ground)
scratch_out.03|manner of writing||0PAG writer|1PPT thing written|2GOL benefactive
scrawk.01|make the noise 'scrawk'||0PAG scrawk
scrawl.01|write untidily||0PAG writer|1PPT thing written|2GOL surface
scrawl_out.02|write completely but untidily||0PAG writer|1PPT thing written
scream.01|speak very loudly, loud, screechy utterance||0PAG screamer|1PPT the scream|2GOL hearer|3CAU reason (cause) for screaming
screech.01|(cause to) emit noise||0PAG causer|1PPT thing screeching
screech.02|stop||0PAG agent|1PPT thing stopping|2PRD explicit mention of stop
screech.03|say, yell in a screeching manner||0PAG screechy speaker|1PPT utterance|2GOL hearer
screen.01|to test, examine, sort, testing, examining for|screening|0PAG tester, examiner|1PPT entity screened|2PRP screened for
screen.03|show a movie||0PAG agent|1PPT movie
screen_out.02|filter||0PAG filterer|1PPT entity screened|2PRP screened for
screenshot.01|take a picture of a screen using software|screen_shot|0PAG screenshotter|1PPT thing captured on screen
screw.02|to have (unpleasant) sex with, maybe metaphorically|screwed|0PAG screwer|1PPT screwed
screw.04|secure or fasten; attach||0PAG agent|1PPT screw, entity attached|2LOC attached to
screw_over.05|give someone the shaft; cheat thoroughly||0PAG cheater|1PPT cheated
screw_up.01|to make a mess of, a mistake|screwup screwed_up|0PAG causer/agent|1PPT thing screwed up
scribble.01|draw/write untidily||0PAG scribbler|1PPT thing scribbled|2GOL benefactive
scrimp.01|to economize severly, cut||0PAG scrimper, agent|1CAU thing being cut
script.01|write something for someone||0PAG writer|1PPT thing written|2GOL benefactive|3PRD attribute of arg 1
scriptwrite.01|write script||0PAG writer|1PPT thing written|2GOL benefactive
scroll.01|to move through text in an electronic document||0PAG agent, mover of mouse|1PPT text, page scrolled through
scrounge.01|to obtain with some difficulty||0PAG scrounger, agent|1PPT thing obtained
scrub.01|clean with some difficulty||0PAG cleaner, scrubber|1PPT was dirty, now clean
scrub_up.02|achieve cleanliness, with difficulty||0PAG scrubber|1PPT was dirty, now clean
scrunch_up.01|break down, fold, wrinkle||0PAG causer of damage|1PPT thing crumpled
scruple.01|hesitate or doubt on moral grounds||0PAG hesitator|1PPT hesitating over
scrupulous.02|meticulous and principled||1PAG scrupulous one|2PPT about what, in doing what
scrutinize.01|examine closely||0PAG examiner|1GOL examined|2PPT examined for
scud.01|move swiftly||0PPT thing in motion|1LOC path, location
scuff.01|move in a scraping manner||0PAG entity in motion|1PAG path
scuffle.01|fight||0PAG first fighter|1COM second fighter, if separate|2PPT spoils
sculpt.01|build by molding|sculpting|0PAG sculptor|1PRD sculpture|2VSP material, start state|4PRD end state
sculpture.01|sculpture||0PAG sculptor, agent|1PRD sculpted into what, product|2VSP sculpted with what, material|3GOL sculpted for whom, beneficiary|4VSP price paid for sculpture, asset (e.g., for $100)
scurry.01|to scamper||0PPT entity in motion
scutter.01|scutter||1PAG entity moved, scutterer|2LOC path|3DIR start point|4GOL end point
scuttle.01|sink, as a ship||0PAG sinker|1PPT thing sinking|2MNR instrument
scuttle.02|run like a spider or crab||0PPT scuttler
seal.01|to close with or as if with a seal||0PAG agent, causer|1PPT entity sealed
seal_off.02|separate one entity from another by seal||0PAG causer of separation, sealing|1PPT focused entity sealed off|2GOL entity arg1 is sealed off from|3MNR seal itself, instrument
sear.01|sear||0PAG cook|1PPT food|2MNR instrument
search.01|search, seek, seaking, looking through/for|searching|0PAG searcher|1LOC area searched|2PPT searched for
season.01|make flavorful or fit|seasoning seasoned|0PAG causer of seasoning|1GOL entity becoming seasoned|2PPT instrument, if agent is also present
season.02|develop through aging and/or experience|seasoning seasoned|0PAG causer/agent|1PPT entity becoming seasoned, patinaed (the pan)|2MNR wisdom-giving experience, patina-adding substance (the oil)|3PRD seasoned as what; role
seat.01|to place in a seat, provide seats||0PAG placer, provider of seat|1VSP entity seated|2LOC location
seat.02|to place in a position of authority||0PAG agent|1VSP entity seated
secede.01|to withdraw from an organization or communion|secession|0PAG ex-member|1PPT organization
seclude.01|seclude|seclusion|0PAG secluder, agent|1PPT thing hidden, secluded, patient|2GOL hidden from
second.01|give support or approval||0PAG approver|1PPT thing approved|2PRD secondary attribute
secondary.01|coming after (temporally or importance, etc)||1PAG secondary thing|2PPT second to what
secondguess.01|criticize, usually|second-guess|0PAG critic|1PPT criticized
secret.01|known to a select few; clandestine||0PAG keeper(s) of secret|1PPT the secret|2DIR secret kept from (who can't know)
secrete.01|generate and releases substance, release substance|secretion|0PAG secreting entity|1PPT secretion
secretive.02|known to a select few; clandestine||0PAG keeper(s) of secret|1PPT the secret
section.01|to divide, dividing into sections|sectioning|0PAG entity dividing, agent|1PPT entity divided, patient|2PRD divided into what, end state, oblique|3DIR divided from what, source
section.02|commit to a psychiatric institution||0PAG commiter|1PPT entity being commited
secularize.01|(cause to) become more secular, less religious||0PAG causer, agent|1PPT entity made more secular, less religious|2MNR instrument
secure.01|get||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR source, gained from|3GOL benefactive, gained for
secure.02|make secure, literally or figuratively||0PAG maker|1PPT thing secured|2MNR instrument|3VSP potential danger
security.03|be safe, secure|secure|0PAG agent/causer|1PPT entity who is protected|2VSP specific domain in which arg1 is safe|3GOL potential danger
sedate.01|make calm with drugs|sedation sedated|0PAG sedator|1PPT sedated|2MNR instrument of sedation
sedentary.01|inactive, sitting for a long time||1PAG sedentary one
sediment.01|separating of a suspension of solid particles (such as red blood cells) in a concentrated solid and a supernatant liquid|sedimentation|0PAG agent, cause of sedimentation|1PPT entity sedimented (solid)|2DIR source (liquid separated from)
seduce.01|cause romantic action|seduction|0PAG seducer|1PPT seduced|2PRD action, end state, destination, seduced into what?
see.01|view|sight|0PAG viewer|1PPT thing viewed|2PRD attribute of arg1, further description
see.02|verb of motion: accompany||0PAG accompanier|1PPT entity in motion|2GOL destination
see.03|discourse function||0PAG you
see.04|ensure||0PAG ensurer|1PPT fixed: 'to it'|2PPT proposition, event
see.05|date casually||0PAG first entity|1PPT second entity, or 'each other' (or variant)
see.09|visit/consultation by medical professional||0PAG doctor|1PPT patient|2CAU purpose
seed.01|bear seeds, as a plant||0PAG the plant
seed.02|plant seeds (or 'seeds')|seeding|0PAG the farmer|1GOL the ground|2PPT the seeds
seed.03|distribute players/teams in sports||0PAG entity organizing the players/teams|1PPT players/teams|2GOL classes or groups, or destination|3GOL predicate-- i.e. ranking
seed.04|remove the seeds from||0PAG entity removing the seeds|1DIR fruit that the seeds are being removed from|2PPT the seeds
seek.01|look for|seeking|0PAG agent / entity seeking|1PPT thing sought, attempted action|2DIR sought-from
seek_out.02|search diligently for||0PAG agent / entity seeking|1PPT thing sought|2DIR sought-from
seem.01|appear||1PPT thing seeming|2GOL perceiver
seep.01|leak fluid||0DIR causer of leaking|1PPT substance leaked|2DIR source, leaked from where?
seesaw.01|teeter or move up and down||1PPT thing moving|2EXT EXT or MNR|3DIR one side|4GOL other side|5PRD medium/range
seethe.01|overflow, possibly with emotion||0PAG overflowing entity (container, person)|1PPT overflowing with (emotion, substance)|2PAG cause, introduced by 'over'
segment.01|divide object into pieces||0PAG agent, divider|1PPT whole object|2PRD pieces
segregate.01|separate|segregation|0PAG agent, segregator|1PPT first or all entities being segregated|2PPT segregated from what/whom|3MNR characteristic of arg1 being segregated
segue.01|transition smoothly to the next subject||0PAG agent, transitioner|1DIR start subject/condition|2GOL end subject/condition
seiche.01|standing wave in a (partially or fully) enclosed body of water, caused by seismic/atmospheric activity||0PAG body of water waving|1EXT measurement
seism.01|natural disaster: earthquake|seismic|1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, measurement|3VSP death/injury toll|4VSP damages/cost
seize.01|acquire (forcefully or stealthily)|seizure|0PAG agent, entity acquiring something|1PPT thing acquired|2DIR acquired-from
seize.03|have a seizure|seizure have_seizure|1PPT entity experiencing a seizure
seize_up.02|become immobile||1PPT thing becoming immobile
select.01|to make a choice, to pick out|selection|0PAG selector|1PPT entity selected|2DIR selected from|3PRD attribute, selected for/as
selfadjust.01|change oneself|self-adjust|0PAG causer of transformation|2GOL end state|3DIR start state|4PRP purpose, reason for adjustment
selfconscious.01|socially ill at ease, overly aware of oneself||0PPT selfconscious one|1PPT specific aspect of self focused on
selfdestruct.01|destroy self|self-destruct selfdestruction self-destruction|0PAG destroyer and destroyed
selfefface.01|keep oneself out of sight|self-efface|0PAG self-effacing entity
selfestablish.01|establish for yourself|self-establish|0PAG agent, establisher|1PPT thing established|2PRD attribute
selfidentify.01|hold as one's own identity||0PAG identifyer|1PPT explicit additional mention of the entity identified|2PRD as what: identity claimed
selfish.01|possessive and self serving||0PAG agent of selfish behavior|1PRD selfish behavior|2PPT possession closely guarded
selfless.01|thinking of others first; giving||0PAG agent of selfless behavior|1PPT selfless act|2GOL beneficiary
selfteach.01|teach oneself||0PAG teacher|1PPT subject|2GOL student (self, obviously)
sell.01|commerce: seller, giving in exchange for money|sale make_sale selling|0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
sell_off.04|sell||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
sell_out.02|give in to the man||0PAG entity selling out|1PPT entity sold out
sell_out.03|sell until none is/are left||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
semaphore.01|semaphore||0PAG sender, agent|1PPT entity semaphored, message sent|2GOL sent to, recipient
semipurposeful.01|moving partially intentionally||0PAG agent of motion|1PPT the motion|2MNR body part moved
semiwatch.01|watch partially||0PAG (somewhat inattentive) watcher|1PPT thing watched
send.01|give||0PAG sender|1PPT sent|2GOL sent-to
send.02|cause to action||0PAG sender|1PPT sent, impelled agent|2PRD project, impelled action, attribute of arg1
send.03|cause motion||0PAG causer of motion|1PPT entity in motion|2EXT EXT|3DIR start point|4GOL end point, attribute of arg1|5DIR direction
send_out.04|summon, order for delivery||0PAG orderer, agent|1PPT theme, thing ordered
sensationalize.01|making seem overly fantastic|sensationalization|0PAG agent|1PPT sensational thing
sense.01|perceive|sensation sensing have_sense get_sense have_sensation|0PPT sensor|1PAG thing sensed|2PRD secondary attribute
sense.02|be reasonable|sensible make_sense|1PAG thing that makes sense|2PPT perceiver of sense/reason
sensitive.03|skilled at, capable of perceiving||0PAG sensitive soul|1PPT thing sensed, sensitive to/of what?
sensitize.01|make sensitive, making or becoming sensitive|sensitization|0PAG cause of sensitivity|1PPT entity becoming sensitive|2GOL sensitive to what
sentence.01|assign criminal punishment|sentencing|0PAG judge/jury|1PPT criminal|2PPT punishment|3CAU crime|4EXT duration of punishment
sentence.02|what your english teacher made you write correctly and completely||0PAG writer|1PPT theme (topic/thing written)
sentimentalize.01|make sentimental||0PAG sentimentalizer|1PPT event or thing looked at with sentiment
separate.01|(cause to) become separate, separate|separated separation|0PAG entity causing separation|1PPT thing being divided|2DIR source, separated from
separate.02|not together||0PAG entity causing separation|1PPT thing being divided|2DIR source, separated from
septate.01|divide a cavity by means of a partition|septation|0PAG agent, cause|1PPT entity septated
sequence.01|order|sequencing|0PAG arranger, agent|1PPT things put in order or first element|2PPT second or subsequent element, if seperate from arg 1
sequence.02|discover the order of constituents|sequencing|0PAG agent|1PPT genome, or the entire group of constituents in a sequence|2VSP organism the genome belongs to|3VSP specific genes (or constituents) looked at within arg1
sequester.01|to isolate, isolating|sequestering|0PAG cause of isolation|1PPT entity sequestered
sequin.01|cover with sequins||0PAG glitzy seamstress|1GOL clothing, location/entity covered in sequins|2PPT sequins themselves, type of sequins
serenade.01|perform a vocal accompaniment||0PAG agent, serenader|1PPT entity serenaded
serious.01|focused, not joking around|srs|1PAG serious entity|2PPT serious about what?
serious.02|grave, of great importance||1PAG grave thing/condition
seroconvert.01|develop specific antibodies as a result of infection or immunization|seroconversion|0PAG causer|1PPT entity seroconverted|2MNR instrument, manner
serrate.01|cause to have tooth-like edges|serration|0PAG agent, cutter (animate)|1PPT thing becoming notched|2MNR instrument
serve.01|act, work, performance of a service|serving service|0PAG worker, entity performing a service/acting in some capacity|1PPT job, project, service performed|2GOL employer/recipient/beneficiary of service
serve.02|cater (to someone or something), delivery of something concrete|serving service servicing|0PAG server|1PPT thing served/delivered|2GOL served/delivered to
serve.04|serve a sentence|serving|0PAG entity doing time|1PPT sentence served (maybe given as a period of time)|2CAU crime, reason for sentence
serve_up.03|provide, offer|serving_up|0PAG server|1PPT served|2GOL served to
service.05|do things to, like maintenance||0PAG doer|1PPT thing worked on|2ADJ kind of service (thing done to arg1)
service.06|religious service or ceremony||0PAG honorer/attendees|1PPT type of service|2PRD explicit mention of entity honored at the service
sessile.01|fixed in place, immobile||1PPT immobile entity
session.01|get together with||0PAG one party|1PPT reason to meet|2COM other party
set.01|put, place|setting|0PAG agent, setter|1PPT thing set|2LOC location or position
set.02|establish||0PAG agent, setter|1PPT thing set|2PRD attribute of arg1
set.08|make ready, assign a task to, ready for action||0PAG cause, agent|1PPT prepared entity|2PRD ready for what, proposition
set.11|go down||1PPT sun
set.14|make ready, prepare||0PAG agent, preparer|1PPT thing set, prepared|2GOL beneficiary, set for who/what?
set.16|fixed, fixated, decided on||1PPT entity fixed on something|2PRD what arg1 is decided/fixed on
set_about.12|start to do||0PAG agent, starter|1PPT thing started
set_down.09|put into position||0PAG agent|1PPT thing set down|2PRD position
set_forth.17|establish||0PAG setter|1PPT thing established
set_off.04|set off: begin travel||0PAG traveller|1PPT destination
set_off.05|set off a bomb, start a chain reaction||0CAU bomber, cause|1PPT bomb, reaction
set_off.13|set off: complement, balance (like 'offset')||0PAG thing complementing|1PPT thing complemented
set_out.06|set out: establish||0PAG agent, setter|1PPT thing set
set_out.07|set out: begin||0PAG traveller|1PPT destination, goal
set_up.03|set up: establish, establish|setting_up|0PAG agent, setter|1PPT thing set|2PRD attribute
set_up.15|trap, ensnare, trick||0PAG trickster|1PPT entity tricked|2PRP the trick that follows
set_upon.10|(cause to) be attacked||0PAG agent, attacker|1PPT patient, thing attacked
settle.01|decide||0PAG decider|1GOL decision|2GOL benefactive|3MNR instrument
settle.02|resolve, resolution of dispute|settlement|0PAG entity making resolution|1GOL thing being resolved|2COM comitative, resolved with|3PRD what the settlement is (value or decision)
settle.03|come to rest, or approach a steady state||0PAG entity causing something/someone to settle|1PPT entity settling|2EXT EXT, amount declined by|3DIR start point|4LOC end point
settle_down.04|and be quiet!||1PPT one who should be quiet
settle_down.05|put down roots, plan to reside somewhere for the long run||0PPT resident|1LOC location
sever.01|to divide or separate||0PAG causer|1PPT entity severed
severable.02|able to be severed||1PPT entity severed|2PPT from what
severe.01|extreme, ext||1PPT thing graded as extreme
severe.02|strict, harsh (behavior)||0PAG strict one|1PPT strict action/thing, strict about what|2GOL target of strict behavior
severe.03|aesthetically harsh, austere||1PPT harsh/austere thing
sew.01|attach with thread||0PAG agent, entity causing two objects to be attached|1PPT patient, thing being sewn|2MNR instrument, thread|3PRD attribute of arg1, end state
sew.02|create clothes by sewing||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
sew_up.03|make secure||0PAG entity making something secure|1PPT thing made secure
sex.01|the act of sex|have_sex|0PAG first (or all when in one mention) partner|1PPT second partner (when separate mention)
sex.03|determine the gender of||0PAG entity investigating gender|1PPT entity whose gender is being examined
sexist.01|biases against a certain gender||1PAG sexist entity/action (may require concatenation)|2GOL against which gender
sext.01|send a sexy text message||0PAG text sender|1PPT message|2GOL recepient|3VSP subject matter of text (about what)
sexy.02|alluring, sexually||1PPT sexy beast
shack_up.01|co-habitate with||0PPT one half of unit|1PPT other half
shackle.01|restrain, tie up, bind in shackles||0PAG agent, entity doing the shackling|1PPT first thing being shackled|2PPT second thing, shackled to what|3MNR instrument, shackles|4PRD attribute of arg1
shade.01|cast into shadow|shading|0PAG thing blocking light|1PPT thing in shadow
shadow.01|follow or mimic|shadowing|0PAG mimic, follower|1PPT entity followed
shadow.02|cast a shadow over|shadowing|0PAG caster of shadows|1PPT now shadowed entity
shag.01|to chase and catch fly balls in baseball||0PAG catcher|1PPT balls
shake.01|tremble, moving vigorously back and forth|shaking|0PAG causer of trembling motion|1PPT thing trembling
shake_off.02|lose||0PAG entity losing something|1PPT thing lost|2GOL benefactive, entity gaining thing lost
shake_up.03|tremble very badly||0PAG cause of shaking|1PPT thing trembling
shallow.01|having little depth||1PPT shallow entity
shamble.01|walk in an awkward manner||0PPT agent, shambling entity|1LOC path
shame.01|impel through shame, assign shame as punishment|shaming|0PAG entity assigning shame/impelling through shame|1PPT shamed/impelled agent|2PRD action impelled through shame
shame.02|bring shame to another by acting shamefully oneself, causing shame|shaming shameful ashamed ashame|0PAG shameful actor/actions bringing shame to arg1|1PPT entity feeling shame for arg0|2MNR shameful behavior/thing, if separate from arg0
shame.03|unfortunate situation||1PPT unfortunate thing|2GOL beneficiary of bad fortune
shameless.01|not having any shame, self-consciousness||1PPT shameless entity/act (may require concatenation)
shampoo.01|shampoo||0PAG agent, shampooer|1PPT thing shampooed, patient
shanghai.01|kidnap for compulsory service||0PAG shanghai-er, agent|1PPT thing shanghaied|2DIR source, shanghaied from what|3GOL destination of shanghai-ing
shape.01|shape|shaped take_shape|0PAG shaper|1PPT thing worked on|2PRD end state, if different from arg1
shape_up.02|seem to be||1PPT thing seeming|2PRD attribute
shape_up.03|reform behavior||0PAG reformer|1PPT entity acting out, thing reformed
share.01|share, giving into co-ownership|sharing|0PAG sharer|1PPT thing shared|2COM shared with, if separate from arg0
share_out.02|distribute to shareholders||0PAG distributor|1PPT thing given out|2GOL shareholders
shark.01|to hunt shark||0PAG agent or causer|1PPT entity gathered|2VSP gathered into|3GOL beneficiary
sharp.02|finely honed, focused (knives, photos, wit, etc)||0PAG sharpener, agent/cause of sharpness|1PPT sharp thing
sharpen.01|(cause to) become sharp(er)||0PAG sharpener|1PPT thing getting sharper|2MNR instrument, if agent is also present
shatter.01|break into a zillion pieces||0PAG breaker|1PPT thing broken|2MNR instrument|3PRD pieces
shave.01|to cut, cutting|shaving|0PAG agent, cutter|1PPT thing or amount cut|2DIR source|3MNR instrument
shawl.01|cover with a shawl||0PAG agent, person placing shawl|1GOL location/entity draped in the shawl|2PPT shawl itself, type of shawl
shear.01|slice off, as with scissors|shearing|0PAG agent of cutting|1PPT thing cut, smaller piece|2DIR whole, source|3MNR instrument
sheathe.01|to put into a sheath||0PAG sheather|1PPT thing sheathed|2GOL sheath, location
shed.01|get rid of, remove|shedding|0DIR entity removing|1PPT thing being removed (defaults to 'hair')
shed.02|decrease||1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
shed.03|cast or radiate||0DIR entity shedding|1PPT thing shed (i.e. light)|2LOC location
shed_blood.05|killing, violence|bloodshed|0PAG violent entity or event|1PPT entity or group wounded|2CAU reason or cause of bloodshed
shed_light.10|inform, provide information regarding|cast_light bring_to_light|0PAG causer of knowledge, source of information|1PPT thing studied, domain of research
sheet.01|rain very hard 1||1PPT rain
shell.01|remove shells from||0PAG sheller|1DIR thing that used to have a shell
shell.02|bomb||0PAG sheller|1GOL target|2PPT explicit mention of bombs, shells
shell_out.03|pay||0PAG payer or buyer|1PPT money|2GOL seller or person being paid|3VSP thing bought or paid for
shellac.01|shellac||0PAG shellacker, agent|1PPT thing shellacked, patient
shelter.01|put/be in a shelter||0PAG agent, putter in shelter|1PPT thing in shelter (if separate from arg0)|2LOC shelter|3CAU danger, sheltered from
shelve.01|to place on a shelf||0PAG placer, agent|1PPT entity shelved
shepherd.01|watch over||0PAG shepherd|1PPT sheep
shield.01|protect||0PAG protector|1PPT protected|2PPT danger
shift.01|change location|shifting|0PAG agent of movement|1PPT thing moving|2GOL destination|3DIR source|4PRD attribute of arg1 actually shifting (if in addition to arg1)
shimmer.01|emit light, sparkle||1PPT source of light
shimmer.02|verb of motion?||0PAG entity in motion|1PPT path
shimmy.01|move or dance in a particular way.||0PAG dancer, thing doing the shimmy|1PPT path of shimmy when referring to movement|2COM partner when referring to the dance
shine.01|produce light||0PAG cause of illumination, agent|1PPT light itself, thing shining|2LOC thing illuminated
shine_through.02|be very apparent||1PPT apparent thing
shingle.01|cover with shingles||0PAG roofer, agent|1GOL roof, location being covered|2PPT shingles themselves, type of shingles
ship.01|send a package|shipping|0PAG sender|1PPT package|2GOL recipient|3DIR source
ship_out.02|depart, as a soldier||1PAG soldier|2GOL destination
shipbuilding.01|building of ships||0PAG builder|1PPT specific ship built|2MNR material, start state|3PRD end state
shipwreck.01|destroy a ship||0PAG causer of wreck (rare)|1PPT experiencer/ person shipwrecked|2LOC wreck site (location)
shipwreck.02|fail or be ruined||0PAG causer of destruction|1PPT failed or ruined thing|2MNR instrument
shirk.01|to avoid or neglect||0PAG avoider, agent|1PPT entity avoided
shirr.01|bake or gather||0PAG cook|1PPT food
shit.01|to defecate||0PAG person defecating|1PPT cognate object, hopefully feces and unspecified
shitty.01|despicable, unsavory, generally bad||1PPT bad thing (may require concatenation)
shiver.01|shake from cold or fear||1PAG shiverer
shock.01|surprise, astonished|shocking shocked|0PAG surpriser|1PPT person surprised|2MNR instrument, if separate from arg0
shoe.01|to cover with shoes||0PAG agent, person putting on shoes|1GOL feet, entity covered with shoes|2PPT shoes themselves, what type of shoes
shoehorn.01|put into a container with some difficulty||0PAG putter|1PPT thing put|2GOL put in, container
shoo.01|to force or drive out, to discharge from||0PAG expeller, agent|1PPT entity expelled|2DIR expelled from
shoot.01|propel projectile|shot take_shot|0PAG shooter|1PPT projectile|2GOL target
shoot.02|kill with gun; Event where weapons are fired; firing a gun|shooting|0PAG shooter|1PPT corpse|2MNR gun|3LOC specific location of wound
shoot.03|record on film; Event where photographers shoot pictures|shot do_shoot|0PAG videographer|1PPT subject filmed/photographed|2MNR medium: photo, video, hi-def, color, etc
shoot.06|move very rapidly||0PAG causer of motion|1PPT entity in motion|2EXT EXT|3DIR start point|4GOL end point|5DIR direction
shoot_back.07|answer||0PAG speaker|1PPT utterance|2GOL hearer
shoot_down.05|cause to not fly||0PAG shooter|1PPT planes, birds, ideas|2MNR instrument
shoot_off.04|loose wildly||0PAG shooter|1MNR cannon, mouth, whatever
shoot_up.08|inject a drug into a vein||0PAG entity injecting the drug (usually the drug user)|1PPT the drug|2GOL entity being given the drug, if separate from arg0
shoot_up.09|shoot 'em up, with guns||0PAG shooter|1PPT target|2MNR gun
shootout.10|gunfight||0PAG first shooter|1PPT opponent
shop.01|look for something to buy|shopping|0PAG shopper|1PPT thing sought|2LOC store/seller|3GOL beneficiary
shop.02|try to sell||0PAG seller|1PPT thing sold|2GOL buyer|3PRP price paid|4GOL benefactive
shoplift.01|to steal merchandise from a store||0PAG thief, agent|1PPT thing stolen|2DIR stolen from|3GOL stolen for
shore.02|to bring to shore or other metaphorical support||0PAG boat captain, cause of shoring|1PPT boat, thing now supported or at shore|2LOC shore/support where arg1 is brought
shore_up.01|support, prop||0PAG agent, supporter|1PPT thing supported
short.01|sell stocks short||0PAG stock broker|1PPT stocks
short.02|short-circuit||0PAG electrician|1PPT circuit, electrical appliance
short.03|short change||0PAG giver of change|1PPT receiver of change|2VSP explicit mention of change
short.05|crumbly due to heavy fat content (as pie crust)||1PAG thing with heavy fat content
short.06|not having enough to reach a goal|fall_short|1PPT entity not having enough|2EXT what arg1 doesn't have enough of, amount short|3GOL goal arg1 is short of reaching
short.07|minimal length/duration|shorter|1PAG entity that isn't long|2VSP domain in which arg1 isn't long
short.08|snippy, brusk||0PAG entity behaving bruskly|1PPT subject matter|2GOL target of brusk behavior
shortcircuit.01|cut-off or aviod standard procedure|short-circuit|0PAG agent or cause|1PPT thing shortciruited
shortcoming.01|coming up short||0PAG entity coming up short|1VSP domain in which arg1 is coming up short
shortcut.01|go off the traditional path for the purpose of taking a shorter route|take_shortcut|0PAG shortcut-taker|1DIR path|2DIR start point|3GOL destination
shorten.04|make shorter|shortening|0PAG causal agent|1PPT thing becoming shorter|2EXT EXT|3DIR start point|4GOL end point
shortfall.01|fall short||1PPT entity falling short|2EXT falling short by how much?|3DIR start state|4GOL end state
shortsighted.01|unable to see the big picture||1PAG shortsighted entity/action|2PPT the big picture
shot.11|exhausted, worn out||0PAG causer of exhaustion, being worn out|1PPT worn out entity
shot.12|drink a small glass of liquid in a single backwards motion|shoot do_shot|0PAG drinker|1PPT drink being shot|2CAU event, cause of celebration
shot.13|inject with a substance for clinical purposes|get_shot give_shot|0PAG injector|1GOL recipient of shot|2PPT substance injected|3PRP injected for what purpose (the condition being prevented or treated)
shoulder.01|to carry a burden||0PAG carrier, agent|1PPT burden
shout.01|talk very loudly||0PAG shouter|1PPT utterance|2GOL listener
shout_down.02|to overwhelm by shouting loudly||0PAG shouter|1PPT thing shouted down
shout_out.03|yell, or announce loudly||0PAG shouter|1PPT utterance|2GOL listener
shove.01|push harshly||0PAG pusher|1PPT thing pushed|2DIR destination, direction, end state
shovel.01|throw out, as with a shovel||0PAG agent, shoveler|1PPT theme, thing being shoveled
show.01|cause to see|showing|0CAU shower|1PPT thing seen/shown|2GOL seer
show.04|show/production|have_show|0PAG show creator|1PPT type of show, title, or message|2GOL audience|3DIR source (TV/channel/venue to watch at)
show_off.03|display something (often oneself) proudly|showing_off|0PAG displayer|1PPT thing displayed|2GOL seer / witness
show_up.02|appear||1PPT thing appearing, showing up
showboat.01|showing off|showboating|0PAG showboater|1PPT thing shown off|2GOL audience
showcase.01|to present, exhibit as in a showcase||0PAG displayer, agent putting something on display|1PPT entity displayed|2LOC location
shower.01|fall, sprinkle, rain|take_shower|0CAU causer of things falling|1PPT things falling|2GOL falling on what
shower.02|party for a new mother or bride, etc||0PAG host|1PPT guest of honor|2PRP occasion celebrated
shpritz.01|spritz, spray, squirt||0PAG agent, spritzer|1PPT liquid squirted, theme|2GOL destination, thing spritzed
shred.01|turn wide flat object into small flat objects||0PAG shredder|1PPT thing shredded, whole|2MNR instrument|3PRD pieces
shriek.01|emit high-pitched noise||0PAG shrieker|1PPT shriek itself, or utterance|2GOL unfortunate listener
shrill.01|shrill||0PAG shriller, agent|1PPT thing shrilled, actual sound or quotation|2LOC location of shrilling
shrimp.01|to catch shrimp||0PAG agent or causer|1PPT entity gathered|2GOL gathered into|3GOL beneficiary
shrink.01|become or make smaller||0CAU agent, cause of shrinkage|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
shrinkwrap.01|wrap in form-fitting plastic that shrinks with heat||0PAG agent|1GOL object wrapped|2PPT with what (the shrinkwrap itself)
shrivel.01|wither, shrink||0PAG causer of shrivelment|1PPT thing shriveling|2EXT EXT|3DIR start point|4PRD end point
shroud.01|cover with a shroud||0PAG applier of cover|1GOL thing covered|2PPT covered with
shrug.01|move the shoulders||0PAG shrugger|1PPT thing shrugged (defaults to shoulders)|2CAU shrugged because of
shrug.03|manner of speaking||0PAG speaker|1PPT utterance|2GOL listener
shrug_off.02|ignore, let go of||0PAG ignorer, agent|1PPT thing shrugged off
shuck.01|shuck||0PAG shucker, agent|1DIR thing shucked|2PPT thing removed
shudder.01|shudder||1PPT entity shuddering|2PAG fixed: at+NP
shuffle.01|style of dance||0PPT dancer
shuffle.02|mode of motion||0PAG cause of motion|1PPT entity in motion|2LOC path
shuffle.03|not pick up the feet while walking||0PAG agent, walker|1PPT feet
shuffle.05|randomize a deck of cards||0PAG dealer|1PPT cards
shuffle_off.04|idiom for dying||0PAG corpse|1PPT this mortal coil
shun.01|to avoid, keep away from||0PAG avoider, agent|1PPT thing avoided
shunt.01|move something or someone to, moving or diverting|shunting|0PAG mover|1PPT thing moved|2GOL moved to or around amongst
shush.01|make a shushing noise to encourage someone to be quiet|shushing|0PAG shusher|1PPT utterance|2GOL entity shushed
shut.01|close||0PAG person doing the closing|1PPT thing closing
shut_down.05|cause to end, cause to come to a stop|shutdown|0PAG intentional agent|1PPT thing ending|2MNR explicit instrument, thing ended with
shut_off.03|exclude, except||0PAG agent, excluder|1PPT patient, thing excluded|2DIR excluded-from
shut_off.04|turn off, as a light||0PAG flipper of the switch, agent|1PPT light
shut_out.02|exclude, except||0PAG agent, excluder|1PPT patient, thing excluded|2DIR excluded-from
shut_up.06|stop talking||0PAG causer|1PPT person becoming quiet
shutter.01|to close down||0PAG closer, agent|1GOL entity shuttered
shuttle.01|move something back and forth||0PAG mover|1PPT thing moved|2DIR one (or both) location(s), start point|3GOL other location, destination
shuttle_off.02|move (away) with little fanfare||0PAG agent of motion|1PPT thing moved|2GOL destination
shy.02|avoid in fear, nonphrasal; avoiding out of fear||0PPT shy one|1PPT afraid of
shy.03|not having enough, being some distance from a goal||1PAG entity not having enough/attained a goal|2PPT amount shy|3GOL goal
shy.04|socially nervous||0PPT shy one|1PPT afraid of
shy_away.01|avoid in fear||0PAG avoider|1PPT thing avoided
sibilate.01|utter a sibilant or hissing sound.||0PAG hisser|1PPT sibilated sound/ utterance|2GOL hearer
sick.02|macabre, gruesome, disgusting||1PAG gruesome thing
sick.03|really amazingly cool. dude.||1PAG cool thing
sick.04|sick and tired of||0CAU stimulus arg1 is tired of|1PPT experiencer of sick and tiredness
sick.05|ill, disgusted||0PAG illness, affliction|1PPT patient (haha)
sicken.01|make feel disgust, ill, disgusted|sickening|0PAG illness, stimulus|1PPT experiencer, entity feeling sick
side.01|take the side of, support|take_side|0PAG supporter|1PPT supported|2GOL sided-against, anti-beneficiary
side.02|put siding on a house||0PAG construction worker, agent|1GOL house|2PPT siding
sideline.01|to remove or keep from active participation||0PAG person preventing, removing arg1 from participation|1PPT entity sidelined|2VSP sidelined from what? mention of activity arg1 can't participate in
sidestep.01|avoid||0PAG avoider|1PPT thing avoided
sidetrack.01|to divert from a main issue||0CAU cause of diversion, agent|1PPT entity diverted
sidle.01|to walk sideways,ingratiate oneself to||0PAG agent, rider (use only if arg1 is present)|1PPT thing sidled, walker|2LOC path, thing sidled up to
sift.01|to distinguish and separate out||0PAG filter, discerning agent|1PPT entity sifted or sifted through
sig.01|to write (latin), label a prescription||0PAG writer|1PPT thing written
sigh.01|manner of speaking||0PAG speaker|1PPT utterance|2GOL hearer
sigh.02|breathe heavily, once||0PAG sigh-er
sightsee.01|travel about looking at sights of interest, be a tourist|sightseeing|0PAG wanderer
sigmoid.01|in the sigmoid colon portion of the gi tract||1PPT region described as sigmoid
sigmoidectomy.01|removal of all or part of the sigmoid||0PAG remover|1PPT removed|2SRC removed from
sigmoidoscopy.01|procedure for examining the sigmoid colon by inserting a tiny camera through the rectum||0PAG performer of procedure|1PPT patient, undergoer of procedure
sign.01|affix a signature|signing|0PAG signer|1GOL document|2PPT signature
sign.02|enter into an agreement|signing|0PAG signer, agreer|1PPT agreement|2COM co-signer
sign_in.06|check in|signing_in|0PAG agent, causer of check in|1PPT entity being checked in|2LOC checked in to
sign_off.05|sign_off: give stamp of approval|signing_off|0PAG signer|1PPT entity being given stamp of approval|2PRD for what, second part of arg1
sign_on.04|sign on: become associated with|signing_on|0PAG signer|1PPT entity associated with
sign_up.03|sign up: enroll, enter|signing_up|0PAG signer, enroller|1PPT patient enrolled|2COM co-signer|3PRD signed up for
signal.07|show, cause to see, communicate by signaling, message|sign|0PAG shower|1PPT thing seen/shown|2GOL seer|3VSP subject-matter of the signals (what they relate to)
significant.02|notable in size or importance||1PAG thing that is notable
signify.01|denote, mean, stand for, be indicative of|significant|0PAG entity holding meaning, signaling|1PPT what arg0 signifies, means
silence.01|to make silent||0PAG agent/cause of silence|1PPT entity silenced
silence.02|lack of sound|silent|1PAG silent entity|2PPT subject matter not spoken of
silhouette.01|project a shadow or contour against a background||0CAU lightsource causing the silhouette|1PPT theme. the silhouette|2LOC background against which the silhouette is seen
silicify.01|convert into or enrich with silica||0PAG cause of transformation|1PPT entity made into silica
silkscreen.01|silkscreen||0PAG silkscreener, agent|1PPT thing silkscreened, theme|2GOL silkscreened for whom, beneficiary
silly.01|goofy, frivolous, foolish||1PPT silly entity (may require concatenation)
silt_up.01|fill with silt||0CAU cause of silting (but not the silt itself), agent|1GOL container, river, harbor, etc.
silver.01|(cause to) be silver in color or coating||0CAU causer of transformation|1GOL thing becoming silver|2MNR instrument or manner separate from arg 0
similar.01|alike||1PAG first thing that is similar (or all things)|2PPT similar to|3VSP characteristic that args 1 and 2 hold in common
simmer.01|to boil slowly||0PAG cook, agent|1PPT entity simmering
simoom.01|natural disaster: extremely hot dust storm||1PPT dust|2EXT wind speed|3VSP death/injury toll|4VSP damages/cost|5VSP temperature of wind
simper.01|simper, speak||0PAG simperer, agent|1PPT topic of simpering, simpered about, quotation|2GOL recipient, simpered-to
simple.02|easy, uncomplicated||1PAG easy/uncomplicated thing (may require concatenation)
simple.03|childlike, naive, or not very smart||1PAG childlike one
simplify.01|make simple or simpler|simplification|0CAU agent, causer|1PPT entity simplified
simulate.01|make believe, imitating, pretending|simulation|0PAG agent, simulator|1PPT thing simulated, mimicked|2MNR instrumental
sin.01|to violate a command or law||0PAG sinner, agent|1PPT thing sinned against, law or command violated
sing.01|sing, performing vocal music|singing|0PAG singer|1PPT song|2GOL audience
singe.01|make singed||0PAG agent, causing singe|1PPT thing getting singed|2MNR instrument
single.02|individual instance||1PPT what there is 1 instance of|2VSP aspect of arg1 that is singular
single.03|unmarried, romantically unattached||1PAG unmarried/unattached entity
single_out.01|pick just one||0PAG picker|1PPT the one|2DIR group|3PRD attribute
singleminded.01|having a one track mind||1PAG entity with a one track mind|2PPT about what
singleminded.14|without distraction|single-minded single_minded|1PPT entity with a one track mind|2GOL about what; goal or activity
sinister.01|ominous||1PPT sisnister entity
sink.01|(cause to) go down, esp into water, downward motion|sinking|0PAG causer of sinking|1PPT thing sinking|2EXT EXT|3DIR start point|4GOL end point, destination|5MNR instrument
sinkex.02|military ship sinking exercise||0PAG agent|1PPT target ship|2MNR instrument/weapon used
sinter.01|cohere via heat but without melting|sintering|0PAG cause of compaction|2PPT start state of entity|3PRD end state of entity, resulting mass
sip.01|to drink in small quantities||0PAG drinker, agent|1PPT drink|2DIR container
siphon.01|to convey through or as if through a siphon||0PAG conveyor|1PPT entity siphoned|2DIR siphoned from
siphon_off.02|to convey through or as if through a siphon||0PAG conveyor, agent|1PPT entity siphoned|2DIR siphoned from
sire.01|bring forth, generate||0CAU sire|1PPT children
sit.01|be in a position|sitting|1PAG thing sitting|2LOC location or position
sit.07|take an examination||0PAG test-taker|1PPT the test
sit.08|sit_on: keep secret, have access to info but not do anything about it||0PAG secret-keeper|1PPT secret
sit_down.02|assume a seated position||1PAG sitter|2COM second sitter if separate from arg 1
sit_in.05|act as substitute for during someone's temporary absence||1PAG substitute|2GOL thing being temporarily replaced
sit_in.06|sit_in: visit in an unofficial capacity||0PAG visitor|1LOC sitting in on what (e.g. meeting, class, etc)
sit_out.04|decline to participate||1PAG non-participant|2PPT event
sit_up.03|assume an upright seated position||1PAG sitter
site.01|(cause to) be located in||0CAU causer|1PPT thing that is located
situate.01|(cause to) be located||0PAG cause of situation, agent|1PPT thing situated|2GOL place
size.01|(cause to) have some size||0PAG agent, sizer|1PPT thing whose size is important|2PRD size itself, attribute of arg1
size_up.02|evaluate||0PAG evaluator|1PPT evaluated
sizzle.01|emit sizzling sound||0PPT sizzling thing
skate.01|move on, or as if on, skates||0PAG skater|1LOC path
skateboard.01|skateboard|skateboarding|0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3GOL destination
skedaddle.01|skedaddle||1PPT entity moved, skedaddler|2LOC path|3DIR start point|4GOL end point
skeptical.01|suspicious, wary of belief||0CAU stimulus, what arg1 is skeptical about|1PPT skeptic
sketch.01|draw roughly||0PAG artist|1PPT art|2GOL benefactive
sketch_out.02|describe roughly||0PAG describer|1PPT thing described
skew.01|to distort||0CAU causer|1PPT entity skewed
skewer.01|to fasten with a skewer||0PAG skewerer|1PPT first thing skewered|2PPT second thing, skewered to what|3MNR instrument, the skewer itself
ski.01|slide over snow, probably on skis|skiing|0PAG skier|1LOC slope, trail
skid.01|(cause to) skid||0PAG causal agent|1PPT thing skidding
skid.02|quantifiable motion||1PPT thing in motion|2EXT EXT|3DIR start point|4GOL end point
skillful.01|skillful||1PPT skill holder, skillful entity|2PPT skill, skillful at/in what?
skim.01|move lightly over the surface of||0PAG thing in motion|1PPT surface of what
skim.02|remove from the very top|skimming|0PAG agent, remover|1PPT thing removed, skimmed|2DIR top of what, source
skim_off.03|remove from the very top, phrasal||0PAG agent, remover|1PPT thing removed, skimmed|2DIR top of what, source
skimp.01|to use less than is necessary||0PAG one using less|1PPT entity used
skin.01|remove skin||0PAG remover|1DIR thing which used to have skin
skindive.01|like snorkelling||0PAG diver|1PPT location|2GOL in search of
skip.01|to miss, omit or avoid||0PAG omiter, skipper|1PPT thing skipped
skip.02|to move lighly, to jump||0PPT one in motion
skip_off.03|to leave quickly||0PAG one in motion
skipper.01|steer a small ship||0PAG skipper|1GOL boat
skirmish.01|fight sporadically||0PAG first or all combatants|1COM additional combatants, if separate
skirt.01|to surround, border||1PPT entity surrounding|2LOC entity surrounded
skirt.02|to evade, put off||0PAG evader|1PPT entity skirted
skitter.01|(cause to) move in a light skipping manner||0PAG agent of skittering motion (transitive only)|1PPT thing in motion
skulk.01|move in a stealthy manner||0PAG agent, skulker|1LOC path
skydive.01|to jump from a plane with a parachute|skydiving|0PAG skydiver|1LOC thing jumped from or off|2COM jumping with
skyrocket.01|go up very fast||1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point
slack_off.01|to become less intense||1PPT entity becoming less intense|2EXT extent
slacken.01|to slow down||0PAG cause of slowing|1PPT thing slackened
slag.01|talk badly about someone, denigrate||0PAG speaker|1PPT entity denigrated|2CAU grounds, reason for slagging
slag_off.02|denigrate, insult||0PAG speaker|1PPT entity denigrated|2CAU grounds, reason for slagging
slake.01|make less intense; satisfy||0PAG drinker/ causer of satisfaction|1PPT thirst/ thing lessened|2MNR drink/ instrument
slake.02|cause to heat and crumble by treatment with water||0PAG causer of heating and crumbling|1PPT crumbled thing|2MNR instrument
slam.01|throw violently||0PAG thrower|1PPT thing thrown|2DIR thrown at, to, over, etc
slam.02|hit hard||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
slander.01|to defame||0PAG defamer, agent|1PPT entity defamed
slant.01|(cause to) not be level||0PAG causer of slant|1PPT unlevel thing
slap.01|hit with a flat object||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
slash.01|slice off a piece||0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
slash.02|reduce||0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3DIR start point|4GOL end point
slate.01|schedule, designate||0PAG scheduler, designator|1PPT entity chosen|2PRP function or time
slather.01|spread thickly||0PAG slatherer, agent|1GOL surface, what was slathered?|2PPT substance
slaughter.01|kill indiscriminately||0PAG killer|1PPT corpse(s)
slaver.01|slobber||0PAG slobberer
slay.01|to kill violently|slaying|0PAG killer|1PPT corpse
sleazy.01|cheap and vulgar||1PPT sleazebag
sled.01|sled||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
sledge.01|travel in a sled, sledge or sleigh||0PAG agent, sled driver|1PPT the sled, or cargo/passengers|2LOC location/path
sledge.02|hit with a sledgehammer||0PAG hitter|1PPT thing hit|2MNR instrument
sleep.01|sleep, slumbering|sleeping asleep|0PAG sleeper|1PPT cognate object|2TMP expected terminus of sleep
sleep.02|engage in sexual relations||0PAG agentive partner|1COM prepositional partner
sleep_away.03|sleep away: consume a time period while asleep||0PAG sleeper|1TMP time period
sleep_off.04|sleep off: get rid of via sleep||0PAG one getting rid of something, corrupted entity|1PPT impurity, corruption
sleep_over.05|sleep away from home, at someone else's house||0PPT sleeper
sleepwalk.01|sleepwalk|sleep-walk|1PPT theme, sleepwalker|2DIR start point|3GOL end point|4LOC path
sleepy.06|close to falling asleep||0CAU causer of sleepiness|1PAG sleepy entity|2PPT cognate object (sleepiness)
sleet.01|sleet||1PPT the precipitation (i.e. "cats and dogs")
sleigh.01|sleigh||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
slice.01|to cut into slices or from a larger piece||0PAG cutter, agent|1PPT entity sliced|2DIR larger piece
slice_up.02|to cut into slices||0PAG cutter, agent|1PPT entity sliced
slick.01|shrewd, wily||1PPT slick rick
slide.01|slide, physical motion||0PAG agent, causer of sliding|1PPT thing sliding
slide.02|quantifiable motion, change in position on a scale||1PAG logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1|5VSP medium
slight.01|small, little|slightly|1PPT slight thing|2DOM aspect/domain in which arg1 is slight
slim.02|to reduce, melt off, lose weight||0PAG causer|1PPT entity slimming down
slim_down.01|to reduce, melt off, lose weight||0CAU causer|1PPT entity slimming down
slime.01|cover in slime||0PAG agent, slimer|1PAG theme, slimee
sling.01|sling||0PAG slinger|1PPT thing slung|2GOL target
slink.01|slink||0PAG agent, transitive subject|1PPT theme, intransitive subject, transitive object|2DIR start point|3GOL end point|4LOC path
slip.01|fall||1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1|5VSP specific aspect of arg1 slipping
slip.02|change location||0PAG mover|1PPT moved|2GOL destination
slip.03|give||0PAG sender|1PPT sent|2GOL sent-to
slip_in.04|slip in: include stealthily||0PAG stealthy includer|1PPT stealthy inclusion
slipcover.01|place a slipcover on something||0PAG interior decorator, agent|1GOL the couch|2PPT slipcover itself, what kind of slipcover
slit.01|make a narrow cut||0PAG agent, slitter|1PPT patient, thing cut|2DIR medium, source|3MNR instrument|4GOL beneficiary
slither.01|to glide or slide||0PPT entity slithering
sliver.01|produce slivers||0PAG agent, slicer|1PPT patient, thing sliced up|2DIR source material, what arg1 is sliced off of
slobber.01|let saliva or liquid spill from the mouth; drool||0PAG drooler|1PPT drool (cognate object)
slog.01|to walk or proceed with a slow heavy pace||0PPT entity in motion|1LOC obstacle
slop.01|pour untidily||0PAG pourer|1PPT liquid|2DIR source container|3GOL destination container
slop.02|make noises like a liquid in a container||0PAG liquid|1LOC container or surface
slope.01|to ascend or descend||0PPT entity sloping
slosh.01|to spill or splash||0PAG spiller|1PPT substance|2GOL destination
slot.01|attach by inserting into a slot||0PAG agent, cause of attachment|1PPT first item attached|2LOC inserted into, fitted to second item
slouch.01|slouch||0PAG sloucher
slough.01|shedding, remove in flaky chunks|sloughing|0PAG shedder|1PPT thing shed|2DIR source, if separate from arg0
slough_off.02|removing in flaky chunks|sloughing_off|0PAG shedder|1PPT thing shed|2DIR source, if separate from arg0
slow.01|(cause to) move more slowly|slowing|0PAG causer of deceleration|1PPT entity in motion
slow.02|fall, decline||1PPT logical subject, patient, thing declining|3DIR start point|4GOL end point
slow.04|unskilled/not very smart||1PAG not very smart one|2PPT domain in which arg1 is slow/unskilled
slow.05|not fast, slow|slower|0PAG agent/cause of slowness|1PPT entity in slow motion (may require concatenation)
slow_down.03|(cause to) move more slowly||0CAU causer of deceleration|1PPT entity in motion|3DIR starting pace of arg 1|4GOL ending pace, final state of arg 1
slug.01|hit heavily||0PAG hitter|1PPT hit|2MNR hit with
slug.02|shoot||0PAG shooter|1MNR weapon|2GOL target
slug.04|swallow in a single shot||0PAG swallower|1PPT thing swallowed
slug_out.03|(cause to) bear through blows||0PAG first arguer|1COM second arguer|2PPT topic at issue|3VSP usually 'it'
sluice_down.01|clean as if by using a sluice||0PAG sluicer|1LOC thing sluiced, location
sluice_down.02|flow as if a sluice has opened||1PPT substance
slumber.01|sleep||0PAG sleeper|1PPT cognate object
slump.01|decline||0PAG is an agent possible?|1PPT thing slumping|2EXT EXT|3DIR start point|4GOL end point
slur.01|to articulate poorly, mumble, garble||0PAG speaker|1PPT utterance, speech|2GOL listener
slur.02|disparaging remark||0PAG person making ugly remark|1PPT ugly remark, utterance|2GOL recipient, hearer or audience of remark, remarked-to|3PRD attributive, type of slur (e.g. racial)
slurp.01|drink noisily with sucking sound||0PAG agent|1PPT theme, entity slurped
smack.01|to give an indication, be suggestive of||0PAG entity being suggestive|1PPT entity suggested of
smack.02|hit||0PAG hitter|1PPT thing hit|2MNR instrument, if separate from arg0
smack.03|smack the lips together, making a smacking sound||0PAG smacker|1PPT lips, or similar|2MNR recipient
small.01|on the low end of the scale, size-wise|smaller|1PPT small thing|2VSP domain/aspect of arg1 that is small, if in addition to arg1
smart.03|experience mild pain||1PPT entity which is experiencing pain|2PAG cause of pain (us. 'at')
smart.04|aesthetically sharp, stylish||1PPT sytlish thing
smart.05|speedy, brisk (pace)||1PPT pace being described
smart.06|intelligent|smarter|1PPT intelligent agent/action (may require concatenation)|2VSP skill area (smart at)
smarten.01|(cause to) be more intelligent, quick, and/or stylish||0PAG cause of transformation, agent|1PPT entity now stylish, quick, or smart|2MNR instrument or manner if separate from arg 0|3PPT subject, smarten about what?
smarten_up.02|(cause to) be more intelligent, quick, and/or stylish||0CAU cause of transformation, agent|1PPT entity now stylish, quick, or smart|2MNR instrument or manner if separate from arg 0|3PPT subject, smarten up about/to what?
smash.01|break violently|smashing|0PAG agent, smasher|1PPT patient, smashed
smash.02|move violently, so as to break apart|smashing|1PPT thing in motion
smash_up.03|smash_up: break completely|smashing_up|0PAG agent, smasher|1PPT patient, thing smashed
smatter.01|babble or speak in an amateurish manner||0PAG speaker|1PPT topic|2GOL listener
smear.01|apply pasty entity to surface||0PAG applier|1PPT paste, thing applied|2GOL surface, arg1 is smeared on what?
smear.02|besmirch, cause damage to||0PAG insulter, agent causing damage|1PPT person, entity insulted, damaged
smell.01|notice an odor, act of smelling||0PAG entity with a nose|1PPT stinky thing
smell.02|emit an odor||1PPT stinky thing|2PPT attribute of arg1
smile.01|to have or form a smile||0PAG agent smiling|1PPT cognate object|2CAU smiled at
smile.02|manner of speaking||0PAG smiling speaker|1PPT utterance|2GOL hearer
smirk.01|smile smugly||0PAG smirker|1PPT cognate object|2CAU source of amusement|3PRD end state of Arg0, result of smirking
smite.01|inflict with a blow causing pain, suffering, or strong emotion||0CAU agent, smiter|1PPT the blow|2GOL entity smitten|3MNR with what
smoke.01|emit smoke, inhaling, event where smoking occurs|smoking|0PAG causer of smoke emission|1PPT substance smoking
smoke.02|smoke cigarettes||0PAG smoker|1PPT cigarettes (etc)
smoke.03|imbue smoky flavor||0PAG smoker|1PPT thing acquiring smoky flavor
smolder.01|to burn with little smoke and no flame||0PPT entity burning
smooch.01|kiss|smooching|0PAG smoocher|1PPT smooched
smooth.01|make smooth||0PAG agent, entity causing smoothness|1PPT thing becoming smooth|2MNR explicit instrument
smooth.04|suave||1PPT rico suave (agent/action, may require concatenation)
smooth.06|free of bumps||1PPT bumpless entity
smooth_out.02|smooth out: make smooth||0PAG agent, entity causing smoothness|1PPT thing becoming smooth|2MNR explicit instrument
smooth_over.03|smooth over: sooth difficulties||0PAG soother|1PPT hurts, difficulties
smoothen.05|make or become smooth||0PAG thing causing the smoothening|1PPT entity smoothened
smother.01|make it hard to breathe||0CAU cause of difficult breathing|1GOL thing becoming smothered|2MNR instrument, if agent is also present
sms.01|send via text message, 'short message service'||0PAG text sender|1PPT text|2GOL recipient
smudge.01|smudge||0PAG smudger, agent|1PPT material smudged (e.g., paint)|2GOL thing smudged
smuggle.01|move clandestinely|smuggling|0PAG thief|1PPT stolen object|2DIR stolen-from|3GOL destination
smut.01|make obscene||0PAG cause of obsceneness|1PPT affected entity
smut.02|be affected with smut or mildew||1PPT thing moldering
smut.03|stain with a dirty substance||0PAG causer of stain|1PPT dirt|2GOL stained item
snack.01|eat snack|snacking|0PAG eater|1PPT food
snag.01|get, capture||0PAG capturer|1PPT captured|2MNR instrument, hook
snail.01|snail||0PAG snail-catcher, agent|1PPT snail itself
snake.01|move like a snake, be snake-shaped||0PPT entity in motion|1DIR path
snap.01|bite at viciously, perhaps as an utterance||0PAG speaker, snapper|1PPT utterance|2GOL hearer, entity being snapped at
snap.03|snap the fingers||0PAG snapper|1PPT fingers|2CAU at whom/what
snap.04|make snapping noises||0PPT maker of sounds
snap.05|break into pieces||0PAG breaker|1PPT thing broken|2MNR instrument|3PRD pieces
snap.07|move quickly||0PAG mover|1PPT thing in motion|2GOL destination
snap.09|take pictures with snapping noise||0PAG photographer|1PPT shots/ pictures
snap_off.06|break into pieces||0PAG breaker|1PPT piece(s)|2DIR whole
snap_up.08|acquire quickly||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR seller|3PRP price paid|4GOL benefactive
snare.01|catch in a snare||0PAG catcher, agent|1PPT captured entity|2GOL explicit mention of snare (usually when metaphorical)
snarl.01|make sounds like a mad dog||0PAG mad dog|1PPT snarl, utterance|2GOL hearer
snatch.01|grab quickly||0PAG snatched|1PPT snatched|2DIR source
snatch_away.02|grab quickly away from someone||0PAG snatcher|1PPT thing snatched|2DIR snatched from|3GOL snatched for
sneak.01|move stealthily||0PAG entity sneaking|1GOL destination|2DIR source|3PPT surreptitious cargo
sneak.02|steal||0PAG thief|1PPT stolen object|2DIR stolen-from
sneaky.03|deceiving, surrepticious||0PAG the sneak|1PRD sneaky action
sneer.01|sneer||0PAG sneerer, agent|1PPT theme (usually redundant, e.g., "a sneer")|2CAU cause of or reason for sneering|3GOL recipient of sneer, sneered-at
sneeze.01|suddenly expel air through nose and mouth|sneezing|0PAG person sneezing
snicker.01|laugh in a covert manner||0PAG snickerer|1PPT cognate object|2CAU source of amusement|3PRD end state of Arg0, result of snickering
sniff.01|use the nose, smell||0PPT sniffer|1PAG thing sniffed
sniff.02|mode of speaking||0PAG speaker|1PPT utterance|2GOL listener
sniff_out.03|find||0PAG finder|1PPT found
sniffle.01|sniffle||0PAG sniffler, agent
snigger.01|laugh in a covert manner||0PAG snickerer|1PPT cognate object|2CAU source of amusement|3PRD end state of Arg0, result of snickering
snip.01|snip||0PAG snipper, agent|1PPT thing snipped, patient|2MNR instrument of snipping|3DIR snipped from, source
snipe.01|shoot at sporadically||0PAG sniper|1GOL sniped at, target
snitch.01|to commit theft||0PAG thief, agent|1PPT thing stolen|2DIR stolen from
snitch.02|inform on someone, tattle||0PAG tattle tale|1PPT entity being ratted out|2CAU for what offense|3GOL authority being told
snivel.01|have a drippy nose||0PAG sniveller|1PPT the snivel itself, utterance|2CAU sniveled at
snoop.01|to pry into the private affairs of others||0PAG nosy entity|1LOC private affairs
snooze.01|snooze||0PAG snoozed|1PPT theme (usually redundant/emphatic)
snore.01|breathe loudly while sleeping|snoring|0PAG snorer
snorkel.01|dive with a snorkel|snorkeling|0PAG snorkeler|1LOC area|2COM snorked with
snort.01|emit a snorting sound, say snortingly||0PAG snorter|1PPT snort itself, utterance
snort.02|ingest through the nose||0PAG snorter|1PPT substance ingested
snow.01|weather phenomenon,||0PAG cause of snow (no empty weather 'it's)|1PPT the snow itself|2LOC entity, location snowed on; snowy place
snowball.01|to increase rapidly||1PPT thing increased|2PRD endstate
snowboard.01|engage in the sport of snowboarding|snowboarding|0PAG snowboarder|1LOC slope, trail
snowy.02|having snow around, maybe in the air||0PAG causer of snowiness|1PPT the 'snow' itself (no empty weather 'it's)|2LOC snowy location
snub.01|to ignore, turn down||0PAG rude entity|1PPT entity snubbed
snuff.01|snuff, sniffle||0PAG snuffer|1PPT thing snuffed
snuff_out.02|extinguish||0PAG agent of extinguishing|1PPT thing extinguished|2MNR instrument
snuffle.01|snort mucus back up nose||0PAG person with a runny nose|1PPT mucus
snuffle.02|sniff at inquiringly||0PAG sniffer|1PPT thing smelled
snuffle.03|snivel, cry, or whine with sniffling||0PAG crier|1PPT utterance
snuggle.01|snuggle||0PAG snuggler|1LOC snuggled with
soak.01|cause to become very very wet|soaking|0PAG causer|1PPT thing getting wet
soak_up.02|absorb||0PAG absorber, agent|1PPT liquid|2MNR instrument, if separate from agent
soap.01|soap||0PAG agent, soaper|1PPT thing soaped, patient
soar.01|go up very rapidly||1PPT logical subject, patient, thing rising|2EXT EXT, amount risen|3DIR start point|4GOL end point|5PRD medium
soar.02|fly||1PPT thing flying
sob.01|to weep, cry|sobbing|0PAG weeper
sob.02|short of breath||1PPT entity who can't catch their breath
sober.01|(cause to become) free of intoxication||0PAG causer/stimulus of sobriety|1PPT sober entity|2MNR instrument|3PPT intoxicant removed
sober.03|clear-headed; not intoxicated||1PPT clear-headed entity|3VSP drug, intoxicant that arg1 is free of
sober_up.02|become sober, undrunk||0PAG causer of sobering|1PPT thing getting sober
social.03|living/being in the company of others||0PAG social entity/action (may require concatenation)
socialist.01|adhering/related to socialism||1PPT socialist entity
socialize.01|be social, be exposed to people; be social|socialization socializing|0PAG socialite
socialize.02|put into socialist system|socialization|0PAG government|1PPT industry, etc
sock.01|manner of hitting||0PAG hitter|1PPT hit|2MNR hit with
sock_away.02|put, save||0PAG putter|1PPT thing put|2LOC put where
sockdologize.01|finish a matter decisively, as with a heavy blow or doxology.||0PAG Arg0
sod.01|cover with sod||0PAG gardener, landscaper, agent|1GOL yard, location/entity covered|2PPT sod itself, what kind of sod
soft.02|not hard||0PAG causer of softness|1PPT soft thing
softboil.01|softboil||0PAG softboiler, agent|1PPT thing being softboiled, patient|2MNR softboiled with what, instrument
soften.01|(cause to) become soft(er)|softening|0PAG cause of softening|1PPT soft entity
soil.01|to make dirty|soiling|0PAG causer|1GOL entity soiled
sojourn.01|dwell in a place as a temporary resident/stranger||0PPT traveller|1LOC location of travelling/temporary dwelling
sol.01|s.o.l.: shit out of luck||1PPT entity who is out of luck
solace.01|cause to be comfortable, at ease||0PAG comforter|1PPT patient, made comfortable|2MNR instrument or manner, only when separate from agent
solarize.01|expose or overexpose to light||0PAG agent/ causer of exposure|1PPT light sensitive entity
solder.01|solder||0PAG agent, solderer|1PPT first thing soldered|2PPT soldered to what|3MNR instrument, soldered with what
sole.01|put a sole on||0PAG shoemaker, agent|1GOL shoe, location/entity covered with sole|2PPT sole itself, type of sole
solemnize.01|make grave or official||0PAG agent or priest, cause|1PPT thing made real or serious
solicit.01|request|solicitation|0PAG solicitor|1PPT thing solicited (us. 'bids')|2DIR solicited from
solid.02|be in a solid state, strong, united, hard, dense, sturdy, reliable||0PAG causer of solidity|1PPT solid entity
solidify.01|(cause to) become solid, strong, or united, hard, dense, sturdy, reliable||0PAG cause of solidification|1PPT entity made strong
solitary.01|alone||1PPT lone entity
solo.01|perform unaccompanied||0PAG soloist|1PPT what was performed
solve.01|to find a solution to, solving|solving solution|0PAG solver|1PPT the problem|2MNR manner, the solution itself
somali.01|of origin in somalia||1PAG somali entity
somersault.01|somersault||0PAG agent, transitive subject|1PPT theme, intransitive subject, transitive object|2DIR start point|3GOL end point|4LOC path
soon.01|in the near future||1PPT event that is in the near future
soothe.01|to calm||0PAG causer|1PPT entity soothed
sop.01|give a conciliatory gift or bribe||0PAG gift giver|1PPT gift|2GOL recipient of gift
sop.02|cause to be drenched with liquid||0PAG causal agent|1GOL thing becoming wet|2PPT the liquid
sop.03|absorb liquid||0PAG agent|1PPT liquid being absorbed|2MNR absorbent material|3DIR from where
sophisticate.01|advanced, refined,|sophistication sophisticated|0PAG causer of sophistication|1PPT sophisticated entity|2VSP aspect/domain of arg1 that is sophisticated (if in addition)
sore.01|tender||0PAG causer of soreness|1PPT entity experiencing soreness|2LOC more specific body part
sorrow.01|sorrow|sorrowful|0PPT entity experiencing sorrow|1PAG cause of sorrow
sorry.01|sorry||1PPT apologizer, sorry entity|2PPT crime, sorry for what?
sort.01|put into order||0PAG sorter|1PPT thing being sorted|2MNR order, criterion
sort_out.02|make sense of, distinguish||0PAG entity trying to understand|1PPT subject of confusion|2VSP in distinction to
soulsearch.01|look inward, search for inspriation, motivation, etc.||0PAG soulsearcher
sound.01|seem, appear, to the ear|sounding|1PAG thing seeming|2PRD attribute of arg1|3PPT viewer
sound.02|make a sound, production of noise|make_sound|0PAG agent who activates arg1|1PPT noise-maker|2PPT the sound itself (the name of the sound/song, etc., not just a characteristic)|3ADJ characteristic of the sound
sound.04|do an ultrasound||0PAG agent; doctor; technician|1PPT subject
sound.05|depth measuring, environmental probe|sounding|0PAG scientist, measurer|1PPT thing measured|2EXT measurement
sound_off.03|offer an opinion or complaint about something||0PAG speaker|1PPT topic
sour.01|make sour||0PAG agent, entity causing sourness|1PPT thing becoming sour|2GOL 'benefactive'
source.01|obtain or use from a specific source||0PAG obtainer|1PPT thing obtained|2DIR source
source.02|provide, be a source of|sourcing|0PAG provider|1PPT thing provided|2GOL entity provided for (benefactive)
souse.01|immerse in a liquid||0PAG dunker|1PPT thing dunked|2MNR liquid
souse.02|become drunk||0PAG drinker
southbound.07|headed south||1PPT entity headed south|2GOL other explicit destination
sovereign.01|having authority to rule||0PAG ruler|1PPT ruled over
sovietize.01|(cause to) change to a soviet form of gov't||0PAG causer, agent|1PPT entity sovietized|2MNR instrument
sow.01|to scatter seed for growing|sowing|0PAG farmer, sower|1PPT seed, entity sowed
space.01|place things with space in between|spacing|0PAG putter, agent|1PPT thing put|2LOC how far apart, amount of space in between
space.02|forget about||0PAG forgetter|1PPT thing forgotten about
space.03|span a distance (not areas/places)||1PPT time, distance
spacewalk.01|talk a walk in space||0PAG astronaut
spackle.01|to fill or repair with plastic paste||0PAG repair person applying spackle|1GOL thing repaired, spackled (destination of paste)|2PPT mention of spackle itself
spam.01|sending spam mail, indiscriminate spreading of information in bulk|spamming|0PAG agent, spammer|1GOL destination/recipient of spam|2PPT the spam
span.01|to extend across in space or time||0PPT thing extending|1PPT entity spanned
spank.01|spank||0PAG spanker, agent|1PPT spankee, patient|2MNR spanked with what
spar.01|to fight||0PAG agent fighting|1COM other person fighting
spare.01|to save or relieve from|sparing|0PAG savior|1PPT entity spared|2VSP entity spared from
spare.02|to give up, part with||0PAG agent able to do without|1VSP entity spared
spark.01|begin, start, initiate||0CAU cause of starting, agent|1PPT thing beginning|2MNR instrument, if agent is also present
sparkle.01|emit light, sparkle||1PPT source of light
sparse.01|occurring at widely spaced intervals, not dense||1PPT thing that is not dense, sparse
spastic.01|characterized by tightness, stiffness, or spasms|spasticity|1PPT spastic entity
spat.01|spat||0PAG first fighter|1COM second fighter, if separate|2PPT topic, spatted over what
spatter.01|cover in spots of||0PAG spatterer|1PPT liquid being spattered|2GOL entity spattered
spawn.01|to produce in large numbers, to give rise to||0CAU causer|1PPT thing spawned
spay.01|take the female bits||0PAG vet|1PPT animal missing her bits
speak.01|speak, lecturing, talking|speech speaking|0PAG talker|1PPT subject|2GOL hearer|3PPT language
speak.04|speak_to: give evidence of or comments on; address an issue||0PAG commenter|1PPT commented on, issue addressed
speak_for.05|claim|spoken_for|0PAG claimer|1PPT thing claimed
speak_out.03|speak out: make yourself heard||0PAG speaker|1PPT topic
speak_up.02|speak up: make yourself heard||0PAG speaker
spear.01|spear||0PAG agent, spearer|1PPT entity being speared, patient|2MNR instrument used, spear|3PRD resulting state of arg1, often prepositional
spearhead.01|be in the lead||0PAG leader|1PPT thing led
special.02|unique||1PAG thing that is unique, possibly cherished|2ADV entity cherishing, holding arg1 as unique
specialize.01|specialize|specialization|0PAG specialist|1PPT speciality
speciate.01|develope into a new species||1PPT entity evolving|2PRD evolved into; end state|3VSP evolved from; start state
specific.02|particular to, unique to||1PAG unique thing|2PPT unique to what/whom
specify.01|set, establish, decide, expressed with detail, pinpointed|specification specific|0PAG decider, specifier|1PPT thing specified
speckle.01|speckle||0PAG agent, speckler|1GOL thing speckled, destination|2PPT speckled with what, theme
spectate.01|watch but not participate (esp. games)||0PAG spectator|1PPT thing watched
speculate.01|prognosticate|speculating speculation|0PAG speculator|1PPT actual speculation|2VSP speculation on/about what
speechify.01|turning into a speech|speechification|0PAG agent, cause of speechification|1PPT thing speechified
speechless.01|unable to speak||0PAG entity who can't speak|1PPT topic|2GOL would-be hearer
speed.01|(cause to) go fast|speeding|0PAG causer of fast motion|1PPT entity in motion
speed_up.02|speed up: accelerate, cause to move fast||0PAG causer of fast motion|1PPT entity in motion
speedy.03|going fast||0PAG causer of fast motion|1PPT entity in motion
spell.01|sequence of letters|spelling|0PAG speller|1PPT word|2PRD spelling
spell.02|mean||0PAG theme|1PPT explanation
spell_out.03|explain in detail||0PAG thing explaining|1PPT thing explained
spellbind.01|hold as if by a spell||0PAG stimulus of fascination|1PPT spellbound entity|2MNR instrument, if separate from arg0
spend.01|use money|spending|0PAG spender, buyer|1PPT thing bought, commodity|2DIR seller|3VSP price paid, money|4GOL benefactive
spend.02|bide time||0PAG bider, waiter|1VSP unit of time|2GOL activity
spend.04|be used up|spent|1PPT thing used up|2CAU cause
spend_down.03|spend money so that one is eligible for medicaid, services for poor||0PAG spender|1PPT money spent down|2GOL limit spent down to
spew.01|to flow or come out||0DIR starting point, cause of flow|1PPT entity coming out|2LOC direction
spice.01|put spices into, spice up!||0PAG chef, agent|1GOL food made spicy|2PPT spices themselves, what kind of spices
spiculate.01|covered with or having tiny spikes (spicules)|spiculated spicular spiculation|1PPT spiculate entity
spike.01|destroy, kill||0PAG killer|1PPT corpse
spike.02|pierce with a spike-like object||0PAG piercer|1PPT thing pierced|2MNR instrument
spike.03|add alcohol to innocuous beverage||0PAG adder of alcohol|1PPT innocuous beverage|2MNR alcohol
spike.04|sudden peak in quantity/number,||1PAG entity peaking|2EXT extent|3DIR start point|4GOL end point
spike.06|hit or throw a ball to the ground||0PAG agent, hitter|1PPT ball, thing hit|2MNR instrument
spike_out.05|botanical: to bring forth spikes||1PPT flower
spill.01|to cause or allow to flow||0PAG entity splilling|1PPT entity spilled|2LOC location/direction
spill_out.03|to pour out||1PPT entity spilled out|2LOC location/direction
spill_over.02|to overflow, pour out||1PPT entity spilled over|2LOC location/direction
spin.01|move in circular fashion, circular movement|spinning|0PAG causative agent|1PPT thing spinning
spin.03|tell tales, biased presentation|spinning|0PAG storyteller|1PPT story
spin.04|create through spinning|spinning|0PAG creator|1PRD creation|2VSP raw material
spin_off.02|spin off: create a new entity based on an existing entity|spinning_off|0PAG creator|1PPT thing created|2DIR source|3GOL benefactive|4PRD attribute, secondary predication
spindle.01|to cover or coat with tin||0PAG seamstress|1PPT thing spindled|2GOL spindle, location
spiral.01|move in spiral direction||0PAG mover|1PPT moved|2GOL destination
spirit.03|a causative, inspiring or essential mood, matching, modeled after or characterized by a particular entity/time||1PAG definining characteristic of the spirit, inspiring entity
spirited.01|passionate, lively|spirit|1PPT entity with high spirits
spirits.02|a particular transient mood/state||1PAG entity in a particular mood/state|2PPT characteristic of the mood
spiritualize.01|give spiritual meaning to; elevate or cleanse in allusion to christ||0PAG one assigning spiritual meaning|1PPT thing spiritualized
spit.01|eject saliva|spitting|0PAG spitter|1PPT explicit mention of saliva|2GOL spat-on
spite.01|act against with malicious ill will||0PAG spiteful one|1PPT entity spited|2CAU for what
splash.01|apply water||0PAG splasher|1PPT water|2GOL splashed
splash.03|spend money (extravagantly)||0PAG spender|1PRP thing bought, money spent on|2DIR seller|3PPT money, price paid|4GOL benefactive
splash_out.02|spend money on, splurge||0PAG spender|1PPT thing bought|2GOL seller|3VSP price paid|4GOL benefactive
splatter.01|apply thin liquid to surface in a messy manner||0PAG applier|1PPT liquid|2GOL surface
splay.01|(cause to) spread out or apart|splaying|0PAG causer of growth, agent|1PPT thing splayed|2EXT amount increased by, EXT or MNR|3DIR start point|4PRD end point
splenectomy.01|removal of the spleen||0PAG remover|1PPT removed|2SRC removed from
splice.01|join or weave together||0PAG splicer|1PPT first entity joined together (or all entities)|2PPT second entity joined together
splice.02|perform a merriage ceremony.||0PAG minister|1PPT party married
splint.01|support with or as if with a splint|splinting|0PAG doctor|1PPT patient or broken limb
splinter.01|break into slivers||0PAG agent or cause|1PPT thing broken|2MNR instrument
split.01|divide, separate|splitting|0PAG entity causing separation|1PPT thing(s) being divided|2GOL divided among (resulting/destination groups)|3DIR divided from, if separate from arg1|4VSP subject matter of split
split.02|leave, depart||0PPT entity leaving|1DIR place left
split_up.03|split up||0PAG entity causing separation|1PPT thing being divided|2PRD split up into (the groups)
splodge.01|dab, apply a gloppy substance, onomatopoetically||0PAG agent of application|1PPT substance|2GOL destination
splotch.01|splotch||0PAG splotcher, agent|1GOL thing splotched, destination|2PPT splotched with what, theme
splutter.01|splutter (manner of speaking)||0PAG agent, splutterer|1PPT utterance, spluttered about what|2GOL spluttered to whom, recipient
spoil.01|to damage or decay||0PAG causer|1PPT entity decaying
sponge.01|to gather sponges (the sea creature)||0PAG agent or causer|1PPT entity gathered|2LOC gathered into|3GOL beneficiary
sponge.02|act like a sponge, leach off some entity||0PAG entity acting like a sponge/leach|1PPT thing gained, ("absorbed")|2DIR source, entity taken advantage of
sponsor.01|support openly||0PAG sponsor|1GOL thing sponsored
spook.01|scare||0PAG cause of fright|1PPT scared entity|2MNR instrument, if arg0 is also present
spool.01|to cover or coat with tin||0PAG spooler|1PPT thing spooled|2GOL spool, location
spoon.01|make a spoon-like formation (cuddle?)|spooning|0PAG agent, spooner|1PPT spoonee, thing spooned
spoonfeed.01|spoonfeed|spoon-feed|0PAG agent, spoonfeeder|1PPT food being given to recipient|2GOL thing being spoonfed, recipient
sporadic.01|occur at irregular intervals||1PPT thing that is irregular
sport.01|wear, display||0PAG wearer|1PPT clothing
sport.02|play with, toy with, tease||0PAG sporter|1PPT victim
spot.01|discovery, seeing|spotting|0PPT finder|1PAG thing found|2GOL benefactive, found for|3PRD attribute
spot.02|dab, create a spot on something, creating a spot|spotting|0PAG painter|1GOL canvas|2PPT paint
spotlight.01|to highlight||0PAG entity throwing the spotlight on something|1PPT entity spotlighted
spotty.01|intermittent||1PPT intermittent thing
spotty.02|covered in dots||1LOC location, entity covered in dots|2PPT the dots
spout.01|emit liquid||0DIR spouter|1PPT liquid
spout_off.02|say flippantly or quickly, phrasal||0PAG speaker|1DIR explicit mention of 'mouth' (or equivalent)|2PPT utterance iteslf (quote/ 'that __')|3VSP subject matter of utterance ('about __')
sprain.01|break||0PPT breaker|1PPT broken
sprawl.01|extend horizontally and ungracefully||0PAG causer|1PPT thing in sprawling mode|2LOC location
spray.01|apply thin liquid to surface|spraying|0PAG applier|1PPT liquid|2GOL surface
spraypaint.01|spraypaint on a surface||0PAG agent, painter|1GOL surface|2PPT explicit mention of paint
spraypaint.04|spraypaint on a surface|spray-paint spray_paint|0PAG agent, painter|1GOL surface|2PPT explicit mention of paint
spread.01|smear, apply, physical smearing of a substance on a surface|spreading|0PAG applier, intentional agent|1PPT substance|2GOL surface|3MNR instrument, brush
spread.02|extend, ranging|spread_out spreading|1PPT substance
spread.03|cause to be widely located or distributed|spreading|0PAG distributor, agent|1PPT things distributed
spread_out.04|spread_out||0PAG agent|1PPT thing spread out|2LOC location, spread amongst
spreadeagle.01|stretch out or over|spread-eagle|0PAG causer of stretched out entity|1PPT thing spread out|2GOL stretched over
spreadeagle.02|stand with arms and legs stretched out|spread-eagle|1PPT person spead-eagled
spree.01|act on impulse||0PAG actor|1PPT act
spring.01|to develop, appear suddenly, jump||1PAG entity in motion|2DIR start point|3GOL end point/state
spring_up.02|to develop, appear suddenly||1PPT entity springing up
sprinkle.01|sprinkle||0PAG agent, sprinkler|1PPT liquid|2GOL sprinkled-upon
sprinkle.02|weather phenomenon||1PPT cognate object, mention of what is sprinkled, raindrops
sprint.01|run at top speed, possibly for a shorter distance|sprinting|0PAG runner|1PPT path|2GOL destination
spritz.01|spritz||0PAG spritzer, agent|1PPT liquid spritzed (water), theme|2GOL thing spritzed, destination
sprout.01|young plants appearing||0PAG farmer|1PPT plant|2LOC field
spruce_up.01|tidy, clean||0PAG cleaner|1PPT thing made tidy
spur.01|cause an increase (in interest, etc)||0PAG cause of increase, agent|1PPT thing increasing|2MNR instrument, if agent is also present
spurn.01|rebuff, reject||0PAG rejecter|1PPT thing rejected
spurt.01|sudden motion of liquid-like substance||1PPT liquid|2DIR source
spurt.02|move (upward) suddenly||1PPT thing in motion|2EXT EXT|3DIR start point|4GOL end point
sputter.01|make sounds like a motorboat||0PAG maker of sounds
spy.01|to investigate intensively or discover by close observation, clandestine observation|spying|0PPT secret agent|1PAG entity spied/seen
squabble.01|argue with||0PAG first arguer|1COM second arguer|2PPT topic
squall.01|utter a long loud cry||0PAG one crying
squall.02|utter a sudden cry||0PAG yeller
squall.03|blow strongly||1PPT thing blowing
squander.01|to waste||0PAG wasteful one, agent|1PPT entity squandered
square.01|set to rights, arrange properly||0PAG cause of rightness, agent|1GOL thing being set to rights
square.02|mathematics||0PAG mathematician|1PPT number|2PRD result
square.04|make into a square shape||0PAG cause/agent|1PPT thing becoming square-shaped
square_off.03|compete||0PAG causal agent|1PPT competitor|2PPT opponent|3PRP prize
squaredance.01|squaredance||0PAG agent, causer of squaredancing (transitive subject only)|1PPT theme, squaredancer(s) (intransitive subject, transitive object)|2LOC path or location of squaredancing
squash.01|compress violently||0PAG agent of compression|1PPT patient of compression
squat.01|sit ungracefully||1PPT thing sitting, squatting|2LOC location
squat.02|occupy a building illegally||0PAG occupier|1PPT occupied
squawk.01|make high-pitched sounds||0PAG emitter of sounds
squeak.01|to make a screeching noise||0PAG causal agent|1PPT entity squeaking
squeak.02|struggle to reach an end/goal||0PAG entity struggling|1PPT path
squeal.01|make high-pitched sounds||0PAG emitter of sounds
squeegee.01|clean with a squeegee||0PAG squeegeer|1PPT squeegeed
squeeze.01|apply pressure to|squeezing|0PAG squeezer|1PPT squozen
squeeze.02|apply pressure with the intent of extracting something||0PAG squeezer|1PPT extracted material|2DIR source|3GOL destination, arg1 squeezed into what?
squeeze.03|reduce||0PAG agent|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state of arg1
squeeze_out.04|extract or erradicate by means of pressure||0PAG squeezer|1PPT extracted material|2DIR source
squelch.01|stifle, suppress||0PAG squelcher, agent|1PPT thing squelched
squint.01|to look with the eyes partly closed|squinting|0PAG looker|1PPT looked at
squirm.01|mode of motion||0PAG squirmer|1PPT path
squirrel_away.01|store up, as a squirrel does nuts for the winter||0PAG squirrel, hider|1PPT nut, thing hidden away|2GOL hiding spot
squirt.01|apply thin liquid to surface||0PAG applier|1PPT liquid, substance|2GOL surface
squish.01|squish||0PAG agent, squisher|1PPT patient, thing being squished|2MNR instrument used|3PRD resulting state of arg1, often prepositional
squish.02|create by squishing||0PAG squisher|1VSP thing squished|2PRD squished into (entity created)
stab.01|poke with sharp object, perhaps fatally, metaphorically try something|stabbing|0PAG stabber|1PPT victim, thing stabbed|2MNR sharp implement|3LOC specific location of wound|4PRD result of stabbing
stabilize.01|to make stable, making/becoming stable|stabilization|0PAG cause of stability, agent|1PPT thing stabilized|2PRD stabilized at
stable.02|to keep or put in a stable||0PAG stabler|1PPT thing stabled|2GOL stable, location
stable.03|maintaining equilibrium||1PAG stable entity|2PRD position/attribute held in equilibrium
stack.01|set one thing atop another||0PAG stacker|1PPT one thing|2GOL the other thing arg1 istacked onto, destination
stack_up.02|be arranged, exist||1PPT thing existing
stack_up.03|make into a stack||0PAG stacker|1PPT thing(s) being stacked
staff.01|provide manpower||0PAG agentive staffer, employment agency|1GOL workplace|2PPT staff, workers
stage.01|to perform or carry out, perform, carry out, set up|staging|0PAG performer|1PPT performance
stage.02|determine the progression of a disease|staging|0PAG assessor of stage|1PPT tissue or organ examined|2EXT stage
stagewhisper.01|whisper loudly so that audience can hear||0PAG whisperer|1PPT utterance|2GOL audience, whispered-to
stagger.01|move unsteadily||1PPT thing in motion
stagger.02|cause an emotional reaction||0PAG causer of reaction|1PPT thing reacting, staggering
stagger.03|arrange in overlapping time periods||0PAG agent, arranger|1PPT thing arranged; staggered event(s)
stagnate.01|stagnate,|stagnation|1PPT thing stagnating
stain.01|to discolor, soil, or spot, spotting|staining|0PAG causer|1GOL entity stained|2PPT stained with what
stake.01|make a wager||0PAG better|1VSP amount of bet|2PPT basis, proposition, bet-on
stake_out.02|claim (as territory)||0PAG claimer, asserter|1PPT thing claimed, asserted|2GOL benefactive, claimed/asserted for|3PRD secondary predication
stalemate.01|(cause to) be at an impasse, as in chess|stalemated|0PAG agent, causer, first player|1PPT acts, game that cannot proceed|2COM opponent
stalk.01|walk stiffly||0PAG walker
stalk.02|follow stealthily|stalking|0PAG thing following|1PPT thing followed
stall.01|(cause to) cease/slow forward motion,||0PAG staller|1PPT thing stalled
stall_off.03|stall off: delay, intensive of stall.01||0PAG cause of delay|1PPT thing delayed, stalled
stall_out.02|(cause to) cease forward motion completely||0PAG staller|1PPT thing stalled
stammer.01|not speak clearly||0PAG speaker|1PPT utterance|2GOL listener
stamp.01|to imprint with a mark, design, or seal||0PAG imprinter, agent|1GOL thing stamped|2PPT design, seal
stamp.02|to identify, characterize, reveal, etc||0PAG assigner of attribute|1PPT entity stamped|2PRD attribute on arg1
stamp.04|rough foot motion||0PAG agent, footstomper|1PPT feet
stamp_out.05|to eliminate||0PAG agent|1PPT thing stamped_out
stampede.01|to cause to act hurriedly||0PAG causal agent|1PPT entity stampeding, in motion|2DIR stampeded into, path or direction
stanced.15|having particular leg-positioning, when standing||1PPT entity having a leg position|2ADJ characteristic of the leg position
stanch.01|cause (blood) to stop seeping||0PAG stancher|1PPT stanched
stand.01|(cause to) be in a vertical position||0PAG causal agent|1PPT thing standing|2LOC location
stand.02|be poised for an action||1PPT entity poised|2PRD action
stand.03|tolerate||0PPT tolerator|1PAG thing tolerated
stand.04|be||1PPT focus|2PRD attribute
stand.08|represent||0PAG representative entity|1PPT represented, stand for what?
stand.11|have a strong stance, having a strong position on a subject matter|stance take_stance stanced|0PAG entity having a strong stance|1PPT description of the stance|2GOL stance directed at or regarding
stand.12|balance upside down||0PAG balancer|1PPT balanced on; type of stand (hand, head)
stand_by.05|be ready||1PPT stander
stand_down.10|(cause to) back off, withdraw||0PAG agent, causer of arg1 withdrawing|1PPT entity backing off, withdrawing|2PRD action backed off, withdrawn from
stand_out.06|be noticeable||1PPT noticeable entity
stand_up.07|rise, perhaps in defense or opposition||1PAG riser|2GOL entity opposed; stand up to or against
stand_up.09|not show up for a date||0PAG entity not showing up|1PPT entity that got ditched
stand_up.13|stand up comedy act||0PAG comedian|1PPT subject matter
standard.02|usual, normative||1PAG standard entity|2PPT domain/entity for which the standard applies
standardize.01|to cause to conform to a standard||0PAG cause, agent|1PPT entity standardized
standoff.16|stalemate, deadlock, be at an impasse||0PAG first party (or both if together)|1PPT topic|2GOL second party
staple.01|attach with staples||0PAG cause of attachment, agent|1PPT entity stapled|2PPT entity stapled to
star.01|to play the leading role||1PAG actor|2GOL production|3PRD attribute
starch.01|to spray with starch||0PAG starcher, sprayer|1PPT entity sprayed, starched|2PPT starched with what (redundant and unlikely)
stare.01|look intently, gazing fixedly|staring|0PAG looker|1PPT looked at
stare_down.02|intimidate by staring||0PAG intimidator|1PPT intimidated
start.01|begin|starting|0PAG agent|1PPT theme(-creation)|2MNR instrument
start.03|be startled, reaction to surprise||0PAG startled entity|1CAU cause of startlement
start.06|begin traveling toward||0PAG traveler|1LOC path|2GOL destination
start.09|housing starts/attribute||1PPT theme|2VSP value|3PPT secondary-theme
start.101|to put someone on particular medicine or diet||0PAG doctor|1PPT patient|2MNR medicine/diet/course of treatment
start_in.07|begin to harangue||0PAG speaker|1PPT topic of the harangue|2GOL hearer
start_off.02|phrasal aspectual||0PAG causal agent|1PPT event
start_out.05|begin, phrasal||0PAG agent|1PPT object|2PRD secondary predication (can be used on arg0 or arg1)
start_over.08|start_over: once more, from the top||0PAG agent/cause of starting|1PPT thing starting again|2DIR starting point
start_up.04|begin, phrasal||0PAG agent|1PPT theme(-creation)|2MNR instrument|3PRD secondary predication on arg1
startle.01|surprise|startling|0PAG cause of surprise|1PPT experiencer of surprise
starve.01|to suffer or cause to suffer from deprivation or hunger|starvation starving|0PAG cause of starvation|1PPT entity starving|2VSP food/nutrient (etc) arg1 is starving for
stash.01|hide||0PAG agent, stasher|1PPT thing stashed|2GOL location or position, or attribute
stash_away.02|hide without location||0PAG hider|1PPT thing hidden
state.01|state, say, state or say|statement make_statement|0PAG announcer|1PPT utterance|2GOL hearer|3PRD attributive
static.01|fixed, unchanging||1PPT static entity
station.01|put military people in a place||0PAG high command, agent|1PPT military people|2LOC place
stave_off.01|to prevent from happening||0PAG preventer, agent|1PPT action prevented
stay.01|remain, be left over, linger, visit||1PPT thing remaining|2GOL benefactive, rare|3PRD attribute of arg1: state, location stayed in
stay.03|legal term: postpone, restraint, postponement||0PAG postponer|1PPT thing postponed
stay_on.02|linger||1PPT thing remaining, staying, lingering
stay_over.04|remain in a location (usually for the night)||1PPT entity staying over|2LOC where
steady.01|make steady||0PAG cause of steadiness, agent|1PPT thing made steady
steal.01|to commit theft||0PAG thief, agent|1PPT thing stolen|2DIR stolen from
steal_away.02|steal away||0PAG one(s) hiding, stealing away|1PPT thing stolen away with
steam.01|cook by applying steam||0PAG cook|1PPT food
steam.02|emit steam||1DIR steamer
steam.03|manner of motion||0PAG entity in motion|1PPT path
steamroller.01|force||0PAG forcer|1PPT impelled agent|2PRD impelled action
steel.01|gird ones loins||0PAG girder of loins|1PPT person being girded|2PRD action or state
steep.01|soak for a long time|steeped|0PAG cause of soaking|1PPT soaked thing|2GOL liquid
steepen.02|make steep||0PAG agent, cause|1PPT thing made steep
steer.01|provide direction|steering|0PAG steerer|1PPT thing steered|2GOL direction, steered towards
steer_clear.02|avoid||0PAG avoider|1PPT avoided
stem.01|arise (from)||1PPT thing (state) arising|2DIR source (from or in or of)
stem.02|cause to stop (often flowing, as a liquid)||0PAG stopper|1PPT thing being stopped, (liquid)
stem.03|pointing skis inward in order to slow down||0PAG skier|1PPT skis
stemmer.01|stemmer||0PAG stemmerer, agent|1PPT stemmered about what, topic|2GOL stemmered to whom, recipient
stencil.01|stencil||0PAG stenciler, agent|1PPT thing being stenciled, theme
stenose.101|to grow bony tissue resulting in closing space between bony structures|stenotic|0PAG causer of stenosis|1PPT tissue stenosing
stent.01|insert a stent to prevent closure|stenting|0PAG inserter|1PPT location (blood vessel, ureter, esophagus, patient)
step.01|move incrementally, incremental movement|take_step|0PAG outside agent|1PPT entity in motion|2GOL destination or metaphorical goal|3DIR source|4PPT step itself, action taken to achieve goal
step_aside.05|resign||0PAG resigner|1PPT job/position
step_back.07|pause an activity, perhaps to look at the big picture|take_step_back|0PAG viewer|1PPT thing stepped back from; activity one is halting|2GOL new activity, bigger picture viewed
step_down.04|resign||0PAG resigner|1DIR position resigned
step_in.02|enter||1PAG entity entering
step_up.03|increase incrementally||0PAG cause of increase|1PPT thing increasing
stereotype.01|make a broad generalization about||0PAG stereotyper|1PPT entity being stereotyped|2PRD the stereotype itself
stereotypic.02|conventional, oversimplified conception||1PPT typical trait, thing|2PRD entity arg1 is stereotypical for/of
sterile.02|inhospitible to the growth of life||1LOC sterile location/entity|2PPT new life
sterilize.01|to make free from live bacteria, to make inoffensive, unable to reproduce, inoffensive|sterilization|0PAG sterilizer|1GOL entity sterilized|2PPT germs removed
stew.01|cook for a long time in thick liquid||0PAG cook|1PPT thing stewing
stew.02|worry about, fret over||0PPT worrier, stewer|1PAG cause
stick.01|(cause to) adhere to, or put somewhere||0PAG causal agent|1PPT thing sticking, adhering, being placed|2GOL stuck-to, destination of placement
stick_around.03|stick around: continue to be in a location, hang out||0PAG sticker around, hanger out
stick_out.02|stick out: extend, making vulnerable||0PAG causal agent|1PPT thing extended
stick_up.04|stick up: defend||0PAG defender|1PPT defended
sticky.01|gooey, adhesive||1GOL destination of stickiness|2PPT stickum
sticky.02|hazardous, sketchy||1PPT hazardous thing/situation
stiff.02|inflexible||1PPT stiff thing
stiff.03|fail to pay or give appropriately|stiffing|0PAG poor giver|1VSP amount not given|2GOL entity not receiving enough|3PPT commodity, debt not paid for
stiff.04|strong, tough||0PAG what one is stiff in the face of; opponent|1PPT entity or activity showing toughness
stiff_arm.03|deflect an opponent using straight, stiff arms (maybe metaphorical)|stiff-arm|0PAG deflector|1PPT opponent|2VSP subject matter
stiffen.01|(make) become stiff, becoming or causing to become stiff|stiffening|0PAG cause of stiffness|1PPT newly-stiff thing
stifle.01|stifle, suppress|stifling|0PAG stifler, suppressor|1PPT thing stifled
stigmatize.01|to set some mark of disgrace or infamy upon|stigmatization stigmatizing|0PAG stigmatizer (agent only- not CAU)|1PPT stigmatized|2CAU grounds, reason
still.01|cause to be still||0PAG agent, stiller|1PPT patient, thing becoming still|2MNR instrument of stillness
stimulate.01|cause an increase (in interest, etc), etc.)|stimulation|0PAG cause of increase|1PPT thing increasing|2MNR instrument, if agent also present|3PRD end state of arg1
sting.01|sting, as a bee, causing sharp pain|stinging|0PAG stinger|1PPT thing stung|2MNR instrument, if separate from arg0
sting.02|covert police operation||0PAG police or other covert entity|1PPT criminal, entity being caught|2CAU crime, operation being stung
stink.01|to emit a strong odor||1PPT entity stinking
stink.02|be very bad at||1PAG incompetent entity|2LOC what they're bad at
stipple.01|apply paint or ink in small dot like strokes||0PAG artist|1GOL thing stippled|2PPT paint or ink
stipple.02|engrave by means of dots||0PAG engraver|1PPT thing or inscription engraved|2GOL engraved into or onto
stipple.03|mottle||0PAG cause of mottled effect|1PPT thing mottled
stipulate.01|define arbitrarily|stipulation|0PAG stipulator|1PPT thing defined
stir.01|mix with a circular motion||0PAG stirer|1PPT thing stirred or stirring|2MNR instrument
stir.02|cause (emotional) reaction||0PAG agent, stirrer|1PPT patient, stirred|2MNR instrument|3PRD induced action
stir.03|move, rouse, awaken||0PAG mover|1PPT moved|2GOL destination
stir_up.04|create||0PAG creator|1PPT thing created
stirfry.01|fry by stirring||0PAG chef|1PPT thing cooked
stitch.01|connect with thread, tie||0PAG agent, entity doing the tying|1PPT thing being tied|2PPT tied to what|3MNR instrument, string
stitch.02|build by sewing||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
stock.01|store|stocking|0PAG agent, storer|1PPT commodity|2GOL location or destination
stock_up.02|store||0PAG agent, storer|1PPT commodity
stockpile.01|store||0PAG agent, storer|1PPT commodity|2LOC location or destination
stoke.01|feed a fire||0PAG stoker|1PPT fire
stoked.02|excited, amped up||0PAG causer of excitment|1PPT excited entity
stomach.01|eat with difficulty||0PAG eater|1PPT eaten
stomp.01|to tread or trample heavily||0PPT entity with heavy feet, agent|1PPT entity stomped (on)
stone.01|remove seeds from||0PAG entity removing seeds|1DIR thing formerly having seeds
stone.02|throw stones at||0PAG thrower|1PPT target
stone.03|use drugs||1PPT user
stonewall.01|play defensively||0PAG stonewaller|1PPT entity stonewalled
stooge.01|be used for the benefit of another||0PAG stooge|1GOL one who benefits
stool.101|defecate|stooling|0PAG person eliminating
stoop.01|bend at waist while standing||0PAG stooper|1PPT body part/thing stooped
stop.01|stop, putting a stop to|stoppage stopped|0PAG agent/cause|1PPT theme (action or object being stopped)|2MNR instrument (when separate from arg0)
stop.03|stop from||0PAG preventer, stopper|1PPT stopped agent|2PPT stopped action
stop.05|plug up (non-phrasal)|stoppage|0PAG stopper (agent)|1GOL thing stopped up|2PPT stopped up with what? entity crammed in space
stop_by.02|visit briefly||0PAG visitor|1LOC place visited
stop_off.06|make a short visit||0PAG visitor|1PPT visited
stop_over.07|make a short visit on the way to somewhere else|stopover|1PAG visitor
stop_up.04|plug, plugging up||0PAG stopper|1GOL thing stopped up|2PPT stopped up with what? entity crammed in space
stopper.01|put a stopper on||0PAG agent, person placing stopper|1GOL bottle, location/entity stopped-up|2PPT stopper itself
store.01|store, keeping for later use|storage|0PAG storer|1PPT commodity|2LOC location
store_up.02|store up: same as store.01||0PAG storer|1PPT commodity|2GOL benefactive
storm.01|bad weather||1PPT cognate object, entity stormed e.g. cats and dogs, golf balls, rain itself
storm.02|move violently||0PAG entity in motion|1DIR path
storytelling.01|name||0PAG storyteller|1PPT story|2GOL audience
stot.01|ricochet, rebound|stotting|0PAG outside agent|1PPT thing rebounding|2LOC point at which arg1 hits and bounces off|3GOL end point
stow.01|store, especially on a boat||0PAG agent, storer|1PPT thing stored|2GOL location or position, or attribute
straddle.01|(come to) be astride||0PAG thing astride|1LOC astride what, location
strafe.01|shoot at from an airplane||0PAG shooter|1PPT target
straggle.01|move in a lagging raggedy way||0PPT mover
straight.04|without curves, deviations, adulturations||1PPT thing/entity that doesn't deviate
straight.05|heterosexual||1PAG sexual being
straight.06|candid, frank||0PAG frank|1PPT subject matter|2GOL listener
straighten.01|(cause to) become straight||0PAG cause of straightness, agent|1PPT thing becoming straight|2MNR instrument, when separate from arg0
straighten_out.02|make right||0PAG cause of rightness, agent|1PPT wrong to right
straighten_up.03|make straight/neat, completive||0PAG straightener|1PPT thing made straight/neat
straightforward.01|candid, frank, unambiguous||0PAG frank|1PPT subject matter, unambiguous thing|2GOL listener
strain.01|injure, put stress on, violent exertion|straining|0PAG agent, entity causing damage|1PPT patient, entity experiencing hurt/damage
strain.02|separate solids from liquid||0PAG separator, filter, agent|1PPT solids, thing removed|2DIR liquid, source, removed-from
strain.03|try hard||0PAG agent/entity trying|1PPT thing tried
strain.04|adjectival: hurting||1PPT thing hurting|2PRP for what
strand.01|to leave stranded, left high and dry|stranding stranded|0PAG leaver, agent|1PPT entity stranded
stranding.02|having an abnormally light, strand-like appearance on imaging||1PPT tissue that appears abnormal
strange.01|unusual, weird||1PPT strange entity|2VSP perceiver
strangle.01|to suppress, repress||0PAG stranger, agent|1PPT entity strangled
strangulate.01|to constrict||0PAG strangler|1PPT victim|2MNR instrument
strap.01|fasten, bind||0PAG fastener, agent|1PPT thing strapped|2PPT location
strap.02|be in need of|strappped|0PAG agent, needer|1PPT needed thing|2CAU cause of need
strap.03|to beat with a strap||0PAG beater, hitter, agent|1PPT thing strapped
strategize.01|expect|strategizing|0PAG planner|1PPT thing planned|2CAU grounds for planning|3GOL beneficiary
stratify.01|divide (often social/cultural) or layer (geology), social/cultural/geological etc division into layers|stratification|0PAG agent/cause of layering|1PPT entity divided|2VSP domain/aspect of arg1 being divided
stray.01|wander||0PPT entity in motion|1DIR source
streak.01|to move quickly||0PPT entity in motion
stream.01|release liquids||0DIR leaking container|1PPT substance leaked
stream.02|move like water down a path||1PAG substance (ie, water)|2DIR path
stream.03|send data in real time over the internet|streaming|0PAG agent|1PPT data|2DIR source of data|3GOL end point of data
streamline.01|make smoother||0PAG cause of smoothness|1PPT thing becoming smoother
strengthen.01|(cause to) become stronger|strengthening|0PAG causal agent|1PPT thing strengthening|2EXT EXT|3DIR start point|4GOL end point
strenuous.01|characterized by or requiring great energy or intensity|strenuousness|1PPT thing characterized by or requiring energy
stress.01|emphasize|stressing|0PAG stresser, agent|1GOL thing stressed|2PRD attribute
stress.02|(cause to) experience stress, anxiety inducing, experiencing stress|stressful stressed|0PAG agent/cause of stress|1PPT entity experiencing stress|2MNR instrument (if separate from arg0)|3VSP subject matter of stress (stressed about/over __)
stress.04|physical strain||0PAG causer of strain|1PPT thing strained
stress_out.03|(cause to) experience stress (phrasal)|stressed_out|0PAG agent/cause of stress|1PPT entity experiencing stress|2MNR instrument (if separate from arg0)|3VSP subject matter of stress (stressed out about/over __)
stretch.01|extend, lengthen|stretching|0PAG agent, entity making something be longer|1PPT patient, thing getting longer|2VSP EXT or TMP, by how much or until when|3DIR start point|4GOL end point
stretch_out.02|to extend to a greater or the full length||0PAG cause of lengthening|1PPT patient, thing getting longer
strew.01|scatter, distribute||0PAG distributor|1PPT thing distributed|2GOL distributed to, area
strict.01|rigidly enforcing the rules|stricter|0PAG enforcer|1PPT rules enforced|2GOL entity subject to the rules, enforcement
stricture.01|abnormally narrow, abnormal narrowing of a canal or duct in the body|stricturing|0PAG causal agent|1PPT thing becomng narrower|2EXT extent, amount narrowed by|3DIR start point|4GOL end point
stride.01|manner of motion, advance|make_stride|0PAG strider, entity in motion|1VSP domain, field in which advances are made
stridulate.01|to produce a shrill grating sound, as a cricket does||0PAG stridulating insect
strike.01|hit, attack|stricken|0PAG animate, volitional hitter|1PPT thing hit|2GOL instrument, non-volitional hitter
strike.02|refrain from working||0PAG workers|1PPT employer
strike.03|remove||0PAG remover|1PPT thing removed|2DIR source, removed from
strike.04|appear, seem||1PAG thing seeming|2PRD attribute|3PPT viewer
strike.05|initiate||0PAG agent|1PPT theme(-creation)|2MNR instrument
strike.10|strike a pose||0PAG poseur|1PPT pose
strike.11|sports||0PAG pitcher|1PPT batter
strike_down.08|defeat, smite (cf. hit sense above)||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
strike_out.06|baseball||0PAG pitcher|1PPT batter|2GOL with respect to
strike_out.07|remove||0PAG remover|1PPT thing removed|2DIR source, removed from
strike_up.09|initiate||0PAG agent|1PPT theme(-creation)|2MNR instrument
string.01|to arrange in a string, stretch out||0PAG arranger, agent|1PPT entity stretched
string_up.02|hang by the neck (or other body part)||0PAG hangman|1PPT entity hanged|2MNR body part strung up by
strip.01|remove|stripping|0PAG remover|1PPT thing removed|2DIR source
strip_away.02|remove||0PAG remover|1PPT thing removed
stripe.01|(causing to) have stripes|striping striped|0PAG outside agent/causer of stripes|1PPT striped thing|2MNR the stripes
strive.01|try, attempt|striving|0PAG agent/entity trying|1PPT thing tried
stroke.01|stroke, long smooth brushing motion||0PAG stroker|1GOL surface being stroked|2PPT the strokes themselves (might be writing)|3MNR instrument
stroke.02|be on the receiving end of a popped blood vessel in one's head|have_stroke|1PPT experiencer
stroll.01|to walk at a leisurely pace||0PPT walker, stroller|1LOC path
strong.02|have strength, intensity|stronger strength|1PAG stong entity
strop.01|sharpen||0PAG agent|1PPT razor
structure.01|arrange in a particular fashion||0PAG agent, structurer|1PPT thing structured, arranged|2PRD how or as
struggle.01|engage in a battle with someone|struggling|0PAG first struggler|1COM second struggler|2PPT topic or prize
struggle.02|try very hard|struggling|0PAG entity trying|1PPT predicative action
strum.01|run fingers over musical wires/stringgs||0PAG strummer|1PPT strings|2MNR fingers, pick, or other strumming implement
strut.01|to walk proudly, like a peacock||0PAG agent, rider (use only if arg1 is present)|1PPT thing strutted, walker|2LOC path, thing strutted up to
stub.01|whack the toe into something hard||0PPT whacker|1PPT toe|2GOL obstacle
stubborn.01|obstinate, inflexible||1PAG stubborn one|2PPT subject matter arg1 is stubborn about
stucco.01|cover, fill with stucco||0PAG agent, person placing stucco|1GOL location/entity covered with stucco|2PPT stucco itself, what kind of stucco
stuck.01|unable to get free, move forward||1PPT captive|2PRD situation/location arg1 is not free of
stud.01|attach studs to some object||0PAG attacher of studs|1GOL attached to|2PPT studs
study.01|examine closely|studying do_study|0PAG student|1PPT subject|2DIR teacher
study_up.02|examine closely||0PAG student|1PPT subject
stuff.01|to pack or place||0PAG packer, agent|1GOL container|2PPT substance
stultify.01|to cause to appear foolish or ridiculous||0PAG causer of appearance|1PPT entity appearing foolish|2MNR instrument, fooling manner
stumble.01|to miss a step while walking, to make an error||0PPT agent, entity stumbling|1LOC stumble over
stump.01|(cause to) be confounded||0PAG cause|1PPT entity stumped
stump.02|campaign (for)||0PAG stumper|1PPT stumped for (cause/candidate)
stun.01|to shock or surprise|stunning stunned|0PAG surprise|1PPT surprised|2CAU source, instrument
stunt.01|to check the growth or development of||0PAG preventer of growth, agent|1PPT growth
stunt.02|unusual feat||0PAG actor, stunt-puller|1PRP purpose, cause, reason for stunt|2GOL beneficiary (when clearly seperate from arg 1)
stupefy.01|astound, cause stupor in|stupefied|0PAG causer of stupor|1PPT stupefied entity|2MNR instrument, if separate from cause
stupid.01|not smart or wise||1PAG thing that is stupid (might require concatenation- see exs)
stutter.01|stutter|stuttering|0PAG agent, stutterer|1PPT stuttered about, utterance, topic|2GOL stuttered to, recipient
style.01|put something into a style||0PAG stylist|1VSP thing being styled (hair, etc)|2PRD style, attribute
stymie.01|block someone's actions||0PAG blocker, agent|1PPT stymied entity/action
subcapsular.01|beneath or within a capsule||1PPT thing within
subclone.01|reclone part of a previously-cloned DNA segment into a new vector||0PAG intentional agent of subcloning (e.g. scientist)|1PPT cloned entity|2DIR source, parent vector|3GOL destination vector
subcontract.01|send out part of a job||0PAG employer, entity with big job|1PPT (part of) job|2GOL subcontractor
subcutaneous.01|under the skin||1PPT entity under the skin|2PPT in relation to
subdivide.01|separate, divide into smaller units or divide again.|subdivision|0PAG entity causing separation|1PPT thing being divided, again|2GOL divided among/between, if separate from arg1|3VSP specific aspect of arg1 being used as criteria for subdivision|4PRD divided into what? Smaller parcel, resulting state of arg 1
subduct.01|push down underneath|subduction|0PAG pusher|1PPT pushed|2GOL underneath what
subdue.01|to defeat||0PAG defeater, victor, agent|1PPT entity subdued
subjacent.01|at a lower level, not immediatly underneath||1PAG thing lying below|2PPT below what
subject.01|cause, required to undergo, contingent upon some procedure, experience||0PAG causer|1PPT induced experiencer|2PPT procedure
subject.02|prone, likely to be affected by||1PPT likely undergoer|2PPT thing often undergone
subjective.03|particular to person experience||1PPT subjective entity|2PAG perceiver
subjugate.01|repress||0PAG subjugator|1PPT subjugated|2MNR instrument
sublet.01|to rent property one holds by lease to another||0PAG original renter, agent|1PPT property|2GOL new renter
sublimate.01|to have a purifying, ennobling effect; to change from solid to gas or vice versa|sublimatation|0PAG agent, cause of sublimation|1PPT entity undergoing change, sublimation|2MNR instrument|3VSP starting state of arg 1|4PRD final state of arg 1, result after sublimation
sublimation.02|transition directly from a solid state to a gas state.||0PAG cause|1PPT substance transitioning|2DIR start state|3GOL end state
sublingual.01|under the tongue|sublingually|1PPT thing under the tongue
sublux.01|partially dislocate|subluxation|0PAG agent|1PPT thing dislocated/subluxed
submerge.01|plunge under water or fluid||0PAG placer, causer of underwater-ness|1PPT thing being put under water|2LOC location or fluid
submit.01|turn in|submission|0PAG giver|1PPT given|2GOL given-to|3PRP purpose
submit.02|give in, be submissive, subservient, meek|submission submissive|0PAG submissive entity|1PPT given: explicit mention of will, or similar|2GOL dominant entity submitted to
suboptimal.01|less than ideal||1PPT thing that is less than ideal|2GOL situation/entity requiring/benefitting from optimal arg1
subordinate.01|make lesser, dependent on||0PAG cause|1PPT subordinate thing|2MNR superordinate thing
suborn.01|incite to commit a crime||0PAG inciter|1PRD crime|2PPT committer of crime
suborn.02|obtain a false or perjured testimony||0PAG obtainer of testimony|1PPT testimony|2DIR one giving testimony
subpleural.01|under the pleural membrane||1PPT entity under the pleural membrane
subpoena.01|to serve or summon with a subpoena||0PAG summoner, agent|1PPT entity subpoenaed
subsample.01|take a smaller sample from a larger sample|subsampling|0CAU sample-taker|1PPT thing subsampled|2VSP new size/measurement of the new sample
subsaturation.01|not being fully saturated, or saturated enough|subsaturate subsaturated|0PAG agent/causer|1GOL location, thing saturated|2PPT liquid
subscribe.01|like a magazine subscription, or belief system, like a magazine subscription or a belief system|subscription|0PAG subscriber|1PPT magazine or belief system
subscribe.02|pledge or contribute or sign up(?)||0PAG contributor|1PPT thing contributed
subsegmentectomy.01|removal of an organ's subsegment(s)||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
subselect.01|make a choice, pick out from a small set||0PAG selector|1PPT entity selected|2DIR selected from, set|3PRD attribute, selected for/as
subservient.01|subordinate||0PAG subservient one|1PPT master|2VSP domain of servitude
subside.01|to decrease||1PPT entity decreasing|2EXT decreasing to
subside.02|ground sinkage|subsidence|0PAG causer of ground sinking|1PPT the ground
subsidize.01|to assist or support with a subsidy|subsidy|0PAG assister, agent|1PPT entity subsidized
subsist.01|live by feeding on||0PAG entity subsisting, agent|1PPT subsisting on what, food
substantial.02|significant, ample, solid||1PPT thing having great substance|2VSP specific aspect of arg1 that is substantial, if in addition to arg1
substantiate.01|prove, justify|substantiation|0PAG prover|1PPT justified
substitute.01|exchange one thing for another|substitution|0PAG agent, entity trading|1PPT thing being preferred, new thing|2PPT other item in exchange, old thing|3GOL benefactive
subsume.01|include, incorporate||1PPT thing included|2GOL included in, subsumed by
subtherapeutic.01|be at a suboptimal or sub-beneficial level of treatment||1PPT suboptimal thing, thing being measured|2VSP measurement, level at wich arg1 is subtherapeutic
subtitle.01|provide translation||0PAG translator (rare)|1PPT movie, etc|2PRD target language
subtitle.02|give a secondary title||0PAG author (rare)|1PPT magnum opus|2PRD secondary title
subtle.01|inconspicuous||0PAG subtle entity/action|1PPT about what
subtract.01|mathematics||0PAG subtracter|1PPT thing being subtracted|2DIR thing being subtracted from
subtype.01|categorize as a subtype||0PAG categorizer|1PPT thing categorized|2PRD the subtype|3VSP the broader category
subvert.01|to corrupt, destroy, or weaken something||0PAG corrupter, agent|1PPT entity subverted|2DIR entity subverted from
succeed.01|win, accomplish some task, successful, accomplished|successful success|0PAG entity succeeding|1PPT task, goal met
succeed.02|take over for|succession|0PAG successor|1PPT entity being replaced|2PRD attributive, role, function
succeed.03|be subsequent to|succession|1PPT thing coming after|2PPT thing going before
succinct.01|clear and concise||0PAG entity giving a clear, concise account|1PPT the clear and concise account
succor.01|succor||0PAG agent, helper, succorer|1GOL benefactive, succored|2PPT helped with what, theme
succumb.01|to give up or give in||0PAG entity giving in|1PPT succumbed to
suck.01|to draw something in by or as if by suction||0PAG agent, causer|1PPT entity sucked|2DIR source, entity that arg1 is sucked from
suck.03|be bad (at)||0PAG untalented/unfavorable entity|1PPT non-talent
suck_up.02|suck_up: deal with an unpleasant or undesireable situation||0PAG one who must endure the situation|1PPT thing sucked up
suck_up.04|brown-nose||0PAG brown noser|1PPT entity sucked up to
suckle.01|suckle||0PAG agent, one giving suckle|1PPT thing given (milk, etc.)|2GOL recipient, thing suckling
suction.05|suction||0PAG suctioner, agent|1PPT thing suctioned, theme|2DIR suctioned from, source
suddenness.01|abrupt occurance|sudden|1PPT thing occurring abruptly (may require concatenation)
sue.02|call to court, legal action|suit|0PAG prosecutor/plaintif|1PPT defendant|2VSP type/grounds/accusation|3PRP intended prize
suffer.01|suffer, endure/undergo something painful|suffering|0PPT entity suffering|1PAG malady
suffice.01|be sufficient|sufficient|0PAG sufficient thing|1PPT entity satisfied by arg 0
suffocate.01|(cause to) not be able to breathe|suffocation|0PAG cause of not-breathing|1PPT entity not breathing|2MNR instrument, if cause also present as arg0
suffuse.01|have a lot of||0PAG a lot of what|1PPT thing with a lot
sugar.01|sweeten (as) with sugar||0PAG causer of sweetening|1PPT entity sweetened
sugarcoat.01|coat with candy shell of sugar||0PAG coater, agent|1PPT thing now candy-coated|2MNR sugar itself, coating usually unspecified or metaphorical
suggest.01|say, giving of advice|suggestion make_suggestion suggestive|0PAG sayer|1PPT utterance (suggestion)|2GOL hearer
suggest.02|sexually suggestive|suggestive|0PAG sexually suggestive entity|1PPT explicit mention of sexual suggestion|2GOL suggested to; observer
suicidal.01|inclined to end one's own life||0CAU stimulus|1PPT suicidal entity
suicide.02|end one's own life|suicidal commit_suicide|0CAU stimulus|1PPT entity taking own life
suit.01|(cause to) be suitable for|suited|0PAG agent|1PPT suitable thing|2GOL suitable to/for
suit_up.03|prepare for/put on a uniform for work, sports, etc||0PAG person suiting up
suitable.04|suitable||1PPT suitable thing|2PRP suitable for what/whom?
sulfurize.01|to treat with sulfur||0PAG agent, cause of treatment|1PPT entity now sulfurized
sulk.01|mope||0PAG moper|1PPT about what?
sully.01|corrupt or taint||0PAG cause/source of defilement|1GOL thing becoming defiled|2PPT instrument if separate from ARG 0
sulphur.01|sulphur||0PAG causer of sulphuring, agent|1PPT sulphur proper, theme|2GOL thing sulphured, destination
sum.02|combine, add, cummulate|summate summmation|0PAG agent|1PPT first thing added or all things|2PPT combined with|3PRD cummulative result
sum_up.01|summarize||0PAG summarizer|1PPT thing summarized|2PRD as, if syntactically neat
summarize.01|to make a summary||0PAG editor, summarizer, agent|1PPT thing summarized|2PRD summary
summer.01|summer||0PPT summer vacationer(s)|1LOC location of summer vacation
summit.01|get together with||0PAG one party|1PPT reason to meet|2COM other party
summit.02|reach the top of a mountain||0PAG mountain climber|1PPT mountain
summon.01|invite||0PAG inviter|1PPT invited|2LOC invited-to
summon_forth.02|cause to appear||0PAG causer|1PPT thing appearing
sunbathe.01|sunbathe||0PAG agent, sunbather|1PPT thing sunbathed (reflexive pronoun, skin)
sunburn.01|hurt with sunburn||0PAG agent,experiencer|1PPT sunburned thing
sunder.01|to break apart, come apart||0PAG entity sundering, agent|1PPT entity sundered, patient|2PPT entity sundered from, source (rare)
sundown.01|becoming disoriented or less lucid in the evening|sundowning|1PPT psychiatric patient/ person worsening at night
sup.01|sup||0PAG eater|1PPT eaten
super.01|short for 'superimpose:' put one thing atop another||0PAG placer, putter, agent|1PPT thing on top|2GOL thing below
supercharge.01|increase the power of|super_charge super-charge|0PAG agent/causer|1PPT entity given more power|2MNR instrument used (the supercharger)|3VSP explicit mention of the power itself
supercoil.01|topographical twisting behavior of DNA helixes|super_coil supercoiling super_coiling supercoiled|0PAG cause of supercoiling|1PPT DNA|2MNR direction of twist (positive/negative, over/underwound)|3VSP twist measurement, Tw (number of twists)|4MNR writhe configuration (toroid/plectonemic, figure 8)|5VSP writhe measurement, Wr|6VSP degree of supercoiling (This is a specific measurment, \u03c3=\u0394Lk/Lk\u02f3 where Lk is the sum of Wr and Tw)
superfetate.01|conceive while already pregnant|superfetation|1PAG pregnant entity|2PPT embryo(s)|3VSP interval between conceptions
superficial.01|on/near the surface||1PAG entity on/near the surface|2PPT on the surface of what
superheat.01|heat past boiling/melting point without changing state||0PAG agent/cause of heating|1PPT liquid being heated|2DIR start state/temp|3PRD end state/temp
superimportant.01|extremely important||1PPT important entity|2GOL for/to whom/what; beneficiary
superimpose.01|put one thing atop another||0PAG placer, putter, agent|1PPT thing on top|2GOL thing below
superinjunction.01|court ordered prohibition, secret from the media/press||0PAG prohibitor|1PPT action being prohibited|2GOL entity not allowed to act
superior.01|superior|superiority have_superiority|1PPT superior entity|2VSP superior to what/whom?|3ADV domain of superiority
superpose.01|place on or above something else|superposing|0PAG agent|1PPT entity placed on or above|2GOL entity covered or lower in relation to arg1
supersaturate.01|causing a solution to contain more solute than it can stably contain|supersaturation|0PAG agent of filling|1PPT container; substance supersaturated( solution)|2MNR substance supersaturating Arg1 (solute)
supersede.01|to replace||0PAG entity replacing|1PPT entity replaced
superstition.01|strict belief in logically unrelated causes and effects||0PAG believer|1PPT belief
supervene.01|supervene||0PPT thing appearing, supervening|1LOC location of appearance
supervise.01|supervise, overseeing|supervision|0PAG supervisor|1PPT thing supervised
supinate.01|rotate to face upwards|supination|0PAG agent, turner|1PPT thing or body part turned
supine.01|lay face up||1PPT entity face up
supplant.01|replace||0PAG replacer|1PPT old thing|2PPT new thing
supple.01|pliant, easily movable||1PAG supple entity
supplement.01|add to, enhance, adding to|supplementation|0PAG intentional agent|1PPT thing enhanced, added to|2MNR the supplement itself
supplicate.01|supplicate||0PAG agent, supplicator|1GOL appealed to, begged from|2PPT begged/appealed for
supply.01|provide||0PAG provider|1PPT thing provided|2GOL entity provided for (benefactive)
support.01|lend aid, credence to|supportive give_support|0PAG helper|1PPT person, thing or project being supported
suppose.01|think, assume|supposition supposed|0PAG thinker|1PPT thing thought about|2PRD attributive, how arg1 is thought about
suppose.02|s'pos'ta|supposed|1PPT thing seeming|2PRD attribute
suppress.01|(attempt to) conceal, push down, concealing|suppression|0PAG suppressor|1PPT suppressed
suppressible.02|able to be pushed down, attenuated||0PAG suppressor|1PPT suppressed
suppurate.01|discharge pus||1PPT patient, thing suppurating
supraclavicular.01|above the clavicle||1PPT thing above the clavicle
supratherapeutic.01|above the theraputic level||1PAG thing measuring about the theraputic level|2VSP measurement
supreme.01|better than, ruling over||1PAG supreme entity|2PPT supreme over whom
sure.02|believing absolutely||0PAG believer|1PPT belief
surefire.01|certain||1PPT thing that is certain
surf.01|ride waves or browse|surfing|0PAG surfer|1LOC waves or internet|2PPT thing looked for, sought
surface.01|appear, as from underwater||1PPT thing appearing
surface.02|put atop, apply a surface to||0PAG applier, agent|1GOL substrate, medium|2PPT stuff on top
surfeit.01|excessively satisfy||0PAG causer of satisfaction|1PPT person satisfied|2MNR instrument of satisfaction
surge.01|rise, move forwards||0PAG agent of motion|1PPT logical subject, patient, thing rising|2EXT extent, amount risen|3DIR start point|4GOL end point|5VSP specific aspect of arg1 that is surging
surgery.01|performing, undergoing a surgical procedure|surgical perform_surgery|0PAG surgeon|1PPT patient|2VSP type of surgery
surgical.02|relating to or like surgery||1PPT surgical entity
surmise.01|beleive (uncertainly) something, guess||0PAG conjecturer|1PPT belief
surmount.01|(cause to) be atop||0PAG cause, agent|1PPT thing on top|2PPT on top of what
surmount.02|overcome||0PAG victorious one, agent|1PPT challenge
surname.01|assign a last name to||0PAG namer|1PPT entity named|2PRD name itself, name of arg1
surpass.01|go beyond||0PPT thing going beyond|1PPT thing left in the dust
surplus.01|extra||1PAG extra thing|2PPT extra to what
surprise.01|surprise|surprised surprising|0PAG surpriser|1PPT person surprised|2MNR instrument (if in addition to arg0)
surrender.01|give up (eg, a fight)||0PAG one surrendering|1PPT fight|2GOL victor
surround.01|be on all sides of, encompassing|surrounding|0PAG causative agent|1PPT thing surrounding|2GOL thing surrounded
surveil.01|to examine, inspect carefully|surveilance|0PAG surveiler|1PPT entity surveiled|2PRP surveiled about|3GOL beneficiary
survey.01|poll, examine, research, to examine or poll||0PAG examiner|1PPT entity surveyed|2PPT surveyed about|3GOL beneficiary
survey.02|inspect/measure/assess property||0PAG surveyor|1PPT location surveyed|2VSP in search of|3VSP value of the measurement/assessment
survive.01|live despite|survival|0PAG survivor|1PPT adverse circumstances
survive.02|outlive||0PAG survivor|1PPT deceased|2EXT margin, extent
susceptible.01|vulnerable, prone||1PAG vulnerable entity|2PPT vulnerable/prone to what
suspect.01|have a suspicion about something|suspicion suspicious|0PAG suspecter|1PPT suspicion: what arg0 thinks|2PRD suspect; entity inspring suspicion in arg0
suspend.01|put a stop to, temporarily, temporarily halt a process|suspension|0PAG agent|1PPT action or object being stopped|2PRD attribute/function of arg1
suspend.02|hang|suspension|0PAG agent, entity causing something to be suspended|1PPT thing suspended|2GOL suspended from
suspension.03|receive a punitive suspension|suspend|0PAG agent/authority capable of administering suspension|1PPT entity getting suspended (might be a person, or their license, etc)|2PRD position/place/activity suspended from|3CAU crime
suspicious.02|being prone to suspect; distrustful|suspiciousness|0PAG suspecter|1PPT thing or event viewed suspiciously|2PRD act expressing suspicion, often a glance
suspicious.03|acting in a manner that evokes suspicion; shady|suspect|1PPT thing or event acting in ways that evoke suspicion
sustain.01|continue||0PAG intentional agent (often inanimate, though)|1PPT thing continuing
sustain.02|suffer (a loss)||0PAG entity suffering a loss|1PPT the loss
sustainable.03|able to be continued||0PAG agent|1PPT thing continuing
sustainable.04|able to be suffered (losses)||0PAG entity suffering a loss|1PPT the loss
suture.01|surgically stitch|suturing|0PAG agent, surgeon|1PPT entity sutured|2MNR instrument|3PRD attribute of Arg1, end state (shut, together)
swab.01|to polish or soften||0PAG polisher, agent|1PPT stain, thing swabbed|2DIR source, swabbed from
swaddle.01|swaddle||0PAG swaddler, agent|1GOL thing swaddled|2PPT decorations, theme
swag.01|droop or sag from lack of tautness||0PAG cause of sagging|1PPT thing sagging.
swag.02|sway unsteadily or stagger||0PAG agent or cause of an entity's swaying|1PPT entity set in motion
swagger.01|walk with excessive confidence||0PAG walker, swaggerer|1PPT path
swallow.01|cause to go down the throat|swallowing|0PAG swallower|1PPT thing swallowed
swallow_up.02|swallow completely||0PAG swallower|1PPT thing swallowed
swamp.01|cover with water, overwhelm, inundated|swamped|0PAG cause, agent|1PPT entity swamped|2MNR instrument, swamped with
swap.01|exchange one thing for another||0PAG agent, entity trading|1PPT thing being traded (away)|2COM other exchanger|3PPT other item in exchange, price, or premium; traded for or at|4GOL benefactive
swarm.01|move chaotically in a group||0PAG the swarmer|1PPT location/source of swarming
swash.01|dash a liquid on or againt||0PAG dasher|1PPT liquid|2GOL recipient/ wet thing
swat.01|swat||0PAG swatter, agent|1PPT entity swatted, patient|2MNR instrument, swatted with
swathe.01|to wrap or bind||0PAG agent|1GOL entity swathed|2PPT entity swathed in/with
sway.01|move||0PAG causer|1PPT thing swaying|2EXT degree of motion
sway.02|persuade (per-sway-d?)|hold_sway|0PAG persuader|1PPT persuaded|2PRD persuaded to do what?
swear.01|make a promise||0PAG swearer|1PPT promise|2VSP on what (bible, life, etc)
swear.02|use bad language|swearing|0PAG swearer
swear.04|tell the truth||0PAG speaker|1PPT true utterance|2GOL listener
swear.05|attest to something||0PAG swearer|1PPT thing sworn by
swear.07|swear into office||0PAG judge, legal authority|1PPT person sworn in|2GOL position, office
swear_in.06|make/accept an oath of office or court|swearing_in|0PAG judge, legal authority|1PPT person sworn in|2GOL position, office
swear_off.03|promise to not (do)||0PAG swearer|1PPT thing you're not going to do
sweat.01|perspire|sweating|0PAG sweater (no, not like your grandmother made for you)|1PPT the sweat itself
sweat.04|have anxiety about||0PAG anxious entity|1PPT cause of anxiety (often 'it')
sweat_off.03|remove by sweating||0PAG sweat-er|1PPT thing sweat off
sweat_out.02|endure, last through||1PPT experiencer|2TMP thing endured or period of time
sweaty.05|covered in sweat||0PAG sweater|1PPT the sweat itself
sweep.01|wipe, clean by sweeping, like with a broom|sweeping|0PAG agent|1PPT the dirt itself|2DIR source, dirty location being cleaned|3MNR instrument (ie, broom)|4DIR destination
sweep.02|(cause to) move in a sweeping manner, smooth motion||0PAG cause of motion|1PPT thing in motion|2LOC path|3GOL destination
sweep.05|win every game in a series, embarrassingly thorough win||0PAG sweeper, winner|1PPT swept, loser|2VSP swept in what? the competition in which sweeping occurred
sweep.06|thorough search of an area||0PAG searcher|1LOC area searched|2PPT searched for
sweep_up.03|sweep up: embrace as||0PAG embracer, sweeper|1PPT thing embraced, swept up|2PRD attribute on arg1
sweep_up.04|sweep up: clean by sweeping||0PAG agent|1PPT thing being cleaned (ie dirt)|2DIR source (ie floor) or destination|3MNR instrument (ie, broom)|4GOL destination
sweet.03|extra nice to|sweetness|1PAG entity being nice|2GOL target of niceness
sweet.04|be sugary in flavor/scent|sweetness|0PAG causer of sweetness|1PPT sweet thing|2MNR explicit instrument
sweet.05|awesome, cool, admirable|sweetness|1PPT awesome thing
sweeten.01|(cause to) become sweet(er) in flavor/scent, sugary||0PAG agent, entity causing sweetness|1PPT thing becoming sweet|2MNR explicit instrument
sweeten.02|improve, make more palatable||0PAG improver|1PPT thing improved|2PRD end state|3DIR start state
swell.01|(cause to) grow larger|swollen swelling|0PAG causal agent|1PPT thing swelling|2EXT EXT|3DIR start point|4GOL end point
swelter.01|swelter||0PAG causer of fog|1PPT thing sweltering (not "it")
swerve.01|move to avoid||0PPT entity in motion|1LOC description of path
swift.01|quick|swifter|1PPT swift entity/action (may require concatenation)
swig.01|swig||0PAG one swigging, agent|1PPT thing swigged, patient
swill.01|swill||0PAG drinker, swiller, agent|1PPT thing swilled, patient
swim.01|move through water|swimming|0PPT swimmer|1PPT course (e.g. channel)|2GOL to where? destination, end state|3DIR from where? source
swim.02|feel dizzy||1PPT head|2PAG cause
swindle.01|cheat, steal||0PAG entity removing|1PPT thing being removed|2DIR removed from
swing.01|type of spatial configuation, non-agentive swinging||1PPT thing swinging
swing.02|cause swinging motion||0PAG cause, agent|1PPT thing swinging
swing.03|quantifiable motion||1PPT thing in motion|2EXT EXT|3DIR start point|4GOL end point|5VSP specific aspect of arg1 swinging
swing.04|said of music||1PPT music
swing.05|manage||0PAG entity managing some task|1PPT task managed
swipe.01|strike with a swinging motion||0PAG striker|1PPT target|2MNR instrument
swipe.02|steal||0PAG thief|1PPT goods|2DIR source, swiped from whom?
swirl.01|move in circular fashion||1PPT thing in motion
swish.01|emit rustling noise||0PAG emitter of noise
swish.02|move swishingly||0PAG cause of motion|1PPT entity in motion
switch.01|change, exchange|switching|0PAG causer of transformation|1PPT thing changing|2GOL end state, attribute of arg1|3DIR start state
switch_over.02|(ex)change||0PAG causer of transformation|1PPT thing changing|2GOL end state, attribute of arg1|3DIR start state
swivel.01|to turn or rotate||0PAG cause, agent|1PPT thing swiveled
swoon.01|lose consciousness||0PPT fainter|1PAG stimulus of fainting
swoon.02|be in a state of ecstacy||0PAG stimulus of swooning|1PPT experiencer, swooner
swoop.01|to make a sudden sweeping movement, as a bird descending upon its prey.||0PAG swooper
swoop_up.02|to grab with a swooping motion||0PAG grabber|1PPT grabbed
swoosh.01|swoosh||0PAG causer of swooshing, agent (transitive subject)|1PPT swooshing thing, theme (transitive object, intransitive subject)|2LOC location, path of swooshing
symbolize.01|act as a representative of a class|symbolise|1PAG symbol|2PPT class
symmetric.01|matching in size, shape, or some other measurement|symmetrical|1PPT first item having symmetry|2PPT second item, symmety with/to what|3VSP domain of symmetry
sympathize.01|to share the feelings or ideas|sympathetic|0PPT experiencer|1PAG shared feelings or ideas
symptomatic.01|presenting signs of, indicating||0PPT entity showing symptoms|1PPT symptoms of what
synchronize.01|make coincide in time|synchronization|0PAG cause, agent|1PPT first thing synchronized|2PPT second thing, if separate
synchronous.02|coincide in time||0PAG cause, agent|1PPT first thing synchronized|2PPT second thing, if separate
syncopate.01|to accent a normally unaccented beat||0PAG agent, person accenting the rythm|1PPT words, motions that are syncopated
syndicate.01|distribute by proxy|syndication|0PAG giver, distributor, syndicator|1PPT thing given|2GOL given to
synergize.01|act in combination to increase an effect|synergise synergy synergistic|0PAG first party acting in synergy|1COM second party|2PPT potentiated effect/process
synthesize.01|create||0PAG creator|1PRD thing created|2VSP source|3GOL benefactive|4PRD attribute, secondary predication
systematize.01|make or become systematic||0PAG causer, systematizer|1PPT thing made or becoming systematic
table.01|make available for consideration|tabling tabled|0PAG agent|1PPT thing available for discussion/selection
table.02|postpone consideration of|tabling tabled|0PAG agent|1PPT thing on hold
taboo.01|make something be a taboo||0PAG causer of tabooment|1PPT taboo
tabs.01|keep track of|keep_tabs|0PAG entity keeping tabs|1PPT entity tracked
tabulate.01|arrange|tabulation|0PAG builder|1PPT item being counted/organized|2DIR start state|3GOL benefactive|4PRD end state
tachycardic.01|having a heartbeat above normal range, characterized by/suffering from tachycardia|tachycardiac|1PPT entity experiencing tachycardia|2VSP measurment of heartrate
tack.01|attach with a tack||0PAG agent, entity doing the tacking|1PPT first thing being tacked|2PPT second thing, tacked to what|3MNR instrument, string, tack
tack.02|turn a boat||0PAG sailor|1PPT boat
tack_down.04|attach to a surface with tacks||0PAG cause of attachment, agent|1PPT thing tacked down
tack_on.03|rise||1PPT thing rising|2PPT thing tacked on (might read as EXT)|3DIR start point|4PRD end point
tackle.01|to deal with||0PAG tackler, entity dealing with something, agent|1PPT thing tackled|2MNR means, strategy
tactical.01|strategic||0PAG strategizer, tactician|1PPT strategy, tactic
tag.01|to attach a label||0PAG attacher of label, agent|1GOL entity tagged|2PPT label (or what the tag says)
tag_along.02|go along with||0PAG subject accompanier|1PPT object accompanier, tagged along with|3DIR start point|4GOL end point
tag_team.01|name||0PAG tag-teamer|1PPT project/target worked on together|2COM partner
tail.01|follow||0PAG follower, tailer|1PPT followed, tailed
tailgate.01|follow too closely on someone else's tailgate||0PAG driver following too closely|1PPT driver of the car being followed
tailgate.02|parking lot party||0PAG partier|1PPT party with|2CAU occasion (ie football game)
tailor.01|make fit nicely||0PAG tailor|1GOL clothes|2GOL target audience
taint.01|contaminate||0PAG cause/source of contamination|1GOL thing becoming contaminated|2PPT contaminant
taiwanize.01|make more taiwan-like||0PAG agent|1PPT patient
take.01|take, acquire, come to have, choose, bring with you from somewhere, internalize, ingest|taking|0PAG taker|1PPT thing taken|2DIR taken FROM, SOURCE of thing taken|3GOL destination
take.02|tolerate|taking|0PAG tolerator|1PPT thing tolerated
take.03|cause (to be)|taking|0PAG impeller to action|1PPT impelled agent, topic|2GOL impelled action, attribute of arg1
take.04|understand to be|taking|0PAG understander|1PPT thing|2PRD attribute
take.10|need, requiring|taking|0PAG requirer|1PPT thing required|2GOL required-of, required-from ('ablative')
take.14|fixed phrase: take place|taking|1PPT thing occuring|2PRD fixed: place
take.15|write-off, acknowledge a (financial) loss|taking|0PAG corporation, etc|1PPT loss|2VSP current financial holdings?
take.16|take by surprise, taking by surprise (or some other manner)|taking|0PAG causer of surprise|1PPT experiencer of surprise|2PRD surprise
take.17|become fond of|taking|0PAG entity becoming fond of something|1PPT thing fond of
take.25|swindle/rob someone of something|taking|0PAG swindler|1PPT poor schmuck getting swindled|2VSP money/item being taken
take.32|take after; heredity, similarity||1PAG similar entity|2PPT entity taken after
take.34|opinion, perspective, position||0PAG entity having an opinion/take|1PPT opinion, perspective|2VSP attributive, subject matter
take.35|choose a public location/throughway as a place to congregate or enact a course of action|taking|0PAG entity gathering in public|1PPT thing taken|2GOL destination, often 'streets'|3CAU secondary action/instigating factor/purpose
take.LV|light verb|
take_aback.20|take aback: different kind of surprise, taking_aback: surprising, offensively|taking_aback|0PAG surprising entity|1PPT surprised entity
take_advantage.02|use, overuse||0PAG user|1PPT thing used|2PAG purpose
take_away.05|take away: remove|taking_away|0PAG taker|1PPT thing removed
take_down.22|deconstruct, destroy, bringin an end to, defeat|taking_down|0PAG taker|1PPT thing taken down
take_effect.05|begin being in effect|effect come_into_effect go_into_effect|0PAG cause|1PPT effect, usually a change
take_for_granted.02|assume something as given, fail to appreciate something|take_as_granted|0PAG entity taking for granted|1PPT thing assumed to be granted
take_hold.19|to dominate or become widely accepted, as of minds or governments||0PAG idea, situation or group taking hold|1PPT what is taken over
take_hold.24|grab, taking_hold: grabbing, physically or abstractly|taking_hold|0PAG grabber|1PPT grabbed
take_in.06|take in: give shelter|taking_in|0PAG entity giving shelter|1PPT entity taking shelter
take_in.23|enjoy, experience, especially viewing, taking_in: enjoying sensory input (esp viewing)|taking_in|0PAG entity taking something in|1PPT entity enjoyed, viewed, taken in
take_into_account.04|consider||0PAG considerer|1PPT thing considered
take_off.07|take off: remove|taking_off|0PAG entity removing something|1PPT thing being removed
take_off.08|take off: increase dramatically|taking_off|1PPT thing increasing|2VSP specific aspect of arg1 that is taking off
take_off.18|take time off, like for vacation|taking_off|0PAG entity taking a vacation|1PPT 'time'|2DIR work, job, etc
take_off.19|process of becoming airborne, as a plane|taking_off|1PPT airplane|2DIR airport
take_off.33|get going, hit the road|taking_off|0PAG entity leaving|1DIR start point|2GOL destination
take_on.09|take on: acquire, hiring, undertaking|taking_on|0PAG entity acquiring something|1PPT thing being acquired|2DIR seller|3VSP price paid|4GOL benefactive
take_on.21|take on: (prepare for) battle, taking_on: facing in battle|taking_on|0PAG hero|1PPT adversary
take_out.11|take out: obtain, draw (out)|taking_out|0PAG entity drawing something forth|1PPT thing taken out
take_out.26|project anger on someone, idiomatic, taking_out: directing neg emotion towards someone (unfairly)|taking_out|0PAG angry person|1PPT usually "it", thing causing anger|2GOL person anger is projected on
take_out.27|kill, taking_out: killing|taking_out|0PAG killer, person taking out someone or something|1PPT person being attacked
take_out.28|take_out: vacation||0PAG entity taking time off|1PPT time taken|2DIR work, job, etc (taking a vacation from)
take_over.12|take over: become dominant, in charge|takeover taking_over|0PAG entity becoming dominant|1PPT entity being taken over|2DIR the old boss
take_picture.02|photograph||0PAG photographer|1PPT subject
take_place.03|occur||1PPT thing occuring
take_to_heart.02|take seriously and internalize||0PAG entity taking something to heart|1PPT thing taken to heart|2PRD attribute
take_up.13|occupy space|taking_up|0PAG entity taking up space|1PPT space occupied|2COM specific thing arg0 is using to take up space (if separate)
take_up.30|raise an issue/grievance|taking_up|0PAG entity taking|1PPT thing being occupied|2COM collaborator, interlocutor
take_up.31|start a habitual activity|taking_up|0PAG entity taking up a new activity|1PPT the new activity
take_up.38|begin an action/state/position, non-habitual|taking_up|0PAG agent|1PPT thing beginning
take_with_grain_of_salt.36|doubt, attribute very little weight to a claim||0PAG disbeliever|1PPT disbelief, thing to be taken with grain of salt|2EXT extent; size of the grain of salt
taking.29|nominal version of light verb||0PAG taker, subject of ligh verbish noun|1PPT true noun predicate
talc.01|talc||0PAG agent, talcer|1PPT patient, thing talced|2PRD end result
talk.01|speak|give_talk talking|0PAG talker|1PPT subject|2GOL hearer
talk.02|persuade / dissuade; talk into or out of||0PAG talker|1PPT talked to|2PRD secondary action
talk_out.03|talk it out: talk to the point of resolution||0PAG talker|1PPT topic of discussion|2COM other party involved in discussion
tall.01|having a (possibly great) height||1PPT entity having a height|2EXT height measurement
tally.01|count, enumerate, come to a total||0PAG counter, agent|1PPT thing counted, summed
tally_up.02|tally completely||0PAG counter, agent|1PPT thing counted, summed
tame.01|cause to be tame||0PAG tamer|1PPT formerly wild beast|2MNR instrument
tamp_down.01|strike||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
tamper.01|to interfere, interfering with|tampering|0PAG interferer, agent|1PPT tamper with
tan.01|(cause to) become a darker brown color|tanning tanned|0PAG causer of tanning (eg sun)|1PPT tan entity|2PRD description of tan, attribute of arg1
tan.02|tan in color||0PAG causer of tanning (eg sun)|1PPT tan entity|2PRD description of tan, attribute of arg1
tandem.01|adjoin two objects||0PAG agent, entity doing the tying|1PPT first thing joined|2PPT second thing (if seperate from arg 1)|3MNR instrument, string
tangle.01|to mix or twist together, drag in||0PAG causer|1PPT entity tangled|2LOC location
tangle.03|tussle, fight||0PAG first (or all) tangler|1COM other tangler|2PPT subject matter of the fight
tangle_up.02|phrasal variant of tangle.01||0PAG causer|1PPT entity tangled|2LOC location
tango.01|style of dance||0PPT two|1LOC explicit mention of dance itself (rare), or path
tank.01|do very poorly||0PAG tanker
tantalize.01|tempt and withold||0PAG tantalizer|1PPT tantalized|2MNR instrument or manner if separate
tantamount.01|essentially equivalent||1PPT first thing|2PPT second thing|3PRD domain in which the two things are equivalent
tanwhite.01|having a tannish whitish color||1PPT tannish whitish thing|2VSP aspect of/domain in which arg1 is tan-white
tanyellow.01|having a tannish-yellowish color||1PPT tannish-yellowish entity|2VSP aspect of/domain in which arg1 is tan-yellow
tap.01|hit|tapping|0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
tap.02|call upon|tapping|0PAG caller|1PPT thing being summoned|2GOL benefactive|3PRD attribute of arg1 or task
tap.03|access, as a phone or water tap|tapping|0PAG accessor, agent|1LOC thing tapped
tapdance.01|tapdance||0PAG cause of tapdancing, agent (transitive tapdance only)|1PPT tapdancer (intransitive subject, transitive object)|2LOC location or path of tapdancing
tape.01|to secure of fasten with a tape||0PAG taper, agent|1PPT entity taped|2PPT entity taped to
tape.02|to record on magnetic tape||0PAG recorder, agent|1PPT entity taped
tape_up.03|affix with tape, completive||0PAG agent of taping|1PPT thing taped up|2MNR the tape
taper.02|gradually diminish|tapering|0PAG agent|1PPT logical subject, patient, thing being diminished|2EXT EXT, amount diminished by|3VSP start point|4PRD end point
taper_off.01|become slender|tapering_off|0PAG agent (rare)|1PPT thing becoming slender
tar.01|apply tar to a surface||0PAG applier, agent|1GOL surface|2PPT explicit mention of tar
target.01|take aim at|targeted|0PAG targeter|1PPT thing aimed at|2MNR instrument
tarmac.01|to cover with tarmac||0PAG agent, Tarmac layer|1GOL road/lot, location covered|2PPT tarmac itself, what kind of tarmac
tarnish.01|(cause to) get a stained surface||0PAG agent/cause of tarnishing|1PPT tarnished entity
tarry.01|not be prompt||0PAG one who tarries|1PPT thing tarried over
task.01|assign someone a task, order, assignment||0PAG boss|1GOL task required|2PPT required-of, task assigned to whom?
tassel.01|to adorn with tassels||0PAG tassler|1PPT thing tassled|2GOL craft shop, location
taste.01|use one's tastebuds, active perception of flavor|tasting|0PAG taster|1PPT food
taste.02|possess a flavor||1PAG thing with flavor|2PRD description of flavor
tattoo.01|to mark the skin with permanent colors and patterns|tattooing|0PAG tattooer, applier of design|1GOL tattooed, person design is applied to|2PPT the design
taunt.01|to ridicule||0PAG taunter, agent|1PPT entity taunted
tauten.01|cause to be more taut||0PAG causer of tightening|1PPT thing tightening
tax.01|government charging money, tax, duty|taxation tariff|0PAG taxer|1VSP amount of tax|2GOL taxpayer|3CAU commodity
tax.03|resultative construction||0PAG taxer|1PPT thing changing state|2PRD new state caused by taxing
tax_away.02|government charging money||0PAG taxer|1VSP amount of tax|2GOL taxpayer|3CAU commodity
taxi.01|airplane moving on the ground||0PAG agent, driver|1PPT thing moved|2LOC locations, or start point|3LOC destination
teach.01|(try to) make learn, causing to learn|teaching|0PAG teacher|1PPT subject|2GOL student(s)
team.01|(cause to) be on a team||0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2PPT group, associated-with
team_up.02|(cause to) be on a team||0CAU agent, entity causing some groupin|1PAG first (or all if in one mention) thing being included in some group|2COM group, associated-with
tear.01|to pull apart, separate forcefully|tearing torn|0PAG puller, tearer, separator, agent|1PPT thing torn|2PPT torn between/from/out
tear.02|to rush, move hurriedly, rushing|tearing|0PPT entity rushing|1LOC direction/location
tear.03|to fill with tears, filling with tears (crying)|tearing|1PPT entity filled with tears
tear_down.05|to demolish, take apart|tearing_down|0PAG demolisher, agent|1PPT entity torn
tear_up.04|to tear to pieces|tearing_up|0PAG tearer|1PPT entity torn
teary.06|to fill with tears||1PPT entity filled with tears
tease.01|discover bit by bit, get out||0PAG agent, discoverer|1PPT thing discovered|2DIR from where, source
tease.02|tease, make fun of|teasing|0PAG agent, teaser|1PPT patient, teased|2CAU about what
tease.03|do bad things to hair||0PAG evildoer, agent|1PPT hair|2PRD end result
tease_out.04|discover bit by bit, phrasal||0PAG agent, discoverer|1PPT thing discovered|2DIR from where, source
tee_off.01|use tee to place golf ball for stricking||0PAG golfer, agent|1PPT golf ball
teem.01|to be full||0LOC entity teeming|1PPT teeming with
teeter.01|stand unsteadily||1PPT thing teetering
teethe.01|teethe, growing teeth|teething|0PAG teether, agent|1PPT thing teethed on, patient
telecast.01|telecast||0PAG telecaster, agent|1PPT thing telecasted|2GOL telecasted to, recipient
telecommunicate.01|communication over distance|telecommunication|0PAG first communicator|1PPT message, correspondance|2COM other communicator
telegraph.01|send a message via telegraph||0PAG sender|1PPT receiver|2GOL message
telephone.01|call||0PAG caller|1GOL called|2PPT message
televise.01|put on television||0PAG who put it on tv, agent|1PPT event on television
telework.01|work from home using computer/ connection||0PAG worker|1PPT job, project|2GOL employer|3COM coworker|4MNR instrumental
telex.01|telex||0PAG telexer, agent|1PPT thing telexed|2GOL sent to, recipient
tell.01|pass along information|telling|0PAG speaker|1PPT utterance|2GOL hearer
tell.02|distinguish, determine||0PAG entity causing separation|1PPT thing(s) being divided|2PPT source, separated from, if separate from arg1
tell_on.03|squeal, be a tattletail||0PAG stool pigeon|1PPT alleged perpetrator
temblor.01|natural disaster: earthquake||1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
temper.01|moderate||0PAG moderator|1PPT thing that would be extreme otherwise
template.01|provide a pattern for|templating|0PAG template provider|1PPT thing a template is provided for|2MNR the template
temporary.01|of limited duration||1PPT temporary entity
tempt.01|tempt, entice|tempting temptation tempted|0PAG agent, tempter|1PPT patient, tempted|2MNR instrument, tempted with or by|3PRD induced action of arg1
tend.01|care for||0PAG tender|1PPT thing tended (to)
tend.02|have a tendency, drift|trending|1PPT theme|2PRD attribute
tender.01|light verb with 'offer' or 'bid', giving, offer, payment||0PAG giver|1PPT thing given/offered/paid|2GOL recipient|3VSP what the payment is for, might be total price or commodity
tender.02|inclined toward feeling pain easily||0PAG cause of pain|1PPT entity feeling pain|2VSP more specific body part, if in addition to arg1
tense.01|(cause to) become tight(er)|tension|0PAG causer of tightening|1PPT thing tightening
tense.03|be tight(er)||0PAG causer of tightening|1PPT thing tightening
tent.01|live in a tent, camp|tenting|0PAG campers|1PPT geographical location|2MNR tent used
tent.02|form into the shape of a tent (possibly over something)|tenting|0PAG agent/cause|1PPT thing formed into a tent|2GOL thing covered with a tent
tent.03|insert a surgical tent into a wound or opening to keep it open (or more open)|tenting|0PAG surgeon|1GOL wound or opening|2PPT instrument|3EXT width of opening held
tentative.01|uncertain, subject to change||1PPT thing subject to change|2PAG entity who hasn't made up their mind
tenuous.01|thin, fragile||1PPT thin, fragile thing
tenure.01|give lifetime employment to||0PAG agent giving the tenure|1PPT entity receiving tenure
tepid.01|lukewarm||1PPT tepid entity
term.01|assign a label||0PAG caller|1PPT item being labelled|3PRD attribute
terminate.01|end, stop|termination|0PAG intentional agent|1PPT thing ending
terminate.02|cause to cease employment, firing|termination|0PAG employer|1PPT ex-employee|2PRD job
terrible.01|generally awful; morally bad, fearsome, displeasing||1PPT terrible entity|2GOL target of terrible behavior
terrible.02|extremely unskilled at||1PAG unskilled entity|2PPT non-skill
terrible.03|extremely unbeneficial, unhealthy||1PPT unbeneficial thing|2GOL beneficiary
terrible.04|extensive, intense||1PPT extensive thing
terrify.01|scare very badly, scared|terrified terrifying|0PAG cause of terrification|1PPT terrified entity|2PRD prepositional argument
terror.02|panic, anxiety, and extreme fear rolled into one||0CAU source or cause of terror|1PPT scared entity
terrorism.03|use extreme violence to intimidate for political or idiological reasons|terror|0PAG intentional agent of scaring|1PPT scared entity|2MNR instrument, when separate from arg 0|3PRD intensifier, predication
terrorize.01|bully|terrorise terrorizing terrorising|0PAG intentional agent of scaring|1PPT scared entity|2MNR instrument, when separate from arg 0|3PRD intensifier, predication
test.01|check (for), examine|testing take_test give_test|0PAG examiner|1LOC examined|2PPT in search of, for what|3PRD test result
testify.01|give testimony, provide evidence, provide evidence in form of testifying|testimony|0PAG witness, agent|1PPT testimony, evidence for|2GOL person testified for/against
tether.01|attach, tie to||0PAG attacher, agent|1PPT thing(s) being tied together|2PPT other things
tetramerize.01|form a four-unit oligomer|tetramerise tetramerization tetramerisation|0PAG agent of tetramerization|1PPT entity undergoing tetramerization|2DIR start state (if arg1 is inappropriate)|3GOL result, tetramer
tetraploid.01|having 4 homologous sets of chromosomes||1PPT tetraploid cell/nucleus
text.01|send a text message via cell phone|texting|0PAG text sender|1PPT message|2GOL recipient|3VSP subject matter of text (about what)
thank.01|thank|thanks|0PAG thanker|1PPT thanked|2CAU for what?
thankful.02|thank||0PAG thanker|1PPT thanked|2CAU for what?
thatch.01|cover roof||0PAG applier|1GOL location thatched|2PPT loofing material
thaw.01|defrost|thawing|0PAG causer of defrosting|1PPT item losing its frost
thaw_out.02|thaw_out: fully defrost||0PAG causer of defrosting|1PPT item losing its frost
theme.01|give a stylistic theme to something||0PAG agent|1PPT theme. haha.|2GOL thing having a theme
theorize.01|to formulate a theory, speculate||0PAG theorist|1PPT theory
therapeutic.01|offering relief via therapy||1PAG therapeutic thing|2PPT patient/condition teated
therapy.01|for medical therapies||0PAG agent (physician, therapist)|1GOL patient|2PPT type|3CAU for what (illness)
thermoregulate.01|maintain body temperature within a specific range|thermoregulation|0PAG agent|1PPT entity whose temperature is regulated|2VSP temperature maintained
thick.02|crowded/dense (location/components)||1LOC crowded location (the forest)|2VSP crowded with what; close together components (the trees)
thick.03|dense/wide (possessor/attribute)||1PPT dense thing, or thing with a wide diameter|2VSP more specific aspect of arg1 that is thick/dense (if in addition)
thick.04|not very smart||1PPT not very smart one (may require concatenation)
thick.05|socially close||1PAG first entity (or all)|2COM second entity (or 'each other')
thicken.01|(cause to) become thicker|thickened thickening|0PAG cause, agent|1PPT thing becoming thick|2MNR instrument
thickskinned.01|impervious to insult, injury||1PPT thick-skinned entity
thieve.01|steal, be a thief|theft thieving|0PAG thief|1PPT thing stolen|2DIR source
thin.01|(cause to) become narrow or sparse|thinning|0PAG cause, agent|1PPT entity getting thin|2PPT component parts of arg1 that aren't close together
thin.03|have a low density, narrow width|thinner|0PAG agent|1PPT thin entity|2VSP component parts of arg1 that aren't close together
thin_out.02|thin_out: to make or become sparse or sparser|thinning_out|0PAG cause, agent|1PPT entity getting thin
think.01|think, believing, imagining|thought thinking|0PAG thinker|1PPT thought|2PRD attributive (please look at the examples-- this is tricky)
think_over.03|mull over||0PAG thinker|1PPT subject matter considered
think_through.04|consider fully||0PAG thinker|1PPT topic considered fully
think_up.02|to invent, come up with||0PAG thinker|1PPT thing thought up
thirst.01|thirst|thirsty|0PPT thirsty thing|1PPT thirsted for what
thorough.01|comprehensive||1PPT thorough entity/act (may require concatenation)
thoughtless.01|inconsiderate||1PPT thoughtless entity/act (may require concatenation)
thrash.01|beat up thoroughly||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
thrash.03|move violently and randomly||1PPT thing in motion
thrash_out.02|work out, arrange||0PAG arranger|1PPT scheme|2COM collaborator
thread.01|move or cause to move in a non-linear fashion||0PAG causer of motion|1PPT thing in motion|2PPT medium of threading
threaten.01|threaten|threatening threat|0PAG agent, entity making a threat|1PPT threat|2GOL 'benefactive', entity threatened
threedimensional.01|occuring in 3 dimensions||1PPT thing occuring in 3 dimensions
threshold.01|convert a grayscale image to a binary image|thresholding|0PAG agent|1PPT image converted|2PPT threshold: pixel value, etc.
thrill.01|excite|thrilled thrilling|0PAG causer of excitement|1PPT excited entity
thrill.02|prepositional usage||0PPT excited entity|1PAG cause of excitement
thrive.01|to grow, make steady progress||1PAG entity thriving|2PPT source, thrive on
throb.01|pulse with increased pressure regularly||1PPT throbbing thing
thrombectomy.01|removal of a blood clot||0PAG remover|1PPT removed|2SRC removed from (location, source)|3SRC more specific source, if in addition to ARG2
thrombose.01|to affect with or be affected by thrombosis|thrombosed|0PAG causer of thrombosing (not sure this is possible)|1PPT entity affected by thrombosis
throng.01|move chaotically in a group||0PPT the swarmer|1LOC location
throttle.01|squeeze, choke||0PAG squeezer|1PPT person or thing being squeezed
through.01|finished, over||0PAG doer|1PPT entity that is done being affected/effected
through.02|spatial (may be metaphorical/abstract): on the other side of a barrier/passage||1PAG entity in motion|2LOC barrier/passage passed through|3GOL the other side
through.03|experiential: passage through an experience||1PAG experiencer|2PPT experiencer
throw.01|throw, sending through the air, manually, projection of an object through space|throwing|0PAG thrower|1PPT thing thrown|2GOL thrown at, to, over, etc
throw.03|hold||0PAG holder|1PPT thing held
throw_away.07|toss, get rid of||0PAG thrower|1PPT thing gotten rid of
throw_in.02|include||0PAG agent, entity causing some grouping|1PPT theme, thing being included in some group|2GOL group
throw_out.04|say||0PAG sayer|1PPT utterance|2GOL hearer
throw_out.06|toss, get rid of||0PAG thrower|1PPT thing gotten rid of
throw_up.05|puke with object||0PAG puker|1PPT former contents of stomach
thrum.01|sound with a monotonous hum||1PPT emitter of sound|2LOC location of sound
thrum.02|strum the strings of a stringed instrument||0PAG performer|1PPT chords/melody|2MNR musical instrument
thrum.03|make a rythmic sound/motion||0PAG causal agent|1PPT thing sounding with thrumming|2LOC location
thrust.01|to push quickly and forcibly, a forcful forward push||0PAG agent, causer|1PPT entity pushed|2GOL direction, destination
thud.01|hit, make a thudding sound||0PPT thing thudding|1LOC thing hit (NOT Location)
thumb.01|look through idly||0PAG thumber|1LOC thing looked through
thumb.02|make a rude gesture||0PAG maker of gesture|1PPT nose|2GOL at whom
thumbtack.01|thumbtack||0PAG thumbtacker, agent|1PPT patient, thing thumbtacked|2PPT thumbtacked to what, second patient|3MNR instrument, thumbtack proper
thump.01|hit|thumping|0PAG hitter|1PPT thing hit
thump.02|emit regular dull sounds|thumping|1PPT emitter of sound
thunder.01|make loud noises, speak loudly||0PAG thunderer|1PPT utterance|2GOL listener
thunder.02|effect a change by speaking loudly||0PAG speaker|1PPT thing affected|2PRD effect, attribute of arg1
thunk.01|thunk||0PAG thunker, agent (transitive subject)|1PPT thing emitting noise, theme, (intransitive subject, transitive object)|2LOC location of thunking
thwack.01|thwack||0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
thwap.01|hit with a thwapping sound||0PAG agent, hitter - animate only!|1PPT thing thwapped|2MNR instrument, thing thwapping arg 1; answers the question thwapped with what?
thwart.01|prevent||0PAG thwarter|1PPT thwartee
thyroidectomy.01|removal of all or part of the thyroid||0PAG remover|1PPT removed|2 removed from
tick.01|make sounds like a clock||0PAG ticker
tick.04|move position on a scale||0PAG causer of scale change|1PPT thing changing position|2DIR start state|3GOL end state
tick.05|mark (with a tick mark)||0PAG agent|1PPT thing marked (destination)
tick_off.02|make angry||0PAG cause of anger|1PPT angry entity
tick_off.03|enumerate||0PAG counter, agent|1PPT thing(s) counted
ticket.01|to designate for a specified use||0PAG designator, agent|1GOL entity ticketed|2PPT use
ticket.02|give a ticket to someone||0PAG agent, ticketer|1GOL entity ticketed, given ticket|2PPT mention of ticket itself (probably rare), ticketed with what?
tickle.01|to touch in such a way as to induce laughter and/or crying|tickling|0PAG tickler, agent|1PPT thing tickled, patient|2MNR instrument of tickling
ticklish.01|susceptible to tickling||0PAG causer of tickling|1PPT experiencer of tickling
tide.01|periodic rise and fall||1PPT thing rising and falling
tide_over.02|sustain for a limited period of time||0PAG agent giving support|1PPT entity receiving support|2PPT with what, if in addition to arg0
tidy_up.01|to make clean or orderly||0PAG organizer, agent|1PPT thing/place organized
tie.01|attach||0PAG agent, entity doing the tying|1PPT first thing being tied|2PPT second thing, tied to what|3MNR instrument, string|4PRD attribute of arg1
tie.03|score the same||0PAG causer of equal score|1PPT in comparison to
tie_down.06|be stuck||1PPT stuck entity|2CAU cause of stuckness
tie_in.02|attach||0PAG agent, entity doing the tying|1PPT first thing tied in|2PPT second thing, tied in with/to what
tie_up.04|bind with rope (eg)||0PAG tie-er|1PPT tied
tie_up.05|be involved in||1PPT thing involved|2GOL thing involved in/with
tiedye.01|create a dye pattern by tying fabric||0PAG agent, one performng the tie-dying|1PPT fabric|2MNR instrument
tight.03|close, as friends||1PAG first (or all) friend(s)|2COM second friend
tight.04|stingy||0PAG miser|1PPT thing hoarded
tight.05|fastened securely, not loose|tighter|0CAU causer of tightness|1PPT thing fastened securely
tighten.01|(cause to) become tight(er)|tightening|0PAG causer of tightening|1PPT thing tightening
tighten_up.02|get tight over||0PAG thing getting tight|1PPT because of what
tile.01|cover a surface in tiles|tiling|0PAG applier|1GOL location tiled|2PPT material, stuff tiled with
till.01|turn soil||0PAG tiller|1PPT soil
tilt.01|(cause to) be not level, motion according||0PAG cause, agent|1PPT thing not level|2DIR path of tilt, tilt towards|3PRD destination (goal actually reached by tilting), end state
time.01|measure the time it takes to do an action, measuring time it takes|timing|0PAG measurer|1PPT action|2VSP time required
time.02|synchronize|timing|0PAG agent|1PPT first thing synchronized|2PPT second thing, if separate
timely.03|synchronize||1PPT first thing synchronized|2PPT second thing, if separate
timid.01|to make timid, fill with fear||1PPT timid entity
tin.01|to cover or coat with tin||0PAG coater|1PPT thing coated|2GOL metal workshop, location
tincture.01|(cause to) tint, tinge, color lightly||0PAG causer, agent|1PPT thing tinctured, colored|2PRD attribute of arg 1
ting.01|ting||0PAG agent, causer of tinging (transitive subject)|1PPT theme, actual thing tinging (intransitive subject, transitive object)|2LOC location of tinging
tinge.01|(cause to) be affected with a certain attribute|tinged|0PAG causer, affecter|1PPT thing affected|2PPT attribute
tingle.01|experience prickling, stinging sensation|tingling|1PPT experiencer|2PAG cause
tinker.01|to mess around||0PAG tinkerer, agent|1PPT entity tinkered with
tinkle.01|make a high tinny sound||1PPT emitter of sound
tinsel.01|make sparkly by decorating with tinsel||0PAG causal agent|1GOL thing covered in tinsel|2PPT the tinsel
tint.01|tint||0PAG causer of coloration, tinter|1PPT thing with color, thing tinted|2PRD the color itself
tiny.01|very small||1PPT tiny entity|2VSP domain/specific aspect of arg1 that is tiny
tip.01|cause to not be level||0PAG cause, agent|1PPT thing not level|2GOL end state
tip.02|leave a gratuity||0PAG tipper|1VSP gratuity|2GOL waiter, etc
tip.05|inform, give advice, the giving of advice or information||0PAG informant|1GOL informed|2PPT informed of what
tip.06|top with||0PAG agent|1PPT thing topped|2MNR topped with
tip_off.04|give a hint to||0PAG giver of hint|1PPT getter of hint
tip_over.03|cause to be upside down||0PAG causer|1PPT thing upside down
tipple.01|drink alcohol, especially habitually||0PAG drinker|1PPT drink
tiptoe.01|to walk or move quietly on one's toes|tiptoeing|0PPT entity walking
tire.01|cause to be sleepy, physically spent, sleepy|tired|0PAG causer of tiredness, sleepiness|1PPT tired entity
tire.03|cause to not want to put up with anymore|tired|0PAG tired entity|1PPT what arg0 doesn't want to put up with anymore
tire_out.02|(make) become weary, phrasal||0PAG causer of tiredness|1PPT tired entity
tisk.01|tisk||0PAG tisker, agent|1PPT a complaint, or topic of the complaint|2GOL recipient, tisked to/at
tithe.01|pay tithe, usually 1/10th of one's income||0PAG tithe contributor|1PPT income or thing tithed|2EXT amount given|3GOL beneficiary
titillate.01|pleasurably excite||0PAG causer of titillation|1PPT experiencer of titillation
title.01|to give a title to||0PAG giver of title|1PPT thing getting a title|2PRD name, title
titrate.01|measure the amount of a constituent in a solution|titration|0PAG measurer (chemist, doctor)|1PPT chemical/drugs|2DIR starting point before titration|3GOL endpoint after titration
titter.01|laugh in a somewhat supressed manner||0PAG laugher|1PPT cognate object, laugh itself when mentioned|2GOL source of amusement|3PRD end state of Arg0, result of snickering, into a tizzy, etc.
toast.01|to propose a toast to||0PAG toaster, agent|1PPT entity honored
toboggan.01|toboggan||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
toddle.01|toddle||0PAG agent, transitive subject|1PPT theme, intransitive subject, transitive object|2LOC path|3DIR start point|4GOL end point
toe.01|place toe on||0PAG placer of toe|1PPT location of toe
toe_line.08|comply with regulations|hew_line|0PAG compliant entity|1ADJ compliance with what
tog.01|tog||0PAG entity putting on clothes|1PPT entity dressed up, decorated, wearing clothes (often reflexive)|2PRD clothing itself or attribute; dressed up as what?
toggle.01|release by a toggle switch||0PAG toggler|1PPT thing released
toil.01|work endlessly||0PAG worker|1PPT job, project
toilet.01|use the toilet|toileting|0PAG agent
toilsome.02|difficult, a lot of work||0PAG worker|1PPT toilsome thing
tolerable.02|able to be tolerated||0PAG tolerator|1PPT tolerated
tolerate.01|tolerate, put up with, the act of tolerating|tolerant tolerated tolerance|0PAG tolerater|1PPT thing tolerated
toll.01|to (cause) to make a sound of a bell||0PAG causer of ringing|1PPT bell|2GOL ring for
toll.02|charge a toll||0PAG toll-booth employee, person charging toll|1VSP toll itself, amount charged|2PPT person charged, paying toll|3GOL toll for what? commodity
tomb.01|put into a tomb||0PAG who put what where, agent|1PPT corpse (I hope)|2GOL tomb
tone_down.01|diminish intensity||0PAG cause of diminishment, agent|1PPT thing becoming less intense
tonsillectomy.01|removal of the tonsils||0PAG remover|1PPT removed|2 removed from
tool.01|travel leisurely in (or as) an automobile||0PAG agent, driver|1PPT entity in motion|2GOL direction/path/location
tool.02|furnish a location with tools||0PAG agent, entity stocking the tools|1PPT tools|2GOL place stocked with tools
tool.03|work material with a tool||0PAG agent, artisan|1PPT material, surface tooled|2PPT design/end product|3MNR instrument
tool_up.04|make better by equipping with "tools"||0PAG agent|1GOL thing made better/given "tools"
toot.01|make whistle noises||0PAG cause, agent|1PPT musical (?) instrument
tootle.01|tootle||0PAG tootler, agent (transitive subject)|1PPT thing emitting noise (intransitive subject, transitive object)|2LOC location of tootling
top.01|provide a top for||0PAG provider of top, agent|1GOL thing topped|2PPT top
top.02|surpass||0PPT surpasser|1PPT thing surpassed
top_off.03|top off: provide with a top||0PAG provider of top, agent|1PPT thing topped|2MNR top
top_out.05|reach an upper limit, high point||0PAG agent|1PPT thing reaching a high point|2PPT the upper limit
top_up.04|fill up completely when only partially empty||0PAG agent of filling|1GOL container filled|2PPT substance put in
topical.01|applied directly to a particular part of the body|topically|1PPT thing applied
topple.01|(cause to) fall down||0PAG causal agent|1PPT thing toppling|2EXT EXT|3DIR start point|4GOL end point
tops.01|the best||1PPT thing that is the best|2VSP domain in which arg1 is the best
torch.01|to cause to burn||0PAG agent, causer|1PPT entity torched
torment.01|cause anguish||0PAG tormenter|1PPT tormented|2MNR instrument
tornado.01|natural disaster: land based cyclone||1PPT whirling element; mention of wind or fire|2EXT fujita scale (F1-F5)|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT diameter
torpedo.01|to destroy decisively, wreck||0PAG destroyer, firer of torpedo, agent|1PPT entity torpedoed
torsion.01|twisting or wrenching of an entity||0PAG agent|1PPT entity twisted
tortuous.01|having many twists and turns||1PPT thing having many twists and turns
torture.01|torture, event of torturing||0PAG torturer|1PPT entity being tortured
toss.01|throw randomly or toss dough, glances, throw randomly, throwing, perhaps underhand or casually|tossing|0PAG tosser(s)|1PPT thing tossed
toss_in.03|include||0PAG includer|1PPT included
toss_out.02|get rid of||0PAG eliminator, agent|1PPT thing eliminated
toss_up.04|be a wash, a tie, equivalent as options||0PAG chooser|1PPT decision that is a toss up (often 'it')|2VSP mention of the first option (or both if together)|3VSP mention of the second option
total.01|sums to||1PPT thing being counted|2PRD count
total.02|slang: wreck completely||0PAG wrecker|1PPT wreck
total_up.03|count|tote_up|0PAG counter|1PPT thing counted
tote.01|carry, lug||0PAG carrier|1PPT thing carried|2MNR instrument|3REC 'with' reflecting back on arg0|4GOL benefactive (predicted but not seen)
totter.01|stand unsteadily||1PPT thing tottering
totter_around.02|move unsteadily||1PPT thing tottering
touch.01|be or come into contact with, literally or metpahorically|touching|0PAG toucher|1PPT thing touched|2MNR touched with, if separate from agent
touch.07|cause an effect by touching|touching|0PAG causer|1PPT start state, thing touched|2PRD end state
touch_base.08|establish communication with someone abt smth|touching_base|0PAG contact-maker|1COM entity contacted|2PPT subject matter
touch_off.02|touch off: start|touching_off|0PAG agent|1PPT thing starting|2MNR instrument|3PRD secondary predication
touch_off.06|touch off: ignite|touching_off|0PAG starter of fire|1PPT (in)flammable substance
touch_on.04|touch on: be/get involved with|touching_on|0PPT focus|1PPT topic
touch_up.03|touch up: repair, to repair|touching_up|0PAG repairer|1PPT thing repaired|2MNR instrument
touch_upon.05|touch upon: same as touch on|touching_upon|0PAG focus|1PPT topic
touchy.09|in need of careful handling||0PAG stimulus, what arg1 is touchy about|1PPT touchy one
touchy.10|handsy, unable to resist||0PAG entity who wont' stop touching things|1PPT entity touched|2MNR instrument (if in addition to arg0)
tough.02|difficult, harsh, causing hardship||1PAG difficult entity (may require concatenation)|2GOL entity experiencing difficulty brought by arg1
tough.03|exhibit strong, resolute behavior/performance|tougher|0PAG strong entity|1GOL target of tough behavior|2CAU grounds
tough.04|structurally strong, rugged, hardy||1PAG hardy thing
toughen.01|make/be tough||0PAG cause of toughness, agent|1PPT thing getting tough
tour.01|visit, view, sight-seeing/showcasing event||0PAG tourist|1LOC location toured|2PPT subject matter/title of tour (see examples)
tousle.01|tangle or treat roughly||0PAG agent, tousler|1PPT thing tousled|2MNR instrument|3PRD end point
tout.01|to solicit or advertise in strongly positive terms||0PAG advertiser|1PPT thing touted|2PRD attribute of arg1|3GOL recipient
tow.01|(try to) cause motion, cause motion|towing|0PAG puller|1PPT thing pulled|2GOL DIR, GOL or attribute of arg1|3EXT EXT, distance moved
towel.01|towel||0PAG toweler, agent|1PPT liquid|2DIR surface dried|3MNR instrument, towel
tower.01|to rise, be preeminent||0PPT entity rising|1LOC entity towered over
toxic.01|poisonous||0PAG toxin|1PPT entity susceptible to the toxin
toy.01|to experiment or play with something||0PAG agent, toyer|1PPT thing toyed with
tpn.01|"total parenteral nutrition" \u2013 feeding someone only intravenously|TPN total_parenteral_nutrition|1PAG person getting TPN
trabeculate.01|forming trabeculae|trabeculation|0PPT cause of solidification (pathogen/ process)|1LOC entity trabeculae are forming on/from
trace.01|make a physical copy on an over-laid transparent surface|tracing|0PAG copier, agent|1PPT thing traced|2GOL transparent surface
trace.02|follow to the source|tracing|0PAG follower|1PPT thing followed|2GOL the thing's source (actually destination)
trace.03|tiny, barely discernable||1PPT tiny thing
track.01|follow|tracking keep_track|0PAG thing following|1PPT thing followed|2GOL benefactive|3MNR instrument
track.03|be on track in relation to|tracking|1PPT thing on track|2MNR track itself (loosely speaking)
track.04|leave a trail of particulates/debris from one's feet||0PAG entity bringing in debris|1PPT debris tracked in
track_down.02|find|tracking_down|0PAG finder|1PPT thing found|2GOL benefactive, found for
trade.01|exchange|trading make_trade|0PAG agent, entity trading|1PPT thing being traded (away)|2COM other exchanger|3PPT other item in exchange, price, or premium, traded for or at|4GOL benefactive
trade_in.04|trade in (probably to an entity like a dealer)||0PAG trader|1PPT traded|2GOL other exchanger, traded to|3PRP other item in exchange, money|4PPT benefactive
trade_off.03|trade off, exchange|tradeoff|0PAG agent|1PPT thing being traded off|2COM other exchanger|3PPT other item in exchange, price|4GOL beneficiary
trademark.01|trademark||0PAG granter of license|1PPT licensed thing|2GOL benefactive, licensed-to
traduce.01|to badmouth, malign||0PAG speaker, agent|1PPT entity traduced
traffic.01|buy or sell|trafficking|0PAG seller|1PPT item sold|2GOL buyer
tragedy.02|disasterous event||1PPT the disasterous event|2GOL antibeneficiary; sufferer
tragic.01|extremely sad; inducing grief||1PPT tragic thing|2VSP specific aspec of arg1
trail.01|be subsequent, temporally or spatially, or less than||0PAG thing following|1PPT thing followed
trail.03|drag, draw, trail||0PAG dragger, drawer|1PPT trailer
trail_off.02|trail off: come to an end||1PPT thing ending
train.01|teach a skill|training|0PAG trainer|1PRD skill|2PPT trainee
train.02|aim, focus||0PAG agent, focusser|1PPT thing focussed|2GOL focussed-on
traipse.01|mode of motion||0PPT entity in motion|1LOC path
tram.01|tram||0PAG agent, driver|1PPT tram riders|2DIR start point|3GOL destination|4LOC path
trammel.01|trammel||0PAG trammeler, agent|1PPT entity trammeled, patient|2PPT trammeled to what, second patient|3MNR instrument, trammeled with what
tramp.01|mode of motion||0PPT entity in motion|1LOC path
trample.01|damage by walking on||0PAG damager|1PPT damaged
tranquilize.01|(cause to) calm down||0PAG agent|1PPT patient
transact.01|perform a transaction|transaction|0PAG entity performing the transaction|1PPT thing transacted or theme|2COM co-transactor|3VSP value of transaction
transactivate.01|stimulate the transcription of (a gene in a host cell) by binding to DNA|transactivation|0PAG intentional agent of transactivation (e.g. scientist)|1PPT thing transactivated, gene|2MNR instrument, protein, transactivator
transcend.01|go beyond (may be spiritual/mystical)||0PPT thing going beyond|1PPT thing transcended
transcribe.01|to make a copy or record on tape|transcription|0PAG copier, agent|1PPT thing copied|2DIR original medium|3GOL destination medium
transdermal.01|through the skin|transdermally|1PPT thing that passes through the skin
transduce.01|transfer genetic material|transduct transduction|0PAG agent causing the transfer (doctor)|1PPT material transfered (e.g. DNA)|2MNR instrument of transduction (e.g. viral agent)
transect.01|cut transversly, dividing by cutting transversely|transection|0PAG causer of transection|1PPT tissues or entity transected
transfect.01|introduce nucleic acids into a recipient cell|transfection|0PAG intentional agent of transfection (e.g. scientist)|1PPT recipient of transfection (e.g. cell)|2PPT entity inserted into the cell (e.g. nucleid acid)
transfer.01|send||0PAG sender|1PPT sent|2GOL sent-to|3DIR sent-from
transfix.01|to make motionless, as if fixed||0PAG causer of transfixation|1PPT transfixed entity|2MNR instrument, if separate from arg 0
transform.01|change, cause a change in state|transformation|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
transfuse.101|transferring blood/marrow into a patient|transfusion|0PAG doctor|1PPT patient|2MNR substance
transgress.01|to violate a command or law||0PAG transgressor, agent|1PPT thing transgressed, law or command violated
transient.02|passing, changing, in motion||1PAG thing passing|2LOC location, space traversed
transit.01|travel||1PPT thing passing|2LOC location, space crossed
transition.01|change||0PAG causer of change|1PPT thing changing|2GOL end state|3DIR start state
translate.01|change (language)|translation|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
translate.02|biology: mRNA to protein|translation|0PAG intentional agent of translation (e.g. scientist)|1PPT thing translated (messenger RNA)|2PRD product of translation (protein)
translate.03|move, translocate, transform spatially|translation|0PAG agent|1SE1 thing moved|2GOL end location/position|3SRC start location/position
translocate.01|transport to the appropriate destinations in the cell or outside of it|translocation|0PAG agent of translocation|1PPT thing translocated (e.g. protein)|2GOL destination|3DIR source
translucent.01|allowing light to pass through diffusely||1PAG translucent entity|2PPT the light
transmigrate.01|move from one site to another|transmigration|0PPT entity in motion|1PPT path, barrier being crossed|2GOL destination
transmit.01|send (electronically), send or pass on|transmission|0PAG sender|1PPT sent|2GOL sent-to
transmogrify.01|change, transform||0PAG cause of change, agent|1PPT thing changing|2VSP start state|3PRD end state
transmute.01|transmute|transmutation|0PAG causer of change, agent|1PPT entity undergoing transmutation|2PRD end state, arg 1 transmuted into what?|3VSP start state, arg 1 transmuted from what?
transparent.01|able to be seen through, obvious||1PPT obvious thing, thing that can be seen through|2GOL seer
transphosphorylate.01|exchange of phosphate groups between organic phosphates, without their going through the stage of inorganic phosphates|transphosphorylation|0PAG agent of transphosphorylation|1PPT thing transphosphorylated|2MNR instrument|3PRD product of transphosphorylation
transpire.01|occur, take place||1PPT event|2LOC transpired between, location
transplant.01|move from one place to another|transplantation|0PAG mover, agent|1PPT thing moved|2GOL destination|3DIR source
transport.01|move from one place to another, moving from one place to another (not means of transportation/vehicle itself)|transportation|0PAG transporter|1PPT thing transported|2DIR source|3GOL destination|4LOC path
transpose.01|move or switch (written) elements, moving or switching|transposition|0PAG transposer, agent|1PPT thing(s) transposed|2DIR source, initial state/place|3GOL destination, final state/place
transverse.01|move across or through||0PAG walker|1PPT area crossed
trap.01|to catch in or as if in a trap, caught|trapped trapping|0PAG trapper, agent|1PPT entity trapped|2GOL location
trash.01|to dispose, tear apart|trashing|0PAG disposer, agent|1PPT entity trashed
traumatize.01|affect deeply and negatively|trauma|0PAG cause|1PPT patient|2MNR instrument (only when in addition to arg0)
travel.01|travel, voyaging|traveling travelled travelling|0PPT traveller|1LOC location or path|2DIR start point|4GOL destination
traverse.01|cross||0PPT traveller|1PPT wide area
trawl.01|trawl||0PAG trawler, agent|1LOC location trawled|2PPT thing trawled for
treacherous.01|dangerous and deceptive||1PPT treacherous entity (may require concatenation)
tread.01|to step through, create footstep in something||0PAG entity treading|1PPT entity tread (usually water)
treasure.01|cherish||0PPT experiencer, treasurer|1PAG treasured
treat.01|act towards an entity in a certain manner, assume that something has a particular attribute|treatment treating|0PAG assumer of attribute|1PPT entity treated|2PRD attribute
treat.02|buy for someone|treating|0PAG buyer, treater|1PPT treat|2GOL benefactive
treat.03|medical treatment|treatment give_treatment treating|0PAG doctor (etc)|1PPT patient|2PPT illness or injury|3MNR instrument
treat.04|affect a change in something by applying a substance|treatment treating|0PAG cause of change, agent|1PPT thing changing|2VSP substance, treatment
treat.05|handle (esp scholarly)|treatment treating|0PAG author|1PPT topic, subject
treatable.06|able to be treated, medically||0PAG doctor|1PPT patient|2PPT illness or injury|3MNR instrument (treatment)
treble.01|to make or become triple||0PAG cause of tripling, agent|1PPT entity tripled
tree.01|to drive up a tree||0PAG driver|1PPT thing driven|2GOL tree, location
trek.01|mode of motion||0PPT entity in motion|1LOC path, location
tremble.01|shake||1PPT thing trembling
tremor.01|shake||1PPT thing trembling
tremor.02|natural disaster: minor earthquake||1PPT ground shaken (plates, region, epicenter)|2EXT magnitude, generally Richter scale|3VSP death/injury toll|4VSP damages/cost
trend.01|be part of a trend||1PPT theme|2PRD attribute of arg1
trespass.01|to intrude, take advantage, overstep, enter without permission||0PAG trespasser, agent|1PPT entity trespassed on
triage.01|sort into groups based on severity of need|do_triage|0PAG sorter|1PPT patients, entities sorted|2GOL groups sorted into|3MNR rubric, based on
trial.06|medical trial, consumer trial, or similar||0PAG doctor|1PPT patient, consumer|2MNR medication/ treatment, thing tested
triangulate.01|pinpoint a location using known points and/or distances|triangulation|0PAG triangulator|1PPT location searched for|2MNR based on, known info
triangulate.02|surveying technique: dividing a region into equilateral triangles|triangulation|0PAG triangulator|1PPT region divided into triangles|2VSP triangle side length measurement|3VSP number of nodes
tribulate.01|(cause to) experience great troubles|tribulation|0PAG agent/causer of great trouble|1PPT entity experiencing great trouble|2PPT domain/descriptor of trouble
trick.01|to deceive||0PAG deceiver, agent|1PPT entity tricked|2PRD tricked into doing what?
trick.03|unusual feat||0PAG performer|1MNR type of trick|2GOL audience, beneficiary
trickle.01|to move or proceed slowly||0PAG agent, causer|1PPT entity trickling|2GOL destination
tricky.02|difficult||1PAG difficult thing (may require concatenation)
trifurcate.01|splitting in three|trifurcation|0PAG splitter|1PPT thing split|2PRD (3) end groups
trigger.01|begin, cause to begin|triggering|0PAG agent|1PPT theme(-creation)|2MNR instrument|3PRD secondary predication
trigger_off.02|start off||0PAG agent starting/triggering something|1PPT thing beginning, triggered off|2MNR instrument|3PRD attribute of arg1
trill.01|to sing or play with a vibratory or quavering effect||0PAG trill-er|1PPT utterance, trill|2GOL hearer
trim.01|slice||0PAG cutter|1PPT thing cut|2DIR medium, source|3MNR instrument
trim.02|reduce||0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3VSP start point|4PRD end point
trim.03|adorn, decorate||0PAG decorator|1GOL thing decorated|2PPT decorations
trim_down.04|trim down: reduce||0PAG cutter|1PPT thing reduced|2EXT amount reduced by|3VSP start point|4PRD end point
trip.01|what circuit breakers do||0PAG cause of trip, overload|1PPT thing tripped (circuit breaker)
trip.02|behave as if under the influence of drugs||0PAG entity tripping|1PPT mention of 'balls' or other intensifying object|2PPT drug or subject matter stimulus
trip.03|travel|make_trip take_trip|0PAG traveller|1GOL destination|2DIR source or from where|3DIR path
trip.04|fall||0PAG agent, entity stumbling|1LOC tripped over
triphasic.01|having 3 phases||1PPT thing with 3 phases
triple.01|to make three times as great||0PAG agent, causer|1PPT entity increasing|2EXT EXT, never mentioned|3DIR start point|4PRD end point
triumph.01|win, victory||0PAG winner|1PPT loser|2VSP competition
trivialize.01|make trivial||0PAG cause, agent|1PPT trivial thing
troll.01|troll||0PAG troller, agent|1LOC area trolled, location|2PPT thing trolled for, theme
trolley.01|trolley||0PAG agent, driver (transitive subject)|1PPT thing moved (intransitive subject, transitive object)|2LOC locations, or start point|3LOC destination
troop.01|troop||0PAG agent, transitive subject|1PPT theme, intransitive subject, transitive object|2DIR start point|3GOL end point|4LOC path
trot.01|mode of motion||0PPT trotter|1LOC path
trot_out.02|introduce, bring out/up||0PAG introducer|1PPT thing being brought up
trouble.01|upset slightly|troubled|0PAG cause of trouble|1PPT experiencer, one upset|2MNR instrument or manner (if arg0 also present)
trouble.05|exertion of effort|take_the_trouble go_to_trouble|0PAG external agent|1PPT entity exerting effort|2PRD thing tried
trouble.06|fight; engage in (generally violent) conflict|make_trouble cause_trouble stir_up_trouble make_scene|0PAG trouble-maker|1COM opponent|2CAU over what
trough.01|eat in a vulgar manner||0PAG eater|1PPT thing eaten
trough_out.02|reach the bottom||1PPT thing reaching the bottom
trounce.01|win over some competitor||0PAG winner|1PPT loser|2VSP competition
truck.01|drive a truck or carry via truck||0PAG driver|1PPT truck or load
trudge.01|mode of motion||0PPT entity in motion|1LOC path
true.01|truthful, factual, accurate, actual||1PAG truthful thing|2PPT attributive; pertaining to what
true.02|consistent, on target, adhering to||1PAG consistent, on target thing|2PPT consistent with what, target
true.03|loyal||1PPT loyal one|2GOL target of loyalty
trump.01|to outdo, get the better of||0PAG better one|1PPT entity trumped, lesser one
trumpet.01|mode of speaking||0PAG speaker|1PPT utterance|2GOL hearer
truncate.01|shorten/remove part of a word, mathematical figure||0PAG agent, cause of truncation|1PPT word, number being shortened|2EXT extent of truncation, how much was removed?|3VSP original length, size|4PRD end state, final length, size after truncation
truncheon.01|truncheon||0PAG hitter, agent, truncheoner(s)|1PPT victim, patient|2MNR instrument, truncheoned with what
trundle.01|move ungracefully||0PPT entity in motion|1LOC path
truss.01|truss||0PAG agent, binder|1PPT patient, thing trussed|2PPT second (optional) object, thing trussed *to*
trust.01|trust someone with something||0PAG truster|1PPT something|2GOL someone
trust.02|put faith in||0PPT truster|1PAG thing trusted
trustee.01|act as a trustee||0PAG trustee|1PPT corporation, entity entrusted to arg0
trustworthy.03|worthy of trust||0PAG truster|1PPT entity worthy of trust|2PRD what arg1 upholds, preserves, carries through with
try.01|attempt|give_try|0PAG agent/entity trying|1PPT thing tried
try.02|lawsuit|trial|0PAG litigant|1PPT entity tried (defendant/case)|2GOL adjudicator|3CAU tried for: crime/accusation
try.04|various idtioms: try one's hand at, try one's patience, etc.||0PAG tryer|1PPT thing tried (hand, patience)|2PRD attribute of Arg 1
try_out.03|audition||0PAG auditionee|1PPT role|2GOL casting agency
try_out.05|test the potential of something, taste/wear for the first time||0PAG tester|1PPT thing being tested
tsunami.01|tidal wave||1PPT water (might be the name of the body of water)|2EXT period length of the wave (generally measured in ft or m)|3VSP death/injury toll|4VSP damages/cost|5VSP run up (the height the water reaches above sea level)
ttp.01|having a specific blood clotting disorder||1PAG entity with TTP|2LOC in what region
tube.01|to raft or float, usually in an innertube|tubing|0PAG floater, boater|1MNR explicit mention of the float or tube used|2LOC river, location
tubular.02|relating to tubes; having a tube-like shape or features||1PPT thing relating to tubes
tubulate.01|acquire a tubular shape|tubulation|0PAG cause of tubulation|1PPT tubular entity
tubulovillous.01|exhibiting tubular and villous growth patterns or features||1PPT tubulovillous thing
tuck.01|put securely||0PAG tucker|1PPT tucked|2GOL place
tuck_away.02|give criminal sentence||0PAG tucker|1PPT tucked|2EXT sentence
tuck_in.03|put your shirt in your pants||0PAG tucker|1PPT shirt
tug.01|carry by tugging||0PAG dragger|1PPT thing dragged|2GOL direction, destination
tug.02|pull (on)||0PAG puller|1PPT thing pulled
tug.03|pull with end result||0PAG puller, tugger|1PPT thing tugged|2PPT other thing tugged or secondary attribute, result of arg1
tumble.01|fall||0PAG causer of falling|1PPT logical subject, patient, thing falling|2EXT EXT, amount fallen|3DIR start point|4GOL end point, end state
tune.01|align with a certain frequency|tuning|0PAG causer|1PPT entity tuned|2GOL entity tuned for
tune_in.02|to adjust the controls on a radio or television||0PAG adjuster of radio/tv|1PPT entity tuned (radio, etc)|2GOL broadcast, channel, etc
tune_out.03|ignore, pay no heed to||0PAG ignorer|1PPT entity tuned out
tunnel.01|dig for something, creating tunnels in|tunneling|0PAG digger, delver|1LOC dug/delved into/through|2PPT thing tunneled for, goal/theme (unlikely)|3MNR instrument (also unlikely)
turbulence.01|instability in airflow, bumpy, roiling, rough|turbulent|1PPT substance flowing roughly
turf.01|turf||0PAG turfer, agent|1PPT turf itself, theme|2GOL thing turfed, destination
turmoil.01|unrest, aggitation||1PPT entity in turmoil|2ADJ attribute of arg1 experiencing turmoil (if separate from arg1)
turn.01|rotation, motion in a new direction|turning take_turn|0PAG turner|1PPT thing turning
turn.02|transformation, becoming|take_turn|0PAG causer of transformation|1PPT thing changing|2PRD end state|3VSP start state
turn.03|idiomatic: turn thumbs down on = reject||0PAG rejecter|1PPT thumbs|2GOL thing rejected
turn.14|depend, hang||0PAG depender|1PPT depended on
turn.16|produce, nonphrasal||0PAG producer|1PPT us. 'profit'
turn.18|turn 'one's back' or 'a blind eye': ignore purposefully||0PAG turner|1PPT back/blind eye|2GOL entity ignored
turn_around.23|cause to rotate exactly 180 degrees so that the front is facing what was the back|turning_around|0PAG turner|1SE1 thing turning|2AXS axis/centerpoint of rotation
turn_around.24|spin for (probably) one or more complete rotations; give a twirl|turning_around|0PAG turner|1SE1 thing turning|2AXS axis/centerpoint of rotation
turn_away.04|reject||0PAG turner|1PPT thing turned away|2DIR turned-away-from
turn_down.05|reject||0PAG rejecter|1PPT thing rejected
turn_in.06|give, hand in||0PAG giver|1PPT thing given|2GOL entity given to
turn_in.22|surrender to authorities, as a criminal/rule violator||0PAG agent|1PPT entity turned in; criminal/rule violator|2GOL authorities|3VSP crime/violation
turn_off.07|cause to be off||0PAG turner off|1PPT thing which becomes off
turn_off.08|cause to reject||0PAG causer|1PPT rejecter|2GOL thing rejected
turn_on.13|cause to be on||0PAG cause of on-ness|1PPT lamp, etc
turn_out.09|cause to be off||0PAG turner out|1PPT thing turned out
turn_out.10|produce, create||0PAG creator|1PPT creation|2DIR created-from, thing changed|3GOL benefactive
turn_out.11|seem||1PPT thing seeming|2PRD attribute
turn_out.17|(cause to) turn out: appear, show up||0PAG cause|1PPT those appearing
turn_over.12|submit, give, exchange||0PAG giver|1PPT thing given|2GOL entity given to|3PPT in-exhange-for
turn_up.15|(cause to) appear||0PAG agent, causer of appearance|1PPT thing appearing
turnabout.01|motion in a new direction||0PAG agent of turner (transitive)|1PPT entity in motion
turnabout.02|transformation, becoming||1PAG entity undergoing change|2DIR start state|3PRD end state
turnover.01|upset, knock over, turn turtle||0PAG agent, causer|1PPT thing upset
turnover.02|give to someone||0PAG giver|1PPT thing given|2GOL entity given to
turtle.01|render helpless by flipping over onto back||0PAG causer of flipping|1PPT thing flipped
tussle.01|tussle||0PAG first fighter|1COM second fighter, if separate
tutor.01|teach closely|tutoring|0PAG tutor|1GOL student|2PPT subject
twang.01|pluck a stringed, twangy instrument||0PAG musician|1PPT guitar/string, etc.|2MNR guitar pick, etc.
twang.02|motion sound, directional||0PAG causal agent (rare)|1PPT thing producing the twanging noise|2LOC path|3GOL destination
twang.03|twitch or throb with pain||0PPT agent, experiencer|1PPT body part twanging|2CAU cause of twanging
twang.04|pronounce with a nasal twang||0PAG speaker|1PPT utterance or accent/language|2GOL hearer
tweak.01|tweak, cause change||0PAG tweaker|1PPT thing tweaked
tweak.02|tweak on drugs||1PPT drug user tweaking|2CAU drug mention
tweet.01|make the noise 'tweet', make tweety sounds||0PAG bird|1PPT message conveyed|2GOL recipient, tweeted-to
tweet.02|post a short message on twitter||0PAG tweet-er, composer of message|1PPT message|2GOL tweeted to; followers or blog
tweeze.01|to capture, obtain||0PAG one doing the tweezing|1PPT thing(s) tweezed|2MNR instrument, tweezed with (unlikely)
twiddle.01|to turn over or around, fiddle with||0PAG turner, fiddler, agent|1PPT entity twiddled
twig.01|branch out (like a twig)||1PPT thing branching
twin.01|match exactly, like an identical twin||0PAG person performing match|1PPT first thing matched|2PPT second thing, matched with what
twine.01|wrap||0PAG cause, agent|1PPT string-like object|2LOC hub, axis, ball
twinge.01|sharp, sudden, stinging pain||0PAG causer of pain|1PPT thing hurting
twinkle.01|twinkle||1PPT entity twinkling
twirl.01|(cause to) move in a circle quickly||0PAG cause of twirling|1PPT thing twirling|2LOC axis
twist.01|to change form, shape, etc, compression with a spiral motion||0PAG cause of change, agent|1PPT entity twisted
twisted.02|mentally disturbed||0PAG stimulus, twisted about what|1PPT twisted sister
twister.01|natural disaster: tornado||1PPT whirling element; mention of wind or fire|2EXT fujita scale (F1-F5)|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT diameter
twitch.01|(cause to) move spastically|twitching|0PAG causer of motion|1PPT thing twitching
twitter.01|to utter a succesion of small, tremulous sounds, as a bird||0PAG twitter-er (twit?)
twotime.01|simultaneous amorous affairs||0PAG cheater|1PPT victim|2COM accomplice
tympanic.01|sounding like a drum||1PPT drum-like entity
type.01|use a typewriter|typing|0PAG writer|1PPT text
type.03|identify as belonging to a certain category, determining type of (e.g. blood type)|typing|0PAG agent, one categorizing|1PPT thing placed in a category|2PRD category itself
type_up.02|phrasal typing, using a typewriter|typing_up|0PAG writer|1PPT text
typeset.01|set into type|typesetting|0PAG agent, typesetter|1PPT document|2MNR font, characters, typeset how
typhoon.01|natural disaster: pacific tropical cyclone||1PPT wind|2EXT intensity|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT radius
typical.02|usual||1PAG usual thing|2PPT entity arg1 is typical for/of
typify.01|serve as an example of a class||0PAG example|1PPT class
tyrannize.01|act like a tyrant, terrorize||0PAG tyrant|1PPT people tyrannized|2MNR instrument(s) of terror!
ubiquitinate.01|ubiquitinate|ubiquitination|0PAG agent of ubiquitination (e.g. scientist)|1PPT thing ubiquitinated|2MNR instrument|3PRD result of ubiquitination
ubiquitous.01|omnipresent||1PAG omnipresent thing|2PPT ubiquitous to what condition/situation
uco.01|take a urinary catheter out||0PAG remover of catheter|1PPT patient or place relieved of catheter
ulcerate.01|make ulcer|ulcerated ulceration|0PAG agent, causer of ulcers|1PPT patient, thing with an ulcer
ulcerative.02|pertaining to or of the nature of ulcers||1PPT thing pertaining to ulcers
ultrafilter.01|filtration through a semi-premeable membrane allowing ontly small molecules through|ultrafiltration ultrafiltered|0PAG agent or instrument|1PPT things removed|2DIR liquid Arg1 is being removed from
ultrasound.01|use sonography|US do_ultrasound|0PAG agent; doctor; technician|1PPT subject
ululate.01|to utter howling sounds, as in shrill, wordless lamentation||0PAG howler|1PPT the howl itself
umbilication.01|creating a navel-like depression or dimpling||0PAG causer|1PPT entity with depression
umpire.01|umpire||0PAG umpire, agent|1GOL game umpired, theme
unable.01|not capable||1PAG entity without ability|2PPT disability itself; what is arg1 incapable of?
unacceptable.01|not able to be accepted||0PAG non-acceptor|1PPT thing not accepted|2DIR not accepted from; source|3PRD attribute
unaccompanied.01|alone||0PAG accompanier|1PPT accompanied|2DIR start point|3GOL end point
unaffected.01|not changed, influenced or modified||0CAU thing that has no effect|1PPT unaffected entity
unaltered.01|unchanged||0PAG causer of change|1PPT thing changed|2PRD end state|3MNR start state
unamerican.01|not characteristic of "america"||1PPT unamerican entity/act (may require concatenation)
unattainable.01|not able to be reached, gotten||0PAG entity reaching|1PPT goal not reached
unauthorized.01|not having permission||0PAG authority|1PPT unauthorized activity/thing|2PPT secondary agent not having permission|3PRP arg1 unauthorized for what purpose
unavailable.01|not able to be used||1GOL unavailable to whom? entity not having access to arg2|2PPT thing not able to be used
unavoidable.01|unable to be avoided||0PAG would-be avoider|1PPT thing not avoided
unaware.01|not cognizant||0PAG unaware entity|1PPT of what
unban.01|to undo a ban|un-ban unbanning un-banning|0PAG person, cause undoing ban|1PPT action currently prohibited by ban, soon to be unbanned action|2PPT secondary agent, person unbanned from doing arg1 when separate
unbearable.01|not able to be held, endured||0PAG endurer|1PPT thing endured|2GOL benefactive|3PRD secondary predication on arg1
unbelievable.01|not to be believed||0PAG nonbeliever|1PPT thing not able to be believed|2PRD secondary predication on arg1
unbelievable.02|over the top, perhaps with skill||1PAG over the top/skilled entity|2PPT area of expertise
unblock.01|remove obstacles||0PAG remover|1PPT thing blocked
unbolt.01|unbolt||0PAG unbolter, agent|1PPT thing unbolted|2PPT unbolted from, source
unbuckle.01|unbuckle||0PAG unbuckler, agent|1PPT thing unbuckled, patient|2PPT unbuckled from, source
unburden.01|remove a load||0PAG unloader|1DIR carrier|2PPT load
unbutton.01|unbutton||0PAG unbuttoner, agent|1PPT thing unbuttoned, patient|2PPT unbuttoned from, source
uncap.01|remove cap||0PAG remover|1PPT thing uncapped|2MNR instrument
uncertain.01|not guaranteed, sure||0PAG unconfident believer|1PPT proposition not guaranteed (may require concatenation)
unchain.01|unchain||0PAG unchainer, agent|1PPT thing unchained, patient|2PPT unchained from, source
unchanged.01|untransformed||0PAG agent of transformation|1PPT thing not transformed|2MNR start state|3PRD would-be end state
uncivilized.01|uneducated, unrefined||0PAG agent attempting to civilize|1PPT uncivil entityact (may require concatenation
unclamp.01|unclamp||0PAG unclamper, agent|1PPT thing unclamped, patient|2PPT unclamped from, source
unclasp.01|unclasp||0PAG unclasper, agent|1PPT thing unclasped, patient|2PPT unclasped from, source
unclear.01|not apparent, obvious||0PAG causer of lack of clarity, failing to make clear|1PPT what isn't clear, obvious|2GOL perceiver
unclear.02|obstructed in some way, murky||1LOC thing that is obstructed, unclear|2PPT obstruction
unclip.01|unclip||0PAG unclipper, agent|1PPT thing unclipped, patient|2PPT unclipped from, source
unclog.01|remove an obstruction to a passage||0PAG agent|1GOL passage|2PPT substance previously blocking passage
unclothe.01|strip coverings from||0PAG stripper|1PPT thing divested of covering|2VSP clothing/covering removed
uncoil.01|uncoil||0PAG uncoiler, agent|1PPT thing(s) uncoiled, patient|2MNR instrument, when separate from arg0
uncomfortable.01|not providing comfort||0PAG thing giving discomfort|1PPT entity feeling discomfort
uncommitted.01|not pledged, designated to||0PAG agent of commitment|1PPT entity not committed|2GOL committed to
uncommon.01|not usual, average or widespread||1PAG unusual, rare thing|2ADV entity observing, perceiving arg1 as uncommon
uncomplicated.01|straight-forward||0PAG causer of non-complication|1PPT uncomplicated thing|2GOL entity not experiencing complication
unconcerned.01|not worried||0PAG potential causer of concern|1PPT entity who isn't worried
unconscionable.01|enacted (as if) without a conscience||0PPT entity without a conscience|1PPT unconscionable act
unconscious.01|not aware of||0PAG entity who isn't aware|1PPT unaware of what
unconscious.02|knocked out; unawake from a medical standpoint||1PPT unawake entity
unconstitutional.01|not adhering to the constitution||1PPT thing that does not adhere to the constitution
unconstrain.01|not restricted||0PAG agent, entity allowing or causing unhindered action|1PPT theme (unhindered action or object)|2PRD secondary predication or action, unconstrained from X|3MNR instrument, when seperate from arg0
uncontrolled.01|not controlled||0PAG controller|1PPT controlled|2MNR instrument
uncooperative.01|not willing to work together||0PAG first cooperator|1COM second cooperator|2PPT shared task
uncover.01|discover||0PAG discoverer|1PPT thing discovered|3PRD secondary attribute
undecided.01|not resolved||0PAG agent/cause of decision|1PPT thing not decided|2GOL benefactive
undeclared.01|unannounced||0PAG announcer|1PPT thing not declared|2GOL hearer|3PRD attributive (declaration about)
undefined.01|not defined||0PAG describer|1PPT thing defined|2PRD attribute, defined-as
undemocratic.01|not of/for the people||1PAG entity that is not democratic
under_way.04|in progress|underway|1PPT thing in progress
underachieve.01|achieve less than some benchmark|underachievement|0PAG underachiever|1PPT thing underachieved (or domain of underachievement)
underappreciated.01|not valued highly enough||0PAG underappreciator|1PPT thing not valued highly enough
underbid.01|bid lower than||0PAG bidder|1PPT item|2PPT higher bidder
undercharge.01|undercharge||0PAG undercharger, receiver of money|1VSP undercharge, money|2GOL undercharged, giver of money|3CAU cause, product
undercut.01|counteract, prevent||0PAG preventer, agent|1PPT thing counteracted
underestimate.01|underestimate, perceiving something as having lower value than it actually has|underestimation|0PAG underestimator|1PPT thing underestimated|2EXT by how much
undergo.28|experience, undergo|under_go|1PPT experiencer|2PAG experienced
underground.01|not widely known by the populace||1PPT underground thing
underinflate.01|cause to expand, but not enough||0PAG causer of expansion, agent|1PPT thing grown|2EXT amount increased by, EXT or MNR|3DIR start point|4GOL end point
underlay.01|put something under or beneath||0PAG entity doing the laying|1GOL thing on top|2PPT thing being put underneath
underlie.01|act as the foundation for||0PPT thing acting as a foundation|1PPT foundation for what?
underline.01|to draw a line under or emphasize||0PAG drawer of line, emphasizer, agent|1PPT entity underlined
undermine.01|weaken, not quantifiable, weaken from below|undermining|0PAG causal agent|1PPT thing weakening
undermine.02|surgically seperate from underlying structure|undermining|0PAG entity causing seperation|1PPT thing being divided|2DIR source, separated from
underpenetrate.01|not enter far enough|underpenetration|0PAG entity entering|1PAG place or thing entered
underperform.01|to perform not as well as smth else||0PAG underperformer|1PPT entity compared to
underpin.01|support|underpinning|0PAG supporter|1PPT person or project being supported
underpredict.03|predict to be less than is true|under-predict under_predict underprediction under-prediction under_prediction|0PAG predictor|1PPT prediction|2EXT measure of difference between prediction and reality
underprice.01|give a too-low price||0PAG giver of price|1PPT commodity
underreact.01|fail to give an adequate response||0PAG reactor|1PPT thing reacted to|2MNR reaction itself
underrepresent.01|(present as) having fewer representatives than ideal/actual||0PAG presenter|1PPT thing, group underrepresented|2LOC domain in which arg1 is underrepresented
underscore.01|emphasize||0PAG emphasizer|1PPT utterance|2GOL hearer (rare)
undersell.01|sell some commodity at a lower price than the competition||0PAG seller|1PPT competition
undersell.02|sell less of something, withold sales of a good||0PAG seller witholding a good|1PPT good, thing being sold|2GOL buyer, arg 1 sold to whom|3VSP price paid|4GOL benefactive
understaff.01|fail to provide enough staff support|understaffing|0PAG entity responsible for hiring staff|1GOL event/job understaffed|2PPT employees in short supply
understand.01|understand, comprehending|understanding have_understanding|0PAG understander|1PPT thing understood|2PRD attribute of arg1
understandable.02|capable of being understood||0PAG understander|1PPT thing that can be understood|2PRD understood as; secondary predication on arg1
understate.01|minimally state (such as reporting a quantity at a level too low)|understatement|0PAG stater|1PPT entity understated|2EXT quantity
understudy.01|understudy||0PAG understudy, agent|1GOL role understudied for, theme
undertake.01|to decide or agree to do, endeavor|undertaking|0PAG entity taking on the endeavor|1PPT the endeavor
underuse.01|to not put to use effectively||0PAG underuser, agent|1PPT entity underused
underutilize.01|to not put to use effectively|under_utilize under-utilize|0PAG underutilizer, agent|1PPT entity underutilized
undervalue.01|establish a cost, value that's too low||0PAG entity establishing value|1PPT commodity being valued|2EXT difference from proper value, EXT
underweight.01|bias or underload||0PAG agent weighting something|1PPT entity underweighted|2PRD attribute, underweighted in what way?
underwrite.01|provide money|underwriting|0PAG financ(i)er|1PPT thing financed
undesirable.01|not worthy of wanting||0PAG non-wanter|1PPT not wanted
undetectable.01|not able to be found||0PAG detector|1PPT detected|2MNR instruemtn, process
undevelop.01|adjectival-only usage: never been developed||0PAG would-have-been developer|1PPT space/thing never developed
undevelop.02|remove previously existing development||0PAG undoer of development|1PPT thing losing its development
undislodgeable.01|not able to be dislodged||0PAG agent|1PPT thing that can't be dislodged|2DIR location where arg1 is stuck
undisputed.01|not contested||0PAG first arguer|1COM second arguer|2PPT topic
undo.01|to reverse or annul|undoing|0PAG doer of deed, agent|1PPT entity undone
undock.01|unsecure/release a boat from the dock|undocking|0PAG agent, sailor|1PPT boat|2DIR dock
undress.01|to remove clothes||0PAG person removing clothes|1PPT person (soon to be not) wearing clothes|2PRD attribute, clothes removed
undulate.01|to move in a wavy pattern||0PAG cause of motion, agent|1PPT entity in motion
unearth.01|to uncover||0PAG agent, causer|1PPT thing uncovered
uneasy.01|uneasy||0PAG agent, cause of unease|1PPT entity actually feeling uneasy|2PPT cause, uneasy about what? (non-agentive)
unemployed.01|not having a job||0PAG employer|1PPT employee|2PRD job
unequal.01|not the same as, unbalanced||1PPT one side of the equation|2PPT other side of the equation|3VSP attribute, quality in which 2 things are not equal
unethical.01|not morally upstanding||1PPT unethical entity/act (may require concatenation)
uneventful.01|without significant incident||1PPT uneventful thing
unexpected.01|not anticipated||0PAG expecter|1PPT thing not expected
unexplain.01|take back or cause to lack an explaination||0PAG explainer|1PPT thing explained|2GOL explained to
unfair.01|unjustly beneficial to one side||0PAG agent of an unfair action|1PPT unfair action, thing that is inherently unfair|2GOL affected entity
unfasten.01|unfasted||0PAG unfastener, agent|1PPT thing unfastened, patient|2PPT unfastened from, source
unfavorable.01|choosen as less desirable||0PAG entity bestowing favor|1PPT entity not receiving favor|3GOL compared to what
unfix.01|unfix||0PAG entity unfixing, agent|1PPT thing unfixed, patient|2PPT unfixed from, source
unfold.01|cause to become unfolded||0PAG unfolder|1PPT thing that used to be folded
unfold.02|progress, come about||1PPT topic
unforgettable.01|certain to be remembered||0PAG entity who can't forget|1PPT thing not forgotten
unforgivable.01|not able to be absolved from blame||0PAG agent unable to forgive|1PPT entity not forgiven|2VSP crime of arg1, if in addition to arg1
unfortunate.01|experiencing misfortune, bad luck||1PPT experiencer of misfortune|2VSP misfortune; unfortunate turn of events
unfounded.01|baseless, without grounds, unsupported||1PPT unfounded thing
unfreeze.01|(cause to) thaw, or by metaphorical extension, become mobile, active again|unfrozen|0PAG agent|1PPT thing thawing, becoming mobile/active
unfurl.01|(cause to) become unfurled||0PAG agent, cause of unfurling|1PPT entity unfurled
unglue.01|unglue||0PAG ungluer, agent|1PPT thing unglued, patient|2PPT unglued from, source
ungrateful.01|not thankful||0PAG ingrate|1PPT entity not thanked|2GOL for what
unground.01|remove electrical ground connection (or metaphorical extension)||0PAG agent|1PPT thing no longer connected to ground potential
unground.02|release from stay-at-home punishment||0PAG parent/guardian|1PPT child who has done his or her time|2VSP domain from which the child was grounded
unground.03|not ground up||0PAG grinder|1PPT thing not ground up
ungrounded.04|not having a connection to ground potential (or metaphorical extension)||0PAG causer of ungroundedness|1PPT entity not connected to ground
ungrounded.05|uncover, unearth|unground|0PAG causer of uncovering|1PPT entity not covered
unhappy.01|sad, joyless||0PAG agent/cause/stimulus of unhappiness|1PPT unhappy entity|2CAU what arg0 did to create arg1's unhappiness (if all present)
unharmed.01|uninjured, not damaged||0PAG potential causer of harm|1PPT entity not harmed|2MNR instrument, if in addition to arg0
unheard.01|unknown, rare to nonexistent, not perceived aurally||0PAG (non)hearer|1PPT rare thing, sound|2DIR source
unhinge.01|to disrupt, confuse||0PAG cause, agent|1PPT entity unhinged
unhinge.02|disconnect||0PAG agent, causer of disconnection|1PPT topic, focus|2PPT disconnected from, if separate from arg1
unhitch.01|unfasten||0PAG causer of unfastening|1PPT horse (or whatever)|2PPT location of former hitching
unhook.01|unhook||0PAG entity unhooking, agent|1PPT thing unhooked, patient|2PPT unhooked from, source
uniform.01|to provide with uniforms||0PAG causer of non-nudity, agent|1GOL person(s) dressed|2PPT clothes, uniform
uniform.02|consistent||1PPT consistent thing(s)|2VSP specific aspect of arg1 that is uniform
unify.01|join together, joining into a unified whole|unification|0PAG joiner, agent|1PPT first (or all) thing(s) unified|2PPT second thing unified, if separate from arg1|3ADJ unification in what domain|4PRD unified whole
unindicted.01|not having been indicted||0PAG would-be accusor, accusor lacking evident to indict|1PPT un-accused|2CAU crime
uninfect.01|keep free from infection|uninfection|0PAG cause of lack of infection, not germ|1PPT entity free of infection|2MNR germ
uninformed.01|not in the know||0PAG informant|1GOL entity who doesn't know|2PPT information, subject matter
uninhabitable.01|not able to be lived in||0PAG would-be inhabitant|1LOC unsuitable habitat
uninvolved.01|not connected, associated, wrapped up in||0PAG causer of inclusion|1PPT entity not involved|2LOC second entity which arg1 is involved with/in/by
uninvolved.02|uncomplicated, not convoluted||1PPT uncomplicated thing
union.02|the act of joining, uniting||0PAG uniter, agent|1PPT (first) thing(s) being united|2PPT other things, if separate from Arg1|3PRD unified whole|4VSP specific aspect of arg1 and arg2 being unified
unionize.01|to organize or join a labor union||0PAG agent, causer|1PPT entity joining a union
unique.01|individualistic, one of a kind||1PAG unique thing|2GOL entity applied exclusively to
unite.01|make into one|united|0PAG uniter, agent|1PPT (first) thing(s) being unified|2PPT other things, if separate from arg1|3VSP unified whole
universal.01|shared by all||1PPT universal thing|2GOL shared by
unjust.01|unfair||0PAG agent of unjust actions|1PPT action/thing that is unfair|2GOL target of unjust actions
unjustifiable.01|not able to be justified, supported as right||0PAG justifier|1PPT thing not able to be justified|2MNR explicit instrument|3PRD secondary predication|4GOL justified to; whom arg0 is 'splainin to.
unkind.01|not nice to||0PAG agent of unkindness|1PPT unkind action/thing|2GOL target of unkind behavior
unknown.01|lacking awareness of||0PAG non-knower|1PPT thing that isn't known|2PRD attributive (unknown about or of)
unlabored.01|not accomplished with difficulty||0PAG non-laborer|1PPT thing done without suffering
unlace.01|unlace||0PAG entity unlacing, agent|1PPT thing unlaced|2PPT unlaced from, source
unlatch.01|unlatch||0PAG unlatcher, agent|1PPT thing unlatched, patient|2PPT unlatched from, source
unleash.01|let loose||0PAG letter loose|1PPT loose thing
unlikely.01|not probable||1PAG likely thing (concatenation may be required)
unlimited.01|not having a limit||0PAG agent, limiter|1PPT entity not having a limit|2PPT the limit itself
unload.01|get rid of||0PAG agent, entity getting rid of something|1PPT thing gotten rid of|2MNR instrument or manner, if separate from agent
unload.02|cause to be unburdened|unloading|0PAG unloader, agent|1DIR beast of burden|2PPT cargo|3MNR instrument
unlock.01|detach, open|unlocked|0PAG entity with a key, agent|1PPT thing that was locked|2PPT what it was locked to
unmask.01|to disclose the true character of||0PAG discloser, agent|1PPT entity unmasked
unnecessary.01|non-essential||1PAG non-essential entity|2GOL not essential to/for what
unnerve.01|cause to be nervous||0PAG cause|1PPT patient, entity become nervous|2MNR instrument or manner
unobscured.01|not obscured, allowing a clear view||0PAG would-be causer of unclear view|1PPT entity not obscured|2PPT not obscured from (entity able to see, usually)
unoccupy.01|not be in a certain location|unoccupied|0PAG non-occupant|1PPT location not occupied
unopacified.01|not having become opaque (us. by absorption of dye)||0PAG causer of lack of opacity (what causes dye not to reach arg1)|1GOL thing that has not become opaque|2PPT dye, opacifying substance
unorthodox.01|breaking with tradition||1PPT unorthodox entity
unpack.01|unload, remove stuff|unpacked|0PAG unpacker, agent|1PPT thing(s) unpacked, theme|2DIR unpacked from, container
unpeg.01|unpeg||0PAG entity unpegging, agent|1PPT thing unpegged|2PPT unpegged from, source
unpin.01|unpin||0PAG entity unpinning, agent|1PPT thing unpinned, patient|2PPT unpinned from, source
unplayable.01|game play: not able to be played||0PAG player|1PPT game that can't be played|2MNR instrument used to play game (or not)|3COM opponent
unplayable.02|not able to be performed, musically||0PAG musician|1PPT piece performed|2MNR instrument
unplayable.03|role not able to be played, theatrically||0PAG actor|1PPT role
unplug.01|pull the plug||0PAG puller, agent|1PPT thing unplugged
unpredictable.01|not able to be forecast||0PAG fortune teller|1PPT prediction not made
unquote.01|parenthetical discourse expression "quote unquote"||0PAG subject, "unquoter", usually null|1PPT quoted utterance (will not be there if sentence is treed properly)
unravel.01|(cause to) fall apart||0PAG unraveller|1PPT thing unravelling
unreal.01|not actual||1PAG unactual thing
unreasonable.01|irrational, not based on reason||1PPT unreasonable entity/act (may require concatenation)
unreel.01|remove from a reel||0PAG remover|1PPT thing removed
unrelated.01|not involved, connected||0PAG entity drawing comparison, outside agent|1PPT first entity|2PPT second entity, unrelated to whom/what
unrelated.02|not blood relations||1PPT first entity|2PPT second entity, non-kin
unreliable.01|not to be counted on||0PAG relier|1PPT unreliable entity|2PRP for what purpose
unremarkable.01|not worthy of being noted, remarked on||0PAG entity taking note|1PPT unremarkable thing
unremarkable.02|not indicating a particular condition or outcome||1PAG unremarkable entity|2PPT condition or outcome not indicated
unrepentant.01|not sorry||0PAG entity who isn't sorry|1PPT for what possibly shameful act|2GOL listener, potential recipient of apology
unreported.01|not reported||0PAG non-reporter|1PPT information not reported
unresectable.01|unable to be surgically removed||0PAG surgeon|1PPT entity removed|2DIR from where
unresolve.01|be unable to solve||0PAG agent, solution searcher|1PPT thing not resolved|2COM comitative, unresolved with|3PRD attribute, unresolved to or at
unresponsive.01|not reacting to treatment/stimulus||0PAG responder|1GOL in response to|2PPT the non-response
unrevealing.01|not presenting new info||0PAG cause of revelation|1PPT thing (not) revealed|2GOL not revealed to whom? audience|3PRD attribute of arg1, not revealed-as
unroll.01|unroll||0PAG unroller, agent|1PPT thing no longer rolled (up)
unsafe.01|hazardous, unprotected|unsafer|0PAG dangerous entity|1PPT unprotected entity
unsatisfactory.01|not meeting the acceptable standard||1PAG unsatisfactory entity|2VSP skill/domain
unscrew.01|unscrew||0PAG entity unscrewing, agent|1PPT thing unscrewed, patient|2PPT unscrewed from, source
unscrupulous.01|not meticulous/principled||1PAG unscrupulous one|2PPT about what, in what domain
unseal.01|to remove a seal||0PAG agent, causer|1PPT entity unsealed
unseat.01|remove from office||0PAG entity removing|1PPT thing being removed|2DIR removed from
unsettle.01|cause anxiety, anxious|unsettled unsettling|0PAG causer of anxiety|1PPT anxious entity|2MNR instrument
unsettled.02|unresolved||0PAG agent of resolution|1PPT thing resolved|2COM comitative|3PRD attribute
unsew.01|unattach by removing sewn threads||0PAG agent|1PPT patient, thing(s) being unsewn|2MNR instrument of unsewing|3PRD attribute of Arg1, end state
unshackle.01|to remove shackles||0PAG agent, unshackler|1PPT thing unshackled|2PPT unshackled from what
unspecified.01|unknown||0PAG cause of unknowing|1PPT thing unknown
unstable.01|unsettle, destabilize||0PAG agent, cause|1PPT thing unstabled
unstable.02|not held in equilibrium||1PPT unstable entity|2PRD position/attribute not held in equilibrium
unstaple.01|unstaple||0PAG entity unstapling, agent|1PPT thing unstapled, patient|2PPT unstapled from, source
unstitch.01|unstitch||0PAG entity unstitching, agent|1PPT thing unstitched, patient|2PPT unstitched, source
unstructured.01|not having a structure||0PAG agent of structuring|1PPT thing not having a structure|2PRD attribute of the structure
unsubscribe.01|end a subscription||0PAG entity ending subscription|1PPT thing no longer subscribed to
unsuccessful.01|not accomplishing some task||0PAG non-achiever|1PPT task not achieved
unsuitable.01|not appropriate, fitting||1PAG thing not fitting; unsuitable thing|2PPT for/in relation to what
unsupervised.01|not watched over, chaperoned||0PAG potential supervisor|1PPT entity not supervised
unsure.01|not having strong belief/confidence||0PAG not quite believer|1PPT not quite belief
unswerving.01|steadfast||0PAG steadfast entity|1VSP path held to
untangle.01|disentangle|untangling untangled|0PAG agent, disentangler|1PPT thing disentangled|2DIR disentangled from what
unteach.01|make forget learning||0PAG unteacher|1PPT subject|2GOL (former) student
unthaw.01|defrost||0PAG causer of defrosting|1PPT item losing its frost
untie.01|unattach||0PAG agent, entity doing the untying|1PPT patient, thing(s) being untied|2PPT untied from
untrustly.01|have no confidence in||0PPT distruster, Experiencer|1PAG something|2PRD attribute
untrustworthy.01|not worthy of trust||0PAG (non) truster|1PPT entity not worthy of trust|2PRD what is not upheld/preserved by arg1
unusual.01|not the norm||1PPT unusual thing|2GOL attributive: entity arg1 is unusual for
unveil.01|display, show, reveal, introduction of something new|unveiling|0PAG agent, entity revealing|1PPT thing shown|2GOL viewer
unwatchable.01|not suitable for/capable of being viewed||0PAG observer|1PPT thing not watched
unwelcomed.01|not welcome||0PAG welcomer|1PPT entity not welcomed|2GOL not welcomed to
unwilling.01|not agreeable to some state/action||0PAG agent, stubborn one|1PPT state/action not agreed to
unwind.01|(cause to) be uncoiled||0PAG unroller|1PPT thing unrolled or unrolling
unwind.02|relax||1PPT relaxer|2MNR instrument
unwinnable.01|not able to be won||0PAG entity who can't win|1PPT prize not able to be won|2PPT contest not able to be won|3GOL beneficiary|4GOL opponent|5VSP in exchange for
unwise.01|characterized as lacking wisdom||1PPT entity lacking wisdom (may require concatenation
unworkable.01|unable to be made to function||1PPT thing that doesn't function|2GOL beneficiary
unworkable.02|unable to be manipulated (physically, usually)||1PPT thing that can't be manipulated|2PRD end state
unyielding.01|not giving way||0PAG entity not giving way|1PPT what is not yielded|2GOL recipient
unzip.01|unzip||0PAG unzipper, agent|1PPT thing unzipped, patient|2PPT unzipped from, source
up.01|make higher||0PAG causer|1PPT ante
up.02|at an increase||1PPT increased entity|2EXT EXT|3DIR start point|4LOC end point|5VSP specific aspect of/domain in which arg1 is increased
up.03|spatially up high, or at the upper end of something||1PAG entity that is up high|2LOC high place, upper end of what spatial body
up.04|awake and perhaps out of bed/mobile||1PAG awake and mobile entity|2DIR former state/location of repose
up.05|informed with current knowledge||1PAG informed entity|2PPT subject matter informed about
up_creek-13|up a creek without a paddle: be in a difficult situation|up_creek up_shit_creek|1PAG entity in trouble|2DOM subject matter of the difficulty|3MNR mention/ description of paddle|4MNR mention/ description of boat
up_front.02|be straightfoward and honest with||0PAG speaker, one who is direct and honest|1PPT subject matter, about what|2GOL listener
upbraid.01|to find fault with or reproach severely||0PAG upbraider|1PPT guilty party|2CAU crime, fault
update.01|make more modern, bring up to date||0PAG updater|1PPT thing becoming more modern
update.02|tell someone news as it comes||0PAG teller|1GOL hearer|2PPT news
upgrade.01|replace||0PAG replacer, agent|1PPT old thing|2PRD new thing
upgrade.02|improve||0PAG cause of improvement, agent|1PPT thing improving|2EXT amount, EXT|3DIR start point|4PRD end point
upheave.01|heave upwards; turbulence, turmoil, agitation|upheaval|0PAG causer of agitation|1PPT entity disrupted
uphold.01|lend aid, credence to||0PAG helper|1PPT person or project being supported
upholster.01|add nice things to furniture||0PAG artisan|1PPT furniture|2VSP padding, springs, etc
uplift.01|cause increase in elevation|uplifting|0PAG elevator, Agent|1PPT logical subject, patient, thing rising
uplift.02|lift spirits|uplifting uplifted|0PAG mood enhancer|1PPT entity cheered up|2MNR instrument, if separate from arg0
upload.01|to transfer data||0PAG agent, uploader|1PPT data, thing uploaded|2GOL patient, uploaded to what
uppercase.01|use uppercase lettering|uppercasing|0PAG agent|1PPT lettering given in uppercase
uppercut.01|an upward blow to opponent's chin||0PAG pugilist|1PPT opponent
upraise.01|elevate, lift up|upraised|0PAG raiser|1PPT thing raised
upregulate.01|increase a cellular response to a molecular stimulus|upregulation|0PAG intentional agent of upregulation (e.g. scientist)|1PPT thing upregulated (e.g. protein or another molecule)|2MNR instrument (e.g. enzyme)
upright.01|standing||1PPT entity standing up
upright.02|morally good||1PPT upstanding entity|2VSP specific domain/aspect of arg1 that is upstanding
uproot.01|remove from foundation||0PAG remover|1PPT thing removed
ups.01|send via ups|UPS|0PAG mailer|1PPT letter|2GOL mailed-to
upscale.01|upgrade; make higher-end|upscaling|0PAG agent|1PPT thing upgraded|2DIR start state|3PRD end state
upscale.02|increase the scale of, enlarge|upscaling|0PAG agent|1PPT thing enlarged|2EXT amount enlarged|3DIR start scale|4PRD end scale
upset.01|cause emotional anguish|upsetting|0PAG agent of upsetting|1PPT upset entity|2MNR instrument
upset.02|turn over||0PAG turner|1PPT turned (container, usually)
upsize.01|increase in size||0PAG causer of upsizing|1PPT thing upsizing|2EXT amount upsized by, EXT or MNR|3DIR start point|4PRD end point
upstage.01|distract attention from||0PAG entity getting the attention|1PPT entity not getting the attention|2MNR distracting antics, if in addition to arg0
upstart.01|rise, start suddenly||0PAG sudden starter
upstroke.01|characteristic of the upwards motion of a piston||1PPT thing that occurs on the upwards stroke
uptight.01|on edge and controlling||0PAG stimulus of uptightness|1PPT uptight entity
upturn.01|turn upwards||0PAG agent of motion|1PPT thing being turned upwards
urban.02|having big city characteristics||1PPT urban entity
urbanize.01|to make urban, like a city|urbanization|0PAG causer of urbanization|1PPT entity urbanized|2MNR instrument or manner if separate from arg 0
ureterectomy.01|removal of all or part of the ureter(s)||0PAG remover|1PPT removed|2SRC removed from
ureteroneocystostomy.01|repositioning the ureter(s) to a different location on the bladder||0PAG agent|1PPT patient|2PRD product/result|3VSP which ureter(s)
ureteroureterostomy.01|surgery that connects two parts of the same ureter||0PAG agent|1PPT patient|2PRD product/result|3 which ureter(s)
urge.01|impelled action|urging|0PAG urger|1PPT impelled agent|2PPT impelled action
urgent.01|pressing, dire||1PPT urgent entity
urinate.01|relieve one's bladder|urination|0PAG person in the bathroom
urostomy.01|surgery that diverts the ureters to an artificial opening in the abdominal wall||0PAG agent|1PPT patient|2PRD product/result
use.01|take advantage of, utilise|using make_use|0PAG user|1PPT thing used|2PRP purpose
use.02|accustomed to|used|0PAG accustomed|1PPT custom
use.03|modal|
use_up.04|use completely||0PAG user|1PPT thing used|2PRP for what purpose
useful.05|offering benefit to a purpose||0GOL beneficiary|1PPT thing offering benefit|2PRP for what purpose
useless.01|offering no benefit||0PAG beneficiary|1PPT action/entity offering benefit|2PRP purpose for which arg1 is useless
usher.02|lead, escort||0PAG usher|1PPT person or event ushered|2GOL destination
usher_in.01|signal the start of||0PAG signal|1PPT thing starting
usual.01|commonly occurring||1PPT usual entity|2GOL attributive-- entity arg1 is unusual for
usurp.01|to seize, take over||0PAG usurper, new holder|1PPT role usurped
utilitarian.02|designed for use||1PPT utilitarian entity
utilize.01|to put to use|utilization|0PAG user, agent|1PPT entity utilized
utter.01|to pronounce or speak||0PAG speaker|1PPT utterance|2GOL hearer
uturn.01|turn 180 degrees|make_uturn|0PAG turner|1PPT thing turned (usually a car)
vacate.01|cause to be empty||0PAG cause of emptiness, agent|1DIR thing becoming empty
vacation.01|go on holiday, go on vacation|take_vacation|0PPT vacationers|1LOC location of vacation|2VSP vacation away from what
vaccinate.01|treat with a vaccine to immunize against a disease, immunizing against a disease with a vaccine|vaccination|0PAG vaccinator, agent|1PPT vaccinated, patient|2GOL against what, disease
vacillate.01|not make up ones mind||0PAG undecided entity|1PPT topic, question
vacuum.01|to collect dirt with a vacuum cleaner|vacuuming|0PAG vacuumer, agent|1PPT dirt|2DIR location
vaginectomy.01|removal of all or part of the vagina||0PAG remover|1PPT removed|2SRC removed from
vague.01|murky in meaning||0PAG source of vague info|1PPT vague info
valet.01|valet||0PAG valeter, car-lender|1GOL thing lent, car
valiant.01|brave, intrepid||0PAG valiant one|1PPT act of valor
valid.02|grounded in truth/legality||1PAG valid entity|2PRP valid for what use
validate.01|to declare or make legally valid|validation|0PAG causer|1PPT entity validated
valuable.03|able to be assigned a cost||0PAG entity establishing value|1PPT commodity being valued|2PRD value
value.01|evaluate for cost; assess|valuation|0PAG entity establishing value|1PPT commodity being valued|2PRD value
value.02|hold dear|valuable|0PAG entity holding arg1 dear|1PPT entity held dear/valued by arg0
vamp_up.01|spruce up||0PAG agent|1PPT thing being spruced up
vamping.02|seduction||0PAG vamp|1PPT seduced entity
vandalize.01|maliciously detroy (esp. property)||0PAG vandal|1PPT thing vandalized|2MNR instrument of vandalism
vanish.01|disappear||1PPT thing disappearing
vanquish.01|overcome, conquer||0PAG overcomer|1PPT difficulty
vaporize.01|convert into vapor||0PAG cause|1PPT entity turned into vapor
variance.02|allow to act contrary to a rule or regulation,||0PAG allower|1PPT entity allowed to break the rule|2PPT rule allowed to be broken
varicose.01|swollen and tortuous||1PPT thing that is varicose
varnish.01|varnish||0PAG varnisher, agent|1GOL varnished|2PPT varnished with what, theme
vary.01|experience changes in scale, variety, changing|variable variation varied variant|0PAG causer of motion|1PPT thing moving|2EXT EXT or MNR|3DIR start point|4GOL end point|5PRD medium
vascularize.01|supply with blood vessels|vascularise vascularization vascularisation|0PAG intentional agent of vascularization(e.g. scientist)|1GOL vascular entity|2PPT vessels
vasectomy.01|cutting and sealing of the vasa deferentia||0PAG surgeon|1PPT patient|2LOC specific body part cut, if in addition to ARG1
vasoconstrict.01|constricting of a blood vessel|vasoconstriction|0PAG causal agent|1PPT entity constricted (explicit blood vessel or patient)|2EXT EXT, amount constricted by|3DIR start point|4GOL end point
vasodilate.01|dilating of blood vessels|vasodilation|0PAG causal agent|1PPT dilated entity (explicit blood vessels or patient)
vaticinate.01|vaticinate||0PAG agent, prophet, vaticinator|1PPT prophecy|2PRD attributive
vault.01|move upward dramatically, move up and over (like) in the gymnastics event||0PAG causer of upward movement|1PPT thing in motion|2EXT EXT|3DIR start point|4LOC end point
vaunt.01|be loudly proud of||0PAG boaster|1PPT thing proud of|2PRD attribute
veer.01|change course||0PPT agent, thing in motion|1LOC description of path or change in path
vegan.01|adhering to a strick no meat/no animal byproduct diet||1PAG vegan entity
vegetarian.01|following/in line with a meatless diet||1PAG vegetarian entity|2ADJ specific type of vegetarianism followed
vegetate.01|exist passively without using one's mind||1PPT entity in vegetative state|2LOC place where they're vegetating
veil.01|to conceal or disguise||0PAG concealer, agent|1GOL entity concealed
vein.01|make a vein-like pattern||0PAG causer of veins|1GOL destination of veins
vend.01|sell||0PAG seller, vendor|1PPT commodity
veneer.01|veneer||0PAG agent, veneerer|1PPT veneered with what, theme|2GOL thing veneered, destination
venerate.01|admire, revere||0PPT admirer|1CAU admired
venous.01|relating to veins||1PPT entity relating to veins
vent.01|to release through an opening||0PAG releaser|1PPT thing vented
ventilate.01|allow air circulation, circulate air|ventilation ventilated|0PAG allower, agent|1PPT stuffy room
venture.01|to proceed despite possible damage or risk||0PAG foolhardy entity in motion
venture.02|to express at a risk of denial||0PAG speaker|1PPT utterance
verbalize.01|speak, give voice to|verbalization make_verbalization|0PAG speaker|1PPT utterance|2GOL hearer (in theory possible)
verdict.01|finding of fact||0PAG judge|1PPT verdict, judgement|2LOC case
verge.01|to approach, come close to||1PPT entity verging|2GOL entity coming close to
verify.01|determine truth of a proposition|verification|0PAG verifier|1PPT verified
verse.01|make familiar||0PAG agent, causer of familiarity|1PPT entity becoming familiar|2GOL familiar with
vertical.01|straight up and down||1PAG straight up and down entity|2PPT in comparison to; frame of reference
vertical.02|relationship between the locations of 2 entities: a line between one entity and another entity is vertical||1SE1 entity located along a vertical line|2SE2 other entity located along the vertical line|3ANC anchor|4AXS axis (vertical line)
vest.01|to provide with power and authority||0PAG provider|1PPT entity vested|2PRD vested with
vet.01|examine closely||0PAG examiner|1PPT examined|2PRP examined for
veto.01|to forbid or prevent, cancel a proposition, reject||0PAG agent, causer|1PPT entity vetoed|2PRD attribute
vex.01|to annoy, bother|vexation|0PAG causer of emotion|1PPT experiencer
viable.01|capable of success||1PAG entity capable of success|2PRD secondary predication
vibrate.01|(cause to) vibrate, moving with small, rapid movements|vibration|0PAG causer of vibration (rare)|1PPT thing vibrating
victimize.01|make into a victim||0PAG victimizer|1PPT victim|2CAU grounds
victory.01|triumph, win||0PAG the victor|1VSP the loser|2PPT the competition|3EXT spoils/margin of victory
video.01|skype, video chat||0PAG first videochatter|1COM other videochatter(s)|2PPT subject matter
videotape.01|to record on magnetic tape||0PAG recorder, agent|1PPT entity taped
vie.01|compete||0PAG competitor|1COM opponent|2PPT prize, battled over
vietnamese.01|of origin in vietnam||1PAG vietnamese entity
view.01|watch, look at|viewing|0PPT viewer|1PAG thing viewed
view.02|assign an attribute to||0PAG assigner|1PPT thing labelled|2PRD attribute
vigilant.01|carefully watchful||0PAG watcher|1PPT watched for
vigorous.01|strong, full of life||1PAG strong entity
vile.02|disgusting||1PPT vile entity
vilify.01|to speak ill of, slander||0PAG vilifier, agent|1PPT entity vilified
villous.01|having villi (finger-like protusions)|villiform|1PPT entity with finger-like protusions
vindicate.01|to clear of accusation||0PAG clearer, vindicator|1GOL person vindicated|2PPT accusation
violaceous.01|violet in color||1PPT purple entity
violate.01|break some rule|violation|0PAG violator|1PPT thing violated, usually a rule
violent.01|behaving violently|violence|0PAG agent of violent behavior|1PPT non-agentive thing/action characterized by violence|2GOL target of violent behavior; victim
virilize.01|cause to develop sexual characteristics (usually masculine)|virilization|0PAG agent, cause|1PPT entity become more masculine
visible.01|able to be seen||0PAG seer|1PPT seen
visit.01|visit, meet with, see, travel to see|visiting|0PAG visitor|1COM visited
visit.02|chat||0PAG first talker|1COM second talker|2PPT subject matter
visualize.01|see, imagine|visualization|0PAG visionary|1PPT thing seen|2PRD attribute
vital.01|crucial, critical||1PAG critical thing|2PPT critical to/for what
vitiate.01|corrupt, impair, invalidate||0PAG corrupter, agent|1PPT patient, thing corrupted (etc)
vitrify.01|make into glass||0PAG agent, vitrifier|1PPT thing vitrified
vocalize.01|utter or enunciate with vibrating vocal chords|vocalization|0PAG speaker|1PPT utterance|2GOL listener
vociferate.01|vociferate||0PAG complainer, agent|1PPT complaint(s)
voice.01|say, vocalize||0PAG speaker|1PPT utterance|2GOL hearer
void.01|to invalidate||0PAG voider, invalidator, agent|1PPT entity made void
void.02|to be invalid||0PAG voider, invalidator, agent|1PPT entity made void
void.03|be empty, often of waste products|devoid|0PAG causal agent/ person eliminating|1DIR container being emptied|2PPT substance emptied of
void.101|(cause to) become empty, often of waste products|voiding|0PAG causal agent/ person eliminating|1DIR container being emptied|2PPT substance emptied of
volatilize.01|make volatile, convert into gas||0PAG cause of volatilization|1PPT entity ionized|2MNR instrument or manner, if separate from arg 0
volley.01|discharge in rapid bursts||0PAG discharger|1PPT thing fired|2GOL recipient
volley.02|hit or return before it touches the ground||0PAG hitter|1PPT thing hit|2COM other player
voluntary.02|self-initiated||0PAG entity volunteering, voluntary agent|1PPT thing offered|2GOL recipient
volunteer.01|to give or offer to give voluntarily|volunteering|0PAG entity volunteering, voluntary agent|1PPT thing offered|2GOL recipient
vomit.01|puke, throw up|vomiting|0PAG person vomiting|1PPT vomit
vomit_up.02|puke with object||0PAG puker|1PPT former contents of stomach
voodoo.01|curse or bewitch||0PAG witch|1GOL cursee / recipient
vote.01|cast a ballot|voting|0PAG voter|1PPT candidate or ballot issue|2PRD numerical count of vote, margin, down/up|3GOL electorate for whom arg0 is a proxy voter
vote.02|give via legislative process||0PAG giver|1PPT gift|2GOL recipient
vote_down.03|vote against||0PAG voter|1PPT defeated issue
vouch.01|guarantee||0PAG guarantor|1PPT guarantee
vow.01|to promise|make_vow|0PAG promiser, agent|1PPT promised action|2GOL promised to whom?
voyage.01|(make a) long journey||0PAG causal agent, voyager|1PPT destination
vroom.01|vroom||0PPT thing vrooming
vulcanize.01|vulcanize||0PAG agent, vulcanizer|1PPT thing being vulcanized, patient
vulgarize.01|make base or common||0PAG agent, cause|1PPT thing becoming base, common|2MNR instrument
vulgarize.02|act in a vulgar way||0PAG entity acting vulgar
vulnerable.01|at risk of||1PAG entity at risk|2PPT risk, vulnerable to
wacky.01|kooky||1PAG wacky entity
wad.01|form into a wad||0PAG former of wad, agent|1PRD thing wadded|2VSP explicit mention of wad
waddle.01|to walk clumsily||0PPT entity in motion
wade.01|walk through water||0PPT wader|1LOC water
waffle.01|to speak, write, or act evasively about||0PAG speaker, writer, actor|1PPT topic
waft.01|(cause to) float lightly||0PAG cause or agent|1PPT thing floating
wag.01|move back and forth, usually a body part||0PAG causer of motion|1PPT thing wagging
wage.01|wage war||0PAG combatant|1PPT war|2COM foe, if separate from arg0
wager.01|wager||0PAG wagerer|1VSP amount of money wagered|2PPT basis, proposition, bet on|3GOL wagered to, hearer of wager
waggle.01|waggle||0PAG waggler, agent|1PPT thing waggled
wail.01|to grieve or protest loudly, to cry||0PAG speaker|1PPT entity wailed about
wait.01|wait, delay movement or action|waiting|1PPT wait-er (not waiter, that's the other sense)|2CAU thing waited for
wait.02|serve tables|waiting|0PAG waiter|1PPT table
wait_out.03|wait out: endure, outlast, enduring, lasting|waiting_out|0PAG thing lasting longer|1PPT thing lasting shorter
waitress.01|work as a waitress||0PAG the waitress|1TMP shift worked
waive.01|relinquish, give up rights to|waiving|0PAG waiver|1PPT thing waived, usually rights|2GOL benefactive
wake.01|(cause to) become awake|waken awake awaken awakening|0PAG alarm clock, cause of waking|1PPT (former) sleeper|2DIR sleep (oft metaphorical)|3GOL thing awoken to, outside reality
wake.04|have a viewing for the dead||0PAG mourners|1PPT entity mourned, dead one
wake_up.02|(cause to) become awake, with particle|waking_up|0PAG alarm clock, eg|1PPT sleeper|2DIR sleep (oft metaphorical)|3GOL thing awoken to, outside reality
wakeboard.01|the snowboarding of waterskiing|wakeboarding|0PAG wakeboarder|1PPT path
walk.01|walk, be a pedestrian, forward motion, one foot in front of the other|take_walk walking|0PAG walker, thing in motion|1PPT entity being walked, where there is outside Agent|2LOC path/ underspecified location walked
walk.02|baseball, walk the batter in baseball||0PAG pitcher|1PPT batter
walk.03|achieve a result through walking||0PAG walker|1PPT thing affected|2PRD desired result
walk_in.04|in a free, non-appointment-having manner|walk-in|1PPT entity characterized as 'walk-in'
walk_in.05|walk_in on someone; interrupt||0PAG interrupter|1PPT entity interrupted|2PRD while arg1 is doing what
wall_off.01|separate with walls||0PAG builder of walls|1PPT thing separated|2PPT from what
walled.01|having walls||1LOC entity with walls|2ADJ characteristic of the walls
wallop.01|wallop||0PAG walloper|1PPT thing walloped
wallow.01|wallow||0PPT wallower|1PAG wallowed in
wallpaper.01|wallpaper||0PAG wallpaperer|1PPT wallpaper itself, theme|2GOL thing wallpapered, destination
waltz.01|waltz||0PPT waltzer(s)|1LOC explicit mention of dance itself (rare), or path
wander.01|move randomly||0PPT entity in motion, wanderer|1LOC path, range
wane.01|diminish||1PPT thing waning
wangle.01|to accomplish or obtain by scheming or underhand methods||0PAG wangler|1PPT thing wangled|2DIR wangled from|3GOL wangled for
want.01|want, desire||0PAG wanter|1PPT thing wanted|2GOL beneficiary|3PPT in-exchange-for|4DIR from
war.01|to carry on warfare, wage war|warfare make_war|0PAG warmonger, agent|1COM war against/with, other entity warring with agent.|2PPT topic, war over what?
warble.01|to sing with trills, quavers, or melodic embellishments||0PAG warbler
ward_off.01|avoid, keep away||0PAG avoider, warder|1PPT thing avoided, warded off|2MNR explicit instrument
warehouse.01|to keep or put in a warehouse||0PAG storer|1PPT thing stored|2GOL warehouse, location
warm.01|(cause to) become warm|warming|0PAG cause of warmth|1PPT thing becoming warm
warm.03|become receptive to||0PAG entity becoming receptive|1PPT to what?
warm.06|be socially welcoming, nice||0PAG agent of warm behavior|1PPT warm behavior|2GOL target of warm behavior
warm.07|(become) comfortably above average temperature|warmer|0PAG causer of warmth|1PPT warm thing (not 'it', if refering to empty weather pronoun)
warm_over.04|warm slightly||0PAG causer of warming|1PPT thing becoming warm
warm_up.02|(cause to) become warm||0PAG cause of warmth|1PPT thing becoming warm
warm_up.05|warm-up: become receptive to||0PAG entity becoming receptive|1PPT to what?
warmonger.01|agitate for war||0PAG agitator
warn.01|give a warning|warning|0PAG entity giving warning|1PPT warning, impelled action|2GOL entity getting warning, impelled agent
warp.01|bend out of shape||0PAG agent|1PPT object being bent
warrant.01|call for, require, justify|warranted|0PAG requirer|1PPT thing required
wash.01|(cause to) become clean|washing|0PAG agent of washing|1PPT thing being washed|2MNR washing liquid|3DIR source (if in addition to arg1)|4GOL end state of arg1
wash.02|cut it, be adequate|washing|0PAG inadequate thing
wash_down.04|using liquid to swallow something|washing_down|0PAG agent of swallowing|1PPT thing being swallowed|2MNR liquid enabling swallowing
wash_down.05|kinda like 'hose down'||0PAG washer|1PPT formerly dirty thing|2MNR soap/water
wash_up.03|arrive on unknown shore, reach land from water|washing_up|1PPT thing arriving on land from water
wash_up.06|make become clean, completive|washing_up|0PAG washer|1PPT thing becoming clean|2MNR washing liquid|3PPT dirt removed
waste.01|destroy, use up needlessly, needless use|wasting|0PAG destroyer|1PPT thing wasted|2MNR instrument of wasting/ destruction, wasted on/doing what (if separate from arg0)
wasted.03|drunk||0PAG alcohol|1PPT alcoholic
wasteful.02|destroy, use up needlessly||0PAG destroyer|1PPT thing wasted|2MNR instrument of wasting/ destruction, wasted on/doing what (if separate from arg0)
watch.01|look at, observe|watching|0PAG observer|1PPT thing looked at
watch.03|guard, be on the lookout|watch_over watching keep_watch stand_watch|0PAG guardian|1PPT entity being guarded
watch_out.02|erwarten sich||0PAG watcher out|1PPT thing watched out for
water.01|to make wet|watering|0PAG provider of water, agent|1GOL entity watered
water.04|produce tears|watering|1PPT entity producing tears, usually eyes
water_down.02|to reduce the strength or effectiveness of||0PAG cause of lesser strength|1PPT entity watered down
waterboard.01|torture by simulated drowning||0PAG toturer|1PPT victim|2MNR liquid/instrument of torture used
watery.03|permeated with water||0PAG entity full of water|1PPT watery entity
wave.01|to signal (a person) or move back and forth, cause waving movement||0PAG agent, causer|1PPT entity moving|2GOL person waved at
wave.02|give directions via waving||0PAG waver, giver of directions|1PPT receiver of directions|2DIR directions
wave.03|natural disaster: tidal wave|tidal_wave|1PPT water surging (might be the name of the ocean, etc)|2EXT period length of the wave (usually ft or m)|3VSP death/injury toll|4VSP damages/cost|5EXT run-up (height above sea level reached by the water)
wave.04|movement (literally or as in an increase of a specific phenomenon)||0PAG cause of movement|1PPT theme|2PRD attribute of arg 1/ secondary theme
waver.01|go back and forth, not make up one's mind||0PAG undecided entity|1PPT topic, question
wax.01|apply wax to|waxing|0PAG agent, waxer|1GOL thing waxed|2PPT explicit mention of wax
wax.02|grow|waxing|1PPT thing growing
wax.03|become|waxing|1PPT topic|2PRD description
way.01|progress; make one's way; route|make_way|0PAG entity making progress|1DIR path, goal
way.02|manner, course of action||0PAG entity having a manner of doing|1PPT doing what
way.03|discourse function: by the way|
way.05|involving some number of participants||1PPT thing split some number of ways|2VSP the number
wdwn.01|"well developed, well nourished"||1PPT well nourished/developed entity
weak.02|lacking skill, intensity|weaker|1PAG unskilled/weak entity|2PPT skill, intensity lacked
weaken.01|make or become weaker, making or becoming weaker|weakening|0PAG causal agent|1PPT thing weakening|2EXT EXT|3DIR start point|4GOL end point
wealthy.01|rich||1PAG entity having wealth|2PPT wealth
wean.01|cause to be no longer dependent on|weaning|0PAG causer, agent|1PPT newly independent entity|2DIR former dependency
weaponize.01|provide with weapon component||0PAG mad military scientist|1PPT thing turning into a weapon (including recipient of weapons)|2PRD end state
wear.01|not be naked||0PAG wearer|1PPT clothing
wear.06|erode, diminish something over time||0PAG cause of erosion, natural force or agent|1PPT thing eroded, worn|2DIR source location, arg 1 is eroded from/off of what?
wear_down.05|tire, exhaust||0PAG cause|1PPT experiencer
wear_heart_on_sleave.07|be obvious in ones emotions or intentions||1PPT person revealing feelings|2GOL source or topic of feeling
wear_off.02|erode||0PAG causer of erosion|1PPT thing disappearing
wear_on.04|last, painfully||1PPT thing lasting too long
wear_out.03|degrade completely||0PAG causer of wear|1PPT thing worn out
weary.01|(make) become tired||0PAG causer of tiredness|1PPT tired entity|2MNR instrment or manner if separate from arg 0
weary.02|prepositional usage||0PPT tired entity|1PAG cause of weariness
weasel_out.01|weasel out||0PAG agent, weaseler|1PPT thing weaseled out ("his/her way")|2DIR weaseled from--prepositional compliment
weather.01|live through rocky situation, survive||0PAG survivor|1PPT situation
weather.02|age, break down due to exposure|weathered|0PAG agent/cause|1PPT thing breaking down
weave.01|to interlace as if by weaving, create by weaving||0PAG weaver|1VSP entity woven|2PRD product
weave.02|to move in a circular course||0PPT entity moving|1LOC path
wed.01|cause to be closely affiliated, performance of a marriage (includes metaphorical usages)|wedding|0PAG causer|1PPT one half|2PPT other half, usually prepositional
wedge.01|to squeeze or stick||0PAG wedger, agent|1PPT entity wedged|2GOL wedged into
weed.01|remove||0PAG weeder|1DIR location the weeds are removed from|2PPT weed, thing removed
weekend.01|weekend||0PPT weekender(s)|1LOC location of weekend vacation
weep.01|to cry, crying|weeping|0PAG weeper|1PPT tears
weep.02|to ooze, secrete, oozing|weeping|0DIR oozer, emitter of fluid|1PPT fluid oozed
weigh.01|determine the weight||0PAG measurer|1PPT thing measured|2MNR yardstick, standard of measurement|3VSP measurement
weigh.02|press heavily upon||0PAG presser|1PPT pressed (on)
weigh.04|compare x and y, consider carefully||0PAG agent, comparer, considerer|1PPT X, thing considered|2PPT Y, in comparison to
weigh_in.03|enter, contribute to discussion||0PAG contributor, agent|1PPT entry, thing contributed
weight.01|to present with a bias||0PAG presenter of bias, agent|1PPT entity weighted|2PRD attribute
weightbear.01|hold, support weight|weightbearing|0PAG holder|1PPT thing held
weird.01|strange||1PAG weird thing/action (may require concatenation
welcome.01|greet, accept, happily permitted|welcomed|0PAG welcomer|1PPT thing welcomed|2LOC welcomed to
weld.01|to join (metals) by applying heat||0PAG joiner, agent|1PPT thing welded
well.05|not as ill as before|good better|1PPT one increasing in health/wellness|2VSP malady that is lessening
well.09|positive state, resulting favorably (incl. 'wellbeing')|wellbeing good|1PPT entity in a positive state, enjoying favorable results
well.12|gather, pool up (non-phrasal version of 'well_up')||1PPT liquidy thing|2GOL location of gathering
well_off.06|in fortunate circumstances (non-financial)|better_off best_off|1PPT more fortunate one|2CAU situation/state that allows arg1 to be more fortunate
well_off.10|rich, wealthy|better_off|1PAG wealthy one
well_up.13|well_up: gather||1PPT liquidy thing|2GOL location of gathering
welter.01|be immersed in, wallow||0PAG entity immersed|1PPT location, immersed in
western.02|relating to cultures that originated in Europe||1PPT entity identified as western
western.03|relating to the old American west||1PPT entity identified as of the old west
westernize.01|make more western (new world), make more western (European-based cultures)|westernised westernization|0PAG agent|1PPT patient
wet.01|cause to be wet|wetting|0PAG cause|1PPT now-wet thing|2MNR liquid
whack.01|hit|take_whack|0PAG agent, hitter - animate only!|1PPT thing hit|2MNR instrument, thing hit by or with
whack_off.02|remove||0PAG entity removing|1PPT thing being removed|2DIR removed from
whale.01|to hunt or fish for whale||0PAG agent or causer|1PPT entity gathered|2LOC gathered into|3GOL beneficiary
whang.01|beat or attack with force||0PAG attacker|1PPT thing hit or attacked|2MNR instrument
wharf.01|shore up a river bank||0PAG agent, entity building or deciding to build a wharf|1GOL the shore/bank|2PPT wharf structure or materials
wharf.02|leave at a wharf||0PAG agent, entity dropping off the goods|1PPT the goods|2GOL the wharf itself
wharf.03|dock at a wharf||0PAG the crew|1PPT the ship|2GOL location
whatsapp.01|use the WhatsApp to message||0PAG text sender|1PPT message|2GOL recipient|3VSP subject matter of text (about what)
wheedle.01|coax||0PAG coaxer|1PPT request|2DIR source of requested object/action
wheel.01|move something on wheels||0PAG causer of motion, agent|1PPT thing on wheels, vehicle
wheelspin.01|spin the wheels||0PAG agent|1PPT thing wheelspun (us. vehicle or specific wheels)|2LOC entity run over
wheeze.01|speak while short of breath||0PAG speaker|1PPT utterance|2GOL hearer
wheeze.02|breathe with difficulty|wheezing|0PAG breather, wheezer
whelk.01|to catch whelk (the marine snail)||0PAG agent or causer|1PPT entity gathered|2LOC gathered into|3GOL beneficiary
whelp.01|whelp||0PAG whelper|1PPT thing whelped (cry, litter, etc.)
whiff.01|smell by inhaling through the nose||0PAG entity doing the sniffing|1PPT the scent|2LOC the air carrying the scent
whiff.02|carry on/as a puff of air||0PAG the wind|1PPT thing being carried on the wind|2DIR direction
whiff.03|swing at and miss the third pitch, striking out||0PAG causal agent, pitcher|1PPT entity swinging and missing|2VSP thing attempted
whiff.04|smoke recreationally, as a pipe||0PAG smoker|1PPT cigar, cigarettes, pipe, etc.
whiff.05|exhale a puff of air, possibly as an utterance||0PAG agent (animate)|1PPT exhaled puff of air, utterance
whiff.06|extinguish||0PAG entity snuffing out the flame|1PPT the flame
while_away.01|spend time in a leisurely manner||0PAG bider, spender|1PPT unit of time|2MNR activity
whimper.01|to cry with low, plaintive sounds||0PAG whimper-er
whine.01|emit high-pitched continuous sound|whining|0PAG whiner|1PPT the whine itself|2GOL hearer|3VSP subject matter of the whining (about _)
whinny.01|the characteristic sound of a horse; neigh||0PAG whinny-er
whip.01|change of state by repeated striking or rapid movement||0PAG causer|1PPT entity whipped|2PRD end state
whip_out.02|to take quickly||0PAG causer|1PPT entity whipped
whip_up.03|to excite||0PAG causer|1PPT entity whipped
whipple.01|removal of several organs, including: the head of the pancreas, the duodenum or part of the duodenum, the bile duct, the gallbladder, and sometimes other tissue|whipple Whipple_procedure Whipple_resection whipple's_procedure|0PAG remover|1PPT removed|2SRC removed from
whipsaw.01|move back and forth violently?||0PAG mover|1PPT thing moved
whir.01|make a soft swishing sound||1PPT emitter of sound
whirl.01|move in a circle or spiral, quickly||1PPT thing in motion|2LOC axis (rare)
whirl.02|natural disaster: tornado (usually fire)|fire-whirl fire_whirl|1PPT additional mention of fire, element|2EXT rating/classification (F scale or types I-III)|3VSP death/injury toll|4VSP damages/cost|5MNR wind speed|6EXT diameter
whish.01|whish||0PPT thing whishing (emitting a whishing sound)
whisk.01|to move or cause to move||0PAG causer|1PPT entity moving|2DIR location moving from
whisper.01|speak quietly||0PAG speaker|1PPT utterance|2GOL hearer
whistle.01|make a whistling noise||0PAG maker of noise|1PPT noise itself, tune, utterance|2GOL hearer
whistleblow.01|blow the whistle on; alert the authorities or public of wrongdoing|whistleblowing|0PAG whistleblower|1PPT action reported|2VSP perpetrator reported|3GOL authorities alerted
white.02|of an ethnic background featuring light skin||1PAG entity identifying as white, racially
white.03|the color white|whiter|1PAG thing that is white in color|2VSP specific part of arg1, if also mentioned
whiten.01|(cause to) become (more) white||0PAG agent|1PPT patient
whitetan.01|the color white-tan||1PPT white-tan-colored thing
whitewash.01|paint with whitewash||0PAG painter|1GOL thing painted|2PPT the whitewash
whitewash.02|exonerate, perhaps in a shady way,||0PAG agent or organization doing the whitewashing|1DIR entity being exonerated|2PPT crimes
whitewash.03|cover up a misdemeanor, fault, or error||0PAG entity doing the covering up|1PPT thing being covered up
whittle.01|create by remove wood||0PAG builder|1PRD construction|2VSP material, start state|4PRD end state
whittle_down.02|make smaller gradually||0PAG agent of making smaller|1PPT thing getting smaller|2EXT EXT|3DIR start point|4GOL end point
whiz.01|whiz||1PPT entity moving|2EXT EXT|3DIR start point|4LOC end point
whiz_away.03|waste||0PAG waster|1PPT thing wasted|2GOL what arg1 is wasted on
wholesale.01|sell at wholesale, sell in large bulk or quantity||0PAG seller|1PPT thing sold|2GOL buyer|3VSP price paid|4GOL benefactive
whoop.01|mode of speaking, making a 'whoop' sound|whooping|0PAG speaker|1PPT utterance|2GOL listener
whooping.02|beating||0PAG agent, hitter|1PPT entity hit|2MNR instrument
whoosh.01|moving with a whooshing noise|whooshing|0PAG agent/cause of noise-making, motion|1PPT thing actually in motion: noise, air, propelled thing|2LOC path
whore.01|to act like a prostitute, or consort with prostitutes||0PAG agent (whore, sometimes)|1PPT thing whored, often reflexive ("himself/herself")|2GOL to or for whom
whump.01|whump, make noise||0PPT thing whumping
whup.01|beat|whupping|0PAG agent: entity giving a beating = winner|1PPT victim = loser|2VSP domain in which the beating occurs (competition)|3MNR instrument
wick.01|absorb or draw off liquid|wicking|0PAG absorber, wicker|1PPT liquid
wide.02|spanning a great breadth|wider width|1PPT wide entity|2VSP specific aspect of arg1 that is wide (if in addition)
widen.01|make wider|widening|0PAG causal agent|1PPT thing becoming wider|2EXT EXT|3DIR start point|4GOL end point
widespread.01|distributed widely||1PAG thing distributed widely
widow.01|(cause to) become unmarried because of death|widowed|0PAG causer of widowment|1PPT widow
wield.01|hold, brandish||0PAG holder|1PPT thing held|2GOL benefactive|3PRD secondary attribute of thing held
wiggle.01|mode of motion||0PPT entity in motion|1LOC path
wiggle.02|cause to wiggle||0PAG causer|1PPT thing wiggling
wikipedia.01|look up on wikipedia||0PAG agent of search|1PPT target of search
wild.01|out of control, crazy||1PPT crazy entity
wild.02|feral, growing without cultivation||1PPT ferel organism
wild.03|wild about: really really like||0PAG liker|1PPT liked
wildfire.01|natural disaster: burning wild land|wild_fire|1PPT vegetation burned|2EXT acre count|3VSP death/injury toll|4VSP damages/cost
will.01|give in a will, bequeath||0PAG bequeather, giver|1PPT inheritance, gift|2GOL beneficiary
will.02|desire some state/action, desiring, agreeing to|willing|0PAG desirer|1PPT state/action desired
wilt.01|to become weak or droopy||0PAG cause, agent|1PPT patient, thing wilting|2PRD end state
wimp.01|to lose courage to do something||0PAG entity losing courage|1PPT task that arg0 fails to do
win.01|win, win a prize/contest|winning|0PAG winner|1PPT prize|2GOL contest|3GOL beneficiary|4DIR loser, giver of prize|5PRP in exchange for
win_over.02|cause change of opinion||0PAG causer of changing opinion|1PPT entity with opinion|2GOL new opinion
wince.01|to shrink or start involuntarily, as in pain or distress||0PPT wincer|1PAG reason for wincing
wind.01|move in circular fashion, cause to be coiled||0PAG roller|1PPT thing rolled or rolling, wound|2PRD secondary attribute of arg1, end state/position
wind_down.04|wind down: come/bring to a stop||0PAG entity causing something else to stop|1PPT thing stopping
wind_up.02|wind up: result in a condition||1PPT who/what's coming into a condition|2PPT the condition
wind_up.03|wind up: move in circular fashion, cause to be coiled, tightly coild, stressed, anxious|wound_up|0PAG roller|1PPT thing rolled or rolling|2PRD secondary attribute of arg1
wind_up.05|wind up: bring to an end||0PAG entity causing something else to stop|1PPT thing stopping
windsurf.01|ride a sailboard|windsurfing|0PAG windsurfer|1PPT path, body of water
wine.01|plying with wine (usually followed by 'and dining')|wining|0PAG wine-giver|1PPT arg0's date; wine drinker
wing.01|fly through the air, travel via air||0PAG causal agent|1PPT thing actually doing the flying|2GOL benefactive
wing.02|make it up as you go||0PAG innovator|1PPT 'it'
wink.01|close one eye||0PAG winker|1PPT eye|2GOL winked at
winkle.01|to pry, extract, or force from a position||0PAG agent, pry-er|1PPT thing pried|2DIR pried from
winnow.01|winnow||0PAG winnower, agent|1PPT thing winnowed|2DIR prepositional complement of Arg1
winter.01|vacation during the winter||0PPT vacationer(s)|1LOC location of vacation
wipe.01|move with wiping action||0PAG causer of motion, agent|1PPT thing moved|2DIR source|3MNR instrument
wipe_off.03|wipe off: remove impurities from a surface||0PAG wiper|1PPT surface
wipe_out.02|wipe out: exhaust, use up||0PAG user, exhauster, agent|1PPT thing becoming exhausted|2MNR instrument
wipe_up.04|wipe up: remove via wiping action||0PAG wiper, remover|1PPT impurity|2DIR dirty surface|3MNR instrument
wire.01|send electronically||0PAG sender|1PPT sent, message|2GOL recipient
wire.02|attach with wires||0PAG cause of attachment|1PPT entity wired|2PPT other entity or end state
wireless.01|wireless||0PAG sender, agent, wirelesser|1PPT entity sent, faxed|2GOL sent to, recipient
wise.01|characterized by wisdom|wiser|1PAG that characterized as wise (may require concatenation)
wise.02|knowing about ("wise to")||0PAG knower|1PPT known
wise_up.03|become wise (to something)||0PAG outside agent or causer|1PPT entity becoming wise|2VSP thing learned
wish.01|wish, desire||0PAG wisher|1PPT thing wished for|2GOL benefactive
withdraw.01|withdraw, remove oneself, removal from a source|withdrawal make_withdrawal|0PAG entity removing|1PPT thing being withdrawn (often understood as 'self')|2DIR removed from
withdrawal.02|symptom of loss of drugs from the body||1PAG entity experiencing withdrawals|2PPT drug
wither.01|like an unwatered plant||0PAG cause of withering|1PPT plant
withhold.01|to refrain from or deduct, holding back|withholding|0PAG withholder, agent|1PPT entity withheld|2GOL entity withheld from
withstand.01|to oppose or resist||0PAG entity withstanding|1PPT entity opposed
witness.01|to observe, see, or be a site of||0PAG agent, entity witnessing|1PPT thing witnessed
witter.01|drone on about something trivial||0PAG speaker|1PPT utterance|2GOL hearer
wnl.01|"within normal limits"||1PAG entity within normal limits|2PPT "normal" as applies to what group:
wnwd.01|"well nourished, well developed"||1PPT entity who is wn, wd
wobble.01|stay in place, unsteadily||0PPT unsteady thing
wolf_down.01|eat voraciously||0PAG eater|1PPT food
woman.01|act as female staff for, work at||0PAG worker|1PPT task or place
womanize.01|pursue women excessively,|womanizing|0PAG womanizer|1PPT woman seduced
wonder.01|think about, ponder||0PPT thinker|1PAG thought
wonder.02|experience a sense of wonder, experience wonder/awe, inspire awe, wonder||0PPT experiencer|1PAG wonderful, awe-inspiring thing
wonderful.03|generally positive, admirable||1PAG wonderful thing|2GOL beneficiary, wonderful to whom?
wonderful.04|very skilled at||1PAG skilled entity|2PPT skilled at
wonderful.05|beneficial, useful, possibly for health||1PAG thing that is beneficial|2GOL beneficial for whom, what?
woo.01|pursue with intent to marry||0PAG pursuer|1PPT pursued
woof.01|make the noise 'woof'||0PAG woofer|1PPT the woof or its subject-matter|2GOL hearer
woolgather.01|daydream||0PAG daydreamer|1PPT thing dreamt about
word.01|to express in words|wording|0PAG expresser, agent|1PPT text
word.02|talk with|have_word|0PAG talker|1PPT subject|2GOL hearer
work.01|work, being employed, acts, deeds (no physical parts or gov't departments!)|works working do_work|0PAG worker|1PPT job, project|2GOL employer, benefactive|3COM coworker|4MNR instrumental|5PRD secondary-theme
work.06|move with purpose|working|0PAG entity in motion|1PPT description of path|3VSP start point|4PRD end point
work.07|put, manipulate, inserting|working|0PAG manipulator|1VSP thing manipulated|2PRD destination, end state
work.08|confused with wreak||0PAG worker|1PPT damage, havoc|2GOL upon what
work.09|function, operate||0PAG causer|1PPT thing functioning|2GOL beneficiary
work.10|resultative construction||0PAG person/entity working something1|1PPT thing undergoing change of state, unselected object of work|2PRD end result of thing worked, arg1
work.11|'in the works'||1PPT thing getting underway
work.12|work-of-art||0PAG artist|1PPT art work or subject area|2PPT secondary-theme
work.13|'at-work' cause change, at/in play||1PPT thing existing|2PRD secondary attribute
work_out.02|work out: arrange||0PAG arranger|1PPT scheme|2COM collaborator
work_out.03|work out: exercise|working_out workout|0PAG athlete
work_out.05|work out: amount, count up||0PAG counter|1PPT thing being counted|2PRD count, number
work_up.04|work up: create, cause to come about||0PAG creator|1PPT thing arising|2GOL benefactive
work_up.101|determine and perform necessary medical course of action||0PAG doctor (agent)|1PPT patient|2CAU condition/illness/disorder
worked_up.14|angry, agitated, excited about something||0PAG stimulus, worked up over what?|1PPT excited entity
worm.01|manner of motion||0PPT creeper|1LOC path
worrisome.03|suggestive of a particular condition or outcome||0PAG worrisome symptom|1GOL entity experiencing worry|2PPT the condition/outcome possibly indicated by arg0
worry.01|worry with direct object, causing worry, anxious about|worrying worrisome worried|0PAG cause of worrying, troublesome topic|1PPT worrier|2MNR instrument, when separate from agent
worry.02|worrier as active subject|worrying|0PPT worrier|1PAG topic of worry
worsen.01|(cause to) become worse|worsening|0PAG causer of badness, worsening|1PPT generally negative, displeasing entity|2PAG entity for whom arg1 is getting worse
worship.01|admire||0PPT admirer|1PAG admired
worth.01|economic value||1PAG thing having value|2VSP value (amount)|3GOL entity recognizing value
worth.02|worthy of, deserving|worthy|1PAG worthy thing|2PPT worthy of what
worthless.01|not having any value||1PPT thing having no value|3GOL to whom
worthwhile.01|worthy of spending time on||1PAG worthwhile thing|2PPT worthy of what, if explicitly stated
wound.01|cause injury|wounded|0PAG stimulus of injury|1PPT injured party|2MNR instrument, if separate from arg0
wow.01|cause amazement||0PAG stimulus of amazement|1PPT amazed entity|2MNR instrument, if separate from arg0
wrack.01|to cause the ruin of||0PAG causer|1PPT entity wracked
wrangle.01|to argue||0PAG speaker|1COM entity wrangled with|2PPT topic
wrap.01|enclose||0PAG agent/cause of wrapping|1GOL thing wrapped (e.g., gift)|2PPT wrapper (e.g., paper)
wrap.04|finish, non-phrasal, conclude or recap||0PAG agent finishing|1PPT thing finished|2MNR instrument
wrap_up.02|finish||0PAG intentional agent|1PPT thing finishing|2MNR explicit instrument, thing finished with
wrap_up.03|wrap_up: wrap completely||0PAG agent/cause of wrapping|1PPT thing wrapped up (e.g. gift)|2MNR the wrapper (e.g. wrapping paper)
wreak.01|to bring about, cause||0PAG causer|1PRD damage|2GOL wreaked on/with/to
wreathe.01|to encircle or decorate with||0PAG placer of wreath|1GOL location where wreath is placed|2PPT wreath or wreath-like object
wreathe.02|to move with slow, curvy movements||0PAG mover
wreck.01|destroy||0PAG destroyer|1PPT thing destroyed|2MNR instrument of destruction
wrench.01|twist suddenly and violently||0PAG agent, entity/thing doing the wrenching|1PPT thing wrenched|2DIR from where
wrench.02|wring one's hands||0PAG hand-wringer|1PPT hands
wrench.03|twist and sprain a body part||0PPT injured person|1PPT body part, or self
wrest.01|get violently||0PAG agent, entity acquiring something|1PPT thing acquired|2DIR acquired-from
wrestle.01|struggle with|wrestling|0PAG first wrestler|1COM second wrestler|2PPT topic, competition
wrestle.02|put with difficulty||0PAG putter, agent|1PPT patient, thing put|2GOL destination, put where
wrestle.03|take with difficulty||0PAG taker|1PPT taken|2DIR taken from
wriggle.01|move part of the body slightly||0PAG cause of motion, agent|1PPT body part
wriggle.02|move with wriggling motion||0PAG mover|1PPT path
wring.01|twist (a body part) emotionally|wringing|0PAG twister|1PPT twisted
wring.02|remove liquid from, by twisting||0PAG remover|1PPT liquid|2DIR source; rag etc
wring_out.03|drain completely||0PAG wringer|1PPT wrung
wrinkle.01|(cause to) form creases||0PAG wrinkler, causer|1PPT thing becoming wrinkled|2MNR instrument, thing used to wrinkle (rare)
write.01|set pen to paper|writing|0PAG writer|1PPT thing written|2GOL benefactive
write_down.03|record on paper||0PAG writer|1PPT written, recorded
write_down.04|lower monetary value||0PAG changer of monetary value|1PPT thing with value|2EXT amount of change|3DIR old high value|4GOL new lower value
write_in.05|fill out form||0PAG writer|1PPT entry on form
write_off.02|acknowledge a (financial) loss||0PAG corporation, etc|1PPT loss|2VSP current financial holdings?
write_off.08|concede as a loss||0PAG entity acknowledging the loss|1PPT thing written off; loss; damaged item
write_out.06|issue||0PAG writer|1PPT thing issued|2GOL beneficiary
write_up.07|completely write a document, sumarizing, writing completely||0PAG writer|1PPT thing written|2GOL benefactive
writhe.01|move like a snake||1PPT thing writhing
wrong.01|to treat dishonorably or unjustly||0PAG treater, agent|1PPT wronged entity
wrong.02|morally/legally bad, not as it should be||1PAG thing that is not as it should be, morally/legally bad|2VSP attributive: wrong with regards to what/whom
wrong.03|unsuited to||1PAG unsuitable thing|2GOL unsuited to
wrong.04|incorrect, inaccurate, mistaken||1PAG entity who is mistaken|2PPT inaccurate proposition, thought, wrong about what
wrongdoing.01|do a misdeed||0PAG wrong do-er; agent|1PPT deed done
wrought.01|to cause a change of state||0PAG agent|1PPT theme, thing wrought|2GOL patient, thing wrought upon
xray.01|take a picture of the insides|x-ray|0PAG x-rayer|1PPT subject
yacht.01|yacht||0PAG agent, driver, yachter|1PPT thing yachted, transported|2LOC locations, or start point|3LOC destination
yahoo.01|use the Yahoo search engine or website||0PAG yahoo user|1PPT thing searched
yak.01|yak, talk loudly||0PAG talker|1PPT talked about
yak.02|vomit||0PAG vomiter, cougher
yammer.01|yammer||0PAG yammerer|1PPT complaint, thing yammered, topic of yammering
yammer_away.02|yammer away||0PAG yammerer|1PPT complaint, thing yammered, topic of yammering
yammer_on.03|yammer on.. and on.. and on...||0PAG yammerer|1PPT complaint, thing yammered, topic of yammering
yank.01|pull roughly||0PAG puller|1PPT thing pulled|2DIR source
yap.01|to bark or speak sharply, shrilly, or snappishly|yapping|0PAG yapper|1PPT utterance, yap|2GOL hearer
yaw.01|gape; be wide open||0PAG causal agent (rare)|1PPT wide open thing|2LOC location of the wide open thing
yaw.02|swerve off course||0PAG causal agent|1PPT thing swerving|2LOC location, direction
yawn.01|involuntarily open mouth wide|yawning|0PAG person yawning
yearn.01|strongly desire||0PPT desirer|1PPT object of desire
yell.01|to cry out loudly|yelling|0PAG yeller|1PPT utterance|2GOL hearer
yellow.01|(cause to) become yellow, become yellow|yellowing|0PAG causer of yellow coloration|1PPT thing becoming yellow
yellow.02|be the color yellow||0PAG causer of yellow coloration|1PPT thing becoming yellow
yellow.03|cowardly||1PPT coward
yelp.01|mode of speaking||0PAG yelper, speaker|1PPT utterance|2GOL listener
yield.01|result in, produce||0PAG thing yielding|1PPT thing yielded
yield.02|give way, give in to another||0PAG thing giving way|1PPT what's lost|2GOL recipient
yield.03|give a dividend||0PAG thing providing a dividend|1PPT dividend, earnings|2GOL recipient
yield_up.04|same as yield.02 with aspectual particle||0PAG giver|1PPT thing given away, lost|2GOL recipient
yip.01|to bark sharply, as a young dog||0PAG yipper, dog
yodel.01|yodel||0PAG yodeler|1PPT song|2GOL hearer
yoga.01|doing yoga exercises||0PAG yogi
yoke.01|yoke||0PAG yoker, joiner|1PPT first thing(s) yoked|2GOL yoked to what|3MNR yoked with what, instrument
young.01|youthful, in the early stages of existence|younger|1PAG young one|2EXT age
yowl.01|a long wail, like that of a dog||0PAG yowler|1PPT utterance|2GOL hearer
yummy.01|delicious||1PPT tasty morsel
zag.01|(cause to) move in \\/\\/\\/ fashion||0PAG cause of zagging|1PPT entity in motion
zap.01|destroy||0PAG destroyer|1PPT destroyed
zealous.01|zealous||1PPT zealous entity|2ADV zeal applied to, zealous for what or in which domain(s)?
zero_in.01|target||0PAG targeter|1PPT thing aimed at
zero_out.02|get rid of, remove||0PAG entity removing|1PPT thing being removed
zest.01|zest||0PAG zester|1PPT thing zested, citrus fruit
zig.01|(cause to) move in \\/\\/\\/ fashion||0PAG cause of zigging|1PPT entity in motion
zigzag.01|(cause to) move in \\/\\/\\/ fashion||0PAG cause of zigzagging|1PPT entity in motion
zilla.01|zilla||0PAG agent|1PPT patient? theme? entity "zilla'd"
zing.01|zing||0PPT thing zinging/zinger
zip.01|to move very fast||0PAG entity in motion
zip.03|shut a zippered closure||0PAG agent, one who zipps|1PPT patient, entity being zipped up|2PPT co-patient, zipped to
zip_up.02|zip_up||0PAG one who zips up, agent|1PPT patient, entity being zipped up
zipcode.01|zipcode||0PAG zip-coder, code-writer, agent|1PPT code itself, theme|2GOL thing zipcoded, destination
zonation.01|appearing to have zones of color/texture/etc.|zonate|0PAG causer of zonation|1PPT entity having zones|2VSP characteristic according to which the zones are divided
zone.01|establish areas for certain activities||0PAG zoning board|1LOC area|2PPT activity
zone_out.02|not pay attention to some major stimulus||0PAG entity not paying attention|1DIR thing not payed attention to|2PPT thing payed attention to
zonked_out.01|asleep, soundly||0PAG causer of sleep|1PPT sleeper
zoom.01|move quickly||1PPT entity moved|2EXT EXT|3DIR start point|4LOC end point
zoom.02|change the detail with which an image is viewed, for the larger or the smaller; non-VPC||0PAG agent, entity making arg1 larger or smaller|1PPT thing zoomed in or out- screen, display, device|2VSP zoomed in on or from what- image enlarged or shrunk|3DIR start resolution/size|4PRD end resolution/size
zoom_in.03|look at a small section in larger detail||0PAG agent, entity making arg1 larger|1PPT thing zoomed in- screen, display, device|2VSP zoomed in on what- image enlarged|3DIR start resolution/size|4PRD end resolution/size
zoom_out.04|look at a larger section with less detail||0PAG agent, entity making arg1 larger|1PPT thing zoomed in- screen, dispaly, device|2VSP zoomed out from what- image shrunk|3DIR start resolution/size|4PRD end resolution/size
`;
