# dsda-doom: MBF21, and for Doom a part of ZDoom's specials, things and fields in Hexen-format and UDMF maps.
# A change to a section that is only for Doom belongs in zdoom-raven.profile too.
kind = port
title = dsda-doom
builds on = mbf21
games = doom doom2 heretic hexen

[settings] for doom
builds on = zdoom-specials
formats = doom hexen udmf
namespace = dsda
complevel = 21

[settings] with arguments for doom
reads = umapinfo mapinfo animated
stops at = broken-polyobject missing-patch missing-sprite missing-rotation bad-animation
polyobject anchor = 9300

[categories]
Sounds      | #70B0A8
Polyobjects | #E080C0

# A polyobject's anchor and start give its number as their angle.
[things] with arguments for doom
9001  | Mechanisms  | Map spot                                    |  | 20 | 16 | unseen spot class=MapSpot
9013  | Mechanisms  | Map spot that falls                         |  | 20 | 16 | unseen spot class=MapSpotGravity
9044  | Mechanisms  | Teleport destination in the air             |  | 20 | 16 | unseen destination class=TeleportDest2
9043  | Mechanisms  | Teleport destination in the air, that falls |  | 20 | 16 | unseen destination class=TeleportDest3
9300  | Polyobjects | Polyobject anchor                           |  | 16 | 16 | unseen polyobject
9301  | Polyobjects | Polyobject start                            |  | 16 | 16 | unseen polyobject
9302  | Polyobjects | Polyobject start, crushing                  |  | 16 | 16 | unseen polyobject
9303  | Polyobjects | Polyobject start, hurts to touch            |  | 16 | 16 | unseen polyobject
14065 | Sounds      | Ambient sound by number                     |  | 16 | 16 | unseen class=AmbientSound | Sound: number = 1
14165 | Music       | Music changes to a track by number          |  | 16 | 16 | unseen class=MusicChanger | Track: number = 1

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
