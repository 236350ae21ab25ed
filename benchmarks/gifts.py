"""Five ready-made abilities for each starter hero, in place of its own: one at least reacts."""

GIFTS = {
    "aubaine": [
        ["Boiling blood", "Red harvest", "Hold the ford", "Set jaw", "Punish the miss"],
        ["Leech bite", "Fishwife's jeer", "Ride the bolt", "Gob of pitch", "Sudden gust"],
        ["Weir race", "Threshing wind", "Red-hot iron", "Leave with a bang", "Block of ice"],
        ["Nagging thought", "Pent-up scream", "Unseen vice", "Open the valve", "Soften the blow"],
    ],
    "cardenveil": [
        ["Headsman’s stroke", "Reaper’s turn", "Battering run", "Deep roots", "Crystal canopy"],
        ["Three quick cuts", "Leave a barb", "Rip the barbs", "Run of luck", "Away on the wind"],
        ["Grave blossom", "Mind splitter", "Unseen hand", "Biting cold", "Bolt from the blue"],
        ["Paper birds", "Set them on", "Distant salve", "Goad", "Out of the world"],
    ],
}
