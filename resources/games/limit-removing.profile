# Ports that add nothing to the games, but lift their limits on a map's size and detail, such as Crispy Doom.
kind = port
title = Limit-removing
builds on = vanilla

[settings] for doom
things from = dehacked dehextra
stops at = unknown-picture missing-patch missing-sprite missing-rotation bad-animation
goes wrong at = few-deathmatch-starts stuck-things image-patch first-texture

[settings] for heretic
stops at = unknown-sector-type unknown-picture thing-tables missing-patch missing-sprite missing-rotation bad-animation
goes wrong at = few-deathmatch-starts stuck-things image-patch first-texture

[settings] for hexen
stops at = tagged-things=200 tagged-lines=64 unknown-picture broken-polyobject missing-patch missing-sprite missing-rotation
goes wrong at = stuck-things image-patch first-texture
