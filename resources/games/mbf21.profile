# MBF21: Boom, with what MBF and then the MBF21 standard added to it.
kind = port
title = MBF21
builds on = boom

[settings] for doom
complevel = 21
stops at = unknown-colour-map untagged-scroller missing-patch missing-sprite missing-rotation bad-animation
things from = dehacked dsdhacked

[things] for doom
888   | Monsters | Dog                                   | DOGSA | 12 | 28 | monster solid hit-points=500 class=MBFHelperDog dehacked=140,972 frames=A10,B10
14100 | Music    | Music changes back to the level's own |       | 16 | 16 | unseen
14101 | Music    | Music changes to track 1              |       | 16 | 16 | unseen
14102 | Music    | Music changes to track 2              |       | 16 | 16 | unseen
14103 | Music    | Music changes to track 3              |       | 16 | 16 | unseen
14104 | Music    | Music changes to track 4              |       | 16 | 16 | unseen
14105 | Music    | Music changes to track 5              |       | 16 | 16 | unseen
14106 | Music    | Music changes to track 6              |       | 16 | 16 | unseen
14107 | Music    | Music changes to track 7              |       | 16 | 16 | unseen
14108 | Music    | Music changes to track 8              |       | 16 | 16 | unseen
14109 | Music    | Music changes to track 9              |       | 16 | 16 | unseen
14110 | Music    | Music changes to track 10             |       | 16 | 16 | unseen
14111 | Music    | Music changes to track 11             |       | 16 | 16 | unseen
14112 | Music    | Music changes to track 12             |       | 16 | 16 | unseen
14113 | Music    | Music changes to track 13             |       | 16 | 16 | unseen
14114 | Music    | Music changes to track 14             |       | 16 | 16 | unseen
14115 | Music    | Music changes to track 15             |       | 16 | 16 | unseen
14116 | Music    | Music changes to track 16             |       | 16 | 16 | unseen
14117 | Music    | Music changes to track 17             |       | 16 | 16 | unseen
14118 | Music    | Music changes to track 18             |       | 16 | 16 | unseen
14119 | Music    | Music changes to track 19             |       | 16 | 16 | unseen
14120 | Music    | Music changes to track 20             |       | 16 | 16 | unseen
14121 | Music    | Music changes to track 21             |       | 16 | 16 | unseen
14122 | Music    | Music changes to track 22             |       | 16 | 16 | unseen
14123 | Music    | Music changes to track 23             |       | 16 | 16 | unseen
14124 | Music    | Music changes to track 24             |       | 16 | 16 | unseen
14125 | Music    | Music changes to track 25             |       | 16 | 16 | unseen
14126 | Music    | Music changes to track 26             |       | 16 | 16 | unseen
14127 | Music    | Music changes to track 27             |       | 16 | 16 | unseen
14128 | Music    | Music changes to track 28             |       | 16 | 16 | unseen
14129 | Music    | Music changes to track 29             |       | 16 | 16 | unseen
14130 | Music    | Music changes to track 30             |       | 16 | 16 | unseen
14131 | Music    | Music changes to track 31             |       | 16 | 16 | unseen
14132 | Music    | Music changes to track 32             |       | 16 | 16 | unseen
14133 | Music    | Music changes to track 33             |       | 16 | 16 | unseen
14134 | Music    | Music changes to track 34             |       | 16 | 16 | unseen
14135 | Music    | Music changes to track 35             |       | 16 | 16 | unseen
14136 | Music    | Music changes to track 36             |       | 16 | 16 | unseen
14137 | Music    | Music changes to track 37             |       | 16 | 16 | unseen
14138 | Music    | Music changes to track 38             |       | 16 | 16 | unseen
14139 | Music    | Music changes to track 39             |       | 16 | 16 | unseen
14140 | Music    | Music changes to track 40             |       | 16 | 16 | unseen
14141 | Music    | Music changes to track 41             |       | 16 | 16 | unseen
14142 | Music    | Music changes to track 42             |       | 16 | 16 | unseen
14143 | Music    | Music changes to track 43             |       | 16 | 16 | unseen
14144 | Music    | Music changes to track 44             |       | 16 | 16 | unseen
14145 | Music    | Music changes to track 45             |       | 16 | 16 | unseen
14146 | Music    | Music changes to track 46             |       | 16 | 16 | unseen
14147 | Music    | Music changes to track 47             |       | 16 | 16 | unseen
14148 | Music    | Music changes to track 48             |       | 16 | 16 | unseen
14149 | Music    | Music changes to track 49             |       | 16 | 16 | unseen
14150 | Music    | Music changes to track 50             |       | 16 | 16 | unseen
14151 | Music    | Music changes to track 51             |       | 16 | 16 | unseen
14152 | Music    | Music changes to track 52             |       | 16 | 16 | unseen
14153 | Music    | Music changes to track 53             |       | 16 | 16 | unseen
14154 | Music    | Music changes to track 54             |       | 16 | 16 | unseen
14155 | Music    | Music changes to track 55             |       | 16 | 16 | unseen
14156 | Music    | Music changes to track 56             |       | 16 | 16 | unseen
14157 | Music    | Music changes to track 57             |       | 16 | 16 | unseen
14158 | Music    | Music changes to track 58             |       | 16 | 16 | unseen
14159 | Music    | Music changes to track 59             |       | 16 | 16 | unseen
14160 | Music    | Music changes to track 60             |       | 16 | 16 | unseen
14161 | Music    | Music changes to track 61             |       | 16 | 16 | unseen
14162 | Music    | Music changes to track 62             |       | 16 | 16 | unseen
14163 | Music    | Music changes to track 63             |       | 16 | 16 | unseen
14164 | Music    | Music changes to track 64             |       | 16 | 16 | unseen dehacked=145,967

[specials] with tags for doom
1024 | Scrollers | Tagged walls scroll by the line's offsets                                    |  | scroll-wall on=lines along=offsets x=8 |  | 225 0 tag 0 8
1025 | Scrollers | Tagged walls scroll by the line's offsets, as the line's sector moves        |  | scroll-wall on=lines along=offsets x=8 driven=displacement |  | 225 0 tag 1 8
1026 | Scrollers | Tagged walls scroll by the line's offsets, faster as the line's sector moves |  | scroll-wall on=lines along=offsets x=8 driven=acceleration |  | 225 0 tag 2 8
271  | Looks     | Sky shows the line's upper texture                                           |  | sky                  |  | 190 tag 255 0
272  | Looks     | Sky shows the line's upper texture, mirrored                                 |  | sky reversed         |  | 190 tag 255 1

[sector type parts] with tags for doom
# Damage then says how: none spares a protected player, 5 spares nobody, 10 also exits, and 20 exits to the secret level.
0x1000 | Kills the player | no, yes | kills ends-level=$0&0x40
0x2000 | Kills monsters on the floor

[linedef fields] with tags in binary for doom
blocklandmonsters | Flags | Blocks walking monsters | flag |  | 0x1000
blockplayers      | Flags | Blocks players          | flag |  | 0x2000

[linedef fields] with tags in udmf for doom
blocklandmonsters | Flags | Blocks walking monsters | flag
blockplayers      | Flags | Blocks players          | flag

[thing fields] with tags in binary for doom
friend | Flags | Friendly | flag |  | 0x80
