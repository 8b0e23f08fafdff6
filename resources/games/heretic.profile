# Heretic and Shadow of the Serpent Riders, with the specials and sector types of version 1.3.
kind = game
title = Heretic
map names = episodes
secret exits = E1M6=E1M9 E2M4=E2M9 E3M4=E3M9 E4M4=E4M9 E5M3=E5M9
formats = doom
namespace = heretic
pictures = apart
switches = SW1OFF=SW1ON SW2OFF=SW2ON
archive filters = game-raven game-heretic heretic
telltale lumps = IMPXA1 E1M1
telltale pictures = GRSTNPB* SANDSQ2 CSTLRCK LOOSERCK BRWNRCKS WOODWL METL1 METL2 SPINE1 SPINE2 CTYSTUC* GRNBLOK* TRISTON* DOORWOOD DOORSTON SW1OFF SW2OFF FLOOR00 FLOOR01 FLOOR03 FLOOR04 FLOOR10 FLOOR30 FLAT50* FLAT51* FLAT52* FLATHUH* FLTWAWA* FLTFLWW* FLTLAVA* FLTSLUD* FLTTELE*

# No death ends a map. The floors with this tag sink to the highest floor beside them when the last boss dies:
# an iron lich in E1M8 and E4M8, a maulotaur in E2M8 and E5M8, and D'Sparil in E3M8.
sector equivalents = 4=84 5=82 15=79 16=83 20=225 21=226 22=227 23=228 24=229 25=230 26=231 27=232 28=233 29=234 30=235 31=236 32=237 33=238 34=239 35=240 36=241 37=242 38=243 39=244 40=40 41=41 42=42 43=43 44=44 45=45 46=46 47=47 48=48 49=49 50=50 51=51

[categories]
Monsters          | #E8705F
Weapons           | #B0CC50
Ammunition        | #B8A070
Health and armour | #62C0D8
Powers            | #B48CF0
Mechanisms        | #E080C0
Lights            | #D8D8A0
Obstacles         | #98A0AC
Gore              | #96686C
Sounds            | #70B8A0

[keys]
yellow | yellow key | #FFF030
green  | green key  | #40D050
blue   | blue key   | #5888FF

[locks]
3   | yellow | yellow key     | yellow
1   | green  | green key      | green
2   | blue   | blue key       | blue
100 | any    | any key        | yellow/green/blue
101 | all    | all three keys | yellow green blue

[locks] with arguments
# ZDoom has a second number for each of these.
131 | yellow-2 | yellow key     | yellow
129 | green-2  | green key      | green
130 | blue-2   | blue key       | blue
228 | any-2    | any key        | yellow/green/blue
229 | all-2    | all three keys | yellow green blue

[things]
1    | Starts            | Player start             | PLAYA | 16 | 56  | start unseen
2    | Starts            | Player 2 start           | PLAYA | 16 | 56  | start unseen
3    | Starts            | Player 3 start           | PLAYA | 16 | 56  | start unseen
4    | Starts            | Player 4 start           | PLAYA | 16 | 56  | start unseen
11   | Starts            | Deathmatch start         | PLAYA | 16 | 56  | start unseen deathmatch
66   | Monsters          | Gargoyle                 | IMPXA | 16 | 36  | monster solid hit-points=40 class=HereticImp
5    | Monsters          | Fire gargoyle            | IMPXA | 16 | 36  | monster solid hit-points=80 class=HereticImpLeader
68   | Monsters          | Golem                    | MUMMA | 22 | 62  | monster solid hit-points=80 class=Mummy
69   | Monsters          | Golem, ghost             | MUMMA | 22 | 62  | monster solid hit-points=80 class=MummyGhost
45   | Monsters          | Nitrogolem               | MUMMA | 22 | 62  | monster solid hit-points=100 class=MummyLeader
46   | Monsters          | Nitrogolem, ghost        | MUMMA | 22 | 62  | monster solid hit-points=100 class=MummyLeaderGhost
64   | Monsters          | Undead warrior           | KNIGA | 24 | 78  | monster solid hit-points=200 class=Knight
65   | Monsters          | Undead warrior, ghost    | KNIGA | 24 | 78  | monster solid hit-points=200 class=KnightGhost
90   | Monsters          | Sabreclaw                | CLNKA | 20 | 64  | monster solid hit-points=150 class=Clink
70   | Monsters          | Weredragon               | BEASA | 32 | 74  | monster solid hit-points=220 class=Beast
92   | Monsters          | Ophidian                 | SNKEA | 22 | 70  | monster solid hit-points=280 class=Snake
15   | Monsters          | Disciple of D'Sparil     | WZRDA | 16 | 68  | monster solid hit-points=180 class=Wizard
6    | Monsters          | Iron lich                | HEADA | 40 | 72  | monster solid hit-points=700 class=Ironlich
9    | Monsters          | Maulotaur                | MNTRA | 28 | 100 | monster solid hit-points=3000 class=Minotaur
7    | Monsters          | D'Sparil                 | SRCRA | 28 | 100 | monster solid hit-points=2000 class=Sorcerer1
80   | Keys              | Yellow key               | CKYYA | 20 | 16  | pickup bright key=yellow class=KeyYellow
73   | Keys              | Green key                | AKYYA | 20 | 16  | pickup bright key=green class=KeyGreen
79   | Keys              | Blue key                 | BKYYA | 20 | 16  | pickup bright key=blue class=KeyBlue
2005 | Weapons           | Gauntlets                | WGNTA | 20 | 16  | pickup class=Gauntlets
2001 | Weapons           | Crossbow                 | WBOWA | 20 | 16  | pickup class=Crossbow
53   | Weapons           | Dragon claw              | WBLSA | 20 | 16  | pickup class=Blaster
2004 | Weapons           | Hellstaff                | WSKLA | 20 | 16  | pickup class=SkullRod
2003 | Weapons           | Phoenix rod              | WPHXA | 20 | 16  | pickup class=PhoenixRod
2002 | Weapons           | Firemace                 | WMCEA | 20 | 16  | pickup class=MaceSpawner
10   | Ammunition        | Wand crystal             | AMG1A | 20 | 16  | pickup class=GoldWandAmmo
12   | Ammunition        | Crystal geode            | AMG2A | 20 | 16  | pickup class=GoldWandHefty
18   | Ammunition        | Arrows                   | AMC1A | 20 | 16  | pickup class=CrossbowAmmo
19   | Ammunition        | Quiver                   | AMC2A | 20 | 16  | pickup class=CrossbowHefty
54   | Ammunition        | Claw orb                 | AMB1A | 20 | 16  | pickup class=BlasterAmmo
55   | Ammunition        | Energy orb               | AMB2A | 20 | 16  | pickup class=BlasterHefty
20   | Ammunition        | Lesser runes             | AMS1A | 20 | 16  | pickup class=SkullRodAmmo
21   | Ammunition        | Greater runes            | AMS2A | 20 | 16  | pickup class=SkullRodHefty
22   | Ammunition        | Flame orb                | AMP1A | 20 | 16  | pickup class=PhoenixRodAmmo
23   | Ammunition        | Inferno orb              | AMP2A | 20 | 16  | pickup class=PhoenixRodHefty
13   | Ammunition        | Mace spheres             | AMM1A | 20 | 16  | pickup class=MaceAmmo
16   | Ammunition        | Heap of mace spheres     | AMM2A | 20 | 16  | pickup class=MaceHefty
8    | Ammunition        | Bag of holding           | BAGHA | 20 | 16  | pickup class=BagOfHolding
81   | Health and armour | Crystal vial             | PTN1A | 20 | 16  | pickup class=CrystalVial heals=10,100
82   | Health and armour | Quartz flask             | PTN2A | 20 | 16  | pickup class=ArtiHealth
32   | Health and armour | Mystic urn               | SPHLA | 20 | 16  | pickup class=ArtiSuperHealth
85   | Health and armour | Silver shield            | SHLDA | 20 | 16  | pickup class=SilverShield armour=100,100,1
31   | Health and armour | Enchanted shield         | SHD2A | 20 | 16  | pickup class=EnchantedShield armour=200,200,2
86   | Powers            | Tome of power            | PWBKA | 20 | 16  | pickup class=ArtiTomeOfPower
84   | Powers            | Ring of invincibility    | INVUA | 20 | 16  | pickup class=ArtiInvulnerability
75   | Powers            | Shadowsphere             | INVSA | 20 | 16  | pickup bright class=ArtiInvisibility
83   | Powers            | Wings of wrath           | SOARA | 20 | 16  | pickup flight class=ArtiFly
36   | Powers            | Chaos device             | ATLPA | 20 | 16  | pickup class=ArtiTeleport
30   | Powers            | Morph ovum               | EGGCA | 20 | 16  | pickup class=ArtiEgg
34   | Powers            | Time bomb                | FBMBE | 20 | 16  | pickup class=ArtiTimeBomb
33   | Powers            | Torch                    | TRCHA | 20 | 16  | pickup bright class=ArtiTorch
35   | Powers            | Map scroll               | SPMPA | 20 | 16  | pickup class=SuperMap
14   | Mechanisms        | Teleport destination     |       | 20 | 16  | unseen destination class=TeleportDest
56   | Mechanisms        | D'Sparil's teleport spot |       | 20 | 16  | unseen boss-part class=BossSpot
2035 | Mechanisms        | Gas pod                  | PPODA | 16 | 54  | solid class=Pod
43   | Mechanisms        | Gas pod grower           |       | 20 | 16  | unseen class=PodGenerator
87   | Mechanisms        | Volcano                  | VLCOA | 12 | 20  | solid class=Volcano
74   | Mechanisms        | Teleport glitter, red    | TGLTA | 20 | 16  | unseen class=TeleGlitterGenerator1
52   | Mechanisms        | Teleport glitter, blue   | TGLTF | 20 | 16  | unseen class=TeleGlitterGenerator2
50   | Lights            | Wall torch               | WTRHA | 20 | 16  | bright class=WallTorch
27   | Lights            | Serpent torch            | SRTCA | 12 | 54  | solid class=SerpentTorch
76   | Lights            | Brazier                  | KFR1A | 16 | 44  | solid bright class=FireBrazier
28   | Lights            | Chandelier               | CHDLA | 20 | 60  | hangs class=Chandelier
96   | Obstacles         | Yellow key statue        | KGZ1A | 16 | 50  | solid class=KeyGizmoYellow
95   | Obstacles         | Green key statue         | KGZ1A | 16 | 50  | solid class=KeyGizmoGreen
94   | Obstacles         | Blue key statue          | KGZ1A | 16 | 50  | solid class=KeyGizmoBlue
44   | Obstacles         | Barrel                   | BARLA | 12 | 32  | solid class=Barrel
29   | Obstacles         | Pillar, short            | SMPLA | 16 | 34  | solid class=SmallPillar
47   | Obstacles         | Pillar, brown            | BRPLA | 14 | 128 | solid class=BrownPillar
37   | Obstacles         | Stalagmite, small        | STGSA | 8  | 32  | solid class=StalagmiteSmall
38   | Obstacles         | Stalagmite, large        | STGLA | 12 | 64  | solid class=StalagmiteLarge
39   | Obstacles         | Stalactite, small        | STCSA | 8  | 36  | solid hangs class=StalactiteSmall
40   | Obstacles         | Stalactite, large        | STCLA | 12 | 68  | solid hangs class=StalactiteLarge
48   | Obstacles         | Hanging moss, first      | MOS1A | 20 | 23  | hangs class=Moss1
49   | Obstacles         | Hanging moss, second     | MOS2A | 20 | 27  | hangs class=Moss2
51   | Gore              | Hung body                | HCORA | 8  | 104 | solid hangs class=HangingCorpse
17   | Gore              | Hung skull, 70 long      | SKH1A | 20 | 70  | hangs class=SkullHang70
24   | Gore              | Hung skull, 60 long      | SKH2A | 20 | 60  | hangs class=SkullHang60
25   | Gore              | Hung skull, 45 long      | SKH3A | 20 | 45  | hangs class=SkullHang45
26   | Gore              | Hung skull, 35 long      | SKH4A | 20 | 35  | hangs class=SkullHang35
41   | Sounds            | Sound of a waterfall     |       | 20 | 16  | unseen class=SoundWaterfall
42   | Sounds            | Sound of wind            |       | 20 | 16  | unseen class=SoundWind
1200 | Sounds            | Ambient screams          |       | 20 | 16  | unseen class=HereticSoundSequence1
1201 | Sounds            | Ambient squelches        |       | 20 | 16  | unseen class=HereticSoundSequence2
1202 | Sounds            | Ambient drips            |       | 20 | 16  | unseen class=HereticSoundSequence3
1203 | Sounds            | Ambient footsteps, slow  |       | 20 | 16  | unseen class=HereticSoundSequence4
1204 | Sounds            | Ambient heartbeat        |       | 20 | 16  | unseen class=HereticSoundSequence5
1205 | Sounds            | Ambient bells            |       | 20 | 16  | unseen class=HereticSoundSequence6
1206 | Sounds            | Ambient growls           |       | 20 | 16  | unseen class=HereticSoundSequence7
1207 | Sounds            | Ambient magic            |       | 20 | 16  | unseen class=HereticSoundSequence8
1208 | Sounds            | Ambient laughter         |       | 20 | 16  | unseen class=HereticSoundSequence9
1209 | Sounds            | Ambient footsteps, fast  |       | 20 | 16  | unseen class=HereticSoundSequence10

[specials] with tags
0   | None      | None                                                                              |    | none
1   | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 monsters when-busy=turns-round
26  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=blue when-busy=turns-round
27  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=yellow when-busy=turns-round
28  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=green when-busy=turns-round
29  | Doors     | Door opens, waits and closes                                                      | S1 | door-cycle speed=16 wait=150
63  | Doors     | Door opens, waits and closes                                                      | SR | door-cycle speed=16 wait=150
4   | Doors     | Door opens, waits and closes                                                      | W1 | door-cycle speed=16 wait=150 monsters
90  | Doors     | Door opens, waits and closes                                                      | WR | door-cycle speed=16 wait=150
31  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 when-busy=starts-anyway
32  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=blue when-busy=starts-anyway
34  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=yellow when-busy=starts-anyway
33  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=green when-busy=starts-anyway
103 | Doors     | Door opens and stays open                                                         | S1 | door-open speed=16
61  | Doors     | Door opens and stays open                                                         | SR | door-open speed=16
2   | Doors     | Door opens and stays open                                                         | W1 | door-open speed=16
86  | Doors     | Door opens and stays open                                                         | WR | door-open speed=16
46  | Doors     | Door opens and stays open                                                         | GR | door-open speed=16 monsters
50  | Doors     | Door closes                                                                       | S1 | door-close speed=16
42  | Doors     | Door closes                                                                       | SR | door-close speed=16
3   | Doors     | Door closes                                                                       | W1 | door-close speed=16
75  | Doors     | Door closes                                                                       | WR | door-close speed=16
16  | Doors     | Door closes for 30 seconds                                                        | W1 | door-reopen speed=16 wait=1050
76  | Doors     | Door closes for 30 seconds                                                        | WR | door-reopen speed=16 wait=1050
100 | Doors     | Fast door opens, waits and closes                                                 | WR | door-cycle speed=48 wait=150
11  | Exits     | Exit                                                                              | S1 | exit |  | 243
52  | Exits     | Exit                                                                              | W1 | exit |  | 243
51  | Exits     | Exit to the secret level                                                          | S1 | exit secret |  | 244
105 | Exits     | Exit to the secret level                                                          | W1 | exit secret |  | 244
39  | Teleports | Teleport                                                                          | W1 | teleport monsters |  | 70 0 tag
97  | Teleports | Teleport                                                                          | WR | teleport monsters |  | 70 0 tag
21  | Lifts     | Lift drops, waits and returns                                                     | S1 | lift to=lowest-floor direction=down speed=32 wait=105
62  | Lifts     | Lift drops, waits and returns                                                     | SR | lift to=lowest-floor direction=down speed=32 wait=105
10  | Lifts     | Lift drops, waits and returns                                                     | W1 | lift to=lowest-floor direction=down speed=32 wait=105
88  | Lifts     | Lift drops, waits and returns                                                     | WR | lift to=lowest-floor direction=down speed=32 wait=105
53  | Lifts     | Lift keeps going up and down                                                      | W1 | perpetual-lift speed=8 wait=105
87  | Lifts     | Lift keeps going up and down                                                      | WR | perpetual-lift speed=8 wait=105
54  | Lifts     | Lift stops                                                                        | W1 | stop-lift
89  | Lifts     | Lift stops                                                                        | WR | stop-lift
23  | Floors    | Floor sinks to the lowest floor beside it                                         | S1 | floor to=lowest-floor direction=down speed=8
60  | Floors    | Floor sinks to the lowest floor beside it                                         | SR | floor to=lowest-floor direction=down speed=8
38  | Floors    | Floor sinks to the lowest floor beside it                                         | W1 | floor to=lowest-floor direction=down speed=8
82  | Floors    | Floor sinks to the lowest floor beside it                                         | WR | floor to=lowest-floor direction=down speed=8
37  | Floors    | Floor sinks to the lowest floor beside it, and takes its flat and type            | W1 | floor to=lowest-floor direction=down speed=8 change=flat-and-type model=neighbour
84  | Floors    | Floor sinks to the lowest floor beside it, and takes its flat and type            | WR | floor to=lowest-floor direction=down speed=8 change=flat-and-type model=neighbour
102 | Floors    | Floor sinks to the highest floor beside it                                        | S1 | floor to=highest-floor direction=down speed=8
45  | Floors    | Floor sinks to the highest floor beside it                                        | SR | floor to=highest-floor direction=down speed=8
19  | Floors    | Floor sinks to the highest floor beside it                                        | W1 | floor to=highest-floor direction=down speed=8
83  | Floors    | Floor sinks to the highest floor beside it                                        | WR | floor to=highest-floor direction=down speed=8
71  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | S1 | floor to=highest-floor amount=8 direction=down speed=32 |  | 242 tag 32 136 1
70  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | SR | floor to=highest-floor amount=8 direction=down speed=32 |  | 242 tag 32 136 1
36  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | W1 | floor to=highest-floor amount=8 direction=down speed=32 |  | 242 tag 32 136 1
98  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | WR | floor to=highest-floor amount=8 direction=down speed=32 |  | 242 tag 32 136 1
18  | Floors    | Floor rises to the next floor beside it                                           | S1 | floor to=next-higher-floor direction=up speed=8
69  | Floors    | Floor rises to the next floor beside it                                           | SR | floor to=next-higher-floor direction=up speed=8
20  | Floors    | Floor rises to the next floor beside it, takes the line's flat and loses its type | S1 | floor to=next-higher-floor direction=up speed=4 change=flat-and-no-type model=trigger changes-first platform
68  | Floors    | Floor rises to the next floor beside it, takes the line's flat and loses its type | SR | floor to=next-higher-floor direction=up speed=4 change=flat-and-no-type model=trigger changes-first platform
22  | Floors    | Floor rises to the next floor beside it, takes the line's flat and loses its type | W1 | floor to=next-higher-floor direction=up speed=4 change=flat-and-no-type model=trigger changes-first platform
95  | Floors    | Floor rises to the next floor beside it, takes the line's flat and loses its type | WR | floor to=next-higher-floor direction=up speed=4 change=flat-and-no-type model=trigger changes-first platform
47  | Floors    | Floor rises to the next floor beside it, takes the line's flat and loses its type | G1 | floor to=next-higher-floor direction=up speed=4 change=flat-and-no-type model=trigger changes-first platform
101 | Floors    | Floor rises to the lowest ceiling beside it                                       | S1 | floor to=lowest-ceiling direction=up speed=8 under-own-ceiling
64  | Floors    | Floor rises to the lowest ceiling beside it                                       | SR | floor to=lowest-ceiling direction=up speed=8 under-own-ceiling
5   | Floors    | Floor rises to the lowest ceiling beside it                                       | W1 | floor to=lowest-ceiling direction=up speed=8 under-own-ceiling
91  | Floors    | Floor rises to the lowest ceiling beside it                                       | WR | floor to=lowest-ceiling direction=up speed=8 under-own-ceiling
24  | Floors    | Floor rises to the lowest ceiling beside it                                       | G1 | floor to=lowest-ceiling direction=up speed=8 under-own-ceiling
55  | Floors    | Floor rises to 8 below the lowest ceiling beside it, and crushes                  | S1 | floor to=lowest-ceiling amount=-8 direction=up speed=8 crush under-own-ceiling
65  | Floors    | Floor rises to 8 below the lowest ceiling beside it, and crushes                  | SR | floor to=lowest-ceiling amount=-8 direction=up speed=8 crush under-own-ceiling
56  | Floors    | Floor rises to 8 below the lowest ceiling beside it, and crushes                  | W1 | floor to=lowest-ceiling amount=-8 direction=up speed=8 crush under-own-ceiling
94  | Floors    | Floor rises to 8 below the lowest ceiling beside it, and crushes                  | WR | floor to=lowest-ceiling amount=-8 direction=up speed=8 crush under-own-ceiling
58  | Floors    | Floor rises by 24                                                                 | W1 | floor to=relative amount=24 direction=up speed=8
92  | Floors    | Floor rises by 24                                                                 | WR | floor to=relative amount=24 direction=up speed=8
15  | Floors    | Floor rises by 24, and takes the line's flat                                      | S1 | floor to=relative amount=24 direction=up speed=4 change=flat model=trigger changes-first platform
66  | Floors    | Floor rises by 24, and takes the line's flat                                      | SR | floor to=relative amount=24 direction=up speed=4 change=flat model=trigger changes-first platform
59  | Floors    | Floor rises by 24, and takes the line's flat and type                             | W1 | floor to=relative amount=24 direction=up speed=8 change=flat-and-type model=trigger changes-first
93  | Floors    | Floor rises by 24, and takes the line's flat and type                             | WR | floor to=relative amount=24 direction=up speed=8 change=flat-and-type model=trigger changes-first
14  | Floors    | Floor rises by 32, and takes the line's flat                                      | S1 | floor to=relative amount=32 direction=up speed=4 change=flat model=trigger changes-first platform
67  | Floors    | Floor rises by 32, and takes the line's flat                                      | SR | floor to=relative amount=32 direction=up speed=4 change=flat model=trigger changes-first platform
30  | Floors    | Floor rises by the height of its shortest lower texture                           | W1 | floor to=shortest-lower direction=up speed=8
96  | Floors    | Floor rises by the height of its shortest lower texture                           | WR | floor to=shortest-lower direction=up speed=8
9   | Floors    | Donut: a pillar sinks while the ring around it rises                              | S1 | donut speed=4                                           |  | 250 tag 4 4
7   | Stairs    | Stairs rise in steps of 8                                                         | S1 | stairs amount=8 direction=up speed=8 |  | 217 tag 8 8
8   | Stairs    | Stairs rise in steps of 8                                                         | W1 | stairs amount=8 direction=up speed=8 |  | 217 tag 8 8
107 | Stairs    | Stairs rise in steps of 16                                                        | S1 | stairs amount=16 direction=up speed=8 |  | 217 tag 8 16
106 | Stairs    | Stairs rise in steps of 16                                                        | W1 | stairs amount=16 direction=up speed=8 |  | 217 tag 8 16
41  | Ceilings  | Ceiling sinks to the floor                                                        | S1 | ceiling to=own-floor direction=down speed=8
43  | Ceilings  | Ceiling sinks to the floor                                                        | SR | ceiling to=own-floor direction=down speed=8
49  | Ceilings  | Ceiling sinks to 8 above the floor                                                | S1 | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
44  | Ceilings  | Ceiling sinks to 8 above the floor                                                | W1 | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
72  | Ceilings  | Ceiling sinks to 8 above the floor                                                | WR | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
40  | Ceilings  | Ceiling rises to the highest ceiling beside it                                    | W1 | ceiling to=highest-ceiling direction=up speed=8
25  | Crushers  | Crusher starts                                                                    | W1 | crusher to=own-floor amount=8 speed=8 crush slows       |  | 168 tag 8 8 10
73  | Crushers  | Crusher starts                                                                    | WR | crusher to=own-floor amount=8 speed=8 crush slows       |  | 168 tag 8 8 10
6   | Crushers  | Fast crusher starts                                                               | W1 | crusher to=own-floor amount=8 speed=16 crush            |  | 168 tag 8 16 10
77  | Crushers  | Fast crusher starts                                                               | WR | crusher to=own-floor amount=8 speed=16 crush            |  | 168 tag 8 16 10
57  | Crushers  | Crusher stops                                                                     | W1 | stop-crusher
74  | Crushers  | Crusher stops                                                                     | WR | stop-crusher
13  | Lights    | Light goes to 255                                                                 | W1 | light to=absolute amount=255
81  | Lights    | Light goes to 255                                                                 | WR | light to=absolute amount=255
35  | Lights    | Light goes to 35                                                                  | W1 | light to=absolute amount=35
79  | Lights    | Light goes to 35                                                                  | WR | light to=absolute amount=35
12  | Lights    | Light matches the brightest sector beside it                                      | W1 | light to=brightest
80  | Lights    | Light matches the brightest sector beside it                                      | WR | light to=brightest
104 | Lights    | Light matches the darkest sector beside it                                        | W1 | light to=darkest
17  | Lights    | Light starts to blink                                                             | W1 | strobe                                                  |  | 232 tag 5 35
48  | Scrollers | Texture scrolls to the left                                                       |    | scroll-wall along=given x=64                            |  | 100 64
99  | Scrollers | Texture scrolls to the right                                                      |    | scroll-wall along=given x=-64                           |  | 101 64

# Damage is the sum for 32 tics. Lava deals it in two halves.
[sector types] with tags
0  | None      | None
11 | None      | No effect
9  | Secrets   | Secret                                                 | secret
1  | Lights    | Light drops out at random                              | light=flicker
2  | Lights    | Light blinks fast                                      | light=fast-blink
3  | Lights    | Light blinks slowly                                    | light=slow-blink
13 | Lights    | Light blinks fast, in step with others                 | light=fast-sync
12 | Lights    | Light blinks slowly, in step with others               | light=slow-sync
8  | Lights    | Light swells and fades                                 | light=glow
7  | Damage    | Sludge hurts by 4                                      | damage=4
5  | Damage    | Lava hurts by 10                                       | damage=10
16 | Damage    | Lava hurts by 16                                       | damage=16
4  | Damage    | Lava hurts by 10 and flows east, and light blinks fast | damage=10 scrolls light=fast-blink
10 | Doors     | Door closes 30 seconds after the start                 | door=closes
14 | Doors     | Door opens 5 minutes after the start                   | door=opens
15 | Forces    | Floor is slippery                                      | friction
40 | Forces    | Wind blows east, weak                                  | wind
41 | Forces    | Wind blows east, medium                                | wind
42 | Forces    | Wind blows east, strong                                | wind
43 | Forces    | Wind blows north, weak                                 | wind
44 | Forces    | Wind blows north, medium                               | wind
45 | Forces    | Wind blows north, strong                               | wind
46 | Forces    | Wind blows south, weak                                 | wind
47 | Forces    | Wind blows south, medium                               | wind
48 | Forces    | Wind blows south, strong                               | wind
49 | Forces    | Wind blows west, weak                                  | wind
50 | Forces    | Wind blows west, medium                                | wind
51 | Forces    | Wind blows west, strong                                | wind
20 | Scrollers | Floor carries east, slowest                            | scrolls
21 | Scrollers | Floor carries east, slow                               | scrolls
22 | Scrollers | Floor carries east, medium                             | scrolls
23 | Scrollers | Floor carries east, fast                               | scrolls
24 | Scrollers | Floor carries east, fastest                            | scrolls
25 | Scrollers | Floor carries north, slowest                           | scrolls
26 | Scrollers | Floor carries north, slow                              | scrolls
27 | Scrollers | Floor carries north, medium                            | scrolls
28 | Scrollers | Floor carries north, fast                              | scrolls
29 | Scrollers | Floor carries north, fastest                           | scrolls
30 | Scrollers | Floor carries south, slowest                           | scrolls
31 | Scrollers | Floor carries south, slow                              | scrolls
32 | Scrollers | Floor carries south, medium                            | scrolls
33 | Scrollers | Floor carries south, fast                              | scrolls
34 | Scrollers | Floor carries south, fastest                           | scrolls
35 | Scrollers | Floor carries west, slowest                            | scrolls
36 | Scrollers | Floor carries west, slow                               | scrolls
37 | Scrollers | Floor carries west, medium                             | scrolls
38 | Scrollers | Floor carries west, fast                               | scrolls
39 | Scrollers | Floor carries west, fastest                            | scrolls

[presets] with tags
door         | 1
switch exit  | 11
walk exit    | 52
switch lift  | 62
walk lift    | 88
switch open  | 103
switch cycle | 63
switch lower | 23
switch raise | 18
teleport     | 97

[fittings]
door DOORWOOD            | 128 | 128
door DOORSTON            | 64  | 128
track METL2
trim DRIPWALL            | 64  | 128 | yellow
trim GRNBLOK1            | 64  | 128 | green
trim BLUEFRAG            | 64  | 128 | blue
bars GATMETL5            | 64  | 128
bars GATMETL4            | 64  | 64
bars GATMETL2            | 64  | 32
lift METL1
switch SW1OFF            | 64  | 128
door-flat FLOOR30
lift-flat FLOOR29
teleporter-flat FLTTELE1

[materials]
stone    | GRSTNPB  | FLOOR03
concrete | SQPEB1   | FLOOR04
plaster  | CTYSTUC4 | FLOOR11
slate    | CSTLRCK  | FLOOR00
coal     | METL1    | FLAT523
sand     | SANDSQ2  | FLOOR27
wood     | WOODWL   | FLOOR10
earth    | BRWNRCKS | FLOOR17
brick    | REDWALL  | FLOOR09
lava     | LAVAFL1  | FLATHUH1
gold     | SPINE1   | FLOOR06
moss     | MOSSRCK1 | FLOOR18
marble   | GRNBLOK1 | FLOOR19
water    | WATRWAL1 | FLTWAWA1
steel    | METL2    | FLOOR30
door     | DOORWOOD | FLOOR25
switch   | SW1OFF   | FLOOR03

[animations]
# Flats
FLTWAWA1 | FLTWAWA3
FLTSLUD1 | FLTSLUD3
FLTTELE1 | FLTTELE4 | 6
FLTFLWW1 | FLTFLWW3 | 9
FLTLAVA1 | FLTLAVA4
FLATHUH1 | FLATHUH4
# Textures
LAVAFL1  | LAVAFL3  | 6
WATRWAL1 | WATRWAL3 | 4

[boss deaths]
liches     | 6 | E1M8 E4M8 | floor to=highest-floor direction=down speed=8 tag=666
maulotaurs | 9 | E2M8 E5M8 | floor to=highest-floor direction=down speed=8 tag=666
dsparil    | 7 | E3M8      | floor to=highest-floor direction=down speed=8 tag=666
