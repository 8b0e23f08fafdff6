# Doom and The Ultimate Doom, with the specials and sector types of version 1.9.
kind = game
title = Doom
map names = episodes
secret exits = E1M3=E1M9 E2M5=E2M9 E3M6=E3M9 E4M2=E4M9
formats = doom
namespace = doom
pictures = apart
switches = SW1*=SW2*
archive filters = game-doom game-doomchex game-doomstrifechex doom doom.id doom.id.doom1 doom.doom1
ammunition = 200 50 300 50
ammunition names = Bullets Shells Cells Rockets
things from = dehacked
telltale lumps = POSSA1 E1M1
telltale pictures = STARTAN* STARG* BROWN* BIGDOOR* DOORTRAK COMP* SUPPORT* TEKWALL* SHAWN* SW1STON* NUKAGE* TLITE6_* CEIL3_* CEIL5_* FLOOR0_* FLOOR4_* FLAT5_*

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

[keys]
blue-card    | blue keycard     | #5888FF
yellow-card  | yellow keycard   | #FFF030
red-card     | red keycard      | #FF3848
blue-skull   | blue skull key   | #5888FF
yellow-skull | yellow skull key | #FFF030
red-skull    | red skull key    | #FF3848

[locks]
130 | blue         | blue key                  | blue-card/blue-skull
131 | yellow       | yellow key                | yellow-card/yellow-skull
129 | red          | red key                   | red-card/red-skull
2   | blue-card    | blue keycard              | blue-card
3   | yellow-card  | yellow keycard            | yellow-card
1   | red-card     | red keycard               | red-card
5   | blue-skull   | blue skull key            | blue-skull
6   | yellow-skull | yellow skull key          | yellow-skull
4   | red-skull    | red skull key             | red-skull
100 | any          | any key                   | blue-card/yellow-card/red-card/blue-skull/yellow-skull/red-skull
101 | all          | all six keys              | blue-card yellow-card red-card blue-skull yellow-skull red-skull
229 | all-colours  | keys of all three colours | blue-card/blue-skull yellow-card/yellow-skull red-card/red-skull

[locks] with arguments
# ZDoom has a second number for each of these.
133 | blue-2   | blue key   | blue-card/blue-skull
134 | yellow-2 | yellow key | yellow-card/yellow-skull
132 | red-2    | red key    | red-card/red-skull
228 | any-2    | any key    | blue-card/yellow-card/red-card/blue-skull/yellow-skull/red-skull

[things]
1    | Starts            | Player start                     | PLAYA | 16  | 56  | start unseen
2    | Starts            | Player 2 start                   | PLAYA | 16  | 56  | start unseen
3    | Starts            | Player 3 start                   | PLAYA | 16  | 56  | start unseen
4    | Starts            | Player 4 start                   | PLAYA | 16  | 56  | start unseen
11   | Starts            | Deathmatch start                 | PLAYA | 16  | 56  | start unseen deathmatch
3004 | Monsters          | Zombieman                        | POSSA | 20  | 56  | monster solid hit-points=20 drops=2007 class=Zombieman dehacked=2,174 frames=A10,B10
9    | Monsters          | Shotgun zombie                   | SPOSA | 20  | 56  | monster solid hit-points=30 drops=2001 class=ShotgunGuy dehacked=3,207 frames=A10,B10
3001 | Monsters          | Imp                              | TROOA | 20  | 56  | monster solid hit-points=60 class=DoomImp dehacked=12,442 frames=A10,B10
3002 | Monsters          | Demon                            | SARGA | 30  | 56  | monster solid hit-points=150 class=Demon dehacked=13,475 frames=A10,B10
58   | Monsters          | Spectre                          | SARGA | 30  | 56  | monster solid fuzzy hit-points=150 class=Spectre dehacked=14,475 frames=A10,B10
3006 | Monsters          | Lost soul                        | SKULA | 16  | 56  | monster solid bright hit-points=100 class=LostSoul dehacked=19,585 frames=A10,B10
3005 | Monsters          | Cacodemon                        | HEADA | 31  | 56  | monster solid hit-points=400 class=Cacodemon dehacked=15,502
3003 | Monsters          | Baron of Hell                    | BOSSA | 24  | 64  | monster solid hit-points=1000 class=BaronOfHell dehacked=16,527 frames=A10,B10
7    | Monsters          | Spider mastermind                | SPIDA | 128 | 100 | monster solid ends=E3M8 hit-points=3000 class=SpiderMastermind dehacked=20,601 frames=A10,B10
16   | Monsters          | Cyberdemon                       | CYBRA | 40  | 110 | monster solid ends=E2M8 hit-points=4000 class=Cyberdemon dehacked=22,674 frames=A10,B10
5    | Keys              | Blue keycard                     | BKEYA | 20  | 16  | pickup key=blue-card class=BlueCard dehacked=48,828 frames=A10,B10*
6    | Keys              | Yellow keycard                   | YKEYA | 20  | 16  | pickup key=yellow-card class=YellowCard dehacked=50,832 frames=A10,B10*
13   | Keys              | Red keycard                      | RKEYA | 20  | 16  | pickup key=red-card class=RedCard dehacked=49,830 frames=A10,B10*
40   | Keys              | Blue skull key                   | BSKUA | 20  | 16  | pickup key=blue-skull class=BlueSkull dehacked=53,834 frames=A10,B10*
39   | Keys              | Yellow skull key                 | YSKUA | 20  | 16  | pickup key=yellow-skull class=YellowSkull dehacked=51,838 frames=A10,B10*
38   | Keys              | Red skull key                    | RSKUA | 20  | 16  | pickup key=red-skull class=RedSkull dehacked=52,836 frames=A10,B10*
2005 | Weapons           | Chainsaw                         | CSAWA | 20  | 16  | pickup class=Chainsaw dehacked=75,881 weapon=1
2001 | Weapons           | Shotgun                          | SHOTA | 20  | 16  | pickup class=Shotgun dehacked=78,884 weapon=2 ammunition=0,8,0,0
2002 | Weapons           | Chaingun                         | MGUNA | 20  | 16  | pickup class=Chaingun dehacked=74,880 weapon=4 ammunition=20,0,0,0
2003 | Weapons           | Rocket launcher                  | LAUNA | 20  | 16  | pickup class=RocketLauncher dehacked=76,882 weapon=5 ammunition=0,0,0,2
2004 | Weapons           | Plasma rifle                     | PLASA | 20  | 16  | pickup class=PlasmaRifle dehacked=77,883 weapon=6 ammunition=0,0,40,0
2006 | Weapons           | BFG 9000                         | BFUGA | 20  | 16  | pickup class=BFG9000 dehacked=73,879 weapon=7 ammunition=0,0,40,0
2007 | Ammunition        | Bullet clip                      | CLIPA | 20  | 16  | pickup class=Clip dehacked=64,870 ammunition=10,0,0,0
2048 | Ammunition        | Bullet box                       | AMMOA | 20  | 16  | pickup class=ClipBox dehacked=65,871 ammunition=50,0,0,0
2008 | Ammunition        | Four shells                      | SHELA | 20  | 16  | pickup class=Shell dehacked=70,876 ammunition=0,4,0,0
2049 | Ammunition        | Shell box                        | SBOXA | 20  | 16  | pickup class=ShellBox dehacked=71,877 ammunition=0,20,0,0
2010 | Ammunition        | Rocket                           | ROCKA | 20  | 16  | pickup class=RocketAmmo dehacked=66,872 ammunition=0,0,0,1
2046 | Ammunition        | Rocket box                       | BROKA | 20  | 16  | pickup class=RocketBox dehacked=67,873 ammunition=0,0,0,5
2047 | Ammunition        | Energy cell                      | CELLA | 20  | 16  | pickup class=Cell dehacked=68,874 ammunition=0,0,20,0
17   | Ammunition        | Energy cell pack                 | CELPA | 20  | 16  | pickup class=CellPack dehacked=69,875 ammunition=0,0,100,0
8    | Ammunition        | Backpack                         | BPAKA | 20  | 16  | pickup class=Backpack dehacked=72,878 ammunition=10,4,20,1 backpack always-taken
2014 | Health and armour | Health bonus                     | BON1A | 20  | 16  | pickup class=HealthBonus dehacked=46,816 frames=A6,B6,C6,D6,C6,B6 heals=1,200 always-taken
2011 | Health and armour | Stimpack                         | STIMA | 20  | 16  | pickup class=Stimpack dehacked=54,840 heals=10,100
2012 | Health and armour | Medikit                          | MEDIA | 20  | 16  | pickup class=Medikit dehacked=55,841 heals=25,100
2015 | Health and armour | Armour bonus                     | BON2A | 20  | 16  | pickup class=ArmorBonus dehacked=47,822 frames=A6,B6,C6,D6,C6,B6 armour=1,200,0 always-taken
2018 | Health and armour | Green armour                     | ARM1A | 20  | 16  | pickup class=GreenArmor dehacked=44,802 frames=A6,B7* armour=100,100,1
2019 | Health and armour | Blue armour                      | ARM2A | 20  | 16  | pickup class=BlueArmor dehacked=45,804 frames=A6,B6* armour=200,200,2
2013 | Powers            | Soul sphere                      | SOULA | 20  | 16  | pickup bright class=Soulsphere dehacked=56,842 frames=A6,B6,C6,D6,C6,B6 heals=100,200 always-taken
2022 | Powers            | Invulnerability                  | PINVA | 20  | 16  | pickup bright class=InvulnerabilitySphere dehacked=57,848 frames=A6,B6,C6,D6 shield=1050
2023 | Powers            | Berserk pack                     | PSTRA | 20  | 16  | pickup bright class=Berserk dehacked=58,852 heals=100,100 always-taken
2024 | Powers            | Partial invisibility             | PINSA | 20  | 16  | pickup bright class=BlurSphere dehacked=59,853 frames=A6,B6,C6,D6
2025 | Powers            | Radiation suit                   | SUITA | 20  | 16  | pickup bright class=RadSuit dehacked=60,861 suit=2100
2026 | Powers            | Area map                         | PMAPA | 20  | 16  | pickup bright class=Allmap dehacked=61,862 frames=A6,B6,C6,D6,C6,B6
2045 | Powers            | Night goggles                    | PVISA | 20  | 16  | pickup bright class=Infrared dehacked=62,868 frames=A6,B6
14   | Mechanisms        | Teleport destination             |       | 20  | 16  | unseen destination class=TeleportDest dehacked=42,0
2035 | Mechanisms        | Exploding barrel                 | BAR1A | 10  | 42  | solid class=ExplosiveBarrel dehacked=31,806 frames=A6,B6 frail=20,15,128
2028 | Lights            | Floor lamp                       | COLUA | 16  | 16  | solid bright class=Column dehacked=82,886
34   | Lights            | Candle                           | CANDA | 20  | 16  | bright class=Candlestick dehacked=100,911
35   | Lights            | Candelabra                       | CBRAA | 16  | 16  | solid bright class=Candelabra dehacked=101,912
44   | Lights            | Blue torch, tall                 | TBLUA | 16  | 16  | solid bright class=BlueTorch dehacked=92,926 frames=A4,B4,C4,D4
45   | Lights            | Green torch, tall                | TGRNA | 16  | 16  | solid bright class=GreenTorch dehacked=93,930 frames=A4,B4,C4,D4
46   | Lights            | Red torch, tall                  | TREDA | 16  | 16  | solid bright class=RedTorch dehacked=94,934 frames=A4,B4,C4,D4
55   | Lights            | Blue torch, short                | SMBTA | 16  | 16  | solid bright class=ShortBlueTorch dehacked=95,938 frames=A4,B4,C4,D4
56   | Lights            | Green torch, short               | SMGTA | 16  | 16  | solid bright class=ShortGreenTorch dehacked=96,942 frames=A4,B4,C4,D4
57   | Lights            | Red torch, short                 | SMRTA | 16  | 16  | solid bright class=ShortRedTorch dehacked=97,946 frames=A4,B4,C4,D4
48   | Obstacles         | Tech column                      | ELECA | 16  | 16  | solid class=TechPillar dehacked=99,916
30   | Obstacles         | Green column, tall               | COL1A | 16  | 16  | solid class=TallGreenColumn dehacked=83,907
31   | Obstacles         | Green column, short              | COL2A | 16  | 16  | solid class=ShortGreenColumn dehacked=84,908
32   | Obstacles         | Red column, tall                 | COL3A | 16  | 16  | solid class=TallRedColumn dehacked=85,909
33   | Obstacles         | Red column, short                | COL4A | 16  | 16  | solid class=ShortRedColumn dehacked=86,910
36   | Obstacles         | Column with a heart              | COL5A | 16  | 16  | solid class=HeartColumn dehacked=88,924 frames=A14,B14
37   | Obstacles         | Column with a skull              | COL6A | 16  | 16  | solid class=SkullColumn dehacked=87,913
41   | Obstacles         | Floating eye                     | CEYEA | 16  | 16  | solid bright class=EvilEye dehacked=89,917 frames=A6,B6,C6,B6
42   | Obstacles         | Floating skulls                  | FSKUA | 16  | 16  | solid bright class=FloatingSkull dehacked=90,921 frames=A6,B6,C6
43   | Obstacles         | Burnt tree                       | TRE1A | 16  | 16  | solid class=TorchTree dehacked=91,914
54   | Obstacles         | Big tree                         | TRE2A | 32  | 16  | solid class=BigTree dehacked=127,915
47   | Obstacles         | Stalagmite                       | SMITA | 16  | 16  | solid class=Stalagtite dehacked=98,906
15   | Gore              | Corpse of a player               | PLAYN | 20  | 16  | class=DeadMarine dehacked=113,164
10   | Gore              | Burst player                     | PLAYW | 20  | 16  | class=GibbedMarine dehacked=119,173
12   | Gore              | Burst player, second             | PLAYW | 20  | 16  | class=GibbedMarineExtra dehacked=120,173
18   | Gore              | Corpse of a zombieman            | POSSL | 20  | 16  | class=DeadZombieMan dehacked=114,193
19   | Gore              | Corpse of a shotgun zombie       | SPOSL | 20  | 16  | class=DeadShotgunGuy dehacked=118,226
20   | Gore              | Corpse of an imp                 | TROOM | 20  | 16  | class=DeadDoomImp dehacked=117,461
21   | Gore              | Corpse of a demon                | SARGN | 20  | 16  | class=DeadDemon dehacked=115,495
22   | Gore              | Corpse of a cacodemon            | HEADL | 20  | 16  | class=DeadCacodemon dehacked=112,515
23   | Gore              | Corpse of a lost soul (vanishes) | SKULK | 20  | 16  | unseen class=DeadLostSoul dehacked=116,600 frames=K6
24   | Gore              | Heap of flesh                    | POL5A | 20  | 16  | class=Gibs dehacked=122,895
25   | Gore              | Body on a stake                  | POL1A | 16  | 16  | solid class=DeadStick dehacked=125,899
26   | Gore              | Twitching body on a stake        | POL6A | 16  | 16  | solid class=LiveStick dehacked=126,900 frames=A6,B8
27   | Gore              | Head on a stake                  | POL4A | 16  | 16  | solid class=HeadOnAStick dehacked=123,896
28   | Gore              | Five heads on a stake            | POL2A | 16  | 16  | solid class=HeadsOnAStick dehacked=121,894
29   | Gore              | Skull heap with candles          | POL3A | 16  | 16  | solid bright class=HeadCandles dehacked=124,897 frames=A6,B6
49   | Gore              | Hung body, twitching             | GOR1A | 16  | 68  | solid hangs class=BloodyTwitch dehacked=102,888 frames=A10,B15,C8,B6
50   | Gore              | Hung body, arms spread           | GOR2A | 16  | 84  | solid hangs class=Meat2 dehacked=103,902
51   | Gore              | Hung body, one leg               | GOR3A | 16  | 84  | solid hangs class=Meat3 dehacked=104,903
52   | Gore              | Hung legs                        | GOR4A | 16  | 68  | solid hangs class=Meat4 dehacked=105,904
53   | Gore              | Hung leg                         | GOR5A | 16  | 52  | solid hangs class=Meat5 dehacked=106,905
63   | Gore              | Hung body, twitching, passable   | GOR1A | 20  | 68  | hangs class=NonsolidTwitch dehacked=111,888 frames=A10,B15,C8,B6
59   | Gore              | Hung body, arms spread, passable | GOR2A | 20  | 84  | hangs class=NonsolidMeat2 dehacked=107,902
61   | Gore              | Hung body, one leg, passable     | GOR3A | 20  | 52  | hangs class=NonsolidMeat3 dehacked=109,903
60   | Gore              | Hung legs, passable              | GOR4A | 20  | 68  | hangs class=NonsolidMeat4 dehacked=108,904
62   | Gore              | Hung leg, passable               | GOR5A | 20  | 52  | hangs class=NonsolidMeat5 dehacked=110,905

[specials] with tags
0   | None      | None                                                                              |    | none
1   | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 monsters when-busy=turns-round | | 12 0 16 150 tag
26  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=blue when-busy=turns-round | | 13 0 16 150 130 tag
27  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=yellow when-busy=turns-round | | 13 0 16 150 131 tag
28  | Doors     | Door opens, waits and closes                                                      | DR | door-cycle speed=16 wait=150 lock=red when-busy=turns-round | | 13 0 16 150 129 tag
29  | Doors     | Door opens, waits and closes                                                      | S1 | door-cycle speed=16 wait=150
63  | Doors     | Door opens, waits and closes                                                      | SR | door-cycle speed=16 wait=150
4   | Doors     | Door opens, waits and closes                                                      | W1 | door-cycle speed=16 wait=150 monsters
90  | Doors     | Door opens, waits and closes                                                      | WR | door-cycle speed=16 wait=150
31  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 when-busy=starts-anyway | | 11 0 16 tag
32  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=blue when-busy=starts-anyway | | 13 0 16 0 130 tag
34  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=yellow when-busy=starts-anyway | | 13 0 16 0 131 tag
33  | Doors     | Door opens and stays open                                                         | D1 | door-open speed=16 lock=red when-busy=starts-anyway | | 13 0 16 0 129 tag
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
117 | Doors     | Fast door opens, waits and closes                                                 | DR | door-cycle speed=64 wait=150 when-busy=turns-round | | 12 0 64 150 tag
111 | Doors     | Fast door opens, waits and closes                                                 | S1 | door-cycle speed=64 wait=150
114 | Doors     | Fast door opens, waits and closes                                                 | SR | door-cycle speed=64 wait=150
108 | Doors     | Fast door opens, waits and closes                                                 | W1 | door-cycle speed=64 wait=150
105 | Doors     | Fast door opens, waits and closes                                                 | WR | door-cycle speed=64 wait=150
118 | Doors     | Fast door opens and stays open                                                    | D1 | door-open speed=64 when-busy=starts-anyway | | 11 0 64 tag
112 | Doors     | Fast door opens and stays open                                                    | S1 | door-open speed=64
115 | Doors     | Fast door opens and stays open                                                    | SR | door-open speed=64
133 | Doors     | Fast door opens and stays open                                                    | S1 | door-open speed=64 lock=blue
99  | Doors     | Fast door opens and stays open                                                    | SR | door-open speed=64 lock=blue
137 | Doors     | Fast door opens and stays open                                                    | S1 | door-open speed=64 lock=yellow
136 | Doors     | Fast door opens and stays open                                                    | SR | door-open speed=64 lock=yellow
135 | Doors     | Fast door opens and stays open                                                    | S1 | door-open speed=64 lock=red
134 | Doors     | Fast door opens and stays open                                                    | SR | door-open speed=64 lock=red
109 | Doors     | Fast door opens and stays open                                                    | W1 | door-open speed=64
106 | Doors     | Fast door opens and stays open                                                    | WR | door-open speed=64
113 | Doors     | Fast door closes                                                                  | S1 | door-close speed=64
116 | Doors     | Fast door closes                                                                  | SR | door-close speed=64
110 | Doors     | Fast door closes                                                                  | W1 | door-close speed=64
107 | Doors     | Fast door closes                                                                  | WR | door-close speed=64
11  | Exits     | Exit                                                                              | S1 | exit | | 243
52  | Exits     | Exit                                                                              | W1 | exit | | 243
51  | Exits     | Exit to the secret level                                                          | S1 | exit secret | | 244
124 | Exits     | Exit to the secret level                                                          | W1 | exit secret | | 244
39  | Teleports | Teleport                                                                          | W1 | teleport monsters |  | 70 0 tag
97  | Teleports | Teleport                                                                          | WR | teleport monsters |  | 70 0 tag
125 | Teleports | Teleport for monsters                                                             | W1 | teleport only-monsters |  | 70 0 tag
126 | Teleports | Teleport for monsters                                                             | WR | teleport only-monsters |  | 70 0 tag
21  | Lifts     | Lift drops, waits and returns                                                     | S1 | lift to=lowest-floor direction=down speed=32 wait=105
62  | Lifts     | Lift drops, waits and returns                                                     | SR | lift to=lowest-floor direction=down speed=32 wait=105
10  | Lifts     | Lift drops, waits and returns                                                     | W1 | lift to=lowest-floor direction=down speed=32 wait=105 monsters
88  | Lifts     | Lift drops, waits and returns                                                     | WR | lift to=lowest-floor direction=down speed=32 wait=105 monsters
122 | Lifts     | Fast lift drops, waits and returns                                                | S1 | lift to=lowest-floor direction=down speed=64 wait=105
123 | Lifts     | Fast lift drops, waits and returns                                                | SR | lift to=lowest-floor direction=down speed=64 wait=105
121 | Lifts     | Fast lift drops, waits and returns                                                | W1 | lift to=lowest-floor direction=down speed=64 wait=105
120 | Lifts     | Fast lift drops, waits and returns                                                | WR | lift to=lowest-floor direction=down speed=64 wait=105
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
71  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | S1 | floor to=highest-floor amount=8 direction=down speed=32 stays-if-level
70  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | SR | floor to=highest-floor amount=8 direction=down speed=32 stays-if-level
36  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | W1 | floor to=highest-floor amount=8 direction=down speed=32 stays-if-level
98  | Floors    | Floor sinks fast to 8 above the highest floor beside it                           | WR | floor to=highest-floor amount=8 direction=down speed=32 stays-if-level
18  | Floors    | Floor rises to the next floor beside it                                           | S1 | floor to=next-higher-floor direction=up speed=8
69  | Floors    | Floor rises to the next floor beside it                                           | SR | floor to=next-higher-floor direction=up speed=8
119 | Floors    | Floor rises to the next floor beside it                                           | W1 | floor to=next-higher-floor direction=up speed=8
128 | Floors    | Floor rises to the next floor beside it                                           | WR | floor to=next-higher-floor direction=up speed=8
131 | Floors    | Floor rises fast to the next floor beside it                                      | S1 | floor to=next-higher-floor direction=up speed=32
132 | Floors    | Floor rises fast to the next floor beside it                                      | SR | floor to=next-higher-floor direction=up speed=32
130 | Floors    | Floor rises fast to the next floor beside it                                      | W1 | floor to=next-higher-floor direction=up speed=32
129 | Floors    | Floor rises fast to the next floor beside it                                      | WR | floor to=next-higher-floor direction=up speed=32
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
140 | Floors    | Floor rises by 512                                                                | S1 | floor to=relative amount=512 direction=up speed=8
30  | Floors    | Floor rises by the height of its shortest lower texture                           | W1 | floor to=shortest-lower direction=up speed=8
96  | Floors    | Floor rises by the height of its shortest lower texture                           | WR | floor to=shortest-lower direction=up speed=8
9   | Floors    | Donut: a pillar sinks while the ring around it rises                              | S1 | donut speed=4                                        |  | 250 tag 4 4
7   | Stairs    | Stairs rise in steps of 8                                                         | S1 | stairs amount=8 direction=up speed=2 | | 217 tag 2 8
8   | Stairs    | Stairs rise in steps of 8                                                         | W1 | stairs amount=8 direction=up speed=2 | | 217 tag 2 8
127 | Stairs    | Stairs rise fast in steps of 16                                                   | S1 | stairs amount=16 direction=up speed=32 crush | | 273 tag 32 16
100 | Stairs    | Stairs rise fast in steps of 16                                                   | W1 | stairs amount=16 direction=up speed=32 crush | | 273 tag 32 16
41  | Ceilings  | Ceiling sinks to the floor                                                        | S1 | ceiling to=own-floor direction=down speed=8
43  | Ceilings  | Ceiling sinks to the floor                                                        | SR | ceiling to=own-floor direction=down speed=8
44  | Ceilings  | Ceiling sinks to 8 above the floor                                                | W1 | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
72  | Ceilings  | Ceiling sinks to 8 above the floor                                                | WR | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
40  | Ceilings  | Ceiling rises to the highest ceiling beside it                                    | W1 | ceiling to=highest-ceiling direction=up speed=8
49  | Crushers  | Crusher starts                                                                    | S1 | crusher to=own-floor amount=8 speed=8 crush slows    |  | 168 tag 8 8 10
25  | Crushers  | Crusher starts                                                                    | W1 | crusher to=own-floor amount=8 speed=8 crush slows    |  | 168 tag 8 8 10
73  | Crushers  | Crusher starts                                                                    | WR | crusher to=own-floor amount=8 speed=8 crush slows    |  | 168 tag 8 8 10
6   | Crushers  | Fast crusher starts                                                               | W1 | crusher to=own-floor amount=8 speed=16 crush         |  | 168 tag 8 16 10
77  | Crushers  | Fast crusher starts                                                               | WR | crusher to=own-floor amount=8 speed=16 crush         |  | 168 tag 8 16 10
141 | Crushers  | Quiet crusher starts                                                              | W1 | crusher to=own-floor amount=8 speed=8 crush silent slows |  | 104 tag 8 8 10
57  | Crushers  | Crusher stops                                                                     | W1 | stop-crusher
74  | Crushers  | Crusher stops                                                                     | WR | stop-crusher
138 | Lights    | Light goes to 255                                                                 | SR | light to=absolute amount=255
13  | Lights    | Light goes to 255                                                                 | W1 | light to=absolute amount=255
81  | Lights    | Light goes to 255                                                                 | WR | light to=absolute amount=255
139 | Lights    | Light goes to 35                                                                  | SR | light to=absolute amount=35
35  | Lights    | Light goes to 35                                                                  | W1 | light to=absolute amount=35
79  | Lights    | Light goes to 35                                                                  | WR | light to=absolute amount=35
12  | Lights    | Light matches the brightest sector beside it                                      | W1 | light to=brightest
80  | Lights    | Light matches the brightest sector beside it                                      | WR | light to=brightest
104 | Lights    | Light matches the darkest sector beside it                                        | W1 | light to=darkest
17  | Lights    | Light starts to blink                                                             | W1 | strobe                                               |  | 232 tag 5 35
48  | Scrollers | Texture scrolls to the left                                                       |    | scroll-wall along=given x=64                         |  | 100 64

[sector types] with tags
0  | None    | None
9  | Secrets | Secret                                           | secret
1  | Lights  | Light drops out at random                        | light=flicker
2  | Lights  | Light blinks fast                                | light=fast-blink
3  | Lights  | Light blinks slowly                              | light=slow-blink
13 | Lights  | Light blinks fast, in step with others           | light=fast-sync
12 | Lights  | Light blinks slowly, in step with others         | light=slow-sync
8  | Lights  | Light swells and fades                           | light=glow
17 | Lights  | Light flickers like fire                         | light=fire
7  | Damage  | Floor hurts by 5                                 | damage=5
5  | Damage  | Floor hurts by 10                                | damage=10
16 | Damage  | Floor hurts by 20                                | damage=20
4  | Damage  | Floor hurts by 20, and light blinks fast         | damage=20 light=fast-blink
11 | Damage  | Floor hurts by 20, and ends the level near death | damage=20 ends-level
10 | Doors   | Door closes 30 seconds after the start           | door=closes
14 | Doors   | Door opens 5 minutes after the start             | door=opens

[boss deaths]
barons     | 3003 | E1M8 | floor to=lowest-floor direction=down speed=8 tag=666
cyberdemon | 16   | E4M6 | door-open speed=64 tag=666
mastermind | 7    | E4M8 | floor to=lowest-floor direction=down speed=8 tag=666

# Things that no map can place until a mod gives them a number.
[classes]
DoomPlayer          |  | Player                        | PLAYA | 16 | 56 | solid dehacked=1,149
ArchvileFire        |  | Arch-vile's flame             | FIREA | 20 | 16 | bright dehacked=5,281
RevenantTracer      |  | Revenant's missile            | FATBA | 11 | 8  | bright dehacked=7,316
RevenantTracerSmoke |  | Trail of a revenant's missile | PUFFB | 20 | 16 | dehacked=8,311
FatShot             |  | Mancubus's fireball           | MANFA | 6  | 8  | bright dehacked=10,357
BaronBall           |  | Baron's fireball              | BAL7A | 6  | 8  | bright dehacked=17,522
SpawnShot           |  | Boss cube                     | BOSFA | 6  | 32 | bright dehacked=29,787
SpawnFire           |  | Flame where a boss cube lands | FIREA | 20 | 16 | bright dehacked=30,791
DoomImpBall         |  | Imp's fireball                | BAL1A | 6  | 8  | bright dehacked=32,97
CacodemonBall       |  | Cacodemon's fireball          | BAL2A | 6  | 8  | bright dehacked=33,102
Rocket              |  | Rocket in flight              | MISLA | 11 | 8  | bright dehacked=34,114
PlasmaBall          |  | Ball of plasma                | PLSSA | 13 | 8  | bright dehacked=35,107
BFGBall             |  | BFG's ball                    | BFS1A | 13 | 8  | bright dehacked=36,115
ArachnotronPlasma   |  | Arachnotron's plasma          | APLSA | 13 | 8  | bright dehacked=37,667
BulletPuff          |  | Bullet's puff                 | PUFFA | 20 | 16 | bright dehacked=38,93
Blood               |  | Spurt of blood                | BLUDC | 20 | 16 | dehacked=39,90
TeleportFog         |  | Teleport's flash              | TFOGA | 20 | 16 | bright dehacked=40,130
ItemFog             |  | Flash of an item that returns | IFOGA | 20 | 16 | bright dehacked=41,142
BFGExtra            |  | BFG's flare                   | BFE2A | 20 | 16 | bright dehacked=43,123

# With those that Boom, MBF and later ports have added.
[sprites]
0   | TROO=442 SHTG=1,18 PUNG=2 PISG=10 PISF=17 SHTF=30 SHT2=32 CHGG=49 CHGF=55 MISG=57
10  | MISF=63 SAWG=67 PLSG=74 PLSF=79 BFGG=81,999 BFGF=88 BLUD=90 PUFF=93,311 BAL1=97 BAL2=102
20  | PLSS=107 PLSE=109 MISL=114,127,359,799,968,1075 BFS1=115 BFE1=117 BFE2=123 TFOG=130 IFOG=142 PLAY=149,892 POSS=174
30  | SPOS=207 VILE=241 FIRE=281,791 FATB=316 FBXP=318 SKEL=321 MANF=357 FATT=362 CPOS=406 SARG=475
40  | HEAD=502 BAL7=522 BOSS=527 BOS2=556 SKUL=585,1056 SPID=601 BSPI=632 APLS=667 APBX=669 CYBR=674
50  | PAIN=701 SSWV=726,784 KEEN=763 BBRN=778 BOSF=787 ARM1=802 ARM2=804 BAR1=806 BEXP=808 FCAN=813
60  | BON1=816 BON2=822 BKEY=828 RKEY=830 YKEY=832 BSKU=834 RSKU=836 YSKU=838 STIM=840 MEDI=841
70  | SOUL=842 PINV=848 PSTR=852 PINS=853 MEGA=857 SUIT=861 PMAP=862 PVIS=868 CLIP=870 AMMO=871
80  | ROCK=872 BROK=873 CELL=874 CELP=875 SHEL=876 SBOX=877 BPAK=878 BFUG=879 MGUN=880 CSAW=881
90  | LAUN=882 PLAS=883 SHOT=884 SGN2=885 COLU=886 SMT2=887 GOR1=888 POL2=894 POL5=895 POL4=896
100 | POL3=897 POL1=899 POL6=900 GOR2=902 GOR3=903 GOR4=904 GOR5=905 SMIT=906 COL1=907 COL2=908
110 | COL3=909 COL4=910 CAND=911 CBRA=912 COL6=913 TRE1=914 TRE2=915 ELEC=916 CEYE=917 FSKU=921
120 | COL5=924 TBLU=926 TGRN=930 TRED=934 SMBT=938 SMGT=942 SMRT=946 HDB1=950 HDB2=951 HDB3=952
130 | HDB4=953 HDB5=954 HDB6=955 POB1=956 POB2=957 BRS1=958 TLMP=959 TLP2=963 TNT1=967,1076 DOGS=972
140 | PLS1=1042 PLS2=1049 BON3=1054 BON4=1055 BLD2
145 | SP00 SP01 SP02 SP03 SP04 SP05 SP06 SP07 SP08 SP09 SP10 SP11 SP12 SP13 SP14 SP15 SP16 SP17 SP18 SP19
165 | SP20 SP21 SP22 SP23 SP24 SP25 SP26 SP27 SP28 SP29 SP30 SP31 SP32 SP33 SP34 SP35 SP36 SP37 SP38 SP39
185 | SP40 SP41 SP42 SP43 SP44 SP45 SP46 SP47 SP48 SP49 SP50 SP51 SP52 SP53 SP54 SP55 SP56 SP57 SP58 SP59
205 | SP60 SP61 SP62 SP63 SP64 SP65 SP66 SP67 SP68 SP69 SP70 SP71 SP72 SP73 SP74 SP75 SP76 SP77 SP78 SP79
225 | SP80 SP81 SP82 SP83 SP84 SP85 SP86 SP87 SP88 SP89 SP90 SP91 SP92 SP93 SP94 SP95 SP96 SP97 SP98 SP99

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
door BIGDOOR2         | 128 | 128
door BIGDOOR1         | 128 | 96
door DOOR3            | 64  | 72
door DOOR1            | 64  | 72
door BIGDOOR3         | 128 | 128
door BIGDOOR4         | 128 | 128
door BIGDOOR5         | 128 | 128
door BIGDOOR6         | 128 | 112
door BIGDOOR7         | 128 | 128
door EXITDOOR         | 128 | 72  | chosen
track DOORTRAK        | 8   | 128
track DOORSTOP        | 8   | 128
trim DOORBLU          | 8   | 128 | blue blue-card
trim DOORYEL          | 8   | 128 | yellow yellow-card
trim DOORRED          | 8   | 128 | red red-card
trim DOORBLU2         | 16  | 128 | blue-skull
trim DOORYEL2         | 16  | 128 | yellow-skull
trim DOORRED2         | 16  | 128 | red-skull
bars MIDGRATE         | 128 | 128
bars BRNSMALC         | 64  | 64  | chosen
lift PLAT1            | 128 | 128
lift SUPPORT2         | 64  | 128
lift SUPPORT3         | 64  | 128
switch SW1COMP        | 64  | 128
switch SW1STRTN       | 64  | 128 | STARTAN*
switch SW1BRN2        | 64  | 128 | BROWN1 BROWNPIP
switch SW1BRNGN       | 64  | 128 | BROWNGRN
switch SW1BROWN       | 128 | 128 | BROWN96
switch SW1STON1       | 64  | 128 | STONE STONE2 STONE3
switch SW1GRAY        | 64  | 128 | GRAY* ICKWALL*
switch SW1GARG        | 64  | 128 | METAL SUPPORT3
switch SW1GSTON       | 64  | 128 | GST* MARB*
switch SW1HOT         | 64  | 128 | SP_HOT1
switch SW1WOOD        | 64  | 128 | WOOD*
switch SW1BLUE        | 64  | 128 | COMPBLUE
switch SW1SLAD        | 64  | 128 | SLAD*
switch SW1SKIN        | 64  | 128 | SKIN*
door-flat FLAT20
lift-flat STEP2
teleporter-flat GATE3

[animations]
# Flats
NUKAGE1  | NUKAGE3
FWATER1  | FWATER4
SWATER1  | SWATER4
LAVA1    | LAVA4
BLOOD1   | BLOOD3
RROCK05  | RROCK08
SLIME01  | SLIME04
SLIME05  | SLIME08
SLIME09  | SLIME12
# Textures
BLODGR1  | BLODGR4
SLADRIP1 | SLADRIP3
BLODRIP1 | BLODRIP4
FIREWALA | FIREWALL
GSTFONT1 | GSTFONT3
FIRELAV3 | FIRELAVA
FIREMAG1 | FIREMAG3
FIREBLU1 | FIREBLU2
ROCKRED1 | ROCKRED3
BFALL1   | BFALL4
SFALL1   | SFALL4
WFALL1   | WFALL4
DBRAIN1  | DBRAIN4
