#include "core/classic/classifiers.h"

#include "core/base/parallel.h"
#include "core/base/settings.h"

#include <opencv2/flann.hpp>
#include <opencv2/ml.hpp>

#include <numeric>
#include <span>

namespace amble {
namespace {

namespace ml = cv::ml;

/// Gives scores that rise with the likelihood of each class, on about the scale of logits.
using Fit = std::function<cv::Mat(const Samples&, const cv::Mat& queries, Progress&)>;
/// Of two rows, from the means over features of their product and of their squared difference.
using Kernel = std::function<float(float product, float distance)>;

/// Looks values up in a table, so that each class's machine need not compute them again. A sample is its row
/// number.
class TabledKernel final : public ml::SVM::Kernel {
public:
    explicit TabledKernel(cv::Mat table) : m_table(std::move(table)) {}
    [[nodiscard]] int getType() const override { return ml::SVM::CUSTOM; }
    void calc(int count, int /*features*/, const float* samples, const float* other, float* results) override {
        const auto* row = m_table.ptr<float>(int(*other));
        std::transform(samples, samples + count, results, [row](float sample) { return row[int(sample)]; });
    }

private:
    cv::Mat m_table;
};

cv::Mat rowNumbers(int first, int count) {
    cv::Mat_<float> numbers(count, 1);
    std::ranges::iota(std::span(numbers[0], numbers.total()), first);
    return numbers;
}

cv::Mat kernelTable(const cv::Mat& training, const cv::Mat& queries, const Kernel& kernel) {
    cv::Mat all;
    cv::vconcat(training, queries, all);
    cv::Mat_<float> table = cv::Mat(all * training.t() / training.cols);
    cv::Mat_<float> squares;
    cv::reduce(all.mul(all), squares, 1, cv::REDUCE_AVG);
    for (int i = 0; i < table.rows; ++i)
        for (int j = 0; j < table.cols; ++j)
            table(i, j) = kernel(table(i, j), squares(i) + squares(j) - 2 * table(i, j));
    return table;
}

/// One machine for each class, against all the others.
Fit svm(const Kernel& kernel) {
    return [kernel](const Samples& training, const cv::Mat& queries, Progress& progress) {
        const cv::Mat table = kernelTable(training.features, queries, kernel);
        cv::Mat scores(queries.rows, training.classes, CV_32F, cv::Scalar(-10));
        parallelFor(training.classes, coreCount(), [&](std::size_t label, int) {
            progress.check();
            if (const auto count = std::ranges::count(training.labels, int(label));
                count == 0 || count == std::ssize(training.labels))
                return;
            // OpenCV's margin is positive for the lower of two labels.
            cv::Mat others;
            cv::Mat(columnOf(training.labels) != double(label)).convertTo(others, CV_32S);
            const auto machine = ml::SVM::create();
            machine->setCustomKernel(cv::makePtr<TabledKernel>(table));
            machine->setTermCriteria({cv::TermCriteria::COUNT + cv::TermCriteria::EPS, 100'000, 1e-3});
            machine->train(rowNumbers(0, training.features.rows), ml::ROW_SAMPLE, others);
            cv::Mat margins;
            machine->predict(rowNumbers(training.features.rows, queries.rows), margins, ml::StatModel::RAW_OUTPUT);
            cv::Mat(3 * margins).copyTo(scores.col(int(label)));
        });
        return scores;
    };
}

Fit polynomialSvm(int degree) {
    return svm([degree](float product, float) { return std::pow(1 + product, float(degree)); });
}

/// The kernel's scale is `scale` times the root of the number of features.
Fit gaussianSvm(float scale) {
    return svm([scale](float, float distance) { return std::exp(-distance / (scale * scale)); });
}

cv::Mat rowsOfClass(const Samples& samples, int label) {
    cv::Mat own;
    for (int i = 0; i < samples.features.rows; ++i)
        if (samples.labels[i] == label)
            own.push_back(samples.features.row(i));
    return own;
}

/// From a row of voted classes for each query.
cv::Mat scoresOfVotes(const cv::Mat_<float>& votes, int classes) {
    cv::Mat_<float> shares(votes.rows, classes, 0.01F);
    for (int i = 0; i < votes.rows; ++i)
        for (int j = 0; j < votes.cols; ++j)
            shares(i, int(votes(i, j))) += (1 - 1e-4F * float(j)) / float(votes.cols); // the nearer breaks a tie
    cv::log(shares, shares);
    return shares;
}

Fit neighbours(int count) {
    return [count](const Samples& training, const cv::Mat& queries, Progress&) {
        const auto model = ml::KNearest::create();
        model->train(training.features, ml::ROW_SAMPLE, columnOf(training.labels));
        cv::Mat best;
        cv::Mat votes;
        model->findNearest(queries, std::min(count, training.features.rows), best, votes);
        return scoresOfVotes(votes, training.classes);
    };
}

/// Ten neighbours by the Minkowski distance of order 3.
cv::Mat cubicNeighbours(const Samples& training, const cv::Mat& queries, Progress& /*progress*/) {
    using Distance = cvflann::MinkowskiDistance<float>;
    const int count = std::min(10, training.features.rows);
    cv::flann::GenericIndex<Distance> index(training.features, cvflann::LinearIndexParams(), Distance(3));
    cv::Mat_<int> rows(queries.rows, count);
    cv::Mat votes(queries.rows, count, CV_32F);
    index.knnSearch(queries, rows, votes, count, cvflann::SearchParams());
    std::transform(rows[0], rows[0] + rows.total(), votes.ptr<float>(),
                   [&](int row) { return float(training.labels[row]); });
    return scoresOfVotes(votes, training.classes);
}

/// Naive Bayes with each feature's density a sum of Gaussians, as wide as Silverman's rule has them. OpenCV has
/// none.
cv::Mat kernelBayes(const Samples& training, const cv::Mat& queries, Progress& progress) {
    cv::Mat_<float> scores(queries.rows, training.classes, -1e6F);
    for (int label = 0; label < training.classes; ++label) {
        const cv::Mat own = rowsOfClass(training, label);
        const double width = 1.06 * std::pow(std::max(1, own.rows), -0.2);
        parallelFor(own.empty() ? 0 : queries.rows, coreCount(), [&](std::size_t i, int) {
            progress.check();
            cv::Mat density = own - cv::repeat(queries.row(int(i)), own.rows, 1);
            cv::exp(density.mul(density, -0.5 / (width * width)), density);
            cv::reduce(density, density, 0, cv::REDUCE_AVG);
            cv::log(density / width + 1e-6, density);
            scores(int(i), label) = float((cv::sum(density)[0] + std::log(own.rows)) / std::sqrt(own.cols));
        });
    }
    return scores;
}

Fit tree(int depth) {
    return [depth](const Samples& training, const cv::Mat& queries, Progress&) {
        const auto model = ml::DTrees::create();
        model->setMaxDepth(depth);
        model->setMinSampleCount(2);
        model->setCVFolds(0);
        model->train(training.features, ml::ROW_SAMPLE, columnOf(training.labels));
        cv::Mat votes;
        model->predict(queries, votes);
        return scoresOfVotes(votes, training.classes);
    };
}

cv::Mat baggedTrees(const Samples& training, const cv::Mat& queries, Progress& /*progress*/) {
    constexpr int trees = 30;
    const auto model = ml::RTrees::create();
    model->setMaxDepth(25);
    model->setMinSampleCount(2);
    model->setTermCriteria({cv::TermCriteria::COUNT, trees, 0});
    cv::theRNG() = cv::RNG();
    model->train(training.features, ml::ROW_SAMPLE, columnOf(training.labels));
    cv::Mat_<int> votes; // the first row holds the classes
    model->getVotes(queries, votes, 0);
    cv::Mat_<float> scores(queries.rows, training.classes, std::log(0.01F));
    for (int i = 0; i < queries.rows; ++i)
        for (int j = 0; j < votes.cols; ++j)
            scores(i, votes(0, j)) = std::log(0.01F + float(votes(i + 1, j)) / trees);
    return scores;
}

/// One Gaussian with a diagonal covariance for each class.
cv::Mat naiveBayes(const Samples& training, const cv::Mat& queries, Progress& /*progress*/) {
    cv::Mat_<float> scores(queries.rows, training.classes, -1e6F);
    for (int label = 0; label < training.classes; ++label) {
        const cv::Mat own = rowsOfClass(training, label);
        if (own.empty())
            continue;
        // A feature that never varies within the class would rule out everything else.
        cv::Mat jitter(own.rows * 2, own.cols, CV_32F);
        cv::RNG(label + 1).fill(jitter, cv::RNG::NORMAL, 0, 0.1);
        const auto model = ml::EM::create();
        model->setClustersNumber(1);
        model->trainEM(cv::repeat(own, 2, 1) + jitter);
        for (int i = 0; i < queries.rows; ++i)
            scores(i, label) = float((model->predict2(queries.row(i), cv::noArray())[0] + std::log(own.rows)) /
                                     std::sqrt(own.cols));
    }
    return scores;
}

struct Kind {
    std::string name;
    Fit fit;
};

const std::vector<Kind>& kinds() {
    static const std::vector<Kind> all{{"linear-svm", polynomialSvm(1)},
                                       {"quadratic-svm", polynomialSvm(2)},
                                       {"cubic-svm", polynomialSvm(3)},
                                       {"fine-gaussian-svm", gaussianSvm(0.25F)},
                                       {"coarse-gaussian-svm", gaussianSvm(4)},
                                       {"fine-knn", neighbours(1)},
                                       {"medium-knn", neighbours(10)},
                                       {"coarse-knn", neighbours(100)},
                                       {"cubic-knn", cubicNeighbours},
                                       {"kernel-bayes", kernelBayes},
                                       {"fine-tree", tree(12)},
                                       {"medium-tree", tree(5)},
                                       {"bagged-trees", baggedTrees},
                                       {"naive-bayes", naiveBayes}};
    return all;
}

} // namespace

Samples Samples::rows(const std::vector<int>& chosen) const {
    Samples part{.classes = classes};
    for (const int row : chosen) {
        part.features.push_back(features.row(row));
        part.labels.push_back(labels[row]);
        part.groups.push_back(groups[row]);
    }
    return part;
}

cv::Mat columnsOf(const cv::Mat& features, const std::vector<int>& chosen) {
    cv::Mat part(features.rows, int(chosen.size()), CV_32F);
    for (int row = 0; row < part.rows; ++row)
        std::ranges::transform(chosen, part.ptr<float>(row),
                               [values = features.ptr<float>(row)](int column) { return values[column]; });
    return part;
}

const std::vector<std::string>& classifierNames() {
    static const std::vector<std::string> names = namesOf(kinds());
    return names;
}

cv::Mat classify(const std::string& name, const Samples& training, const cv::Mat& queries, Progress& progress) {
    progress.check();
    const cv::Mat scores = std::ranges::find(kinds(), name, &Kind::name)->fit(training, queries, progress);
    for (int i = 0; i < scores.rows; ++i) {
        cv::Mat row = scores.row(i);
        double best = 0;
        cv::minMaxLoc(row, nullptr, &best);
        row -= best;
        cv::Mat odds;
        cv::exp(row, odds);
        row -= std::log(cv::sum(odds)[0]);
    }
    return scores;
}

} // namespace amble
