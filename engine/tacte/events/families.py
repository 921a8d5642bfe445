"""Verbs that TimeML tends to put in one class, so that a rare one learns from its fellows."""

_MEMBERS = {
    "saying": """say tell report announce state confirm add note explain write declare admit
        acknowledge concede confess testify mention inform notify remark comment stress emphasize
        reiterate reply respond recount claim allege assert argue insist contend complain warn deny
        cite quote describe disclose reveal specify tweet affirm divulge proclaim""",
    "phase": """begin start commence initiate launch restart resume renew reinitiate stop end halt
        cease terminate suspend discontinue interrupt finish complete conclude continue keep
        persist proceed quit""",
    "acting": """attempt try seek investigate delay postpone defer hinder avoid prevent cancel block
        ask order persuade request beg command urge authorize promise offer assure propose agree
        decide swear vow pledge name nominate appoint refuse decline fail manage allow permit force
        help threaten demand invite encourage recommend suggest accuse ban""",
    "attitude": """believe think suspect imagine doubt feel suppose assume know understand want love
        like desire crave hope expect aspire plan intend fear hate dread worry need require seem
        appear wish prefer anticipate consider able unable ready eager willing likely afraid""",
    "sensing": "see watch glimpse behold view hear listen overhear observe witness notice spot",
    "stative": """have own possess include contain remain stay live belong consist cost involve lack
        exist represent resemble mean depend reflect comprise""",
}
FAMILY_OF = {verb: family for family, verbs in _MEMBERS.items() for verb in verbs.split()}
