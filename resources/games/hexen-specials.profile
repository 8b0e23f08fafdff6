# The specials and sector types of Hexen that dsda-doom and ZDoom have for other games too, as Hexen plays them.
kind = part

[specials] with arguments
0   | None        | None                                                         |                              | none
12  | Doors       | Door opens, waits and closes                                 | Door_Raise                   | door-cycle on=sectors-or-behind speed=$2 wait=$3                    | Sector: sector; Speed: speed = 16; Wait: tics = 150
13  | Doors       | Locked door opens, waits and closes                          | Door_LockedRaise             | door-cycle on=sectors-or-behind speed=$2 wait=$3 lock=$4            | Sector: sector; Speed: speed = 16; Wait: tics = 150; Lock: lock = 1
11  | Doors       | Door opens and stays open                                    | Door_Open                    | door-open on=sectors-or-behind speed=$2                             | Sector: sector; Speed: speed = 16
10  | Doors       | Door closes                                                  | Door_Close                   | door-close speed=$2                                                 | Sector: sector; Speed: speed = 16
62  | Lifts       | Lift drops, waits and returns                                | Plat_DownWaitUpStay          | lift to=lowest-floor amount=8 direction=down speed=$2 wait=$3       | Sector: sector; Speed: speed = 32; Wait: tics = 105
63  | Lifts       | Lift drops by a height, waits and returns                    | Plat_DownByValue             | lift to=relative amount=$4*-8 direction=down speed=$2 wait=$3       | Sector: sector; Speed: speed = 32; Wait: tics = 105; Height in eights: number = 8
64  | Lifts       | Lift rises to the highest floor beside it, waits and returns | Plat_UpWaitDownStay          | lift to=highest-floor direction=up speed=$2 wait=$3                 | Sector: sector; Speed: speed = 32; Wait: tics = 105
65  | Lifts       | Lift rises by a height, waits and returns                    | Plat_UpByValue               | lift to=relative amount=$4*8 direction=up speed=$2 wait=$3          | Sector: sector; Speed: speed = 32; Wait: tics = 105; Height in eights: number = 8
60  | Lifts       | Lift keeps going up and down                                 | Plat_PerpetualRaise          | perpetual-lift amount=8 speed=$2 wait=$3                            | Sector: sector; Speed: speed = 8; Wait: tics = 105
61  | Lifts       | Lift stops                                                   | Plat_Stop                    | stop-lift                                                           | Sector: sector
20  | Floors      | Floor sinks by a height                                      | Floor_LowerByValue           | floor to=relative amount=$3*-1 direction=down speed=$2              | Sector: sector; Speed: speed = 8; Height: number = 64
36  | Floors      | Floor sinks by 8 times a height                              | Floor_LowerByValueTimes8     | floor to=relative amount=$3*-8 direction=down speed=$2              | Sector: sector; Speed: speed = 8; Height in eights: number = 8
66  | Floors      | Floor drops at once                                          | Floor_LowerInstant           | floor to=relative amount=$3*-8 direction=down instant               | Sector: sector; -; Height in eights: number = 8
21  | Floors      | Floor sinks to the lowest floor beside it                    | Floor_LowerToLowest          | floor to=lowest-floor direction=down speed=$2                       | Sector: sector; Speed: speed = 8
22  | Floors      | Floor sinks to the highest floor beside it                   | Floor_LowerToNearest         | floor to=highest-floor direction=down speed=$2                      | Sector: sector; Speed: speed = 8
23  | Floors      | Floor rises by a height                                      | Floor_RaiseByValue           | floor to=relative amount=$3 direction=up speed=$2                   | Sector: sector; Speed: speed = 8; Height: number = 64
35  | Floors      | Floor rises by 8 times a height                              | Floor_RaiseByValueTimes8     | floor to=relative amount=$3*8 direction=up speed=$2                 | Sector: sector; Speed: speed = 8; Height in eights: number = 8
67  | Floors      | Floor jumps up at once                                       | Floor_RaiseInstant           | floor to=relative amount=$3*8 direction=up instant                  | Sector: sector; -; Height in eights: number = 8
24  | Floors      | Floor rises to the lowest ceiling beside it                  | Floor_RaiseToHighest         | floor to=lowest-ceiling direction=up speed=$2                       | Sector: sector; Speed: speed = 8
25  | Floors      | Floor rises to the next floor beside it                      | Floor_RaiseToNearest         | floor to=next-higher-floor direction=up speed=$2                    | Sector: sector; Speed: speed = 8
28  | Floors      | Floor rises to 8 below its ceiling, and crushes              | Floor_RaiseAndCrush          | floor to=own-ceiling amount=-8 direction=up speed=$2 crush          | Sector: sector; Speed: speed = 8; Damage: number = 10
68  | Floors      | Floor moves to 8 times a height                              | Floor_MoveToValueTimes8      | $4{floor,mover} to=absolute amount=$3*8 speed=$2 plays-as=floor below-zero=$4{0,1} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Below zero: choice(no, yes)
138 | Floors      | Floor bobs                                                   | Floor_Waggle                 | other on=sectors                                                    | Sector: sector; Height in eighths: number = 32; Speed: number = 32; Phase of 64: number; Seconds (0 for ever): number
46  | Floors      | Crushing floor stops                                         | Floor_CrushStop              | other on=sectors                                                    | Sector: sector
40  | Ceilings    | Ceiling sinks by a height                                    | Ceiling_LowerByValue         | ceiling to=relative amount=$3*-1 direction=down speed=$2            | Sector: sector; Speed: speed = 8; Height: number = 64
43  | Ceilings    | Ceiling sinks to 8 above its floor, and crushes              | Ceiling_LowerAndCrush        | ceiling to=own-floor amount=8 direction=down speed=$2 crush=$3{0,1} | Sector: sector; Speed: speed = 8; Damage: number = 10
41  | Ceilings    | Ceiling rises by a height                                    | Ceiling_RaiseByValue         | ceiling to=relative amount=$3 direction=up speed=$2                 | Sector: sector; Speed: speed = 8; Height: number = 64
69  | Ceilings    | Ceiling moves to 8 times a height                            | Ceiling_MoveToValueTimes8    | $4{ceiling,mover} to=absolute amount=$3*8 speed=$2 plays-as=ceiling below-zero=$4{0,1} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Below zero: choice(no, yes)
42  | Crushers    | Crusher starts, and rises at half speed                      | Ceiling_CrushAndRaise        | crusher to=own-floor amount=8 speed=$2 crush                        | Sector: sector; Speed: speed = 8; Damage: number = 10
45  | Crushers    | Ceiling crushes once and rises                               | Ceiling_CrushRaiseAndStay    | mover speed=$2 crush                                                | Sector: sector; Speed: speed = 8; Damage: number = 10
44  | Crushers    | Crusher stops                                                | Ceiling_CrushStop            | stop-crusher                                                        | Sector: sector
27  | Stairs      | Marked stairs rise                                           | Stairs_BuildUp               | stairs amount=$3 direction=up speed=$2 plays-as=none                | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
26  | Stairs      | Marked stairs sink                                           | Stairs_BuildDown             | stairs amount=$3*-1 direction=down speed=$2 plays-as=none           | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
32  | Stairs      | Marked stairs rise, and all steps arrive together            | Stairs_BuildUpSync           | stairs amount=$3 direction=up speed=$2 plays-as=none                | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
31  | Stairs      | Marked stairs sink, and all steps arrive together            | Stairs_BuildDownSync         | stairs amount=$3*-1 direction=down speed=$2 plays-as=none           | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
96  | Elevators   | Floor and ceiling rise by a height                           | FloorAndCeiling_RaiseByValue | elevator to=relative amount=$3 direction=up speed=$2                | Sector: sector; Speed: speed = 8; Height: number = 64
95  | Elevators   | Floor and ceiling sink by a height                           | FloorAndCeiling_LowerByValue | elevator to=relative amount=$3*-1 direction=down speed=$2           | Sector: sector; Speed: speed = 8; Height: number = 64
29  | Elevators   | Floor and ceiling meet                                       | Pillar_Build                 | pillar speed=$2                                                     | Sector: sector; Speed: speed = 8; Floor's rise (0 for halfway): number
94  | Elevators   | Floor and ceiling meet, and crush                            | Pillar_BuildAndCrush         | pillar speed=$2 crush                                               | Sector: sector; Speed: speed = 8; Floor's rise (0 for halfway): number; Damage: number = 10
30  | Elevators   | Floor and ceiling part                                       | Pillar_Open                  | pillar speed=$2                                                     | Sector: sector; Speed: speed = 8; Floor's drop (0 for the lowest floor): number; Ceiling's rise (0 for the highest ceiling): number
70  | Teleports   | Teleport                                                     | Teleport                     | teleport on=things tag=$1                                           | Destination: thing
71  | Teleports   | Silent teleport                                              | Teleport_NoFog               | teleport on=things tag=$1 silent facing=kept keeps-height           | Destination: thing
74  | Exits       | Exit to a map                                                | Teleport_NewMap              | exit                                                                | Map: map = 1; Start spot: number
75  | Exits       | End the game                                                 | Teleport_EndGame             | exit
112 | Lights      | Light goes to a level                                        | Light_ChangeToValue          | light to=absolute amount=$2                                         | Sector: sector; Level: number = 255
110 | Lights      | Light brightens                                              | Light_RaiseByValue           | light to=relative amount=$2                                         | Sector: sector; By: number = 32
111 | Lights      | Light dims                                                   | Light_LowerByValue           | light to=relative amount=$2*-1                                      | Sector: sector; By: number = 32
113 | Lights      | Light fades to a level                                       | Light_Fade                   | light to=absolute amount=$2 wait=$3                                 | Sector: sector; Level: number = 255; Time: tics = 35
116 | Lights      | Light blinks between two levels                              | Light_Strobe                 | strobe amount=$2                                                    | Sector: sector; Bright: number = 255; Dark: number = 128; Time bright: tics = 5; Time dark: tics = 35
114 | Lights      | Light glows between two levels                               | Light_Glow                   | other on=sectors                                                    | Sector: sector; Bright: number = 255; Dark: number = 128; Time: tics = 35
115 | Lights      | Light flickers between two levels                            | Light_Flicker                | other on=sectors                                                    | Sector: sector; Bright: number = 255; Dark: number = 128
100 | Scrollers   | Wall scrolls left                                            | Scroll_Texture_Left          | scroll-wall along=given x=$1                                        | Speed in 64ths: number = 64
101 | Scrollers   | Wall scrolls right                                           | Scroll_Texture_Right         | scroll-wall along=given x=$1*-1                                     | Speed in 64ths: number = 64
102 | Scrollers   | Wall scrolls up                                              | Scroll_Texture_Up            | scroll-wall along=given y=$1                                        | Speed in 64ths: number = 64
103 | Scrollers   | Wall scrolls down                                            | Scroll_Texture_Down          | scroll-wall along=given y=$1*-1                                     | Speed in 64ths: number = 64
120 | Forces      | Earthquake                                                   | Radius_Quake                 | other on=things tag=$5                                              | Strength: number = 3; Time: tics = 70; Harmful radius in 64s: number; Felt radius in 64s: number = 8; Centre: thing
130 | Things      | Thing wakes                                                  | Thing_Activate               | other on=things                                                     | Thing: thing
131 | Things      | Thing goes dormant                                           | Thing_Deactivate             | other on=things                                                     | Thing: thing
132 | Things      | Thing vanishes                                               | Thing_Remove                 | other on=things                                                     | Thing: thing
133 | Things      | Thing dies                                                   | Thing_Destroy                | other on=things                                                     | Thing: thing
135 | Things      | Thing appears                                                | Thing_Spawn                  | other on=things                                                     | Spot: thing; Spawn number: number = 1; Angle: angle
137 | Things      | Thing appears without fog                                    | Thing_SpawnNoFog             | other on=things                                                     | Spot: thing; Spawn number: number = 1; Angle: angle
134 | Things      | Missile is fired                                             | Thing_Projectile             | other on=things                                                     | Spot: thing; Spawn number: number = 1; Angle: angle; Speed: speed = 64; Upward speed: speed
136 | Things      | Missile is thrown                                            | Thing_ProjectileGravity      | other on=things                                                     | Spot: thing; Spawn number: number = 1; Angle: angle; Speed: speed = 64; Upward speed: speed
72  | Things      | Push whoever sets it off                                     | ThrustThing                  | other                                                               | Angle: angle; Force: number = 10
73  | Things      | Hurt whoever sets it off                                     | DamageThing                  | other                                                               | Damage (0 kills): number = 10
1   | Polyobjects | First line of a polyobject                                   | Polyobj_StartLine            | polyobject                                                          | Polyobject: polyobject = 1; Mirrored by: polyobject; Sound sequence: number
5   | Polyobjects | Numbered line of a polyobject                                | Polyobj_ExplicitLine         | polyobject                                                          | Polyobject: polyobject = 1; Order: number = 1; Mirrored by: polyobject; Sound sequence: number
7   | Polyobjects | Polyobject swings open, waits and closes                     | Polyobj_DoorSwing            | polyobject                                                          | Polyobject: polyobject = 1; Speed: number = 16; Angle: angle = 64; Wait: tics = 150
8   | Polyobjects | Polyobject slides open, waits and closes                     | Polyobj_DoorSlide            | polyobject                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Angle: angle; Distance: number = 64; Wait: tics = 150
2   | Polyobjects | Polyobject turns left                                        | Polyobj_RotateLeft           | polyobject                                                          | Polyobject: polyobject = 1; Speed: number = 16; Angle: angle = 64
3   | Polyobjects | Polyobject turns right                                       | Polyobj_RotateRight          | polyobject                                                          | Polyobject: polyobject = 1; Speed: number = 16; Angle: angle = 64
4   | Polyobjects | Polyobject moves                                             | Polyobj_Move                 | polyobject                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Angle: angle; Distance: number = 64
6   | Polyobjects | Polyobject moves by 8 times a distance                       | Polyobj_MoveTimes8           | polyobject                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Angle: angle; Distance in eights: number = 8
90  | Polyobjects | Polyobject turns left, even if busy                          | Polyobj_OR_RotateLeft        | polyobject                                                          | Polyobject: polyobject = 1; Speed: number = 16; Angle: angle = 64
91  | Polyobjects | Polyobject turns right, even if busy                         | Polyobj_OR_RotateRight       | polyobject                                                          | Polyobject: polyobject = 1; Speed: number = 16; Angle: angle = 64
92  | Polyobjects | Polyobject moves, even if busy                               | Polyobj_OR_Move              | polyobject                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Angle: angle; Distance: number = 64
93  | Polyobjects | Polyobject moves by 8 times a distance, even if busy         | Polyobj_OR_MoveTimes8        | polyobject                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Angle: angle; Distance in eights: number = 8
121 | Lines       | Line's tag                                                   | Line_SetIdentification       | line-id id=$1                                                       | This line: number = 1

[sector types] with arguments
0   | None      | None
1   | Lights    | Light pulses, from the phase that its level gives | light=other
2   | Lights    | Wave of light starts here                         | light=other
3   | Lights    | Wave of light goes on, odd step                   | light=other
4   | Lights    | Wave of light goes on, even step                  | light=other
26  | Stairs    | Marked stair, odd step
27  | Stairs    | Marked stair, even step
40  | Wind      | Weak wind blows east                              | wind
41  | Wind      | Medium wind blows east                            | wind
42  | Wind      | Strong wind blows east                            | wind
43  | Wind      | Weak wind blows north                             | wind
44  | Wind      | Medium wind blows north                           | wind
45  | Wind      | Strong wind blows north                           | wind
46  | Wind      | Weak wind blows south                             | wind
47  | Wind      | Medium wind blows south                           | wind
48  | Wind      | Strong wind blows south                           | wind
49  | Wind      | Weak wind blows west                              | wind
50  | Wind      | Medium wind blows west                            | wind
51  | Wind      | Strong wind blows west                            | wind
201 | Scrollers | Floor flows north slowly                          | scrolls
202 | Scrollers | Floor flows north                                 | scrolls
203 | Scrollers | Floor flows north fast                            | scrolls
204 | Scrollers | Floor flows east slowly                           | scrolls
205 | Scrollers | Floor flows east                                  | scrolls
206 | Scrollers | Floor flows east fast                             | scrolls
207 | Scrollers | Floor flows south slowly                          | scrolls
208 | Scrollers | Floor flows south                                 | scrolls
209 | Scrollers | Floor flows south fast                            | scrolls
210 | Scrollers | Floor flows west slowly                           | scrolls
211 | Scrollers | Floor flows west                                  | scrolls
212 | Scrollers | Floor flows west fast                             | scrolls
213 | Scrollers | Floor flows north-west slowly                     | scrolls
214 | Scrollers | Floor flows north-west                            | scrolls
215 | Scrollers | Floor flows north-west fast                       | scrolls
216 | Scrollers | Floor flows north-east slowly                     | scrolls
217 | Scrollers | Floor flows north-east                            | scrolls
218 | Scrollers | Floor flows north-east fast                       | scrolls
219 | Scrollers | Floor flows south-east slowly                     | scrolls
220 | Scrollers | Floor flows south-east                            | scrolls
221 | Scrollers | Floor flows south-east fast                       | scrolls
222 | Scrollers | Floor flows south-west slowly                     | scrolls
223 | Scrollers | Floor flows south-west                            | scrolls
224 | Scrollers | Floor flows south-west fast                       | scrolls
