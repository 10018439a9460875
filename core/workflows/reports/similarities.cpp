#include "core/workflows/reports/similarities.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr std::size_t blockSize = 2048;

/// A block of the chosen vectors, at unit length, as rows.
cv::Mat blockOf(const Vectors& vectors, std::span<const int> chosen, std::size_t first) {
    chosen = chosen.subspan(first, std::min(blockSize, chosen.size() - first));
    cv::Mat block(int(chosen.size()), int(vectors[chosen.front()].size()), CV_32F);
    for (int i = 0; i < block.rows; ++i)
        std::ranges::copy(withLength(vectors[chosen[i]]), block.ptr<float>(i));
    return block;
}

} // namespace

void forEachSimilarity(const Vectors& vectors, std::span<const int> rows, std::span<const int> columns,
                       Progress& progress, const SimilarityTaker& take) {
    progress.begin(phrase("Scoring"), std::ssize(rows) * std::ssize(columns));
    cv::Mat products;
    for (std::size_t firstRow = 0; firstRow < rows.size(); firstRow += blockSize) {
        const cv::Mat some = blockOf(vectors, rows, firstRow);
        for (std::size_t firstColumn = 0; firstColumn < columns.size(); firstColumn += blockSize) {
            cv::gemm(some, blockOf(vectors, columns, firstColumn), 1, {}, 0, products, cv::GEMM_2_T);
            parallelFor(some.rows, coreCount(), [&](std::size_t row, int) {
                take(firstRow + row, firstColumn, {products.ptr<float>(int(row)), std::size_t(products.cols)});
            });
            progress.advance(std::int64_t(products.total()));
        }
    }
}

} // namespace amble
