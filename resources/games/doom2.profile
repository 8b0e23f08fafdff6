# Doom II and Final Doom: all of Doom, and the things that were added to it.
kind = game
title = Doom II
builds on = doom
map names = numbered
boss tags = 666 667
telltale lumps = POSSA1 MAP01

[things]
65 | Monsters   | Chaingun zombie                 | CPOSA | 20 | 56 | monster solid
84 | Monsters   | Wolfenstein guard               | SSWVA | 20 | 56 | monster solid
71 | Monsters   | Pain elemental                  | PAINA | 31 | 56 | monster solid
69 | Monsters   | Hell knight                     | BOS2A | 24 | 64 | monster solid
66 | Monsters   | Revenant                        | SKELA | 20 | 56 | monster solid
67 | Monsters   | Mancubus                        | FATTA | 48 | 64 | monster solid
68 | Monsters   | Arachnotron                     | BSPIA | 64 | 64 | monster solid
64 | Monsters   | Arch-vile                       | VILEA | 20 | 56 | monster solid
82 | Weapons    | Super shotgun                   | SGN2A | 20 | 16 | pickup
83 | Powers     | Megasphere                      | MEGAA | 20 | 16 | pickup bright
72 | Mechanisms | Commander Keen                  | KEENA | 16 | 72 | solid hangs
88 | Mechanisms | Boss brain                      | BBRNA | 16 | 16 | solid boss-part ends=any
89 | Mechanisms | Boss cube launcher              |       | 20 | 32 | unseen boss-part
87 | Mechanisms | Boss cube target                |       | 20 | 32 | unseen boss-part
85 | Lights     | Tech lamp, tall                 | TLMPA | 16 | 16 | solid bright
86 | Lights     | Tech lamp, short                | TLP2A | 16 | 16 | solid bright
70 | Lights     | Barrel on fire                  | FCANA | 16 | 16 | solid bright
79 | Gore       | Blood puddle, large             | POB1A | 20 | 16
80 | Gore       | Blood puddle, small             | POB2A | 20 | 16
81 | Gore       | Spilt brains                    | BRS1A | 20 | 16
73 | Gore       | Hung body, gutted               | HDB1A | 16 | 88 | solid hangs
74 | Gore       | Hung body, gutted and brainless | HDB2A | 16 | 88 | solid hangs
75 | Gore       | Hung torso, face down           | HDB3A | 16 | 64 | solid hangs
76 | Gore       | Hung torso, skull open          | HDB4A | 16 | 64 | solid hangs
77 | Gore       | Hung torso, face up             | HDB5A | 16 | 64 | solid hangs
78 | Gore       | Hung torso, brainless           | HDB6A | 16 | 64 | solid hangs
