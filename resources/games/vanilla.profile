# The games' own executables, and the ports that keep their limits, such as Chocolate Doom.
kind = port
title = Vanilla
games = doom doom2 heretic hexen

[settings] for doom
complevel = 3

# Doom II counts as Doom too, so it comes later.
[settings] for doom2
complevel = 2
