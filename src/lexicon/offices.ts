// Written by scripts/offices.mjs; do not edit.
// From WordNet 3.1, Copyright 2011 by Princeton University, under the WordNet licence (https://wordnet.princeton.edu).

/** The nouns for people who hold an office, a rank or a profession. */
export const OFFICES: ReadonlySet<string> = new Set(
  `abortionist absolver academic academician accoucheur accoucheuse acolyte acoustician adjudicator adjutant
administrator admiral advocate aetiologist agent aggressor aide aircraftman aircraftsman alcalde alderman algebraist
alienist allergist ambassador ambassadress ameer amir amora amputator anaesthetist anagnost analyst anesthesiologist
anesthetist angiologist anthropologist antipope apothecary apotheosis apparatchik appointee archaeologist archbishop
archdeacon archduchess archduke archeologist archpriest aristocrat arithmetician armiger armorer armourer artificer
artilleryman assemblyman assemblywoman assessor astronomer astrophysicist attorney autocrat ayatollah baas bacchant
bacchante bachelor backbencher bacteriologist bagman bailee bailiff banneret baron baroness baronet barrister
basileus beadle behaviorist behaviourist bellwether better bey bibliothec bibliotist bimetallist biochemist
biologist biophysicist bishop bluejacket bobby boffin bombardier bonesetter booker boss botanist brahman brahmin
brigadier bugologist bull bureaucrat burgomaster burgrave bushwhacker calif caliph caller campaigner candidate
cannoneer canon cantor canvasser capo captain carabineer carabinier carbineer cardinal cardiologist careerist
caregiver caretaker cataloger cataloguer catechist cavalier cavalryman celebrant censor ceo cfo chair chairman
chairperson chairwoman chancellor chaplain chatelaine cheerleader chemist chevalier chief chieftain chiropodist
choragus churchman churchwarden cicerone clergyman cleric clinician coach coastguardsman codetalker collectivist
colonel commandant commander commando commie commissar commissioner commodore communist conditioner confessor
congressman congresswoman conscript constable consul contact convener conveyancer cop copper corporal cosmographer
cosmographist cosmologist counsel counsellor counselor count counterspy countess coyote crackerjack craftsman
crammer critic crossbencher cuirassier curate cytogeneticist cytologist czar czarina czaritza dauphin dci deacon
deaconess dean delegate demagog demagogue demigod demographer demographist demonstrator dentist deputy dermatologist
deskman despot detective diagnostician dick dictator diocesan diplomat diplomate diplomatist director dispatcher
divider divine doc docent doctor doge domine dominee dominie dominus don doorkeeper doughboy draftee dragoon
druggist duce duchess duke dynast earl ecclesiastic ecologist econometrician econometrist economist educator elder
electrologist embassador embryologist emeer emir emissary emperor employer empress endocrinologist endodontist
ensign entomologist enumerator envoy enzymologist eparch epidemiologist equerry ethnarch ethnographer ethnologist
ethologist etiologist etymologist evangelist exarch exciseman executive exhibitioner exhibitor exodontist
experimenter extern father fieldworker filibuster filibusterer flack flak flamen flanker flatfoot fodder foot
footslogger foreman forewoman fossilist frontbencher fugleman functionary fusilier fuzz gaffer galvaniser galvanizer
ganger gaoler gastroenterologist gendarme general generalissimo geneticist geologist geometer geometrician
geophysicist geriatrician gerontologist god goldbrick gospeler gospeller governess governor grammarian grandee
grenadier greyback guardsman guide gumshoe gunner guru guvnor gynaecologist gynecologist hack haematologist hakeem
hakim handler hangover hawkshaw hazan head headman headmaster headmistress hematologist hero herpetologist hierarch
hirer holdover homeopath homoeopath honcho hoodoo hosteller hotelier hotelkeeper hotelman houseman housemaster
humdinger hussar hydrologist hygienist hypnotiser hypnotist hypnotizer ichthyologist ideal imam imaum immunologist
impresario incumbent inductee infantryman infiltrator initiator inoculator insider inspector inspirer instigator
instructor instructress intern internationalist interne internist internuncio interpreter invalidator investigator
invigilator jailer jailor jawan jimdandy jimhickey judge jurist justice justiciar justiciary kalif kaliph khalif
khalifah khan king knight lama lancer landgrave lawgiver lawmaker lawman lawyer leader leatherneck lector lecturer
leftist legate legionary legionnaire legislator lepidopterist lepidopterologist lexicographer lexicologist librarian
licenser liege lieutenant linesman linguist lister lobsterback lord lpn lumper mace macebearer macer macroeconomist
magistrate magus maharaja maharajah maharanee maharani major malacologist malik mammalogist man manager manageress
mandarin marcher marchioness margrave marine marquess marquis marquise marshal marshall master materfamilias
mathematician matriarch matron mayor mayoress medic medico mesmerist mesmerizer metropolitan microbiologist
microeconomist microscopist middleman midwife mikado militiaman milord mineralogist minister ministrant misleader
missionary mistress model moderator mole monarch monetarist monitor mouth mouthpiece musketeer mycologist nabob narc
nark naturalist nawab neologist neurobiologist neurolinguist neurologist neuroscientist neurosurgeon noble nobleman
noblewoman noc nominee noncandidate noncom noncombatant nonesuch nonpareil nonsuch notary noticer nullifier nuncio
nurse obstetrician occupier oceanographer oculist officeholder officer official officiant oligarch oncologist
operative ophthalmologist ordainer orderly ordinand ordinary organiser organizer ornithologist orthodontist
orthoepist orthopaedist orthopedist orthoptist ostiarius ostiary otolaryngologist otologist otorhinolaryngologist
overlord overseer oyabun padre padrone paediatrician palaeontologist palatine paleographer paleographist
paleontologist palsgrave para paragon parapsychologist paratrooper pardoner parson pastor paterfamilias pathologist
patriarch patrician patrolman pcp peacekeeper pedagog pedagogue pediatrician pediatrist pedodontist peer peeress
pendragon penologist perinatologist periodontist pharmacist pharmacologist phonetician phonologist physician
physicist physiologist phytochemist phytologist pig pink pinko pistoleer placeholder placeman placeseeker
plainclothesman pleader plenipotentiary pluralist podiatrist poilu pointsman pol policeman policewoman politician
politico pomologist pontifex pontiff pope pornographer postdoc postmaster postmistress postulator potentate
pothunter practician practitioner praetor preacher prebendary preceptor prefect prelate premier presbyter president
pretor prexy priest priestess primate primus prince princeling princess principal private probationer proconsul
proctologist proctor procurator prof professional professor promoter promulgator propagator prosecutor
prosthodontist protozoologist provincial provocateur provost proxy psephologist psychiatrist psychoanalyst
psycholinguist psychologist psychophysicist publisher qadi quack quaestor quartermaster queen rabbi radiobiologist
radiochemist radiographer radiologist radiotherapist rainmaker raja rajah ramrod ranee ranger rani ranker rapporteur
reader recorder recruit recruiter rector redcap redcoat ref referee regent registrar regular regulator rep
representative researcher reservist resident revenuer reverend revisionist revivalist rheumatologist
rhinolaryngologist rifleman ritualist roadman ruler sachem sacristan sagamore sailor saint satrap sawbones
schoolmarm schoolmaster schoolmistress schoolteacher scientist scorekeeper scorer scoutmaster screw sealer searcher
secretary seigneur seignior seismologist selectman selectwoman semanticist semiotician senator sergeant serjeant
sermoniser sermonizer serologist serviceman sexton shaman sheik sheikh shepherd sheriff shogun shoofly shopper
shower showman shrink sire skipper sleeper socialist sociobiologist sociolinguist sociologist soldier solicitor
solon sovereign spearhead specialist splitter spoiler spokesman spokesperson spokeswoman sprog spy spymaster stager
stargazer starter statesman stateswoman stationmaster statistician steward stipendiary striker striper strongman
subaltern subdeacon sublieutenant submariner suffragan sultan superintendent superior superman superordinate
supervisor surgeon surrogate swayer synonymist syntactician systematist tallyman tamer tanker taoiseach taskmaster
taskmistress taxer taxman taxonomer taxonomist teacher tec technocrat televangelist teller tenno territorial thane
thurifer timekeeper timer torchbearer toxicologist tracer trainbandsman trainer transcriber trier trigonometrician
triumvir trooper trustbuster tsar tsarina tsaritsa turnkey tutor tyrant tzar tzarina ump umpire undersecretary
uranologist urologist usher vaccinator verger vestryman vestrywoman vet veteran veterinarian veterinary vicar
vicegerent vicereine viceroy virologist viscount viscountess vivisectionist vizier voice voider voluntary volunteer
votary warden warder wardress warlord weigher whip windtalker yardbird yuppie zoologist`.split(/\s/),
);
