# Boom 2.02, and the ports that play its maps.
kind = port
title = Boom
builds on = limit-removing
games = doom doom2

[settings] for doom
complevel = 9
reads = umapinfo animated
own lumps = WATERMAP TRANMAP
stops at = unknown-picture unknown-colour-map missing-patch missing-sprite missing-rotation bad-animation
untagged = nothing

[things] for doom
5001 | Mechanisms | Pusher |  | 8 | 8 | unseen pushes class=PointPusher dehacked=138,967
5002 | Mechanisms | Puller |  | 8 | 8 | unseen pulls class=PointPuller dehacked=139,967

[specials] with tags for doom
175 | Doors     | Door closes for 30 seconds                                                         | S1 | door-reopen speed=16 wait=1050
196 | Doors     | Door closes for 30 seconds                                                         | SR | door-reopen speed=16 wait=1050
197 | Exits     | Exit                                                                               | G1 | exit | | 243
198 | Exits     | Exit to the secret level                                                           | G1 | exit secret | | 244
174 | Teleports | Teleport                                                                           | S1 | teleport monsters |  | 70 0 tag
195 | Teleports | Teleport                                                                           | SR | teleport monsters |  | 70 0 tag
209 | Teleports | Silent teleport                                                                    | S1 | teleport silent monsters facing=turned keeps-height   |  | 71 0 2 tag 1
210 | Teleports | Silent teleport                                                                    | SR | teleport silent monsters facing=turned keeps-height   |  | 71 0 2 tag 1
207 | Teleports | Silent teleport                                                                    | W1 | teleport silent monsters facing=turned keeps-height   |  | 71 0 2 tag 1
208 | Teleports | Silent teleport                                                                    | WR | teleport silent monsters facing=turned keeps-height   |  | 71 0 2 tag 1
268 | Teleports | Silent teleport for monsters                                                       | W1 | teleport silent only-monsters facing=turned keeps-height |  | 71 0 2 tag 1
269 | Teleports | Silent teleport for monsters                                                       | WR | teleport silent only-monsters facing=turned keeps-height |  | 71 0 2 tag 1
243 | Teleports | Teleport to a line                                                                 | W1 | line-teleport monsters                                |  | 215 tag tag 0
244 | Teleports | Teleport to a line                                                                 | WR | line-teleport monsters                                |  | 215 tag tag 0
262 | Teleports | Teleport to a line, reversed                                                       | W1 | line-teleport reversed monsters                       |  | 215 tag tag 1
263 | Teleports | Teleport to a line, reversed                                                       | WR | line-teleport reversed monsters                       |  | 215 tag tag 1
266 | Teleports | Teleport to a line for monsters                                                    | W1 | line-teleport only-monsters                           |  | 215 tag tag 0
267 | Teleports | Teleport to a line for monsters                                                    | WR | line-teleport only-monsters                           |  | 215 tag tag 0
264 | Teleports | Teleport to a line for monsters, reversed                                          | W1 | line-teleport reversed only-monsters                  |  | 215 tag tag 1
265 | Teleports | Teleport to a line for monsters, reversed                                          | WR | line-teleport reversed only-monsters                  |  | 215 tag tag 1
162 | Lifts     | Lift keeps going up and down                                                       | S1 | perpetual-lift speed=8 wait=105
181 | Lifts     | Lift keeps going up and down                                                       | SR | perpetual-lift speed=8 wait=105
163 | Lifts     | Lift stops                                                                         | S1 | stop-lift
182 | Lifts     | Lift stops                                                                         | SR | stop-lift
211 | Lifts     | Floor jumps to the ceiling, or back                                                | SR | toggle-lift to=own-ceiling crush                      |  | 231 tag
212 | Lifts     | Floor jumps to the ceiling, or back                                                | WR | toggle-lift to=own-ceiling crush                      |  | 231 tag
159 | Floors    | Floor sinks to the lowest floor beside it, and takes its flat and type             | S1 | floor to=lowest-floor direction=down speed=8 change=flat-and-type model=neighbour
177 | Floors    | Floor sinks to the lowest floor beside it, and takes its flat and type             | SR | floor to=lowest-floor direction=down speed=8 change=flat-and-type model=neighbour
221 | Floors    | Floor sinks to the next floor beside it                                            | S1 | floor to=next-lower-floor direction=down speed=8
222 | Floors    | Floor sinks to the next floor beside it                                            | SR | floor to=next-lower-floor direction=down speed=8
219 | Floors    | Floor sinks to the next floor beside it                                            | W1 | floor to=next-lower-floor direction=down speed=8
220 | Floors    | Floor sinks to the next floor beside it                                            | WR | floor to=next-lower-floor direction=down speed=8
161 | Floors    | Floor rises by 24                                                                  | S1 | floor to=relative amount=24 direction=up speed=8
180 | Floors    | Floor rises by 24                                                                  | SR | floor to=relative amount=24 direction=up speed=8
143 | Floors    | Floor rises by 24, and takes the line's flat                                       | W1 | floor to=relative amount=24 direction=up speed=4 change=flat model=trigger changes-first platform
148 | Floors    | Floor rises by 24, and takes the line's flat                                       | WR | floor to=relative amount=24 direction=up speed=4 change=flat model=trigger changes-first platform
160 | Floors    | Floor rises by 24, and takes the line's flat and type                              | S1 | floor to=relative amount=24 direction=up speed=8 change=flat-and-type model=trigger changes-first
179 | Floors    | Floor rises by 24, and takes the line's flat and type                              | SR | floor to=relative amount=24 direction=up speed=8 change=flat-and-type model=trigger changes-first
144 | Floors    | Floor rises by 32, and takes the line's flat                                       | W1 | floor to=relative amount=32 direction=up speed=4 change=flat model=trigger changes-first platform
149 | Floors    | Floor rises by 32, and takes the line's flat                                       | WR | floor to=relative amount=32 direction=up speed=4 change=flat model=trigger changes-first platform
178 | Floors    | Floor rises by 512                                                                 | SR | floor to=relative amount=512 direction=up speed=8
142 | Floors    | Floor rises by 512                                                                 | W1 | floor to=relative amount=512 direction=up speed=8
147 | Floors    | Floor rises by 512                                                                 | WR | floor to=relative amount=512 direction=up speed=8
158 | Floors    | Floor rises by the height of its shortest lower texture                            | S1 | floor to=shortest-lower direction=up speed=8
176 | Floors    | Floor rises by the height of its shortest lower texture                            | SR | floor to=shortest-lower direction=up speed=8
189 | Floors    | Floor takes the line's flat and type                                               | S1 | other on=sectors change=flat-and-type model=trigger   |  | 235 tag
190 | Floors    | Floor takes the line's flat and type                                               | SR | other on=sectors change=flat-and-type model=trigger   |  | 235 tag
153 | Floors    | Floor takes the line's flat and type                                               | W1 | other on=sectors change=flat-and-type model=trigger   |  | 235 tag
154 | Floors    | Floor takes the line's flat and type                                               | WR | other on=sectors change=flat-and-type model=trigger   |  | 235 tag
241 | Floors    | Floor takes the flat and type of a level floor beside it                           | S1 | other on=sectors change=flat-and-type model=neighbour |  | 236 tag
78  | Floors    | Floor takes the flat and type of a level floor beside it                           | SR | other on=sectors change=flat-and-type model=neighbour |  | 236 tag
239 | Floors    | Floor takes the flat and type of a level floor beside it                           | W1 | other on=sectors change=flat-and-type model=neighbour |  | 236 tag
240 | Floors    | Floor takes the flat and type of a level floor beside it                           | WR | other on=sectors change=flat-and-type model=neighbour |  | 236 tag
191 | Floors    | Donut: a pillar sinks while the ring around it rises                               | SR | donut speed=4                                         |  | 250 tag 4 4
146 | Floors    | Donut: a pillar sinks while the ring around it rises                               | W1 | donut speed=4                                         |  | 250 tag 4 4
155 | Floors    | Donut: a pillar sinks while the ring around it rises                               | WR | donut speed=4                                         |  | 250 tag 4 4
258 | Stairs    | Stairs rise in steps of 8                                                          | SR | stairs amount=8 direction=up speed=2 | | 217 tag 2 8
256 | Stairs    | Stairs rise in steps of 8                                                          | WR | stairs amount=8 direction=up speed=2 | | 217 tag 2 8
259 | Stairs    | Stairs rise fast in steps of 16                                                    | SR | stairs amount=16 direction=up speed=32 crush | | 273 tag 32 16
257 | Stairs    | Stairs rise fast in steps of 16                                                    | WR | stairs amount=16 direction=up speed=32 crush | | 273 tag 32 16
145 | Ceilings  | Ceiling sinks to the floor                                                         | W1 | ceiling to=own-floor direction=down speed=8
152 | Ceilings  | Ceiling sinks to the floor                                                         | WR | ceiling to=own-floor direction=down speed=8
167 | Ceilings  | Ceiling sinks to 8 above the floor                                                 | S1 | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
187 | Ceilings  | Ceiling sinks to 8 above the floor                                                 | SR | ceiling to=own-floor amount=8 direction=down speed=8 slows |  | 43 tag 8 0 2
203 | Ceilings  | Ceiling sinks to the lowest ceiling beside it                                      | S1 | ceiling to=lowest-ceiling direction=down speed=8
205 | Ceilings  | Ceiling sinks to the lowest ceiling beside it                                      | SR | ceiling to=lowest-ceiling direction=down speed=8
199 | Ceilings  | Ceiling sinks to the lowest ceiling beside it                                      | W1 | ceiling to=lowest-ceiling direction=down speed=8
201 | Ceilings  | Ceiling sinks to the lowest ceiling beside it                                      | WR | ceiling to=lowest-ceiling direction=down speed=8
204 | Ceilings  | Ceiling sinks to the highest floor beside it                                       | S1 | ceiling to=highest-floor direction=down speed=8
206 | Ceilings  | Ceiling sinks to the highest floor beside it                                       | SR | ceiling to=highest-floor direction=down speed=8
200 | Ceilings  | Ceiling sinks to the highest floor beside it                                       | W1 | ceiling to=highest-floor direction=down speed=8
202 | Ceilings  | Ceiling sinks to the highest floor beside it                                       | WR | ceiling to=highest-floor direction=down speed=8
166 | Ceilings  | Ceiling rises to the highest ceiling beside it; if it is moving, the floor sinks   | S1 | ceiling to=highest-ceiling direction=up speed=8 spreads=ceiling-or-floor |  | 251 tag 8 8 1998
186 | Ceilings  | Ceiling rises to the highest ceiling beside it; if it is moving, the floor sinks   | SR | ceiling to=highest-ceiling direction=up speed=8 spreads=ceiling-or-floor |  | 251 tag 8 8 1998
151 | Ceilings  | Ceiling rises to the highest ceiling beside it, and floor sinks to the lowest      | WR | mover speed=8 spreads=both                            |  | 251 tag 8 8
184 | Crushers  | Crusher starts                                                                     | SR | crusher to=own-floor amount=8 speed=8 crush slows     |  | 168 tag 8 8 10
164 | Crushers  | Fast crusher starts                                                                | S1 | crusher to=own-floor amount=8 speed=16 crush          |  | 168 tag 8 16 10
183 | Crushers  | Fast crusher starts                                                                | SR | crusher to=own-floor amount=8 speed=16 crush          |  | 168 tag 8 16 10
165 | Crushers  | Quiet crusher starts                                                               | S1 | crusher to=own-floor amount=8 speed=8 crush silent slows |  | 104 tag 8 8 10
185 | Crushers  | Quiet crusher starts                                                               | SR | crusher to=own-floor amount=8 speed=8 crush silent slows |  | 104 tag 8 8 10
150 | Crushers  | Quiet crusher starts                                                               | WR | crusher to=own-floor amount=8 speed=8 crush silent slows |  | 104 tag 8 8 10
168 | Crushers  | Crusher stops                                                                      | S1 | stop-crusher
188 | Crushers  | Crusher stops                                                                      | SR | stop-crusher
229 | Elevators | Elevator rises to the next floor beside it                                         | S1 | elevator to=next-higher-floor direction=up speed=32
230 | Elevators | Elevator rises to the next floor beside it                                         | SR | elevator to=next-higher-floor direction=up speed=32
227 | Elevators | Elevator rises to the next floor beside it                                         | W1 | elevator to=next-higher-floor direction=up speed=32
228 | Elevators | Elevator rises to the next floor beside it                                         | WR | elevator to=next-higher-floor direction=up speed=32
233 | Elevators | Elevator sinks to the next floor beside it                                         | S1 | elevator to=next-lower-floor direction=down speed=32
234 | Elevators | Elevator sinks to the next floor beside it                                         | SR | elevator to=next-lower-floor direction=down speed=32
231 | Elevators | Elevator sinks to the next floor beside it                                         | W1 | elevator to=next-lower-floor direction=down speed=32
232 | Elevators | Elevator sinks to the next floor beside it                                         | WR | elevator to=next-lower-floor direction=down speed=32
237 | Elevators | Elevator comes to the line's floor                                                 | S1 | elevator to=trigger-floor speed=32
238 | Elevators | Elevator comes to the line's floor                                                 | SR | elevator to=trigger-floor speed=32
235 | Elevators | Elevator comes to the line's floor                                                 | W1 | elevator to=trigger-floor speed=32
236 | Elevators | Elevator comes to the line's floor                                                 | WR | elevator to=trigger-floor speed=32
171 | Lights    | Light goes to 255                                                                  | S1 | light to=absolute amount=255
170 | Lights    | Light goes to 35                                                                   | S1 | light to=absolute amount=35
169 | Lights    | Light matches the brightest sector beside it                                       | S1 | light to=brightest
192 | Lights    | Light matches the brightest sector beside it                                       | SR | light to=brightest
173 | Lights    | Light matches the darkest sector beside it                                         | S1 | light to=darkest
194 | Lights    | Light matches the darkest sector beside it                                         | SR | light to=darkest
157 | Lights    | Light matches the darkest sector beside it                                         | WR | light to=darkest
172 | Lights    | Light starts to blink                                                              | S1 | strobe                                                |  | 232 tag 5 35
193 | Lights    | Light starts to blink                                                              | SR | strobe                                                |  | 232 tag 5 35
156 | Lights    | Light starts to blink                                                              | WR | strobe                                                |  | 232 tag 5 35
85  | Scrollers | Texture scrolls to the right                                                       |    | scroll-wall along=given x=-64                         |  | 101 64
255 | Scrollers | Texture scrolls by its offsets                                                     |    | scroll-wall along=offsets                             |  | 225
254 | Scrollers | Tagged walls scroll along the line                                                 |    | scroll-wall on=lines                                  |  | 222 tag 0
249 | Scrollers | Tagged walls scroll along the line, as the line's sector moves                     |    | scroll-wall on=lines driven=displacement              |  | 222 tag 1
218 | Scrollers | Tagged walls scroll along the line, faster as the line's sector moves              |    | scroll-wall on=lines driven=acceleration              |  | 222 tag 2
250 | Scrollers | Ceiling scrolls along the line                                                     |    | scroll-ceiling                                        |  | 224 tag 4
245 | Scrollers | Ceiling scrolls along the line, as the line's sector moves                         |    | scroll-ceiling driven=displacement                    |  | 224 tag 5
214 | Scrollers | Ceiling scrolls along the line, faster as the line's sector moves                  |    | scroll-ceiling driven=acceleration                    |  | 224 tag 6
251 | Scrollers | Floor scrolls along the line                                                       |    | scroll-floor                                          |  | 223 tag 4 0
246 | Scrollers | Floor scrolls along the line, as the line's sector moves                           |    | scroll-floor driven=displacement                      |  | 223 tag 5 0
215 | Scrollers | Floor scrolls along the line, faster as the line's sector moves                    |    | scroll-floor driven=acceleration                      |  | 223 tag 6 0
252 | Scrollers | Floor carries things along the line                                                |    | carry                                                 |  | 223 tag 4 1
247 | Scrollers | Floor carries things along the line, as the line's sector moves                    |    | carry driven=displacement                             |  | 223 tag 5 1
216 | Scrollers | Floor carries things along the line, faster as the line's sector moves             |    | carry driven=acceleration                             |  | 223 tag 6 1
253 | Scrollers | Floor scrolls and carries things along the line                                    |    | carry with-flat                                       |  | 223 tag 4 2
248 | Scrollers | Floor scrolls and carries things along the line, as the line's sector moves        |    | carry driven=displacement with-flat                   |  | 223 tag 5 2
217 | Scrollers | Floor scrolls and carries things along the line, faster as the line's sector moves |    | carry driven=acceleration with-flat                   |  | 223 tag 6 2
223 | Forces    | Friction, by the line's length                                                     |    | friction                                              |  | 219 tag 0
224 | Forces    | Wind along the line                                                                |    | wind                                                  |  | 218 tag 0 0 1
225 | Forces    | Current along the line                                                             |    | current                                               |  | 220 tag 0 0 1
226 | Forces    | Strength of a pusher or puller, by the line's length                               |    | pusher                                                |  | 227 tag 0 0 1
213 | Looks     | Floor takes the light of the line's sector                                         |    | floor-light                                           |  | 210 tag
261 | Looks     | Ceiling takes the light of the line's sector                                       |    | ceiling-light                                         |  | 211 tag
242 | Looks     | Deep water: floor and ceiling are drawn at the heights of the line's sector        |    | heights                                               |  | 209 tag
260 | Looks     | Translucent middle texture                                                         |    | translucent amount=168                                |  | 208 tag 168

# The generalised specials. In a floor or ceiling that changes nothing, the model's bit lets monsters set it off.
[specials] with tags for doom
0x3C00-0x3FFF | Doors    | Door, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | $0&0x60{door-cycle,door-open,door-reopen,door-close} speed=$0&0x18{16,32,64,128} wait=$0&0x300{35,150,300,1050} monsters=$0&0x80                                                                                                                                                                                                                                                                                                                                                            | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Kind: choice&0x60(opens and closes, opens, closes and opens, closes); Wait: choice&0x300(1 second, 4 seconds, 9 seconds, 30 seconds) = 1; Monsters: choice&0x80(no, yes)
0x3800-0x3BFF | Doors    | Locked door, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | $0&0x20{door-cycle,door-open} speed=$0&0x18{16,32,64,128} wait=150 lock=$0&0x3C0{any,red-card,blue-card,yellow-card,red-skull,blue-skull,yellow-skull,all,any,red,blue,yellow,red,blue,yellow,all-colours}                                                                                                                                                                                                                                                                                  | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Kind: choice&0x20(opens and closes, opens); Key: choice&0x1C0(any, red keycard, blue keycard, yellow keycard, red skull key, blue skull key, yellow skull key, all); Keycards and skull keys: choice&0x200(differ, are alike)
0x3400-0x37FF | Lifts    | Lift, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | $0&0x300{lift,lift,lift,perpetual-lift} to=$0&0x300{lowest-floor,next-lower-floor,lowest-ceiling,lowest-floor} direction=down speed=$0&0x18{16,32,64,128} wait=$0&0xC0{35,105,175,350} monsters=$0&0x20                                                                                                                                                                                                                                                                                     | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Target: choice&0x300(lowest floor, next floor, lowest ceiling, keeps going up and down); Wait: choice&0xC0(1 second, 3 seconds, 5 seconds, 10 seconds) = 1; Monsters: choice&0x20(no, yes)
0x6000-0x7FFF | Floors   | Floor, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | floor to=$0&0x3C0{highest-floor,highest-floor,lowest-floor,lowest-floor,next-lower-floor,next-higher-floor,lowest-ceiling,lowest-ceiling,own-ceiling,own-ceiling,shortest-lower,shortest-lower,relative,relative,relative,relative} amount=$0&0x3C0{0,0,0,0,0,0,0,0,0,0,0,0,-24,24,-32,32} direction=$0&0x40{down,up} speed=$0&0x18{8,16,32,64} crush=$0&0x1000 change=$0&0xC00{none,flat-and-no-type,flat,flat-and-type} model=$0&0x20{trigger,neighbour} monsters=$0&0xC20{0,1,0}         | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Direction: choice&0x40(down, up); Target: choice&0x380(highest floor, lowest floor, next floor, lowest ceiling, own ceiling, by the shortest lower texture, by 24, by 32); Change: choice&0xC00(nothing, flat and no type, flat, flat and type); Model: choice&0x20(trigger or no monsters, neighbour or monsters); Crushes: choice&0x1000(no, yes)
0x4000-0x5FFF | Ceilings | Ceiling, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | ceiling to=$0&0x3C0{highest-ceiling,highest-ceiling,lowest-ceiling,lowest-ceiling,next-lower-ceiling,next-higher-ceiling,highest-floor,highest-floor,own-floor,own-floor,shortest-upper,shortest-upper,relative,relative,relative,relative} amount=$0&0x3C0{0,0,0,0,0,0,0,0,0,0,0,0,-24,24,-32,32} direction=$0&0x40{down,up} speed=$0&0x18{8,16,32,64} crush=$0&0x1000 change=$0&0xC00{none,flat-and-no-type,flat,flat-and-type} model=$0&0x20{trigger,neighbour} monsters=$0&0xC20{0,1,0} | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Direction: choice&0x40(down, up); Target: choice&0x380(highest ceiling, lowest ceiling, next ceiling, highest floor, own floor, by the shortest upper texture, by 24, by 32); Change: choice&0xC00(nothing, flat and no type, flat, flat and type); Model: choice&0x20(trigger or no monsters, neighbour or monsters); Crushes: choice&0x1000(no, yes)
0x3000-0x33FF | Stairs   | Stairs, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | stairs amount=$0&0x1C0{-4,-8,-16,-24,4,8,16,24} direction=$0&0x100{down,up} speed=$0&0x18{2,4,16,32} any-flat=$0&0x200 monsters=$0&0x20 alternates                                                                                                                                                                                                                                                                                                                                          | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Direction: choice&0x100(down, up) = 1; Step: choice&0xC0(4, 8, 16, 24) = 1; Goes on over: choice&0x200(the same flat, any flat); Monsters: choice&0x20(no, yes) | 204 tag $0&0x18{2,4,16,32} $0&0xC0{4,8,16,24} $0&0x300
0x2F80-0x2FFF | Crushers | Crusher, generalised | $0&0x7{W1,WR,S1,SR,G1,GR,D1,DR} | crusher to=own-floor amount=8 speed=$0&0x18{8,16,32,64} crush silent=$0&0x40 monsters=$0&0x20 slows=$0&0x18{1,1,0,0} crossed-since-mbf21                                                                                                                                                                                                                                                                                                                                                    | Trigger: choice&0x7(W1, WR, S1, SR, G1, GR, D1, DR); Speed: choice&0x18(slow, normal, fast, turbo) = 1; Quiet: choice&0x40(no, yes); Monsters: choice&0x20(no, yes)

[sector type parts] with tags for doom
0x60  | Damage           | none, 5, 10, 20 | damage=$0&0x60{0,5,10,20}
0x80  | Secret           |                 | secret
0x100 | Friction         |                 | friction
0x200 | Wind and pushers |                 | wind

[linedef fields] with tags in binary for doom
passuse | Flags | Passes use on | flag |  | 0x200

[thing fields] with tags in binary for doom
dm   | Modes | Deathmatch  | flag |  | !0x20
coop | Modes | Cooperative | flag |  | !0x40
