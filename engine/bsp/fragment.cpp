#include "bsp/fragment.h"

namespace sw::bsp {
namespace {

/// The right and left parts of a fragment that crosses the partition.
std::pair<Fragment, Fragment> cut(const Fragment& fragment, const Ruler& partition, bool startsOnRight) {
    const Ruler& line = *fragment.line;
    const double start = partition.distance(line.origin);
    const double part = start / (start - partition.distance(line.at(1)));
    Fragment head = fragment;
    Fragment tail = fragment;
    head.to = tail.from = part;
    head.end = tail.start = line.at(part);
    return startsOnRight ? std::pair(head, tail) : std::pair(tail, head);
}

/// The sides that face right and left of a fragment that lies on the partition.
std::pair<Fragment, Fragment> peel(const Fragment& fragment, const Ruler& partition) {
    Fragment front = fragment;
    Fragment back = fragment;
    front.back = back.front = false;
    front.spent = back.spent = true;
    return partition.runsWith(*fragment.line) ? std::pair(front, back) : std::pair(back, front);
}

} // namespace

Fragments wholeLines(const SectorLevel& level, Buffer<Ruler>& rulers) {
    rulers.reserve(level.lines().size());
    Fragments fragments;
    fragments.reserve(level.lines().size() * 3 / 2);
    for (LineId id{0}; id.value < level.lines().idLimit(); ++id.value)
        if (const Shape shape = Shape::of(level, id); !shape.empty())
            fragments.push_back(shape.whole(rulers.emplace_back(id, shape.segment)));
    return fragments;
}

void divide(Fragments& fragments, std::size_t first, const Ruler& partition, Fragments& left) {
    const Ruler ruler = partition; // A copy can stay in registers.
    std::size_t kept = first;
    left.clear();
    for (const Fragment& fragment : std::span(fragments).subspan(first)) {
        const double start = ruler.distance(fragment.start);
        const double end = ruler.distance(fragment.end);
        const bool onLeft = std::max(start, end) > kOnLine;
        const bool onRight = std::min(start, end) < -kOnLine;
        if (onLeft != onRight) {
            if (onLeft)
                left.push_back(fragment);
            else
                fragments[kept++] = fragment;
            continue;
        }
        const auto [rightPart, leftPart] = onLeft ? cut(fragment, ruler, start < 0) : peel(fragment, ruler);
        if (rightPart.front || rightPart.back)
            fragments[kept++] = rightPart;
        if (leftPart.front || leftPart.back)
            left.push_back(leftPart);
    }
    fragments.resize(kept);
}

} // namespace sw::bsp
