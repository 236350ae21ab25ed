"""The grammar of descriptions: each phrase that is understood, in French and then in English.

Patterns match normalised text. Each gives one fact, whose value is its group, if it has one. They
are tried in this order, and what one has matched is `¤` to the next.
"""

import re

from fracas.systems.cardenveil.sheets.ability_dice import AMOUNT

_LENGTH = r"(?<![\d.])([1-9]\d?(?:\.\d)?) m\b"
_TURNS = r"([1-9]|un|one) (?:tours?|rounds?|turns?)"
_FOR = r"(?:(?:pendant|durant|pour|for) )?"
_YOU = r"(?:vous|toi|soi|you|yourself)\b"
# A distance from anything but the user is neither a range nor an area around it.
_FROM_YOU = rf"(?: (?:de|of) {_YOU}|(?! (?:de|du|d'\w+|of|from|autour|around|l'une?)\b))"
_AFTER_MANY = r"(?:(?<=creatures )|(?<=allies )|(?<=alliees )|(?<=ennemis )|(?<=enemies ))"
_ONE = r"(?:une?|l'|la|le|sa|votre|an?|one|the|its) ?(?:seule? |single )?"
_MANY = r"(?:tou(?:te)?s (?:les|vos)|les|vos|aux|des|chaque|toute|all(?: the| your)?|each|your)"
_CREATURE = r"(?:creatures?|cibles?|targets?)"
_ALLY = rf"(?:(?:{_CREATURE} )?alliee?s?|allied creatures?|ally|allies)"
_FOE = rf"(?:(?:{_CREATURE} )?(?:ennemie?s?|adversaires?)|enemy creatures?|enemy|enemies|foes?)"
_THEM = rf"(?:(?:les?|la|une?|toutes|tous|{_CREATURE}|ennemis?|them|it|the|back|enemies) ){{0,4}}"
_ATTACK = r"(?:une |l'|an |the |a )(?:targeted )?atta(?:que|ck)(?: ciblee)?"
_IF_AREA = r"(?:si(?: l'attaque est une| c'est une)?|if(?: the attack is an| it's an)?) aoe"
_HALF = (
    r"(?:(?:vous )?(?:ne subissez que |subissez )?(?:la )?moitie (?:des )?degats"
    r"|(?:vous )?divise\w* les degats par (?:2|deux)"
    r"|(?:you )?(?:only )?(?:take |suffer )?half (?:the )?damage"
    r"|divides? (?:the )?damage by (?:2|two))"
)
_ROUND = r"(?:(?:cercle|zone|sphere) de )?"
_HP = r"(?:pvs?|points de vie|hps?|hit points)"
_ER = r"(?:e|ee?s?|ez|er|ent|ant)"  # the endings of a French verb
_IR = rf"(?:e?s?|t|r|ss{_ER})"
_IS = r"(?:est|sont|is|are) "

_PHRASES = {
    # These hold a word that would otherwise make their sentence hedge.
    "failed_save": (
        r"si (?:elle|il|la cible) (?:echoue a|rate) son jet de sauvegarde|en cas d'echec",
        r"if it fails its (?:saving throw|save)|on a failed save",
    ),
    "halves_area": (
        rf"(?:{_IF_AREA}|aoe) ?[:,]? {_HALF}",
        rf"(?:ou|or) {_HALF} {_IF_AREA}",
        r"si les degats sont de zone(?: \(aoe\))?, ils sont reduits de moitie",
    ),
    "cancels": (
        rf"(?:pour )?(?:esquiv|annul|evit){_ER} (?:tous les degats d')?{_ATTACK}",
        r"l'attaque qui vous (?:vise|cible) (?:rate|echoue)",
        rf"(?:dodges?|negates?|cancels?) {_ATTACK}|the attack (?:on|against) you misses",
    ),
    "thorns": (
        r"qui (?:le|la|vous) (?:frappe|touche) (?:en melee|au corps a corps) subit la 2e valeur",
        r"whoever hits (?:it|them|you) in melee takes the (?:2nd|second) value",
    ),
    "counted": (r"x = (?:leur nombre|their number)(?: \(max\w* ([1-9])\))?",),
    "larger": (r"pour la (?:grosse|(?:plus )?grande) valeur", r"for the (?:big|larger) value"),
    "self_or_ally": (rf"(?:vous(?: meme)? ou|you(?:rself)? or) {_ONE}{_ALLY}",),
    # How much.
    "amount": (rf"({AMOUNT}(?: ?/ ?[1-9]\b)?)", rf"(\d{{1,3}})(?= (?:{_HP}|degats|damage)\b)"),
    "strikes": (
        r"(?:faites|effectuez|enchaine[sz]) ([2-6]) attaques(?: successives| consecutives)?",
        r"(?:make|chain) ([2-6]) (?:successive |consecutive )?attacks",
    ),
    # Areas.
    "cone": (rf"cone (?:de |of )?{_LENGTH}", rf"{_LENGTH} cone"),
    "line": (rf"ligne (?:droite )?(?:de )?{_LENGTH}", rf"line of {_LENGTH}", rf"{_LENGTH} line"),
    "diameter": (
        rf"{_ROUND}{_LENGTH} de diametre|diametre de {_LENGTH}|cercle de {_LENGTH}(?! de rayon)",
        rf"{_LENGTH} (?:in )?diameter(?: circle)?",
    ),
    "around": (
        rf"(?:rayon de |a |dans les |aoe )?{_LENGTH}(?: de rayon)? autour de {_YOU}",
        rf"autour de {_YOU} \({_LENGTH}\)",
        rf"(?:within )?(?:a )?{_LENGTH}(?: radius)? around {_YOU}",
        rf"{_AFTER_MANY}(?:a moins de|a|within) {_LENGTH}{_FROM_YOU}",
    ),
    "radius": (
        rf"rayon de {_LENGTH}|{_ROUND}{_LENGTH} de rayon",
        rf"{_LENGTH} radius|radius of {_LENGTH}",
    ),
    # Moves.
    "push": (
        rf"(?:(?<!vous )(?:re)?pouss{_ER}|(?:re)?poussez) {_THEM}(?:de|sur) {_LENGTH}",
        rf"(?:projetee?s?|propulsee?s?) (?:de|sur) {_LENGTH}",
        rf"(?:push(?:es|ed|ing)?|knocked back) {_THEM}(?:by )?{_LENGTH}",
    ),
    "pull": (
        rf"attir{_ER} {_THEM}(?:de|sur) {_LENGTH} vers {_YOU}",
        rf"pull(?:s|ed|ing)? {_THEM}(?:by )?{_LENGTH} towards? {_YOU}",
    ),
    "leap": (
        rf"(?:bondissez|bondis|sautez|reculez|un saut|un bond) (?:de|jusqu'a|sur) {_LENGTH}",
        rf"(?:leap|jump|step back) (?:up to )?{_LENGTH}",
    ),
    "teleport": (
        rf"(?:teleportez vous|vous vous teleportez) (?:de|a|jusqu'a|sur) {_LENGTH}",
        rf"teleport (?:yourself )?(?:up to )?{_LENGTH}",
    ),
    # Ranges.
    "control": (
        r"dans (?:votre|ta) zone de controle|posez (?:votre|la) main|touchez|au contact",
        r"(?:with)?in your zone of control|place your hand|touch(?= an? )",
    ),
    "range": (
        rf"(?:situee? )?(?:a moins de|jusqu'a|a|portee(?: de| ?:)?) {_LENGTH}{_FROM_YOU}"
        r"(?: ou moins| max(?:imum)?)?",
        rf"(?:within|at|up to) {_LENGTH}{_FROM_YOU}",
        rf"\({_LENGTH}\)",
    ),
    "in_range": (r"a portee", r"(?:with)?in range"),
    # Durations.
    "at_most": (
        rf"{_FOR}(?:max(?:imum)?\.?(?: de)?|jusqu'a|up to) {_TURNS}",
        rf"{_FOR}{_TURNS} (?:max(?:imum)?|au plus|at most)",
    ),
    "turns": (rf"{_FOR}{_TURNS}",),
    # Who is meant.
    "allies": (rf"{_MANY} {_ALLY}", r"allies"),
    "foes": (rf"{_MANY} {_FOE}", r"enemies"),
    "everyone": (rf"{_MANY} {_CREATURE}|tout ce qui est|tout le monde", r"creatures|everyone"),
    "ally": (rf"{_ONE}{_ALLY}",),
    "foe": (rf"{_ONE}{_FOE}",),
    "one": (rf"{_ONE}{_CREATURE}",),
    "self": (
        r"soignez vous|vous vous soignez|(?:vous )?(?:gagnez|obtenez|recuperez)(?= ¤)",
        r"heal yourself|(?:you )?(?:gain|recover)(?= ¤)",
    ),
    # What is done to them.
    "temporary": (rf"{_HP} temporaires", rf"temp(?:orary)? {_HP}"),
    "heals": (
        rf"soign{_ER}|soins?|guerissez|rend(?:ez|ant|re)?(?= ¤ {_HP})",
        rf"heal(?:s|ing)?|restores?(?= ¤ {_HP})",
    ),
    "type": (r"(?:degats|¤(?! degats)) (?:de |d')?([a-z]+)", r"([a-z]+) damage"),
    "harms": (
        r"degats?|blesse[zr]?|(?<!vous )inflige|infligez(?! vous)|inflig(?:er|eant|ent)",
        r"damage|deal(?:s|ing)?",
    ),
    # These hint at a rule, which is left to the GM: a damage type, or a fall.
    "element": (r"feu|flammes?|glace|foudre", r"fire|flames|ice|lightning"),
    "ground": (r"(?:tomb|projet|envoy)\w+ (?:¤ |l(?:a|es?) )?au sol",),
    # What the other boxes say too.
    "save": (r"(?:jet de sauvegarde|saving throw|save) ?(?::|de |d')? ?([a-z]+)",),
    "cost": (r"(?:en|as an?) (bonus action|action bonus|action|reaction)",),
}

_CONDITIONS = {
    "prone": (
        r"(?:tomb(?:e|ent|er|ant)|mise?s?|met(?:tez|tant|tent|tre)?)(?: l(?:a|es?))? a terre",
        r"(?:est|sont|effet|etat) a terre",
        rf"renvers{_ER}(?: l(?:a|es?))? au sol|renversee?s?",
        r"(?:(?:knock(?:s|ed|ing)?|falls?) (?:it |them )?)?prone|knocked down",
    ),
    "stunned": (rf"etourdi{_IR}|stunn?{_ER}", r"stun(?:s|n?ed|ning)?"),
    "slowed": (rf"ralenti{_IR}", r"slow(?:s|ed|ing)"),
    "blinded": (rf"aveugl{_ER}", r"blind(?:s|ed|ing)"),
    "deafened": (rf"assourdi{_IR}", r"deafen(?:s|ed|ing)"),
    "weakened": (rf"affaibli{_IR}", r"weaken(?:s|ed|ing)"),
    "immobilised": (rf"immobilis{_ER}", r"immobili[sz](?:es|ed|ing)"),
    "paralysed": (rf"paralys{_ER}", r"paraly[sz](?:es|ed|ing)"),
    "petrified": (rf"petrifi{_ER}", r"petrified"),
    "frozen": (rf"{_IS}(?:gelee?s?|frozen)",),
    "asleep": (r"endormie?s?|endort|endormez", r"asleep"),
    "disarmed": (rf"desarm{_ER}", r"disarm(?:s|ed|ing)"),
    "exposed": (rf"{_IS}expose(?:e?s?|d)",),
    "crazed": (r"affolee?s?", r"crazed"),
    "frightened": (r"app?eur(?:ee?s?|ez|ant)|effrayee?s?", r"frighten(?:s|ed|ing)"),
    "charmed": (r"charm(?:ee?s?|ez)", r"charmed"),
    "hypnotised": (rf"hypnotis{_ER}", r"hypnoti[sz](?:es|ed|ing)"),
    "provoked": (rf"{_IS}(?:provoquee?s?|provoked)",),
    "panicked": (rf"{_IS}paniquee?s?|paniquer|paniquent", r"panicked"),
    "enraged": (rf"{_IS}enrage(?:e?s?|d)",),
    "cursed": (rf"{_IS}(?:maudite?s?|cursed)|maudissez",),
    "disoriented": (rf"desorient{_ER}", r"disorient(?:s|ed|ing)"),
    "silenced": (r"reduite?s? au silence", r"silenced"),
}


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.])(?:{'|'.join(patterns)})(?!\w)")


PHRASES = {fact: any_of(*patterns) for fact, patterns in _PHRASES.items()}
CONDITIONS = {id: any_of(*patterns) for id, patterns in _CONDITIONS.items()}
