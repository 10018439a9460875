#pragma once

#include "core/base/progress.h"
#include "core/base/vectors.h"

#include <functional>

namespace amble {

/// Takes a row's place in its list, the place of the first of some columns, and their similarities to the row.
using SimilarityTaker = std::function<void(std::size_t row, std::size_t firstColumn, std::span<const float>)>;

/// The similarities of the `vectors` that `rows` names to those that `columns` names, none of them empty.
/// They come block by block from a matrix product, each row's in order. Threads take different rows at once. They
/// are cosines, or with `strips` above zero the negated mean Euclidean distance of that many equal parts.
void forEachSimilarity(const Vectors& vectors, std::span<const int> rows, std::span<const int> columns, int strips,
                       Progress& progress, const SimilarityTaker& take);

} // namespace amble
