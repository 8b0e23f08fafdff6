# What the map formats hold, whatever the game and the port. Every profile starts from this.
kind = part

[vertex fields]
x | Place | X | decimal
y | Place | Y | decimal

[linedef fields]
special       | Action | Special               | number
id            | Action | Tag                   | number
blocking      | Flags  | Impassable            | flag | | 0x1
blockmonsters | Flags  | Blocks monsters       | flag | | 0x2
twosided      | Flags  | Two-sided             | flag | | 0x4
dontpegtop    | Flags  | Upper unpegged        | flag | | 0x8
dontpegbottom | Flags  | Lower unpegged        | flag | | 0x10
secret        | Flags  | Mapped as a wall      | flag | | 0x20
blocksound    | Flags  | Blocks sound          | flag | | 0x40
dontdraw      | Flags  | Never mapped          | flag | | 0x80
mapped        | Flags  | Mapped from the start | flag | | 0x100

[linedef fields] with tags in udmf
passuse | Flags | Passes use on | flag | | 0x200

[linedef fields] with arguments
arg0 | Action | Argument 1 | number
arg1 | Action | Argument 2 | number
arg2 | Action | Argument 3 | number
arg3 | Action | Argument 4 | number
arg4 | Action | Argument 5 | number

[linedef fields] with arguments in binary
activation    | Trigger | Set off by | choice(player crossing, player using, monster crossing, shot hitting, player bumping, missile crossing, player using and passing on, shot hitting or crossing) | | 0x1C00
repeatspecial | Trigger | Repeats    | flag | | 0x200

[linedef fields] with arguments in udmf
playercross   | Trigger | Player crosses  | flag
playeruse     | Trigger | Player uses     | flag
playerpush    | Trigger | Player bumps    | flag
monstercross  | Trigger | Monster crosses | flag
monsteruse    | Trigger | Monster uses    | flag
monsterpush   | Trigger | Monster bumps   | flag
impact        | Trigger | Shot hits       | flag
missilecross  | Trigger | Missile crosses | flag
repeatspecial | Trigger | Repeats         | flag

[linedef fields] in udmf
comment | Notes | Comment | text

[sidedef fields]
texturetop    | Textures | Upper    | texture
texturemiddle | Textures | Middle   | texture
texturebottom | Textures | Lower    | texture
offsetx       | Textures | Offset X | number
offsety       | Textures | Offset Y | number

[sidedef fields] in udmf
comment | Notes | Comment | text

[sector fields]
heightceiling  | Planes | Ceiling height | number
textureceiling | Planes | Ceiling        | flat
heightfloor    | Planes | Floor height   | number
texturefloor   | Planes | Floor          | flat
lightlevel     | Planes | Light          | number | 160
special        | Action | Type           | number
id             | Action | Tag            | number

[sector fields] in udmf
comment | Notes | Comment | text

[thing fields]
type   | Place  | Type            | number
x      | Place  | X               | decimal
y      | Place  | Y               | decimal
angle  | Place  | Angle           | number
ambush | Flags  | Waits in ambush | flag | | 0x8
skill2 | Skills | Easy skill      | flag | | 0x1
skill3 | Skills | Medium skill    | flag | | 0x2
skill4 | Skills | Hard skill      | flag | | 0x4

[thing fields] with tags
single | Modes | Single player | flag | | !0x10

[thing fields] with tags in udmf
dm     | Modes | Deathmatch  | flag | | !0x20
coop   | Modes | Cooperative | flag | | !0x40
friend | Flags | Friendly    | flag | | 0x80

[thing fields] with arguments
height  | Place  | Height        | decimal
dormant | Flags  | Dormant       | flag | | 0x10
class1  | Modes  | Class 1       | flag | | 0x20
class2  | Modes  | Class 2       | flag | | 0x40
class3  | Modes  | Class 3       | flag | | 0x80
single  | Modes  | Single player | flag | | 0x100
coop    | Modes  | Cooperative   | flag | | 0x200
dm      | Modes  | Deathmatch    | flag | | 0x400
id      | Action | Tag           | number
special | Action | Special       | number
arg0    | Action | Argument 1    | number
arg1    | Action | Argument 2    | number
arg2    | Action | Argument 3    | number
arg3    | Action | Argument 4    | number
arg4    | Action | Argument 5    | number

[thing fields] in udmf
skill1  | Skills | Easiest skill | flag
skill5  | Skills | Hardest skill | flag
comment | Notes  | Comment       | text
