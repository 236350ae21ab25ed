"""Word lists that say how far a sentence can be trusted: "if", "or", "summon", mere flavour."""

from fracas.systems.cardenveil.sheets.ability_text.phrase_patterns import any_of

# With one of these, a sentence says what may happen, or happens later, to another, or not at all.
HEDGE = any_of(
    r"si|s'ils?|sinon|sauf|lorsqu\w*|quand|des qu\w*|tant qu\w*|en cas|selon|ou|soit|choix",
    r"if|unless|when(?:ever)?|while|as long as|in case|depending|or|either|choice",
    r"pou(?:vez|rr\w+)|peu[xt]|peuvent|permet\w*|possibilite|can|may|allows?",
    r"ne|n'\w+|pas|sans|aucune?|retir\w+|dissip\w+|purifi\w+|immunis\w+|ignor\w+|redui\w+",
    r"not|no|without|removes?|dispels?|immune|reduc\w+",
    r"chaque|par|apres|avant|prochaine?s?|suivante?s?|deja|fin|delai|amelioration",
    r"each|per|after|before|next|already|end|delay|improvement",
    r"(?:vos|tes|ses|leurs) (?:attaques|armes|coups|capacites)",
    r"(?:your|its|their) (?:attacks|weapons|abilities)",
    r"qui (?:entre|traverse|touche|attaque|passe|commence|termine)\w*",
    r"that (?:enter|cross|touch)\w*",
    r"posture|e[nc]+hant\w*|impregn\w+|piege|rune|marqu\w+|stance|imbue|trap|mark\w*",
    r"echange\w*|redirig\w+|renvo\w+|stock\w+|supplementaires?|augment\w+|swap|redirect\w*|extra",
    r"sacrifi\w+|perd(?:ez|s)|subissez|lose|you take",
    r"vous (?:etes|devenez|restez|tombez|inflige)|infligez vous|tu es|you (?:are|become|fall)",
    # A move that was not read, whose distance must not pass for a range.
    r"(?:projet|envo[yi]|deplac|teleport|repouss|attir|throw|move|send)\w*(?: l(?:a|es?))? ¤",
)
# The value of an ability that brings something into being is that thing's.
CONJURES = any_of(
    r"invoqu\w+(?! une? (?:pluie|bouclier|lumiere|onde|eclair|vague|boule))",
    r"summon\w*(?! an? (?:rain|shield|light|wave|bolt|ball))",
    r"reanim\w+|clones?|sbires?|mur|minions?|wall",
)
# The value may then be that of one blow among several.
REPEATS = any_of(r"\d+(?! m\b)|deux|trois|double|triple|fois|plusieurs", r"two|three|twice|times")
STRAY_LENGTH = any_of(
    r"[\d.]+ m2?",
    r"aoe|autour|zone|cone|ligne|proximite|proches?|adjacente?s?",
    r"around|area|line|nearby",
)
# Without an object, `assourdissant` only describes a noise, and `vous ralentit` is about the user.
NO_VICTIM = any_of(
    r"(?:(?<!\bles )(?<!\bl[ae] )(?<!\bl')\w+(?:ant|ing)|(?<=vous )\w+)(?! (?:¤|them|it)(?!\w))",
    r"\w+(?= vous\b)",
)
STRIKES = any_of(r"attaqu\w+|frapp\w+|coup", r"attacks?|strik\w+")
ONTO = any_of(r"¤ (?:sur|vers|jusqu'a|to|onto|towards?) ¤")
# A radius is about the user, unless something is sent.
SENDS = any_of(r"lanc\w+|envo\w+|tir\w+|point|explos\w+", r"throw|hurl|launch|explod\w+")

# Words that carry no rule. A sentence with any other word left over was not wholly understood.
SCENERY = any_of(
    r"a|au|aux|avec|ces?|cet|cette|d|dans|des?|du|elles?|en|est|et|ils?|l|la|les?|leur|lui|puis",
    r"qui|sa|se|ses|son|sont|sur|une?|vos|votre|vous|y|ta|ton|tes|tu|jusqu|vers|devant|face",
    r"alors|aussi|egalement|directement|immediatement|touchee?s?|presentes|ciblee?|visee",
    r"subit|subissent|pvs?|points|vie|passage|chemin",
    r"(?:lanc|projet|liber|dechain|envoy|tir|crach|souffl|hurl|cri|frapp|attaqu|assen)(?:ez|e|ant)",
    r"(?:port|balay|tranch|abatt|deploy|pos|utilis|effectu|proteg|cre|enfonc|plant)ez|faites",
    r"pique|tombent|tremble|jaillit|jaillissent|explose|explosant|referme|prend|projette",
    r"coup|revers|arme|epee|lame|poing|aile|onde|vague|cri|rafale|pluie|boule|bouclier",
    r"trait|eclair|explosion|eruption|salve|choc|sol|ciel|energie|lumiere",
    r"grele|grelons|cire|plaies|blessures|fleches?|projectiles?|cercle",
    r"grande?|large|puissante?|violente?|violemment|brutale?|brutalement|lourds?|lumineux",
    r"chaude?|brulante?|glaciale?|magique|instantanee?|devastat(?:eur|rice)|enorme|gigantesque",
    r"an|and|are|at|by|from|hit|hps?|in|into|is|it|its|of|on|takes?|that|the|their|them|then|to",
    r"with|you|your|also|immediately|front|path|suffers?|targeted",
    r"make|strikes?|attack|unleash|release|hurl|launch|shoot|breathe|shout|sweep|deploy|use",
    r"project|weapon|blade|fist|wave|blast|burst|bolt|ball|shockwave|ground|energy|light",
    r"arrows?|wounds|shield|great|powerful|violently|brutally|magical|huge",
)
