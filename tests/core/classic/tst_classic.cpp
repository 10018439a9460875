#include "core/base/random.h"
#include "core/classic/classic_stage.h"
#include "core/classic/selectors.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

using namespace amble;

namespace {

/// Four classes, of which each lifts three of the first twelve features by `signal`. The rest are noise.
Samples samples(int count, int features, float signal, std::uint64_t seed) {
    Samples made{.features = cv::Mat(count, features, CV_32F), .classes = 4};
    cv::RNG(seed).fill(made.features, cv::RNG::NORMAL, 0, 1);
    for (int i = 0; i < count; ++i) {
        made.labels.push_back(i % 4);
        made.groups.push_back(i % 4 + i / 40 * 4);
        made.features(cv::Rect(i % 4 * 3, i, 3, 1)) += signal;
    }
    return made;
}

double accuracy(const std::string& selector, const std::string& classifier, const Samples& training,
                const Samples& tested) {
    Settings selection("", {{"kind", selector}, {"count", 20}, {"iterations", 10}});
    Settings method("", {{"method", classifier}});
    const ClassicStage stage(selection, method);
    Progress progress;
    const cv::Mat scores = ClassicStage::score(
        classifier, training, stage.select(training, stage.count, 0, progress), tested.features, progress);
    cv::Mat best;
    cv::reduceArgMax(scores, best, 1);
    return cv::mean(best == columnOf(tested.labels))[0] / 255;
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void everyClassifierSeparatesSeparateClasses() {
        for (const std::string& name : classifierNames())
            QVERIFY2(accuracy("none", name, samples(240, 12, 5, 1), samples(80, 12, 5, 2)) > 0.9, name.c_str());
    }

    void selectorsFindTheFeaturesThatMatter() {
        Progress progress;
        const Samples training = samples(240, 200, 5, 1);
        // A lifted quarter makes a feature flatter than noise, so low kurtosis wins here.
        for (const auto& chosen : {selectByAntColony(training, 20, 10, 0.25, 0, progress),
                                   selectByKurtosis(training, {0, 200}, 20, progress)})
            QCOMPARE_GE(std::ranges::count_if(chosen, [](int column) { return column < 12; }), 8);
    }

    void shuffledLabelsScoreAtChance() {
        for (const char* selector : {"none", "ant-colony", "kurtosis"}) {
            Samples training = samples(120, 300, 0, 1);
            Random(1).shuffle(training.labels);
            // Three standard deviations of a share of 400 at one in four.
            QCOMPARE_LT(std::abs(accuracy(selector, "cubic-svm", training, samples(400, 300, 0, 2)) - 0.25), 0.065);
        }
    }

    void logitsLoseTheirOffset() {
        QCOMPARE(std::vector<float>(featureRow({5, 6, -8, -6}, 2)), (std::vector<float>{5, 6, -1, 1}));
        QCOMPARE(std::vector<float>(featureRow({5, 6}, 0)), (std::vector<float>{5, 6}));
    }

    void fusionKeepsPairsThatRiseTogether() {
        const cv::Mat features = cv::Mat(cv::Matx34f(1, 1, 2, 9, 2, 2, 4, 5, 3, 3, 7, 1));
        QCOMPARE(fuseByCorrelation(features, {0, 1}, {2, 3}), (std::vector{0, 2}));
    }
};

QTEST_GUILESS_MAIN(ClassicTest)
#include "tst_classic.moc"
