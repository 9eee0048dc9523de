"""The words that tell a person's name from a title, a company or a heading. All in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


OFFICES = _words("""
    president presidents chairman chairwoman chairperson chair chairmen ceo cfo coo cio cto cao cmo
    clo cco cso chro evp svp vp sevp peo pfo officer director trustee secretary treasurer controller
    comptroller counsel founder cofounder partner principal manager chief head professor dean
    provost chancellor consultant advisor adviser attorney lawyer investor owner proprietor
    accountant economist scientist engineer physician surgeon entrepreneur publisher editor banker
    administrator commissioner ambassador governor senator nominee retired fellow auditor actuary
    lecturer author farmer rancher businessman businesswoman strategist cashier pres dir commander
    commandant representative congressman congresswoman mayor minister superintendent philanthropist
    capitalist developer architect realtor broker dentist pharmacist journalist scholar researcher
    leader coach educator parliament
""")
"""One of these makes a phrase a position."""

ALSO_NAMES = _words("head dean mayor farmer fellow chancellor provost")
"""Offices that are given names or surnames too."""

QUALIFIERS = _words("""
    former formerly senior sr vice exec executive executives interim acting lead presiding
    independent non co group corporate global general managing founding deputy assistant associate
    emeritus emerita member past current incoming outgoing division regional operating financial
    private special outside inside interested disinterested continuing new self
""")
"""These open a position, or stand in one."""

LEGAL_FORMS = _words("""
    inc incorporated corp corporation company companies co llc llp lp ltd limited plc holdings group
    partners associates bancorp university college foundation institute ag nv sa
""")

NEVER_NAMES = _words("""
    a about after all also although among an and any are as at because been before both but by
    during each effective following for from had has have her here his however if in including into
    is it its joined no none nor not of on or our over previously prior served serves she since such
    that the their there these they this those through under until upon was we were when where which
    while who whose with within yes you your age aged ages name names named mr mrs ms dr messrs mses
    directors officers nominees trustees members board boards committee committees audit
    compensation governance nominating experience qualifications skills biography background
    highlights position positions occupation term terms tenure expires expiring class total average
    median year years fiscal annual meeting proxy statement proposal item table summary stock shares
    photo picture logo graphic other others directorships elected election appointed retirement plan
    plans salary bonus note notes section form rule exhibit continued number part executive ii iii
    iv jr what why how should can does vote
""")

BUSINESS = _words("""
    academic accounting acquisitions administration administrative advisory aerospace affairs africa
    agency airlines america american americas applications area areas asia asset assets association
    attendance attributes automotive award awards bank banking benefits biographical brand brands
    business capital care career center central chemical chemicals commerce commercial
    communications community competencies compliance consulting consumer contributions control core
    council credit culture customer customers cybersecurity data defense demographics department
    design development digital distribution diversity eastern economics education electric
    electronics emea employee employees employment energy engineering enterprise enterprises
    entertainment environment environmental equity ethics ethnicity europe european exchange expert
    expertise federal female finance foods fund funds gas gender government growth health healthcare
    history home hospital human independence industrial industries industry information innovation
    insurance integration international investment investments key knowledge laboratories latin
    leadership legal logistics male management manufacturing market marketing markets matters media
    medical medicine membership memberships merchandising mergers motor motors national network
    networks northern office oil operations organization overview oversight ownership pacific people
    performance personal pharmaceuticals planning policy portfolio practices product production
    products professional profile program programs properties public quality real realty reasons
    regulatory relations relevant research resources responsibility retail review risk role roles
    safety sales school science sciences scientific sector securities security segment service
    services social software solutions southern states stores strategic strategy subsidiary supply
    support sustainability systems talent tax technical technologies technology transportation trust
    unit united ventures wealth western wholesale worldwide january february september october
    november december
""")
"""No part of a name, unless the filing writes "Mr." or an initial before it."""

PARTICLES = _words("de del della der den di da das dos du la le van von ten ter al el bin ben y st")

NICKNAMES = tuple(
    _words(line)
    for line in """
    robert bob bobby rob bert; william bill billy will liam; richard dick rick rich ricky
    james jim jimmy jamie; john jack johnny; joseph joe; thomas tom tommy; michael mike mick
    charles chuck charlie; edward ed ted eddie ned; theodore ted teddy; anthony tony; david dave
    stephen steven steve; andrew andy drew; lawrence laurence larry; gerald jerome jerry; henry hank
    harold hal harry; francis frank; frederick fred fritz rick; eugene gene; nicholas nick
    katherine kathryn catherine kathleen kate kathy cathy katie kay; elizabeth liz beth betsy betty
    margaret peggy maggie meg; susan suzanne sue susie; deborah debra debbie deb
    patricia pat trish; rebecca becky; jennifer jenny; cynthia cindy; judith judy
    virginia ginny ginni; sandra sandy
    victoria vicki; jacob jake; daniel danny; kenneth kenny; terrence terence terry; randall randy
    """.strip()
    .replace("\n", ";")
    .split(";")
)
"""Each set holds the forms of one given name, where the short one is no prefix of the long."""
