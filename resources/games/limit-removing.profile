# Ports that add nothing to the games, but lift their limits on a map's size and detail, such as Crispy Doom.
kind = port
title = Limit-removing
builds on = vanilla

[settings] for doom
things from = dehacked dehextra
