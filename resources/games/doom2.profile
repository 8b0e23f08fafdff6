# Doom II and Final Doom: all of Doom, and the things that were added to it.
kind = game
title = Doom II
builds on = doom
map names = numbered
secret exits = MAP15=MAP31 MAP31=MAP32
archive filters = game-doom game-doomchex game-doomstrifechex doom doom.id doom.id.doom2 doom.doom2
telltale lumps = POSSA1 MAP01

[things]
65 | Monsters   | Chaingun zombie                 | CPOSA | 20 | 56 | monster solid hit-points=70 drops=2002 class=ChaingunGuy dehacked=11,406 frames=A10,B10
84 | Monsters   | Wolfenstein guard               | SSWVA | 20 | 56 | monster solid hit-points=50 drops=2007 class=WolfensteinSS dehacked=24,726 frames=A10,B10
71 | Monsters   | Pain elemental                  | PAINA | 31 | 56 | monster solid hit-points=400 class=PainElemental dehacked=23,701
69 | Monsters   | Hell knight                     | BOS2A | 24 | 64 | monster solid hit-points=500 class=HellKnight dehacked=18,556 frames=A10,B10
66 | Monsters   | Revenant                        | SKELA | 20 | 56 | monster solid hit-points=300 class=Revenant dehacked=6,321 frames=A10,B10
67 | Monsters   | Mancubus                        | FATTA | 48 | 64 | monster solid hit-points=600 class=Fatso dehacked=9,362 frames=A15,B15
68 | Monsters   | Arachnotron                     | BSPIA | 64 | 64 | monster solid hit-points=500 class=Arachnotron dehacked=21,632 frames=A10,B10
64 | Monsters   | Arch-vile                       | VILEA | 20 | 56 | monster solid hit-points=700 class=Archvile dehacked=4,241 frames=A10,B10
82 | Weapons    | Super shotgun                   | SGN2A | 20 | 16 | pickup class=SuperShotgun dehacked=79,885 weapon=3 ammunition=0,8,0,0
83 | Powers     | Megasphere                      | MEGAA | 20 | 16 | pickup bright class=Megasphere dehacked=63,857 frames=A6,B6,C6,D6 heals=200,200 armour=200,200,2 always-taken
72 | Mechanisms | Commander Keen                  | KEENA | 16 | 72 | solid hangs hit-points=100 class=CommanderKeen dehacked=25,763 monster
88 | Mechanisms | Boss brain                      | BBRNA | 16 | 16 | solid boss-part ends=any class=BossBrain dehacked=26,778 frail=250,120,0
89 | Mechanisms | Boss cube launcher              |       | 20 | 32 | unseen boss-part class=BossEye dehacked=27,784 frames=A10
87 | Mechanisms | Boss cube target                |       | 20 | 32 | unseen boss-part class=BossTarget dehacked=28,0
85 | Lights     | Tech lamp, tall                 | TLMPA | 16 | 16 | solid bright class=TechLamp dehacked=80,959 frames=A4,B4,C4,D4
86 | Lights     | Tech lamp, short                | TLP2A | 16 | 16 | solid bright class=TechLamp2 dehacked=81,963 frames=A4,B4,C4,D4
70 | Lights     | Barrel on fire                  | FCANA | 16 | 16 | solid bright class=BurningBarrel dehacked=128,813 frames=A4,B4,C4
79 | Gore       | Blood puddle, large             | POB1A | 20 | 16 | class=ColonGibs dehacked=135,956
80 | Gore       | Blood puddle, small             | POB2A | 20 | 16 | class=SmallBloodPool dehacked=136,957
81 | Gore       | Spilt brains                    | BRS1A | 20 | 16 | class=BrainStem dehacked=137,958
73 | Gore       | Hung body, gutted               | HDB1A | 16 | 88 | solid hangs class=HangNoGuts dehacked=129,950
74 | Gore       | Hung body, gutted and brainless | HDB2A | 16 | 88 | solid hangs class=HangBNoBrain dehacked=130,951
75 | Gore       | Hung torso, face down           | HDB3A | 16 | 64 | solid hangs class=HangTLookingDown dehacked=131,952
76 | Gore       | Hung torso, skull open          | HDB4A | 16 | 64 | solid hangs class=HangTSkull dehacked=132,953
77 | Gore       | Hung torso, face up             | HDB5A | 16 | 64 | solid hangs class=HangTLookingUp dehacked=133,954
78 | Gore       | Hung torso, brainless           | HDB6A | 16 | 64 | solid hangs class=HangTNoBrain dehacked=134,955

[boss deaths]
mancubi      | 67 | MAP07 | floor to=lowest-floor direction=down speed=8 tag=666
arachnotrons | 68 | MAP07 | floor to=shortest-lower direction=up speed=8 tag=667
keens        | 72 | any   | door-open speed=16 tag=666

[fittings]
door SPCDOOR3   | 64  | 128
door SPCDOOR1   | 64  | 128
door SPCDOOR2   | 64  | 128
door SPCDOOR4   | 64  | 128
door ZDOORB1    | 128 | 128
door ZDOORF1    | 128 | 128
door ZELDOOR    | 128 | 128
bars MIDBARS3   | 64  | 72
bars MIDBARS1   | 64  | 128
bars MIDSPACE   | 64  | 128
switch SW1BRIK  | 64  | 128 | BIGBRIK*
switch SW1TEK   | 64  | 128 | TEKGREN*
switch SW1ROCK  | 64  | 128 | ROCK*
switch SW1ZIM   | 64  | 128 | ZIMMER*
switch SW1PANEL | 64  | 128 | PAN*
switch SW1STON6 | 64  | 128 | STONE6 STONE7
