# ZDoom and its descendants, as of GZDoom 4: all that dsda-doom has, and much more.
kind = port
title = ZDoom
builds on = dsda zdoom-specials
games = doom doom2 heretic hexen
formats = doom hexen udmf
namespace = zdoom
pictures = mixed
reads = umapinfo mapinfo png pk3 textures
things from = decorate
stops at =
goes wrong at = first-texture
# Zandronum's spawners for invasions.
unlisted things = 5200 5281
unlisted namespaces = eternity

[settings] for doom
things from = dehacked dsdhacked decorate
reads = umapinfo mapinfo png pk3 textures

[settings] with tags
untagged = behind

[settings] with arguments
jump = 32
bare specials = 9 182

[categories]
Cameras        | #80A8E0
Slopes         | #C0A0E0
Sector actions | #E0A080
Dynamic lights | #F0E890
Effects        | #90C8C0

[things]
9001  | Mechanisms     | Map spot                                         |  | 20 | 16 | unseen spot class=MapSpot
9013  | Mechanisms     | Map spot that falls                              |  | 20 | 16 | unseen spot class=MapSpotGravity
9044  | Mechanisms     | Teleport destination in the air                  |  | 20 | 16 | unseen destination class=TeleportDest2
9043  | Mechanisms     | Teleport destination in the air, that falls      |  | 20 | 16 | unseen destination class=TeleportDest3
9300  | Polyobjects    | Polyobject anchor                                |  | 16 | 16 | unseen polyobject
9301  | Polyobjects    | Polyobject start                                 |  | 16 | 16 | unseen polyobject
9302  | Polyobjects    | Polyobject start, crushing                       |  | 16 | 16 | unseen polyobject
9303  | Polyobjects    | Polyobject start, hurts to touch                 |  | 16 | 16 | unseen polyobject
5004  | Mechanisms     | Map spot for FraggleScript                       |  | 16 | 16 | unseen spot class=FS_Mapspot
9024  | Mechanisms     | Patrol point                                     |  | 16 | 16 | unseen spot class=PatrolPoint      | Next point: thing; Wait in seconds: number
9047  | Mechanisms     | Special run at a patrol point                    |  | 16 | 16 | unseen class=PatrolSpecial
9076  | Mechanisms     | Target for monsters                              |  | 16 | 16 | unseen spot class=HateTarget
9046  | Mechanisms     | Secret, found when woken                         |  | 16 | 16 | unseen class=SecretTrigger         | Tells by: choice(message and sound, message, sound, nothing)
9045  | Mechanisms     | Sector is under water                            |  | 16 | 16 | unseen class=Waterzone
9041  | Mechanisms     | Sector gets flags                                |  | 16 | 16 | unseen class=SectorFlagSetter      | Flags: number
9040  | Mechanisms     | Automap marker                                   |  | 16 | 16 | unseen class=MapMarker             | Follows: thing; Only once seen: choice(no, yes); Scales with the map: choice(no, yes)
9990  | Mechanisms     | Unseen bridge                                    |  | 32 | 4  | unseen solid class=InvisibleBridge | Radius: number = 32; Height: number = 4
5061  | Mechanisms     | Unseen bridge, radius 32                         |  | 32 | 8  | unseen solid class=InvisibleBridge32
5064  | Mechanisms     | Unseen bridge, radius 16                         |  | 16 | 8  | unseen solid class=InvisibleBridge16
5065  | Mechanisms     | Unseen bridge, radius 8                          |  | 8  | 8  | unseen solid class=InvisibleBridge8
9991  | Mechanisms     | Magic bridge of any size                         |  | 32 | 2  | solid class=CustomBridge           | Radius: number = 32; Height: number = 2; Balls: number = 3; Turning speed: number; Orbit in hundredths: number
9025  | Cameras        | Security camera                                  |  | 16 | 16 | unseen class=SecurityCamera          | Pitch in degrees: number; Sweep in degrees: number; Sweep in eighths of a second: number
9073  | Cameras        | Camera that follows a thing                      |  | 16 | 16 | unseen class=AimingCamera            | Pitch in degrees: number; Fastest turn: number; Fastest tilt: number; Follows: thing
9084  | Cameras        | Camera without perspective                       |  | 16 | 16 | unseen class=OrthographicCamera
9072  | Cameras        | Camera on a path                                 |  | 16 | 16 | unseen class=MovingCamera            | First point: thing; First point's high byte: number; Options: flags(straight, turns as the points do, faces ahead); Looks at: thing
9071  | Cameras        | Path follower                                    |  | 16 | 16 | unseen class=PathFollower            | First point: thing; First point's high byte: number; Options: flags(straight, turns as the points do, faces ahead)
9074  | Cameras        | Mover of a thing along a path                    |  | 16 | 16 | unseen class=ActorMover              | First point: thing; First point's high byte: number; Options: flags(straight, turns as the points do, faces ahead); Moves: thing
9070  | Cameras        | Point of a path                                  |  | 16 | 16 | unseen spot class=InterpolationPoint | Pitch: number; Travel in eighths of a second: number = 8; Wait in eighths of a second: number; Next point: thing; Next point's high byte: number
9075  | Cameras        | Special run at a point of a path                 |  | 16 | 16 | unseen class=InterpolationSpecial
32000 | Cameras        | Doom Builder's camera                            |  | 16 | 16 | unseen class=DoomBuilderCamera
9080  | Cameras        | Skybox viewpoint                                 |  | 16 | 16 | unseen class=SkyViewpoint            | Haze: number
9081  | Cameras        | Sector picks a skybox                            |  | 16 | 16 | unseen class=SkyPicker               | Viewpoint: thing; Not for: flags(floor, ceiling)
9083  | Cameras        | Skybox viewpoint as in Eternity                  |  | 16 | 16 | unseen class=SkyCamCompat
5006  | Cameras        | Skybox viewpoint as in Eternity, old number      |  | 16 | 16 | unseen class=SkyCamCompat
9077  | Cameras        | Stacked sector, upper                            |  | 16 | 16 | unseen class=UpperStackLookOnly      | Opacity: number
9078  | Cameras        | Stacked sector, lower                            |  | 16 | 16 | unseen class=LowerStackLookOnly      | Opacity: number
9500  | Slopes         | Floor slopes from a line to here                 |  | 16 | 16 | unseen slope | Line: line
9501  | Slopes         | Ceiling slopes from a line to here               |  | 16 | 16 | unseen slope | Line: line
9502  | Slopes         | Floor tilts through here                         |  | 16 | 16 | unseen slope | Tilt in degrees (90 is level): number = 90
9503  | Slopes         | Ceiling tilts through here                       |  | 16 | 16 | unseen slope | Tilt in degrees (90 is level): number = 90
9510  | Slopes         | Floor copies a sector's slope                    |  | 16 | 16 | unseen slope | Sector: sector
9511  | Slopes         | Ceiling copies a sector's slope                  |  | 16 | 16 | unseen slope | Sector: sector
1504  | Slopes         | Floor's height at this vertex                    |  | 16 | 16 | unseen slope
1505  | Slopes         | Ceiling's height at this vertex                  |  | 16 | 16 | unseen slope
1500  | Slopes         | Floor slopes to here, as in Vavoom               |  | 16 | 16 | unseen slope
1501  | Slopes         | Ceiling slopes to here, as in Vavoom             |  | 16 | 16 | unseen slope
9998  | Sector actions | When a player enters the sector                  |  | 16 | 16 | unseen class=SecActEnter
9997  | Sector actions | When a player leaves the sector                  |  | 16 | 16 | unseen class=SecActExit
9999  | Sector actions | When a player hits the floor                     |  | 16 | 16 | unseen class=SecActHitFloor
9996  | Sector actions | When a player hits the ceiling                   |  | 16 | 16 | unseen class=SecActHitCeil
9995  | Sector actions | When a player uses the sector                    |  | 16 | 16 | unseen class=SecActUse
9994  | Sector actions | When a player uses a wall                        |  | 16 | 16 | unseen class=SecActUseWall
9989  | Sector actions | When a player hits the false floor               |  | 16 | 16 | unseen class=SecActHitFakeFloor
9993  | Sector actions | When a player looks from below the false floor   |  | 16 | 16 | unseen class=SecActEyesDive
9992  | Sector actions | When a player looks from above the false floor   |  | 16 | 16 | unseen class=SecActEyesSurface
9982  | Sector actions | When a player looks from above the false ceiling |  | 16 | 16 | unseen class=SecActEyesAboveC
9983  | Sector actions | When a player looks from below the false ceiling |  | 16 | 16 | unseen class=SecActEyesBelowC
9600  | Sector actions | When the floor is damaged                        |  | 16 | 16 | unseen class=SecActDamageFloor
9601  | Sector actions | When the ceiling is damaged                      |  | 16 | 16 | unseen class=SecActDamageCeiling
9604  | Sector actions | When the 3-D floor is damaged                    |  | 16 | 16 | unseen class=SecActDamage3D
9602  | Sector actions | When the floor is destroyed                      |  | 16 | 16 | unseen class=SecActDeathFloor
9603  | Sector actions | When the ceiling is destroyed                    |  | 16 | 16 | unseen class=SecActDeathCeiling
9605  | Sector actions | When the 3-D floor is destroyed                  |  | 16 | 16 | unseen class=SecActDeath3D
9800  | Dynamic lights | Point light                                      |  | 16 | 16 | unseen class=PointLight                         | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9801  | Dynamic lights | Point light that pulses                          |  | 16 | 16 | unseen class=PointLightPulse                    | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9802  | Dynamic lights | Point light that flickers                        |  | 16 | 16 | unseen class=PointLightFlicker                  | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9803  | Dynamic lights | Point light as bright as its sector              |  | 16 | 16 | unseen class=SectorPointLight                   | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9804  | Dynamic lights | Point light that flickers at random              |  | 16 | 16 | unseen class=PointLightFlickerRandom            | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9810  | Dynamic lights | Point light, additive                            |  | 16 | 16 | unseen class=PointLightAdditive                 | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9811  | Dynamic lights | Point light that pulses, additive                |  | 16 | 16 | unseen class=PointLightPulseAdditive            | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9812  | Dynamic lights | Point light that flickers, additive              |  | 16 | 16 | unseen class=PointLightFlickerAdditive          | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9813  | Dynamic lights | Point light as bright as its sector, additive    |  | 16 | 16 | unseen class=SectorPointLightAdditive           | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9814  | Dynamic lights | Point light that flickers at random, additive    |  | 16 | 16 | unseen class=PointLightFlickerRandomAdditive    | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9820  | Dynamic lights | Point light, subtractive                         |  | 16 | 16 | unseen class=PointLightSubtractive              | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9821  | Dynamic lights | Point light that pulses, subtractive             |  | 16 | 16 | unseen class=PointLightPulseSubtractive         | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9822  | Dynamic lights | Point light that flickers, subtractive           |  | 16 | 16 | unseen class=PointLightFlickerSubtractive       | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9823  | Dynamic lights | Point light as bright as its sector, subtractive |  | 16 | 16 | unseen class=SectorPointLightSubtractive        | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9824  | Dynamic lights | Point light that flickers at random, subtractive |  | 16 | 16 | unseen class=PointLightFlickerRandomSubtractive | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9830  | Dynamic lights | Point light, attenuated                          |  | 16 | 16 | unseen class=PointLightAttenuated               | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9831  | Dynamic lights | Point light that pulses, attenuated              |  | 16 | 16 | unseen class=PointLightPulseAttenuated          | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9832  | Dynamic lights | Point light that flickers, attenuated            |  | 16 | 16 | unseen class=PointLightFlickerAttenuated        | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9833  | Dynamic lights | Point light as bright as its sector, attenuated  |  | 16 | 16 | unseen class=SectorPointLightAttenuated         | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9834  | Dynamic lights | Point light that flickers at random, attenuated  |  | 16 | 16 | unseen class=PointLightFlickerRandomAttenuated  | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9840  | Dynamic lights | Spotlight                                        |  | 16 | 16 | unseen class=SpotLight                          | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9841  | Dynamic lights | Spotlight that pulses                            |  | 16 | 16 | unseen class=SpotLightPulse                     | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9842  | Dynamic lights | Spotlight that flickers                          |  | 16 | 16 | unseen class=SpotLightFlicker                   | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9843  | Dynamic lights | Spotlight as bright as its sector                |  | 16 | 16 | unseen class=SectorSpotLight                    | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9844  | Dynamic lights | Spotlight that flickers at random                |  | 16 | 16 | unseen class=SpotLightFlickerRandom             | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9850  | Dynamic lights | Spotlight, additive                              |  | 16 | 16 | unseen class=SpotLightAdditive                  | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9851  | Dynamic lights | Spotlight that pulses, additive                  |  | 16 | 16 | unseen class=SpotLightPulseAdditive             | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9852  | Dynamic lights | Spotlight that flickers, additive                |  | 16 | 16 | unseen class=SpotLightFlickerAdditive           | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9853  | Dynamic lights | Spotlight as bright as its sector, additive      |  | 16 | 16 | unseen class=SectorSpotLightAdditive            | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9854  | Dynamic lights | Spotlight that flickers at random, additive      |  | 16 | 16 | unseen class=SpotLightFlickerRandomAdditive     | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9860  | Dynamic lights | Spotlight, subtractive                           |  | 16 | 16 | unseen class=SpotLightSubtractive               | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9861  | Dynamic lights | Spotlight that pulses, subtractive               |  | 16 | 16 | unseen class=SpotLightPulseSubtractive          | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9862  | Dynamic lights | Spotlight that flickers, subtractive             |  | 16 | 16 | unseen class=SpotLightFlickerSubtractive        | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9863  | Dynamic lights | Spotlight as bright as its sector, subtractive   |  | 16 | 16 | unseen class=SectorSpotLightSubtractive         | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9864  | Dynamic lights | Spotlight that flickers at random, subtractive   |  | 16 | 16 | unseen class=SpotLightFlickerRandomSubtractive  | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
9870  | Dynamic lights | Spotlight, attenuated                            |  | 16 | 16 | unseen class=SpotLightAttenuated                | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64
9871  | Dynamic lights | Spotlight that pulses, attenuated                |  | 16 | 16 | unseen class=SpotLightPulseAttenuated           | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9872  | Dynamic lights | Spotlight that flickers, attenuated              |  | 16 | 16 | unseen class=SpotLightFlickerAttenuated         | Red: number = 255; Green: number = 255; Blue: number = 255; Radius: number = 64; Other radius: number = 32
9873  | Dynamic lights | Spotlight as bright as its sector, attenuated    |  | 16 | 16 | unseen class=SectorSpotLightAttenuated          | Red: number = 255; Green: number = 255; Blue: number = 255; Scale: number = 4
9874  | Dynamic lights | Spotlight that flickers at random, attenuated    |  | 16 | 16 | unseen class=SpotLightFlickerRandomAttenuated   | Red: number = 255; Green: number = 255; Blue: number = 255; Least radius: number = 32; Most radius: number = 64
1502  | Dynamic lights | White light as in Vavoom                         |  | 16 | 16 | unseen class=VavoomLightWhite                   | Radius: number = 16
1503  | Dynamic lights | Coloured light as in Vavoom                      |  | 16 | 16 | unseen class=VavoomLightColor                   | Radius: number = 16; Red: number = 255; Green: number = 255; Blue: number = 255
9825  | Dynamic lights | Light as in Vavoom                               |  | 16 | 16 | unseen class=VavoomLight
9876  | Dynamic lights | Point light baked by ZDRay                       |  | 16 | 16 | unseen
9881  | Dynamic lights | Spotlight baked by ZDRay                         |  | 16 | 16 | unseen
9890  | Dynamic lights | Settings for ZDRay                               |  | 16 | 16 | unseen
9038  | Effects        | Sector's light gets a colour                     |  | 16 | 16 | unseen class=ColorSetter | Red: number = 255; Green: number = 255; Blue: number = 255; Greyness: number
9039  | Effects        | Sector's fog gets a colour                       |  | 16 | 16 | unseen class=FadeSetter  | Red: number = 255; Green: number = 255; Blue: number = 255
9026  | Effects        | Sparks                                           |  | 16 | 16 | unseen class=Spark       | Particles: number = 32
9200  | Effects        | Decal                                            |  | 16 | 16 | unseen class=Decal       | Decal: number; Decal's high byte: number
9988  | Effects        | Sprite from Build                                |  | 16 | 16 | class=CustomSprite
9027  | Effects        | Fountain of particles, red                       |  | 16 | 16 | unseen class=RedParticleFountain
9028  | Effects        | Fountain of particles, green                     |  | 16 | 16 | unseen class=GreenParticleFountain
9029  | Effects        | Fountain of particles, blue                      |  | 16 | 16 | unseen class=BlueParticleFountain
9030  | Effects        | Fountain of particles, yellow                    |  | 16 | 16 | unseen class=YellowParticleFountain
9031  | Effects        | Fountain of particles, purple                    |  | 16 | 16 | unseen class=PurpleParticleFountain
9032  | Effects        | Fountain of particles, black                     |  | 16 | 16 | unseen class=BlackParticleFountain
9033  | Effects        | Fountain of particles, white                     |  | 16 | 16 | unseen class=WhiteParticleFountain
14065 | Sounds         | Ambient sound by number                          |  | 16 | 16 | unseen class=AmbientSound          | Sound: number = 1; Volume in hundredths: number; Full volume within: number; Heard within: number; Distances times: number
14067 | Sounds         | Ambient sound by number, in the air              |  | 16 | 16 | unseen class=AmbientSoundNoGravity | Sound: number = 1; Volume in hundredths: number; Full volume within: number; Heard within: number; Distances times: number
14066 | Sounds         | Sound sequence                                   |  | 16 | 16 | unseen class=SoundSequence         | Sequence: number; Choice: number
9048  | Sounds         | Echo of this zone                                |  | 16 | 16 | unseen class=SoundEnvironment      | Environment: number; Variant: number
9082  | Sounds         | Sector is silent                                 |  | 16 | 16 | unseen class=SectorSilencer
1411  | Sounds         | Sector moves with a sound sequence by number     |  | 16 | 16 | unseen                             | Sequence: number
14165 | Music          | Music changes to a track by number               |  | 16 | 16 | unseen class=MusicChanger | Track: number = 1; Place in the module: number

[things] for doom heretic
4001 | Starts | Player 5 start                     | PLAYA | 16 | 56 | start unseen
4002 | Starts | Player 6 start                     | PLAYA | 16 | 56 | start unseen
4003 | Starts | Player 7 start                     | PLAYA | 16 | 56 | start unseen
4004 | Starts | Player 8 start                     | PLAYA | 16 | 56 | start unseen
1400 | Sounds | Sector moves with sound sequence 0 |       | 16 | 16 | unseen
1401 | Sounds | Sector moves with sound sequence 1 |       | 16 | 16 | unseen
1402 | Sounds | Sector moves with sound sequence 2 |       | 16 | 16 | unseen
1403 | Sounds | Sector moves with sound sequence 3 |       | 16 | 16 | unseen
1404 | Sounds | Sector moves with sound sequence 4 |       | 16 | 16 | unseen
1405 | Sounds | Sector moves with sound sequence 5 |       | 16 | 16 | unseen
1406 | Sounds | Sector moves with sound sequence 6 |       | 16 | 16 | unseen
1407 | Sounds | Sector moves with sound sequence 7 |       | 16 | 16 | unseen
1408 | Sounds | Sector moves with sound sequence 8 |       | 16 | 16 | unseen
1409 | Sounds | Sector moves with sound sequence 9 |       | 16 | 16 | unseen

[things] for doom
9050 | Monsters   | Arachnotron, stealthy         | BSPIA | 64 | 64 | monster solid hit-points=500 class=StealthArachnotron
9051 | Monsters   | Arch-vile, stealthy           | VILEA | 20 | 56 | monster solid hit-points=700 class=StealthArchvile
9052 | Monsters   | Baron of Hell, stealthy       | BOSSA | 24 | 64 | monster solid hit-points=1000 class=StealthBaron
9053 | Monsters   | Cacodemon, stealthy           | HEADA | 31 | 56 | monster solid hit-points=400 class=StealthCacodemon
9054 | Monsters   | Chaingun zombie, stealthy     | CPOSA | 20 | 56 | monster solid hit-points=70 drops=2002 class=StealthChaingunGuy
9055 | Monsters   | Demon, stealthy               | SARGA | 30 | 56 | monster solid hit-points=150 class=StealthDemon
9056 | Monsters   | Hell knight, stealthy         | BOS2A | 24 | 64 | monster solid hit-points=500 class=StealthHellKnight
9057 | Monsters   | Imp, stealthy                 | TROOA | 20 | 56 | monster solid hit-points=60 class=StealthDoomImp
9058 | Monsters   | Mancubus, stealthy            | FATTA | 48 | 64 | monster solid hit-points=600 class=StealthFatso
9059 | Monsters   | Revenant, stealthy            | SKELA | 20 | 56 | monster solid hit-points=300 class=StealthRevenant
9060 | Monsters   | Shotgun zombie, stealthy      | SPOSA | 20 | 56 | monster solid hit-points=30 drops=2001 class=StealthShotgunGuy
9061 | Monsters   | Zombieman, stealthy           | POSSA | 20 | 56 | monster solid hit-points=20 drops=2007 class=StealthZombieMan
9100 | Monsters   | Marine for scripts            | PLAYA | 16 | 56 | monster solid hit-points=100 class=ScriptedMarine
9101 | Monsters   | Marine with fists             | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineFist
9102 | Monsters   | Marine with berserk fists     | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineBerserk
9103 | Monsters   | Marine with a chainsaw        | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineChainsaw
9104 | Monsters   | Marine with a pistol          | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarinePistol
9105 | Monsters   | Marine with a shotgun         | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineShotgun
9106 | Monsters   | Marine with a super shotgun   | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineSSG
9107 | Monsters   | Marine with a chaingun        | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineChaingun
9108 | Monsters   | Marine with a rocket launcher | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineRocket
9109 | Monsters   | Marine with a plasma rifle    | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarinePlasma
9110 | Monsters   | Marine with a railgun         | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineRailgun
9111 | Monsters   | Marine with a BFG 9000        | PLAYA | 16 | 56 | monster solid hit-points=100 class=MarineBFG
9037 | Monsters   | Lost soul of the beta         | SKULA | 16 | 56 | monster solid hit-points=100 class=BetaSkull
5010 | Weapons    | Pistol                        | PISTA | 20 | 16 | pickup class=Pistol
2016 | Powers     | Evil sceptre of the beta      | BON3A | 20 | 16 | pickup class=EvilSceptre dehacked=143,1054
2017 | Powers     | Unholy bible of the beta      | BON4A | 20 | 16 | pickup class=UnholyBible dehacked=144,1055
118  | Mechanisms | Magic bridge                  | TLGLA | 36 | 4  | solid bright class=ZBridge
5050 | Obstacles  | Grey stalagmite               | SMT2A | 16 | 48 | solid class=Stalagmite

[things] for heretic hexen
5001  | Mechanisms | Pusher                    |  | 8  | 8  | unseen pushes class=PointPusher
5002  | Mechanisms | Puller                    |  | 8  | 8  | unseen pulls class=PointPuller
14001 | Sounds     | Ambient sound 1           |  | 16 | 16 | unseen
14002 | Sounds     | Ambient sound 2           |  | 16 | 16 | unseen
14003 | Sounds     | Ambient sound 3           |  | 16 | 16 | unseen
14004 | Sounds     | Ambient sound 4           |  | 16 | 16 | unseen
14005 | Sounds     | Ambient sound 5           |  | 16 | 16 | unseen
14006 | Sounds     | Ambient sound 6           |  | 16 | 16 | unseen
14007 | Sounds     | Ambient sound 7           |  | 16 | 16 | unseen
14008 | Sounds     | Ambient sound 8           |  | 16 | 16 | unseen
14009 | Sounds     | Ambient sound 9           |  | 16 | 16 | unseen
14010 | Sounds     | Ambient sound 10          |  | 16 | 16 | unseen
14011 | Sounds     | Ambient sound 11          |  | 16 | 16 | unseen
14012 | Sounds     | Ambient sound 12          |  | 16 | 16 | unseen
14013 | Sounds     | Ambient sound 13          |  | 16 | 16 | unseen
14014 | Sounds     | Ambient sound 14          |  | 16 | 16 | unseen
14015 | Sounds     | Ambient sound 15          |  | 16 | 16 | unseen
14016 | Sounds     | Ambient sound 16          |  | 16 | 16 | unseen
14017 | Sounds     | Ambient sound 17          |  | 16 | 16 | unseen
14018 | Sounds     | Ambient sound 18          |  | 16 | 16 | unseen
14019 | Sounds     | Ambient sound 19          |  | 16 | 16 | unseen
14020 | Sounds     | Ambient sound 20          |  | 16 | 16 | unseen
14021 | Sounds     | Ambient sound 21          |  | 16 | 16 | unseen
14022 | Sounds     | Ambient sound 22          |  | 16 | 16 | unseen
14023 | Sounds     | Ambient sound 23          |  | 16 | 16 | unseen
14024 | Sounds     | Ambient sound 24          |  | 16 | 16 | unseen
14025 | Sounds     | Ambient sound 25          |  | 16 | 16 | unseen
14026 | Sounds     | Ambient sound 26          |  | 16 | 16 | unseen
14027 | Sounds     | Ambient sound 27          |  | 16 | 16 | unseen
14028 | Sounds     | Ambient sound 28          |  | 16 | 16 | unseen
14029 | Sounds     | Ambient sound 29          |  | 16 | 16 | unseen
14030 | Sounds     | Ambient sound 30          |  | 16 | 16 | unseen
14031 | Sounds     | Ambient sound 31          |  | 16 | 16 | unseen
14032 | Sounds     | Ambient sound 32          |  | 16 | 16 | unseen
14033 | Sounds     | Ambient sound 33          |  | 16 | 16 | unseen
14034 | Sounds     | Ambient sound 34          |  | 16 | 16 | unseen
14035 | Sounds     | Ambient sound 35          |  | 16 | 16 | unseen
14036 | Sounds     | Ambient sound 36          |  | 16 | 16 | unseen
14037 | Sounds     | Ambient sound 37          |  | 16 | 16 | unseen
14038 | Sounds     | Ambient sound 38          |  | 16 | 16 | unseen
14039 | Sounds     | Ambient sound 39          |  | 16 | 16 | unseen
14040 | Sounds     | Ambient sound 40          |  | 16 | 16 | unseen
14041 | Sounds     | Ambient sound 41          |  | 16 | 16 | unseen
14042 | Sounds     | Ambient sound 42          |  | 16 | 16 | unseen
14043 | Sounds     | Ambient sound 43          |  | 16 | 16 | unseen
14044 | Sounds     | Ambient sound 44          |  | 16 | 16 | unseen
14045 | Sounds     | Ambient sound 45          |  | 16 | 16 | unseen
14046 | Sounds     | Ambient sound 46          |  | 16 | 16 | unseen
14047 | Sounds     | Ambient sound 47          |  | 16 | 16 | unseen
14048 | Sounds     | Ambient sound 48          |  | 16 | 16 | unseen
14049 | Sounds     | Ambient sound 49          |  | 16 | 16 | unseen
14050 | Sounds     | Ambient sound 50          |  | 16 | 16 | unseen
14051 | Sounds     | Ambient sound 51          |  | 16 | 16 | unseen
14052 | Sounds     | Ambient sound 52          |  | 16 | 16 | unseen
14053 | Sounds     | Ambient sound 53          |  | 16 | 16 | unseen
14054 | Sounds     | Ambient sound 54          |  | 16 | 16 | unseen
14055 | Sounds     | Ambient sound 55          |  | 16 | 16 | unseen
14056 | Sounds     | Ambient sound 56          |  | 16 | 16 | unseen
14057 | Sounds     | Ambient sound 57          |  | 16 | 16 | unseen
14058 | Sounds     | Ambient sound 58          |  | 16 | 16 | unseen
14059 | Sounds     | Ambient sound 59          |  | 16 | 16 | unseen
14060 | Sounds     | Ambient sound 60          |  | 16 | 16 | unseen
14061 | Sounds     | Ambient sound 61          |  | 16 | 16 | unseen
14062 | Sounds     | Ambient sound 62          |  | 16 | 16 | unseen
14063 | Sounds     | Ambient sound 63          |  | 16 | 16 | unseen
14064 | Sounds     | Ambient sound 64          |  | 16 | 16 | unseen
14101 | Music      | Music changes to track 1  |  | 16 | 16 | unseen
14102 | Music      | Music changes to track 2  |  | 16 | 16 | unseen
14103 | Music      | Music changes to track 3  |  | 16 | 16 | unseen
14104 | Music      | Music changes to track 4  |  | 16 | 16 | unseen
14105 | Music      | Music changes to track 5  |  | 16 | 16 | unseen
14106 | Music      | Music changes to track 6  |  | 16 | 16 | unseen
14107 | Music      | Music changes to track 7  |  | 16 | 16 | unseen
14108 | Music      | Music changes to track 8  |  | 16 | 16 | unseen
14109 | Music      | Music changes to track 9  |  | 16 | 16 | unseen
14110 | Music      | Music changes to track 10 |  | 16 | 16 | unseen
14111 | Music      | Music changes to track 11 |  | 16 | 16 | unseen
14112 | Music      | Music changes to track 12 |  | 16 | 16 | unseen
14113 | Music      | Music changes to track 13 |  | 16 | 16 | unseen
14114 | Music      | Music changes to track 14 |  | 16 | 16 | unseen
14115 | Music      | Music changes to track 15 |  | 16 | 16 | unseen
14116 | Music      | Music changes to track 16 |  | 16 | 16 | unseen
14117 | Music      | Music changes to track 17 |  | 16 | 16 | unseen
14118 | Music      | Music changes to track 18 |  | 16 | 16 | unseen
14119 | Music      | Music changes to track 19 |  | 16 | 16 | unseen
14120 | Music      | Music changes to track 20 |  | 16 | 16 | unseen
14121 | Music      | Music changes to track 21 |  | 16 | 16 | unseen
14122 | Music      | Music changes to track 22 |  | 16 | 16 | unseen
14123 | Music      | Music changes to track 23 |  | 16 | 16 | unseen
14124 | Music      | Music changes to track 24 |  | 16 | 16 | unseen
14125 | Music      | Music changes to track 25 |  | 16 | 16 | unseen
14126 | Music      | Music changes to track 26 |  | 16 | 16 | unseen
14127 | Music      | Music changes to track 27 |  | 16 | 16 | unseen
14128 | Music      | Music changes to track 28 |  | 16 | 16 | unseen
14129 | Music      | Music changes to track 29 |  | 16 | 16 | unseen
14130 | Music      | Music changes to track 30 |  | 16 | 16 | unseen
14131 | Music      | Music changes to track 31 |  | 16 | 16 | unseen
14132 | Music      | Music changes to track 32 |  | 16 | 16 | unseen
14133 | Music      | Music changes to track 33 |  | 16 | 16 | unseen
14134 | Music      | Music changes to track 34 |  | 16 | 16 | unseen
14135 | Music      | Music changes to track 35 |  | 16 | 16 | unseen
14136 | Music      | Music changes to track 36 |  | 16 | 16 | unseen
14137 | Music      | Music changes to track 37 |  | 16 | 16 | unseen
14138 | Music      | Music changes to track 38 |  | 16 | 16 | unseen
14139 | Music      | Music changes to track 39 |  | 16 | 16 | unseen
14140 | Music      | Music changes to track 40 |  | 16 | 16 | unseen
14141 | Music      | Music changes to track 41 |  | 16 | 16 | unseen
14142 | Music      | Music changes to track 42 |  | 16 | 16 | unseen
14143 | Music      | Music changes to track 43 |  | 16 | 16 | unseen
14144 | Music      | Music changes to track 44 |  | 16 | 16 | unseen
14145 | Music      | Music changes to track 45 |  | 16 | 16 | unseen
14146 | Music      | Music changes to track 46 |  | 16 | 16 | unseen
14147 | Music      | Music changes to track 47 |  | 16 | 16 | unseen
14148 | Music      | Music changes to track 48 |  | 16 | 16 | unseen
14149 | Music      | Music changes to track 49 |  | 16 | 16 | unseen
14150 | Music      | Music changes to track 50 |  | 16 | 16 | unseen
14151 | Music      | Music changes to track 51 |  | 16 | 16 | unseen
14152 | Music      | Music changes to track 52 |  | 16 | 16 | unseen
14153 | Music      | Music changes to track 53 |  | 16 | 16 | unseen
14154 | Music      | Music changes to track 54 |  | 16 | 16 | unseen
14155 | Music      | Music changes to track 55 |  | 16 | 16 | unseen
14156 | Music      | Music changes to track 56 |  | 16 | 16 | unseen
14157 | Music      | Music changes to track 57 |  | 16 | 16 | unseen
14158 | Music      | Music changes to track 58 |  | 16 | 16 | unseen
14159 | Music      | Music changes to track 59 |  | 16 | 16 | unseen
14160 | Music      | Music changes to track 60 |  | 16 | 16 | unseen
14161 | Music      | Music changes to track 61 |  | 16 | 16 | unseen
14162 | Music      | Music changes to track 62 |  | 16 | 16 | unseen
14163 | Music      | Music changes to track 63 |  | 16 | 16 | unseen
14164 | Music      | Music changes to track 64 |  | 16 | 16 | unseen

# Hexen's specials come again where they take more arguments, move the sector behind the line for tag 0, or stop elsewhere.
[things] for heretic
118  | Mechanisms | Magic bridge | TLGLA | 32 | 2  | solid bright class=Bridge
9042 | Weapons    | Elven wand   | GWANA | 20 | 16 | pickup class=GoldWand

[things] for hexen
112 | Mechanisms | Fly | AFLYA | 5 | 5  | class=LittleFly

# What the classes of mods most often inherit from.
[classes]
Actor            |                   | Actor            |  | 20 | 16
Inventory        |                   | Inventory        |  | 20 | 16 | pickup
CustomInventory  |                   | CustomInventory  |  | 20 | 16 | pickup
FakeInventory    |                   | FakeInventory    |  | 20 | 16 | pickup
ScoreItem        |                   | ScoreItem        |  | 20 | 16 | pickup
PuzzleItem       |                   | PuzzleItem       |  | 20 | 16 | pickup
Key              | Keys              | Key              |  | 20 | 16 | pickup
DoomKey          | Keys              | DoomKey          |  | 20 | 16 | pickup
HereticKey       | Keys              | HereticKey       |  | 20 | 16 | pickup
HexenKey         | Keys              | HexenKey         |  | 20 | 16 | pickup
Weapon           | Weapons           | Weapon           |  | 20 | 16 | pickup
WeaponGiver      | Weapons           | WeaponGiver      |  | 20 | 16 | pickup
WeaponPiece      | Weapons           | WeaponPiece      |  | 20 | 16 | pickup
DoomWeapon       | Weapons           | DoomWeapon       |  | 20 | 16 | pickup
HereticWeapon    | Weapons           | HereticWeapon    |  | 20 | 16 | pickup
FighterWeapon    | Weapons           | FighterWeapon    |  | 20 | 16 | pickup
ClericWeapon     | Weapons           | ClericWeapon     |  | 20 | 16 | pickup
MageWeapon       | Weapons           | MageWeapon       |  | 20 | 16 | pickup
Ammo             | Ammunition        | Ammo             |  | 20 | 16 | pickup
BackpackItem     | Ammunition        | BackpackItem     |  | 20 | 16 | pickup
Health           | Health and armour | Health           |  | 20 | 16 | pickup
HealthPickup     | Health and armour | HealthPickup     |  | 20 | 16 | pickup
MaxHealth        | Health and armour | MaxHealth        |  | 20 | 16 | pickup
Armor            | Health and armour | Armor            |  | 20 | 16 | pickup
BasicArmorBonus  | Health and armour | BasicArmorBonus  |  | 20 | 16 | pickup
BasicArmorPickup | Health and armour | BasicArmorPickup |  | 20 | 16 | pickup
HexenArmor       | Health and armour | HexenArmor       |  | 20 | 16 | pickup
PowerupGiver     | Powers            | PowerupGiver     |  | 20 | 16 | pickup
MapRevealer      | Powers            | MapRevealer      |  | 20 | 16 | pickup

[locks] for hexen
100 | any   | any key         | steel/cave/axe/fire/emerald/dungeon/silver/rusted/horn/swamp/castle
228 | any-2 | any key         | steel/cave/axe/fire/emerald/dungeon/silver/rusted/horn/swamp/castle
101 | all   | all eleven keys | steel cave axe fire emerald dungeon silver rusted horn swamp castle

[specials] with tags
274 | Scripts   | Run a FraggleScript                                        | W1 | script                          |  | 158 tag
270 | Scripts   | Run a FraggleScript                                        | WR | script                          |  | 158 tag
275 | Scripts   | Run a FraggleScript, from the front side only              | W1 | script                          |  | 158 tag 1
273 | Scripts   | Run a FraggleScript, from the front side only              | WR | script                          |  | 158 tag 1
277 | Scripts   | Run a FraggleScript                                        | S1 | script                          |  | 158 tag
276 | Scripts   | Run a FraggleScript                                        | SR | script                          |  | 158 tag
279 | Scripts   | Run a FraggleScript                                        | G1 | script                          |  | 158 tag
278 | Scripts   | Run a FraggleScript                                        | GR | script                          |  | 158 tag
348 | Scripts   | Save the game                                              | W1 | other                           |  | 15
349 | Scripts   | Save the game                                              | S1 | other                           |  | 15
434 | Floors    | Floor rises by 2                                           | S1 | floor to=relative amount=2 direction=up speed=8
435 | Floors    | Floor rises by 2                                           | SR | floor to=relative amount=2 direction=up speed=8
436 | Floors    | Floor rises by 2                                           | W1 | floor to=relative amount=2 direction=up speed=8
437 | Floors    | Floor rises by 2                                           | WR | floor to=relative amount=2 direction=up speed=8
438 | Floors    | Floor rises by 2                                           | G1 | floor to=relative amount=2 direction=up speed=8
439 | Floors    | Floor rises by 2                                           | GR | floor to=relative amount=2 direction=up speed=8
338 | Floors    | Floor bobs                                                 | W1 | other on=sectors                |  | 138 tag 24 32
339 | Floors    | Floor bobs a little                                        | W1 | other on=sectors                |  | 138 tag 12 32
422 | Scrollers | Texture scrolls to the right                               |    | scroll-wall                     |  | 101 64
423 | Scrollers | Texture scrolls up                                         |    | scroll-wall                     |  | 102 64
424 | Scrollers | Texture scrolls down                                       |    | scroll-wall                     |  | 103 64
425 | Scrollers | Texture scrolls up and to the left                         |    | scroll-wall                     |  | 221 0 64 0 0 64
426 | Scrollers | Texture scrolls down and to the left                       |    | scroll-wall                     |  | 221 0 64 0 64 0
427 | Scrollers | Texture scrolls up and to the right                        |    | scroll-wall                     |  | 221 0 0 64 0 64
428 | Scrollers | Texture scrolls down and to the right                      |    | scroll-wall                     |  | 221 0 0 64 64 0
352 | Scrollers | Line's ceiling scrolls as the tagged one does              |    | other on=sectors                |  | 58 tag 1
353 | Scrollers | Line's floor scrolls as the tagged one does                |    | other on=sectors                |  | 58 tag 2
354 | Scrollers | Line's floor scrolls and carries as the tagged one does    |    | other on=sectors                |  | 58 tag 6
333 | Forces    | Gravity, by the line's length                              |    | other on=sectors                |  | 190 tag 0
335 | Sectors   | Damage, by the line's length                               |    | other on=sectors                |  | 190 tag 2
334 | Looks     | Light and fog take the colours in the line's texture names |    | other on=sectors                |  | 190 tag 1
282 | Looks     | Light and fog take the colours in the line's texture names |    | other on=sectors                |  | 190 tag 1
336 | Looks     | Mirror                                                     |    | other                           |  | 182
337 | Looks     | Flats reach to the horizon                                 |    | other                           |  | 9
280 | Looks     | Deep water to swim in                                      |    | heights                         |  | 209 tag 12
350 | Looks     | False floor                                                |    | heights                         |  | 209 tag 2
351 | Looks     | False floor, clipped to the real one                       |    | heights                         |  | 209 tag 6
340 | Looks     | Slope of the front floor                                   |    | slope planes=1                  |  | 181 1 0
341 | Looks     | Slope of the front ceiling                                 |    | slope planes=4                  |  | 181 0 1
342 | Looks     | Slope of the front floor and the front ceiling             |    | slope planes=5                  |  | 181 1 1
343 | Looks     | Slope of the back floor                                    |    | slope planes=2                  |  | 181 2 0
344 | Looks     | Slope of the back ceiling                                  |    | slope planes=8                  |  | 181 0 2
345 | Looks     | Slope of the back floor and the back ceiling               |    | slope planes=10                 |  | 181 2 2
346 | Looks     | Slope of the back floor and the front ceiling              |    | slope planes=6                  |  | 181 2 1
347 | Looks     | Slope of the front floor and the back ceiling              |    | slope planes=9                  |  | 181 1 2
281 | Looks     | 3-D floor, solid                                           |    | 3d-floor amount=255             |  | 160 tag 1 0 255
284 | Looks     | Translucent middle texture, 50% opaque                     |    | translucent amount=128          |  | 208 tag 128 0
285 | Looks     | Translucent middle texture, 75% opaque                     |    | translucent amount=192          |  | 208 tag 192 0
286 | Looks     | Translucent middle texture, 19% opaque                     |    | translucent amount=48           |  | 208 tag 48 0
287 | Looks     | Additive middle texture, 50% opaque                        |    | translucent amount=128 additive |  | 208 tag 128 1
288 | Looks     | Translucent middle texture, 100% opaque                    |    | translucent amount=255          |  | 208 tag 255 0
289 | Looks     | 3-D floor, solid, no light effects                         |    | 3d-floor amount=255             |  | 160 tag 1 1 255
300 | Looks     | 3-D floor, solid, no light effects, 50% opaque             |    | 3d-floor amount=127             |  | 160 tag 1 1 127
301 | Looks     | 3-D floor, swimmable, light only inside, 50% opaque        |    | 3d-floor amount=127             |  | 160 tag 2 2 127
302 | Looks     | 3-D floor, not solid, light only inside, fog, 50% opaque   |    | 3d-floor amount=127             |  | 160 tag 3 6 127
303 | Looks     | 3-D floor, not solid, unseen                               |    | 3d-floor amount=0               |  | 160 tag 3
304 | Looks     | 3-D floor, swimmable, light only inside                    |    | 3d-floor amount=255             |  | 160 tag 2 2 255
305 | Looks     | 3-D floor, not solid, light only inside, unseen            |    | 3d-floor amount=0               |  | 160 tag 3 2
306 | Looks     | 3-D floor, solid, unseen                                   |    | 3d-floor amount=0               |  | 160 tag 1
332 | Looks     | 3-D floor, as in Vavoom                                    |    | 3d-floor amount=0               |  | 160 tag 4
400 | Looks     | 3-D floor, solid                                           |    | 3d-floor amount=255             |  | 160 tag 1 0 255
401 | Looks     | 3-D floor, solid, the line's upper texture                 |    | 3d-floor amount=255             |  | 160 tag 1 16 255
402 | Looks     | 3-D floor, solid, the line's lower texture                 |    | 3d-floor amount=255             |  | 160 tag 1 32 255
403 | Looks     | 3-D floor, swimmable, light only inside                    |    | 3d-floor amount=255             |  | 160 tag 2 2 255
404 | Looks     | 3-D floor, swimmable, light only inside, 80% opaque        |    | 3d-floor amount=204             |  | 160 tag 2 2 204
405 | Looks     | 3-D floor, swimmable, light only inside, 60% opaque        |    | 3d-floor amount=153             |  | 160 tag 2 2 153
406 | Looks     | 3-D floor, swimmable, light only inside, 40% opaque        |    | 3d-floor amount=102             |  | 160 tag 2 2 102
407 | Looks     | 3-D floor, swimmable, light only inside, 20% opaque        |    | 3d-floor amount=51              |  | 160 tag 2 2 51
408 | Looks     | 3-D floor, swimmable, light only inside, unseen            |    | 3d-floor amount=0               |  | 160 tag 2 2
413 | Looks     | 3-D floor, solid, thin                                     |    | 3d-floor amount=255             |  | 160 tag 1 8 255
414 | Looks     | 3-D floor, solid, thin, 80% opaque                         |    | 3d-floor amount=204             |  | 160 tag 1 8 204
415 | Looks     | 3-D floor, solid, thin, 60% opaque                         |    | 3d-floor amount=153             |  | 160 tag 1 8 153
416 | Looks     | 3-D floor, solid, thin, 40% opaque                         |    | 3d-floor amount=102             |  | 160 tag 1 8 102
417 | Looks     | 3-D floor, solid, thin, 20% opaque                         |    | 3d-floor amount=51              |  | 160 tag 1 8 51
409 | Looks     | Translucent middle texture, 80% opaque                     |    | translucent amount=204          |  | 208 tag 204
410 | Looks     | Translucent middle texture, 60% opaque                     |    | translucent amount=153          |  | 208 tag 153
411 | Looks     | Translucent middle texture, 40% opaque                     |    | translucent amount=101          |  | 208 tag 101
412 | Looks     | Translucent middle texture, 20% opaque                     |    | translucent amount=50           |  | 208 tag 50

[specials] with arguments
14  | Doors   | Animated door opens, waits and closes            | Door_Animated             | door-cycle on=sectors-or-behind wait=$3 lock=$4 | Sector: sector; Time for each frame: tics = 4; Wait: tics = 150; Lock: lock
109 | Lights  | Lightning strikes                                | Light_ForceLightning      | other                                           | Mode: choice(now and from then on, once, no more)
16  | Looks   | Walls take the front sector's light              | Transfer_WallLight        | other on=lines                                  | Line: line; Options: flags(front, back, no false contrast) = 3
182 | Looks   | Mirror                                           | Line_Mirror               | other
181 | Looks   | Slope up to this line                            | Plane_Align               | slope id=$3 planes=$1{0,1,2} planes=$2{0,4,8}   | Floor: choice(neither, front, back) = 1; Ceiling: choice(neither, front, back); This line: number
118 | Looks   | Copy a slope                                     | Plane_Copy                | slope planes=15                                 | Front floor from: sector; Front ceiling from: sector; Back floor from: sector; Back ceiling from: sector; Across the line: flags(front floor to back, back floor to front, front ceiling to back, back ceiling to front)
160 | Looks   | 3-D floor                                        | Sector_Set3DFloor         | 3d-floor id=$5 id-is-high-byte=$2&0x8{1,0} amount=$4                        | Sector: sector; Kind (1 solid, 2 swimmable, 3 not solid): number = 1; Options: flags(no light effects, light only inside, fog, thin, line's upper texture, line's lower texture, additive, fades the view); Opacity: number = 255; This line, or the tag's high byte: number
161 | Looks   | Contents of a Vavoom 3-D floor                   | Sector_SetContents        | other                                           | Contents: number; Translucency in hundredths: number; Options: number
50  | Looks   | Light of a 3-D floor, without the floor          | ExtraFloor_LightOnly      | other on=sectors                                | Sector: sector; Reaches: choice(from the ceiling down, from ceiling to floor, to the next light)
57  | Looks   | Portal in a floor or ceiling                     | Sector_SetPortal          | portal                                          | Sector: sector; Kind: choice(view, copy, skybox, fixed plane, horizon, copy to a line, linked); Plane: choice(floor, ceiling, both); Far end, or the portal to copy: number; Opacity: number
156 | Looks   | Portal in a line                                 | Line_SetPortal            | portal on=lines id=$2                           | Far end: line; This line: number; Kind: choice(view, teleport, interactive, linked, linked as in Eternity); Lines up: choice(nothing, floors, ceilings)
107 | Looks   | Portal gets another far end                      | Line_SetPortalTarget      | other on=lines                                  | Portal: line; Far end: line
98  | Looks   | Portal's plane changes opacity                   | Sector_SetTranslucent     | other on=sectors                                | Sector: sector; Plane: choice(floor, ceiling); Opacity: number = 255; Additive: choice(no, yes)
159 | Looks   | Floor and ceiling reflect                        | Sector_SetPlaneReflection | other on=sectors                                | Sector: sector; Floor: number = 128; Ceiling: number
212 | Looks   | Light changes colour                             | Sector_SetColor           | other on=sectors                                | Sector: sector; Red: number = 255; Green: number = 255; Blue: number = 255; Greyness: number
213 | Looks   | Fog changes colour                               | Sector_SetFade            | other on=sectors                                | Sector: sector; Red: number = 255; Green: number = 255; Blue: number = 255
157 | Looks   | Fog changes across the map                       | SetGlobalFogParameter     | other                                           | Sets: choice(density, density outside, fog on the sky); Value: number
80  | Scripts | Run a script                                     | ACS_Execute               | script                                          | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Value 3: number
83  | Scripts | Run a locked script                              | ACS_LockedExecute         | script lock=$5                                  | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Lock: lock = 1
85  | Scripts | Run a locked script, with a door's message       | ACS_LockedExecuteDoor     | script lock=$5                                  | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Lock: lock = 1
226 | Scripts | Run a script, even if it is running              | ACS_ExecuteAlways         | script                                          | Script: script = 1; Map (0 for this one): map; Value 1: number; Value 2: number; Value 3: number
84  | Scripts | Run a script for its result                      | ACS_ExecuteWithResult     | script                                          | Script: script = 1; Value 1: number; Value 2: number; Value 3: number; Value 4: number
81  | Scripts | Pause a script                                   | ACS_Suspend               | other                                           | Script: script = 1; Map (0 for this one): map
82  | Scripts | End a script                                     | ACS_Terminate             | other                                           | Script: script = 1; Map (0 for this one): map
129 | Scripts | Run a script when a puzzle item is used          | UsePuzzleItem             | script                                          | Item: choice(skull, large red gem, red gem, green gem 1, green gem 2, blue gem 1, blue gem 2, book 1, book 2, flame mask, fighter's seal, cleric's relic, mage's sigil, gear 1, gear 2, gear 3, gear 4); Script: script = 1; Value 1: number; Value 2: number; Value 3: number
158 | Scripts | Run a FraggleScript                              | FS_Execute                | script lock=$3                                  | Script: number = 1; Front side only: choice(no, yes); Lock: lock; Message: choice(a door's, an object's)
15  | Scripts | Save the game                                    | Autosave                  | other
179 | Scripts | Skill changes                                    | ChangeSkill               | other                                           | Skill: choice(easiest, easy, medium, hard, hardest) = 2
237 | Scripts | View moves to a camera                           | ChangeCamera              | other on=things                                 | Camera: thing; For: choice(whoever sets it off, all players); Returns when the player moves: choice(no, yes)
191 | Scripts | Player's property changes                        | SetPlayerProperty         | other                                           | For: choice(whoever sets it off, all players); On: choice(no, yes); Property: number
18  | Scripts | Conversation starts                              | StartConversation         | other on=things                                 | Thing: thing; Turns to face it: choice(no, yes)
174 | Scripts | Voice comes over the communicator                | SendToCommunicator        | other                                           | Voice: number; Front side only: choice(no, yes); Says who calls: choice(no, yes); Kept out of the log: choice(no, yes)
229 | Things  | Monster walks to a goal                          | Thing_SetGoal             | other on=things                                 | Thing: thing; Goal: thing; Delay in seconds: number; Even with a target: choice(no, yes)
180 | Things  | Thing changes colours                            | Thing_SetTranslation      | other on=things                                 | Thing: thing; Translation: number
79  | Things  | Thing gets a conversation                        | Thing_SetConversation     | other on=things                                 | Thing: thing; Conversation: number
140 | Sectors | Sector changes sound sequence                    | Sector_ChangeSound        | other on=sectors                                | Sector: sector; Sound sequence: number
184 | Sectors | Floor's flat lines up with a line                | Line_AlignFloor           | other on=lines                                  | Line: line; Side: choice(front, back)
183 | Sectors | Ceiling's flat lines up with a line              | Line_AlignCeiling         | other on=lines                                  | Line: line; Side: choice(front, back)
51  | Sectors | Sectors move with another                        | Sector_SetLink            | mover on=sectors tag=$2                         | Leader (0 for the front sector): sector; Followers: sector; Leading plane: choice(floor, ceiling); Follows: flags(floor, ceiling, floor the other way, ceiling the other way) = 1
48  | Sectors | Solid middle textures move with the front sector | Sector_Attach3dMidtex     | other                                           | Line: line; Sector: sector; Leading plane: choice(floor, ceiling)
151 | Sectors | Sector gets health                               | Sector_SetHealth          | other on=sectors                                | Sector: sector; Part: choice(floor, ceiling, 3-D floor); Health: number = 100
49  | Lines   | Glass breaks                                     | GlassBreak                | other                                           | No shards: choice(no, yes); Shards' spawn number: number
150 | Lines   | Line gets health                                 | Line_SetHealth            | other on=lines                                  | Line: line; Health: number = 100

[specials] with arguments in udmf
274 | Doors       | Animated door closes                                    | Door_AnimatedClose    | door-close on=sectors-or-behind                                                  | Sector: sector; Time for each frame: tics = 4
284 | Crushers    | Crusher of any kind starts, and goes down to a gap of 8 | Generic_CrusherDist   | crusher on=sectors-or-behind to=own-floor amount=8 speed=$2 crush silent=$4{0,1} | Sector: sector; Speed down: speed = 8; Speed up: speed = 8; Silent: choice(no, yes); Damage: number = 10
301 | Looks       | Portal to the line with the same tag                    | Line_QuickPortal      | portal                                                                           | Only a view: choice(no, yes)
277 | Looks       | Floor glows                                             | Sector_SetFloorGlow   | other on=sectors                                                                 | Sector: sector; Height: number = 64; Red: number = 255; Green: number = 255; Blue: number = 255
278 | Looks       | Ceiling glows                                           | Sector_SetCeilingGlow | other on=sectors                                                                 | Sector: sector; Height: number = 64; Red: number = 255; Green: number = 255; Blue: number = 255
283 | Polyobjects | Polyobject falls silent                                 | Polyobj_StopSound     | polyobject                                                                       | Polyobject: polyobject = 1

[sector types] with arguments
87  | Looks  | Outside, for the fog
197 | Lights | Lightning brightens it as if outside | light=other
198 | Lights | Lightning brightens it by 64         | light=other
199 | Lights | Lightning brightens it by 32         | light=other
200 | Looks  | Second sky

[thing fields] with arguments in binary
standing | Flags | Stands still | flag |  | 0x4000

[vertex fields] with arguments in udmf
zfloor   | Place | Floor height   | decimal
zceiling | Place | Ceiling height | decimal

[linedef fields] with arguments in udmf
arg1str           | Action   | Argument 2 as a name       | text
walking           | Trigger  | Only on the ground         | flag
zoneboundary      | Flags    | Border of an echo zone     | flag
renderstyle       | Looks    | Style (translucent or add) | text | translucent
noskywalls        | Looks    | No sky above or below      | flag
drawfullheight    | Looks    | Drawn at full height       | flag
lm_sampledist     | Lightmap | Texel size                 | number
lm_sampledist_top | Lightmap | Upper texel size           | number
lm_sampledist_mid | Lightmap | Middle texel size          | number
lm_sampledist_bot | Lightmap | Lower texel size           | number

[sidedef fields] with arguments in udmf
nodecals              | Textures | No decals                | flag
lightfog              | Light    | Light counts in fog too  | flag
skew_top              | Upper    | Skewed along             | choice(none, front floor, front ceiling, back floor, back ceiling)
useowncolors_top      | Upper    | Has its own colours      | flag
uppercolor_top        | Upper    | Colour at the top        | colour | 0xFFFFFF
lowercolor_top        | Upper    | Colour at the bottom     | colour | 0xFFFFFF
nogradient_top        | Upper    | No gradient              | flag
flipgradient_top      | Upper    | Gradient upside down     | flag
clampgradient_top     | Upper    | Gradient spans this part | flag
useowncoloradd_top    | Upper    | Has its own added colour | flag
coloradd_top          | Upper    | Added colour             | colour
colorization_top      | Upper    | Colourisation            | text
skew_middle           | Middle   | Skewed along             | choice(none, front floor, front ceiling, back floor, back ceiling)
useowncolors_mid      | Middle   | Has its own colours      | flag
uppercolor_mid        | Middle   | Colour at the top        | colour | 0xFFFFFF
lowercolor_mid        | Middle   | Colour at the bottom     | colour | 0xFFFFFF
nogradient_mid        | Middle   | No gradient              | flag
flipgradient_mid      | Middle   | Gradient upside down     | flag
clampgradient_mid     | Middle   | Gradient spans this part | flag
useowncoloradd_mid    | Middle   | Has its own added colour | flag
coloradd_mid          | Middle   | Added colour             | colour
colorization_mid      | Middle   | Colourisation            | text
skew_bottom           | Lower    | Skewed along             | choice(none, front floor, front ceiling, back floor, back ceiling)
useowncolors_bottom   | Lower    | Has its own colours      | flag
uppercolor_bottom     | Lower    | Colour at the top        | colour | 0xFFFFFF
lowercolor_bottom     | Lower    | Colour at the bottom     | colour | 0xFFFFFF
nogradient_bottom     | Lower    | No gradient              | flag
flipgradient_bottom   | Lower    | Gradient upside down     | flag
clampgradient_bottom  | Lower    | Gradient spans this part | flag
useowncoloradd_bottom | Lower    | Has its own added colour | flag
coloradd_bottom       | Lower    | Added colour             | colour
colorization_bottom   | Lower    | Colourisation            | text
lm_sampledist         | Lightmap | Texel size               | number
lm_sampledist_top     | Lightmap | Upper texel size         | number
lm_sampledist_mid     | Lightmap | Middle texel size        | number
lm_sampledist_bot     | Lightmap | Lower texel size         | number

[sector fields] with arguments in udmf
floorplane_a             | Floor          | Plane A                            | decimal
floorplane_b             | Floor          | Plane B                            | decimal
floorplane_c             | Floor          | Plane C                            | decimal
floorplane_d             | Floor          | Plane D                            | decimal
color_floor              | Floor          | Colour                             | colour  | 0xFFFFFF
coloradd_floor           | Floor          | Added colour                       | colour
colorization_floor       | Floor          | Colourisation                      | text
floorglowcolor           | Floor          | Glow's colour                      | colour
floorglowheight          | Floor          | Glow's height                      | decimal
floor_reflect            | Floor          | Reflection                         | decimal
skyfloor2                | Floor          | Second sky                         | texture
floorterrain             | Floor          | Terrain                            | text
healthfloor              | Floor          | Health                             | number
healthfloorgroup         | Floor          | Shares health with group           | number
ceilingplane_a           | Ceiling        | Plane A                            | decimal
ceilingplane_b           | Ceiling        | Plane B                            | decimal
ceilingplane_c           | Ceiling        | Plane C                            | decimal
ceilingplane_d           | Ceiling        | Plane D                            | decimal
color_ceiling            | Ceiling        | Colour                             | colour  | 0xFFFFFF
coloradd_ceiling         | Ceiling        | Added colour                       | colour
colorization_ceiling     | Ceiling        | Colourisation                      | text
ceilingglowcolor         | Ceiling        | Glow's colour                      | colour
ceilingglowheight        | Ceiling        | Glow's height                      | decimal
ceiling_reflect          | Ceiling        | Reflection                         | decimal
skyceiling2              | Ceiling        | Second sky                         | texture
ceilingterrain           | Ceiling        | Terrain                            | text
healthceiling            | Ceiling        | Health                             | number
healthceilinggroup       | Ceiling        | Shares health with group           | number
alphafloor               | Floor portal   | Opacity                            | decimal | 1
renderstylefloor         | Floor portal   | Style (translucent or add)         | text    | translucent
portal_floor_overlaytype | Floor portal   | Overlay (translucent or additive)  | text    | translucent
portal_floor_disabled    | Floor portal   | Switched off                       | flag
portal_floor_nopass      | Floor portal   | Blocks movement                    | flag
portal_floor_blocksound  | Floor portal   | Blocks sound                       | flag
portal_floor_norender    | Floor portal   | Not drawn                          | flag
alphaceiling             | Ceiling portal | Opacity                            | decimal | 1
renderstyleceiling       | Ceiling portal | Style (translucent or add)         | text    | translucent
portal_ceil_overlaytype  | Ceiling portal | Overlay (translucent or additive)  | text    | translucent
portal_ceil_disabled     | Ceiling portal | Switched off                       | flag
portal_ceil_nopass       | Ceiling portal | Blocks movement                    | flag
portal_ceil_blocksound   | Ceiling portal | Blocks sound                       | flag
portal_ceil_norender     | Ceiling portal | Not drawn                          | flag
lightcolor               | Looks          | Light's colour                     | colour  | 0xFFFFFF
fadecolor                | Looks          | Fog's colour                       | colour
fogdensity               | Looks          | Fog's density                      | number
desaturation             | Looks          | Greyness                           | decimal
color_walltop            | Looks          | Walls' colour at the top           | colour  | 0xFFFFFF
color_wallbottom         | Looks          | Walls' colour at the bottom        | colour  | 0xFFFFFF
color_sprites            | Looks          | Sprites' colour                    | colour  | 0xFFFFFF
coloradd_walls           | Looks          | Walls' added colour                | colour
coloradd_sprites         | Looks          | Sprites' added colour              | colour
noskywalls               | Looks          | No sky above or below walls        | flag
damagetype               | Damage         | Kind of damage                     | text    | None
damageterraineffect      | Damage         | Splashes                           | flag
hurtmonsters             | Damage         | Hurts monsters too                 | flag
harminair                | Damage         | Hurts in the air too               | flag
health3d                 | Damage         | 3-D floor's health                 | number
health3dgroup            | Damage         | 3-D floor shares health with group | number
waterzone                | Physics        | Under water                        | flag
nofallingdamage          | Physics        | No falling damage                  | flag
dropactors               | Physics        | Things drop with the floor         | flag
norespawn                | Flags          | Players do not respawn here        | flag
soundsequence            | Action         | Sound sequence                     | text
lm_sampledist_floor      | Lightmap       | Floor's texel size                 | number
lm_sampledist_ceiling    | Lightmap       | Ceiling's texel size               | number
lm_dynamic               | Lightmap       | Updated in play                    | flag

[thing fields] with arguments in udmf
pitch             | Place        | Pitch                       | number
roll              | Place        | Roll                        | number
arg1str           | Action       | Argument 2 as a name        | text
conversation      | Action       | Conversation                | number
score             | Action       | Score                       | number
standing          | Flags        | Stands still                | flag
strifeally        | Flags        | Ally, as in Strife          | flag
nocount           | Flags        | Counts as no kill or item   | flag
renderstyle       | Looks        | Style                       | text
fillcolor         | Looks        | Stencil's colour            | colour
scale             | Looks        | Scale                       | decimal
scalex            | Looks        | Scale X                     | decimal
scaley            | Looks        | Scale Y                     | decimal
floatbobphase     | Looks        | Phase of its bobbing        | number | -1
friendlyseeblocks | Physics      | A friend's sight, in blocks | number | 10
skill6            | More skills  | Skill 6                     | flag
skill7            | More skills  | Skill 7                     | flag
skill8            | More skills  | Skill 8                     | flag
skill9            | More skills  | Skill 9                     | flag
skill10           | More skills  | Skill 10                    | flag
skill11           | More skills  | Skill 11                    | flag
skill12           | More skills  | Skill 12                    | flag
skill13           | More skills  | Skill 13                    | flag
skill14           | More skills  | Skill 14                    | flag
skill15           | More skills  | Skill 15                    | flag
skill16           | More skills  | Skill 16                    | flag
class4            | More classes | Class 4                     | flag
class5            | More classes | Class 5                     | flag
class6            | More classes | Class 6                     | flag
class7            | More classes | Class 7                     | flag
class8            | More classes | Class 8                     | flag
class9            | More classes | Class 9                     | flag
class10           | More classes | Class 10                    | flag
class11           | More classes | Class 11                    | flag
class12           | More classes | Class 12                    | flag
class13           | More classes | Class 13                    | flag
class14           | More classes | Class 14                    | flag
class15           | More classes | Class 15                    | flag
class16           | More classes | Class 16                    | flag
