#include "core/workflows/reports/similarities.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr std::size_t blockSize = 2048;

/// A block of the chosen vectors as rows, with `unit` at unit length.
cv::Mat blockOf(const Vectors& vectors, std::span<const int> chosen, std::size_t first, bool unit) {
    chosen = chosen.subspan(first, std::min(blockSize, chosen.size() - first));
    cv::Mat block(int(chosen.size()), int(vectors[chosen.front()].size()), CV_32F);
    for (int i = 0; i < block.rows; ++i)
        std::ranges::copy(unit ? withLength(vectors[chosen[i]]) : vectors[chosen[i]], block.ptr<float>(i));
    return block;
}

cv::Mat stripSimilarities(const cv::Mat& rows, const cv::Mat& columns, int strips) {
    const auto squaredLengths = [](const cv::Mat& vectors) {
        cv::Mat sums;
        cv::reduce(vectors, sums, 1, cv::REDUCE_SUM2);
        return sums;
    };
    cv::Mat similarities = cv::Mat::zeros(rows.rows, columns.rows, CV_32F);
    for (int strip = 0; strip < strips; ++strip) {
        const cv::Range range(strip * rows.cols / strips, (strip + 1) * rows.cols / strips);
        const cv::Mat a = rows.colRange(range).clone();
        const cv::Mat b = columns.colRange(range).clone();
        cv::Mat distances;
        cv::gemm(a, b, -2, cv::repeat(squaredLengths(a), 1, b.rows) + cv::repeat(squaredLengths(b).t(), a.rows, 1),
                 1, distances, cv::GEMM_2_T);
        cv::sqrt(cv::max(distances, 0), distances);
        similarities -= distances / strips;
    }
    return similarities;
}

} // namespace

void forEachSimilarity(const Vectors& vectors, std::span<const int> rows, std::span<const int> columns, int strips,
                       Progress& progress, const SimilarityTaker& take) {
    progress.begin(phrase("Scoring"), std::ssize(rows) * std::ssize(columns));
    cv::Mat products;
    for (std::size_t firstRow = 0; firstRow < rows.size(); firstRow += blockSize) {
        const cv::Mat some = blockOf(vectors, rows, firstRow, strips == 0);
        for (std::size_t firstColumn = 0; firstColumn < columns.size(); firstColumn += blockSize) {
            const cv::Mat others = blockOf(vectors, columns, firstColumn, strips == 0);
            if (strips == 0)
                cv::gemm(some, others, 1, {}, 0, products, cv::GEMM_2_T);
            else
                products = stripSimilarities(some, others, strips);
            parallelFor(some.rows, coreCount(), [&](std::size_t row, int) {
                take(firstRow + row, firstColumn, {products.ptr<float>(int(row)), std::size_t(products.cols)});
            });
            progress.advance(std::int64_t(products.total()));
        }
    }
}

} // namespace amble
