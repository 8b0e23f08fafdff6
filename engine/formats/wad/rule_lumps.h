// What a stack holds besides pictures: which of it a campaign's WAD takes, and what stays behind.
#pragma once

#include "formats/wad/lump_taker.h"
#include "formats/wad/own_pictures.h"

namespace sw::formats {

/// The music, and the lumps that change how the game plays and need no other files. A DEHACKED brings every sprite.
void takeCampaignLumps(const PictureNeeds& needs, LumpTaker& taker, LumpRuns& runs);

void warnOfLumpsLeft(const PictureNeeds& needs, const LumpRuns& runs, const PictureRequest& request,
                     Warnings& warnings);

} // namespace sw::formats
