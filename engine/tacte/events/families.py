"""Words that TimeML tends to put in one class, so that a rare one learns from its fellows."""

_MEMBERS = {
    "saying": """say tell report announce state confirm add note explain write declare admit
        acknowledge concede confess testify mention inform notify remark comment stress emphasize
        reiterate reply respond recount claim allege assert argue insist contend complain warn deny
        cite quote describe disclose reveal specify tweet affirm divulge proclaim accord indicate
        recall answer repeat relate narrate boast brag caution clarify exclaim shout whisper joke
        quip retort lament profess reaffirm relay summarize elaborate emphasise""",
    "phase": """begin start commence initiate launch restart resume renew reinitiate stop end halt
        cease terminate suspend discontinue interrupt finish complete conclude continue keep persist
        proceed quit embark originate reignite abandon trigger spark culminate persevere sustain
        prolong pause""",
    "trying": """attempt try seek strive struggle endeavor endeavour scramble fail manage succeed
        neglect dare help assist""",
    "hindering": """delay postpone defer hinder avoid prevent cancel block ban bar forbid prohibit
        deter discourage thwart resist veto impede obstruct avert reject refuse decline""",
    "asking": """ask order persuade request beg command urge demand invite encourage recommend
        suggest advise instruct implore plead pray appeal press pressure convince compel force
        induce prompt petition lobby call propose""",
    "letting": "authorize allow permit approve enable let endorse entitle",
    "promising": """promise offer assure agree decide swear vow pledge threaten guarantee volunteer
        consent resolve opt undertake choose""",
    "naming": """name nominate appoint accuse investigate designate blame attribute elect probe
        explore""",
    "thinking": """believe think suspect imagine doubt feel suppose assume know understand consider
        realize realise wonder reckon guess estimate figure presume foresee remember forget deem
        trust predict expect anticipate""",
    "wanting": """want love like desire crave hope aspire plan intend fear hate dread worry need
        require wish prefer aim long yearn oppose favor favour regret lust""",
    "seeming": "seem appear",
    "disposed": """able unable ready eager willing likely afraid unwilling reluctant unlikely
        confident aware unaware sure certain keen anxious hopeful prepared determined capable""",
    "sensing": "see watch glimpse behold view hear listen overhear observe witness notice spot",
    "stative": """have own possess include contain remain stay live belong consist cost involve lack
        exist represent resemble mean depend reflect comprise owe constitute total amount equal
        exceed range rely hold weigh symbolize border feature""",
}
_BRANCHES = {
    "acting": ("trying", "hindering", "asking", "letting", "promising", "naming"),
    "attitude": ("thinking", "wanting", "seeming", "disposed"),
}
_PARENTS = {branch: family for family, branches in _BRANCHES.items() for branch in branches}

BRANCH_OF = {word: branch for branch, words in _MEMBERS.items() for word in words.split()}
FAMILY_OF = {word: _PARENTS.get(branch, branch) for word, branch in BRANCH_OF.items()}
