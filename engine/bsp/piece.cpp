#include "bsp/piece.h"

namespace sw::bsp {
namespace {

/// The right and left parts of a piece that crosses the partition.
std::pair<Piece, Piece> cut(const Piece& piece, const Ruler& partition, bool startsOnRight) {
    const Ruler& line = *piece.line;
    const double start = partition.distance(line.origin);
    const double part = start / (start - partition.distance(line.at(1)));
    Piece head = piece;
    Piece tail = piece;
    head.to = tail.from = part;
    head.end = tail.start = line.at(part);
    return startsOnRight ? std::pair(head, tail) : std::pair(tail, head);
}

/// The sides that face right and left of a piece that lies on the partition.
std::pair<Piece, Piece> peel(const Piece& piece, const Ruler& partition) {
    Piece front = piece;
    Piece back = piece;
    front.back = back.front = false;
    front.spent = back.spent = true;
    return partition.runsWith(*piece.line) ? std::pair(front, back) : std::pair(back, front);
}

} // namespace

void divide(Pieces& pieces, std::size_t first, const Ruler& partition, Pieces& left) {
    const Ruler ruler = partition; // A copy can stay in registers.
    std::size_t kept = first;
    left.clear();
    for (const Piece& piece : std::span(pieces).subspan(first)) {
        const double start = ruler.distance(piece.start);
        const double end = ruler.distance(piece.end);
        const bool onLeft = std::max(start, end) > kOnLine;
        const bool onRight = std::min(start, end) < -kOnLine;
        if (onLeft != onRight) {
            if (onLeft)
                left.push_back(piece);
            else
                pieces[kept++] = piece;
            continue;
        }
        const auto [rightPart, leftPart] = onLeft ? cut(piece, ruler, start < 0) : peel(piece, ruler);
        if (rightPart.front || rightPart.back)
            pieces[kept++] = rightPart;
        if (leftPart.front || leftPart.back)
            left.push_back(leftPart);
    }
    pieces.resize(kept);
}

} // namespace sw::bsp
