// How near a view is to overflowing, as the numbers that a search lowers.
#pragma once

#include "limits/search/judge.h"

namespace sw::limits {

/// From this share of a limit, a view is a risk: one beside it, which was not sampled, may well overflow.
inline constexpr double kRiskyLoad = 0.8;

/// The share that it takes of the fullest table that stops the game. Drawsegs count too, for less, unless no tree
/// would bring them within their limit.
double loadOf(const Counts& counts, const Counts& limits);

/// Nothing for a safe view, more and more towards a limit, and a leap past it.
double riskOf(const Counts& counts, Doors doors, const Counts& limits);
/// Of the first samples of a verdict.
double riskOf(const Verdict& verdict, std::span<const Sample> samples, const Counts& limits);

/// Prices are whole numbers, so that their sums do not depend on their order. A risk of 1 has this one.
inline constexpr double kPriceOfRisk = 16384;

/// Sets the prices of the first samples of a verdict to what one more visplane or drawseg would add to their risks.
void priceByRisk(std::span<Sample> samples, const Verdict& verdict, const Counts& limits);

} // namespace sw::limits
