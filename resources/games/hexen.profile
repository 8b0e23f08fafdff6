# Hexen and Deathkings of the Dark Citadel.
kind = game
title = Hexen
builds on = hexen-specials
map names = numbered
formats = hexen
namespace = hexen
pictures = apart
switches = SW_1_UP=SW_1_DN SW_2_UP=SW_2_DN SW51_OFF=SW51_ON SW52_OFF=SW52_ON SW53_UP=SW53_DN VALVE1=VALVE2 PUZZLE5=PUZZLE9 PUZZLE6=PUZZLE10 PUZZLE7=PUZZLE11 PUZZLE8=PUZZLE12
archive filters = game-raven game-hexen hexen
jump = 40
hubs = yes
reads = mapinfo
telltale lumps = WINNOWR MAP01
telltale pictures = F_0* X_0* F_SKY FOREST0* MONK0* PRTL0* D_WD0*

[categories]
Monsters          | #E8705F
Weapons           | #B0CC50
Ammunition        | #B8A070
Health and armour | #62C0D8
Powers            | #B48CF0
Puzzle items      | #F0A860
Mechanisms        | #E080C0
Lights            | #D8D8A0
Obstacles         | #98A0AC
Plants            | #78A070
Rocks             | #A09484
Furnishings       | #8C8CA8
Gore              | #96686C
Sounds            | #70B0A8
Polyobjects       | #E080C0

[keys]
steel   | steel key   | #98A0A8
cave    | cave key    | #E8C840
axe     | axe key     | #6070FF
fire    | fire key    | #FF8828
emerald | emerald key | #38D860
dungeon | dungeon key | #48A8F0
silver  | silver key  | #D0D0E8
rusted  | rusted key  | #B86830
horn    | horn key    | #F0E0A0
swamp   | swamp key   | #88A848
castle  | castle key  | #FF4858

[locks]
1  | steel   | steel key   | steel
2  | cave    | cave key    | cave
3  | axe     | axe key     | axe
4  | fire    | fire key    | fire
5  | emerald | emerald key | emerald
6  | dungeon | dungeon key | dungeon
7  | silver  | silver key  | silver
8  | rusted  | rusted key  | rusted
9  | horn    | horn key    | horn
10 | swamp   | swamp key   | swamp
11 | castle  | castle key  | castle

# A polyobject's anchor and start give its number as their angle.
[things]
1     | Starts            | Player start                       | PLAYA | 16 | 64  | start unseen | Start spot: number
2     | Starts            | Player 2 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
3     | Starts            | Player 3 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
4     | Starts            | Player 4 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
9100  | Starts            | Player 5 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
9101  | Starts            | Player 6 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
9102  | Starts            | Player 7 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
9103  | Starts            | Player 8 start                     | PLAYA | 16 | 64  | start unseen | Start spot: number
11    | Starts            | Deathmatch start                   | PLAYA | 16 | 64  | start unseen deathmatch
10030 | Monsters          | Ettin                              | ETTNA | 25 | 68  | monster solid hit-points=175 class=Ettin
10060 | Monsters          | Afrit                              | FDMNA | 20 | 68  | monster solid bright hit-points=80 class=FireDemon
107   | Monsters          | Centaur                            | CENTA | 20 | 64  | monster solid hit-points=200 class=Centaur
115   | Monsters          | Slaughtaur                         | CENTA | 20 | 64  | monster solid hit-points=250 class=CentaurLeader
31    | Monsters          | Green chaos serpent                | DEMNA | 32 | 64  | monster solid hit-points=250 class=Demon1
8080  | Monsters          | Brown chaos serpent                | DEM2A | 32 | 64  | monster solid hit-points=250 class=Demon2
121   | Monsters          | Stalker                            | SSPTK | 32 | 70  | monster solid hit-points=90 class=Serpent
120   | Monsters          | Stalker leader                     | SSPTK | 32 | 70  | monster solid hit-points=90 class=SerpentLeader
34    | Monsters          | Reiver                             | WRTHA | 20 | 55  | monster solid hit-points=150 class=Wraith
10011 | Monsters          | Reiver, buried                     | WRTHA | 20 | 68  | monster solid hit-points=150 class=WraithBuried
114   | Monsters          | Dark bishop                        | BISHA | 22 | 65  | monster solid hit-points=130 class=Bishop
8020  | Monsters          | Wendigo                            | ICEYA | 22 | 75  | monster solid hit-points=120 class=IceGuy
254   | Monsters          | Death wyvern                       | DRAGA | 20 | 65  | monster solid hit-points=640 class=Dragon
10080 | Monsters          | Heresiarch                         | SORCA | 40 | 110 | monster solid hit-points=5000 class=Heresiarch
10100 | Monsters          | Zedek, the fighter                 | PLAYA | 16 | 64  | monster solid hit-points=800 class=FighterBoss
10101 | Monsters          | Traductus, the cleric              | CLERA | 16 | 64  | monster solid hit-points=800 class=ClericBoss
10102 | Monsters          | Menelkir, the mage                 | MAGEA | 16 | 64  | monster solid hit-points=800 class=MageBoss
10200 | Monsters          | Korax                              | KORXA | 65 | 115 | monster solid hit-points=5000 class=Korax
8030  | Keys              | Steel key                          | KEY1A | 8  | 20  | pickup key=steel class=KeySteel
8031  | Keys              | Cave key                           | KEY2A | 8  | 20  | pickup key=cave class=KeyCave
8032  | Keys              | Axe key                            | KEY3A | 8  | 20  | pickup key=axe class=KeyAxe
8033  | Keys              | Fire key                           | KEY4A | 8  | 20  | pickup key=fire class=KeyFire
8034  | Keys              | Emerald key                        | KEY5A | 8  | 20  | pickup key=emerald class=KeyEmerald
8035  | Keys              | Dungeon key                        | KEY6A | 8  | 20  | pickup key=dungeon class=KeyDungeon
8036  | Keys              | Silver key                         | KEY7A | 8  | 20  | pickup key=silver class=KeySilver
8037  | Keys              | Rusted key                         | KEY8A | 8  | 20  | pickup key=rusted class=KeyRusted
8038  | Keys              | Horn key                           | KEY9A | 8  | 20  | pickup key=horn class=KeyHorn
8039  | Keys              | Swamp key                          | KEYAA | 8  | 20  | pickup key=swamp class=KeySwamp
8200  | Keys              | Castle key                         | KEYBA | 8  | 20  | pickup key=castle class=KeyCastle
8010  | Weapons           | Timon's axe                        | WFAXA | 20 | 16  | pickup class=FWeapAxe
123   | Weapons           | Hammer of retribution              | WFHMA | 20 | 16  | pickup class=FWeapHammer
12    | Weapons           | Quietus, blade                     | WFR1A | 20 | 16  | pickup bright class=FWeaponPiece1
13    | Weapons           | Quietus, guard                     | WFR2A | 20 | 16  | pickup bright class=FWeaponPiece2
16    | Weapons           | Quietus, hilt                      | WFR3A | 20 | 16  | pickup bright class=FWeaponPiece3
10    | Weapons           | Serpent staff                      | WCSSA | 20 | 16  | pickup class=CWeapStaff
8009  | Weapons           | Firestorm                          | WCFMA | 20 | 16  | pickup bright class=CWeapFlame
18    | Weapons           | Wraithverge, head                  | WCH1A | 20 | 16  | pickup bright class=CWeaponPiece1
19    | Weapons           | Wraithverge, middle                | WCH2A | 20 | 16  | pickup bright class=CWeaponPiece2
20    | Weapons           | Wraithverge, shaft                 | WCH3A | 20 | 16  | pickup bright class=CWeaponPiece3
53    | Weapons           | Frost shards                       | WMCSA | 20 | 16  | pickup bright class=MWeapFrost
8040  | Weapons           | Arc of death                       | WMLGA | 20 | 16  | pickup bright class=MWeapLightning
21    | Weapons           | Bloodscourge, skull                | WMS1A | 20 | 16  | pickup bright class=MWeaponPiece1
22    | Weapons           | Bloodscourge, middle               | WMS2A | 20 | 16  | pickup bright class=MWeaponPiece2
23    | Weapons           | Bloodscourge, shaft                | WMS3A | 20 | 16  | pickup bright class=MWeaponPiece3
122   | Ammunition        | Blue mana                          | MAN1A | 8  | 8   | pickup bright class=Mana1
124   | Ammunition        | Green mana                         | MAN2A | 8  | 8   | pickup bright class=Mana2
8004  | Ammunition        | Combined mana                      | MAN3A | 8  | 8   | pickup bright class=Mana3
8003  | Ammunition        | Krater of might                    | BMANA | 20 | 16  | pickup bright class=ArtiBoostMana
81    | Health and armour | Crystal vial                       | PTN1A | 20 | 16  | pickup class=CrystalVial
82    | Health and armour | Quartz flask                       | PTN2A | 20 | 16  | pickup class=ArtiHealth
32    | Health and armour | Mystic urn                         | SPHLA | 20 | 16  | pickup class=ArtiSuperHealth
8005  | Health and armour | Mesh armour                        | ARM1A | 20 | 16  | pickup class=MeshArmor
8006  | Health and armour | Falcon shield                      | ARM2A | 20 | 16  | pickup class=FalconShield
8007  | Health and armour | Platinum helmet                    | ARM3A | 20 | 16  | pickup class=PlatinumHelm
8008  | Health and armour | Amulet of warding                  | ARM4A | 20 | 16  | pickup class=AmuletOfWarding
8041  | Health and armour | Dragonskin bracers                 | BRACA | 20 | 16  | pickup bright class=ArtiBoostArmor
8000  | Powers            | Flechette                          | PSBGA | 20 | 16  | pickup class=ArtiPoisonBag
10110 | Powers            | Disc of repulsion                  | BLSTA | 20 | 16  | pickup bright class=ArtiBlastRadius
30    | Powers            | Porkalator                         | PORKA | 20 | 16  | pickup class=ArtiPork
33    | Powers            | Torch                              | TRCHA | 20 | 16  | pickup bright class=ArtiTorch
36    | Powers            | Chaos device                       | ATLPA | 20 | 16  | pickup class=ArtiTeleport
10040 | Powers            | Banishment device                  | TELOA | 20 | 16  | pickup class=ArtiTeleportOther
83    | Powers            | Wings of wrath                     | SOARA | 20 | 16  | pickup flight class=ArtiFly
84    | Powers            | Icon of the defender               | INVUA | 20 | 16  | pickup class=ArtiInvulnerability2
86    | Powers            | Dark servant                       | SUMNA | 20 | 16  | pickup class=ArtiDarkServant
8002  | Powers            | Boots of speed                     | SPEDA | 20 | 16  | pickup bright class=ArtiSpeedBoots
10120 | Powers            | Mystic ambit incant                | HRADA | 20 | 16  | pickup bright class=ArtiHealingRadius
9002  | Puzzle items      | Yorick's skull                     | ASKUA | 20 | 16  | pickup class=PuzzSkull
9003  | Puzzle items      | Heart of D'Sparil                  | ABGMA | 20 | 16  | pickup class=PuzzGemBig
9004  | Puzzle items      | Ruby planet                        | AGMRA | 20 | 16  | pickup class=PuzzGemRed
9005  | Puzzle items      | Emerald planet 1                   | AGMGA | 20 | 16  | pickup class=PuzzGemGreen1
9009  | Puzzle items      | Emerald planet 2                   | AGG2A | 20 | 16  | pickup class=PuzzGemGreen2
9006  | Puzzle items      | Sapphire planet 1                  | AGMBA | 20 | 16  | pickup class=PuzzGemBlue1
9010  | Puzzle items      | Sapphire planet 2                  | AGB2A | 20 | 16  | pickup class=PuzzGemBlue2
9007  | Puzzle items      | Daemon codex                       | ABK1A | 20 | 16  | pickup class=PuzzBook1
9008  | Puzzle items      | Liber oscura                       | ABK2A | 20 | 16  | pickup class=PuzzBook2
9014  | Puzzle items      | Flame mask                         | ASK2A | 20 | 16  | pickup class=PuzzFlameMask
9015  | Puzzle items      | Glaive seal                        | AFWPA | 20 | 16  | pickup class=PuzzFWeapon
9016  | Puzzle items      | Holy relic                         | ACWPA | 20 | 16  | pickup class=PuzzCWeapon
9017  | Puzzle items      | Sigil of the magus                 | AMWPA | 20 | 16  | pickup class=PuzzMWeapon
9018  | Puzzle items      | Clock gear 1                       | AGERA | 20 | 16  | pickup bright class=PuzzGear1
9019  | Puzzle items      | Clock gear 2                       | AGR2A | 20 | 16  | pickup bright class=PuzzGear2
9020  | Puzzle items      | Clock gear 3                       | AGR3A | 20 | 16  | pickup bright class=PuzzGear3
9021  | Puzzle items      | Clock gear 4                       | AGR4A | 20 | 16  | pickup bright class=PuzzGear4
14    | Mechanisms        | Teleport destination               |       | 20 | 16  | unseen destination class=TeleportDest
9001  | Mechanisms        | Map spot                           |       | 20 | 16  | unseen spot class=MapSpot
9013  | Mechanisms        | Map spot that falls                |       | 20 | 16  | unseen spot class=MapSpotGravity
118   | Mechanisms        | Magic bridge                       | TLGLA | 32 | 2   | solid bright class=Bridge
10090 | Mechanisms        | Spike, lowered                     | TSPKA | 20 | 128 | class=ThrustFloorDown
10091 | Mechanisms        | Spike, raised                      | TSPKA | 20 | 128 | solid class=ThrustFloorUp
8065  | Mechanisms        | Bell                               | BBLLF | 56 | 120 | solid hangs class=ZBell
9011  | Mechanisms        | Winged statue without its skull    | STWNA | 10 | 62  | solid class=ZWingedStatueNoSkull
9012  | Mechanisms        | Pedestal for a gem                 | GMPDA | 10 | 40  | solid class=ZGemPedestal
8104  | Mechanisms        | Poisonous mushroom                 | SHRMA | 6  | 20  | solid class=ZPoisonShroom
140   | Mechanisms        | Teleporter's smoke                 | TSMKA | 20 | 16  | class=TeleSmoke
113   | Mechanisms        | Source of leaves                   |       | 20 | 16  | unseen class=LeafSpawner
10225 | Mechanisms        | Source of bats                     |       | 20 | 16  | unseen class=BatSpawner | Time between bats: tics = 10; Spread: angle = 64; -; Lifetime: number = 20; Turning in degrees: number = 5
10000 | Mechanisms        | Source of fog                      |       | 20 | 16  | unseen class=FogSpawner | Speed: number = 2; Spread: angle = 64; Time between patches: tics = 10; Lifetime: number = 50
10001 | Mechanisms        | Fog, small                         | FOGSA | 20 | 16  | class=FogPatchSmall
10002 | Mechanisms        | Fog, medium                        | FOGMA | 20 | 16  | class=FogPatchMedium
10003 | Mechanisms        | Fog, large                         | FOGLA | 20 | 16  | class=FogPatchLarge
54    | Lights            | Wall torch                         | WLTRA | 20 | 16  | bright class=ZWallTorch
55    | Lights            | Wall torch, unlit                  | WLTRI | 20 | 16  | class=ZWallTorchUnlit
116   | Lights            | Twined torch                       | TWTRA | 10 | 64  | solid bright class=ZTwinedTorch
117   | Lights            | Twined torch, unlit                | TWTRI | 10 | 64  | solid class=ZTwinedTorchUnlit
8061  | Lights            | Brass torch                        | BRTRA | 6  | 35  | solid bright class=BrassTorch
8042  | Lights            | Fire bull                          | FBULA | 20 | 80  | solid bright class=ZFireBull
8043  | Lights            | Fire bull, unlit                   | FBULH | 20 | 80  | solid class=ZFireBullUnlit
8069  | Lights            | Cauldron                           | CDRNB | 12 | 26  | solid bright class=ZCauldron
8070  | Lights            | Cauldron, unlit                    | CDRNA | 12 | 26  | solid class=ZCauldronUnlit
17    | Lights            | Chandelier                         | CDLRA | 20 | 60  | hangs class=ZChandelier
8063  | Lights            | Chandelier, unlit                  | CDLRD | 20 | 60  | hangs class=ZChandelierUnlit
119   | Lights            | Candles                            | CNDLA | 20 | 16  | bright class=ZCandle
8066  | Lights            | Blue candle                        | CANDA | 20 | 16  | bright class=ZBlueCandle
8060  | Lights            | Burning skull                      | FSKLA | 5  | 10  | solid bright class=FireThing
10501 | Lights            | Flame, small                       | FFSMA | 20 | 16  | bright unseen class=FlameSmall
10503 | Lights            | Flame, large                       | FFLGA | 20 | 16  | bright unseen class=FlameLarge
10500 | Lights            | Brief flame, small                 | FFSMA | 20 | 16  | bright class=FlameSmallTemp
10502 | Lights            | Brief flame, large                 | FFLGA | 20 | 16  | bright class=FlameLargeTemp
5     | Obstacles         | Winged statue                      | STTWA | 10 | 62  | solid class=ZWingedStatue
72    | Obstacles         | Gargoyle, green, tall              | STT2A | 14 | 108 | solid class=ZStatueGargoyleGreenTall
74    | Obstacles         | Gargoyle, green, short             | STT4A | 14 | 62  | solid class=ZStatueGargoyleGreenShort
73    | Obstacles         | Gargoyle, blue, tall               | STT3A | 14 | 108 | solid class=ZStatueGargoyleBlueTall
76    | Obstacles         | Gargoyle, blue, short              | STT5A | 14 | 62  | solid class=ZStatueGargoyleBlueShort
8044  | Obstacles         | Gargoyle, striped, tall            | GAR1A | 14 | 108 | solid class=ZStatueGargoyleStripeTall
8045  | Obstacles         | Gargoyle, dark red, tall           | GAR2A | 14 | 108 | solid class=ZStatueGargoyleDarkRedTall
8049  | Obstacles         | Gargoyle, dark red, short          | GAR6A | 14 | 62  | solid class=ZStatueGargoyleDarkRedShort
8046  | Obstacles         | Gargoyle, red, tall                | GAR3A | 14 | 108 | solid class=ZStatueGargoyleRedTall
8050  | Obstacles         | Gargoyle, red, short               | GAR7A | 14 | 62  | solid class=ZStatueGargoyleRedShort
8047  | Obstacles         | Gargoyle, tan, tall                | GAR4A | 14 | 108 | solid class=ZStatueGargoyleTanTall
8051  | Obstacles         | Gargoyle, tan, short               | GAR8A | 14 | 62  | solid class=ZStatueGargoyleTanShort
8048  | Obstacles         | Gargoyle, rusty, tall              | GAR5A | 14 | 108 | solid class=ZStatueGargoyleRustTall
8052  | Obstacles         | Gargoyle, rusty, short             | GAR9A | 14 | 62  | solid class=ZStatueGargoyleRustShort
77    | Obstacles         | Tattered banner                    | BNR1A | 8  | 120 | solid class=ZBannerTattered
103   | Obstacles         | Vase on a pillar                   | VASEA | 12 | 54  | solid class=ZVasePillar
104   | Obstacles         | Pot 1                              | POT1A | 10 | 32  | solid class=Pottery1     | Holds spawn number: number
105   | Obstacles         | Pot 2                              | POT2A | 10 | 25  | solid class=Pottery2     | Holds spawn number: number
106   | Obstacles         | Pot 3                              | POT3A | 15 | 25  | solid class=Pottery3     | Holds spawn number: number
8100  | Obstacles         | Barrel                             | BARLA | 15 | 32  | solid class=ZBarrel
8064  | Obstacles         | Suit of armour                     | SUITA | 16 | 72  | solid class=ZSuitOfArmor | Holds spawn number: number
8067  | Obstacles         | Iron maiden                        | IRONA | 12 | 60  | solid class=ZIronMaiden
63    | Obstacles         | Tombstone, R.I.P.                  | TMS1A | 10 | 46  | solid class=ZTombstoneRIP
64    | Obstacles         | Tombstone, Shane                   | TMS2A | 10 | 46  | solid class=ZTombstoneShane
65    | Obstacles         | Tombstone, large cross             | TMS3A | 10 | 46  | solid class=ZTombstoneBigCross
66    | Obstacles         | Tombstone, Brian R.                | TMS4A | 10 | 52  | solid class=ZTombstoneBrianR
67    | Obstacles         | Tombstone, ringed cross            | TMS5A | 10 | 52  | solid class=ZTombstoneCrossCircle
68    | Obstacles         | Tombstone, small cross             | TMS6A | 8  | 46  | solid class=ZTombstoneSmallCross
69    | Obstacles         | Tombstone, Brian P.                | TMS7A | 8  | 46  | solid class=ZTombstoneBrianP
24    | Plants            | Dead tree                          | TRE1A | 10 | 96  | solid class=ZTreeDead
25    | Plants            | Tree                               | TRE1A | 15 | 128 | solid class=ZTree
8062  | Plants            | Tree that breaks                   | TRDTA | 15 | 180 | solid class=TreeDestructible
8068  | Plants            | Evergreen that burns               | XMASA | 11 | 130 | solid class=ZXmasTree
26    | Plants            | Swamp tree, tall                   | TRE2A | 10 | 150 | solid class=ZTreeSwamp150
27    | Plants            | Swamp tree, short                  | TRE3A | 10 | 120 | solid class=ZTreeSwamp120
78    | Plants            | Large tree 1                       | TRE4A | 15 | 180 | solid class=ZTreeLarge1
79    | Plants            | Large tree 2                       | TRE5A | 15 | 180 | solid class=ZTreeLarge2
80    | Plants            | Gnarled tree 1                     | TRE6A | 22 | 100 | solid class=ZTreeGnarled1
87    | Plants            | Gnarled tree 2                     | TRE7A | 22 | 100 | solid class=ZTreeGnarled2
28    | Plants            | Burnt stump                        | STM1A | 12 | 20  | solid class=ZStumpBurned
29    | Plants            | Bare stump                         | STM2A | 12 | 20  | solid class=ZStumpBare
37    | Plants            | Swamp stump 1                      | STM3A | 20 | 16  | class=ZStumpSwamp1
38    | Plants            | Swamp stump 2                      | STM4A | 20 | 16  | class=ZStumpSwamp2
88    | Plants            | Log                                | LOGGA | 20 | 25  | solid class=ZLog
8101  | Plants            | Shrub, small                       | SHB1A | 8  | 24  | solid class=ZShrub1
8102  | Plants            | Shrub, large                       | SHB2A | 16 | 40  | solid class=ZShrub2
60    | Plants            | Swamp vine                         | SWMVA | 8  | 52  | solid class=ZSwampVine
58    | Plants            | Hanging moss 1                     | MSS1A | 20 | 20  | hangs class=ZMossCeiling1
59    | Plants            | Hanging moss 2                     | MSS2A | 20 | 24  | hangs class=ZMossCeiling2
39    | Plants            | Large mushroom 1                   | MSH1A | 20 | 16  | class=ZShroomLarge1
40    | Plants            | Large mushroom 2                   | MSH2A | 20 | 16  | class=ZShroomLarge2
41    | Plants            | Large mushroom 3                   | MSH3A | 20 | 16  | class=ZShroomLarge3
42    | Plants            | Small mushroom 1                   | MSH4A | 20 | 16  | class=ZShroomSmall1
44    | Plants            | Small mushroom 2                   | MSH5A | 20 | 16  | class=ZShroomSmall2
45    | Plants            | Small mushroom 3                   | MSH6A | 20 | 16  | class=ZShroomSmall3
46    | Plants            | Small mushroom 4                   | MSH7A | 20 | 16  | class=ZShroomSmall4
47    | Plants            | Small mushroom 5                   | MSH8A | 20 | 16  | class=ZShroomSmall5
6     | Rocks             | Rock 1                             | RCK1A | 20 | 16  | class=ZRock1
7     | Rocks             | Rock 2                             | RCK2A | 20 | 16  | class=ZRock2
9     | Rocks             | Rock 3                             | RCK3A | 20 | 16  | class=ZRock3
15    | Rocks             | Rock 4                             | RCK4A | 20 | 16  | solid class=ZRock4
97    | Rocks             | Brown rock, large                  | RKBLA | 17 | 72  | solid class=ZRockBrown1
98    | Rocks             | Brown rock, small                  | RKBSA | 15 | 50  | solid class=ZRockBrown2
99    | Rocks             | Black rock                         | RKBKA | 20 | 40  | solid class=ZRockBlack
100   | Rocks             | Rubble 1                           | RBL1A | 20 | 16  | class=ZRubble1
101   | Rocks             | Rubble 2                           | RBL2A | 20 | 16  | class=ZRubble2
102   | Rocks             | Rubble 3                           | RBL3A | 20 | 16  | class=ZRubble3
48    | Rocks             | Rock pillar                        | SGMPA | 8  | 138 | solid class=ZStalagmitePillar
49    | Rocks             | Stalagmite, large                  | SGM1A | 8  | 48  | solid class=ZStalagmiteLarge
50    | Rocks             | Stalagmite, medium                 | SGM2A | 6  | 40  | solid class=ZStalagmiteMedium
51    | Rocks             | Stalagmite, small                  | SGM3A | 8  | 36  | solid class=ZStalagmiteSmall
52    | Rocks             | Stalactite, large                  | SLC1A | 8  | 66  | solid hangs class=ZStalactiteLarge
56    | Rocks             | Stalactite, medium                 | SLC2A | 6  | 50  | solid hangs class=ZStalactiteMedium
57    | Rocks             | Stalactite, small                  | SLC3A | 8  | 40  | solid hangs class=ZStalactiteSmall
89    | Rocks             | Icicle, large                      | ICT1A | 8  | 66  | solid hangs class=ZStalactiteIceLarge
90    | Rocks             | Icicle, medium                     | ICT2A | 5  | 50  | solid hangs class=ZStalactiteIceMedium
91    | Rocks             | Icicle, small                      | ICT3A | 4  | 32  | solid hangs class=ZStalactiteIceSmall
92    | Rocks             | Icicle, tiny                       | ICT4A | 4  | 8   | solid hangs class=ZStalactiteIceTiny
93    | Rocks             | Ice spike, large                   | ICM1A | 8  | 66  | solid class=ZStalagmiteIceLarge
94    | Rocks             | Ice spike, medium                  | ICM2A | 5  | 50  | solid class=ZStalagmiteIceMedium
95    | Rocks             | Ice spike, small                   | ICM3A | 4  | 32  | solid class=ZStalagmiteIceSmall
96    | Rocks             | Ice spike, tiny                    | ICM4A | 4  | 8   | solid class=ZStalagmiteIceTiny
8071  | Furnishings       | Chain, short                       | CHNSA | 4  | 32  | hangs class=ZChainBit32
8072  | Furnishings       | Chain, long                        | CHNSB | 4  | 64  | hangs class=ZChainBit64
8073  | Furnishings       | Chain with a heart                 | CHNSC | 4  | 32  | hangs class=ZChainEndHeart
8074  | Furnishings       | Chain with a hook 1                | CHNSD | 4  | 32  | hangs class=ZChainEndHook1
8075  | Furnishings       | Chain with a hook 2                | CHNSE | 4  | 32  | hangs class=ZChainEndHook2
8076  | Furnishings       | Chain with a spike                 | CHNSF | 4  | 32  | hangs class=ZChainEndSpike
8077  | Furnishings       | Chain with a skull                 | CHNSG | 4  | 32  | hangs class=ZChainEndSkull
8103  | Furnishings       | Hanging bucket                     | BCKTA | 8  | 72  | solid hangs class=ZBucket
8500  | Furnishings       | Stein, large                       | TST1A | 20 | 16  | class=TableShit1
8501  | Furnishings       | Stein, small                       | TST2A | 20 | 16  | class=TableShit2
8502  | Furnishings       | Candle with cobwebs                | TST3A | 20 | 16  | class=TableShit3
8503  | Furnishings       | Candle stub                        | TST4A | 20 | 16  | class=TableShit4
8504  | Furnishings       | Candle, tall                       | TST5A | 20 | 16  | class=TableShit5
8505  | Furnishings       | Goblet, spilled                    | TST6A | 20 | 16  | class=TableShit6
8506  | Furnishings       | Goblet, tall                       | TST7A | 20 | 16  | class=TableShit7
8507  | Furnishings       | Goblet, small                      | TST8A | 20 | 16  | class=TableShit8
8508  | Furnishings       | Goblet with a band                 | TST9A | 20 | 16  | class=TableShit9
8509  | Furnishings       | Cleaver                            | TST0A | 20 | 16  | class=TableShit10
61    | Gore              | Impaled corpse                     | CPS1A | 10 | 92  | solid class=ZCorpseKabob
62    | Gore              | Lying corpse                       | CPS2A | 20 | 16  | class=ZCorpseSleeping
110   | Gore              | Sitting corpse                     | CPS6A | 15 | 35  | solid class=ZCorpseSitting
71    | Gore              | Hanging corpse                     | CPS3A | 6  | 75  | solid hangs class=ZCorpseHanging
108   | Gore              | Hanged corpse                      | CPS4A | 11 | 95  | solid hangs class=ZCorpseLynched
109   | Gore              | Hanged corpse without a heart      | CPS5A | 10 | 100 | solid hangs class=ZCorpseLynchedNoHeart
111   | Gore              | Blood pool                         | BDPLA | 20 | 16  | class=BloodPool
1410  | Sounds            | Sound of wind                      |       | 20 | 16  | unseen class=SoundWindHexen
1400  | Sounds            | Sector sounds like stone           |       | 16 | 16  | unseen
1401  | Sounds            | Sector sounds like something heavy |       | 16 | 16  | unseen
1402  | Sounds            | Sector sounds like metal           |       | 16 | 16  | unseen
1403  | Sounds            | Sector creaks                      |       | 16 | 16  | unseen
1404  | Sounds            | Sector moves in silence            |       | 16 | 16  | unseen
1405  | Sounds            | Sector sounds like lava            |       | 16 | 16  | unseen
1406  | Sounds            | Sector sounds like water           |       | 16 | 16  | unseen
1407  | Sounds            | Sector sounds like ice             |       | 16 | 16  | unseen
1408  | Sounds            | Sector sounds like earth           |       | 16 | 16  | unseen
1409  | Sounds            | Sector sounds like other metal     |       | 16 | 16  | unseen
3000  | Polyobjects       | Polyobject anchor                  |       | 16 | 16  | unseen polyobject
3001  | Polyobjects       | Polyobject start                   |       | 16 | 16  | unseen polyobject
3002  | Polyobjects       | Polyobject start, crushing         |       | 16 | 16  | unseen polyobject

[specials] with arguments
109 | Lights  | Lightning strikes                       | Light_ForceLightning | other
80  | Scripts | Run a script                            | ACS_Execute          | script           | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Value 3: number
83  | Scripts | Run a locked script                     | ACS_LockedExecute    | script lock=$5   | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Lock: lock = 1
81  | Scripts | Pause a script                          | ACS_Suspend          | other            | Script: script = 1; Map (0 for this one): map
82  | Scripts | End a script                            | ACS_Terminate        | other            | Script: script = 1; Map (0 for this one): map
129 | Scripts | Run a script when a puzzle item is used | UsePuzzleItem        | script           | Item: choice(skull, large red gem, red gem, green gem 1, green gem 2, blue gem 1, blue gem 2, book 1, book 2, flame mask, fighter's seal, cleric's relic, mage's sigil, gear 1, gear 2, gear 3, gear 4); Script: script = 1; Value 1: number; Value 2: number; Value 3: number
140 | Sectors | Sector changes sound sequence           | Sector_ChangeSound   | other on=sectors | Sector: sector; Sound sequence: number

[sector types] with arguments
9   | Secrets | Secret                       | secret
198 | Lights  | Lightning brightens it by 64 | light=other
199 | Lights  | Lightning brightens it by 32 | light=other
200 | Looks   | Second sky

# An exit to another map must name one that exists, so a new exit ends the game.
[presets] with arguments
door         | 12 0 16 150 | playeruse repeatspecial
switch exit  | 75          | playeruse
walk exit    | 75          | playercross
switch lift  | 62 0 32 105 | playeruse repeatspecial
walk lift    | 62 0 32 105 | playercross repeatspecial
switch open  | 11 0 16     | playeruse
switch cycle | 12 0 16 150 | playeruse repeatspecial
switch lower | 21 0 8      | playeruse
switch raise | 25 0 8      | playeruse
teleport     | 70          | playercross repeatspecial

[fittings]
door D_WD07
door D_WD08
door D_BRASS1
door DOOR51
door D_STEEL          |    |     | steel
door D_CAVE2          |    |     | cave
door D_AXE            |    |     | axe
door D_FIRE           |    |     | fire
door D_DUNGEO         |    |     | dungeon
door D_SILKEY         |    |     | silver
door D_RUST           |    |     | rusted
door D_WASTE          |    |     | horn
door D_SWAMP2         |    |     | swamp
door D_CAST           |    |     | castle
track STEEL08
bars GATE51           | 64 | 128
bars GATE52           | 64 | 64
bars GATE53           | 64 | 32
lift PLAT02
switch SW_2_UP        | 64 | 64
door-flat F_073
lift-flat F_065
teleporter-flat X_012

[materials]
stone    | CASTLE07 | F_057
concrete | PRTL02   | F_009
plaster  | VILL01   | F_030
slate    | CASTLE01 | F_012
coal     | FIRE06   | F_013
sand     | WASTE01  | F_002
wood     | WOOD01   | F_054
earth    | CAVE05   | F_007
brick    | FIRE01   | F_032
lava     | X_FIRE01 | X_001
gold     | BRASS1   | F_037
moss     | SWAMP01  | F_019
marble   | MONK02   | F_025
water    | X_WATER1 | X_005
steel    | STEEL01  | F_074
door     | D_WD07   | F_073
switch   | SW51_OFF | F_082
