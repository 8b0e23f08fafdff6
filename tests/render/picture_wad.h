// Small WADs of pictures, in which a pixel's colour tells which texel it shows.
#pragma once

#include "formats/assets/asset_reader.h"
#include "formats/assets/lump_stack.h"
#include "formats/wad/wad.h"
#include "level/resources.h"
#include "support/scratch_folder.h"

namespace sw::test {

/// Gives the texel at a place, or a negative number for a hole.
using Texels = std::function<int(int x, int y)>;

/// One post for each texel. Past row 254, posts count from the one before.
inline formats::Bytes patchOf(int width, int height, const Texels& texel, int left = 0, int top = 0) {
    formats::Bytes head;
    formats::Bytes posts;
    formats::put16(head, width, height, left, top);
    for (int x = 0; x < width; ++x) {
        formats::put32(head, 8 + 4 * static_cast<std::size_t>(width) + posts.size());
        for (int y = 0; y < height; ++y)
            if (texel(x, y) >= 0)
                posts += {static_cast<char>(y < 255 ? y : 1), 1, 0, static_cast<char>(texel(x, y)), 0};
        posts += '\xFF';
    }
    return head + posts;
}

class PictureWad {
public:
    struct Piece {
        std::string patch;
        int x = 0;
        int y = 0;
    };

    PictureWad& lump(const std::string& name, const formats::Bytes& data = {}) {
        lumps_.emplace_back(name, data);
        return *this;
    }

    /// Index `n` is the colour (n, 0, 1), and `shaded` gives the index that it becomes in each light.
    PictureWad& palette(const std::function<int(int index, int shade)>& shaded) {
        formats::Bytes colours;
        formats::Bytes maps;
        for (int at = 0; at < 256; ++at)
            colours += {static_cast<char>(at), 0, 1};
        for (int at = 0; at < 256 * Resources::kShades; ++at)
            maps += static_cast<char>(shaded(at % 256, at / 256));
        return lump("PLAYPAL", colours).lump("COLORMAP", maps);
    }

    PictureWad& flat(const std::string& name, const Texels& texel) {
        formats::Bytes data;
        for (int at = 0; at < 64 * 64; ++at)
            data += static_cast<char>(texel(at % 64, at / 64));
        return lump("FF_START").lump(name, data).lump("FF_END");
    }

    PictureWad& sprite(const std::string& name, const formats::Bytes& patch) {
        return lump("S_START").lump(name, patch).lump("S_END");
    }

    PictureWad& composite(const std::string& name, int width, int height, const std::vector<Piece>& pieces) {
        formats::Bytes& entry = textures_.emplace_back();
        formats::putName(entry, doomName(name));
        formats::put16(entry, 0, 0, width, height, 0, 0, pieces.size());
        for (const Piece& piece : pieces) {
            formats::put16(entry, piece.x, piece.y, patchNames_.size() / 8, 0, 0);
            formats::putName(patchNames_, doomName(piece.patch));
        }
        return *this;
    }

    /// Of one patch with the same name.
    PictureWad& texture(const std::string& name, int width, int height, const Texels& texel) {
        return lump(name, patchOf(width, height, texel)).composite(name, width, height, {{name}});
    }

    formats::Bytes bytes(bool iwad = false) const {
        formats::Bytes names;
        formats::Bytes table;
        formats::put32(names, patchNames_.size() / 8);
        names += patchNames_;
        formats::put32(table, textures_.size());
        formats::Bytes entries;
        for (const formats::Bytes& entry : textures_) {
            formats::put32(table, 4 + 4 * textures_.size() + entries.size());
            entries += entry;
        }
        table += entries;
        std::vector<formats::Lump> all;
        if (!textures_.empty())
            all = {{doomName("PNAMES"), names}, {doomName("TEXTURE1"), table}};
        for (const auto& [name, data] : lumps_)
            all.push_back({doomName(name), data});
        return must(formats::encodeWad(all, iwad));
    }

private:
    std::vector<std::pair<std::string, formats::Bytes>> lumps_;
    std::vector<formats::Bytes> textures_;
    formats::Bytes patchNames_;
};

inline constexpr int kPlainTexel = 255;
inline constexpr int kSkyTexel = 250;

inline Texels allOf(int texel) {
    return [texel](int, int) { return texel; };
}

/// A palette that no light changes, and pictures whose texels are plain or count their rows or columns.
inline PictureWad testGame() {
    const Texels across = [](int x, int) { return x; };
    const Texels down = [](int, int y) { return y % 251; };
    PictureWad wad;
    wad.palette([](int index, int) { return index; })
        .texture("PLAIN", 8, 8, allOf(kPlainTexel))
        .texture("ROWS", 8, 100, down)
        .texture("TALL", 1, 300, down)
        .texture("COLUMNS", 24, 8, across)
        .texture("SKY1", 8, 128, allOf(kSkyTexel))
        .texture("SKY2", 256, 128, across)
        .texture("SKY3", 8, 128, down)
        .lump("BAR", patchOf(4, 40, down))
        .composite("GRATE", 16, 40, {{"BAR"}, {"bar", 8}})
        .flat("PLAIN", allOf(kPlainTexel))
        .flat("EAST", across)
        .flat("SOUTH", down)
        .sprite("GOR1A0", patchOf(8, 68, down, 4, 68));
    // An imp's texel is 20 times its lump's digit, and its column.
    for (const std::string name : {"TROOA1", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA5"})
        wad.sprite(name, patchOf(16, 56, [&](int x, int) { return 20 * (name[5] - '0') + x; }, 8, 56));
    return wad;
}

/// Through real files, named 0.wad, 1.wad and so on.
inline std::shared_ptr<const Assets> resourcesOf(const std::vector<formats::Bytes>& wads) {
    const ScratchFolder folder;
    const auto stack = std::make_shared<formats::LumpStack>();
    for (const formats::Bytes& wad : wads)
        must(stack->add(folder.write(fmt::format("{}.wad", stack->paths().size()), wad)));
    return formats::readAssets(stack);
}

} // namespace sw::test
