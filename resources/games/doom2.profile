# Doom II and Final Doom: all of Doom, and the things that were added to it.
kind = game
title = Doom II
builds on = doom
map names = numbered
secret exits = MAP15=MAP31 MAP31=MAP32
archive filters = game-doom game-doomchex game-doomstrifechex doom doom.id doom.id.doom2 doom.doom2
boss tags = 666 667
telltale lumps = POSSA1 MAP01

[things]
65 | Monsters   | Chaingun zombie                 | CPOSA | 20 | 56 | monster solid class=ChaingunGuy dehacked=11,406
84 | Monsters   | Wolfenstein guard               | SSWVA | 20 | 56 | monster solid class=WolfensteinSS dehacked=24,726
71 | Monsters   | Pain elemental                  | PAINA | 31 | 56 | monster solid class=PainElemental dehacked=23,701
69 | Monsters   | Hell knight                     | BOS2A | 24 | 64 | monster solid class=HellKnight dehacked=18,556
66 | Monsters   | Revenant                        | SKELA | 20 | 56 | monster solid class=Revenant dehacked=6,321
67 | Monsters   | Mancubus                        | FATTA | 48 | 64 | monster solid class=Fatso dehacked=9,362
68 | Monsters   | Arachnotron                     | BSPIA | 64 | 64 | monster solid class=Arachnotron dehacked=21,632
64 | Monsters   | Arch-vile                       | VILEA | 20 | 56 | monster solid class=Archvile dehacked=4,241
82 | Weapons    | Super shotgun                   | SGN2A | 20 | 16 | pickup class=SuperShotgun dehacked=79,885
83 | Powers     | Megasphere                      | MEGAA | 20 | 16 | pickup bright class=Megasphere dehacked=63,857
72 | Mechanisms | Commander Keen                  | KEENA | 16 | 72 | solid hangs class=CommanderKeen dehacked=25,763
88 | Mechanisms | Boss brain                      | BBRNA | 16 | 16 | solid boss-part ends=any class=BossBrain dehacked=26,778
89 | Mechanisms | Boss cube launcher              |       | 20 | 32 | unseen boss-part class=BossEye dehacked=27,784
87 | Mechanisms | Boss cube target                |       | 20 | 32 | unseen boss-part class=BossTarget dehacked=28,0
85 | Lights     | Tech lamp, tall                 | TLMPA | 16 | 16 | solid bright class=TechLamp dehacked=80,959
86 | Lights     | Tech lamp, short                | TLP2A | 16 | 16 | solid bright class=TechLamp2 dehacked=81,963
70 | Lights     | Barrel on fire                  | FCANA | 16 | 16 | solid bright class=BurningBarrel dehacked=128,813
79 | Gore       | Blood puddle, large             | POB1A | 20 | 16 | class=ColonGibs dehacked=135,956
80 | Gore       | Blood puddle, small             | POB2A | 20 | 16 | class=SmallBloodPool dehacked=136,957
81 | Gore       | Spilt brains                    | BRS1A | 20 | 16 | class=BrainStem dehacked=137,958
73 | Gore       | Hung body, gutted               | HDB1A | 16 | 88 | solid hangs class=HangNoGuts dehacked=129,950
74 | Gore       | Hung body, gutted and brainless | HDB2A | 16 | 88 | solid hangs class=HangBNoBrain dehacked=130,951
75 | Gore       | Hung torso, face down           | HDB3A | 16 | 64 | solid hangs class=HangTLookingDown dehacked=131,952
76 | Gore       | Hung torso, skull open          | HDB4A | 16 | 64 | solid hangs class=HangTSkull dehacked=132,953
77 | Gore       | Hung torso, face up             | HDB5A | 16 | 64 | solid hangs class=HangTLookingUp dehacked=133,954
78 | Gore       | Hung torso, brainless           | HDB6A | 16 | 64 | solid hangs class=HangTNoBrain dehacked=134,955
