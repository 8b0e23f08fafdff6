# dsda-doom: MBF21, and for Doom a part of ZDoom's specials, things and fields in Hexen-format and UDMF maps.
# A change to a section that is only for Doom belongs in zdoom-raven.profile too.
kind = port
title = dsda-doom
builds on = mbf21 hexen-specials
games = doom doom2 heretic hexen

[settings] for doom
formats = doom hexen udmf
namespace = dsda
complevel = 21

[categories]
Sounds      | #70B0A8
Polyobjects | #E080C0

# A polyobject's anchor and start give its number as their angle.
[things] with arguments for doom
9001  | Mechanisms  | Map spot                                    |  | 20 | 16 | unseen spot
9013  | Mechanisms  | Map spot that falls                         |  | 20 | 16 | unseen spot
9044  | Mechanisms  | Teleport destination in the air             |  | 20 | 16 | unseen destination
9043  | Mechanisms  | Teleport destination in the air, that falls |  | 20 | 16 | unseen destination
9300  | Polyobjects | Polyobject anchor                           |  | 16 | 16 | unseen polyobject
9301  | Polyobjects | Polyobject start                            |  | 16 | 16 | unseen polyobject
9302  | Polyobjects | Polyobject start, crushing                  |  | 16 | 16 | unseen polyobject
9303  | Polyobjects | Polyobject start, hurts to touch            |  | 16 | 16 | unseen polyobject
14065 | Sounds      | Ambient sound by number                     |  | 16 | 16 | unseen | Sound: number = 1
14165 | Music       | Music changes to a track by number          |  | 16 | 16 | unseen | Track: number = 1

[things] for doom
14001 | Sounds | Ambient sound 1  |  | 16 | 16 | unseen
14002 | Sounds | Ambient sound 2  |  | 16 | 16 | unseen
14003 | Sounds | Ambient sound 3  |  | 16 | 16 | unseen
14004 | Sounds | Ambient sound 4  |  | 16 | 16 | unseen
14005 | Sounds | Ambient sound 5  |  | 16 | 16 | unseen
14006 | Sounds | Ambient sound 6  |  | 16 | 16 | unseen
14007 | Sounds | Ambient sound 7  |  | 16 | 16 | unseen
14008 | Sounds | Ambient sound 8  |  | 16 | 16 | unseen
14009 | Sounds | Ambient sound 9  |  | 16 | 16 | unseen
14010 | Sounds | Ambient sound 10 |  | 16 | 16 | unseen
14011 | Sounds | Ambient sound 11 |  | 16 | 16 | unseen
14012 | Sounds | Ambient sound 12 |  | 16 | 16 | unseen
14013 | Sounds | Ambient sound 13 |  | 16 | 16 | unseen
14014 | Sounds | Ambient sound 14 |  | 16 | 16 | unseen
14015 | Sounds | Ambient sound 15 |  | 16 | 16 | unseen
14016 | Sounds | Ambient sound 16 |  | 16 | 16 | unseen
14017 | Sounds | Ambient sound 17 |  | 16 | 16 | unseen
14018 | Sounds | Ambient sound 18 |  | 16 | 16 | unseen
14019 | Sounds | Ambient sound 19 |  | 16 | 16 | unseen
14020 | Sounds | Ambient sound 20 |  | 16 | 16 | unseen
14021 | Sounds | Ambient sound 21 |  | 16 | 16 | unseen
14022 | Sounds | Ambient sound 22 |  | 16 | 16 | unseen
14023 | Sounds | Ambient sound 23 |  | 16 | 16 | unseen
14024 | Sounds | Ambient sound 24 |  | 16 | 16 | unseen
14025 | Sounds | Ambient sound 25 |  | 16 | 16 | unseen
14026 | Sounds | Ambient sound 26 |  | 16 | 16 | unseen
14027 | Sounds | Ambient sound 27 |  | 16 | 16 | unseen
14028 | Sounds | Ambient sound 28 |  | 16 | 16 | unseen
14029 | Sounds | Ambient sound 29 |  | 16 | 16 | unseen
14030 | Sounds | Ambient sound 30 |  | 16 | 16 | unseen
14031 | Sounds | Ambient sound 31 |  | 16 | 16 | unseen
14032 | Sounds | Ambient sound 32 |  | 16 | 16 | unseen
14033 | Sounds | Ambient sound 33 |  | 16 | 16 | unseen
14034 | Sounds | Ambient sound 34 |  | 16 | 16 | unseen
14035 | Sounds | Ambient sound 35 |  | 16 | 16 | unseen
14036 | Sounds | Ambient sound 36 |  | 16 | 16 | unseen
14037 | Sounds | Ambient sound 37 |  | 16 | 16 | unseen
14038 | Sounds | Ambient sound 38 |  | 16 | 16 | unseen
14039 | Sounds | Ambient sound 39 |  | 16 | 16 | unseen
14040 | Sounds | Ambient sound 40 |  | 16 | 16 | unseen
14041 | Sounds | Ambient sound 41 |  | 16 | 16 | unseen
14042 | Sounds | Ambient sound 42 |  | 16 | 16 | unseen
14043 | Sounds | Ambient sound 43 |  | 16 | 16 | unseen
14044 | Sounds | Ambient sound 44 |  | 16 | 16 | unseen
14045 | Sounds | Ambient sound 45 |  | 16 | 16 | unseen
14046 | Sounds | Ambient sound 46 |  | 16 | 16 | unseen
14047 | Sounds | Ambient sound 47 |  | 16 | 16 | unseen
14048 | Sounds | Ambient sound 48 |  | 16 | 16 | unseen
14049 | Sounds | Ambient sound 49 |  | 16 | 16 | unseen
14050 | Sounds | Ambient sound 50 |  | 16 | 16 | unseen
14051 | Sounds | Ambient sound 51 |  | 16 | 16 | unseen
14052 | Sounds | Ambient sound 52 |  | 16 | 16 | unseen
14053 | Sounds | Ambient sound 53 |  | 16 | 16 | unseen
14054 | Sounds | Ambient sound 54 |  | 16 | 16 | unseen
14055 | Sounds | Ambient sound 55 |  | 16 | 16 | unseen
14056 | Sounds | Ambient sound 56 |  | 16 | 16 | unseen
14057 | Sounds | Ambient sound 57 |  | 16 | 16 | unseen
14058 | Sounds | Ambient sound 58 |  | 16 | 16 | unseen
14059 | Sounds | Ambient sound 59 |  | 16 | 16 | unseen
14060 | Sounds | Ambient sound 60 |  | 16 | 16 | unseen
14061 | Sounds | Ambient sound 61 |  | 16 | 16 | unseen
14062 | Sounds | Ambient sound 62 |  | 16 | 16 | unseen
14063 | Sounds | Ambient sound 63 |  | 16 | 16 | unseen
14064 | Sounds | Ambient sound 64 |  | 16 | 16 | unseen

# Hexen's specials come again where they take more arguments, move the sector behind the line for tag 0, or stop elsewhere.
[specials] with arguments for doom
12  | Doors       | Door opens, waits and closes                                                      | Door_Raise                      | door-cycle on=sectors-or-behind speed=$2 wait=$3                                    | Sector: sector; Speed: speed = 16; Wait: tics = 150; Lit sector: sector
13  | Doors       | Locked door opens, and closes if it has a wait                                    | Door_LockedRaise                | $3{door-open,door-cycle} on=sectors-or-behind speed=$2 wait=$3 lock=$4              | Sector: sector; Speed: speed = 16; Wait: tics = 150; Lock: lock = 1; Lit sector: sector
11  | Doors       | Door opens and stays open                                                         | Door_Open                       | door-open on=sectors-or-behind speed=$2                                             | Sector: sector; Speed: speed = 16; Lit sector: sector
10  | Doors       | Door closes                                                                       | Door_Close                      | door-close on=sectors-or-behind speed=$2                                            | Sector: sector; Speed: speed = 16; Lit sector: sector
249 | Doors       | Door closes, waits and opens                                                      | Door_CloseWaitOpen              | door-reopen on=sectors-or-behind speed=$2 wait=$3*35/8                              | Sector: sector; Speed: speed = 16; Wait in eighths of a second: number = 240; Lit sector: sector
202 | Doors       | Door of any kind                                                                  | Generic_Door                    | $3&0x3{door-cycle,door-open,door-reopen,door-close} on=$3&0x80{sectors-or-behind,behind} speed=$2 wait=$4*35/8 lock=$5 | Sector: sector; Speed: speed = 16; Kind: choice(opens and closes, opens, closes and opens, closes); Wait in eighths of a second: number = 34; Lock: lock
105 | Doors       | Door opens after a delay, waits and closes                                        | Door_WaitRaise                  | door-cycle on=sectors-or-behind speed=$2 wait=$3                                    | Sector: sector; Speed: speed = 16; Wait: tics = 150; Delay: tics = 35; Lit sector: sector
106 | Doors       | Door closes after a delay                                                         | Door_WaitClose                  | door-close on=sectors-or-behind speed=$2 wait=$3                                    | Sector: sector; Speed: speed = 16; Delay: tics = 35; Lit sector: sector
206 | Lifts       | Lift drops to a lip, waits and returns                                            | Plat_DownWaitUpStayLip          | lift on=sectors-or-behind to=lowest-floor amount=$4 direction=down speed=$2 wait=$3 | Sector: sector; Speed: speed = 32; Wait: tics = 105; Lip: number; Sound: choice(lift, floor)
62  | Lifts       | Lift drops, waits and returns                                                     | Plat_DownWaitUpStay             | lift on=sectors-or-behind to=lowest-floor amount=8 direction=down speed=$2 wait=$3  | Sector: sector; Speed: speed = 32; Wait: tics = 105
63  | Lifts       | Lift drops by a height, waits and returns                                         | Plat_DownByValue                | lift on=sectors-or-behind to=relative amount=$4*-8 direction=down speed=$2 wait=$3  | Sector: sector; Speed: speed = 32; Wait: tics = 105; Height in eights: number = 8
64  | Lifts       | Lift rises to the highest floor beside it, waits and returns                      | Plat_UpWaitDownStay             | lift on=sectors-or-behind to=highest-floor direction=up speed=$2 wait=$3            | Sector: sector; Speed: speed = 32; Wait: tics = 105
65  | Lifts       | Lift rises by a height, waits and returns                                         | Plat_UpByValue                  | lift on=sectors-or-behind to=relative amount=$4*8 direction=up speed=$2 wait=$3     | Sector: sector; Speed: speed = 32; Wait: tics = 105; Height in eights: number = 8
172 | Lifts       | Lift rises to the next floor beside it, waits and returns                         | Plat_UpNearestWaitDownStay      | lift on=sectors-or-behind to=next-higher-floor direction=up speed=$2 wait=$3        | Sector: sector; Speed: speed = 32; Wait: tics = 105
60  | Lifts       | Lift keeps going up and down                                                      | Plat_PerpetualRaise             | perpetual-lift on=sectors-or-behind amount=8 speed=$2 wait=$3                       | Sector: sector; Speed: speed = 8; Wait: tics = 105
207 | Lifts       | Lift keeps going up and down, to a lip                                            | Plat_PerpetualRaiseLip          | perpetual-lift on=sectors-or-behind amount=$4 speed=$2 wait=$3                      | Sector: sector; Speed: speed = 8; Wait: tics = 105; Lip: number
61  | Lifts       | Lift stops                                                                        | Plat_Stop                       | stop-lift                                                                           | Sector: sector; Afterwards: choice(as the game does, may go on, is free to move anew)
231 | Lifts       | Floor jumps to the ceiling or back                                                | Plat_ToggleCeiling              | toggle-lift on=sectors-or-behind to=own-ceiling crush                               | Sector: sector
203 | Lifts       | Lift of any kind                                                                  | Generic_Lift                    | $4{lift,lift,lift,lift,perpetual-lift,lift} on=sectors-or-behind to=$4{relative,lowest-floor,next-lower-floor,lowest-ceiling,lowest-floor,relative} amount=$5*8 direction=$4{up,down,down,down,down,up} speed=$2 wait=$3*35/8 | Sector: sector; Speed: speed = 32; Wait in eighths of a second: number = 24; Goes: choice(up by the height, to the lowest floor, to the next floor down, to the lowest ceiling, up and down for ever) = 1; Height in eights: number
20  | Floors      | Floor sinks by a height                                                           | Floor_LowerByValue              | floor on=sectors-or-behind to=relative amount=$3*-1 direction=down speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height: number = 64; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
36  | Floors      | Floor sinks by 8 times a height                                                   | Floor_LowerByValueTimes8        | floor on=sectors-or-behind to=relative amount=$3*-8 direction=down speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
66  | Floors      | Floor drops at once                                                               | Floor_LowerInstant              | floor on=sectors-or-behind to=relative amount=$3*-8 direction=down change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; -; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
21  | Floors      | Floor sinks to the lowest floor beside it                                         | Floor_LowerToLowest             | floor on=sectors-or-behind to=lowest-floor direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
22  | Floors      | Floor sinks to the next floor beside it                                           | Floor_LowerToNearest            | floor on=sectors-or-behind to=next-lower-floor direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
242 | Floors      | Floor sinks to near the highest floor beside it                                   | Floor_LowerToHighest            | floor on=sectors-or-behind to=highest-floor amount=$3&0x7F direction=down speed=$2  | Sector: sector; Speed: speed = 8; Height above it plus 128: number = 128; Adds it to a level floor too: choice(no, yes)
241 | Floors      | Floor sinks to the lowest floor beside it, and takes its flat and type            | Floor_LowerToLowestTxTy         | floor on=sectors-or-behind to=lowest-floor direction=down speed=$2 change=flat-and-type model=neighbour | Sector: sector; Speed: speed = 8
23  | Floors      | Floor rises by a height                                                           | Floor_RaiseByValue              | floor on=sectors-or-behind to=relative amount=$3 direction=up speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$5{0,1} | Sector: sector; Speed: speed = 8; Height: number = 64; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
35  | Floors      | Floor rises by 8 times a height                                                   | Floor_RaiseByValueTimes8        | floor on=sectors-or-behind to=relative amount=$3*8 direction=up speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$5{0,1} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
67  | Floors      | Floor jumps up at once                                                            | Floor_RaiseInstant              | floor on=sectors-or-behind to=relative amount=$3*8 direction=up change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$5{0,1} | Sector: sector; -; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
24  | Floors      | Floor rises to the highest floor beside it                                        | Floor_RaiseToHighest            | floor on=sectors-or-behind to=highest-floor direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
25  | Floors      | Floor rises to the next floor beside it                                           | Floor_RaiseToNearest            | floor on=sectors-or-behind to=next-higher-floor direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
28  | Floors      | Floor rises to 8 below its ceiling, and crushes                                   | Floor_RaiseAndCrush             | floor on=sectors-or-behind to=own-ceiling amount=-8 direction=up speed=$2 crush     | Sector: sector; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
99  | Floors      | Floor rises to 8 below the lowest ceiling beside it, and crushes                  | Floor_RaiseAndCrushDoom         | floor on=sectors-or-behind to=lowest-ceiling amount=-8 direction=up speed=$2 crush  | Sector: sector; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
238 | Floors      | Floor rises to the lowest ceiling beside it                                       | Floor_RaiseToLowestCeiling      | floor on=sectors-or-behind to=lowest-ceiling direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
240 | Floors      | Floor rises by the shortest lower texture                                         | Floor_RaiseByTexture            | floor on=sectors-or-behind to=shortest-lower direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
239 | Floors      | Floor rises by a height, and takes the line's flat and type                       | Floor_RaiseByValueTxTy          | floor on=sectors-or-behind to=relative amount=$3 direction=up speed=$2 change=flat-and-type model=trigger | Sector: sector; Speed: speed = 8; Height: number = 64
228 | Floors      | Floor rises to the next floor beside it, takes the line's flat and loses its type | Plat_RaiseAndStayTx0            | floor on=sectors-or-behind to=next-higher-floor direction=up speed=$2 change=flat-and-no-type model=trigger | Sector: sector; Speed: speed = 4; Afterwards: choice(as the game does, may move again, never moves again)
230 | Floors      | Floor rises by 8 times a height, and takes the line's flat                        | Plat_UpByValueStayTx            | floor on=sectors-or-behind to=relative amount=$3*8 direction=up speed=$2 change=flat model=trigger | Sector: sector; Speed: speed = 4; Height in eights: number = 3
68  | Floors      | Floor moves to 8 times a height                                                   | Floor_MoveToValueTimes8         | $4{floor,mover} on=sectors-or-behind to=absolute amount=$3*8 speed=$2 change=$5{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$5{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Below zero: choice(no, yes); Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
37  | Floors      | Floor moves to a height                                                           | Floor_MoveToValue               | $4{floor,mover} on=sectors-or-behind to=absolute amount=$3 speed=$2 change=$5{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$5{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height: number = 64; Below zero: choice(no, yes); Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
200 | Floors      | Floor moves in any way                                                            | Generic_Floor                   | $4{mover,floor,floor,mover,floor,floor,floor,mover} on=sectors-or-behind to=$4{relative,highest-floor,lowest-floor,relative,lowest-ceiling,own-ceiling,shortest-lower,relative} direction=$5&0x8{down,up} speed=$2 crush=$5&0x10 change=$5&0x3{none,flat-and-no-type,flat,flat-and-type} model=$5&0x4{trigger,neighbour} | Sector: sector; Speed: speed = 8; Height: number; Goes: choice(by the height, to the highest floor, to the lowest floor, to the next floor, to the lowest ceiling, to its ceiling, by the shortest lower texture); Options: flags(flat and no type, flat or with the first its type too, from a neighbour, up, crushes)
235 | Floors      | Floor takes the line's flat and type                                              | Floor_TransferTrigger           | other on=sectors change=flat-and-type model=trigger                                 | Sector: sector
236 | Floors      | Floor takes a neighbour's flat and type                                           | Floor_TransferNumeric           | other on=sectors change=flat-and-type model=neighbour                               | Sector: sector
250 | Floors      | Pillar sinks and the ring around it rises (donut)                                 | Floor_Donut                     | donut on=sectors-or-behind speed=$2                                                 | Sector: sector; Pillar's speed: speed = 4; Ring's speed: speed = 4
40  | Ceilings    | Ceiling sinks by a height                                                         | Ceiling_LowerByValue            | ceiling on=sectors-or-behind to=relative amount=$3*-1 direction=down speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$5{0,1} | Sector: sector; Speed: speed = 8; Height: number = 64; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
199 | Ceilings    | Ceiling sinks by 8 times a height                                                 | Ceiling_LowerByValueTimes8      | ceiling on=sectors-or-behind to=relative amount=$3*-8 direction=down speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
193 | Ceilings    | Ceiling drops at once                                                             | Ceiling_LowerInstant            | ceiling on=sectors-or-behind to=relative amount=$3*-8 direction=down change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$5{0,1} | Sector: sector; -; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
254 | Ceilings    | Ceiling sinks to its floor                                                        | Ceiling_LowerToFloor            | ceiling on=sectors-or-behind to=own-floor amount=$5 direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number; Gap: number
192 | Ceilings    | Ceiling sinks to the highest floor beside it                                      | Ceiling_LowerToHighestFloor     | ceiling on=sectors-or-behind to=highest-floor amount=$5 direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number; Gap: number
253 | Ceilings    | Ceiling sinks to the lowest ceiling beside it                                     | Ceiling_LowerToLowest           | ceiling on=sectors-or-behind to=lowest-ceiling direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
43  | Ceilings    | Ceiling sinks to 8 above its floor, and crushes                                   | Ceiling_LowerAndCrush           | ceiling on=sectors-or-behind to=own-floor amount=8 direction=down speed=$2 crush=$3{0,1} | Sector: sector; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
97  | Ceilings    | Ceiling sinks to a gap, and crushes                                               | Ceiling_LowerAndCrushDist       | ceiling on=sectors-or-behind to=own-floor amount=$4 direction=down speed=$2 crush=$3{0,1} | Sector: sector; Speed: speed = 8; Damage: number = 10; Gap: number = 8; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
41  | Ceilings    | Ceiling rises by a height                                                         | Ceiling_RaiseByValue            | ceiling on=sectors-or-behind to=relative amount=$3 direction=up speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height: number = 64; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
198 | Ceilings    | Ceiling rises by 8 times a height                                                 | Ceiling_RaiseByValueTimes8      | ceiling on=sectors-or-behind to=relative amount=$3*8 direction=up speed=$2 change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
194 | Ceilings    | Ceiling jumps up at once                                                          | Ceiling_RaiseInstant            | ceiling on=sectors-or-behind to=relative amount=$3*8 direction=up change=$4{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$4{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; -; Height in eights: number = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
252 | Ceilings    | Ceiling rises to the next ceiling beside it                                       | Ceiling_RaiseToNearest          | ceiling on=sectors-or-behind to=next-higher-ceiling direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
69  | Ceilings    | Ceiling moves to 8 times a height                                                 | Ceiling_MoveToValueTimes8       | $4{ceiling,mover} on=sectors-or-behind to=absolute amount=$3*8 speed=$2 change=$5{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$5{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height in eights: number = 8; Below zero: choice(no, yes); Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
47  | Ceilings    | Ceiling moves to a height                                                         | Ceiling_MoveToValue             | $4{ceiling,mover} on=sectors-or-behind to=absolute amount=$3 speed=$2 change=$5{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$5{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Height: number = 64; Below zero: choice(no, yes); Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
201 | Ceilings    | Ceiling moves in any way                                                          | Generic_Ceiling                 | $4{mover,ceiling,ceiling,mover,ceiling,ceiling,ceiling,mover} on=sectors-or-behind to=$4{relative,highest-ceiling,lowest-ceiling,relative,highest-floor,own-floor,shortest-upper,relative} direction=$5&0x8{down,up} speed=$2 crush=$5&0x10 change=$5&0x3{none,flat-and-no-type,flat,flat-and-type} model=$5&0x4{trigger,neighbour} | Sector: sector; Speed: speed = 8; Height: number; Goes: choice(by the height, to the highest ceiling, to the lowest ceiling, to the next ceiling, to the highest floor, to its floor, by the shortest upper texture); Options: flags(flat and no type, flat or with the first its type too, from a neighbour, up, crushes)
38  | Ceilings    | Ceiling bobs                                                                      | Ceiling_Waggle                  | other on=sectors                                                                    | Sector: sector; Height in eighths: number = 32; Speed: number = 32; Phase of 64: number; Seconds (0 for ever): number
168 | Crushers    | Crusher starts, and goes down to a gap                                            | Ceiling_CrushAndRaiseDist       | crusher on=sectors-or-behind to=own-floor amount=$2 speed=$3 crush                  | Sector: sector; Gap: number = 8; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
104 | Crushers    | Quiet crusher starts, and goes down to a gap                                      | Ceiling_CrushAndRaiseSilentDist | crusher on=sectors-or-behind to=own-floor amount=$2 speed=$3 crush silent           | Sector: sector; Gap: number = 8; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
42  | Crushers    | Crusher starts, and rises at half speed                                           | Ceiling_CrushAndRaise           | crusher on=sectors-or-behind to=own-floor amount=8 speed=$2 crush                   | Sector: sector; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
196 | Crushers    | Crusher starts, with two speeds                                                   | Ceiling_CrushAndRaiseA          | crusher on=sectors-or-behind to=own-floor speed=$2 crush                            | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
197 | Crushers    | Quiet crusher starts, with two speeds                                             | Ceiling_CrushAndRaiseSilentA    | crusher on=sectors-or-behind to=own-floor speed=$2 crush silent                     | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
205 | Crushers    | Crusher of any kind starts                                                        | Generic_Crusher                 | crusher on=sectors-or-behind to=own-floor speed=$2 crush silent=$4{0,1}             | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Silent: choice(no, yes); Damage: number = 10
169 | Crushers    | Crusher of any kind starts, and rests on what it crushes                          | Generic_Crusher2                | crusher on=sectors-or-behind to=own-floor speed=$2 crush silent=$4{0,1}             | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Silent: choice(no, yes); Damage: number = 10
45  | Crushers    | Ceiling crushes once and rises                                                    | Ceiling_CrushRaiseAndStay       | mover on=sectors-or-behind speed=$2 crush                                           | Sector: sector; Speed: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
195 | Crushers    | Ceiling crushes once and rises, with two speeds                                   | Ceiling_CrushRaiseAndStayA      | mover on=sectors-or-behind speed=$2 crush                                           | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
255 | Crushers    | Ceiling quietly crushes once and rises                                            | Ceiling_CrushRaiseAndStaySilA   | mover on=sectors-or-behind speed=$2 crush silent                                    | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
44  | Crushers    | Crusher stops                                                                     | Ceiling_CrushStop               | stop-crusher                                                                        | Sector: sector; Afterwards: choice(as the game does, may go on, is free to move anew)
217 | Stairs      | Stairs rise                                                                       | Stairs_BuildUpDoom              | stairs on=sectors-or-behind amount=$3 direction=up speed=$2                         | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
204 | Stairs      | Stairs of any kind                                                                | Generic_Stairs                  | stairs on=sectors-or-behind amount=$3 direction=$4&0x1{down,up} speed=$2 any-flat=$4&0x2 | Sector: sector; Speed: speed = 2; Step: number = 8; Options: flags(up, across any flat) = 1; Returns after: tics
27  | Stairs      | Marked stairs rise                                                                | Stairs_BuildUp                  | stairs on=sectors-or-behind amount=$3 direction=up speed=$2                         | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
26  | Stairs      | Marked stairs sink                                                                | Stairs_BuildDown                | stairs on=sectors-or-behind amount=$3*-1 direction=down speed=$2                    | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
32  | Stairs      | Marked stairs rise, and all steps arrive together                                 | Stairs_BuildUpSync              | stairs on=sectors-or-behind amount=$3 direction=up speed=$2                         | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
31  | Stairs      | Marked stairs sink, and all steps arrive together                                 | Stairs_BuildDownSync            | stairs on=sectors-or-behind amount=$3*-1 direction=down speed=$2                    | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
96  | Elevators   | Floor and ceiling rise by a height                                                | FloorAndCeiling_RaiseByValue    | elevator on=sectors-or-behind to=relative amount=$3 direction=up speed=$2           | Sector: sector; Speed: speed = 8; Height: number = 64
95  | Elevators   | Floor and ceiling sink by a height                                                | FloorAndCeiling_LowerByValue    | elevator on=sectors-or-behind to=relative amount=$3*-1 direction=down speed=$2      | Sector: sector; Speed: speed = 8; Height: number = 64
245 | Elevators   | Elevator rises to the next floor beside it                                        | Elevator_RaiseToNearest         | elevator on=sectors-or-behind to=next-higher-floor direction=up speed=$2            | Sector: sector; Speed: speed = 32
247 | Elevators   | Elevator sinks to the next floor beside it                                        | Elevator_LowerToNearest         | elevator on=sectors-or-behind to=next-lower-floor direction=down speed=$2           | Sector: sector; Speed: speed = 32
246 | Elevators   | Elevator comes to the line's floor                                                | Elevator_MoveToFloor            | elevator on=sectors-or-behind to=trigger-floor speed=$2                             | Sector: sector; Speed: speed = 32
251 | Elevators   | Floor sinks to the lowest, and ceiling rises to the highest                       | FloorAndCeiling_LowerRaise      | mover on=sectors-or-behind speed=$2                                                 | Sector: sector; Floor's speed: speed = 8; Ceiling's speed: speed = 8; 1998 for Boom's way: number
29  | Elevators   | Floor and ceiling meet                                                            | Pillar_Build                    | pillar on=sectors-or-behind speed=$2                                                | Sector: sector; Speed: speed = 8; Floor's rise (0 for halfway): number
94  | Elevators   | Floor and ceiling meet, and crush                                                 | Pillar_BuildAndCrush            | pillar on=sectors-or-behind speed=$2 crush                                          | Sector: sector; Speed: speed = 8; Floor's rise (0 for halfway): number; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
30  | Elevators   | Floor and ceiling part                                                            | Pillar_Open                     | pillar on=sectors-or-behind speed=$2                                                | Sector: sector; Speed: speed = 8; Floor's drop (0 for the lowest floor): number; Ceiling's rise (0 for the highest ceiling): number
70  | Teleports   | Teleport                                                                          | Teleport                        | teleport on=things tag=$1 within=$2                                                 | Destination: thing; In sector: sector; No fog at the start: choice(no, yes)
71  | Teleports   | Silent teleport                                                                   | Teleport_NoFog                  | teleport on=things tag=$1 silent within=$3                                          | Destination: thing; Facing: choice(kept, the destination's, turned as in Boom, turned the other way); In sector: sector; Keeps its height: choice(no, yes)
154 | Teleports   | Teleport without stopping                                                         | Teleport_NoStop                 | teleport on=things tag=$1 within=$2                                                 | Destination: thing; In sector: sector; No fog at the start: choice(no, yes)
215 | Teleports   | Teleport to a line                                                                | Teleport_Line                   | line-teleport tag=$2 id=$1 reversed=$3{0,1}                                         | This line: number; Destination: line; Reversed: choice(no, yes)
39  | Teleports   | Teleport, and change a Strife zombie                                              | Teleport_ZombieChanger          | teleport on=things tag=$1 within=$2                                                 | Destination: thing; In sector: sector
76  | Teleports   | Teleport another thing                                                            | TeleportOther                   | other on=things tag=$2                                                              | Thing: thing; Destination: thing; Fog: choice(no, yes)
77  | Teleports   | Teleport a group of things                                                        | TeleportGroup                   | other on=things tag=$3                                                              | Group: thing; From: thing; To: thing; Moves the first spot too: choice(no, yes); Fog: choice(no, yes)
78  | Teleports   | Teleport what is in a sector                                                      | TeleportInSector                | other on=sectors                                                                    | Sector: sector; From: thing; To: thing; Fog: choice(no, yes); Only this group: thing
243 | Exits       | Exit                                                                              | Exit_Normal                     | exit                                                                                | Start spot: number
244 | Exits       | Exit to the secret level                                                          | Exit_Secret                     | exit secret                                                                         | Start spot: number
74  | Exits       | Exit to a map                                                                     | Teleport_NewMap                 | exit                                                                                | Map: map = 1; Start spot: number; Keeps facing: choice(no, yes)
234 | Lights      | Light matches the brightest neighbour                                             | Light_MaxNeighbor               | light to=brightest                                                                  | Sector: sector
233 | Lights      | Light matches the darkest neighbour                                               | Light_MinNeighbor               | light to=darkest                                                                    | Sector: sector
232 | Lights      | Light blinks to the darkest neighbour's                                           | Light_StrobeDoom                | strobe                                                                              | Sector: sector; Time bright: tics = 5; Time dark: tics = 35
117 | Lights      | Light stops changing                                                              | Light_Stop                      | other on=sectors                                                                    | Sector: sector
100 | Scrollers   | Wall scrolls left                                                                 | Scroll_Texture_Left             | scroll-wall                                                                         | Speed in 64ths: number = 64; Parts (none for all): flags(upper, middle, lower)
101 | Scrollers   | Wall scrolls right                                                                | Scroll_Texture_Right            | scroll-wall                                                                         | Speed in 64ths: number = 64; Parts (none for all): flags(upper, middle, lower)
102 | Scrollers   | Wall scrolls up                                                                   | Scroll_Texture_Up               | scroll-wall                                                                         | Speed in 64ths: number = 64; Parts (none for all): flags(upper, middle, lower)
103 | Scrollers   | Wall scrolls down                                                                 | Scroll_Texture_Down             | scroll-wall                                                                         | Speed in 64ths: number = 64; Parts (none for all): flags(upper, middle, lower)
221 | Scrollers   | Wall scrolls both ways                                                            | Scroll_Texture_Both             | scroll-wall on=lines-or-own                                                         | Line (0 for this one): line; Left: number; Right: number; Down: number; Up: number
225 | Scrollers   | Wall scrolls by its offsets                                                       | Scroll_Texture_Offsets          | scroll-wall on=lines-or-own tag=$2                                                  | Parts (none for all): flags(upper, middle, lower); Line (0 for this one): line; Driven: flags(by the front sector's heights, with acceleration); Divided by: number
222 | Scrollers   | Walls scroll as this line points                                                  | Scroll_Texture_Model            | scroll-wall on=lines id=$1                                                          | Line: line; Driven: flags(by the front sector's heights, with acceleration)
52  | Scrollers   | Walls start to scroll                                                             | Scroll_Wall                     | scroll-wall on=lines                                                                | Line: line; X in 65536ths: number; Y in 65536ths: number; Side: choice(front, back); Parts: flags(upper, middle, lower) = 7
223 | Scrollers   | Floor scrolls or carries                                                          | Scroll_Floor                    | $3{scroll-floor,carry}                                                              | Sector: sector; Driven: flags(by the front sector's heights, with acceleration, along this line) = 4; Moves: choice(the flat, things, both); X plus 128: number = 128; Y plus 128: number = 128
224 | Scrollers   | Ceiling scrolls                                                                   | Scroll_Ceiling                  | scroll-ceiling                                                                      | Sector: sector; Driven: flags(by the front sector's heights, with acceleration, along this line) = 4; -; X plus 128: number = 128; Y plus 128: number = 128
58  | Scrollers   | Front sector scrolls as another does                                              | Sector_CopyScroller             | other on=sectors                                                                    | Sector: sector; Copies: flags(ceiling, floor, carrying) = 7
219 | Forces      | Friction                                                                          | Sector_SetFriction              | friction                                                                            | Sector: sector; Amount (0 for the line's length): number
218 | Forces      | Wind                                                                              | Sector_SetWind                  | wind                                                                                | Sector: sector; Strength: number; Angle: angle; Taken from the line: choice(no, yes)
220 | Forces      | Current                                                                           | Sector_SetCurrent               | current                                                                             | Sector: sector; Strength: number; Angle: angle; Taken from the line: choice(no, yes)
227 | Forces      | Point pushes or pulls                                                             | PointPush_SetForce              | pusher                                                                              | Sector: sector; Or thing: thing; Strength: number; Taken from the line: choice(no, yes)
216 | Forces      | Gravity changes                                                                   | Sector_SetGravity               | other on=sectors                                                                    | Sector: sector; Whole part: number = 1; Hundredths: number
208 | Looks       | Translucent middle texture                                                        | TranslucentLine                 | translucent id=$1 amount=$2 additive=$3                                             | Line (0 for this one): line; Opacity: number = 168; Additive: choice(no, yes); Line flags: flags(sound zone border, railing, blocks floaters, clips middle texture, repeats middle texture, solid middle texture, switch within reach, front side only)
210 | Looks       | Floor takes the front sector's light                                              | Transfer_FloorLight             | floor-light                                                                         | Sector: sector
211 | Looks       | Ceiling takes the front sector's light                                            | Transfer_CeilingLight           | ceiling-light                                                                       | Sector: sector
209 | Looks       | False floor and ceiling, as for deep water                                        | Transfer_Heights                | heights                                                                             | Sector: sector; Options: flags(always drawn, floor only, clipped to the real planes, swimmable, not drawn, keeps its own light)
190 | Looks       | Sky, gravity, colour or damage from this line                                     | Static_Init                     | $2&0x80{other,sky} on=sectors reversed=$3{0,1}                                      | Sector: sector; Sets (0 gravity, 1 colour, 2 damage, 3 link, 255 sky): number = 255; Sky mirrored, or ceiling linked: choice(no, yes); Link's movement: number
9   | Looks       | Flats reach to the horizon                                                        | Line_Horizon                    | other
133 | Things      | Thing dies                                                                        | Thing_Destroy                   | other on=things                                                                     | Thing: thing; Gibbed: choice(no, yes); In sector: sector
135 | Things      | Thing appears                                                                     | Thing_Spawn                     | other on=things                                                                     | Spot: thing; Spawn number: number = 1; Angle: angle; New tag: number
137 | Things      | Thing appears without fog                                                         | Thing_SpawnNoFog                | other on=things                                                                     | Spot: thing; Spawn number: number = 1; Angle: angle; New tag: number
139 | Things      | Thing appears, facing as its spot does                                            | Thing_SpawnFacing               | other on=things                                                                     | Spot: thing; Spawn number: number = 1; No fog: choice(no, yes); New tag: number
178 | Things      | Missile is fired at a thing                                                       | Thing_ProjectileAimed           | other on=things                                                                     | Spot: thing; Spawn number: number = 1; Speed: speed = 64; Target: thing; New tag: number
175 | Things      | Missile is fired ahead of a thing                                                 | Thing_ProjectileIntercept       | other on=things                                                                     | Spot: thing; Spawn number: number = 1; Speed: speed = 64; Target: thing; New tag: number
72  | Things      | Push whoever sets it off                                                          | ThrustThing                     | other                                                                               | Angle: angle; Force: number = 10; No speed limit: choice(no, yes); Another thing: thing
128 | Things      | Push a thing up or down                                                           | ThrustThingZ                    | other on=things                                                                     | Thing: thing; Force in quarters: number = 40; Direction: choice(up, down); Adds to its speed: choice(no, yes)
73  | Things      | Hurt whoever sets it off                                                          | DamageThing                     | other                                                                               | Damage (0 kills): number = 10; Kind of damage: number
119 | Things      | Hurt a thing                                                                      | Thing_Damage                    | other on=things                                                                     | Thing: thing; Damage: number = 10; Kind of damage: number
248 | Things      | Heal whoever sets it off                                                          | HealThing                       | other                                                                               | Health: number = 10; Up to: number
17  | Things      | Monster comes back to life                                                        | Thing_Raise                     | other on=things                                                                     | Thing: thing; Even without room: choice(no, yes)
19  | Things      | Thing stops                                                                       | Thing_Stop                      | other on=things                                                                     | Thing: thing
125 | Things      | Thing moves to a spot                                                             | Thing_Move                      | other on=things                                                                     | Thing: thing; Spot: thing; No fog: choice(no, yes)
127 | Things      | Thing gets a special                                                              | Thing_SetSpecial                | other on=things                                                                     | Thing: thing; Special: number; Argument 1: number; Argument 2: number; Argument 3: number
176 | Things      | Thing gets another tag                                                            | Thing_ChangeTID                 | other on=things                                                                     | Thing: thing; New tag: number
177 | Things      | Monster hunts a thing                                                             | Thing_Hate                      | other on=things                                                                     | Hunter: thing; Prey: thing; Manner: number
173 | Things      | Monsters hear a noise                                                             | NoiseAlert                      | other                                                                               | Target: thing; Source: thing
1   | Polyobjects | First line of a polyobject                                                        | Polyobj_StartLine               | polyobject id=$4                                                                    | Polyobject: polyobject = 1; Mirrored by: polyobject; Sound sequence: number; This line: number
5   | Polyobjects | Numbered line of a polyobject                                                     | Polyobj_ExplicitLine            | polyobject id=$5                                                                    | Polyobject: polyobject = 1; Order: number = 1; Mirrored by: polyobject; Sound sequence: number; This line: number
88  | Polyobjects | Polyobject moves to a point                                                       | Polyobj_MoveTo                  | polyobject                                                                          | Polyobject: polyobject = 1; Speed: speed = 16; X: number; Y: number
86  | Polyobjects | Polyobject moves to a spot                                                        | Polyobj_MoveToSpot              | polyobject                                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Spot: thing
89  | Polyobjects | Polyobject moves to a point, even if busy                                         | Polyobj_OR_MoveTo               | polyobject                                                                          | Polyobject: polyobject = 1; Speed: speed = 16; X: number; Y: number
59  | Polyobjects | Polyobject moves to a spot, even if busy                                          | Polyobj_OR_MoveToSpot           | polyobject                                                                          | Polyobject: polyobject = 1; Speed: speed = 16; Spot: thing
87  | Polyobjects | Polyobject stops                                                                  | Polyobj_Stop                    | polyobject                                                                          | Polyobject: polyobject = 1
214 | Sectors     | Sector starts to hurt                                                             | Sector_SetDamage                | other on=sectors                                                                    | Sector: sector; Damage: number = 10; Kind of damage: number; Interval: tics; Leaks through a suit, of 256: number
54  | Sectors     | Sector changes flags                                                              | Sector_ChangeFlags              | other on=sectors                                                                    | Sector: sector; Set: number; Clear: number
185 | Sectors     | Flats turn                                                                        | Sector_SetRotation              | other on=sectors                                                                    | Sector: sector; Floor in degrees: number; Ceiling in degrees: number
187 | Sectors     | Floor's flat shifts                                                               | Sector_SetFloorPanning          | other on=sectors                                                                    | Sector: sector; X: number; X's hundredths: number; Y: number; Y's hundredths: number
186 | Sectors     | Ceiling's flat shifts                                                             | Sector_SetCeilingPanning        | other on=sectors                                                                    | Sector: sector; X: number; X's hundredths: number; Y: number; Y's hundredths: number
189 | Sectors     | Floor's flat is scaled                                                            | Sector_SetFloorScale            | other on=sectors                                                                    | Sector: sector; X: number = 1; X's hundredths: number; Y: number = 1; Y's hundredths: number
188 | Sectors     | Ceiling's flat is scaled                                                          | Sector_SetCeilingScale          | other on=sectors                                                                    | Sector: sector; X: number = 1; X's hundredths: number; Y: number = 1; Y's hundredths: number
171 | Sectors     | Floor's flat is scaled finely                                                     | Sector_SetFloorScale2           | other on=sectors                                                                    | Sector: sector; X in 65536ths: number; Y in 65536ths: number
170 | Sectors     | Ceiling's flat is scaled finely                                                   | Sector_SetCeilingScale2         | other on=sectors                                                                    | Sector: sector; X in 65536ths: number; Y in 65536ths: number
121 | Lines       | Line's tag                                                                        | Line_SetIdentification          | line-id id=$1                                                                       | This line: number = 1; Line flags: flags(sound zone border, railing, blocks floaters, clips middle texture, repeats middle texture, solid middle texture, switch within reach, front side only); -; -; Tag's high byte: number
55  | Lines       | Line changes what it blocks                                                       | Line_SetBlocking                | other on=lines                                                                      | Line: line; Set: flags(walkers, monsters, players, floaters, missiles, everything, railing, use, sight, hitscan, sound, walking monsters); Clear: flags(walkers, monsters, players, floaters, missiles, everything, railing, use, sight, hitscan, sound, walking monsters)
53  | Lines       | Textures shift                                                                    | Line_SetTextureOffset           | other on=lines                                                                      | Line: line; X in 65536ths: number; Y in 65536ths: number; Side: choice(front, back); Parts: flags(upper, middle, lower, added to the old) = 7
56  | Lines       | Textures are scaled                                                               | Line_SetTextureScale            | other on=lines                                                                      | Line: line; X in 65536ths: number; Y in 65536ths: number; Side: choice(front, back); Parts: flags(upper, middle, lower, times the old) = 7
33  | Lines       | Force field                                                                       | ForceField                      | other
34  | Lines       | Force fields around a sector vanish                                               | ClearForceField                 | other on=sectors                                                                    | Sector: sector

[sector types] with arguments for doom
65  | Lights    | Light drops out at random                             | light=flicker
66  | Lights    | Light blinks fast                                     | light=fast-blink
67  | Lights    | Light blinks slowly                                   | light=slow-blink
77  | Lights    | Light blinks fast, in step with others                | light=fast-sync
76  | Lights    | Light blinks slowly, in step with others              | light=slow-sync
72  | Lights    | Light swells and fades                                | light=glow
81  | Lights    | Light flickers like fire                              | light=fire
85  | Damage    | Floor hurts by 4                                      | damage=4
71  | Damage    | Floor hurts by 5                                      | damage=5
69  | Damage    | Floor hurts by 10                                     | damage=10
80  | Damage    | Floor hurts by 20                                     | damage=20
104 | Damage    | Floor hurts by 5, and light blinks fast               | damage=5 light=fast-blink
68  | Damage    | Floor hurts by 20, and light blinks fast              | damage=20 light=fast-blink
75  | Damage    | Floor hurts by 20, and ends the level near death      | damage=20 ends-level
82  | Damage    | Lava hurts by 5, even through a suit                  | damage=5
83  | Damage    | Lava hurts by 8, even through a suit                  | damage=8
84  | Damage    | Lava hurts by 5 and flows east, and light blinks fast | damage=5 scrolls light=fast-blink
105 | Damage    | Poison builds up by 2                                 | damage=2
116 | Damage    | Poison builds up by 4                                 | damage=4
115 | Damage    | Floor kills at once                                   | kills
196 | Damage    | Floor heals
74  | Doors     | Door closes 30 seconds after the start                | door=closes
78  | Doors     | Door opens 5 minutes after the start                  | door=opens
79  | Forces    | Floor is slippery                                     | friction
195 | Looks     | Hidden on the textured automap
118 | Scrollers | Floor carries the player as its tag says              | scrolls
225 | Scrollers | Floor carries things east very slowly                 | scrolls
226 | Scrollers | Floor carries things east slowly                      | scrolls
227 | Scrollers | Floor carries things east                             | scrolls
228 | Scrollers | Floor carries things east fast                        | scrolls
229 | Scrollers | Floor carries things east very fast                   | scrolls
230 | Scrollers | Floor carries things north very slowly                | scrolls
231 | Scrollers | Floor carries things north slowly                     | scrolls
232 | Scrollers | Floor carries things north                            | scrolls
233 | Scrollers | Floor carries things north fast                       | scrolls
234 | Scrollers | Floor carries things north very fast                  | scrolls
235 | Scrollers | Floor carries things south very slowly                | scrolls
236 | Scrollers | Floor carries things south slowly                     | scrolls
237 | Scrollers | Floor carries things south                            | scrolls
238 | Scrollers | Floor carries things south fast                       | scrolls
239 | Scrollers | Floor carries things south very fast                  | scrolls
240 | Scrollers | Floor carries things west very slowly                 | scrolls
241 | Scrollers | Floor carries things west slowly                      | scrolls
242 | Scrollers | Floor carries things west                             | scrolls
243 | Scrollers | Floor carries things west fast                        | scrolls
244 | Scrollers | Floor carries things west very fast                   | scrolls

[sector type parts] with arguments for doom
0x300  | Damage           | none, 5, 10, 20 | damage=$0&0x300{0,5,10,20}
0x400  | Secret           |                 | secret
0x800  | Friction         |                 | friction
0x1000 | Wind and pushers |                 | wind

[presets] with arguments for doom
door        | 12 0 16 150 | playeruse repeatspecial
switch exit | 243         | playeruse
walk exit   | 243         | playercross

[linedef fields] with arguments in binary for doom
monsteractivate | Trigger | Monsters may set it off | flag |  | 0x2000
blockplayers    | Flags   | Blocks players          | flag |  | 0x4000
blockeverything | Flags   | Blocks everything       | flag |  | 0x8000

[thing fields] with arguments in binary for doom
translucent | Looks | Translucent | flag |  | 0x800
invisible   | Looks | Invisible   | flag |  | 0x1000
friend      | Flags | Friendly    | flag |  | 0x2000

# The Hexen format has one byte for a special, so these are for UDMF alone.
[specials] with arguments in udmf
256  | Floors   | Floor sinks to the highest floor beside it             | Floor_LowerToHighestEE      | floor on=sectors-or-behind to=highest-floor direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
258  | Floors   | Floor sinks to the lowest ceiling beside it            | Floor_LowerToLowestCeiling  | floor on=sectors-or-behind to=lowest-ceiling direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
261  | Floors   | Floor sinks by the shortest lower texture              | Floor_LowerByTexture        | floor on=sectors-or-behind to=shortest-lower direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
257  | Floors   | Floor rises to the lowest floor beside it              | Floor_RaiseToLowest         | floor on=sectors-or-behind to=lowest-floor direction=up speed=16 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; -; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
259  | Floors   | Floor rises to its ceiling                             | Floor_RaiseToCeiling        | floor on=sectors-or-behind to=own-ceiling amount=$5*-1 direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number; Gap: number
260  | Floors   | Floor jumps to its ceiling at once                     | Floor_ToCeilingInstant      | floor on=sectors-or-behind to=own-ceiling amount=$4*-1 direction=down change=$2{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$2{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$3{0,1} | Sector: sector; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number; Gap: number
279  | Floors   | Floor moves to a height, and crushes                   | Floor_MoveToValueAndCrush   | floor on=sectors-or-behind to=absolute amount=$3 speed=$2 crush=$4{0,1}   | Sector: sector; Speed: speed = 8; Height: number = 64; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
275  | Floors   | Floor stops                                            | Floor_Stop                  | other on=sectors-or-behind                                                | Sector: sector
264  | Ceilings | Ceiling sinks to the next ceiling beside it            | Ceiling_LowerToNearest      | ceiling on=sectors-or-behind to=next-lower-ceiling direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
269  | Ceilings | Ceiling sinks by the shortest upper texture            | Ceiling_LowerByTexture      | ceiling on=sectors-or-behind to=shortest-upper direction=down speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$4{0,1} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
267  | Ceilings | Ceiling drops to its floor at once                     | Ceiling_ToFloorInstant      | ceiling on=sectors-or-behind to=own-floor amount=$4 direction=up change=$2{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$2{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$3{0,1} | Sector: sector; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number; Gap: number
262  | Ceilings | Ceiling rises to the highest ceiling beside it         | Ceiling_RaiseToHighest      | ceiling on=sectors-or-behind to=highest-ceiling direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
265  | Ceilings | Ceiling rises to the lowest ceiling beside it          | Ceiling_RaiseToLowest       | ceiling on=sectors-or-behind to=lowest-ceiling direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
266  | Ceilings | Ceiling rises to the highest floor beside it           | Ceiling_RaiseToHighestFloor | ceiling on=sectors-or-behind to=highest-floor direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
268  | Ceilings | Ceiling rises by the shortest upper texture            | Ceiling_RaiseByTexture      | ceiling on=sectors-or-behind to=shortest-upper direction=up speed=$2 change=$3{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$3{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} | Sector: sector; Speed: speed = 8; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat)
263  | Ceilings | Ceiling jumps to the highest ceiling beside it at once | Ceiling_ToHighestInstant    | ceiling on=sectors-or-behind to=highest-ceiling direction=down change=$2{none,flat-and-no-type,flat-and-no-type,flat-and-type,flat-and-type,flat,flat,none} model=$2{trigger,trigger,neighbour,trigger,neighbour,trigger,neighbour,trigger} crush=$3{0,1} | Sector: sector; Change: choice(nothing, line's flat and no type, neighbour's flat and no type, line's flat and type, neighbour's flat and type, line's flat, neighbour's flat); Crushing damage: number
280  | Ceilings | Ceiling moves to a height, and crushes                 | Ceiling_MoveToValueAndCrush | ceiling on=sectors-or-behind to=absolute amount=$3 speed=$2 crush=$4{0,1} | Sector: sector; Speed: speed = 8; Height: number = 64; Damage: number = 10; Crushes: choice(as the game does, as in Doom, as in Hexen, slowing down)
276  | Ceilings | Ceiling stops                                          | Ceiling_Stop                | other on=sectors-or-behind                                                | Sector: sector
273  | Stairs   | Stairs rise and crush                                  | Stairs_BuildUpDoomCrush     | stairs on=sectors-or-behind amount=$3 direction=up speed=$2 crush         | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
270  | Stairs   | Stairs sink                                            | Stairs_BuildDownDoom        | stairs on=sectors-or-behind amount=$3*-1 direction=down speed=$2          | Sector: sector; Speed: speed = 2; Step: number = 8; Pause after each step: tics; Returns after: tics
271  | Stairs   | Stairs rise, and all steps arrive together             | Stairs_BuildUpDoomSync      | stairs on=sectors-or-behind amount=$3 direction=up speed=$2               | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
272  | Stairs   | Stairs sink, and all steps arrive together             | Stairs_BuildDownDoomSync    | stairs on=sectors-or-behind amount=$3*-1 direction=down speed=$2          | Sector: sector; Speed: speed = 2; Step: number = 8; Returns after: tics
2701 | Looks    | Map changes colormap, named in arg0str                 | Map_SetColormap             | other
2702 | Looks    | Sector changes colormap, named in arg0str              | Sector_SetColormap          | other on=sectors tag=$2                                                   | -; Sector: sector
2703 | Scripts  | Music changes, named in arg0str                        | Music_ChangeSong            | other                                                                     | -; Only for this player: choice(no, yes); Loops: choice(no, yes) = 1
2704 | Scripts  | Music stops                                            | Music_Stop                  | other                                                                     | Only for this player: choice(no, yes)
281  | Lines    | Line changes automap flags                             | Line_SetAutomapFlags        | other on=lines                                                            | Line: line; Set: flags(as a wall, never mapped, mapped, revealed); Clear: flags(as a wall, never mapped, mapped, revealed)
282  | Lines    | Line changes automap style                             | Line_SetAutomapStyle        | other on=lines                                                            | Line: line; Style: choice(by its properties, one-sided, two-sided, floor step, ceiling step, 3-D floor, special, secret, unseen, locked, teleport, exit, unseen secret, portal)

[linedef fields] with arguments in udmf
arg0str            | Action  | Argument 1 as a name            | text
moreids            | Action  | More tags                       | text
locknumber         | Action  | Lock                            | lock
anycross           | Trigger | Anything crosses                | flag
playeruseback      | Trigger | Player uses from behind         | flag
monsteractivate    | Trigger | Monsters may set it off         | flag
firstsideonly      | Trigger | Front side only                 | flag
passuse            | Trigger | Passes use on                   | flag
checkswitchrange   | Trigger | Only within reach               | flag
damagespecial      | Trigger | When damaged                    | flag
deathspecial       | Trigger | When destroyed                  | flag
blockplayers       | Flags   | Blocks players                  | flag
blocklandmonsters  | Flags   | Blocks walking monsters         | flag
blockfloaters      | Flags   | Blocks floating monsters        | flag
blockprojectiles   | Flags   | Blocks missiles                 | flag
blockhitscan       | Flags   | Blocks hitscan                  | flag
blockuse           | Flags   | Blocks use                      | flag
blocksight         | Flags   | Blocks sight                    | flag
blockeverything    | Flags   | Blocks everything               | flag
jumpover           | Flags   | Railing                         | flag
midtex3d           | Flags   | Solid middle texture            | flag
midtex3dimpassible | Flags   | Missiles pass the solid texture | flag
alpha              | Looks   | Opacity                         | decimal | 1
translucent        | Looks   | Three quarters opaque           | flag
transparent        | Looks   | One quarter opaque              | flag
clipmidtex         | Looks   | Clips middle texture            | flag
wrapmidtex         | Looks   | Repeats middle texture          | flag
revealed           | Looks   | Revealed on the automap         | flag
automapstyle       | Looks   | Automap style                   | choice(by its properties, one-sided, two-sided, floor step, ceiling step, 3-D floor, special, secret, unseen, locked, teleport, exit, unseen secret, portal)
health             | Damage  | Health                          | number
healthgroup        | Damage  | Shares health with group        | number

[sidedef fields] with arguments in udmf
xscroll              | Textures | Scroll X               | decimal
yscroll              | Textures | Scroll Y               | decimal
clipmidtex           | Textures | Clips middle texture   | flag
wrapmidtex           | Textures | Repeats middle texture | flag
light                | Light    | Light                  | number
lightabsolute        | Light    | Light is absolute      | flag
nofakecontrast       | Light    | No false contrast      | flag
smoothlighting       | Light    | Smooth false contrast  | flag
offsetx_top          | Upper    | Offset X               | decimal
offsety_top          | Upper    | Offset Y               | decimal
scalex_top           | Upper    | Scale X                | decimal | 1
scaley_top           | Upper    | Scale Y                | decimal | 1
xscrolltop           | Upper    | Scroll X               | decimal
yscrolltop           | Upper    | Scroll Y               | decimal
light_top            | Upper    | Light                  | number
lightabsolute_top    | Upper    | Light is absolute      | flag
offsetx_mid          | Middle   | Offset X               | decimal
offsety_mid          | Middle   | Offset Y               | decimal
scalex_mid           | Middle   | Scale X                | decimal | 1
scaley_mid           | Middle   | Scale Y                | decimal | 1
xscrollmid           | Middle   | Scroll X               | decimal
yscrollmid           | Middle   | Scroll Y               | decimal
light_mid            | Middle   | Light                  | number
lightabsolute_mid    | Middle   | Light is absolute      | flag
offsetx_bottom       | Lower    | Offset X               | decimal
offsety_bottom       | Lower    | Offset Y               | decimal
scalex_bottom        | Lower    | Scale X                | decimal | 1
scaley_bottom        | Lower    | Scale Y                | decimal | 1
xscrollbottom        | Lower    | Scroll X               | decimal
yscrollbottom        | Lower    | Scroll Y               | decimal
light_bottom         | Lower    | Light                  | number
lightabsolute_bottom | Lower    | Light is absolute      | flag

[sector fields] with arguments in udmf
moreids              | Action  | More tags                                                            | text
xpanningfloor        | Floor   | Offset X                                                             | decimal
ypanningfloor        | Floor   | Offset Y                                                             | decimal
xscalefloor          | Floor   | Scale X                                                              | decimal | 1
yscalefloor          | Floor   | Scale Y                                                              | decimal | 1
rotationfloor        | Floor   | Rotation                                                             | decimal
lightfloor           | Floor   | Light                                                                | number
lightfloorabsolute   | Floor   | Light is absolute                                                    | flag
xscrollfloor         | Floor   | Scroll X                                                             | decimal
yscrollfloor         | Floor   | Scroll Y                                                             | decimal
scrollfloormode      | Floor   | Scrolls (1 flat, 2 objects, 4 players, 8 monsters)                   | number
skyfloor             | Floor   | Sky                                                                  | texture
xpanningceiling      | Ceiling | Offset X                                                             | decimal
ypanningceiling      | Ceiling | Offset Y                                                             | decimal
xscaleceiling        | Ceiling | Scale X                                                              | decimal | 1
yscaleceiling        | Ceiling | Scale Y                                                              | decimal | 1
rotationceiling      | Ceiling | Rotation                                                             | decimal
lightceiling         | Ceiling | Light                                                                | number
lightceilingabsolute | Ceiling | Light is absolute                                                    | flag
xscrollceiling       | Ceiling | Scroll X                                                             | decimal
yscrollceiling       | Ceiling | Scroll Y                                                             | decimal
scrollceilingmode    | Ceiling | Scrolls (1 flat, 2 objects, 4 players, 8 monsters)                   | number
skyceiling           | Ceiling | Sky                                                                  | texture
colormap             | Looks   | Colormap                                                             | text
hidden               | Looks   | Hidden on the textured automap                                       | flag
damageamount         | Damage  | Damage                                                               | number
damageinterval       | Damage  | Tics between                                                         | number  | 32
leakiness            | Damage  | Leaks through a suit, of 256                                         | number
damagehazard         | Damage  | Builds up like poison                                                | flag
gravity              | Physics | Gravity                                                              | decimal | 1
frictionfactor       | Physics | Friction                                                             | decimal | 0.90625
movefactor           | Physics | Grip                                                                 | decimal | 0.03125
xthrust              | Physics | Thrust X                                                             | decimal
ythrust              | Physics | Thrust Y                                                             | decimal
thrustgroup          | Physics | Thrusts (1 objects, 2 players, 4 monsters, 8 missiles, 16 windblown) | number
thrustlocation       | Physics | Thrusts at (1 floor, 2 air, 4 ceiling)                               | number
silent               | Flags   | Things make no sound                                                 | flag
noattack             | Flags   | Monsters do not attack                                               | flag

[thing fields] with arguments in udmf
arg0str     | Action  | Argument 1 as a name | text
friend      | Flags   | Friendly             | flag
countsecret | Flags   | Counts as a secret   | flag
alpha       | Looks   | Opacity              | decimal | 1
translucent | Looks   | Translucent          | flag
invisible   | Looks   | Invisible            | flag
gravity     | Physics | Gravity              | decimal | 1
health      | Physics | Health               | decimal | 1
