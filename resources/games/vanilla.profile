# The games' own executables, and the ports that keep their limits, such as Chocolate Doom.
kind = port
title = Vanilla
games = doom doom2 heretic hexen

[settings] for doom
complevel = 3

# Doom II counts as Doom too, so it comes later.
[settings] for doom2
complevel = 2

# What the engines cannot take. A number is the most that does no harm.
[settings] for doom
stops at = scrollers=64 lifts=30 higher-neighbours=22 width=32767 records=32768 blockmap=32767 map-number=35 texture-bytes=65536 visplanes=128 openings=20480 solid-segs=32 unknown-thing unknown-sector-type unknown-picture foreign-monster lone-thing door-on-wall broken-stairs missing-patch missing-switch missing-sprite missing-rotation sprite-clash bad-animation
goes wrong at = ceilings=30 drawsegs=256 sprites=128 touched-specials=10 savegame=180224 map-number=32 episode=4 thing-tables few-deathmatch-starts stuck-things broken-donut image-patch medusa tutti-frutti first-texture
thing tables = 87=32
needed things = 89=87
foreign monsters = 64 65 66 67 68 69 71 84 88 89
deathmatch starts = 4
usual stride = 8
strides = 3002=10 58=10 66=10 7=12 68=12 64=15 16=16
needed switches = SW1BLUE SW1BRCOM SW1BRN1 SW1BRN2 SW1BRNGN SW1BROWN SW1CMT SW1COMM SW1COMP SW1DIRT SW1EXIT SW1GARG SW1GRAY SW1GRAY1 SW1GSTON SW1HOT SW1LION SW1METAL SW1PIPE SW1SATYR SW1SKIN SW1SLAD SW1STARG SW1STON1 SW1STON2 SW1STONE SW1STRTN SW1VINE SW1WOOD

[settings] for doom2
foreign monsters =
needed switches = SW1BLUE SW1BRCOM SW1BRIK SW1BRN1 SW1BRN2 SW1BRNGN SW1BROWN SW1CMT SW1COMM SW1COMP SW1DIRT SW1EXIT SW1GARG SW1GRAY SW1GRAY1 SW1GSTON SW1HOT SW1LION SW1MARB SW1MET2 SW1METAL SW1MOD1 SW1PANEL SW1PIPE SW1ROCK SW1SATYR SW1SKIN SW1SKULL SW1SLAD SW1STARG SW1STON1 SW1STON2 SW1STON6 SW1STONE SW1STRTN SW1TEK SW1VINE SW1WDMET SW1WOOD SW1ZIM

# Heretic and Hexen write past the ends of some tables at which Doom stops.
[settings] for heretic
stops at = lifts=30 width=32767 records=32768 blockmap=32767 texture-bytes=65536 visplanes=128 openings=20480 solid-segs=32 unknown-thing unknown-sector-type unknown-picture thing-tables broken-stairs missing-patch missing-switch missing-sprite missing-rotation sprite-clash bad-animation
goes wrong at = scrollers=64 ceilings=30 drawsegs=256 sprites=128 few-deathmatch-starts stuck-things door-on-wall broken-donut image-patch medusa tutti-frutti first-texture
thing tables = 2002=8
thing tables of any skill = 56=8 1200-1299=8
deathmatch starts = 4
usual stride = 12
strides = 6=6 5=10 66=10 92=10 70=14 90=14 7=16 9=16
things pass over = yes
needed switches = SW1OFF SW2OFF

[settings] for hexen
stops at = lifts=30 tagged-things=200 tagged-lines=64 width=32767 records=32768 blockmap=32767 texture-bytes=65536 visplanes=160 openings=20480 solid-segs=32 unknown-thing unknown-picture broken-polyobject missing-patch missing-sprite missing-rotation sprite-clash
goes wrong at = scrollers=64 ceilings=30 drawsegs=256 sprites=192 stuck-things door-on-wall image-patch medusa tutti-frutti first-texture
polyobject anchor = 3000
usual stride = 13
strides = 114=10 115=10 10200=10 34=11 10011=11 120=12 121=12 8020=14 10080=16 10100=25 10101=25 10102=25
things pass over = yes
